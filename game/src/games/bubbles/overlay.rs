//! The glass behind the bubbles, the aiming guide, the danger line, and the points that fly from a shot.

use blastbox_rules::bubbles::{Bubble, Bubbles, DANGER_ROW, Goal, Place};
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
    pub is_golden: bool,
}

impl Points {
    pub fn draw(self, painter: &mut Painter, placement: Placement, clock: Clock) {
        if (self.since..self.since + POINTS_TIME).contains(&clock.now) {
            let rise = if clock.calm { 0.0 } else { 0.8 * clock.eased(self.since, POINTS_TIME, Ease::Out) };
            let (first, centre) = (painter.quads.len(), placement.outward(self.place - vec2(0.0, rise)));
            let (size, tint) = if self.is_golden { (0.7, gold()) } else { (0.8, WHITE) };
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

/// The place shows through it. In a climb, daylight falls on the top row.
pub fn draw_glass(painter: &mut Painter, state: &Bubbles, placement: Placement) {
    let glass = placement.area(EXTENT);
    painter.plate(Sprite::Rounded, glass.grown(12.0), 36.0, faded(night(), 0.56));
    if state.goal() == Goal::Climb && state.hidden_rows() == 0 {
        let top = glass.top + look::drop(state.lowered()).y * placement.scale;
        painter.gradient(Area { top, height: 2.2 * placement.scale, ..glass }, gold(), faded(gold(), 0.0));
    }
    painter.outline(glass.grown(16.0), 40.0, faded(WHITE, 0.75));
}

/// While a tall board goes on above, its top fades into the dark under an arrow. Then the top row gets stars.
pub fn draw_what_is_above(painter: &mut Painter, state: &Bubbles, placement: Placement) {
    let glass = placement.area(EXTENT);
    if state.hidden_rows() > 0 {
        painter.gradient(Area { height: 0.7 * placement.scale, ..glass }, faded(night(), 0.9), faded(night(), 0.0));
    }
    let sign = match (state.hidden_rows(), state.goal()) {
        (0, Goal::Climb) => Sprite::StarGold,
        (0, _) => return,
        _ => Sprite::IconArrow,
    };
    for x in [-4.0, 0.0, 4.0] {
        let centre = vec2(x, -EXTENT.y / 2.0 - 0.1) + look::drop(state.lowered().max(0));
        painter.figure(Figure::new(Sprite::Disc, centre, 0.7).tinted(night()).placed(placement));
        painter.figure(Figure::new(sign, centre, 0.55).placed(placement));
    }
}

/// The dots end at the top of the view. For the pearl, each bubble that it would burst has a ring.
pub fn draw_guide(
    painter: &mut Painter,
    state: &Bubbles,
    angle: i16,
    tint: Color,
    is_the_pearl: bool,
    placement: Placement,
) {
    let (flight, lowering) = (state.flight(angle), look::drop(state.lowered()));
    let mut draw = |sprite, centre: Vec2, width, tint| {
        if centre.y + lowering.y > -EXTENT.y / 2.0 {
            painter.figure(Figure::new(sprite, centre + lowering, width).tinted(tint).placed(placement));
        }
    };
    let mut ahead = MUZZLE;
    for leg in flight.points.windows(2) {
        let (from, way) = (look::point(leg[0]), look::point(leg[1]) - look::point(leg[0]));
        while ahead < way.norm() {
            draw(Sprite::Disc, from + way.normalize() * ahead, 0.31, faded(WHITE, 0.85));
            draw(Sprite::Disc, from + way.normalize() * ahead, 0.25, tint);
            ahead += DOT_PITCH;
        }
        ahead -= way.norm();
    }
    for (sprite, opacity) in [(Sprite::Disc, 0.3), (Sprite::Circle, 1.0)] {
        draw(sprite, look::centre(flight.lands), 0.94, faded(tint, opacity));
    }
    if is_the_pearl {
        let reach = |place: Place| (look::centre(place) - look::centre(flight.lands)).norm() < 2.1;
        for (place, _) in state.bubbles().filter(|&(place, bubble)| bubble != Bubble::Steel && reach(place)) {
            draw(Sprite::Circle, look::centre(place), 1.05, WHITE);
        }
    }
}

pub fn draw_danger_line(painter: &mut Painter, state: &Bubbles, placement: Placement, clock: Clock) {
    let height = look::centre(Place { column: 0, row: DANGER_ROW }).y - 0.36;
    let is_near = state.bubbles().any(|(place, _)| place.row + WARNING_ROWS >= state.danger_row());
    let (thickness, opacity) = if is_near { (0.12, 1.0) } else { (0.05, 0.7) };
    if is_near {
        // The line's pulse follows the game's clock, so it rests when that does.
        let pulse = if clock.calm { 0.5 } else { 0.5 + 0.5 * (state.ms() as f32 / 160.0).sin() };
        let [from, to] =
            [vec2(-EXTENT.x / 2.0, height), vec2(EXTENT.x / 2.0, height + 1.6)].map(|it| placement.outward(it));
        painter.gradient(Area::spanning(from, to), faded(alarm(), 0.25 + 0.3 * pulse), faded(alarm(), 0.0));
        painter.label(
            &tr!("bubbles-too-close"),
            placement.outward(vec2(3.9, height - 0.5)),
            vec2(4.0 * placement.scale, 90.0),
            TextStyle::new(48.0, WHITE).outlined(night()),
        );
    }
    for left in (0..24_u8).map(|dash| f32::from(dash) * 0.5 + 0.14 - EXTENT.x / 2.0) {
        let dash = Figure::line(vec2(left, height), vec2(left + 0.22, height), thickness);
        painter.figure(dash.tinted(faded(alarm(), opacity)).placed(placement));
    }
}
