use blastbox_rules::blast::{Improvement, Measures, Survey};
use blastbox_rules::{Bot, Draft, Level, Playtest};
use serde_json::{Value, json};

use super::{adventure, boss, spout};
use crate::pieces::level;

const SKY: &str = "rand rand rand rand rand rand rand / ";

fn measures(level: &Level) -> Measures {
    Survey::of(level, 0, 0..300).unwrap().measures(level, None)
}

fn journey(floor: &str, mut keys: Value) -> Level {
    keys["ruleset"] = "journey".into();
    level(&(SKY.repeat(5) + floor), keys).unwrap()
}

#[test]
fn cover_counts_obstacles_and_layers_but_no_gaps_or_specials() {
    assert_eq!(measures(&adventure("r r t - rand+ice / bo gate key+grass g+left b+grass", json!({}))).cover, 6.0 / 9.0);
}

#[test]
fn a_level_that_is_one_tap_has_no_luck_and_is_close_only_with_few_moves() {
    let one_tap = |moves| measures(&adventure("bo bo bo / r r r", json!({"move_count": moves})));
    let Measures { chores, dry, luck, best_moves, win_rate, .. } = one_tap(4);
    assert_eq!((chores, dry, luck, best_moves, win_rate), (0.0, 0.0, Some(0.0), Some(1), 1.0));
    assert_eq!([one_tap(4).close, one_tap(5).close], [1.0, 0.0]);
}

#[test]
fn a_bare_board_with_a_quota_is_all_chores_but_a_spout_or_a_boss_is_not() {
    let quota = measures(&journey("r r r r r r r", json!({"cube_goals": [{"cube_type": "g", "count": 40}]})));
    assert_eq!(quota.chores, 1.0);
    assert_eq!(quota.complaints()[0], "Collecting green cubes on a bare board takes nearly all of the game.");
    let spout = adventure(&SKY.repeat(5)[..SKY.len() * 5 - 3], json!({"spouts": spout(3, "ba", 90, 2)}));
    let fight = adventure("r r r / boss boss r / boss boss r", json!({"boss": boss(500, "bo", 0, 1)}));
    assert_eq!([measures(&spout).chores, measures(&fight).chores], [0.0, 0.0]);
}

#[test]
fn a_move_is_dry_unless_it_harms_a_goal_or_makes_a_special() {
    let dry = |board| measures(&adventure(board, json!({"move_count": 1}))).dry;
    assert_eq!([dry("r r - bo"), dry("r r bo3"), dry("r r r r - bo"), dry("r+grass2 r")], [1.0, 0.0, 0.0, 0.0]);
}

#[test]
fn skill_compares_the_casual_bot_with_the_expert_and_a_hopeless_level_has_no_figures_for_wins() {
    let level = journey("s s s s s s s", json!({"move_count": 20}));
    let (survey, ample) = (Survey::of(&level, 0, 0..300).unwrap(), Survey::with_ample_moves(&level));
    let against =
        |bot, games| survey.measures(&level, Some(&Playtest::new(&ample, bot, 0).play(0..games))).skill.unwrap();
    assert!(against(Bot::Casual, 300) == 1.0 && against(Bot::Expert, 8) > 1.5);
    let Measures { luck, skill, best_moves, .. } = measures(&crate::pieces::level("r r - s", json!({})).unwrap());
    assert_eq!((luck, skill, best_moves), (None, None, None));
}

#[test]
fn a_survey_is_the_same_however_its_games_are_divided() {
    let level = journey("bo s bo v bo s bo", json!({"move_count": 15}));
    let part = |games| Survey::of(&level, 3, games).unwrap();
    assert_eq!(part(0..100), part(40..100).merge(part(0..40)));
}

fn best_edit(level: &Level) -> (String, Measures, Measures) {
    let improvement = Improvement::of(&Draft::from(level), 0).unwrap();
    let best = improvement.best(improvement.edits.iter().filter_map(|edit| improvement.try_edit(edit))).remove(0);
    assert_eq!(best.edit.draft.level().unwrap().move_count(), Some(best.after.move_count));
    (best.edit.words, improvement.before, best.after)
}

#[test]
fn improving_finds_the_stone_that_outlives_the_rest_and_keeps_the_win_rate() {
    let level = journey(
        "bo bo bo bo bo bo bo / bo bo bo bo bo bo - / - - - - - - - / - - - - - - - / s - - - - - -",
        json!({"move_count": 18}),
    );
    let (words, before, after) = best_edit(&level);
    assert!(words.contains("(0, 0)") && after.chores < before.chores - 0.1, "{words}: {before:?} {after:?}");
    assert!((after.win_rate - before.win_rate).abs() < 0.08);
}

#[test]
fn improving_shrinks_a_quota_that_pads_a_level() {
    let keys = json!({"move_count": 55, "cube_goals": [{"cube_type": "g", "count": 100}]});
    let (words, before, after) = best_edit(&journey("bo bo bo bo bo bo bo / bo bo bo bo bo bo bo", keys));
    assert!(words.starts_with("shrink the quota of g from 100") && after.move_count < before.move_count, "{words}");
}
