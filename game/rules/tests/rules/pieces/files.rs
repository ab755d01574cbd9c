use blastbox_rules::blast::{Clues, Goal, Ruleset};
use blastbox_rules::{Attempt, Colour, DefaultRuleset, Level, Remark, blast::Blast};
use serde_json::{Value, json};

use super::{file, level, opening};

fn remarks(board: &str, keys: Value, ruleset: Option<Ruleset>) -> (Level, Vec<Remark>) {
    let default = ruleset.map_or(DefaultRuleset::OwnPieces, DefaultRuleset::Given);
    Level::parse_with_remarks(file(board, keys).to_string().as_bytes(), default).unwrap()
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
        ("r r s -+grass", json!({}), "expected no grass under -, a hive, a chalice box or a boss"),
        ("r r s+snow", json!({}), "expected +ice, +grass, +grass2, +left or +right after the piece"),
        (
            "r cbTL / r cbBL",
            json!({}),
            r#"grid[1] (column 1, row 0): found "cbBL", which is not part of a whole chalice box; expected four cb cells in a square"#,
        ),
        (
            "s t",
            json!({"ruleset": "classic"}),
            r#"ruleset: found "classic", but column 1, row 0 has TNT; expected tnt, mixed, journey or adventure"#,
        ),
        ("r r s", json!({"ruleset": 2}), "ruleset: found 2; expected classic, tnt, mixed, journey or adventure"),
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
fn the_files_of_a_folder_get_the_rule_set_that_they_imply_together() {
    let bytes = |board, keys| file(board, keys).to_string().into_bytes();
    let clues = |board| Clues::in_file(&bytes(board, json!({}))).unwrap();
    let in_folder = |board, keys, clues| {
        let (level, said) = Level::parse_with_remarks(&bytes(board, keys), DefaultRuleset::Folder(clues)).unwrap();
        (opening(&level, 0).ruleset(), said)
    };
    let tnt = Ruleset::Tnt;
    assert_eq!(in_folder("r r bo", json!({}), clues("t s")), (tnt, vec![Remark::RulesetOfFolder(tnt)]));
    assert_eq!(in_folder("t bo", json!({}), clues("hro s")).0, Ruleset::Mixed);
    assert_eq!(in_folder("r r bo", json!({"ruleset": "classic"}), clues("t bo")), (Ruleset::Classic, Vec::new()));
    assert_eq!(Clues::in_file(&bytes("t bo", json!({"ruleset": "journey"}))), None);
}

#[test]
fn colours_and_their_goals_hold_in_a_level_that_names_no_rule_set() {
    let keys = json!({"colors": ["r", "g"], "cube_goals": [{"cube_type": "r", "count": 5}]});
    let (with_goals, said) = remarks("r r bo", keys.clone(), None);
    assert_eq!((opening(&with_goals, 0).left(Goal::Cubes(Colour::Red)), said), (5, Vec::new()));
    assert!(with_goals.to_text().contains(r#""colors": ["r","g"]"#));
    assert!(level("r r bo", json!({"colors": 7})).unwrap_err().to_string().contains("colors: found 7"));

    let formerly = |board| Level::parse_as_formerly(file(board, keys.clone()).to_string().as_bytes());
    assert_eq!(formerly("r r bo"), level("r r bo", json!({})).ok());
    assert_eq!(formerly("r r bo2"), level("r r bo2", keys.clone()).ok());
}

#[test]
fn only_a_level_with_something_new_names_its_rule_set_and_needs_the_newer_rules() {
    let stored = |board| {
        let record = Attempt::<Blast>::start(&level(board, json!({})).unwrap(), 0, &mut ()).unwrap().record().to_json();
        (record["rules"].clone(), record["level"]["ruleset"].clone())
    };
    assert_eq!([stored("r r bo"), stored("r r bo2")], [(json!(1), json!(null)), (json!(2), json!("classic"))]);
}
