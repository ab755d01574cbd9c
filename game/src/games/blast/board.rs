use std::sync::Arc;

use blastbox_rules::blast::Blast;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait};

use super::view::BlastView;
use crate::animation::Time;
use crate::items::Items;
use crate::scripts::{Board, BoardScript};

/// Shows a game of Blast, made of the scene's items.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "2f7c9e41-b8a3-46d5-9e02-7c15d3a8b64f")]
pub struct BlastBoard {
    /// The level, the seed and the size of a cell.
    #[component(include)]
    board: Board,
    /// How fast pieces gain speed as they fall, in cells per second squared.
    #[reflect(min_value = 10.0, max_value = 400.0)]
    gravity: f32,
    /// How fast a rocket's halves fly, in cells per second.
    #[reflect(min_value = 5.0, max_value = 100.0)]
    rocket_speed: f32,
    /// Seconds that a large group takes to gather into its rocket.
    #[reflect(min_value = 0.05, max_value = 1.0, step = 0.01)]
    gather_time: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timings {
    pub gravity: Time,
    pub rocket_speed: Time,
    pub gather_time: Time,
}

impl Default for BlastBoard {
    fn default() -> Self {
        Self { board: Board::default(), gravity: 95.0, rocket_speed: 24.0, gather_time: 0.2 }
    }
}

impl ScriptTrait for BlastBoard {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        self.board.update(context)
    }

    fn on_message(&mut self, message: &mut dyn ScriptMessagePayload, context: &mut ScriptMessageContext) -> GameResult {
        self.board.on_message(message, context)
    }
}

impl BoardScript for BlastBoard {
    type View = BlastView;
    type Timings = Timings;

    fn timings(&self) -> Timings {
        Timings {
            gravity: self.gravity.max(10.0).into(),
            rocket_speed: self.rocket_speed.max(5.0).into(),
            gather_time: self.gather_time.max(0.05).into(),
        }
    }

    fn view(timings: Timings, opening: &Blast, items: Arc<Items>) -> BlastView {
        BlastView::new(opening, timings, items)
    }
}
