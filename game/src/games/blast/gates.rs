//! The moment in which the gates swing open.

use blastbox_rules::Event;
use blastbox_rules::blast::{Effect, Kind};

use super::actors::BoardActors;
use super::items;
use super::look::Spot;
use crate::animation::{Change, EFFECTS_LAYER, Ease, Time, fade_out, together, tween, wiggle};
use crate::items::Cue;
use crate::render::{Figure, vec2};

/// The gates rattle while the last key flies off.
const RATTLE_TIME: Time = 0.35;
const SWING_TIME: Time = 0.35;

pub fn swing(actors: &mut BoardActors, wave: &[Event<Effect>]) {
    let start = actors.animation.settles;
    for Event { effect, .. } in wave {
        let Effect::Unlocked { at } = *effect else { continue };
        let centre = actors.grid.centre(at);
        // The gates open from the middle outwards.
        let opens = start + RATTLE_TIME + 0.04 * Time::from(centre.x.abs());
        actors.cue(Spot::Piece(at), Cue::Break, opens);
        if let Some(gate) = actors.remove(Spot::Piece(at), opens) {
            gate.play(start, wiggle(opens - start, 0.1));
        }
        for side in [-1.0, 1.0] {
            let leaf = Figure::place(centre + vec2(0.25 * side, 0.0), 0.5).sized(vec2(-0.5 * side, 0.5));
            let turn_aside = together([
                tween(SWING_TIME, Ease::Out, Change::Stretch(vec2(0.15, 1.2))),
                tween(SWING_TIME, Ease::Out, Change::MoveBy(vec2(0.22 * side, 0.0))),
            ]);
            let leaf = actors.animation.add_piece(
                items::kind(Kind::Gate.piece()),
                items::LEAF,
                None,
                leaf.on_layer(EFFECTS_LAYER),
            );
            leaf.appear_for(opens, turn_aside.then(fade_out(0.2)));
        }
        actors.animation.hold_until(opens + 0.6 * SWING_TIME);
    }
    actors.animation.jolt(start + RATTLE_TIME, 0.5);
}
