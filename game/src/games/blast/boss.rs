//! A boss on screen: how it winces, glares, throws and falls, and the bar of its points.

use blastbox_rules::blast::{Effect, Fight, Kind};
use blastbox_rules::{Cell, Event};

use super::actors::BoardActors;
use super::look::{self, Part, Spot};
use super::{items, overlay};
use crate::animation::{Change, EFFECTS_LAYER, Ease, Time, effect, fade_out, pulse, set, together, tween, wiggle};
use crate::audio::Sound;
use crate::items::{Cue, Pose};
use crate::render::palette::{alarm, gold, night};
use crate::render::{Area, Painter, Placement, Sprite, Vec2, vec2};

const WINCE_TIME: Time = 0.4;
const FLIGHT_TIME: Time = 0.45;
/// A beaten boss reels for this long, which is when its sound has the crash.
const REEL_TIME: Time = 0.68;

/// The boss loses a point.
pub fn wince(actors: &mut BoardActors, time: Time) {
    let Some((spot, kind)) = actors.boss() else { return };
    // The points of one blast go together, and make one wince.
    if actors.winced.replace(time).is_none_or(|last| (time - last).abs() > WINCE_TIME / 2.0) {
        actors.cue(spot, Cue::Hit, time);
        if let Some(boss) = actors.turn_into(spot, kind, items::HURT, time) {
            boss.play(time, wiggle(WINCE_TIME, 0.12));
        }
    }
}

/// Gives the boss this pose, once it has had the time to wince.
pub fn recover(actors: &mut BoardActors, pose: Pose) {
    let time = actors.animation.settles.max(actors.winced.map_or(Time::MIN, |since| since + WINCE_TIME));
    let Some((spot, kind)) = actors.boss() else { return };
    if let Some(boss) = actors.actor(spot) {
        boss.play(time, set(Change::Become(kind, pose)));
    }
}

/// The boss has lost its last point. It reels, and topples off the board.
pub fn fall(actors: &mut BoardActors, time: Time) {
    let (Some((spot, kind)), crash) = (actors.boss(), time + REEL_TIME) else { return };
    let centre = actors.centre(spot).unwrap_or_default();
    let topple = together([
        tween(0.7, Ease::In, Change::MoveBy(vec2(0.8, 6.0))),
        tween(0.35, Ease::Pulse, Change::MoveBy(vec2(0.0, -0.7))),
        tween(0.7, Ease::In, Change::Turn(2.2)),
        fade_out(0.25).after(0.45),
    ]);
    let reel = together([
        set(Change::Become(kind, items::HURT)),
        set(Change::Layer(EFFECTS_LAYER + 1.0)),
        tween(REEL_TIME, Ease::Out, Change::Scale(1.45)),
        wiggle(REEL_TIME, 0.3),
    ]);
    actors.cue(spot, Cue::Break, time);
    if let Some(boss) = actors.remove(spot, crash + 0.2) {
        boss.leave(crash + topple.seconds()).play(time, reel.then(topple));
    }
    for cell in actors.grid.cells().filter(|&cell| actors.has(Spot::Mark(cell))).collect::<Vec<_>>() {
        actors.remove(Spot::Mark(cell), time);
    }
    actors.animation.timeline.flash(effect(Sprite::Ring, centre, 2.0).tinted(gold()), 5.0, crash, 0.5);
    actors.animation.sparks(centre, 24, 10.0, crash);
    actors.animation.jolt(crash, 1.6);
}

/// The boss glares, and its marks close in on their cubes.
pub fn aim(actors: &mut BoardActors, wave: &[Event<Effect>]) {
    let start = actors.animation.settles + 0.05;
    if let Some(boss) = actors.boss().and_then(|(spot, _)| actors.actor(spot)) {
        boss.play(start, pulse(0.35, 1.15));
    }
    actors.animation.sound(start, Sound::BossGlare);
    for Event { effect, .. } in wave {
        if let Effect::Marked { at } = *effect {
            let mark = actors.enter(look::mark(actors.grid, at));
            mark.enters = start;
            mark.play(start, set(Change::Scale(2.0)).then(tween(0.3, Ease::Out, Change::Scale(0.5))));
        }
    }
    actors.animation.hold_until(start);
}

/// Each piece flies in an arc from the boss's hand to its cube.
pub fn throw(actors: &mut BoardActors, wave: &[Event<Effect>]) {
    let Some((spot, kind)) = actors.boss() else { return };
    let start = actors.animation.settles.max(actors.winced.map_or(Time::MIN, |since| since + WINCE_TIME / 2.0)) + 0.1;
    let hand = actors.centre(spot).unwrap_or_default() + vec2(-0.7, -0.7);
    actors.winced = None;
    if let Some(boss) = actors.turn_into(spot, kind, items::GLARE, start) {
        boss.squash(start + 0.1, 0.2);
    }
    actors.animation.sound(start + 0.15, Sound::BossThrow);
    for (Event { effect, .. }, number) in wave.iter().zip(0..) {
        let leaves = start + 0.15 + 0.07 * Time::from(number);
        match *effect {
            Effect::Thrown { at, piece } if piece.kind() == Kind::IcedCube => {
                actors.remove(Spot::Mark(at), leaves + FLIGHT_TIME);
                actors.turn_into(Spot::Piece(at), items::kind(piece), Pose::PLAIN, leaves + FLIGHT_TIME);
                fly(actors, look::ice(at, actors.grid.place(at)), at, hand, leaves);
            }
            Effect::Thrown { at, piece } => {
                actors.burst(Spot::Piece(at), leaves + FLIGHT_TIME - 0.02, leaves + FLIGHT_TIME, 1.1);
                fly(actors, look::piece(actors.grid, at, piece), at, hand, leaves);
            }
            Effect::Missed { at } => _ = actors.remove(Spot::Mark(at), leaves),
            _ => {}
        }
    }
}

fn fly(actors: &mut BoardActors, part: Part, cell: Cell, hand: Vec2, leaves: Time) {
    let arc = together([
        tween(FLIGHT_TIME, Ease::Linear, Change::MoveTo(part.place.centre)),
        tween(FLIGHT_TIME, Ease::Pulse, Change::MoveBy(vec2(0.0, -1.8))),
        tween(FLIGHT_TIME, Ease::Linear, Change::Turn(std::f32::consts::TAU)),
        pulse(FLIGHT_TIME, 1.4),
    ]);
    let missile = actors.enter(Part { place: part.place.on_layer(EFFECTS_LAYER), ..part });
    missile.enters = leaves;
    missile.play(leaves, set(Change::MoveTo(hand)).then(arc).then(set(Change::Layer(part.place.layer))));
    actors.animation.cue(cell, Cue::Land, leaves + FLIGHT_TIME);
    actors.animation.jolt(leaves + FLIGHT_TIME, 0.3);
    actors.animation.hold_until(leaves + FLIGHT_TIME);
}

/// The points that are left, at the boss's feet, and over its head a pip for each move until the next throw.
pub fn draw_bar(painter: &mut Painter, placement: Placement, centre: Vec2, fight: Fight, points: u32) {
    let (scale, share) = (placement.scale, points as f32 / f32::from(fight.boss.points));
    let bar = Area::around(placement.outward(centre + vec2(0.0, 0.88)), 1.6 * scale, 0.17 * scale);
    painter.plate(Sprite::Rounded, bar.grown(0.04 * scale), 0.16 * scale, night());
    painter.plate(Sprite::Rounded, Area { width: (bar.width * share).max(bar.height), ..bar }, 0.1 * scale, alarm());
    if fight.boss.count > 0 {
        overlay::draw_countdown(painter, placement.outward(centre - vec2(0.0, 0.98)), scale, fight.wait);
    }
}
