//! What every board script does: it owns the game, and keeps the scene's nodes in step with it.

use blastbox_rules::{Draft, Game, RecordError};
use fyrox::core::pool::Handle;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::graph::SceneGraph;
use fyrox::plugin::error::GameResult;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::script::constructor::ScriptConstructorContainer;
use fyrox::script::{ScriptContext, ScriptTrait};

use super::{
    AnyTable, BoardSetup, ItemScript, NodePool, Opening, Role, SceneDraft, Show, Table, View, find_script,
    show_on_canvas,
};
use crate::catalogue::entry;
use crate::draw::{Figure, Sprite, vec2};
use crate::motion::Clock;

/// Declares a game's board script, and `Timings` with the values of the fields that are its own.
macro_rules! board_script {
    ($(#[$about:meta])* $script:ident($uuid:literal) shows $view:ty { $($(#[$($note:tt)*])* $field:ident = $usual:expr,)* }) => {
        use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
        use $crate::stage::{BoardNodes, BoardScript, BoardSetup, Running};

        $(#[$about])*
        #[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
        #[type_uuid(id = $uuid)]
        pub struct $script {
            /// The level, the seed and the size of a cell.
            setup: BoardSetup,
            $($(#[$($note)*])* $field: f32,)*
            /// Where the pieces and effects go, and what they are copies of.
            nodes: BoardNodes,
            #[visit(skip)]
            #[reflect(hidden)]
            running: Running<$view>,
        }

        #[derive(Clone, Copy, Debug)]
        pub struct Timings {
            $(pub $field: $crate::motion::Time,)*
        }

        impl Default for $script {
            fn default() -> Self {
                let (setup, nodes, running) = Default::default();
                Self { setup, nodes, running, $($field: $usual,)* }
            }
        }

        impl BoardScript for $script {
            type View = $view;

            fn timings(&self) -> Timings {
                Timings { $($field: self.$field.max(0.01).into(),)* }
            }

            fn parts(&mut self) -> (&mut BoardSetup, &mut BoardNodes, &mut Running<$view>) {
                (&mut self.setup, &mut self.nodes, &mut self.running)
            }
        }

        impl fyrox::script::ScriptTrait for $script {
            fn on_update(&mut self, context: &mut fyrox::script::ScriptContext) -> fyrox::plugin::error::GameResult {
                self.running.update(&self.nodes, context)
            }
        }
    };
}
pub(crate) use board_script;

pub trait BoardScript: ScriptTrait + TypeUuidProvider + Default {
    type View: View;

    fn timings(&self) -> <Self::View as View>::Timings;
    fn parts(&mut self) -> (&mut BoardSetup, &mut BoardNodes, &mut Running<Self::View>);
}

/// While the game runs, its pieces and effects are pooled copies of two templates.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "8b52d3f7-0e94-4a61-b7c8-35f1a9d0e642")]
pub struct BoardNodes {
    /// The node that the pieces and effects are put under.
    pieces: Handle<Node>,
    /// The node that each piece is a copy of.
    piece_template: Handle<Node>,
    /// The node that each effect is a copy of.
    effect_template: Handle<Node>,
}

#[derive(Clone, Debug)]
pub struct Running<V: View> {
    table: Option<Table<V>>,
    pieces: NodePool,
    effects: NodePool,
}

impl<V: View> Default for Running<V> {
    fn default() -> Self {
        Self { table: None, pieces: NodePool::default(), effects: NodePool::default() }
    }
}

impl<V: View> Running<V> {
    pub fn update(&mut self, nodes: &BoardNodes, context: &mut ScriptContext) -> GameResult {
        let Self { table: Some(table), pieces, effects } = self else { return Ok(()) };
        let graph = &mut context.scene.graph;
        for needed in [nodes.pieces, nodes.piece_template, nodes.effect_template] {
            graph.try_get_node(needed)?;
        }
        for (role, figure) in table.view.figures(table.clock) {
            match role {
                Role::Piece { token, .. } => {
                    let node = pieces.show(&figure, nodes.piece_template, nodes.pieces, graph);
                    if let Some(script) = node.try_get_script_mut::<ItemScript>().filter(|script| script.token != token)
                    {
                        *script = table.view.show().item(token).clone();
                    }
                }
                Role::Effect => _ = effects.show(&figure, nodes.effect_template, nodes.pieces, graph),
            }
        }
        pieces.end_frame(graph);
        effects.end_frame(graph);
        show_on_canvas(graph, nodes.pieces, context.user_interfaces);
        Ok(())
    }
}

/// A board script of any game.
pub struct AnyScript {
    pub register: fn(&ScriptConstructorContainer),
    pub build_scene: fn(&mut SceneDraft),
    /// Hands a game to the scene's board script. `Ok(false)` means that the scene has none.
    pub open: fn(&mut Graph, Opening, Clock) -> Result<bool, RecordError>,
    /// Drops the game, and the nodes that it used.
    pub close: fn(&mut Graph),
    /// The game that the board script holds.
    pub table: fn(&mut Graph) -> Option<&mut dyn AnyTable>,
    pub setup: fn(&mut Graph) -> Option<&mut BoardSetup>,
    /// The values of the scripts' other fields, as text.
    pub timings: fn(&mut Graph) -> String,
}

impl AnyScript {
    pub const fn of<S: BoardScript>() -> Self {
        Self {
            register: |scripts| _ = scripts.add::<S>(&format!("{} Board", entry(<S::View as View>::Game::NAME).title)),
            build_scene: build_scene::<S>,
            open: open::<S>,
            close: close::<S>,
            table: |graph| Some(find_script::<S>(graph)?.parts().2.table.as_mut()?),
            setup: |graph| Some(find_script::<S>(graph)?.parts().0),
            timings: |graph| {
                format!("{:?} {:?}", find_script::<S>(graph).map(|board| board.timings()), items::<S>(graph))
            },
        }
    }
}

fn items<S: BoardScript>(graph: &mut Graph) -> Vec<ItemScript> {
    let pool = find_script::<S>(graph).map(|board| board.parts().1.pieces);
    let templates = graph.linear_iter().filter(|node| Some(node.parent()) != pool);
    templates.filter_map(|node| node.try_get_script()).cloned().collect()
}

fn open<S: BoardScript>(graph: &mut Graph, opening: Opening, clock: Clock) -> Result<bool, RecordError> {
    let show = Show::new(items::<S>(graph));
    let Some(board) = find_script::<S>(graph) else { return Ok(false) };
    let (timings, (setup, _, running)) = (board.timings(), board.parts());
    let view = |state: &_| S::View::new(state, timings, show);
    running.table = Some(Table::open(opening, clock, setup.cell_size.max(10.0), view)?);
    Ok(true)
}

fn close<S: BoardScript>(graph: &mut Graph) {
    if let Some(mut running) = find_script::<S>(graph).map(|board| std::mem::take(board.parts().2)) {
        running.pieces.remove_all(graph);
        running.effects.remove_all(graph);
    }
}

/// The templates stand in a column, beside the place where the editor previews the level.
fn build_scene<S: BoardScript>(draft: &mut SceneDraft) {
    let game = entry(<S::View as View>::Game::NAME);
    let (board, mut script) = (draft.stage("Board"), S::default());
    let templates = draft.group("Templates", board);
    let mut places = (0_u8..).map(|row| vec2(-3.45, 0.88 * f32::from(row) - 4.4));
    let mut place = |sprite| Figure::new(sprite, places.next().unwrap_or_default(), 0.7);

    let (setup, nodes, _) = script.parts();
    setup.cell_size = S::View::CELL_SIZE;
    for brush in Draft::new(game.name, None).palette() {
        if let Some((sprite, debris, squash)) = S::View::template(brush.token) {
            nodes.piece_template = draft.figure(brush.name, place(sprite), templates);
            draft.scene.graph[nodes.piece_template].add_script(ItemScript {
                token: brush.token.into(),
                debris,
                squash,
            });
        }
    }
    nodes.effect_template = draft.figure("Effect", place(Sprite::Spark), templates);
    nodes.pieces = draft.group("Pieces", board);
    draft.scene.graph[board].add_script(script);
}
