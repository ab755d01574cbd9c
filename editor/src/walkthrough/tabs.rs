//! Closing each game's tab, with and without unsaved work, and opening it again.

use fyrox::gui::messagebox::{MessageBoxMessage, MessageBoxResult};
use fyrox::gui::tab_control::TabControl;
use fyrox::scene::camera::Projection;
use fyroxed_base::SaveSceneConfirmationDialog;

use super::*;
use crate::open_scenes::has_lost_its_zoom;

/// These steps are taken once for each game.
pub const STEPS: &[Step] = &[
    ("all to be saved", |it| it.0.scenes.unsaved_scene_count() == 0, |it| it.open_game(game())),
    ("the game's tab", |it| it.shows_the_game(), |it| it.close_tab()),
    ("it to close with no question", |it| !it.has_the_games_tab(), |it| it.open_game(game())),
    ("it to open again", |it| it.shows_the_game(), |it| it.rename("Dropped")),
    ("unsaved work", |it| it.reads("unsaved"), |it| it.close_tab()),
    ("a question", |it| it.reads(QUESTION), |it| it.answer_the_editor(MessageBoxResult::Cancel)),
    ("the work to stay", |it| !it.reads(QUESTION) && it.is_named("Dropped"), |it| it.close_tab()),
    ("the question", |it| it.reads(QUESTION), |it| it.answer_the_editor(MessageBoxResult::No)),
    ("the tab to close", |it| !it.has_the_games_tab(), |it| it.open_game(game())),
    ("the level as it was", |it| it.shows_the_game() && !it.is_named("Dropped"), |it| it.rename("Kept")),
    (
        "unsaved work",
        |it| it.reads("unsaved"),
        |it| {
            RENAMED.set(it.tools().level.document.borrow().id.shipped());
            it.close_tab();
        },
    ),
    ("the question", |it| it.reads(QUESTION), |it| it.answer_the_editor(MessageBoxResult::Yes)),
    (
        "the tab to close on its saved level",
        |it| !it.has_the_games_tab(),
        |it| {
            assert!(fs::read_to_string(RENAMED.take()).unwrap().contains("Kept"));
            GAMES_DONE.set(GAMES_DONE.get() + 1);
            assert!(it.tools().prompts.dialog.is_none());
        },
    ),
];

pub const WITH_ALL_CLOSED: &[Step] = &[
    (
        "no game to be open",
        |it| it.tools().level.view.stage.is_none() && it.reads("Choose a level"),
        |it| it.open_pack("journey"),
    ),
    ("a pack to bring up its game's tab", |it| it.stem() == "level_001", |it| it.choose(Choice::NewLevel)),
    (
        "a new level with its pack's rules",
        |it| it.reads("(new)"),
        |it| {
            assert!(it.has_key(r#""ruleset": "adventure""#));
            assert_eq!(it.tools().project.last_level().unwrap().pack.name, "journey", "a restart comes back to it");
            it.send(Message::SetEditorCameraProjection(Projection::Orthographic(Default::default())));
        },
    ),
    (
        "the view to fit the screen again after the editor has reset its zoom",
        |it| !has_lost_its_zoom(it.scene(), it.graph()),
        |_| {},
    ),
];

const QUESTION: &str = "There are unsaved changes";

thread_local! {
    static GAMES_DONE: std::cell::Cell<usize> = Default::default();
    static RENAMED: std::cell::Cell<std::path::PathBuf> = Default::default();
}

fn game() -> GameName {
    GameName::ALL[GAMES_DONE.get()]
}

impl Designer<'_> {
    fn shows_the_game(&self) -> bool {
        self.tools()
            .level
            .view
            .stage
            .as_ref()
            .is_some_and(|stage| stage.game.name() == game() && stage.is_in_front(self.0))
    }

    fn has_the_games_tab(&self) -> bool {
        let path = SceneId::Game(game()).path();
        self.0.scenes.iter().any(|entry| entry.path.as_ref().is_some_and(|open| open.ends_with(&path)))
    }

    fn is_named(&self, name: &str) -> bool {
        self.tools().level.draft().name() == name
    }

    fn rename(&self, name: &str) {
        self.interface().post(self.tools().level.view.panel.name, TextMessage::Text(name.into()));
    }

    /// Closes the scene by the button on the tab that is in front.
    fn close_tab(&self) {
        let id = self.0.scenes.current_scene_entry_ref().id;
        let controls = self.interface().nodes().iter().filter_map(|node| node.cast::<TabControl>());
        let tab = controls.flat_map(|control| &control.tabs).find(|tab| tab.uuid == id).unwrap();
        self.interface().post(tab.close_button, ButtonMessage::Click);
    }

    fn answer_the_editor(&self, answer: MessageBoxResult) {
        let mut nodes = self.interface().nodes().pair_iter();
        let (question, _) = nodes.find(|(_, node)| node.id == SaveSceneConfirmationDialog::DIALOG_ID).unwrap();
        self.interface().send(question, MessageBoxMessage::Close(answer));
    }
}
