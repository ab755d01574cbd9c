//! Seeded random input, at random moments, on every screen. `BLASTBOX_INPUTS` sets how much.

use std::alloc::System;
use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;
use std::{env, fs};

use blastbox::probe::Key::*;
use blastbox::probe::Language;
use blastbox::{ReaderAction, Request, Start};
use blastbox_rules::{Game, Record, Status};
use fyrox::core::rand::prelude::*;
use fyrox::event::{DeviceId, MouseScrollDelta, TouchPhase, WindowEvent};
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

use crate::saves::formats::device_with;
use crate::support::harness::*;

#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;
const IS_ALONE: &str = "BLASTBOX_ALONE";

/// Words by which each screen is known.
const SCREENS: [&str; 38] = [
    "Daily puzzles",
    "Daily puzzle,",
    "My Levels",
    "Locked",
    " mended",
    "Longest streak",
    "December 2026",
    "How hard should it be?",
    "Goals",
    "Row Match",
    "Ten by Ten",
    "Bubbles",
    "Fewest",
    "Paused",
    "Reduced motion",
    "Z undoes",
    "Restart?",
    "Mirror",
    "Space",
    "Ready?",
    "A code lets",
    "Not opened",
    "Test play",
    "Clover Meadow",
    "Heavy Blocks",
    "Sunny Lagoon",
    "Friends",
    "Tall board",
    "Two stars",
    "Numbers left",
    "Shots",
    "Device language",
    "A backup holds",
    "Tick the colours",
    "Width",
    "Who it is",
    "What it pours",
    "The solver's game",
];

const MORE: &str = "More pieces";

/// The ways to screens that chance alone would seldom find.
const WAYS: [&[&str]; 15] = [
    &["Blast", "My Levels", "New level", "Discard it", MORE, MORE, MORE, "Boss", "Board", "Set the boss"],
    &["Blast", "My Levels", "New level", "Discard it", MORE, MORE, MORE, "Spout", "Board", "Set the spouts"],
    &["Open code", "Paste", "OK"],
    &["Blast", "My Levels", "New level", "Rules"],
    &["Blast", "My Levels", "New level", "Size"],
    &["Row Match", "My Levels", "New level", "Test"],
    &["Rosie", "How to play"],
    &["Settings", "Language"],
    &["Settings", "Backup"],
    &["Settings", "Level server"],
    &["Blast", "Map"],
    &["Rosie", "Lessons: Map"],
    &["Bubbles", "Arcade: Map", "Level 2", "Play"],
    &["Bubbles", "Arcade: Map"],
    &["Bubbles", "My Levels", "New level", "Discard it", "Rules", "Arcade"],
];

struct Monkey {
    device: Device,
    player: Player,
    chance: StdRng,
    seen: BTreeSet<&'static str>,
    /// How often each button has been pressed.
    presses: BTreeMap<String, u32>,
    boards_checked: usize,
}

impl Monkey {
    fn new(device: Device, player: Player, seed: u64) -> Self {
        let chance = StdRng::seed_from_u64(seed);
        Self { device, player, chance, seen: BTreeSet::new(), presses: BTreeMap::new(), boards_checked: 0 }
    }

    fn act(&mut self) {
        let Self { player, chance, presses, .. } = self;
        let sight = player.sight();
        self.seen.extend(SCREENS.into_iter().filter(|screen| sight.words.iter().any(|words| words.contains(screen))));
        let mut anywhere = || Point::new(chance.gen_range(-20.0..560.0), chance.gen_range(-20.0..980.0));
        let (here, there) = (anywhere(), anywhere());
        let piece = sight.pieces.choose(chance).map_or(here, |piece| piece.centre);
        let near = piece + (there - here) / 6.0;
        let keys = [
            Hammer, GiveUp, Left, Right, Up, Down, Confirm, Undo, Hint, Restart, Swap, Layers, Raise, Lower, Pearl,
            Erase, Paste, Escape,
        ];
        let phases = [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Cancelled];
        match chance.gen_range(0..100) {
            0..15 => player.key(*keys.choose(chance).unwrap()),
            15..30 => player.click(sight.buttons.choose(chance).map_or(here, |button| button.1)),
            // Curiosity takes it to the screens that lie several presses deep.
            30..40 => {
                if let Some((name, at, _)) = sight.buttons.iter().min_by_key(|button| presses.get(&button.0).copied()) {
                    *presses.entry(name.clone()).or_default() += 1;
                    player.click(*at);
                }
            }
            40..42 => player.click(here),
            42..45 => {
                let actions = [
                    ReaderAction::Widget(chance.gen_range(0..12)),
                    ReaderAction::Cell(chance.gen_range(0..12), chance.gen_range(0..12)),
                    ReaderAction::Scroll(1),
                    ReaderAction::Text("迷\0".into()),
                ];
                let state = &mut *self.device.state();
                state
                    .requests
                    .push(Request { screen: state.outline.screen, action: actions.choose(chance).unwrap().clone() });
            }
            45..65 => player.click(piece),
            65..82 => player.drag(piece, near),
            82..90 => player.drag(here, there),
            90..96 => player.touch(chance.gen_range(0..2), *phases.choose(chance).unwrap(), near),
            96 => player.type_text(&chance.r#gen::<char>().to_string()),
            97 => player.window_event(WindowEvent::Focused(chance.gen_bool(0.8))),
            98 => player.window_event(WindowEvent::MouseWheel {
                device_id: DeviceId::dummy(),
                delta: MouseScrollDelta::LineDelta(0.0, chance.gen_range(-9.0..9.0)),
                phase: TouchPhase::Moved,
            }),
            _ => player.window_event(WindowEvent::Occluded(true)),
        }
        player.frame(chance.gen_range(0.0..0.4));
        // The harness's own logs would look like a leak.
        player.heard.clear();
        player.touches.clear();
        self.device.state().announced.clear();
    }

    /// The game on screen is the one that is saved, and a board of Blast at rest has the nodes of its rules.
    fn check_the_board(&mut self) {
        let Some(record) = self.player.sight().record else { return };
        let outcome = record.to_json()["outcome"].take();
        let names: Vec<_> =
            self.device.state().files.keys().filter(|name| !name.contains("my-level")).cloned().collect();
        let is_saved = names.iter().any(|name| self.device.json(name)["data"]["record"]["outcome"] == outcome);
        // An untouched game gives way to the one in hand that a backup brings.
        let has_given_way = !record.is_begun() && self.seen.contains("A backup holds");
        assert!(
            is_saved || has_given_way || self.player.sees("Shared game") || self.player.sees("solver's game"),
            "{:?} {}",
            self.player.sight().words,
            record.to_text()
        );
        if self.player.sees("Goals") && self.player.buttons().contains(&"Pause".into()) {
            // A winning move has its whole finale, and then its card.
            self.player.assert_still_within(12.0);
            if self.player.sees("Goals") && self.player.attempt().state().status() != Status::Won {
                self.player.assert_nodes_match_rules();
            }
        }
        self.boards_checked += 1;
    }

    /// Ends on the home screen. Says how many nodes it has then, and the heap's median size on that screen:
    /// at any one time, the scenes and the work that happen to be under way make a difference.
    fn run(&mut self, inputs: usize) -> (usize, isize) {
        let mut heaps = Vec::with_capacity(inputs / 100);
        for step in 1..=inputs {
            self.act();
            // The walk knows the screens by their English words.
            if step % 25 == 0 && Language::current().tag != "en" {
                Language::english().make_current();
                self.player.frame(FRAME);
            }
            if step % 25 == 0 {
                self.check_the_board();
            }
            if step % 100 == 0 {
                self.go_home();
                // The glyph sheet doubles when a language needs it to, up to a fixed size.
                let freed = HEAP.stats().bytes_deallocated + blastbox::probe::glyph_sheet_bytes();
                heaps.push(HEAP.stats().bytes_allocated as isize - freed as isize);
                if step % 300 == 0 {
                    self.device.state().clipboard.extend(self.chance.gen_bool(0.5).then_some('x'));
                    self.player.key(Paste);
                } else if step % 300 == 100 {
                    self.follow(WAYS[step / 300 % WAYS.len()]);
                }
            }
        }
        self.go_home();
        self.player.settle();
        heaps.sort();
        (self.player.sight().nodes, heaps[heaps.len() / 2])
    }

    /// A button may be missing, as a game or a draft may be in hand.
    fn follow(&mut self, way: &[&str]) {
        for name in way {
            self.player.frame(1.0);
            if let Some((_, at, _)) = self.player.sight().buttons.into_iter().find(|button| button.0 == *name) {
                *self.presses.entry((*name).into()).or_default() += 1;
                self.player.click(at);
            }
        }
        self.player.frame(1.0);
    }

    fn go_home(&mut self) {
        for _ in 0..30 {
            if self.player.buttons().contains(&"Open code".into()) {
                return;
            }
            self.player.key(Back);
            self.player.frame(1.0);
        }
        panic!("Back does not lead out of {:?}", self.player.sight().words);
    }
}

#[test]
fn random_input_breaks_nothing_and_nothing_grows() {
    // The engine allocates on several threads, so the whole heap is counted, in a process with no other test.
    if env::var_os(IS_ALONE).is_none() {
        let arguments = ["--exact", "screens::monkey::random_input_breaks_nothing_and_nothing_grows", "--nocapture"];
        let run = Command::new(env::current_exe().unwrap()).args(arguments).env(IS_ALONE, "1").output().unwrap();
        println!("{}{}", String::from_utf8_lossy(&run.stdout), String::from_utf8_lossy(&run.stderr));
        return assert!(run.status.success() && String::from_utf8_lossy(&run.stdout).contains("1 passed"));
    }
    let inputs = env::var("BLASTBOX_INPUTS").map_or(10_000, |count| count.parse().unwrap());
    let device = Device::default();
    device.state().has_mirror = true;
    let player = device.home();
    // Pictures load in the background when they are first drawn, and each is megabytes, which would hide a leak or look like one.
    let paths = ["data/art", "data/art/places"].into_iter().flat_map(|folder| {
        let files = fs::read_dir(repository().join(folder)).unwrap();
        files.map(move |file| format!("{folder}/{}", file.unwrap().file_name().display()))
    });
    let pictures = paths.filter(|path| path.ends_with(".png") || path.ends_with(".jpg"));
    let _loaded: Vec<_> = pictures.map(|path| player.load_picture(&path)).collect();
    let mut monkey = Monkey::new(device, player, 1);
    let nodes = monkey.player.sight().nodes;
    let [(nodes_halfway, first_heap), (nodes_after, second_heap)] = [(); 2].map(|()| monkey.run(inputs / 2));
    assert_eq!([nodes_halfway, nodes_after], [nodes; 2]);
    let growth = second_heap - first_heap;

    let missed: Vec<_> = SCREENS.into_iter().filter(|screen| !monkey.seen.contains(screen)).collect();
    println!(
        "{inputs} inputs, {} boards checked, {nodes} nodes, {growth} bytes more in the second half",
        monkey.boards_checked
    );
    assert!(missed.is_empty() && monkey.boards_checked > inputs / 100, "{missed:?} were never seen");
    // Caches take a while to fill, and the saves, which the device keeps in memory too, grow with play.
    assert!(growth < 1_000_000 + 10 * inputs as isize, "{growth} bytes");
}

/// Another device starts from the files as they are at that instant, so nothing that runs on leaving can help.
#[test]
fn a_kill_on_any_screen_loses_neither_a_star_nor_the_game_in_hand() {
    let further: [&[&str]; 7] = [
        &["Album"],
        &["Statistics"],
        &["Daily puzzles", "Calendar"],
        &["Rosie", "Free play", "Easy"],
        &["Rosie", "Lessons: Level 1", "Up", "Hint"],
        &["Bubbles", "Arcade: Map", "Level 58", "Play", "Swap"],
        &["Bubbles", "Arcade: Map", "Level 60", "Play", "Swap"],
    ];
    for (way, seed) in WAYS.into_iter().chain(further).zip(0..) {
        let device = device_with("saves-arcade-won");
        let mut monkey = Monkey::new(device.clone(), device.home(), seed);
        monkey.follow(way);
        assert!(!further.contains(&way) || monkey.presses[way[way.len() - 1]] > 0);
        (0..seed % 6).for_each(|_| monkey.act());
        let in_hand = monkey.player.sight().record.filter(|it| it.is_begun() && it.status() == Status::Playing);
        // A start does not go back into the designer, which has the test play.
        let in_hand = in_hand.filter(|_| !way.contains(&"Test"));
        let survivor = Device::default();
        survivor.state().files = device.state().files.clone();
        drop(monkey);

        let mut monkey = Monkey::new(survivor.clone(), survivor.launch(Start::Resume, None), seed);
        assert!(!monkey.player.buttons().contains(&"Dismiss".into()), "{way:?}");
        if let Some(in_hand) = in_hand {
            let outcome = |record: &Record| record.to_json()["outcome"].take();
            assert_eq!(monkey.player.sight().record.as_ref().map(outcome), Some(outcome(&in_hand)), "{way:?}");
        }
        monkey.go_home();
        assert!(monkey.player.sees("Stars: 120"), "{way:?}");
    }
}
