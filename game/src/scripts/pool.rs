//! The nodes that show a board's pieces and effects. They are used again, as making one takes a while.

use std::any::TypeId;

use fyrox::asset::manager::ResourceManager;
use fyrox::asset::untyped::UntypedResource;
use fyrox::core::pool::Handle;
use fyrox::fxhash::{FxHashMap, FxHashSet};
use fyrox::graph::{NodeHandleMap, SceneGraph};
use fyrox::scene::animation::AnimationPlayer;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::dim2::rectangle::RectangleBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;

use super::{ItemScript, Stage};
use crate::animation::{ItemCue, Placed};
use crate::items::{ItemKind, ItemLook};
use crate::render::{Figure, Sprite};

#[derive(Clone, Debug)]
struct Slot {
    node: Handle<Node>,
    /// Posing a node again would make the engine work out its place anew.
    shown: Option<Figure>,
}

impl Slot {
    fn show(&mut self, figure: Option<Figure>, graph: &mut Graph, stage: &mut Stage, resources: &ResourceManager) {
        if figure.is_some() != self.shown.is_some() {
            graph[self.node].set_visibility(figure.is_some());
        }
        if let Some(figure) = figure.filter(|&figure| self.shown != Some(figure)) {
            stage.materials.pose(&mut graph[self.node], &figure, resources);
        }
        self.shown = figure;
    }
}

/// The scene's own node for one kind of item, and its copies that are free.
#[derive(Clone, Debug)]
struct Template {
    node: Handle<Node>,
    look: ItemLook,
    spare: Vec<Slot>,
}

#[derive(Clone, Debug)]
pub struct Pool {
    /// All of its nodes are children of this.
    pub parent: Handle<Node>,
    templates: FxHashMap<String, Template>,
    /// A piece keeps its node for as long as it keeps its kind, so that the node's script can follow it.
    pieces: FxHashMap<(ItemKind, u32), Slot>,
    effects: Vec<Slot>,
}

impl Pool {
    pub fn new(parent: Handle<Node>, items: impl IntoIterator<Item = (Handle<Node>, ItemLook)>) -> Self {
        let templates =
            items.into_iter().map(|(node, look)| (look.kind.clone(), Template { node, look, spare: Vec::new() }));
        Self { parent, templates: templates.collect(), pieces: FxHashMap::default(), effects: Vec::new() }
    }

    /// The node that a cue is for: its piece's own, or else the one that the scene has for its kind.
    pub fn listener(&self, cue: ItemCue) -> Option<Handle<Node>> {
        let own = cue.piece.and_then(|id| self.pieces.get(&(cue.kind, id))).map(|slot| slot.node);
        own.or(self.templates.get(cue.kind.0).map(|template| template.node))
    }

    /// Gives each of these pieces a node, and frees those of all others.
    pub fn assign(&mut self, all: &[Placed], graph: &mut Graph) {
        self.free_the_gone(all, graph);
        for piece in all.iter().filter_map(|placed| placed.piece) {
            let Some(template) = self.templates.get_mut(piece.kind.0) else { continue };
            self.pieces.entry((piece.kind, piece.id)).or_insert_with(|| {
                template
                    .spare
                    .pop()
                    .unwrap_or_else(|| adopt(copy_with_children(template.node, graph), self.parent, graph))
            });
        }
    }

    /// Makes the nodes show these, which [`Self::assign`] has been given. A piece with no prefab is a question mark.
    pub fn show(&mut self, all: &[Placed], graph: &mut Graph, stage: &mut Stage, resources: &ResourceManager) {
        let mut effects = Vec::new();
        for &Placed { figure, piece, ceiling } in all {
            let cropped = |figure: Figure| ceiling.map_or(Some(figure), |line| figure.below(line));
            match piece
                .map(|piece| (piece, self.templates.get(piece.kind.0), self.pieces.get_mut(&(piece.kind, piece.id))))
            {
                Some((piece, Some(template), Some(slot))) => {
                    let script = graph[slot.node].try_get_script_mut::<ItemScript>();
                    let place = script.map_or(figure, |script| script.squashed(figure, stage.clock));
                    slot.show(cropped(template.look.body(piece.pose, place)), graph, stage, resources);
                }
                Some(_) => effects.extend(cropped(Figure { image: Sprite::IconHelp.into(), ..figure })),
                None => effects.extend(cropped(figure)),
            }
        }

        // Effects on one layer are drawn in this order, and each change of page costs a draw call.
        effects.sort_by_key(|figure| figure.image.page);
        while self.effects.len() < effects.len() {
            let node = graph.add_node(RectangleBuilder::new(BaseBuilder::new()).build_node());
            self.effects.push(adopt(node, self.parent, graph));
        }
        for (index, slot) in self.effects.iter_mut().enumerate() {
            slot.show(effects.get(index).copied(), graph, stage, resources);
        }
    }

    fn free_the_gone(&mut self, all: &[Placed], graph: &mut Graph) {
        let present: FxHashSet<_> = all.iter().filter_map(|placed| placed.piece).map(|it| (it.kind, it.id)).collect();
        for ((kind, _), Slot { node, .. }) in self.pieces.extract_if(|key, _| !present.contains(key)) {
            graph[node].set_visibility(false);
            if let Some(script) = graph[node].try_get_script_mut::<ItemScript>() {
                script.landed = None;
            }
            if let Some(template) = self.templates.get_mut(kind.0) {
                template.spare.push(Slot { node, shown: None });
            }
        }
    }
}

fn adopt(node: Handle<Node>, parent: Handle<Node>, graph: &mut Graph) -> Slot {
    graph.link_nodes(node, parent);
    graph[node].set_visibility(false);
    Slot { node, shown: None }
}

/// The engine's `copy_node_inplace` copies each child twice.
fn copy_with_children(top: Handle<Node>, graph: &mut Graph) -> Handle<Node> {
    let mut copies = NodeHandleMap::default();
    for original in graph.traverse_handle_iter(top).collect::<Vec<_>>() {
        let copy = graph.add_node(graph.copy_single_node(original));
        if let Some(&parent) = copies.inner().get(&graph[original].parent()) {
            graph.link_nodes(copy, parent);
        }
        copies.insert(original, copy);
    }
    // An animation player has to move the copies, and not the originals.
    for &copy in copies.inner().values() {
        if graph[copy].cast::<AnimationPlayer>().is_some() {
            copies.remap_handles(&mut graph[copy], &[TypeId::of::<UntypedResource>()]);
        }
    }
    copies.inner()[&top]
}
