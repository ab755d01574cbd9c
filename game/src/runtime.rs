//! One frame of the running game: the screens decide, the engine runs the scripts, and the canvas shows the result.

use std::rc::Rc;

use fyrox::core::pool::Handle;
use fyrox::engine::GraphicsContext;
use fyrox::gui::UserInterface;
use fyrox::plugin::PluginContext;
use fyrox::scene::sound::SoundBufferResource;

use crate::animation::{Pace, Time};
use crate::audio::{Speakers, Vibrations};
use crate::games::LoadedGame;
use crate::input::Input;
use crate::input_method::InputMethod;
use crate::launch::Launch;
use crate::mirror_sync::MirrorSync;
use crate::render::{Area, Canvas, Layers, Transform, Vec2, retry_fonts};
use crate::scenes::Scenes;
use crate::screens::{self, Context, Stack};
use crate::slide::Slide;
use crate::text::sentence;
use crate::ui::Layout;

pub struct Runtime {
    pub stack: Stack,
    pub context: Context,
    /// What the player has done on a home screen whose games are yet to load. `None` once they have.
    early_inputs: Option<Vec<Input>>,
    /// The sounds of the latest frame.
    pub played: Vec<SoundBufferResource>,
    pub scenes: Scenes,
    /// Something moved in the latest frame. Frames also go on for work that shows nothing.
    pub is_moving: bool,
    /// A frame has had all its pictures and letters.
    pub has_been_whole: bool,
    canvas: Handle<UserInterface>,
    /// The layers that are being filled. The canvas has the last frame's.
    layers: Layers,
    layout: Layout,
    slide: Slide,
    pub last_input: Time,
    /// A frame has been begun and not yet presented.
    is_updated: bool,
    is_hidden: bool,
    /// The canvas lacked a texture or a letter in the latest frame.
    is_loading: bool,
    /// Marks for stars are being worked out.
    is_rating: bool,
    vibrations: Vibrations,
    mirror_sync: MirrorSync,
    input_method: InputMethod,
    /// The board's area and the state of Back are as the platform was last told.
    board_area: Option<[f32; 4]>,
    can_go_back: bool,
}

impl Runtime {
    pub fn new(mut context: Context, speakers: Speakers, engine: &mut PluginContext) -> Result<Self, String> {
        let canvas = engine.user_interfaces.add(Canvas::interface().map_err(|error| error.to_string())?);
        let (stack, scenes) = (Stack::new(&mut context), Scenes::new(engine.scenes, speakers));
        let last_input = context.clock.now;
        Ok(Self {
            stack,
            context,
            early_inputs: Some(Vec::new()),
            played: Default::default(),
            scenes,
            is_moving: false,
            has_been_whole: false,
            canvas,
            layers: Default::default(),
            layout: Default::default(),
            slide: Slide::default(),
            last_input,
            is_updated: Default::default(),
            is_hidden: Default::default(),
            is_loading: Default::default(),
            is_rating: Default::default(),
            vibrations: Vibrations::new(engine.resource_manager),
            mirror_sync: MirrorSync::default(),
            input_method: InputMethod::default(),
            board_area: None,
            can_go_back: false,
        })
    }

    /// Opens what the launch asks for, and catches up with the player.
    pub fn start(&mut self, games: Vec<Rc<LoadedGame>>, launch: Launch, engine: &PluginContext) {
        self.context.games = games;
        // The frame in hand was made without the games. Were it the last, a code sent by another app would stay unopened.
        self.is_updated = false;
        self.context.read_clock();
        self.stack.apply(screens::start(launch, &mut self.context), &mut self.context);
        for input in self.early_inputs.take().into_iter().flatten() {
            self.input(input, engine);
        }
    }

    /// Handles an input at once, so that its move is saved even if no frame follows. Points are in the window's pixels.
    pub fn input(&mut self, input: Input, engine: &PluginContext) {
        if let Some(early) = self.early_inputs.as_mut().filter(|_| !matches!(input, Input::Hidden | Input::Focus(_))) {
            return early.push(input);
        }
        self.context.read_clock();
        // Enter must not overtake the last letter of a name.
        if self.has_games() {
            self.grant_requests();
        }
        self.last_input = self.context.clock.now;
        self.mirror_sync.is_stale = true;
        if matches!(input, Input::Press(_) | Input::Key(_)) {
            retry_fonts();
        }
        if let Input::Focus(has_focus) = input {
            self.context.has_focus = has_focus;
        }
        self.is_hidden = input == Input::Hidden || self.is_hidden && input == Input::Focus(false);
        self.stack.input(input.transformed(Transform::from(self.layout.placement).inverse()), &mut self.context);
        if let Input::Hidden | Input::Focus(false) = input {
            self.scenes.music.pause(engine.scenes);
            self.context.profile.store.flush();
        }
    }

    fn has_games(&self) -> bool {
        self.early_inputs.is_none()
    }

    fn grant_requests(&mut self) {
        while let Some(request) = self.mirror_sync.take_request(&self.context) {
            self.last_input = self.context.clock.now;
            self.stack.grant(request, &mut self.context);
        }
    }

    /// Takes in a level file that has changed, what another app has sent, and what has been pasted.
    fn follow_platform(&mut self) {
        let Self { stack, context, .. } = self;
        stack.apply(screens::follow_level_file(context), context);
        stack.apply(screens::open_received(context), context);
        match context.platform.call(|it| it.pasted()) {
            Some(Ok(text)) => stack.paste(&text, context),
            Some(Err(why)) => context.notices.push(sentence(&why)),
            None => {}
        }
    }

    /// The game is in sight again.
    pub fn reveal(&mut self) {
        self.is_hidden = false;
        self.context.follow_system();
    }

    /// The part of a frame before the scenes' scripts run.
    pub fn update(&mut self, window: Vec2, engine: &mut PluginContext) {
        self.context.read_clock();
        self.layout = Layout::new(window, self.context.platform.call(|it| it.insets()));
        if self.has_games() {
            self.grant_requests();
            self.follow_platform();
        }
        let Self { stack, context, scenes, layers, layout, mirror_sync, .. } = self;
        context.profile.store.reconcile();
        context.collect_results();
        self.is_rating = context.profile.work(screens::WORK_PER_FRAME / 3);
        stack.update(context);

        context.board_transform = scenes.show(engine.scenes, stack.scene(), context.clock, self.last_input);
        scenes.visit(engine.scenes, stack.place(), engine.resource_manager);
        context.focus = scenes.dress(engine.scenes, &stack.scenery(context.clock), *layout, context.clock);
        (layers.window, layers.placement) = (window, layout.placement);
        layers.behind.clear();
        layers.in_front.clear();
        let board = stack.draw(layers, *layout, context);
        let area = board.as_ref().map(|board| board.area);
        scenes.direct(engine.scenes, *layout, board);
        mirror_sync.update(stack, layers, *layout, context);
        let field = stack.field().map(|field| field.area.corners().map(|corner| layout.placement.outward(corner)));
        self.input_method.follow(field.map(|corners| Area::enclosing(&corners)), engine.graphics_context);
        self.tell_platform(area);
        self.is_updated = true;
    }

    /// The part after them. Says how soon another frame is needed.
    pub fn present(&mut self, engine: &mut PluginContext, hides_pieces: bool) -> Pace {
        if !std::mem::take(&mut self.is_updated) || !self.scenes.has_started(engine.scenes) {
            return Pace::Full;
        }
        self.play_sounds(engine);
        let scene_pace = self.scenes.draw(engine.scenes, engine.resource_manager, &mut self.layers);
        if hides_pieces {
            self.layers.stage.clear();
        }

        let (was_loading, clock) = (self.is_loading || self.scenes.is_loading, self.context.clock);
        let is_fading = self.scenes.fade(&mut self.layers, was_loading, clock);
        let is_sliding = Canvas::layers(&engine.user_interfaces[self.canvas]).is_some_and(|last| {
            self.slide.apply(self.stack.full_screen(), &mut self.layers, last, self.layout.window, clock)
        });
        self.is_loading = self.hand_to_canvas(engine);
        self.has_been_whole |= !self.is_loading && !self.scenes.is_loading;
        self.is_moving = is_fading || is_sliding || scene_pace == Pace::Full || self.stack.is_moving(clock.now);
        let is_working = was_loading || self.is_loading || self.is_rating || !self.has_games();
        match self.is_moving || is_working {
            true => Pace::Full,
            false if self.is_hidden => Pace::Rest,
            false => scene_pace,
        }
    }

    fn play_sounds(&mut self, engine: &mut PluginContext) {
        // A page mixes sound between its frames, so music would stutter while scenes are read.
        let may_have_music = self.has_games() && !self.is_hidden;
        let Self { context, scenes, played, .. } = self;
        *played = scenes.take_sounds(engine.scenes, &std::mem::take(&mut context.sounds));
        let settings = context.settings();
        if let Some(time) = self.vibrations.of(played).filter(|_| settings.vibration) {
            context.platform.call(|it| it.vibrate(time));
        }
        played.retain(|_| settings.sound);
        scenes.play(engine.scenes, played, settings.sound);
        let has_music = settings.music && context.has_focus && may_have_music;
        if settings.sound || has_music {
            context.platform.call(|it| it.wake_sound());
        }
        scenes.play_music(engine.scenes, has_music);
    }

    /// The system's Back and its edge gestures depend on these.
    fn tell_platform(&mut self, board: Option<Area>) {
        let sides = board.filter(|_| !self.stack.has_popup()).map(|area| {
            [area.left, area.top, area.right(), area.bottom()].map(|side| (side * self.layout.placement.scale).round())
        });
        if std::mem::replace(&mut self.board_area, sides) != sides {
            self.context.platform.call(|it| it.set_board_area(sides));
        }
        if std::mem::replace(&mut self.can_go_back, self.stack.can_go_back()) != self.can_go_back {
            self.context.platform.call(|it| it.set_can_go_back(self.can_go_back));
        }
    }

    /// Says whether a texture is still on its way.
    fn hand_to_canvas(&mut self, engine: &mut PluginContext) -> bool {
        let (interface, mut has_unloaded) = (&mut engine.user_interfaces[self.canvas], false);
        let is_loading = Canvas::present(interface, &mut self.layers, engine.resource_manager, |texture| {
            has_unloaded = true;
            if let GraphicsContext::Initialized(graphics) = engine.graphics_context {
                graphics.renderer.unload_texture(&texture);
            }
        });
        if has_unloaded {
            // The engine would wait for a minute of frames, and a still screen has none.
            engine.resource_manager.state().destroy_unused_resources();
        }
        is_loading
    }
}
