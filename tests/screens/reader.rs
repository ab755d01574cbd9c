//! The game as a screen reader has it: an outline, requests, and announcements.

use blastbox::Start;
use blastbox::{Control, ControlRole, Part, ReaderAction, Request};
use blastbox_rules::rows::{Rows, Swap};
use blastbox_rules::ten::Ten;
use blastbox_rules::{Attempt, Cell, GameName, Status};

use crate::support::harness::*;

struct Reader {
    device: Device,
    player: Player,
}

impl Reader {
    fn open(game: GameName, start: Start, seed: u64) -> Self {
        let device = Device::default();
        device.state().has_mirror = true;
        Self { player: device.launch_game(game, start, Some(seed)), device }
    }

    fn parts(&self) -> Vec<Part> {
        self.device.state().outline.parts.clone()
    }

    fn title(&self) -> String {
        self.device.state().outline.title.clone()
    }

    fn control(&self, name: &str) -> Option<Control> {
        self.parts().into_iter().find_map(|part| match part {
            Part::Control(control) if control.name == name => Some(control),
            _ => None,
        })
    }

    fn rows(&self) -> Vec<Vec<Control>> {
        self.parts()
            .into_iter()
            .find_map(|part| if let Part::Board { rows, .. } = part { Some(rows) } else { None })
            .unwrap()
    }

    /// Gives what is announced.
    fn ask(&mut self, action: ReaderAction) -> String {
        let screen = self.device.state().outline.screen;
        self.device.state().announced.clear();
        self.device.state().requests.push(Request { screen, action });
        self.player.settle();
        self.device.state().announced.join(" ")
    }

    #[track_caller]
    fn press(&mut self, name: &str) -> String {
        self.ask(self.control(name).unwrap_or_else(|| panic!("no {name} in {:#?}", self.parts())).action)
    }

    /// Finds it by the place that its name gives.
    fn choose(&mut self, cell: Cell) -> String {
        let rows = self.rows();
        let place = format!("row {}, column {}", rows.len() - usize::from(cell.y), cell.x + 1);
        self.ask(rows.concat().into_iter().find(|it| it.name.ends_with(&place)).unwrap().action)
    }
}

#[test]
fn blast_tells_of_its_cells_and_of_what_each_move_did() {
    let level = level(&["b y g bo", "r r s bo", "r r bo g"], 9);
    let mut reader = Reader::open(GameName::Blast, Start::Level(Box::new(level)), 1);
    assert_eq!(reader.rows()[1][0].name, "Red cube, group of 4, makes a rocket, row 2, column 1");
    assert!(reader.parts().contains(&Part::Text { words: "Still needed: 3 boxes, 1 stone.".into() }));
    assert_eq!(reader.choose(Cell::new(2, 1)), "Nothing can be blasted there.");
    let said = reader.choose(Cell::new(1, 1));
    assert!(said.starts_with("Blasted: 4 red cubes. Towards the goals: 1 box. New: "), "{said}");
    assert!(said.contains("rocket, row 3, column 2. Still needed: 2 boxes, 1 stone. Moves left: 8."), "{said}");
    assert!(reader.rows()[2][1].name.contains("rocket"));
    assert!(reader.press("Undo").starts_with("Taken back. Still needed: 3 boxes"));
    assert!(reader.press("Hint").starts_with("Hint: row "));
    assert_eq!(reader.rows().concat().iter().filter(|cell| cell.name.contains("hinted")).count(), 1);
    assert_eq!(reader.ask(ReaderAction::Cell(200, 0)), "");
}

#[test]
fn row_match_is_played_to_its_end() {
    let win = read_record("data/solutions/rows/level_01.replay");
    let mut reader = Reader::open(GameName::Rows, Start::Game, win.seed());
    reader.press("Level 1");
    let mut said = String::new();
    for Swap(one, other) in Attempt::<Rows>::resume(&win).unwrap().moves() {
        assert!(reader.choose(one).starts_with("Picked."));
        assert_eq!(reader.rows().concat().iter().filter(|cell| cell.is_on).count(), 1);
        said += &reader.choose(other);
    }
    assert!(said.contains(" is complete: ") && said.contains("Score: "), "{said}");
    assert!(reader.title() == "Levels" && reader.control("Play Level 2").unwrap().is_enabled);
    assert!(!reader.control("Play Level 3").unwrap().is_enabled);
}

#[test]
fn a_puzzle_of_ten_is_won() {
    let win = read_record("data/solutions/ten-puzzles/level_01.replay");
    let mut reader = Reader::open(GameName::Ten, Start::Game, win.seed());
    reader.press("Puzzles: Level 1");
    for (index, rectangle) in Attempt::<Ten>::resume(&win).unwrap().moves().enumerate() {
        let [one, other] = rectangle.corners();
        if index == 0 {
            reader.choose(one);
            assert!(reader.choose(one).starts_with("That box adds up to "));
        }
        assert!(reader.choose(other).starts_with("Corner set."));
        assert!(reader.choose(one).starts_with("Ten! Removed: "));
    }
    assert_eq!((reader.player.sight().record.unwrap().status(), reader.title()), (Status::Won, "Cleared".into()));
}

#[test]
fn the_boards_of_bubbles_and_rosie_can_be_read() {
    let reader = Reader::open(GameName::Rosie, Start::LevelNumber(1), 0);
    assert_eq!(reader.rows().concat().iter().filter(|cell| cell.name.contains("Rosie: height")).count(), 1);
    let level = read_record("tests/fixtures/replays-1/bubbles-arcade.replay").level().clone();
    let mut reader = Reader::open(GameName::Bubbles, Start::Level(Box::new(level)), 0);
    assert_eq!([reader.rows()[0].len(), reader.rows()[1].len()], [12, 11]);
    assert!(reader.press("Swap").contains("In the cannon: "));
}

#[test]
fn widgets_have_their_roles_and_states_and_a_late_request_is_dropped() {
    let mut reader = Reader::open(GameName::Blast, Start::Resume, 0);
    assert!(reader.control("Rosie").unwrap().details.contains("Stars: 0"));
    let rosie = reader.control("Rosie").unwrap().action;
    let home = reader.device.state().outline.screen;
    reader.press("Settings");
    reader.device.state().requests.push(Request { screen: home, action: rosie });
    reader.press("Music");
    assert!(reader.title() == "Settings" && reader.device.state().outline.is_dialog);
    let states = ["Sound", "Music"].map(|name| reader.control(name).map(|it| (it.role, it.is_on)));
    assert_eq!(states, [Some((ControlRole::Switch, true)), Some((ControlRole::Switch, false))]);

    reader.press("Level server");
    reader.ask(ReaderAction::Text("迷路\n".into()));
    assert!(reader.parts().iter().any(|part| matches!(part, Part::Field { text, .. } if text == "迷路")));
    assert!(reader.press("OK").starts_with("Not accepted"));
}

#[test]
fn scrolling_reaches_each_row_of_a_list() {
    let mut reader = Reader::open(GameName::Bubbles, Start::Game, 0);
    reader.press("Levels");
    let mut number = 1;
    for _ in 0..10 {
        while reader.control(&format!("Play Level {number}")).is_some() {
            number += 1;
        }
        reader.press("Scroll down");
    }
    assert_eq!(number, 31);
}
