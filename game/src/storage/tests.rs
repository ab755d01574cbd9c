use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::*;
use crate::platform::MemoryStorage;

/// Version 1 called its `words` `names`.
#[derive(Clone)]
struct Notes;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Words {
    words: BTreeSet<String>,
    added_later: u32,
}

impl Registered for Notes {}

impl Document for Notes {
    type Data = Words;
    const MIGRATIONS: &[fn(&mut Value)] = &[|data| {
        if let Some(names) = data.as_object_mut().and_then(|data| data.remove("names")) {
            data["words"] = names;
        }
    }];
    const ONLY_GROWS: bool = true;

    fn name(&self) -> String {
        "notes".into()
    }

    fn merge(&self, stored: &mut Words, _: Option<&Words>, later: Words) {
        stored.words.extend(later.words);
    }
}

/// The latest one counts, like a game in hand.
#[derive(Clone)]
struct Latest;

impl Registered for Latest {}

impl Document for Latest {
    type Data = Words;

    fn name(&self) -> String {
        "latest".into()
    }

    fn is_worth_keeping(_: &Words) -> bool {
        true
    }
}

fn add(store: &mut SaveStore, document: impl Document<Data = Words>, word: &str) {
    store.update(document, |data| _ = data.words.insert(word.into()));
}

fn with_notes(file: Value) -> (MemoryStorage, SaveStore) {
    let storage = MemoryStorage::default();
    storage.state().files.insert("notes".into(), file.to_string().into());
    (storage.clone(), SaveStore::new(storage))
}

fn stored(storage: &MemoryStorage, name: &str) -> Value {
    serde_json::from_slice(&storage.state().files[name]).unwrap()
}

#[test]
fn an_older_file_is_migrated_and_keeps_its_unknown_keys() {
    let (storage, mut store) = with_notes(json!({"version": 1, "by": "me", "data": {"names": ["a"], "mood": [1]}}));
    add(&mut store, Notes, "b");
    let expected = json!({"version": 2, "by": "me", "data": {"words": ["a", "b"], "added_later": 0, "mood": [1]}});
    assert_eq!([stored(&storage, "notes"), stored(&storage, "notes.bak")], [expected.clone(), expected]);
    assert_eq!(store.take_troubles(), []);
}

#[test]
fn a_newer_file_is_never_called_damaged_and_is_left_alone() {
    let file = json!({"version": 3, "data": 7});
    let (storage, mut store) = with_notes(file.clone());
    add(&mut store, Notes, "a");
    assert_eq!(
        (stored(&storage, "notes"), store.take_troubles()),
        (file, vec![SaveTrouble::Newer { file: "notes".into() }])
    );
    assert_eq!(SaveStore::new(storage).load(Notes).words.len(), 1);
}

#[test]
fn what_is_earned_while_a_file_cannot_be_read_is_merged_even_by_a_later_run() {
    let (storage, mut store) = with_notes(json!({"version": 2, "data": {"words": ["a"]}}));
    storage.state().unreadable.insert("notes".into());
    add(&mut store, Notes, "b");
    assert_eq!(stored(&storage, "notes")["data"], json!({"words": ["a"]}));
    assert!(store.try_load(Notes).is_err());

    storage.state().unreadable.clear();
    SaveStore::new(storage.clone()).load(Notes);
    assert_eq!(stored(&storage, "notes")["data"]["words"], json!(["a", "b"]));
    assert_eq!(storage.state().files.keys().collect::<Vec<_>>(), ["notes", "notes.bak"]);
}

#[test]
fn a_missing_file_comes_back_from_its_twin() {
    let (storage, mut store) = with_notes(json!({"version": 2, "data": {}}));
    add(&mut store, Notes, "a");
    storage.state().files.remove("notes");
    add(&mut SaveStore::new(storage.clone()), Notes, "b");
    assert_eq!(stored(&storage, "notes.bak")["data"]["words"], json!(["a", "b"]));
}

#[test]
fn a_failed_write_is_tried_again_when_another_file_is_written() {
    let (storage, mut store) = with_notes(json!({"version": 2, "data": {}}));
    storage.state().writes_left = Some(0);
    add(&mut store, Notes, "a");
    storage.state().writes_left = None;
    add(&mut store, Latest, "b");
    assert_eq!(stored(&storage, "notes")["data"]["words"], json!(["a"]));
}

#[test]
fn contents_that_were_never_shown_are_kept_when_later_ones_take_their_place() {
    let storage = MemoryStorage::default();
    add(&mut SaveStore::new(storage.clone()), Latest, "earlier");
    storage.state().unreadable.extend(["latest".into(), "latest.bak".into()]);
    let mut store = SaveStore::new(storage.clone());
    add(&mut store, Latest, "later");
    storage.state().unreadable.clear();
    store.flush();
    assert_eq!(stored(&storage, "latest")["data"]["words"], json!(["later"]));
    assert_eq!(stored(&storage, "latest.kept-1")["data"]["words"], json!(["earlier"]));
}

#[test]
fn a_file_that_a_text_editor_saved_with_a_byte_order_mark_is_not_damaged() {
    let storage = MemoryStorage::default();
    storage.state().files.insert("notes".into(), "\u{FEFF}{\"version\": 2, \"data\": {\"words\": [\"a\"]}}\r\n".into());
    assert_eq!(SaveStore::new(storage).load(Notes).words.len(), 1);
}
