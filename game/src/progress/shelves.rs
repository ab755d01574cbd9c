//! All packs, and which of a game's was played last.

use std::collections::BTreeMap;

use blastbox_rules::GameName;
use serde::{Deserialize, Serialize};

use super::{GameFile, Pack, PackId, Progress, ProgressFile, Slot};
use crate::storage::{Document, SaveStore};

/// A game's further packs come before its classic one.
pub struct Shelves(BTreeMap<PackId, Pack>);

impl Shelves {
    pub fn new(packs: impl IntoIterator<Item = Pack>) -> Self {
        Self(packs.into_iter().map(|pack| (pack.id, pack)).collect())
    }

    pub fn all(&self) -> impl Iterator<Item = &Pack> {
        self.0.values()
    }

    pub fn get(&self, id: PackId) -> &Pack {
        &self.0[&id]
    }

    pub fn get_mut(&mut self, id: PackId) -> Option<&mut Pack> {
        self.0.get_mut(&id)
    }

    /// Those that its main screen offers. A folder that was asked for takes the place of the shipped ones.
    pub fn on_offer(&self, game: GameName) -> Vec<PackId> {
        let ids = || self.0.keys().copied().filter(|id| id.game == game);
        ids().find(|id| !id.is_shipped()).map_or_else(|| ids().collect(), |folder| vec![folder])
    }

    /// A new player starts in the first. Saves from before there were packs lead to the classic one.
    pub fn last_played(&self, game: GameName, store: &mut SaveStore) -> PackId {
        let (ids, classic) = (self.on_offer(game), PackId::from(game));
        if let [only] = ids[..] {
            return only;
        }
        let remembered = store.load(LastPacksFile).games.remove(game.as_str());
        ids.iter().copied().find(|id| Some(id.to_string()) == remembered).unwrap_or_else(|| {
            let has_progress = store.load(ProgressFile(classic)) != Progress::default();
            if has_progress || store.load(GameFile(classic, Slot::Main)).is_some() { classic } else { ids[0] }
        })
    }

    pub fn note_played(&self, id: PackId, store: &mut SaveStore) {
        if id.is_shipped() && self.on_offer(id.game).len() > 1 {
            store.update(LastPacksFile, |last| _ = last.games.insert(id.game.to_string(), id.to_string()));
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct LastPacks {
    games: BTreeMap<String, String>,
}

#[derive(Clone, Copy)]
struct LastPacksFile;

impl Document for LastPacksFile {
    type Data = LastPacks;

    fn name(&self) -> String {
        "last-packs.json".into()
    }

    fn merge(&self, stored: &mut LastPacks, _: Option<&LastPacks>, later: LastPacks) {
        stored.games.extend(later.games);
    }
}
