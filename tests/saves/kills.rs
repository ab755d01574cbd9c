//! The real plugin on a real save folder, in processes that are killed. `BLASTBOX_KILLS` sets how often.
//!
//! Each test starts its own program again to be the victim.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use blastbox::Start;
use blastbox::probe::Key;
use blastbox_rules::rows::{Rows, Swap};
use blastbox_rules::ten::Ten;
use blastbox_rules::{Attempt, Cell, Game, GameName};
use fyrox::core::rand::prelude::*;

use crate::support::harness::*;
use crate::support::outside::Process;

const VICTIM: &str = "BLASTBOX_VICTIM";
const SEED: u64 = 3;
/// The two limits below keep a victim short of its pack's end, where it would start again at level 1, as if its progress were lost.
const MOST_MOVES: usize = 50;
const LAST_LEVEL_TO_START_AT: u64 = 5;

/// Ten by Ten is left to its puzzles, in which no clock runs.
fn classic_saves() -> tempfile::TempDir {
    let saves = tempfile::tempdir().unwrap();
    fs::write(saves.path().join("last-packs.json"), CLASSIC_PACKS.replace(r#": "ten""#, r#": "ten-puzzles""#)).unwrap();
    saves
}

fn start(saves: &Path, game: GameName) -> Player {
    Device::in_folder(saves).launch_game(game, Start::Game, Some(SEED))
}

/// How far a game has come: the level in hand or next, and the moves made in it.
fn standing(player: &mut Player) -> (u64, usize) {
    match player.sight().record {
        Some(record) if record.is_success() => (record.level().number().unwrap() + 1, 0),
        Some(record) => (record.level().number().unwrap(), record.move_count()),
        None => (player.buttons()[0].rsplit("Level ").next().unwrap().parse().unwrap_or(u64::MAX), 0),
    }
}

fn recorded_move<G: Game>(pack: &str, (level, moves): (u64, usize)) -> G::Move {
    let win = read_record(format!("data/solutions/{pack}/level_{level:02}.replay"));
    Attempt::<G>::resume(&win).unwrap().moves().nth(moves).unwrap()
}

fn drag(player: &mut Player, cells: [Cell; 2]) {
    let [from, to] = cells.map(|cell| player.square(cell));
    player.drag(from, to);
}

/// Plays, then waits to be killed, and reports each finished move. Bubbles and Rosie never end; the others go from win to win.
fn be_the_victim() {
    let Some((game, saves)) =
        env::var(VICTIM).ok().and_then(|it| it.split_once(':').map(|(a, b)| (a.parse().unwrap(), b.to_owned())))
    else {
        return;
    };
    let mut player = start(Path::new(&saves), game);
    for _ in 0..MOST_MOVES {
        // A win's finale has a Pause button too.
        while !player.buttons().contains(&"Pause".into()) || player.sight().record.is_some_and(|it| it.is_success()) {
            player.key(Key::Confirm);
        }
        player.frame(1.0);
        let here @ (_, moves) = standing(&mut player);
        match game {
            GameName::Blast => {
                let cell = solution(player.attempt().opening())[moves].cell().unwrap();
                player.start_move(cell.x, cell.y);
            }
            GameName::Rows => {
                let Swap(one, other) = recorded_move::<Rows>("rows", here);
                drag(&mut player, [one, other]);
            }
            GameName::Ten => drag(&mut player, recorded_move::<Ten>("ten-puzzles", here).corners()),
            GameName::Bubbles => player.key(Key::Swap),
            _ => player.key([Key::Up, Key::Down][moves % 2]),
        }
        let (level, moves) = standing(&mut player);
        println!("\nmoved {level} {moves}");
        for _ in 0..2 {
            player.frame(3.0);
        }
    }
    loop {
        thread::park();
    }
}

struct Victim {
    process: Process,
    reports: Box<dyn Iterator<Item = (u64, usize)>>,
}

impl Victim {
    fn start(test: &str, game: GameName, saves: &Path) -> Self {
        let mut command = Command::new(env::current_exe().unwrap());
        command
            .args(["--exact", &format!("saves::kills::{test}"), "--nocapture"])
            .env(VICTIM, format!("{game}:{}", saves.display()));
        let mut process = Process(command.stdout(Stdio::piped()).spawn().unwrap());
        let report = |line: String| {
            let (level, moves) = line.strip_prefix("moved ")?.split_once(' ')?;
            Some((level.parse().ok()?, moves.parse().ok()?))
        };
        let lines = BufReader::new(process.0.stdout.take().unwrap()).lines().map_while(Result::ok);
        Self { process, reports: Box::new(lines.filter_map(report)) }
    }

    fn wait_for_moves(&mut self, count: usize) -> (u64, usize) {
        self.reports.nth(count - 1).expect("the victim ended by itself")
    }

    /// The last move that it had finished, if it got beyond those already read.
    fn kill(self) -> Option<(u64, usize)> {
        drop(self.process);
        self.reports.last()
    }
}

#[track_caller]
fn assert_undamaged(saves: &Path, player: &mut Player) {
    let names: Vec<_> =
        fs::read_dir(saves).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    assert!(
        !player.buttons().contains(&"Dismiss".into()) && names.iter().all(|name| !name.contains("kept")),
        "{names:?}"
    );
}

#[test]
fn a_kill_at_a_random_moment_loses_no_finished_move() {
    be_the_victim();
    let (mut saves, mut chance) = (classic_saves(), StdRng::seed_from_u64(0));
    let kills = env::var("BLASTBOX_KILLS").map_or(15, |count| count.parse().unwrap());
    for &game in GameName::ALL.iter().cycle().take(kills) {
        let mut victim = Victim::start("a_kill_at_a_random_moment_loses_no_finished_move", game, saves.path());
        let first = victim.wait_for_moves(1);
        thread::sleep(Duration::from_micros(chance.gen_range(0..20_000)));
        let finished = victim.kill().unwrap_or(first);

        let mut player = start(saves.path(), game);
        let found = standing(&mut player);
        assert!(found >= finished, "{game}: {finished:?} was finished, and {found:?} came back");
        assert_undamaged(saves.path(), &mut player);
        if found.0 > LAST_LEVEL_TO_START_AT {
            drop(player);
            saves = classic_saves();
        }
    }
}

#[test]
fn copies_that_run_at_once_do_not_ruin_the_save() {
    be_the_victim();
    let saves = classic_saves();
    let games = [GameName::Blast, GameName::Blast, GameName::Rosie];
    let victims = games.map(|game| Victim::start("copies_that_run_at_once_do_not_ruin_the_save", game, saves.path()));
    let [one, other, rosie] = victims.map(|mut victim| {
        let reached = victim.wait_for_moves(40);
        victim.kill().unwrap_or(reached)
    });

    let mut player = start(saves.path(), GameName::Rosie);
    assert!(standing(&mut player) >= rosie);
    let mut player = start(saves.path(), GameName::Blast);
    assert_undamaged(saves.path(), &mut player);
    let progress = fs::read_to_string(saves.path().join("blast.progress.json")).unwrap();
    assert!(progress.matches(r#""won":true"#).count() as u64 >= one.max(other).0.min(51) - 1, "{progress}");
}
