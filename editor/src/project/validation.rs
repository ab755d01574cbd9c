//! Finds what is wrong with the shipped levels, and what is missing or left over round them.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use blastbox_rules::Manifest;

use super::change::meta_of;
use super::operations::INDEX;
use super::{LevelId, Pack, Project};

fn fault(path: &Path, cause: impl Display) -> String {
    format!("{}: {cause}", path.display())
}

impl Project {
    /// How many levels ship, and each fault.
    pub fn validate(&self) -> (usize, Vec<String>) {
        let packs = self.packs();
        let levels: Vec<_> = packs.iter().flat_map(|pack| self.shipped(pack)).collect();
        let text = |path: &str| self.read(path.as_ref()).ok().flatten().and_then(|bytes| String::from_utf8(bytes).ok());
        let (registry, index) = (text("data/resources.registry"), text(INDEX).unwrap_or_default());

        let mut faults: Vec<_> = packs.iter().flat_map(|pack| self.faults_of_order(pack)).collect();
        for id in &levels {
            let (path, name) = (id.shipped(), format!("{}/{}", id.pack.name, id.stem));
            let cause = self.fault_of_level(id).or_else(|| match id.is_download {
                true => (!index.contains(&format!("{name}.txt"))).then(|| format!("{INDEX} does not list it")),
                false if !self.has(meta_of(&path)) => Some("it has no .meta".into()),
                false => {
                    (!registry.as_ref()?.contains(&format!("/{name}.json"))).then(|| "it is not in the registry".into())
                }
            });
            faults.extend(cause.map(|cause| fault(&path, cause)));
        }
        let solutions: BTreeSet<_> = levels.iter().map(LevelId::solution).collect();
        let spare_solutions = self.files_below("data/solutions", ".replay").filter(|path| !solutions.contains(path));
        let spare_metas = self.files_below("data/levels", ".meta").filter(|path| !self.has(path.with_extension("")));
        faults.extend(spare_solutions.chain(spare_metas).map(|path| fault(&path, "it belongs to no level")));
        (levels.len(), faults)
    }

    fn fault_of_level(&self, id: &LevelId) -> Option<String> {
        match self.shipped_level(id) {
            Ok(level) if level.game() != id.pack.game => Some(format!("it is not a level of {}", id.pack.game)),
            Ok(level) if self.solution(id, &level).is_some() => None,
            Ok(_) => Some("it has no winning replay; open it and save it".into()),
            Err(error) => Some(error.to_string()),
        }
    }

    fn faults_of_order(&self, pack: &Pack) -> Vec<String> {
        match self.stored_manifest(pack) {
            Ok(mut manifest) if self.has(pack.manifest()) => {
                let mismatches = manifest.reconcile(&self.files(pack)).into_iter().map(|mismatch| mismatch.to_string());
                let misspelt = manifest.unknown_keys().into_iter().filter(|key| key.near.is_some());
                let causes = mismatches.chain(misspelt.map(|key| key.to_string()));
                let places = self.places();
                let unknown = manifest.unknown_places(&places.iter().map(String::as_str).collect::<Vec<_>>());
                causes.chain(unknown).map(|cause| fault(&pack.manifest(), cause)).collect()
            }
            Ok(names) => {
                first_gap(&names).iter().map(|gap| fault(&pack.folder(), format!("it has no level {gap}"))).collect()
            }
            Err(why) => vec![why],
        }
    }

    /// The files with this extension in a folder's direct subfolders.
    fn files_below(&self, folder: &str, ending: &str) -> impl Iterator<Item = PathBuf> {
        let in_pack = move |pack: String| {
            let folder = Path::new(folder).join(pack);
            self.names_in(&folder, ending).into_iter().map(move |stem| folder.join(format!("{stem}{ending}")))
        };
        self.names_in(folder, "").into_iter().flat_map(in_pack)
    }
}

/// The least number that the files called `level_N` pass over.
pub fn first_gap(manifest: &Manifest) -> Option<u64> {
    let number = |file: &str| file.strip_prefix("level_")?.strip_suffix(".json")?.parse().ok();
    let numbers: BTreeSet<u64> = manifest.levels.iter().filter_map(|listed| number(&listed.file)).collect();
    (1..*numbers.last()?).find(|number| !numbers.contains(number))
}
