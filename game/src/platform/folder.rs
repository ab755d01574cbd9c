use std::any::Any;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use super::Storage;

/// Storage in a folder, which is made when first written to.
#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    /// Storage in this folder.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }
}

impl Storage for Folder {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.0.join(name)) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
            other => other.map(Some),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        // Two copies of the game must not share a half-written file.
        let draft = self.0.join(format!(".{name}.{}.tmp", std::process::id()));
        let written = File::create(&draft).and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_data()));
        written.and_then(|()| fs::rename(&draft, self.0.join(name))).inspect_err(|_| drop(fs::remove_file(&draft)))
    }

    /// Where a folder cannot be locked, each file is still replaced in one step.
    fn lock(&mut self) -> Option<Box<dyn Any>> {
        let folder = fs::create_dir_all(&self.0).and_then(|()| File::open(&self.0)).ok()?;
        folder.lock().ok().map(|()| Box::new(folder) as _)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        fs::remove_file(self.0.join(name))
    }
}
