use std::fs::File;
use std::io::{Write, stdout};
use std::path::PathBuf;

use blastbox_rules::Record;

use crate::{Failure, files};

#[derive(clap::Args)]
pub struct Verify {
    /// Recorded games, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

impl Verify {
    pub fn run(self) -> Result<(), Failure> {
        files::for_each(&self.paths, |path| {
            let file = File::open(path).map_err(|error| Failure::in_file(path, format!("cannot be read: {error}")))?;
            let record = Record::read(file).map_err(|error| Failure::in_file(path, error))?;
            let moves = record.verify().map_err(|error| Failure::in_file(path, error))?;
            Ok(writeln!(stdout(), "ok  {:<7} {moves:>4} moves  {}", record.status(), path.display())?)
        })
    }
}
