//! One test for each rule of Blast.

use std::collections::HashSet;

use blastbox_rules::blast::{Blast, Effect, Goal, Kind, Move, Pattern, Piece, Refusal, Strike};
use blastbox_rules::{Attempt, Cell, Colour, Game, Status};

use crate::sketch::*;

/// `name: board, taps => board after them`, which must hold for every seed.
macro_rules! boards {
    ($($name:ident: $before:literal, $(($x:literal, $y:literal))* => $after:literal;)*) => {$(
        #[test]
        fn $name() {
            for seed in 0..20 {
                let mut attempt = attempt($before, 9, seed);
                for (x, y) in [$(($x, $y)),*] {
                    attempt.play(tap(x, y), &mut ()).unwrap();
                }
                assert_board(attempt.state(), $after);
            }
        }
    )*};
}

// A spare rocket keeps a small board from being shuffled.
boards! {
    a_pair_goes: "rr#|", (0, 0) => "???|";
    an_upright_pair_goes: "rS| rSg", (0, 0) => "?S| ?Sg";
    a_group_follows_bends: "SSS| rgSg rrSb", (1, 0) => "SSS| ..Sg .gSb";
    a_group_stops_at_another_colour: "SSSS| rrgrb", (0, 0) => "SSSS| ..grb";
    a_group_does_not_cross_corners: "SSS| gbrg rrgb", (0, 0) => "SSS| ..rg gbgb";
    a_group_does_not_wrap_round_a_row: "SSS| rgbg grrS", (1, 0) => "SSS| r..g ggbS";
    a_group_does_not_wrap_round_a_column: "rg| rbS grS", (0, 1) => "?g| ?bS grS";
    a_ring_is_one_group: "SSS| rrrg rSrb rrrg", (0, 0) => "SSS| ...g .S.b +..g";
    three_cubes_leave_no_rocket: "SSS| rrrg", (1, 0) => "SSS| ...g";
    four_cubes_leave_a_rocket_in_the_tapped_cell: "SSSS rrrr", (2, 0) => "SSSS ..+.";
    a_new_rocket_falls: "SS rr rr", (1, 1) => "SS .. .+";
    a_huge_group_leaves_only_one_rocket: "SSSSS rrrrr rrrrr", (0, 0) => "SSSSS ..... +....";

    a_blast_removes_the_boxes_on_all_sides: "SSSS| S##Sg #rr#b S##Sg", (1, 1) => "SSSS| S..Sg ....b S..Sg";
    a_blast_spares_a_box_at_its_corner: "SS#| rrSg", (0, 0) => "SS#| ..Sg";
    a_blast_spares_a_box_behind_a_box: "SSSS| rr##g", (0, 0) => "SSSS| ...#g";
    a_blast_does_not_reach_round_the_top_of_a_column: "rS| rSg g#b", (0, 2) => "?S| ?Sg g#b";
    a_blast_does_not_reach_round_the_bottom_of_a_column: "#S| grg Srb", (1, 0) => "#S| g.g S.b";
    a_blast_spares_stones: "SSS| rrSg", (0, 0) => "SSS| ..Sg";
    a_blast_spares_rockets: "SSS rr-", (0, 0) => "SSS ..-";
    a_blast_cracks_a_vase: "SSS| rrVg", (0, 0) => "SSS| ..Cg";
    a_blast_removes_a_cracked_vase: "SSS| rrCg", (0, 0) => "SSS| ...g";
    a_vase_beside_two_cubes_of_a_group_takes_one_hit: "SS| rVg rrb", (0, 0) => "SS| ..g .Cb";
    two_blasts_remove_a_vase: "SSSSS| rrVggb", (0, 0) (3, 0) => "SSSSS| .....b";

    a_row_rocket_clears_its_row: "SSSS| r-gby", (1, 0) => "SSSS? ....|";
    a_column_rocket_clears_its_column: "#S- SSg |Sb #Sy", (0, 1) => "?S- ?Sg ?Sb ?Sy";
    nothing_stops_a_rocket: "SSSSS| -S#Vgb", (0, 0) => "SSSSS? ...C.|";
    an_explosion_removes_a_cracked_vase: "SS| -Cg", (0, 0) => "SS? ..|";
    exploded_cubes_harm_nothing_beside_them: "###| -rrg", (0, 0) => "###? ...|";
    a_rocket_that_is_hit_fires: "SS#- -g|b", (0, 0) => "SS?? ..?-";
    a_chain_goes_on_through_several_rockets: "#g-S SSrS -g|S SSS|", (0, 1) => "???? SS?S ..?. SS?|";
    two_explosions_along_a_row_hit_a_vase_twice: "SSS| -V-g", (0, 0) => "SSS? ...|";
    crossing_explosions_hit_a_vase_twice: "SSVS-S SSSSSS -S|S|S", (0, 0) => "?????? SS?S?S ..?.?.";
    rockets_that_are_hit_never_make_a_combo: "SSSS| -g--b", (0, 0) => "SSSS? ....|";
    rockets_at_a_corner_make_no_combo: "SSS S|S -Sg", (0, 0) => "SSS S.S .|.";

    a_combo_clears_three_rows_and_three_columns:
        "SSSSS SSSSS SS--S SSSSS SSSS|", (2, 2) => "S???S .???. .???. .???. S???|";
    a_combo_is_centred_on_the_tapped_rocket: "SSSSS SSSSS SS--S SSSSS |SSSS", (3, 2) => "SS??? ..??? ..??? ..??? |S???";
    a_combo_is_cut_at_the_edges: "SSS| SSSS SSSS -|SS", (0, 0) => "??S| ??SS ??.. ??..";
    a_combo_at_the_top_right_does_not_wrap: "SS-- SSSS SSSS |SSS", (3, 3) => "???? ???? SS?? |S??";
    a_combo_hits_a_vase_once_where_its_arms_cross: "SSS| SSSS SVSS --SS", (0, 0) => "??S| ??SS ??.. ?C..";
    a_combo_uses_up_all_its_partners: "SSSS| SS|SS S---V SS|SS SSSSS", (2, 2) => "S???? .???? .???| .???C S???S";
    a_rocket_beside_only_a_partner_fires_on_its_own: "SSS| SSSS SSSS --|S", (0, 0) => "???| ???S ???. ???.";

    cubes_fall_in_order: "b| yS gS rS rS", (0, 0) => "?| ?S bS yS gS";
    vases_and_rockets_fall: "VS -S gS rS rS", (0, 0) => "?S ?S VS -S gS";
    boxes_do_not_fall: "#| gS rS rS", (0, 0) => "#| .S .S gS";
    stones_do_not_fall: "S| rS rS", (0, 0) => "S| .S .S";
    items_fall_only_as_far_as_a_fixed_item: "g| rS rS SS bS bS", (0, 0) (0, 3) => "?| ?S gS SS .S .S";
    nothing_slides_sideways_into_a_hole: "gSb| yrrS", (1, 0) => "gS?| y.bS";
    holes_fill_once_their_roof_is_gone: "#gg| SSSS", (1, 1) => "???| SSSS";
    a_rocket_opens_a_sheltered_hole: "SS- rrS |SS", (0, 1) (2, 2) => "??? ??S |SS";
    the_board_settles_after_a_win: "gb rr #y", (0, 1) => "?? ?b gy";
    a_board_with_a_rocket_is_not_shuffled: "rgby-#", => "rgby-#";
    a_board_with_a_pair_is_not_shuffled: "rgbyy#", => "rgbyy#";
    the_widest_board_plays: "SSSSSSSSSSSSSSS| -##############g", (0, 0) => "SSSSSSSSSSSSSSS? ...............|";
}

macro_rules! refusals {
    ($($name:ident: $board:literal, ($x:literal, $y:literal) => $refusal:ident;)*) => {$(
        #[test]
        fn $name() {
            let mut played = game($board);
            assert_eq!(play(&mut played, $x, $y), Err(Refusal::$refusal));
            assert_eq!(played, game($board));
        }
    )*};
}

refusals! {
    a_lone_cube_is_refused: "rgg#", (0, 0) => LoneCube;
    cubes_that_meet_at_a_corner_are_refused: "gr| rb#", (0, 0) => LoneCube;
    a_box_is_refused: "rr##", (2, 0) => Obstacle;
    a_stone_is_refused: "rrS", (2, 0) => Obstacle;
    a_vase_is_refused: "rrVV", (2, 0) => Obstacle;
    a_cracked_vase_is_refused: "rrC", (2, 0) => Obstacle;
    a_tap_right_of_the_board_is_refused: "rr# gg#", (3, 0) => OffBoard;
    a_tap_above_the_board_is_refused: "rr# rr#", (0, 2) => OffBoard;
}

#[test]
fn a_hole_is_refused() {
    let mut game = game("SS| rrg");
    play(&mut game, 0, 0).unwrap();
    assert_eq!(play(&mut game, 0, 0), Err(Refusal::Hole));
}

#[test]
fn a_move_is_two_whole_numbers() {
    assert_eq!(" 3 \t 4 ".parse(), Ok(tap(3, 4)));
    for line in ["", "3", "3 4 5", "3,4", "a b", "3.0 4", "wait 100"] {
        assert_eq!(line.parse::<Move>(), Err(Refusal::Unreadable), "{line}");
    }
}

#[test]
fn a_number_beyond_any_board_does_not_wrap_onto_it() {
    for line in ["-1 0", "256 0", "0 4294967296"] {
        assert_eq!(line.parse::<Move>(), Err(Refusal::OffBoard), "{line}");
    }
}

#[test]
fn the_last_cell_of_a_full_size_board_can_be_tapped() {
    let mut game = game(&format!("SSSSSSS| {}", "SSSSSSS# ".repeat(15)));
    play(&mut game, 7, 15).unwrap();
    assert_board(&game, ["SSSSSSS?"; 16].join(" ").as_str());
}

#[test]
fn a_whole_chain_costs_one_move() {
    let mut game = game("SSSS -g|b");
    play(&mut game, 0, 0).unwrap();
    assert_eq!(game.moves_left(), 8);
}

#[test]
fn a_new_rocket_lies_either_way_by_even_chance() {
    let is_row = |&seed: &u64| {
        let mut game = attempt("SSSS rrrr", 9, seed).state().clone();
        play(&mut game, 0, 0).unwrap();
        game.kind(Cell::new(0, 0)) == Some(Kind::RowRocket)
    };
    assert!((900..1100).contains(&(0..2000).filter(is_row).count()));
}

#[test]
fn random_cubes_take_the_four_colours_evenly() {
    let boards: String = (0..400).map(|seed| drawn(attempt("??????????|#", 9, seed).state())).collect();
    for colour in "rgby".chars() {
        assert!((900..1100).contains(&boards.matches(colour).count()), "{colour}");
    }
}

#[test]
fn goals_count_cracked_vases_as_vases() {
    let game = game("rr##SVCC");
    assert_eq!([Kind::Box, Kind::Stone, Kind::Vase].map(|kind| game.left(Goal::Clear(kind))), [2, 1, 3]);
}

#[test]
fn only_groups_of_four_or_more_show_the_badge() {
    let badges: HashSet<_> = game("bbggg bbrr#").badges().collect();
    assert_eq!(badges, Cell::all(2, 2).collect());
}

#[test]
fn badges_follow_a_group_that_forms_by_falling() {
    let mut game = game("SS bb rr bb");
    assert_eq!(game.badges().count(), 0);
    play(&mut game, 0, 1).unwrap();
    assert_eq!(game.badges().count(), 4);
}

fn after(rows: &str, moves: u32, x: u8, y: u8) -> (Blast, Vec<Effect>) {
    let mut game = attempt(rows, moves, 0).state().clone();
    let events = play(&mut game, x, y).unwrap();
    (game, events)
}

#[test]
fn the_game_goes_on_while_an_obstacle_is_left() {
    assert_eq!(after("rrV|", 9, 0, 0).0.status(), Status::Playing);
}

#[test]
fn clearing_the_last_obstacle_wins() {
    assert_eq!(after("rr#", 9, 0, 0).0.status(), Status::Won);
}

#[test]
fn a_win_on_the_last_move_is_a_win() {
    assert_eq!(after("rr#", 1, 0, 0).0.status(), Status::Won);
}

#[test]
fn running_out_of_moves_loses() {
    assert_eq!(after("rrS|", 1, 0, 0).0.status(), Status::Lost);
}

#[test]
fn taps_after_the_end_are_refused() {
    assert_eq!(play(&mut after("rrS|", 1, 0, 0).0, 3, 0), Err(Refusal::Ended));
    assert_eq!(play(&mut after("rr#|", 9, 0, 0).0, 3, 0), Err(Refusal::Ended));
}

fn colours(game: &Blast) -> Vec<char> {
    let mut letters: Vec<_> = drawn(game).chars().filter(|letter| "rgby".contains(*letter)).collect();
    letters.sort_unstable();
    letters
}

fn has_pair(game: &Blast) -> bool {
    Cell::all(game.width(), game.height()).any(|cell| game.clone().play(Move::Tap(cell), &mut ()).is_ok())
}

#[test]
fn an_opening_deadlock_is_shuffled_for_free() {
    let mut events = Vec::new();
    let attempt = Attempt::<Blast>::start(&level("rgr gr#", 9), 0, &mut events).unwrap();
    assert_eq!(events[0], Effect::Shuffled);
    assert!(has_pair(attempt.state()));
    assert_eq!(attempt.state().moves_left(), 9);
}

#[test]
fn a_shuffle_keeps_the_colours_and_moves_nothing_else() {
    for seed in 0..200 {
        let attempt = attempt("rgVbSy#r", 9, seed);
        assert_board(attempt.state(), "rrV?S?#?");
        assert_eq!(colours(attempt.state()), ['b', 'g', 'r', 'r', 'y']);
    }
}

#[test]
fn a_cube_is_repainted_when_no_colour_occurs_twice() {
    let game = game("rgby#");
    assert!(has_pair(&game));
    assert_eq!(colours(&game).into_iter().collect::<HashSet<_>>().len(), 3);
}

#[test]
fn a_deadlock_after_a_move_is_shuffled_at_no_further_cost() {
    let (game, events) = after("SSSSS yyrgr", 9, 0, 0);
    assert!(events.contains(&Effect::Shuffled) && has_pair(&game));
    assert_eq!(game.moves_left(), 8);
}

#[test]
fn a_deadlock_on_the_last_move_is_not_shuffled() {
    assert_board(&after("SSSSS yyrgr", 1, 0, 0).0, "SSSSS ..rgr");
}

#[test]
fn with_no_neighbouring_cubes_the_board_stays_and_the_game_is_lost() {
    let (game, events) = after("SSSSS yyrSr", 9, 0, 0);
    assert_board(&game, "SSSSS ..rSr");
    assert_eq!((game.status(), game.moves_left()), (Status::Lost, 8));
    assert!(!events.contains(&Effect::Shuffled));
}

#[test]
fn a_blast_reports_its_cubes_then_its_hits_then_the_fall() {
    let at = Cell::new;
    let expected = [
        Effect::Blasted { at: at(0, 0), colour: Colour::Red },
        Effect::Blasted { at: at(1, 0), colour: Colour::Red },
        Effect::Hit { at: at(0, 1), piece: Kind::Box.piece(), leaves: None },
        Effect::Scored { at: at(0, 1), goal: Goal::Clear(Kind::Box) },
        Effect::Hit { at: at(1, 1), piece: Kind::Vase.piece(), leaves: Piece::of_token("cv") },
        Effect::Fell { from: at(1, 1), to: at(1, 0) },
    ];
    assert_eq!(after("SS| #Vg rrb", 9, 0, 0).1, expected);
}

#[test]
fn a_combo_reports_its_specials_and_one_explosion() {
    let expected = [
        Effect::Used { at: Cell::new(0, 0), piece: Kind::RowRocket.piece() },
        Effect::Used { at: Cell::new(1, 0), piece: Kind::ColumnRocket.piece() },
        Effect::Struck(Strike { centre: Cell::new(0, 0), pattern: Pattern::WideCross }),
        Effect::Hit { at: Cell::new(2, 0), piece: Piece::cube(Colour::Green), leaves: None },
    ];
    assert_eq!(after("-|g#", 9, 0, 0).1[..4], expected);
}

#[test]
fn undo_takes_back_a_win() {
    let mut attempt = attempt("rr#", 9, 0);
    attempt.play(tap(0, 0), &mut ()).unwrap();
    assert_eq!(attempt.undo(), Some(tap(0, 0)));
    assert_eq!(attempt.state(), &game("rr#"));
}

#[test]
fn undo_needs_a_move_to_take_back() {
    let mut attempt = attempt("rr#", 9, 0);
    assert_eq!(attempt.undo(), None);
    assert!(!attempt.is_assisted());
}

/// The order and use of the generator's draws is part of the record format: these must never change.
#[test]
fn a_seed_gives_the_same_cubes_rockets_and_shuffles_in_every_release() {
    let mut game = attempt("???????? ???????? rrrrSSSS", 9, 7).state().clone();
    assert_eq!(drawn(&game), "gygbbgby byrrrrgb rrrrSSSS");
    play(&mut game, 0, 0).unwrap();
    assert_eq!(drawn(&game), "gbbrygby bygybggb |ygbSSSS");
    assert_eq!(drawn(attempt("rgbyrgby gbyrgby#", 9, 7).state()), "yrgrrbgb yybgygb#");
}
