//! Files with twins, on a storage that may fail.

use std::any::Any;
use std::collections::{BTreeSet, HashSet};

use super::SaveTrouble;
use super::document::{Contents, Document, Flaw};
use crate::platform::Storage;

const TWIN: &str = ".bak";
pub(super) const MEANWHILE: &str = ".meanwhile";

pub struct Disk {
    storage: Box<dyn Storage>,
    /// The files whose twin could not be written.
    stale_twins: BTreeSet<String>,
    untold: Vec<SaveTrouble>,
    reported: HashSet<SaveTrouble>,
}

impl Disk {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, stale_twins: BTreeSet::new(), untold: Vec::new(), reported: HashSet::new() }
    }

    pub fn lock(&mut self) -> Option<Box<dyn Any>> {
        self.storage.lock()
    }

    pub fn take_rival_write(&mut self) -> bool {
        self.storage.take_rival_write()
    }

    pub fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, SaveTrouble> {
        self.storage.read(name).map_err(|error| SaveTrouble::Unreadable { file: name.into(), cause: error.to_string() })
    }

    /// Each file's name. One that is missing counts too while its twin, or what was earned meanwhile, is there.
    pub fn names(&mut self) -> Result<BTreeSet<String>, SaveTrouble> {
        let unreadable =
            |error: std::io::Error| SaveTrouble::Unreadable { file: "saves".into(), cause: error.to_string() };
        let stands_for = |name: String| name.trim_end_matches(TWIN).trim_end_matches(MEANWHILE).to_owned();
        Ok(self.storage.list().map_err(unreadable)?.into_iter().map(stands_for).collect())
    }

    pub fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), SaveTrouble> {
        self.storage.write(name, bytes).map_err(unwritable)
    }

    pub fn remove(&mut self, name: &str) -> Result<(), SaveTrouble> {
        match self.storage.remove(name) {
            Err(error) if error.kind() != std::io::ErrorKind::NotFound => Err(unwritable(error)),
            _ => Ok(()),
        }
    }

    /// Succeeds once the file itself is written. Its twin may follow later.
    pub fn write_with_twin(&mut self, name: &str, bytes: &[u8]) -> Result<(), SaveTrouble> {
        self.write(name, bytes)?;
        self.write_twin(name, bytes);
        Ok(())
    }

    /// The twin goes first, or it would bring the file back.
    pub fn remove_with_twin(&mut self, name: &str) -> Result<(), SaveTrouble> {
        self.check_twin_later(name);
        self.remove(&twin_of(name))?;
        self.remove(name)
    }

    fn write_twin(&mut self, name: &str, bytes: &[u8]) {
        match self.storage.write_spare(&twin_of(name), bytes) {
            Ok(()) => self.stale_twins.remove(name),
            Err(_) => self.stale_twins.insert(name.into()),
        };
    }

    /// Makes the twin of a good file equal to it. A kill can come between the two writes, and either can be lost.
    fn repair_twin(&mut self, name: &str, bytes: &[u8]) {
        match self.read(&twin_of(name)) {
            Ok(twin) if twin.as_deref() == Some(bytes) => _ = self.stale_twins.remove(name),
            _ => self.write_twin(name, bytes),
        }
    }

    pub fn check_twin_later(&mut self, name: &str) {
        self.stale_twins.insert(name.into());
    }

    pub fn take_stale_twins(&mut self) -> BTreeSet<String> {
        std::mem::take(&mut self.stale_twins)
    }

    /// An error means that the file has to be left alone.
    pub fn read_document<D: Document>(&mut self, name: &str) -> Result<Contents<D>, SaveTrouble> {
        let damaged = match self.read(name)? {
            None => None,
            Some(bytes) => match Contents::parse(&bytes) {
                Ok(contents) => {
                    self.repair_twin(name, &bytes);
                    return Ok(contents);
                }
                Err(Flaw::Newer) => return Err(SaveTrouble::Newer { file: name.into() }),
                Err(Flaw::Damaged) => Some(bytes),
            },
        };
        let twin = self.read(&twin_of(name))?;
        let (contents, damaged) = match twin.as_deref().map(Contents::parse) {
            Some(Ok(contents)) => (Some(contents), damaged),
            Some(Err(Flaw::Newer)) => return Err(SaveTrouble::Newer { file: name.into() }),
            Some(Err(Flaw::Damaged)) | None => {
                let both = [damaged, twin.clone()].into_iter().flatten();
                (None, both.reduce(|file, twin| if file.is_empty() { twin } else { file }))
            }
        };
        match damaged {
            Some(bytes) => {
                let copy = self.set_aside(name, &bytes)?;
                self.report(SaveTrouble::Damaged { copy, has_good_copy: contents.is_some() });
            }
            None if contents.is_some() => self.report(SaveTrouble::Restored { file: name.into() }),
            None => return Ok(Contents::empty()),
        }
        let contents = contents.unwrap_or_else(Contents::empty);
        if self.write_with_twin(name, &contents.rewritten(&contents.data)).is_err() {
            self.check_twin_later(name);
        }
        Ok(contents)
    }

    /// What a document's twin says, to go by while the file itself cannot be read.
    pub fn peek_at_twin<D: Document>(&mut self, name: &str) -> Option<D::Data> {
        Some(Contents::<D>::parse(&self.read(&twin_of(name)).ok()??).ok()?.data)
    }

    /// Reads a file that has no version, such as a level. An empty one counts as removed. One that is not good gives way
    /// to a twin that is, and else is left as it is.
    pub fn read_plain(
        &mut self,
        name: &str,
        mut is_good: impl FnMut(&[u8]) -> bool,
    ) -> Result<Option<Vec<u8>>, SaveTrouble> {
        if let Some(bytes) = self.read(name)?.filter(|bytes| !bytes.is_empty()) {
            if is_good(&bytes) {
                self.repair_twin(name, &bytes);
            } else if let Some(twin) = self.read(&twin_of(name))?.filter(|twin| is_good(twin)) {
                let replaced = self.set_aside(name, &bytes).and_then(|copy| self.write(name, &twin).map(|()| copy));
                self.report(replaced.map_or_else(|why| why, |copy| SaveTrouble::Damaged { copy, has_good_copy: true }));
                return Ok(Some(twin));
            }
            return Ok(Some(bytes));
        }
        let twin = self.read(&twin_of(name))?.filter(|bytes| !bytes.is_empty());
        if let Some(bytes) = &twin {
            self.report(SaveTrouble::Restored { file: name.into() });
            if self.write(name, bytes).is_err() {
                self.check_twin_later(name);
            }
        }
        Ok(twin)
    }

    /// Tries again to make a file and its twin equal.
    pub fn retry_twin(&mut self, name: &str) {
        if self.read_plain(name, |_| true).is_err() {
            self.check_twin_later(name);
        }
    }

    /// Copies bytes to the first free name, so that no earlier copy is lost.
    pub fn set_aside(&mut self, name: &str, bytes: &[u8]) -> Result<String, SaveTrouble> {
        let mut number = 1;
        loop {
            let copy = format!("{name}.kept-{number}");
            match self.read(&copy)? {
                Some(earlier) if earlier != bytes => number += 1,
                Some(_) => return Ok(copy),
                None => return self.write(&copy, bytes).map(|()| copy),
            }
        }
    }

    /// The player is told of each trouble once a run.
    pub fn report(&mut self, trouble: SaveTrouble) {
        // Where all of the storage is blocked, the first file speaks for the others.
        let kind = match &trouble {
            SaveTrouble::Unreadable { cause, .. } => {
                SaveTrouble::Unreadable { file: String::new(), cause: cause.clone() }
            }
            other => other.clone(),
        };
        if self.reported.insert(kind) {
            self.untold.push(trouble);
        }
    }

    pub fn take_troubles(&mut self) -> Vec<SaveTrouble> {
        std::mem::take(&mut self.untold)
    }
}

fn twin_of(name: &str) -> String {
    format!("{name}{TWIN}")
}

fn unwritable(error: std::io::Error) -> SaveTrouble {
    SaveTrouble::Unwritable { cause: error.to_string() }
}
