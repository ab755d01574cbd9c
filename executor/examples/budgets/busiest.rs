//! The busiest moment of each game and each world, as a short replay.

use std::fs::File;
use std::ops::Range;

use blastbox::{ChosenPack, Launch, Start};
use blastbox_rules::blast::Blast;
use blastbox_rules::{Attempt, GameName, GameTask, Level, Record, Solvable};
use serde_json::json;

use crate::Outcome;

const WORLDS: [&str; 6] = ["meadow", "harbour", "canyon", "peaks", "marsh", "palace"];
/// A replay of Blast begins once the goals have flown in.
const FIRST_MOVES: Range<f32> = 1.85..3.95;

pub fn cases() -> impl Iterator<Item = &'static str> {
    GameName::ALL.iter().map(|game| game.as_str()).chain(["adventure", "map"]).chain(WORLDS)
}

/// With the seconds after the first frame in which it moves.
pub fn launch(case: &str) -> Outcome<(Launch, Range<f32>)> {
    let mut launch = Launch::default();
    if case == "map" {
        launch.pack = Some(ChosenPack::open("journey".as_ref(), None)?);
        return Ok((launch, 0.0..0.45));
    }
    let (record, busy) = match WORLDS.iter().position(|&world| world == case) {
        Some(world) => (set_piece(world)?, FIRST_MOVES),
        None if case == "adventure" => (adventure()?, FIRST_MOVES),
        None => game(case.parse()?)?,
    };
    launch.start = Start::Replay(Box::new(record));
    Ok((launch, busy))
}

/// The first moves of the solution of a world's last level.
fn set_piece(world: usize) -> Outcome<Record> {
    first_moves(&format!("data/solutions/journey/level_{:03}.replay", 25 * (world + 1)))
}

fn first_moves(replay: &str) -> Outcome<Record> {
    let path = format!("{}/../{replay}", env!("CARGO_MANIFEST_DIR"));
    let mut attempt = Attempt::<Blast>::resume(&Record::read(File::open(path)?)?)?;
    while attempt.moves().len() > 4 {
        attempt.undo();
    }
    Ok(attempt.record())
}

/// The first moves on a board with spouts, belts, fireworks and gates.
fn adventure() -> Outcome<Record> {
    first_moves("tests/fixtures/replays-1/blast-adventure.replay")
}

fn game(game: GameName) -> Outcome<(Record, Range<f32>)> {
    let grid = |cells: usize, token: fn(usize) -> &'static str| (0..cells).map(token).collect::<Vec<_>>();
    let (file, moves, busy) = match game {
        // A prism turns a quarter of a full-size board into TNT, over grass and boxes, with a colour to collect.
        GameName::Blast => {
            let token = |index| match (index % 10, index / 10) {
                (4, 5) => "prism_r",
                (5, 5) => "t",
                (_, 0 | 1) => "bo3",
                (_, 2 | 3) => "rand+grass",
                _ => "rand",
            };
            let goals = json!([{"cube_type": "b", "count": 99}]);
            let file = json!({"grid_width": 10, "grid_height": 12, "move_count": 9, "cube_goals": goals, "grid": grid(120, token)});
            (file, "4 5", 1.9..4.7)
        }
        // Each swap completes two rows of the largest board.
        GameName::Rows => {
            let token = |index| if (index / 9 + usize::from(index % 9 == 4)) % 2 == 0 { "r" } else { "b" };
            // Like a shipped level it has its stars, which the game would otherwise be busy working out.
            let (grid, stars) = (grid(81, token), [5400, 10_800]);
            let file = json!({"game": "rows", "grid_width": 9, "grid_height": 9, "move_count": 9, "stars": stars, "grid": grid});
            (file, "4 0 4 1;4 2 4 3", 0.9..2.7)
        }
        // Ten numbers at a time leap off a full board.
        GameName::Ten => {
            (json!({"game": "ten", "grid": grid(190, |_| "1")}), "0 0 9 0;0 1 9 1;0 2 9 2;0 3 9 3", 1.2..2.8)
        }
        // A chain through a full sheet.
        GameName::Bubbles => {
            let rows: Vec<_> = (0..12).map(|row| ["rgbyrOLrgby*", "gbyrLOLrgby"][row % 2]).collect();
            (json!({"game": "bubbles", "rows": rows}), "shoot 0", 1.1..3.5)
        }
        // The shipped room with the most to draw.
        _ => {
            let file = serde_json::from_str(include_str!("../../../data/levels/rosie/level_33.json"))?;
            (file, "s;e;n;w;s;e", 0.3..2.8)
        }
    };
    let level = Level::parse(file.to_string().as_bytes())?;
    Ok((game.run(Play(&level, moves))?, busy))
}

struct Play<'a>(&'a Level, &'a str);

impl GameTask for Play<'_> {
    type Output = Outcome<Record>;

    fn run<G: Solvable>(self) -> Outcome<Record> {
        let mut attempt = Attempt::<G>::start(self.0, 0, &mut ())?;
        for line in self.1.split(';') {
            line.parse()
                .and_then(|action| attempt.play(action, &mut ()))
                .map_err(|why: G::Refusal| format!("{line}: {why}"))?;
        }
        // So that it comes to rest.
        attempt.pass_time(60_000);
        Ok(attempt.record())
    }
}
