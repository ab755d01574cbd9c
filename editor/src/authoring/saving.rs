//! Saving the open level. Its solution is searched for on another thread, and the files are written when that is done.

use std::fs;
use std::path::PathBuf;

use fyroxed_base::Editor;

use super::Authoring;
use super::questions::Answer;
use super::tasks::Task;
use crate::document::{Ready, Saved};
use crate::jobs::Job;
use crate::project::LevelId;

impl Authoring {
    pub(super) fn save(&mut self, editor: &mut Editor) {
        let (work, project) = (self.document.borrow().work(), self.project.clone());
        self.saving = Some(Job::start(move |is_stale| work.make_ready(&project, is_stale)));
        self.say(editor, "Saving...");
    }

    pub(super) fn save_as(&mut self, editor: &mut Editor, id: LevelId) {
        self.finish_saving(editor);
        self.document.borrow_mut().become_another(&self.project, id);
        self.bring_up_scene(editor);
        self.stage.iter().for_each(|stage| stage.forget_level_steps(editor));
        self.save(editor);
    }

    pub(super) fn overwrite(&mut self, editor: &mut Editor, copy: PathBuf) {
        self.document.borrow_mut().accept_files(&self.project);
        self.spare_copy = Some(copy);
        self.save(editor);
    }

    pub(super) fn follow_saving(&mut self, editor: &mut Editor) {
        if let Some(ready) = Job::collect(&mut self.saving) {
            self.store(editor, ready);
        }
    }

    /// Waits for a save that is under way, as the level is about to be closed.
    pub(super) fn finish_saving(&mut self, editor: &mut Editor) {
        if let Some(ready) = self.saving.take().and_then(Job::wait) {
            self.store(editor, ready);
        }
    }

    fn store(&mut self, editor: &mut Editor, ready: Ready) {
        let saved = self.document.borrow_mut().store(&self.project, &mut self.history, ready);
        let id = self.open_id();
        if let Some(copy) = self.spare_copy.take().filter(|_| matches!(saved, Ok(Saved::Shipped | Saved::AsDraft(_)))) {
            // At worst a spare draft stays behind.
            let _ = fs::remove_file(self.project.root.join(copy));
        }
        match saved {
            Ok(Saved::Shipped) => {
                editor.engine.resource_manager.update_or_load_registry();
                let path = id.shipped();
                self.say(
                    editor,
                    format!("Saved {} with its solution. It is in the game's next build.", path.display()),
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
                    ("Open theirs", Some(Answer::DiscardAnd(Task::Open(id)))),
                    ("Overwrite", Some(Answer::Overwrite(copy))),
                ];
                self.ask(editor, "The file has changed", &text, answers);
            }
            Err(why) => self.tell(editor, "The level was not saved", &why),
        }
        self.refresh(editor);
    }
}
