//! The tips on the board. Each obstacle's is the message `blast-tip-TOPIC`, by its row in the table of pieces.

use std::sync::LazyLock;

use blastbox_rules::Cell;
use blastbox_rules::blast::{Blast, Goal, Kind, Piece, Special, Weakness};

use super::look;
use crate::input::Key;
use crate::session::{Target, Tip};
use crate::text::Message;

/// The tip of the pieces that have one topic.
struct ObstacleTip {
    /// The first of those pieces.
    piece: Piece,
    key: String,
    text: Message,
}

/// The classic obstacles come first, as a player meets them first.
static OBSTACLE_TIPS: LazyLock<Vec<ObstacleTip>> = LazyLock::new(|| {
    let mut pieces: Vec<_> = Piece::all().collect();
    pieces.dedup_by_key(|piece| piece.topic());
    pieces.sort_by_key(|piece| !piece.is_classic());
    let tip = |piece: Piece| {
        let topic = piece.topic()?;
        Some(ObstacleTip { piece, key: format!("blast.{topic}"), text: Message::find(&format!("blast-tip-{topic}"))? })
    };
    pieces.into_iter().filter_map(tip).collect()
});

/// A tip's key, its words, and the cells that it may point at.
type Lesson<'a> = (&'static str, Message, &'a dyn Fn(Cell) -> bool);

/// Large groups are only taught on an opening board, so that chance does not take the lesson from a level made for it.
pub fn tips(state: &Blast, is_opening: bool) -> Vec<Tip> {
    let special = |cell| state.piece(cell).and_then(Piece::special);
    let would_leave = |cell, special| is_opening && state.reward(cell) == Some(special);
    let lessons: &[Lesson] = &[
        ("blast.grass", Message("blast-tip-grass"), &|cell| state.tile(cell).grass > 0 && is_in_a_group(state, cell)),
        ("blast.colour", Message("blast-tip-colour"), &|cell| {
            let colour = state.piece(cell).and_then(Piece::colour);
            is_in_a_group(state, cell) && colour.is_some_and(|colour| state.left(Goal::Cubes(colour)) > 0)
        }),
        ("blast.prism-combo", Message("blast-tip-prism-combo"), &|cell| {
            let prisms = state.group(cell).filter(|&joined| special(joined) == Some(Special::Prism)).count();
            special(cell) == Some(Special::Prism) && prisms == 1 && state.group(cell).count() > 1
        }),
        ("blast.combo", Message("blast-tip-combo"), &|cell| special(cell).is_some() && state.group(cell).count() > 1),
        ("blast.prism", Message("blast-tip-prism"), &|cell| special(cell) == Some(Special::Prism)),
        ("blast.tnt", Message("blast-tip-tnt"), &|cell| special(cell) == Some(Special::Tnt)),
        ("blast.rocket", Message("blast-tip-rocket"), &|cell| special(cell) == Some(Special::Rocket)),
        ("blast.badge", Message("blast-tip-badge"), &|cell| would_leave(cell, Special::Rocket)),
        ("blast.tnt-badge", Message("blast-tip-tnt-badge"), &|cell| would_leave(cell, Special::Tnt)),
        ("blast.prism-badge", Message("blast-tip-prism-badge"), &|cell| would_leave(cell, Special::Prism)),
    ];
    let grid = look::grid(state);
    let central = |a: &Cell, b: &Cell| grid.centre(*a).norm().total_cmp(&grid.centre(*b).norm());
    let point_out = |(key, text, applies): Lesson| {
        let cell = grid.cells().filter(|&cell| applies(cell)).min_by(central)?;
        Some(Tip { key, text, target: Target::Board(grid.centre(cell)) })
    };
    let is_on_the_board = |tip: &&ObstacleTip| grid.cells().any(|cell| state.kind(cell) == Some(tip.piece.kind()));
    // No tap works on a gate, so its tip only points it out.
    let obstacles = OBSTACLE_TIPS.iter().filter(is_on_the_board).filter(|tip| tip.piece.kind() != Kind::Gate);
    let obstacles =
        obstacles.filter_map(|tip| point_out((&tip.key, tip.text, &|cell| works_on(tip.piece, state, cell))));
    machinery(state).chain(obstacles).chain(lessons.iter().copied().filter_map(point_out)).collect()
}

/// The tips on what an adventure has that is not tapped.
fn machinery(state: &Blast) -> impl Iterator<Item = Tip> {
    let grid = look::grid(state);
    let sight = |cell: Option<Cell>| cell.map(|cell| Target::Sight(grid.centre(cell)));
    let spout = state.spouts().next().map(|(spout, _)| Target::Sight(look::spout(state, spout.column).place.centre));
    let hammer =
        state.hammers().filter(|it| it.count > 0 && !state.has_only_hammers()).map(|_| Target::Button(Key::Hammer));
    let gate = grid.cells().find(|&cell| state.kind(cell) == Some(Kind::Gate));
    let tips = [
        ("blast.mark", Message("blast-tip-mark"), sight(state.marked().next())),
        ("blast.gate", Message("blast-tip-gate"), sight(gate)),
        ("blast.belt", Message("blast-tip-belt"), sight(grid.cells().find(|&cell| state.tile(cell).belt.is_some()))),
        ("blast.spout", Message("blast-tip-spout"), spout),
        ("blast.chambers", Message("blast-tip-chambers"), (state.chamber_sizes().len() > 1).then_some(Target::Nothing)),
        ("blast.hammer", Message("blast-tip-hammer"), hammer),
    ];
    tips.into_iter().filter_map(|(key, text, target)| Some(Tip { key, text, target: target? }))
}

fn is_in_a_group(state: &Blast, cell: Cell) -> bool {
    state.kind(cell) == Some(Kind::Cube) && state.group(cell).next().is_some()
}

/// Whether a tap on a cell shows how to deal with an obstacle like this one.
fn works_on(obstacle: Piece, state: &Blast, cell: Cell) -> bool {
    let Some(tapped) = state.piece(cell) else { return false };
    let like_it = |other| state.piece(other).filter(|piece| piece.topic() == obstacle.topic());
    match (obstacle.kind(), obstacle.kind().spec().weakness) {
        (_, Weakness::Explosion) => tapped.special().is_some() || state.reward(cell).is_some(),
        _ if !is_in_a_group(state, cell) => false,
        (Kind::Duck, _) => (cell.y..state.height()).any(|y| like_it(Cell::new(cell.x, y)).is_some()),
        (_, Weakness::OwnColour) => cell.beside().filter_map(like_it).any(|piece| piece.colour() == tapped.colour()),
        (_, Weakness::AnyHit | Weakness::None) => cell.beside().any(|other| like_it(other).is_some()),
    }
}

/// The cells that a tip plays, and those of the pieces that it is about.
pub fn lit_by(tip: Tip, state: &Blast) -> Vec<Cell> {
    let grid = look::grid(state);
    let Some(tapped) = grid.cells().find(|&cell| tip.target == Target::Board(grid.centre(cell))) else {
        return Vec::new();
    };
    let played: Vec<_> = state.group(tapped).collect();
    let subject = OBSTACLE_TIPS.iter().find(|known| known.key == tip.key).map(|known| known.piece.kind());
    let needs_an_explosion = |kind: Kind| kind.spec().weakness == Weakness::Explosion;
    let is_about = |cell: Cell, piece: Piece| match (subject, piece.kind()) {
        (Some(Kind::Duck), kind) => kind == Kind::Duck && played.iter().any(|under| under.x == cell.x),
        (Some(subject), kind) if subject.is_large() || needs_an_explosion(subject) => kind == subject,
        (_, Kind::Cube | Kind::Duck) => false,
        (_, kind) => {
            let is_beside_the_blast =
                is_in_a_group(state, tapped) && cell.beside().any(|other| played.contains(&other));
            is_beside_the_blast && piece.special().is_none() && !needs_an_explosion(kind)
        }
    };
    grid.cells()
        .filter(|&cell| played.contains(&cell) || state.piece(cell).is_some_and(|it| is_about(cell, it)))
        .collect()
}
