//! The Fyrox editor with the Blastbox plugin and the level designer's tools.

mod authoring;
mod bots;
mod campaign;
mod dialogs;
mod document;
mod export;
mod jobs;
mod level_editor;
mod menu;
mod name_field;
mod open_scenes;
mod panel;
mod picture_field;
mod pictures;
mod play;
mod play_here;
mod preview;
mod project;
mod stage;
mod stock;
mod survey;
mod theme;
mod thumbnail;
mod tracks;
#[cfg(test)]
mod walkthrough;
mod workspace;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use blastbox::Blastbox;
use blastbox::authoring::SceneId;
use clap::Parser;
use fyrox::event_loop::EventLoop;
use fyroxed_base::{Editor, StartupData};

use authoring::Authoring;
use project::Project;

/// The Fyrox editor with Blastbox's level tools.
#[derive(Parser)]
#[command(name = "editor", version)]
struct Options {
    /// The folder whose `data` is edited [default: the checkout that you are in]
    #[arg(long, value_name = "DIR", value_parser = project_folder)]
    project: Option<PathBuf>,
    /// The saves that Set Level Number and Reset Progress change, instead of the user's own
    #[arg(long, value_name = "DIR")]
    save_dir: Option<PathBuf>,
}

fn main() -> ExitCode {
    let options = Options::parse();
    blastbox_sound::install();
    let run = || {
        let standard =
            || directories::ProjectDirs::from("", "", "Blastbox").map(|folders| folders.data_dir().to_owned());
        let saves =
            options.save_dir.or_else(standard).ok_or("There is no home folder for saves; name one with --save-dir.")?;
        let event_loop = EventLoop::new().map_err(|_| "The editor needs a display and cannot open one.")?;
        let root = options.project.unwrap_or_else(|| project_root(&std::env::current_dir().unwrap_or_default()));
        let editor = start(&root, &saves);
        editor.map(|editor| editor.run(event_loop)).map_err(|error| format!("The project cannot be opened: {error}"))
    };
    run().map_or_else(
        |message| {
            eprintln!("{message}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// The checkout that a folder is in. From outside any, the one that the editor was built in.
fn project_root(folder: &Path) -> PathBuf {
    let checkout = folder.ancestors().find(|folder| is_a_project(folder));
    checkout.map_or_else(play::own_checkout, Path::to_owned)
}

fn is_a_project(folder: &Path) -> bool {
    folder.join("data/resources.registry").is_file()
}

fn project_folder(text: &str) -> Result<PathBuf, &'static str> {
    is_a_project(Path::new(text)).then(|| text.into()).ok_or("expected a folder with data/resources.registry in it")
}

fn start(root: &Path, saves: &Path) -> std::io::Result<Editor> {
    let saves = std::path::absolute(saves)?;
    // The editor reads its settings and scans for resources before it would change folder by itself.
    std::env::set_current_dir(root)?;
    let root = std::env::current_dir()?;
    let project = Project { root: root.clone(), saves };
    let last_level = project.last_level();
    let scenes = vec![SceneId::Game(last_level.as_ref().map(|id| id.pack.game).unwrap_or_default()).path().into()];
    let mut editor = Editor::new(Some(StartupData { working_directory: root, scenes, named_objects: false }));
    editor.add_game_plugin(Blastbox::default());
    let authoring = Authoring::new(&mut editor, project, last_level)?;
    editor.add_editor_plugin(authoring);
    Ok(editor)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_editor_edits_the_checkout_that_it_is_started_in() {
        let other = tempfile::tempdir().unwrap();
        std::fs::create_dir_all(other.path().join("data/levels")).unwrap();
        assert!(project_root(other.path()).starts_with(env!("CARGO_MANIFEST_DIR")));
        assert!(project_folder(other.path().to_str().unwrap()).is_err());
        std::fs::write(other.path().join("data/resources.registry"), "").unwrap();
        assert_eq!(project_root(&other.path().join("data/levels")), other.path());
        assert_eq!(project_folder(other.path().to_str().unwrap()).as_deref(), Ok(other.path()));
    }
}
