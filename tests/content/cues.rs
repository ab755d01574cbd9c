//! An item's animations and particle systems play on the cues that their names have.

use blastbox::authoring::{PictureName, PictureScript};
use fyrox::graph::SceneGraph;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::particle_system::ParticleSystemBuilder;
use fyrox::scene::particle_system::emitter::base::BaseEmitterBuilder;
use fyrox::scene::particle_system::emitter::sphere::SphereEmitterBuilder;

use super::editing::*;
use crate::support::harness::*;

fn add_clip(graph: &mut Graph, item: &str, name: &str, seconds: f32) {
    let item = named(graph, item);
    let player = animate(graph, item, name, seconds);
    graph.link_nodes(player, item);
}

/// Three flames, which last a second.
fn add_burst(graph: &mut Graph, item: &str, name: &str) {
    let flames = BaseEmitterBuilder::new().with_max_particles(3).with_spawn_rate(1000).with_lifetime_range(1.0..1.0);
    let picture = PictureScript { picture: PictureName("flame".into()).into() };
    let system = ParticleSystemBuilder::new(BaseBuilder::new().with_name(name).with_script(picture))
        .with_emitters(vec![SphereEmitterBuilder::new(flames).build()])
        .build(graph);
    graph.link_nodes(system, named(graph, item));
}

/// How far each is to the right of where it was.
fn shifts(player: &Player, picture: &str, before: &[Point]) -> Vec<f32> {
    centres(player, picture).iter().zip(before).map(|(now, before)| now.x - before.x).collect()
}

fn centres(player: &Player, picture: &str) -> Vec<Point> {
    all_drawn(player, picture).iter().map(centre).collect()
}

#[test]
fn a_particle_system_bursts_on_its_own_cue_alone() {
    let mut player = run(|graph, _| {
        add_burst(graph, "Red cube", "Sparks: break");
        add_burst(graph, "Red cube", "Dust: land");
        add_burst(graph, "Stone", "Sparks: break");
    });
    assert_eq!(all_drawn(&player, "flame").len(), 0);
    player.start_move(0, 1);
    (0..10).for_each(|_| player.frame(FRAME));
    assert_eq!(all_drawn(&player, "flame").len(), 6, "two red cubes broke");
    player.settle();
    assert_eq!(all_drawn(&player, "flame").len(), 0);
}

#[test]
fn each_piece_idles_in_its_own_phase_and_all_come_to_rest() {
    let at_rest = centres(&run(|_, _| {}), "stone");
    let mut player = run(|graph, _| add_clip(graph, "Stone", "idle", 2.0));
    player.frame(1.0);
    let mut phases: Vec<_> = shifts(&player, "stone", &at_rest).iter().map(|shift| shift.round() as i32).collect();
    phases.sort_unstable();
    phases.dedup();
    assert!(phases.len() >= 5 && player.is_idling(), "{phases:?}");

    player.frame(20.0);
    assert!(!player.is_idling() && !player.needs_frame());
    assert!(shifts(&player, "stone", &at_rest).iter().all(|shift| shift.abs() < 0.01));
}

#[test]
fn a_piece_stays_until_its_break_has_played() {
    let mut player = run(|graph, _| add_clip(graph, "Red cube", "break", 3.0));
    let before = centres(&player, "cube_red");
    player.start_move(0, 1);
    (0..90).for_each(|_| player.frame(FRAME));
    // A cell is 80 pixels wide, and the clip is about halfway.
    let has_moved =
        |old: &Point| centres(&player, "cube_red").iter().any(|new| (new - old - Point::new(38.0, 0.0)).norm() < 6.0);
    assert!(before.iter().all(has_moved), "{before:?} {:?}", centres(&player, "cube_red"));
    player.settle();
    assert!(!before.iter().any(|old| centres(&player, "cube_red").iter().any(|new| (new.y - old.y).abs() < 1.0)));
}

#[test]
fn a_shipped_cube_throws_its_shards_and_squashes_as_it_lands() {
    let mut player = Device::default().open(pairs());
    let height = |player: &Player| {
        all_drawn(player, "cube_green").iter().map(|it| it.corners[2].y - it.corners[0].y).fold(f32::MAX, f32::min)
    };
    let (whole, mut lowest, mut most_shards) = (height(&player), f32::MAX, 0);
    player.start_move(0, 1);
    while player.needs_frame() {
        player.frame(FRAME);
        lowest = lowest.min(height(&player));
        most_shards = most_shards.max(all_drawn(&player, "shard_a").len());
    }
    assert!(most_shards > 2 && lowest < 0.9 * whole, "{most_shards}, {lowest} of {whole}");
    assert!((height(&player) - whole).abs() < 0.01);
}
