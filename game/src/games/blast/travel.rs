//! The way from a finished board to the next: both slide past, and the leftover specials fly across.

use blastbox_rules::Event;
use blastbox_rules::blast::{Blast, Effect};

use super::actors::BoardActors;
use super::look::{self, Spot};
use crate::animation::{Change, Clock, EFFECTS_LAYER, Ease, Time, fade_out, pulse, set, together, tween};
use crate::audio::Sound;
use crate::render::{Vec2, vec2};

const SECONDS: Time = 0.9;
/// The finished board stays this long, so that its counters land and are seen.
const PAUSE: Time = 0.7;

#[derive(Clone, Copy, Debug)]
pub struct Travel {
    pub start: Time,
    /// From the finished board to the next.
    way: Vec2,
}

impl Travel {
    pub fn halfway(self) -> Time {
        self.start + SECONDS / 2.0
    }

    /// Where the finished board and the next one are, or `None` for one that is out of sight.
    pub fn offsets(self, clock: Clock) -> [Option<Vec2>; 2] {
        let moved = self.way * clock.eased(self.start, SECONDS, Ease::InOut);
        [(clock.now < self.start + SECONDS).then_some(-moved), (clock.now >= self.start).then_some(self.way - moved)]
    }

    /// How much of the finished board is still seen. In a wide window it would else slide over the bars.
    pub fn opacity(self, clock: Clock) -> f32 {
        1.0 - clock.eased(self.halfway(), SECONDS / 2.0, Ease::Linear)
    }
}

/// Takes all off the finished board, and sets out `next`, as it is at the end of the move.
pub fn animate(actors: &mut BoardActors, wave: &[Event<Effect>], next: &Blast) -> Travel {
    let (start, grid) = (actors.animation.settles + PAUSE, look::grid(next));
    let (end, way) = (start + SECONDS, vec2(actors.grid.size().x.max(grid.size().x) + 3.0, 0.0));
    let slide = tween(SECONDS, Ease::InOut, Change::MoveBy(-way));
    let mut brought = Vec::new();
    for Event { effect, .. } in wave {
        let Effect::Brought { from, to, .. } = *effect else { continue };
        let flight = together([
            set(Change::Layer(EFFECTS_LAYER)),
            tween(SECONDS, Ease::InOut, Change::MoveTo(grid.centre(to))),
            pulse(SECONDS, 1.8),
        ]);
        if let Some(special) = actors.remove(Spot::Piece(from), end) {
            special.play(start, flight);
        }
        actors.animation.sparks(grid.centre(to), 8, 5.0, end);
        brought.push(Spot::Piece(to));
    }
    for spot in actors.spots() {
        if let Some(actor) = actors.remove(spot, end) {
            actor.play(start, slide.clone().with(fade_out(SECONDS / 2.0).after(SECONDS / 2.0)));
        }
    }
    actors.grid = grid;
    actors.winced = None;
    for part in look::parts(next) {
        let actor = actors.enter(part);
        actor.enters = if brought.contains(&part.spot) { end } else { start };
        actor.play(start, set(Change::MoveBy(way)).with(slide.clone()));
    }
    actors.animation.sound(start - PAUSE / 2.0, Sound::Unlock);
    actors.animation.sound(start, Sound::Travel);
    Travel { start, way }
}
