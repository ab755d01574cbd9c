//! Copies a folder of levels into the project, as a pack. The folder itself is only read.

use std::fs::File;
use std::path::Path;

use blastbox::internal::authoring::PackFiles;
use blastbox_rules::{Draft, Level, Manifest};

use super::operations::tidy_name;
use super::{Pack, Plan, Project, finish};
use crate::jobs::{self, IsStale};

impl Project {
    pub(super) fn import(&self, folder: &Path, is_stale: IsStale) -> Result<Plan, String> {
        let source = PackFiles::read(folder, None).map_err(|why| format!("{}: {why}", folder.display()))?;
        let name = folder.canonicalize().unwrap_or_default().file_name().unwrap_or_default().display().to_string();
        let pack = Pack { name: free_name(&name, |name| self.check_pack_name(name).is_ok()), game: source.id.game };

        let mut stems = Vec::new();
        for (stem, ..) in &source.levels {
            stems.push(free_name(stem, |name| Self::check_new_name(name, stems.clone()).is_ok()));
        }
        let levels: Vec<_> = stems.into_iter().map(|stem| pack.level(stem)).zip(source.levels).collect();
        let finished =
            jobs::share_out(&levels, is_stale, |(id, (.., level))| finish(self, id, &Draft::from(level), is_stale));

        let mut plan = Plan::new(format!("Import {}", pack.name), levels.first().map(|(id, _)| id.clone()));
        plan.notes.extend(source.faults.iter().map(|fault| format!("Not taken: {fault}")));
        let mut manifest = Manifest::default();
        (manifest.title, manifest.is_endless, manifest.worlds) = (source.title, source.is_endless, source.worlds);
        for ((id, (_, mut listed, level)), finished) in levels.into_iter().zip(finished) {
            let read =
                File::open(folder.join(&listed.file)).ok().and_then(|it| Level::read_with_remarks(it, None).ok());
            plan.notes
                .extend(read.into_iter().flat_map(|(_, all)| all).map(|remark| format!("{}: {remark}", listed.file)));
            match finished {
                Ok(finished) => {
                    self.ship(&mut plan.change, &id, finished)?;
                    listed.file = id.file();
                    manifest.levels.push(listed);
                }
                Err(why) => {
                    plan.notes.push(format!("{}: kept as a draft, because {why}", listed.file));
                    plan.change.put(self, id.draft(), level.to_text())?;
                }
            }
        }
        plan.notes.insert(0, format!("The pack {} has {} levels of {}.", pack.name, manifest.levels.len(), pack.game));
        plan.change.put(self, pack.manifest(), manifest.to_text()).map(|()| plan)
    }
}

/// The name made tidy, with a number if it is not free as it is.
fn free_name(name: &str, is_free: impl Fn(&str) -> bool) -> String {
    let short: String = tidy_name(name).chars().take(50).collect();
    let numbered = (2_u32..).map(|number| format!("{short}-{number}"));
    [short.clone()].into_iter().chain(numbered).find(|name| is_free(name)).unwrap_or_default()
}
