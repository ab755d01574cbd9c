use std::any::Any;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use super::Storage;

/// Windows cannot lock a folder, so a file in it stands for it.
const LOCK: &str = ".lock";

/// Storage in a folder, which is made when it is first needed.
#[derive(Clone, Debug)]
pub struct Folder {
    path: PathBuf,
    is_tidied: bool,
}

impl Folder {
    /// Storage in this folder.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), is_tidied: false }
    }
}

impl Storage for Folder {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.path.join(name)) {
            Err(error) if is_absent(&error) => Ok(None),
            other => other.map(Some),
        }
    }

    fn list(&mut self) -> io::Result<Vec<String>> {
        match fs::read_dir(&self.path) {
            Err(error) if is_absent(&error) => Ok(Vec::new()),
            entries => entries?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect(),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.path)?;
        blastbox_files::replace(&self.path.join(name), bytes)
    }

    fn write_spare(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.path)?;
        blastbox_files::Replacement::prepare_unsynced(&self.path.join(name), bytes)?.commit()
    }

    /// Where there are no locks, each file is still replaced in one step.
    fn lock(&mut self) -> Option<Box<dyn Any>> {
        fs::create_dir_all(&self.path).ok()?;
        let file = File::options().create(true).append(true).read(true).open(self.path.join(LOCK)).ok()?;
        let is_locked = file.lock().is_ok();
        if !self.is_tidied {
            // The game only writes under this lock, so whatever is half written now was left by a kill.
            self.is_tidied = blastbox_files::remove_unfinished(&self.path).is_ok();
        }
        is_locked.then(|| Box::new(file) as _)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path.join(name))
    }
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}
