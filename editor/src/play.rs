//! The editor's Play button runs the level as it is in the panel, with saves that are thrown away.

use std::{fs, io};

use blastbox_rules::Draft;
use fyrox_build_tools::BuildProfile;
use fyroxed_base::settings::Settings;
use tempfile::TempDir;

const LEVEL: &str = "level.json";
const SAVES: &str = "saves";

pub struct TestPlay(TempDir);

impl TestPlay {
    /// Also drops the stock hot-reload profiles, which this project is not built for.
    pub fn new(settings: &mut Settings) -> io::Result<Self> {
        let scratch = tempfile::tempdir()?;
        let path = |name| scratch.path().join(name).to_string_lossy().into_owned();
        let profiles = [BuildProfile::debug(), BuildProfile::release()].map(|mut profile| {
            // Quiet, because the editor logs whatever cargo says as an error.
            let arguments =
                ["--quiet".into(), "--".into(), "--level".into(), path(LEVEL), "--save-dir".into(), path(SAVES)];
            profile.run_command.args.extend(arguments);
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
