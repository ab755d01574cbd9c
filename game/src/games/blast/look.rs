//! Which items show each piece of the rules, and where.

use blastbox_rules::blast::{Axis, Blast, ChaliceBox, Corner, Goal, Hue, Piece, Special};
use blastbox_rules::{Cell, Game, Level};
use fyrox::core::color::Color;

use super::leftovers::counted;
use crate::animation::Placed;
use crate::games::{Grid, LevelGoal};
use crate::items::ItemKind::{self, *};
use crate::items::Pose;
use crate::render::palette::{BLUE, GREEN, PURPLE, RED, YELLOW};
use crate::render::{Figure, Vec2, vec2};

/// Grass lies behind all pieces, and the glow of a combo between the two.
pub const GLOW_LAYER: f32 = 0.5;
const CHALICES_ON_A_SHELF: u8 = 5;

/// One of the things that show a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    /// For a chalice box, its bottom left cell.
    Piece(Cell),
    Ice(Cell),
    Grass(Cell),
    /// The blades in front of the piece, by which grass shows on a full board.
    Tufts(Cell),
    /// The nth in the box at this cell.
    Chalice(Cell, u8),
}

/// An item in its place.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub spot: Spot,
    pub kind: ItemKind,
    pub pose: Pose,
    pub place: Figure,
}

impl Part {
    pub fn placed(self) -> Placed {
        Placed::item(self.kind, self.pose, self.place)
    }
}

pub fn grid(state: &Blast) -> Grid {
    Grid::new((state.width(), state.height()))
}

pub fn by_hue<T: Copy>(hue: Hue, choices: [T; 5]) -> T {
    choices[hue as usize % choices.len()]
}

pub fn tint(hue: Hue) -> Color {
    by_hue(hue, [RED, GREEN, BLUE, YELLOW, PURPLE])
}

pub fn kind(piece: Piece) -> ItemKind {
    match piece {
        Piece::Cube(hue) | Piece::IcedCube(hue) => by_hue(hue, [RedCube, GreenCube, BlueCube, YellowCube, PurpleCube]),
        Piece::Prism(hue) => by_hue(hue, [RedPrism, GreenPrism, BluePrism, YellowPrism, PurplePrism]),
        Piece::ColouredBalloon(hue) => {
            by_hue(hue, [RedBalloon, GreenBalloon, BlueBalloon, YellowBalloon, PurpleBalloon])
        }
        Piece::Rocket(Axis::Row) => RowRocket,
        Piece::Rocket(Axis::Column) => ColumnRocket,
        Piece::Tnt => Tnt,
        Piece::Box => Box,
        Piece::DoubleBox => DoubleBox,
        Piece::TripleBox => TripleBox,
        Piece::Stone => Stone,
        Piece::Vase => Vase,
        Piece::CrackedVase => CrackedVase,
        Piece::Balloon => Balloon,
        Piece::Duck => Duck,
        Piece::Slime => Slime,
        Piece::Hive => Hive,
        Piece::ChaliceBox(_) => ItemKind::ChaliceBox,
        _ => Unknown,
    }
}

/// What stands for the goal of balloons: the level's own kind if it has only one, and else the plain one.
pub fn balloon_of(opening: &Blast) -> ItemKind {
    let pieces = Cell::all(opening.width(), opening.height()).filter_map(|cell| opening.piece(cell));
    let mut balloons = pieces.filter(|piece| matches!(piece, Piece::Balloon | Piece::ColouredBalloon(_)));
    balloons.next().filter(|&first| balloons.all(|other| other == first)).map_or(Balloon, kind)
}

/// What stands for a goal in the top bar. `balloon` is from [`balloon_of`].
pub fn emblem(goal: Goal, balloon: ItemKind) -> ItemKind {
    match goal {
        Goal::Boxes => Box,
        Goal::Stones => Stone,
        Goal::Vases => Vase,
        Goal::Balloons => balloon,
        Goal::Ducks => Duck,
        Goal::Ice => Ice,
        Goal::Grass => Grass,
        Goal::Slime => Slime,
        Goal::Honey => Honey,
        Goal::Chalices => Chalice,
        Goal::Cubes(hue) => kind(Piece::Cube(hue)),
        _ => Unknown,
    }
}

pub fn goals(level: &Level) -> Vec<LevelGoal> {
    let opening = Blast::setup(level).map(|setup| Blast::start(setup, 0, &mut ()));
    let balloon = opening.as_ref().map_or(Balloon, balloon_of);
    let goal = |(goal, count)| LevelGoal { kind: emblem(goal, balloon), count, words: counted(goal, count) };
    opening.iter().flat_map(Blast::goals_left).map(goal).collect()
}

pub fn grass(layers: u8) -> ItemKind {
    if layers > 1 { ThickGrass } else { Grass }
}

/// A cube shows the special that its group would leave.
pub fn pose(state: &Blast, cell: Cell) -> Pose {
    match state.reward(cell) {
        Some(Special::Rocket) => Pose::RocketBadge,
        Some(Special::Tnt) => Pose::TntBadge,
        Some(Special::Prism) => Pose::PrismBadge,
        _ => Pose::Plain,
    }
}

/// The middle of the chalice box whose bottom left cell has this centre.
pub fn box_centre(corner: Vec2) -> Vec2 {
    corner + vec2(0.5, -0.5)
}

/// The upper shelf is emptied first.
pub fn chalice(grid: Grid, cell: Cell, number: u8) -> Part {
    let (across, shelf) = (f32::from(number % CHALICES_ON_A_SHELF) - 2.0, f32::from(number / CHALICES_ON_A_SHELF));
    let centre = box_centre(grid.centre(cell)) + vec2(0.31 * across, 0.42 - 0.83 * shelf);
    let place = Figure::place(centre, 0.46).on_layer(grid.layer(cell) + 0.1);
    Part { spot: Spot::Chalice(cell, number), kind: Chalice, pose: Pose::Ornament, place }
}

/// What shows one cell, back to front. `place` is where a piece rests in it.
pub fn cell_parts(
    cell: Cell,
    piece: Option<Piece>,
    pose: Pose,
    layers: u8,
    place: Figure,
) -> impl Iterator<Item = Part> {
    let part = |spot, kind, pose, rise: f32| Part { spot, kind, pose, place: place.on_layer(place.layer + rise) };
    let body = piece.and_then(|piece| match piece {
        Piece::ChaliceBox(Corner::BottomLeft) => {
            let place = Figure { centre: box_centre(place.centre), ..place };
            Some(Part { spot: Spot::Piece(cell), kind: kind(piece), pose, place })
        }
        Piece::ChaliceBox(_) => None,
        _ => Some(part(Spot::Piece(cell), kind(piece), pose, 0.0)),
    });
    let parts = [
        (layers > 0).then(|| part(Spot::Grass(cell), grass(layers), Pose::Plain, -place.layer)),
        body,
        matches!(piece, Some(Piece::IcedCube(_))).then(|| part(Spot::Ice(cell), Ice, Pose::Plain, 0.2)),
        (layers > 0).then(|| part(Spot::Tufts(cell), grass(layers), Pose::Ornament, 0.3)),
    ];
    parts.into_iter().flatten()
}

/// Everything that shows a state at rest.
pub fn parts(state: &Blast) -> Vec<Part> {
    let grid = grid(state);
    let open: Vec<ChaliceBox> = state.chalice_boxes().filter(|chalices| chalices.is_open).collect();
    let cells = grid.cells().flat_map(|cell| {
        let pose = if open.iter().any(|chalices| chalices.cell == cell) { Pose::Open } else { pose(state, cell) };
        let tile = state.tile(cell);
        cell_parts(cell, tile.piece(), pose, tile.grass, grid.place(cell))
    });
    cells.chain(open.iter().flat_map(|its| (0..its.left).map(|number| chalice(grid, its.cell, number)))).collect()
}

/// The specials that a tap would join to another.
pub fn combinable(state: &Blast) -> impl Iterator<Item = Cell> {
    let is_special = |cell| state.piece(cell).and_then(Piece::special).is_some();
    grid(state).cells().filter(move |&cell| is_special(cell) && cell.beside().any(is_special))
}
