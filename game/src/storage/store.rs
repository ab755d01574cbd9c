//! The one way to the saves.

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};

use super::SaveTrouble;
use super::disk::Disk;
use super::document::Document;
use super::entry::{AnyEntry, Entry};
use crate::platform::Storage;

/// Reads and writes documents. SaveTrouble never stops play: it is reported, and the changes wait until they can be stored.
pub struct SaveStore {
    disk: Disk,
    entries: BTreeMap<String, Box<dyn AnyEntry>>,
}

impl SaveStore {
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self { disk: Disk::new(Box::new(storage)), entries: BTreeMap::new() }
    }

    /// What is stored now, with any changes that are waiting. It is read anew, as another program may have written it.
    pub fn load<D: Document>(&mut self, document: D) -> D::Data {
        self.with_entry(document, |entry, disk| entry.update(disk, |_| {}))
    }

    /// Like [`Self::load`], but it fails where that would have to guess.
    pub fn try_load<D: Document>(&mut self, document: D) -> Result<D::Data, SaveTrouble> {
        self.with_entry(document, |entry, disk| {
            let data = entry.update(disk, |_| {});
            entry.unread.clone().map_or(Ok(data), Err)
        })
    }

    /// Changes what is stored now, so that another program's changes are kept. Then it retries all that is waiting.
    pub fn update<D: Document>(&mut self, document: D, change: impl FnOnce(&mut D::Data)) -> D::Data {
        let data = self.with_entry(document, |entry, disk| entry.update(disk, change));
        self.flush();
        data
    }

    pub fn save<D: Document>(&mut self, document: D, data: D::Data) {
        self.update(document, |stored| *stored = data);
    }

    /// Makes a change at once or not at all.
    pub fn try_update<D: Document>(
        &mut self,
        document: D,
        change: impl FnOnce(&mut D::Data),
    ) -> Result<(), SaveTrouble> {
        self.flush();
        let name = document.name();
        self.with_entry(document, |_, disk| {
            let contents = disk.read_document::<D>(&name)?;
            let mut data = contents.data.clone();
            change(&mut data);
            if data == contents.data { Ok(()) } else { disk.write_with_twin(&name, &contents.rewritten(&data)) }
        })
    }

    /// Keeps a copy of a document that reads well but cannot be used, and starts it afresh.
    pub fn retire<D: Document>(&mut self, document: D) {
        let name = document.name();
        let kept =
            self.locked(|disk| disk.read(&name).and_then(|bytes| disk.set_aside(&name, &bytes.unwrap_or_default())));
        match kept {
            Ok(copy) => {
                self.report(SaveTrouble::Retired { copy });
                self.save(document, D::Data::default());
            }
            Err(trouble) => self.report(trouble),
        }
    }

    /// Tries again to store all that is waiting.
    pub fn flush(&mut self) {
        let _others_wait = self.disk.lock();
        let stale = self.disk.take_stale_twins();
        for (name, entry) in &mut self.entries {
            if entry.is_waiting() || stale.contains(name) {
                entry.retry(&mut self.disk);
            }
        }
        for name in stale.iter().filter(|&name| !self.entries.contains_key(name)) {
            self.disk.retry_twin(name);
        }
    }

    /// Where copies of the game cannot wait for each other, one may write over what another has just earned.
    pub fn reconcile(&mut self) {
        if self.disk.take_rival_write() {
            self.entries.values_mut().for_each(|entry| entry.restore_earned(&mut self.disk));
        }
    }

    /// The names of all files, and of the documents that are so far only in memory.
    pub fn names(&mut self) -> Result<BTreeSet<String>, SaveTrouble> {
        let mut names = self.disk.names()?;
        names.extend(self.entries.iter().filter(|(_, entry)| entry.is_waiting()).map(|(name, _)| name.clone()));
        Ok(names)
    }

    /// Whether a document has changes that are only in memory.
    pub fn is_waiting(&self, document: &impl Document) -> bool {
        self.entries.get(&document.name()).is_some_and(|entry| entry.is_waiting())
    }

    /// Works on files that are no documents, while other copies of the game wait.
    pub fn locked<T>(&mut self, work: impl FnOnce(&mut Disk) -> T) -> T {
        let _others_wait = self.disk.lock();
        work(&mut self.disk)
    }

    pub fn report(&mut self, trouble: SaveTrouble) {
        self.disk.report(trouble);
    }

    /// What the player has not been told yet.
    pub fn take_troubles(&mut self) -> Vec<SaveTrouble> {
        self.disk.take_troubles()
    }

    fn with_entry<D: Document, T>(&mut self, document: D, work: impl FnOnce(&mut Entry<D>, &mut Disk) -> T) -> T {
        let _others_wait = self.disk.lock();
        let new = || Box::new(Entry::new(document.clone())) as _;
        let entry: &mut dyn Any = &mut **self.entries.entry(document.name()).or_insert_with(new);
        work(entry.downcast_mut().expect("each name belongs to one kind of document"), &mut self.disk)
    }
}
