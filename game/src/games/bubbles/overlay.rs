//! The aiming guide, the danger line, and the points that fly from a shot.

use blastbox_rules::bubbles::{Bubbles, DANGER_ROW, Place};
use fyrox::core::color::Color;

use super::look::{self, EXTENT};
use crate::animation::{Clock, Ease, Time};
use crate::render::palette::{WHITE, alarm, faded, gold, night};
use crate::render::{Area, Figure, Painter, Placement, Sprite, TextStyle, Vec2, vec2};
use crate::text::tr;

const DOT_PITCH: f32 = 0.48;
/// The dots start beyond the barrel.
const MUZZLE: f32 = 2.4;
/// The line warns of a bubble that is this many rows from it.
const WARNING_ROWS: u8 = 3;

pub const POINTS_TIME: Time = 0.8;

/// Points that rise from where they were scored.
#[derive(Clone, Copy, Debug)]
pub struct Points {
    pub points: u32,
    pub place: Vec2,
    pub since: Time,
    pub is_of_a_drop: bool,
}

impl Points {
    pub fn draw(self, painter: &mut Painter, placement: Placement, clock: Clock) {
        if (self.since..self.since + POINTS_TIME).contains(&clock.now) {
            let rise = if clock.calm { 0.0 } else { 1.2 * clock.eased(self.since, POINTS_TIME, Ease::Out) };
            let (first, centre) = (painter.quads.len(), placement.outward(self.place - vec2(0.0, rise)));
            let (size, tint) = if self.is_of_a_drop { (0.55, gold()) } else { (0.8, WHITE) };
            painter.text(
                &format!("+{}", self.points),
                centre,
                TextStyle::new(size * placement.scale, tint).outlined(night()),
            );
            let opacity = 1.0 - clock.eased(self.since + POINTS_TIME - 0.25, 0.25, Ease::Linear);
            painter.transform_from(first, Placement::default(), opacity);
        }
    }
}

pub fn draw_guide(painter: &mut Painter, state: &Bubbles, angle: i16, tint: Color, placement: Placement) {
    let flight = state.flight(angle);
    let placement = Placement { origin: placement.outward(look::drop(state.lowered())), ..placement };
    let mut ahead = MUZZLE;
    for leg in flight.points.windows(2) {
        let (from, way) = (look::point(leg[0]), look::point(leg[1]) - look::point(leg[0]));
        while ahead < way.norm() {
            painter
                .figure(Figure::new(Sprite::Disc, from + way.normalize() * ahead, 0.2).tinted(tint).placed(placement));
            ahead += DOT_PITCH;
        }
        ahead -= way.norm();
    }
    for (sprite, opacity) in [(Sprite::Disc, 0.3), (Sprite::Circle, 1.0)] {
        painter.figure(
            Figure::new(sprite, look::centre(flight.lands), 0.94).tinted(faded(tint, opacity)).placed(placement),
        );
    }
}

pub fn draw_danger_line(painter: &mut Painter, state: &Bubbles, placement: Placement, clock: Clock) {
    let height = look::centre(Place { column: 0, row: DANGER_ROW }).y - 0.36;
    let is_near = state.bubbles().any(|(place, _)| place.row + state.lowered() + WARNING_ROWS >= DANGER_ROW);
    let (thickness, opacity) = if is_near { (0.12, 1.0) } else { (0.05, 0.7) };
    if is_near {
        // The line's pulse follows the game's clock, so it rests when that does.
        let pulse = if clock.calm { 0.5 } else { 0.5 + 0.5 * (state.ms() as f32 / 160.0).sin() };
        let [from, to] =
            [vec2(-EXTENT.x / 2.0, height), vec2(EXTENT.x / 2.0, height + 1.6)].map(|it| placement.outward(it));
        painter.gradient(Area::spanning(from, to), faded(alarm(), 0.25 + 0.3 * pulse), faded(alarm(), 0.0));
        painter.label(
            &tr!("bubbles-too-close"),
            placement.outward(vec2(3.9, height + 0.6)),
            vec2(4.0 * placement.scale, 90.0),
            TextStyle::new(48.0, WHITE).outlined(night()),
        );
    }
    for left in (0..24_u8).map(|dash| f32::from(dash) * 0.5 + 0.14 - EXTENT.x / 2.0) {
        let dash = Figure::line(vec2(left, height), vec2(left + 0.22, height), thickness);
        painter.figure(dash.tinted(faded(alarm(), opacity)).placed(placement));
    }
}
