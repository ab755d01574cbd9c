//! What ships in `data`.

use std::fmt::Display;
use std::fs;
use std::path::PathBuf;

use blastbox::Blastbox;
use blastbox_rules::blast::Blast;
use blastbox_rules::{Attempt, Bot, Game, GameName, Level, Manifest, Playtest, Status, play_order};

use crate::support::harness::*;

/// A pack's levels with their stems, those for download included.
fn levels_of(pack: impl Display) -> Vec<(String, Level)> {
    let folders = ["levels", "online"].map(|folder| repository().join(format!("data/{folder}/{pack}")));
    let files = folders.iter().flat_map(fs::read_dir).flatten().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| {
        (path.file_stem().unwrap().to_str().unwrap().into(), Level::parse(&fs::read(&path).unwrap()).unwrap())
    };
    let mut levels: Vec<(String, _)> =
        files.filter(|path| Manifest::is_a_level(path.file_name().unwrap().to_str().unwrap())).map(read).collect();
    levels.sort_by(|a, b| play_order(&a.0, &b.0));
    levels
}

fn levels() -> Vec<(String, Level)> {
    let levels = levels_of(GameName::Blast);
    assert!(levels.len() >= 50 && levels.len() == blastbox::ChosenPack::classic(GameName::Blast).level_count());
    levels
}

#[test]
fn every_level_has_a_successful_replay_of_that_very_level() {
    assert!(GameName::ALL.iter().all(|&game| blastbox::ChosenPack::classic(game).level_count() > 0));
    for pack in fs::read_dir(repository().join("data/levels")).unwrap() {
        let pack = pack.unwrap().file_name().into_string().unwrap();
        for (stem, level) in levels_of(&pack) {
            let record = read_record(format!("data/solutions/{pack}/{stem}.replay"));
            assert_eq!(record.level(), &level, "{pack}/{stem} has changed; solve it again");
            assert!(record.is_success() && record.verify().is_ok(), "{pack}/{stem}");
        }
    }
}

#[test]
fn every_shipped_pack_is_whole_and_each_of_its_levels_has_marks_for_stars() {
    for folder in fs::read_dir(repository().join("data/levels")).unwrap().map(|entry| entry.unwrap().path()) {
        let pack = blastbox::ChosenPack::open(&folder, None).unwrap();
        let levels = levels_of(folder.file_name().unwrap().display());
        assert_eq!(pack.notes(), [""; 0]);
        assert!(levels[..pack.level_count()].iter().all(|(_, level)| level.marks().is_some()), "{folder:?}");
    }
}

#[test]
fn the_art_and_the_music_of_all_places_stay_under_four_megabytes() {
    let files = ["data/art/places", "data/music"].map(|folder| fs::read_dir(repository().join(folder)).unwrap());
    let files = files.into_iter().flatten().map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    let shipped = files.filter(|path| path.extension().unwrap() != "svg");
    assert!(shipped.map(|path| path.metadata().unwrap().len()).sum::<u64>() < 4_000_000);
}

#[test]
fn the_index_lists_the_levels_for_download() {
    let online = &levels_of(GameName::Rows)[blastbox::ChosenPack::classic(GameName::Rows).level_count()..];
    let lines: String = online.iter().map(|(stem, _)| format!("rows/{stem}.txt\n")).collect();
    let index = fs::read_to_string(repository().join("data/online/index.txt")).unwrap();
    assert_eq!(index, format!("blastbox levels 1\n{lines}end\n"));
}

#[test]
fn the_solver_wins_every_level_on_twenty_seeds() {
    for (stem, level) in levels() {
        for seed in 0..20 {
            let mut attempt = Attempt::<Blast>::start(&level, seed, &mut ()).unwrap();
            for tap in solution(attempt.state()) {
                attempt.play(tap, &mut ()).unwrap();
            }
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

pub fn engine() -> fyrox::engine::Engine {
    let mut engine = blastbox::embedded_engine(Default::default(), Default::default()).unwrap();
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
