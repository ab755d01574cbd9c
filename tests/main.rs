//! Tests of the whole product.

mod command_line;
mod harness;
mod playing;
mod saving;
mod screens;
mod shipped;
mod window;
