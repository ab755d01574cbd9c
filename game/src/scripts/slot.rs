//! One node of a board's pool, with what it shows now.

use std::any::TypeId;

use fyrox::asset::manager::ResourceManager;
use fyrox::asset::untyped::UntypedResource;
use fyrox::core::pool::Handle;
use fyrox::core::reflect::Reflect;
use fyrox::graph::{NodeHandleMap, SceneGraph};
use fyrox::scene::animation::prelude::{AnimationPlayer, BoundValueCollection, BoundValueCollectionExt};
use fyrox::scene::base::{Base, BaseBuilder};
use fyrox::scene::dim2::rectangle::RectangleBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::scene::particle_system::ParticleSystem;

use super::playback::Playback;
use super::{ItemScript, Stage};
use crate::items::{Cue, PartValue};
use crate::render::Figure;

#[derive(Clone, Debug)]
pub struct Slot {
    pub node: Handle<Node>,
    /// The copy of each node of the item, as its animations name the originals.
    copies: Vec<(Handle<Node>, Handle<Node>)>,
    /// Posing a node again would make the engine work out its place anew.
    shown: Option<Figure>,
}

impl Slot {
    /// A bare rectangle, for an effect.
    pub fn plain(parent: Handle<Node>, graph: &mut Graph) -> Self {
        let node = graph.add_node(RectangleBuilder::new(BaseBuilder::new()).build_node());
        Self::adopt(node, Vec::new(), parent, graph)
    }

    /// A copy of an item and its children. The engine's `copy_node_inplace` would copy each child twice.
    pub fn copy(item: Handle<Node>, parent: Handle<Node>, graph: &mut Graph) -> Self {
        let mut copies = NodeHandleMap::default();
        let originals = graph.traverse_iter(item).filter(|(_, node)| !only_answers_cues(node));
        for original in originals.map(|(handle, _)| handle).collect::<Vec<_>>() {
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
        let copy = copies.inner()[&item];
        // The copy stops being the root of an instance, or a changed prefab would give it the nodes that were left out.
        let base: &mut Base = &mut graph[copy];
        base.set_field("is_resource_instance_root", Box::new(false), &mut |outcome| debug_assert!(outcome.is_ok()));
        Self::adopt(copy, copies.into_inner().into_iter().collect(), parent, graph)
    }

    fn adopt(
        node: Handle<Node>,
        copies: Vec<(Handle<Node>, Handle<Node>)>,
        parent: Handle<Node>,
        graph: &mut Graph,
    ) -> Self {
        graph.link_nodes(node, parent);
        graph[node].set_visibility(false);
        Self { node, copies, shown: None }
    }

    pub fn playback<'a>(&self, graph: &'a mut Graph) -> Option<&'a mut Playback> {
        Some(&mut graph[self.node].try_get_script_mut::<ItemScript>()?.playback)
    }

    pub fn show(&mut self, figure: Option<Figure>, graph: &mut Graph, stage: &mut Stage, resources: &ResourceManager) {
        if figure.is_some() != self.shown.is_some() {
            graph[self.node].set_visibility(figure.is_some());
        }
        if let Some(figure) = figure.filter(|&figure| self.shown != Some(figure)) {
            stage.materials.pose(&mut graph[self.node], &figure, resources);
        }
        self.shown = figure;
    }

    pub fn set_parts(&self, values: Vec<PartValue>, graph: &mut Graph) {
        for (original, value) in values {
            if let Some(&(_, copy)) = self.copies.iter().find(|(other, _)| *other == original) {
                BoundValueCollection { values: vec![value] }.apply(&mut graph[copy]);
            }
        }
    }

    /// Hides the node, and puts it at rest for its next piece.
    pub fn free(&mut self, graph: &mut Graph) {
        let at_rest = self.playback(graph).map(Playback::stop).unwrap_or_default();
        self.set_parts(at_rest, graph);
        graph[self.node].set_visibility(false);
        self.shown = None;
    }
}

/// The item script plays such a node from its prefab's data, so a piece needs no copy of it.
fn only_answers_cues(node: &Node) -> bool {
    let is_a_burst =
        |system: &ParticleSystem| Cue::all_named_in(system.name()).next().is_some_and(|it| it != Cue::Idle);
    let has_only_clips = |player: &AnimationPlayer| player.animations().iter().all(|animation| !animation.is_enabled());
    node.children().is_empty() && (node.cast().is_some_and(is_a_burst) || node.cast().is_some_and(has_only_clips))
}
