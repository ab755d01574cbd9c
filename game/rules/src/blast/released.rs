//! The first release's types, which cannot grow. They tell all of a classic level.
//!
//! Of newer pieces, a box of several layers is a box and any other is no item. Events about them are left out.

use super::{Blast, Effect, Filling, Goal, Hue, Pattern, Piece, Strike, Tile};
use crate::{Cell, Colour, Sink};

/// The line along which a rocket fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Axis {
    Row,
    Column,
}

/// What can lie in a cell of a classic level. [`Piece`] has the others too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    /// Goes with its group.
    Cube(Colour),
    /// Explodes when tapped or hit.
    Rocket(Axis),
    /// Stays in place until a blast beside it or an explosion.
    Box,
    /// Stays in place until an explosion.
    Stone,
    /// Falls, and cracks when hit.
    Vase,
    /// Falls, and goes when hit.
    CrackedVase,
}

impl Item {
    /// Every item.
    pub const ALL: &[Self] = &[
        Self::Cube(Colour::Red),
        Self::Cube(Colour::Green),
        Self::Cube(Colour::Blue),
        Self::Cube(Colour::Yellow),
        Self::Rocket(Axis::Row),
        Self::Rocket(Axis::Column),
        Self::Box,
        Self::Stone,
        Self::Vase,
        Self::CrackedVase,
    ];

    /// How a level file spells it.
    pub fn token(self) -> &'static str {
        Piece::from(self).token()
    }
}

/// How many of each obstacle are left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Goals {
    /// Boxes.
    pub boxes: u32,
    /// Stones.
    pub stones: u32,
    /// Vases, cracked or not.
    pub vases: u32,
}

/// One thing that a move caused. Applied in order to a classic board, the events give the board after the move.
/// [`Effect`] does the same for any board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Event {
    /// A cube of the tapped group went.
    Blasted { at: Cell },
    /// The tapped group left a rocket.
    RocketMade { at: Cell, axis: Axis },
    /// A rocket beside the tapped one was used up in their combo.
    Joined { at: Cell },
    /// The rocket in the explosion's centre went off.
    Exploded(Explosion),
    /// A vase took its first hit.
    Cracked { at: Cell },
    /// A cube or an obstacle was hit and is gone.
    Broken { at: Cell, item: Item },
    /// An item dropped to its resting place.
    Fell { from: Cell, to: Cell },
    /// A new cube came in from the top.
    Spawned { at: Cell, colour: Colour },
    /// There was no move. The exchanges, and perhaps a repaint, follow.
    Shuffled,
    /// A shuffle exchanged two cubes.
    Exchanged(Cell, Cell),
    /// A shuffle changed a cube's colour, because no colour occurred twice.
    Repainted { at: Cell, colour: Colour },
}

/// A rocket or a combo going off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Explosion {
    /// Where the rocket was.
    pub centre: Cell,
    /// What it covers.
    pub reach: Reach,
}

/// The cells that an explosion covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// One whole row or column.
    Line(Axis),
    /// Three rows and three columns.
    Combo,
}

impl Explosion {
    /// How many cells it travels to reach this one. `None` if it does not cover it.
    pub fn distance_to(self, cell: Cell) -> Option<u8> {
        let pattern = match self.reach {
            Reach::Line(axis) => Pattern::Line(axis),
            Reach::Combo => Pattern::WideCross,
        };
        Strike { centre: self.centre, pattern }.distance_to(cell)
    }
}

impl Blast {
    /// What lies in a cell: `None` for a hole, off the board, and for a piece that only [`Blast::piece`] can tell.
    pub fn item(&self, cell: Cell) -> Option<Item> {
        item(self.piece(cell)?)
    }

    /// The classic obstacles that are left. [`Blast::goals_left`] has every goal.
    pub fn goals(&self) -> Goals {
        Goals { boxes: self.left(Goal::Boxes), stones: self.left(Goal::Stones), vases: self.left(Goal::Vases) }
    }
}

impl From<Colour> for Hue {
    fn from(colour: Colour) -> Self {
        Self::ALL[colour as usize]
    }
}

impl From<Item> for Piece {
    fn from(item: Item) -> Self {
        match item {
            Item::Cube(colour) => Self::Cube(colour.into()),
            Item::Rocket(axis) => Self::Rocket(axis),
            Item::Box => Self::Box,
            Item::Stone => Self::Stone,
            Item::Vase => Self::Vase,
            Item::CrackedVase => Self::CrackedVase,
        }
    }
}

impl Tile {
    /// Whether the first release read its token.
    pub(super) fn is_released(self) -> bool {
        let is_an_item = |piece| Item::ALL.iter().any(|&item| Piece::from(item) == piece);
        self.grass == 0 && (self.filling == Filling::AnyCube || self.piece().is_some_and(is_an_item))
    }
}

fn item(piece: Piece) -> Option<Item> {
    match piece {
        Piece::DoubleBox | Piece::TripleBox => Some(Item::Box),
        _ => Item::ALL.iter().copied().find(|&item| Piece::from(item) == piece),
    }
}

fn event(effect: Effect) -> Option<Event> {
    let colour = |hue: Hue| Colour::ALL.get(hue as usize).copied();
    let exploded = |centre, reach| Event::Exploded(Explosion { centre, reach });
    Some(match effect {
        Effect::Blasted { at } => Event::Blasted { at },
        Effect::Made { at, piece: Piece::Rocket(axis) } => Event::RocketMade { at, axis },
        Effect::Joined { at } => Event::Joined { at },
        Effect::Struck(Strike { centre, pattern: Pattern::Line(axis) }) => exploded(centre, Reach::Line(axis)),
        Effect::Struck(Strike { centre, pattern: Pattern::WideCross }) => exploded(centre, Reach::Combo),
        Effect::Hit { at, piece: Piece::Vase, .. } => Event::Cracked { at },
        Effect::Hit { at, piece, leaves: None } => Event::Broken { at, item: item(piece)? },
        Effect::Fell { from, to } => Event::Fell { from, to },
        Effect::Spawned { at, hue } => Event::Spawned { at, colour: colour(hue)? },
        Effect::Shuffled => Event::Shuffled,
        Effect::Exchanged(one, other) => Event::Exchanged(one, other),
        Effect::Repainted { at, hue } => Event::Repainted { at, colour: colour(hue)? },
        _ => return None,
    })
}

/// Takes effects, and passes on their events.
pub struct AsEvents<'a, S>(pub &'a mut S);

impl<S: Sink<Event>> Sink<Effect> for AsEvents<'_, S> {
    #[inline(always)]
    fn emit(&mut self, effects: impl IntoIterator<Item = Effect>) {
        self.0.emit(effects.into_iter().filter_map(event));
    }
}
