//! A storage for tests, which fails on request.

use std::cell::{RefCell, RefMut};
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::rc::Rc;

use super::Storage;

/// Files in memory, for tests. All clones share one set of files.
#[derive(Clone, Default)]
pub struct MemoryStorage(Rc<RefCell<State>>);

#[derive(Default)]
pub struct State {
    pub files: BTreeMap<String, Vec<u8>>,
    pub unreadable: BTreeSet<String>,
    /// Writes fail once this many more have been made.
    pub writes_left: Option<u32>,
    /// The most bytes that all files may take.
    pub capacity: Option<usize>,
    /// Asked before each read and write whether that one fails.
    pub glitch: Option<Box<dyn FnMut() -> bool>>,
}

impl MemoryStorage {
    pub fn state(&self) -> RefMut<'_, State> {
        self.0.borrow_mut()
    }
}

impl State {
    fn glitches(&mut self) -> io::Result<()> {
        if self.glitch.as_mut().is_some_and(|glitch| glitch()) { Err(ErrorKind::TimedOut.into()) } else { Ok(()) }
    }

    fn spend_a_write(&mut self) -> io::Result<()> {
        self.glitches()?;
        self.writes_left =
            self.writes_left.map(|left| left.checked_sub(1).ok_or(ErrorKind::StorageFull)).transpose()?;
        Ok(())
    }
}

impl Storage for MemoryStorage {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let mut state = self.state();
        state.glitches()?;
        if state.unreadable.contains(name) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        Ok(state.files.get(name).cloned())
    }

    fn list(&mut self) -> io::Result<Vec<String>> {
        let mut state = self.state();
        state.glitches()?;
        Ok(state.files.keys().cloned().collect())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut state = self.state();
        state.spend_a_write()?;
        let others = || state.files.iter().filter(|file| file.0 != name).map(|file| file.1.len()).sum::<usize>();
        if state.capacity.is_some_and(|capacity| others() + bytes.len() > capacity) {
            return Err(ErrorKind::StorageFull.into());
        }
        state.files.insert(name.into(), bytes.into());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        let mut state = self.state();
        state.spend_a_write()?;
        state.files.remove(name);
        Ok(())
    }
}
