use std::any::Any;
use std::cell::RefCell;
use std::io;
use std::rc::Rc;

use super::{Platform, Storage};

/// The platform, shared between the screens and the store, which owns its storage through this.
#[derive(Clone)]
pub struct SharedPlatform(Rc<RefCell<dyn Platform>>);

impl SharedPlatform {
    pub fn new(platform: impl Platform + 'static) -> Self {
        Self(Rc::new(RefCell::new(platform)))
    }

    /// The platform is only lent for the one call, so that it is free again when the store needs it.
    pub fn call<T>(&self, call: impl FnOnce(&mut dyn Platform) -> T) -> T {
        call(&mut *self.0.borrow_mut())
    }
}

impl Storage for SharedPlatform {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.call(|it| it.storage().read(name))
    }

    fn list(&mut self) -> io::Result<Vec<String>> {
        self.call(|it| it.storage().list())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.call(|it| it.storage().write(name, bytes))
    }

    fn write_spare(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.call(|it| it.storage().write_spare(name, bytes))
    }

    fn take_rival_write(&mut self) -> bool {
        self.call(|it| it.storage().take_rival_write())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.call(|it| it.storage().remove(name))
    }

    fn lock(&mut self) -> Option<Box<dyn Any>> {
        self.call(|it| it.storage().lock())
    }
}
