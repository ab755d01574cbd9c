use std::io::{Write, stdout};
use std::path::PathBuf;

use crate::{Failure, files};

#[derive(clap::Args)]
pub struct Check {
    /// Level files, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    reader: files::Reader,
}

impl Check {
    pub fn run(self) -> Result<(), Failure> {
        files::for_each(&self.paths, |path| {
            let level = self.reader.level_warning_of(path, |_| true)?;
            Ok(writeln!(stdout(), "ok  {}  {}", level.game(), path.display())?)
        })
    }
}
