//! A position in a few bytes: three for Rosie, about two for each cube and one for each push in the history.
//!
//! Blocks are numbered in the order of their least cells, so positions that differ only in names have the same key.

use crate::rosie::block::{BlockId, Cube};
use crate::rosie::history::Push;
use crate::rosie::space::Size;
use crate::rosie::{Direction, Kind, Rosie, Spot};

/// A cube's tag is its kind if it is the first of its block, and otherwise this plus the block's rank.
const FIRST_RANK_TAG: usize = Kind::ALL.len();

#[derive(Clone, Debug)]
pub(super) struct Packer {
    keeps_history: bool,
    keeps_facing: bool,
    key: Vec<u8>,
    /// The blocks met so far, and each one's place among them by its number.
    blocks: Vec<BlockId>,
    ranks: Vec<u16>,
}

impl Packer {
    pub fn new(root: &Rosie, keeps_history: bool) -> Self {
        // Nothing else asks which way she faces, and leaving it out saves most of the positions.
        let keeps_facing = root.board.has(Kind::Goo) || root.board.has(Kind::Temple);
        Self { keeps_history, keeps_facing, key: Vec::new(), blocks: Vec::new(), ranks: vec![0; Size::MAX_VOLUME] }
    }

    pub fn pack(&mut self, game: &Rosie) -> &[u8] {
        self.key.clear();
        self.blocks.clear();
        self.put(game.board.cubes().len());
        for &Cube { spot, block } in game.board.cubes() {
            let rank = self.rank(block);
            if self.blocks.get(rank) == Some(&block) {
                self.put_spot(spot, FIRST_RANK_TAG + rank);
            } else {
                self.ranks[usize::from(block.number)] = self.blocks.len() as u16;
                self.blocks.push(block);
                self.put_spot(spot, block.kind as usize);
            }
        }
        let facing = if self.keeps_facing { game.facing } else { Direction::North };
        let steered = game.steered.map_or(0, |temple| 1 + self.rank(temple));
        self.put_spot(game.player, steered << 2 | facing as usize);
        if self.keeps_history {
            for push in game.history.entries() {
                self.put(self.rank(push.block) << 2 | push.direction as usize);
            }
        }
        &self.key
    }

    /// Sets a state of the same level to the position that gave this key.
    pub fn unpack(&mut self, key: &[u8], game: &mut Rosie) {
        let mut reader = Reader(key.iter());
        self.blocks.clear();
        game.board.remove(|_| true);
        for _ in 0..reader.number().unwrap_or_default() {
            let (spot, tag) = reader.spot();
            let rank = tag.checked_sub(FIRST_RANK_TAG).unwrap_or(self.blocks.len());
            self.blocks.extend(Kind::ALL.get(tag).map(|&kind| BlockId { kind, number: rank as u16 }));
            game.board.add(Cube { spot, block: self.blocks[rank] });
        }
        let (player, tag) = reader.spot();
        (game.player, game.facing) = (player, Direction::ALL[tag & 3]);
        game.steered = (tag >> 2).checked_sub(1).map(|rank| self.blocks[rank]);
        let push = |code: usize| Push { block: self.blocks[code >> 2], direction: Direction::ALL[code & 3] };
        game.history.replace(std::iter::from_fn(|| reader.number()).map(push));
    }

    fn rank(&self, block: BlockId) -> usize {
        self.ranks[usize::from(block.number)].into()
    }

    fn put_spot(&mut self, Spot { x, y, z }: Spot, tag: usize) {
        self.key.push(y << 4 | x);
        self.put(tag << 3 | usize::from(z));
    }

    /// Seven bits a byte, the low ones first. The top bit says that more follow.
    fn put(&mut self, mut number: usize) {
        while number >= 0x80 {
            self.key.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.key.push(number as u8);
    }
}

struct Reader<'a>(std::slice::Iter<'a, u8>);

impl Reader<'_> {
    fn number(&mut self) -> Option<usize> {
        let (mut number, mut shift) = (0, 0);
        loop {
            let byte = self.0.next()?;
            number |= usize::from(byte & 0x7f) << shift;
            if byte & 0x80 == 0 {
                return Some(number);
            }
            shift += 7;
        }
    }

    fn spot(&mut self) -> (Spot, usize) {
        let column = self.0.next().copied().unwrap_or_default();
        let rest = self.number().unwrap_or_default();
        (Spot::new(column & 15, column >> 4, rest as u8 & 7), rest >> 3)
    }
}
