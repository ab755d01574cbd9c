//! The player's packs and saves together: what a game earns, and what can be resumed.

use std::collections::BTreeSet;

use blastbox_rules::{Daily, GameName, Level, Record, Status};

use super::downloads::DownloadsFile;
use super::earlier_levels::EarlierLevelsFile;
use super::folders::Traces;
use super::helped::HelpedFile;
use super::pack::{own_number, own_stem};
use super::rater::{Rated, Rater};
use super::saved_game::SavedGame;
use super::shelves::Shelves;
use super::*;
use crate::storage::{SaveStore, Trouble};

pub struct Profile {
    pub store: SaveStore,
    rater: Rater,
    pub(super) packs: Shelves,
    /// The folder that the player has named, if any, and what it is known by.
    folder: Option<(PackId, Traces)>,
    settings: Settings,
    revision: u32,
}

impl Profile {
    pub fn new(mut store: SaveStore, packs: impl IntoIterator<Item = Pack>) -> Self {
        let (mut packs, mut folder) = (Vec::from_iter(packs), None);
        for pack in &mut packs {
            if let Some(traces) = Traces::of(pack) {
                pack.set_id(traces.identify(pack.id.game, &mut store));
                folder = Some((pack.id, traces));
            }
        }
        let (rater, settings) = (Rater::new(&mut store), store.load(SettingsFile));
        let mut profile = Self { store, rater, packs: Shelves::new(packs), folder, settings, revision: 0 };
        profile.read_levels_and_count_stars();
        profile
    }

    /// Catches up with saves that an import has changed.
    pub fn reload(&mut self) {
        if let Some((id, traces)) = &self.folder {
            traces.gather_again(*id, &mut self.store);
        }
        self.rater = Rater::new(&mut self.store);
        self.settings = self.store.load(SettingsFile);
        self.read_levels_and_count_stars();
        self.revision += 1;
    }

    fn read_levels_and_count_stars(&mut self) {
        for game in self.games() {
            self.reload_own_levels(game);
            self.reload_downloads(game);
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

    pub fn games(&self) -> Vec<GameName> {
        self.packs.all().filter(|pack| pack.id.is_classic()).map(|pack| pack.id.game).collect()
    }

    /// A game stands for its classic pack.
    pub fn pack(&self, id: impl Into<PackId>) -> &Pack {
        self.packs.get(id.into())
    }

    pub fn packs_on_offer(&self, game: GameName) -> Vec<PackId> {
        self.packs.on_offer(game)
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

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings = self.store.update(SettingsFile, change);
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

    /// The losses or restarts still to come before a level may be skipped. `None` if it never may.
    pub fn setbacks_to_skip(&mut self, origin: &Origin) -> Option<u32> {
        let stem = origin.stem().filter(|stem| self.pack(origin.pack()).can_be_skipped(stem))?;
        self.progress(origin.pack()).setbacks_to_skip(stem)
    }

    /// Counts an attempt towards skipping its level, but only once.
    pub fn note_setback(&mut self, ticket: &mut Ticket) {
        let origin = &ticket.origin;
        let stem = origin.stem().filter(|stem| self.pack(origin.pack()).can_be_skipped(stem));
        if let Some(stem) = stem.filter(|_| !ticket.was_lost) {
            self.store.update(ProgressFile(origin.pack()), |progress| progress.note_setback(stem));
            ticket.was_lost = true;
        }
    }

    pub fn skip(&mut self, origin: &Origin) {
        if let Origin::Pack(PackLevel { pack, stem, .. }) = origin {
            self.store.update(ProgressFile(*pack), |progress| {
                progress.skip(stem);
                self.packs.get(*pack).store_unlocks(progress);
            });
            self.drop_game(origin);
        }
    }

    /// Remembers help with a deal, for any later attempt at the same one.
    pub fn note_help(&mut self, origin: &Origin, record: &Record) {
        match origin {
            Origin::Daily(daily, _) => _ = self.store.update(DailiesFile, |dailies| dailies.note_hint(*daily)),
            _ => _ = self.store.update(HelpedFile, |helped| helped.add(record.level(), record.seed())),
        }
    }

    pub fn had_help(&mut self, origin: &Origin) -> bool {
        match origin {
            Origin::Daily(daily, _) => self.store.load(DailiesFile).had_a_hint(*daily),
            Origin::Shared(level, seed) => self.store.load(HelpedFile).has(level, *seed),
            _ => false,
        }
    }

    pub fn bests(&mut self, origin: &Origin) -> Bests {
        match origin {
            Origin::Pack(level) => level.bests(&self.progress(level.pack)),
            Origin::Daily(daily, _) => self.store.load(DailiesFile).bests(*daily),
            _ => Bests::default(),
        }
    }

    /// Works on a game's own levels, and then brings its pack up to date.
    pub fn with_own_levels<T>(&mut self, game: GameName, work: impl FnOnce(&mut OwnLevels) -> T) -> T {
        let result = work(&mut OwnLevels { game, store: &mut self.store });
        self.reload_own_levels(game);
        result
    }

    pub fn reload_own_levels(&mut self, game: GameName) {
        if let Some(pack) = self.packs.get_mut(game.into()) {
            let known = std::mem::take(&mut pack.own_files);
            pack.set_own(OwnLevels { game, store: &mut self.store }.load(known));
        }
    }

    /// The own levels that were replaced or deleted, the latest first.
    pub fn earlier_levels(&mut self, game: GameName) -> Vec<EarlierLevel> {
        self.store.load(EarlierLevelsFile(game)).levels.into_iter().rev().collect()
    }

    /// Brings one of those back with its scores, and says which number it has.
    pub fn bring_back(&mut self, game: GameName, earlier: &EarlierLevel) -> Result<u32, Trouble> {
        let number = self.with_own_levels(game, |own| own.bring_back(earlier))?;
        if let Some(board) = earlier.level().map(|level| level.fingerprint()) {
            self.store.update(ProgressFile(game.into()), |progress| {
                for score in progress.bests(&own_stem(earlier.number), &board).scores() {
                    progress.record_win(&own_stem(number), &board, score, game);
                }
            });
        }
        Ok(number)
    }

    /// Keeps a level from a level server, in the place of any that has its stem.
    pub fn add_download(&mut self, stem: String, level: &Level) {
        let id = level.game().into();
        if self.pack(id).find(&stem).is_some_and(|known| known.level.to_text() == level.to_text()) {
            return;
        }
        // A level that is open must not be locked again by one that arrives late.
        if self.progress(id).won().next().is_some() {
            self.store.update(ProgressFile(id), |progress| self.packs.get(id).store_unlocks(progress));
        }
        self.store.update(DownloadsFile(id.game), |kept| _ = kept.levels.insert(stem, level.to_text()));
        self.reload_downloads(id.game);
        self.rater.count_stars(self.packs.get(id), &mut self.store);
    }

    /// Forgets the downloads that the server does not list, unless the player has won them or has one in hand.
    pub fn drop_downloads_but(&mut self, listed: &BTreeSet<(GameName, String)>) {
        for game in
            self.games().into_iter().filter(|&game| self.packs.get(game.into()).rules.has_downloads).collect::<Vec<_>>()
        {
            let Ok(progress) = self.store.try_load(ProgressFile(game.into())) else { continue };
            let in_hand = self.store.load(GameFile(game.into(), Slot::Main)).and_then(|saved| saved.stem);
            let is_kept = |stem: &String| {
                listed.contains(&(game, stem.clone())) || progress.is_won(stem) || in_hand.as_ref() == Some(stem)
            };
            if !self.store.load(DownloadsFile(game)).levels.keys().all(is_kept) {
                self.store.update(DownloadsFile(game), |kept| kept.levels.retain(|stem, _| is_kept(stem)));
                self.reload_downloads(game);
            }
        }
    }

    fn reload_downloads(&mut self, game: GameName) {
        if let Some(pack) = self.packs.get_mut(game.into()).filter(|pack| pack.rules.has_downloads) {
            pack.set_downloads(self.store.load(DownloadsFile(game)));
            self.revision += 1;
        }
    }

    /// Notes that a game is on screen, so that the next start can come back to it. `board` is what is played in it.
    pub fn open(&mut self, origin: Origin, board: PackLevel) -> Ticket {
        let (game, mut slot, is_own) = (origin.game(), origin.slot(), origin.own_number().is_some());
        if let Origin::Replay(record, ReplaySource::Code) = &origin {
            slot = Slot::Watched;
            let saved = SavedGame { record: record.to_json(), ..SavedGame::default() };
            self.store.save(GameFile(game.into(), slot), Some(saved));
        }
        if let Some(place) = Place::new(game, slot, is_own) {
            self.store.save(PlaceFile, place);
        }
        if slot == Slot::Main && !is_own {
            self.note_played(origin.pack());
        }
        self.rate(&board);
        Ticket { resets: self.resets(origin.pack()), origin, board, was_lost: false }
    }

    /// Saves a game, and credits it if it is a success. Each step leaves files from which a later run can do the rest.
    pub fn save_game(&mut self, ticket: &mut Ticket, snapshot: &Snapshot) {
        if snapshot.is_a_failure() {
            self.note_setback(ticket);
        }
        let (origin, record, saved) = (&ticket.origin, &snapshot.record, Some(ticket.saved_game(snapshot)));
        self.store.save(GameFile(origin.pack(), origin.slot()), saved.clone());
        if matches!(origin, Origin::Daily(..) | Origin::Shared(..)) && record.is_assisted() {
            self.note_help(origin, record);
        }
        let is_credited = !record.is_success() || self.credit(ticket, snapshot.score);
        if record.status() != Status::Playing && origin.slot() != Slot::Replay {
            self.store.save(GameFile(origin.game().into(), Slot::Last), saved);
        }
        if is_credited && !snapshot.stays_in_hand(origin) {
            self.drop_game(origin);
        }
    }

    pub fn drop_game(&mut self, origin: &Origin) {
        self.store.save(GameFile(origin.pack(), origin.slot()), None);
    }

    /// Says whether the credit is stored.
    pub(super) fn credit(&mut self, Ticket { origin, board, resets, .. }: &Ticket, score: Score) -> bool {
        match origin {
            Origin::Pack(PackLevel { pack, stem, .. }) => {
                // If the marks are still being worked out, the rater adds the stars when it has them.
                let stars = self.grading(board).map_or(0, |grading| grading.stars(score, pack.game));
                self.store.update(ProgressFile(*pack), |progress| {
                    if resets.is_none_or(|resets| resets == progress.resets) {
                        progress.record_win(stem, board.fingerprint(), score, pack.game);
                        progress.raise_stars(stem, stars);
                        self.packs.get(*pack).store_unlocks(progress);
                    }
                });
                self.rater.note_win(board);
                !self.store.is_waiting(&ProgressFile(*pack))
            }
            Origin::Daily(daily, _) => {
                self.store.update(DailiesFile, |dailies| dailies.record(*daily, score));
                !self.store.is_waiting(&DailiesFile)
            }
            _ => true,
        }
    }

    pub fn saved_game(&mut self, id: impl Into<PackId>, slot: Slot) -> Option<Resumable> {
        let id @ PackId { game, .. } = id.into();
        let saved = self.store.load(GameFile(id, slot))?;
        let mut record = saved.record().ok().filter(|record| record.level().game() == game)?;
        let stem = saved.stem.as_deref().filter(|_| slot == Slot::Main);
        let today = stem.and_then(|stem| self.pack(id).find(stem));
        match today.and_then(|today| record.relabelled(&today.level)) {
            Some(relabelled) => record = relabelled,
            // The player has changed or deleted the level since.
            None if stem.is_some_and(|stem| own_number(id, stem).is_some()) => return None,
            // The level has another board now, and there is no move to lose with the old one.
            None if today.is_some() && record.move_count() == 0 && saved.extras.redo.is_empty() => return None,
            None => {}
        }
        let level = record.level().clone();
        let origin = match slot {
            Slot::Main if !saved.resets_unknown && self.resets(id).is_some_and(|now| now != saved.resets) => {
                return None;
            }
            Slot::Main => {
                // A record holds its own level. A restart takes the pack's, which may have changed since.
                let (stem, pack) = (saved.stem?, self.pack(id));
                Origin::Pack(pack.find(&stem).cloned().unwrap_or_else(|| pack.adopt(stem, level)))
            }
            Slot::Daily => Origin::Daily(Daily { game, day: saved.stem?.parse().ok()? }, level),
            Slot::Shared => Origin::Shared(level, record.seed()),
            Slot::Test => Origin::Test(level),
            Slot::Level | Slot::Last => Origin::Side(level),
            Slot::Watched => Origin::Replay(record.clone(), ReplaySource::Code),
            Slot::Replay => Origin::Replay(record.clone(), ReplaySource::File),
        };
        Some(Resumable { origin, record, extras: saved.extras })
    }

    fn resets(&mut self, id: PackId) -> Option<u64> {
        self.store.try_load(ProgressFile(id)).ok().map(|progress| progress.resets)
    }
}

/// Makes these levels the won ones, and clears the game in hand.
pub fn set_level(store: &mut SaveStore, id: PackId, won: &[String]) -> Result<(), Trouble> {
    // Loading takes in what has been waiting beside the file, which would otherwise outlive the reset.
    store.try_load(ProgressFile(id))?;
    store.try_update(ProgressFile(id), |progress| progress.reset_to(won))?;
    store.try_update(GameFile(id, Slot::Main), |saved| *saved = None)
}
