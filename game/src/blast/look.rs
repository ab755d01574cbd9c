//! How a state looks: the one function from a board to its figures.

use blastbox_rules::Cell;
use blastbox_rules::blast::{Axis, Blast, Colour, Item};
use fyrox::core::color::Color;

use crate::draw::{Figure, Sprite, Vec2, cell_centre, palette, vec2};

/// Effects draw in front of every row.
pub const EFFECTS_LAYER: f32 = 20.0;
/// How far the top row's pieces stand out above their cells, with a little air.
pub const HEADROOM: f32 = 0.12;

/// Where the cells lie in the scene.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub width: u8,
    pub height: u8,
}

impl Grid {
    pub fn of(state: &Blast) -> Self {
        Self { width: state.width(), height: state.height() }
    }

    pub fn size(self) -> Vec2 {
        vec2(self.width.into(), self.height.into())
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        Cell::all(self.width, self.height)
    }

    pub fn centre(self, cell: Cell) -> Vec2 {
        cell_centre((self.width, self.height), cell)
    }

    /// New cubes come into sight below this line.
    pub fn ceiling(self) -> f32 {
        -self.size().y / 2.0 - HEADROOM
    }

    /// A piece at rest. It is taller than its cell, and lower rows draw in front.
    pub fn figure(self, cell: Cell, sprite: Sprite) -> Figure {
        Figure::new(sprite, self.centre(cell), 1.0).on_layer(self.layer(cell))
    }

    pub fn layer(self, cell: Cell) -> f32 {
        f32::from(self.height) - f32::from(cell.y)
    }
}

/// Every piece of a state.
pub fn pieces(state: &Blast) -> impl Iterator<Item = (Cell, Item, Figure)> {
    let grid = Grid::of(state);
    let badges: Vec<_> = state.badges().collect();
    grid.cells().filter_map(move |cell| {
        let item = state.item(cell)?;
        Some((cell, item, grid.figure(cell, sprite(item, badges.contains(&cell)))))
    })
}

/// A cube of any colour is four small ones. A token that the game does not know has no look.
pub fn token_figures(token: &str) -> Vec<Figure> {
    let whole = |item: Item| Figure::new(sprite(item, false), Vec2::zeros(), 1.0);
    let quarter = |(&item, (x, y))| {
        Figure::new(sprite(item, false), vec2(x, y) * 0.19, 0.36).tinted(palette::faded(palette::WHITE, 0.6))
    };
    match Item::ALL.iter().find(|item| item.token() == token) {
        Some(&item) => vec![whole(item)],
        None if token == "rand" => {
            Item::ALL.iter().zip([(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]).map(quarter).collect()
        }
        None => Vec::new(),
    }
}

pub fn sprite(item: Item, has_badge: bool) -> Sprite {
    match (item, has_badge) {
        (Item::Cube(Colour::Red), false) => Sprite::CubeRed,
        (Item::Cube(Colour::Red), true) => Sprite::CubeRedBadge,
        (Item::Cube(Colour::Green), false) => Sprite::CubeGreen,
        (Item::Cube(Colour::Green), true) => Sprite::CubeGreenBadge,
        (Item::Cube(Colour::Blue), false) => Sprite::CubeBlue,
        (Item::Cube(Colour::Blue), true) => Sprite::CubeBlueBadge,
        (Item::Cube(Colour::Yellow), false) => Sprite::CubeYellow,
        (Item::Cube(Colour::Yellow), true) => Sprite::CubeYellowBadge,
        (Item::Rocket(Axis::Row), _) => Sprite::RocketRow,
        (Item::Rocket(Axis::Column), _) => Sprite::RocketColumn,
        (Item::Box, _) => Sprite::Box,
        (Item::Stone, _) => Sprite::Stone,
        (Item::Vase, _) => Sprite::Vase,
        (Item::CrackedVase, _) => Sprite::VaseCracked,
    }
}

pub fn tint(colour: Colour) -> Color {
    match colour {
        Colour::Red => palette::RED,
        Colour::Green => palette::GREEN,
        Colour::Blue => palette::BLUE,
        Colour::Yellow => palette::YELLOW,
    }
}
