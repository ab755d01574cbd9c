//! When each explosion of a chain goes off and reaches each cell. The rules give their order no meaning.

use blastbox_rules::Cell;
use blastbox_rules::blast::Explosion;

use crate::animation::Time;

pub struct Chain {
    /// Each explosion, and when it goes off.
    pub explosions: Vec<(Explosion, Time)>,
    /// In cells per second.
    speed: Time,
}

impl Chain {
    /// The first explosion goes off at `start`, and each other one when a rocket first reaches it.
    pub fn new(explosions: impl IntoIterator<Item = Explosion>, start: Time, speed: Time) -> Self {
        let times = std::iter::once(start).chain(std::iter::repeat(Time::INFINITY));
        let mut chain = Self { explosions: explosions.into_iter().zip(times).collect(), speed };
        for settled in 0..chain.explosions.len() {
            chain.explosions[settled..].sort_by(|a, b| a.1.total_cmp(&b.1));
            let source = chain.explosions[settled];
            for (explosion, time) in &mut chain.explosions[settled + 1..] {
                *time = arrival(source, explosion.centre, speed).map_or(*time, |reached| reached.min(*time));
            }
        }
        chain
    }

    /// When a cell takes a hit, after `earlier` others.
    pub fn hit(&self, cell: Cell, earlier: usize) -> Option<Time> {
        let mut times: Vec<_> =
            self.explosions.iter().filter_map(|&source| arrival(source, cell, self.speed)).collect();
        times.sort_by(Time::total_cmp);
        times.get(earlier).copied()
    }
}

fn arrival((explosion, start): (Explosion, Time), cell: Cell, speed: Time) -> Option<Time> {
    Some(start + Time::from(explosion.distance_to(cell)?) / speed)
}

#[cfg(test)]
mod tests {
    use blastbox_rules::blast::{Axis, Reach};

    use super::*;

    fn rocket(x: u8, y: u8, axis: Axis) -> Explosion {
        Explosion { centre: Cell::new(x, y), reach: Reach::Line(axis) }
    }

    #[test]
    fn a_rocket_goes_off_when_it_is_reached_whatever_the_order_of_the_events() {
        let chain =
            Chain::new([rocket(0, 0, Axis::Row), rocket(4, 3, Axis::Row), rocket(4, 0, Axis::Column)], 10.0, 1.0);
        assert_eq!(chain.hit(Cell::new(2, 0), 0), Some(12.0));
        assert_eq!(chain.hit(Cell::new(4, 2), 0), Some(16.0));
        assert_eq!(chain.hit(Cell::new(0, 3), 0), Some(21.0));
    }

    #[test]
    fn a_vase_that_two_rockets_cross_takes_its_hits_one_after_the_other() {
        let chain = Chain::new([rocket(0, 0, Axis::Row), rocket(3, 0, Axis::Row)], 0.0, 1.0);
        assert_eq!([0, 1, 2].map(|earlier| chain.hit(Cell::new(1, 0), earlier)), [Some(1.0), Some(5.0), None]);
    }
}
