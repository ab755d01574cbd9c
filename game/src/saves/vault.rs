//! Versioned files that survive damage, a full disk and a visit from an older release.

use std::collections::{HashMap, HashSet};
use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::Storage;

/// The content of one file.
pub trait Document: Serialize + DeserializeOwned + Default {
    const VERSION: u64;

    /// Checks what the types alone do not.
    fn check(&self) -> Result<(), Flaw> {
        Ok(())
    }
}

pub enum Flaw {
    Damaged,
    Newer,
}

/// Reads and writes documents. Trouble never stops play: it becomes a message, and the document lives on in memory.
#[derive(Default)]
pub struct Vault {
    unwritten: HashMap<String, Value>,
    messages: Vec<String>,
    said: HashSet<String>,
}

impl Vault {
    pub fn load<T: Document>(&mut self, storage: &mut dyn Storage, name: &str) -> T {
        match self.unwritten.get(name) {
            Some(data) => T::deserialize(data).unwrap_or_default(),
            None => self.read(storage, name).unwrap_or_default(),
        }
    }

    pub fn save<T: Document>(&mut self, storage: &mut dyn Storage, name: &str, document: &T) {
        // Reading first finds a file that must not be replaced, even one that appeared while the game ran.
        let written = self.read::<T>(storage, name).is_some() && self.write(storage, name, document);
        if written {
            self.unwritten.remove(name);
        } else {
            self.unwritten.insert(name.to_owned(), json!(document));
        }
    }

    /// Changes what is stored now, so that another program's changes to it are kept.
    pub fn update<T: Document>(&mut self, storage: &mut dyn Storage, name: &str, change: impl FnOnce(&mut T)) -> T {
        let _others_wait = storage.lock();
        let mut document = self.load(storage, name);
        change(&mut document);
        self.save(storage, name, &document);
        document
    }

    /// Keeps a copy of a document that reads well but cannot be used, and tells the player.
    pub fn retire<T: Document>(&mut self, storage: &mut dyn Storage, name: &str, why: &str) {
        let kept = storage.read(name).and_then(|bytes| set_aside(storage, name, &bytes.unwrap_or_default()));
        match kept {
            Ok(copy) => {
                self.say(format!("{why}. It was kept as {copy}, and that level starts afresh."));
                self.save(storage, name, &T::default());
            }
            Err(error) => self.say(format!("{why}, and it could not be set aside: {error}.")),
        }
    }

    pub fn is_all_written(&self) -> bool {
        self.unwritten.is_empty()
    }

    /// What the player has not been told yet. Each message is given once a run.
    pub fn take_messages(&mut self) -> Vec<String> {
        std::mem::take(&mut self.messages)
    }

    /// `None` means that the file has to be left alone.
    fn read<T: Document>(&mut self, storage: &mut dyn Storage, name: &str) -> Option<T> {
        let bytes = match storage.read(name) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return Some(T::default()),
            Err(error) => return self.leave_alone(format!("Saves cannot be read: {error}.")),
        };
        match decode(&bytes) {
            Ok(document) => Some(document),
            Err(Flaw::Newer) => self.leave_newer(name),
            Err(Flaw::Damaged) => self.recover(storage, name, &bytes),
        }
    }

    fn recover<T: Document>(&mut self, storage: &mut dyn Storage, name: &str, damaged: &[u8]) -> Option<T> {
        let backup = storage.read(&backup_of(name)).ok().flatten();
        let (document, remedy) = match backup.map(|bytes| decode::<T>(&bytes)) {
            Some(Ok(document)) => (document, "The last good one is used"),
            Some(Err(Flaw::Newer)) => return self.leave_newer(name),
            Some(Err(Flaw::Damaged)) | None => (T::default(), "There is no good copy of it"),
        };
        match set_aside(storage, name, damaged) {
            Ok(copy) => {
                self.say(format!("A damaged save was set aside as {copy}. {remedy}."));
                self.write(storage, name, &document);
                Some(document)
            }
            Err(error) => {
                self.unwritten.insert(name.to_owned(), json!(document));
                self.say(format!("{name} is damaged and could not be set aside: {error}. {remedy}."));
                None
            }
        }
    }

    fn write<T: Document>(&mut self, storage: &mut dyn Storage, name: &str, document: &T) -> bool {
        let text = format!("{}\n", json!({"version": T::VERSION, "data": document}));
        let written =
            storage.write(name, text.as_bytes()).and_then(|()| storage.write(&backup_of(name), text.as_bytes()));
        written.inspect_err(|error| self.say(format!("The game cannot be saved: {error}. You can play on."))).is_ok()
    }

    fn leave_newer<T>(&mut self, name: &str) -> Option<T> {
        self.leave_alone(format!("{name} is from a newer version of Blastbox and is left as it is."))
    }

    fn leave_alone<T>(&mut self, why: String) -> Option<T> {
        self.say(format!("{why} You can play on without saving."));
        None
    }

    /// Tells the player, once a run.
    pub fn say(&mut self, message: String) {
        if self.said.insert(message.clone()) {
            self.messages.push(message);
        }
    }
}

fn decode<T: Document>(bytes: &[u8]) -> Result<T, Flaw> {
    let file: Value = serde_json::from_slice(bytes).map_err(|_| Flaw::Damaged)?;
    match (file["version"].as_u64(), file.get("data")) {
        (Some(version), _) if version > T::VERSION => Err(Flaw::Newer),
        (Some(version), Some(data)) if version == T::VERSION => {
            let document = T::deserialize(data).map_err(|_| Flaw::Damaged)?;
            document.check().map(|()| document)
        }
        _ => Err(Flaw::Damaged),
    }
}

fn backup_of(name: &str) -> String {
    format!("{name}.bak")
}

/// Copies bytes to the first free name, so that no earlier copy is lost.
fn set_aside(storage: &mut dyn Storage, name: &str, bytes: &[u8]) -> io::Result<String> {
    let mut number = 1;
    loop {
        let copy = format!("{name}.kept-{number}");
        match storage.read(&copy)? {
            Some(earlier) if earlier != bytes => number += 1,
            _ => return storage.write(&copy, bytes).map(|()| copy),
        }
    }
}
