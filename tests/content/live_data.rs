//! A data folder that changes under a running game. It is a program of its own, as all games of a process share their data.

#![allow(dead_code, unused_imports, reason = "it needs only a part of the harness")]

#[path = "../../executor/src/download.rs"]
mod download;
#[path = "../support"]
mod support {
    pub mod harness;
    pub mod nodes;
    pub mod outside;
}

use std::fs;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use blastbox::DataFolder;
use blastbox_rules::GameName;
use fyrox::asset::manager::ResourceManager;
use fyrox::core::color::Color;
use fyrox::resource::texture::Texture;
use fyrox::scene::sound::SoundBuffer;
use fyrox::walkdir::WalkDir;
use serde_json::{Value, json};

use support::harness::*;

const LEVEL: &str = "data/levels/blast/level_01.json";
const MENUS: &str = "data/locales/en/menus.ftl";
const THEME: &str = "data/game.theme";
const RED_CUBE: &str = "data/prefabs/blast/red_cube.rgs";

/// A game, and the folder that it was last given.
struct Live {
    player: Player,
    files: DataFolder,
    _turn: MutexGuard<'static, ()>,
}

impl Live {
    /// Starts Blast on the project's data, as `prepare` has changed it.
    fn start(prepare: impl FnOnce(&mut DataFolder)) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let (root, mut files) = (repository(), DataFolder::new());
        for entry in WalkDir::new(root.join("data")).into_iter().map(Result::unwrap) {
            let name = entry.path().strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
            if entry.file_type().is_file() && !name.ends_with(".svg") {
                files.insert(name, fs::read(entry.path()).unwrap());
            }
        }
        prepare(&mut files);
        let device = Device::classic();
        device.state().changed_data = Some(Ok(files.clone()));
        Self { player: device.play(GameName::Blast), files, _turn: turn }
    }

    fn in_level() -> Self {
        let mut live = Self::start(|_| {});
        live.player.press("Level 1");
        live
    }

    fn save(&mut self, change: impl FnOnce(&mut DataFolder)) {
        change(&mut self.files);
        self.player.device().state().changed_data = Some(Ok(self.files.clone()));
        self.player.frame(0.0);
        // Files are read again in real time, and the game only waits for them so long by its own clock.
        while self.player.needs_frame() && !self.player.is_idling() {
            std::thread::sleep(Duration::from_millis(2));
            self.player.frame(0.01);
        }
        self.player.settle();
    }

    fn words(&mut self) -> String {
        self.player.sight().words.join(" ")
    }

    fn red_cube_sprites(&mut self) -> Vec<Option<String>> {
        let reds = self.player.sight().pieces.into_iter().filter(|piece| piece.kind == "red-cube");
        let mut sprites: Vec<_> = reds.map(|piece| piece.sprite).collect();
        sprites.sort();
        sprites.dedup();
        sprites
    }
}

fn replace(files: &mut DataFolder, path: &str, old: &str, new: &str) {
    let text = String::from_utf8(files[path].clone()).unwrap();
    assert!(text.contains(old), "no {old} in {path}");
    files.insert(path.into(), text.replace(old, new).into());
}

fn edit_json(files: &mut DataFolder, path: &str, edit: impl FnOnce(&mut Value)) {
    let mut file = serde_json::from_slice(&files[path]).unwrap();
    edit(&mut file);
    files.insert(path.into(), file.to_string().into());
}

#[test]
fn a_message_changes_on_the_screen_that_shows_it() {
    let mut live = Live::start(|files| replace(files, MENUS, "= My Levels", "= At the start"));
    assert!(live.player.buttons().contains(&"At the start".into()));
    live.save(|files| replace(files, MENUS, "= At the start", "= Later on"));
    assert!(live.player.buttons().contains(&"Later on".into()));
}

#[test]
fn a_prefab_changes_under_a_game_that_keeps_its_moves() {
    let mut live = Live::in_level();
    let moves = solution(&live.player.state());
    live.player.play(moves[0]);
    let position = live.player.state();
    assert!(!live.red_cube_sprites().contains(&Some("star_gold".into())));

    live.save(|files| replace(files, RED_CUBE, "\"cube_red\"", "\"star_gold\""));
    assert!(live.red_cube_sprites().contains(&Some("star_gold".into())), "{:?}", live.red_cube_sprites());
    assert!(live.player.state() == position && !live.player.sees("Paused"));
    for &tap in &moves[1..] {
        live.player.play(tap);
    }
    assert_eq!(live.player.device().json("blast.progress.json")["data"]["levels"]["level_01"]["won"], true);
}

#[test]
fn a_prefab_with_the_field_debris_breaks_as_the_shipped_one_that_was_made_from_it() {
    let strip = |prepare: fn(&mut DataFolder)| {
        let mut live = Live::start(|files| {
            prepare(files);
            edit_json(files, LEVEL, |it| {
                *it =
                    json!({"grid_width": 2, "grid_height": 3, "move_count": 9, "grid": ["r", "r", "s", "s", "r", "s"]});
            });
        });
        live.player.press("Level 1");
        live.player.start_move(0, 0);
        let frames = (0..20).map(|_| {
            live.player.frame(FRAME);
            let shards = live.player.drawn().into_iter().filter(|it| it.picture.as_deref() == Some("shard_a"));
            shards.map(|shard| shard.tint).collect()
        });
        frames.collect::<Vec<Vec<_>>>()
    };
    let of_old =
        strip(|files| _ = files.insert(RED_CUBE.into(), include_bytes!("../fixtures/prefabs-1/red_cube.rgs").into()));
    assert!(of_old.iter().any(|shards| shards.len() == 6));
    assert_eq!(of_old, strip(|_| {}));
}

#[test]
fn a_change_wakes_a_game_that_has_rested_and_no_frame_lacks_the_board_or_the_place() {
    let mut live = Live::start(|_| {});
    live.player.press("The Journey: Level 1");
    let tap = solution(&live.player.state())[0];
    live.player.play(tap);
    live.player.frame(60.0);
    assert!(!live.player.is_idling());

    replace(&mut live.files, RED_CUBE, "\"cube_red\"", "\"star_gold\"");
    live.player.device().state().changed_data = Some(Ok(live.files.clone()));
    live.player.frame(60.0);
    while !live.player.is_idling() {
        live.player.frame(0.001);
        for picture in ["box", "data/art/places/meadow.jpg"] {
            assert!(live.player.drawn().iter().any(|drawn| drawn.picture.as_deref() == Some(picture)), "{picture}");
        }
        assert!(live.player.needs_frame() || live.player.is_idling());
    }
    assert!(live.red_cube_sprites().contains(&Some("star_gold".into())));
}

#[test]
fn a_changed_key_of_an_animation_is_played() {
    let mut live = Live::start(|_| {});
    // The first level's stars mend the mill.
    live.player.press("The Journey: Level 1");
    live.player.win();
    live.player.press("Continue");
    let sails_turn = |live: &mut Live| {
        let [before, after] = [0.0, 1.0].map(|seconds| {
            live.player.frame(seconds);
            live.player
                .drawn()
                .into_iter()
                .find(|it| it.picture.as_deref() == Some("meadow_mill_sails"))
                .unwrap()
                .corners
        });
        before != after
    };
    assert!(sails_turn(&mut live));
    live.save(|files| {
        for eighths in 1..=8u8 {
            let turn = format!("Value<f32:{}>", f32::from(eighths) * std::f32::consts::FRAC_PI_4);
            replace(files, "data/prefabs/worlds/meadow_mill.rgs", &turn, "Value<f32:0>");
        }
    });
    assert!(!sails_turn(&mut live));
}

#[test]
fn a_changed_level_replaces_a_board_with_no_moves_and_waits_for_a_restart_of_any_other() {
    let set_moves =
        |count: u32| move |files: &mut DataFolder| edit_json(files, LEVEL, |it| it["move_count"] = json!(count));
    let mut live = Live::in_level();
    live.save(set_moves(77));
    assert!(live.player.sees("77"));

    let tap = solution(&live.player.state())[0];
    live.player.play(tap);
    live.save(set_moves(55));
    assert!(live.player.sees("76"));
    live.player.press_all(&["Restart", "Restart"]);
    assert!(live.player.sees("55"));
}

#[test]
fn a_map_follows_its_manifest_down_to_one_level_and_a_new_pack_joins_the_menu() {
    const MANIFEST: &str = "data/levels/journey/pack.manifest";
    let mut live = Live::start(|_| {});
    live.player.press("The Journey: Map");
    live.save(|files| {
        files.retain(|path, _| !path.starts_with("data/levels/journey/level_") || path.contains("level_001"));
        let world = json!({"name": "Tiny Town", "place": "reef", "levels": [{"file": "level_001.json"}]});
        edit_json(files, MANIFEST, |it| it["worlds"] = json!([world]));
    });
    assert!(live.player.sees("Tiny Town"), "{}", live.words());

    live.player.press("Back");
    live.save(|files| {
        files.insert("data/levels/winter/first.json".into(), files[LEVEL].clone());
        files.insert("data/levels/winter/pack.manifest".into(), json!({"title": "Winter"}).to_string().into());
    });
    assert!(live.player.sees("Winter"), "{}", live.words());
    live.save(|files| files.retain(|path, _| !path.starts_with("data/levels/")));
    live.player.press("Winter: Level 1");
    assert!(live.player.sight().record.is_some());
}

#[test]
fn the_theme_restyles_the_buttons_and_the_top_bar_and_takes_a_new_font() {
    let mut live = Live::in_level();
    let has = |live: &Live, picture: &str, tint: Color| {
        live.player.interface().iter().any(|quad| quad.picture.as_deref() == Some(picture) && quad.tint == tint)
    };
    assert!(has(&live, "data/art/atlas.png", Color::WHITE) && !has(&live, "data/art/icon.png", Color::WHITE));
    let letters = |live: &Live| {
        Vec::from_iter(live.player.interface().into_iter().filter(|it| it.picture.is_none()).map(|it| it.corners))
    };
    let before = letters(&live);

    live.save(|files| {
        files.insert("data/fonts/Own.ttf".into(), files["data/fonts/Nunito.ttf"].clone());
        edit_json(files, THEME, |theme| {
            theme["button"] = json!({"picture": "button_white", "tint": "#FF0080", "outline": "#000000"});
            theme["top_bar"]["picture"] = json!("data/art/icon.png");
            theme["fonts"]["text"] = json!("Own.ttf");
        });
    });
    assert!(
        has(&live, "data/art/atlas.png", Color::opaque(255, 0, 128)) && has(&live, "data/art/icon.png", Color::WHITE)
    );
    assert_ne!(letters(&live), before);
}

#[test]
fn a_picture_and_a_sound_are_read_again() {
    let mut live = Live::in_level();
    let (atlas, click) = ("data/art/blast.png", "data/sounds/click.wav");
    let sizes = |resources: &ResourceManager| {
        let pixels = resources.request::<Texture>(atlas).data_ref().data().len();
        (pixels, resources.request::<SoundBuffer>(click).data_ref().samples().len())
    };
    let before = sizes(live.player.resources());
    live.save(|files| {
        files.insert(atlas.into(), files["data/art/icon.png"].clone());
        files.insert(click.into(), files["data/sounds/win.wav"].clone());
    });
    let after = sizes(live.player.resources());
    assert!(after.0 < before.0 && after.1 > before.1);
}

#[test]
fn a_broken_file_of_each_kind_is_named_until_it_is_mended_and_the_last_good_one_stays() {
    let mut live = Live::in_level();
    let (position, sprites) = (live.player.state(), live.red_cube_sprites());
    let paths = [
        LEVEL,
        MENUS,
        RED_CUBE,
        "data/scenes/blast.rgs",
        "data/scenes/blast.rgs.meta",
        "data/levels/journey/pack.manifest",
        "data/art/blast.png",
        "data/art/blast.layout",
        "data/sounds/click.wav",
        "data/music/dusk.tune",
        "data/fonts/Fredoka.ttf",
        THEME,
    ];
    for path in paths {
        let good = live.files[path].clone();
        for broken in [b"not { what it = should be".to_vec(), [&good[..20], b"\xff\n{{{"].concat()] {
            live.save(|files| _ = files.insert(path.into(), broken));
            assert!(live.words().replace(' ', "").contains(&format!("{path}wasnottaken")), "{path}: {}", live.words());
            assert_eq!((live.player.state(), live.red_cube_sprites()), (position.clone(), sprites.clone()));
        }
        live.save(|files| _ = files.insert(path.into(), good));
        assert!(!live.words().contains("not taken"), "{path}");
    }
}

#[test]
fn the_game_starts_on_a_folder_with_broken_and_missing_files() {
    let mut live = Live::start(|files| {
        files.insert("data/scenes/blast.rgs".into(), Vec::new());
        files.retain(|path, _| !path.starts_with("data/locales/") && !path.starts_with("data/art/"));
    });
    assert!(live.words().contains("data/scenes/blast.rgs was not taken"), "{}", live.words());
    live.player.press_all(&["Dismiss", "Level 1"]);
    live.player.win();
}

#[test]
fn a_scene_that_has_lost_its_board_is_refused() {
    let mut live = Live::in_level();
    live.save(|files| _ = files.insert("data/scenes/blast.rgs".into(), files["data/scenes/backdrop.rgs"].clone()));
    assert!(live.words().contains("has no board script"), "{}", live.words());
    live.player.press("Dismiss");
    live.player.win();
}
