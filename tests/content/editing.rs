//! Edits a copy of a scene as the editor would, and reads what the game then draws.

use std::path::PathBuf;

use blastbox::authoring::{ItemScript, PictureName, PictureScript};
use blastbox::probe::Drawn;
use blastbox_rules::Level;
use fyrox::asset::manager::ResourceManager;
use fyrox::core::algebra::Vector3;
use fyrox::core::futures::executor::block_on;
use fyrox::core::math::curve::{Curve, CurveKey, CurveKeyKind};
use fyrox::core::pool::Handle;
use fyrox::core::visitor::Visitor;
use fyrox::generic_animation::track::TrackBinding;
use fyrox::graph::SceneGraph;
use fyrox::resource::model::Model;
use fyrox::scene::Scene;
use fyrox::scene::animation::prelude::*;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::dim2::rectangle::RectangleBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use tempfile::TempDir;

use crate::support::harness::*;

pub struct Copy {
    pub path: PathBuf,
    _folder: TempDir,
}

pub fn edited(scene: &str, edit: impl FnOnce(&mut Graph, &ResourceManager)) -> Copy {
    edited_scene(scene, |scene, resources| edit(&mut scene.graph, resources))
}

pub fn edited_scene(scene: &str, edit: impl FnOnce(&mut Scene, &ResourceManager)) -> Copy {
    let (engine, folder) = (crate::content::shipped::engine(), tempfile::tempdir().unwrap());
    let model = block_on(engine.resource_manager.request::<Model>(format!("data/scenes/{scene}.rgs"))).unwrap();
    let mut scene = model.data_ref().get_scene().clone_one_to_one().0;
    edit(&mut scene, &engine.resource_manager);
    let (mut visitor, path) = (Visitor::new(), folder.path().join("my copy.rgs"));
    scene.save("Scene", &mut visitor).unwrap();
    visitor.save_ascii_to_file(&path).unwrap();
    Copy { path, _folder: folder }
}

pub fn pairs() -> Level {
    level(&["g g s vro", "r r s s", "s s s s"], 9)
}

pub fn run(edit: impl FnOnce(&mut Graph, &ResourceManager)) -> Player {
    Device::default().run_scene(&edited("blast", edit).path, pairs())
}

pub fn named(graph: &Graph, name: &str) -> Handle<Node> {
    graph.find_by_name_from_root(name).unwrap().0
}

pub fn item<'a>(graph: &'a mut Graph, name: &str) -> &'a mut ItemScript {
    let node = named(graph, name);
    graph[node].try_get_script_mut().unwrap()
}

pub fn decorate(graph: &mut Graph, picture: &str, position: Vector3<f32>) -> Handle<Node> {
    let script = PictureScript { picture: PictureName(picture.into()).into() };
    let node = graph
        .add_node(RectangleBuilder::new(BaseBuilder::new().with_name("Decoration").with_script(script)).build_node());
    graph[node].local_transform_mut().set_position(position);
    node
}

/// A player whose animation moves a node from x = 0 to x = -1, which is to the right.
pub fn animate(graph: &mut Graph, node: Handle<Node>, name: &str, seconds: f32) -> Handle<Node> {
    let position = **graph[node].local_transform().position();
    let mut track = Track::new_position();
    let ends = [(0.0, -1.0), (position.y, position.y), (position.z, position.z)];
    for (curve, (from, to)) in track.data_container_mut().curves_mut().iter_mut().zip(ends) {
        *curve = Curve::from(vec![
            CurveKey::new(0.0, from, CurveKeyKind::Linear),
            CurveKey::new(seconds, to, CurveKeyKind::Linear),
        ]);
    }
    let mut animation = Animation::default();
    animation.add_track_with_binding(TrackBinding::new(node), track);
    animation.set_time_slice(0.0..seconds);
    animation.set_name(name);
    animation.set_enabled(true);
    let mut animations = AnimationContainer::new();
    animations.add(animation);
    graph.add_node(AnimationPlayerBuilder::new(BaseBuilder::new()).with_animations(animations).build_node())
}

pub fn all_drawn(player: &Player, picture: &str) -> Vec<Drawn> {
    player.drawn().into_iter().filter(|drawn| drawn.picture.as_deref() == Some(picture)).collect()
}

pub fn centre(drawn: &Drawn) -> Point {
    (drawn.corners[0] + drawn.corners[2]) / 2.0
}

#[track_caller]
pub fn assert_near(found: Point, expected: Point) {
    assert!((found - expected).norm() < 0.5, "{found} is not {expected}");
}
