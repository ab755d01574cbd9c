//! The player's packs and saves together, and the stars that they add up to.

use blastbox_rules::{GameName, Level};

use super::folders::FolderIdentity;
use super::packs::Packs;
use super::rater::{Rated, Rater};
use super::*;
use crate::storage::{SaveStore, SaveTrouble};

pub struct Profile {
    pub store: SaveStore,
    rater: Rater,
    pub(super) packs: Packs,
    /// The folder that the player has named, if any, and what it is known by.
    folder: Option<(PackId, FolderIdentity)>,
    revision: u32,
}

impl Profile {
    pub fn new(mut store: SaveStore, packs: impl IntoIterator<Item = Pack>) -> Self {
        let (mut packs, mut folder) = (Vec::from_iter(packs), None);
        for pack in &mut packs {
            if let Some(traces) = FolderIdentity::of(pack) {
                pack.set_id(traces.identify(pack.id.game, &mut store));
                folder = Some((pack.id, traces));
            }
        }
        let rater = Rater::new(&mut store);
        let mut profile = Self { store, rater, packs: Packs::new(packs), folder, revision: 0 };
        profile.read_levels_and_count_stars();
        profile
    }

    pub fn attempts(&mut self) -> Attempts<'_> {
        Attempts { store: &mut self.store, packs: &self.packs, rater: &mut self.rater }
    }

    pub fn library(&mut self) -> Library<'_> {
        Library { store: &mut self.store, packs: &mut self.packs, rater: &mut self.rater, revision: &mut self.revision }
    }

    /// Catches up with saves that an import has changed.
    pub fn reload(&mut self) {
        if let Some((id, traces)) = &self.folder {
            traces.gather_again(*id, &mut self.store);
        }
        self.rater = Rater::new(&mut self.store);
        self.read_levels_and_count_stars();
        self.revision += 1;
    }

    /// Takes shipped packs whose files have changed. One that has lost all its levels stays, as a screen may show it.
    pub fn replace_packs(&mut self, packs: Vec<Pack>) {
        for pack in packs.into_iter().filter(|pack| !pack.course().is_empty()) {
            self.packs.insert(pack);
        }
        self.read_levels_and_count_stars();
        self.revision += 1;
    }

    fn read_levels_and_count_stars(&mut self) {
        for game in self.packs.games() {
            self.library().reload_own_levels(game);
            self.library().reload_downloads(game);
        }
        for pack in self.packs.all() {
            self.rater.count_stars(pack, &mut self.store);
        }
    }

    /// Rises when levels or stars change with no move of the player's, so that a screen knows to read them again.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The pack of the folder that the player has named.
    pub fn folder(&self) -> Option<PackId> {
        self.folder.as_ref().map(|&(id, _)| id)
    }

    /// A game stands for its classic pack.
    pub fn pack(&self, id: impl Into<PackId>) -> &Pack {
        self.packs.get(id.into())
    }

    pub fn packs_on_offer(&self, game: GameName) -> Vec<PackId> {
        self.packs.on_offer(game)
    }

    /// The packs of every game, without a folder of the player's.
    pub fn shipped_packs(&self) -> Vec<PackId> {
        self.packs.all().map(|pack| pack.id).filter(|id| id.is_shipped()).collect()
    }

    pub fn last_pack(&mut self, game: GameName) -> PackId {
        self.packs.last_played(game, &mut self.store)
    }

    pub fn note_played(&mut self, id: PackId) {
        self.packs.note_played(id, &mut self.store);
    }

    /// The level of some pack's course that this one is a copy of.
    pub fn find_in_a_course(&self, level: &Level) -> Option<&PackLevel> {
        self.packs.all().flat_map(Pack::course).find(|listed| listed.level == *level)
    }

    /// Read anew each time, as the editor may have changed it.
    pub fn progress(&mut self, id: impl Into<PackId>) -> Progress {
        self.store.load(ProgressFile(id.into()))
    }

    pub fn earned_on(&self, level: &PackLevel, progress: &Progress) -> Earned {
        level.earned(progress, || self.rater.grading(level))
    }

    /// For each level of a pack's course, and then for each Endless level that has been won.
    pub fn earned(&mut self, id: PackId) -> Vec<Earned> {
        let progress = self.progress(id);
        let endless = progress.won().filter(|stem| endless_number(stem).is_some());
        let endless = endless.map(|stem| Earned { stars: progress.stars(stem), ..Earned::default() });
        self.pack(id).course().iter().map(|level| self.earned_on(level, &progress)).chain(endless).collect()
    }

    /// `None` until a level whose file has no marks has been rated.
    pub fn grading(&self, level: &PackLevel) -> Option<Grading> {
        self.rater.grading(level)
    }

    /// Has a level's marks worked out, if its file has none.
    pub fn rate(&mut self, level: &PackLevel) {
        self.rater.ask(level);
    }

    /// Has the marks worked out that the stars of a game's own levels are waiting for.
    pub fn rate_own_levels(&mut self, game: GameName) {
        let progress = self.progress(game);
        for level in self.packs.get(game.into()).own().iter().rev().filter(|it| !it.bests(&progress).is_empty()) {
            self.rater.ask(level);
        }
    }

    /// Goes on rating levels, and says whether there were any.
    pub fn work(&mut self, work: u64) -> bool {
        let rated = self.rater.work(work, &mut self.store);
        self.revision += u32::from(rated == Rated::Stored);
        rated != Rated::Nothing
    }
}

/// Makes these levels the won ones, and clears the game in hand.
pub fn set_level(store: &mut SaveStore, id: PackId, won: &[String]) -> Result<(), SaveTrouble> {
    // Loading takes in what has been waiting beside the file, which would otherwise outlive the reset.
    store.try_load(ProgressFile(id))?;
    store.try_update(ProgressFile(id), |progress| progress.reset_to(won))?;
    store.try_update(GameFile(id, Slot::Main), |saved| *saved = None)
}
