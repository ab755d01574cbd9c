//! Puts a place in the stead of a scene's own backdrop, and fades from one place to the next.

use fyrox::asset::manager::ResourceManager;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::resource::model::{ModelResource, ModelResourceExtension};
use fyrox::scene::Scene;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::scene::pivot::PivotBuilder;

use super::scenery::Things;
use crate::animation::{Clock, Ease, Time};
use crate::assets;
use crate::render::Quad;
use crate::render::palette::faded;

/// The node of a scene that a place replaces.
const BACKDROP_NODE: &str = "Backdrop";
const FADE_TIME: Time = 0.3;

/// The place that stands in one scene.
#[derive(Default)]
pub struct PlaceInScene {
    /// The place's name, its scene, and its node once that has loaded.
    place: Option<(String, ModelResource, Handle<Node>)>,
    pub things: Things,
}

impl PlaceInScene {
    /// With `None`, or a place that does not exist, the scene's own backdrop shows. Says whether it is still loading.
    pub fn go_to(&mut self, name: Option<&str>, scene: &mut Scene, resources: &ResourceManager) -> bool {
        let path = |name: &str| format!("data/scenes/places/{name}.rgs");
        let name = name.filter(|name| assets::file(&path(name)).is_some());
        if self.place.as_ref().map(|(visited, ..)| visited.as_str()) != name {
            self.leave(&mut scene.graph);
            show_own_backdrop(&mut scene.graph, name.is_none());
            self.place = name.map(|name| (name.to_owned(), resources.request(path(name)), Handle::NONE));
        }
        let Some((name, model, node)) = self.place.as_mut().filter(|(.., node)| node.is_none()) else { return false };
        if model.is_ok() {
            *node = model.instantiate(scene);
            scene.graph[*node].set_name(name);
            super::players::take_over(&mut scene.graph, *node);
            self.things = Things::below(&scene.graph, *node);
        }
        model.is_loading() || node.is_some()
    }

    pub fn leave(&mut self, graph: &mut Graph) {
        let Some((.., node)) = self.place.take() else { return };
        self.things = Things::default();
        if node.is_some() {
            graph.remove_node(node);
        }
        show_own_backdrop(graph, true);
    }

    /// The name of the place on show: the one that is visited, or else the one that the scene has of its own.
    pub fn name(&self, graph: &Graph, resources: &ResourceManager) -> String {
        let own = || {
            let path = resources.resource_path(&graph[own_backdrop(graph)?].resource()?)?;
            Some(path.file_stem()?.to_string_lossy().into_owned())
        };
        self.place.as_ref().map(|(name, ..)| name.clone()).or_else(own).unwrap_or_default()
    }
}

/// A scene that is all backdrop gets a node for it below its root, which can be hidden without hiding a visitor.
pub fn set_backdrop_apart(graph: &mut Graph) {
    let root = graph.get_root();
    if own_backdrop(graph) == Some(root) {
        let children = graph[root].children().to_vec();
        graph[root].set_name("Scene");
        let backdrop = graph.add_node(PivotBuilder::new(BaseBuilder::new().with_name(BACKDROP_NODE)).build_node());
        children.into_iter().for_each(|child| graph.link_nodes(child, backdrop));
    }
}

fn show_own_backdrop(graph: &mut Graph, is_shown: bool) {
    if let Some(own) = own_backdrop(graph) {
        graph[own].set_visibility(is_shown);
    }
}

fn own_backdrop(graph: &Graph) -> Option<Handle<Node>> {
    graph.find_by_name_from_root(BACKDROP_NODE).map(|(node, _)| node)
}

/// Keeps the last place in sight until the next one has loaded.
#[derive(Default)]
pub struct Crossfade {
    place: String,
    last_drawn: Vec<Quad>,
    leaving: Vec<Quad>,
    /// The last moment at which the new place was not ready.
    since: Time,
}

impl Crossfade {
    /// Has the next place fade in, even if it is the same one.
    pub fn forget_place(&mut self) {
        self.place.clear();
    }

    /// Lays what is leaving over a backdrop, and says whether there is any.
    pub fn cover(&mut self, backdrop: &mut Vec<Quad>, place: &str, is_loading: bool, clock: Clock) -> bool {
        let has_changed = self.place != place;
        if has_changed {
            place.clone_into(&mut self.place);
            if self.leaving.is_empty() {
                self.leaving = std::mem::take(&mut self.last_drawn);
            }
        }
        if has_changed || is_loading {
            self.since = clock.now;
        }
        self.last_drawn.clone_from(backdrop);
        let opacity = 1.0 - clock.eased(self.since, FADE_TIME, Ease::Linear);
        self.leaving.retain(|_| opacity > 0.0);
        let fade = |quad: &Quad| Quad { tints: quad.tints.map(|tint| faded(tint, opacity)), ..*quad };
        backdrop.extend(self.leaving.iter().map(fade));
        !self.leaving.is_empty()
    }
}
