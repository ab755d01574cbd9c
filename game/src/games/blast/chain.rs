//! When each strike of a move goes off and reaches each cell. The rules only say what happens, and in which order.

use blastbox_rules::Cell;
use blastbox_rules::blast::{Effect, Pattern, Strike};

use crate::animation::Time;

/// How long a prism's beams take to find all their cubes.
pub const BEAM_TIME: Time = 0.45;
/// The specials that a prism has made stand this long, and then go off within as long again.
const SALVO_TIME: Time = 0.6;

#[derive(Clone, Debug, Default)]
pub struct Chain {
    links: Vec<Link>,
    /// A rocket's, in cells per second.
    speed: Time,
}

#[derive(Clone, Debug)]
struct Link {
    strike: Strike,
    /// When its special is tapped or reached.
    lit: Time,
    /// The cells whose pieces it hits.
    hits: Vec<Cell>,
}

/// How long a special or a combo takes to go off. The bigger it is, the longer it keeps the player waiting.
pub fn fuse(pattern: Pattern, is_tapped: bool) -> Time {
    match pattern {
        Pattern::Line(_) if is_tapped => 0.07,
        Pattern::Line(_) => 0.0,
        Pattern::Square(3..) => 0.75,
        Pattern::Square(_) | Pattern::Colour(_) if !is_tapped => 0.12,
        Pattern::Square(_) | Pattern::Cross => 0.3,
        Pattern::Colour(_) => 0.15,
        Pattern::Everything => 1.1,
        _ => 0.4,
    }
}

impl Chain {
    /// The first strike is lit at `start`, and each other one when an explosion first reaches it.
    pub fn new(effects: &[Effect], start: Time, speed: Time) -> Self {
        let (mut chain, mut turned) = (Self { links: Vec::new(), speed }, Vec::new());
        for &effect in effects {
            match (effect, chain.links.last_mut()) {
                (Effect::Struck(strike), first) => {
                    let lit = if first.is_none() { start } else { Time::INFINITY };
                    chain.links.push(Link { strike, lit, hits: Vec::new() });
                }
                (Effect::Hit { at, .. }, Some(link)) => link.hits.push(at),
                (Effect::Turned { at, .. }, _) => turned.push(at),
                _ => {}
            }
        }
        for (number, &cell) in turned.iter().enumerate() {
            let salvo = chain.goes_off(0) + BEAM_TIME + SALVO_TIME * (0.4 + number as Time / turned.len() as Time);
            for link in chain.links.iter_mut().skip(1).filter(|link| link.strike.centre == cell) {
                link.lit = salvo;
            }
        }
        chain.spread();
        chain
    }

    /// Dijkstra's algorithm: the earliest strike that is left can no longer be brought forward.
    fn spread(&mut self) {
        let mut waiting: Vec<_> = (0..self.links.len()).collect();
        while let Some(&source) = waiting.iter().min_by(|&&a, &&b| self.goes_off(a).total_cmp(&self.goes_off(b))) {
            waiting.retain(|&index| index != source);
            for &index in &waiting {
                let reached = self.arrival(source, self.links[index].strike.centre).unwrap_or(Time::INFINITY);
                self.links[index].lit = self.links[index].lit.min(reached);
            }
        }
    }

    pub fn lit(&self, strike: usize) -> Time {
        self.links[strike].lit
    }

    pub fn goes_off(&self, strike: usize) -> Time {
        self.lit(strike) + fuse(self.links[strike].strike.pattern, strike == 0)
    }

    /// In cells per second. A shock wave is slower than a rocket, so that it is seen to grow.
    pub fn speed(&self, pattern: Pattern) -> Time {
        if matches!(pattern, Pattern::Square(_) | Pattern::Everything) { self.speed * 0.55 } else { self.speed }
    }

    /// When a strike's effect on a cell shows. An explosion that gets there sooner takes its turn.
    pub fn reaches(&self, strike: usize, cell: Cell) -> Time {
        let own = self.arrival(strike, cell).unwrap_or_else(|| match self.links[strike].strike.pattern {
            Pattern::Colour(_) | Pattern::Turning(..) => self.goes_off(strike) + BEAM_TIME,
            // The corner that stands for a chalice box may itself be missed.
            _ => self.goes_off(strike) + 0.1,
        });
        let earlier_hits = self.links[..strike].iter().filter(|link| link.hits.contains(&cell)).count();
        let mut arrivals: Vec<_> = (0..self.links.len()).filter_map(|source| self.arrival(source, cell)).collect();
        arrivals.sort_by(Time::total_cmp);
        arrivals.get(earlier_hits).map_or(own, |&time| time.min(own))
    }

    fn arrival(&self, source: usize, cell: Cell) -> Option<Time> {
        let strike = self.links[source].strike;
        Some(self.goes_off(source) + Time::from(strike.distance_to(cell)?) / self.speed(strike.pattern))
    }
}

#[cfg(test)]
mod tests {
    use blastbox_rules::blast::{Blast, Tap};
    use blastbox_rules::{Attempt, Level};

    use super::*;

    /// Taps the bottom left cell. The first strike goes off at 0, and rockets fly one cell a second.
    fn chain(width: usize, tokens: &str) -> Chain {
        let grid: Vec<_> = tokens.split_whitespace().collect();
        let file =
            serde_json::json!({"grid_width": width, "grid_height": grid.len() / width, "move_count": 1, "grid": grid});
        let level = Level::parse(file.to_string().as_bytes()).unwrap();
        let (mut game, mut effects) =
            (Attempt::<Blast>::start(&level, 0, &mut ()).unwrap().state().clone(), Vec::new());
        game.play_with_effects(Tap(Cell::new(0, 0)), &mut effects).unwrap();
        Chain::new(&effects, -0.07, 1.0)
    }

    #[test]
    fn a_rocket_goes_off_when_it_is_reached() {
        let chain = chain(5, "hro s s s vro  s s s s s  s s s s s  s s s s hro");
        assert_eq!([0, 1, 2].map(|strike| chain.goes_off(strike)), [0.0, 4.0, 7.0]);
        assert_eq!(chain.reaches(2, Cell::new(0, 3)), 11.0);
    }

    #[test]
    fn a_vase_that_two_rockets_cross_takes_its_hits_one_after_the_other() {
        let chain = chain(4, "hro v s hro");
        assert_eq!([0, 1].map(|strike| chain.reaches(strike, Cell::new(1, 0))), [1.0, 5.0]);
    }
}
