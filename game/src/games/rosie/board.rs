use std::sync::Arc;

use blastbox_rules::rosie::Rosie;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait};

use super::view::RosieView;
use crate::animation::Time;
use crate::items::Items;
use crate::scripts::{Board, BoardScript};

/// Shows a game of Rosie, made of the scene's items.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "3e86b1d4-5f09-4c72-8ad3-b47c92e0f6a5")]
pub struct RosieBoard {
    /// The level, the seed and the size of a cell.
    #[component(include)]
    board: Board,
    /// Seconds for a step or a push.
    #[reflect(min_value = 0.05, max_value = 1.0, step = 0.01)]
    step_time: f32,
    /// Seconds for a fall of one cell.
    #[reflect(min_value = 0.03, max_value = 1.0, step = 0.01)]
    fall_time: f32,
    /// Seconds for any other reaction, such as a join or a split.
    #[reflect(min_value = 0.05, max_value = 1.0, step = 0.01)]
    reaction_time: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timings {
    pub step_time: Time,
    pub fall_time: Time,
    pub reaction_time: Time,
}

impl Default for RosieBoard {
    fn default() -> Self {
        Self { board: Board::default(), step_time: 0.17, fall_time: 0.13, reaction_time: 0.24 }
    }
}

impl ScriptTrait for RosieBoard {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        self.board.update(context)
    }

    fn on_message(&mut self, message: &mut dyn ScriptMessagePayload, context: &mut ScriptMessageContext) -> GameResult {
        self.board.on_message(message, context)
    }
}

impl BoardScript for RosieBoard {
    type View = RosieView;
    type Timings = Timings;

    fn timings(&self) -> Timings {
        Timings {
            step_time: self.step_time.max(0.05).into(),
            fall_time: self.fall_time.max(0.03).into(),
            reaction_time: self.reaction_time.max(0.05).into(),
        }
    }

    fn view(timings: Timings, opening: &Rosie, items: Arc<Items>) -> RosieView {
        RosieView::new(opening, timings, items)
    }
}
