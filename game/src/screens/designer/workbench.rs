//! What is being designed: the draft's editor, a brush, and the pictures that follow from them.

use std::rc::Rc;

use blastbox_rules::{Cell, Draft, DraftEditor};

use super::machinery::Machine;
use super::verdict::Verdict;
use crate::games::{Diagram, LoadedGame};
use crate::input::Key;
use crate::progress::{DraftFile, SavedDraft};
use crate::render::{Area, Vec2, vec2};
use crate::storage::SaveStore;

/// With more cells than these, they are too small for a finger. A room shares the screen with its picture.
const SMALL_BOARD: u16 = 168;
const SMALL_ROOM: u16 = 49;

pub struct Workbench {
    pub game: Rc<LoadedGame>,
    pub edits: DraftEditor,
    /// The level's name is kept out of the undo history, so that an undo after saving cannot take it away.
    pub name: String,
    /// The own level that it was loaded from or saved as.
    pub number: Option<u32>,
    pub brush: usize,
    /// The layer that is being painted. It may be above the top one.
    pub layer: u8,
    /// The quarter of a large board that fills the view, in reading order.
    pub zoom: Option<u8>,
    /// The picture of that layer.
    pub diagram: Diagram,
    /// A picture of the whole, in a game with layers.
    pub portrait: Option<Diagram>,
    /// The keyboard's place among the diagram's cells, while the keyboard is on the board.
    pub cursor: Option<usize>,
    pub verdict: Verdict,
    /// What the board has to adjust. Not renewed during a stroke, as a new button moves the board.
    pub machines: Vec<Machine>,
}

impl Workbench {
    pub fn new(game: Rc<LoadedGame>, draft: Draft, number: Option<u32>) -> Self {
        let (name, edits) = (draft.name().to_owned(), DraftEditor::new(draft));
        let mut bench = Self {
            game,
            edits,
            name,
            number,
            brush: 1,
            layer: 0,
            zoom: None,
            diagram: Default::default(),
            portrait: Default::default(),
            cursor: Default::default(),
            verdict: Default::default(),
            machines: Vec::new(),
        };
        bench.review();
        bench
    }

    pub fn named_draft(&self) -> Draft {
        let mut draft = self.edits.draft().clone();
        draft.set_name(&self.name);
        draft
    }

    /// Stores the draft, so that leaving at any instant loses nothing.
    pub fn keep(&self, store: &mut SaveStore) {
        store.save(DraftFile(self.game.name()), Some(SavedDraft::new(self.number, &self.named_draft())));
    }

    /// Starts a stroke at a point of the diagram, or goes on with one. Says whether it is on the board.
    pub fn stroke_to(&mut self, point: Vec2, is_first: bool) -> bool {
        let found = self.diagram.cell_at(point).filter(|&(_, is_inside)| is_inside || !is_first);
        let Some((cell, _)) = found else { return false };
        self.paint(cell);
        self.diagram = self.zoomed(Diagram::of(&self.game, &self.with_layer(self.layer), self.layer));
        self.cursor = None;
        true
    }

    /// Enter paints the keyboard's cell, and an arrow moves it. Says whether the keyboard is still on the board.
    pub fn steer(&mut self, key: Key) -> bool {
        let Some(&(cell, centre)) = self.cursor.and_then(|index| self.diagram.cells.get(index)) else { return false };
        if let Some(direction) = key.direction() {
            let next = self.diagram.cell_at(centre + direction + Vec2::x() * 0.01);
            let next = next.filter(|&(next, is_inside)| is_inside && next != cell);
            self.cursor = next.and_then(|(next, _)| self.diagram.cells.iter().position(|&(it, _)| it == next));
        } else {
            self.paint(cell);
        }
        self.cursor.is_some()
    }

    fn paint(&mut self, cell: Cell) {
        self.edits.stroke_to(cell, self.edits.draft().palette()[self.brush]);
    }

    pub fn has_room_above(&self) -> bool {
        self.with_layer(self.layer + 1).layers() > self.layer + 1
    }

    /// The draft with empty layers up to this one, as far as its game allows.
    fn with_layer(&self, layer: u8) -> Draft {
        let mut draft = self.edits.draft().clone();
        let _ = draft.set_layers(draft.layers().max(layer + 1).into());
        draft
    }

    pub fn can_zoom(&self) -> bool {
        let (width, height) = self.edits.draft().size();
        u16::from(width) * u16::from(height)
            > if self.edits.draft().can_have_layers() { SMALL_ROOM } else { SMALL_BOARD }
    }

    /// Goes to the next quarter, and after the last back to the whole.
    pub fn zoom_on(&mut self) {
        self.zoom = self.zoom.map_or(Some(0), |quarter| Some(quarter + 1).filter(|&next| next < 4));
        self.cursor = None;
        self.review();
    }

    fn zoomed(&self, whole: Diagram) -> Diagram {
        let Some(quarter) = self.zoom.filter(|_| self.can_zoom()) else { return whole };
        let board = vec2(self.edits.draft().size().0.into(), self.edits.draft().size().1.into());
        // The quarters overlap by a cell or more, so that what crosses the middle can be drawn.
        let size = (board / 2.0).map(|half| half.floor() + 1.0);
        let corner = vec2(f32::from(quarter % 2), f32::from(quarter / 2)).add_scalar(-0.5);
        whole.part(Area::around(corner.component_mul(&(board - size)), size.x, size.y))
    }

    /// Renews all that follows from the draft.
    pub fn review(&mut self) {
        let draft = self.edits.draft();
        self.portrait = draft.can_have_layers().then(|| Diagram::portrait(&self.game, draft));
        self.diagram =
            self.zoomed(Diagram::of(&self.game, &self.with_layer(self.layer), self.layer).with_faults(draft));
        self.verdict = Verdict::on(draft, self.layer);
        let options = draft.blast_options().unwrap_or_default();
        let machines = [options.boss.map(|_| Machine::Boss), options.spouts.first().map(|_| Machine::Spout(0))];
        self.machines = machines.into_iter().flatten().collect();
    }
}
