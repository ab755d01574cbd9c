use serde_json::Value;

use super::{Brush, Draft};
use crate::Cell;

/// A draft with its history. A whole stroke is one step of undo, and so is any other edit.
#[derive(Clone, Debug)]
pub struct DraftEditor {
    draft: Draft,
    earlier: Vec<Draft>,
    later: Vec<Draft>,
    stroke: Option<Stroke>,
}

#[derive(Clone, Debug)]
struct Stroke {
    before: Draft,
    last: Cell,
    ink: Option<Value>,
}

impl DraftEditor {
    /// An editor with no history.
    pub fn new(draft: Draft) -> Self {
        Self { draft, earlier: Vec::new(), later: Vec::new(), stroke: None }
    }

    /// The draft as it is now, with any stroke that is under way.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// Makes a change, and says whether that added a step. A stroke that is under way is part of the same step.
    pub fn edit(&mut self, change: impl FnOnce(&mut Draft)) -> bool {
        let before = self.stroke.take().map_or_else(|| self.draft.clone(), |stroke| stroke.before);
        change(&mut self.draft);
        let is_changed = before != self.draft;
        if is_changed {
            self.earlier.push(before);
            self.later.clear();
        }
        is_changed
    }

    /// Starts a stroke with a brush, or goes on with it. It paints the cells between too, which a quick hand skips.
    /// In a game with layers, a stroke above the top one adds layers.
    pub fn stroke_to(&mut self, cell: Cell, brush: Brush) {
        let stroke = self.stroke.get_or_insert_with(|| Stroke {
            before: self.draft.clone(),
            last: cell,
            ink: self.draft.ink(cell, brush),
        });
        let from = std::mem::replace(&mut stroke.last, cell);
        let steps = from.x.abs_diff(cell.x).max(from.y.abs_diff(cell.y)).max(1);
        let Some(ink) = &stroke.ink else { return };
        self.draft.grow_to(cell, ink);
        for step in 0..=steps {
            let between = |a: f64, b: f64| a + (b - a) * f64::from(step) / f64::from(steps);
            let indent = |y| self.draft.drafting().indent(&self.draft.sheet, y);
            let across = |cell: Cell| f64::from(cell.x) + indent(cell.y);
            let y = between(from.y.into(), cell.y.into()).round() as u8;
            let x = (between(across(from), across(cell)) - indent(y)).round() as u8;
            self.draft.put(Cell::new(x, y), ink);
        }
    }

    /// Starts a stroke with this change, or makes the change in the place of all that the stroke has done so far.
    pub fn restroke(&mut self, change: impl FnOnce(&mut Draft)) {
        self.drop_stroke();
        self.stroke = Some(Stroke { before: self.draft.clone(), last: Cell::default(), ink: None });
        change(&mut self.draft);
    }

    /// Shows another of the level's boards. That is no step, but an undo goes back to the board that it changes.
    pub fn show_chamber(&mut self, index: usize) {
        self.drop_stroke();
        self.draft.show_chamber(index);
    }

    /// Whether there is a step to undo.
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Whether there is a step to redo.
    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    /// Goes one step back, if there is one. A stroke that is under way is dropped.
    pub fn undo(&mut self) -> bool {
        self.drop_stroke();
        step(&mut self.draft, &mut self.earlier, &mut self.later)
    }

    /// Goes one step forward again, if there is one.
    pub fn redo(&mut self) -> bool {
        self.drop_stroke();
        step(&mut self.draft, &mut self.later, &mut self.earlier)
    }

    /// Takes back the stroke that is under way, if any.
    pub fn drop_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.draft = stroke.before;
        }
    }
}

fn step(draft: &mut Draft, from: &mut Vec<Draft>, to: &mut Vec<Draft>) -> bool {
    let Some(next) = from.pop() else { return false };
    to.push(std::mem::replace(draft, next));
    true
}
