//! A document's stored form: `{"version": N, "data": ...}`.

use blastbox_rules::decode_text;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// Only the table in `progress/registry.rs` gives this, so that no document can be stored that backups do not know.
pub trait Registered {}

/// One stored file: its name, its contents, and how two lines of its history are brought together.
pub trait Document: Registered + Clone + 'static {
    /// Each field needs a default, for the files that were written before it existed.
    type Data: Serialize + DeserializeOwned + Default + Clone + PartialEq;

    /// The first takes version 1 to version 2, and so on. Adding a key needs none.
    const MIGRATIONS: &[fn(&mut Value)] = &[];
    const VERSION: u64 = 1 + Self::MIGRATIONS.len() as u64;
    /// Merging only adds, and may be repeated. So what is earned while the file cannot be read can wait in another.
    const ONLY_GROWS: bool = false;

    fn name(&self) -> String;

    /// Checks what the types alone do not.
    fn check(_data: &Self::Data) -> Result<(), Flaw> {
        Ok(())
    }

    /// Brings `later` into what is `stored`. It was made from `base`, or from defaults if the file could not be read.
    fn merge(&self, stored: &mut Self::Data, _base: Option<&Self::Data>, later: Self::Data) {
        *stored = later;
    }

    /// Whether a merge must keep a copy of contents that the player has never been shown.
    fn is_worth_keeping(_unseen: &Self::Data) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Damaged,
    Newer,
}

/// Brings a file's JSON up to the current version, and reads it. The version is checked before the contents.
pub fn decode<D: Document>(file: &mut Value) -> Result<D::Data, Flaw> {
    let version = file["version"].as_u64().filter(|&version| version > 0).ok_or(Flaw::Damaged)?;
    if version > D::VERSION {
        return Err(Flaw::Newer);
    }
    // Serde would also read a struct from a list, and take defaults for all that is missing.
    let data = file.get_mut("data").filter(|data| data.is_object() || data.is_null()).ok_or(Flaw::Damaged)?;
    for migrate in &D::MIGRATIONS[version as usize - 1..] {
        migrate(data);
    }
    let data = D::Data::deserialize(&*data).map_err(|_| Flaw::Damaged)?;
    D::check(&data).map(|()| data)
}

pub fn encode<D: Document>(data: &D::Data) -> Value {
    json!({"version": D::VERSION, "data": data})
}

/// A file as it was read.
pub struct Contents<D: Document> {
    pub data: D::Data,
    /// The file's JSON, with the keys that this release does not know.
    json: Value,
}

impl<D: Document> Contents<D> {
    pub fn empty() -> Self {
        Self { data: D::Data::default(), json: Value::Null }
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Flaw> {
        let text = decode_text(bytes).map_err(|_| Flaw::Damaged)?;
        let mut json = serde_json::from_str(&text).map_err(|_| Flaw::Damaged)?;
        Ok(Self { data: decode::<D>(&mut json)?, json })
    }

    /// The file with other data, and with all of its unknown keys.
    pub fn rewritten(&self, data: &D::Data) -> Vec<u8> {
        let mut json = encode::<D>(data);
        carry_unknown_keys(&self.json, &encode::<D>(&self.data), &mut json);
        format!("{json}\n").into_bytes()
    }
}

/// A key is unknown if reading the file and writing it again would drop it.
fn carry_unknown_keys(stored: &Value, understood: &Value, new: &mut Value) {
    let (Some(stored), Some(understood), Some(new)) = (stored.as_object(), understood.as_object(), new.as_object_mut())
    else {
        return;
    };
    for (key, value) in stored {
        match (understood.get(key), new.get_mut(key)) {
            (Some(understood), Some(new)) => carry_unknown_keys(value, understood, new),
            (None, None) => _ = new.insert(key.clone(), value.clone()),
            _ => {}
        }
    }
}
