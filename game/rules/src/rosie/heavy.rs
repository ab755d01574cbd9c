//! Standard blocks, magnets and steered temple blocks: walls and their own like stop them, and all else gives way.

use super::block::{BlockId, BlockSet, Cube};
use super::board::Thing;
use super::shove::{Cause, Shove};
use super::{Effect, Kind, Refusal, Rosie};
use crate::Sink;

/// What a heavy move will do, decided on the board as it is before.
#[derive(Default)]
struct Impact {
    moving: BlockSet,
    crushed: Vec<BlockId>,
    /// Least first.
    squeezed: Vec<Cube>,
    rosie: Fate,
}

#[derive(Default, PartialEq)]
enum Fate {
    #[default]
    Untouched,
    Carried,
    Killed,
}

impl Rosie {
    pub(super) fn shove_heavy(
        &mut self,
        block: BlockId,
        shove: Shove,
        events: &mut impl Sink<Effect>,
    ) -> Result<(), Refusal> {
        let heavy = self.chain(block, shove, |kind| kind.is_heavy() && shove.cause == Cause::Revert);
        let Impact { moving, crushed, squeezed, rosie } = self.impact(&heavy, shove)?;

        for paper in crushed {
            self.crush(paper, events);
        }
        self.board.remove(|cube| squeezed.contains(&cube));
        self.slide(shove, |cube| moving.contains(cube.block), events);
        if rosie == Fate::Carried {
            self.player = self.player.step(shove.direction);
            events.emit([Effect::Carried { to: self.player }]);
        }
        self.squeeze_out(&squeezed, shove.direction, events);
        if rosie == Fate::Killed {
            self.die(events);
        }
        Ok(())
    }

    fn impact(&self, heavy: &BlockSet, shove: Shove) -> Result<Impact, Refusal> {
        let mut impact = Impact { moving: heavy.clone(), ..Impact::default() };
        for (spot, thing) in self.front(heavy, shove) {
            match thing {
                Thing::Air => {}
                Thing::Block(paper @ BlockId { kind: Kind::Paper, .. }) => match self.free_train(paper, shove, heavy) {
                    Some(train) => impact.moving.insert_all(&train),
                    None if impact.crushed.contains(&paper) => {}
                    None => impact.crushed.push(paper),
                },
                Thing::Block(goo @ BlockId { kind: Kind::Goo, .. }) => {
                    if self.has_clear_way(&BlockSet::of(goo), shove, heavy) {
                        impact.moving.insert(goo);
                    } else {
                        impact.squeezed.push(Cube { spot, block: goo });
                    }
                }
                Thing::Rosie if shove.cause == Cause::Revert => match self.way_for_rosie(heavy, shove) {
                    Some(train) => {
                        impact.moving.insert_all(&train);
                        impact.rosie = Fate::Carried;
                    }
                    None => impact.rosie = Fate::Killed,
                },
                Thing::Rosie | Thing::Wall | Thing::Block(_) => return Err(Refusal::Blocked),
            }
        }
        Ok(impact)
    }

    /// If she can be moved along, the paper that must move with her.
    fn way_for_rosie(&self, heavy: &BlockSet, shove: Shove) -> Option<BlockSet> {
        match self.ahead(self.player, shove) {
            Thing::Air => Some(BlockSet::default()),
            Thing::Block(block) if heavy.contains(block) => Some(BlockSet::default()),
            beyond => self.free_train(beyond.block_of(Kind::Paper)?, shove, heavy),
        }
    }
}
