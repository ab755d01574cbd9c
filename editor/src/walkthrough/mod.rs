//! Drives the real editor, without a window, through its own widgets and messages.

mod adventure;
mod blocking;
mod campaign;
mod level;
mod playing;
mod prefab;
mod tabs;
mod theme;
mod worlds;

use std::fs;
use std::path::Path;

use blastbox::authoring::{SceneId, Vec2};
use blastbox_rules::{Cell, GameName};
use fyrox::core::pool::Handle;
use fyrox::engine::ApplicationLoopController;
use fyrox::gui::UserInterface;
use fyrox::gui::button::{Button, ButtonMessage};
use fyrox::gui::check_box::CheckBoxMessage;
use fyrox::gui::dropdown_list::DropdownListMessage;
use fyrox::gui::menu::MenuItemMessage;
use fyrox::gui::message::{ButtonState, MouseButton, OsEvent, UiMessage};
use fyrox::gui::numeric::{NumericUpDown, NumericUpDownMessage};
use fyrox::gui::text::TextMessage;
use fyrox::gui::text_box::TextBox;
use fyrox::scene::graph::Graph;
use fyroxed_base::plugin::EditorPlugin;
use fyroxed_base::scene::GameScene;
use fyroxed_base::{Editor, Message};

use crate::authoring::{Authoring, Tools};
use crate::menu::Choice;
use crate::panel::{Request, Tiles};

/// What it waits for, and what it then does.
type Step = (&'static str, fn(&mut Designer) -> bool, fn(&mut Designer));

struct Designer<'a>(&'a mut Editor);

impl Designer<'_> {
    fn tools(&self) -> &Tools {
        &self.0.plugins.get::<Authoring>().tools
    }

    fn interface(&self) -> &UserInterface {
        self.0.engine.user_interfaces.first()
    }

    fn stem(&self) -> String {
        self.tools().level.document.borrow().id.stem.clone()
    }

    fn count(&self, token: &str) -> usize {
        let draft = self.tools().level.draft();
        Cell::all(draft.size().0, draft.size().1).filter(|&cell| draft.token(cell) == Some(token)).count()
    }

    fn brush(&self) -> &'static str {
        self.tools().level.draft().palette()[self.tools().level.view.brush].token
    }

    fn has_key(&self, text: &str) -> bool {
        self.tools().level.draft().to_text().contains(text)
    }

    fn texts(&self) -> Vec<String> {
        let texts = self.interface().nodes().iter().filter_map(|node| node.cast::<fyrox::gui::text::Text>());
        texts.filter(|text| text.is_globally_visible()).map(|text| text.text()).collect()
    }

    fn reads(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    /// A button that is built but put into no panel is drawn in the editor's corner.
    fn loose_buttons(&self) -> usize {
        let interface = self.interface();
        let outermost = interface[interface.root()].children().iter().map(|&child| &interface[child]);
        outermost.filter(|node| node.visibility() && node.cast::<Button>().is_some()).count()
    }

    fn scenes_drawn(&self) -> usize {
        let scenes = self.0.scenes.iter().filter_map(|entry| entry.controller.downcast_ref::<GameScene>());
        scenes.filter(|scene| *self.0.engine.scenes[scene.scene].enabled).count()
    }

    fn send(&self, message: Message) {
        self.0.message_sender.send(message);
    }

    fn open_game(&self, game: GameName) {
        self.send(Message::LoadScene(SceneId::Game(game).path().into()));
    }

    fn scene(&self) -> &GameScene {
        self.0.scenes.current_scene_entry_ref().controller.downcast_ref().unwrap()
    }

    fn graph(&self) -> &Graph {
        &self.0.engine.scenes[self.scene().scene].graph
    }

    fn save_scene_in_front(&self) {
        let entry = self.0.scenes.current_scene_entry_ref();
        self.send(Message::SaveScene { id: entry.id, path: entry.path.clone().unwrap() });
    }

    fn set_board_level(&mut self, path: Option<&str>) {
        let level = path.map(|path| self.0.engine.resource_manager.request(path));
        let scene = self.scene().scene;
        blastbox::authoring::board(&mut self.0.engine.scenes[scene].graph).unwrap().level = level;
    }

    fn choose(&self, choice: Choice) {
        let (_, item) = self.tools().menu.items.into_iter().find(|item| item.0 == choice).unwrap();
        self.interface().post(item, MenuItemMessage::Click);
    }

    fn press(&self, request: Request) {
        self.interface().post(
            self.tools().level.view.panel.buttons.iter().find(|button| button.1 == request).unwrap().0,
            ButtonMessage::Click,
        );
    }

    fn answer(&self, button: usize) {
        self.interface().post(self.tools().prompts.dialog.as_ref().unwrap().buttons[button].0, ButtonMessage::Click);
    }

    fn set_number(&self, field: Handle<NumericUpDown<i32>>, value: i32) {
        self.interface().send(field, NumericUpDownMessage::Value(value));
    }

    fn type_into(&self, field: Handle<TextBox>, text: &str) {
        self.interface().send(field, TextMessage::Text(text.into()));
    }

    fn fill_in(&self, texts: &[&str]) {
        let form = self.tools().prompts.form.as_ref().unwrap();
        for (&field, &text) in form.fields.iter().zip(texts) {
            self.type_into(field, text);
        }
        self.interface().post(form.dialog.buttons[0].0, ButtonMessage::Click);
    }

    fn pick(&mut self, token: &str) {
        let palette = self.tools().level.draft().palette();
        let index = palette.iter().position(|brush| brush.token == token).unwrap();
        self.mouse(vec![self.point(self.tools().level.view.panel.palette, (index as u8, 0))]);
    }

    fn drag(&mut self, cells: &[(u8, u8)]) {
        self.mouse(cells.iter().map(|&cell| self.point(self.tools().level.view.panel.board, cell)).collect());
    }

    fn point(&self, tiles: Handle<Tiles>, (x, y): (u8, u8)) -> Vec2 {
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

#[derive(Default)]
struct Driver {
    step: usize,
    frames_waited: u32,
    messages_in_frame: u32,
}

impl EditorPlugin for Driver {
    /// Widgets that answer each other for ever would never end the frame, and would use up all memory.
    fn on_ui_message(&mut self, message: &mut UiMessage, _: &mut Editor) {
        self.messages_in_frame += 1;
        assert!(self.messages_in_frame < 200_000, "a frame's messages do not end, such as {message:?}");
    }

    fn on_update(&mut self, editor: &mut Editor, controller: ApplicationLoopController) {
        self.messages_in_frame = 0;
        let each_tab = GameName::ALL.iter().flat_map(|_| tabs::STEPS);
        let parts = [
            adventure::STEPS,
            level::STEPS,
            campaign::STEPS,
            worlds::STEPS,
            blocking::STEPS,
            playing::STEPS,
            prefab::STEPS,
            theme::STEPS,
        ];
        let mut steps = parts.into_iter().flatten().chain(each_tab).chain(tabs::WITH_ALL_CLOSED);
        let Some((what, is_ready, act)) = steps.nth(self.step) else {
            return controller.exit();
        };
        self.frames_waited += 1;
        assert!(
            self.frames_waited < 3000,
            "gave up waiting for {what}, in {:#?} with\n{}",
            Designer(editor).texts(),
            Designer(editor).tools().level.draft().to_text()
        );
        // A few frames let the last step's messages and layout run their course.
        if self.frames_waited > 3 && is_ready(&mut Designer(editor)) {
            assert_eq!(Designer(editor).loose_buttons(), 0, "a button is in no window, at {what}");
            act(&mut Designer(editor));
            self.step += 1;
            self.frames_waited = 0;
        }
    }
}

/// Of Blast only the first fifty levels, so that the next is always number 51.
fn copy_data(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().flatten() {
        let name = entry.file_name().into_string().unwrap();
        let number =
            name.strip_prefix("level_").map(|rest| rest.split('.').next().unwrap().parse().unwrap_or(u32::MAX));
        if entry.path().is_dir() {
            copy_data(&entry.path(), &to.join(name));
        } else if number.is_none_or(|number| number <= 50) || !from.ends_with("blast") {
            fs::copy(entry.path(), to.join(name)).unwrap();
        }
    }
}

/// The whole walk is one test, as an editor takes over its process's working directory.
#[test]
fn a_designer_makes_levels_and_manages_a_campaign() {
    let (root, data) = (tempfile::tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("../data"));
    copy_data(&data, &root.path().join("data"));
    let mut editor = crate::start(root.path(), &root.path().join("saves")).unwrap();
    editor.engine.user_interfaces.first_mut().set_screen_size([1600.0, 1000.0].into());
    editor.plugins.0.insert(0, Some(Box::new(Driver::default())));
    editor.run_headless();
    assert!(root.path().join("data/solutions/blast/level_51.replay").exists());
}
