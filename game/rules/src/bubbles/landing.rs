//! What a shot does when it lands: groups pop, specials fire, and what is cut off drops.

use super::board::Board;
use super::place::Places;
use super::{Bubble, Effect, Place};
use crate::{Colour, Sink};

const SMALLEST_GROUP: u32 = 3;

/// What came of a landing.
#[derive(Clone, Copy, Debug)]
pub(super) struct Impact {
    /// The size of the shot's group of one colour.
    pub group: u32,
    pub fired: u32,
    /// Popped or dropped.
    pub removed: u32,
    pub dropped: u32,
}

impl Board {
    pub fn land(&mut self, at: Place, colour: Colour, events: &mut impl Sink<Effect>) -> Impact {
        let shot = Places::only(at);
        self.put(at, Bubble::Coloured(colour));
        let group = self.places_of(Bubble::Coloured(colour)).connected_to(shot);
        let matched = if group.count() >= SMALLEST_GROUP { group } else { Places::default() };
        let touched = shot.neighbours() & self.specials();
        if (matched | touched).is_empty() {
            return Impact { group: group.count(), fired: 0, removed: 0, dropped: 0 };
        }

        let popped = self.mark(matched | touched, colour, events);
        let fired = (popped & self.specials()).count();
        self.remove(popped);
        let dropped = self.floating();
        events.next_wave();
        events.emit(self.bubbles_in(dropped).map(|(at, bubble)| Effect::Dropped { at, bubble }));
        self.remove(dropped);
        Impact { group: group.count(), fired, removed: (popped | dropped).count(), dropped: dropped.count() }
    }

    /// Marks these places, and all that the specials among them reach, wave by wave.
    fn mark(&self, mut marked: Places, colour: Colour, events: &mut impl Sink<Effect>) -> Places {
        let pops = |places| self.bubbles_in(places).map(|(at, bubble)| Effect::Popped { at, bubble });
        events.next_wave();
        events.caused_by(|effect| matches!(effect, Effect::Shot { .. }));
        events.emit(pops(marked));
        let mut firing = marked & self.specials();
        while !firing.is_empty() {
            let before = marked;
            events.next_wave();
            for (at, bubble) in self.bubbles_in(firing) {
                let reached = self.reach(at, bubble, colour) - marked;
                events.caused_by(|effect| *effect == Effect::Popped { at, bubble });
                events.emit_cause(Effect::Fired { at, bubble });
                events.emit(pops(reached));
                marked = marked | reached;
            }
            firing = (marked - before) & self.specials();
        }
        marked
    }

    fn reach(&self, at: Place, special: Bubble, shot: Colour) -> Places {
        match special {
            Bubble::Lightning => self.breakable().in_row(at.row),
            Bubble::Bomb => self.breakable() & Places::only(at).neighbours(),
            Bubble::Star => self.places_of(Bubble::Coloured(shot)),
            Bubble::Coloured(_) | Bubble::Steel => Places::default(),
        }
    }
}
