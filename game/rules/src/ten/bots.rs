//! Three ways to choose a rectangle. Bots take no time, so they play until no ten is left.

use super::Ten;
use crate::chance::Chance;
use crate::playtest::{self, Bots};
use crate::{Bot, Cell, Game};

impl Bots for Ten {
    fn play_as(&mut self, bot: Bot, bot_chance: &mut Chance) {
        let advice = (bot == Bot::Expert).then(|| playtest::advice(self).first().copied()).flatten();
        let mut tens = advice.map_or_else(|| self.tens(), |ten| vec![ten]);
        if bot == Bot::Casual && !playtest::slips(bot_chance) {
            // The smallest rectangles are the easiest to see.
            let smallest = tens.iter().map(|ten| ten.cells().count()).min();
            tens.retain(|ten| Some(ten.cells().count()) == smallest);
        }
        bot_chance.pick(&tens).and_then(|ten| self.play(ten, &mut ()).ok());
    }

    fn unfinished(&self) -> impl Iterator<Item = Cell> {
        Cell::all(self.size().0, self.size().1).filter(|&cell| self.is_a_puzzle && self.number(cell).is_some())
    }
}
