//! How the place behind a screen is shown: which of its things are mended, and how close the view is.

use std::rc::Rc;

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::animation::AnimationPlayer;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;

use crate::render::Vec2;
use crate::scripts::{Mendable, in_layout};

#[derive(Clone, Debug)]
pub struct Scenery {
    pub mended: Rc<[String]>,
    /// The thing that the view closes in on. Without one it is the middle of the screen.
    pub focus: Option<String>,
    pub zoom: f32,
    /// The screen covers all of the place, which then need not be drawn, nor its pictures loaded.
    pub is_covered: bool,
}

impl Scenery {
    pub fn with(mended: impl IntoIterator<Item = String>) -> Self {
        Self { mended: mended.into_iter().collect(), focus: None, zoom: 1.0, is_covered: false }
    }
}

/// The things to mend in the place on show.
#[derive(Default)]
pub struct Things(Vec<ThingNode>);

struct ThingNode {
    node: Handle<Node>,
    thing: String,
    /// `None` until it has been shown.
    is_mended: Option<bool>,
}

impl Things {
    pub fn below(graph: &Graph, place: Handle<Node>) -> Self {
        let thing = |(node, data): (_, &Node)| {
            Some(ThingNode { node, thing: (*data.try_get_script::<Mendable>()?.thing).clone(), is_mended: None })
        };
        Self(graph.traverse_iter(place).filter_map(thing).collect())
    }

    /// Only a thing that is mended in sight plays its mending. Gives where the focus is, from the middle of the screen.
    pub fn show(&mut self, graph: &mut Graph, scenery: &Scenery, is_calm: bool) -> Option<Vec2> {
        for ThingNode { node, thing, is_mended: was_mended } in &mut self.0 {
            let is_mended = scenery.mended.contains(thing);
            match was_mended.replace(is_mended) {
                Some(was_mended) if was_mended == is_mended => {}
                earlier => switch(graph, *node, is_mended, earlier.is_some() && !is_calm),
            }
        }
        let focus = self.0.iter().find(|it| Some(&it.thing) == scenery.focus.as_ref())?;
        Some(in_layout(&graph[focus.node].global_transform()).origin)
    }
}

fn switch(graph: &mut Graph, thing: Handle<Node>, is_mended: bool, plays_mending: bool) {
    for node in graph.traverse_handle_iter(thing).collect::<Vec<_>>() {
        let node = &mut graph[node];
        match node.name() {
            Mendable::RUN_DOWN_NODE => _ = node.set_visibility(!is_mended),
            Mendable::MENDED_NODE => _ = node.set_visibility(is_mended),
            _ => {}
        }
        let Some(player) = node.cast_mut::<AnimationPlayer>() else { continue };
        for mending in player.animations_mut().get_value_mut_silent().iter_mut().filter(|it| !it.is_loop()) {
            let slice = mending.time_slice();
            mending.set_time_position(if plays_mending { slice.start } else { slice.end });
        }
    }
}
