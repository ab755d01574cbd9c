//! What ships in `data`.

use std::fs;
use std::path::PathBuf;

use blastbox::{Blastbox, internal};
use blastbox_rules::blast::Blast;
use blastbox_rules::{Attempt, Bot, Game, GameName, Level, Playtest, Status, play_order};
use fyrox::core::futures::executor::block_on;
use fyrox::resource::model::Model;
use fyrox::scene::dim2::rectangle::Rectangle;

use crate::harness::*;

fn levels() -> Vec<(String, Level)> {
    let files = fs::read_dir(repository().join("data/levels/blast")).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| {
        (path.file_stem().unwrap().to_str().unwrap().into(), Level::parse(&fs::read(&path).unwrap()).unwrap())
    };
    let mut levels: Vec<(String, _)> =
        files.filter(|path| path.extension().is_some_and(|ending| ending == "json")).map(read).collect();
    assert_eq!(levels.len(), blastbox::level_count(GameName::Blast));
    assert!(levels.len() >= 50);
    levels.sort_by(|a, b| play_order(&a.0, &b.0));
    levels
}

#[test]
fn every_level_has_a_winning_replay_of_that_very_level() {
    for (stem, level) in levels() {
        let record = read_record(format!("data/solutions/blast/{stem}.replay"));
        assert_eq!(record.level(), &level, "{stem} has changed; solve it again");
        assert_eq!(Attempt::<Blast>::resume(&record).unwrap().state().status(), Status::Won, "{stem}");
    }
}

#[test]
fn the_solver_wins_every_level_on_twenty_seeds() {
    for (stem, level) in levels() {
        for seed in 0..20 {
            let mut attempt = Attempt::<Blast>::start(&level, seed, &mut ()).unwrap();
            solution(attempt.state()).into_iter().for_each(|tap| attempt.play(tap, &mut ()).unwrap());
            assert_eq!(attempt.state().status(), Status::Won, "{stem}, seed {seed}");
        }
    }
}

#[test]
fn the_casual_bots_win_rate_falls_from_easy_to_hard() {
    for ((stem, level), number) in levels().into_iter().zip(1..) {
        let allowed = match number {
            1..=5 => 0.85..=1.0,
            41..=50 => 0.25..=0.5,
            _ => 0.15..=1.0,
        };
        let rate = Playtest::new(&level, Bot::Casual, 0).play(0..2000).win_rate();
        assert!(allowed.contains(&rate), "{stem}: {rate}");
    }
}

#[test]
fn a_replay_of_format_one_still_wins() {
    let record = read_record("tests/fixtures/format-1.replay");
    assert_eq!(Attempt::<Blast>::resume(&record).unwrap().state().status(), Status::Won);
}

fn engine() -> fyrox::engine::Engine {
    let mut engine = internal::embedded_engine(Default::default()).unwrap();
    engine.add_plugin(Blastbox::default());
    engine.resource_manager.update_or_load_registry();
    engine
}

/// Android and the web read the registry instead of scanning.
#[test]
fn the_resource_registry_is_current() {
    let registry = engine().resource_manager.state().resource_registry.clone();
    let mut scanned: Vec<_> =
        registry.lock().inner().iter().map(|(id, path)| format!("\"{id}\": \"{}\",", path.display())).collect();
    scanned.sort();
    let stored = fs::read_to_string(repository().join("data/resources.registry")).unwrap();
    let stored: Vec<_> = stored.lines().map(str::trim).filter(|line| line.starts_with('"')).collect();
    assert_eq!(stored, scanned, "run `cargo run --example refresh_data`");
}

#[test]
fn the_scenes_show_the_sprites_that_their_nodes_are_tagged_with() {
    let engine = engine();
    for path in ["data/scenes/main.rgs", "data/scenes/blast.rgs"] {
        let model = block_on(engine.resource_manager.request::<Model>(path)).unwrap();
        let model = model.data_ref();
        let nodes: Vec<_> = model.get_scene().graph.linear_iter().filter_map(|node| node.cast::<Rectangle>()).collect();
        assert!(nodes.len() > 10);
        for node in nodes {
            let advice = "the atlas has changed; run `cargo run --example refresh_data -- --scenes`";
            assert_eq!(internal::sprite_of(node).as_deref(), Some(node.tag()), "{advice}");
        }
    }
}
