//! The question, the form and the folder chooser that are open, and what is answered to them.

use std::path::{Path, PathBuf};

use fyrox::core::pool::Handle;
use fyrox::gui::UserInterface;
use fyrox::gui::file_browser::{FileSelector, FileSelectorBuilder, FileSelectorMessage, PathFilter};
use fyrox::gui::message::UiMessage;
use fyrox::gui::widget::WidgetBuilder;
use fyrox::gui::window::{WindowAlignment, WindowBuilder, WindowMessage, WindowTitle};
use fyroxed_base::Editor;

use super::forms::Purpose;
use super::tasks::Task;
use crate::dialogs::{Answers, Dialog, Form};
use crate::export::Package;
use crate::project::Plan;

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

pub enum Reply {
    Answer(Answer),
    /// A form was sent, with its answers. It stays open until [`Prompts::settle_form`].
    Form(Purpose, Answers),
    Folder(PathBuf),
    /// A button that asks for nothing has closed a dialog or a form.
    Dismissed,
}

#[derive(Default)]
pub struct Prompts {
    pub dialog: Option<Dialog<Answer>>,
    pub form: Option<Form<Purpose>>,
    pub folder_selector: Handle<FileSelector>,
}

impl Prompts {
    pub fn tell(&mut self, editor: &mut Editor, title: &str, text: &str) {
        self.ask(editor, title, text, vec![("OK", None)]);
    }

    pub fn ask(&mut self, editor: &mut Editor, title: &str, text: &str, answers: Vec<(&str, Option<Answer>)>) {
        let interface = editor.engine.user_interfaces.first_mut();
        if let Some(earlier) = self.dialog.take() {
            earlier.close(interface);
        }
        self.dialog = Some(Dialog::ask(interface, title, text, answers));
    }

    pub fn ask_for_folder(&mut self, editor: &mut Editor, start: &Path) {
        let interface = editor.engine.user_interfaces.first_mut();
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(480.0).with_height(520.0))
            .with_title(WindowTitle::text("Import a folder of levels"))
            .with_remove_on_close(true)
            .open(false);
        let selector = FileSelectorBuilder::new(window).with_filter(PathFilter::folder()).with_path(start);
        self.folder_selector = selector.build(&mut interface.build_ctx());
        let open = WindowMessage::Open { alignment: WindowAlignment::Center, modal: true, focus_content: true };
        interface.send(self.folder_selector, open);
    }

    /// The reply, if this message is one.
    pub fn reply(&mut self, message: &UiMessage, interface: &UserInterface) -> Option<Reply> {
        if let Some(form) = &self.form
            && let Some(purpose) = form.answer(message)
        {
            let answers = form.answers(interface);
            if purpose.is_none() {
                self.settle_form(interface, Ok(()));
            }
            return Some(purpose.map_or(Reply::Dismissed, |purpose| Reply::Form(purpose, answers)));
        }
        if let Some(answer) = self.dialog.as_ref().and_then(|dialog| dialog.answer(message)) {
            self.dialog.take()?.close(interface);
            return Some(answer.map_or(Reply::Dismissed, Reply::Answer));
        }
        let Some(FileSelectorMessage::Commit(folder)) = message.data_for(self.folder_selector) else { return None };
        self.folder_selector = Handle::NONE;
        Some(Reply::Folder(folder.clone()))
    }

    /// Closes the form, or shows in it why what was typed is refused.
    pub fn settle_form(&mut self, interface: &UserInterface, accepted: Result<(), String>) {
        let Some(form) = self.form.take() else { return };
        match accepted {
            Ok(()) => form.dialog.close(interface),
            Err(why) => self.form.insert(form).refuse(interface, why),
        }
    }
}
