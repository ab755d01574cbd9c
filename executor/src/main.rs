//! Blastbox for the desktop.

mod backup_files;
mod desktop;
mod download;
mod memory;
mod options;
mod watch;
mod window;

use std::io::{self, Write};
use std::process::ExitCode;

use blastbox::Blastbox;
use clap::Parser;

use desktop::Desktop;
use options::Options;

fn main() -> ExitCode {
    memory::give_back_large_blocks();
    run(Options::parse()).map_or_else(
        |message| {
            say(&message);
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// `eprintln!` would panic where standard error is closed or full.
fn say(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

fn run(options: Options) -> Result<(), String> {
    let launch = options.launch()?;
    let save_folder = options.save_folder()?;
    let event_loop = window::connect()?;
    let plugin = Blastbox::new(Desktop::new(save_folder, &options, event_loop.create_proxy()), launch);
    let mut executor = blastbox::executor(event_loop, window::attributes(options.size), plugin)?;
    executor.add_plugin(window::FirstWindow);
    executor.run();
    Ok(())
}
