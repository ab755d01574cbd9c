//! Each place has something alive in it, which rests when the player does.

use std::collections::BTreeSet;

use blastbox::authoring::{Image, Mendable, places};
use blastbox_rules::{Manifest, Mending, World};
use fyrox::core::futures::executor::block_on;
use fyrox::graph::SceneGraph;
use fyrox::resource::model::{Model, ModelResourceExtension};
use fyrox::scene::animation::AnimationPlayer;
use fyrox::scene::node::Node;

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

#[test]
fn each_thing_of_the_journey_is_a_prefab_in_its_place_with_its_pictures_and_animations() {
    let file = std::fs::File::open(repository().join("data/levels/journey/pack.manifest")).unwrap();
    let (worlds, player) = (Manifest::read(file).unwrap().worlds, Device::default().home());
    for World { place, mendings, .. } in &worlds {
        let path = format!("data/scenes/places/{}.rgs", place.as_ref().unwrap());
        let model = block_on(player.resources().request::<Model>(path)).unwrap();
        let model = model.data_ref();
        let graph = &model.get_scene().graph;
        assert_eq!(mendings.len(), 6);
        for Mending { thing, .. } in mendings {
            let is_it = |node: &Node| node.try_get_script::<Mendable>().is_some_and(|it| *it.thing == *thing);
            let (handle, node) = graph.pair_iter().find(|(_, node)| is_it(node)).expect(thing);
            let (mended, _) = graph.find_by_name(handle, Mendable::MENDED_NODE).expect(thing);
            let animations = graph.traverse_iter(mended).find_map(|(_, node)| node.cast::<AnimationPlayer>());
            let loops: BTreeSet<_> = animations.unwrap().animations().iter().map(|it| it.is_loop()).collect();
            assert!(node.is_resource_instance_root() && loops.len() == 2, "{thing}");
            assert!(graph.find_by_name(handle, Mendable::RUN_DOWN_NODE).is_some(), "{thing}");
            assert!(
                [thing.clone(), format!("{thing}_run_down")].iter().all(|it| Image::named(it).is_some()),
                "{thing}"
            );
        }
    }
    let stars: Vec<_> = worlds.iter().flat_map(|world| &world.mendings).map(|mending| mending.stars).collect();
    // A star on each level mends the first within three levels, and half of them in all.
    assert!(stars.is_sorted() && stars[0] <= 3 && stars.partition_point(|&it| it <= 150) == 18);
}
