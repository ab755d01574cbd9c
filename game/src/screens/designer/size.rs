//! The popup for a draft's size and its allowance, or for its choice of rules and their numbers.

use blastbox_rules::Draft;
use blastbox_rules::blast::OptionsChange;
use blastbox_rules::bubbles::{Arcade, DANGER_ROW};

use super::screen;
use crate::games::GameEntry;
use crate::render::palette::{ink, soft_ink};
use crate::render::{Align, Sprite, TextStyle};
use crate::screens::{Context, Screen, Transition};
use crate::text::tr;
use crate::ui::widgets::{IconButton, button, card, centred, switch};
use crate::ui::{Tone, Ui, paragraph, row, text};

/// A number of a draft that can be stepped up and down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dimension {
    Width,
    Height,
    Layers,
    /// How many boards a Blast level has. A step adds one after the one on show, or removes that.
    Chambers,
    Hammers,
    Allowance,
    /// 1 for the rules that are not the classic ones.
    Variant,
    Descent,
    Pearl,
    /// 1 for a board of Bubbles that may be tall enough to scroll.
    Tall,
}

impl Dimension {
    const OF_SIZE: &[Self] = &[Self::Width, Self::Height, Self::Layers, Self::Allowance, Self::Hammers, Self::Chambers];
    const OF_RULES: &[Self] = &[Self::Variant, Self::Allowance, Self::Descent, Self::Pearl, Self::Tall];

    pub fn has_a_size(draft: &Draft) -> bool {
        [-1, 1].into_iter().any(|step| Self::Width.stepped(draft, step).is_some())
    }

    /// The dimension's name and its value, if the draft has it.
    fn describe(self, game: &GameEntry, draft: &Draft) -> Option<(String, u16)> {
        let (width, height) = draft.size();
        match self {
            Self::Width => Some((tr!("size-width"), width.into())),
            Self::Height => Some((tr!("size-height"), height.into())),
            Self::Layers => draft.can_have_layers().then(|| (tr!("size-layers"), draft.layers().into())),
            Self::Chambers => draft.blast_options().map(|_| (tr!("size-chambers"), draft.chambers() as u16)),
            Self::Hammers => draft.blast_options().map(|options| (tr!("size-hammers"), options.hammers.into())),
            Self::Allowance => draft.allowance().and(game.art.allowance).map(|name| (name.text(), draft.move_count())),
            Self::Variant => {
                draft.variant().map(|name| (tr!("variant-name", variant = name), draft.is_of_variant().into()))
            }
            Self::Descent => draft.descent().map(|misses| (tr!("size-descent"), misses.into())),
            Self::Pearl => draft.pearl().map(|drops| (tr!("size-pearl"), drops.into())),
            Self::Tall => draft.is_tall().map(|is_tall| (tr!("size-tall"), is_tall.into())),
        }
    }

    /// The draft with this number changed, if its game allows that.
    pub fn stepped(self, draft: &Draft, step: i8) -> Option<Draft> {
        let (mut draft, (width, height)) = (draft.clone(), draft.size());
        let moved = |value: u8| value.checked_add_signed(step).map(u32::from);
        match self {
            Self::Width => draft.resize(moved(width)?, height.into()).ok()?,
            Self::Height => draft.resize(width.into(), moved(height)?).ok()?,
            Self::Layers => draft.set_layers(moved(draft.layers())?).ok()?,
            Self::Chambers if step > 0 => draft.can_add_chamber().then(|| draft.add_chamber())?,
            Self::Chambers => (draft.chambers() > 1).then(|| draft.remove_chamber())?,
            Self::Hammers => {
                let options = draft.blast_options()?;
                draft.set_blast_options(
                    &options.after(OptionsChange::Hammers(options.hammers.checked_add_signed(step)?))?,
                )
            }
            Self::Allowance => {
                draft.set_move_count(draft.move_count().checked_add_signed(step.into()).filter(|&it| it > 0)?)
            }
            Self::Variant => draft.set_of_variant(step > 0),
            Self::Descent => {
                draft.set_descent(draft.descent()?.checked_add_signed(step).filter(|&it| it <= Arcade::MOST_MISSES)?)
            }
            Self::Pearl => {
                draft.set_pearl(draft.pearl()?.checked_add_signed(step).filter(|&it| it <= Arcade::MOST_DROPS)?)
            }
            Self::Tall => draft.set_tall(step > 0),
        }
        Some(draft)
    }
}

pub struct Size {
    game: &'static GameEntry,
    draft: Draft,
    title: String,
    dimensions: &'static [Dimension],
}

impl Size {
    pub fn new(game: &'static GameEntry, draft: Draft) -> Self {
        Self { game, draft, title: tr!("size"), dimensions: Dimension::OF_SIZE }
    }

    pub fn of_rules(game: &'static GameEntry, draft: Draft) -> Self {
        Self { game, draft, title: tr!("rules"), dimensions: Dimension::OF_RULES }
    }

    /// Explains the rules' switches and numbers that are on show.
    fn help(&self) -> Option<String> {
        let variant = self.draft.variant().filter(|_| self.dimensions == Dimension::OF_RULES)?;
        let lines = [
            Some(tr!("variant-help", variant = variant)),
            self.draft.descent().map(|_| tr!("arcade-numbers-help")),
            (self.draft.is_tall() == Some(true)).then(|| tr!("tall-help", count = DANGER_ROW)),
        ];
        Some(lines.into_iter().flatten().collect::<Vec<_>>().join("\n"))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Step(Dimension, i8),
    Done,
}

impl Screen for Size {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &Context) {
        let stepper = |&dimension: &Dimension| {
            let (name, value) = dimension.describe(self.game, &self.draft)?;
            if matches!(dimension, Dimension::Variant | Dimension::Tall) {
                let flip = Action::Step(dimension, if value > 0 { -1 } else { 1 });
                return Some(switch(flip, name, Sprite::IconEdit, value > 0));
            }
            let step = |label, icon, step| {
                let button = IconButton::new(label, icon).enabled(dimension.stepped(&self.draft, step).is_some());
                button.element(Action::Step(dimension, step), 136.0)
            };
            let parts = [
                text(&name, TextStyle::new(56.0, ink()).aligned(Align::Left)).fill(),
                step(tr!("size-less", name = &name), Sprite::IconMinus, -1),
                text(value.to_string(), TextStyle::new(72.0, ink())).width(160.0),
                step(tr!("size-more", name = &name), Sprite::IconPlus, 1),
            ];
            Some(row(parts).gap(14.0).padding(0.0, 26.0, 0.0))
        };
        let done = button(Action::Done, tr!("done"), Tone::Main).width(660.0).default_if(true);
        let help = self.help().map(|words| paragraph(words, TextStyle::new(38.0, soft_ink())));
        let contents = self.dimensions.iter().filter_map(stepper).chain(help).chain([done]);
        ui.show(centred(card(self.title.clone(), contents)), ui.layout.safe);
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Transition {
        let Action::Step(dimension, step) = action else { return Transition::Pop };
        let Some(stepped) = dimension.stepped(&self.draft, step) else { return Transition::Stay };
        self.draft = stepped;
        Transition::tell(screen::Action::Resize(dimension, step))
    }
}
