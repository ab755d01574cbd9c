//! Starts the game in steps. The home screen only needs the packs and its own scene, so the other scenes follow it.

mod data_folder;
mod intake;
mod live;
mod packs;
mod reloading;
mod resource;
mod scenes;

use fyrox::asset::manager::ResourceManager;
use fyrox::plugin::PluginContext;
use fyrox::resource::texture::TextureResource;
use fyrox::scene::Scene;

use crate::assets;
use crate::audio::Speakers;
use crate::catalogue::GAMES;
use crate::launch::Launch;
use crate::platform::SharedPlatform;
use crate::progress::Profile;
use crate::render::MAIN_ATLAS;
use crate::runtime::Runtime;
use crate::scenes::SceneId;
use crate::screens::{self, Context};
use crate::storage::SaveStore;
pub use data_folder::{DataChanges, watch_data};
pub use live::LiveData;
use packs::LoadingPacks;
use scenes::{LoadingScenes, read_games};

pub struct Loading {
    platform: SharedPlatform,
    launch: Launch,
    /// The engine would drop one that nothing holds.
    atlases: Vec<TextureResource>,
    step: Step,
}

enum Step {
    /// Unpacking an atlas takes several times its size for a moment. So it is done alone, and only once the renderer
    /// has given up its first shadow maps.
    Atlas,
    Home(LoadingPacks, LoadingScenes, Speakers),
    /// This stage holds the runtime back if the game is to open on another screen.
    Games(LoadingScenes, Option<Box<Runtime>>),
}

impl Loading {
    pub fn new(platform: SharedPlatform, launch: Launch) -> Self {
        Self { platform, launch, atlases: Vec::new(), step: Step::Atlas }
    }

    pub fn has_begun(&self) -> bool {
        !self.atlases.is_empty()
    }

    /// Called in each frame until it gives `None`. It fills in the runtime once that has a screen to show.
    pub fn advance(mut self, shown: &mut Option<Runtime>, engine: &mut PluginContext) -> Result<Option<Self>, String> {
        let resources = engine.resource_manager;
        if self.atlases.is_empty() {
            self.atlases.push(resources.request(MAIN_ATLAS));
        }
        let has_atlases = !self.atlases.iter().any(TextureResource::is_loading);
        self.step = match std::mem::replace(&mut self.step, Step::Atlas) {
            Step::Atlas if has_atlases => {
                let mut home = LoadingScenes::new([SceneId::Home]);
                home.request_all(resources);
                Step::Home(LoadingPacks::start(resources), home, Speakers::new(resources))
            }
            Step::Home(packs, home, speakers) if resources.state().get_wait_context().is_all_loaded() => {
                let mut runtime = Runtime::new(self.context(packs), speakers, engine)?;
                self.request_first_atlas(resources);
                if screens::starts_at_home(&self.launch, &mut runtime.context) {
                    let home = self.finish(home, &mut runtime, engine)?;
                    runtime.scenes.add(engine.scenes, home);
                    *shown = Some(runtime);
                    Step::Games(LoadingScenes::new(SceneId::all().filter(|&id| id != SceneId::Home)), None)
                } else {
                    let mut all = LoadingScenes::new(SceneId::all());
                    all.request_all(resources);
                    Step::Games(all, Some(Box::new(runtime)))
                }
            }
            Step::Games(scenes, held_back) if scenes.is_done() && has_atlases => {
                let Some(mut runtime) = held_back.map(|runtime| *runtime).or(shown.take()) else { return Ok(None) };
                let scenes = self.finish(scenes, &mut runtime, engine)?;
                let games = read_games(&scenes)?;
                runtime.scenes.add(engine.scenes, scenes);
                runtime.start(games, self.launch, engine);
                *shown = Some(runtime);
                return Ok(None);
            }
            Step::Games(mut scenes, held_back) => {
                if shown.as_ref().is_some_and(|runtime| runtime.has_been_whole) {
                    scenes.request_next(resources);
                }
                Step::Games(scenes, held_back)
            }
            waiting => waiting,
        };
        Ok(Some(self))
    }

    fn finish(
        &mut self,
        scenes: LoadingScenes,
        runtime: &mut Runtime,
        engine: &PluginContext,
    ) -> Result<Vec<(SceneId, Scene)>, String> {
        let mut faults = Vec::new();
        let scenes = scenes.finish(&mut self.launch, &mut faults, engine);
        runtime.context.notices.extend(faults);
        scenes
    }

    fn context(&mut self, packs: LoadingPacks) -> Context {
        let (folder, mut notes) = (self.launch.pack.as_mut().and_then(|pack| pack.files.take()), Vec::new());
        let profile = Profile::new(SaveStore::new(self.platform.clone()), packs.finish(folder, &mut notes));
        let mut context = Context::new(self.platform.clone(), GAMES, profile, self.launch.language.as_deref());
        context.notices.extend(notes);
        context
    }

    /// Any other atlas, and this one if it would have to be downloaded, is loaded when it is first drawn.
    fn request_first_atlas(&mut self, resources: &ResourceManager) {
        let first = GAMES.iter().find(|game| game.name == self.launch.first_game() && assets::media_source().is_none());
        self.atlases.extend(first.map(|game| resources.request(game.atlas)));
    }
}
