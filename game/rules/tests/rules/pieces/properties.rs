//! What holds for any board of any pieces, and any taps.

use std::collections::{BTreeSet, HashMap};

use blastbox_rules::blast::{Blast, Effect, Filling, Goal, Kind, Move, Pattern, Piece, Strike};
use blastbox_rules::{Attempt, Cell, Draft, Event, Events, Game, Level, Record, Shared, Status};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::{Value, json};

use crate::properties::seeded;

const PIECES: &str = "r p hro vro t prism_r prism_p bo bo2 bo3 s v cv ba ba_r ba_p du du slime hive - - rand+ice p+ice \
                      rand+grass rand+grass2 bo2+grass r+ice+grass2 du+grass t+grass2";

const ADVENTURE: &str = "key key gate fw_r fw_g2 fw_b1 fw_p1 rand+left rand+left rand+left rand+right rand+right du+right \
                         v+grass+left key+left t+right";

/// One board of an adventure. Its tokens come in runs, so that there are belts of some length.
fn chambers() -> impl Strategy<Value = Value> {
    let spouts = vec((select(vec!["ba", "v", "du", "key", "t", "prism_g", "b"]), 1..6, 1..4), 0..3);
    let bosses =
        proptest::option::weighted(0.35, (1..30, select(vec!["bo", "v", "slime", "rand+ice", "fw_r1"]), 0..4, 1..4));
    (2..=9_usize, 2..=9_usize, 30..600_usize, spouts, bosses).prop_flat_map(|(width, height, cubes, spouts, boss)| {
        let tokens: Vec<_> = PIECES.split(' ').chain(ADVENTURE.split(' ')).chain(std::iter::repeat_n("rand", cubes)).collect();
        (vec((select(tokens), 1..4_usize), width * height), 0..width - 1, 0..height - 1).prop_map(move |(runs, x, y)| {
            let mut grid: Vec<_> = runs.into_iter().flat_map(|(token, length)| [token].repeat(length)).take(width * height).collect();
            let large = if boss.is_some() { "boss" } else if (x + y) % 4 == 0 { "cbBL" } else { "rand" };
            [0, 1, width, width + 1].into_iter().for_each(|step| grid[y * width + x + step] = large);
            for index in (width..grid.len()).filter(|&index| grid[index] == "gate").collect::<Vec<_>>() {
                grid[index - width] = if grid[index - width] == "rand" { "." } else { grid[index - width] };
            }
            let spout = |(column, &(piece, count, every))| json!({"column": column, "piece": piece, "count": count, "every": every});
            let boss = boss.map(|(points, throws, count, every)| json!({"points": points, "throws": throws, "count": count, "every": every}));
            let spouts: Vec<_> = spouts.iter().enumerate().map(spout).collect();
            json!({"grid_width": width, "grid_height": height, "grid": grid, "honey": 3, "spouts": spouts, "boss": boss})
        })
    })
}

fn adventures() -> impl Strategy<Value = Level> {
    let level = |mut boards: Vec<Value>, hammers: u8, moves: u16| {
        let mut file = boards.remove(0);
        (file["chambers"], file["hammers"], file["move_count"]) = (boards.into(), hammers.into(), moves.into());
        Level::parse(file.to_string().as_bytes()).ok()
    };
    let valid = chambers().prop_filter("a valid board", move |board| level(vec![board.clone()], 0, 1).is_some());
    (vec(valid, 1..=3), 0..=3_u8, 1..40_u16)
        .prop_map(move |(boards, hammers, moves)| level(boards, hammers, moves).unwrap())
}

fn levels() -> impl Strategy<Value = Level> {
    let sizes = (1..=12_usize, 1..=12_usize).prop_map(|(width, height)| (width, height.min(128 / width)));
    let rulesets = select(vec!["classic", "tnt", "mixed", "journey", "journey"]);
    let colours = subsequence(vec!["r", "g", "b", "y", "p"], 2..=5);
    let files = (sizes, rulesets, colours, 10..150_usize).prop_flat_map(|((width, height), ruleset, colours, cubes)| {
        let is_allowed = move |token: &&str| ruleset != "classic" || !token.starts_with('t') && !token.starts_with("prism");
        let tokens: Vec<_> = PIECES.split(' ').filter(is_allowed).chain(std::iter::repeat_n("rand", cubes)).collect();
        (vec(select(tokens), width * height), vec((0..width, 0..height), 0..3), 0..40).prop_map(move |(mut grid, boxes, wanted)| {
            for (x, y) in boxes.into_iter().filter(|&(x, y)| x + 1 < width && y + 1 < height) {
                for step in [0, 1, width, width + 1] {
                    grid[y * width + x + step] = "cbBL";
                }
            }
            let goals: Vec<_> = (wanted > 10).then(|| json!({"cube_type": colours[0], "count": wanted})).into_iter().collect();
            json!({"grid_width": width, "grid_height": height, "move_count": 30, "grid": grid, "ruleset": ruleset,
                   "colors": colours, "cube_goals": goals, "honey": 7})
        })
    });
    files.prop_filter_map("a valid level", |file| Level::parse(file.to_string().as_bytes()).ok())
}

/// An attempt, and moves of which some are off the board.
fn games() -> impl Strategy<Value = (Attempt<Blast>, Vec<Move>)> {
    (prop_oneof![levels(), adventures()], any::<u64>(), vec(any::<(u8, u8, u8)>(), 100)).prop_map(
        |(level, seed, moves)| {
            let (width, height) = level.size();
            let cell = |x, y| Cell::new(x % (width + 1), y % (height + 1));
            let action = |(x, y, sort)| match sort {
                0..4 => Move::GiveUp,
                4..24 => Move::Hammer(cell(x, y)),
                _ => Move::Tap(cell(x, y)),
            };
            (Attempt::start(&level, seed, &mut ()).unwrap(), moves.into_iter().map(action).collect())
        },
    )
}

fn cells(game: &Blast) -> impl Iterator<Item = Cell> + Clone + use<> {
    Cell::all(game.width(), game.height())
}

/// A state as the effects describe it.
#[derive(Debug, PartialEq)]
struct Picture {
    pieces: HashMap<Cell, Piece>,
    /// Specials that have left the board, and have yet to go off.
    lit: Vec<Cell>,
    grass: HashMap<Cell, u8>,
    goals: HashMap<Goal, u32>,
    open_boxes: Vec<Cell>,
    marked: BTreeSet<Cell>,
    hammers: u8,
}

impl Picture {
    fn of(game: &Blast) -> Self {
        Self {
            pieces: cells(game).filter_map(|cell| Some((cell, game.piece(cell)?))).collect(),
            lit: Vec::new(),
            grass: cells(game).map(|cell| (cell, game.tile(cell).grass)).collect(),
            goals: game.goals_left().collect(),
            open_boxes: game.chalice_boxes().filter(|its| its.is_open).map(|its| its.cell).collect(),
            marked: game.marked().collect(),
            hammers: game.hammers().unwrap_or_default().count,
        }
    }

    /// What belts carry in one wave moves at once.
    fn apply_wave(&mut self, wave: &[Event<Effect>]) {
        let rides = wave
            .iter()
            .filter_map(|it| if let Effect::Carried { from, to } = it.effect { Some((from, to)) } else { None });
        let lifted: Vec<_> =
            rides.map(|(from, to)| (to, self.pieces.remove(&from).unwrap(), self.marked.remove(&from))).collect();
        for (to, piece, is_marked) in lifted {
            assert_eq!(self.pieces.insert(to, piece), None);
            self.marked.extend(is_marked.then_some(to));
        }
        for event in wave {
            self.apply(event.effect);
            self.marked.retain(|cell| self.pieces.get(cell).is_some_and(|piece| piece.kind() == Kind::Cube));
        }
    }

    /// A piece that arrives is a further goal, unless the board has a boss.
    fn add_goal(&mut self, piece: Piece) {
        if !self.goals.contains_key(&Goal::Boss) {
            *self.goals.get_mut(&piece.kind().goal().unwrap()).unwrap() += 1;
        }
    }

    fn apply(&mut self, effect: Effect) {
        let pieces = &mut self.pieces;
        let is_a_cube = |piece| Option::map(piece, Piece::kind) == Some(Kind::Cube);
        match effect {
            Effect::Blasted { at, colour } => assert_eq!(pieces.remove(&at), Some(Piece::cube(colour))),
            Effect::Made { at, piece } => assert_eq!(pieces.insert(at, piece), None),
            Effect::Used { at, piece } => assert!(pieces.remove(&at) == Some(piece) && piece.special().is_some()),
            Effect::Struck(Strike { pattern: Pattern::Hammer, .. }) => self.hammers -= 1,
            Effect::Struck(strike) => {
                assert!(!pieces.contains_key(&strike.centre));
                self.lit.retain(|&cell| cell != strike.centre);
            }
            Effect::Lit { at } | Effect::Turned { at, .. } => {
                let piece = pieces.remove(&at);
                assert!(if effect == (Effect::Lit { at }) {
                    piece.unwrap().special().is_some()
                } else {
                    is_a_cube(piece)
                });
                self.lit.push(at);
            }
            Effect::Hit { at, piece, leaves } => {
                assert_eq!(pieces.remove(&at), Some(piece));
                pieces.extend(leaves.map(|rest| (at, rest)));
                self.open_boxes.retain(|&corner| corner != at);
                if piece.kind() == Kind::Boss {
                    self.marked.clear();
                }
            }
            Effect::Mown { at, left } => assert_eq!(self.grass.insert(at, left), Some(left + 1)),
            Effect::Opened { at } => {
                self.open_boxes.push(at);
                self.open_boxes.sort();
            }
            Effect::Scored { goal, .. } if goal != Goal::Boss && self.goals.contains_key(&Goal::Boss) => {}
            Effect::Scored { goal, .. } => *self.goals.get_mut(&goal).unwrap() -= 1,
            Effect::Fell { from, to } => {
                let piece = pieces.remove(&from).unwrap();
                assert!(from.x == to.x && from.y > to.y && pieces.insert(to, piece).is_none());
                if self.marked.remove(&from) {
                    self.marked.insert(to);
                }
            }
            Effect::Spawned { at, colour } => assert_eq!(pieces.insert(at, Piece::cube(colour)), None),
            Effect::Left { at } => assert_eq!(pieces.remove(&at), Some(Kind::Duck.piece())),
            Effect::Spread { from, to } => {
                assert!(pieces[&from] == Kind::Slime.piece() && from.beside().any(|cell| cell == to));
                assert!(is_a_cube(pieces.insert(to, Kind::Slime.piece())));
                self.add_goal(Kind::Slime.piece());
            }
            Effect::Exchanged(one, other) => pieces.extend([(one, pieces[&other]), (other, pieces[&one])]),
            Effect::Repainted { at, colour } => assert!(is_a_cube(pieces.insert(at, Piece::cube(colour)))),
            Effect::Poured { at, piece } => assert_eq!(pieces.insert(at, piece), None),
            Effect::EarnedHammer => self.hammers += 1,
            Effect::Unlocked { at } => assert_eq!(pieces.remove(&at), Some(Kind::Gate.piece())),
            Effect::Marked { at } => assert!(self.marked.insert(at)),
            Effect::Thrown { at, piece } => assert!(self.marked.remove(&at) && is_a_cube(pieces.insert(at, piece))),
            Effect::Missed { at } => assert!(self.marked.remove(&at)),
            Effect::Shuffled | Effect::Carried { .. } | Effect::Travelled { .. } | Effect::Brought { .. } => {}
        }
    }
}

fn is_fixed(token: &str) -> bool {
    ["bo", "s", "hive", "cb", "gate", "fw"].iter().any(|start| token.starts_with(start)) || token.contains("+ice")
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn effects_rebuild_the_board_and_the_goals((attempt, taps) in prop_oneof![games(), crate::properties::games()]) {
        let mut game = attempt.state().clone();
        let mut picture = Picture::of(&game);
        for tap in taps {
            let (before, mut events) = (game.clone(), Events::default());
            if game.play(tap, &mut events).is_err() {
                prop_assert_eq!((&game, &events), (&before, &Events::default()));
            }
            for wave in events.waves().take_while(|wave| !matches!(wave[0].effect, Effect::Travelled { .. })) {
                picture.apply_wave(wave);
            }
            if game.chamber() != before.chamber() {
                prop_assert!(picture.goals.values().all(|&left| left == 0));
                picture = Picture { hammers: picture.hammers, ..Picture::of(&game) };
            }
            prop_assert_eq!(&picture, &Picture::of(&game));
        }
    }

    #[test]
    fn each_strike_but_the_first_was_lit_in_the_wave_before_and_causes_all_that_it_reaches((attempt, taps) in games()) {
        let mut game = attempt.state().clone();
        for tap in taps {
            let mut events = Events::default();
            _ = game.play(tap, &mut events);
            prop_assert!(events.waves().zip(0..).all(|(wave, number)| wave[0].wave == number));
            for event in events.iter() {
                match (event.effect, event.cause.map(|cause| events[cause])) {
                    (Effect::Struck(strike), None) => prop_assert_eq!((Some(strike.centre), event.wave), (tap.cell(), 0)),
                    (Effect::Struck(strike), Some(cause)) => {
                        let is_its_fuse = matches!(cause.effect, Effect::Lit { at } | Effect::Turned { at, .. } | Effect::Hit { at, leaves: None, .. } if at == strike.centre);
                        prop_assert!(is_its_fuse && cause.wave + 1 == event.wave);
                    }
                    (Effect::Lit { at }, cause) => {
                        let cause = cause.map(|cause| cause.effect);
                        prop_assert!(matches!(cause, Some(Effect::Struck(strike)) if strike.distance_to(at).is_some()));
                    }
                    (Effect::Fell { .. } | Effect::Spawned { .. }, cause) => prop_assert!(cause.is_none() && event.wave > 0),
                    _ => {}
                }
            }
        }
    }

    #[test]
    fn undo_restores_every_earlier_state((mut attempt, taps) in games()) {
        let mut earlier = Vec::new();
        for tap in taps {
            let before = attempt.state().clone();
            earlier.extend(attempt.play(tap, &mut ()).ok().filter(|()| tap != Move::GiveUp).map(|()| before));
        }
        while let Some(state) = earlier.pop() {
            attempt.undo().unwrap();
            prop_assert_eq!(attempt.state(), &state);
        }
    }

    #[test]
    fn goals_match_the_board_and_decide_the_win((mut attempt, taps) in games()) {
        for tap in taps {
            _ = attempt.play(tap, &mut ());
            let game = attempt.state();
            let count = |starts: &[&str]| {
                let parts = cells(game).flat_map(|cell| game.tile(cell).token().split('+'));
                parts.filter(|part| starts.contains(&part.trim_end_matches(['2', '3']).split('_').next().unwrap())).count() as u32
            };
            for goal in Goal::all().take(8) {
                let to_come = game.spouts().filter(|(it, _)| it.piece.kind().goal() == Some(goal)).map(|(it, _)| u32::from(it.count));
                prop_assert_eq!(game.left(goal) - to_come.sum::<u32>(), count(&[goal.key(), if goal == Goal::Clear(Kind::Vase) { "cv" } else { "" }]), "{:?}", goal);
            }
            prop_assert_eq!(game.chalice_boxes().count() as u32, count(&["cbTR"]));
            let mut asked = Goal::all().filter(|&goal| game.fight().is_none() || goal == Goal::Boss);
            prop_assert_eq!(game.status() == Status::Won, asked.all(|goal| game.left(goal) == 0));
            prop_assert!(count(&["gate"]) == 0 || game.left(Goal::Clear(Kind::Key)) > 0);
        }
    }

    #[test]
    fn the_board_is_settled_and_playable_after_every_move((mut attempt, taps) in games()) {
        for tap in taps.into_iter().take(30) {
            let chamber = attempt.state().chamber();
            // A board that has just been dealt is as its level has it, perhaps with a duck at the bottom.
            if attempt.play(tap, &mut ()).is_err() || attempt.state().chamber() != chamber || tap == Move::GiveUp {
                continue;
            }
            let game = attempt.state();
            let column = |x| (0..game.height()).map(move |y| game.tile(Cell::new(x, y))).filter(|it| it.filling != Filling::Gap);
            for x in 0..game.width() {
                prop_assert_ne!(column(x).next().and_then(|lowest| lowest.kind()), Some(Kind::Duck));
                for (height, _) in column(x).enumerate().filter(|(_, tile)| tile.filling == Filling::Empty) {
                    let roof = column(x).skip(height).find_map(|tile| tile.piece());
                    prop_assert!(roof.is_some_and(|piece| is_fixed(piece.token())), "{}", game);
                }
            }
            let has_move = cells(game).flat_map(|cell| [Move::Tap(cell), Move::Hammer(cell)]).any(|it| game.clone().play(it, &mut ()).is_ok());
            prop_assert_eq!(has_move, game.status() == Status::Playing);
        }
    }

    #[test]
    fn files_drafts_records_and_codes_carry_everything((mut attempt, taps) in games()) {
        let level = attempt.level().clone();
        prop_assert_eq!(&Level::parse(level.to_text().as_bytes()).unwrap(), &level);
        prop_assert_eq!(Draft::from(&level).to_text(), level.to_text());
        for tap in taps { _ = attempt.play(tap, &mut ()); }
        let resumed = Attempt::<Blast>::resume(&Record::read(attempt.record().to_text().as_bytes()).unwrap()).unwrap();
        prop_assert_eq!(resumed.state(), attempt.state());
        let shared = Shared::Game(Box::new(attempt.record()));
        prop_assert_eq!(Shared::from_code(&shared.to_code().unwrap()), Ok(shared));
    }

    #[test]
    fn a_move_allocates_nothing((attempt, taps) in games()) {
        let mut game = attempt.state().clone();
        let counted = allocation_counter::measure(|| taps.iter().for_each(|&tap| _ = game.play(tap, &mut ())));
        prop_assert_eq!(counted.count_total, 0);
    }
}
