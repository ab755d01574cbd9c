//! The editor plugin: it keeps the document, the panel, the preview and the bots in step.

mod editing;
mod files;
mod picking;

use std::cell::RefCell;
use std::io;
use std::path::PathBuf;
use std::rc::Rc;

use blastbox::internal::authoring::{self, Board, LoadedGame, SceneId};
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
use crate::open_scenes::OpenScenes;
use crate::panel::{Panel, first_few};
use crate::play::TestPlay;
use crate::preview::Preview;
use crate::project::{LevelId, Project};
use crate::workspace;
use files::Answer;
use picking::Picking;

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
    open_scenes: OpenScenes,
    picking: Picking,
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
    /// These two are as they were last seen, to notice a change in the Inspector.
    game: LoadedGame,
    level: Option<PathBuf>,
    /// The preview is playing a move to show new timings.
    is_demonstrating: bool,
    /// The scene is marked as unsaved only because the level is.
    is_marked: bool,
}

impl Authoring {
    pub fn new(editor: &mut Editor, project: Project) -> io::Result<Self> {
        editor.engine.resource_manager.update_or_load_registry();
        let resources = editor.engine.resource_manager.clone();
        let interface = editor.engine.user_interfaces.first_mut();
        let (panel, menu) = (Panel::new(interface, resources), Menu::new(interface, editor.menu.menu));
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
            open_scenes: OpenScenes::default(),
            picking: Picking::default(),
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

    pub fn setup<'a>(&self, editor: &'a mut Editor) -> Option<&'a mut Board> {
        authoring::board(self.graph(editor)?)
    }

    /// Follows the scene in front if it has a board, but never away from unsaved work.
    fn follow_scenes(&mut self, editor: &mut Editor) {
        if self.stage.is_some() && self.graph(editor).is_none() {
            // The editor has already asked about unsaved work.
            self.stage = None;
            self.document.replace(Document::new(&self.project, self.game()));
            self.say(editor, format!("Open {} to edit levels.", SceneId::Game(self.game()).path()));
            editor.engine.user_interfaces.first().send(self.panel.content, WidgetMessage::Enabled(false));
        }
        let entry = editor.scenes.current_scene_entry_ref();
        let (id, is_new) = (entry.id, self.stage.as_ref().is_none_or(|stage| stage.id != entry.id));
        let Some(scene) = entry.controller.downcast_ref::<GameScene>().filter(|_| is_new) else { return };
        let graph = &mut editor.engine.scenes[scene.scene].graph;
        let Some(game) = authoring::read_game(graph) else { return };
        if self.stage.is_some() && self.document.borrow().is_unsaved() {
            self.bring_up_scene(editor);
            self.shown = None;
            return self.say(editor, format!("Save this level, or undo its changes, before going to {}.", game.name()));
        }
        let Ok(preview) = Preview::new(scene, graph).inspect_err(|error| Log::err(error.to_string())) else { return };
        if let (Some(graph), Some(stage)) = (self.graph(editor), self.stage.take()) {
            stage.preview.remove(graph);
        }
        self.document.replace(Document::new(&self.project, game.name()));
        self.brush = 0;
        self.stage = Some(Stage { id, preview, game, level: None, is_demonstrating: false, is_marked: false });
        editor.engine.user_interfaces.first().send(self.panel.content, WidgetMessage::Enabled(true));
        let first = self.picked_level(editor).or_else(|| self.project.levels(self.game()).into_iter().next());
        self.open(editor, first);
    }

    /// Notices a change to the board script or to an item.
    fn follow_inspector(&mut self, editor: &mut Editor) {
        let (picked, name) = (self.picked_level(editor), self.game());
        let game = self.graph(editor).and_then(|graph| authoring::read_game(graph)).filter(|game| game.name() == name);
        let (Some(game), Some(stage)) = (game, &mut self.stage) else { return };

        let level = picked.as_ref().map(LevelId::shipped);
        let is_new_level = std::mem::replace(&mut stage.level, level.clone()) != level;
        let (old, new) = (std::mem::replace(&mut stage.game, game).board, &stage.game.board);
        if !old.is_timed_like(new) {
            self.show_opening(editor, true);
        } else if old.items != new.items {
            self.shown = None;
        } else if (old.seed, old.cell_size) != (new.seed, new.cell_size) {
            self.show_opening(editor, false);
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
        if let Some(stage) = &self.stage {
            self.panel.show_draft(interface, &stage.game, &draft, self.layer, title);
            self.panel.show_palette(interface, &stage.game, &draft, self.brush);
        }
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
            stage.preview.rehearse(&stage.game, graph, opening.as_ref(), with_a_move.into());
            stage.is_demonstrating = with_a_move;
        }
        self.win = None;
    }

    fn draw_preview(&mut self, editor: &mut Editor) {
        let draft = self.draft();
        let Some(stage) = &mut self.stage else { return };
        self.is_moving = stage.preview.draw(&mut editor.engine, &stage.game, &draft);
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
        self.picking.follow(message, editor);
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
        self.follow_scenes(editor);
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if let Some(faults) = self.open_scenes.update(editor).map(|faults| first_few(faults, 3)) {
            self.say(editor, faults);
        }
        let in_front = editor.scenes.current_scene_entry_ref().id;
        self.picking
            .select(editor, self.stage.as_ref().filter(|stage| stage.id == in_front).map(|stage| &stage.preview));
        self.follow_inspector(editor);
        self.follow_draft(editor);
        self.collect_results(editor);
        self.draw_preview(editor);
        let is_unsaved = self.document.borrow().is_unsaved();
        self.mark_scene(editor, is_unsaved);
        workspace::enable_scenes_behind(editor, false);
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        // Play saves the scene too.
        if matches!(message, Message::SaveScene { .. } | Message::SwitchToBuildMode { .. } | Message::SwitchMode) {
            self.open_scenes.prepare_to_save(editor);
        }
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
