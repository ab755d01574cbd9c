//! Share codes and daily puzzles.

use std::fs;
use std::path::Path;

use blastbox_rules::bubbles::{Bubbles, Move};
use blastbox_rules::{Attempt, CodeError, GameName, Level, Record, Shared};
use proptest::prelude::*;

use crate::properties::seeded;

fn solutions() -> impl Iterator<Item = Record> {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data/solutions");
    let files = GameName::ALL.iter().flat_map(move |game| fs::read_dir(data.join(game.as_str())).unwrap());
    files.map(|file| Record::read(fs::File::open(file.unwrap().path()).unwrap()).unwrap())
}

fn a_code() -> String {
    Shared::Level(Level::parse(br#"{"game": "ten", "name": "A #1"}"#).unwrap()).to_code().unwrap()
}

#[test]
fn every_shipped_level_and_solution_comes_back_from_a_short_code() {
    for record in solutions() {
        for (shared, most) in [(Shared::Level(record.level().clone()), 260), (Shared::Game(Box::new(record)), 600)] {
            let code = shared.to_code().unwrap();
            assert!(code.len() <= most, "{} characters", code.len());
            assert_eq!(Shared::from_code(&code), Ok(shared));
        }
    }
}

#[test]
fn a_timed_game_keeps_its_times_and_so_its_score() {
    let level = Level::parse(br#"{"game": "bubbles", "rows": [".....rr....."]}"#).unwrap();
    let mut attempt = Attempt::<Bubbles>::start(&level, u64::MAX, &mut ()).unwrap();
    for (ms, action) in [(1234, Move::Swap), (766, Move::Shoot(0))] {
        attempt.pass_time(ms);
        attempt.play(action, &mut ()).unwrap();
    }
    let shared = Shared::Game(Box::new(attempt.record()));
    assert_eq!((attempt.record().score(), Shared::from_code(&shared.to_code().unwrap())), (Some(9900), Ok(shared)));
}

#[test]
fn every_cut_and_every_changed_character_is_noticed() {
    let code = a_code();
    for place in 4..code.len() {
        assert_eq!(Shared::from_code(&code[..place]), Err(CodeError::Damaged));
        for other in ('A'..='z').filter(|&other| !code[place..].starts_with(other)) {
            assert_eq!(
                Shared::from_code(&format!("{}{other}{}", &code[..place], &code[place + 1..])),
                Err(CodeError::Damaged)
            );
        }
    }
}

#[test]
fn a_code_is_found_in_a_chats_italics_before_a_signature_and_in_a_quoted_mail() {
    let code = a_code();
    let (start, end) = code.split_at(40);
    for text in [format!("_{code}_"), format!("__{code}__"), format!("{code}--Name"), format!("> {start}\n> {end}\n")] {
        assert_eq!(Shared::from_code(&text), Ok(Shared::from_code(&code).unwrap()), "{text}");
    }
}

#[test]
fn what_would_not_open_is_not_made() {
    let level = Level::parse(format!(r#"{{"game": "ten", "name": "{}"}}"#, "a".repeat(200_000)).as_bytes()).unwrap();
    assert_eq!(Shared::Level(level).to_code(), Err(CodeError::TooLarge));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn spaces_and_line_breaks_anywhere_in_a_code_are_harmless(gaps in proptest::collection::vec("[ \t\r\n\u{A0}]{0,2}", 99)) {
        let spaced: String = a_code().chars().zip(gaps).map(|(character, gap)| format!("{gap}{character}")).collect();
        prop_assert_eq!(Shared::from_code(&spaced).unwrap().to_code(), Ok(a_code()));
    }
}

#[test]
fn a_code_is_found_among_words_and_punctuation() {
    let shared = Shared::Level(crate::sketch::level("rr#", 9));
    let code = shared.to_code().unwrap();
    let (head, tail) = code.split_at(20);
    for text in [
        format!("{code}."),
        format!("(“{code}”)"),
        format!("Try {code} and tell me"),
        format!("Codes start with BB1- like this one:\n{head}\n{tail} have fun"),
        format!("[play](https://example.org/#{code}) #puzzles"),
    ] {
        assert_eq!(Shared::from_code(&text).as_ref(), Ok(&shared), "{text}");
    }
    assert_eq!(Shared::from_code("https://example.org/#top"), Err(CodeError::NotACode));
    assert_eq!(Shared::from_code(&format!("{head} and the rest")), Err(CodeError::Damaged));
}
