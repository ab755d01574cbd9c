//! The frame round a board, which follows its outline.

use blastbox_rules::Cell;
use blastbox_rules::blast::{Blast, Filling};

use super::look;
use crate::games::Grid;
use crate::render::palette::{night, rgb};
use crate::render::{Area, Painter, Placement, Sprite};
use crate::ui::widgets::draw_well;

#[derive(Clone, Debug)]
pub struct Frame {
    grid: Grid,
    /// The unbroken stretches of the rows and of the columns. A rectangle needs none.
    runs: Vec<Run>,
    /// The gaps that lie alone or in pairs among the cells. A frame round those would look like a picture.
    holes: Vec<Cell>,
}

/// A stretch of a row or a column, or of several that lie side by side and end alike, as one rim costs less than many.
#[derive(Clone, Copy, Debug)]
struct Run {
    /// Two opposite corners.
    ends: [Cell; 2],
    is_a_row: bool,
    /// Part of its long side is the board's edge.
    is_exposed: bool,
}

impl Run {
    fn lies_beside(&self, next: &Self) -> bool {
        let along_and_across = |cell: Cell| if self.is_a_row { (cell.x, cell.y) } else { (cell.y, cell.x) };
        let ([first, last], [start, end]) = (self.ends.map(along_and_across), next.ends.map(along_and_across));
        self.is_a_row == next.is_a_row && (first.0, last.0, last.1 + 1) == (start.0, end.0, start.1)
    }
}

impl Frame {
    pub fn new(opening: &Blast) -> Self {
        let (grid, mut runs) = (look::grid(opening), Vec::<Run>::new());
        let is_a_cell = |cell: Cell| opening.tile(cell).filling != Filling::Gap;
        let cells_beside = |gap: Cell| gap.beside().filter(|&it| is_a_cell(it)).count();
        let is_half_a_pair = |gap: Cell| !is_a_cell(gap) && cells_beside(gap) == 3;
        let is_a_hole = |&gap: &Cell| {
            !is_a_cell(gap) && cells_beside(gap) == 4 || is_half_a_pair(gap) && gap.beside().any(is_half_a_pair)
        };
        let holes: Vec<_> = grid.cells().filter(is_a_hole).collect();
        let is_there = |cell: Cell| is_a_cell(cell) || holes.contains(&cell);
        if grid.cells().all(is_there) {
            return Self { grid, runs, holes };
        }
        let rows = (0..grid.height).map(|y| (0..grid.width).map(|x| Cell::new(x, y)).collect::<Vec<_>>());
        let columns = (0..grid.width).map(|x| (0..grid.height).map(|y| Cell::new(x, y)).collect());
        for (line, is_a_row) in rows.map(|row| (row, true)).chain(columns.map(|column| (column, false))) {
            let is_across = |cell: Cell, other: Cell| if is_a_row { cell.x == other.x } else { cell.y == other.y };
            let is_flanked =
                |&cell: &Cell| cell.beside().filter(|&it| is_across(cell, it) && is_there(it)).count() == 2;
            for run in line.split(|&cell| !is_there(cell)).filter(|run| !run.is_empty()) {
                let run = Run { ends: [run[0], run[run.len() - 1]], is_a_row, is_exposed: !run.iter().all(is_flanked) };
                match runs.iter_mut().find(|earlier| earlier.lies_beside(&run)) {
                    Some(earlier) => {
                        earlier.ends[1] = run.ends[1];
                        earlier.is_exposed |= run.is_exposed;
                    }
                    None => runs.push(run),
                }
            }
        }
        // The rows alone cover the inside.
        runs.retain(|run| run.is_a_row || run.is_exposed);
        Self { grid, runs, holes }
    }

    pub fn draw(&self, painter: &mut Painter, placement: Placement) {
        self.draw_well(painter, placement);
        for &hole in &self.holes {
            painter.sprite(Sprite::Hole, placement.outward(self.grid.centre(hole)), placement.scale);
        }
    }

    /// The bands of `board_frame`, each laid round every run before the next, so that they merge into one outline.
    fn draw_well(&self, painter: &mut Painter, placement: Placement) {
        if self.runs.is_empty() {
            return draw_well(painter, placement.area(self.grid.extent()));
        }
        let headroom = (self.grid.extent() - self.grid.size()).y * placement.scale;
        let bands = [(0xCF9755, 15.0, 8.0), (0xFFEBCB, 15.0, 0.0), (0xDDAA68, 4.0, 0.0)]
            .map(|(hex, by, drop)| (rgb(hex), by, drop));
        for (tint, growth, drop) in bands.into_iter().chain([(night(), 1.0, 0.0)]) {
            let runs = self.runs.iter().filter(|run| run.is_exposed || tint == night());
            for Run { ends: [first, last], is_a_row, .. } in runs {
                let cells = self.grid.area(*first, *last, placement);
                let well = Area::around(cells.centre(), cells.width + 16.0, cells.height + headroom);
                let (area, corner) = (Area { top: well.top + drop, ..well }.grown(growth), 28.0 + growth * 1.3);
                match tint == night() {
                    true if *is_a_row => painter.plate(Sprite::Rounded, area, corner, tint),
                    // A column only fills the notches between the rows' corners.
                    true => painter.rim(Sprite::Rounded, area, corner, corner, tint),
                    false => painter.rim(Sprite::Rounded, area, corner, growth + drop + 2.0, tint),
                }
            }
        }
    }
}
