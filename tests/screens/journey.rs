//! The Journey on screen: its map, its worlds, its ending and Endless.

use blastbox::probe::Key;
use blastbox::{ChosenPack, Launch, Start};
use blastbox_rules::blast::Endless;
use blastbox_rules::{GameName, Status};
use fyrox::event::{DeviceId, Event, MouseScrollDelta, TouchPhase, WindowEvent};
use serde_json::json;

use crate::saves::formats::device_with;
use crate::support::harness::*;

pub fn launch_pack(device: &Device, name: impl AsRef<std::path::Path>, start: Start) -> Player {
    let mut launch = Launch::default();
    (launch.pack, launch.start) = (Some(ChosenPack::open(name.as_ref(), None).unwrap()), start);
    Player::new(device.clone(), launch)
}

/// On the map, with this many levels won.
fn after(won: usize) -> (Device, Player) {
    let device = Device::default();
    let levels: serde_json::Map<_, _> =
        (1..=won).map(|number| (format!("level_{number:03}"), json!({"won": true}))).collect();
    device.put("journey.progress.json", json!({"version": 1, "data": {"levels": levels}}));
    let player = launch_pack(&device, "journey", Start::Game);
    (device, player)
}

fn paintings(player: &Player) -> Vec<String> {
    let mut paths: Vec<_> =
        player.drawn().into_iter().filter_map(|quad| quad.picture).filter(|it| it.ends_with(".jpg")).collect();
    paths.dedup();
    paths
}

#[test]
fn one_tap_starts_either_pack_and_each_keeps_its_own_game_in_hand() {
    let device = Device::default();
    let mut player = device.start();
    assert_eq!(player.buttons()[0], "The Journey: Level 1");
    player.press("The Journey: Level 1");
    player.tap(3, 2);
    let journey = player.state();
    player.press_all(&["Pause", "Map", "Back", "Level 1"]);
    player.tap(0, 1);
    let classic = player.state();

    let mut player = device.home();
    assert_eq!(player.state(), classic);
    player.press("Main screen");
    assert_eq!(player.buttons()[0], "Continue Level 1");
    player.press("The Journey: Continue Level 1");
    assert_eq!((player.state(), device.home().state()), (journey.clone(), journey));
}

#[test]
fn a_level_that_is_chosen_on_the_map_has_a_card_and_a_win_leads_straight_into_the_next() {
    let (device, mut player) = after(0);
    assert!(!player.buttons().contains(&"Level 2".into()));
    player.press("Level 1");
    assert!(player.sees("Morning Chores") && player.sees("22") && player.sees("No score yet"));
    player.press("Play");
    player.win();
    assert!(player.sees("3 of 3 stars"));
    player.press("Continue");
    assert_eq!(player.attempt().level().name(), Some("Barnyard Rocket"));
    player.press_all(&["Pause", "Map"]);
    assert!(player.sees("3 / 75"));
    player.press("Level 1");
    assert!(player.sees("Best: "));
    assert!(!device.state().files.contains_key("blast.progress.json"));
    assert!(device.home().sight().words.contains(&"Stars: 3".into()));
}

#[test]
fn a_released_save_keeps_each_star_of_the_levels_that_have_been_redrawn() {
    let device = device_with("saves-journey-won");
    assert!(device.home().sees("Stars: 300"));
    let mut player = launch_pack(&device, "journey", Start::Game);
    assert!(player.sees("Star Palace") && player.sees("49 / 75"));
    player.press("Level 149");
    assert!(player.sees("3 of 3 stars") && player.sees("New"));
}

#[test]
fn only_the_world_in_sight_is_loaded_and_its_music_plays() {
    let (_, mut player) = after(60);
    let worlds = ["meadow", "harbour", "canyon", "peaks", "marsh", "palace"];
    let loaded = |player: &Player, ending| -> Vec<_> {
        worlds.into_iter().filter(|world| player.has_loaded(&format!("data/art/places/{world}.{ending}"))).collect()
    };
    let is_in = |player: &mut Player, world: &str| {
        assert_eq!((loaded(player, "png"), player.music().as_deref()), (vec![world], Some(world)));
        assert!(loaded(player, "jpg").iter().all(|&other| other == world));
    };
    is_in(&mut player, "canyon");
    let delta = MouseScrollDelta::LineDelta(0.0, 64.0);
    player.window_event(WindowEvent::MouseWheel { device_id: DeviceId::dummy(), delta, phase: TouchPhase::Moved });
    player.settle();
    assert!(player.sees("Glow Marsh") && player.buttons() == ["Play Level 61", "Back"]);
    is_in(&mut player, "marsh");
    assert!(paintings(&player).is_empty(), "the map's ground covers the painting");
    player.press("Play Level 61");
    is_in(&mut player, "canyon");
    assert_eq!(paintings(&player), ["data/art/places/canyon.jpg"]);
}

#[test]
fn each_other_game_has_a_place_and_a_tune_of_its_own() {
    for (game, place) in
        [(GameName::Rows, "market"), (GameName::Ten, "study"), (GameName::Bubbles, "reef"), (GameName::Rosie, "ruins")]
    {
        for start in [Start::Game, Start::LevelNumber(1)] {
            let player = Device::classic().launch_game(game, start, None);
            assert_eq!(
                (paintings(&player), player.music()),
                (vec![format!("data/art/places/{place}.jpg")], Some(place.into()))
            );
        }
    }
}

#[test]
fn music_stops_when_it_is_turned_off_or_the_game_is_hidden_even_if_no_frame_follows() {
    let device = Device::default();
    let mut player = device.home();
    let events = [
        (Event::Suspended, Event::Resumed),
        (window(WindowEvent::Occluded(true)), window(WindowEvent::Occluded(false))),
        (window(WindowEvent::Focused(false)), window(WindowEvent::Focused(true))),
    ];
    for (leaving, returning) in events {
        player.send(leaving);
        assert_eq!(player.music(), None);
        player.settle();
        assert_eq!(player.music(), None);
        player.send(returning);
        player.settle();
        assert_eq!(player.music().as_deref(), Some("dusk"));
    }
    player.press_all(&["Settings", "Music"]);
    assert_eq!((player.music(), device.home().music()), (None, None));
}

fn window(event: WindowEvent) -> Event<()> {
    Event::WindowEvent { window_id: fyrox::window::WindowId::dummy(), event }
}

#[test]
fn the_last_level_has_an_ending_and_endless_follows_it() {
    let (device, mut player) = after(149);
    player.press("Play Level 150");
    assert_eq!(player.attempt().level().number(), Some(150));
    player.win();
    assert!(player.sees("You have finished The Journey") && player.sees("150 / 150"));
    player.press_all(&["Hooray!", "Continue"]);
    let level = Endless::new(151).generator().step(u64::MAX).unwrap();
    assert_eq!(player.attempt().level(), &level);
    let first = solution(&player.state())[0];
    player.play(first);

    let mut player = device.home();
    player.press("Resume");
    assert_eq!((player.attempt().level(), player.attempt().record().move_count()), (&level, 1));
    assert!(paintings(&player).len() == 1);
    player.win();
    assert!(player.sees("Level 151"), "{:?}", player.sight().words);
    assert_eq!(player.sight().record.unwrap().status(), Status::Won);
    assert!(!player.sees("You have finished"));
    player.keys(&[Key::Escape]);
    assert_eq!(player.buttons()[0], "Play Level 152");
}

#[test]
fn a_new_piece_is_taught_once_with_all_else_dimmed() {
    let (_, mut player) = after(0);
    player.press("Play Level 1");
    let is_lit = |player: &mut Player, x, y| {
        let at = player.square(blastbox_rules::Cell::new(x, y));
        !player.is_dimmed(at)
    };
    assert!(player.sees("beside a box"));
    assert_eq!([(3, 2), (2, 2), (1, 2), (3, 5)].map(|(x, y)| is_lit(&mut player, x, y)), [true, true, false, false]);
    player.tap(3, 2);
    player.press_all(&["Restart", "Restart"]);
    assert!(!player.sees("beside a box") && is_lit(&mut player, 1, 2));
}

#[test]
fn the_arrow_keys_walk_down_the_map_and_only_then_to_its_button() {
    let (_, mut player) = after(20);
    // The first key shows the focus, and the second takes it to the trail.
    player.keys(&[Key::Up, Key::Up]);
    for _ in 0..12 {
        player.key(Key::Down);
        player.frame(0.3);
    }
    player.keys(&[Key::Confirm]);
    let on_a_card = (1..=10).any(|number| player.sight().words.contains(&format!("Level {number}")));
    assert!(on_a_card && player.buttons() == ["Play", "Close"], "{:?}", player.sight().words);
}

#[test]
fn an_endless_levels_stars_count_on_the_home_screen() {
    let (device, mut player) = after(150);
    player.keys(&[Key::Confirm]);
    player.win();
    let stars = device.json("journey.progress.json")["data"]["levels"]["endless/151"]["stars"].as_u64().unwrap();
    assert!(stars > 0 && device.home().sees(&format!("Stars: {}", 150 + stars)));
}
