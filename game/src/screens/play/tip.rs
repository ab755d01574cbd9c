//! A tip on screen: its line, its hand, and the dimming of all else.

use std::f64::consts::TAU;

use super::Action;
use super::Arrangement;
use crate::animation::{Ease, Time};
use crate::render::palette::{WHITE, faded, gold, night};
use crate::render::{Area, Figure, Image, Placement, Quad, Sprite, TextStyle, Transform, Vec2, vec2};
use crate::session::{Target, Tip};
use crate::ui::widgets::plate;
use crate::ui::{Element, Flow, Ui, paragraph, row, text};

/// How long a tip's pointer beckons before it holds still.
const BECKON_TIME: Time = 2.7;
/// All is still this long after the player last acted.
const LATEST_REST: Time = 4.7;
pub const FADE_TIME: Time = 0.3;
const TIP_HEIGHT: f32 = 84.0;

#[derive(Clone, Copy)]
pub struct ShownTip {
    pub tip: Tip,
    pub since: Time,
    /// When its pointer holds still. That is sooner if it had to wait for a long move.
    pub rests: Time,
}

impl ShownTip {
    pub fn new(tip: Tip, since: Time, last_act: Time) -> Self {
        Self { tip, since, rests: (last_act + LATEST_REST).clamp(since + FADE_TIME, since + BECKON_TIME) }
    }
}

/// The window is cut into strips at the top and the bottom of each lit rectangle, which are in the board's units.
pub fn dim_all_but(ui: &mut Ui<Action>, lit: &[Area], to_layout: Transform, opacity: f32) {
    if lit.is_empty() || opacity == 0.0 {
        return;
    }
    let reach = ui
        .layout
        .window
        .corners()
        .map(|corner| to_layout.inverse().outward(corner).amax())
        .into_iter()
        .fold(0.0, f32::max);
    let sorted = |mut edges: Vec<f32>| {
        edges.extend([-reach, reach]);
        edges.sort_by(f32::total_cmp);
        edges
    };
    let first = ui.painter.quads.len();
    for strip in sorted(lit.iter().flat_map(|area| [area.top, area.bottom()]).collect()).windows(2) {
        let across = lit.iter().filter(|area| (area.top..area.bottom()).contains(&strip[0].midpoint(strip[1])));
        for &[left, right] in sorted(across.flat_map(|area| [area.left, area.right()]).collect()).as_chunks().0 {
            let dark = Area::spanning(vec2(left, strip[0]), vec2(right, strip[1]));
            ui.painter.quads.push(Quad::upright(dark, Image::PLAIN, night()));
        }
    }
    ui.painter.transform_from(first, to_layout, opacity);
}

/// Where there is no room for a tip above the board, it takes the place of the title.
pub fn tip_place(&Arrangement { flow, parts, .. }: &Arrangement, extent: Vec2, to_layout: Transform) -> Area {
    let heights = Placement::default().area(extent).corners().map(|corner| to_layout.outward(corner).y);
    let above_board = vec2(parts.title.centre().x, heights.into_iter().fold(f32::MAX, f32::min) - 72.0);
    match flow {
        Flow::Column => parts.tip,
        Flow::Row if above_board.y > parts.star_bar.bottom() + 60.0 => Area::around(above_board, 980.0, TIP_HEIGHT),
        Flow::Row => parts.title,
    }
}

fn pill<'a, A>(words: String, place: Area) -> Element<'a, A> {
    let style = TextStyle::new(44.0, WHITE);
    let pill = match place.height > 2.0 * TIP_HEIGHT {
        true => row([paragraph(words, style).shrink()]).padding(14.0, 35.0, 14.0),
        false => row([text(words, style).height(TIP_HEIGHT - 8.0).shrink()]).padding(4.0, 35.0, 4.0),
    };
    row([pill.shrink().background(plate(Sprite::Rounded, 56.0, faded(night(), 0.85)))])
}

pub fn draw_tip(ui: &mut Ui<Action>, ShownTip { tip, since, rests }: ShownTip, place: Area, to_layout: Transform) {
    let first = ui.painter.quads.len();
    ui.show(pill(tip.text.text(), place), place);

    let target = match tip.target {
        Target::Board(point) => Some(to_layout.outward(point)),
        Target::Sight(point) => {
            let width = 2.0 * (to_layout.outward(point) - to_layout.outward(point + vec2(0.0, 0.65))).norm();
            ui.painter.figure(Figure::new(Sprite::Circle, to_layout.outward(point), width).tinted(faded(gold(), 0.8)));
            None
        }
        Target::Nothing => None,
        Target::Button(key) => {
            let button = ui.controls.find(&Action::Pad(key));
            button.filter(|button| button.state.is_enabled).map(|button| button.area.centre() + vec2(20.0, 20.0))
        }
    };
    if let Some(target) = target {
        let age = (ui.clock.now.min(rests) - since).max(0.0);
        let away = if ui.clock.calm { 0.0 } else { (1.0 - (age / BECKON_TIME * 3.0 * TAU).cos()) as f32 / 2.0 };
        let from_fingertip = vec2(58.0, 84.0) + vec2(14.0, 26.0) * away;
        ui.painter.figure(Figure::new(Sprite::Hand, target + from_fingertip, 150.0).turned(-0.35));
    }
    ui.painter.transform_from(first, Placement::default(), ui.clock.eased(since, FADE_TIME, Ease::Out));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Message;
    use crate::ui::overflows;

    #[test]
    fn a_tip_that_follows_a_long_move_rests_within_five_seconds_of_it() {
        let tip = Tip { key: "", text: Message("pause"), target: Target::Nothing };
        assert_eq!([0.0, 3.0].map(|since| ShownTip::new(tip, since, 0.0).rests), [2.7, 4.7]);
    }

    #[test]
    fn every_tip_fits_in_every_language() {
        let (place, mut too_long) = (Area::new(0.0, 0.0, 980.0, TIP_HEIGHT), Vec::new());
        Message::in_all_languages(
            &["-tip-", "bubbles-hint-", "rosie-hint-", "rosie-refusal-"],
            &Default::default(),
            |words| {
                too_long.extend(overflows(pill(words.into(), place), place));
            },
        );
        assert_eq!(too_long, [""; 0]);
    }
}
