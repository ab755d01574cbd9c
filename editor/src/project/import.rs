//! Copies a folder of levels into the project, as a pack. The folder itself is only read.

use std::fs;
use std::path::Path;

use blastbox::authoring::{ListedLevel, PackFiles};
use blastbox_rules::Draft;

use super::operations::tidy_name;
use super::{Pack, Plan, Project, finish};
use crate::jobs::{self, IsStale};

impl Project {
    pub(super) fn import(&self, folder: &Path, is_stale: IsStale) -> Result<Plan, String> {
        let source = PackFiles::read(folder, None).map_err(|why| format!("{}: {why}", folder.display()))?;
        let name = folder.canonicalize().unwrap_or_default().file_name().unwrap_or_default().display().to_string();
        let pack = Pack { name: free_name(&name, |name| self.check_pack_name(name).is_ok()), game: source.id.game };

        let mut stems = Vec::new();
        for ListedLevel { stem, .. } in &source.levels {
            stems.push(free_name(stem, |name| Self::check_new_name(name, stems.clone()).is_ok()));
        }
        let with_its_draft =
            |(stem, entry): (String, ListedLevel)| (pack.level(stem), draft_of(folder, &entry), entry.listed);
        let levels: Vec<_> = stems.into_iter().zip(source.levels).map(with_its_draft).collect();
        let finished = jobs::share_out(&levels, is_stale, |(id, draft, _)| finish(self, id, draft, is_stale));

        let mut plan = Plan::new(format!("Import {}", pack.name), levels.first().map(|(id, ..)| id.clone()));
        plan.notes.extend(source.faults.iter().map(|fault| format!("Not taken: {fault}")));
        plan.notes.extend(source.remarks);
        let mut manifest = source.manifest;
        for ((id, draft, mut listed), finished) in levels.into_iter().zip(finished) {
            match finished {
                Ok(finished) => {
                    self.ship(&mut plan.change, &id, finished)?;
                    listed.file = id.file();
                    manifest.levels.push(listed);
                }
                Err(why) => {
                    plan.notes.push(format!("{}: kept as a draft, because {why}", listed.file));
                    plan.change.put(self, id.draft(), draft.to_text())?;
                }
            }
        }
        plan.notes.insert(0, format!("The pack {} has {} levels of {}.", pack.name, manifest.levels.len(), pack.game));
        plan.change.put(self, pack.manifest(), manifest.to_text()).map(|()| plan)
    }
}

/// The file with its comments and unknown keys, and with the rule set that its folder has given it.
fn draft_of(folder: &Path, ListedLevel { listed, level, .. }: &ListedLevel) -> Draft {
    let Some(mut draft) = fs::read(folder.join(&listed.file)).ok().and_then(|bytes| Draft::parse(&bytes).ok()) else {
        return level.into();
    };
    if let Some(options) = Draft::from(level).blast_options() {
        draft.set_blast_options(&options);
    }
    draft
}

/// The name made tidy, with a number if it is not free as it is.
fn free_name(name: &str, is_free: impl Fn(&str) -> bool) -> String {
    let short: String = tidy_name(name).chars().take(50).collect();
    let numbered = (2_u32..).map(|number| format!("{short}-{number}"));
    [short.clone()].into_iter().chain(numbered).find(|name| is_free(name)).unwrap_or_default()
}
