//! Buttons, switches and cards in the game's look.

use fyrox::core::color::Color;

use super::{Element, Role, State, column, row, space, text};
use crate::render::palette::{GREEN, WHITE, faded, gold, ink, night};
use crate::render::theme::{ButtonLook, Plate, theme};
use crate::render::{Align, Area, Figure, Painter, Sprite, TextStyle, Vec2, vec2};
use crate::text::{Language, tr};

/// A button's face sits this far above the middle of its sprite, which has a lip below.
const LIP: Vec2 = vec2(0.0, -7.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// The tone for what leads on.
    Main,
    Plain,
    Caution,
    /// The tone for what cannot be used now.
    Muted,
}

impl Tone {
    pub fn unless_disabled(self, is_enabled: bool) -> Self {
        if is_enabled { self } else { Self::Muted }
    }

    fn look(self) -> &'static ButtonLook {
        match self {
            Self::Main => &theme().main_button,
            Self::Plain => &theme().button,
            Self::Caution => &theme().caution_button,
            Self::Muted => &theme().disabled_button,
        }
    }

    pub fn text(self, size: f32) -> TextStyle {
        TextStyle::new(size, WHITE).outlined(self.look().outline)
    }

    /// Draws a button's plate, and gives the middle of its face.
    pub fn plate(self, painter: &mut Painter, area: Area) -> Vec2 {
        painter.named_plate(&self.look().picture, area, 64.0, self.look().tint);
        area.centre() + LIP
    }

    /// The look of a button with a label.
    pub fn face<'a, A>(self, label: String) -> Element<'a, A> {
        self.face_in(Language::current(), label)
    }

    pub fn face_in<'a, A>(self, language: &'static Language, label: String) -> Element<'a, A> {
        space().height(150.0).background(move |painter, area| {
            let (centre, room) = (self.plate(painter, area), area.size() - vec2(52.0, 44.0));
            painter.label(&label, centre, room, self.text(area.height * 0.44).written_in(language));
        })
    }
}

pub fn button<'a, A>(id: A, label: String, tone: Tone) -> Element<'a, A> {
    button_if(true, id, label, tone)
}

pub fn button_if<'a, A>(is_enabled: bool, id: A, label: String, tone: Tone) -> Element<'a, A> {
    tone.unless_disabled(is_enabled).face(label.clone()).pressable(id, label, is_enabled)
}

/// A square button with an icon.
#[derive(Clone, Debug)]
pub struct IconButton {
    pub label: String,
    pub icon: Sprite,
    /// The turn of the icon, clockwise in radians.
    pub turn: f32,
    pub tone: Tone,
    pub is_enabled: bool,
    /// The label is written under the icon.
    pub shows_label: bool,
    /// A count that shows in the corner.
    pub count: Option<u32>,
    /// How far the way to the next of those has come, from 0 to 1.
    pub meter: Option<f32>,
}

impl IconButton {
    pub fn new(label: String, icon: Sprite) -> Self {
        Self {
            label,
            icon,
            turn: 0.0,
            tone: Tone::Plain,
            is_enabled: true,
            shows_label: false,
            count: None,
            meter: None,
        }
    }

    pub fn labelled(label: String, icon: Sprite) -> Self {
        Self { shows_label: true, ..Self::new(label, icon) }
    }

    /// One that turns a page. `side` is -1 for the left and 1 for the right.
    pub fn arrow(label: String, side: f32) -> Self {
        Self { turn: side * std::f32::consts::FRAC_PI_2, ..Self::new(label, Sprite::IconArrow) }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn element<'a, A>(self, id: A, side: f32) -> Element<'a, A> {
        let button = space().size(side, side).pressable(id, self.label.clone(), self.is_enabled);
        button.background(move |painter, area| self.draw(painter, area))
    }

    fn draw(&self, painter: &mut Painter, area: Area) {
        let (tone, side) = (self.tone.unless_disabled(self.is_enabled), area.width.min(area.height));
        let centre = tone.plate(painter, area);
        if self.shows_label {
            let (style, width) = (tone.text(side * 0.205), side - 16.0);
            let two_lines = self.label.rsplit_once(' ').filter(|_| style.width(&self.label) > 1.1 * width);
            if let Some((above, below)) = two_lines {
                painter.sprite(self.icon, centre - vec2(0.0, side * 0.22), side * 0.3);
                painter.fitted_text(above, centre + vec2(0.0, side * 0.06), width, style);
                painter.fitted_text(below, centre + vec2(0.0, side * 0.26), width, style);
            } else {
                painter.sprite(self.icon, centre - vec2(0.0, side * 0.12), side * 0.42);
                painter.fitted_text(&self.label, centre + vec2(0.0, side * 0.235), width, style);
            }
        } else {
            let tint = faded(WHITE, if self.is_enabled { 1.0 } else { 0.6 });
            painter.figure(Figure::new(self.icon, centre, side * 0.56).turned(self.turn).tinted(tint));
        }
        if let Some(share) = self.meter {
            let bar = Area::around(vec2(centre.x, area.bottom() - 12.0), side * 0.8, 18.0);
            painter.plate(Sprite::Rounded, bar.grown(5.0), 16.0, night());
            painter.plate(Sprite::Rounded, Area { width: bar.width * share, ..bar }, 10.0, gold());
        }
        if let Some(count) = self.count {
            let corner = vec2(area.right() - 14.0, area.top + 14.0);
            painter.figure(Figure::new(Sprite::Disc, corner, 68.0).tinted(night()));
            painter.figure(Figure::new(Sprite::Disc, corner, 58.0).tinted(gold()));
            painter.fitted_text(&count.to_string(), corner, 56.0, TextStyle::new(44.0, night()));
        }
    }
}

/// A row with an icon, a label and a switch.
pub fn switch<'a, A>(id: A, label: String, sprite: Sprite, is_on: bool) -> Element<'a, A> {
    let track = space().size(220.0, 112.0).background(move |painter, track| {
        let (tone, word, side) = if is_on { (Tone::Main, tr!("on"), 1.0) } else { (Tone::Muted, tr!("off"), -1.0) };
        let centre = tone.plate(painter, track) - LIP * 0.2;
        painter.fitted_text(&word, centre - vec2(42.0 * side, 0.0), 96.0, tone.text(42.0));
        painter.sprite(Sprite::Disc, centre + vec2(56.0 * side, 0.0), 72.0);
    });
    setting(&label, sprite, track).widget(id, Role::Switch, label, State { is_enabled: true, is_on })
}

/// A row with an icon, a label and the value that has been picked.
pub fn picker<'a, A>(id: A, label: String, sprite: Sprite, value: String) -> Element<'a, A> {
    setting(&label, sprite, Tone::Plain.face(value).size(380.0, 120.0)).pressable(id, label, true)
}

fn setting<'a, A>(label: &str, sprite: Sprite, value: Element<'a, A>) -> Element<'a, A> {
    let name = text(label, TextStyle::new(52.0, ink()).aligned(Align::Left)).fill().stretched();
    row([icon(sprite, 76.0, ink()), name, value]).gap(26.0).padding(0.0, 18.0, 0.0).height(140.0)
}

pub fn icon<'a, A>(sprite: Sprite, side: f32, tint: Color) -> Element<'a, A> {
    space().size(side, side).background(move |painter, area| {
        painter.figure(Figure::new(sprite, area.centre(), area.width.min(area.height)).tinted(tint));
    })
}

/// A background that stretches a sprite.
pub fn plate(sprite: Sprite, corner: f32, tint: Color) -> impl FnOnce(&mut Painter, Area) {
    move |painter, area| painter.plate(sprite, area, corner, tint)
}

/// A background from the theme.
pub fn themed(plate: &Plate, corner: f32) -> impl FnOnce(&mut Painter, Area) {
    move |painter, area| painter.themed(plate, area, corner)
}

/// A panel with its title on a banner.
pub fn card<'a, A>(title: String, contents: impl IntoIterator<Item = Element<'a, A>>) -> Element<'a, A> {
    column(contents).width(940.0).gap(18.0).padding(118.0, 60.0, 64.0).shrink().background(move |painter, area| {
        painter.themed(&theme().panel, area, 84.0);
        painter.themed(&theme().banner, Area::around(area.below_top(0.0), 700.0, 160.0), 64.0);
        painter.label(&title, area.below_top(-6.0), vec2(620.0, 110.0), TextStyle::new(80.0, WHITE).outlined(night()));
    })
}

/// Centres a card, with room for its banner.
pub fn centred<A>(card: Element<A>) -> Element<A> {
    column([card]).padding(95.0, 0.0, 25.0)
}

/// The green tick of something that is done.
pub fn draw_tick(painter: &mut Painter, centre: Vec2, width: f32) {
    painter.sprite(Sprite::Disc, centre, width);
    painter.figure(Figure::new(Sprite::Disc, centre, width * 0.84).tinted(GREEN));
    painter.sprite(Sprite::IconCheck, centre, width * 0.63);
}

/// The framed, dark ground of a board.
pub fn draw_well(painter: &mut Painter, board: Area) {
    let well = Area::around(board.centre(), board.width + 16.0, board.height);
    painter.plate(Sprite::BoardFrame, Area { height: well.height + 10.0, ..well }.grown(17.0), 64.0, WHITE);
}
