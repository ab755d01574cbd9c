//! A backup has everything, and adds nothing twice.

use std::collections::{BTreeMap, BTreeSet};

use blastbox_rules::blast::Blast;
use blastbox_rules::{Attempt, Daily, Difficulty, Facts};

use super::super::packs::LastPacksFile;
use super::super::registry;
use super::*;
use crate::progress::ending::AttemptId;

/// A game with a hint on show and a move to redo.
fn in_play(level: &Level) -> Snapshot {
    let mut attempt = Attempt::<Blast>::start(level, 5, &mut ()).unwrap();
    attempt.note_hint();
    let (record, score) = (attempt.record(), Score { points: 0, is_assisted: true });
    Snapshot {
        record,
        score,
        facts: Facts::default(),
        can_undo: false,
        extra_moves: None,
        shows_hint: true,
        redo: vec!["0 0".into()],
    }
}

fn play(profile: &mut Profile, origin: Origin) {
    let board = PackLevel::new(origin.pack(), String::new(), Label::Only, origin.level().clone());
    let snapshot = in_play(origin.level());
    let mut attempt = profile.attempts().open(origin, board);
    profile.attempts().save_game(&mut attempt, &snapshot, Some(3));
}

fn packs() -> [Pack; 3] {
    let journey = PackId::named("journey").unwrap();
    let levels = [board(10, Some([2, 4])), board(11, None)];
    [pack(GAME.into(), &levels), pack(journey, &levels), folder(1, &levels)]
}

/// One of everything that a player can earn or make.
fn fill(profile: &mut Profile) {
    let skipped = profile.pack(GAME).adopt("endless/4".into(), board(13, None));
    profile.attempts().skip(&Origin::Pack(skipped));
    profile.store.update(MomentsFile, |moments| moments.add("blast", Facts { biggest_move: 9, longest_chain: 3 }));
    for id in [GAME.into(), PackId::named("journey").unwrap(), profile.folder().unwrap()] {
        win_in(profile, id, 0, 3);
        win_in(profile, id, 1, 9);
        play(profile, Origin::Pack(profile.pack(id).course()[0].clone()));
    }
    profile.store.update(LastPacksFile, |last| _ = last.games.insert(GAME.to_string(), "journey".into()));
    let endless = profile.pack(GAME).adopt("endless/3".into(), board(12, None));
    win(profile, &endless, 11);

    let commented = Draft::parse(format!("// Mine\n{}", board(20, Some([3, 5])).to_text()).as_bytes()).unwrap();
    profile.library().with_own_levels(GAME, |own| {
        for draft in [named(21, "Deleted"), named(22, "Replaced"), commented, named(23, "Twin"), named(23, "臺 > twin")]
        {
            own.add(&draft).unwrap();
        }
        own.delete(1, Some(7)).unwrap();
        own.replace(2, &named(24, "Replaced"), Some(8)).unwrap();
        own.add_from(9, "{\"grid\": a typo}").unwrap();
    });
    let own = profile.pack(GAME).own()[0].clone();
    win(profile, &own, 4);
    profile.store.save(DraftFile(GAME), Some(SavedDraft::new(Some(2), &named(25, "Unsaved"))));

    let daily = Daily { game: GAME, day: 9 };
    profile.store.update(DailiesFile, |dailies| {
        dailies.record(daily, Timeliness::OnItsDay, Score { points: 4, is_assisted: false })
    });
    play(profile, Origin::Daily(daily, board(30, None), Timeliness::Late));
    play(profile, Origin::Free(Difficulty::Hard, board(33, None), 6));
    profile.store.update(ActivityFile, |activity| activity.add(9, AttemptId("won".into())));
    play(profile, Origin::Shared(board(31, None), 5));
    profile.library().add_download("level_9".into(), &board(32, None));
    let round = Round { seed: "1".into(), score: 40, solver: 90, assisted: false };
    profile.store.update(RoundsFile(GameName::Ten), |rounds| rounds.add(round));
    profile
        .store
        .update(SettingsFile, |settings| (settings.music, settings.tips_seen) = (false, ["tap".into()].into()));
    profile.store.save(LevelServerFile, LevelServer { address: Some("https://example.org".into()) });
    finish_rating(profile);
}

fn full() -> (MemoryStorage, Profile) {
    let storage = MemoryStorage::default();
    let mut profile = start(&storage, packs());
    fill(&mut profile);
    (storage, profile)
}

fn files(storage: &MemoryStorage) -> BTreeMap<String, String> {
    let text = |(name, bytes): (&String, &Vec<u8>)| (name.clone(), String::from_utf8(bytes.clone()).unwrap());
    storage.state().files.iter().filter(|(name, _)| name.ends_with(".json")).map(text).collect()
}

fn own_names(profile: &Profile) -> Vec<&str> {
    profile.pack(GAME).own().iter().filter_map(|level| level.level.name()).collect()
}

/// A new kind of document cannot be stored without a row in the registry, and then fails here until [`fill`] has one.
#[test]
fn an_empty_profile_equals_a_full_one_after_importing_its_backup() {
    let ((storage, mut profile), empty) = (full(), MemoryStorage::default());
    let mut expected = files(&storage);
    let filled: BTreeSet<_> = expected.keys().filter_map(|name| registry::find(name)).map(|it| it.kind()).collect();
    for kind in registry::documents_of(GAME.into()).iter().map(|document| document.kind()) {
        assert!(filled.contains(kind), "the full profile has no {kind}");
    }

    let (backup, mut other) = (export(&mut profile).unwrap(), start(&empty, []));
    assert_eq!(import(&mut other, &backup).map(|it| (it.own_levels, it.not_taken)), Ok((5, 0)));
    // These two files say something of a device, and nothing of its player.
    expected.retain(|name, _| name != "place.json" && name != "level-server.json");
    expected.retain(|_, text| text != "{\"data\":null,\"version\":1}\n");
    assert_eq!(files(&empty), expected);

    assert_eq!(import(&mut other, &backup), Ok(Imported::default()));
    assert_eq!(import(&mut profile, &backup), Ok(Imported::default()));
}

/// The file was written by version 2 of the format, and holds a document of each kind. It never changes.
#[test]
fn a_backup_of_version_two_opens_whole() {
    let mut profile = start(&MemoryStorage::default(), packs());
    let backup = std::fs::read_to_string("../tests/fixtures/backup-2.json").unwrap();
    assert_eq!(import(&mut profile, &backup).map(|it| (it.own_levels, it.not_taken)), Ok((5, 0)));
    for id in [GAME.into(), PackId::named("journey").unwrap(), profile.folder().unwrap()] {
        assert_eq!(stars(&mut profile, id)[0], 2, "{id}");
        assert!(profile.store.load(GameFile(id, Slot::Main)).is_some_and(|game| game.extras.redo == ["0 0"]), "{id}");
    }
    assert_eq!(own_names(&profile), ["Replaced", "Twin", "臺 > twin"]);
    assert!(!profile.store.load(SettingsFile).music && profile.store.load(DailiesFile).streak(9) == 1);
}

#[test]
fn a_backup_survives_words_round_it_and_any_wrapping() {
    let backup = export(&mut full().1).unwrap();
    let cut =
        |width, between| backup.as_bytes().chunks(width).map(String::from_utf8_lossy).collect::<Vec<_>>().join(between);
    for text in [
        format!("Here is my \"blastbox_backup\" {{at last}}:\n{backup}\n-- \nSee you {{soon}}"),
        format!("> {}\n\nThanks", cut(70, "\r\n> ")),
        cut(7, " \n"),
    ] {
        let mut profile = start(&MemoryStorage::default(), []);
        import(&mut profile, &text).unwrap();
        assert_eq!(export(&mut profile).unwrap(), backup);
    }
}

#[test]
fn a_backup_of_version_one_survives_a_mail_too() {
    let backup = include_str!("../../../../tests/fixtures/backup-1.json").trim();
    let cut: Vec<_> = backup.as_bytes().chunks(72).map(String::from_utf8_lossy).collect();
    let mut wrapped = vec![String::new()];
    for word in backup.split_whitespace() {
        match wrapped.last_mut().filter(|line| !line.is_empty() && line.len() + word.len() < 72) {
            Some(line) => *line += &format!(" {word}"),
            None => wrapped.extend(word.as_bytes().chunks(72).map(|part| String::from_utf8_lossy(part).into())),
        }
    }
    let imported = |text: &str| import(&mut start(&MemoryStorage::default(), []), text);
    assert_eq!(imported(backup).map(|it| it.own_levels), Ok(1));
    for text in [format!("Hello\n{backup}\nBye"), cut.join("\r\n"), wrapped.join("\n"), wrapped.join("\n> ")] {
        assert_eq!(imported(&text), imported(backup), "{text}");
    }
    assert!(imported(include_str!("../../../../tests/inputs/backup-with-signature.txt")).is_ok());
}

#[test]
fn a_renamed_level_does_not_come_back_as_a_second_and_another_under_its_number_keeps_its_own_score() {
    let [mut ours, mut theirs] = [(); 2].map(|()| start(&MemoryStorage::default(), []));
    for (profile, levels) in [(&mut ours, [(5, "Ours"), (6, "Renamed")]), (&mut theirs, [(7, "Theirs"), (6, "Both")])] {
        profile
            .library()
            .with_own_levels(GAME, |own| levels.map(|(moves, name)| own.add(&named(moves, name)).unwrap()));
    }
    let level = theirs.pack(GAME).own()[0].clone();
    win(&mut theirs, &level, 6);
    import(&mut ours, &export(&mut theirs).unwrap()).unwrap();
    assert_eq!(own_names(&ours), ["Ours", "Renamed", "Theirs"]);
    let progress = ours.progress(GAME);
    let bests: Vec<_> = ours.pack(GAME).own().iter().map(|level| level.bests(&progress).unaided).collect();
    assert_eq!(bests, [None, None, Some(6)]);
}

#[test]
fn an_import_displaces_no_unfinished_game_or_draft_and_says_so() {
    let (storage, backup) = (MemoryStorage::default(), export(&mut full().1).unwrap());
    let mut profile = start(&storage, packs());
    let level = profile.pack(GAME).course()[1].clone();
    play(&mut profile, Origin::Pack(level));
    profile.store.save(DraftFile(GAME), Some(SavedDraft::new(None, &named(40, "Ours"))));
    profile.store.update(SettingsFile, |settings| settings.sound = false);

    assert_eq!(import(&mut profile, &backup).map(|it| it.not_taken), Ok(2));
    assert_eq!(profile.attempts().saved_game(GAME, Slot::Main).unwrap().origin.stem(), Some("level_1"));
    assert_eq!(profile.store.load(DraftFile(GAME)).and_then(|it| it.draft()).unwrap().name(), "Ours");
    assert!(
        profile.store.load(SettingsFile).music
            && !profile.store.load(SettingsFile).sound
            && profile.store.load(SettingsFile).tips_seen.contains("tap")
    );
}

#[test]
fn a_damaged_own_level_gives_way_to_its_good_twin_and_so_is_in_the_backup() {
    let (storage, name) = (MemoryStorage::default(), "blast.my-level-3.json");
    let damaged = include_bytes!("../../../../tests/inputs/damaged-own/blast.my-level-3.json");
    let twin = include_bytes!("../../../../tests/inputs/damaged-own/blast.my-level-3.json.bak");
    storage.state().files.extend([(name.into(), damaged.into()), (format!("{name}.bak"), twin.into())]);
    let mut other = start(&MemoryStorage::default(), []);
    import(&mut other, &export(&mut start(&storage, [])).unwrap()).unwrap();
    assert_eq!(own_names(&other), ["Typo"]);
    assert_eq!(storage.state().files[&format!("{name}.kept-1")], damaged);
}

#[test]
fn more_than_a_thousand_own_levels_move_too() {
    let storage = MemoryStorage::default();
    let file = |number| (format!("blast.my-level-{number}.json"), named(9, &format!("No. {number}")).to_text().into());
    storage.state().files.extend((1..=1001).map(file));
    let backup = export(&mut start(&storage, [])).unwrap();
    assert_eq!(import(&mut start(&MemoryStorage::default(), []), &backup).map(|it| it.own_levels), Ok(1001));
}

#[test]
fn a_file_that_is_left_out_is_named() {
    let storage = MemoryStorage::default();
    storage.state().files.insert("gone-pack.progress.json".into(), b"{}".into());
    let mut profile = start(&storage, []);
    let mut export = Export::start(&mut profile).unwrap();
    let exported = std::iter::repeat_with(|| export.step(&mut profile).unwrap()).flatten().next().unwrap();
    assert_eq!(exported.left_out, ["gone-pack.progress.json"]);
}
