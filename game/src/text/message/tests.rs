use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_bundle::FluentResource;

use blastbox_rules::blast::{Goal, Piece};
use blastbox_rules::{Draft, GameName};

use super::*;
use crate::assets;
use crate::text::{day_and_month, tr};

fn ids_in(folder: &Path, ids: &mut BTreeSet<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            ids_in(&path, ids);
        } else if !path.ends_with("message/tests.rs") {
            let code: String = fs::read_to_string(path).unwrap().split_whitespace().collect();
            let uses = ["Message(\"", "tr!(\""].into_iter().flat_map(|start| {
                code.match_indices(start)
                    .filter(|&(at, _)| !code[..at].ends_with("include_s"))
                    .map(|(at, start)| at + start.len())
            });
            ids.extend(uses.map(|at| code[at..].split('"').next().unwrap().to_owned()));
        }
    }
}

/// Each message with the variables that it mentions.
fn variables(language: &Language) -> BTreeMap<String, BTreeSet<String>> {
    let (mut all, mut id) = (BTreeMap::new(), String::new());
    for source in language.sources() {
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(|first: char| first.is_ascii_lowercase()) {
                id = line.split([' ', '=']).next().unwrap().to_owned();
                assert!(all.insert(id.clone(), BTreeSet::new()).is_none(), "{}: {id} is there twice", language.tag);
            }
            for after in line.split('$').skip(1) {
                all.get_mut(&id).unwrap().insert(after.chars().take_while(char::is_ascii_lowercase).collect());
            }
        }
        if let Err((_, errors)) = FluentResource::try_new(source) {
            panic!("{}: {errors:?}", language.tag);
        }
    }
    all
}

fn speaking<T>(tag: &str, say: impl FnOnce() -> T) -> T {
    Language::matching(tag).unwrap().make_current();
    say()
}

#[test]
fn the_catalogue_has_exactly_the_messages_that_the_code_uses() {
    let mut used = BTreeSet::new();
    ids_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut used);
    let brushes = GameName::ALL.iter().flat_map(|&game| Draft::new(game, None).palette());
    used.extend(
        brushes.map(|brush| brush.name).chain(Piece::all().map(|piece| piece.variant().name)).map(String::from),
    );
    used.extend(Goal::all().map(|goal| format!("blast-{}", goal.plural())));
    for topic in Piece::all().filter_map(Piece::topic) {
        used.insert(format!("blast-tip-{topic}"));
        used.extend(Message::find(&format!("blast-rule-{topic}")).map(|rule| rule.0.to_owned()));
    }
    let defined = ENGLISH_IDS.iter().filter(|id| !id.starts_with(PHRASE)).cloned().collect();
    assert_eq!(used.symmetric_difference(&defined).collect::<Vec<_>>(), Vec::<&String>::new());
}

#[test]
fn each_language_has_each_message_with_its_variables() {
    let english = variables(Language::english());
    for language in Language::all() {
        let own = variables(language);
        let differ: BTreeSet<_> =
            english.keys().chain(own.keys()).filter(|&id| own.get(id) != english.get(id)).collect();
        assert!(differ.is_empty(), "{} differs from English in {differ:?}", language.tag);
        assert!(assets::file(&format!("data/fonts/{}", language.font())).is_some(), "{}", language.tag);
    }
}

#[test]
fn the_words_of_the_shipped_packs_are_in_the_catalogue() {
    let manifests = assets::files_in("data/levels").filter(|(path, _)| path.ends_with(".manifest"));
    let mut values: Vec<serde_json::Value> =
        manifests.map(|(_, bytes)| serde_json::from_slice(bytes).unwrap()).collect();
    let mut count = 0;
    while let Some(value) = values.pop() {
        for words in ["title", "name", "idea", "cheer"].iter().filter_map(|key| value[key].as_str()) {
            assert!(PHRASES.contains_key(words), "data/locales/en/packs.ftl lacks {words:?}");
            count += 1;
        }
        values
            .extend(["worlds", "mendings", "levels"].iter().filter_map(|key| value[key].as_array()).flatten().cloned());
    }
    assert!(count > 150);
    assert_eq!(speaking("de", || [translated("Paper"), translated("Paper boats")]), ["Papier", "Paper boats"]);
}

#[test]
fn a_message_that_is_missing_or_mistyped_is_said_in_english() {
    Language::of_source("nl", "back = Terug\r\nhome = { Thuis\r\nmoves = { $cuont } zetten\r\n").make_current();
    assert_eq!([tr!("back"), tr!("home"), tr!("close")], ["Terug", "Home", "Close"]);
    assert_eq!(tr!("moves", count = 4050), "4,050 moves");
}

#[test]
fn numbers_are_grouped_and_counted_as_each_language_does() {
    let moves = |tag| speaking(tag, || [0, 1, 2, 21, 4050].map(|count| tr!("moves", count = count)));
    assert_eq!(moves("en"), ["0 moves", "1 move", "2 moves", "21 moves", "4,050 moves"]);
    assert_eq!(moves("de"), ["0 Züge", "1 Zug", "2 Züge", "21 Züge", "4.050 Züge"]);
    assert_eq!(moves("fr"), ["0 coup", "1 coup", "2 coups", "21 coups", "4\u{a0}050 coups"]);
    assert_eq!(moves("ru"), ["0 ходов", "1 ход", "2 хода", "21 ход", "4050 ходов"]);
    assert_eq!(speaking("es", || [4050, 40_500].map(crate::text::thousands)), ["4050", "40\u{a0}500"]);
}

#[test]
fn dates_are_in_each_language_s_order() {
    let dates = ["en", "de", "ja", "ko"].map(|tag| speaking(tag, || day_and_month(20_812)));
    assert_eq!(dates, ["25 Dec", "25. Dez.", "12月25日", "12월 25일"]);
}
