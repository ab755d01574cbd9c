//! Writing files. An output only ever replaces a file of its own kind, so a forgotten argument destroys nothing.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use blastbox_files::Replacement;
use blastbox_rules::{Record, RecordError};

use crate::{Failure, report};

#[derive(Clone, Copy)]
pub enum Kind {
    Replay,
    Report,
    Table,
}

/// Called before any work is done, so that a wrong name is refused at once.
pub fn check(path: Option<&Path>, kind: Kind) -> Result<(), Failure> {
    let Some(path) = path.filter(|path| !blastbox_files::is_stream(path)) else { return Ok(()) };
    let file = match File::open(path) {
        Ok(file) if file.metadata().is_ok_and(|found| found.len() > 0) => file,
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(unwritable(path, &error)),
        _ => return Ok(()),
    };
    let found = match kind {
        Kind::Report if opens_with(&file, report::TITLE) => return Ok(()),
        Kind::Table if opens_with(&file, report::table::CSV_START) => return Ok(()),
        Kind::Table => "this is not a playtest table",
        Kind::Report => "this is not a playtest report",
        Kind::Replay => match Record::read(file) {
            Ok(_) | Err(RecordError::Level(_)) => return Ok(()),
            Err(RecordError::Newer) => "this was recorded by a newer version of Blastbox",
            Err(_) => "this is not a recorded game",
        },
    };
    Err(Failure::in_file(path, format!("{found}, so it is not replaced; name another file to write")))
}

fn opens_with(file: &File, sign: &str) -> bool {
    let mut head = Vec::new();
    file.take(1024).read_to_end(&mut head).is_ok() && head.windows(sign.len()).any(|part| part == sign.as_bytes())
}

pub fn write(path: &Path, text: &str) -> Result<(), Failure> {
    write_together(&[(path, text.as_bytes())])
}

/// If one of them cannot be written, none is.
pub fn write_together(files: &[(&Path, &[u8])]) -> Result<(), Failure> {
    let mut prepared = Vec::new();
    for &(path, bytes) in files {
        prepared.push((path, Replacement::prepare(path, bytes).map_err(|error| unwritable(path, &error))?));
    }
    for (path, replacement) in prepared {
        replacement.commit().map_err(|error| unwritable(path, &error))?;
    }
    Ok(())
}

fn unwritable(path: &Path, error: &std::io::Error) -> Failure {
    Failure::in_file(path, format!("cannot be written: {error}"))
}
