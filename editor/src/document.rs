//! The level being edited, and its files.

use std::path::{Path, PathBuf};
use std::{fs, io};

use blastbox_files::Replacement;
use blastbox_rules::{Draft, Easel, GameName};

use crate::jobs;
use crate::project::{LevelId, Project};

#[derive(Debug)]
pub struct Document {
    pub id: LevelId,
    pub easel: Easel,
    /// The draft as it was opened or last saved.
    saved: Draft,
    /// The shipped file and the draft file as they were then.
    seen: [Option<Vec<u8>>; 2],
}

#[derive(Debug, PartialEq, Eq)]
pub enum Saved {
    Shipped,
    /// With the reason why it is not finished.
    AsDraft(&'static str),
    /// Another program has changed the file, so the work went into this new draft instead.
    Beside(PathBuf),
}

impl Document {
    pub fn new(project: &Project, game: GameName) -> Self {
        let number = project.next_number(game);
        let (id, draft) = (LevelId { game, stem: format!("level_{number:02}") }, Draft::new(game, Some(number)));
        Self { id, easel: Easel::new(draft.clone()), saved: draft, seen: [None, None] }
    }

    /// Opens a level's draft if it has one, as that is the later work.
    pub fn open(project: &Project, id: LevelId) -> Result<Self, String> {
        let seen = on_disk(project, &id)?;
        let path = if seen[1].is_some() { id.draft() } else { id.shipped() };
        let bytes = seen.iter().flatten().last().ok_or_else(|| format!("{} is gone", path.display()))?;
        let draft = Draft::parse(bytes).map_err(|error| format!("{}: {error}", path.display()))?;
        Ok(Self { id, easel: Easel::new(draft.clone()), saved: draft, seen })
    }

    pub fn is_unsaved(&self) -> bool {
        *self.easel.draft() != self.saved
    }

    /// The file that it was read from or written to, if any.
    pub fn path(&self) -> Option<PathBuf> {
        self.seen[1].as_ref().map(|_| self.id.draft()).or(self.seen[0].as_ref().map(|_| self.id.shipped()))
    }

    /// Never replaces what another program has written. It waits for no answer either, as the editor may be closing.
    pub fn save(&mut self, project: &Project) -> Result<Saved, String> {
        if on_disk(project, &self.id)? == self.seen {
            return self.overwrite(project);
        }
        let copy = |number: u32| LevelId { stem: format!("{}_copy_{number}", self.id.stem), ..self.id.clone() }.draft();
        let path = (1..).map(copy).find(|path| !project.root.join(path).exists()).unwrap_or_default();
        write(project, &[(&path, &self.easel.draft().to_text())]).map(|()| Saved::Beside(path))
    }

    pub fn overwrite(&mut self, project: &Project) -> Result<Saved, String> {
        let draft = self.easel.draft().clone();
        let win = draft
            .level()
            .map(|level| project.solution(&self.id, &level).or_else(|| jobs::solve(&level, None, &|| false)));
        let saved = match win {
            Ok(Some(win)) => {
                write(project, &[(&self.id.solution(), &win.to_text()), (&self.id.shipped(), &draft.to_text())])?;
                // A draft that cannot be removed would hide the level, so that is an error too.
                if_present(fs::remove_file(project.root.join(self.id.draft())), &self.id.draft())?;
                Saved::Shipped
            }
            unfinished => {
                write(project, &[(&self.id.draft(), &draft.to_text())])?;
                Saved::AsDraft(if unfinished.is_ok() { "the solver found no win" } else { "it has faults" })
            }
        };
        (self.saved, self.seen) = (draft, on_disk(project, &self.id)?);
        Ok(saved)
    }
}

fn on_disk(project: &Project, id: &LevelId) -> Result<[Option<Vec<u8>>; 2], String> {
    let read = |path: PathBuf| if_present(fs::read(project.root.join(&path)), &path);
    Ok([read(id.shipped())?, read(id.draft())?])
}

fn if_present<T>(result: io::Result<T>, path: &Path) -> Result<Option<T>, String> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some).map_err(|error| format!("{}: {error}", path.display())),
    }
}

/// If one of them cannot be written, none is.
fn write(project: &Project, files: &[(&Path, &str)]) -> Result<(), String> {
    let unwritable = |path: &Path, error: io::Error| format!("{} cannot be written: {error}", path.display());
    let mut prepared = Vec::new();
    for &(path, text) in files {
        let target = project.root.join(path);
        let replacement = target.parent().map_or(Ok(()), fs::create_dir_all);
        let replacement = replacement.and_then(|()| Replacement::prepare(&target, text.as_bytes()));
        prepared.push((path, replacement.map_err(|error| unwritable(path, error))?));
    }
    for (path, replacement) in prepared {
        replacement.commit().map_err(|error| unwritable(path, error))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use blastbox_rules::Cell;

    use super::*;

    fn paint(document: &mut Document, token: &str) {
        let brush = *document.easel.draft().palette().iter().find(|brush| brush.token == token).unwrap();
        document.easel.edit(|draft| draft.paint(Cell::new(0, 0), brush));
    }

    fn with_a_shipped_level() -> (tempfile::TempDir, Project, Document) {
        let folder = tempfile::tempdir().unwrap();
        let project = Project { root: folder.path().into(), saves: folder.path().join("saves") };
        let mut document = Document::new(&project, GameName::Blast);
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
        assert_eq!((project.validate(), project.next_number(GameName::Blast)), ((1, Vec::new()), 2));
    }

    #[test]
    fn an_unfinished_level_is_a_draft_and_leaves_the_shipped_one_alone() {
        let (_folder, project, mut document) = with_a_shipped_level();
        let shipped = fs::read(project.root.join(document.id.shipped())).unwrap();
        paint(&mut document, "r");
        assert_eq!(document.save(&project), Ok(Saved::AsDraft("it has faults")));
        paint(&mut document, "s");
        document.easel.edit(|draft| draft.set_move_count(1));
        assert_eq!(document.save(&project), Ok(Saved::AsDraft("the solver found no win")));
        assert_eq!(fs::read(project.root.join(document.id.shipped())).unwrap(), shipped);

        let mut reopened = Document::open(&project, document.id.clone()).unwrap();
        assert_eq!(reopened.easel.draft(), document.easel.draft());
        reopened.easel.edit(|draft| draft.set_move_count(30));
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
        assert_eq!(fs::read_to_string(project.root.join(copy)).unwrap(), document.easel.draft().to_text());
        assert_eq!(project.validate().1.len(), 1);
        assert_eq!((document.overwrite(&project), project.validate().1.len()), (Ok(Saved::Shipped), 0));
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
