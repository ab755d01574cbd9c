//! Draws the part of a trail that is in sight. It goes layer by layer, as each change of atlas costs a draw call.

use std::f32::consts::PI;

use blastbox_rules::World;

use super::Action;
use super::trail::{GATE, Stop, Trail};
use crate::render::palette::{WHITE, alarm, faded, gold, night};
use crate::render::{Area, Figure, Image, Painter, Quad, Sprite, TextStyle, Vec2, vec2};
use crate::screens::wording;
use crate::text::tr;
use crate::ui::{Element, Tone, Ui, draw_stars, space};

const BUTTON: f32 = 136.0;
/// Nothing of a stop shows once it is this far off the screen.
const REACH: f32 = 420.0;
/// In a wide window, further sights stand this far apart.
const SIGHT_PITCH: f32 = 620.0;
/// This place lends its islands and sights to a world whose place has none, or is unknown.
const USUAL_PLACE: &str = "meadow";

pub struct Viewport<'a> {
    pub trail: &'a Trail,
    pub worlds: &'a [World],
    /// Where the top of the map is, in the layout.
    pub top: f32,
}

impl Viewport<'_> {
    /// Rosie has `walked` this share of the way to the `current` stop from the one before it.
    pub fn draw(&self, ui: &mut Ui<Action>, current: usize, walked: f32) {
        let (window, middle) = (ui.layout.window, ui.layout.safe.centre().x);
        let point = |stop| self.trail.point(stop) + vec2(middle, self.top);
        let is_near = |&stop: &usize| (window.top - REACH..window.bottom() + REACH).contains(&point(stop).y);
        let in_sight: Vec<_> = (0..self.trail.stops.len()).rev().filter(is_near).collect();

        for &stop in &in_sight {
            self.draw_sights(ui.painter, stop, point(stop), window);
        }
        for &stop in in_sight.iter().filter(|&&stop| stop > 0) {
            draw_dots(ui.painter, point(stop - 1), point(stop), self.trail.stops[stop].is_open);
        }
        for &stop in &in_sight {
            if let Some(island) = self.picture(stop, "island") {
                ui.painter.figure(Figure::new(island, point(stop) + vec2(0.0, 88.0), 310.0));
            }
        }
        for &index in &in_sight {
            let (stop, centre) = (&self.trail.stops[index], point(index));
            if let Some(world) = self.worlds.get(stop.world).filter(|_| self.trail.begins_a_world(index)) {
                let (name, style) = (wording::world_name(world), TextStyle::new(92.0, gold()).outlined(night()));
                ui.painter.fitted_text(&name, vec2(middle, centre.y + GATE * 0.9), 900.0, style);
            }
            let is_reached = index != current || walked >= 1.0;
            ui.show(level_button(index, stop, index == current, is_reached), Area::square(centre, BUTTON));
        }
        draw_rosie(ui.painter, point(current.saturating_sub(1)), point(current), walked, ui.clock.calm);
    }

    /// One of the sprites of a stop's world.
    fn picture(&self, stop: usize, name: &str) -> Option<Image> {
        let place = self.worlds.get(self.trail.stops[stop].world).and_then(|world| world.place.as_deref());
        place.into_iter().chain([USUAL_PLACE]).find_map(|place| Image::named(&format!("{place}_{name}")))
    }

    /// A sight stands across from each bend of the trail.
    fn draw_sights(&self, painter: &mut Painter, stop: usize, centre: Vec2, window: Area) {
        let swing = |stop| self.trail.point(stop).x;
        let is_a_bend = stop > 0 && [stop - 1, stop + 1].iter().all(|&other| swing(other).abs() < swing(stop).abs());
        if !is_a_bend {
            return;
        }
        let nearest = centre.x - swing(stop) - 280.0 * swing(stop).signum();
        let each_side = (window.width / 2.0 / SIGHT_PITCH) as i32;
        for step in -each_side.min(8)..=each_side.min(8) {
            let across = nearest + step as f32 * SIGHT_PITCH;
            let number = (stop as i32 / 3 + step).rem_euclid(3) + 1;
            let sight = self.picture(stop, &format!("sight_{number}")).filter(|_| (across - centre.x).abs() > 400.0);
            let place = vec2(across, centre.y + 190.0 * (step % 2) as f32);
            painter.quads.extend(sight.map(|sight| Quad::from(Figure::new(sight, place, 340.0))));
        }
    }
}

fn draw_dots(painter: &mut Painter, from: Vec2, to: Vec2, is_open: bool) {
    let count = ((to - from).norm() / 44.0) as u8;
    for step in 1..count {
        let place = from.lerp(&to, f32::from(step) / f32::from(count)) + vec2(0.0, 30.0);
        painter.figure(Figure::new(Sprite::Disc, place, 26.0).tinted(faded(night(), 0.6)));
        painter.figure(Figure::new(Sprite::Disc, place, 19.0).tinted(if is_open {
            gold()
        } else {
            faded(WHITE, 0.75)
        }));
    }
}

fn level_button(index: usize, stop: &Stop, is_current: bool, is_reached: bool) -> Element<'_, Action> {
    let tone = match () {
        () if !stop.is_open || !is_reached => Tone::Muted,
        () if is_current => Tone::Main,
        () if stop.is_hard => Tone::Caution,
        () => Tone::Plain,
    };
    let look = move |painter: &mut Painter, area: Area| {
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
        painter.fitted_text(&(index + 1).to_string(), centre, BUTTON - 28.0, tone.text(62.0));
        if stop.is_hard {
            tag(painter, tr!("hard"), alarm());
        }
        if stop.is_open && (earned.is_won() || !is_current) {
            draw_stars(painter, area.below_top(BUTTON + 20.0), 62.0, earned.stars);
        }
    };
    space().size(BUTTON, BUTTON).background(look).pressable(Action::Look(index), stop.title.clone(), stop.is_open)
}

/// She hops along the trail, and stands to the left of a level's button.
fn draw_rosie(painter: &mut Painter, from: Vec2, to: Vec2, walked: f32, is_calm: bool) {
    const HOPS: f32 = 4.0;
    let sprite = match (walked * HOPS) as u8 {
        _ if walked <= 0.0 || walked >= 1.0 => Sprite::WalkerStand,
        hop if hop % 2 == 0 => Sprite::WalkerStepA,
        _ => Sprite::WalkerStepB,
    };
    let lift = if is_calm { 0.0 } else { 36.0 * (walked * HOPS * PI).sin().abs() };
    painter.sprite(sprite, from.lerp(&to, walked) + vec2(-106.0, -14.0 - lift), 150.0);
}
