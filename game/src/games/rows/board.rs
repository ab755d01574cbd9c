use std::sync::Arc;

use blastbox_rules::rows::Rows;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait};

use super::view::RowsView;
use crate::animation::Time;
use crate::items::Items;
use crate::scripts::{Board, BoardScript};

/// Shows a game of Row Match, made of the scene's items.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "6c1e8a53-4d27-4f90-a3b6-d8027e5c91fa")]
pub struct RowsBoard {
    /// The level, the seed and the size of a cell.
    #[component(include)]
    board: Board,
    /// Seconds that two cubes take to change places.
    #[reflect(min_value = 0.05, max_value = 1.0, step = 0.01)]
    swap_time: f32,
    /// Seconds that a completed row takes to lock, from left to right.
    #[reflect(min_value = 0.05, max_value = 1.5, step = 0.01)]
    lock_time: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timings {
    pub swap_time: Time,
    pub lock_time: Time,
}

impl Default for RowsBoard {
    fn default() -> Self {
        Self { board: Board::default(), swap_time: 0.18, lock_time: 0.3 }
    }
}

impl ScriptTrait for RowsBoard {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        self.board.update(context)
    }

    fn on_message(&mut self, message: &mut dyn ScriptMessagePayload, context: &mut ScriptMessageContext) -> GameResult {
        self.board.on_message(message, context)
    }
}

impl BoardScript for RowsBoard {
    type View = RowsView;
    type Timings = Timings;

    fn timings(&self) -> Timings {
        Timings { swap_time: self.swap_time.max(0.05).into(), lock_time: self.lock_time.max(0.05).into() }
    }

    fn view(timings: Timings, opening: &Rows, items: Arc<Items>) -> RowsView {
        RowsView::new(opening, timings, items)
    }
}
