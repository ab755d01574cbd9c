//! Tests of the whole product.

mod browser;
mod chromium;
mod command_line;
mod harness;
mod monkey;
mod outside;
mod playing;
mod saving;
mod screens;
mod shipped;
mod window;
