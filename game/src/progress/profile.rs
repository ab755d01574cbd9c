//! The player's packs and saves together: what a game earns, and what can be resumed.

use blastbox_rules::{Daily, GameName, Level, Record, Status};

use super::helped::HelpedFile;
use super::pack::is_own_stem;
use super::saved_game::SavedGame;
use super::shelves::Shelves;
use super::stars::Rater;
use super::*;
use crate::assets;
use crate::storage::{SaveStore, Trouble};

pub struct Profile {
    pub store: SaveStore,
    pub rater: Rater,
    packs: Shelves,
    settings: Settings,
}

/// What an attempt has to show to be saved and credited.
#[derive(Clone, Debug)]
pub struct Ticket {
    pub origin: Origin,
    /// The progress's `resets` when it began, if that could be read.
    resets: Option<u64>,
}

/// A game in play, as far as it is stored.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub record: Record,
    pub score: Score,
    pub can_undo: bool,
    /// Those that are on offer.
    pub extra_moves: Option<u16>,
    pub shows_hint: bool,
}

impl Snapshot {
    /// A lost game does too, for as long as it can go on.
    pub fn stays_in_hand(&self, origin: &Origin) -> bool {
        match self.record.status() {
            Status::Playing => true,
            Status::Lost => (self.can_undo || self.extra_moves.is_some()) && origin.slot() != Slot::Replay,
            Status::Won | Status::Over => false,
        }
    }
}

impl Profile {
    pub fn new(mut store: SaveStore, packs: impl IntoIterator<Item = Pack>) -> Self {
        let settings = store.load(SettingsFile);
        let mut profile = Self { store, rater: Rater::default(), packs: Shelves::new(packs), settings };
        for game in profile.games() {
            profile.reload_levels(game);
        }
        profile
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

    /// For each level of a pack's course.
    pub fn earned(&mut self, id: PackId) -> Vec<Earned> {
        self.rate_won(id);
        let progress = self.progress(id);
        self.pack(id).course().iter().map(|level| level.earned(&progress)).collect()
    }

    /// Has the marks worked out that a pack's stars are waiting for.
    pub fn rate_won(&mut self, id: PackId) {
        let (progress, pack) = (self.progress(id), self.packs.get(id));
        for level in
            pack.own().iter().chain(pack.course()).filter(|level| level.bests(&progress).scores().next().is_some())
        {
            self.rater.ask(&level.marks, &level.level, || assets::solution(id, &level.stem));
        }
    }

    /// Has a level's marks worked out, if its file has none.
    pub fn rate(&mut self, level: &PackLevel) {
        self.rater.ask(&level.marks, &level.level, || assets::solution(level.pack, &level.stem));
    }

    /// Counts a loss or a restart towards skipping the level.
    pub fn note_setback(&mut self, origin: &Origin) {
        if let Some(stem) = origin.stem().filter(|stem| self.pack(origin.pack()).can_be_skipped(stem)) {
            self.store.update(ProgressFile(origin.pack()), |progress| progress.note_setback(stem));
        }
    }

    pub fn skip(&mut self, origin: &Origin) {
        if let Origin::Pack(PackLevel { pack, stem, .. }) = origin {
            self.store.update(ProgressFile(*pack), |progress| self.packs.get(*pack).skip(progress, stem));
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
        self.reload_levels(game);
        result
    }

    pub fn add_download(&mut self, stem: String, level: &Level) {
        self.store.update(DownloadsFile(level.game()), |kept| _ = kept.levels.insert(stem, level.to_text()));
        self.reload_levels(level.game());
    }

    pub fn reload_levels(&mut self, game: GameName) {
        let Some(pack) = self.packs.get_mut(game.into()) else { return };
        pack.set_own(OwnLevels { game, store: &mut self.store }.load());
        if pack.rules.has_downloads {
            pack.set_downloads(self.store.load(DownloadsFile(game)));
        }
    }

    /// Notes that a game is on screen, so that the next start can come back to it.
    pub fn open(&mut self, origin: Origin) -> Ticket {
        let (game, mut slot) = (origin.game(), origin.slot());
        if let Origin::Replay(record, ReplaySource::Code) = &origin {
            slot = Slot::Watched;
            self.store.save(
                GameFile(game.into(), slot),
                Some(SavedGame { record: record.to_json(), ..SavedGame::default() }),
            );
        }
        if let Some(place) = Place::new(game, slot) {
            self.store.save(PlaceFile, place);
        }
        if slot == Slot::Main {
            self.note_played(origin.pack());
        }
        Ticket { resets: self.resets(origin.pack()), origin }
    }

    /// Saves a game, and credits it if it is a success. Each step leaves files from which a later run can do the rest.
    pub fn save_game(&mut self, ticket: &Ticket, snapshot: &Snapshot) {
        let (origin, record, game) = (&ticket.origin, &snapshot.record, ticket.origin.game());
        let saved = Some(SavedGame {
            stem: if let Origin::Daily(daily, _) = origin {
                Some(daily.day.to_string())
            } else {
                origin.stem().map(Into::into)
            },
            resets: ticket.resets.unwrap_or_default(),
            resets_unknown: ticket.resets.is_none(),
            shows_hint: snapshot.shows_hint,
            record: record.to_json(),
        });
        self.store.save(GameFile(origin.pack(), origin.slot()), saved.clone());
        if matches!(origin, Origin::Daily(..) | Origin::Shared(..)) && record.is_assisted() {
            self.note_help(origin, record);
        }
        let is_credited = !record.is_success() || self.credit(ticket, record, snapshot.score);
        if record.status() != Status::Playing && origin.slot() != Slot::Replay {
            self.store.save(GameFile(game.into(), Slot::Last), saved);
        }
        if is_credited && !snapshot.stays_in_hand(origin) {
            self.drop_game(origin);
        }
    }

    pub fn drop_game(&mut self, origin: &Origin) {
        self.store.save(GameFile(origin.pack(), origin.slot()), None);
    }

    /// Says whether the credit is stored.
    fn credit(&mut self, ticket: &Ticket, record: &Record, score: Score) -> bool {
        match &ticket.origin {
            Origin::Pack(level) => {
                self.store.update(ProgressFile(level.pack), |progress| {
                    if ticket.resets.is_none_or(|resets| resets == progress.resets) {
                        self.packs.get(level.pack).record_win(
                            progress,
                            &level.stem,
                            &record.level().fingerprint(),
                            score,
                        );
                    }
                });
                !self.store.is_waiting(&ProgressFile(level.pack))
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
        let own = saved
            .stem
            .as_deref()
            .filter(|stem| id.is_classic() && is_own_stem(stem))
            .map(|stem| self.pack(game).find(stem));
        match own.map(|level| record.relabelled(&level?.level)) {
            Some(Some(renamed)) => record = renamed,
            // The player has changed or deleted the level since.
            Some(None) if slot == Slot::Main => return None,
            _ => {}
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
        Some(Resumable { origin, record, shows_hint: saved.shows_hint })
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
