//! The real program in a real window, clicked from outside. It needs Xvfb, xdotool and ImageMagick.

use std::collections::HashSet;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use blastbox::Start;
use serde_json::Value;

use crate::support::harness::*;
use crate::support::outside::{Process, look_alike, wait_for};

const SEED: u64 = 11;

struct Screen {
    display: String,
    _server: Process,
}

impl Screen {
    fn new() -> Self {
        let arguments = ["-displayfd", "1", "-screen", "0", "540x960x24", "-noreset", "-nolisten", "tcp"];
        let mut server = Process(Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).spawn().expect("Xvfb"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { display: format!(":{number}"), _server: server }
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command
    }

    fn start(&self, folder: &Path, saves: &Path) -> Process {
        let mut command = self.command(env!("CARGO_BIN_EXE_blastbox"));
        command.args(["--size", "540x960", "--seed", &SEED.to_string(), "--save-dir"]).arg(saves).current_dir(folder);
        Process(command.stderr(Stdio::null()).spawn().unwrap())
    }

    fn click(&self, at: Point) {
        let arguments = format!("mousemove {:.0} {:.0} click 1", at.x, at.y);
        assert!(self.command("xdotool").args(arguments.split(' ')).status().expect("xdotool").success());
    }

    fn pixels(&self) -> Vec<u8> {
        self.command("import")
            .args(["-silent", "-window", "root", "-depth", "8", "rgb:-"])
            .output()
            .expect("ImageMagick")
            .stdout
    }

    /// The picture, once it has more than a backdrop's few colours and has stopped changing.
    fn still(&self) -> Vec<u8> {
        let mut recent = Vec::new();
        wait_for("a still picture", || {
            recent.push(self.pixels());
            let [.., first, second, third] = &recent[..] else { return None };
            let is_drawn = third.chunks(3).collect::<HashSet<_>>().len() > 10_000;
            (is_drawn && first == second && second == third).then(|| third.clone())
        })
    }
}

fn saved(saves: &Path, name: &str) -> Value {
    serde_json::from_slice::<Value>(&fs::read(saves.join(name)).unwrap()).unwrap()["data"].take()
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn real_clicks_win_level_one_and_a_killed_game_comes_back() {
    let (screen, folder, saves) = (Screen::new(), tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (folder, saves) = (folder.path(), saves.path());
    // A copy without a window plays along, to say where things are.
    let mut guide = Device::default().launch(Start::Resume, Some(SEED));
    let click = |guide: &mut Player, at: Point| {
        screen.click(at);
        guide.click(at);
        guide.settle();
        screen.still()
    };
    let press = |guide: &mut Player, name: &str| {
        let at = guide.button(name);
        click(guide, at)
    };

    let game = screen.start(folder, saves);
    screen.still();
    press(&mut guide, "Blast");
    let opening = press(&mut guide, "Level 1");
    let moves = solution(&guide.state());
    let first = guide.place(moves[0].cell().unwrap());
    click(&mut guide, first);
    let paused = press(&mut guide, "Pause");
    let in_mid_level = press(&mut guide, "Resume");
    assert!(!look_alike(&opening, &in_mid_level) && !look_alike(&paused, &in_mid_level));
    drop(game);

    let _game = screen.start(folder, saves);
    assert!(look_alike(&screen.still(), &paused), "the game comes back paused");
    guide.press("Pause");
    assert!(look_alike(&press(&mut guide, "Resume"), &in_mid_level), "the same position returns");

    for tap in &moves[1..] {
        let at = guide.place(tap.cell().unwrap());
        click(&mut guide, at);
    }
    assert_eq!(saved(saves, "blast.progress.json")["levels"]["level_01"]["won"], true);
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0, "it writes nothing into its working folder");
}
