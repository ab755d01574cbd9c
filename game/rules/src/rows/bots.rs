//! Three ways to choose a swap.

use super::{Rows, Swap};
use crate::chance::Chance;
use crate::playtest::{self, Bots};
use crate::{Bot, Cell, Game};

impl Bots for Rows {
    fn play_as(&mut self, bot: Bot, bot_chance: &mut Chance) {
        let swap = match bot {
            Bot::Expert => playtest::advice(self).first().copied(),
            Bot::Casual if !playtest::slips(bot_chance) => {
                let nearest = self.affordable().min_by_key(|&(_, cost)| cost);
                nearest.and_then(|(target, _)| self.step_towards(target, bot_chance))
            }
            Bot::Casual | Bot::Random => bot_chance.pick(&self.swaps()),
        };
        swap.and_then(|swap| self.play(swap, &mut ()).ok());
    }
}

impl Rows {
    fn swaps(&self) -> Vec<Swap> {
        let is_open = |cell: Cell| self.item(cell).is_some() && !self.is_completed(cell.y);
        let pairs =
            Cell::all(self.size.0, self.size.1).flat_map(|cell| cell.beside().map(move |next| Swap(cell, next)));
        pairs.filter(|&Swap(one, other)| one < other && is_open(one) && is_open(other)).collect()
    }
}
