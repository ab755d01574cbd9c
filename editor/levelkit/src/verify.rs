use std::io::{Write, stdout};
use std::path::PathBuf;

use crate::{Failure, files, solutions};

#[derive(clap::Args)]
pub struct Verify {
    /// Recorded games, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

impl Verify {
    pub fn run(self) -> Result<(), Failure> {
        files::for_each(&self.paths, files::Kind::Records, |path| {
            let record = solutions::read_record(path)?;
            let moves = record.move_count();
            Ok(writeln!(stdout(), "ok  {:<7} {moves:>4} moves  {}", record.status(), path.display())?)
        })
    }
}
