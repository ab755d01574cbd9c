//! The engine's side of the game: start-up, events and the frame.

use std::fmt;
use std::sync::Arc;

use fyrox::asset::manager::ResourceManager;
use fyrox::core::log::Log;
use fyrox::core::reflect::prelude::*;
use fyrox::core::task::TaskPool;
use fyrox::core::visitor::prelude::*;
use fyrox::engine::{Engine, EngineInitParams, GraphicsContext, GraphicsContextParams, SerializationContext};
use fyrox::event::{Event, Ime, StartCause, WindowEvent};
use fyrox::gui::constructor::WidgetConstructorContainer;
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyrox::plugin::error::{GameError, GameResult};
use fyrox::plugin::{Plugin, PluginContext, PluginRegistrationContext};
use fyrox::renderer::QualitySettings;
use fyrox::resource::texture::{Texture, TextureKind, TexturePixelKind};
use fyrox::scene::skybox::SkyBoxKind;

use crate::animation::Pace;
use crate::assets::{EmbeddedIo, LevelLoader, ManifestLoader};
use crate::catalogue::GAMES;
use crate::input::{Input, InputTranslator};
use crate::launch::Launch;
use crate::loading::{LiveData, Loading};
use crate::platform::{Platform, SharedPlatform};
use crate::render::{Vec2, palette, theme, vec2};
use crate::runtime::Runtime;
use crate::scripts;

/// An engine that reads the built-in `data` folder.
pub fn embedded_engine(
    graphics_context_params: GraphicsContextParams,
    widget_constructors: Arc<WidgetConstructorContainer>,
) -> Result<Engine, String> {
    #[allow(clippy::arc_with_non_send_sync, reason = "the engine asks for an Arc, even on the web")]
    let task_pool = Arc::new(TaskPool::new());
    let params = EngineInitParams {
        graphics_context_params,
        serialization_context: Arc::new(SerializationContext::new()),
        widget_constructors,
        dyn_type_constructors: Arc::default(),
        resource_manager: ResourceManager::new(Arc::new(EmbeddedIo), task_pool.clone()),
        task_pool,
    };
    Engine::new(params).map_err(|error| format!("the engine cannot start: {error}"))
}

/// Changes what all engines of a process share, and so is only for a process that runs nothing but the game.
pub(crate) fn take_over_process() {
    Log::set_log_info(false);
    // The engine warns of every resource that has no options file.
    Log::set_log_warning(false);
    shrink_skybox();
}

/// Every new scene gets the engine's skybox, which would take 10 MB though no camera ever shows it.
fn shrink_skybox() {
    for face in SkyBoxKind::built_in_skybox_textures() {
        let speck = TextureKind::Rectangle { width: 1, height: 1 };
        if let Some(speck) = Texture::from_bytes(speck, TexturePixelKind::RGB8, vec![0; 3]) {
            *face.resource().data_ref() = speck;
        }
    }
}

/// Nothing is lit, so the renderer need not keep its shadow maps, which take about 75 MB.
fn least_quality() -> QualitySettings {
    let mut quality = QualitySettings::low();
    (quality.csm_settings.enabled, quality.csm_settings.size) = (false, 1);
    quality
}

/// The plugin. The default one only registers its scripts and its loader, which is what the editor needs.
#[derive(Default, Visit, Reflect)]
#[reflect(non_cloneable, hide_all)]
pub struct Blastbox {
    #[visit(skip)]
    loading: Option<Loading>,
    #[visit(skip)]
    live_data: Option<LiveData>,
    #[visit(skip)]
    pub(crate) runtime: Option<Runtime>,
    #[visit(skip)]
    pub(crate) pace: Pace,
    /// For measuring what the engine's camera would take to draw the pieces.
    #[visit(skip)]
    pub(crate) hides_pieces: bool,
    #[visit(skip)]
    translator: InputTranslator,
    #[visit(skip)]
    pub(crate) window: Vec2,
}

impl fmt::Debug for Blastbox {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Blastbox").finish_non_exhaustive()
    }
}

impl Blastbox {
    /// The plugin of a running game.
    pub fn new(platform: impl Platform + 'static, launch: Launch) -> Self {
        let platform = SharedPlatform::new(platform);
        Self {
            live_data: Some(LiveData::new(platform.clone(), &launch)),
            loading: Some(Loading::new(platform, launch)),
            pace: Pace::Full,
            ..Self::default()
        }
    }

    /// Whether a frame has had all its pictures and letters.
    pub fn has_first_screen(&self) -> bool {
        self.runtime.as_ref().is_some_and(|runtime| runtime.has_been_whole)
    }

    /// Whether it has yet to take in all of its data.
    pub(crate) fn is_loading(&self) -> bool {
        self.loading.is_some() || self.live_data.as_ref().is_some_and(LiveData::is_busy)
    }

    pub(crate) fn input(&mut self, input: Input, context: &PluginContext) {
        self.pace = Pace::Full;
        if let Some(runtime) = &mut self.runtime {
            runtime.input(input, context);
        }
        self.exit_if_asked(context);
    }

    /// A page cannot close itself, and would only freeze.
    fn exit_if_asked(&self, context: &PluginContext) {
        if self.runtime.as_ref().is_some_and(|runtime| runtime.stack.wants_to_exit) && !cfg!(target_arch = "wasm32") {
            context.loop_controller.exit();
        }
    }

    fn compose(&mut self, event: &Ime, context: &PluginContext) {
        self.pace = Pace::Full;
        if let Some(runtime) = &mut self.runtime {
            runtime.context.composition = if let Ime::Preedit(text, _) = event { text.clone() } else { String::new() };
        }
        if let Ime::Commit(text) = event {
            for character in text.chars() {
                self.input(Input::Typed(character, None), context);
            }
        }
    }

    /// A change that comes while the game loads waits until it has.
    fn follow_data(&mut self, context: &mut PluginContext) {
        let Some(live_data) = &mut self.live_data else { return };
        match (&self.loading, &mut self.runtime) {
            (Some(loading), _) if !loading.has_begun() => _ = live_data.take_in(context),
            (None, Some(runtime)) => live_data.advance(runtime, context),
            _ => {}
        }
    }

    fn load(&mut self, context: &mut PluginContext) -> Result<(), String> {
        if let Some(loading) = self.loading.take() {
            self.loading = loading.advance(&mut self.runtime, context)?;
            self.exit_if_asked(context);
        }
        Ok(())
    }
}

impl Plugin for Blastbox {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        context.resource_manager.add_loader(LevelLoader);
        context.resource_manager.add_loader(ManifestLoader);
        context.resource_manager.add_loader(theme::ThemeLoader);
        scripts::register(&context.serialization_context.script_constructors);
        for game in GAMES {
            (game.register)(&context.serialization_context.script_constructors);
        }
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        scripts::register_property_editors(&editors);
        theme::register_property_editors(&editors);
    }

    fn on_graphics_context_initialized(&mut self, context: PluginContext) -> GameResult {
        if let GraphicsContext::Initialized(graphics) = context.graphics_context {
            graphics.renderer.set_backbuffer_clear_color(palette::SKY);
            graphics.renderer.set_quality_settings(&least_quality())?;
        }
        self.pace = Pace::Full;
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, context: PluginContext) -> GameResult {
        match event {
            Event::WindowEvent { event: WindowEvent::Resized(size), .. } => {
                self.window = vec2(size.width as f32, size.height as f32);
                self.pace = Pace::Full;
            }
            Event::WindowEvent { event: WindowEvent::Occluded(false), .. } | Event::Resumed => {
                self.runtime.iter_mut().for_each(Runtime::reveal);
                self.pace = Pace::Full;
            }
            Event::WindowEvent { event: WindowEvent::Ime(event), .. } => self.compose(event, &context),
            Event::WindowEvent { event, .. } => {
                if let Some(input) = self.translator.translate(event) {
                    self.input(input, &context);
                }
            }
            Event::Suspended | Event::LoopExiting => self.input(Input::Hidden, &context),
            Event::UserEvent(()) | Event::NewEvents(StartCause::ResumeTimeReached { .. }) => {
                self.pace = Pace::Full;
            }
            _ => {}
        }
        Ok(())
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        if let GraphicsContext::Initialized(graphics) = &context.graphics_context {
            let size = graphics.window.inner_size();
            self.window = vec2(size.width as f32, size.height as f32);
        }
        self.follow_data(context);
        if let Some(runtime) = &mut self.runtime {
            runtime.update(self.window, context);
        }
        // After the frame, so that the first one comes when the engine has started the new scenes' scripts.
        self.load(context).map_err(|cause| {
            context.loop_controller.exit();
            GameError::str(format!("Blastbox's data is damaged: {cause}"))
        })
    }

    fn post_update(&mut self, context: &mut PluginContext) -> GameResult {
        if let Some(runtime) = &mut self.runtime {
            let is_reloading = self.live_data.as_ref().is_some_and(LiveData::is_busy);
            // The last frame stays meanwhile, as the engine puts a changed prefab's materials on the running pieces.
            self.pace = if is_reloading { Pace::Full } else { runtime.present(context, self.hides_pieces) };
        }
        Ok(())
    }
}
