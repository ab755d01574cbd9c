//! A change to several files that is made whole or not at all, and that can be undone.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use blastbox_files::Replacement;
use fyrox::core::uuid::Uuid;

use super::Project;

/// The endings of the files that the editor writes and the engine has loaders for.
const RESOURCES: [&str; 5] = ["json", "manifest", "rgs", "jpg", "png"];

/// `None` for a file that does not exist.
type Contents = Option<Vec<u8>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub name: String,
    /// Before it, and after it.
    files: BTreeMap<PathBuf, [Contents; 2]>,
}

pub fn meta_of(path: &Path) -> PathBuf {
    path.with_added_extension("meta")
}

impl Change {
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), files: BTreeMap::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.files.values().all(|[before, after]| before == after)
    }

    /// A new resource gets its id here and not from the engine, so that a redo brings back the same one.
    pub fn put(&mut self, project: &Project, path: PathBuf, bytes: impl Into<Vec<u8>>) -> Result<(), String> {
        let is_a_resource = path.extension().is_some_and(|ending| RESOURCES.iter().any(|known| ending == *known));
        if path.starts_with("data") && is_a_resource && !project.has(meta_of(&path)) {
            let meta = format!("(\n    resource_id: \"{}\",\n)", Uuid::new_v4());
            self.set(project, meta_of(&path), Some(meta.into()))?;
        }
        self.set(project, path, Some(bytes.into()))
    }

    pub fn remove(&mut self, project: &Project, path: PathBuf) -> Result<(), String> {
        self.set(project, meta_of(&path), None)?;
        self.set(project, path, None)
    }

    fn set(&mut self, project: &Project, path: PathBuf, after: Contents) -> Result<(), String> {
        let before = project.read(&path)?;
        self.files.insert(path, [before, after]);
        Ok(())
    }

    fn reversed(&self) -> Self {
        let swap =
            |(path, [before, after]): (&PathBuf, &[Contents; 2])| (path.clone(), [after.clone(), before.clone()]);
        Self { name: self.name.clone(), files: self.files.iter().map(swap).collect() }
    }

    /// A change refuses to replace what another program has written since. The engine may have touched a `.meta`.
    pub fn apply(&self, project: &Project) -> Result<(), String> {
        let is_meta = |path: &Path| path.extension().is_some_and(|ending| ending == "meta");
        let unwritable = |path: &Path, error| format!("{} cannot be written: {error}", path.display());
        let mut files: Vec<_> = self.files.iter().filter(|(_, [before, after])| before != after).collect();
        // The engine would give a level that it sees without its `.meta` another one.
        files.sort_by_key(|(path, _)| !is_meta(path));

        let mut prepared = Vec::new();
        for &(path, [before, after]) in &files {
            if !is_meta(path) && project.read(path)? != *before {
                return Err(format!("Another program has changed {}, so nothing was done.", path.display()));
            }
            let (Some(bytes), target) = (after, project.root.join(path)) else { continue };
            let folder = target.parent().map_or(Ok(()), fs::create_dir_all);
            let replacement = folder.and_then(|()| Replacement::prepare(&target, bytes));
            prepared.push((path, replacement.map_err(|error| unwritable(path, error))?));
        }
        for (path, replacement) in prepared {
            replacement.commit().map_err(|error| unwritable(path, error))?;
        }
        for (path, _) in files.into_iter().filter(|(path, [_, after])| after.is_none() && project.has(path)) {
            let target = project.root.join(path);
            fs::remove_file(&target).map_err(|error| format!("{} cannot be removed: {error}", path.display()))?;
            // This only succeeds for a folder that is now empty.
            let _ = target.parent().map(fs::remove_dir);
        }
        Ok(())
    }
}

/// The changes since the editor was started.
#[derive(Debug, Default)]
pub struct History {
    pub done: Vec<Change>,
    pub undone: Vec<Change>,
}

impl History {
    pub fn apply(&mut self, project: &Project, change: Change) -> Result<(), String> {
        change.apply(project)?;
        if !change.is_empty() {
            self.done.push(change);
            self.undone.clear();
        }
        Ok(())
    }

    /// Undo and redo give the name of the change.
    pub fn undo(&mut self, project: &Project) -> Result<String, String> {
        Self::reverse_last(&mut self.done, &mut self.undone, project)
    }

    pub fn redo(&mut self, project: &Project) -> Result<String, String> {
        Self::reverse_last(&mut self.undone, &mut self.done, project)
    }

    fn reverse_last(from: &mut Vec<Change>, to: &mut Vec<Change>, project: &Project) -> Result<String, String> {
        let reversed = from.last().ok_or("There is no such change.")?.reversed();
        reversed.apply(project)?;
        from.pop();
        to.push(reversed.clone());
        Ok(reversed.name)
    }
}
