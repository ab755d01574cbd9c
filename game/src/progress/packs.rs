//! All packs, and which of a game's was played last.

use std::collections::BTreeMap;

use blastbox_rules::GameName;
use serde::{Deserialize, Serialize};

use super::pack::own_number;
use super::{GameFile, Pack, PackId, ProgressFile, Slot};
use crate::storage::{Document, SaveStore};

/// A game's further packs come before its classic one.
pub struct Packs(BTreeMap<PackId, Pack>);

impl Packs {
    pub fn new(packs: impl IntoIterator<Item = Pack>) -> Self {
        Self(packs.into_iter().map(|pack| (pack.id, pack)).collect())
    }

    /// In the place of any that has its id.
    pub fn insert(&mut self, pack: Pack) {
        self.0.insert(pack.id, pack);
    }

    pub fn all(&self) -> impl Iterator<Item = &Pack> {
        self.0.values()
    }

    pub fn games(&self) -> Vec<GameName> {
        self.all().filter(|pack| pack.id.is_classic()).map(|pack| pack.id.game).collect()
    }

    pub fn get(&self, id: PackId) -> &Pack {
        &self.0[&id]
    }

    pub fn get_mut(&mut self, id: PackId) -> Option<&mut Pack> {
        self.0.get_mut(&id)
    }

    /// The packs that a game's main screen offers. A folder that was asked for takes the place of the shipped ones.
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
        let remembered = ids.iter().copied().find(|id| Some(id.to_string()) == remembered);
        match remembered {
            // In some saves, playing an own level has been noted as playing the classic pack.
            Some(id) if id == classic && !self.get(id).own().is_empty() && has_been_played(ids[0], store) => {
                if has_been_played(id, store) {
                    id
                } else {
                    ids[0]
                }
            }
            Some(id) => id,
            None if has_been_played(classic, store) => classic,
            None => ids[0],
        }
    }

    pub fn note_played(&self, id: PackId, store: &mut SaveStore) {
        if id.is_shipped() && self.on_offer(id.game).len() > 1 {
            store.update(LastPacksFile, |last| _ = last.games.insert(id.game.to_string(), id.to_string()));
        }
    }
}

/// Own levels do not count. A win on one also opens the first levels of its pack, so neither does that.
fn has_been_played(id: PackId, store: &mut SaveStore) -> bool {
    let is_of_the_course = |stem: &str| own_number(id, stem).is_none();
    let progress = store.load(ProgressFile(id));
    progress.levels.keys().any(|stem| is_of_the_course(stem) && progress.is_passed(stem))
        || store.load(GameFile(id, Slot::Main)).and_then(|saved| saved.stem).is_some_and(|stem| is_of_the_course(&stem))
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LastPacks {
    pub(super) games: BTreeMap<String, String>,
}

#[derive(Clone, Copy)]
pub struct LastPacksFile;

impl Document for LastPacksFile {
    type Data = LastPacks;

    fn name(&self) -> String {
        "last-packs.json".into()
    }

    fn merge(&self, stored: &mut LastPacks, _: Option<&LastPacks>, later: LastPacks) {
        stored.games.extend(later.games);
    }
}
