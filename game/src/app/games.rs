//! Opening and leaving a game.

use blastbox_rules::{Record, RecordError, Status};
use fyrox::scene::SceneContainer;

use super::origin::{Origin, WayOut};
use super::{App, Play, Screen};
use crate::assets::ShelvedLevel;
use crate::catalogue::{GAMES, GameEntry};
use crate::draw::thousands;
use crate::saves::{Hand, Place, Progress, Slot};
use crate::screens::Action;
use crate::screens::home::Home;
use crate::screens::menu::Menu;
use crate::screens::popup::{Message, Popup};
use crate::stage::Opening;
use crate::ui::Tone;
use crate::{Launch, Start};

impl App {
    pub(super) fn launch(&mut self, launch: Launch, scenes: &mut SceneContainer) {
        let setup = self.stages.setup(scenes, self.game).filter(|_| launch.runs_scene);
        self.fixed_seed = launch.seed.or(setup.as_ref().and_then(|setup| setup.seed));
        let start = match (launch.start, setup) {
            (Start::Resume | Start::Game, Some(setup)) => {
                let level = setup.level.and_then(|file| file.data_ref().as_loaded_ref()?.level.clone());
                level.map_or(Start::LevelNumber(1), |level| Start::Level(Box::new(level)))
            }
            (start, _) => start,
        };
        let origin = match start {
            start @ (Start::Resume | Start::Game) => {
                let place: Place = self.vault.load(self.platform.storage(), Place::FILE);
                let is_daily = place.is_daily && matches!(start, Start::Resume);
                match start {
                    Start::Resume => self.game = place.game.parse().unwrap_or(self.game),
                    _ => self.show_menu(scenes),
                }
                let is_resumed = if is_daily { self.resume_daily(None, scenes) } else { self.resume_hand(scenes) };
                if is_resumed {
                    self.pause(scenes);
                }
                return;
            }
            Start::LevelNumber(number) => match self.shelf().levels.get(number.wrapping_sub(1)) {
                Some(shelved) => {
                    Origin::Side { level: shelved.level.clone(), title: shelved.title.clone(), seed: None }
                }
                None => return self.notices.push_back(format!("There is no level {number}.")),
            },
            Start::Code(code) => return self.open_code(&code, scenes),
            Start::Level(level) => Origin::of_level(*level, None),
            Start::Replay(record) => Origin::Replay(*record, "Replay"),
        };
        self.begin_side_game(origin, scenes);
    }

    /// Goes on with it, if it is the one that was left.
    pub(super) fn begin_side_game(&mut self, origin: Origin, scenes: &mut SceneContainer) {
        self.game = origin.level().game();
        if !self.resume_side_game(&origin, scenes) {
            self.begin(origin, scenes);
        }
    }

    pub(super) fn show_home(&mut self, scenes: &mut SceneContainer) {
        let cards = GAMES.iter().map(|game| (game.name, self.describe_progress(game))).collect();
        let today = self.today();
        self.enter(Screen::Home(Home { cards, today, opened: self.clock.now }), scenes);
    }

    fn describe_progress(&mut self, game: &GameEntry) -> String {
        let progress: Progress = self.vault.load(self.platform.storage(), &Progress::file(game.name));
        let shelf = &self.shelves[&game.name];
        match (shelf.course(), shelf.current(&progress)) {
            ([only], _) => progress
                .best(&only.stem, &only.fingerprint)
                .map_or("No score yet".into(), |best| format!("Best {}", thousands(best.points))),
            (course, Some(index)) => course[index].title.clone(),
            (_, None) => "Finished".into(),
        }
    }

    pub(super) fn show_menu(&mut self, scenes: &mut SceneContainer) {
        self.enter(Screen::Menu(Menu { opened: self.clock.now }), scenes);
    }

    /// Goes to where the game on screen was opened from.
    pub(super) fn leave_game(&mut self, scenes: &mut SceneContainer) {
        self.accept_loss(scenes);
        match self.way_out() {
            WayOut::Designer => self.enter(Screen::Design, scenes),
            WayOut::Home => self.show_home(scenes),
            WayOut::Menu => self.show_menu(scenes),
        }
    }

    /// Plays a level of the shelf. It goes on if it is the one in hand, and asks before it displaces another.
    pub(super) fn choose(&mut self, index: usize, scenes: &mut SceneContainer) {
        let chosen = self.shelf().levels[index].clone();
        match self.hand(Slot::Main) {
            // The player has changed the level since.
            Some((Some(stem), record))
                if stem == chosen.stem
                    && chosen.own.is_some()
                    && record.level().fingerprint() != chosen.fingerprint =>
            {
                self.begin(Origin::Shelved(chosen), scenes);
            }
            Some((stem, _)) if stem.as_ref() == Some(&chosen.stem) && self.resume_hand(scenes) => {}
            Some((Some(stem), record)) if stem != chosen.stem && record.is_begun() => {
                let in_hand = self.shelved(stem, &record).title;
                let question = Message::new(
                    "Still playing",
                    format!("If you start another level, your moves in {in_hand} will be lost."),
                )
                .with(format!("Continue {in_hand}"), Tone::Green, Action::Continue)
                .with(format!("Start {}", chosen.title), Tone::Orange, Action::Begin(index))
                .with("Cancel", Tone::Blue, Action::ClosePopup);
                self.open_popup(Popup::Message(question));
            }
            _ => self.begin(Origin::Shelved(chosen), scenes),
        }
    }

    /// Starts a new attempt.
    pub(super) fn begin(&mut self, origin: Origin, scenes: &mut SceneContainer) {
        self.game = origin.level().game();
        let opening = match &origin {
            Origin::Replay(record, _) => Opening::Replay { record, saved: None },
            _ => Opening::Fresh {
                level: origin.level(),
                seed: origin.seed().or(self.fixed_seed).unwrap_or_else(|| self.platform.fresh_seed()),
            },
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
        self.resume(&Origin::Shelved(self.shelved(stem, &record)), &record, scenes)
    }

    /// Says whether the game goes on.
    pub(super) fn resume(&mut self, origin: &Origin, record: &Record, scenes: &mut SceneContainer) -> bool {
        let is_open = self.reopen(origin, Opening::Resume(record), scenes);
        if let Some(table) = self.table(scenes).filter(|table| is_open && !origin.stays_in_hand(*table)) {
            // The program ended between saving a last move and saving what follows from it.
            self.store(table);
            self.leave_game(scenes);
            return false;
        }
        is_open
    }

    /// Goes on with a side game, if the one that was saved is of this level and seed.
    fn resume_side_game(&mut self, origin: &Origin, scenes: &mut SceneContainer) -> bool {
        let Some((_, saved)) = self.hand(origin.slot()) else { return false };
        let seed = origin.seed().or(self.fixed_seed);
        let is_same = saved.level() == origin.level() && seed.is_none_or(|seed| seed == saved.seed());
        let opening = match origin {
            _ if !is_same || !saved.is_begun() && saved.elapsed_ms() == 0 => return false,
            Origin::Replay(record, _) => Opening::Replay { record, saved: Some(&saved) },
            _ => Opening::Resume(&saved),
        };
        let goes_on =
            self.reopen(origin, opening, scenes) && self.table(scenes).is_some_and(|table| origin.stays_in_hand(table));
        if goes_on && self.table(scenes).is_some_and(|table| table.record().is_begun()) {
            self.pause(scenes);
        }
        goes_on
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
        let (resets, best, was_next_open) =
            (self.progress().resets, self.best_of(origin), self.level_after(origin).is_some());
        let shipped = self.shelf().course().iter().find(|shelved| shelved.level == *origin.level());
        let win = shipped.and_then(ShelvedLevel::shortest_win);
        if let (Some(win), Some(table)) = (win, self.stages.table(scenes, self.game))
            && table.record().level() == win.level()
        {
            table.learn(win);
        }
        let fewest_moves = win.map(|win| win.move_count() as u32);
        let way_out = match origin {
            Origin::Daily(..) => WayOut::Home,
            Origin::Test(_) => WayOut::Designer,
            Origin::Shelved(_) => WayOut::Menu,
            _ => self.way_out(),
        };
        let play = Play {
            way_out,
            origin: Box::new(origin.clone()),
            resets,
            best,
            was_next_open,
            fewest_moves,
            tip: None,
            is_held: false,
        };
        self.enter(Screen::Play(play), scenes);
        if let Some(table) = self
            .table(scenes)
            .filter(|table| table.is_timed() && !table.is_replaying() && table.status() == Status::Playing)
        {
            self.open_popup(if table.record().elapsed_ms() > 0 { Popup::Pause } else { Popup::Ready });
        }
        let place = Place { game: self.game.to_string(), is_daily: origin.slot() == Slot::Daily };
        if (place.is_daily || !origin.is_side_game())
            && self.vault.load::<Place>(self.platform.storage(), Place::FILE) != place
        {
            self.vault.save(self.platform.storage(), Place::FILE, &place);
        }
        Ok(())
    }

    pub(super) fn enter(&mut self, screen: Screen, scenes: &mut SceneContainer) {
        self.stages.show(scenes, matches!(screen, Screen::Play(_)).then_some(self.game));
        (self.screen, self.job, self.is_board_held) = (screen, None, false);
        self.progress = self.progress();
        self.popups.clear();
        self.controls.reset();
    }

    /// A record holds its own level. A restart takes the one on the shelf, which may have changed since.
    fn shelved(&self, stem: String, record: &Record) -> ShelvedLevel {
        let found = self.shelf().index_of(&stem).map(|index| self.shelf().levels[index].clone());
        found.unwrap_or_else(|| ShelvedLevel::new(stem.clone(), stem, record.level().clone()))
    }

    pub(super) fn follow_level_file(&mut self, scenes: &mut SceneContainer) {
        match self.platform.changed_level() {
            Some(Ok(level)) => {
                self.file_fault = None;
                self.begin(Origin::of_level(level, None), scenes);
            }
            Some(Err(fault)) => self.file_fault = Some(fault),
            None => {}
        }
    }
}
