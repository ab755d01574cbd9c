//! What holds for any board of any pieces, and any taps.

use std::collections::HashMap;

use blastbox_rules::blast::{Blast, Effect, Filling, Goal, Kind, Piece, Tap};
use blastbox_rules::{Attempt, Cell, Draft, Events, Game, Level, Record, Shared, Status};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::json;

use crate::properties::seeded;
use crate::sketch::tap;

const PIECES: &str = "r p hro vro t prism_r prism_p bo bo2 bo3 s v cv ba ba_r ba_p du du slime hive - - rand+ice p+ice \
                      rand+grass rand+grass2 bo2+grass r+ice+grass2 du+grass t+grass2";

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

/// An attempt, and taps of which some are off the board.
fn games() -> impl Strategy<Value = (Attempt<Blast>, Vec<Tap>)> {
    (levels(), any::<u64>(), vec(any::<(u8, u8)>(), 80)).prop_map(|(level, seed, taps)| {
        let (width, height) = level.size();
        let taps = taps.into_iter().map(|(x, y)| tap(x % (width + 1), y % (height + 1))).collect();
        (Attempt::start(&level, seed, &mut ()).unwrap(), taps)
    })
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
}

impl Picture {
    fn of(game: &Blast) -> Self {
        Self {
            pieces: cells(game).filter_map(|cell| Some((cell, game.piece(cell)?))).collect(),
            lit: Vec::new(),
            grass: cells(game).map(|cell| (cell, game.tile(cell).grass)).collect(),
            goals: game.goals_left().collect(),
            open_boxes: game.chalice_boxes().filter(|its| its.is_open).map(|its| its.cell).collect(),
        }
    }

    fn apply(&mut self, effect: Effect) {
        let pieces = &mut self.pieces;
        let is_a_cube = |piece| Option::map(piece, Piece::kind) == Some(Kind::Cube);
        match effect {
            Effect::Blasted { at, colour } => assert_eq!(pieces.remove(&at), Some(Piece::cube(colour))),
            Effect::Made { at, piece } => assert_eq!(pieces.insert(at, piece), None),
            Effect::Used { at, piece } => assert!(pieces.remove(&at) == Some(piece) && piece.special().is_some()),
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
            }
            Effect::Mown { at, left } => assert_eq!(self.grass.insert(at, left), Some(left + 1)),
            Effect::Opened { at } => {
                self.open_boxes.push(at);
                self.open_boxes.sort();
            }
            Effect::Scored { goal, .. } => *self.goals.get_mut(&goal).unwrap() -= 1,
            Effect::Fell { from, to } => {
                let piece = pieces.remove(&from).unwrap();
                assert!(from.x == to.x && from.y > to.y && pieces.insert(to, piece).is_none());
            }
            Effect::Spawned { at, colour } => assert_eq!(pieces.insert(at, Piece::cube(colour)), None),
            Effect::Left { at } => assert_eq!(pieces.remove(&at), Some(Kind::Duck.piece())),
            Effect::Spread { from, to } => {
                assert!(pieces[&from] == Kind::Slime.piece() && from.beside().any(|cell| cell == to));
                assert!(is_a_cube(pieces.insert(to, Kind::Slime.piece())));
                *self.goals.get_mut(&Goal::Clear(Kind::Slime)).unwrap() += 1;
            }
            Effect::Exchanged(one, other) => pieces.extend([(one, pieces[&other]), (other, pieces[&one])]),
            Effect::Repainted { at, colour } => assert!(is_a_cube(pieces.insert(at, Piece::cube(colour)))),
            Effect::Shuffled => {}
        }
    }
}

fn is_fixed(token: &str) -> bool {
    ["bo", "s", "hive", "cb"].iter().any(|start| token.starts_with(start)) || token.contains("+ice")
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn effects_rebuild_the_board_and_the_goals((attempt, taps) in prop_oneof![games(), crate::properties::games()]) {
        let mut game = attempt.state().clone();
        let mut picture = Picture::of(&game);
        for tap in taps {
            let (before, mut effects) = (game.clone(), Vec::new());
            if game.play(tap, &mut effects).is_err() {
                prop_assert_eq!((&game, &effects), (&before, &Vec::new()));
            }
            for effect in effects {
                picture.apply(effect);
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
                    (Effect::Struck(strike), None) => prop_assert_eq!((strike.centre, event.wave), (tap.0, 0)),
                    (Effect::Struck(strike), Some(cause)) => {
                        let is_its_fuse = matches!(cause.effect, Effect::Lit { at } | Effect::Turned { at, .. } if at == strike.centre);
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
            earlier.extend(attempt.play(tap, &mut ()).ok().map(|()| before));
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
                prop_assert_eq!(game.left(goal), count(&[goal.key(), if goal == Goal::Clear(Kind::Vase) { "cv" } else { "" }]), "{:?}", goal);
            }
            prop_assert_eq!(game.chalice_boxes().count() as u32, count(&["cbTR"]));
            prop_assert_eq!(game.status() == Status::Won, Goal::all().all(|goal| game.left(goal) == 0));
        }
    }

    #[test]
    fn the_board_is_settled_and_playable_after_every_move((mut attempt, taps) in games()) {
        for tap in taps.into_iter().take(30) {
            if attempt.play(tap, &mut ()).is_err() {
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
            let has_move = cells(game).any(|cell| game.clone().play(Tap(cell), &mut ()).is_ok());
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
