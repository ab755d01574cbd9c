//! Each mechanic by itself. A roof of hives or stones keeps new cubes out, and a rocket saves a game from a shuffle.

use blastbox_rules::blast::{Blast, Effect, Goal, Hammers, Kind, Move, Refusal};
use blastbox_rules::{Attempt, Cell, Game, Status};
use serde_json::json;

use super::{adventure, boss, game, pictures, play, spout, then};
use crate::pieces::{assert_board, level, opening};

pictures! {
    a_hammer_hits_one_cell_and_pieces_fall: "s s s / v s s / r s vro", {"hammers": 1}, "hammer 0 0" => "s s s / . s s / v s vro";
    a_hammer_breaks_a_stone_and_nothing_beside_it: "s s s s / bo s bo vro", {"hammers": 1}, "hammer 1 0" => "s s s s / bo . bo vro";
    a_hammer_takes_one_layer: "s s / bo3 vro", {"hammers": 1}, "hammer 0 0" => "s s / bo2 vro";
    a_hammer_sets_off_a_special_alone: "s s s / s s vro / hro hro s", {"hammers": 1}, "hammer 0 0" => "s s s / s s . / . . vro";
    a_hammer_mows_under_a_duck: "s s / du+grass vro / bo s", {"hammers": 1}, "hammer 0 1" => "s s / du vro / bo s";
    slime_does_not_spread_after_a_hammer: "s s s s / slime r bo vro", {"hammers": 1}, "hammer 2 0" => "s s s s / slime r . vro";

    a_key_falls: "s s s / key s s / g s s / r r vro", {}, "0 0" => "s s s / . s s / key s s / g . vro";
    gates_stand_while_a_key_is_left: "s s s s s s / key r r gate key vro", {}, "1 0" => "s s s s s s / . . . gate key vro";
    all_gates_go_with_the_last_key_before_the_fall: "s s s v s / s s s gate s / key r r . vro", {}, "1 0" => "s s s ? s / s s s ? s / . . . v vro";
    an_explosion_passes_a_gate: "s s s s / s s key vro / hro gate bo s", {}, "0 0" => "s s s s / s s . . / . gate key vro";

    a_firework_is_hit_by_its_colour: "s s s s / r r fw_r vro", {}, "0 0" => "s s s s / . . fw_r2 vro";
    a_firework_ignores_other_colours: "s s s s / g g fw_r vro", {}, "0 0" => "s s s s / . . fw_r vro";
    a_firework_is_hit_by_an_explosion: "s s / s vro / hro fw_b2", {}, "0 0" => "s s / s vro / . fw_b1";
    a_firework_goes_off_as_tnt: "s s s s s s s / s s s s s s s / s s s s s s s / r r fw_r1 s s s vro", {}, "0 0"
        => "s s s s s s s / . . . . . s s / . . . . . s s / . . . . . s vro";
    a_firework_lights_the_next: "s s s s s s s / s s s s s s s / s s s s s s s / y y fw_y1 fw_g1 s s vro", {}, "0 0"
        => "s s s s s s s / . . . . . . s / . . . . . . s / . . . . . . vro";
    a_firework_sets_off_the_special_that_its_group_has_left: "s s s s s s s s s / r r r r r r r fw_r1 s / s s s s s s s s s", {}, "6 1"
        => "s s s s ? ? ? ? ? / . . . . ? ? ? ? ? / s s s s ? ? ? ? ?";

    a_belt_shifts_and_its_last_piece_comes_round: "s s s s s s / r r v+right g+right ba+right vro", {}, "0 0" => "s s s s s s / . . ba+right cv+right g+right vro";
    a_belt_to_the_left: "s s s s s s s / r r s v+left g+left ba+left vro", {}, "0 0" => "s s s s s s s / . . s g+left ba+left v+left vro";
    each_run_of_a_row_turns_by_itself: "s s s s s s s s / r r s g+left b+left y+right v+right vro", {}, "0 0" => "s s s s s s s s / . . s b+left g+left v+right y+right vro";
    a_belt_carries_a_hole_too: "s s s s s / r+right r+right g+right b+right vro", {}, "0 0" => "s s s s s / b+right .+right .+right g+right vro";
    pieces_fall_after_the_belt_and_a_duck_may_leave: "s s s s s / du+right .+right s s s / s . r r vro", {}, "2 0" => "s s s s s / .+right .+right s s s / s . . . vro";
    grass_stays_under_a_belt: "s s s s s s / r r s g+grass+left b+left vro", {}, "0 0" => "s s s s s s / . . s b+grass+left g+left vro";
    slime_keeps_off_a_belt: "s s s s s s / r r s slime b+left vro", {}, "0 0" => "s s s s s s / . . s slime b+left vro";

    every_third_new_piece_is_the_spouts: "r s / r s / r s / g s / g vro", {"spouts": spout(0, "v", 2, 3)}, "0 4" => "v s / ? s / ? s / g s / g vro";
    a_spout_runs_dry: "r s / r s / r vro", {"spouts": spout(0, "ba", 2, 1)}, "0 0" => "? s / ba s / ba vro";
    a_spout_counts_on_from_move_to_move: "r s / r s / g vro", {"spouts": spout(0, "du", 1, 3), "hammers": 1}, "0 2;hammer 0 2" => "du s / ? s / g vro";

    a_boss_throws_at_the_cubes_that_it_has_marked: "s s s s s s / boss boss s s s s / boss boss g s hro s / s s s s s vro", {"boss": boss(9, "bo", 2, 1)}, "5 0"
        => "s s s s s ? / boss boss s s s ? / boss boss bo s hro ? / s s s s s ?";
    a_boss_may_throw_ice: "s s s s / boss boss s s / boss boss g vro", {"boss": boss(9, "rand+ice", 1, 1)}, "3 0" => "s s s ? / boss boss s ? / boss boss g+ice ?";
}

fn refusal(game: &Blast, action: &str) -> Refusal {
    game.clone().play(action.parse().unwrap(), &mut ()).unwrap_err()
}

#[test]
fn a_move_is_read_in_any_case_and_spacing_and_written_in_one() {
    for (typed, written) in [(" Hammer  3\t4 ", "hammer 3 4"), ("GIVE  up", "give up"), ("3 4", "3 4")] {
        assert_eq!(typed.parse::<Move>().unwrap().to_string(), written);
    }
    for typed in ["hammer", "hammer 3", "hammer 3 4 5", "give", "give in"] {
        assert_eq!(typed.parse::<Move>(), Err(Refusal::Unreadable), "{typed}");
    }
}

#[test]
fn a_hammer_costs_no_move_and_is_no_help() {
    let mut attempt = Attempt::<Blast>::start(&adventure("r r bo", json!({"hammers": 2})), 0, &mut ()).unwrap();
    attempt.play(Move::Hammer(Cell::new(2, 0)), &mut ()).unwrap();
    assert_eq!((attempt.state().status(), attempt.result(), attempt.is_assisted()), (Status::Won, 9, false));
    assert_eq!(attempt.state().hammers().unwrap().count, 1);
}

#[test]
fn a_hammer_is_refused_where_it_would_do_nothing() {
    let mut game = game("gate du - key hive / . s r r s", json!({"hammers": 2, "honey": 1}));
    for cell in ["0 1", "1 1", "0 0"] {
        assert_eq!(refusal(&game, &format!("hammer {cell}")), Refusal::NothingToHit);
    }
    assert_eq!([refusal(&game, "hammer 2 1"), refusal(&game, "hammer 9 9")], [Refusal::OffBoard; 2]);
    play(&mut game, "hammer 4 1");
    assert_eq!(refusal(&game, "hammer 4 1"), Refusal::NothingToHit, "no more honey is wanted");
    play(&mut game, "hammer 1 0");
    assert_eq!(refusal(&game, "hammer 4 0"), Refusal::NoHammer);
}

#[test]
fn removed_cubes_fill_the_meter_up_to_three_hammers() {
    let board = format!("{}{}", "r r r r r r r r r r / ".repeat(11), "s s s s s s s s s s");
    for (start, after) in [(0, Hammers { count: 1, meter: 110 - Hammers::PRICE }), (2, Hammers { count: 3, meter: 0 })]
    {
        let mut game = game(&board, json!({"hammers": start}));
        assert!(play(&mut game, "0 1").contains(&Effect::EarnedHammer));
        assert_eq!(game.hammers(), Some(after));
    }
    let mut icy = game("hro r g+ice b s / s s s s vro", json!({}));
    play(&mut icy, "0 1");
    assert_eq!(icy.hammers().unwrap().meter, 2, "a cube that is only freed does not count");
}

#[test]
fn a_game_with_no_move_left_goes_on_while_a_hammer_can_be_used() {
    let mut game = game("r r s s", json!({"hammers": 1, "move_count": 1}));
    assert_eq!(refusal(&game, "give up"), Refusal::StillAMove);
    play(&mut game, "0 0");
    assert!(game.has_only_hammers());
    assert_eq!(refusal(&game, "0 0"), Refusal::OutOfMoves);
    for last in ["give up", "hammer 2 0"] {
        let mut ended = game.clone();
        play(&mut ended, last);
        assert_eq!((ended.status(), ended.extra_moves()), (Status::Lost, Some(5)));
    }
}

#[test]
fn a_deadlock_is_no_loss_while_a_hammer_can_be_used() {
    let mut game = game("s s s / r r s", json!({"hammers": 1}));
    play(&mut game, "0 0");
    assert!(game.has_only_hammers());
    play(&mut game, "hammer 0 1");
    assert!(game.status() == Status::Playing && !game.has_only_hammers());
}

#[test]
fn an_undo_or_extra_moves_take_back_giving_up() {
    let mut attempt =
        Attempt::<Blast>::start(&adventure("r r s s", json!({"hammers": 1, "move_count": 1})), 0, &mut ()).unwrap();
    for action in ["0 0", "give up"] {
        attempt.play(action.parse().unwrap(), &mut ()).unwrap();
    }
    let mut extended = attempt.clone();
    assert_eq!(extended.take_extra_moves(), Some(5));
    assert_eq!(
        (extended.state().status(), extended.state().moves_left(), extended.record().verify()),
        (Status::Playing, 5, Ok(1))
    );
    assert_eq!((attempt.undo(), attempt.state()), (Some(Move::Tap(Cell::new(0, 0))), &attempt.opening().clone()));
}

#[test]
fn a_prism_with_no_cubes_takes_the_most_plentiful_colour_but_only_in_an_adventure() {
    let board = "s s s s s s s / prism_r s g s b s b / s s s s s s vro";
    for (ruleset, after) in [("adventure", ". s g s . s ."), ("journey", ". s g s b s b")] {
        let mut game = opening(&level(board, json!({"ruleset": ruleset})).unwrap(), 0);
        play(&mut game, "0 1");
        assert_board(&game, &format!("s s s s s s s / {after} / s s s s s s vro"));
    }
    let turned = play(&mut game("prism_r hro s g s g s b", json!({})), "0 0");
    assert_eq!(turned.iter().filter(|effect| matches!(effect, Effect::Turned { .. })).count(), 2);
}

#[test]
fn a_goal_counts_what_a_spout_has_yet_to_pour() {
    let mut game = game("r g / r g", json!({"spouts": spout(0, "ba_g", 3, 2)}));
    assert_eq!(game.goals_left().collect::<Vec<_>>(), [(Goal::Clear(Kind::Balloon), 3)]);
    play(&mut game, "0 0;1 0");
    assert_eq!((game.left(Goal::Clear(Kind::Balloon)), game.status()), (2, Status::Playing));
}

#[test]
fn a_boss_loses_a_point_for_each_cube_beside_it_and_each_cell_under_an_explosion() {
    let mut game = game("r r r r / boss boss r s / boss boss s hro", json!({"boss": boss(9, "bo", 0, 3)}));
    play(&mut game, "2 1");
    assert_eq!(game.left(Goal::Boss), 6);
    let mut game = super::game("boss boss s s / boss boss s hro", json!({"boss": boss(9, "bo", 0, 3)}));
    play(&mut game, "3 0");
    assert_eq!(game.left(Goal::Boss), 7);
}

#[test]
fn a_boss_is_its_boards_only_goal() {
    let mut game = game("r r bo3 / boss boss s / boss boss s", json!({"boss": boss(2, "bo", 1, 1)}));
    assert_eq!(game.goals_left().collect::<Vec<_>>(), [(Goal::Boss, 2)]);
    play(&mut game, "0 2");
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_boss_marks_a_move_ahead_and_throws_every_few_moves() {
    let board = format!("{}boss boss s s s s / boss boss s s s s", "rand rand rand rand rand rand / ".repeat(6));
    let (mut game, mut story) = (game(&board, json!({"boss": boss(99, "s", 3, 3)})), Vec::new());
    for _ in 0..6 {
        let cell = Cell::all(6, 8).find(|&cell| game.group(cell).count() > 1).unwrap();
        let has_thrown =
            play(&mut game, &Move::Tap(cell).to_string()).iter().any(|it| matches!(it, Effect::Thrown { .. }));
        story.push((game.marked().count(), has_thrown));
    }
    assert_eq!(story, [(0, false), (3, false), (0, true)].repeat(2));
}

#[test]
fn a_mark_falls_with_its_cube_and_goes_with_it() {
    let keys = json!({"boss": boss(9, "bo", 1, 1), "hammers": 1});
    let mut falling = game("s s s s / boss boss g s / boss boss ba vro", keys.clone());
    play(&mut falling, "hammer 2 0");
    assert_eq!(falling.marked().collect::<Vec<_>>(), [Cell::new(2, 0)]);
    let mut dodged = game("s s s s s / boss boss s s s / boss boss g g vro", keys);
    assert!(play(&mut dodged, "2 0").iter().all(|effect| !matches!(effect, Effect::Thrown { .. })));
}

#[test]
fn the_next_chamber_gets_the_moves_the_hammers_and_the_leftover_specials() {
    let next = then("s s / g s / b s", json!({}));
    let mut game = game("- r r bo prism_y / t - - - -", json!({"hammers": 2, "chambers": next}));
    let effects = play(&mut game, "1 1");
    assert_eq!((game.chamber(), game.status(), game.moves_left()), (1, Status::Playing, 8));
    assert_eq!((game.hammers(), game.width(), game.height()), (Some(Hammers { count: 2, meter: 2 }), 2, 3));
    assert_eq!(game.goals_left().collect::<Vec<_>>(), [(Goal::Clear(Kind::Stone), 4)]);
    let mut brought = [0, 1].map(|y| game.tile(Cell::new(0, y)).token());
    brought.sort_unstable();
    assert!(brought == ["prism_y", "t"] && effects.contains(&Effect::Travelled { chamber: 1 }));
}

#[test]
fn the_last_move_may_reach_the_next_chamber_but_only_the_last_board_wins() {
    for (moves, status) in [(1, Status::Lost), (2, Status::Playing)] {
        let mut game = game("r r bo", json!({"move_count": moves, "chambers": then("g g ba", json!({}))}));
        play(&mut game, "0 0");
        assert_eq!((game.chamber(), game.status()), (1, status));
        assert_eq!(
            game.play(Move::Tap(Cell::new(0, 0)), &mut ()).map(|()| game.status()).ok(),
            (moves == 2).then_some(Status::Won)
        );
    }
}
