//! What an ending earns.

use blastbox_rules::blast::Blast;
use blastbox_rules::{Attempt, Facts};

use super::*;

const FACTS: Facts = Facts { biggest_move: 3, longest_chain: 1 };

/// Wins a level of [`board`] with its one tap, and saves that.
fn finish(profile: &mut Profile, index: usize) -> (ActiveAttempt, Snapshot) {
    let level = profile.pack(GAME).course()[index].clone();
    let mut played = Attempt::<Blast>::start(&level.level, 0, &mut ()).unwrap();
    played.play("0 0".parse().unwrap(), &mut ()).unwrap();
    let snapshot = Snapshot {
        record: played.record(),
        score: Score { points: played.result(), is_assisted: false },
        facts: FACTS,
        can_undo: false,
        extra_moves: None,
        shows_hint: false,
        redo: Vec::new(),
    };
    let mut attempt = profile.attempts().open(Origin::Pack(level.clone()), level);
    profile.attempts().save_game(&mut attempt, &snapshot, Some(3));
    (attempt, snapshot)
}

fn two_levels(storage: &MemoryStorage) -> Profile {
    start(storage, [pack(GAME.into(), &[board(4, Some([2, 5])), board(9, Some([2, 5]))])])
}

#[test]
fn only_the_win_that_finishes_a_pack_says_so() {
    let mut profile = two_levels(&MemoryStorage::default());
    let earned = [0, 1, 1].map(|index| {
        let (attempt, snapshot) = finish(&mut profile, index);
        let earnings = profile.attempts().earnings(&attempt, &snapshot.ended().unwrap(), None);
        (earnings.stars, earnings.next, earnings.finishes_pack)
    });
    assert_eq!(earned, [(2, Some("level_1".into()), false), (3, None, true), (3, None, false)]);
    assert_eq!(profile.store.load(MomentsFile).of(GAME), FACTS);
}

#[test]
fn crediting_an_ending_again_changes_nothing_even_after_a_new_start() {
    let storage = MemoryStorage::default();
    let credit = || {
        let mut profile = two_levels(&storage);
        let (mut attempt, snapshot) = finish(&mut profile, 0);
        profile.attempts().save_game(&mut attempt, &snapshot, Some(3));
        let rounds = profile.attempts().earnings(&attempt, &snapshot.ended().unwrap(), Some(7)).last_rounds;
        (rounds, profile.progress(GAME), profile.store.load(MomentsFile))
    };
    let first = credit();
    assert_eq!((first.0.len(), first.1.stars("level_0")), (1, 2));
    assert_eq!(credit(), first);
}
