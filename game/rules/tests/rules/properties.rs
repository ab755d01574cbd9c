//! What holds for any board and any taps. The cases are seeded, so every run tries the same ones.

use blastbox_rules::blast::{Blast, Kind, Move};
use blastbox_rules::{Attempt, Cell, Game, Level, Record, Status};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::sketch::{level_text, tap};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

fn level_files() -> impl Strategy<Value = String> {
    let sizes = (1..=16_usize, 1..=16_usize).prop_map(|(width, height)| (width, height.min(128 / width)));
    let mixes = select(vec!["??????????-|#SVC", "???###SSS", "rgby#", "?-|VVS"]);
    (sizes, mixes, 1..40_u32).prop_flat_map(|((width, height), mix, moves)| {
        let rows = vec(vec(select(mix.chars().collect::<Vec<_>>()), width).prop_map(String::from_iter), height);
        rows.prop_map(move |rows| level_text(&rows.join(" "), moves))
    })
}

/// An attempt, and taps of which some are off the board.
pub fn games() -> impl Strategy<Value = (Attempt<Blast>, Vec<Move>)> {
    let levels = level_files().prop_filter_map("a valid level", |text| Level::parse(text.as_bytes()).ok());
    (levels, any::<u64>(), vec(any::<(u8, u8)>(), 60)).prop_map(|(level, seed, taps)| {
        let attempt = Attempt::<Blast>::start(&level, seed, &mut ()).unwrap();
        let (width, height) = (attempt.state().width(), attempt.state().height());
        (attempt, taps.into_iter().map(|(x, y)| tap(x % (width + 1), y % (height + 1))).collect())
    })
}

/// A valid file with a few bytes changed, which gets further into a reader than noise does.
fn mutate(text: &str, edits: &[(Index, u8)]) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for (place, byte) in edits {
        *place.get_mut(&mut bytes) = *byte;
    }
    bytes
}

fn edits() -> impl Strategy<Value = Vec<(Index, u8)>> {
    vec((any::<Index>(), prop_oneof![any::<u8>(), select(b"0123456789-.e\"\\/*[]{},:u".to_vec())]), 1..4)
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn undo_restores_every_earlier_state((mut attempt, taps) in games()) {
        let mut earlier = Vec::new();
        for tap in taps {
            let before = attempt.state().clone();
            earlier.extend(attempt.play(tap, &mut ()).ok().map(|()| before));
        }
        while attempt.undo().is_some() {
            prop_assert_eq!(attempt.state(), &earlier.pop().unwrap());
        }
        prop_assert!(earlier.is_empty());
    }

    #[test]
    fn a_refusal_changes_nothing((mut attempt, taps) in games()) {
        for tap in taps {
            let (before, record, mut events) = (attempt.state().clone(), attempt.record(), Vec::new());
            if attempt.play(tap, &mut events).is_err() {
                prop_assert_eq!((attempt.state(), attempt.record(), events), (&before, record, Vec::new()));
            }
        }
    }

    #[test]
    fn the_board_is_settled_and_playable_after_every_move((mut attempt, taps) in games()) {
        for tap in taps.into_iter().take(20) {
            let _ = attempt.play(tap, &mut ());
            let game = attempt.state();
            let mut cells = Cell::all(game.width(), game.height());
            for hole in cells.clone().filter(|&cell| game.piece(cell).is_none()) {
                let roof = (hole.y..game.height()).find_map(|y| game.kind(Cell::new(hole.x, y)));
                prop_assert!(matches!(roof, Some(Kind::Box | Kind::Stone)));
            }
            let has_move = cells.any(|cell| game.clone().play(Move::Tap(cell), &mut ()).is_ok());
            prop_assert_eq!(has_move, game.status() == Status::Playing);
        }
    }

    #[test]
    fn a_record_brings_back_the_same_game((mut attempt, taps) in games()) {
        for tap in taps { _ = attempt.play(tap, &mut ()); }
        let resumed = Attempt::<Blast>::resume(&Record::read(attempt.record().to_text().as_bytes()).unwrap()).unwrap();
        prop_assert_eq!(resumed.state(), attempt.state());
    }

    #[test]
    fn noise_is_refused_without_a_panic(prefix in select(vec![&b""[..], b"\xFF\xFE", b"{\"", b"{\"\\u"]), noise in vec(any::<u8>(), 0..200)) {
        prop_assert!(Level::parse(&[prefix, &noise].concat()).is_err());
    }

    #[test]
    fn a_damaged_level_is_refused_or_playable(text in level_files(), edits in edits()) {
        match Level::parse(&mutate(&text, &edits)) {
            Ok(level) => prop_assert_eq!(Attempt::<Blast>::start(&level, 0, &mut ()).unwrap().state().status(), Status::Playing),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }

    #[test]
    fn a_damaged_record_is_refused_or_gives_the_same_position((mut attempt, taps) in games(), edits in edits()) {
        for tap in taps { _ = attempt.play(tap, &mut ()); }
        let record = Record::read(&mutate(&attempt.record().to_text(), &edits)[..]);
        if let Ok(resumed) = record.and_then(|record| Attempt::<Blast>::resume(&record)) {
            prop_assert_eq!(resumed.state().position(), attempt.state().position());
        }
    }
}
