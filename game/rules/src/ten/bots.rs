//! Three ways to choose a rectangle. Bots take no time, so they play until no ten is left.

use super::Ten;
use crate::chance::Chance;
use crate::playtest::{self, Bots};
use crate::{Bot, Game};

impl Bots for Ten {
    fn play_as(&mut self, bot: Bot, whim: &mut Chance) {
        let mut tens = if bot == Bot::Expert { playtest::advice(self) } else { self.tens() };
        if bot == Bot::Casual && !playtest::slips(whim) {
            // The smallest rectangles are the easiest to see.
            let smallest = tens.iter().map(|ten| ten.cells().count()).min();
            tens.retain(|ten| Some(ten.cells().count()) == smallest);
        }
        whim.pick(&tens).and_then(|ten| self.play(ten, &mut ()).ok());
    }
}
