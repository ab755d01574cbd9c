//! The shipped packs' levels and manifests, as resources.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use fyrox::asset::Resource;
use fyrox::asset::manager::ResourceManager;
use fyrox::core::Uuid;

use super::resource::loaded;
use crate::assets::{LevelFile, ManifestFile, PackFiles, PackId};
use crate::catalogue::GAMES;
use crate::progress::Pack;

pub struct LoadingPacks(Vec<LoadingPack>);

struct LoadingPack {
    id: PackId,
    manifest: Option<Resource<ManifestFile>>,
    /// The level files, by their paths.
    levels: Vec<(&'static str, Resource<LevelFile>)>,
}

impl LoadingPacks {
    pub fn start(resources: &ResourceManager) -> Self {
        // Asked by path, the engine would search all its paths for each of some 400 levels.
        let registry = resources.state().resource_registry.clone();
        let uuids: HashMap<PathBuf, Uuid> =
            registry.lock().inner().iter().map(|(&uuid, path)| (path.clone(), uuid)).collect();
        let level = |path| match uuids.get(Path::new(path)) {
            Some(&uuid) => (path, resources.state().request_uuid(uuid).into()),
            None => (path, resources.request(path)),
        };
        let pack = |id: PackId| LoadingPack {
            id,
            manifest: id.manifest_path().map(|path| resources.request(path)),
            levels: id.level_paths().into_iter().map(level).collect(),
        };
        Self(PackId::shipped().iter().copied().map(pack).collect())
    }

    /// Gives them in the order of the games, with the player's folder among them. A damaged level is left out.
    pub fn finish(self, folder: Option<PackFiles>, notes: &mut Vec<String>) -> Vec<Pack> {
        let mut all_files: Vec<_> = self.0.into_iter().map(LoadingPack::finish).chain(folder).collect();
        let mut packs = Vec::new();
        for entry in GAMES {
            for files in all_files.extract_if(.., |files| files.id.game == entry.name) {
                let pack = Pack::new(files, entry.course);
                notes.extend((!pack.notes.is_empty()).then(|| pack.notes.join(" • ")));
                packs.push(pack);
            }
        }
        packs
    }
}

impl LoadingPack {
    fn finish(self) -> PackFiles {
        let level = |(path, resource): (&str, _)| {
            let level = loaded(&resource, |file: &LevelFile| file.level.clone()).transpose()?;
            Some((path.rsplit('/').next()?.to_owned(), level))
        };
        let manifest = self.manifest.map(|resource| loaded(&resource, |file: &ManifestFile| file.manifest.clone()));
        PackFiles::new(self.id, manifest, self.levels.into_iter().filter_map(level).collect())
    }
}
