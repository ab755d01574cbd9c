//! The game obeys its scenes. Each test edits a copy of one, as the editor would, and runs it.

use std::collections::BTreeSet;
use std::f32::consts::FRAC_PI_2;

use blastbox::authoring::{ItemScript, PictureName, board, find_board, item_names};
use blastbox::probe::Key;
use blastbox::{Launch, Start};
use blastbox_rules::{Cell, GameName};
use fyrox::core::algebra::{UnitQuaternion, Vector3};
use fyrox::core::color::Color;
use fyrox::core::futures::executor::block_on;
use fyrox::core::visitor::Visitor;
use fyrox::graph::SceneGraph;
use fyrox::resource::model::Model;
use fyrox::scene::SceneLoader;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::dim2::rectangle::Rectangle;
use fyrox::scene::mesh::MeshBuilder;

use super::editing::*;
use crate::support::harness::*;

#[test]
fn another_picture_another_sound_a_moved_board_and_an_animated_decoration_are_all_obeyed() {
    let stock = Device::default().open(pairs()).place(Cell::new(0, 1));
    let mut player = run(|graph, resources| {
        let red = item(graph, "Red cube");
        *red.picture = PictureName("broken_heart".into());
        *red.breaking_sound = Some(resources.request("data/sounds/shine.wav"));
        let board = find_board(graph).unwrap();
        graph[board].local_transform_mut().set_position(Vector3::new(1.0, 2.0, 0.0));
        let decoration = decorate(graph, "flame", Vector3::new(0.0, -6.0, 0.0));
        animate(graph, decoration, "drift", 38.0);
    });
    // A unit of the scene is 50 pixels of this window. Its X runs to the left, and its Y up.
    let hearts = all_drawn(&player, "broken_heart");
    assert!(hearts.len() == 2 && all_drawn(&player, "cube_red").is_empty());
    let moved = stock - Point::new(50.0, 100.0);
    assert!(hearts.iter().any(|heart| (centre(heart) - moved).norm() < 0.5));

    let flame = |player: &Player| centre(&all_drawn(player, "flame")[0]);
    // Twenty seconds of idle motion, with their slow end, take it halfway.
    for _ in 0..2 {
        player.frame(60.0);
        assert_near(flame(&player), Point::new(270.0 + 25.0, 780.0));
    }

    player.click(moved);
    player.settle();
    assert!((296.0..305.0).contains(&flame(&player).x), "it goes on from where it halted");
    assert_eq!(player.attempt().moves().len(), 1);
    assert!(player.heard.contains(&"shine".into()) && !player.heard.contains(&"pop".into()));
}

#[test]
fn a_rectangle_shows_with_its_transform_tint_flip_and_any_png() {
    let player = run(|graph, _| {
        let node = decorate(graph, "data/art/icon.png", Vector3::new(-2.0, 4.0, 0.0));
        let quarter_turn = UnitQuaternion::from_axis_angle(&Vector3::z_axis(), FRAC_PI_2);
        graph[node].local_transform_mut().set_scale(Vector3::new(2.0, 1.0, 1.0)).set_rotation(quarter_turn);
        let rectangle = graph[node].cast_mut::<Rectangle>().unwrap();
        rectangle.set_color(Color::from_rgba(10, 20, 30, 40));
        rectangle.set_flip_x(true);
    });
    let [icon] = &all_drawn(&player, "data/art/icon.png")[..] else { panic!("one icon") };
    assert_eq!(icon.tint, Color::from_rgba(10, 20, 30, 40));
    // Flipped, the picture's top left is at the right; turned clockwise, at the bottom right.
    assert_near(icon.corners[0], Point::new(370.0 + 25.0, 280.0 + 50.0));
    assert_near(icon.corners[2], Point::new(370.0 - 25.0, 280.0 - 50.0));
}

#[test]
fn depth_puts_a_rectangle_behind_the_board_or_in_front_and_a_hidden_one_does_not_show() {
    let player = run(|graph, _| {
        decorate(graph, "flame", Vector3::z() * -0.1);
        decorate(graph, "hand", Vector3::z() * 0.1);
        let hidden = decorate(graph, "logo", Vector3::zeros());
        graph[hidden].set_visibility(false);
    });
    let order: Vec<_> = player.drawn().into_iter().filter_map(|drawn| drawn.picture).collect();
    let at = |picture| order.iter().position(|drawn| drawn == picture);
    assert!(at("hills") < at("hand") && at("hand") < at("stone") && at("flame") == Some(order.len() - 1));
    assert_eq!(at("logo"), None);
}

#[test]
fn a_board_that_is_turned_and_shrunk_still_takes_taps_where_its_pieces_are() {
    let mut player = run(|graph, _| {
        let board = find_board(graph).unwrap();
        let turn = UnitQuaternion::from_axis_angle(&Vector3::z_axis(), FRAC_PI_2);
        graph[board].local_transform_mut().set_scale(Vector3::new(0.5, 0.5, 1.0)).set_rotation(turn);
    });
    let reds: Vec<_> = all_drawn(&player, "cube_red").iter().map(centre).collect();
    assert_near((reds[0] - reds[1]).abs(), Point::new(0.0, 40.0));
    player.click(reds[0]);
    assert_eq!(player.attempt().moves().len(), 1);
}

#[test]
fn an_items_tint_size_and_children_are_obeyed() {
    let mut player = run(|graph, _| {
        let (stone, crown) = (named(graph, "Stone"), decorate(graph, "flame", Vector3::z() * -0.001));
        let swaying = animate(graph, crown, "sway", 38.0);
        graph.link_nodes(crown, stone);
        graph.link_nodes(swaying, stone);
        graph[stone].local_transform_mut().set_scale(Vector3::new(0.5, 0.5, 1.0));
        graph[stone].cast_mut::<Rectangle>().unwrap().set_color(Color::RED);
    });
    player.frame(60.0);
    let (stones, crowns) = (all_drawn(&player, "stone"), all_drawn(&player, "flame"));
    assert!(stones.len() == 7 && crowns.len() == 7 && stones.iter().all(|stone| stone.tint == Color::RED));
    assert_near(stones[0].corners[2] - stones[0].corners[0], Point::new(40.0, 40.0));
    assert_near(centre(&crowns[0]) - centre(&stones[0]), Point::new(20.0, 0.0));
}

#[test]
fn the_board_scripts_cell_size_is_obeyed() {
    let mut player = run(|graph, _| board(graph).unwrap().cell_size = 80.0);
    // The window is half as wide as the screen that the size is given for.
    assert_eq!((player.place(Cell::new(1, 0)) - player.place(Cell::new(0, 0))).x.round(), 40.0);
}

#[test]
fn a_copied_scene_runs_the_game_and_the_level_of_its_board_script() {
    let copy = edited("rows", |graph, resources| {
        board(graph).unwrap().level = Some(resources.request("data/levels/rows/level_03.json"))
    });
    let launch = Launch { scene: Some(copy.path.clone()), ..Launch::default() };
    let level = Player::new(Device::default(), launch).sight().record.unwrap().level().clone();
    assert_eq!((level.game(), level.number()), (GameName::Rows, Some(3)));
}

#[test]
fn a_game_loads_no_other_games_atlas() {
    let loaded = |game| {
        let player = Device::default().launch_game(game, Start::LevelNumber(1), None);
        ["blast", "ten", "bubbles", "rosie", "home"]
            .into_iter()
            .filter(|name| player.has_loaded(&format!("data/art/{name}.png")))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        GameName::ALL.iter().flat_map(|&game| loaded(game)).collect::<Vec<_>>(),
        ["blast", "blast", "ten", "bubbles", "rosie"]
    );
}

#[test]
fn what_the_game_cannot_show_is_reported_and_play_goes_on() {
    let mut player = run(|graph, _| {
        MeshBuilder::new(BaseBuilder::new().with_name("Teapot")).build(graph);
        decorate(graph, "data/art/gone.png", Vector3::zeros());
        graph.remove_node(named(graph, "Red cube"));
    });
    assert!(player.sees("data/art/gone.png"));
    player.keys(&[Key::Escape]);
    assert!(player.sees("“Teapot”, which is a Mesh"));
    assert_eq!(all_drawn(&player, "icon_help").len(), 2, "a piece with no prefab is a question mark");

    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("broken.rgs"), "hello").unwrap();
    assert!(
        Device::default().run_scene(&folder.path().join("broken.rgs"), pairs()).sees("broken.rgs cannot be opened")
    );
}

#[test]
fn the_shipped_scenes_have_no_fault_and_a_prefab_for_each_kind_of_item() {
    assert!(!Device::default().launch(Start::Resume, None).buttons().contains(&"Dismiss".into()));
    let engine = crate::content::shipped::engine();
    for (game, names) in ["blast", "rosie", "bubbles", "ten", "rows"].into_iter().zip(item_names()) {
        let model = block_on(engine.resource_manager.request::<Model>(format!("data/scenes/{game}.rgs"))).unwrap();
        let mut kinds = BTreeSet::new();
        for node in model.data_ref().get_scene().graph.linear_iter() {
            let Some(item) = node.try_get_script::<ItemScript>() else { continue };
            let prefab = engine.resource_manager.resource_path(node.resource().unwrap()).unwrap();
            assert!(prefab.starts_with(format!("data/prefabs/{game}")), "{}", node.name());
            assert!(item.poses.iter().all(|other| names.poses.iter().any(|pose| pose.0 == other.pose.0)), "{prefab:?}");
            kinds.insert(item.kind.0.clone());
        }
        assert_eq!(kinds, names.kinds.iter().map(|kind| kind.0.to_owned()).collect());
    }
}

#[test]
fn a_prefab_that_stores_its_kind_and_poses_by_number_opens_with_their_names() {
    let engine = crate::content::shipped::engine();
    let names = |file: &[u8]| {
        let mut visitor = Visitor::load_from_memory(file).unwrap();
        let (context, types) = (engine.serialization_context.clone(), engine.dyn_type_constructors.clone());
        let loader = SceneLoader::load("Scene", context, types, engine.resource_manager.clone(), &mut visitor, None);
        let scene = block_on(loader.unwrap().finish());
        let item = scene.graph.linear_iter().find_map(|node| node.try_get_script::<ItemScript>()).unwrap();
        [&item.kind.0].into_iter().chain(item.poses.iter().map(|other| &other.pose.0)).cloned().collect::<Vec<_>>()
    };
    let cube = names(include_bytes!("../fixtures/prefabs-1/red_cube.rgs"));
    assert_eq!(cube, ["red-cube", "rocket-badge", "tnt-badge", "prism-badge"]);
    assert_eq!(names(include_bytes!("../fixtures/prefabs-1/chalice_box.rgs")), ["chalice-box", "open"]);
}

#[test]
fn the_backdrop_fills_any_window_and_a_wide_one_has_its_bars_beside_the_board() {
    let mut player = Device::default().launch(Start::LevelNumber(12), None);
    for (width, height) in [(540, 960), (540, 1320), (1920, 1080)] {
        player.resize(width, height);
        player.settle();
        let (drawn, hills) = (player.drawn(), all_drawn(&player, "hills"));
        assert_near(drawn[0].corners[0], Point::zeros());
        let far = hills.iter().map(|hill| hill.corners[2]).fold(Point::zeros(), |a, b| a.sup(&b));
        assert!(far.x >= width as f32 && far.y >= height as f32 - 0.1, "{far}");
    }
    let (bottom_right, top) = (player.place(Cell::new(7, 0)), player.place(Cell::new(7, 9)));
    assert!(bottom_right.y - top.y > 0.8 * 1080.0 && player.button("Pause").x > bottom_right.x);
}
