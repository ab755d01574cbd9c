//! Rosie on screen.

use blastbox::Start;
use blastbox::probe::Key::{self, *};
use blastbox_rules::rosie::{Direction, Move, Rosie};
use blastbox_rules::{Attempt, Game, GameName, Level, Status};

use crate::screens::journey::launch_pack;
use crate::support::harness::*;

const LEVEL_ONE: [Key; 7] = [Up, Up, Up, Right, Erase, Left, Up];

fn in_level_one(device: &Device) -> Player {
    let mut player = device.play(GameName::Rosie);
    player.press("Level 1");
    player
}

fn moves(player: &mut Player) -> Vec<Move> {
    Attempt::<Rosie>::resume(&player.sight().record.unwrap()).unwrap().moves().collect()
}

/// Left and right are hers, so their arrows depend on the way that she faces.
fn make(player: &mut Player, action: Move) {
    let arrow = |direction| [Up, Right, Down, Left][direction as usize];
    let facing = player.game::<Rosie>().facing();
    player.key(match action {
        Move::Step(direction) => arrow(direction),
        Move::Left => arrow(facing.left()),
        Move::Right => arrow(facing.right()),
        Move::Up => Raise,
        Move::Down => Lower,
        Move::Revert => Erase,
        Move::Action => Confirm,
    });
    assert_eq!(moves(player).last(), Some(&action));
}

#[test]
fn every_level_is_won_by_keys_with_a_node_for_each_cell_of_a_block_all_the_way() {
    for number in 1..=blastbox::ChosenPack::classic(GameName::Rosie).level_count() {
        let mut player = Device::default().launch_game(GameName::Rosie, Start::LevelNumber(number), None);
        let win =
            Attempt::<Rosie>::resume(&read_record(format!("data/solutions/rosie/level_{number:02}.replay"))).unwrap();
        for action in win.moves() {
            make(&mut player, action);
            for _ in 0..6 {
                player.frame(0.4);
            }
            let cells = player
                .game::<Rosie>()
                .blocks()
                .into_iter()
                .flat_map(|block| vec![block.kind.name(); block.cells.len()]);
            let mut expected: Vec<_> = cells.chain(["@"]).collect();
            let mut shown: Vec<_> = player.sight().pieces.into_iter().map(|piece| token(&piece.kind)).collect();
            expected.sort_unstable();
            shown.sort_unstable();
            assert_eq!(shown, expected, "level {number}");
        }
        assert_eq!(player.game::<Rosie>().status(), Status::Won);
    }
}

#[test]
fn quick_inputs_are_all_played_and_then_shown_one_after_another() {
    let mut player = in_level_one(&Device::default());
    let start = player.sight().pieces.into_iter().find(|piece| token(&piece.kind) == "@").unwrap().centre;
    for key in LEVEL_ONE {
        player.key(key);
    }
    let shown = player.sight().pieces.into_iter().find(|piece| token(&piece.kind) == "@").unwrap().centre;
    assert!(player.game::<Rosie>().status() == Status::Won && (shown - start).norm() < 100.0);
    player.settle();
    let heard: Vec<_> =
        player.heard.iter().filter(|sound| ["step", "push", "revert"].contains(&sound.as_str())).collect();
    assert!(heard.starts_with(&[&"step".into(), &"push".into()]) && heard.contains(&&"revert".into()), "{heard:?}");
}

#[test]
fn a_swipe_and_an_arrow_go_where_they_point() {
    let mut player = open(r#"{"game": "rosie", "layers": [["..*", ".@.", "..."]]}"#);
    for (way, name) in [([0.0, -1.0], "Down"), ([1.0, 0.2], "Left"), ([-0.2, 1.0], "Up"), ([-1.0, 0.0], "Right")] {
        let (start, way) = (rosie_at(&mut player), Point::from(way));
        player.drag(start, start + way * 90.0);
        player.settle();
        assert!((rosie_at(&mut player) - start).normalize().dot(&way) > 0.9);
        player.press(name);
        assert_eq!(rosie_at(&mut player), start);
    }
}

fn open(file: &str) -> Player {
    Device::default().open(Level::parse(file.as_bytes()).unwrap())
}

#[test]
fn a_hint_tells_the_block_then_its_place_and_only_then_the_move() {
    let device = Device::default();
    device.put("settings.json", r#"{"version": 1, "data": {"tips_seen": ["help-costs"]}}"#);
    let mut player = in_level_one(&device);
    let mut ask = |keys: &[Key], words| {
        player.keys(&[keys, &[Hint]].concat());
        assert!(player.sees(words), "{:?}", player.sight().words);
    };
    ask(&[], "This block matters");
    ask(&[Up], "It must go here");
    ask(&[], "Go this way");
    ask(&[Up], "Go this way");
    ask(&[Up, Right], "This block matters");
    ask(&[Hint], "Revert now");
}

#[test]
fn a_side_path_opens_at_its_fork_and_nobody_is_led_down_it() {
    let (folder, device) = (repository().join("tests/fixtures/pack-2"), Device::default());
    let mut player = launch_pack(&device, &folder, Start::Game);
    player.press("Level 1a");
    assert!(player.sees("Win Level 1 to open this side path."));
    assert_eq!(player.buttons(), ["Close"]);
    player.press_all(&["Close", "Play Level 1"]);
    player.keys(&[Up, Right, Right, Right, Up]);
    player.press("Continue");
    assert_eq!(player.sight().record.unwrap().level().name(), Some("Last In, First Out"));

    let mut player = launch_pack(&device, &folder, Start::Game);
    player.press_all(&["Map", "Level 1b", "Play"]);
    assert_eq!(player.sight().record.unwrap().level().name(), Some("Passing Place"));
}

#[test]
fn the_first_level_teaches_revert_and_undo_which_is_no_help() {
    let device = Device::default();
    let mut player = in_level_one(&device);
    player.keys(&LEVEL_ONE[..4]);
    assert!(player.sees("Revert pulls the block back"));
    player.press("Revert");
    assert!(player.sees("Undo is different"));
    assert!(!player.sees("Fewest"), "the fewest moves show only after a win");
    player.keys(&[Undo, Erase, Left, Up]);
    assert!(player.sees("Fewest") && player.sight().words.join("|").contains("7 moves|Perfect!"));
}

#[test]
fn fewer_moves_are_better_and_three_unsolved_levels_are_open() {
    let device = Device::default();
    let mut player = in_level_one(&device);
    for (detour, note) in [(2, "Fewest: 7"), (0, "New best!"), (1, "Best: 7 moves")] {
        player.keys(&[[Up, Down].repeat(detour), LEVEL_ONE.into()].concat());
        assert!(player.sees(note));
        player.press("Play again");
    }
    player.press_all(&["Pause", "Main screen", "Levels"]);
    assert_eq!(player.buttons(), ["Play Level 2", "Play Level 1", "Play Level 3", "Play Level 4", "Close"]);
}

/// Going east, she pushes the prop away, and steps under what it held.
fn trap() -> Level {
    let file = r#"{"game": "rosie", "blocks": {"A": "standard", "B": "standard"}, "layers": [["@A.*"], [".B.."]]}"#;
    Level::parse(file.as_bytes()).unwrap()
}

fn squashed(mut player: Player) -> Player {
    make(&mut player, Move::Step(Direction::East));
    player.settle();
    assert!(player.sees("Squashed"));
    player
}

#[test]
fn a_death_offers_undo_even_after_a_kill() {
    let device = Device::default();
    drop(squashed(device.open(trap())));
    let mut player = device.open(trap());
    assert!(player.sees("Squashed"));
    player.press("Undo");
    assert_eq!(player.game::<Rosie>().status(), Status::Playing);
}

#[test]
fn a_death_stays_in_hand_even_after_the_player_has_left_it() {
    let device = Device::default();
    device.put("rosie.my-level-1.json", trap().to_text());
    let mut player = device.play(GameName::Rosie);
    player.press("My Levels");
    let play = player.buttons().into_iter().find(|name| name.starts_with("Play")).unwrap();
    player.press(&play);
    drop(squashed(player));

    let mut player = device.home();
    assert!(player.sees("Squashed"));
    player.press_all(&["My Levels", &play, "Undo"]);
    assert_eq!(player.game::<Rosie>().status(), Status::Playing);
}

#[test]
fn a_hint_with_no_win_offers_to_go_back_to_the_last_position_known_to_have_one() {
    let mut player = Device::default().launch_game(GameName::Rosie, Start::LevelNumber(5), None);
    let win = Attempt::<Rosie>::resume(&read_record("data/solutions/rosie/level_05.replay")).unwrap();
    make(&mut player, win.moves().next().unwrap());
    let known = player.game::<Rosie>();
    while player.game::<Rosie>().player().z > 0 {
        make(&mut player, Move::Step(Direction::East));
    }
    player.press("Hint");
    assert!(player.sees("No way to win was found"));
    player.keys(&[Confirm, Hint, Hint, Hint]);
    assert!(player.game::<Rosie>() == known && player.sees("this way"));
}

#[test]
fn the_designer_builds_layer_by_layer_and_counts_the_moves() {
    let mut player = Device::default().play(GameName::Rosie);
    player.press_all(&["My Levels", "New level"]);
    assert!(player.sees("It can be won, in 4 moves"));
    let middle = player.button("Board");
    player.click(middle);
    player.press_all(&["Layer up", "Rosie"]);
    player.click(middle);
    player.settle();
    assert!(player.sees("Layer 2") && player.sees("It can be won, in 2 moves"));
}

fn rosie_at(player: &mut Player) -> Point {
    player.sight().pieces.into_iter().find(|piece| token(&piece.kind) == "@").unwrap().centre
}

#[test]
fn a_tap_on_the_floor_walks_there_round_a_block_and_counts_each_step() {
    let file = r#"{"game": "rosie", "blocks": {"A": "standard"}, "layers": [["....*", "@A...", "....."]]}"#;
    let mut player = Device::default().open(Level::parse(file.as_bytes()).unwrap());
    for step in [Direction::South, Direction::East, Direction::East, Direction::East, Direction::North] {
        make(&mut player, Move::Step(step));
    }
    player.settle();
    let (there, below_her) = (
        player.game::<Rosie>(),
        player.sight().stage.outward(Point::new(0.0, 0.36)) - player.sight().stage.outward(Point::zeros()),
    );
    let floor = rosie_at(&mut player) + below_her;
    player.keys(&[Undo; 5]);
    player.click(floor);
    let walked = player.game::<Rosie>();
    assert_eq!((walked.player(), walked.blocks(), moves(&mut player).len()), (there.player(), there.blocks(), 5));

    let block = player.sight().pieces.into_iter().find(|piece| token(&piece.kind) == "standard").unwrap().centre;
    player.click(block);
    assert!(player.sees("cannot just walk there") && player.game::<Rosie>() == walked);
}

#[test]
fn a_new_player_starts_in_the_lessons() {
    let mut player = Device::default().home();
    player.press("Rosie");
    player.keys(&[Confirm]);
    assert_eq!(
        player.sight().record.unwrap().level(),
        read_record("data/solutions/rosie-lessons/level_01.replay").level()
    );
}

#[test]
fn the_layers_can_be_lifted_off_in_a_replay_too() {
    let win = read_record("data/solutions/rosie/level_17.replay");
    let mut player = Device::default().launch(Start::Replay(Box::new(win)), None);
    let again = player.button("Watch again");
    player.click(again);
    player.frame(0.34);
    player.press("Hold");
    let (pieces, made) = (player.sight().pieces.len(), moves(&mut player));
    player.press("Layers");
    assert!(player.sight().pieces.len() < pieces && moves(&mut player) == made);
}

#[test]
fn no_tip_speaks_of_heavy_blocks_in_a_room_without_any() {
    let device = Device::default();
    device.put("settings.json", r#"{"version": 1, "data": {"tips_seen": ["rosie.walk"]}}"#);
    let mut player = device.launch_game(GameName::Rosie, Start::LevelNumber(2), None);
    assert!(player.sees("Paper is light") && !player.sees("heavy"));
}

#[test]
fn a_lesson_opens_with_its_idea_which_gives_way_to_the_count_of_moves() {
    let mut player = Device::default().home();
    player.press_all(&["Rosie", "Lessons: Level 1"]);
    assert!(player.sees("Walk into a heavy block") && !player.sees("Moves"));
    player.keys(&[Up]);
    assert!(!player.sees("Walk into a heavy block") && player.sees("Moves"));
}
