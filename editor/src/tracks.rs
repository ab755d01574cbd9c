//! Keeps the tracks of an open scene's animations from the resource manager, which knows them only by their id.
//!
//! The manager would give a copy of a file the tracks of its original, and a file that is read again its earlier ones.
//! And it drops them all when its watcher loses count of the changes on disk.

use fyrox::asset::Resource;
use fyrox::asset::manager::ResourceManager;
use fyrox::core::uuid::Uuid;
use fyrox::scene::animation::{Animation, AnimationPlayer};
use fyrox::scene::graph::Graph;

/// For a scene that has just been opened.
pub fn detach(graph: &mut Graph) {
    for animation in own_animations(graph) {
        let tracks = animation.tracks_data().data_ref().clone();
        animation.set_tracks_data(Resource::new_embedded(tracks));
    }
}

/// For a scene that is about to be saved.
pub fn renew_ids(graph: &mut Graph) {
    for animation in own_animations(graph) {
        animation.tracks_data().clone().into_untyped().lock().uuid = Uuid::new_v4();
    }
}

/// For a scene that is about to be read, so that it gets its file's tracks and not those that were dropped.
pub fn forget_dropped(resources: &ResourceManager) {
    let held = resources.state().resources();
    for resource in held.iter().filter(|resource| resource.is_embedded() && !resource.is_ok()) {
        resource.lock().uuid = Uuid::new_v4();
    }
}

/// The animations whose tracks are in the scene's own file.
fn own_animations(graph: &mut Graph) -> impl Iterator<Item = &mut Animation> {
    let own_nodes = graph.pair_iter_mut().map(|(_, node)| node).filter(|node| node.resource().is_none());
    let players = own_nodes.filter_map(|node| node.cast_mut::<AnimationPlayer>());
    let animations = players.flat_map(|player| player.animations_mut().get_value_mut_silent().iter_mut());
    animations.filter(|animation| animation.tracks_data().kind().is_embedded() && animation.tracks_data().is_ok())
}
