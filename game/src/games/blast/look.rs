//! Which items show each piece of the rules, and where.

use blastbox_rules::blast::{Belt, Blast, ChaliceBox, Corner, Filling, Goal, Kind, Piece, Special, Tile};
use blastbox_rules::{Cell, Colour, Game, Level};
use fyrox::core::color::Color;

use super::items::{self, BELT, CHALICE, HONEY, ICE, MARK, SPOUT, grass};
use super::leftovers::counted;
use crate::animation::Placed;
use crate::games::{Grid, LevelGoal};
use crate::items::{ItemKind, Pose};
use crate::render::palette::{BLUE, GREEN, PURPLE, RED, YELLOW};
use crate::render::{Figure, Vec2, vec2};

/// Grass lies behind all pieces, and the glow of a combo between the two.
pub const GLOW_LAYER: f32 = 0.5;
/// Spouts stand in front of the pieces that come out of them.
const SPOUT_LAYER: f32 = 20.0;
pub const MARK_RISE: f32 = 1.4;
/// Ice fits inside the border of the grass that it stands on, so that both can be seen.
const ICE_ON_GRASS: f32 = 0.8;
const CHALICES_ON_A_SHELF: u8 = 5;

/// One of the things that show a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    /// The piece in a cell. A large one goes by its bottom left cell.
    Piece(Cell),
    Ice(Cell),
    Grass(Cell),
    /// The border in front of the piece, by which grass shows on a full board.
    Tufts(Cell),
    /// The nth in the box at this cell.
    Chalice(Cell, u8),
    Belt(Cell),
    /// The belt's edge in front of the piece, by which it shows on a full board.
    Rail(Cell),
    /// A boss's mark on the cube in this cell.
    Mark(Cell),
    /// The spout of a column.
    Spout(u8),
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

pub fn tint(colour: Colour) -> Color {
    [RED, GREEN, BLUE, YELLOW, PURPLE][colour as usize]
}

/// What stands for a goal in the top bar. Where all its pieces look alike, such as red balloons, it shows one of them.
pub fn emblem(goal: Goal, opening: &Blast) -> ItemKind {
    match goal {
        Goal::Clear(Kind::IcedCube) => ICE,
        Goal::Clear(kind) => {
            let pieces = Cell::all(opening.width(), opening.height()).filter_map(|cell| opening.piece(cell));
            let mut counted = pieces
                .chain(opening.spouts().map(|(spout, _)| spout.piece))
                .filter(|piece| piece.kind().goal() == Some(goal));
            let only = counted.next().filter(|&first| counted.all(|other| items::kind(other) == items::kind(first)));
            items::kind(only.unwrap_or(kind.piece()))
        }
        Goal::Boss => items::boss(opening.fight().map(|fight| fight.boss.look).unwrap_or_default()),
        Goal::Grass => {
            let layers = grid(opening).cells().map(|cell| opening.tile(cell).grass).filter(|&layers| layers > 0);
            grass(layers.min().unwrap_or(1))
        }
        Goal::Honey => HONEY,
        Goal::Chalices => CHALICE,
        Goal::Cubes(colour) => items::kind(Piece::cube(colour)),
    }
}

pub fn goals(level: &Level) -> Vec<LevelGoal> {
    let Some(opening) = Blast::setup(level).map(|setup| Blast::start(setup, 0, &mut ())) else { return Vec::new() };
    let goal = |(goal, count)| LevelGoal { kind: emblem(goal, &opening), count, words: counted(goal, count) };
    opening.goals_left().map(goal).collect()
}

/// A cube shows the special that its group would leave.
pub fn badge(state: &Blast, cell: Cell) -> Pose {
    match state.reward(cell) {
        Some(Special::Rocket) => items::ROCKET_BADGE,
        Some(Special::Tnt) => items::TNT_BADGE,
        Some(Special::Prism) => items::PRISM_BADGE,
        None => Pose::PLAIN,
    }
}

/// The middle of the large piece whose bottom left cell has this centre.
pub fn box_centre(corner: Vec2) -> Vec2 {
    corner + vec2(0.5, -0.5)
}

/// The upper shelf is emptied first.
pub fn chalice(grid: Grid, cell: Cell, number: u8) -> Part {
    let (across, shelf) = (f32::from(number % CHALICES_ON_A_SHELF) - 2.0, f32::from(number / CHALICES_ON_A_SHELF));
    let centre = box_centre(grid.centre(cell)) + vec2(0.31 * across, 0.42 - 0.83 * shelf);
    let place = Figure::place(centre, 0.46).on_layer(grid.layer(cell) + 0.1);
    Part { spot: Spot::Chalice(cell, number), kind: CHALICE, pose: items::ORNAMENT, place }
}

/// A small piece in its cell.
pub fn piece(grid: Grid, cell: Cell, piece: Piece) -> Part {
    Part { spot: Spot::Piece(cell), kind: items::kind(piece), pose: items::pose(piece), place: grid.place(cell) }
}

/// The ice over a cube that rests at `place`.
pub fn ice(cell: Cell, place: Figure) -> Part {
    Part { spot: Spot::Ice(cell), kind: ICE, pose: Pose::PLAIN, place: place.on_layer(place.layer + 0.2) }
}

/// A mark lies in front of the row below too.
pub fn mark(grid: Grid, cell: Cell) -> Part {
    Part {
        spot: Spot::Mark(cell),
        kind: MARK,
        pose: Pose::PLAIN,
        place: grid.place(cell).on_layer(grid.layer(cell) + MARK_RISE),
    }
}

/// The highest cell of a column, where new pieces come in.
pub fn top_cell(state: &Blast, x: u8) -> Cell {
    let mut column = (0..state.height()).map(|y| Cell::new(x, y));
    column.rfind(|&cell| state.tile(cell).filling != Filling::Gap).unwrap_or(Cell::new(x, 0))
}

pub fn spout(state: &Blast, column: u8) -> Part {
    spout_over(column, grid(state).centre(top_cell(state, column)))
}

/// The spout of a column whose highest cell has this centre.
pub fn spout_over(column: u8, top: Vec2) -> Part {
    let place = Figure::place(top - vec2(0.0, 0.8), 1.0).on_layer(SPOUT_LAYER);
    Part { spot: Spot::Spout(column), kind: SPOUT, pose: Pose::PLAIN, place }
}

/// The bottom left cell of the boss, while it stands.
pub fn boss_corner(state: &Blast) -> Option<Cell> {
    state.fight().and_then(|_| grid(state).cells().find(|&cell| state.kind(cell) == Some(Kind::Boss)))
}

/// A boss glares for as long as its marks are out.
pub fn boss_pose(state: &Blast) -> Pose {
    if state.marked().next().is_some() { items::GLARE } else { Pose::PLAIN }
}

/// What shows one cell, back to front. `place` is where a piece rests in it.
pub fn cell_parts(cell: Cell, tile: Tile, pose: Pose, place: Figure) -> impl Iterator<Item = Part> {
    let (piece, layers) = (tile.piece(), tile.grass);
    let belt = |spot, pose, drop, layer| {
        let facing = if tile.belt? == Belt::Left { -1.0 } else { 1.0 };
        let place = Figure::place(place.centre + vec2(0.0, drop), 1.0).sized(vec2(facing, 1.0)).on_layer(layer);
        Some(Part { spot, kind: BELT, pose, place })
    };
    let part = |spot, kind, pose, rise: f32| Part { spot, kind, pose, place: place.on_layer(place.layer + rise) };
    let body = piece.and_then(|piece| {
        let centre = match piece.variant().corner {
            None => place.centre,
            Some(Corner::BottomLeft) => box_centre(place.centre),
            Some(_) => return None,
        };
        let pose = piece.variant().pose.map_or(pose, Pose);
        Some(Part { spot: Spot::Piece(cell), kind: items::kind(piece), pose, place: Figure { centre, ..place } })
    });
    let parts = [
        belt(Spot::Belt(cell), Pose::PLAIN, 0.0, -0.1),
        (layers > 0).then(|| part(Spot::Grass(cell), grass(layers), Pose::PLAIN, -place.layer)),
        body,
        (piece.map(Piece::kind) == Some(Kind::IcedCube))
            .then(|| ice(cell, if layers > 0 { place.sized(place.size * ICE_ON_GRASS) } else { place })),
        (layers > 0).then(|| part(Spot::Tufts(cell), grass(layers), items::ORNAMENT, 0.3)),
        belt(Spot::Rail(cell), items::ORNAMENT, 0.4, place.layer + 1.35),
    ];
    parts.into_iter().flatten()
}

/// Everything that shows a state at rest.
pub fn parts(state: &Blast) -> Vec<Part> {
    let grid = grid(state);
    let open: Vec<ChaliceBox> = state.chalice_boxes().filter(|chalices| chalices.is_open).collect();
    let cells = grid.cells().flat_map(|cell| {
        let pose = if open.iter().any(|chalices| chalices.cell == cell) { items::OPEN } else { badge(state, cell) };
        cell_parts(cell, state.tile(cell), pose, grid.place(cell))
    });
    let boss = boss_corner(state).map(Spot::Piece);
    let cells = cells.map(|part| match state.fight() {
        Some(fight) if Some(part.spot) == boss => {
            Part { kind: items::boss(fight.boss.look), pose: boss_pose(state), ..part }
        }
        _ => part,
    });
    let chalices = open.iter().flat_map(|its| (0..its.left).map(|number| chalice(grid, its.cell, number)));
    let (marks, spouts) =
        (state.marked().map(|cell| mark(grid, cell)), state.spouts().map(|(it, _)| spout(state, it.column)));
    cells.chain(chalices).chain(marks).chain(spouts).collect()
}

/// The specials that a tap would join to another.
pub fn combinable(state: &Blast) -> impl Iterator<Item = Cell> {
    let is_special = |cell| state.piece(cell).and_then(Piece::special).is_some();
    grid(state).cells().filter(move |&cell| is_special(cell) && cell.beside().any(is_special))
}
