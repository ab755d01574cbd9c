//! All that leaves the open level or changes files. Each task first settles what becomes of unsaved work.

use blastbox::internal::authoring::SceneId;
use fyrox::core::log::Log;
use fyroxed_base::{Editor, Message};

use super::Authoring;
use super::questions::Answer;
use crate::document::Document;
use crate::export::Package;
use crate::jobs::Job;
use crate::project::{LevelId, Operation, Pack, Plan};

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Open(LevelId),
    OpenPack(Pack),
    /// Without a level to follow, it goes last.
    New {
        after: Option<LevelId>,
    },
    Operate(Operation),
    Undo,
    Redo,
    Export(Package),
}

impl Authoring {
    pub(super) fn ask_before(&mut self, editor: &mut Editor, task: Task) {
        if self.saving.is_some() || self.planning.is_some() {
            self.waiting = Some(task);
        } else if self.document.borrow().is_unsaved() {
            let answers = vec![
                ("Save", Some(Answer::SaveAnd(task.clone()))),
                ("Discard", Some(Answer::DiscardAnd(task))),
                ("Cancel", None),
            ];
            self.ask(editor, "Unsaved level", &format!("{} has unsaved changes.", self.open_id().stem), answers);
        } else {
            self.perform(editor, task);
        }
    }

    pub(super) fn perform(&mut self, editor: &mut Editor, task: Task) {
        match task {
            Task::Open(id) => self.open(editor, id),
            Task::OpenPack(pack) => self.open_first_of(editor, &pack),
            Task::New { .. } if self.stage.is_none() => self.tell(editor, "New Level", "Open a pack first."),
            Task::New { after } => self.take_up(editor, Document::new(&self.project, &self.open_id().pack, after)),
            Task::Operate(operation) => {
                let project = self.project.clone();
                self.planning = Some(Job::start(move |is_stale| (project.plan(&operation, is_stale), operation)));
                self.say(editor, "Working...");
            }
            Task::Undo | Task::Redo => {
                let (result, verb) = match task {
                    Task::Undo => (self.history.undo(&self.project), "Undone"),
                    _ => (self.history.redo(&self.project), "Redone"),
                };
                self.follow_files(editor, None, result.map(|name| format!("{verb}: {name}.")));
            }
            Task::Export(package) => self.export(editor, package),
        }
    }

    /// Takes in a plan that is ready, and goes on with a task that has waited for it or for a save.
    pub(super) fn follow_tasks(&mut self, editor: &mut Editor) {
        match Job::collect(&mut self.planning) {
            Some((Ok(plan), Operation::Tune(..))) if !plan.change.is_empty() => {
                let text = format!(
                    "A new move count makes a new board: players keep their stars, but not their best scores.\n{}",
                    plan.notes.join("\n")
                );
                let title = plan.change.name.clone();
                let answers =
                    vec![("Apply", Some(Answer::Apply(Plan { notes: Vec::new(), ..plan }))), ("Cancel", None)];
                self.say(editor, "");
                self.ask(editor, &title, &text, answers);
            }
            Some((Ok(plan), _)) => self.apply(editor, plan),
            Some((Err(why), _)) => self.follow_files(editor, None, Err(why)),
            None => {}
        }
        if let Some(task) = self.waiting.take_if(|_| self.saving.is_none() && self.planning.is_none())
            && self.dialog.is_none()
        {
            self.ask_before(editor, task);
        }
    }

    pub(super) fn apply(&mut self, editor: &mut Editor, Plan { change, notes, opens }: Plan) {
        let (name, verb) = (change.name.clone(), if change.is_empty() { "Nothing to do" } else { "Done" });
        let result = self.history.apply(&self.project, change);
        if result.is_ok() && !notes.is_empty() {
            self.tell(editor, &name, &notes.join("\n"));
        }
        self.follow_files(editor, opens.filter(|_| result.is_ok()), result.map(|()| format!("{verb}: {name}.")));
    }

    /// Brings the registry, the open level and the panels up to date, and says how a change has gone.
    fn follow_files(&mut self, editor: &mut Editor, opens: Option<LevelId>, result: Result<String, String>) {
        // The registry gives Android and the web each file's id.
        editor.engine.resource_manager.update_or_load_registry();
        // What was painted while a plan was being made is kept.
        let (is_unsaved, is_outdated) =
            (self.document.borrow().is_unsaved(), self.document.borrow().is_outdated(&self.project));
        match opens {
            Some(id) if !is_unsaved => self.open(editor, id),
            None if !is_unsaved && is_outdated => self.reopen(editor),
            _ => self.refresh(editor),
        }
        self.say(editor, result.clone().unwrap_or_default());
        if let Err(why) = result {
            self.tell(editor, "Nothing was changed", &why);
        }
    }

    /// Reads the open level anew. If it is gone, the level that has taken its place opens.
    pub(super) fn reopen(&mut self, editor: &mut Editor) {
        let (id, place) = (self.open_id(), self.campaign.list.place_of(&self.open_id()).unwrap_or(usize::MAX));
        let levels = self.project.levels(&id.pack);
        match levels.iter().find(|other| **other == id).or(levels.get(place)).or(levels.last()) {
            Some(id) => self.open(editor, id.clone()),
            None => self.open_first_of(editor, &id.pack.game.into()),
        }
    }

    pub(super) fn open_first_of(&mut self, editor: &mut Editor, pack: &Pack) {
        match self.project.levels(pack).into_iter().next() {
            Some(first) => self.open(editor, first),
            None => self.take_up(editor, Document::new(&self.project, &self.open_id().pack, None)),
        }
    }

    /// A level of another game waits for that game's scene.
    pub(super) fn open(&mut self, editor: &mut Editor, id: LevelId) {
        if self.stage.as_ref().is_none_or(|stage| stage.game.name() != id.pack.game) {
            editor.message_sender.send(Message::LoadScene(SceneId::Game(id.pack.game).path().into()));
            self.wanted = Some(id);
            return;
        }
        match Document::open(&self.project, id) {
            Ok(document) => self.take_up(editor, document),
            Err(why) => {
                self.tell(editor, "The level cannot be opened", &why);
                self.refresh(editor);
            }
        }
    }

    fn take_up(&mut self, editor: &mut Editor, document: Document) {
        self.document.replace(document);
        self.bring_up_scene(editor);
        self.stage.iter().for_each(|stage| stage.forget_level_steps(editor));
        self.say(editor, "");
        self.refresh(editor);
    }

    /// Has both panels show the files as they are now.
    pub(super) fn refresh(&mut self, editor: &mut Editor) {
        if let Some(stage) = &mut self.stage {
            let open = self.document.borrow().id.clone();
            stage.position = self.document.borrow().position(&self.project);
            if self.project.has(open.shipped()) {
                Log::verify(self.project.note_last_level(&open));
            }
            self.campaign.show(editor.engine.user_interfaces.first_mut(), &self.project, &open, &stage.game);
        }
        (self.shown, self.frames_to_pointing) = (None, Some(2));
    }
}
