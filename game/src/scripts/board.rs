//! What every game's board script shares: it keeps the scene's nodes in step with the game, and cues its items.

use std::any::Any;
use std::sync::Arc;

use blastbox_rules::{Level, RecordError};
use fyrox::asset::Resource;
use fyrox::core::algebra::{Matrix4, Vector3};
use fyrox::core::pool::Handle;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::graph::SceneGraph;
use fyrox::plugin::error::GameResult;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::scene::pivot::PivotBuilder;
use fyrox::script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait};

use super::pool::Pool;
use super::{BoardFrame, ItemScript, Stage, UNIT, in_layout};
use crate::animation::{Clock, Debris, Placed};
use crate::assets::LevelFile;
use crate::items::{ItemLook, Items};
use crate::render::{Placement, Transform};
use crate::session::{AnySession, Opening, Session, View};

/// The child that a running board makes for its pieces and effects.
pub const PIECES_NODE: &str = "Pieces";

/// A board sends itself this after its cues, so that it poses its items when they have taken those in.
#[derive(Debug)]
struct PoseItems(Vec<Placed>);

impl ScriptMessagePayload for PoseItems {}

/// The part that all board scripts have.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "e3b9407d-1c6a-4f85-92d7-48a0c5f61b3e")]
pub struct Board {
    /// The level that the editor shows, and that is played when this scene is run by itself.
    pub level: Option<Resource<LevelFile>>,
    /// Fixes all chance in the preview and when this scene is run by itself. Without one, each attempt gets its own.
    pub seed: Option<u64>,
    /// The largest that a cell is drawn, in pixels of a screen 1080 wide. A board that does not fit gets smaller ones.
    #[reflect(min_value = 40.0, max_value = 300.0, step = 5.0)]
    pub cell_size: f32,
    #[visit(skip)]
    #[reflect(hidden)]
    pool: Option<Pool>,
}

impl Default for Board {
    fn default() -> Self {
        Self { level: None, seed: None, cell_size: 160.0, pool: None }
    }
}

impl Board {
    /// Gives each piece on screen a copy of its prefab's node, and sends those nodes their hits and landings.
    pub fn update(&mut self, context: &mut ScriptContext) -> GameResult {
        let (node, sender) = (context.handle, context.message_sender);
        context.message_dispatcher.subscribe_to::<PoseItems>(node);
        Stage::with(&mut context.scene.graph, |stage, graph| {
            let BoardFrame { placement, mut placed, mut cues, .. } = stage.board.take().unwrap_or_else(|| {
                stage.debris = Debris::default();
                BoardFrame::default()
            });
            let pool = self.pool.get_or_insert_with(|| {
                let (items, parent) = (items(graph), PivotBuilder::new(BaseBuilder::new().with_name(PIECES_NODE)));
                let parent = graph.add_node(parent.build_node());
                graph.link_nodes(parent, node);
                Pool::new(parent, items, graph)
            });
            place(&mut graph[pool.parent], placement);
            pool.keep_the_breaking(&mut placed, &mut cues, stage.clock);
            pool.assign(&placed, graph);
            for cue in cues {
                if let Some(listener) = pool.listener(cue) {
                    sender.send_to_target(listener, cue);
                }
            }
            sender.send_to_target(node, PoseItems(placed));
        });
        Ok(())
    }

    /// Poses the pieces, the effects and the items' debris.
    pub fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        if let (Some(PoseItems(placed)), Some(pool)) = (message.downcast_mut(), &mut self.pool) {
            Stage::with(&mut context.scene.graph, |stage, graph| {
                placed.extend(stage.debris.at(stage.clock, context.resource_manager));
                stage.is_moving |= stage.debris.is_moving(stage.clock.now);
                pool.show(placed, graph, stage, context.resource_manager);
            });
        }
        Ok(())
    }

    /// Removes the nodes that the board on this node has made.
    pub fn clear(graph: &mut Graph, node: Handle<Node>) {
        if let Some(pool) = graph[node].try_get_script_component_mut::<Self>().and_then(|board| board.pool.take()) {
            graph.remove_node(pool.parent);
        }
    }
}

fn place(pieces: &mut Node, Placement { origin, scale }: Placement) {
    let (position, scale) = ((-origin / UNIT).push(0.0), Vector3::new(scale / UNIT, scale / UNIT, 1.0));
    let transform = pieces.local_transform();
    if (**transform.position(), **transform.scale()) != (position, scale) {
        pieces.local_transform_mut().set_position(position).set_scale(scale);
    }
}

/// Each node with an item script. Of two of one kind, the first counts, and a board's own pieces do not.
fn items(graph: &Graph) -> Vec<(Handle<Node>, ItemLook)> {
    let mut items: Vec<(_, ItemLook)> = Vec::new();
    for (node, _) in graph.pair_iter().filter(|(_, node)| !is_a_piece(graph, node)) {
        let look = ItemScript::look(graph, node).filter(|look| items.iter().all(|other| other.1.kind != look.kind));
        items.extend(look.map(|look| (node, look)));
    }
    items
}

pub fn is_a_piece(graph: &Graph, node: &Node) -> bool {
    graph.try_get_node(node.parent()).is_ok_and(|parent| parent.name() == PIECES_NODE)
}

/// The node with a board script, of whichever game.
pub fn find_board(graph: &Graph) -> Option<Handle<Node>> {
    graph.pair_iter().find(|(_, node)| node.try_get_script_component::<Board>().is_some()).map(|(handle, _)| handle)
}

/// How a board's node moves it from where the layout puts it. Global transforms would lag by a frame.
pub fn board_transform(graph: &Graph, board: Handle<Node>) -> Transform {
    let parent = |node: &&Node| graph.try_get_node(node.parent()).ok();
    let nodes = std::iter::successors(graph.try_get_node(board).ok(), parent);
    in_layout(&nodes.fold(Matrix4::identity(), |matrix, node| node.local_transform().matrix() * matrix))
}

/// A game's board script.
pub trait BoardScript: ScriptTrait + TypeUuidProvider + Default {
    type View: View;
    /// The script's own fields, within their limits.
    type Timings: Copy + PartialEq + 'static;

    fn timings(&self) -> Self::Timings;

    fn view(timings: Self::Timings, opening: &<Self::View as View>::Game, items: Arc<Items>) -> Self::View;
}

/// What a game's scene says about its board, for those that do not have the scene at hand.
pub struct BoardSettings {
    pub items: Arc<Items>,
    pub cell_size: f32,
    pub level: Option<Level>,
    pub seed: Option<u64>,
    timings: Box<dyn AnyTimings>,
}

impl BoardSettings {
    /// `None` if the scene has no such script.
    pub fn read<S: BoardScript>(graph: &Graph) -> Option<Self> {
        let node = graph.linear_iter().find(|node| node.has_script::<S>())?;
        let board = node.try_get_script_component::<Board>()?;
        Some(Self {
            items: Arc::new(Items(items(graph).into_iter().map(|(_, look)| look).collect())),
            cell_size: board.cell_size.max(10.0),
            level: board.level.as_ref().and_then(|file| file.data_ref().as_loaded_ref()?.level.clone()),
            seed: board.seed,
            timings: Box::new(TimingsOf::<S>(node.try_get_script::<S>()?.timings())),
        })
    }

    pub fn open(&self, opening: Opening, clock: Clock) -> Result<Box<dyn AnySession>, RecordError> {
        self.timings.open(self.items.clone(), opening, clock)
    }

    pub fn is_timed_like(&self, other: &Self) -> bool {
        self.timings.equals(&*other.timings)
    }
}

/// The one part of [`BoardSettings`] that knows its game.
trait AnyTimings: Any {
    fn open(&self, items: Arc<Items>, opening: Opening, clock: Clock) -> Result<Box<dyn AnySession>, RecordError>;
    fn equals(&self, other: &dyn AnyTimings) -> bool;
}

struct TimingsOf<S: BoardScript>(S::Timings);

impl<S: BoardScript> AnyTimings for TimingsOf<S> {
    fn open(&self, items: Arc<Items>, opening: Opening, clock: Clock) -> Result<Box<dyn AnySession>, RecordError> {
        Ok(Box::new(Session::open(opening, clock, |state| S::view(self.0, state, items))?))
    }

    fn equals(&self, other: &dyn AnyTimings) -> bool {
        (other as &dyn Any).downcast_ref::<Self>().is_some_and(|other| other.0 == self.0)
    }
}
