//! Finds the progress of a folder of levels, wherever the folder has gone and whatever it is called now.
//!
//! The game never writes into such a folder, so it knows a pack again by its boards: two folders hold the same pack if
//! they have levels in common, and at least as many as they have different boards under one name.

use std::collections::{BTreeMap, BTreeSet};

use blastbox_rules::GameName;
use serde::{Deserialize, Serialize};

use super::{GameFile, Pack, PackId, ProgressFile, Slot};
use crate::storage::{Document, SaveStore, SaveTrouble};

/// All that has been seen of one pack.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct FolderIdentity {
    /// The checksum of each path at which it has been.
    paths: BTreeSet<u32>,
    /// The fingerprints that each stem has had.
    boards: BTreeMap<String, BTreeSet<String>>,
    /// The folder has taken over the progress of whatever pack was at its first path before it.
    has_inherited: bool,
}

impl FolderIdentity {
    /// The traces of a pack that has just been read, and so still goes by its path. `None` for a shipped one.
    pub fn of(pack: &Pack) -> Option<Self> {
        let mut traces = Self { paths: [pack.id.folder_key()?].into(), ..Self::default() };
        for level in pack.course().iter().chain(pack.former_boards()) {
            traces.add(&level.stem, level.fingerprint());
        }
        Some(traces)
    }

    fn add(&mut self, stem: &str, board: &str) {
        self.boards.entry(stem.to_owned()).or_default().insert(board.to_owned());
    }

    /// A pack whose key is the checksum of its path has no file of traces, but its scores name their boards.
    fn stored(id: PackId, store: &mut SaveStore) -> Result<Self, SaveTrouble> {
        let mut traces = store.try_load(FolderFile(id))?;
        if traces.paths.is_empty() {
            traces.paths.extend(id.folder_key());
            for (stem, level) in &store.try_load(ProgressFile(id))?.levels {
                level.boards().for_each(|(board, _)| traces.add(stem, board));
            }
            let in_hand = store.try_load(GameFile(id, Slot::Main))?;
            if let Some((stem, record)) = in_hand.and_then(|saved| saved.stem.clone().zip(saved.record().ok())) {
                traces.add(&stem, &record.level().fingerprint());
            }
        }
        Ok(traces)
    }

    /// How many levels the two share, if they are the same pack.
    fn kinship(&self, other: &Self) -> Option<usize> {
        let in_both = self.boards.iter().filter_map(|(stem, ours)| Some(!ours.is_disjoint(other.boards.get(stem)?)));
        let (alike, different): (Vec<_>, Vec<_>) = in_both.partition(|&is_alike| is_alike);
        (alike.len() >= different.len().max(1)).then_some(alike.len())
    }

    /// The key of a pack that is seen for the first time. It is the same on every device.
    fn first_key(&self) -> u32 {
        crc32fast::hash(serde_json::json!(self.boards).to_string().as_bytes())
    }

    /// The pack that these are the traces of. All its progress is gathered under that name.
    pub fn identify(&self, game: GameName, store: &mut SaveStore) -> PackId {
        let (stored, is_all) = stored_packs(game, store);
        let closeness = |traces: &Self| Some((self.kinship(traces)?, !self.paths.is_disjoint(&traces.paths)));
        let closest = stored.iter().filter_map(|(&id, traces)| Some((closeness(traces)?, id))).max();
        let id = closest.map_or(PackId::of_folder(game, self.first_key()), |(_, id)| id);
        self.gather(id, &stored, is_all, store);
        id
    }

    /// Takes in the progress that an import has brought under other names.
    pub fn gather_again(&self, id: PackId, store: &mut SaveStore) {
        let (stored, is_all) = stored_packs(id.game, store);
        self.gather(id, &stored, is_all, store);
    }

    /// Whatever cannot be read or written now stays where it is, and is found at the next start.
    fn gather(&self, id: PackId, stored: &BTreeMap<PackId, Self>, is_all: bool, store: &mut SaveStore) {
        let known = stored.get(&id).cloned().unwrap_or_default();
        // If every board has been redrawn, only the path is left to go by. The pack that was there may instead have
        // moved away, so it keeps what it has.
        let inherits = !known.has_inherited && id.folder_key() == Some(self.first_key());
        let mut has_inherited = is_all;
        for (&other, traces) in stored.iter().filter(|&(&other, _)| other != id) {
            let is_kin = self.kinship(traces).is_some();
            if is_kin || inherits && !self.paths.is_disjoint(&traces.paths) {
                has_inherited &= take_over(other, id, is_kin, store).is_ok();
            }
        }
        store.update(FolderFile(id), |traces| {
            for more in [known, Self { has_inherited, ..self.clone() }] {
                FolderFile(id).merge(traces, None, more);
            }
        });
    }
}

/// The traces of each folder of a game that has saves, and whether all could be read.
fn stored_packs(game: GameName, store: &mut SaveStore) -> (BTreeMap<PackId, FolderIdentity>, bool) {
    let Ok(names) = store.names() else { return (BTreeMap::new(), false) };
    let ids = names.iter().filter_map(|name| PackId::named(name.split('.').next()?));
    let ids: BTreeSet<_> = ids.filter(|id| id.game == game && !id.is_shipped()).collect();
    let stored: BTreeMap<_, _> =
        ids.iter().filter_map(|&id| Some((id, FolderIdentity::stored(id, store).ok()?))).collect();
    let is_all = stored.len() == ids.len();
    (stored, is_all)
}

/// Copies progress, and the game in hand unless one is under way. `moves_the_game` keeps that from being copied again.
fn take_over(from: PackId, to: PackId, moves_the_game: bool, store: &mut SaveStore) -> Result<(), SaveTrouble> {
    let progress = store.try_load(ProgressFile(from))?;
    store.try_update(ProgressFile(to), |ours| ProgressFile(to).merge(ours, None, progress))?;

    let (ours, theirs) = (GameFile(to, Slot::Main), GameFile(from, Slot::Main));
    if let Some(game) = store.try_load(theirs)?
        && !GameFile::is_worth_keeping(&store.try_load(ours)?)
    {
        store.try_update(ours, |saved| *saved = Some(game))?;
        if moves_the_game {
            store.try_update(theirs, |saved| *saved = None)?;
        }
    }
    Ok(())
}

#[derive(Clone, Copy)]
pub struct FolderFile(pub PackId);

impl Document for FolderFile {
    type Data = FolderIdentity;
    const ONLY_GROWS: bool = true;

    fn name(&self) -> String {
        format!("{}.folder.json", self.0)
    }

    fn merge(&self, stored: &mut FolderIdentity, _: Option<&FolderIdentity>, later: FolderIdentity) {
        stored.paths.extend(later.paths);
        for (stem, boards) in later.boards {
            stored.boards.entry(stem).or_default().extend(boards);
        }
        stored.has_inherited |= later.has_inherited;
    }
}
