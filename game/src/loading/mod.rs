//! Everything that has to be loaded before the first screen.

use std::path::Path;
use std::rc::Rc;

use fyrox::asset::io::FsResourceIo;
use fyrox::asset::manager::ResourceManager;
use fyrox::asset::state::ResourceState;
use fyrox::asset::{Resource, TypedResourceData};
use fyrox::core::futures::executor::block_on;
use fyrox::plugin::PluginContext;
use fyrox::resource::model::{Model, ModelResource};
use fyrox::resource::texture::TextureResource;
use fyrox::scene::{Scene, SceneLoader};

use crate::assets::{self, LevelFile, ManifestFile, PackFiles, PackId};
use crate::audio::Speakers;
use crate::catalogue::GAMES;
use crate::games::LoadedGame;
use crate::launch::Launch;
use crate::progress::Pack;
use crate::scenes::{self, SceneId};
use crate::scripts::Showcase;
use crate::text::tr;

pub struct Loading {
    scenes: Vec<(SceneId, ModelResource)>,
    packs: Vec<LoadingPack>,
    speakers: Speakers,
    /// Any other atlas, and this one if it would have to be downloaded, is loaded when it is first drawn.
    _first_atlas: Option<TextureResource>,
}

struct LoadingPack {
    id: PackId,
    manifest: Option<Resource<ManifestFile>>,
    /// By their paths.
    levels: Vec<(&'static str, Resource<LevelFile>)>,
}

impl LoadingPack {
    fn start(id: PackId, resources: &ResourceManager) -> Self {
        let levels = id.level_paths().into_iter().map(|path| (path, resources.request(path))).collect();
        Self { id, manifest: id.manifest_path().map(|path| resources.request(path)), levels }
    }

    fn finish(self) -> PackFiles {
        let level = |(path, resource): (&str, _)| {
            let level = loaded(&resource, |file: &LevelFile| file.level.clone()).transpose()?;
            Some((path.rsplit('/').next()?.to_owned(), level))
        };
        let manifest = self.manifest.map(|resource| loaded(&resource, |file: &ManifestFile| file.manifest.clone()));
        PackFiles::new(self.id, manifest, self.levels.into_iter().filter_map(level).collect())
    }
}

pub struct Loaded {
    pub scenes: Vec<(SceneId, Scene)>,
    pub games: Vec<Rc<LoadedGame>>,
    pub packs: Vec<Pack>,
    pub speakers: Speakers,
    /// What is wrong with a level or a scene. The game goes on without that part.
    pub faults: Vec<String>,
}

impl Loading {
    pub fn start(resources: &ResourceManager, launch: &Launch) -> Self {
        let scenes =
            [SceneId::Home, SceneId::Backdrop].into_iter().chain(GAMES.iter().map(|game| SceneId::Game(game.name)));
        Self {
            scenes: scenes.map(|id| (id, resources.request(id.path()))).collect(),
            packs: PackId::shipped().into_iter().map(|id| LoadingPack::start(id, resources)).collect(),
            speakers: Speakers::new(resources),
            _first_atlas: GAMES
                .iter()
                .find(|game| game.name == launch.first_game() && assets::media_source().is_none())
                .map(|game| resources.request(game.atlas)),
        }
    }

    pub fn is_done(resources: &ResourceManager) -> bool {
        resources.state().get_wait_context().is_all_loaded()
    }

    /// If the launch names a game's scene, it is changed to run that.
    pub fn finish(self, launch: &mut Launch, context: &PluginContext) -> Result<Loaded, String> {
        let copy =
            |(id, model): &(SceneId, _)| Ok((*id, loaded(model, |it: &Model| it.get_scene().clone_one_to_one().0)?));
        let mut scenes = self.scenes.iter().map(copy).collect::<Result<Vec<_>, String>>()?;
        let mut faults = Vec::new();
        if let Some(path) = launch.scene.clone() {
            match read_scene(&path, context) {
                Ok(scene) => put_in_place(scene, &mut scenes, launch),
                Err(cause) => faults.push(tr!("scene-not-opened", file = path.to_string_lossy(), cause = cause)),
            }
        }
        for (_, Scene { graph, .. }) in &scenes {
            faults.extend(scenes::faults(graph, graph.get_root(), &|path| assets::file(path).is_some()));
        }

        let (mut games, mut packs) = (Vec::new(), Vec::new());
        let folder = launch.pack.as_mut().and_then(|pack| pack.files.take());
        let mut all_files: Vec<_> = self.packs.into_iter().map(LoadingPack::finish).chain(folder).collect();
        for entry in GAMES {
            let id = SceneId::Game(entry.name);
            let game =
                scenes.iter().find(|scene| scene.0 == id).and_then(|scene| LoadedGame::read(entry, &scene.1.graph));
            games.push(Rc::new(game.ok_or_else(|| format!("{} has no board script", id.path()))?));
            for files in all_files.extract_if(.., |files| files.id.game == entry.name) {
                faults.extend((!files.faults.is_empty()).then(|| files.faults.join(" • ")));
                packs.push(Pack::new(files, entry.course));
            }
        }
        Ok(Loaded { scenes, games, packs, speakers: self.speakers, faults })
    }
}

/// The prefabs, pictures and sounds that it names are the built-in ones.
fn read_scene(path: &Path, context: &PluginContext) -> Result<Scene, String> {
    let (serialization, types) = (context.serialization_context.clone(), context.dyn_type_constructors.clone());
    let loading = SceneLoader::from_file(path, &FsResourceIo, serialization, types, context.resource_manager.clone());
    let (loader, _) = block_on(loading).map_err(|error| error.to_string())?;
    Ok(block_on(loader.finish()))
}

/// A scene with neither a board nor a showcase, such as a backdrop, goes behind the screens that have no scene.
fn put_in_place(scene: Scene, scenes: &mut [(SceneId, Scene)], launch: &mut Launch) {
    let id = match GAMES.iter().find(|game| (game.read_board)(&scene.graph).is_some()) {
        Some(game) => {
            (launch.game, launch.runs_scene) = (game.name, true);
            SceneId::Game(game.name)
        }
        None if scene.graph.find_first_by_script::<Showcase>(scene.graph.get_root()).is_some() => SceneId::Home,
        None => SceneId::Backdrop,
    };
    if let Some((_, place)) = scenes.iter_mut().find(|(known, _)| *known == id) {
        *place = scene;
    }
}

fn loaded<T: TypedResourceData, R>(resource: &Resource<T>, read: impl FnOnce(&T) -> R) -> Result<R, String> {
    if let ResourceState::LoadError { error, .. } = &resource.header().state {
        return Err(error.to_string());
    }
    resource.data_ref().as_loaded_ref().map(read).ok_or_else(|| "a resource did not load".into())
}
