//! Where bubbles lie in the scene, and how they look.

use blastbox_rules::bubbles::{Bubble, CANNON, DANGER_ROW, MAX_ANGLE, Place, WIDTH};
use blastbox_rules::{Cell, Colour};

use crate::draw::palette::{WHITE, faded};
use crate::draw::{Figure, Sprite, Vec2, vec2};
use crate::stage::{EFFECTS_LAYER, Look};

/// From the ceiling to below the cannon.
pub const EXTENT: Vec2 = vec2(WIDTH as f32, CANNON[1] as f32 + 1.25);
pub const CANNON_LAYER: f32 = EFFECTS_LAYER + 5.0;
/// The height of the rows that a level may have.
const SHEET_HEIGHT: f32 = 12.4;

pub const DRAFTS: Look = Look {
    token: |token| match Bubble::of_token(token) {
        Some(bubble) => vec![figure(bubble, Vec2::zeros())],
        None if token == "." => vec![Figure::new(Sprite::Circle, Vec2::zeros(), 0.8).tinted(faded(WHITE, 0.12))],
        None => Vec::new(),
    },
    extent: |_| vec2(EXTENT.x, SHEET_HEIGHT),
    centre: |_, Cell { x, y }| {
        centre(Place { column: x, row: DANGER_ROW - 1 - y }) + vec2(0.0, (EXTENT.y - SHEET_HEIGHT) / 2.0)
    },
    annotate: None,
    portray: Some(|_, plan| {
        plan.figures.retain(|figure| figure.sprite != Sprite::Circle);
        plan.crop();
    }),
};

/// From the rules' plane to the scene.
pub fn point([x, y]: [f64; 2]) -> Vec2 {
    vec2(x as f32, y as f32 + 0.08) - EXTENT / 2.0
}

pub fn centre(place: Place) -> Vec2 {
    point(place.centre())
}

/// What the shared show knows a place by.
pub fn cell(place: Place) -> Cell {
    Cell::new(place.column, place.row)
}

pub fn cannon() -> Vec2 {
    point(CANNON)
}

/// Where the next bubble waits.
pub fn rack() -> Vec2 {
    cannon() + vec2(-2.1, 0.35)
}

/// A shot's angle, clockwise in radians.
pub fn turn(angle: i16) -> f32 {
    (f32::from(angle) / 10.0).to_radians()
}

/// The shot that goes most nearly this way.
pub fn angle(way: Vec2) -> i16 {
    ((way.x.atan2(-way.y).to_degrees() * 10.0).round() as i16).clamp(-MAX_ANGLE, MAX_ANGLE)
}

pub fn sprite(bubble: Bubble) -> Sprite {
    match bubble {
        Bubble::Coloured(Colour::Red) => Sprite::BubbleRed,
        Bubble::Coloured(Colour::Green) => Sprite::BubbleGreen,
        Bubble::Coloured(Colour::Blue) => Sprite::BubbleBlue,
        Bubble::Coloured(Colour::Yellow) => Sprite::BubbleYellow,
        Bubble::Steel => Sprite::BubbleSteel,
        Bubble::Lightning => Sprite::BubbleLightning,
        Bubble::Star => Sprite::BubbleStar,
        Bubble::Bomb => Sprite::BubbleBomb,
    }
}

pub fn figure(bubble: Bubble, centre: Vec2) -> Figure {
    Figure::new(sprite(bubble), centre, 0.98)
}

/// `recoil` is from 0 to 1.
pub fn cannon_figures(turn: f32, recoil: f32) -> [Figure; 2] {
    let barrel = cannon() + vec2(turn.sin(), -turn.cos()) * (1.2 - 0.4 * recoil);
    [
        Figure::new(Sprite::CannonBarrel, barrel, 1.34).turned(turn).on_layer(CANNON_LAYER),
        Figure::new(Sprite::CannonBase, cannon(), 2.0).on_layer(CANNON_LAYER + 1.0),
    ]
}
