//! The hammer on screen: its buttons, Rosie's swing, and the earning of one.

use blastbox_rules::blast::{Blast, Hammers};
use blastbox_rules::{Cell, Game, Status};

use super::actors::BoardActors;
use super::items;
use crate::animation::{Change, EFFECTS_LAYER, Ease, Time, effect, fade_out, in_turn, set, together, tween, wiggle};
use crate::audio::Sound;
use crate::input::Key;
use crate::items::{Cue, Pose};
use crate::render::palette::gold;
use crate::render::{Figure, Sprite, Vec2, vec2};
use crate::session::{PadButton, PadPlace};
use crate::text::tr;
use crate::ui::Tone;
use crate::ui::widgets::IconButton;

/// How long Rosie takes to hop in and strike.
pub const WIND_UP_TIME: Time = 0.38;
/// Rosie's width in cells, and where in her picture the hammer lands, as a share of that width from its middle.
const ROSIE: f32 = 2.6;
const IMPACT: Vec2 = vec2(0.3, 0.41);

/// The hammer's button with its meter, and the way out of a game that has only hammers left.
pub fn buttons(state: &Blast, is_in_hand: bool) -> Vec<PadButton> {
    let Some(Hammers { count, meter }) = state.hammers() else { return Vec::new() };
    let button = IconButton {
        tone: if is_in_hand { Tone::Main } else { Tone::Caution },
        count: Some(count.into()),
        meter: (count < Hammers::MOST).then(|| f32::from(meter) / f32::from(Hammers::PRICE)),
        ..IconButton::new(if is_in_hand { tr!("blast-hammer-away") } else { tr!("blast-hammer") }, Sprite::Hammer)
    };
    let hammer = PadButton {
        key: Key::Hammer,
        button: button.enabled(count > 0 && state.status() == Status::Playing),
        place: PadPlace::Bar,
    };
    let give_up = state.has_only_hammers().then(|| PadButton {
        key: Key::GiveUp,
        button: IconButton::labelled(tr!("blast-give-up"), Sprite::IconClose),
        place: PadPlace::InsteadOfRestart,
    });
    [hammer].into_iter().chain(give_up).collect()
}

/// Rosie hops in from the board's middle, and strikes a cell at `time`.
pub fn swing(actors: &mut BoardActors, cell: Cell, time: Time) {
    let target = actors.grid.centre(cell);
    let facing = if target.x < 0.0 { -1.0 } else { 1.0 };
    let stand = target - vec2(0.0, 0.1) - vec2(facing * IMPACT.x, IMPACT.y) * ROSIE;
    let hop = vec2(0.9 * facing, 0.5);
    let place = Figure::place(stand - hop, ROSIE).sized(vec2(facing * ROSIE, ROSIE)).on_layer(EFFECTS_LAYER + 3.0);
    let wind_up = together([
        tween(WIND_UP_TIME, Ease::In, Change::MoveBy(hop)),
        tween(WIND_UP_TIME, Ease::Pulse, Change::MoveBy(vec2(0.0, -0.5))),
        tween(WIND_UP_TIME, Ease::Pulse, Change::Turn(-0.3 * facing)),
    ]);
    let leave = tween(0.25, Ease::In, Change::MoveBy(-hop)).with(fade_out(0.25));
    let motion = in_turn([wind_up, set(Change::Become(items::HAMMER, items::SWING)), leave.after(0.3)]);
    let animation = &mut *actors.animation;
    animation.add_piece(items::HAMMER, items::WIND_UP, None, place).appear_for(time - WIND_UP_TIME, motion);
    animation.cue_at(target, items::HAMMER, Cue::Break, time);
    animation.timeline.flash(effect(Sprite::Ring, target, 0.8).tinted(gold()), 3.0, time, 0.3);
    animation.jolt(time, 0.6);
    animation.hold_until(time + 0.12);
}

/// A new hammer rises over the board, and drops towards its button. The move does not wait for it.
pub fn earn(actors: &mut BoardActors) {
    let (time, below) = (actors.animation.settles, vec2(0.0, actors.grid.size().y / 2.0 + 1.0));
    let show = tween(0.3, Ease::Spring, Change::Scale(4.0)).with(wiggle(0.6, 0.4));
    let leave = together([tween(0.35, Ease::In, Change::MoveBy(below)), tween(0.35, Ease::In, Change::Scale(0.4))]);
    let place = Figure::place(Vec2::zeros(), 0.5).on_layer(EFFECTS_LAYER + 3.0);
    actors.animation.add_piece(items::HAMMER, Pose::PLAIN, None, place).flourish(time, show.then(leave));
    actors.animation.timeline.flash(effect(Sprite::Rays, Vec2::zeros(), 2.0).tinted(gold()), 2.2, time, 0.7);
    actors.animation.sound(time, Sound::HammerEarned);
}
