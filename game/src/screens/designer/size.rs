//! The popup for a draft's size and its allowance of moves or seconds.

use blastbox_rules::Draft;

use super::screen;
use crate::games::GameEntry;
use crate::render::palette::INK;
use crate::render::{Align, Sprite, TextStyle};
use crate::screens::{Context, Screen, Transition};
use crate::text::tr;
use crate::ui::widgets::{IconButton, button, card, centred};
use crate::ui::{Tone, Ui, row, text};

/// A number of a draft that can be stepped up and down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dimension {
    Width,
    Height,
    Layers,
    Allowance,
}

impl Dimension {
    const ALL: [Self; 4] = [Self::Width, Self::Height, Self::Layers, Self::Allowance];

    /// Those that a draft has, each with its name and its value.
    pub fn all_of(game: &GameEntry, draft: &Draft) -> Vec<(Self, String, u16)> {
        let (width, height) = draft.size();
        let is_resizable = [-1, 1].into_iter().any(|step| Self::Width.stepped(draft, step).is_some());
        let describe = |dimension| match dimension {
            Self::Width => is_resizable.then(|| (dimension, tr!("size-width"), width.into())),
            Self::Height => is_resizable.then(|| (dimension, tr!("size-height"), height.into())),
            Self::Layers => draft.can_have_layers().then(|| (dimension, tr!("size-layers"), draft.layers().into())),
            Self::Allowance => game.art.allowance.map(|name| (dimension, name.text(), draft.move_count())),
        };
        Self::ALL.into_iter().filter_map(describe).collect()
    }

    /// The draft with this number changed, if its game allows that.
    pub fn stepped(self, draft: &Draft, step: i8) -> Option<Draft> {
        let (mut draft, (width, height)) = (draft.clone(), draft.size());
        let moved = |value: u8| value.checked_add_signed(step).map(u32::from);
        match self {
            Self::Width => draft.resize(moved(width)?, height.into()).ok()?,
            Self::Height => draft.resize(width.into(), moved(height)?).ok()?,
            Self::Layers => draft.set_layers(moved(draft.layers())?).ok()?,
            Self::Allowance => {
                draft.set_move_count(draft.move_count().checked_add_signed(step.into()).filter(|&it| it > 0)?)
            }
        }
        Some(draft)
    }
}

pub struct Size {
    pub game: &'static GameEntry,
    pub draft: Draft,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Step(Dimension, i8),
    Done,
}

impl Screen for Size {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &Context) {
        let stepper = |(dimension, name, value): (Dimension, String, u16)| {
            let step = |label, icon, step| {
                let button = IconButton::new(label, icon).enabled(dimension.stepped(&self.draft, step).is_some());
                button.element(Action::Step(dimension, step), 136.0)
            };
            let parts = [
                text(&name, TextStyle::new(56.0, INK).aligned(Align::Left)).fill(),
                step(tr!("size-less", name = &name), Sprite::IconMinus, -1),
                text(value.to_string(), TextStyle::new(72.0, INK)).width(200.0),
                step(tr!("size-more", name = &name), Sprite::IconPlus, 1),
            ];
            row(parts).padding(0.0, 26.0, 0.0)
        };
        let done = button(Action::Done, tr!("done"), Tone::Green).width(660.0).default_if(true);
        let contents = Dimension::all_of(self.game, &self.draft).into_iter().map(stepper).chain([done]);
        ui.show(centred(card(tr!("size"), contents)), ui.layout.safe);
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Transition {
        let Action::Step(dimension, step) = action else { return Transition::Pop };
        let Some(stepped) = dimension.stepped(&self.draft, step) else { return Transition::Stay };
        self.draft = stepped;
        Transition::Tell(Box::new(screen::Action::Resize(dimension, step)))
    }
}
