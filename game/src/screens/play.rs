//! A level: its title, top bar, board, tip and buttons.

use std::f64::consts::TAU;

use super::{Action, Ui};
use crate::draw::palette::{NIGHT, WHITE, faded};
use crate::draw::{Area, Figure, Picture, Placement, Sprite, Style, Vec2, vec2};
use crate::motion::{Ease, Time};
use crate::stage::{AnyTable, Tip};
use crate::ui::Layout;

/// How long a tip's pointer beckons before it holds still.
pub const BECKON_TIME: Time = 2.7;

/// Where the top bar goes, and the middle of the row of buttons.
fn furniture(layout: &Layout) -> (Area, Vec2) {
    let column = layout.column(980.0);
    let spare = ((column.height - 1920.0) / 6.0).min(90.0);
    let top_bar = Area::new(column.left, column.top + 125.0 + spare, column.width, 255.0);
    (top_bar, vec2(column.centre().x, column.bottom() - 130.0 - spare))
}

pub fn place_board(layout: &Layout, extent: Vec2, cell_size: f32) -> Placement {
    let ((top_bar, buttons), wide) = (furniture(layout), layout.column(1500.0));
    let top = top_bar.bottom() + 125.0;
    Placement::fitting(extent, Area::new(wide.left + 48.0, top, wide.width - 96.0, buttons.y - 130.0 - top), cell_size)
}

/// Draws the screen, and says where the scene goes. The board's frame goes into the picture `behind` the scene.
pub fn draw(
    ui: &mut Ui,
    behind: &mut Picture,
    table: &mut dyn AnyTable,
    title: &str,
    tip: Option<(Tip, Time)>,
) -> Placement {
    let (top_bar, buttons) = furniture(&ui.layout);
    let view = table.view();
    let mut placement = place_board(&ui.layout, view.extent(), view.cell_size());
    let above_board = placement.origin - vec2(0.0, view.extent().y * placement.scale / 2.0 + 72.0);
    placement.origin += view.shake(ui.clock) * placement.scale;

    let style = Style::new(64.0, WHITE).outlined(NIGHT).fitting(title, top_bar.width);
    behind.text(title, top_bar.below_top(-55.0), style);
    view.draw_top_bar(behind, top_bar, ui.clock);
    view.draw_frame(behind, placement);
    view.draw_overlay(ui.picture, placement, ui.clock);
    if let Some((tip, since)) = tip {
        draw_tip(ui, tip.text, above_board, placement.outward(tip.target), since);
    }

    let icon = |sprite, x| Figure::new(sprite, buttons + vec2(x, 0.0), 156.0);
    ui.icon_button("Pause", icon(Sprite::IconPause, -330.0), Some(Action::Pause), None);
    ui.icon_button(
        "Undo",
        icon(Sprite::IconUndo, -110.0),
        table.can_undo().then_some(Action::Undo),
        table.undos_left(),
    );
    ui.icon_button("Hint", icon(Sprite::IconHint, 110.0), table.can_hint().then_some(Action::Hint), table.hints_left());
    ui.icon_button("Restart", icon(Sprite::IconRestart, 330.0), Some(Action::AskRestart), None);
    placement
}

fn draw_tip(ui: &mut Ui, text: &str, centre: Vec2, target: Vec2, since: Time) {
    let first = ui.picture.quads.len();
    let style = Style::new(44.0, WHITE).fitting(text, 910.0);
    ui.picture.plate(Sprite::Rounded, Area::around(centre, style.width(text) + 70.0, 84.0), 56.0, faded(NIGHT, 0.85));
    ui.picture.text(text, centre, style);

    let age = (ui.clock.now - since).clamp(0.0, BECKON_TIME);
    let away = if ui.clock.calm { 0.0 } else { (1.0 - (age / BECKON_TIME * 3.0 * TAU).cos()) as f32 / 2.0 };
    let from_fingertip = vec2(58.0, 84.0);
    let hand = Figure::new(Sprite::Hand, target + from_fingertip + vec2(14.0, 26.0) * away, 150.0);
    ui.picture.figure(hand.turned(-0.35));
    ui.picture.transform_from(first, Placement::default(), ui.clock.eased(since, 0.2, Ease::Out));
}
