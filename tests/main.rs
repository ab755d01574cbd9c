//! Tests of the whole product.

mod android_run;
mod arcade;
mod backup;
mod browser;
mod bubbles;
mod chromium;
mod command_line;
mod daily;
mod designer;
mod device;
#[path = "../executor/src/download.rs"]
mod download;
mod downloads;
mod formats;
mod harness;
mod journey;
mod kills;
mod monkey;
mod nodes;
mod outside;
mod packs;
mod pieces;
mod playing;
mod rosie;
mod rows;
mod saving;
mod scenes;
mod screens;
mod sharing;
mod shipped;
mod site;
mod slips;
mod ten;
mod window;
