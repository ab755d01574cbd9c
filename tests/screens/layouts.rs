//! A tour of every screen in every language. At each stop the screen is laid out at 9:16, at 9:22 and at 16:9.

use std::collections::BTreeSet;
use std::thread;

use blastbox::Start;
use blastbox::probe::{Key, Language, Message, lacking};
use blastbox_rules::{Level, Shared};
use fyrox::event::{DeviceId, MouseScrollDelta, TouchPhase, WindowEvent};
use serde_json::json;

use crate::saves::formats::device_with;
use crate::screens::journey::launch_pack;
use crate::screens::languages::launch_in;
use crate::screens::rewards::with_stars;
use crate::support::harness::*;

/// In the layout's pixels, of which a phone has 1080 across.
const SMALLEST_TEXT: f32 = 28.0;
const GAMES: [&str; 5] = ["blast", "rows", "ten", "bubbles", "rosie"];

struct Tour {
    language: &'static str,
    device: Device,
    player: Player,
    faults: BTreeSet<String>,
}

impl Tour {
    fn look(&mut self) {
        for (width, height) in [(1706, 960), (540, 1320), (540, 960)] {
            self.player.resize(width, height);
            self.player.frame(0.0);
            let sight = self.player.sight();
            let is_outside = |(_, centre, size): &&(_, Point, Point)| {
                (centre - size / 2.0).min() < -1.0
                    || centre.x + size.x / 2.0 > width as f32 + 1.0
                    || centre.y + size.y / 2.0 > height as f32 + 1.0
            };
            let lacks = sight.words.iter().map(|words| lacking(words)).filter(|characters| !characters.is_empty());
            self.faults.extend(lacks.map(|characters| format!("no font has {characters:?}")));
            self.faults.extend(sight.overflows.iter().map(|words| format!("{words:?} does not fit")));
            self.faults
                .extend(sight.buttons.iter().filter(is_outside).map(|it| format!("{:?} is off the screen", it.0)));
            if sight.smallest_text < SMALLEST_TEXT {
                self.faults.insert(format!("text of {} among {:?}", sight.smallest_text, sight.words));
            }
        }
    }

    /// Presses the buttons that have these messages as their names, or else in them.
    #[track_caller]
    fn press(&mut self, ids: &[&'static str]) {
        for &id in ids {
            let (words, names) = (Message(id).text(), self.player.buttons());
            let name = names.iter().find(|name| **name == words).or(names.iter().find(|name| name.contains(&words)));
            self.player.press(name.unwrap_or_else(|| panic!("{}: no {id} among {names:?}", self.language)));
            self.look();
        }
    }

    fn keys(&mut self, keys: &[Key]) {
        for &key in keys {
            self.player.keys(&[key]);
            self.look();
        }
    }

    fn scroll_through(&mut self) {
        for _ in 0..4 {
            let (delta, phase) = (MouseScrollDelta::LineDelta(0.0, -4.0), TouchPhase::Moved);
            self.player.window_event(WindowEvent::MouseWheel { device_id: DeviceId::dummy(), delta, phase });
            self.look();
        }
    }

    /// Looks several times while what has been set going plays out.
    fn watch(&mut self, seconds: u32) {
        for _ in 0..seconds * 2 {
            self.player.frame(0.5);
            self.look();
        }
    }

    fn go_home(&mut self) {
        for _ in 0..9 {
            if !self.player.buttons().contains(&Message("open-code").text()) {
                self.player.key(Key::Back);
                self.player.frame(1.0);
            }
        }
    }

    fn open(&mut self, level: Level) {
        self.device.state().changed_level = Some(Ok(level));
        self.player.settle();
        self.look();
    }

    fn paste(&mut self, shared: Shared) {
        self.go_home();
        self.device.state().clipboard = shared.to_code().unwrap();
        self.player.key(Key::Paste);
        self.watch(1);
        self.player.settle();
        self.look();
    }

    fn settings(&mut self) {
        self.press(&["settings", "language", "done", "level-server", "key-space", "key-shift", "cancel"]);
        self.press(&["backup", "backup-export", "ok", "backup-import", "ok"]);
        self.keys(&[Key::Escape, Key::Escape]);
        self.press(&["open-code", "ok"]);
    }

    fn menus_and_designer(&mut self, game: &'static str) {
        self.press(&[game, "how-to-play"]);
        self.scroll_through();
        self.press(&["got-it", "free-play", "cancel", "share", "cancel", "my-levels", "new-level", "rename", "cancel"]);
        let popups: &[_] = match game {
            "blast" => &["size", "done", "rules", "done", "more-brushes"],
            "ten" | "bubbles" => &["rules", "done"],
            _ => &["size", "done"],
        };
        self.press(popups);
        self.press(&["load"]);
        self.keys(&[Key::Escape, Key::Escape]);
        self.press(&["home"]);
    }

    fn journey(&mut self) {
        self.press(&["blast", "map"]);
        self.scroll_through();
        self.keys(&[Key::Confirm, Key::Hint]);
        self.press(&["help-accept", "pause", "skip-level", "ok", "resume"]);
        self.player.win();
        self.look();
        self.press(&["share", "share-this-game", "ok", "continue"]);
        let first = solution(&self.player.state())[0];
        self.player.play(first);
        self.press(&["restart", "keep-playing", "pause", "show-me", "help-accept"]);
    }

    fn blast_endings(&mut self) {
        self.open(level(&["s v bo ba du", "r r s vro g"], 1));
        for _ in 0..3 {
            self.player.tap(0, 0);
            self.look();
            self.press(&["try-again"]);
        }
        self.open(level(&["r r bo"], 9));
        self.player.start_move(0, 0);
        self.watch(3);
    }

    /// Each game's board and result, by the recorded win of a level of each of its kinds.
    fn replays(&mut self) {
        let wins =
            ["rows", "ten", "ten-puzzle", "bubbles", "bubbles-arcade", "rosie", "blast-pieces", "blast-adventure"];
        for win in wins.map(|name| read_record(format!("tests/fixtures/replays-1/{name}.replay"))) {
            self.open(win.level().clone());
            if !self.player.buttons().contains(&Message("pause").text()) {
                self.player.start_clock();
            }
            self.player.key(Key::Hint);
            self.watch(1);
            self.paste(Shared::Game(Box::new(win)));
        }
    }

    /// A hammer in hand, the last hammer of a game, and the designer's settings of a spout and a boss.
    fn adventure(&mut self) {
        let file = json!({
            "name": "A", "ruleset": "adventure", "move_count": 1, "hammers": 1, "grid_width": 4, "grid_height": 1,
            "grid": ["r", "r", "s", "s"],
        });
        self.open(Level::parse(file.to_string().as_bytes()).unwrap());
        self.press(&["blast-hammer", "blast-hammer-away"]);
        self.player.tap(0, 0);
        self.look();
        self.press(&["blast-give-up"]);

        let file = std::fs::read(repository().join("tests/fixtures/levels/blast-adventure.json")).unwrap();
        self.paste(Shared::Level(Level::parse(&file).unwrap()));
        self.keys(&[Key::Escape]);
        self.press(&["my-levels"]);
        self.player.press(&Message("edit-level").with([("level", "Every Adventure".into())]));
        self.press(&["size", "done", "spout-settings", "done"]);
        self.player.press(&Message("blast-chamber").with([("number", 2.into()), ("count", 2.into())]));
        self.press(&["boss-settings", "done"]);
    }

    fn own_level(&mut self) {
        let file = json!({"name": "Łódź 迷路", "grid_width": 3, "grid_height": 2, "move_count": 5, "grid": ["r", "r", "bo", "g", "g", "b"]});
        self.paste(Shared::Level(Level::parse(file.to_string().as_bytes()).unwrap()));
        self.keys(&[Key::Escape]);
        self.press(&["my-levels"]);
        self.player.press(&Message("edit-level").with([("level", "Łódź 迷路".into())]));
        self.look();
        self.press(&[
            "save",
            "keep-designing",
            "test",
            "pause",
            "back-to-designer",
            "mirror",
            "delete",
            "delete",
            "load",
            "earlier",
        ]);
    }

    /// Every list has rows with two wide scores, with a new board, and with a skipped level.
    fn wide_scores(&mut self) {
        let (device, packs) = (Device::default(), ["blast", "rows", "ten-puzzles", "bubbles", "arcade", "rosie"]);
        for pack in packs {
            let file = std::fs::read(repository().join(format!("data/levels/{pack}/level_01.json"))).unwrap();
            let [best, assisted] = match pack {
                "blast" => [88, 89],
                "rosie" => [889, 888],
                _ => [88_888, 88_889],
            };
            let board = Level::parse(&file).unwrap().fingerprint();
            let levels = json!({
                "level_01": {"won": true, "board": board, "best": best, "best_assisted": assisted},
                "level_02": {"won": true, "board": "another", "best": 1},
                "level_03": {"skipped": true},
            });
            device.put(&format!("{pack}.progress.json"), json!({"version": 1, "data": {"levels": levels}}));
        }
        self.player = launch_in(self.language, &device);
        for game in GAMES {
            self.press(&[game]);
            for list in self.player.buttons().into_iter().filter(|name| name.ends_with(&Message("levels").text())) {
                if list != Message("my-levels").text() {
                    self.player.press(&list);
                    self.look();
                    self.keys(&[Key::Escape]);
                }
            }
            self.go_home();
        }
    }

    /// The loss of a level with advice, what follows three of them, and an earlier day's puzzle.
    fn setbacks(&mut self) {
        let (device, folder) = (Device::default(), tempfile::tempdir().unwrap());
        let longest_idea = "Bubbles on the far side come down with the ceiling, so leave a lane for them. ".repeat(2);
        let manifest = json!({"author": "A", "levels": [{"file": "a.json", "idea": longest_idea}, "b.json"]});
        let hopeless = level(&["r r s g"], 1).to_text();
        for (name, text) in [("a.json", &hopeless), ("b.json", &hopeless), ("pack.manifest", &manifest.to_string())] {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        device.state().languages = vec![self.language.into()];
        self.player = launch_pack(&device, folder.path(), Start::Game);
        self.keys(&[Key::Escape]);
        self.player.press(&Message("notes-counted").with([("count", 1.into())]));
        self.look();
        self.keys(&[Key::Escape, Key::Confirm]);
        for _ in 0..3 {
            self.player.tap(0, 0);
            self.look();
            self.press(&["skip"]);
            self.keys(&[Key::Escape, Key::Restart]);
        }

        let daily = Message("daily-of-game").with([("game", Message("blast").text().into())]);
        self.go_home();
        self.player.press(&daily);
        device.state().days_later = 1;
        self.player.win();
        self.look();
    }

    /// The scenes of a mending and of a world's end, the album, the calendar and the statistics.
    fn rewards(&mut self) {
        let device = Device::default();
        with_stars(&device, "journey", 24);
        with_stars(&device, "arcade", 3);
        self.player = launch_in(self.language, &device);
        self.keys(&[Key::Confirm]);
        self.player.win();
        self.look();
        self.player.key(Key::Confirm);
        self.watch(9);
        self.go_home();
        self.press(&["album", "earlier-world", "later-world", "later-world", "back", "statistics", "back"]);
        self.press(&["calendar", "earlier-month", "back", "blast", "free-play", "medium"]);
    }

    fn old_saves(&mut self) {
        let device = device_with("saves-3");
        device.put("settings.json", "{");
        self.player = launch_in(self.language, &device);
        self.look();
        self.press(&["dismiss"]);
        self.go_home();
        self.press(&["rosie", "map", "back", "levels"]);
        self.scroll_through();
        for game in ["bubbles", "rows"] {
            self.go_home();
            self.press(&[game, "levels"]);
        }
        self.go_home();
        self.press(&["ten", "play"]);
        self.player.start_clock();
        self.player.frame(60.0);
        self.player.settle();
        self.look();
    }
}

fn faults_in(language: &'static str) -> Vec<String> {
    let device = Device::default();
    device.state().vibrations = Some(Vec::new());
    let mut tour = Tour { language, player: launch_in(language, &device), device, faults: BTreeSet::new() };
    tour.look();
    tour.settings();
    for game in GAMES {
        tour.menus_and_designer(game);
    }
    tour.journey();
    tour.blast_endings();
    tour.replays();
    tour.adventure();
    tour.own_level();
    tour.wide_scores();
    tour.setbacks();
    tour.rewards();
    tour.old_saves();
    tour.faults.iter().map(|fault| format!("{language}: {fault}")).collect()
}

#[test]
fn every_screen_fits_in_every_language() {
    let tours: Vec<_> = Language::all().iter().map(|language| thread::spawn(|| faults_in(language.tag))).collect();
    let faults: Vec<_> = tours.into_iter().flat_map(|tour| tour.join().unwrap()).collect();
    assert!(Language::all().len() >= 10 && faults.is_empty(), "\n{}", faults.join("\n"));
}
