//! The step that the belts take after each move.

use blastbox_rules::Event;
use blastbox_rules::blast::Effect;

use super::actors::BoardActors;
use super::look::Spot;
use crate::animation::{Change, Ease, Time, pulse, set, tween};
use crate::items::Cue;
use crate::render::vec2;

const STEP_TIME: Time = 0.26;

pub fn shift(actors: &mut BoardActors, wave: &[Event<Effect>]) {
    let start = actors.animation.settles + 0.08;
    let ride =
        |event: &Event<Effect>| if let Effect::Carried { from, to } = event.effect { Some((from, to)) } else { None };
    let rides: Vec<_> = wave.iter().filter_map(ride).collect();
    actors.carry(&rides);
    for &(from, to) in &rides {
        let way = actors.grid.centre(to) - actors.grid.centre(from);
        if from.x.abs_diff(to.x) <= 1 {
            actors.send(to, start, STEP_TIME, Ease::InOut);
            continue;
        }
        // The last piece of a run dips under the belt's end, and comes up at its start.
        let (half_step, half_time) = (vec2(-0.5 * way.x.signum(), 0.0), STEP_TIME / 2.0);
        let out = tween(half_time, Ease::In, Change::MoveBy(half_step));
        let round = set(Change::MoveTo(actors.grid.centre(to) - half_step));
        let back_in = tween(half_time, Ease::Out, Change::MoveBy(half_step));
        let motion = out.then(round).then(back_in).with(pulse(STEP_TIME, 0.05));
        for spot in [Spot::Piece(to), Spot::Mark(to)] {
            if let Some(actor) = actors.actor(spot) {
                actor.play(start, motion.clone());
            }
        }
    }
    if let Some(&(from, _)) = rides.first() {
        actors.cue(Spot::Belt(from), Cue::Hit, start);
    }
    actors.animation.hold_until(start + STEP_TIME);
}
