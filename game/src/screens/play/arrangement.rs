//! Where the parts of a level's screen go: above and below the board, or beside it in a wide window.

use std::cell::Cell;

use super::star_bar;
use crate::games::LoadedGame;
use crate::render::{Area, Placement, Vec2};
use crate::ui::{Decoration, Flow, Layout, column, measure, row, slot, space};

const SIDE_WIDTH: f32 = 640.0;
const PAD_WIDTH: f32 = 980.0;
/// Between the board's pieces and what is beside them, with room for its frame.
const BOARD_MARGIN: f32 = 48.0;
/// The height of a wide window is all that there is, so its cells may be this much larger than the scene allows.
const WIDE_GROWTH: f32 = 2.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Parts<T> {
    pub title: T,
    pub top_bar: T,
    pub star_bar: T,
    /// Only beside the board does a tip have a place of its own.
    pub tip: T,
    pub board: T,
    pub pad: T,
    pub buttons: T,
}

#[derive(Clone, Copy, Debug)]
pub struct Arrangement {
    /// Whether the top bar is a row or a column.
    pub flow: Flow,
    pub parts: Parts<Area>,
    /// The placement from the board's units to the layout.
    pub placement: Placement,
}

impl Arrangement {
    /// `extent` is what the board takes up, in its own units.
    pub fn new(layout: &Layout, game: &LoadedGame, extent: Vec2) -> Self {
        let upright = Self::upright(layout, game, extent);
        let wide = layout.is_wide().then(|| Self::wide(layout, game, extent));
        wide.filter(|wide| wide.placement.scale >= upright.placement.scale).unwrap_or(upright)
    }

    fn upright(layout: &Layout, game: &LoadedGame, extent: Vec2) -> Self {
        let (title, bar, gap, foot) =
            if game.entry.is_tall { (90.0, 165.0, 42.0, 200.0) } else { (125.0, 255.0, 70.0, 260.0) };
        let parts = Parts::<Cell<Area>>::default();
        let page = column([
            slot(&parts.title).size(980.0, title),
            slot(&parts.top_bar).size(980.0, bar),
            space().height(if game.entry.is_tall { 12.0 } else { 25.0 }),
            slot(&parts.star_bar).size(900.0, star_bar::HEIGHT),
            column([slot(&parts.board).grow(1.0)]).padding(gap, BOARD_MARGIN, 4.0).grow(1.0),
            slot(&parts.pad).size(PAD_WIDTH, game.entry.pad_height),
            slot(&parts.buttons).size(980.0, foot),
        ]);
        measure(page.padding(layout.margin(), 0.0, layout.margin()), layout.column(1500.0));
        Self::of(Flow::Row, &parts, extent, game.board.cell_size)
    }

    fn wide(layout: &Layout, game: &LoadedGame, extent: Vec2) -> Self {
        let (parts, has_a_pad) = (Parts::<Cell<Area>>::default(), game.entry.pad_height > 0.0);
        let side = |contents: Vec<_>, width| -> Decoration { column(contents).width(width).gap(24.0).stretched() };
        let left = vec![
            space().height(120.0),
            slot(&parts.title).height(125.0),
            slot(&parts.top_bar).height(680.0),
            slot(&parts.star_bar).height(star_bar::HEIGHT),
            space().height(20.0),
            slot(&parts.tip).height(260.0),
        ];
        let right = match has_a_pad {
            true => side(
                vec![slot(&parts.pad).height(game.entry.pad_height), slot(&parts.buttons).height(260.0)],
                PAD_WIDTH,
            ),
            false => side(vec![slot(&parts.buttons).size(200.0, 1100.0)], SIDE_WIDTH).shrink(),
        };
        let cell_size = game.board.cell_size * WIDE_GROWTH;
        let cell = ((layout.safe.height - 2.0 * BOARD_MARGIN) / extent.y).min(cell_size);
        let board = slot(&parts.board).width(cell * extent.x).stretched().shrink();
        let page = row([side(left, SIDE_WIDTH), board, right]).gap(2.0 * BOARD_MARGIN);
        measure(page.padding(BOARD_MARGIN, 40.0, BOARD_MARGIN), layout.safe);
        Self::of(Flow::Column, &parts, extent, cell_size)
    }

    fn of(flow: Flow, parts: &Parts<Cell<Area>>, extent: Vec2, cell_size: f32) -> Self {
        let Parts { title, top_bar, star_bar, tip, board, pad, buttons } = parts;
        let [title, top_bar, star_bar, tip, board, pad, buttons] =
            [title, top_bar, star_bar, tip, board, pad, buttons].map(Cell::get);
        let placement = Placement::fitting(extent, board, cell_size);
        Self { flow, parts: Parts { title, top_bar, star_bar, tip, board, pad, buttons }, placement }
    }
}
