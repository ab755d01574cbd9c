//! What the arrows mean. They follow the view, and steer while she steers.

use blastbox_rules::rosie::{Kind, Move, Rosie};

use super::camera::{COMPASS, Camera, flatten};
use crate::draw::{Area, Figure, Sprite, Vec2, vec2};
use crate::input::Key;
use crate::stage::PadButton;
use crate::ui::Tone;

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

/// The name of the pad's button for a move.
pub fn button_for(action: Move, state: &Rosie, camera: Camera) -> &'static str {
    let plays_it =
        |button: &PadButton| button.key.and_then(|key| meaning(key, state, camera)).is_some_and(|it| it.0 == action);
    pad(state, camera, Area::default()).into_iter().find(plays_it).map_or("Revert", |button| button.name)
}

pub fn pad(state: &Rosie, camera: Camera, area: Area) -> Vec<PadButton> {
    let (is_steering, middle) = (state.steered().is_some(), area.centre());
    let arrow = |key| {
        let (_, way) = meaning(key, state, camera)?;
        let (name, offset) = match (is_steering, key) {
            (false, Key::Up) => ("Up right", vec2(0.54, -0.54)),
            (false, Key::Right) => ("Down right", vec2(0.54, 0.54)),
            (false, Key::Down) => ("Down left", vec2(-0.54, 0.54)),
            (false, _) => ("Up left", vec2(-0.54, -0.54)),
            (true, Key::Up) => ("Up", vec2(0.0, -0.54)),
            (true, Key::Right) => ("Right", vec2(1.08, 0.0)),
            (true, Key::Down) => ("Down", vec2(0.0, 0.54)),
            (true, _) => ("Left", vec2(-1.08, 0.0)),
        };
        let icon = Figure::new(Sprite::IconArrow, middle + vec2(250.0, 0.0) + offset * BUTTON, BUTTON);
        Some(PadButton { name, icon: icon.turned(way.x.atan2(-way.y)), key: Some(key), count: None, label: None })
    };
    let labelled = |name, sprite, (x, y, size), key, tone| PadButton {
        name,
        icon: Figure::new(sprite, middle + vec2(x, y), size),
        key,
        count: None,
        label: Some(tone),
    };
    let revert = Some(Key::Erase).filter(|_| state.history_len() > 0 && !is_steering);
    let action = Some(Key::Confirm).filter(|_| state.faces_temple() || is_steering);
    let others = [
        PadButton {
            count: Some(state.history_len() as u32).filter(|&pushes| pushes > 0),
            ..labelled("Revert", Sprite::IconRevert, (-150.0, 0.0, 220.0), revert, Tone::Orange)
        },
        labelled(
            if is_steering { "Let go" } else { "Action" },
            Sprite::IconAction,
            (-385.0, 77.0, BUTTON),
            action,
            Tone::Green,
        ),
        labelled("Turn", Sprite::IconTurn, (-385.0, -77.0, BUTTON), Some(Key::TurnRight), Tone::Blue),
    ];
    let has_a_temple = state.blocks().iter().any(|block| block.kind == Kind::Temple);
    ARROWS
        .into_iter()
        .filter_map(arrow)
        .chain(others.into_iter().filter(|button| has_a_temple || button.name != "Action"))
        .collect()
}
