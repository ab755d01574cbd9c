//! The script that owns the game, and keeps the scene's nodes in step with it.

use blastbox_rules::blast::Item;
use blastbox_rules::{Cell, RecordError};
use fyrox::core::pool::Handle;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::graph::SceneGraph;
use fyrox::plugin::error::GameResult;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::script::{ScriptContext, ScriptTrait};

use super::BlastItem;
use super::choreography::{Role, Tuning};
use super::look::{self, Grid};
use super::view::BlastView;
use crate::draw::{Placement, Sprite, vec2};
use crate::motion::Clock;
use crate::stage::{AnyTable, BoardSetup, NodePool, Opening, SceneDraft, Table, find_script, show_on_canvas};

/// Plays Blast. While the game runs, its pieces and effects are pooled copies of the two templates.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "2f7c9e41-b8a3-46d5-9e02-7c15d3a8b64f")]
pub struct BlastBoard {
    /// The level, the seed and the size of a cell.
    pub(super) setup: BoardSetup,
    /// How fast pieces gain speed as they fall, in cells per second squared.
    #[reflect(min_value = 10.0, max_value = 400.0)]
    gravity: f32,
    /// How fast a rocket's halves fly, in cells per second.
    #[reflect(min_value = 5.0, max_value = 100.0)]
    rocket_speed: f32,
    /// Seconds that a large group takes to gather into its rocket.
    #[reflect(min_value = 0.05, max_value = 1.0, step = 0.01)]
    gather_time: f32,
    /// The node that the pieces and effects are put under.
    pieces: Handle<Node>,
    /// The node that each piece is a copy of.
    piece_template: Handle<Node>,
    /// The node that each effect is a copy of.
    effect_template: Handle<Node>,
    #[visit(skip)]
    #[reflect(hidden)]
    running: Running,
}

#[derive(Clone, Debug, Default)]
struct Running {
    table: Option<Table<BlastView>>,
    pieces: NodePool,
    effects: NodePool,
}

impl BlastBoard {
    pub fn open(graph: &mut Graph, opening: Opening, clock: Clock) -> Result<bool, RecordError> {
        let (Some(tuning), Some(board)) = (Self::tuning(graph), find_script::<Self>(graph)) else { return Ok(false) };
        let cell_size = board.setup.cell_size.max(10.0);
        board.running.table = Some(Table::open(opening, clock, |state| BlastView::new(state, tuning, cell_size))?);
        Ok(true)
    }

    /// The fields of the board's script and of the templates' scripts.
    pub(super) fn tuning(graph: &Graph) -> Option<Tuning> {
        let board = graph.linear_iter().find_map(|node| node.try_get_script::<Self>())?;
        let templates = graph.linear_iter().filter(|node| node.parent() != board.pieces);
        Some(Tuning {
            gravity: board.gravity.max(1.0).into(),
            rocket_speed: board.rocket_speed.max(1.0).into(),
            gather_time: board.gather_time.max(0.01).into(),
            items: templates.filter_map(|node| node.try_get_script::<BlastItem>()).copied().collect(),
        })
    }

    pub fn table(&mut self) -> Option<&mut dyn AnyTable> {
        Some(self.running.table.as_mut()?)
    }

    /// The templates stand in a column, beside the place where the editor previews the level.
    pub fn build_scene(draft: &mut SceneDraft) {
        let board = draft.stage("Board");
        let templates = draft.group("Templates", board);
        let column = Grid { width: 1, height: Item::ALL.len() as u8 + 1 };
        let figure = |row: u8, sprite| {
            let mut figure = column.figure(Cell::new(0, column.height - 1 - row), sprite);
            figure.size *= 0.8;
            figure.placed(Placement { origin: vec2(-3.45, 0.0), scale: 0.88 })
        };

        let mut piece_template = Handle::NONE;
        for (row, &item) in (0..).zip(Item::ALL) {
            let script = BlastItem::template(item);
            piece_template = draft.figure(script.kind.as_ref(), figure(row, look::sprite(item, false)), templates);
            draft.scene.graph[piece_template].add_script(script);
        }
        let effect_template = draft.figure("Effect", figure(column.height - 1, Sprite::Spark), templates);
        let pieces = draft.group("Pieces", board);
        let (gravity, rocket_speed, gather_time) = (95.0, 24.0, 0.2);
        let script =
            Self { gravity, rocket_speed, gather_time, pieces, piece_template, effect_template, ..Self::default() };
        draft.scene.graph[board].add_script(script);
    }
}

impl ScriptTrait for BlastBoard {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Running { table: Some(table), pieces, effects } = &mut self.running else { return Ok(()) };
        let graph = &mut context.scene.graph;
        for needed in [self.pieces, self.piece_template, self.effect_template] {
            graph.try_get_node(needed)?;
        }
        for (role, figure) in table.view.show.timeline.poses(table.clock) {
            match *role {
                Role::Piece { item, .. } => {
                    let node = pieces.show(&figure, self.piece_template, self.pieces, graph);
                    if let Some(script) = node.try_get_script_mut::<BlastItem>() {
                        *script = table.view.tuning.item(item);
                    }
                }
                Role::Effect => _ = effects.show(&figure, self.effect_template, self.pieces, graph),
            }
        }
        pieces.end_frame(graph);
        effects.end_frame(graph);
        show_on_canvas(graph, self.pieces, context.user_interfaces);
        Ok(())
    }
}
