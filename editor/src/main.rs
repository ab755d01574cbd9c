//! The Fyrox editor with the Blastbox plugin.

use std::path::Path;
use std::process::ExitCode;

use blastbox::Blastbox;
use fyrox::event_loop::EventLoop;
use fyroxed_base::{Editor, StartupData};

fn main() -> ExitCode {
    let Ok(event_loop) = EventLoop::new() else {
        eprintln!("The editor needs a display and cannot open one. Run it from a graphical desktop.");
        return ExitCode::FAILURE;
    };
    let mut editor = Editor::new(Some(StartupData {
        working_directory: Path::new(env!("CARGO_MANIFEST_DIR")).join(".."),
        scenes: vec!["data/scenes/main.rgs".into(), "data/scenes/blast.rgs".into()],
        named_objects: false,
    }));
    editor.add_game_plugin(Blastbox::default());
    editor.run(event_loop);
    ExitCode::SUCCESS
}
