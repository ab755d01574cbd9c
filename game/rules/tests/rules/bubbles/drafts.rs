//! Editing the honeycomb.

use blastbox_rules::{Cell, Draft, DraftEditor, GameName, Level};

use super::{level, level_text};

fn draft(rows: &str) -> Draft {
    Draft::parse(level_text(rows, "").as_bytes()).unwrap()
}

#[test]
fn a_new_draft_can_be_saved_and_lacks_only_a_bubble() {
    let mut draft = Draft::new(GameName::Bubbles, None);
    assert_eq!((draft.faults().len(), Draft::parse(draft.to_text().as_bytes())), (1, Ok(draft.clone())));
    draft.paint(Cell::new(0, 13), draft.palette()[1]);
    assert_eq!((draft.faults(), draft.level()), (Vec::new(), Ok(level("r...........", ""))));
}

#[test]
fn every_brush_paints_something_that_a_level_may_hold() {
    let mut draft = draft("r...........");
    for (x, &brush) in (1..).zip(draft.palette()) {
        draft.paint(Cell::new(x, 13), brush);
    }
    draft.set_of_variant(true);
    assert!(draft.level().unwrap().to_text().contains("r.rgby#L*OF."));
}

#[test]
fn an_odd_row_has_no_twelfth_cell_and_is_mirrored_without_it() {
    let mut mirrored = draft("rg.......... by.........");
    mirrored.paint(Cell::new(11, 12), mirrored.palette()[1]);
    mirrored.mirror();
    assert_eq!((mirrored.token(Cell::new(11, 12)), &mirrored), (None, &draft("rg........gr by.......yb")));
}

#[test]
fn a_quick_stroke_follows_the_straight_line_between_rows_that_are_set_in_differently() {
    let mut edits = DraftEditor::new(Draft::new(GameName::Bubbles, None));
    for cell in [Cell::new(4, 12), Cell::new(5, 9)] {
        edits.stroke_to(cell, edits.draft().palette()[1]);
    }
    let painted = |y| (0..12).filter(|&x| edits.draft().token(Cell::new(x, y)) == Some("r")).collect::<Vec<_>>();
    assert_eq!([12, 11, 10, 9].map(painted), [[4], [5], [4], [5]]);
}

#[test]
fn the_size_is_fixed() {
    let mut draft = draft("r...........");
    assert!(draft.resize(12, 13).unwrap_err().to_string().starts_with("grid_height: found 13; expected 14"));
    assert!(draft.resize(13, 14).is_err() && draft.set_layers(2).is_err() && draft.resize(12, 14).is_ok());
}

#[test]
fn faults_blame_their_cells_with_the_messages_of_the_file() {
    let rows = "x........... r..gg......";
    let faults = draft(rows).faults();
    let cells: Vec<_> = faults.iter().map(|fault| fault.cells.clone()).collect();
    assert_eq!(cells, [vec![Cell::new(0, 13)], vec![Cell::new(3, 12), Cell::new(4, 12)]]);
    assert_eq!(Level::parse(level_text(rows, "").as_bytes()), Err(faults[0].error.clone()));
}

#[test]
fn the_queue_is_kept_and_empty_rows_at_the_end_are_not() {
    let text = Draft::parse(level_text("R........... ...........", "gb").as_bytes()).unwrap().to_text();
    assert!(text.ends_with("\"queue\": [\"g\",\"b\"],\n  \"rows\": [\n    \"r...........\"\n  ]\n}\n"), "{text}");
}
