//! Which screen is up, and what one frame does: take input, advance, draw.

mod actions;
mod games;

use std::collections::{HashMap, VecDeque};

use blastbox_rules::{GameName, Status};
use fyrox::scene::SceneContainer;

use crate::assets::Shelf;
use crate::catalogue::entry;
use crate::draw::{Layers, Placement, Vec2};
use crate::input::Input;
use crate::motion::{Clock, Time};
use crate::saves::{Settings, Vault};
use crate::screens::celebration::{self, Celebration};
use crate::screens::home::Home;
use crate::screens::popup::{self, Popup};
use crate::screens::{Action, Ui, backdrop, notice, play};
use crate::sound::Sound;
use crate::stage::{AnyTable, Stages, Tip};
use crate::ui::{Controls, Layout};
use crate::{Launch, Platform};
use games::Origin;

enum Screen {
    Home(Home),
    Play(Play),
}

struct Play {
    origin: Box<Origin>,
    title: String,
    /// The progress's `resets` when this game was opened.
    resets: u64,
    /// The tip on show, and since when.
    tip: Option<(Tip, Time)>,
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
            screen: Screen::Home(Home::new(&Shelf::default(), Default::default(), clock.now)),
            popups: Vec::new(),
            notices: notices.into(),
            file_fault: None,
            clock,
            layout: Layout::default(),
            stage_placement: Placement::default(),
            has_focus: true,
        };
        app.go_home(scenes);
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
        self.clock = Clock { now: self.platform.now().as_secs_f64(), calm: self.settings.reduced_motion };
        self.layout = Layout::new(window, self.platform.insets());
        self.follow_level_file(scenes);
        let is_moving = self.advance(scenes);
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

    fn shelf(&self) -> &Shelf {
        &self.shelves[&self.game]
    }

    fn advance(&mut self, scenes: &mut SceneContainer) -> bool {
        if let Some((Popup::Celebration(celebration), _)) = self.popups.last()
            && self.clock.now >= celebration.began + celebration::SECONDS
        {
            self.close_popup(scenes);
        }
        if let Screen::Home(home) = &self.screen {
            let clock = Clock { now: self.clock.now - home.opened, ..self.clock };
            return self.stages.showcase(scenes).is_some_and(|showcase| showcase.seek(clock));
        }

        let Some(table) = self.table(scenes) else { return false };
        let is_open = self.popups.is_empty();
        let is_running = is_open && (self.has_focus || table.is_replaying());
        table.advance(self.clock, is_running);
        self.sounds.extend(table.view().take_sounds(self.clock.now));
        let is_beckoning = table.hint().is_some_and(|(_, since)| self.clock.now < since + play::BECKON_TIME);
        let is_busy = table.is_thinking() || is_running && table.is_replaying();
        let is_moving = table.view().is_moving(self.clock.now) || is_beckoning || is_busy;
        if is_open && self.clock.now >= table.view().settles() + 0.1 {
            self.on_board_settled(table);
        }
        self.keep_changes(scenes);
        is_moving
    }

    fn on_board_settled(&mut self, table: &mut dyn AnyTable) {
        match table.status() {
            Status::Playing if table.is_replaying() || table.hint().is_some() => {}
            Status::Playing => {
                if let Screen::Play(Play { tip: tip @ None, .. }) = &mut self.screen {
                    let unseen = table.view().tips().into_iter().find(|tip| !self.settings.tips_seen.contains(tip.key));
                    *tip = unseen.map(|tip| (tip, self.clock.now));
                }
            }
            Status::Won | Status::Over => {
                let score = (entry(self.game).describe_score)(table.view().score());
                let verdict = if table.is_assisted() { format!("{score} (assisted)") } else { score };
                self.open_popup(Popup::Celebration(Celebration::new(verdict, self.clock.now)));
                self.sounds.push(Sound::Win);
            }
            Status::Lost => {
                let (title, reason) = table.view().why_lost();
                self.open_popup(Popup::Lost { title, reason });
                self.sounds.push(Sound::Lose);
            }
        }
    }

    fn is_interface_moving(&self) -> bool {
        let is_within = |since: Time, seconds: Time| self.clock.now < since + seconds;
        match (self.popups.last(), &self.screen) {
            (Some((Popup::Celebration(_), _)), _) => true,
            (Some(&(_, opened)), _) => is_within(opened, popup::SPRING_TIME),
            (None, Screen::Play(play)) => play.tip.is_some_and(|(_, since)| is_within(since, play::BECKON_TIME)),
            (None, Screen::Home(home)) => is_within(home.opened, 0.6),
        }
    }

    fn draw(&mut self, scenes: &mut SceneContainer, layers: &mut Layers) {
        let table = self.table(scenes);
        layers.behind.clear();
        layers.in_front.clear();
        self.controls.hotspots.clear();
        backdrop::draw(&mut layers.behind, self.layout.window);

        let ui = &mut Ui {
            picture: &mut layers.in_front,
            controls: &mut self.controls,
            layout: self.layout,
            clock: self.clock,
        };
        self.stage_placement = match (&self.screen, table) {
            (Screen::Home(home), _) => home.draw(ui, &self.shelves[&self.game]),
            (Screen::Play(Play { title, tip, .. }), Some(table)) => {
                let tip = table.hint().or(*tip).filter(|_| self.popups.is_empty());
                play::draw(ui, &mut layers.behind, table, title, tip)
            }
            (Screen::Play(_), None) => Placement::default(),
        };
        if let Some((popup, opened)) = self.popups.last() {
            popup.draw(ui, *opened, entry(self.game), &self.settings);
        }
        if let Some(text) = self.file_fault.as_ref().or(self.notices.front()) {
            notice::draw(ui, text);
        }
    }
}
