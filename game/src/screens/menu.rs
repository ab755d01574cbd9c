//! A game's main screen: its next level, the games that are in hand, and the way to the others.

use std::rc::Rc;

use blastbox_rules::{Draft, Shared};

use super::help::Help;
use super::lists::{LevelList, OwnLevelList};
use super::play::{self, WayOut};
use super::settings::Settings;
use super::{Context, Kind, Screen, Transition, sharing, wording};
use crate::animation::Ease;
use crate::games::{Diagram, LoadedGame};
use crate::progress::{Label, PackLevel, Slot};
use crate::render::palette::{GOLD, NIGHT, WHITE, faded};
use crate::render::{Area, Figure, Painter, Sprite, TextStyle};
use crate::scenes::SceneId;
use crate::text::{shortened, tr};
use crate::ui::widgets::{IconButton, button, draw_well};
use crate::ui::{Tone, Ui, column, row, space, text};

pub struct Menu {
    game: Rc<LoadedGame>,
    /// The first level that is not won, or else the last, with its picture.
    level: Option<(PackLevel, Diagram)>,
    is_finished: bool,
    caption: String,
    /// Each game that has been begun, with its stem and its title.
    in_hand: Vec<(Slot, Option<String>, String)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Play,
    Continue(Slot),
    Levels,
    OwnLevels,
    Home,
    Help,
    Share,
    Settings,
}

impl Menu {
    /// Goes to a game's main screen from anywhere.
    pub fn go(game: Rc<LoadedGame>, context: &mut Context) -> Transition {
        Transition::Home.then(Transition::push(Self::new(game, context)))
    }

    fn new(game: Rc<LoadedGame>, context: &mut Context) -> Self {
        let (name, entry, profile) = (game.name(), game.entry, &mut context.profile);
        let mut in_hand = Vec::new();
        for slot in [Slot::Main, Slot::Shared] {
            if let Some(saved) = profile.saved_game(name, slot).filter(|it| slot == Slot::Shared || it.is_under_way()) {
                let title = wording::game_title(entry, &saved.origin, profile.pack(name));
                in_hand.push((slot, saved.origin.stem().map(str::to_owned), title));
            }
        }
        let (progress, pack) = (profile.progress(name), profile.pack(name));
        let current = pack.current(&progress);
        let level = current.or(pack.course().last());
        let caption =
            level.and_then(|it| wording::bests(entry, it.bests(&progress)).or(it.level.name().map(shortened)));
        Self {
            level: level.map(|level| (level.clone(), Diagram::portrait(&game, &Draft::from(&level.level)))),
            is_finished: current.is_none() && pack.course().len() > 1,
            caption: caption.unwrap_or_default(),
            in_hand,
            game,
        }
    }

    fn has_one_level(&self) -> bool {
        self.level.as_ref().is_some_and(|(level, _)| level.label == Label::Only)
    }

    fn draw_picture(&self, painter: &mut Painter, area: Area) {
        if self.has_one_level() {
            painter.figure(Figure::new(Sprite::Rays, area.centre(), area.height * 1.36).tinted(faded(GOLD, 0.6)));
            (self.game.entry.emblem)(painter, area.centre(), area.height * 0.45);
        } else if let Some((_, diagram)) = &self.level {
            let placement = diagram.fitted(area, 130.0);
            draw_well(painter, placement.area(diagram.extent));
            diagram.draw(painter, placement);
        }
    }

    /// The stem of the level that the large button plays.
    fn next_stem(&self) -> Option<&str> {
        self.level.as_ref().filter(|_| !self.is_finished).map(|(level, _)| &*level.stem)
    }

    fn main_label(&self) -> String {
        let is_in_hand = self.in_hand.iter().any(|(_, stem, _)| stem.is_some() && stem.as_deref() == self.next_stem());
        match self.level.as_ref().filter(|_| !self.is_finished) {
            None => tr!("finished"),
            Some(_) if self.has_one_level() && is_in_hand => tr!("continue"),
            Some(_) if self.has_one_level() => tr!("play"),
            Some((level, _)) if is_in_hand => {
                tr!("continue-level", level = wording::level_title(self.game.entry, level))
            }
            Some((level, _)) => wording::level_title(self.game.entry, level),
        }
    }

    fn share(&self, context: &mut Context) -> Transition {
        let level = self.level.as_ref();
        let level = level.map(|(it, _)| (wording::level_title(self.game.entry, it), Shared::Level(it.level.clone())));
        let last = context.profile.saved_game(self.game.name(), Slot::Last);
        sharing::ask(
            level.into_iter().chain(last.map(|it| (tr!("share-last-game"), Shared::Game(Box::new(it.record))))),
        )
    }
}

impl Screen for Menu {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Full(SceneId::Backdrop)
    }

    fn draw(&mut self, ui: &mut Ui<Action>, _: &Context) {
        let pulse = ui.clock.eased(ui.appeared + 0.3, 0.3, Ease::Pulse);
        let main = button(Action::Play, self.main_label(), if self.is_finished { Tone::Orange } else { Tone::Green });
        let mut buttons = vec![main.height(210.0).zoomed(1.0 + 0.07 * pulse, 1.0)];
        for (slot, _, title) in self.in_hand.iter().filter(|it| it.1.is_none() || it.1.as_deref() != self.next_stem()) {
            let label =
                if *slot == Slot::Shared { tr!("continue-shared") } else { tr!("continue-level", level = title) };
            buttons.push(button(Action::Continue(*slot), label, Tone::Orange).height(140.0));
        }
        let lists = [(Action::Levels, tr!("levels")), (Action::OwnLevels, tr!("my-levels"))];
        let lists = lists.into_iter().skip(self.has_one_level().into());
        buttons.push(row(lists.map(|(id, label)| button(id, label, Tone::Blue).size(410.0, 160.0))).gap(20.0));

        let icons = [
            (Action::Home, tr!("home"), Sprite::IconHome),
            (Action::Help, tr!("how-to-play"), Sprite::IconHelp),
            (Action::Share, tr!("share"), Sprite::IconShare),
            (Action::Settings, tr!("settings"), Sprite::IconSettings),
        ];
        let parts = [
            space().height(86.0).grow(1.0).shrink(),
            text(self.game.entry.title.text(), TextStyle::new(150.0, GOLD).outlined(NIGHT)),
            space().height(76.0).grow(1.0),
            space().size(760.0, 660.0).shrink().background(|painter, area| self.draw_picture(painter, area)),
            text(&self.caption, TextStyle::new(56.0, WHITE).outlined(NIGHT)).height(170.0),
            space().grow(1.0),
            column(buttons).width(840.0).gap(32.0),
            space().height(116.0).grow(1.5).shrink(),
            row(icons.map(|(id, label, icon)| IconButton::new(label, icon).element(id, 150.0))).gap(70.0),
            space().height(64.0).grow(0.5),
        ];
        ui.show(column(parts), ui.layout.column(980.0));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let game = self.game.clone();
        match action {
            Action::Play => match self.next_stem() {
                Some(stem) => play::choose(game.name(), stem, context),
                None => Transition::push(LevelList::new(game, context).with_heading(tr!("all-levels-won"))),
            },
            Action::Continue(slot) => {
                let saved = context.profile.saved_game(game.name(), slot);
                match saved.and_then(|saved| play::resume(saved, WayOut::Menu, context)) {
                    Some(play) => play.go(context),
                    None => Self::go(game, context),
                }
            }
            Action::Levels => Transition::push(LevelList::new(game, context)),
            Action::OwnLevels => Transition::push(OwnLevelList::new(game, context)),
            Action::Home => Transition::Home,
            Action::Help => Transition::push(Help(game)),
            Action::Share => self.share(context),
            Action::Settings => Transition::push(Settings),
        }
    }

    fn shown(&mut self, context: &mut Context) {
        *self = Self::new(self.game.clone(), context);
    }
}
