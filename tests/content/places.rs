//! Each place has something alive in it, which rests when the player does.

use blastbox::authoring::places;
use fyrox::core::futures::executor::block_on;
use fyrox::graph::SceneGraph;
use fyrox::resource::model::{Model, ModelResourceExtension};

use super::editing::*;
use crate::support::harness::*;

#[test]
fn each_place_moves_for_twenty_seconds_after_an_input_and_then_stands_still() {
    let corners = |player: &Player| player.drawn().iter().map(|drawn| drawn.corners).collect::<Vec<_>>();
    for place in places() {
        let copy = edited_scene("blast", |scene, resources| {
            scene.graph.remove_node(named(&scene.graph, "Backdrop"));
            let path = format!("data/scenes/places/{place}.rgs");
            block_on(resources.request::<Model>(path)).unwrap().instantiate(scene);
        });
        let mut player = Device::default().run_scene(&copy.path, pairs());
        let mut changes_within = |seconds| {
            let before = corners(&player);
            player.frame(seconds);
            (corners(&player) != before, player.is_idling())
        };
        assert_eq!([1.0, 10.0].map(&mut changes_within), [(true, true); 2], "{place}");
        assert_eq!([10.0, 1.0].map(&mut changes_within), [(true, false), (false, false)], "{place}");
    }
}
