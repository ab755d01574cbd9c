//! Making and opening share codes.

use std::io::{self, Read, Write, stdout};
use std::path::PathBuf;

use blastbox_rules::{Shared, decode_text};

use crate::{Failure, reader, solutions};

#[derive(clap::Args)]
pub struct Share {
    /// A level file, or a recorded game that ends in .replay
    file: PathBuf,
    #[command(flatten)]
    reading: reader::Options,
}

impl Share {
    pub fn run(self) -> Result<(), Failure> {
        let shared = match self.file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("replay")) {
            true => Shared::Game(Box::new(solutions::read_record(&self.file)?)),
            false => Shared::Level(self.reading.level(&self.file)?),
        };
        Ok(writeln!(stdout(), "{}", shared.to_code().map_err(|error| Failure::in_file(&self.file, error))?)?)
    }
}

#[derive(clap::Args)]
pub struct Open {
    /// A code or a link; without one it is read from standard input
    #[arg(allow_hyphen_values = true)]
    code: Vec<String>,
}

impl Open {
    pub fn run(self) -> Result<(), Failure> {
        let mut code = self.code.join(" ");
        if code.is_empty() {
            let mut bytes = Vec::new();
            io::stdin().take(1 << 20).read_to_end(&mut bytes)?;
            code = decode_text(&bytes).map_err(|error| Failure::Message(format!("standard input: {error}")))?;
        }
        let text = match Shared::from_code(&code) {
            Ok(Shared::Level(level)) => level.to_text(),
            Ok(Shared::Game(record)) => record.to_text(),
            Err(error) => return Err(Failure::Message(error.to_string())),
        };
        Ok(write!(stdout(), "{text}")?)
    }
}
