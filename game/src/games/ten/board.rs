use std::sync::Arc;

use blastbox_rules::ten::Ten;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait};

use super::view::TenView;
use crate::animation::Time;
use crate::items::Items;
use crate::scripts::{Board, BoardScript};

/// Shows a game of Ten by Ten, made of the scene's items.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "d47a20c9-91b5-4e38-8f6d-5a3c0b7e2148")]
pub struct TenBoard {
    /// The level, the seed and the size of a cell.
    #[component(include)]
    board: Board,
    /// How many times as large a number is inside the box.
    #[reflect(min_value = 1.0, max_value = 1.5, step = 0.01)]
    growth: f32,
    /// Seconds that the numbers of a ten take to leap off the board.
    #[reflect(min_value = 0.1, max_value = 1.5, step = 0.01)]
    leap_time: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timings {
    pub growth: f32,
    pub leap_time: Time,
}

impl Default for TenBoard {
    fn default() -> Self {
        Self { board: Board::default(), growth: 1.14, leap_time: 0.55 }
    }
}

impl ScriptTrait for TenBoard {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        self.board.update(context)
    }

    fn on_message(&mut self, message: &mut dyn ScriptMessagePayload, context: &mut ScriptMessageContext) -> GameResult {
        self.board.on_message(message, context)
    }
}

impl BoardScript for TenBoard {
    type View = TenView;
    type Timings = Timings;

    fn timings(&self) -> Timings {
        Timings { growth: self.growth.max(1.0), leap_time: self.leap_time.max(0.1).into() }
    }

    fn view(timings: Timings, opening: &Ten, _: Arc<Items>) -> TenView {
        TenView::new(opening, timings)
    }
}
