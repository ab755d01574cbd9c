//! How a state looks: the one function from a board to its figures.

use blastbox_rules::blast::{Axis, Blast, Colour, Item};
use blastbox_rules::{Attempt, Cell, Draft};

use crate::draw::{Figure, Sprite, Vec2, colours, palette, vec2};
use crate::stage::{Grid, Plan};

pub fn grid(state: &Blast) -> Grid {
    Grid::new((state.width(), state.height()))
}

pub fn item_of(token: &str) -> Option<Item> {
    Item::ALL.iter().copied().find(|item| item.token() == token)
}

/// Every piece of a state.
pub fn pieces(state: &Blast) -> impl Iterator<Item = (Cell, Item, Figure)> {
    let grid = grid(state);
    let badges: Vec<_> = state.badges().collect();
    grid.cells().filter_map(move |cell| {
        let item = state.item(cell)?;
        Some((cell, item, grid.figure(cell, sprite(item, badges.contains(&cell)))))
    })
}

/// A level's picture is one of its openings.
pub fn portray(draft: &Draft, plan: &mut Plan) {
    if let Ok(opening) = draft.level().and_then(|level| Attempt::<Blast>::start(&level, 0, &mut ())) {
        plan.figures = pieces(opening.state()).map(|(_, _, figure)| figure).collect();
        plan.figures.reverse();
    }
}

/// A cube of any colour is four small ones.
pub fn token_figures(token: &str) -> Vec<Figure> {
    let whole = |item: Item| Figure::new(sprite(item, false), Vec2::zeros(), 1.0);
    let quarter = |(&item, (x, y))| {
        Figure::new(sprite(item, false), vec2(x, y) * 0.19, 0.36).tinted(palette::faded(palette::WHITE, 0.6))
    };
    match item_of(token) {
        Some(item) => vec![whole(item)],
        None if token == "rand" => {
            Item::ALL.iter().zip([(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]).map(quarter).collect()
        }
        None => Vec::new(),
    }
}

pub fn sprite(item: Item, has_badge: bool) -> Sprite {
    match (item, has_badge) {
        (Item::Cube(colour), false) => colours::cube(colour),
        (Item::Cube(Colour::Red), true) => Sprite::CubeRedBadge,
        (Item::Cube(Colour::Green), true) => Sprite::CubeGreenBadge,
        (Item::Cube(Colour::Blue), true) => Sprite::CubeBlueBadge,
        (Item::Cube(Colour::Yellow), true) => Sprite::CubeYellowBadge,
        (Item::Rocket(Axis::Row), _) => Sprite::RocketRow,
        (Item::Rocket(Axis::Column), _) => Sprite::RocketColumn,
        (Item::Box, _) => Sprite::Box,
        (Item::Stone, _) => Sprite::Stone,
        (Item::Vase, _) => Sprite::Vase,
        (Item::CrackedVase, _) => Sprite::VaseCracked,
    }
}
