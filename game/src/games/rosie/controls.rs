//! What the arrows mean. They follow the view, and steer while she steers.

use blastbox_rules::rosie::{Kind, Move, Rosie};

use super::camera::{COMPASS, Camera, flatten};
use crate::input::Key;
use crate::render::{Area, Sprite, Vec2, vec2};
use crate::session::{PadButton, PadPlace};
use crate::text::tr;
use crate::ui::Tone;
use crate::ui::widgets::IconButton;

const ARROWS: [Key; 4] = [Key::Up, Key::Right, Key::Down, Key::Left];
const BUTTON: f32 = 148.0;

/// The move of a key, and for an arrow the way that it goes on screen.
pub fn meaning(key: Key, state: &Rosie, camera: Camera) -> Option<(Move, Vec2)> {
    let on_screen = |direction| flatten(camera.axis(direction));
    let arrow = match key {
        Key::Confirm => return Some((Move::Action, Vec2::zeros())),
        Key::Erase => return Some((Move::Revert, Vec2::zeros())),
        _ => key.direction()?,
    };
    Some(match key {
        _ if state.steered().is_none() => {
            // Each arrow takes the diagonal that is next clockwise.
            let direction = camera.direction(vec2(arrow.x - arrow.y, arrow.x + arrow.y));
            (Move::Step(direction), on_screen(direction))
        }
        Key::Up => (Move::Up, arrow),
        Key::Down => (Move::Down, arrow),
        _ => {
            let facing = COMPASS.iter().position(|&direction| direction == state.facing())?;
            let her_right = on_screen(COMPASS[(facing + 1) % COMPASS.len()]);
            if her_right.x * arrow.x > 0.0 { (Move::Right, her_right) } else { (Move::Left, -her_right) }
        }
    })
}

/// The arrow whose move goes most nearly the way of a swipe. A level or upright swipe is like its key.
pub fn arrow_of(swipe: Vec2, state: &Rosie, camera: Camera) -> Option<Key> {
    let likeness = |&key: &Key| {
        let way = meaning(key, state, camera).map_or(Vec2::zeros(), |(_, way)| way.normalize());
        (way + key.direction().unwrap_or_default() * 0.15).dot(&swipe)
    };
    ARROWS.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}

/// The key that plays a move.
pub fn key_for(action: Move, state: &Rosie, camera: Camera) -> Key {
    let plays_it = |&key: &Key| meaning(key, state, camera).is_some_and(|(meant, _)| meant == action);
    ARROWS.into_iter().chain([Key::Confirm]).find(plays_it).unwrap_or(Key::Erase)
}

pub fn pad(state: &Rosie, camera: Camera) -> Vec<PadButton> {
    let is_steering = state.steered().is_some();
    let arrow = |key| {
        let (_, way) = meaning(key, state, camera)?;
        let (label, offset) = match (is_steering, key) {
            (false, Key::Up) => (tr!("rosie-up-right"), vec2(0.54, -0.54)),
            (false, Key::Right) => (tr!("rosie-down-right"), vec2(0.54, 0.54)),
            (false, Key::Down) => (tr!("rosie-down-left"), vec2(-0.54, 0.54)),
            (false, _) => (tr!("rosie-up-left"), vec2(-0.54, -0.54)),
            (true, Key::Up) => (tr!("rosie-up"), vec2(0.0, -0.54)),
            (true, Key::Right) => (tr!("rosie-right"), vec2(1.08, 0.0)),
            (true, Key::Down) => (tr!("rosie-down"), vec2(0.0, 0.54)),
            (true, _) => (tr!("rosie-left"), vec2(-1.08, 0.0)),
        };
        let button = IconButton { turn: way.x.atan2(-way.y), ..IconButton::new(label, Sprite::IconArrow) };
        Some(PadButton { key, button, place: PadPlace::Pad(Area::square(vec2(250.0, 0.0) + offset * BUTTON, BUTTON)) })
    };
    let mut pad: Vec<_> = ARROWS.into_iter().filter_map(arrow).collect();
    let mut add = |key, button, centre, side| {
        pad.push(PadButton { key, button, place: PadPlace::Pad(Area::square(centre, side)) })
    };

    let revert = IconButton {
        tone: Tone::Caution,
        is_enabled: state.history_len() > 0 && !is_steering,
        count: Some(state.history_len() as u32).filter(|&pushes| pushes > 0),
        ..IconButton::labelled(tr!("rosie-revert"), Sprite::IconRevert)
    };
    add(Key::Erase, revert, vec2(-150.0, 0.0), 220.0);
    if state.blocks().iter().any(|block| block.kind == Kind::Temple) {
        let label = if is_steering { tr!("rosie-let-go") } else { tr!("rosie-action") };
        let action = IconButton { tone: Tone::Main, ..IconButton::labelled(label, Sprite::IconAction) };
        add(Key::Confirm, action.enabled(state.faces_temple() || is_steering), vec2(-385.0, 77.0), BUTTON);
    }
    add(Key::TurnRight, IconButton::labelled(tr!("rosie-turn"), Sprite::IconTurn), vec2(-385.0, -77.0), BUTTON);
    pad
}
