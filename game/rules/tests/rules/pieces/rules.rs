use blastbox_rules::blast::{Blast, Effect, Goal, Kind, Pattern, Refusal, Ruleset, Special};
use blastbox_rules::{Bot, Cell, Colour, Difficulty, Finding, Game, Generator, Playtest, Search, Status};
use serde_json::{Value, json};

use super::{assert_board, level, opening};
use crate::sketch::tap;

fn game_with(board: &str, mut keys: Value) -> Blast {
    keys.as_object_mut().unwrap().entry("ruleset").or_insert("journey".into());
    opening(&level(board, keys).unwrap(), 0)
}

fn game(board: &str) -> Blast {
    game_with(board, json!({"honey": 9}))
}

fn play(game: &mut Blast, x: u8, y: u8) -> Vec<Effect> {
    let mut effects = Vec::new();
    game.play(tap(x, y), &mut effects).unwrap();
    effects
}

macro_rules! moves {
    ($($name:ident: $before:literal, $x:literal $y:literal => $after:literal;)*) => {$(
        #[test]
        fn $name() {
            let mut game = game($before);
            play(&mut game, $x, $y);
            assert_board(&game, $after);
        }
    )*};
}

// A stone roof keeps new cubes out, and a rocket under it saves the game from a shuffle.
moves! {
    a_blast_takes_one_layer_however_many_cubes_touch: "s s s s / r bo3 s s / r r bo2 vro", 0 0 => "s s s s / . bo2 s s / . . bo vro";
    a_coloured_balloon_pops_only_for_its_colour: "s s s s s / ba_g g g ba_p vro", 1 0 => "s s s s s / . . . ba_p vro";
    an_explosion_pops_any_balloon_and_passes_a_gap: "s s s s vro / hro ba_p - ba s", 0 0 => "s s s s ? / . . - . vro";
    a_blast_frees_an_iced_cube_which_falls: "s s s / p+ice s s / r r vro", 0 0 => "s s s / . s s / p . vro";
    an_explosion_takes_only_the_ice: "s s vro / hro b+ice hive", 0 0 => "s s vro / . b hive";
    grass_loses_a_layer_under_a_blast_and_not_beside_it: "s s s / y+grass2 y+grass vro+grass", 0 0 => "s s s / .+grass . vro+grass";
    a_fixed_piece_shields_its_grass: "s s s vro / hro bo+grass v+grass hive", 0 0 => "s s s vro / . .+grass cv hive";
    pieces_fall_through_gaps_and_never_rest_in_one: "s s / v s / ba s / - s / - s / r s / - s / hro hive", 0 0 => "s s / . s / v s / - s / - s / ba s / - s / r hive";
    ducks_leave_one_after_the_other_from_the_lowest_cell: "s s s / du s s / du s s / r r vro / - s s", 0 1 => "s s s / . s s / . s s / . . vro / - s s";
    a_duck_survives_an_explosion_and_stays_on_a_box: "s s vro / hro du hive / s bo s", 0 1 => "s s vro / . du hive / s bo s";
    slime_takes_a_free_cube_when_none_of_it_goes: "s s s s s s s / r r s g+ice slime b vro", 0 0 => "s s s s s s s / . . s g+ice slime slime vro";
    slime_rests_when_some_of_it_goes: "s s s s s s / r r slime slime b vro", 0 0 => "s s s s s s / . . . slime b vro";
    a_prism_is_one_blast_of_the_free_cubes_of_its_colour: "s s s s s s s / prism_r g r v r r+ice vro", 0 0 => "s s s s s s s / . g . cv . r vro";
    tnt_that_is_hit_goes_off_alone: "s s s s s vro / hro r t s s s / s s s s s s / s s s s s s / s s s s s s", 0 3 => "? ? ? ? ? ? / ? ? ? ? ? vro / ? ? ? ? ? s / ? ? ? ? ? s / s s s s s s";
}

#[test]
fn each_rule_set_rewards_groups_by_their_size() {
    let rewards = |ruleset: &str| -> String {
        let reward =
            |size| game_with(&format!("{} s", "g ".repeat(size)), json!({"ruleset": ruleset})).reward(Cell::new(0, 0));
        (2..=10).map(|size| reward(size).map_or('.', |special| format!("{special:?}").remove(0))).collect()
    };
    assert_eq!(
        ["classic", "tnt", "mixed", "journey"].map(rewards),
        ["..RRRRRRR", "...TTTTTT", "..RRTTTTT", "..RRRTTPP"]
    );
    let mut game = game("p p p p p p p p p s");
    assert!(
        play(&mut game, 3, 0)
            .contains(&Effect::Made { at: Cell::new(3, 0), piece: Kind::Prism.in_colour(Colour::Purple) })
    );
}

#[test]
fn the_strongest_two_of_all_connected_specials_decide() {
    let first_strike = |specials: &str| {
        let effects = play(&mut game(&format!("{specials} s")), 0, 0);
        effects
            .into_iter()
            .find_map(|effect| if let Effect::Struck(strike) = effect { Some(strike.pattern) } else { None })
    };
    for (specials, pattern) in [
        ("t", Pattern::Square(2)),
        ("hro vro", Pattern::Cross),
        ("hro vro t", Pattern::WideCross),
        ("t hro t", Pattern::Square(3)),
        ("vro prism_b", Pattern::Turning(Colour::Blue, Special::Rocket)),
        ("vro t hro prism_y", Pattern::Turning(Colour::Yellow, Special::Tnt)),
        ("t prism_r t prism_g", Pattern::Everything),
    ] {
        assert_eq!(first_strike(specials), Some(pattern), "{specials}");
    }
}

#[test]
fn each_explosion_breaks_as_many_stones_as_it_covers() {
    let broken = |tapped: &str, beside: &str| {
        let stones = "s s s s s s s s s /".repeat(4);
        let mut game = game(&format!("{stones} s s s s {tapped} {beside} s s s / {}", stones.trim_end_matches('/')));
        let before = game.left(Goal::Clear(Kind::Stone));
        play(&mut game, 4, 4);
        before - game.left(Goal::Clear(Kind::Stone))
    };
    let counts =
        [("t", "s"), ("hro", "hro"), ("t", "vro"), ("t", "t"), ("prism_r", "prism_r")].map(|(a, b)| broken(a, b));
    assert_eq!(counts, [24, 15, 43, 47, 79]);
}

#[test]
fn a_prism_turns_its_cubes_into_rockets_that_lie_by_their_cells_and_count_for_a_goal() {
    let mut game = game_with("s s s s / prism_g hro g g", json!({"cube_goals": [{"cube_type": "g", "count": 5}]}));
    let turned = |effect| if let Effect::Turned { piece, .. } = effect { Some(piece.token()) } else { None };
    assert_eq!(play(&mut game, 0, 0).into_iter().filter_map(turned).collect::<Vec<_>>(), ["hro", "vro"]);
    assert_eq!((game.left(Goal::Cubes(Colour::Green)), game.left(Goal::Clear(Kind::Stone))), (3, 3));
}

#[test]
fn a_wave_goes_off_by_column_before_the_specials_that_it_lights() {
    let effects = play(&mut game("hro s s s s / vro s hro s vro"), 2, 0);
    let centre =
        |effect| if let Effect::Struck(strike) = effect { Some((strike.centre.x, strike.centre.y)) } else { None };
    assert_eq!(effects.into_iter().filter_map(centre).collect::<Vec<_>>(), [(2, 0), (0, 0), (4, 0), (0, 1)]);
}

#[test]
fn a_chalice_box_is_opened_then_emptied_and_goes_with_its_tenth() {
    let mut game = game("s s s s s / s s s s s / r cbBL cbBL g s / r cbBL cbBL g vro");
    let chalices = |game: &Blast| game.chalice_boxes().map(|its| (its.is_open, its.left)).next();
    assert_eq!(chalices(&game), Some((false, 10)));
    play(&mut game, 0, 0);
    assert_eq!(chalices(&game), Some((true, 10)));
    play(&mut game, 3, 0);
    assert_eq!(chalices(&game), Some((true, 8)));

    let mut game = self::game("r r r r r r / r r cbTL cbTR r r / r r cbBL cbBR r r / prism_r t s s s s");
    let scores =
        play(&mut game, 0, 0).into_iter().filter(|it| matches!(it, Effect::Scored { goal: Goal::Chalices, .. }));
    assert_eq!((scores.count(), chalices(&game), game.status()), (10, None, Status::Won));
}

#[test]
fn a_blast_takes_one_honey_from_each_hive_and_the_hives_stay() {
    let mut game = game_with("r r r / r hive r / hive s s", json!({"honey": 3}));
    play(&mut game, 0, 1);
    assert_eq!((game.left(Goal::Honey), game.piece(Cell::new(1, 1))), (1, Some(Kind::Hive.piece())));
}

#[test]
fn a_gap_and_an_iced_cube_cannot_be_tapped() {
    let mut game = game("r r r+ice - du");
    let refusals = [2, 3, 4].map(|x| game.play(tap(x, 0), &mut ()).unwrap_err());
    assert_eq!(refusals, [Refusal::Frozen, Refusal::OffBoard, Refusal::Obstacle]);
}

#[test]
fn only_the_levels_colours_are_dealt_and_evenly() {
    for colours in [&["b", "p"][..], &["r", "g", "y"], &["r", "g", "b", "y", "p"]] {
        let level = level(&format!("{} vro du", "rand ".repeat(12)), json!({"colors": colours})).unwrap();
        let openings: Vec<_> = (0..500).map(|seed| opening(&level, seed)).collect();
        let dealt: Vec<_> =
            openings.iter().flat_map(|game| Cell::all(12, 1).map(|cell| game.tile(cell).token())).collect();
        let counts: Vec<_> =
            colours.iter().map(|colour| dealt.iter().filter(|token| *token == colour).count()).collect();
        assert_eq!(counts.iter().sum::<usize>(), 6000);
        assert!(counts.iter().all(|count| count.abs_diff(6000 / colours.len()) < 130), "{counts:?}");
    }
}

#[test]
fn the_generator_makes_proven_levels_of_each_rule_set() {
    for (&ruleset, seed) in Ruleset::ALL.iter().cycle().zip(0..12) {
        let level = Generator::blast(ruleset, Difficulty::Medium, seed).step(100_000_000).unwrap();
        assert_eq!(opening(&level, seed).ruleset(), ruleset);
        assert!(matches!(Search::new(&level, seed).step(u64::MAX), Some(Finding::Solution(_))));
        let rate = Playtest::new(&level, Bot::Casual, 1).play(0..1000).win_rate();
        assert!((0.45..0.75).contains(&rate), "{ruleset} {seed}: {rate}");
    }
}

#[test]
fn better_bots_win_more_whatever_the_goal() {
    let open = "rand rand rand rand rand rand rand /".repeat(5);
    for (board, keys) in [
        (format!("rand du rand rand rand du rand / {open} rand rand rand rand rand rand rand"), json!({})),
        (format!("{open} {}", "rand+grass2 ".repeat(7)), json!({})),
        (format!("{open} ba_r rand+ice slime bo3 slime rand+ice ba_b"), json!({})),
        (format!("{open} rand rand rand hive rand rand rand"), json!({"honey": 8})),
        (format!("{open} rand cbTL cbTR rand cbTL cbTR rand / rand cbBL cbBR rand cbBL cbBR rand"), json!({})),
        (format!("{open} {}", "rand ".repeat(7)), json!({"cube_goals": [{"cube_type": "b", "count": 30}]})),
    ] {
        let mut keys: Value = keys;
        keys["ruleset"] = "journey".into();
        let level = level(&board, keys).unwrap().with_move_count(200);
        let [random, casual, expert] = [(Bot::Random, 400), (Bot::Casual, 400), (Bot::Expert, 20)]
            .map(|(bot, games)| Playtest::new(&level, bot, 0).play(0..games).moves_played() as f64 / games as f64);
        assert!(random > 1.25 * casual && casual > 1.1 * expert, "{board}: {random} {casual} {expert}");
    }
}
