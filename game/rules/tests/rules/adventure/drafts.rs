use blastbox_rules::blast::{Boss, OptionsChange, Ruleset, Spout};
use blastbox_rules::{Cell, Draft, DraftEditor, FaultKind};
use serde_json::json;

use super::{adventure, then};
use crate::pieces::level;

fn draft(board: &str) -> Draft {
    Draft::from(&level(board, json!({})).unwrap())
}

fn paint(draft: &mut Draft, token: &str, x: u8, y: u8) {
    draft.paint(Cell::new(x, y), *draft.palette().iter().find(|brush| brush.token == token).unwrap());
}

fn row(draft: &Draft, y: u8) -> String {
    (0..draft.size().0).filter_map(|x| draft.token(Cell::new(x, y))).collect::<Vec<_>>().join(" ")
}

fn change(draft: &mut Draft, change: OptionsChange) {
    draft.set_blast_options(&draft.blast_options().unwrap().after(change).unwrap());
}

#[test]
fn each_adventure_brush_makes_a_classic_level_an_adventure() {
    for token in ["key", "fw_r", "boss", "rand+left", "rand+right", "spout", "."] {
        let mut draft = draft("r r bo / v v v / v v v");
        paint(&mut draft, token, 2, if token == "boss" { 0 } else { 1 });
        assert_eq!((draft.blast_options().unwrap().ruleset, draft.faults()), (Ruleset::Adventure, vec![]), "{token}");
    }
}

#[test]
fn a_belt_goes_under_what_falls_and_a_fixed_piece_takes_it_away() {
    let mut draft = draft("v bo r r r");
    (0..5).for_each(|x| paint(&mut draft, "rand+left", x, 0));
    paint(&mut draft, "du", 2, 0);
    paint(&mut draft, "s", 3, 0);
    paint(&mut draft, "rand+ice", 4, 0);
    assert_eq!(row(&draft, 0), "v+left rand+left du+left s r+ice");
}

#[test]
fn a_spout_pours_what_it_is_painted_on_and_goes_with_a_count_of_nothing() {
    let mut draft = draft("v r r bo");
    paint(&mut draft, "spout", 0, 0);
    paint(&mut draft, "spout", 1, 0);
    let spouts = |draft: &Draft| draft.blast_options().unwrap().spouts;
    assert_eq!(
        spouts(&draft).iter().map(|it| (it.column, it.piece.token())).collect::<Vec<_>>(),
        [(0, "v"), (1, "ba")]
    );
    let dry = Spout { count: 0, ..spouts(&draft)[0] };
    change(&mut draft, OptionsChange::Spout(dry));
    assert_eq!((spouts(&draft).len(), row(&draft, 0).as_str()), (1, "v r r bo"));
}

#[test]
fn a_boss_moves_with_its_settings_and_takes_its_key_along_when_erased() {
    let mut draft = draft("r r r bo / r r r r / r r r r");
    paint(&mut draft, "boss", 0, 0);
    change(&mut draft, OptionsChange::Boss(Boss { points: 7, ..Boss::default() }));
    paint(&mut draft, "boss", 1, 0);
    draft.mirror();
    assert_eq!(
        (row(&draft, 1).as_str(), draft.blast_options().unwrap().boss.unwrap().points),
        ("rand boss boss rand", 7)
    );
    paint(&mut draft, "s", 2, 1);
    assert!(!draft.to_text().contains("boss") && draft.level().is_ok());
}

#[test]
fn each_chamber_is_painted_and_resized_by_itself_and_showing_one_is_no_edit() {
    let mut edits = DraftEditor::new(draft("r r bo"));
    edits.edit(Draft::add_chamber);
    edits.edit(|draft| draft.resize(2, 2).unwrap());
    edits.edit(|draft| paint(draft, "v", 0, 0));
    edits.edit(|draft| change(draft, OptionsChange::Hammers(2)));
    let keys = json!({"hammers": 2, "chambers": then("rand rand / v rand", json!({}))});
    assert_eq!(edits.draft().level(), Ok(adventure("r r bo", keys)));

    let before = edits.draft().clone();
    edits.show_chamber(0);
    assert!(edits.draft().is_like(&before));
    assert_eq!(edits.draft().to_text(), before.to_text());
    assert_eq!((row(edits.draft(), 0).as_str(), edits.draft().blast_options().unwrap().hammers), ("r r bo", 2));
    edits.undo();
    assert_eq!((edits.draft().chamber(), edits.draft().blast_options().unwrap().hammers), (1, 0));
}

#[test]
fn a_fault_on_another_board_says_which_and_a_board_can_be_removed() {
    let mut draft = draft("r r bo");
    (0..5).for_each(|_| draft.add_chamber());
    paint(&mut draft, "s", 0, 0);
    let kinds = |draft: &Draft| draft.faults().iter().map(|fault| fault.kind).collect::<Vec<_>>();
    assert_eq!((draft.chambers(), kinds(&draft)), (3, vec![FaultKind::InChamber(1)]));
    draft.show_chamber(1);
    assert_eq!(kinds(&draft), [FaultKind::NothingToClear]);
    draft.remove_chamber();
    draft.remove_chamber();
    assert_eq!((draft.chambers(), row(&draft, 0).as_str(), kinds(&draft)), (1, "s rand rand", vec![]));
}
