//! One frame of the running game: the screens decide, the engine runs the scripts, and the canvas shows the result.

use fyrox::core::pool::Handle;
use fyrox::gui::UserInterface;
use fyrox::plugin::PluginContext;
use fyrox::scene::sound::SoundBufferResource;

use crate::animation::Time;
use crate::input::Input;
use crate::launch::Launch;
use crate::loading::Loaded;
use crate::platform::SharedPlatform;
use crate::progress::Profile;
use crate::render::{Canvas, Layers, Transform, Vec2};
use crate::scenes::Scenes;
use crate::screens::{self, Context, Stack};
use crate::storage::SaveStore;
use crate::text::sentence;
use crate::ui::Layout;

pub struct Runtime {
    pub stack: Stack,
    pub context: Context,
    /// The sounds of the latest frame.
    pub played: Vec<SoundBufferResource>,
    scenes: Scenes,
    canvas: Handle<UserInterface>,
    /// Those that are being filled. The canvas has the last frame's.
    layers: Layers,
    layout: Layout,
    last_input: Time,
    /// A frame has been begun and not yet presented.
    is_updated: bool,
}

impl Runtime {
    pub fn new(
        platform: SharedPlatform,
        launch: Launch,
        loaded: Loaded,
        engine: &mut PluginContext,
    ) -> Result<Self, String> {
        let canvas = engine.user_interfaces.add(Canvas::interface().map_err(|error| error.to_string())?);
        let profile = Profile::new(SaveStore::new(platform.clone()), loaded.packs);
        let mut context = Context::new(platform, loaded.games, profile);
        for fault in loaded.faults {
            context.notices.push(fault);
        }
        let mut stack = Stack::new(&mut context);
        stack.apply(screens::start(launch, &mut context), &mut context);
        let (scenes, last_input) = (Scenes::new(engine.scenes, loaded.scenes, loaded.speakers), context.clock.now);
        let (played, layers, layout, is_updated) = Default::default();
        Ok(Self { stack, context, played, scenes, canvas, layers, layout, last_input, is_updated })
    }

    /// Handles an input at once, so that its move is saved even if no frame follows. Points are in the window's pixels.
    pub fn input(&mut self, input: Input) {
        self.context.read_clock();
        self.last_input = self.context.clock.now;
        if let Input::Focus(has_focus) = input {
            self.context.has_focus = has_focus;
        }
        self.stack.input(input.transformed(Transform::from(self.layout.placement).inverse()), &mut self.context);
        if let Input::Hidden | Input::Focus(false) = input {
            self.context.profile.store.flush();
        }
    }

    /// The part of a frame before the scenes' scripts run.
    pub fn update(&mut self, window: Vec2, engine: &mut PluginContext) {
        let Self { stack, context, scenes, layers, layout, .. } = self;
        context.read_clock();
        *layout = Layout::new(window, context.platform.call(|it| it.insets()));
        stack.apply(screens::follow_level_file(context), context);
        match context.platform.call(|it| it.pasted()) {
            Some(Ok(text)) => stack.paste(&text, context),
            Some(Err(why)) => context.notices.push(sentence(&why)),
            None => {}
        }
        context.collect_results();
        stack.update(context);

        context.board_transform = scenes.show(engine.scenes, stack.scene(), context.clock, self.last_input);
        (layers.window, layers.placement) = (window, layout.placement);
        layers.behind.clear();
        layers.in_front.clear();
        let board = stack.draw(layers, *layout, context);
        scenes.direct(engine.scenes, *layout, board);
        self.is_updated = true;
    }

    /// The part after them. Says whether another frame is needed.
    pub fn present(&mut self, engine: &mut PluginContext, hides_pieces: bool) -> bool {
        if !std::mem::take(&mut self.is_updated) {
            return true;
        }
        let (sounds, is_audible) = (std::mem::take(&mut self.context.sounds), self.context.profile.settings().sound);
        self.played = self.scenes.play(engine.scenes, &sounds, is_audible);
        let is_scene_moving = self.scenes.draw(engine.scenes, engine.resource_manager, &mut self.layers);
        if hides_pieces {
            self.layers.stage.clear();
        }
        let is_loading =
            Canvas::present(&mut engine.user_interfaces[self.canvas], &mut self.layers, engine.resource_manager);
        is_scene_moving || is_loading || self.stack.is_moving(self.context.clock.now)
    }
}
