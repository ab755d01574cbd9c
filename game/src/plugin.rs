//! The engine's side of the game: start-up, events and the frame.

use std::fmt;
use std::sync::Arc;

use fyrox::asset::manager::ResourceManager;
use fyrox::core::log::Log;
use fyrox::core::reflect::prelude::*;
use fyrox::core::task::TaskPool;
use fyrox::core::visitor::prelude::*;
use fyrox::engine::executor::Executor;
use fyrox::engine::{Engine, EngineInitParams, GraphicsContext, GraphicsContextParams, SerializationContext};
use fyrox::event::{Event, WindowEvent};
use fyrox::event_loop::EventLoop;
use fyrox::gui::constructor::new_widget_constructor_container;
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyrox::plugin::error::{GameError, GameResult};
use fyrox::plugin::{Plugin, PluginContext, PluginRegistrationContext};
use fyrox::renderer::QualitySettings;
use fyrox::resource::texture::TextureResource;
use fyrox::window::WindowAttributes;

use crate::app::App;
use crate::assets::{ATLAS, Embedded, LevelLoader, Loading};
use crate::catalogue::GAMES;
use crate::draw::{Canvas, Vec2, palette, vec2};
use crate::input::{Input, Translator};
use crate::rest::Rest;
use crate::sound::Sound;
use crate::stage::{BoardNodes, BoardSetup, ItemScript, Showcase, Stages};
use crate::{Launch, Platform};

/// An executor with the embedded assets and the plugin, ready to run.
pub fn executor(event_loop: EventLoop<()>, window: WindowAttributes, plugin: Blastbox) -> Result<Executor, String> {
    let graphics = GraphicsContextParams { window_attributes: window, ..GraphicsContextParams::default() };
    let mut executor = Executor::from_params(Some(event_loop), graphics.clone());
    *executor = embedded_engine(graphics)?;
    executor.set_resource_hot_reloading_enabled(false);
    // After a rest the engine would take one huge step, in which the renderer drops its textures as unused.
    executor.set_throttle_threshold(f32::MAX);
    executor.add_plugin(plugin);
    Ok(executor)
}

pub fn embedded_engine(graphics_context_params: GraphicsContextParams) -> Result<Engine, String> {
    Log::set_log_info(false);
    // It warns of every resource that has no options file.
    Log::set_log_warning(false);
    #[allow(clippy::arc_with_non_send_sync, reason = "the engine asks for an Arc, even on the web")]
    let task_pool = Arc::new(TaskPool::new());
    let params = EngineInitParams {
        graphics_context_params,
        serialization_context: Arc::new(SerializationContext::new()),
        widget_constructors: Arc::new(new_widget_constructor_container()),
        dyn_type_constructors: Arc::default(),
        resource_manager: ResourceManager::new(Arc::new(Embedded), task_pool.clone()),
        task_pool,
    };
    Engine::new(params).map_err(|error| format!("the engine cannot start: {error}"))
}

/// Nothing is lit, so the renderer need not keep its shadow maps, which take about 75 MB.
fn least_quality() -> QualitySettings {
    let mut quality = QualitySettings::low();
    (quality.csm_settings.enabled, quality.csm_settings.size) = (false, 1);
    quality
}

/// The plugin. The default one only registers its scripts and its loader, which is what the editor needs.
#[derive(Default, Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct Blastbox {
    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) runtime: Runtime,
}

#[derive(Default)]
pub(crate) struct Runtime {
    /// Held until the assets have loaded.
    start: Option<(Box<dyn Platform>, Launch)>,
    atlas: Option<TextureResource>,
    loading: Option<Loading>,
    pub app: Option<App>,
    pub needs_frame: bool,
    /// The sounds of the latest frame.
    pub sounds: Vec<Sound>,
    translator: Translator,
    rest: Rest,
    window: Vec2,
}

impl fmt::Debug for Blastbox {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Blastbox").finish_non_exhaustive()
    }
}

impl Blastbox {
    /// The plugin of a running game.
    pub fn new(platform: impl Platform + 'static, launch: Launch) -> Self {
        Self { runtime: Runtime { start: Some((Box::new(platform), launch)), needs_frame: true, ..Runtime::default() } }
    }
}

impl Runtime {
    pub fn input(&mut self, input: Input, context: &mut PluginContext) {
        self.needs_frame = true;
        if self.app.as_mut().is_some_and(|app| app.input(input, context.scenes)) {
            context.loop_controller.exit();
        }
    }

    fn load(&mut self, context: &mut PluginContext) -> Result<(), String> {
        // Unpacking the atlas takes 70 MB for a moment. So it is done alone, and only once the renderer has given up
        // its first shadow maps.
        if self.start.is_some() && self.loading.is_none() {
            let atlas = self.atlas.get_or_insert_with(|| context.resource_manager.request(ATLAS));
            self.loading = (!atlas.is_loading()).then(|| Loading::start(context.resource_manager));
        }
        let Some(loading) = self.loading.take_if(|_| Loading::is_done(context.resource_manager)) else { return Ok(()) };
        let Some((platform, launch)) = self.start.take() else { return Ok(()) };
        let mut faults = Vec::new();
        let shelves = loading.shelves(&mut faults);
        let stages = Stages::new(context.scenes, loading.main_scene()?, loading.board_scenes()?, loading.audio);
        Canvas::install(context.user_interfaces, loading.atlas).map_err(|error| error.to_string())?;
        self.app = Some(App::new(platform, launch, stages, shelves, faults, context.scenes));
        Ok(())
    }
}

impl Plugin for Blastbox {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        context.resource_manager.add_loader(LevelLoader);
        let scripts = &context.serialization_context.script_constructors;
        scripts.add::<Showcase>("Showcase").add::<ItemScript>("Item");
        GAMES.iter().for_each(|game| (game.script.register)(scripts));
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        editors.register_inheritable_inspectable::<BoardSetup>();
        editors.register_inheritable_inspectable::<BoardNodes>();
    }

    fn on_graphics_context_initialized(&mut self, context: PluginContext) -> GameResult {
        if let GraphicsContext::Initialized(graphics) = context.graphics_context {
            graphics.renderer.set_backbuffer_clear_color(palette::SKY[0]);
            graphics.renderer.set_quality_settings(&least_quality())?;
        }
        self.runtime.needs_frame = true;
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, mut context: PluginContext) -> GameResult {
        let runtime = &mut self.runtime;
        runtime.rest.on_event(event, runtime.needs_frame, &mut context);
        match event {
            Event::WindowEvent { event: WindowEvent::Resized(size), .. } => {
                runtime.window = vec2(size.width as f32, size.height as f32);
                runtime.needs_frame = true;
            }
            Event::WindowEvent { event, .. } => {
                if let Some(input) = runtime.translator.translate(event) {
                    runtime.input(input, &mut context);
                }
            }
            Event::Suspended | Event::LoopExiting => runtime.input(Input::Hidden, &mut context),
            Event::UserEvent(()) | Event::Resumed => runtime.needs_frame = true,
            _ => {}
        }
        Ok(())
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        let runtime = &mut self.runtime;
        Rest::on_update(context);
        if let GraphicsContext::Initialized(graphics) = &context.graphics_context {
            let size = graphics.window.inner_size();
            runtime.window = vec2(size.width as f32, size.height as f32);
        }
        if let (Some(app), Some(layers)) = (&mut runtime.app, Canvas::edit(context.user_interfaces)) {
            runtime.needs_frame = app.frame(runtime.window, context.scenes, layers);
            runtime.sounds = app.flush_sounds(context.scenes);
        }
        // After the frame, so that the first one comes when the engine has started the new scenes' scripts.
        runtime.load(context).map_err(|cause| {
            context.loop_controller.exit();
            GameError::str(format!("Blastbox's built-in data is damaged: {cause}"))
        })
    }
}
