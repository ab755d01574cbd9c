//! When each strike of a move goes off and reaches each cell. The rules only say what happens, and why.

use blastbox_rules::blast::{Effect, Pattern, Strike};
use blastbox_rules::{Cell, Events};

use super::hammer::WIND_UP_TIME;
use crate::animation::Time;

/// How long a prism's beams take to find all their cubes.
pub const BEAM_TIME: Time = 0.45;
/// The specials that a prism has made stand this long, and then go off within as long again.
const SALVO_TIME: Time = 0.6;
/// A firework that a group lights waits for the special that the group leaves.
const FIREWORK_FUSE: Time = 0.4;

/// The strikes of one move. Each is known by the index of its event.
#[derive(Clone, Debug)]
pub struct Chain {
    links: Vec<Link>,
    /// In cells per second.
    rocket_speed: Time,
}

#[derive(Clone, Debug)]
pub struct Link {
    event: usize,
    pub strike: Strike,
    /// When its special is tapped or reached.
    pub lit: Time,
    pub goes_off: Time,
    /// The cells whose pieces it hits.
    hits: Vec<Cell>,
}

/// How long a special or a combo takes to go off. The bigger it is, the longer it keeps the player waiting.
fn fuse(pattern: Pattern, is_tapped: bool) -> Time {
    match pattern {
        Pattern::Hammer => WIND_UP_TIME,
        Pattern::Line(_) if is_tapped => 0.07,
        Pattern::Line(_) => 0.0,
        Pattern::Square(3..) => 0.75,
        Pattern::Square(_) | Pattern::Colour(_) if !is_tapped => 0.12,
        Pattern::Square(_) | Pattern::Cross => 0.3,
        Pattern::Colour(_) => 0.15,
        Pattern::Everything => 1.1,
        Pattern::WideCross | Pattern::Turning(..) => 0.4,
    }
}

impl Chain {
    /// The tapped special is lit at `start`, each other one when an earlier explosion first reaches it, and a firework by its last hit.
    pub fn new(events: &Events<Effect>, start: Time, rocket_speed: Time) -> Self {
        let mut chain = Self { links: Vec::new(), rocket_speed };
        let turned = events.effects().filter(|effect| matches!(effect, Effect::Turned { .. })).count();
        for (index, event) in events.iter().enumerate() {
            let Effect::Struck(strike) = event.effect else { continue };
            let at_the_latest = match events.cause_of(event) {
                None => start,
                Some(Effect::Turned { .. }) => {
                    let share = (chain.links.len() - 1) as Time / turned as Time;
                    chain.links[0].goes_off + BEAM_TIME + SALVO_TIME * (0.4 + share)
                }
                Some(_) => Time::INFINITY,
            };
            let last_hit =
                event.cause.map(|cause| events[cause]).filter(|cause| matches!(cause.effect, Effect::Hit { .. }));
            let (lit, fuse) = match last_hit.map(|hit| hit.cause.and_then(|cause| chain.link(cause))) {
                Some(by) => (by.map_or(start, |link| chain.reaches(link, strike.centre)), FIREWORK_FUSE),
                None => (
                    chain.arrivals(strike.centre).fold(at_the_latest, Time::min),
                    fuse(strike.pattern, event.cause.is_none()),
                ),
            };
            let hit = |effect: &Effect| if let Effect::Hit { at, .. } = *effect { Some(at) } else { None };
            let hits = events.effects_of(index).filter_map(hit).collect();
            chain.links.push(Link { event: index, strike, lit, goes_off: lit + fuse, hits });
        }
        chain
    }

    /// The strike of the event with this index, if that is one.
    pub fn link(&self, event: usize) -> Option<&Link> {
        self.links.iter().find(|link| link.event == event)
    }

    /// In cells per second. A shock wave is slower than a rocket, so that it is seen to grow.
    pub fn speed(&self, pattern: Pattern) -> Time {
        self.rocket_speed * if matches!(pattern, Pattern::Square(_) | Pattern::Everything) { 0.55 } else { 1.0 }
    }

    /// When a strike's effect on a cell shows. An explosion that gets there sooner takes its turn.
    pub fn reaches(&self, link: &Link, cell: Cell) -> Time {
        let own = self.arrival(link, cell).unwrap_or(match link.strike.pattern {
            Pattern::Colour(_) | Pattern::Turning(..) => link.goes_off + BEAM_TIME,
            // The corner that stands for a chalice box may itself be missed.
            _ => link.goes_off + 0.1,
        });
        let earlier_hits = self.links.iter().filter(|it| it.event < link.event && it.hits.contains(&cell)).count();
        let mut arrivals: Vec<_> = self.arrivals(cell).collect();
        arrivals.sort_by(Time::total_cmp);
        arrivals.get(earlier_hits).map_or(own, |&time| time.min(own))
    }

    fn arrivals(&self, cell: Cell) -> impl Iterator<Item = Time> {
        self.links.iter().filter_map(move |link| self.arrival(link, cell))
    }

    fn arrival(&self, Link { strike, goes_off, .. }: &Link, cell: Cell) -> Option<Time> {
        Some(goes_off + Time::from(strike.distance_to(cell)?) / self.speed(strike.pattern))
    }
}

#[cfg(test)]
mod tests {
    use blastbox_rules::blast::{Blast, Move};
    use blastbox_rules::{Attempt, Level};

    use super::*;

    /// Taps the bottom left cell. The first strike goes off at 0, and rockets fly one cell a second.
    fn chain(width: usize, tokens: &str) -> Chain {
        let grid: Vec<_> = tokens.split_whitespace().collect();
        let file =
            serde_json::json!({"grid_width": width, "grid_height": grid.len() / width, "move_count": 1, "grid": grid});
        let level = Level::parse(file.to_string().as_bytes()).unwrap();
        let mut events = Events::default();
        Attempt::<Blast>::start(&level, 0, &mut ()).unwrap().play(Move::Tap(Cell::new(0, 0)), &mut events).unwrap();
        Chain::new(&events, -0.07, 1.0)
    }

    #[test]
    fn a_rocket_goes_off_when_it_is_reached() {
        let chain = chain(5, "hro s s s vro  s s s s s  s s s s s  s s s s hro");
        assert_eq!(chain.links.iter().map(|link| link.goes_off).collect::<Vec<_>>(), [0.0, 4.0, 7.0]);
        assert_eq!(chain.reaches(&chain.links[2], Cell::new(0, 3)), 11.0);
    }

    #[test]
    fn a_vase_that_two_rockets_cross_takes_its_hits_one_after_the_other() {
        let chain = chain(4, "hro v s hro");
        assert_eq!([0, 1].map(|strike| chain.reaches(&chain.links[strike], Cell::new(1, 0))), [1.0, 5.0]);
    }
}
