//! What is drawn over the pieces to guide the player: dimming, outlines, countdowns and words.

use std::ops::Range;

use blastbox_rules::Cell;
use blastbox_rules::blast::{Blast, Filling};

use super::look;
use crate::animation::{Clock, Ease, Time};
use crate::render::palette::{WHITE, faded, gold, night};
use crate::render::theme::theme;
use crate::render::{Area, Figure, Painter, Placement, Sprite, TextStyle, Vec2, vec2};

/// Darkens each cell but those that are `lit`.
pub fn dim_all_but(painter: &mut Painter, placement: Placement, state: &Blast, lit: impl Fn(Cell) -> bool) {
    let (grid, is_there) = (look::grid(state), |cell| state.tile(cell).filling != Filling::Gap);
    for cell in grid.cells().filter(|&cell| is_there(cell) && !lit(cell)) {
        let (area, is_on_top) = (grid.area(cell, cell, placement), !is_there(Cell::new(cell.x, cell.y + 1)));
        let overhang = if is_on_top { (grid.extent() - grid.size()).y / 2.0 * placement.scale } else { 0.0 };
        let piece = Area { top: area.top - overhang, height: area.height + overhang, ..area };
        painter.gradient(piece, faded(night(), 0.5), faded(night(), 0.5));
    }
}

pub fn outline(painter: &mut Painter, placement: Placement, area: Area) {
    painter.outline(area, placement.scale * 0.35, gold());
}

/// A row of pips for what comes after so many steps. The last one is gold. `cell` is the size of one on screen.
pub fn draw_countdown(painter: &mut Painter, centre: Vec2, cell: f32, steps: u8) {
    const MOST_PIPS: u8 = 5;
    let pips = steps.min(MOST_PIPS);
    for pip in 0..pips {
        let place = centre + vec2(0.18 * (f32::from(pip) - f32::from(pips - 1) / 2.0) * cell, 0.0);
        for (width, tint) in [(0.19, night()), (0.13, if pips == 1 { gold() } else { WHITE })] {
            painter.figure(Figure::new(Sprite::Disc, place, width * cell).tinted(tint));
        }
    }
}

/// A line that stays for as long as it applies, just under the board so that it hides no cell and no spout.
pub fn draw_notice(painter: &mut Painter, words: &str, bottom: Vec2) {
    let (style, centre) = (TextStyle::new(44.0, night()), bottom + vec2(0.0, 26.0));
    painter.plate(Sprite::Rounded, Area::around(centre, style.width(words).min(900.0) + 70.0, 72.0), 48.0, gold());
    painter.fitted_text(words, centre, 900.0, style);
}

/// The banner springs in at the start of its time, and fades at the end.
pub fn draw_banner(painter: &mut Painter, words: &str, centre: Vec2, time: Range<Time>, clock: Clock) {
    let first = painter.quads.len();
    painter.themed(&theme().banner, Area::around(centre, 760.0, 130.0), 56.0);
    painter.fitted_text(words, centre - vec2(0.0, 6.0), 680.0, TextStyle::new(64.0, WHITE).outlined(night()));
    let opacity = 1.0 - clock.eased(time.end - 0.15, 0.15, Ease::Linear);
    painter.transform_from(first, Placement::zoom(centre, clock.eased(time.start, 0.25, Ease::Spring)), opacity);
}
