//! The editor plugin: it keeps the document, the panel, the preview and the bots in step.

mod editing;
mod files;

use std::cell::RefCell;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use blastbox::internal::ATLAS;
use blastbox::internal::authoring::{self, BoardSetup, MATERIAL};
use blastbox_rules::{Draft, GameName, Record};
use fyrox::core::log::Log;
use fyrox::core::uuid::Uuid;
use fyrox::engine::ApplicationLoopController;
use fyrox::gui::message::UiMessage;
use fyrox::gui::text::TextMessage;
use fyrox::gui::widget::WidgetMessage;
use fyrox::scene::graph::Graph;
use fyroxed_base::plugin::EditorPlugin;
use fyroxed_base::scene::GameScene;
use fyroxed_base::{Editor, Message};

use crate::dialogs::{Dialog, LevelNumberDialog};
use crate::document::Document;
use crate::jobs::{self, Job};
use crate::menu::Menu;
use crate::panel::Panel;
use crate::play::TestPlay;
use crate::preview::Preview;
use crate::project::{LevelId, Project};
use crate::workspace;
use files::Answer;

pub struct Authoring {
    pub project: Project,
    /// Shared with the commands on the editor's undo stack.
    pub document: Rc<RefCell<Document>>,
    pub panel: Panel,
    pub menu: Menu,
    pub dialog: Option<Dialog<Answer>>,
    pub level_number: Option<LevelNumberDialog>,
    /// The scene of the game that is being edited, while it is open.
    pub stage: Option<Stage>,
    test_play: TestPlay,
    listed: Vec<LevelId>,
    brush: usize,
    layer: u8,
    /// The draft that everything else shows. `None` has all of it renewed.
    shown: Option<Draft>,
    measuring: Option<Job<String>>,
    tuning: Option<Job<Result<u16, f64>>>,
    solving: Option<Job<Option<Record>>>,
    /// The win being stepped through, and how many of its moves are played.
    win: Option<(Record, usize)>,
    is_moving: bool,
}

pub struct Stage {
    id: Uuid,
    preview: Preview,
    /// The scripts' fields as they were last seen, to notice a change in the Inspector.
    level: Option<PathBuf>,
    seed: Option<u64>,
    timings: String,
    /// The preview is playing a move to show new timings.
    is_demonstrating: bool,
    /// The scene is marked as unsaved only because the level is.
    is_marked: bool,
}

impl Authoring {
    pub fn new(editor: &mut Editor, project: Project) -> io::Result<Self> {
        editor.engine.resource_manager.update_or_load_registry();
        let atlas = editor.engine.resource_manager.request(ATLAS);
        let interface = editor.engine.user_interfaces.first_mut();
        let (panel, menu) = (Panel::new(interface, atlas), Menu::new(interface, editor.menu.menu));
        workspace::arrange(editor, panel.window);
        Ok(Self {
            document: Rc::new(RefCell::new(Document::new(&project, GameName::default()))),
            test_play: TestPlay::new(&mut editor.settings)?,
            project,
            panel,
            menu,
            dialog: None,
            level_number: None,
            stage: None,
            listed: Vec::new(),
            brush: 0,
            layer: 0,
            shown: None,
            measuring: None,
            tuning: None,
            solving: None,
            win: None,
            is_moving: false,
        })
    }

    pub fn draft(&self) -> Draft {
        self.document.borrow().easel.draft().clone()
    }

    fn game(&self) -> GameName {
        self.document.borrow().id.game
    }

    fn say(&self, editor: &Editor, text: impl Into<String>) {
        editor.engine.user_interfaces.first().send(self.panel.status, TextMessage::Text(text.into()));
    }

    pub fn graph<'a>(&self, editor: &'a mut Editor) -> Option<&'a mut Graph> {
        let scene = editor.scenes.entry_by_scene_id(self.stage.as_ref()?.id)?.controller.downcast_ref::<GameScene>()?;
        Some(&mut editor.engine.scenes[scene.scene].graph)
    }

    pub fn setup<'a>(&self, editor: &'a mut Editor) -> Option<&'a mut BoardSetup> {
        authoring::board_setup(self.game(), self.graph(editor)?)
    }

    /// Follows the game whose scene is in front, but never away from unsaved work.
    fn follow_game(&mut self, editor: &mut Editor) {
        let in_front = editor.scenes.current_scene_entry_ref().path.clone();
        let is_in_front = |&game: &GameName| in_front.as_deref() == Some(Path::new(&authoring::scene_path(game)));
        let Some(game) = GameName::ALL.iter().copied().find(is_in_front).filter(|&game| game != self.game()) else {
            return;
        };
        if self.document.borrow().is_unsaved() && self.stage.is_some() {
            self.bring_up_scene(editor);
            self.shown = None;
            return self.say(editor, format!("Save this level, or undo its changes, before going to {game}."));
        }
        if let (Some(graph), Some(stage)) = (self.graph(editor), self.stage.take()) {
            stage.preview.remove(graph);
        }
        self.document.replace(Document::new(&self.project, game));
        self.brush = 0;
    }

    /// Notices that the game's scene has been opened or closed.
    fn follow_scene(&mut self, editor: &mut Editor) {
        let path = Some(PathBuf::from(authoring::scene_path(self.game())));
        let entry = editor.scenes.iter_mut().find(|entry| entry.path == path);
        if entry.as_ref().map(|entry| entry.id) == self.stage.as_ref().map(|stage| stage.id) {
            return;
        }
        self.stage = entry.and_then(|entry| {
            let scene = entry.controller.downcast_mut::<GameScene>()?;
            let graph = &mut editor.engine.scenes[scene.scene].graph;
            let preview = Preview::new(scene, graph, editor.engine.resource_manager.request(MATERIAL));
            let timings = authoring::timings(self.game(), graph);
            Some(Stage {
                id: entry.id,
                preview,
                level: None,
                seed: None,
                timings,
                is_demonstrating: false,
                is_marked: false,
            })
        });
        editor.engine.user_interfaces.first().send(self.panel.content, WidgetMessage::Enabled(self.stage.is_some()));
        if self.stage.is_some() {
            editor.message_sender.send(Message::SetEditorCameraProjection(Preview::projection()));
            let first = self.picked_level(editor).or_else(|| self.project.levels(self.game()).into_iter().next());
            self.open(editor, first);
        } else {
            // The editor has already asked about unsaved work.
            let blank = Document::new(&self.project, self.game());
            self.document.replace(blank);
            self.say(editor, format!("Open {} to edit levels.", authoring::scene_path(self.game())));
        }
    }

    /// Notices a change to the scripts' fields.
    fn follow_inspector(&mut self, editor: &mut Editor) {
        let picked = self.picked_level(editor);
        let (seed, game) = (self.setup(editor).and_then(|setup| setup.seed), self.game());
        let Some(timings) = self.graph(editor).map(|graph| authoring::timings(game, graph)) else { return };
        let Some(stage) = &mut self.stage else { return };

        let level = picked.as_ref().map(LevelId::shipped);
        let is_new_level = std::mem::replace(&mut stage.level, level.clone()) != level;
        let is_new_seed = std::mem::replace(&mut stage.seed, seed) != seed;
        let is_retimed = std::mem::replace(&mut stage.timings, timings.clone()) != timings;
        if is_new_seed || is_retimed {
            self.show_opening(editor, is_retimed);
        }
        if is_new_level && picked.is_some() {
            self.ask_to_open(editor, picked);
        }
    }

    /// Renews all that follows from the draft. Replacing the jobs drops their stale results.
    fn follow_draft(&mut self, editor: &mut Editor) {
        let draft = self.draft();
        if self.shown.as_ref() == Some(&draft) {
            return;
        }
        let document = self.document.borrow();
        let place =
            document.path().map_or_else(|| format!("{} (new)", document.id.stem), |path| path.display().to_string());
        let listed = self.listed.iter().position(|id| *id == document.id);
        let title = format!("Level: {place}{}", if document.is_unsaved() { " * unsaved" } else { "" });
        drop(document);

        let interface = editor.engine.user_interfaces.first_mut();
        self.layer = self.layer.min(draft.layers() - 1);
        self.panel.show_draft(interface, &draft, self.layer, title);
        self.panel.show_palette(interface, &draft, self.brush);
        self.panel.select_level(interface, listed);
        self.measuring = draft.level().ok().map(|level| Job::start(move |is_stale| jobs::describe(&level, is_stale)));
        let waiting = if self.measuring.is_some() {
            "The bot is playing..."
        } else {
            "The bot waits for a level without faults."
        };
        interface.send(self.panel.difficulty, TextMessage::Text(waiting.into()));
        (self.tuning, self.solving) = (None, None);
        Log::verify(self.test_play.follow(&draft));
        self.show_opening(editor, false);
        self.shown = Some(draft);
    }

    fn show_opening(&mut self, editor: &mut Editor, with_a_move: bool) {
        let seed = self.setup(editor).and_then(|setup| setup.seed).unwrap_or_default();
        let opening = self.draft().level().ok().and_then(|level| jobs::opening(&level, seed, with_a_move));
        if let (Some(graph), Some(stage)) = (self.graph(editor), &mut self.stage) {
            stage.preview.rehearse(graph, opening.as_ref(), with_a_move.into());
            stage.is_demonstrating = with_a_move;
        }
        self.win = None;
    }

    fn draw_preview(&mut self, editor: &mut Editor) {
        let draft = self.draft();
        let (Some(graph), Some(stage)) = (self.graph(editor), &mut self.stage) else { return };
        self.is_moving = stage.preview.draw(graph, &draft);
        if stage.is_demonstrating && !self.is_moving {
            self.show_opening(editor, false);
            self.is_moving = true;
        }
    }

    /// Marks the scene as unsaved on the level's behalf, so that the editor asks before closing it.
    fn mark_scene(&mut self, editor: &mut Editor, is_unsaved: bool) {
        let Some(stage) = &mut self.stage else { return };
        let Some(entry) = editor.scenes.entry_by_scene_id_mut(stage.id) else { return };
        if is_unsaved && !entry.has_unsaved_changes || !is_unsaved && stage.is_marked {
            (entry.has_unsaved_changes, stage.is_marked) = (is_unsaved, is_unsaved);
        }
    }

    fn prepare_to_play(&mut self, editor: &mut Editor) {
        self.test_play.forget_saves();
        if let Err(fault) = self.draft().level() {
            editor.message_sender.send(Message::SwitchToEditMode);
            self.tell(editor, "This level cannot be played yet", &fault.to_string());
        }
    }
}

impl EditorPlugin for Authoring {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if let Some(request) = self.panel.request(message, editor.engine.user_interfaces.first_mut()) {
            self.obey(editor, request);
        } else if let Some(choice) = self.menu.choice(message) {
            self.choose(editor, choice);
        } else {
            self.follow_dialogs(editor, message);
        }
    }

    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.is_moving || self.measuring.is_some() || self.tuning.is_some() || self.solving.is_some()
    }

    /// Before the interface's turn, so that it has taken in a new list of levels when one of them is selected.
    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        workspace::enable_scenes_behind(editor, true);
        self.follow_game(editor);
        self.follow_scene(editor);
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.follow_inspector(editor);
        self.follow_draft(editor);
        self.collect_results(editor);
        self.draw_preview(editor);
        let is_unsaved = self.document.borrow().is_unsaved();
        self.mark_scene(editor, is_unsaved);
        workspace::enable_scenes_behind(editor, false);
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        let is_ours = |id: &Uuid| self.stage.as_ref().is_some_and(|stage| stage.id == *id);
        match message {
            Message::SaveScene { id, .. } if is_ours(id) && self.document.borrow().is_unsaved() => self.save(editor),
            Message::SwitchToBuildMode { play_after_build: true } => self.prepare_to_play(editor),
            Message::SwitchMode if editor.mode.is_edit() => self.prepare_to_play(editor),
            // Our mark steps aside for this frame, so that a change to the scene itself sets one that stays.
            Message::DoCommand(command) if command.is_significant() => self.mark_scene(editor, false),
            _ => {}
        }
    }
}
