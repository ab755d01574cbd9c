//! The editor's Play button runs the level as it is in the panel, on the live data folder, with saves that are thrown away.

use std::path::{Path, PathBuf};
use std::{fs, io};

use blastbox_rules::Draft;
use fyrox_build_tools::BuildProfile;
use fyroxed_base::settings::Settings;
use tempfile::TempDir;

const LEVEL: &str = "level.json";
const MANIFEST: &str = "Cargo.toml";
const SAVES: &str = "saves";

/// The checkout that the editor was built in.
pub fn own_checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

pub struct TestPlay(TempDir);

impl TestPlay {
    /// Also drops the stock hot-reload profiles, which this project is not built for.
    pub fn new(settings: &mut Settings, project: &Path) -> io::Result<Self> {
        let scratch = tempfile::tempdir()?;
        let text = |path: PathBuf| path.to_string_lossy().into_owned();
        // A project may be a data folder alone.
        let manifest = Some(project.join(MANIFEST)).filter(|path| path.is_file());
        let manifest = ["--manifest-path".into(), text(manifest.unwrap_or_else(|| own_checkout().join(MANIFEST)))];
        let paths = [
            ("--data", project.join("data")),
            ("--level", scratch.path().join(LEVEL)),
            ("--save-dir", scratch.path().join(SAVES)),
        ];
        let game_arguments = paths.map(|(flag, path)| [flag.into(), text(path)]).concat();
        let profiles = [BuildProfile::debug(), BuildProfile::release()].map(|mut profile| {
            for command in profile.build_commands.iter_mut().chain([&mut profile.run_command]) {
                command.args.extend(manifest.clone());
            }
            // Quiet, because the editor logs whatever cargo says as an error.
            profile.run_command.args.extend(["--quiet".into(), "--".into()]);
            profile.run_command.args.extend(game_arguments.clone());
            profile.run_command.skip_passthrough_marker = true;
            profile
        });
        settings.build.selected_profile = settings.build.selected_profile.min(profiles.len() - 1);
        settings.build.profiles = profiles.into();
        Ok(Self(scratch))
    }

    /// A game that is already running reloads the file.
    pub fn follow(&self, draft: &Draft) -> io::Result<()> {
        blastbox_files::replace(&self.0.path().join(LEVEL), draft.to_text().as_bytes())
    }

    /// So that the next run does not resume the last.
    pub fn forget_saves(&self) {
        // There are none before the first run.
        let _ = fs::remove_dir_all(self.0.path().join(SAVES));
    }
}
