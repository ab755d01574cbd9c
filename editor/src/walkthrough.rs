//! Drives the real editor, without a window, through its own widgets and messages.

use std::fs;
use std::path::Path;

use blastbox::internal::authoring::Vec2;
use blastbox_rules::{Cell, GameName};
use fyrox::core::pool::Handle;
use fyrox::engine::ApplicationLoopController;
use fyrox::gui::UserInterface;
use fyrox::gui::button::ButtonMessage;
use fyrox::gui::check_box::CheckBoxMessage;
use fyrox::gui::dropdown_list::DropdownListMessage;
use fyrox::gui::menu::MenuItemMessage;
use fyrox::gui::message::{ButtonState, MouseButton, OsEvent};
use fyrox::gui::numeric::{NumericUpDown, NumericUpDownMessage};
use fyroxed_base::plugin::EditorPlugin;
use fyroxed_base::scene::GameScene;
use fyroxed_base::{Editor, Message};

use crate::authoring::Authoring;
use crate::menu::Choice;
use crate::panel::{Request, Tiles};

/// What it waits for, and what it then does.
type Step = (&'static str, fn(&mut Designer) -> bool, fn(&mut Designer));

const NEW_LEVEL: &str = "data/levels/blast/level_51.json";

const STEPS: &[Step] = &[
    (
        "level 1 to open and be measured",
        |it| it.stem() == "level_01" && it.reads("casual bot wins"),
        |it| it.choose(Choice::NewLevel),
    ),
    ("a new level", |it| it.stem() == "level_51" && it.reads("no obstacle"), |it| it.pick("bo")),
    ("the brush", |it| it.reads("Box"), |it| it.drag(&[(0, 0), (7, 0)])),
    ("a row of boxes", |it| it.count("bo") == 8 && it.reads("unsaved"), |it| it.drag(&[(0, 1), (0, 2), (2, 2)])),
    ("a second stroke", |it| it.count("bo") == 12, |it| it.send(Message::UndoCurrentSceneCommand)),
    ("undo", |it| it.count("bo") == 8, |it| it.send(Message::RedoCurrentSceneCommand)),
    ("redo", |it| it.count("bo") == 12, |it| it.send(Message::UndoCurrentSceneCommand)),
    ("undo again", |it| it.count("bo") == 8, |it| it.pick("rand+grass2")),
    ("a layer's brush", |it| it.reads("Thick grass"), |it| it.drag(&[(0, 0), (0, 1)])),
    (
        "grass under a box and a cube",
        |it| it.count("bo+grass2") == 1 && it.count("rand+grass2") == 1,
        |it| it.interface().send(it.tools().panel.rules.ruleset, DropdownListMessage::Selection(Some(3))),
    ),
    ("the rule set", |it| it.has_key("journey"), |it| it.set_number(it.tools().panel.rules.colours[4].1, 12)),
    (
        "a purple goal",
        |it| it.has_key(r#"[{"count":12,"cube_type":"p"}]"#),
        |it| it.interface().send(it.tools().panel.rules.colours[0].0, CheckBoxMessage::Check(Some(false))),
    ),
    (
        "no red",
        |it| it.has_key(r#"["g","b","y","p"]"#),
        |it| (0..4).for_each(|_| it.send(Message::UndoCurrentSceneCommand)),
    ),
    (
        "a classic level again",
        |it| it.count("bo") == 8 && !it.has_key("ruleset"),
        |it| it.interface().send(it.tools().panel.numbers[0], NumericUpDownMessage::Value(15)),
    ),
    (
        "the size limit",
        |it| it.reads("at most 128") && it.tools().draft().size() == (8, 9),
        |it| it.choose(Choice::NewLevel),
    ),
    ("a question", |it| it.reads("has unsaved changes"), |it| it.answer(2)),
    (
        "the work to stay",
        |it| it.tools().dialog.is_none() && it.count("bo") == 8,
        |it| it.interface().post(it.tools().panel.tune, ButtonMessage::Click),
    ),
    (
        "tuning",
        |it| it.reads("Tuned to") && it.reads("casual bot wins") && it.tools().draft().move_count() != 25,
        |it| it.press(Request::Solve),
    ),
    ("a win", |it| it.reads("Move 0 of"), |it| it.press(Request::Step(1))),
    (
        "its first move",
        |it| it.reads("Move 1 of") && it.0.scenes.unsaved_scene_count() == 1 && !Path::new(NEW_LEVEL).exists(),
        |it| {
            let arguments = &it.0.settings.build.profiles[0].run_command.args;
            let played = &arguments[arguments.iter().position(|argument| argument == "--level").unwrap() + 1];
            assert_eq!(
                fs::read_to_string(played).unwrap(),
                it.tools().draft().to_text(),
                "Play runs the unsaved level"
            );
            it.send(Message::SaveAllScenes);
        },
    ),
    (
        "the save",
        |it| it.reads("with its solution") && it.0.scenes.unsaved_scene_count() == 0,
        |it| {
            assert_eq!(fs::read_to_string(NEW_LEVEL).unwrap(), it.tools().draft().to_text());
            let atlas = fs::read_to_string("data/art/blast.png.meta").unwrap();
            let scene = fs::read_to_string("data/scenes/blast.rgs").unwrap();
            assert!(!scene.contains(atlas.split('"').nth(1).unwrap()), "the saved scene names no atlas");
            assert!(fs::read_to_string("data/resources.registry").unwrap().contains(NEW_LEVEL));
            it.choose(Choice::ValidateAll);
        },
    ),
    ("validation", |it| it.reads("levels are valid"), |it| it.answer(0)),
    ("the dialog to close", |it| it.tools().dialog.is_none(), |it| it.choose(Choice::SetLevelNumber)),
    ("the form", |it| it.tools().level_number.is_some(), |it| it.set_level_number(52)),
    ("a refusal", |it| it.reads("levels 1 to 51") && !Path::new("saves").exists(), |it| it.set_level_number(51)),
    ("the progress", |it| it.reads("now at level 51") && levels_won() == 50, |it| it.choose(Choice::ResetProgress)),
    ("a warning", |it| it.reads("cannot be undone") && levels_won() == 50, |it| it.answer(1)),
    (
        "the reset",
        |_| levels_won() == 0,
        |it| {
            let level = it.0.engine.resource_manager.request("data/levels/blast/level_07.json");
            let tools = it.0.plugins.0.pop().flatten().unwrap();
            (&*tools as &dyn EditorPlugin).as_any().downcast_ref::<Authoring>().unwrap().setup(it.0).unwrap().level =
                Some(level);
            it.0.plugins.0.push(Some(tools));
        },
    ),
    (
        "the level picked in the Inspector",
        |it| it.stem() == "level_07" && it.reads("level_07.json"),
        |it| it.open_game(GameName::Rows),
    ),
    ("Row Match", |it| it.reads("rows/level_01.json") && it.reads("bot scores"), |_| {}),
    ("its scene alone to be drawn", |it| it.scenes_drawn() == 1, |it| it.choose(Choice::NewLevel)),
    ("a number after the downloads", |it| it.stem() == "level_26", |it| it.pick("y")),
    ("the brush", |it| it.reads("Yellow"), |it| it.drag(&[(0, 0), (0, 6)])),
    ("the stroke", |it| it.count("y") == 14, |it| it.open_game(GameName::Ten)),
    ("a refusal to drop it", |it| it.reads("Save this level") && it.count("y") == 14, |it| it.press(Request::Save)),
    ("its save", |it| it.reads("rows/level_26.json with its solution"), |it| it.open_game(GameName::Ten)),
    ("Ten by Ten", |it| it.reads("Seconds") && it.count("rand") == 190, |it| it.press(Request::Solve)),
    ("a high score", |it| it.reads("A score of 1"), |it| it.open_game(GameName::Bubbles)),
    ("Bubbles", |it| it.reads("bubbles/level_01.json") && it.reads("bot wins"), |it| it.drag(&[(0, 2)])),
    ("its name in the list", |it| *it.interface()[it.tools().panel.levels].selection == Some(0), |_| {}),
    (
        "an empty cell to stay so",
        |it| it.count("r") == 5,
        |it| it.interface().send(it.tools().panel.variant.tick, CheckBoxMessage::Check(Some(true))),
    ),
    ("an arcade level", |it| it.reads("Shots"), |it| it.set_number(it.tools().panel.variant.descent, 4)),
    (
        "its descent",
        |it| it.has_key(r#""descent": 4"#),
        |it| it.interface().post(it.tools().panel.tune, ButtonMessage::Click),
    ),
    ("its shots", |it| it.reads(" shots."), |it| (0..3).for_each(|_| it.send(Message::UndoCurrentSceneCommand))),
    ("a classic level once more", |it| !it.has_key("arcade"), |it| it.open_game(GameName::Rosie)),
    ("Rosie", |it| it.reads("Fewest moves: 7"), |it| it.set_number(it.tools().panel.layers[1], 2)),
    ("a second layer", |it| it.tools().draft().layers() == 2, |it| it.set_number(it.tools().panel.layers[0], 2)),
    ("its plan", |it| it.interface()[it.tools().panel.board].diagram.cells[0].0.y == 9, |it| it.pick("paper")),
    ("the paper", |it| it.reads("Paper"), |it| it.drag(&[(1, 6)])),
    ("a block in the air", |it| it.reads("a level that is at rest"), |_| {}),
];

fn levels_won() -> usize {
    fs::read_to_string("saves/blast.progress.json").unwrap().matches("\"won\":true").count()
}

struct Designer<'a>(&'a mut Editor);

impl Designer<'_> {
    fn tools(&self) -> &Authoring {
        self.0.plugins.get()
    }

    fn interface(&self) -> &UserInterface {
        self.0.engine.user_interfaces.first()
    }

    fn stem(&self) -> String {
        self.tools().document.borrow().id.stem.clone()
    }

    fn count(&self, token: &str) -> usize {
        let draft = self.tools().draft();
        Cell::all(draft.size().0, draft.size().1).filter(|&cell| draft.token(cell) == Some(token)).count()
    }

    fn has_key(&self, text: &str) -> bool {
        self.tools().draft().to_text().contains(text)
    }

    fn reads(&self, words: &str) -> bool {
        let mut texts = self.interface().nodes().iter().filter_map(|node| node.cast::<fyrox::gui::text::Text>());
        texts.any(|text| text.is_globally_visible() && text.text().contains(words))
    }

    fn scenes_drawn(&self) -> usize {
        let scenes = self.0.scenes.iter().filter_map(|entry| entry.controller.downcast_ref::<GameScene>());
        scenes.filter(|scene| *self.0.engine.scenes[scene.scene].enabled).count()
    }

    fn send(&self, message: Message) {
        self.0.message_sender.send(message);
    }

    fn open_game(&self, game: GameName) {
        self.send(Message::LoadScene(blastbox::internal::authoring::SceneId::Game(game).path().into()));
    }

    fn choose(&self, choice: Choice) {
        let (_, item) = self.tools().menu.items.into_iter().find(|item| item.0 == choice).unwrap();
        self.interface().post(item, MenuItemMessage::Click);
    }

    fn press(&self, request: Request) {
        self.interface().post(
            self.tools().panel.buttons.iter().find(|button| button.1 == request).unwrap().0,
            ButtonMessage::Click,
        );
    }

    fn answer(&self, button: usize) {
        self.interface().post(self.tools().dialog.as_ref().unwrap().buttons[button].0, ButtonMessage::Click);
    }

    fn set_number(&self, field: Handle<NumericUpDown<i32>>, value: i32) {
        self.interface().send(field, NumericUpDownMessage::Value(value));
    }

    fn set_level_number(&self, number: i32) {
        let form = self.tools().level_number.as_ref().unwrap();
        self.interface().send(form.number, NumericUpDownMessage::Value(number));
        self.interface().post(form.dialog.buttons[0].0, ButtonMessage::Click);
    }

    fn pick(&mut self, token: &str) {
        let palette = self.tools().draft().palette();
        let index = palette.iter().position(|brush| brush.token == token).unwrap();
        self.mouse(vec![self.place(self.tools().panel.palette, (index as u8, 0))]);
    }

    fn drag(&mut self, cells: &[(u8, u8)]) {
        self.mouse(cells.iter().map(|&cell| self.place(self.tools().panel.board, cell)).collect());
    }

    fn place(&self, tiles: Handle<Tiles>, (x, y): (u8, u8)) -> Vec2 {
        let tiles = &self.interface()[tiles];
        tiles.on_screen().outward(tiles.diagram.cells.iter().find(|cell| cell.0 == Cell::new(x, y)).unwrap().1)
    }

    fn mouse(&mut self, path: Vec<Vec2>) {
        let button = |state| OsEvent::MouseInput { button: MouseButton::Left, state };
        let mut events: Vec<_> = path.into_iter().map(|position| OsEvent::CursorMoved { position }).collect();
        events.insert(1, button(ButtonState::Pressed));
        events.push(button(ButtonState::Released));
        for event in events.iter() {
            _ = self.0.engine.user_interfaces.first_mut().process_os_event(event);
        }
    }
}

struct Driver {
    step: usize,
    frames_waited: u32,
}

impl EditorPlugin for Driver {
    fn on_update(&mut self, editor: &mut Editor, controller: ApplicationLoopController) {
        let Some((what, is_ready, act)) = STEPS.get(self.step) else { return controller.exit() };
        self.frames_waited += 1;
        assert!(self.frames_waited < 3000, "gave up waiting for {what}");
        // A few frames let the last step's messages and layout run their course.
        if self.frames_waited > 3 && is_ready(&mut Designer(editor)) {
            act(&mut Designer(editor));
            (self.step, self.frames_waited) = (self.step + 1, 0);
        }
    }
}

/// Only the first fifty levels, so that the next is always number 51.
fn copy_data(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().flatten() {
        let name = entry.file_name().into_string().unwrap();
        let number =
            name.strip_prefix("level_").map(|rest| rest.split('.').next().unwrap().parse().unwrap_or(u32::MAX));
        if entry.path().is_dir() {
            copy_data(&entry.path(), &to.join(name));
        } else if number.is_none_or(|number| number <= 50) {
            fs::copy(entry.path(), to.join(name)).unwrap();
        }
    }
}

#[test]
fn a_designer_paints_tunes_and_saves_a_level_and_sets_the_level_number() {
    let root = tempfile::tempdir().unwrap();
    copy_data(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../data"), &root.path().join("data"));
    let mut editor = crate::start(root.path(), &root.path().join("saves")).unwrap();
    editor.engine.user_interfaces.first_mut().set_screen_size([1600.0, 1000.0].into());
    editor.plugins.0.insert(0, Some(Box::new(Driver { step: 0, frames_waited: 0 })));
    editor.run_headless();
    assert!(root.path().join("data/solutions/blast/level_51.replay").exists());
}
