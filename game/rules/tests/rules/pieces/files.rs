use blastbox_rules::blast::Ruleset;
use blastbox_rules::{Attempt, Level, Remark, blast::Blast};
use serde_json::{Value, json};

use super::{file, level, opening};

fn remarks(board: &str, keys: Value, ruleset: Option<Ruleset>) -> (Level, Vec<Remark>) {
    Level::read_with_remarks(file(board, keys).to_string().as_bytes(), ruleset).unwrap()
}

#[test]
fn a_bad_cell_or_key_is_named_with_what_is_allowed() {
    let goal = |goal| json!({"ruleset": "tnt", "cube_goals": goal});
    for (board, keys, message) in [
        (
            "r r bo+ice",
            json!({}),
            r#"grid[2] (column 2, row 0): unknown token "bo+ice"; expected +ice only on a cube, and only once"#,
        ),
        ("r r s+grass+grass2", json!({}), "expected +grass or +grass2 only once"),
        ("r r s -+grass", json!({}), "expected no grass under -, a hive or a chalice box"),
        ("r r s+snow", json!({}), "expected +ice, +grass or +grass2 after the piece"),
        (
            "r cbTL / r cbBL",
            json!({}),
            r#"grid[1] (column 1, row 0): found "cbBL", which is not part of a whole chalice box; expected four cb cells in a square"#,
        ),
        (
            "s t",
            json!({"ruleset": "classic"}),
            r#"ruleset: found "classic", but column 1, row 0 has TNT; expected tnt, mixed or journey"#,
        ),
        ("r r s", json!({"ruleset": 2}), "ruleset: found 2; expected classic, tnt, mixed or journey"),
        ("r r hive", json!({}), "honey: missing; expected a whole number from 1 to 999, as the level has a hive"),
        (
            "r r du",
            json!({"colors": ["r"]}),
            "colors: found a list of 1; expected a list of 2 to 5 different cube tokens",
        ),
        ("r r du", json!({"colors": "r, g"}), r#"colors: found "r, g"; expected a list of 2 to 5"#),
        ("r r du", json!({"colors": ["r", "R"]}), "colors: found r twice; expected each colour once"),
        ("r r du", json!({"colors": ["r", "pink"]}), r#"colors[1]: found "pink"; expected r, g, b, y or p"#),
        (
            "r r",
            goal(json!([{"cube_type": "r", "count": 0}])),
            "cube_goals[0]: count: found 0; expected a whole number from 1 to 999",
        ),
        ("r r", goal(json!([{"count": 3}])), "cube_goals[0]: cube_type: missing; expected r, g, b, y or p"),
        ("r r", goal(json!(["r"])), r#"cube_goals[0]: found "r"; expected a goal such as"#),
        (
            "r r",
            json!({"colors": ["r", "g"], "cube_goals": [{"cube_type": "b", "count": 1}]}),
            "cube_goals: found a goal of b, which is never dealt",
        ),
        ("r+ice r+ice", json!({}), "grid: found no possible move"),
    ] {
        let error = level(board, keys).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn spelling_order_and_corner_labels_make_no_difference() {
    let clean = json!({"ruleset": "mixed", "colors": ["r", "p"], "cube_goals": [{"cube_type": "r", "count": 2}, {"cube_type": "p", "count": 3}]});
    let typed = json!({"RuleSet": " Mixed", "colors": ["P", " r"], "cube_goals": [{"Count": "3", "cube_type": "p"}, {"cube_type": "R", "count": 2.0}]});
    assert_eq!(
        level("t cbbl CBBL / R+Grass2+ICE cbTR cbTR", typed).unwrap(),
        level("t cbTL cbTR / r+ice+grass2 cbBL cbBR", clean).unwrap()
    );
}

#[test]
fn the_pieces_point_to_a_rule_set_unless_the_file_or_the_reader_names_one() {
    for (board, assumed) in [
        ("t prism_r bo", Ruleset::Journey),
        ("t bo", Ruleset::Tnt),
        ("t bo2", Ruleset::Mixed),
        ("t bo hro", Ruleset::Mixed),
        ("r cbTL cbTR / r cbBL cbBR", Ruleset::Mixed),
    ] {
        let (level, said) = remarks(board, json!({}), None);
        assert_eq!((opening(&level, 0).ruleset(), said), (assumed, vec![Remark::AssumedRuleset(assumed)]));
    }
    assert_eq!(remarks("r r du", json!({}), None).1, []);
    let with_flag = |keys| opening(&remarks("r r bo", keys, Some(Ruleset::Tnt)).0, 0).ruleset();
    assert_eq!([json!({}), json!({"ruleset": "mixed"})].map(with_flag), [Ruleset::Tnt, Ruleset::Mixed]);
}

#[test]
fn a_file_that_the_first_release_loaded_still_ignores_the_new_keys_and_is_told_so() {
    let keys = json!({"colors": 7, "cube_goals": [{"cube_type": "r", "count": 5}]});
    let (old, said) = remarks("r r bo", keys, None);
    assert_eq!(old, level("r r bo", json!({})).unwrap());
    assert_eq!(said, [Remark::NeedsRuleset("colors"), Remark::NeedsRuleset("cube_goals")]);
    assert_eq!(old, level("r r bo", json!({"ruleset": "classic", "honey": "much"})).unwrap());
}

#[test]
fn only_a_level_with_something_new_names_its_rule_set_and_needs_the_newer_rules() {
    let stored = |board| {
        let record = Attempt::<Blast>::start(&level(board, json!({})).unwrap(), 0, &mut ()).unwrap().record().to_json();
        (record["rules"].clone(), record["level"]["ruleset"].clone())
    };
    assert_eq!([stored("r r bo"), stored("r r bo2")], [(json!(1), json!(null)), (json!(2), json!("classic"))]);
}
