//! Stars: a level's three, and a count of many.

use super::widgets::icon;
use super::{Element, row, space, text};
use crate::animation::{Clock, Ease, Time};
use crate::render::palette::WHITE;
use crate::render::{Figure, Painter, Sprite, TextStyle, Vec2, vec2};
use crate::text::tr;

/// The time from one star's arrival to the next one's.
pub const STAR_BEAT: Time = 0.3;

/// Three sockets in an arch, of which some are filled. Each is this wide.
pub fn draw_stars(painter: &mut Painter, centre: Vec2, width: f32, earned: u8) {
    draw_stars_arriving(painter, centre, width, earned, Time::MIN, Clock::default());
}

/// The same, with the stars arriving one after another from a moment on.
pub fn draw_stars_arriving(painter: &mut Painter, centre: Vec2, width: f32, earned: u8, start: Time, clock: Clock) {
    for index in 0..3_u8 {
        let side = f32::from(index) - 1.0;
        let place = centre + vec2(side * 0.98, side * side * 0.2 - 0.1) * width;
        painter.figure(Figure::new(Sprite::StarEmpty, place, width).turned(side * 0.2));
        let size = clock.eased(start + STAR_BEAT * Time::from(index), STAR_BEAT, Ease::Spring);
        if index < earned && size > 0.0 {
            painter.figure(Figure::new(Sprite::StarGold, place, width * size).turned(side * 0.2));
        }
    }
    // So that they can be read as well as seen.
    painter.words.push((tr!("stars-of-three", count = earned), width));
}

pub fn stars<'a, A>(width: f32, earned: u8) -> Element<'a, A> {
    space()
        .size(3.0 * width, 1.2 * width)
        .background(move |painter, area| draw_stars(painter, area.centre(), width, earned))
}

/// One star, and words beside it.
pub fn star_count<'a, A>(words: String, style: TextStyle) -> Element<'a, A> {
    let reading = tr!("reader-value", name = tr!("stars"), value = &words);
    row([icon(Sprite::StarGold, style.size * 1.25, WHITE), text(words, style)]).gap(8.0).read_as(reading)
}
