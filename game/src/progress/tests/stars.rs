//! Stars are kept.

use blastbox_rules::blast::Endless;
use serde_json::json;

use super::*;

fn classic(storage: &MemoryStorage, level: Level) -> Profile {
    start(storage, [pack(GAME.into(), &[level])])
}

/// A save of progress version 1, which has a best score and no stars.
fn old_save(id: PackId, stem: &str, level: &Level, best: u32) -> MemoryStorage {
    let level = json!({"won": true, "board": level.fingerprint(), "best": best, "best_assisted": null});
    let file = json!({"version": 1, "data": {"resets": 0, "levels": {stem: level}}});
    let storage = MemoryStorage::default();
    storage.state().files.insert(format!("{id}.progress.json"), file.to_string().into_bytes());
    storage
}

#[test]
fn stars_outlast_harder_marks_and_another_board_and_a_best_returns_with_its_board() {
    let storage = MemoryStorage::default();
    win_in(&mut classic(&storage, board(20, Some([5, 10]))), GAME.into(), 0, 7);
    let earned = |level| classic(&storage, level).earned(GAME.into())[0];
    let with_best = |stars| Earned { stars, bests: Bests { unaided: Some(7), assisted: None }, ..Earned::default() };

    assert_eq!(earned(board(20, Some([15, 18]))), with_best(2));
    assert_eq!(earned(board(21, Some([5, 10]))), Earned { stars: 2, is_new: true, ..Earned::default() });
    win_in(&mut classic(&storage, board(21, Some([5, 10]))), GAME.into(), 0, 1);
    assert_eq!(earned(board(20, Some([2, 3]))), with_best(3));
    assert_eq!(earned(board(20, Some([15, 18]))), with_best(3), "a star that easier marks have given stays too");
}

#[test]
fn an_old_save_has_its_stars_even_if_the_shipped_level_is_redrawn_before_it_is_opened() {
    let released = Level::parse(include_bytes!("../../../../tests/inputs/replay-beside/a.json")).unwrap();
    for (best, expected) in [(9, 1), (10, 2), (11, 3)] {
        let storage = old_save(GAME.into(), "level_0", &released, best);
        assert_eq!(stars(&mut classic(&storage, board(30, Some([20, 25]))), GAME.into()), [expected]);
    }
}

#[test]
fn marks_are_worked_out_once_and_never_again_at_a_start() {
    let level = board(9, None);
    let storage = old_save(GAME.into(), "level_0", &level, 8);
    let mut profile = classic(&storage, level.clone());
    assert_eq!(stars(&mut profile, GAME.into()), [1]);
    finish_rating(&mut profile);
    assert_eq!(stars(&mut profile, GAME.into()), [3]);

    let mut profile = classic(&storage, level);
    assert_eq!((stars(&mut profile, GAME.into()), profile.work(1)), (vec![3], false));
}

#[test]
fn a_win_that_comes_before_its_marks_gets_its_stars_when_they_do() {
    let storage = MemoryStorage::default();
    let mut profile = classic(&storage, board(9, None));
    win_in(&mut profile, GAME.into(), 0, 7);
    finish_rating(&mut profile);
    assert_eq!(stars(&mut classic(&storage, board(10, None)), GAME.into()), [2]);
}

#[test]
fn a_level_that_reads_differently_now_keeps_the_stars_of_its_old_reading() {
    let path = tempfile::tempdir().unwrap();
    let file = include_bytes!("../../../../tests/inputs/goals-ignored.json");
    std::fs::write(path.path().join("a.json"), file).unwrap();
    let files = PackFiles::read(path.path(), None).unwrap();
    let storage = old_save(files.id, "a", &Level::parse_as_formerly(file).unwrap(), 8);
    let mut profile = start(&storage, [Pack::new(files, UnlockRules::ONE_BY_ONE)]);
    finish_rating(&mut profile);
    let earned = profile.earned(profile.folder().unwrap());
    assert_eq!(earned, [Earned { stars: 3, is_new: true, ..Earned::default() }]);
}

#[test]
fn an_old_saves_endless_win_keeps_its_stars_although_its_board_is_gone() {
    let storage = old_save(GAME.into(), "endless/151", &board(33, None), 4);
    assert_eq!(stars(&mut classic(&storage, board(9, None)), GAME.into()), [0, 3]);
}

#[test]
fn an_endless_win_that_was_not_rated_before_the_game_was_left_is_rated_at_the_next_start() {
    let (level, storage) = (Endless::new(151).generator().step(u64::MAX).unwrap(), MemoryStorage::default());
    let score = Score { points: level.move_count().unwrap().into(), is_assisted: false };
    let win = |progress: &mut Progress| progress.record_win("endless/151", &level.fingerprint(), score, GAME);
    classic(&storage, board(9, None)).store.update(ProgressFile(GAME.into()), win);
    let mut profile = classic(&storage, board(9, None));
    finish_rating(&mut profile);
    assert_eq!(stars(&mut profile, GAME.into()), [0, 3]);
    assert!(!classic(&storage, board(9, None)).work(1));
}

#[test]
fn an_own_levels_stars_and_best_go_with_its_board() {
    let mut profile = start(&MemoryStorage::default(), []);
    let earned = |profile: &mut Profile, number| {
        finish_rating(profile);
        let progress = profile.progress(GAME);
        profile.earned_on(profile.pack(GAME).find_own(number).unwrap(), &progress)
    };
    profile.library().with_own_levels(GAME, |own| own.add(&named(9, "Mine"))).unwrap();
    let level = profile.pack(GAME).own()[0].clone();
    win(&mut profile, &level, 8);
    let won = earned(&mut profile, 1);
    assert_eq!((won.stars, won.bests.unaided), (3, Some(8)));

    profile.library().with_own_levels(GAME, |own| own.replace(1, &named(9, "Renamed"), None)).unwrap();
    assert_eq!((earned(&mut profile, 1), profile.library().earlier_levels(GAME)), (won, Vec::new()));
    profile.library().with_own_levels(GAME, |own| own.replace(1, &named(10, "Renamed"), Some(5))).unwrap();
    assert_eq!(earned(&mut profile, 1), Earned::default());
    let earlier = profile.library().earlier_levels(GAME).remove(0);
    assert_eq!((earlier.day, profile.library().bring_back(GAME, &earlier)), (Some(5), Ok(2)));
    assert_eq!(earned(&mut profile, 2), won);
}
