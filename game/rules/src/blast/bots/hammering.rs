//! When a bot spends a hammer, and where. It keeps them for the end, and wastes none that it earns.

use crate::blast::cells::Cells;
use crate::blast::pieces::{Kinds, duck};
use crate::blast::position::Position;
use crate::blast::{Goal, Hammers, Kind, goals};

/// Whether it is time for a hammer: those in hand finish the board, no further one could be held, or nothing else can be played.
#[inline(always)]
pub fn is_due(game: &Position) -> bool {
    let hammers = game.hammers.count;
    if hammers == 0 {
        return false;
    }
    let for_later_boards = u8::from(!game.later_chambers().is_empty());
    let is_due =
        hammers == Hammers::MOST || game.is_deadlocked() || can_finish(game, (hammers - for_later_boards).into());
    is_due && !game.hammer_targets().is_empty()
}

/// Whether so many single hits would meet the board's goals.
#[inline(always)]
fn can_finish(Position { board, wanted, .. }: &Position, hammers: u32) -> bool {
    if let Some(fight) = wanted.fight {
        return u32::from(fight.points) <= hammers;
    }
    if goals::obstacles(board).count() > hammers + 3 || wanted.spouts.owing().next().is_some() {
        return false;
    }
    let pieces = board.of_any(Kinds::WEAK_TO_EXPLOSION);
    let hits = (1..=4).map(|hits| hits as u32 * board.taking_hits(pieces, hits).count());
    let layers = [board.grass, board.thick_grass, duck::way_down(board)].map(Cells::count);
    let counted = wanted.cubes.into_iter().chain([wanted.honey]).map(u32::from);
    hits.chain(layers).chain(counted).sum::<u32>() + wanted.left(Goal::Chalices, board) <= hammers
}

/// The cell where a hammer does most at a glance: a boss, a key, or whatever is hardest to hit otherwise.
#[inline(always)]
pub fn best_target(game: &Position) -> Cells {
    let (board, wanted, possible) = (&game.board, &game.wanted, game.hammer_targets());
    let by_worth = [
        board.of(Kind::Boss),
        board.of(Kind::Key),
        board.taking_hits(board.of(Kind::Firework), 1),
        board.of_any(Kinds::WEAK_TO_EXPLOSION) - board.of_any(Kinds::WEAK_TO_ANY_HIT),
        board.of_any(Kinds::WEAK_TO_ANY_HIT) | wanted.stores_on(board),
        board.grass | duck::way_down(board),
        wanted.cubes_on(board),
    ];
    by_worth.into_iter().find(|cells| cells.meets(possible)).map_or(possible, |cells| cells & possible).first()
}
