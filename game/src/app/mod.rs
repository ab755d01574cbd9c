//! Which screen is up, and what one frame does: take input, advance, draw.

mod actions;
mod dailies;
mod designing;
mod endings;
mod fetching;
mod games;
mod jobs;
mod keeping;
mod origin;
mod routing;
mod sharing;

use std::collections::{HashMap, VecDeque};

use blastbox_rules::{GameName, Status};
use fyrox::scene::SceneContainer;

use crate::assets::Shelf;
use crate::catalogue::{Finale, entry};
use crate::designer::Designer;
use crate::downloads::Downloader;
use crate::draw::{Layers, Placement, Vec2};
use crate::input::Input;
use crate::motion::{Clock, Time};
use crate::saves::{Progress, Score, Settings, Vault};
use crate::screens::home::{self, Home};
use crate::screens::levels::{self, Contents};
use crate::screens::menu::{self, Menu};
use crate::screens::play::{self, Trimmings};
use crate::screens::popup::{Context, Popup};
use crate::screens::{Action, Ui, backdrop, celebration, design, notice};
use crate::sound::Sound;
use crate::stage::{AnyTable, Marks, Stages, Tip};
use crate::ui::{Controls, Layout};
use crate::{Launch, Platform};
use jobs::{Job, WORK_PER_FRAME};
use origin::{Origin, WayOut};

enum Screen {
    Home(Home),
    Menu(Menu),
    Play(Play),
    Design,
}

struct Play {
    origin: Box<Origin>,
    way_out: WayOut,
    /// These three are of the progress as it was when this game was opened.
    resets: u64,
    best: Option<Score>,
    was_next_open: bool,
    fewest_moves: Option<u32>,
    /// The tip on show, and since when.
    tip: Option<(Tip, Time)>,
    /// A replay waits for the player.
    is_held: bool,
}

pub struct App {
    pub controls: Controls<Action>,
    game: GameName,
    stages: Stages,
    /// The sounds that are yet to be played.
    sounds: Vec<Sound>,
    platform: Box<dyn Platform>,
    fixed_seed: Option<u64>,
    shelves: HashMap<GameName, Shelf>,
    vault: Vault,
    settings: Settings,
    screen: Screen,
    /// Each with the time at which it came to the top.
    popups: Vec<(Popup, Time)>,
    notices: VecDeque<String>,
    /// What is wrong with the level file that is being watched.
    file_fault: Option<String>,
    clock: Clock,
    layout: Layout,
    stage_placement: Placement,
    has_focus: bool,
    /// The finger that is down began on the board.
    is_board_held: bool,
    downloader: Downloader,
    /// It outlives a test play.
    designer: Option<Designer>,
    /// The game's progress as it was when this screen opened.
    progress: Progress,
    job: Option<Job>,
}

impl App {
    pub fn new(
        mut platform: Box<dyn Platform>,
        launch: Launch,
        stages: Stages,
        shelves: HashMap<GameName, Shelf>,
        notices: Vec<String>,
        scenes: &mut SceneContainer,
    ) -> Self {
        let mut vault = Vault::default();
        let settings: Settings = vault.load(platform.storage(), Settings::FILE);
        let clock = Clock { now: platform.now().as_secs_f64(), calm: settings.reduced_motion };
        let mut app = Self {
            controls: Controls::default(),
            game: launch.game,
            stages,
            sounds: Vec::new(),
            platform,
            fixed_seed: None,
            shelves,
            vault,
            settings,
            screen: Screen::Home(Home::default()),
            popups: Vec::new(),
            notices: notices.into(),
            file_fault: None,
            clock,
            layout: Layout::default(),
            stage_placement: Placement::default(),
            has_focus: true,
            is_board_held: false,
            downloader: Downloader::default(),
            designer: None,
            progress: Progress::default(),
            job: None,
        };
        app.shelve_downloads();
        GameName::ALL.iter().for_each(|&game| app.shelve_own_levels(game));
        match launch.level_server.as_deref().map(|address| app.set_server(address)) {
            Some(Ok(())) => {}
            Some(Err(why)) => app.notices.push_back(format!("The level server was not accepted: {why}.")),
            None => app.start_downloads(),
        }
        app.show_home(scenes);
        app.launch(launch, scenes);
        app
    }

    /// Handles an input at once, so that its move is saved even if no frame follows.
    /// Says whether the player asked to leave the program.
    pub fn input(&mut self, input: Input, scenes: &mut SceneContainer) -> bool {
        self.clock.now = self.platform.now().as_secs_f64();
        let leaves = self.route(input, scenes);
        self.keep_changes(scenes);
        leaves
    }

    /// Draws a frame, and says whether another is needed.
    pub fn frame(&mut self, window: Vec2, scenes: &mut SceneContainer, layers: &mut Layers) -> bool {
        let last_frame = self.clock.now;
        self.clock = Clock { now: self.platform.now().as_secs_f64(), calm: self.settings.reduced_motion };
        self.layout = Layout::new(window, self.platform.insets());
        self.follow_level_file(scenes);
        self.follow_downloads();
        self.follow_clipboard(scenes);
        self.follow_job(scenes);
        self.advance_popup(last_frame, scenes);
        let is_moving = self.advance(scenes) || self.job.is_some();
        self.notices.extend(self.vault.take_messages());
        self.draw(scenes, layers);
        (layers.window, layers.placement, layers.stage_placement) =
            (window, self.layout.placement, self.stage_placement);
        is_moving || self.is_interface_moving()
    }

    /// Sends the sounds that have come up since the last frame to the speakers.
    pub fn flush_sounds(&mut self, scenes: &mut SceneContainer) -> Vec<Sound> {
        let mut sounds = std::mem::take(&mut self.sounds);
        sounds.retain(|_| self.settings.sound);
        sounds.iter().for_each(|&sound| self.stages.play(scenes, sound));
        sounds
    }

    pub fn table<'a>(&self, scenes: &'a mut SceneContainer) -> Option<&'a mut dyn AnyTable> {
        matches!(self.screen, Screen::Play(_)).then(|| self.stages.table(scenes, self.game))?
    }

    fn way_out(&self) -> WayOut {
        if let Screen::Play(play) = &self.screen { play.way_out } else { WayOut::Menu }
    }

    fn shelf(&self) -> &Shelf {
        &self.shelves[&self.game]
    }

    fn advance_popup(&mut self, last_frame: Time, scenes: &mut SceneContainer) {
        let has_passed = |time: Time| (last_frame..self.clock.now).contains(&time);
        match self.popups.last() {
            Some(&(Popup::Celebration(_), opened)) if self.clock.now >= opened + celebration::SECONDS => {
                self.close_popup(scenes)
            }
            Some((Popup::Levels(list), opened))
                if list.unlocking.is_some() && has_passed(opened + levels::UNLOCK_TIME) =>
            {
                self.sounds.push(Sound::Unlock);
            }
            _ => {}
        }
    }

    fn advance(&mut self, scenes: &mut SceneContainer) -> bool {
        let (now, is_open) = (self.clock.now, self.popups.is_empty());
        let (table, is_held) = match (&self.screen, self.table(scenes)) {
            (Screen::Play(play), Some(table)) => (table, play.is_held),
            (Screen::Home(home), _) => {
                let clock = Clock { now: now - home.opened, ..self.clock };
                return self.stages.showcase(scenes).is_some_and(|showcase| showcase.seek(clock));
            }
            (Screen::Design, _) => return self.designer.as_mut().is_some_and(|it| it.think(WORK_PER_FRAME)),
            _ => return false,
        };
        let is_running = is_open && if table.is_replaying() { !is_held } else { self.has_focus };
        table.advance(self.clock, is_running);
        self.sounds.extend(table.view().show_mut().take_sounds(now));
        let (is_playing, settles) = (table.status() == Status::Playing, table.view().show().settles);
        let is_beckoning = table.hint().is_some_and(|(_, since)| now < since + play::BECKON_TIME);
        let is_busy = table.is_thinking() || is_running && is_playing && (table.is_replaying() || table.is_timed());
        let is_moving = table.view().show().is_moving(now) || is_beckoning || is_busy || is_open && !is_playing;
        if is_open && is_playing && now >= settles + 0.1 {
            self.teach(table);
        }
        table.take_retreat().into_iter().for_each(|moves| self.offer_retreat(moves));
        self.keep_changes(scenes);
        if is_open && !is_playing && now >= settles + self.last_look() {
            self.end_game(scenes);
        }
        is_moving
    }

    fn teach(&mut self, table: &mut dyn AnyTable) {
        if let Screen::Play(Play { tip: tip @ None, .. }) = &mut self.screen
            && !table.is_replaying()
            && table.hint().is_none()
        {
            let unseen = table.view().tips().into_iter().find(|tip| !self.settings.tips_seen.contains(tip.key));
            *tip = unseen.map(|tip| (tip, self.clock.now));
        }
    }

    fn is_interface_moving(&self) -> bool {
        let is_within = |since: Time, seconds: Time| self.clock.now < since + seconds;
        match (self.popups.last(), &self.screen) {
            (Some((popup, opened)), _) => popup.is_moving(*opened, self.clock.now),
            (None, Screen::Play(play)) => play.tip.is_some_and(|(_, since)| is_within(since, play::BECKON_TIME)),
            (None, Screen::Design) => false,
            (None, Screen::Menu(menu)) => is_within(menu.opened, menu::ENTRANCE),
            (None, Screen::Home(home)) => is_within(home.opened, home::ENTRANCE),
        }
    }

    fn draw(&mut self, scenes: &mut SceneContainer, layers: &mut Layers) {
        let (table, game, is_open) = (self.table(scenes), entry(self.game), self.popups.is_empty());
        let way_out = self.way_out().label();
        layers.sky.clear();
        layers.behind.clear();
        layers.in_front.clear();
        self.controls.hotspots.clear();
        backdrop::draw(&mut layers.sky, &mut layers.behind, self.layout.window);

        let footnote = self.downloader.footnote().filter(|_| game.course.has_downloads);
        let contents = Contents { game, shelf: &self.shelves[&self.game], progress: &self.progress, footnote };
        let ui = &mut Ui {
            picture: &mut layers.in_front,
            controls: &mut self.controls,
            layout: self.layout,
            clock: self.clock,
        };
        layers.hides_stage = !matches!(self.screen, Screen::Home(_));
        match (&self.screen, table) {
            (Screen::Home(home), _) => self.stage_placement = home.draw(ui),
            (Screen::Menu(menu), _) => menu.draw(ui, &contents),
            (Screen::Design, _) => self.designer.iter_mut().for_each(|designer| design::draw(ui, designer)),
            (Screen::Play(play), Some(table)) => {
                let (is_playing, settles) = (table.status() == Status::Playing, table.view().show().settles);
                let says_why = is_open && !is_playing && game.finale == Finale::LevelList && self.clock.now >= settles;
                layers.hides_stage = table.is_timed() && is_playing && !is_open;
                let trimmings = Trimmings {
                    game,
                    title: &play.origin.title(),
                    marks: Marks {
                        moves: table.moves(),
                        best: play.best.map(|best| best.points),
                        fewest_moves: play.fewest_moves,
                    },
                    tip: table.hint().or(play.tip).filter(|_| is_open && !self.is_board_held),
                    ending: says_why.then(|| (table.view().ending(), settles)),
                    is_held: play.is_held,
                    hides_board: layers.hides_stage,
                };
                self.stage_placement = play::draw(ui, &mut layers.behind, table, trimmings);
            }
            (Screen::Play(_), None) => {}
        }
        if let Some((popup, opened)) = self.popups.last_mut() {
            popup.draw(
                ui,
                *opened,
                &Context { contents, settings: &self.settings, designer: self.designer.as_ref(), way_out },
            );
        }
        if let Some(text) = self.file_fault.as_ref().or(self.notices.front()) {
            notice::draw(ui, text);
        }
    }
}
