//! The popup for the boss or the spouts of the board on show.

use std::rc::Rc;

use blastbox_rules::blast::{Boss, BossLook, Options, OptionsChange, Spout};

use super::screen;
use super::stepper::{BUTTON, number, picture, stepper};
use crate::games::LoadedGame;
use crate::items::{ItemKind, Pose};
use crate::screens::{Context, Screen, Transition};
use crate::text::tr;
use crate::ui::widgets::{button, card, centred};
use crate::ui::{Element, Tone, Ui, space};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Machine {
    Boss,
    /// The spout at this place in the board's list.
    Spout(usize),
}

pub struct MachinePopup {
    pub game: Rc<LoadedGame>,
    pub options: Options,
    pub machine: Machine,
}

/// What a row of the popup sets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dial {
    /// Which boss it is, or which of the spouts is being set.
    Which,
    /// What is thrown or poured.
    Piece,
    Points,
    Count,
    Every,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Turn(Dial, i8),
    Done,
}

/// The choice that stands so many places from this one.
fn stepped<T: PartialEq>(mut choices: impl Iterator<Item = T> + Clone, current: T, step: i8) -> Option<T> {
    let place = choices.clone().position(|choice| choice == current)?;
    choices.nth(place.checked_add_signed(step.into())?)
}

fn turn_boss(mut boss: Boss, dial: Dial, step: i8) -> Option<Boss> {
    match dial {
        Dial::Which => boss.look = stepped(BossLook::ALL.into_iter(), boss.look, step)?,
        Dial::Piece => boss.throws = stepped(Boss::missiles(), boss.throws, step)?,
        Dial::Points => boss.points = boss.points.checked_add_signed(step.into())?,
        Dial::Count => boss.count = boss.count.checked_add_signed(step)?,
        Dial::Every => boss.every = boss.every.checked_add_signed(step)?,
    }
    Some(boss)
}

fn turn_spout(mut spout: Spout, dial: Dial, step: i8) -> Option<Spout> {
    match dial {
        Dial::Piece => spout.piece = stepped(Spout::pieces(), spout.piece, step)?,
        Dial::Count => spout.count = spout.count.checked_add_signed(step.into())?,
        Dial::Every => spout.every = spout.every.checked_add_signed(step)?,
        Dial::Which | Dial::Points => return None,
    }
    Some(spout)
}

impl MachinePopup {
    /// What is on show after a dial has been turned, if the game allows that.
    fn after(&self, dial: Dial, step: i8) -> Option<(Machine, Options)> {
        let change = match (self.machine, dial) {
            (Machine::Spout(index), Dial::Which) => {
                let other = stepped(0..self.options.spouts.len(), index, step)?;
                return Some((Machine::Spout(other), self.options.clone()));
            }
            (Machine::Spout(index), _) => {
                OptionsChange::Spout(turn_spout(*self.options.spouts.get(index)?, dial, step)?)
            }
            (Machine::Boss, _) => OptionsChange::Boss(turn_boss(self.options.boss?, dial, step)?),
        };
        Some((self.machine, self.options.after(change)?))
    }

    fn row<'a>(&self, dial: Dial, name: String, value: Element<'a, Action>) -> Element<'a, Action> {
        stepper(&name, value, [-1, 1].map(|step| (Action::Turn(dial, step), self.after(dial, step).is_some())))
    }

    fn boss_rows(&self, boss: Boss) -> Vec<Element<'_, Action>> {
        let portrait = space().size(BUTTON, BUTTON).background(move |painter, area| {
            self.game.board.items.draw(painter, ItemKind(boss.look.as_str()), Pose::PLAIN, area.centre(), 124.0);
        });
        vec![
            self.row(Dial::Which, tr!("boss-look"), portrait),
            self.row(Dial::Points, tr!("boss-points"), number(boss.points)),
            self.row(Dial::Piece, tr!("boss-throws"), picture(&self.game, boss.throws.token(), false)),
            self.row(Dial::Count, tr!("boss-count"), number(boss.count.into())),
            self.row(Dial::Every, tr!("boss-every"), number(boss.every.into())),
        ]
    }

    fn spout_rows(&self, spout: Spout) -> Vec<Element<'_, Action>> {
        vec![
            self.row(Dial::Which, tr!("spout-column"), number(u16::from(spout.column) + 1)),
            self.row(Dial::Piece, tr!("spout-piece"), picture(&self.game, spout.piece.token(), false)),
            self.row(Dial::Count, tr!("spout-count"), number(spout.count)),
            self.row(Dial::Every, tr!("spout-every"), number(spout.every.into())),
        ]
    }
}

impl Screen for MachinePopup {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &Context) {
        let (title, rows) = match self.machine {
            Machine::Boss => (tr!("blast-brush-boss"), self.options.boss.map(|boss| self.boss_rows(boss))),
            Machine::Spout(index) => {
                (tr!("blast-brush-spout"), self.options.spouts.get(index).map(|&it| self.spout_rows(it)))
            }
        };
        let done = button(Action::Done, tr!("done"), Tone::Main).width(660.0).default_if(true);
        ui.show(centred(card(title, rows.into_iter().flatten().chain([done])).gap(12.0)), ui.layout.safe);
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Transition {
        let Action::Turn(dial, step) = action else { return Transition::Pop };
        let Some((machine, options)) = self.after(dial, step) else { return Transition::Stay };
        let is_removed = options.spouts.len() < self.options.spouts.len();
        self.machine = machine;
        self.options = options.clone();
        let rules = screen::Action::SetRules(options);
        if is_removed { Transition::answer(rules) } else { Transition::tell(rules) }
    }
}
