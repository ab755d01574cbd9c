//! The player's packs and saves together: what a game earns, and what can be resumed.

use std::collections::BTreeMap;

use blastbox_rules::{Daily, GameName, Level, Record, Status};

use super::pack::is_own_stem;
use super::saved_game::SavedGame;
use super::*;
use crate::storage::{SaveStore, Trouble};

pub struct Profile {
    pub store: SaveStore,
    packs: BTreeMap<GameName, Pack>,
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
    pub shows_hint: bool,
}

impl Snapshot {
    /// A lost game does too, for as long as its last move can be undone.
    pub fn stays_in_hand(&self, origin: &Origin) -> bool {
        match self.record.status() {
            Status::Playing => true,
            Status::Lost => self.can_undo && origin.slot() != Slot::Replay,
            Status::Won | Status::Over => false,
        }
    }
}

impl Profile {
    pub fn new(mut store: SaveStore, packs: impl IntoIterator<Item = Pack>) -> Self {
        let settings = store.load(SettingsFile);
        let mut profile = Self { store, packs: packs.into_iter().map(|pack| (pack.game, pack)).collect(), settings };
        for game in profile.games() {
            profile.reload_levels(game);
        }
        profile
    }

    pub fn games(&self) -> Vec<GameName> {
        self.packs.keys().copied().collect()
    }

    pub fn pack(&self, game: GameName) -> &Pack {
        &self.packs[&game]
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings = self.store.update(SettingsFile, change);
    }

    /// Read anew each time, as the editor may have changed it.
    pub fn progress(&mut self, game: GameName) -> Progress {
        self.store.load(ProgressFile(game))
    }

    pub fn bests(&mut self, origin: &Origin) -> Bests {
        match origin {
            Origin::Pack(level) => level.bests(&self.progress(origin.game())),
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
        let Some(pack) = self.packs.get_mut(&game) else { return };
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
            self.store.save(GameFile(game, slot), Some(SavedGame { record: record.to_json(), ..SavedGame::default() }));
        }
        if let Some(place) = Place::new(game, slot) {
            self.store.save(PlaceFile, place);
        }
        Ticket { origin, resets: self.resets(game) }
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
        self.store.save(GameFile(game, origin.slot()), saved.clone());
        if let (Origin::Daily(daily, _), true) = (origin, snapshot.shows_hint) {
            self.store.update(DailiesFile, |dailies| dailies.note_hint(*daily));
        }
        let is_credited = !record.is_success() || self.credit(ticket, record, snapshot.score);
        if record.status() != Status::Playing && origin.slot() != Slot::Replay {
            self.store.save(GameFile(game, Slot::Last), saved);
        }
        if is_credited && !snapshot.stays_in_hand(origin) {
            self.drop_game(origin);
        }
    }

    pub fn drop_game(&mut self, origin: &Origin) {
        self.store.save(GameFile(origin.game(), origin.slot()), None);
    }

    /// Says whether the credit is stored.
    fn credit(&mut self, ticket: &Ticket, record: &Record, score: Score) -> bool {
        let game = ticket.origin.game();
        match &ticket.origin {
            Origin::Pack(level) => {
                self.store.update(ProgressFile(game), |progress| {
                    if ticket.resets.is_none_or(|resets| resets == progress.resets) {
                        self.packs[&game].record_win(progress, &level.stem, &record.level().fingerprint(), score);
                    }
                });
                !self.store.is_waiting(&ProgressFile(game))
            }
            Origin::Daily(daily, _) => {
                self.store.update(DailiesFile, |dailies| dailies.record(*daily, score));
                !self.store.is_waiting(&DailiesFile)
            }
            _ => true,
        }
    }

    pub fn saved_game(&mut self, game: GameName, slot: Slot) -> Option<Resumable> {
        let saved = self.store.load(GameFile(game, slot))?;
        let mut record = saved.record().ok().filter(|record| record.level().game() == game)?;
        let own = saved.stem.as_deref().filter(|stem| is_own_stem(stem)).map(|stem| self.pack(game).find(stem));
        match own.map(|level| record.relabelled(&level?.level)) {
            Some(Some(renamed)) => record = renamed,
            // The player has changed or deleted the level since.
            Some(None) if slot == Slot::Main => return None,
            _ => {}
        }
        let level = record.level().clone();
        let origin = match slot {
            Slot::Main if !saved.resets_unknown && self.resets(game).is_some_and(|now| now != saved.resets) => {
                return None;
            }
            Slot::Main => {
                // A record holds its own level. A restart takes the pack's, which may have changed since.
                let (stem, label) = (saved.stem?, level.number().map_or(Label::Only, Label::Number));
                let found = self.pack(game).find(&stem).cloned();
                Origin::Pack(found.unwrap_or_else(|| PackLevel::new(stem, label, level)))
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

    fn resets(&mut self, game: GameName) -> Option<u64> {
        self.store.try_load(ProgressFile(game)).ok().map(|progress| progress.resets)
    }
}

/// Makes these levels the won ones, and clears the game in hand.
pub fn set_level(store: &mut SaveStore, game: GameName, won: &[String]) -> Result<(), Trouble> {
    // Loading takes in what has been waiting beside the file, which would otherwise outlive the reset.
    store.try_load(ProgressFile(game))?;
    store.try_update(ProgressFile(game), |progress| progress.reset_to(won))?;
    store.try_update(GameFile(game, Slot::Main), |saved| *saved = None)
}
