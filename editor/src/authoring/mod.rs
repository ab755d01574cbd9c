//! The editor plugin: it keeps the document, the panels, the preview and the bots in step.

mod editing;
pub mod forms;
mod picking;
mod questions;
mod saving;
mod tasks;

use std::cell::RefCell;
use std::io;
use std::path::PathBuf;
use std::rc::Rc;

use blastbox::internal::authoring::{self, Diagram};
use blastbox_rules::{Draft, GameName};
use fyrox::core::log::Log;
use fyrox::core::pool::Handle;
use fyrox::core::uuid::Uuid;
use fyrox::engine::ApplicationLoopController;
use fyrox::gui::file_browser::FileSelector;
use fyrox::gui::message::{KeyCode, UiMessage};
use fyrox::gui::messagebox::MessageBoxMessage;
use fyrox::gui::text::TextMessage;
use fyrox::gui::widget::WidgetMessage;
use fyroxed_base::plugin::EditorPlugin;
use fyroxed_base::{Editor, Message, Mode};

use crate::bots::Bots;
use crate::campaign::Campaign;
use crate::dialogs::{Dialog, Form};
use crate::document::{Document, Ready};
use crate::export::Export;
use crate::jobs::Job;
use crate::menu::Menu;
use crate::open_scenes::OpenScenes;
use crate::panel::widgets::is_within;
use crate::panel::{Panel, first_few};
use crate::play::TestPlay;
use crate::preview::Preview;
use crate::project::{History, LevelId, Operation, Plan, Project};
use crate::stage::{Change, Stage};
use crate::stock::{self, Doorman, Focus, OpenLevel, Untouched};
use crate::{picture_field, workspace};
use forms::Purpose;
use picking::Picking;
use questions::Answer;
use tasks::Task;

pub struct Authoring {
    pub project: Project,
    /// Shared with the commands on the editor's undo stack.
    pub document: Rc<RefCell<Document>>,
    pub panel: Panel,
    pub campaign: Campaign,
    pub menu: Menu,
    pub dialog: Option<Dialog<Answer>>,
    pub form: Option<Form<Purpose>>,
    pub folder_selector: Handle<FileSelector>,
    pub export: Option<Export>,
    /// The scene of the game that is being edited, while it is open.
    pub stage: Option<Stage>,
    open_scenes: OpenScenes,
    picking: Picking,
    focus: Focus,
    test_play: TestPlay,
    history: History,
    saving: Option<Job<Ready>>,
    planning: Option<Job<(Result<Plan, String>, Operation)>>,
    /// It follows when those two are done.
    waiting: Option<Task>,
    /// The level to open once its game's scene has loaded.
    wanted: Option<LevelId>,
    /// The copy that a conflict has left, to be removed once the level itself is saved.
    spare_copy: Option<PathBuf>,
    /// The Campaign panel can only point at the open level once it has laid out its new rows.
    frames_to_pointing: Option<u8>,
    untouched: Untouched,
    is_asked_to_exit: bool,
    brush: usize,
    layer: u8,
    /// The draft that everything else shows. `None` has all of it renewed.
    shown: Option<Draft>,
    bots: Bots,
}

impl Authoring {
    /// `first` is opened once its game's scene has loaded.
    pub fn new(editor: &mut Editor, project: Project, first: Option<LevelId>) -> io::Result<Self> {
        editor.engine.resource_manager.update_or_load_registry();
        let resources = editor.engine.resource_manager.clone();
        let interface = editor.engine.user_interfaces.first_mut();
        let (panel, campaign) = (Panel::new(interface, resources.clone()), Campaign::new(interface, resources));
        let menu = Menu::new(interface, editor.menu.menu, editor.menu.file_menu.export_project);
        Doorman::post(&mut interface.build_ctx());
        workspace::arrange(editor, [campaign.window, panel.window]);
        Ok(Self {
            document: Rc::new(RefCell::new(Document::new(&project, &GameName::default().into(), None))),
            test_play: TestPlay::new(&mut editor.settings)?,
            project,
            panel,
            menu,
            dialog: None,
            campaign,
            form: None,
            folder_selector: Handle::NONE,
            export: None,
            stage: None,
            open_scenes: OpenScenes::default(),
            picking: Picking::default(),
            focus: Focus::default(),
            history: History::default(),
            saving: None,
            planning: None,
            waiting: None,
            wanted: first,
            spare_copy: None,
            frames_to_pointing: None,
            untouched: Untouched::default(),
            is_asked_to_exit: false,
            brush: 0,
            layer: 0,
            shown: None,
            bots: Bots::default(),
        })
    }

    pub fn draft(&self) -> Draft {
        self.document.borrow().easel.draft().clone()
    }

    fn open_id(&self) -> LevelId {
        self.document.borrow().id.clone()
    }

    fn say(&self, editor: &Editor, text: impl Into<String>) {
        editor.engine.user_interfaces.first().send(self.panel.status, TextMessage::Text(text.into()));
    }

    /// A tab is closed in the middle of a frame, after which nothing may touch its scene.
    fn notice_closed_scene(&mut self, editor: &mut Editor) {
        if self.stage.as_ref().is_some_and(|stage| stage.graph(editor).is_none()) {
            // The editor has already asked about unsaved work.
            self.stage = None;
            self.document.replace(Document::new(&self.project, &self.open_id().pack, None));
            self.say(editor, "Choose a level in the Campaign panel.");
            editor.engine.user_interfaces.first().send(self.panel.content, WidgetMessage::Enabled(false));
        }
    }

    /// Follows the scene in front if it has a board, but never away from unsaved work.
    fn follow_scenes(&mut self, editor: &mut Editor) {
        self.notice_closed_scene(editor);
        if self.stage.as_ref().is_some_and(|stage| stage.is_in_front(editor)) {
            return;
        }
        let Some(game) = Stage::game_in_front(editor) else { return };
        if self.stage.is_some() && self.document.borrow().is_unsaved() {
            self.bring_up_scene(editor);
            self.shown = None;
            return self.say(editor, format!("Save this level, or undo its changes, before going to {}.", game.name()));
        }
        let Some(stage) = Stage::open(editor, game) else { return };
        let first = self.wanted.take().or_else(|| self.project.level_at(stage.level.as_ref()?));
        self.document.replace(Document::new(&self.project, &stage.game.name().into(), None));
        self.brush = 0;
        if let Some(earlier) = self.stage.replace(stage) {
            earlier.close(editor);
        }
        editor.engine.user_interfaces.first().send(self.panel.content, WidgetMessage::Enabled(true));
        let classic = self.open_id().pack;
        match first.filter(|id| id.pack.game == classic.game) {
            Some(first) => self.open(editor, first),
            None => self.open_first_of(editor, &classic),
        }
    }

    /// Notices a change to the board script or to an item.
    fn follow_inspector(&mut self, editor: &mut Editor) {
        let Some(stage) = &mut self.stage else { return };
        let picked = stage.take_picked_level(editor);
        match stage.take_change(editor) {
            Some(Change::Timings) => self.show_opening(editor, true),
            Some(Change::Items) => self.shown = None,
            Some(Change::Opening) => self.show_opening(editor, false),
            None => {}
        }
        if let Some(path) = picked {
            self.ask_to_open(editor, path);
        }
    }

    fn ask_to_open(&mut self, editor: &mut Editor, path: PathBuf) {
        match self.project.level_at(&path) {
            Some(id) => self.ask_before(editor, Task::Open(id)),
            None => self.say(editor, format!("{} is in no pack.", path.display())),
        }
    }

    /// Renews all that follows from the draft.
    fn follow_draft(&mut self, editor: &mut Editor) {
        let draft = self.draft();
        if self.shown.as_ref() == Some(&draft) {
            return;
        }
        let document = self.document.borrow();
        let short = |path: PathBuf| path.strip_prefix("data/levels").unwrap_or(&path).display().to_string();
        let place = document.path().map_or_else(|| format!("{} (new)", document.id.stem), short);
        let title = format!("Level: {place}{}", if document.is_unsaved() { " * unsaved" } else { "" });
        drop(document);

        let interface = editor.engine.user_interfaces.first_mut();
        self.layer = self.layer.min(draft.layers() - 1);
        if let Some(stage) = &self.stage {
            self.panel.show_draft(interface, &draft, self.layer, title);
            self.panel.show_palette(interface, &stage.game, &draft, self.brush);
        }
        self.bots = draft.level().map(Bots::measuring).unwrap_or_default();
        let waiting =
            if self.bots.are_working() { "The bot is playing..." } else { "The bot waits for a level without faults." };
        interface.send(self.panel.difficulty, TextMessage::Text(waiting.into()));
        Log::verify(self.test_play.follow(&draft));
        self.show_opening(editor, false);
        self.shown = Some(draft);
        self.show_board(editor);
    }

    /// Shows the draft's cells in the panel, and in the scene view if they are wanted there.
    fn show_board(&mut self, editor: &mut Editor) {
        let (draft, interface) = (self.draft(), editor.engine.user_interfaces.first_mut());
        let (Some(stage), [paints, has_heat]) = (&mut self.stage, self.panel.ticked_views(interface)) else { return };
        let mut diagram = Diagram::of(&stage.game, &draft, self.layer).with_faults(&draft);
        if has_heat {
            authoring::add_heat(&mut diagram, self.bots.tally());
        }
        self.panel.show_board(interface, diagram.clone());
        stage.show_cells(&draft, diagram, paints, has_heat);
    }

    fn follow_campaign(&mut self, editor: &mut Editor) {
        let (open, interface) = (self.open_id(), editor.engine.user_interfaces.first_mut());
        if self.campaign.survey.collect() {
            self.campaign.show_measures(interface);
        }
        if self.frames_to_pointing == Some(0) {
            self.campaign.point_at(interface, &open, &self.history);
        }
        self.frames_to_pointing = self.frames_to_pointing.and_then(|frames| frames.checked_sub(1));
    }

    /// A field would keep Ctrl+Z, Ctrl+Y and Ctrl+S to itself. In the Campaign panel the first two are that panel's own.
    fn follow_shortcuts(&mut self, editor: &mut Editor, message: &mut UiMessage) {
        let (interface, focus) = (editor.engine.user_interfaces.first(), message.destination());
        let Some(key) = stock::shortcut(message, interface) else { return };
        let is_in_campaign = is_within(interface, focus, self.campaign.window.to_base());
        if is_in_campaign && key != KeyCode::KeyS {
            message.set_handled(true);
            self.ask_before(editor, if key == KeyCode::KeyZ { Task::Undo } else { Task::Redo });
        } else if message.handled() && (is_in_campaign || is_within(interface, focus, self.panel.window.to_base())) {
            // Leaving the field commits what was typed in it.
            interface.send(focus, WidgetMessage::Unfocus);
            message.set_handled(false);
        }
    }

    /// The preview, if its scene is the one in front.
    fn preview_in_front<'a>(stage: &'a Option<Stage>, editor: &Editor) -> Option<&'a Preview> {
        stage.as_ref().filter(|stage| stage.is_in_front(editor)).map(|stage| &stage.preview)
    }

    /// Notes each scene's file before the editor writes it, unless the scene itself has changes.
    fn guard_scenes(&mut self, editor: &Editor) {
        let marked = self.stage.as_ref().filter(|stage| stage.is_marked).map(|stage| stage.id);
        let unchanged = editor.scenes.iter().filter(|entry| !entry.has_unsaved_changes || marked == Some(entry.id));
        unchanged.filter_map(|entry| entry.path.as_ref()).for_each(|path| self.untouched.note(path));
    }

    fn show_opening(&mut self, editor: &mut Editor, with_a_move: bool) {
        if let Some(stage) = &mut self.stage {
            stage.show_opening(editor, self.document.borrow().easel.draft(), with_a_move);
        }
        self.bots.forget_win();
    }

    fn mark_scene(&mut self, editor: &mut Editor, is_unsaved: bool) {
        if let Some(stage) = &mut self.stage {
            stage.mark(editor, is_unsaved);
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
        self.follow_shortcuts(editor, message);
        self.focus.follow(message);
        stock::ask_before_closing(message, editor);
        picture_field::follow_search(message, editor.engine.user_interfaces.first());
        let [paints, _] = self.panel.ticked_views(editor.engine.user_interfaces.first());
        let preview = Self::preview_in_front(&self.stage, editor).filter(|_| paints);
        let stroke = preview.and_then(|preview| self.picking.paint(message, editor, &self.panel, preview));
        self.picking.follow(message, editor);

        let interface = editor.engine.user_interfaces.first_mut();
        if let Some(request) = stroke.or_else(|| self.panel.request(message, interface)) {
            self.obey(editor, request);
        } else if let Some(command) = self.campaign.command(message, interface) {
            self.command(editor, command);
        } else if let Some(choice) = self.menu.choice(message) {
            stock::swallow(message);
            self.choose(editor, choice);
        } else if let Some(OpenLevel(path)) = message.data() {
            self.ask_to_open(editor, path.clone());
        } else {
            self.follow_dialogs(editor, message);
        }
    }

    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        let is_measuring = self.bots.are_working() || self.campaign.survey.is_running();
        let is_working = self.saving.is_some() || self.planning.is_some();
        let is_moving = self.stage.as_ref().is_some_and(|stage| stage.is_moving);
        let is_exporting = self.export.as_ref().is_some_and(Export::is_running);
        is_moving || is_measuring || is_working || is_exporting || self.frames_to_pointing.is_some()
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        workspace::enable_scenes_behind(editor, true);
        self.follow_scenes(editor);
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.notice_closed_scene(editor);
        self.focus.keep_in_sight(editor.engine.user_interfaces.first());
        if let Some(faults) = self.open_scenes.update(editor).map(|faults| first_few(faults, 3)) {
            self.say(editor, faults);
        }
        self.picking.select(editor, Self::preview_in_front(&self.stage, editor));
        if !matches!(editor.mode, Mode::Build { .. }) {
            self.untouched.restore();
        }
        let interface = editor.engine.user_interfaces.first();
        if std::mem::take(&mut self.is_asked_to_exit) && self.document.borrow().is_unsaved() {
            let text = format!("The level {} has unsaved changes. Save them before you exit?", self.open_id().stem);
            interface.send(editor.exit_message_box, MessageBoxMessage::Open { title: None, text: Some(text) });
        }
        if let Some(export) = &mut self.export {
            export.update(interface);
        }
        self.follow_saving(editor);
        self.follow_tasks(editor);
        self.follow_campaign(editor);
        self.follow_inspector(editor);
        self.follow_draft(editor);
        while let Some(finding) = self.bots.take_finding() {
            self.report(editor, finding);
        }
        if let Some(stage) = &mut self.stage {
            stage.draw(editor, self.document.borrow().easel.draft());
        }
        let is_unsaved = self.document.borrow().is_unsaved();
        self.mark_scene(editor, is_unsaved);
        workspace::enable_scenes_behind(editor, false);
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        // Play saves the scene too.
        if matches!(message, Message::SaveScene { .. } | Message::SwitchToBuildMode { .. } | Message::SwitchMode) {
            self.guard_scenes(editor);
            self.open_scenes.prepare_to_save(editor);
        }
        let is_ours = |id: &Uuid| self.stage.as_ref().is_some_and(|stage| stage.id == *id);
        match message {
            Message::SaveScene { id, .. } if is_ours(id) && self.document.borrow().is_unsaved() => self.save(editor),
            Message::CloseScene(_) => self.finish_saving(editor),
            Message::Exit { force } => {
                self.finish_saving(editor);
                self.mark_scene(editor, self.document.clone().borrow().is_unsaved());
                self.is_asked_to_exit = !force;
                self.untouched.restore();
            }
            Message::SwitchToBuildMode { play_after_build: true } => self.prepare_to_play(editor),
            Message::SwitchMode if editor.mode.is_edit() => self.prepare_to_play(editor),
            // Our mark steps aside for this frame, so that a change to the scene itself sets one that stays.
            Message::DoCommand(command) if command.is_significant() => self.mark_scene(editor, false),
            _ => {}
        }
    }
}
