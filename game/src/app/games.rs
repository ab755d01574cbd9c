//! Opening, saving and leaving a game.

use blastbox_rules::{Level, Record, RecordError, Status};
use fyrox::scene::SceneContainer;

use super::{App, Play, Screen};
use crate::assets::ShelvedLevel;
use crate::saves::{Hand, Progress, Score, Slot};
use crate::screens::home::Home;
use crate::screens::popup::Popup;
use crate::stage::{AnyTable, Opening};
use crate::{Launch, Start};

/// Where the game on the board came from.
#[derive(Clone, Debug)]
pub enum Origin {
    Shipped(ShelvedLevel),
    /// A level from the command line, with its title.
    Side(Level, String),
    Replay(Record),
}

impl Origin {
    pub fn is_side_game(&self) -> bool {
        self.slot() != Slot::Main
    }

    fn slot(&self) -> Slot {
        match self {
            Self::Shipped(_) => Slot::Main,
            Self::Side(..) => Slot::Level,
            Self::Replay(_) => Slot::Replay,
        }
    }

    fn level(&self) -> &Level {
        match self {
            Self::Shipped(shelved) => &shelved.level,
            Self::Side(level, _) => level,
            Self::Replay(record) => record.level(),
        }
    }

    fn of_file(level: Level) -> Self {
        let number = level.number().map(|number| format!("Level {number}"));
        let title = level.name().map(str::to_owned).or(number).unwrap_or_else(|| "Your level".into());
        Self::Side(level, title)
    }
}

impl App {
    pub(super) fn launch(&mut self, launch: Launch, scenes: &mut SceneContainer) {
        let setup = self.stages.setup(scenes, self.game).filter(|_| launch.runs_scene);
        self.fixed_seed = launch.seed.or(setup.as_ref().and_then(|setup| setup.seed));
        let start = match (launch.start, setup) {
            (Start::Resume, Some(setup)) => {
                let level = setup.level.and_then(|file| file.data_ref().as_loaded_ref()?.level.clone());
                level.map_or(Start::LevelNumber(1), |level| Start::Level(Box::new(level)))
            }
            (start, _) => start,
        };
        let origin = match start {
            Start::Resume => {
                if self.resume_hand(scenes) {
                    self.pause(scenes);
                }
                return;
            }
            Start::LevelNumber(number) => match self.shelf().levels.get(number.wrapping_sub(1)) {
                Some(shelved) => Origin::Side(shelved.level.clone(), format!("Level {number}")),
                None => return self.notices.push_back(format!("There is no level {number}.")),
            },
            Start::Level(level) => Origin::of_file(*level),
            Start::Replay(record) => Origin::Replay(*record),
        };
        self.game = origin.level().game();
        if !self.resume_side_game(&origin, scenes) {
            self.begin(origin, scenes);
        }
    }

    pub(super) fn go_home(&mut self, scenes: &mut SceneContainer) {
        let progress = self.progress();
        self.enter(Screen::Home(Home::new(self.shelf(), progress, self.clock.now)), scenes);
    }

    /// Plays a shipped level. It goes on if it is the one in hand, and asks before it displaces another.
    pub(super) fn choose(&mut self, index: usize, scenes: &mut SceneContainer) {
        let chosen = self.shelf().levels[index].clone();
        match self.hand(Slot::Main) {
            Some((stem, _)) if stem.as_ref() == Some(&chosen.stem) && self.resume_hand(scenes) => {}
            Some((Some(stem), record)) if stem != chosen.stem && record.is_begun() => {
                self.open_popup(Popup::ConfirmSwitch { in_hand: self.title_of(&stem), chosen: index });
            }
            _ => self.begin(Origin::Shipped(chosen), scenes),
        }
    }

    /// Starts a new attempt.
    pub(super) fn begin(&mut self, origin: Origin, scenes: &mut SceneContainer) {
        let seed = self.fixed_seed.unwrap_or_else(|| self.platform.fresh_seed());
        let opening = match &origin {
            Origin::Replay(record) => Opening::Replay { record, saved: None },
            _ => Opening::Fresh { level: origin.level(), seed },
        };
        if let Err(error) = self.open(&origin, opening, scenes) {
            self.notices.push_back(format!("This game cannot be opened: {error}."));
        } else if let Some(table) = self.table(scenes) {
            self.store(table);
        }
    }

    pub(super) fn restart(&mut self, scenes: &mut SceneContainer) {
        if let Screen::Play(play) = &self.screen {
            self.begin(Origin::clone(&play.origin), scenes);
        }
    }

    /// Returns to the game in hand, if there is one.
    pub(super) fn resume_hand(&mut self, scenes: &mut SceneContainer) -> bool {
        let Some((Some(stem), record)) = self.hand(Slot::Main) else { return false };
        // The record holds its own level. A restart takes the shipped one, which may have changed since.
        let shipped = self.shelf().index_of(&stem).map(|index| self.shelf().levels[index].clone());
        let origin = Origin::Shipped(shipped.unwrap_or_else(|| ShelvedLevel::new(stem, record.level().clone())));
        let is_open = self.reopen(&origin, Opening::Resume(&record), scenes);
        if let Some(table) = self.table(scenes).filter(|table| is_open && table.status() != Status::Playing) {
            // The program ended between saving a last move and saving what follows from it.
            self.store(table);
            self.go_home(scenes);
            return false;
        }
        is_open
    }

    /// Goes on with a side game, if the one that was saved is of this level and seed.
    fn resume_side_game(&mut self, origin: &Origin, scenes: &mut SceneContainer) -> bool {
        let Some((_, saved)) = self.hand(origin.slot()) else { return false };
        let is_same = saved.level() == origin.level() && self.fixed_seed.is_none_or(|seed| seed == saved.seed());
        let opening = match origin {
            _ if !is_same || !saved.is_begun() || saved.status() != Status::Playing => return false,
            Origin::Replay(record) => Opening::Replay { record, saved: Some(&saved) },
            _ => Opening::Resume(&saved),
        };
        let is_open = self.reopen(origin, opening, scenes);
        if self.table(scenes).is_some_and(|table| table.record().is_begun()) {
            self.pause(scenes);
        }
        is_open
    }

    /// Opens a saved game. One that no longer replays is set aside and reported.
    fn reopen(&mut self, origin: &Origin, opening: Opening, scenes: &mut SceneContainer) -> bool {
        let Err(error) = self.open(origin, opening, scenes) else { return matches!(self.screen, Screen::Play(_)) };
        let why = format!("The saved game {error}");
        self.vault.retire::<Option<Hand>>(self.platform.storage(), &origin.slot().file(self.game), &why);
        false
    }

    fn open(&mut self, origin: &Origin, opening: Opening, scenes: &mut SceneContainer) -> Result<(), RecordError> {
        if !self.stages.open(scenes, self.game, opening, self.clock)? {
            self.notices.push_back(format!("The scene of {} has no board script.", self.game));
            return Ok(());
        }
        let title = match origin {
            Origin::Shipped(shelved) => self.title_of(&shelved.stem),
            Origin::Side(_, title) => title.clone(),
            Origin::Replay(_) => "Replay".into(),
        };
        let resets = self.progress().resets;
        self.enter(Screen::Play(Play { origin: Box::new(origin.clone()), title, resets, tip: None }), scenes);
        Ok(())
    }

    fn enter(&mut self, screen: Screen, scenes: &mut SceneContainer) {
        self.stages.show(scenes, matches!(screen, Screen::Play(_)).then_some(self.game));
        self.screen = screen;
        self.popups.clear();
        self.controls.reset();
    }

    /// Read anew each time, as the editor may have changed it.
    fn progress(&mut self) -> Progress {
        self.vault.load(self.platform.storage(), &Progress::file(self.game))
    }

    fn title_of(&self, stem: &str) -> String {
        self.shelf().index_of(stem).map_or_else(|| stem.to_owned(), |index| format!("Level {}", index + 1))
    }

    fn hand(&mut self, slot: Slot) -> Option<(Option<String>, Record)> {
        let hand = self.vault.load::<Option<Hand>>(self.platform.storage(), &slot.file(self.game))?;
        let counts = slot != Slot::Main || hand.resets == self.progress().resets;
        Some((hand.stem.clone(), hand.record().ok().filter(|_| counts)?))
    }

    pub(super) fn follow_level_file(&mut self, scenes: &mut SceneContainer) {
        match self.platform.changed_level() {
            Some(Ok(level)) => {
                self.file_fault = None;
                self.game = level.game();
                self.begin(Origin::of_file(level), scenes);
            }
            Some(Err(fault)) => self.file_fault = Some(fault),
            None => {}
        }
    }

    /// Saves the game if it has changed, and counts the tip on show as seen.
    pub(super) fn keep_changes(&mut self, scenes: &mut SceneContainer) {
        let Some(table) = self.table(scenes) else { return };
        if !table.take_change() {
            return;
        }
        self.store(table);
        if let Screen::Play(play) = &mut self.screen
            && let Some((tip, _)) = play.tip.take()
        {
            self.change_settings(|settings| settings.tips_seen.extend([tip.key.to_owned()]));
        }
    }

    /// Each step leaves files from which the next run can finish the rest.
    pub(super) fn store(&mut self, table: &mut dyn AnyTable) {
        let Screen::Play(Play { origin, resets, .. }) = &self.screen else { return };
        let (file, record, storage) = (origin.slot().file(self.game), table.record(), self.platform.storage());
        let stem = if let Origin::Shipped(shelved) = &**origin { Some(shelved.stem.clone()) } else { None };
        self.vault.save(storage, &file, &Some(Hand::new(stem.clone(), *resets, &record)));

        if let (Some(stem), Status::Won) = (stem, record.status()) {
            let shelf = &self.shelves[&self.game];
            let next = shelf.index_of(&stem).and_then(|index| shelf.levels.get(index + 1));
            let score = Score { points: table.view().score(), assisted: table.is_assisted() };
            self.vault.update(storage, &Progress::file(self.game), |progress: &mut Progress| {
                if progress.resets == *resets {
                    progress.record_win(&stem, &record.level().fingerprint(), score);
                    if let Some(next) = next {
                        progress.unlock(&next.stem);
                    }
                }
            });
        }
        if record.status() != Status::Playing {
            self.vault.save(storage, &file, &None::<Hand>);
        }
    }
}
