//! Everything that has to be loaded before the first screen.

use std::collections::HashMap;
use std::path::PathBuf;

use blastbox_rules::GameName;
use fyrox::asset::manager::ResourceManager;
use fyrox::asset::state::ResourceState;
use fyrox::asset::{Resource, TypedResourceData};
use fyrox::resource::model::{Model, ModelResource};
use fyrox::resource::texture::TextureResource;
use fyrox::scene::Scene;

use super::{ATLAS, LevelFile, Shelf, level_paths};
use crate::catalogue::GAMES;
use crate::sound::Speakers;
use crate::stage::MAIN_SCENE;

pub struct Loading {
    pub atlas: TextureResource,
    pub audio: (Scene, Speakers),
    main: ModelResource,
    games: Vec<GameAssets>,
}

struct GameAssets {
    name: GameName,
    scene: ModelResource,
    levels: Vec<(PathBuf, Resource<LevelFile>)>,
}

impl Loading {
    pub fn start(resources: &ResourceManager) -> Self {
        let games = GAMES.iter().map(|game| GameAssets {
            name: game.name,
            scene: resources.request(game.scene()),
            levels: level_paths(game.name).into_iter().map(|path| (path.clone(), resources.request(path))).collect(),
        });
        let mut audio = Scene::new();
        let speakers = Speakers::new(&mut audio, resources);
        Self {
            atlas: resources.request(ATLAS),
            audio: (audio, speakers),
            main: resources.request(MAIN_SCENE),
            games: games.collect(),
        }
    }

    pub fn is_done(resources: &ResourceManager) -> bool {
        resources.state().get_wait_context().is_all_loaded()
    }

    pub fn main_scene(&self) -> Result<Scene, String> {
        loaded(&self.main, copy_scene)
    }

    pub fn board_scenes(&self) -> Result<Vec<(GameName, Scene)>, String> {
        self.games.iter().map(|game| Ok((game.name, loaded(&game.scene, copy_scene)?))).collect()
    }

    /// A level that is not valid is left out, and its message goes to `faults`.
    pub fn shelves(&self, faults: &mut Vec<String>) -> HashMap<GameName, Shelf> {
        let mut shelve = |(path, resource): &(PathBuf, Resource<LevelFile>)| {
            let level = loaded(resource, |file| file.level.clone()).map_err(|fault| faults.push(fault)).ok()??;
            Some((path.file_stem()?.to_string_lossy().into_owned(), level))
        };
        self.games.iter().map(|game| (game.name, Shelf::new(game.levels.iter().filter_map(&mut shelve)))).collect()
    }
}

fn copy_scene(model: &Model) -> Scene {
    model.get_scene().clone_one_to_one().0
}

fn loaded<T: TypedResourceData, R>(resource: &Resource<T>, read: impl FnOnce(&T) -> R) -> Result<R, String> {
    if let ResourceState::LoadError { error, .. } = &resource.header().state {
        return Err(error.to_string());
    }
    resource.data_ref().as_loaded_ref().map(read).ok_or_else(|| "a resource did not load".into())
}
