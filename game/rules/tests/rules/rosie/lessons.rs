//! The rooms in which a new player starts, and walking to a cell.

use blastbox_rules::rosie::{Kind, Spot};
use blastbox_rules::{Finding, Search};

use super::{open, play, room};
use crate::shipped::pack;

#[test]
fn each_kind_has_a_chapter_of_small_rooms_which_use_no_later_kind() {
    let (manifest, levels) = pack("rosie-lessons");
    assert!(levels.len() >= 25 && manifest.worlds.len() == Kind::ALL.len());
    for (listed, level) in manifest.levels.iter().zip(&levels) {
        let chapter_of = |kind| Kind::ALL.iter().position(|&other| other == kind);
        let newest = open(level).blocks().iter().filter_map(|block| chapter_of(block.kind)).max();
        assert!(
            newest == listed.world && listed.idea.is_some() && level.size().0.max(level.size().1) <= 6,
            "{}",
            listed.file
        );
        let Some(Finding::Solution(win)) = Search::new(level, 0).step(u64::MAX) else { panic!("{}", listed.file) };
        assert_eq!(level.marks().map(|marks| marks.three as usize), Some(win.move_count()));
    }
}

fn way(layers: &str, [x, y, z]: [u8; 3]) -> Option<String> {
    Some(room(layers).way_to(Spot::new(x, y, z))?.iter().map(ToString::to_string).collect())
}

#[test]
fn a_walk_goes_round_blocks_and_pushes_none() {
    assert_eq!(way("...* @A..", [2, 0, 0]).map(|way| way.len()), Some(4));
    assert_eq!(way("###* @A..", [1, 0, 0]), None);
    assert_eq!(way("@*.", [2, 0, 0]), None, "the game would end on the way");
}

#[test]
fn a_walk_may_drop_but_neither_climbs_nor_lets_anything_else_fall() {
    assert_eq!(way("#..*/@...", [2, 0, 0]).as_deref(), Some("ee"));
    assert_eq!(way("@.#./...*", [2, 0, 1]), None);
    let mut carrying = room("@P... ....*/.Q... .....");
    play(&mut carrying, "e");
    assert_eq!(carrying.way_to(Spot::new(0, 0, 0)), None);
}
