//! All that leaves the open level or changes files. Each task first settles what becomes of unsaved work.

use std::path::Path;

use blastbox::authoring::SceneId;
use fyroxed_base::{Editor, Message};

use super::prompts::Answer;
use super::saving::Saver;
use super::tools::Tools;
use crate::document::Document;
use crate::export::Package;
use crate::jobs::Job;
use crate::project::{History, LevelId, Operation, Pack, Plan};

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

pub struct Tasks {
    /// The changes to files that can be undone.
    pub history: History,
    pub saver: Saver,
    planning: Option<Job<(Result<Plan, String>, Operation)>>,
    /// The task that follows when the save and the plan are done.
    waiting: Option<Task>,
    /// The level to open once its game's scene has loaded.
    wanted: Option<LevelId>,
}

impl Tasks {
    pub fn new(first: Option<LevelId>) -> Self {
        Self { history: History::default(), saver: Saver::default(), planning: None, waiting: None, wanted: first }
    }

    pub fn is_busy(&self) -> bool {
        self.saver.is_busy() || self.planning.is_some()
    }

    pub fn save(&mut self, editor: &Editor, tools: &Tools) {
        self.saver.start(editor, tools);
    }

    pub fn finish_saving(&mut self, editor: &mut Editor, tools: &mut Tools) {
        self.saver.finish(editor, tools, &mut self.history);
    }

    pub fn save_as(&mut self, editor: &mut Editor, tools: &mut Tools, id: LevelId) {
        self.finish_saving(editor, tools);
        tools.level.document.borrow_mut().become_another(&tools.project, id);
        tools.level.forget_steps(editor);
        self.save(editor, tools);
    }

    pub fn save_and(&mut self, editor: &Editor, tools: &Tools, task: Task) {
        self.save(editor, tools);
        self.waiting = Some(task);
    }

    pub fn discard_and(&mut self, editor: &mut Editor, tools: &mut Tools, task: Task) {
        self.reopen(editor, tools);
        self.perform(editor, tools, task);
    }

    /// A game's scene has come up. `of_the_scene` is the level that its board script names.
    pub fn open_first_level(&mut self, editor: &mut Editor, tools: &mut Tools, of_the_scene: Option<LevelId>) {
        let classic = tools.level.id().pack;
        match self.wanted.take().or(of_the_scene).filter(|id| id.pack.game == classic.game) {
            Some(first) => self.open(editor, tools, first),
            None => self.open_first_of(editor, tools, &classic),
        }
    }

    /// Opens the level that is in this file.
    pub fn request_file(&mut self, editor: &mut Editor, tools: &mut Tools, path: &Path) {
        match tools.project.level_at(path) {
            Some(id) => self.request(editor, tools, Task::Open(id)),
            None => tools.say(editor, format!("{} is in no pack.", path.display())),
        }
    }

    /// Does a task, once any save or plan is done and the designer has said what becomes of unsaved work.
    pub fn request(&mut self, editor: &mut Editor, tools: &mut Tools, task: Task) {
        if self.is_busy() {
            self.waiting = Some(task);
        } else if tools.level.is_unsaved() {
            let answers = vec![
                ("Save", Some(Answer::SaveAnd(task.clone()))),
                ("Discard", Some(Answer::DiscardAnd(task))),
                ("Cancel", None),
            ];
            tools.prompts.ask(
                editor,
                "Unsaved level",
                &format!("{} has unsaved changes.", tools.level.id().stem),
                answers,
            );
        } else {
            self.perform(editor, tools, task);
        }
    }

    fn perform(&mut self, editor: &mut Editor, tools: &mut Tools, task: Task) {
        match task {
            Task::Open(id) => self.open(editor, tools, id),
            Task::OpenPack(pack) => self.open_first_of(editor, tools, &pack),
            Task::New { .. } if tools.level.view.stage.is_none() => {
                tools.prompts.tell(editor, "New Level", "Open a pack first.")
            }
            Task::New { after } => start_new_level(editor, tools, after),
            Task::Operate(operation) => {
                let project = tools.project.clone();
                self.planning = Some(Job::start(move |is_stale| (project.plan(&operation, is_stale), operation)));
                tools.say(editor, "Working...");
            }
            Task::Undo | Task::Redo => {
                let (result, verb) = match task {
                    Task::Undo => (self.history.undo(&tools.project), "Undone"),
                    _ => (self.history.redo(&tools.project), "Redone"),
                };
                self.follow_files(editor, tools, None, result.map(|name| format!("{verb}: {name}.")));
            }
            Task::Export(package) => tools.start_export(editor, package),
        }
    }

    /// Takes in a plan that is ready, and goes on with a task that has waited for it or for a save.
    pub fn update(&mut self, editor: &mut Editor, tools: &mut Tools) {
        self.saver.update(editor, tools, &mut self.history);
        match Job::collect(&mut self.planning) {
            Some((Ok(plan), Operation::Tune(..))) if !plan.change.is_empty() => {
                let text = format!(
                    "A new move count makes a new board: players keep their stars, but not their best scores.\n{}",
                    plan.notes.join("\n")
                );
                let title = plan.change.name.clone();
                let answers =
                    vec![("Apply", Some(Answer::Apply(Plan { notes: Vec::new(), ..plan }))), ("Cancel", None)];
                tools.say(editor, "");
                tools.prompts.ask(editor, &title, &text, answers);
            }
            Some((Ok(plan), _)) => self.apply(editor, tools, plan),
            Some((Err(why), _)) => self.follow_files(editor, tools, None, Err(why)),
            None => {}
        }
        let is_idle = !self.is_busy();
        if let Some(task) = self.waiting.take_if(|_| is_idle)
            && tools.prompts.dialog.is_none()
        {
            self.request(editor, tools, task);
        }
    }

    pub fn apply(&mut self, editor: &mut Editor, tools: &mut Tools, Plan { change, notes, opens }: Plan) {
        let (name, verb) = (change.name.clone(), if change.is_empty() { "Nothing to do" } else { "Done" });
        let result = self.history.apply(&tools.project, change);
        if result.is_ok() && !notes.is_empty() {
            tools.prompts.tell(editor, &name, &notes.join("\n"));
        }
        self.follow_files(editor, tools, opens.filter(|_| result.is_ok()), result.map(|()| format!("{verb}: {name}.")));
    }

    /// Brings the registry, the open level and the panels up to date, and says how a change has gone.
    fn follow_files(
        &mut self,
        editor: &mut Editor,
        tools: &mut Tools,
        opens: Option<LevelId>,
        result: Result<String, String>,
    ) {
        // The registry gives Android and the web each file's id.
        editor.engine.resource_manager.update_or_load_registry();
        // What was painted while a plan was being made is kept.
        let (is_unsaved, is_outdated) =
            (tools.level.is_unsaved(), tools.level.document.borrow().is_outdated(&tools.project));
        match opens {
            Some(id) if !is_unsaved => self.open(editor, tools, id),
            None if !is_unsaved && is_outdated => self.reopen(editor, tools),
            _ => tools.refresh(editor),
        }
        tools.say(editor, result.clone().unwrap_or_default());
        if let Err(why) = result {
            tools.prompts.tell(editor, "Nothing was changed", &why);
        }
    }

    /// Reads the open level anew. If it is gone, the level that has taken its place opens.
    fn reopen(&mut self, editor: &mut Editor, tools: &mut Tools) {
        let (id, place) = (tools.level.id(), tools.campaign.list.place_of(&tools.level.id()).unwrap_or(usize::MAX));
        let levels = tools.project.levels(&id.pack);
        match levels.iter().find(|other| **other == id).or(levels.get(place)).or(levels.last()) {
            Some(id) => self.open(editor, tools, id.clone()),
            None => self.open_first_of(editor, tools, &id.pack.game.into()),
        }
    }

    fn open_first_of(&mut self, editor: &mut Editor, tools: &mut Tools, pack: &Pack) {
        match tools.project.levels(pack).into_iter().next() {
            Some(first) => self.open(editor, tools, first),
            None => start_new_level(editor, tools, None),
        }
    }

    /// A level of another game waits for that game's scene.
    fn open(&mut self, editor: &mut Editor, tools: &mut Tools, id: LevelId) {
        if tools.level.view.stage.as_ref().is_none_or(|stage| stage.game.name() != id.pack.game) {
            editor.message_sender.send(Message::LoadScene(SceneId::Game(id.pack.game).path().into()));
            self.wanted = Some(id);
            return;
        }
        match Document::open(&tools.project, id) {
            Ok(document) => take_up(editor, tools, document),
            Err(why) => {
                tools.prompts.tell(editor, "The level cannot be opened", &why);
                tools.refresh(editor);
            }
        }
    }
}

fn start_new_level(editor: &mut Editor, tools: &mut Tools, after: Option<LevelId>) {
    let document = Document::new(&tools.project, &tools.level.id().pack, after);
    take_up(editor, tools, document);
}

fn take_up(editor: &mut Editor, tools: &mut Tools, document: Document) {
    tools.level.document.replace(document);
    tools.level.forget_steps(editor);
    tools.say(editor, "");
    tools.refresh(editor);
}
