//! What a scene has that the game cannot show.

use fyrox::core::pool::Handle;
use fyrox::core::reflect::Reflect;
use fyrox::graph::SceneGraph;
use fyrox::scene::animation::AnimationPlayer;
use fyrox::scene::camera::Camera;
use fyrox::scene::dim2::rectangle::Rectangle;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::scene::particle_system::ParticleSystem;
use fyrox::scene::pivot::Pivot;
use fyrox::scene::sound::Sound;
use fyrox::scene::sound::listener::Listener;

use crate::render::{Image, PictureName};
use crate::scripts::{ItemScript, PictureScript};
use crate::text::tr;

/// A sentence for each fault among a node and all that are below it.
pub fn faults(graph: &Graph, top: Handle<Node>, picture_exists: &impl Fn(&str) -> bool) -> Vec<String> {
    let mut faults = Vec::new();
    for (_, node) in graph.traverse_iter(top) {
        let name = node.name();
        if !is_understood(node) {
            let kind = Reflect::type_name(&**node).rsplit("::").next().unwrap_or_default();
            faults.push(tr!("scene-undrawable-node", name = name, kind = kind));
        } else if !shows_pictures(node) && !pictures(node).is_empty() {
            faults.push(tr!("scene-picture-without-rectangle", name = name));
        }
        let is_missing = |picture: &&PictureName| {
            Image::named(&picture.0).and_then(|image| image.page.path()).is_none_or(|path| !picture_exists(&path))
        };
        let missing = pictures(node).into_iter().filter(is_missing);
        faults.extend(missing.map(|picture| tr!("scene-missing-picture", name = name, picture = &picture.0)));
    }
    faults
}

fn shows_pictures(node: &Node) -> bool {
    node.cast::<Rectangle>().is_some() || node.cast::<ParticleSystem>().is_some() && !node.has_script::<ItemScript>()
}

fn is_understood(node: &Node) -> bool {
    node.cast::<Rectangle>().is_some()
        || node.cast::<ParticleSystem>().is_some()
        || node.cast::<Pivot>().is_some()
        || node.cast::<AnimationPlayer>().is_some()
        || node.cast::<Camera>().is_some()
        || node.cast::<Sound>().is_some()
        || node.cast::<Listener>().is_some()
}

fn pictures(node: &Node) -> Vec<&PictureName> {
    let of_item = node
        .try_get_scripts::<ItemScript>()
        .flat_map(|item| [&*item.picture].into_iter().chain(item.poses.iter().map(|pose| &pose.picture)));
    node.try_get_scripts::<PictureScript>().map(|script| &*script.picture).chain(of_item).collect()
}
