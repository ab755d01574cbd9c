//! What holds for any room and any moves. The cases are seeded, so every run tries the same ones.

use std::collections::BTreeSet;

use blastbox_rules::rosie::{Move, Rosie, Spot};
use blastbox_rules::{Attempt, Draft, Game, Level, Status};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::picture::Picture;
use super::{open, parse, sketch};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() }
}

/// Rooms that are furnished a cell at a time, keeping each change that leaves them valid.
pub fn rooms(most_side: usize, most_layers: usize) -> impl Strategy<Value = Level> {
    let mixes = select(vec!["#@*ABPQMNGHT", "#@GGGHIAB", "@PQRSABG", "#@MMNNA", "@TUPGGH", "##@*AB"]);
    (3..=most_side, 2..=most_side, 1..=most_layers, mixes, vec(any::<(Index, Index)>(), 10..90)).prop_map(
        |(width, depth, layers, mix, changes)| {
            let level = |cells: &[u8]| {
                let layer =
                    |cells: &[u8]| cells.chunks(width).map(String::from_utf8_lossy).collect::<Vec<_>>().join(" ");
                parse(&sketch(&cells.chunks(width * depth).map(layer).collect::<Vec<_>>().join("/")))
            };
            let mut cells = vec![b'.'; width * depth * layers];
            (cells[0], cells[width * depth - 1]) = (b'*', b'@');
            for (place, symbol) in changes {
                let (mut changed, place, symbol) =
                    (cells.clone(), place.index(cells.len()), *symbol.get(mix.as_bytes()));
                if b"@*".contains(&symbol) {
                    for cell in changed.iter_mut().filter(|cell| **cell == symbol) {
                        *cell = b'.';
                    }
                }
                changed[place] = symbol;
                if level(&changed).is_ok() {
                    cells = changed;
                }
            }
            level(&cells).unwrap()
        },
    )
}

fn lines() -> impl Strategy<Value = Vec<Move>> {
    // More steps than steering.
    vec(select([&Move::ALL[..5], &Move::ALL[..5], &Move::ALL].concat()), 120)
}

/// A level that opens with a game's position. Reading it checks that blocks are connected and at rest.
fn as_level(game: &Rosie, letters: impl Iterator<Item = char>) -> Result<Level, String> {
    let blocks: Vec<_> = game.blocks().into_iter().zip(letters).collect();
    let [width, depth, layers] = game.size();
    let symbol = |spot| match blocks.iter().find(|(block, _)| block.cells.contains(&spot)) {
        Some(&(_, letter)) => letter,
        None if spot == game.player() => '@',
        None if spot == game.goal() => '*',
        None if game.is_wall(spot) => '#',
        None => '.',
    };
    let row = |y, z| (0..width).map(|x| symbol(Spot { x, y, z })).collect::<String>();
    let layers: Value = (0..layers).map(|z| (0..depth).rev().map(|y| row(y, z)).collect::<Value>()).collect();
    let kinds: Value = blocks.iter().map(|(block, letter)| (*letter, block.kind.name())).collect();
    parse(&json!({"game": "rosie", "blocks": kinds, "layers": layers}))
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_turn_leaves_a_sound_room_that_its_events_describe(level in rooms(5, 4), line in lines()) {
        let mut attempt = Attempt::<Rosie>::start(&level, 0, &mut ()).unwrap();
        for input in line {
            let (before, mut events) = (attempt.state().clone(), Vec::new());
            if attempt.play(input, &mut events).is_err() {
                prop_assert_eq!((attempt.state(), events), (&before, Vec::new()));
                continue;
            }
            let game = attempt.state();
            let mut picture = Picture::of(&before);
            picture.apply(&events);
            prop_assert_eq!(picture, Picture::of(game));
            prop_assert!(game.next_revert().is_none_or(|(block, _)| !block.cells.is_empty()));
            if game.status() != Status::Playing {
                attempt.undo();
                prop_assert_eq!(attempt.state(), &before);
                continue;
            }
            let mut taken = BTreeSet::from([game.player()]);
            let mut cells = game.blocks().into_iter().flat_map(|block| block.cells);
            prop_assert!(cells.all(|cell| taken.insert(cell)) && !taken.iter().any(|&cell| game.is_wall(cell)));
            if !taken.contains(&game.goal()) {
                prop_assert_eq!(as_level(game, ('A'..='Z').chain('a'..='z')).err(), None);
            }
        }
        while attempt.undo().is_some() {}
        prop_assert_eq!(attempt.state(), &open(&level));
        prop_assert!(!attempt.is_assisted());
    }

    #[test]
    fn letters_play_no_part(level in rooms(5, 4), line in lines()) {
        let mut game = open(&level);
        let mut twin = open(&as_level(&game, ('a'..='z').rev()).unwrap());
        for input in line {
            let (mut events, mut twin_events) = (Vec::new(), Vec::new());
            prop_assert_eq!(game.play(input, &mut events), twin.play(input, &mut twin_events));
            prop_assert_eq!((events, game.position()), (twin_events, twin.position()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_draft_of_a_level_gives_it_back(level in rooms(6, 4)) {
        let draft = Draft::from(&level);
        prop_assert_eq!((draft.level().unwrap(), draft.faults()), (level, Vec::new()));
    }
}
