//! The editor plugin. It hands each of the editor's messages to the tool that it is for.

mod commands;
pub mod forms;
mod manifest_forms;
mod prompts;
mod saving;
mod tasks;
mod tools;

use std::io;

use fyrox::engine::ApplicationLoopController;
use fyrox::graph::SceneGraph;
use fyrox::gui::dropdown_list::DropdownList;
use fyrox::gui::message::{KeyCode, UiMessage};
use fyrox::gui::messagebox::MessageBoxMessage;
use fyrox::gui::widget::WidgetMessage;
use fyroxed_base::plugin::EditorPlugin;
use fyroxed_base::{Editor, Message};

use crate::campaign::Campaign;
use crate::export::Export;
use crate::level_editor::LevelEditor;
use crate::menu::Menu;
use crate::open_scenes::OpenScenes;
use crate::panel::widgets::is_within;
use crate::panel::{Request, first_few};
use crate::picture_field::{self, PictureField};
use crate::play_here::PlayHere;
use crate::project::{LevelId, Project};
use crate::stock::{self, Focus, LevelOpener, OpenLevel};
use crate::theme::ThemeWatch;
use crate::{tracks, workspace};
use prompts::Prompts;
use tasks::{Task, Tasks};
pub use tools::Tools;

pub struct Authoring {
    pub tools: Tools,
    tasks: Tasks,
    open_scenes: OpenScenes,
    focus: Focus,
    pictures: PictureField,
    theme: ThemeWatch,
    is_asked_to_exit: bool,
}

impl Authoring {
    /// `first` is opened once its game's scene has loaded.
    pub fn new(editor: &mut Editor, project: Project, first: Option<LevelId>) -> io::Result<Self> {
        editor.engine.resource_manager.update_or_load_registry();
        let level = LevelEditor::new(editor, &project)?;
        let interface = editor.engine.user_interfaces.first_mut();
        let campaign = Campaign::new(interface, editor.engine.resource_manager.clone());
        let menu = Menu::new(interface, editor.menu.menu, editor.menu.file_menu.export_project);
        LevelOpener::add_to(&mut interface.build_ctx());
        let pictures = PictureField::default();
        workspace::arrange(editor, &project, pictures.clone(), [campaign.window, level.view.panel.window]);
        let play_here = PlayHere::new(editor);
        Ok(Self {
            tools: Tools { project, level, campaign, play_here, menu, prompts: Prompts::default(), export: None },
            tasks: Tasks::new(first),
            open_scenes: OpenScenes::default(),
            focus: Focus::default(),
            pictures,
            theme: ThemeWatch::new(&editor.engine.resource_manager),
            is_asked_to_exit: false,
        })
    }

    /// A field or a list would keep Ctrl+Z, Ctrl+Y and Ctrl+S to itself. In the Campaign panel the first two are that panel's own.
    fn follow_shortcuts(&mut self, editor: &mut Editor, message: &mut UiMessage) {
        let (interface, focus) = (editor.engine.user_interfaces.first(), message.destination());
        let Some(key) = stock::shortcut(message, interface) else { return };
        let is_in_campaign = is_within(interface, focus, self.tools.campaign.window.to_base());
        let is_in_level = is_within(interface, focus, self.tools.level.view.panel.window.to_base());
        let is_in_a_list = interface.find_up(focus, &mut |node| node.cast::<DropdownList>().is_some()).is_some();
        if is_in_campaign && key != KeyCode::KeyS {
            message.set_handled(true);
            self.tasks.request(editor, &mut self.tools, if key == KeyCode::KeyZ { Task::Undo } else { Task::Redo });
        } else if message.handled() && (key == KeyCode::KeyS || is_in_a_list || is_in_campaign || is_in_level) {
            // Leaving the field commits what was typed in it.
            interface.send(focus, WidgetMessage::Unfocus);
            message.set_handled(false);
        }
    }

    fn prepare_to_save(&mut self, editor: &mut Editor) {
        self.tools.play_here.prepare_to_save(editor);
        self.open_scenes.prepare_to_save(editor);
    }

    fn prepare_to_play(&mut self, editor: &mut Editor) {
        self.tools.level.test_play.forget_saves();
        if let Err(fault) = self.tools.level.draft().level() {
            editor.message_sender.send(Message::SwitchToEditMode);
            self.tools.prompts.tell(editor, "This level cannot be played yet", &fault.to_string());
        }
    }
}

impl EditorPlugin for Authoring {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        self.follow_shortcuts(editor, message);
        self.focus.follow(message);
        stock::ask_before_closing(message, editor);
        picture_field::follow_search(message, editor.engine.user_interfaces.first());

        let Self { tools, tasks, .. } = self;
        tools.play_here.follow(message, editor);
        if let Some(order) = tools.play_here.bar.order(message) {
            let outcome = tools.play_here.obey(editor, &tools.project, &tools.level, order);
            tools.say(editor, outcome.err().unwrap_or_default());
        } else if let Some(request) = tools.level.view.request(message, editor) {
            match request {
                Request::Save => tasks.save(editor, tools),
                request => tools.level.obey(editor, request),
            }
        } else if let Some(command) = tools.campaign.command(message, editor.engine.user_interfaces.first_mut()) {
            commands::of_campaign(editor, tools, tasks, command);
        } else if let Some(choice) = tools.menu.choice(message) {
            stock::swallow(message);
            commands::of_menu(editor, tools, tasks, choice);
        } else if let Some(OpenLevel(path)) = message.data() {
            tasks.request_file(editor, tools, path);
        } else if let Some(reply) = tools.prompts.reply(message, editor.engine.user_interfaces.first()) {
            commands::of_reply(editor, tools, tasks, reply);
        } else if let Some(export) = tools.export.take_if(|export| export.is_closed_by(message)) {
            export.close(editor.engine.user_interfaces.first());
        }
    }

    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        let Tools { level, campaign, play_here, export, .. } = &self.tools;
        let is_exporting = export.as_ref().is_some_and(Export::is_running);
        level.is_busy() || campaign.is_busy() || play_here.is_on() || self.tasks.is_busy() || is_exporting
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        workspace::enable_scenes(editor, |_| true);
        if let Some(stage_level) = self.tools.level.follow_scenes(editor, &self.tools.project) {
            self.tasks.open_first_level(editor, &mut self.tools, stage_level);
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.tools.level.notice_closed_scene(editor, &self.tools.project);
        let mut played = Ok(());
        if self.tools.play_here.is_on() && self.tools.play_here.needs_scenes {
            self.prepare_to_save(editor);
            played = self.tools.play_here.take_scenes(editor, &self.tools.level);
        }
        let Self { tools, tasks, .. } = self;
        self.focus.keep_in_sight(editor.engine.user_interfaces.first());
        if let Some(faults) = self.open_scenes.update(editor).map(|faults| first_few(faults, 3)) {
            tools.say(editor, faults);
        }
        let interface = editor.engine.user_interfaces.first();
        if std::mem::take(&mut self.is_asked_to_exit) && tools.level.is_unsaved() {
            let text = format!("The level {} has unsaved changes. Save them before you exit?", tools.level.id().stem);
            interface.send(editor.exit_message_box, MessageBoxMessage::Open { title: None, text: Some(text) });
        }
        if let Some(export) = &mut tools.export {
            export.update(interface);
        }
        if self.theme.update() {
            tools.level.show_again();
        }
        tasks.update(editor, tools);
        tools.campaign.update(editor.engine.user_interfaces.first_mut(), &tools.level.id(), &tasks.history);
        if let Some(path) = tools.level.follow_inspector(editor) {
            tasks.request_file(editor, tools, &path);
        }
        tools.level.update(editor);
        if let Err(why) = played.and(tools.play_here.update(editor, &tools.level)) {
            tools.say(editor, why);
        }
        let in_sight = Some(editor.scenes.current_scene_entry_ref().id).filter(|_| !tools.play_here.is_on());
        workspace::enable_scenes(editor, |scene| Some(scene) == in_sight);
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        // Play saves the scene too.
        if matches!(message, Message::SaveScene { .. } | Message::SwitchToBuildMode { .. } | Message::SwitchMode) {
            self.prepare_to_save(editor);
        }
        let Self { tools, tasks, .. } = self;
        tools.play_here.needs_scenes |= match message {
            Message::DoCommand(command) => command.is_significant(),
            Message::UndoCurrentSceneCommand | Message::RedoCurrentSceneCommand | Message::SaveScene { .. } => true,
            _ => false,
        };
        let is_unsaved = tools.level.is_unsaved();
        let our_scene = tools.level.view.stage.as_ref().map(|stage| stage.id);
        match message {
            Message::SaveScene { id, .. } if our_scene == Some(*id) && is_unsaved => tasks.save(editor, tools),
            Message::SelectionChanged { .. } => self.pictures.refresh(&editor.engine.resource_manager),
            Message::LoadScene(_) => tracks::forget_dropped(&editor.engine.resource_manager),
            Message::CloseScene(_) => tasks.finish_saving(editor, tools),
            Message::Exit { force } => {
                tasks.finish_saving(editor, tools);
                tools.level.mark_scene(editor, tools.level.is_unsaved());
                self.is_asked_to_exit = !force;
            }
            Message::SwitchToBuildMode { play_after_build: true } => self.prepare_to_play(editor),
            Message::SwitchMode if editor.mode.is_edit() => self.prepare_to_play(editor),
            // Our mark steps aside for this frame, so that a change to the scene itself sets one that stays.
            Message::DoCommand(command) if command.is_significant() => tools.level.mark_scene(editor, false),
            _ => {}
        }
    }
}
