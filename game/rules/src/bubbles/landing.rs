//! What a shot does when it lands: groups pop, specials fire, and what is cut off drops.

use super::board::Board;
use super::place::Places;
use super::{Bubble, Event, Place};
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
    pub fn land(&mut self, at: Place, colour: Colour, events: &mut impl Sink<Event>) -> Impact {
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
        events.emit(self.bubbles_in(dropped).map(|(at, bubble)| Event::Dropped { at, bubble }));
        self.remove(dropped);
        Impact { group: group.count(), fired, removed: (popped | dropped).count(), dropped: dropped.count() }
    }

    /// Marks these places, and all that the specials among them reach, link by link.
    fn mark(&self, mut marked: Places, colour: Colour, events: &mut impl Sink<Event>) -> Places {
        let pops = |places, by| self.bubbles_in(places).map(move |(at, bubble)| Event::Popped { at, bubble, by });
        events.emit(pops(marked, None));
        let (mut firing, mut link) = (marked & self.specials(), 0);
        while !firing.is_empty() {
            let before = marked;
            for (at, bubble) in self.bubbles_in(firing) {
                let reached = self.reach(at, bubble, colour) - marked;
                events.emit([Event::Fired { at, bubble, link }]);
                events.emit(pops(reached, Some(at)));
                marked = marked | reached;
            }
            (firing, link) = ((marked - before) & self.specials(), link + 1);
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
