//! The level being edited, and its files.

use std::path::PathBuf;

use blastbox_rules::{Draft, DraftEditor};

use crate::jobs::IsStale;
use crate::project::{Change, Finished, History, LevelId, Pack, Project, finish};

#[derive(Debug)]
pub struct Document {
    pub id: LevelId,
    pub edits: DraftEditor,
    /// The draft as it was opened or last saved.
    saved: Draft,
    /// The shipped file and the draft file as they were then.
    seen: [Option<Vec<u8>>; 2],
    /// The level that it is to follow, if it is new.
    after: Option<LevelId>,
}

/// A draft on its way to being saved.
pub struct Work(LevelId, Draft);

/// The same, with its solution or the reason why it is not finished.
pub struct Ready(Draft, Result<Finished, &'static str>);

impl Work {
    /// The slow part of saving.
    pub fn make_ready(self, project: &Project, is_stale: IsStale) -> Ready {
        let finished = finish(project, &self.0, &self.1, is_stale);
        Ready(self.1, finished)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Saved {
    Shipped,
    /// The level was saved outside the game, with the reason why it is not finished.
    AsDraft(&'static str),
    /// Another program has changed the file, so the work went into this new draft instead.
    Beside(PathBuf),
}

impl Document {
    /// A blank level under the rules of the one that it follows.
    pub fn new(project: &Project, pack: &Pack, after: Option<LevelId>) -> Self {
        let (number, id) = project.next_level(pack);
        let neighbour = after.iter().chain(project.shipped(pack).last()).find_map(|id| project.latest(id));
        let neighbour = neighbour.filter(|draft| draft.game() == pack.game);
        let draft = neighbour.map_or_else(|| Draft::new(pack.game, Some(number)), |it| it.blank_like(Some(number)));
        Self { id, edits: DraftEditor::new(draft.clone()), saved: draft, seen: [None, None], after }
    }

    /// Opens a level's draft if it has one, as that is the later work.
    pub fn open(project: &Project, id: LevelId) -> Result<Self, String> {
        let seen = on_disk(project, &id)?;
        let path = if seen[1].is_some() { id.draft() } else { id.shipped() };
        let bytes = seen.iter().flatten().last().ok_or_else(|| format!("{} is gone", path.display()))?;
        let draft = Draft::parse(bytes).map_err(|error| format!("{}: {error}", path.display()))?;
        if draft.game() != id.pack.game {
            return Err(format!("{} is a level of {}, in a pack of {}", path.display(), draft.game(), id.pack.game));
        }
        Ok(Self { id, edits: DraftEditor::new(draft.clone()), saved: draft, seen, after: None })
    }

    /// Makes it a new level that follows the one it was, with the next number.
    pub fn become_another(&mut self, project: &Project, id: LevelId) {
        let (blank, mut draft) = (Self::new(project, &id.pack, Some(self.id.clone())), self.edits.draft().clone());
        draft.set_number(blank.saved.number());
        *self = Self { id, edits: DraftEditor::new(draft), ..blank };
    }

    /// The level's place in its pack, counted from 1. For a new level, the one that it will have.
    pub fn position(&self, project: &Project) -> u64 {
        let levels = project.shipped(&self.id.pack);
        let index_of = |id: &LevelId| levels.iter().position(|other| other == id);
        let behind_its_neighbour = || Some(index_of(self.after.as_ref()?)? + 1);
        index_of(&self.id).or_else(behind_its_neighbour).unwrap_or(levels.len()) as u64 + 1
    }

    pub fn is_unsaved(&self) -> bool {
        !self.edits.draft().is_like(&self.saved)
    }

    /// Whether its files have changed since it saw them.
    pub fn is_outdated(&self, project: &Project) -> bool {
        on_disk(project, &self.id).is_ok_and(|now| now != self.seen)
    }

    /// Lets the next save replace whatever is there now.
    pub fn accept_files(&mut self, project: &Project) {
        self.seen = on_disk(project, &self.id).unwrap_or_default();
    }

    /// The file that it was read from or written to, if any.
    pub fn path(&self) -> Option<PathBuf> {
        self.seen[1].as_ref().map(|_| self.id.draft()).or(self.seen[0].as_ref().map(|_| self.id.shipped()))
    }

    pub fn work(&self) -> Work {
        Work(self.id.clone(), self.edits.draft().clone())
    }

    /// Never replaces what another program has written. It waits for no answer either, as the editor may be closing.
    pub fn store(
        &mut self,
        project: &Project,
        history: &mut History,
        Ready(draft, finished): Ready,
    ) -> Result<Saved, String> {
        let mut change = Change::new(format!("Save {}", self.id.stem));
        if on_disk(project, &self.id)? != self.seen {
            let copy = |number: u32| self.id.pack.level(format!("{}_copy_{number}", self.id.stem)).draft();
            let path = (1..).map(copy).find(|path| !project.has(path)).unwrap_or_default();
            change.put(project, path.clone(), draft.to_text())?;
            return change.apply(project).map(|()| Saved::Beside(path));
        }
        let saved = match finished {
            Ok(finished) => {
                project.ship(&mut change, &self.id, finished)?;
                project.enlist(&mut change, &self.id, self.after.as_ref()).map(|()| Saved::Shipped)?
            }
            Err(why) => change.put(project, self.id.draft(), draft.to_text()).map(|()| Saved::AsDraft(why))?,
        };
        history.apply(project, change)?;
        (self.saved, self.seen) = (draft, on_disk(project, &self.id)?);
        Ok(saved)
    }
}

fn on_disk(project: &Project, id: &LevelId) -> Result<[Option<Vec<u8>>; 2], String> {
    Ok([project.read(&id.shipped())?, project.read(&id.draft())?])
}

#[cfg(test)]
mod tests {
    use std::fs;

    use blastbox_rules::{Cell, GameName, Level};

    use super::*;

    impl Document {
        fn save(&mut self, project: &Project) -> Result<Saved, String> {
            self.store(project, &mut History::default(), self.work().make_ready(project, &|| false))
        }
    }

    fn paint(document: &mut Document, token: &str) {
        let brush = *document.edits.draft().palette().iter().find(|brush| brush.token == token).unwrap();
        document.edits.edit(|draft| draft.paint(Cell::new(0, 0), brush));
    }

    fn with_a_shipped_level() -> (tempfile::TempDir, Project, Document) {
        let folder = tempfile::tempdir().unwrap();
        let project = Project { root: folder.path().into(), saves: folder.path().join("saves") };
        let mut document = Document::new(&project, &GameName::Blast.into(), None);
        paint(&mut document, "bo");
        assert_eq!(document.save(&project), Ok(Saved::Shipped));
        (folder, project, document)
    }

    #[test]
    fn a_finished_level_ships_with_a_solution_that_each_save_keeps_current() {
        let (_folder, project, mut document) = with_a_shipped_level();
        paint(&mut document, "v");
        assert!(document.is_unsaved());
        assert_eq!((document.save(&project), document.is_unsaved()), (Ok(Saved::Shipped), false));
        assert_eq!((project.validate(), project.next_level(&document.id.pack).0), ((1, Vec::new()), 2));
        assert!(Level::parse(&fs::read(project.root.join(document.id.shipped())).unwrap()).unwrap().marks().is_some());
    }

    #[test]
    fn an_unfinished_level_is_a_draft_and_leaves_the_shipped_one_alone() {
        let (_folder, project, mut document) = with_a_shipped_level();
        let shipped = fs::read(project.root.join(document.id.shipped())).unwrap();
        paint(&mut document, "r");
        assert_eq!(document.save(&project), Ok(Saved::AsDraft("it has faults")));
        paint(&mut document, "s");
        document.edits.edit(|draft| draft.set_move_count(1));
        assert_eq!(document.save(&project), Ok(Saved::AsDraft("the solver found no win")));
        assert_eq!(fs::read(project.root.join(document.id.shipped())).unwrap(), shipped);

        let mut reopened = Document::open(&project, document.id.clone()).unwrap();
        assert_eq!(reopened.edits.draft(), document.edits.draft());
        reopened.edits.edit(|draft| draft.set_move_count(30));
        assert_eq!((reopened.save(&project), reopened.path()), (Ok(Saved::Shipped), Some(document.id.shipped())));
    }

    #[test]
    fn a_file_that_another_program_changed_is_only_replaced_on_request() {
        let (_folder, project, mut document) = with_a_shipped_level();
        let file = project.root.join(document.id.shipped());
        fs::write(&file, "theirs").unwrap();
        paint(&mut document, "v");
        let Ok(Saved::Beside(copy)) = document.save(&project) else { panic!("no conflict was seen") };
        assert_eq!((fs::read_to_string(&file).unwrap().as_str(), document.is_unsaved()), ("theirs", true));
        assert_eq!(fs::read_to_string(project.root.join(copy)).unwrap(), document.edits.draft().to_text());
        assert_eq!(project.validate().1.len(), 1);
        document.accept_files(&project);
        assert_eq!((document.save(&project), project.validate().1.len()), (Ok(Saved::Shipped), 0));
    }

    #[test]
    fn a_save_keeps_the_files_comments() {
        let (_folder, project, document) = with_a_shipped_level();
        let file = project.root.join(document.id.shipped());
        let text = fs::read_to_string(&file).unwrap().replace("\"move_count\": 25,", "\"move_count\": 25, // tight");
        fs::write(&file, format!("// By the studio\n{text}")).unwrap();
        let mut document = Document::open(&project, document.id).unwrap();
        document.edits.edit(|draft| draft.set_move_count(30));
        assert_eq!(document.save(&project), Ok(Saved::Shipped));
        let saved = fs::read_to_string(file).unwrap();
        assert!(
            saved.starts_with("// By the studio\n{") && saved.contains("\"move_count\": 30, // tight\n"),
            "{saved}"
        );
    }

    #[test]
    fn a_save_that_fails_leaves_the_work_marked_unsaved() {
        let (_folder, project, mut document) = with_a_shipped_level();
        fs::write(project.root.join("drafts"), "in the way").unwrap();
        paint(&mut document, "r");
        assert!(
            document.save(&project).is_err_and(|error| error.contains("drafts/blast/level_01.json"))
                && document.is_unsaved()
        );
    }
}
