//! Saving the open level. Its solution is searched for on another thread, and the files are written when that is done.

use std::fs;
use std::path::PathBuf;

use fyroxed_base::{Editor, Message};

use super::prompts::Answer;
use super::tasks::Task;
use super::tools::Tools;
use crate::document::{Ready, Saved};
use crate::jobs::Job;
use crate::project::History;

#[derive(Default)]
pub struct Saver {
    job: Option<Job<Ready>>,
    /// The copy that a conflict has left, to be removed once the level itself is saved.
    spare_copy: Option<PathBuf>,
}

impl Saver {
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn start(&mut self, editor: &Editor, tools: &Tools) {
        let (work, project) = (tools.level.document.borrow().work(), tools.project.clone());
        self.job = Some(Job::start(move |is_stale| work.make_ready(&project, is_stale)));
        tools.say(editor, "Saving...");
    }

    /// Saves over another program's version of the file. `copy` is where ours was kept meanwhile.
    pub fn overwrite(&mut self, editor: &Editor, tools: &Tools, copy: PathBuf) {
        tools.level.document.borrow_mut().accept_files(&tools.project);
        self.spare_copy = Some(copy);
        self.start(editor, tools);
    }

    /// Writes the files if the search is done.
    pub fn update(&mut self, editor: &mut Editor, tools: &mut Tools, history: &mut History) {
        if let Some(ready) = Job::collect(&mut self.job) {
            self.store(editor, tools, history, ready);
        }
    }

    /// Waits for a save that is under way, as the level is about to be closed.
    pub fn finish(&mut self, editor: &mut Editor, tools: &mut Tools, history: &mut History) {
        if let Some(ready) = self.job.take().and_then(Job::wait) {
            self.store(editor, tools, history, ready);
        }
    }

    fn store(&mut self, editor: &mut Editor, tools: &mut Tools, history: &mut History, ready: Ready) {
        let saved = tools.level.document.borrow_mut().store(&tools.project, history, ready);
        let id = tools.level.id();
        if let Some(copy) = self.spare_copy.take().filter(|_| matches!(saved, Ok(Saved::Shipped | Saved::AsDraft(_)))) {
            // At worst a spare draft stays behind.
            let _ = fs::remove_file(tools.project.root.join(copy));
        }
        match saved {
            Ok(Saved::Shipped) => {
                editor.engine.resource_manager.update_or_load_registry();
                let path = id.shipped();
                tools.say(editor, format!("Saved {} with its solution.", path.display()));
            }
            Ok(Saved::AsDraft(why)) => {
                tools.say(editor, format!("Saved as {}, outside the game, because {why}.", id.draft().display()))
            }
            Ok(Saved::Beside(copy)) => {
                let text =
                    format!("Another program has changed {}. Your version was kept as {}.", id.stem, copy.display());
                let answers = vec![
                    ("Cancel", None),
                    ("Open theirs", Some(Answer::DiscardAnd(Task::Open(id)))),
                    ("Overwrite", Some(Answer::Overwrite(copy))),
                ];
                tools.prompts.ask(editor, "The file has changed", &text, answers);
            }
            Err(why) => tools.prompts.tell(editor, "The level was not saved", &why),
        }
        tools.refresh(editor);
        // The scene's tab has a mark for unsaved work, which only follows on a sync.
        editor.message_sender.send(Message::ForceSync);
    }
}
