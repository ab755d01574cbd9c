use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

/// Why a command ends with exit status 1.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Message(String),
    #[error("cannot use standard input or output: {0}")]
    Console(#[from] io::Error),
}

impl Failure {
    pub fn in_file(path: &Path, cause: impl Display) -> Self {
        Self::Message(format!("{}: {cause}", path.display()))
    }

    pub fn report(self) -> ExitCode {
        // A reader such as `head` that has seen enough needs no message.
        if !matches!(&self, Self::Console(error) if error.kind() == io::ErrorKind::BrokenPipe) {
            warn(self);
        }
        ExitCode::FAILURE
    }
}

/// Unlike `eprintln!`, it does not panic when standard error is closed or full. The exit status still tells.
pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
