//! The menu and the Campaign panel's commands, the questions that they ask, and their answers.

use std::path::PathBuf;

use fyrox::core::pool::Handle;
use fyrox::gui::file_browser::{FileSelectorBuilder, FileSelectorMessage, PathFilter};
use fyrox::gui::message::UiMessage;
use fyrox::gui::widget::WidgetBuilder;
use fyrox::gui::window::{WindowAlignment, WindowBuilder, WindowMessage, WindowTitle};
use fyroxed_base::Editor;

use super::Authoring;
use super::forms::Purpose;
use super::tasks::Task;
use crate::campaign::Command;
use crate::dialogs::Dialog;
use crate::export::{Export, Package};
use crate::menu::Choice;
use crate::project::{Operation, Plan};

/// What a dialog's button can ask for.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    SaveAnd(Task),
    DiscardAnd(Task),
    /// Replaces the other program's file, and removes this copy of ours.
    Overwrite(PathBuf),
    Apply(Plan),
    Export(Package),
    ResetProgress,
}

impl Authoring {
    pub(super) fn choose(&mut self, editor: &mut Editor, choice: Choice) {
        match choice {
            Choice::NewLevel => self.ask_before(editor, Task::New { after: None }),
            Choice::ValidateAll => {
                let text = match self.project.validate() {
                    (count, faults) if faults.is_empty() => {
                        format!(
                            "All {count} levels are valid, each has a winning replay, and no file is missing or left over."
                        )
                    }
                    (count, faults) => format!("Faults among {count} levels: {}\n{}", faults.len(), faults.join("\n")),
                };
                self.tell(editor, "Validate All", &text);
            }
            Choice::Export => {
                let packages = Package::ALL.map(|package| (package.name(), Some(Answer::Export(package))));
                let text =
                    "Builds the game with all that is saved, and writes the package to the project's folder dist.";
                self.ask(editor, "Export", text, packages.into_iter().chain([("Cancel", None)]).collect());
            }
            Choice::SetLevelNumber => self.open_form(editor, Purpose::LevelNumber),
            Choice::ResetProgress => {
                let text =
                    "Forget every unlocked level, score and game in hand in your own saves? This cannot be undone.";
                self.ask(
                    editor,
                    "Reset Progress",
                    text,
                    vec![("Cancel", None), ("Reset", Some(Answer::ResetProgress))],
                );
            }
        }
    }

    pub(super) fn command(&mut self, editor: &mut Editor, command: Command) {
        let (open, selected) = (self.open_id(), self.campaign.list.selected());
        let task = match command {
            Command::OpenPack(pack) if pack == open.pack && self.stage.is_some() => return,
            Command::OpenPack(pack) => Task::OpenPack(pack),
            Command::Open(id) if id == open => return,
            Command::Open(id) => Task::Open(id),
            Command::New => Task::New { after: Some(open) },
            Command::Duplicate => Task::Operate(Operation::Duplicate(open)),
            Command::Delete => Task::Operate(Operation::Delete(selected)),
            Command::Shift(by) => {
                let first = selected.first().and_then(|id| self.campaign.list.place_of(id)).unwrap_or(0);
                Task::Operate(Operation::Move(selected, first.saturating_add_signed(by)))
            }
            Command::Undo => Task::Undo,
            Command::Redo => Task::Redo,
            Command::SelectAll => {
                self.campaign.list.select_all();
                return self.campaign.show_measures(editor.engine.user_interfaces.first_mut());
            }
            Command::Import => return self.open_form(editor, Purpose::Import),
            Command::NewPack => return self.open_form(editor, Purpose::NewPack),
            Command::SaveAs => return self.open_form(editor, Purpose::SaveAs),
            Command::MoveTo => return self.open_form(editor, Purpose::MoveTo),
            Command::Tune => return self.open_form(editor, Purpose::Tune),
        };
        self.ask_before(editor, task);
    }

    pub(super) fn ask_for_folder(&mut self, editor: &mut Editor) {
        let interface = editor.engine.user_interfaces.first_mut();
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(480.0).with_height(520.0))
            .with_title(WindowTitle::text("Import a folder of levels"))
            .with_remove_on_close(true)
            .open(false);
        let selector = FileSelectorBuilder::new(window).with_filter(PathFilter::folder()).with_path(&self.project.root);
        self.folder_selector = selector.build(&mut interface.build_ctx());
        let open = WindowMessage::Open { alignment: WindowAlignment::Center, modal: true, focus_content: true };
        interface.send(self.folder_selector, open);
    }

    pub(super) fn tell(&mut self, editor: &mut Editor, title: &str, text: &str) {
        self.ask(editor, title, text, vec![("OK", None)]);
    }

    pub(super) fn ask(&mut self, editor: &mut Editor, title: &str, text: &str, answers: Vec<(&str, Option<Answer>)>) {
        let interface = editor.engine.user_interfaces.first_mut();
        if let Some(earlier) = self.dialog.take() {
            earlier.close(interface);
        }
        self.dialog = Some(Dialog::ask(interface, title, text, answers));
    }

    pub(super) fn follow_dialogs(&mut self, editor: &mut Editor, message: &UiMessage) {
        let interface = editor.engine.user_interfaces.first();
        if let Some(purpose) = self.form.as_ref().and_then(|form| form.answer(message))
            && let Some(form) = self.form.take()
        {
            let (choice, texts) = form.values(interface);
            match purpose.map(|purpose| self.submit(editor, purpose, choice, &texts)) {
                Some(Err(why)) => self.form.insert(form).refuse(editor.engine.user_interfaces.first(), why),
                _ => form.dialog.close(editor.engine.user_interfaces.first()),
            }
        } else if let Some(answer) = self.dialog.as_ref().and_then(|dialog| dialog.answer(message))
            && let Some(dialog) = self.dialog.take()
        {
            dialog.close(interface);
            self.act_on(editor, answer);
        } else if let Some(export) = self.export.take_if(|export| export.is_closed_by(message)) {
            export.close(interface);
        } else if let Some(FileSelectorMessage::Commit(folder)) = message.data_for(self.folder_selector) {
            self.folder_selector = Handle::NONE;
            self.ask_before(editor, Task::Operate(Operation::Import(folder.clone())));
        }
    }

    fn act_on(&mut self, editor: &mut Editor, answer: Option<Answer>) {
        match answer {
            Some(Answer::SaveAnd(task)) => {
                self.save(editor);
                self.waiting = Some(task);
            }
            Some(Answer::DiscardAnd(task)) => {
                self.reopen(editor);
                self.perform(editor, task);
            }
            Some(Answer::Overwrite(copy)) => self.overwrite(editor, copy),
            Some(Answer::Apply(plan)) => self.apply(editor, plan),
            Some(Answer::Export(package)) => self.ask_before(editor, Task::Export(package)),
            Some(Answer::ResetProgress) => match self.project.reset_progress() {
                Ok(()) => self.say(editor, "Your saved progress was reset."),
                Err(why) => self.tell(editor, "Progress was not reset", &why),
            },
            None => self.refresh(editor),
        }
    }

    pub(super) fn export(&mut self, editor: &mut Editor, package: Package) {
        if self.export.as_ref().is_some_and(Export::is_running) {
            return self.tell(editor, "Export", "Another export is still running.");
        }
        let interface = editor.engine.user_interfaces.first_mut();
        if let Some(earlier) = self.export.take() {
            earlier.close(interface);
        }
        match Export::start(package, &self.project.root, interface) {
            Ok(export) => self.export = Some(export),
            Err(error) => {
                self.tell(editor, "Export", &format!("The scripts need bash, which cannot be started: {error}"))
            }
        }
    }
}
