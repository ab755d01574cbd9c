//! What a spout shows in its window: its piece, how many are still to come, and how soon the next.

use blastbox_rules::blast::Blast;

use super::{items, look, overlay};
use crate::animation::Time;
use crate::items::Items;
use crate::render::palette::ink;
use crate::render::{Painter, Placement, TextStyle, vec2};
use crate::ui::widgets::draw_tick;

/// A spout's column, and when a piece comes out of it.
pub type Pour = (u8, Time);

/// `to_come` has the pieces that the state has poured, and that are yet to be seen.
pub fn draw_windows(painter: &mut Painter, placement: Placement, state: &Blast, items: &Items, to_come: &[Pour]) {
    let windows: Vec<_> =
        state.spouts().map(|(spout, _)| (spout, look::spout(state, spout.column).place.centre)).collect();
    let at = |centre, across| placement.outward(centre + vec2(across, -0.065));
    // All pictures before all numbers, as each change of atlas costs a draw call.
    for &(spout, centre) in &windows {
        items.draw(
            painter,
            items::kind(spout.piece),
            items::pose(spout.piece),
            at(centre, -0.22),
            0.38 * placement.scale,
        );
    }
    for ((_, wait), (_, centre)) in state.spouts().zip(&windows).filter(|((spout, _), _)| spout.count > 0) {
        overlay::draw_countdown(painter, placement.outward(centre + vec2(0.0, 0.22)), placement.scale, wait);
    }
    for (spout, centre) in windows {
        match usize::from(spout.count) + to_come.iter().filter(|pour| pour.0 == spout.column).count() {
            0 => draw_tick(painter, at(centre, 0.18), 0.34 * placement.scale),
            left => {
                let style = TextStyle::new(0.38 * placement.scale, ink());
                painter.fitted_text(&left.to_string(), at(centre, 0.18), 0.42 * placement.scale, style);
            }
        }
    }
}
