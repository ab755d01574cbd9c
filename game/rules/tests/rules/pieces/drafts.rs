use blastbox_rules::blast::{Options, Ruleset};
use blastbox_rules::{Cell, Colour, Draft, FaultKind};
use serde_json::json;

use super::{file, level};

fn draft(board: &str) -> Draft {
    Draft::parse(file(board, json!({})).to_string().as_bytes()).unwrap()
}

fn paint(draft: &mut Draft, token: &str, cells: &[(u8, u8)]) {
    let brush = *draft.palette().iter().find(|brush| brush.token == token).unwrap();
    for &(x, y) in cells {
        draft.paint(Cell::new(x, y), brush);
    }
}

#[test]
fn layers_go_over_and_under_what_is_there_and_the_first_brush_erases_all() {
    let mut painted = draft("g bo hive - y+grass b+ice+grass");
    paint(&mut painted, "rand+grass2", &[(0, 0), (1, 0), (2, 0)]);
    paint(&mut painted, "rand+ice", &[(0, 0), (0, 0), (3, 0)]);
    paint(&mut painted, "du", &[(4, 0)]);
    paint(&mut painted, "rand", &[(5, 0)]);
    assert_eq!(painted, draft("g+ice+grass2 bo+grass2 rand+grass2 rand+ice du+grass rand"));
}

#[test]
fn a_chalice_box_is_painted_mirrored_and_erased_whole() {
    let classic = |board| Draft::parse(file(board, json!({"ruleset": "classic"})).to_string().as_bytes()).unwrap();
    let mut painted = draft("r r r r r / r r r r r");
    paint(&mut painted, "cbBL", &[(0, 1), (1, 0)]);
    painted.mirror();
    assert_eq!(painted, classic("cbTL cbTR r cbTL cbTR / cbBL cbBR r cbBL cbBR"));
    paint(&mut painted, "s", &[(1, 1)]);
    painted.resize(4, 2).unwrap();
    assert_eq!(painted, classic("rand s r cbTL / rand rand r cbBL"));
    let faults: Vec<_> = painted.faults().into_iter().map(|fault| (fault.kind, fault.cells)).collect();
    assert_eq!(faults, [0, 1].map(|y| (FaultKind::SplitBox, vec![Cell::new(3, y)])));
}

#[test]
fn tnt_and_a_hive_bring_the_keys_that_they_need() {
    let mut painted = draft("r r bo");
    paint(&mut painted, "t", &[(0, 0)]);
    paint(&mut painted, "hive", &[(1, 0)]);
    assert_eq!(painted.level(), level("t hive bo", json!({"ruleset": "journey", "honey": 10})));
    painted.set_blast_options(&Options::default());
    assert_ne!(painted.faults(), []);
}

#[test]
fn options_survive_a_resize_and_a_save_and_classic_ones_leave_no_key() {
    let (mut edited, mut options) = (draft("r r"), Options::default());
    (options.colours, options.cube_goals) = (vec![Colour::Red, Colour::Purple], vec![(Colour::Purple, 12)]);
    edited.set_blast_options(&options);
    edited.resize(3, 3).unwrap();
    let mut reopened = Draft::parse(edited.to_text().as_bytes()).unwrap();
    assert_eq!((reopened.blast_options(), reopened.faults()), (Some(options), Vec::new()));
    assert_eq!(reopened.blast_options().unwrap().ruleset, Ruleset::Classic);
    reopened.set_blast_options(&Options::default());
    assert!(!reopened.to_text().contains("ruleset"));
}

#[test]
fn a_saved_draft_names_its_rule_set_only_if_it_has_something_new() {
    assert!(draft("r r ba").to_text().contains(r#""ruleset": "classic""#));
    assert!(!draft("r r bo").to_text().contains("ruleset"));
    let coloured = Draft::parse(file("r r bo", json!({"colors": ["r", "g"]})).to_string().as_bytes()).unwrap();
    assert!(coloured.to_text().contains(r#""ruleset": "classic""#));
}

#[test]
fn a_rule_set_that_was_assumed_stays_when_its_pieces_are_painted_over() {
    let mut painted = draft("t bo r r");
    paint(&mut painted, "hro", &[(0, 0)]);
    assert_eq!(painted.blast_options().unwrap().ruleset, Ruleset::Tnt);
}
