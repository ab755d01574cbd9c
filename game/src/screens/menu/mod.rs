//! A game's main screen: its packs side by side, the games that are in hand, and the way to the others.

mod pack_card;

use std::rc::Rc;

use blastbox_rules::Shared;

use super::help::Help;
use super::lists::{LevelList, Notes, OwnLevelList};
use super::map::Map;
use super::play::{self, WayOut};
use super::settings::Settings;
use super::{Context, Kind, Screen, Transition, free_play, sharing, wording};
use crate::games::LoadedGame;
use crate::progress::{PackId, Slot};
use crate::render::palette::{gold, night};
use crate::render::{Sprite, TextStyle};
use crate::scenes::SceneId;
use crate::text::tr;
use crate::ui::widgets::{IconButton, button};
use crate::ui::{Tone, Ui, column, row, space, text};
use pack_card::PackCard;

pub struct Menu {
    game: Rc<LoadedGame>,
    cards: Vec<PackCard>,
    /// The card of the pack that was played last.
    last_played: usize,
    has_a_shared_board: bool,
    /// The remarks on the files of a folder that the player has named.
    notes: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Each of these two has the number of its card.
    Play(usize),
    Levels(usize),
    Continue(PackId, Slot),
    FreePlay,
    OwnLevels,
    Notes,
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
        let (packs, last) = (context.profile.packs_on_offer(game.name()), context.profile.last_pack(game.name()));
        Self {
            last_played: packs.iter().position(|&pack| pack == last).unwrap_or(0),
            cards: packs.into_iter().map(|pack| PackCard::new(&game, pack, context)).collect(),
            has_a_shared_board: context.profile.attempts().saved_game(game.name(), Slot::Shared).is_some(),
            notes: context.profile.pack(last).notes.clone(),
            game,
        }
    }

    fn share(&self, context: &mut Context) -> Transition {
        let level = self.cards[self.last_played].level();
        let level = level.map(|it| (wording::level_title(self.game.entry, it), Shared::Level(it.level.clone())));
        let last = context.profile.attempts().saved_game(self.game.name(), Slot::Last);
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

    fn place(&self) -> Option<&str> {
        self.cards[self.last_played].place().or(self.game.entry.place)
    }

    fn draw(&mut self, ui: &mut Ui<Action>, _: &Context) {
        let (entry, is_alone) = (self.game.entry, self.cards.len() == 1);
        let cards = self.cards.iter().enumerate();
        let cards = cards.map(|(index, card)| card.element(entry, index, &self.cards, index == self.last_played, ui));
        let cards = row(cards.collect::<Vec<_>>()).gap(20.0).shrink();

        let levels = self.cards[0].list_button(0).filter(|_| is_alone);
        let lists = levels.into_iter().chain([
            button(Action::FreePlay, tr!("free-play"), Tone::Plain),
            button(Action::OwnLevels, tr!("my-levels"), Tone::Plain),
        ]);
        let shared = Action::Continue(entry.name.into(), Slot::Shared);
        let shared =
            self.has_a_shared_board.then(|| button(shared, tr!("continue-shared"), Tone::Caution).height(140.0));
        let notes = tr!("notes-counted", count = self.notes.len());
        let notes = (!self.notes.is_empty()).then(|| button(Action::Notes, notes, Tone::Caution).height(140.0));
        let buttons =
            shared.into_iter().chain(notes).chain([row(lists.map(|button| button.height(160.0).fill())).gap(20.0)]);
        let icons = [
            (Action::Home, tr!("home"), Sprite::IconHome),
            (Action::Help, tr!("how-to-play"), Sprite::IconHelp),
            (Action::Share, tr!("share"), Sprite::IconShare),
            (Action::Settings, tr!("settings"), Sprite::IconSettings),
        ];
        let parts = [
            space().height(60.0).grow(1.0).shrink(),
            text(entry.title.text(), TextStyle::new(150.0, gold()).outlined(night())),
            space().height(30.0).grow(1.0),
            cards,
            space().height(30.0).grow(0.5),
            column(buttons).width(940.0).gap(24.0),
            space().height(40.0).grow(1.5).shrink(),
            row(icons.map(|(id, label, icon)| IconButton::new(label, icon).element(id, 150.0))).gap(70.0),
            space().height(64.0).grow(0.5),
        ];
        ui.show(column(parts), ui.layout.column(1020.0));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let game = self.game.clone();
        match action {
            Action::Play(index) => match (self.cards[index].pack, self.cards[index].next_stem()) {
                (pack, Some(stem)) => play::choose(pack, stem, context),
                (pack, None) => Transition::push(LevelList::new(pack, context).with_heading(tr!("all-levels-won"))),
            },
            Action::Levels(index) => match self.cards[index].pack {
                pack if context.profile.pack(pack).has_a_map() => Transition::push(Map::new(pack, context)),
                pack => Transition::push(LevelList::new(pack, context)),
            },
            Action::Continue(pack, slot) => {
                let saved = context.profile.attempts().saved_game(pack, slot);
                match saved.and_then(|saved| play::resume(saved, WayOut::Menu, context)) {
                    Some(play) => play.go(context),
                    None => Self::go(game, context),
                }
            }
            Action::FreePlay => free_play::ask(game.name(), context),
            Action::OwnLevels => Transition::push(OwnLevelList::new(game, context)),
            Action::Notes => Transition::push(Notes(self.notes.clone())),
            Action::Home => Transition::Home,
            Action::Help => Transition::push(Help(game)),
            Action::Share => self.share(context),
            Action::Settings => Transition::push(Settings),
        }
    }

    fn refresh(&mut self, context: &mut Context) {
        self.shown(context);
    }

    fn shown(&mut self, context: &mut Context) {
        *self = Self::new(context.game(self.game.name()), context);
    }
}
