//! An unsaved level, played by hand in the scene view, and the other screens there.

use blastbox::authoring::{EmbeddedGame, ItemScript, Language, ScreenName, find_board};
use blastbox::probe::ScreenState;
use blastbox_rules::Record;
use fyrox::graph::SceneGraph;

use super::*;
use crate::play_here::Order;

pub const STEPS: &[Step] = &[
    ("the Journey", |it| it.stem() == "level_001", |it| it.choose(Choice::NewLevel)),
    ("a new level", |it| it.reads("(new)"), |it| it.order(Order::PlayOrStop)),
    ("a refusal", |it| it.reads("once its faults are mended") && !it.tools().play_here.is_on(), |it| it.pick("bo")),
    ("the box", |it| it.brush() == "bo", |it| it.drag(&[(0, 0)])),
    ("its stroke", |it| it.count("bo") == 1, |it| it.pick("r")),
    ("red", |it| it.brush() == "r", |it| it.drag(&[(0, 1), (1, 1)])),
    ("its stroke", |it| it.count("r") == 2, |it| it.pick("g")),
    ("green", |it| it.brush() == "g", |it| it.drag(&[(6, 6), (7, 6)])),
    ("its stroke", |it| it.count("g") == 2, |it| it.order(Order::PlayOrStop)),
    (
        "the level, with its pieces under the Board",
        |it| it.plays(|game| game.move_count() == 0) && it.live_pieces().contains(&"box (0, 0)".into()),
        |it| {
            assert_eq!(it.live_pieces().len(), it.screen().unwrap().pieces.len());
            it.tap(6, 6);
        },
    ),
    ("a move", |it| it.plays(|game| game.move_count() == 1), |it| it.order(Order::Undo)),
    ("its undo", |it| it.plays(|game| game.move_count() == 0), |it| it.order(Order::NewDeal)),
    ("another deal", |it| it.plays(|game| game.seed() == 1), |it| it.drag(&[(1, 0)])),
    (
        "a stroke to show in the game",
        |it| it.live_pieces().contains(&"green-cube (1, 0)".into()) && it.plays(|_| true),
        |it| it.tap(0, 1),
    ),
    ("the win", |it| it.plays(Record::is_success), |it| it.show_screen(ScreenName::Settings)),
    ("the settings", |it| it.game_reads("Reduced motion"), |it| it.speak("de")),
    ("German", |it| it.game_reads("Einstellungen"), |it| it.speak("en")),
    ("English", |it| it.game_reads("Reduced motion"), |it| it.show_screen(ScreenName::Win)),
    ("a win that the solver has found", |it| it.plays(Record::is_success), |it| it.order(Order::PlayOrStop)),
    (
        "the scene, without live pieces",
        |it| !it.tools().play_here.is_on() && it.live_pieces().is_empty(),
        |it| (0..4).for_each(|_| it.send(Message::UndoCurrentSceneCommand)),
    ),
    ("the undo of the strokes", |it| !it.reads("unsaved"), |it| it.open_pack("blast")),
    ("a shipped level", |it| it.stem() == "level_01", |it| it.order(Order::PlayOrStop)),
    ("its pieces", |it| it.plays(|_| true) && !it.live_pieces().is_empty(), |it| it.save_scene_in_front()),
    (
        "a scene that is saved without them",
        |it| !it.live_pieces().is_empty(),
        |it| {
            assert!(!fs::read_to_string("data/scenes/blast.rgs").unwrap().contains("(0, 0)"));
            it.order(Order::PlayOrStop);
        },
    ),
];

impl Designer<'_> {
    pub(super) fn order(&self, order: Order) {
        let (button, _) = self.tools().play_here.bar.buttons.iter().find(|button| button.1 == order).unwrap();
        self.interface().post(*button, ButtonMessage::Click);
    }

    pub(super) fn game(&self) -> Option<&EmbeddedGame> {
        Some(&self.tools().play_here.guest.as_ref()?.game).filter(|game| game.is_ready())
    }

    /// `None` while it moves.
    fn screen(&self) -> Option<ScreenState> {
        self.game().filter(|game| !game.is_moving())?.look()
    }

    /// Whether the level of the panel is in play, and its game is like this.
    fn plays(&self, is_like: fn(&Record) -> bool) -> bool {
        let level = self.tools().level.draft().level().unwrap();
        let game = self.screen().and_then(|screen| screen.record);
        game.is_some_and(|game| game.level().fingerprint() == level.fingerprint() && is_like(&game))
    }

    fn game_reads(&self, words: &str) -> bool {
        self.screen().is_some_and(|screen| screen.words.iter().any(|text| text.contains(words)))
    }

    fn tap(&mut self, x: u8, y: u8) {
        let piece = self.screen().unwrap().pieces.into_iter().find(|piece| piece.cell == Some(Cell::new(x, y)));
        let corner = self.interface()[self.tools().play_here.window.widget].screen_position();
        self.mouse(vec![corner + piece.unwrap().centre]);
    }

    fn show_screen(&self, screen: ScreenName) {
        let place = ScreenName::ALL.iter().position(|&other| other == screen);
        self.interface().send(self.tools().play_here.bar.screens, DropdownListMessage::Selection(place));
    }

    fn speak(&self, tag: &str) {
        let place = Language::all().iter().position(|language| language.tag == tag);
        self.interface().send(self.tools().play_here.bar.languages, DropdownListMessage::Selection(place));
    }

    /// The names of those that are below the Board, by the World Viewer.
    pub(super) fn live_pieces(&self) -> Vec<String> {
        let graph = self.graph();
        let below = graph.traverse_iter(find_board(graph).unwrap()).map(|(_, node)| node);
        let is_live = |name: &String| name.ends_with(')');
        below.filter(|node| node.has_script::<ItemScript>()).map(|node| node.name_owned()).filter(is_live).collect()
    }
}
