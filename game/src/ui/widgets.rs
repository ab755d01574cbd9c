//! Buttons and switches.

use fyrox::core::color::Color;

use super::{Controls, Hotspot, Layout};
use crate::draw::palette::{DEEP_BLUE, DEEP_GREEN, DEEP_ORANGE, GOLD, INK, NIGHT, WHITE, faded};
use crate::draw::{Align, Area, Figure, Picture, Placement, Sprite, Style, Vec2, vec2};
use crate::motion::Clock;

/// A button's face sits this far above the middle of its sprite, which has a lip below.
const LIP: Vec2 = vec2(0.0, -7.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Green,
    Blue,
    Orange,
    /// For what cannot be used now.
    Muted,
}

impl Tone {
    fn plate(self) -> Sprite {
        match self {
            Self::Green => Sprite::ButtonGreen,
            Self::Blue => Sprite::ButtonBlue,
            Self::Orange => Sprite::ButtonOrange,
            Self::Muted => Sprite::ButtonMuted,
        }
    }

    pub fn text(self, size: f32) -> Style {
        let outline: Color = match self {
            Self::Green => DEEP_GREEN,
            Self::Blue => DEEP_BLUE,
            Self::Orange => DEEP_ORANGE,
            Self::Muted => INK,
        };
        Style::new(size, WHITE).outlined(outline)
    }

    /// Draws the look of a button with a label.
    pub fn label(self, picture: &mut Picture, label: &str, area: Area) {
        picture.plate(self.plate(), area, 64.0, WHITE);
        picture.text(label, area.centre() + LIP, self.text(area.height * 0.44).fitting(label, area.width - 64.0));
    }
}

/// What a screen draws with. `A` is what its buttons do.
pub struct Ui<'a, A> {
    pub picture: &'a mut Picture,
    pub controls: &'a mut Controls<A>,
    pub layout: Layout,
    pub clock: Clock,
}

impl<A: Copy> Ui<'_, A> {
    /// Makes an area a button, and draws its look so that it sinks when pressed. Without an action it is only a look.
    pub fn pressable(&mut self, name: &str, area: Area, action: Option<A>, look: impl FnOnce(&mut Picture)) {
        let first = self.picture.quads.len();
        if action.is_some() && self.controls.has_focus(name) {
            self.picture.plate(Sprite::Outline, area.grown(16.0), 80.0, NIGHT);
            self.picture.plate(Sprite::Outline, area.grown(10.0), 74.0, GOLD);
        }
        look(self.picture);
        if let Some(action) = action {
            if self.controls.is_pressed(name) {
                self.picture.transform_from(first, Placement::zoom(area.centre() + vec2(0.0, 40.0), 0.93), 1.0);
            }
            self.controls.hotspots.push(Hotspot {
                area,
                action,
                name: name.to_owned(),
                window: None,
                takes_presses: true,
            });
        }
    }

    /// A button whose face the caller draws, round the point that it is given.
    pub fn tile(
        &mut self,
        name: &str,
        area: Area,
        tone: Tone,
        action: Option<A>,
        face: impl FnOnce(&mut Picture, Vec2),
    ) {
        self.pressable(name, area, action, |picture| {
            picture.plate(tone.plate(), area, 64.0, WHITE);
            face(picture, area.centre() + LIP);
        });
    }

    pub fn button(&mut self, label: &str, area: Area, tone: Tone, action: A) {
        self.pressable(label, area, Some(action), |picture| tone.label(picture, label, area));
    }

    /// Draws what shows only through a window. If the keyboard's button is hidden, it says how far to scroll to it.
    pub fn within(&mut self, window: Area, draw: impl FnOnce(&mut Self)) -> Option<f32> {
        let (first_quad, first_hotspot) = (self.picture.quads.len(), self.controls.hotspots.len());
        draw(self);
        self.picture.clip_from(first_quad, window);
        self.controls.hotspots[first_hotspot..].iter_mut().for_each(|hotspot| hotspot.window = Some(window));
        let area = self.controls.focused().filter(|hotspot| hotspot.window.is_some())?.area.grown(24.0);
        Some((area.top - window.top).min(0.0) + (area.bottom() - window.bottom()).max(0.0))
            .filter(|way| way.abs() > 1.0)
    }

    /// A square button, muted when it has no action. A count shows in its corner.
    pub fn icon_button(&mut self, name: &str, icon: Figure, action: Option<A>, count: Option<u32>) {
        let area = Area::square(icon.centre, icon.size.x);
        let (tone, opacity) = if action.is_some() { (Tone::Blue, 1.0) } else { (Tone::Muted, 0.6) };
        self.tile(name, area, tone, action, |picture, centre| {
            picture.figure(
                Figure::new(icon.sprite, centre, area.width * 0.56).turned(icon.turn).tinted(faded(WHITE, opacity)),
            );
            draw_count(picture, area, count);
        });
    }

    /// A square button with its name under its icon.
    pub fn labelled_icon(&mut self, name: &str, icon: Figure, tone: Tone, action: Option<A>, count: Option<u32>) {
        let (area, tone) = (Area::square(icon.centre, icon.size.x), if action.is_some() { tone } else { Tone::Muted });
        self.tile(name, area, tone, action, |picture, centre| {
            picture.sprite(icon.sprite, centre - vec2(0.0, area.width * 0.12), area.width * 0.42);
            picture.text(name, centre + vec2(0.0, area.width * 0.235), tone.text(area.width * 0.205));
            draw_count(picture, area, count);
        });
    }

    /// An area that the keyboard can go to, and that a finger goes through.
    pub fn focusable(&mut self, name: &str, area: Area, action: A) {
        self.pressable(name, area.grown(20.0), Some(action), |_| {});
        self.controls.hotspots.last_mut().into_iter().for_each(|hotspot| hotspot.takes_presses = false);
    }

    /// A row with an icon, a label and a switch.
    pub fn switch(&mut self, label: &str, icon: Sprite, area: Area, is_on: bool, action: A) {
        self.pressable(label, area, Some(action), |picture| {
            let middle = area.centre().y;
            picture.figure(Figure::new(icon, vec2(area.left + 60.0, middle), 76.0).tinted(INK));
            picture.text(label, vec2(area.left + 125.0, middle), Style::new(52.0, INK).aligned(Align::Left));
            let track = Area::around(vec2(area.right() - 125.0, middle), 220.0, 112.0);
            let (tone, word, side) = if is_on { (Tone::Green, "On", 1.0) } else { (Tone::Muted, "Off", -1.0) };
            let centre = track.centre() + LIP * 0.8;
            picture.plate(tone.plate(), track, 56.0, WHITE);
            picture.text(word, centre - vec2(42.0 * side, 0.0), tone.text(42.0));
            picture.sprite(Sprite::Disc, centre + vec2(56.0 * side, 0.0), 72.0);
        });
    }
}

fn draw_count(picture: &mut Picture, button: Area, count: Option<u32>) {
    let (Some(count), corner) = (count.map(|count| count.to_string()), vec2(button.right() - 14.0, button.top + 14.0))
    else {
        return;
    };
    picture.figure(Figure::new(Sprite::Disc, corner, 68.0).tinted(NIGHT));
    picture.figure(Figure::new(Sprite::Disc, corner, 58.0).tinted(GOLD));
    picture.text(&count, corner, Style::new(44.0, NIGHT).fitting(&count, 50.0));
}
