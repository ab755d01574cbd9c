//! Steps the real plugin and engine, gives them input, and looks at the result.

use std::cell::Cell as Flag;
use std::path::Path;
use std::time::Duration;

use blastbox::Driver;
use blastbox::probe::{self, Key, ScreenState};
use blastbox::{Blastbox, Launch};
use blastbox_rules::blast::{Blast, Move};
use blastbox_rules::{Attempt, Cell, Game};
use fyrox::asset::manager::ResourceManager;
use fyrox::core::futures::executor::block_on;
use fyrox::engine::ApplicationLoopController;
use fyrox::event::{DeviceId, ElementState, Event, MouseButton, Touch, TouchPhase, WindowEvent};
use fyrox::plugin::{Plugin, PluginContext};
use fyrox::resource::texture::TextureResource;
use fyrox::window::WindowId;

use super::{Device, FRAME, Point, solution};

/// One run of the game. Dropping it is like killing the process.
pub struct Player {
    device: Device,
    driver: Driver,
    is_running: Flag<bool>,
    /// Every sound so far.
    pub heard: Vec<String>,
    /// Every touch and click so far, for a test that repeats them on another copy of the game.
    pub touches: Vec<(TouchPhase, Point)>,
}

impl Drop for Player {
    /// The engine's loaders and its resource manager hold each other, which would keep every test's textures.
    fn drop(&mut self) {
        let loaders = self.driver.engine.resource_manager.state().loaders.clone();
        *loaders.lock() = Default::default();
    }
}

impl Player {
    pub fn new(device: Device, launch: Launch) -> Self {
        let mut player = Self::at_first_screen(device, launch);
        player.settle();
        player
    }

    /// Behind a home screen, the games have yet to load.
    pub fn at_first_screen(device: Device, launch: Launch) -> Self {
        let driver = Driver::new(Default::default(), Blastbox::new(device.clone(), launch)).unwrap();
        let mut player = Self { device, driver, is_running: Flag::new(true), heard: Vec::new(), touches: Vec::new() };
        player.resize(540, 960);
        for _ in 0..30_000 {
            player.frame(0.0);
            if player.driver.plugin.has_first_screen() {
                return player;
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        panic!("the assets never loaded");
    }

    fn hook(&mut self, call: impl FnOnce(&mut Blastbox, PluginContext)) {
        self.driver.hook(ApplicationLoopController::Headless { running: &self.is_running }, call);
    }

    /// One frame, this long after the last.
    pub fn frame(&mut self, seconds: f64) {
        self.device.state().seconds += seconds;
        self.driver.update(ApplicationLoopController::Headless { running: &self.is_running }).unwrap();
        self.heard.extend(probe::sounds(&self.driver.plugin, &self.driver.engine));
    }

    /// Runs frames for as long as the game asks for them, and gives the seconds that took.
    pub fn settle(&mut self) -> f64 {
        self.run_while(Self::needs_frame, 100.0).expect("the screen never came to rest")
    }

    /// The picture stays loaded for as long as the result is held.
    pub fn load_picture(&self, path: &str) -> TextureResource {
        block_on(self.driver.engine.resource_manager.request(path)).unwrap()
    }

    pub fn is_idling(&self) -> bool {
        probe::is_idling(&self.driver.plugin)
    }

    pub fn needs_frame(&self) -> bool {
        probe::needs_frame(&self.driver.plugin)
    }

    /// Unlike [`Self::settle`], it does not wait for work in the background, such as rating a level.
    #[track_caller]
    pub fn assert_still_within(&mut self, seconds: f64) {
        let is_moving = |player: &Self| probe::is_moving(&player.driver.plugin);
        assert!(self.run_while(is_moving, seconds).is_some(), "{:?} still moves", self.sight().words);
    }

    /// Gives the seconds that it took, unless they ran out.
    fn run_while(&mut self, goes_on: fn(&Self) -> bool, most_seconds: f64) -> Option<f64> {
        let step = 0.05;
        let frames = (1..=(most_seconds / step) as u32).find(|_| {
            self.wait_for_assets();
            self.frame(step);
            !goes_on(self)
        });
        Some(f64::from(frames?) * step)
    }

    /// Assets load in real time, which must not pass on the test's clock.
    fn wait_for_assets(&mut self) {
        while self.driver.engine.resource_manager.state().count_pending_resources() > 0 {
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    pub fn sight(&mut self) -> ScreenState {
        probe::look(&self.driver.plugin, &self.driver.engine).unwrap()
    }

    /// The quads of the scene's rectangles, back to front.
    pub fn drawn(&self) -> Vec<probe::Drawn> {
        probe::drawn_scene(&self.driver.engine)
    }

    #[allow(dead_code, reason = "only the tests of live data use it")]
    pub fn interface(&self) -> Vec<probe::Drawn> {
        probe::drawn_interface(&self.driver.engine)
    }

    pub fn music(&self) -> Option<String> {
        probe::music(&self.driver.plugin, &self.driver.engine)
    }

    pub fn is_dimmed(&self, at: Point) -> bool {
        probe::is_dimmed(&self.driver.engine, at)
    }

    pub fn has_loaded(&self, path: &str) -> bool {
        let resources = self.resources().state().resources();
        let is_it = |resource| self.resources().resource_path(resource).is_some_and(|it| it == Path::new(path));
        resources.iter().filter(|resource| resource.is_ok()).any(is_it)
    }

    pub fn resources(&self) -> &ResourceManager {
        &self.driver.engine.resource_manager
    }

    pub fn device(&self) -> &Device {
        &self.device
    }

    pub fn is_running(&self) -> bool {
        self.is_running.get()
    }

    pub fn sees(&mut self, text: &str) -> bool {
        self.sight().words.iter().any(|words| words.contains(text))
    }

    pub fn buttons(&mut self) -> Vec<String> {
        self.sight().buttons.into_iter().map(|(name, ..)| name).collect()
    }

    #[track_caller]
    pub fn button(&mut self, name: &str) -> Point {
        let found = self.sight().buttons.into_iter().find(|button| button.0 == name);
        found.unwrap_or_else(|| panic!("no button {name} among {:?}", self.buttons())).1
    }

    /// Where the piece that rests in a cell is drawn.
    pub fn place(&mut self, cell: Cell) -> Point {
        self.sight().pieces.iter().find(|piece| piece.cell == Some(cell)).expect("a piece in that cell").centre
    }

    pub fn attempt(&mut self) -> Attempt<Blast> {
        Attempt::resume(&self.sight().record.expect("a level on screen")).unwrap()
    }

    pub fn state(&mut self) -> Blast {
        self.attempt().state().clone()
    }

    pub fn game<G: Game>(&mut self) -> G {
        Attempt::<G>::resume(&self.sight().record.expect("a level on screen")).unwrap().state().clone()
    }

    /// The middle of a cell of a board of squares, with or without a piece.
    pub fn square(&mut self, cell: Cell) -> Point {
        let sight = self.sight();
        let (width, height) = sight.record.unwrap().level().size();
        let from_corner = Point::new(f32::from(cell.x) + 0.5, f32::from(height - cell.y) - 0.5);
        sight.stage.outward(from_corner - Point::new(width.into(), height.into()) / 2.0)
    }

    pub fn send(&mut self, event: Event<()>) {
        self.hook(|plugin, context| plugin.on_os_event(&event, context).unwrap());
    }

    pub fn window_event(&mut self, event: WindowEvent) {
        self.send(Event::WindowEvent { window_id: WindowId::dummy(), event });
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        self.window_event(WindowEvent::Resized((width, height).into()));
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, at: Point) {
        self.touches.push((phase, at));
        let location = (at.x, at.y).into();
        self.window_event(WindowEvent::Touch(Touch { device_id: DeviceId::dummy(), phase, location, force: None, id }));
    }

    /// A move of the mouse and one frame.
    pub fn hover(&mut self, at: Point) {
        self.window_event(WindowEvent::CursorMoved { device_id: DeviceId::dummy(), position: (at.x, at.y).into() });
        self.frame(FRAME);
    }

    /// How many the interface has in front of the board.
    pub fn quads(&self) -> usize {
        probe::quads_in_front(&self.driver.engine)
    }

    /// A click and one frame.
    pub fn click(&mut self, at: Point) {
        self.touches.extend([(TouchPhase::Started, at), (TouchPhase::Ended, at)]);
        let device_id = DeviceId::dummy();
        self.window_event(WindowEvent::CursorMoved { device_id, position: (at.x, at.y).into() });
        for state in [ElementState::Pressed, ElementState::Released] {
            self.window_event(WindowEvent::MouseInput { device_id, state, button: MouseButton::Left });
        }
        self.frame(FRAME);
    }

    /// A finger's drag and one frame.
    pub fn drag(&mut self, from: Point, to: Point) {
        for (phase, at) in [(TouchPhase::Started, from), (TouchPhase::Moved, to), (TouchPhase::Ended, to)] {
            self.touch(0, phase, at);
        }
        self.frame(FRAME);
    }

    /// Starts a timed game and lets its board come in. It does not settle while its clock runs.
    pub fn start_clock(&mut self) {
        self.key(Key::Confirm);
        self.frame(1.0);
    }

    /// A key and one frame.
    pub fn key(&mut self, key: Key) {
        self.hook(|plugin, context| probe::press_key(plugin, key, context));
        self.frame(FRAME);
    }

    pub fn hold_key(&mut self, key: Key, repeats: usize) {
        self.key(key);
        for _ in 0..repeats {
            self.hook(|plugin, context| probe::repeat_key(plugin, key, context));
        }
        self.frame(FRAME);
    }

    pub fn type_text(&mut self, text: &str) {
        self.hook(|plugin, context| probe::type_text(plugin, text, context));
        self.frame(FRAME);
    }

    #[track_caller]
    pub fn press(&mut self, name: &str) {
        let at = self.button(name);
        self.click(at);
        self.settle();
    }

    #[track_caller]
    pub fn press_all(&mut self, names: &[&str]) {
        for name in names {
            self.press(name);
        }
    }

    pub fn keys(&mut self, keys: &[Key]) {
        for &key in keys {
            self.hook(|plugin, context| probe::press_key(plugin, key, context));
            self.settle();
        }
    }

    /// Taps a cell, and leaves its animation running.
    pub fn start_move(&mut self, x: u8, y: u8) {
        let at = self.place(Cell::new(x, y));
        self.click(at);
    }

    /// Makes a move with the buttons and the board, as a player would.
    pub fn play(&mut self, action: Move) {
        match action {
            Move::Hammer(_) if !self.state().has_only_hammers() => self.press("Hammer"),
            Move::GiveUp => self.press("Give up"),
            Move::Tap(_) | Move::Hammer(_) => {}
        }
        if let Some(cell) = action.cell() {
            // A large piece has no node in any one of its cells.
            let (state, stage) = (self.state(), self.sight().stage);
            let from_corner = Point::new(f32::from(cell.x) + 0.5, f32::from(state.height() - cell.y) - 0.5);
            self.click(stage.outward(from_corner - Point::new(state.width().into(), state.height().into()) / 2.0));
        }
        self.settle();
    }

    pub fn tap(&mut self, x: u8, y: u8) {
        self.play(Move::Tap(Cell::new(x, y)));
    }

    pub fn win(&mut self) {
        for tap in solution(&self.state()) {
            self.play(tap);
        }
    }
}
