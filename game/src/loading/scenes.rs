//! The scenes, and what they say about each game.

use std::path::Path;
use std::rc::Rc;

use fyrox::asset::io::{FsResourceIo, ResourceIo};
use fyrox::asset::manager::ResourceManager;
use fyrox::core::futures::executor::block_on;
use fyrox::plugin::PluginContext;
use fyrox::resource::model::{Model, ModelResource};
use fyrox::scene::{Scene, SceneLoader};

use super::resource::loaded;
use crate::assets::{self, EmbeddedIo};
use crate::catalogue::GAMES;
use crate::games::{GameEntry, LoadedGame};
use crate::launch::Launch;
use crate::scenes::{self, SceneId};
use crate::scripts::{Showcase, Upgrade, upgrade_items};
use crate::text::tr;

pub struct LoadingScenes {
    requested: Vec<(SceneId, ModelResource)>,
    waiting: Vec<SceneId>,
}

impl LoadingScenes {
    pub fn new(ids: impl IntoIterator<Item = SceneId>) -> Self {
        Self { requested: Vec::new(), waiting: ids.into_iter().collect() }
    }

    pub fn request_all(&mut self, resources: &ResourceManager) {
        self.requested.extend(self.waiting.drain(..).map(|id| (id, resources.request(id.path()))));
    }

    /// A page reads scenes between its frames, so all at once would stop what moves.
    pub fn request_next(&mut self, resources: &ResourceManager) {
        if !self.is_loading() {
            self.requested.extend(self.waiting.pop().map(|id| (id, resources.request(id.path()))));
        }
    }

    fn is_loading(&self) -> bool {
        self.requested.iter().any(|(_, model)| model.is_loading())
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty() && !self.is_loading()
    }

    /// If the launch names a game's scene, it is changed to run that. The game goes on without a part that has a fault.
    pub fn finish(
        self,
        launch: &mut Launch,
        faults: &mut Vec<String>,
        context: &PluginContext,
    ) -> Result<Vec<(SceneId, Scene)>, String> {
        let copy =
            |(id, model): &(SceneId, _)| Ok((*id, loaded(model, |it: &Model| it.get_scene().clone_one_to_one().0)?));
        let mut scenes = self.requested.iter().map(copy).collect::<Result<Vec<_>, String>>()?;
        if let Some(path) = launch.scene.clone() {
            match read_scene(&path, &FsResourceIo, context) {
                Ok(scene) => put_in_place(scene, &mut scenes, launch),
                Err(cause) => faults.push(tr!("scene-not-opened", file = path.to_string_lossy(), cause = cause)),
            }
        }
        for (_, Scene { graph, .. }) in &mut scenes {
            upgrade_items(graph, Upgrade::Inherited);
            faults.extend(scenes::faults(graph, graph.get_root(), &|path| assets::file(path).is_some()));
        }
        Ok(scenes)
    }
}

pub fn read_games(scenes: &[(SceneId, Scene)]) -> Result<Vec<Rc<LoadedGame>>, String> {
    let read = |entry: &'static GameEntry| {
        let id = SceneId::Game(entry.name);
        let game = scenes.iter().find(|scene| scene.0 == id).and_then(|scene| LoadedGame::read(entry, &scene.1.graph));
        game.map(Rc::new).ok_or_else(|| format!("{} has no board script", id.path()))
    };
    GAMES.iter().map(read).collect()
}

/// Says what is wrong with a scene or a prefab of the game's data.
pub fn check_scene(path: &str, context: &PluginContext) -> Result<(), String> {
    let scene = read_scene(Path::new(path), &EmbeddedIo, context)?;
    match GAMES.iter().find(|game| SceneId::Game(game.name).path() == path) {
        Some(game) if (game.read_board)(&scene.graph).is_none() => Err("it has no board script of its game".into()),
        _ => Ok(()),
    }
}

/// Wherever the scene's file is, its prefabs, pictures and sounds come from the game's data.
fn read_scene(path: &Path, files: &dyn ResourceIo, context: &PluginContext) -> Result<Scene, String> {
    let (serialization, types) = (context.serialization_context.clone(), context.dyn_type_constructors.clone());
    let loading = SceneLoader::from_file(path, files, serialization, types, context.resource_manager.clone());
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
