use std::sync::Arc;

use blastbox_rules::bubbles::Bubbles;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait};

use super::view::BubblesView;
use crate::animation::Time;
use crate::items::Items;
use crate::scripts::{Board, BoardScript};

/// Shows a game of Bubbles, made of the scene's items.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a91f5c36-27e8-4b0d-9c74-e6b3d8052f19")]
pub struct BubblesBoard {
    /// The level, the seed and the size of a cell.
    #[component(include)]
    board: Board,
    /// How fast a shot flies, in diameters per second.
    #[reflect(min_value = 5.0, max_value = 100.0)]
    shot_speed: f32,
    /// Seconds from one bubble's pop to its neighbour's.
    #[reflect(min_value = 0.01, max_value = 0.3, step = 0.005)]
    ripple_time: f32,
    /// Seconds that a special swells before it fires.
    #[reflect(min_value = 0.05, max_value = 1.0, step = 0.01)]
    fuse_time: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timings {
    pub shot_speed: Time,
    pub ripple_time: Time,
    pub fuse_time: Time,
}

impl Default for BubblesBoard {
    fn default() -> Self {
        Self { board: Board::default(), shot_speed: 38.0, ripple_time: 0.045, fuse_time: 0.22 }
    }
}

impl ScriptTrait for BubblesBoard {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        self.board.update(context)
    }

    fn on_message(&mut self, message: &mut dyn ScriptMessagePayload, context: &mut ScriptMessageContext) -> GameResult {
        self.board.on_message(message, context)
    }
}

impl BoardScript for BubblesBoard {
    type View = BubblesView;
    type Timings = Timings;

    fn timings(&self) -> Timings {
        Timings {
            shot_speed: self.shot_speed.max(5.0).into(),
            ripple_time: self.ripple_time.max(0.01).into(),
            fuse_time: self.fuse_time.max(0.05).into(),
        }
    }

    fn view(timings: Timings, opening: &Bubbles, items: Arc<Items>) -> BubblesView {
        BubblesView::new(opening, timings, items)
    }
}
