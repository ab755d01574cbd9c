//! Draws the part of a trail that is in sight: its land, a button for each stop, and Rosie.

use std::f32::consts::PI;

use super::Action;
use super::land::Land;
use super::trail::Stop;
use crate::render::palette::{WHITE, alarm, night};
use crate::render::{Area, Painter, Sprite, TextStyle, Vec2, vec2};
use crate::text::tr;
use crate::ui::{Element, Tone, Ui, draw_stars, space};

const BUTTON: f32 = 136.0;
/// A stop takes taps on its stars and its tag too.
const TARGET: f32 = 220.0;
/// Nothing of a stop shows once it is this far off the screen.
const REACH: f32 = 620.0;

/// Rosie has `walked` this share of the way to the `current` stop from the one before it.
pub fn draw(ui: &mut Ui<Action>, land: &Land, current: usize, walked: f32) {
    let (trail, reach) = (land.trail, land.window.top - REACH..land.window.bottom() + REACH);
    let point = |stop| land.origin + trail.point(stop);
    let is_in_sight = |stop: &Stop| reach.contains(&(land.origin + trail.point_of(stop)).y);
    let shows = |&index: &usize| is_in_sight(&trail.stops[index]) || trail.stops[index].aside.iter().any(is_in_sight);
    let in_sight: Vec<_> = (0..trail.stops.len()).rev().filter(shows).collect();
    land.draw(ui.painter, &in_sight);
    for &index in &in_sight {
        let button = level_button(&trail.stops[index], index == current, index != current || walked >= 1.0);
        ui.show(button, Area::square(point(index), TARGET));
        for aside in &trail.stops[index].aside {
            ui.show(level_button(aside, false, true), Area::square(land.origin + trail.point_of(aside), TARGET));
        }
    }
    draw_rosie(ui.painter, land.origin + trail.road(current as f32 - 1.0 + walked), walked, ui.clock.calm);
}

fn level_button(stop: &Stop, is_current: bool, is_reached: bool) -> Element<'_, Action> {
    let tone = match () {
        () if !stop.is_open || !is_reached => Tone::Muted,
        () if is_current => Tone::Main,
        () if stop.is_hard => Tone::Caution,
        () => Tone::Plain,
    };
    let look = move |painter: &mut Painter, target: Area| {
        let area = Area::square(target.centre(), BUTTON);
        let centre = tone.plate(painter, area);
        let tag = |painter: &mut Painter, words: String, tint| {
            let style = TextStyle::new(36.0, WHITE);
            let tag = Area::around(area.below_top(-12.0), style.width(&words) + 36.0, 52.0);
            painter.plate(Sprite::Rounded, tag, 30.0, tint);
            painter.text(&words, tag.centre(), style);
        };
        let Some(earned) = &stop.earned else {
            painter.sprite(Sprite::IconEndless, centre, 90.0);
            return tag(painter, tr!("endless"), night());
        };
        painter.fitted_text(&stop.numeral, centre, BUTTON - 28.0, tone.text(62.0));
        if stop.is_hard {
            tag(painter, tr!("hard"), alarm());
        }
        if stop.is_open && (earned.is_won() || !is_current) {
            draw_stars(painter, area.below_top(BUTTON + 20.0), 62.0, earned.stars);
        }
    };
    // The road shows what opens a stop on it. Beside the road, the card has to say so.
    let has_a_card = stop.is_open || stop.fork.is_some();
    space().size(TARGET, TARGET).background(look).pressable(
        Action::Look(stop.stem.clone()),
        stop.title.clone(),
        has_a_card,
    )
}

/// She hops along the trail, and stands to the left of a level's button.
fn draw_rosie(painter: &mut Painter, place: Vec2, walked: f32, is_calm: bool) {
    const HOPS: f32 = 4.0;
    let sprite = match (walked * HOPS) as u8 {
        _ if walked <= 0.0 || walked >= 1.0 => Sprite::WalkerStand,
        hop if hop % 2 == 0 => Sprite::WalkerStepA,
        _ => Sprite::WalkerStepB,
    };
    let lift = if is_calm { 0.0 } else { 36.0 * (walked * HOPS * PI).sin().abs() };
    painter.sprite(sprite, place + vec2(-106.0, -14.0 - lift), 150.0);
}
