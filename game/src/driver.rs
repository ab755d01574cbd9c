//! Steps the engine and the plugin one frame at a time, for the event loop and for tests.

use fyrox::engine::executor::Executor;
use fyrox::engine::{ApplicationLoopController, Engine, GraphicsContextParams};
use fyrox::plugin::error::GameResult;
use fyrox::plugin::{Plugin, PluginContext, PluginRegistrationContext};

use crate::plugin::{Blastbox, embedded_engine, take_over_process};

/// The game reads real time, so only the engine's caches go by this.
const STEP: f32 = Executor::DEFAULT_TIME_STEP;

pub struct Driver {
    pub engine: Engine,
    pub plugin: Blastbox,
}

impl Driver {
    pub fn new(graphics: GraphicsContextParams, plugin: Blastbox) -> Result<Self, String> {
        take_over_process();
        Self::as_guest(graphics, plugin)
    }

    /// For a game within another program of the engine, whose log and built-in resources it leaves alone.
    pub(crate) fn as_guest(graphics: GraphicsContextParams, plugin: Blastbox) -> Result<Self, String> {
        // Only files of interfaces need the widgets, and the game has none.
        let engine = embedded_engine(graphics, Default::default())?;
        let registration = PluginRegistrationContext {
            serialization_context: &engine.serialization_context,
            widget_constructors: &engine.widget_constructors,
            dyn_type_constructors: &engine.dyn_type_constructors,
            resource_manager: &engine.resource_manager,
        };
        plugin.register(registration).map_err(|error| error.to_string())?;
        engine.resource_manager.update_or_load_registry();
        Ok(Self { engine, plugin })
    }

    /// Calls the plugin as the engine would.
    pub fn hook<T>(
        &mut self,
        loop_controller: ApplicationLoopController,
        call: impl FnOnce(&mut Blastbox, PluginContext) -> T,
    ) -> T {
        let engine = &mut self.engine;
        let context = PluginContext {
            elapsed_time: engine.elapsed_time(),
            scenes: &mut engine.scenes,
            resource_manager: &engine.resource_manager,
            user_interfaces: &mut engine.user_interfaces,
            graphics_context: &mut engine.graphics_context,
            dt: STEP,
            lag: &mut 0.0,
            serialization_context: &engine.serialization_context,
            widget_constructors: &engine.widget_constructors,
            dyn_type_constructors: &engine.dyn_type_constructors,
            performance_statistics: &Default::default(),
            script_processor: &engine.script_processor,
            loop_controller,
            task_pool: &mut engine.task_pool,
            input_state: &Default::default(),
        };
        call(&mut self.plugin, context)
    }

    /// All of a frame but its rendering.
    pub fn update(&mut self, controller: ApplicationLoopController) -> GameResult {
        if !self.engine.resource_manager.registry_is_loaded() {
            return Ok(());
        }
        for scene in self.engine.scenes.pair_iter().map(|(handle, _)| handle).collect::<Vec<_>>() {
            if !self.engine.has_scripted_scene(scene) {
                self.engine.register_scripted_scene(scene);
            }
        }
        self.hook(controller, |plugin, mut context| plugin.update(&mut context))?;
        self.engine.update(STEP, controller, &mut 0.0, Default::default());
        self.hook(controller, |plugin, mut context| plugin.post_update(&mut context))
    }

    /// Draws the interface alone, as its canvas has the scenes' nodes. The renderer would otherwise make buffers for
    /// each scene and clear them, and the packages leave out its shaders for scenes.
    pub fn render(&mut self) -> GameResult {
        let scenes = &mut self.engine.scenes;
        let were_on: Vec<_> = scenes.iter_mut().map(|scene| scene.enabled.set_value_silent(false)).collect();
        let rendered = self.engine.render();
        for (scene, was_on) in self.engine.scenes.iter_mut().zip(were_on) {
            scene.enabled.set_value_silent(was_on);
        }
        Ok(rendered?)
    }
}
