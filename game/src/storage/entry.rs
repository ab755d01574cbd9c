//! One document's life in a run: reading it, merging what is waiting, and writing it.

use std::any::Any;

use super::SaveTrouble;
use super::disk::{Disk, MEANWHILE};
use super::document::{Contents, Document};

/// What this run knows of one document.
pub struct Entry<D: Document> {
    document: D,
    /// The document's contents when they were last read.
    seen: Option<D::Data>,
    /// Why it could not be read the last time.
    pub unread: Option<SaveTrouble>,
    waiting: Option<Changes<D::Data>>,
    /// What this run wrote last, of a document that only grows.
    earned: Option<D::Data>,
}

struct Changes<T> {
    /// What they were made to. `None` is the defaults, for a file that could not be read.
    base: Option<T>,
    data: T,
}

impl<D: Document> Entry<D> {
    pub fn new(document: D) -> Self {
        Self { document, seen: None, unread: None, waiting: None, earned: None }
    }

    pub fn update(&mut self, disk: &mut Disk, change: impl FnOnce(&mut D::Data)) -> D::Data {
        let name = self.document.name();
        let read = disk.read_document::<D>(&name).and_then(|contents| self.keep_unseen(disk, contents));
        self.unread = read.as_ref().err().cloned();
        match &read {
            Ok(contents) => self.seen = Some(contents.data.clone()),
            Err(trouble) => {
                disk.report(trouble.clone());
                self.seen = self.seen.take().or_else(|| disk.peek_at_twin::<D>(&name));
            }
        }

        let stored = self.seen.clone().unwrap_or_default();
        let mut data = stored.clone();
        let meanwhile = Meanwhile::<D>::read(disk, &name);
        if let Meanwhile::Found(earned) = &meanwhile {
            self.document.merge(&mut data, None, earned.clone());
        }
        let earlier = self.waiting.take();
        if let Some(changes) = &earlier {
            self.document.merge(&mut data, changes.base.as_ref(), changes.data.clone());
        }
        change(&mut data);

        let is_stored = match &read {
            Ok(_) if data == stored => true,
            Ok(contents) => {
                disk.write_with_twin(&name, &contents.rewritten(&data)).map_err(|why| disk.report(why)).is_ok()
            }
            Err(_) => data == stored && earlier.is_none(),
        };
        if read.is_ok() && is_stored {
            meanwhile.clear(disk, &name);
            if D::ONLY_GROWS && data != stored {
                self.earned = Some(data.clone());
            }
        } else if !is_stored {
            if read.is_err() {
                meanwhile.keep(disk, &name, &data);
            }
            // Changes to defaults stay that until the file itself has been read, even if its twin turns up.
            let is_blind = read.is_err() && earlier.is_some_and(|changes| changes.base.is_none());
            self.waiting = Some(Changes { base: self.seen.clone().filter(|_| !is_blind), data: data.clone() });
        }
        data
    }

    /// Keeps a copy of contents that were never shown and are about to give way to what happened meanwhile.
    fn keep_unseen(&self, disk: &mut Disk, contents: Contents<D>) -> Result<Contents<D>, SaveTrouble> {
        if self.waiting.as_ref().is_some_and(|changes| changes.base.is_none()) && D::is_worth_keeping(&contents.data) {
            let copy = disk.set_aside(&self.document.name(), &contents.rewritten(&contents.data))?;
            disk.report(SaveTrouble::Displaced { copy });
        }
        Ok(contents)
    }
}

pub trait AnyEntry: Any {
    fn is_waiting(&self) -> bool;
    fn retry(&mut self, disk: &mut Disk);
    fn restore_earned(&mut self, disk: &mut Disk);
}

impl<D: Document> AnyEntry for Entry<D> {
    fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    fn retry(&mut self, disk: &mut Disk) {
        self.update(disk, |_| {});
        if self.unread.is_some() {
            disk.check_twin_later(&self.document.name());
        }
    }

    /// Puts back what another copy of the game has overwritten. It does so once for each write, so that two copies that
    /// disagree do not go on for ever.
    fn restore_earned(&mut self, disk: &mut Disk) {
        let Some(earned) = self.earned.take() else { return };
        let document = self.document.clone();
        let data = self.update(disk, |data| document.merge(data, Some(&earned), earned.clone()));
        self.earned = Some(earned).filter(|_| self.seen == Some(data));
    }
}

/// The file `NAME.meanwhile`, in which what is earned outlasts a run that cannot read or may not write `NAME`.
enum Meanwhile<D: Document> {
    Absent,
    Found(D::Data),
    Unusable,
}

impl<D: Document> Meanwhile<D> {
    fn name(name: &str) -> String {
        format!("{name}{MEANWHILE}")
    }

    fn read(disk: &mut Disk, name: &str) -> Self {
        if !D::ONLY_GROWS {
            return Self::Unusable;
        }
        match disk.read(&Self::name(name)) {
            Ok(Some(bytes)) if !bytes.is_empty() => {
                Contents::<D>::parse(&bytes).map_or(Self::Unusable, |contents| Self::Found(contents.data))
            }
            Ok(_) => Self::Absent,
            Err(_) => Self::Unusable,
        }
    }

    /// A failure is not reported: the changes are still in memory, and the player knows of the trouble.
    fn keep(&self, disk: &mut Disk, name: &str, data: &D::Data) {
        if matches!(self, Self::Absent) || matches!(self, Self::Found(kept) if kept != data) {
            let _ = disk.write(&Self::name(name), &Contents::<D>::empty().rewritten(data));
        }
    }

    /// One that stays behind is only merged again.
    fn clear(&self, disk: &mut Disk, name: &str) {
        if let Self::Found(_) = self {
            let _ = disk.remove(&Self::name(name));
        }
    }
}
