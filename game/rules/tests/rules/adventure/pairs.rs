//! Each pair of mechanics that can meet.

use blastbox_rules::blast::{Effect, Goal};
use blastbox_rules::{Cell, Game, Status};
use serde_json::json;

use super::{boss, game, pictures, play, spout, then};

pictures! {
    a_hammer_on_the_last_key_opens_the_gates: "s s s / key gate vro", {"hammers": 1}, "hammer 0 0" => "s s s / . . vro";
    a_hammer_sets_off_a_firework: "s s s s s / s s s s s / s s s s s / fw_p1 s s s vro", {"hammers": 1}, "hammer 0 0"
        => "s s s s s / . . . s s / . . . s s / . . . s vro";
    belts_stand_still_after_a_hammer: "s s s s / bo g+left b+left vro", {"hammers": 1}, "hammer 0 0" => "s s s s / . g+left b+left vro";
    a_hammer_draws_from_a_spout: "r s / s vro", {"hammers": 1, "spouts": spout(0, "v", 1, 1)}, "hammer 0 1" => "v s / s vro";
    a_boss_does_not_throw_after_a_hammer: "s s s s / boss boss s s / boss boss g vro", {"hammers": 1, "boss": boss(9, "bo", 1, 1)}, "hammer 0 0"
        => "s s s s / boss boss s s / boss boss g vro";
    a_hammer_leads_to_the_next_chamber: "r r s", {"hammers": 1, "chambers": then("g g v", json!({}))}, "hammer 2 0" => "g g v";

    a_firework_collects_a_key_behind_a_gate: "s s s s s s / s s s s s s / s s s s s s / r r fw_r1 gate key vro", {}, "0 0"
        => "s s s s s s / . . . . . s / . . . . . s / . . . . . vro";
    a_belt_brings_a_key_to_a_group: "s s s s s s s s / r r s key+right b+right g g gate", {}, "0 0;5 0" => "s s s s s s s s / . . s .+right b+right . . .";
    gates_wait_for_the_keys_in_a_spout: "s s s s r / key r r gate vro", {"spouts": spout(4, "key", 1, 9)}, "1 0" => "s s s s r / . . . gate vro";
    a_boss_stands_behind_its_gates: "s s s s s s s / s s s s boss boss s / key r r gate boss boss vro", {"boss": boss(9, "bo", 0, 3)}, "1 0"
        => "s s s s s s s / s s s s boss boss s / . . . . boss boss vro";
    a_key_opens_only_its_own_boards_gates: "r r key gate", {"chambers": then("g g gate key", json!({}))}, "0 0" => "g g gate key";

    a_belt_brings_a_colour_to_a_firework: "s s s s s s s / y y s b+right g+right fw_b s / s s s s b s vro", {}, "0 1;4 0"
        => "s s s s s s s / . . s .+right .+right fw_b2 s / s s s s g s vro";
    a_firework_makes_room_under_a_spout: "r r fw_r1 s s s vro", {"spouts": spout(4, "v", 1, 1)}, "0 0" => "? ? ? ? v s vro";
    a_firework_may_finish_a_chamber: "r r fw_r1 s", {"chambers": then("g g fw_g", json!({}))}, "0 0" => "g g fw_g";

    a_belt_takes_a_piece_from_under_its_spout: "r+right g+right s / r s vro", {"spouts": spout(0, "v", 1, 2)}, "0 0" => "g+right v+right s / ? s vro";
    a_belt_stands_still_on_arrival: "r r bo", {"chambers": then("g+left b+left v+left", json!({}))}, "0 0" => "?+left ?+left v+left";

    a_spout_feeds_a_fight: "boss boss r s / boss boss r vro", {"spouts": spout(2, "t", 2, 1), "boss": boss(9, "bo", 0, 3)}, "2 0" => "boss boss t s / boss boss t vro";
    each_chamber_has_its_own_spouts: "r r bo", {"chambers": then("g s / g vro", json!({"spouts": spout(0, "v", 2, 1)}))}, "0 0;0 0" => "v s / v vro";

    a_beaten_boss_leads_to_the_next_chamber: "r r / boss boss / boss boss", {"boss": boss(2, "bo", 0, 3), "chambers": then("g g v", json!({}))}, "0 2" => "g g v";
}

#[test]
fn a_firework_takes_a_point_for_each_cell_of_a_boss_that_it_covers() {
    let mut game = game("s s s s boss boss / r r fw_r1 s boss boss", json!({"boss": boss(9, "bo", 0, 3)}));
    play(&mut game, "0 0");
    assert_eq!(game.left(Goal::Boss), 7);
}

#[test]
fn a_boss_marks_no_cube_on_a_belt_and_misses_one_that_falls_onto_it() {
    let board = "s s s s s s / boss boss g s s s / boss boss b+left s hro vro";
    let mut game = game(board, json!({"boss": boss(9, "bo", 9, 1), "hammers": 1}));
    assert_eq!(game.marked().collect::<Vec<_>>(), [Cell::new(2, 1)]);
    play(&mut game, "hammer 2 0");
    assert_eq!(game.marked().collect::<Vec<_>>(), [Cell::new(2, 0)]);

    let mut game = super::game(
        "s s s s s / s s g s s / boss boss r r vro / boss boss r+left s s",
        json!({"boss": boss(9, "bo", 9, 1)}),
    );
    assert!(play(&mut game, "2 1").contains(&Effect::Missed { at: Cell::new(2, 0) }));
    assert_eq!(game.tile(Cell::new(2, 0)).token(), "g+left");
}

#[test]
fn a_boss_in_the_next_chamber_aims_on_arrival_and_does_not_throw_yet() {
    let den = then("g g s / boss boss s / boss boss s", json!({"boss": boss(2, "bo", 1, 1)}));
    let mut game = game("r r bo", json!({"chambers": den}));
    assert!(play(&mut game, "0 0").iter().all(|effect| !matches!(effect, Effect::Thrown { .. })));
    assert_eq!((game.marked().count(), game.goals_left().collect::<Vec<_>>()), (1, vec![(Goal::Boss, 2)]));
    play(&mut game, "0 2");
    assert_eq!(game.status(), Status::Won);
}
