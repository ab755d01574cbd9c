//! Opening and saving levels, the menu, and the questions that they ask.

use std::fs;
use std::path::PathBuf;

use fyrox::gui::message::UiMessage;
use fyroxed_base::{Editor, Message};

use super::Authoring;
use crate::dialogs::{Dialog, LevelNumberDialog};
use crate::document::{Document, Saved};
use crate::menu::Choice;
use crate::panel::first_few;
use crate::project::LevelId;

/// What a dialog's button can ask for. A level of `None` is a new one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    SaveAndOpen(Option<LevelId>),
    Open(Option<LevelId>),
    /// Replaces the other program's file, and removes this copy of ours.
    Overwrite(PathBuf),
    ResetProgress,
}

impl Authoring {
    pub(super) fn choose(&mut self, editor: &mut Editor, choice: Choice) {
        match choice {
            Choice::NewLevel if self.stage.is_none() => self.tell(editor, "New Level", "Open the game's scene first."),
            Choice::NewLevel => self.ask_to_open(editor, None),
            Choice::ValidateAll => match self.project.validate() {
                (count, faults) if faults.is_empty() => {
                    self.tell(
                        editor,
                        "Validate All",
                        &format!("All {count} levels are valid, and each has a winning replay."),
                    );
                }
                (count, faults) => {
                    let text = format!("{} of {count} levels have a fault:\n{}", faults.len(), first_few(&faults, 8));
                    self.tell(editor, "Validate All", &text);
                }
            },
            Choice::SetLevelNumber => {
                self.level_number = Some(LevelNumberDialog::open(editor.engine.user_interfaces.first_mut()))
            }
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

    pub(super) fn tell(&mut self, editor: &mut Editor, title: &str, text: &str) {
        self.ask(editor, title, text, vec![("OK", None)]);
    }

    fn ask(&mut self, editor: &mut Editor, title: &str, text: &str, answers: Vec<(&str, Option<Answer>)>) {
        let interface = editor.engine.user_interfaces.first_mut();
        if let Some(earlier) = self.dialog.take() {
            earlier.close(interface);
        }
        self.dialog = Some(Dialog::ask(interface, title, text, answers));
    }

    pub(super) fn follow_dialogs(&mut self, editor: &mut Editor, message: &UiMessage) {
        let interface = editor.engine.user_interfaces.first();
        if let Some(form) = &self.level_number
            && let Some(answer) = form.dialog.answer(message)
        {
            let (game, number) = form.values(interface);
            match answer.map(|()| self.project.set_level_number(game, number)) {
                Some(Err(why)) => return form.refuse(interface, why),
                Some(Ok(())) => self.say(editor, format!("Your saved progress is now at level {number} of {game}.")),
                None => {}
            }
            if let Some(form) = self.level_number.take() {
                form.dialog.close(interface);
            }
        } else if let Some(answer) = self.dialog.as_ref().and_then(|dialog| dialog.answer(message)) {
            if let Some(dialog) = self.dialog.take() {
                dialog.close(interface);
            }
            self.act_on(editor, answer);
        }
    }

    fn act_on(&mut self, editor: &mut Editor, answer: Option<Answer>) {
        match answer {
            Some(Answer::SaveAndOpen(level)) => {
                self.save(editor);
                if !self.document.borrow().is_unsaved() {
                    self.open(editor, level);
                }
            }
            Some(Answer::Open(level)) => self.open(editor, level),
            Some(Answer::Overwrite(copy)) => {
                let saved = self.document.borrow_mut().overwrite(&self.project);
                // At worst a spare draft stays behind.
                let _ = saved.as_ref().map(|_| fs::remove_file(self.project.root.join(copy)));
                self.after_saving(editor, saved);
            }
            Some(Answer::ResetProgress) => match self.project.reset_progress() {
                Ok(()) => self.say(editor, "Your saved progress was reset."),
                Err(why) => self.tell(editor, "Progress was not reset", &why),
            },
            None => self.point_at_document(editor),
        }
    }

    /// The level in the board script's field.
    pub(super) fn picked_level(&self, editor: &mut Editor) -> Option<LevelId> {
        let resource = self.setup(editor)?.level.clone()?;
        let path = editor.engine.resource_manager.resource_path(&resource)?;
        Some(LevelId { game: self.game(), stem: path.file_stem()?.to_str()?.to_owned() })
    }

    pub(super) fn ask_to_open(&mut self, editor: &mut Editor, level: Option<LevelId>) {
        if !self.document.borrow().is_unsaved() {
            return self.open(editor, level);
        }
        let text = format!("{} has unsaved changes.", self.document.borrow().id.stem);
        let answers = vec![
            ("Save", Some(Answer::SaveAndOpen(level.clone()))),
            ("Discard", Some(Answer::Open(level))),
            ("Cancel", None),
        ];
        self.ask(editor, "Unsaved level", &text, answers);
    }

    pub(super) fn open(&mut self, editor: &mut Editor, level: Option<LevelId>) {
        let new = || Ok(Document::new(&self.project, self.game()));
        match level.map_or_else(new, |id| Document::open(&self.project, id)) {
            Ok(document) => {
                self.document.replace(document);
                self.bring_up_scene(editor);
                editor.message_sender.send(Message::ClearCurrentSceneCommandStack);
                self.say(editor, "");
            }
            Err(why) => self.tell(editor, "The level cannot be opened", &why),
        }
        self.point_at_document(editor);
    }

    pub(super) fn save(&mut self, editor: &mut Editor) {
        let saved = self.document.borrow_mut().save(&self.project);
        self.after_saving(editor, saved);
    }

    fn after_saving(&mut self, editor: &mut Editor, saved: Result<Saved, String>) {
        let id = self.document.borrow().id.clone();
        match saved {
            Ok(Saved::Shipped) => {
                // Gives a new file its id and its entry in the registry, which Android and the web rely on.
                editor.engine.resource_manager.update_or_load_registry();
                self.say(
                    editor,
                    format!("Saved {} with its solution. It is in the game's next build.", id.shipped().display()),
                );
            }
            Ok(Saved::AsDraft(why)) => {
                self.say(editor, format!("Saved as {}, outside the game, because {why}.", id.draft().display()))
            }
            Ok(Saved::Beside(copy)) => {
                let text =
                    format!("Another program has changed {}. Your version was kept as {}.", id.stem, copy.display());
                let answers = vec![
                    ("Cancel", None),
                    ("Open theirs", Some(Answer::Open(Some(id)))),
                    ("Overwrite", Some(Answer::Overwrite(copy))),
                ];
                self.ask(editor, "The file has changed", &text, answers);
            }
            Err(why) => self.tell(editor, "The level was not saved", &why),
        }
        self.point_at_document(editor);
    }

    /// Makes the panel's list and the board script's field name the level that is open.
    fn point_at_document(&mut self, editor: &mut Editor) {
        let id = self.document.borrow().id.clone();
        self.listed = self.project.levels(id.game);
        if !self.listed.contains(&id) {
            self.listed.push(id.clone());
        }
        let label = |id: &LevelId| {
            format!("{}{}", id.stem, if self.project.root.join(id.draft()).exists() { " (draft)" } else { "" })
        };
        let names: Vec<_> = self.listed.iter().map(label).collect();
        self.panel.show_levels(editor.engine.user_interfaces.first_mut(), &names);

        let path = Some(id.shipped()).filter(|path| self.project.root.join(path).exists());
        let resource = path.as_ref().map(|path| editor.engine.resource_manager.request(path));
        if let (Some(setup), Some(stage)) = (self.setup(editor), &mut self.stage) {
            (setup.level, stage.level) = (resource, path);
        }
        editor.message_sender.send(Message::ForceSync);
        self.shown = None;
    }
}
