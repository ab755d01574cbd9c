//! Times the game's frames, and then its rest.

use std::ops::Range;
use std::time::{Duration, Instant};
use std::{fs, process, thread};

use blastbox::{Driver, Shell};
use fyrox::engine::{ApplicationLoopController, Engine, GraphicsContext};
use fyrox::graph::SceneGraph;
use fyrox::plugin::error::GameResult;
use fyrox::renderer::QualitySettings;
use fyrox::scene::camera::Camera;
use fyrox::scene::collider::BitMask;
use serde::{Deserialize, Serialize};

/// Idle motion stops twenty seconds after the last input.
const SETTLING: Duration = Duration::from_secs(21);
const REST: Duration = Duration::from_secs(5);
/// The kernel counts a process's time in hundredths of a second.
const TICKS_PER_SECOND: f32 = 100.0;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Figures {
    pub update_ms: f32,
    pub worst_update_ms: f32,
    pub draw_calls: usize,
    pub frame_ms: f32,
    pub first_screen_s: f32,
    pub rest_percent: f32,
    pub megabytes: f32,
}

#[derive(Clone, Debug)]
struct Frame {
    /// When the frame was about to be drawn.
    time: Instant,
    /// The plugin, the scripts, the scene and the canvas.
    update: Duration,
    draw_calls: usize,
}

pub struct Stopwatch {
    began: Instant,
    frames: Vec<Frame>,
    latest_update: Duration,
    busy: Range<f32>,
    uses_camera: bool,
    has_reported: bool,
}

impl Stopwatch {
    pub fn new(began: Instant, busy: Range<f32>, uses_camera: bool) -> Self {
        Self { began, frames: Vec::new(), latest_update: Duration::ZERO, busy, uses_camera, has_reported: false }
    }

    fn figures(&self) -> Figures {
        let age = |frame: &Frame| (frame.time - self.frames[0].time).as_secs_f32();
        let busy: Vec<_> = self
            .frames
            .windows(2)
            .filter(|pair| age(&pair[1]) > self.busy.start && age(&pair[0]) < self.busy.end)
            .collect();
        let sorted = |time: fn(&[Frame]) -> Duration| {
            let mut times: Vec<_> = busy.iter().map(|pair| time(pair).as_secs_f32() * 1000.0).collect();
            times.sort_by(f32::total_cmp);
            times
        };
        let (updates, frames) = (sorted(|pair| pair[0].update), sorted(|pair| pair[1].time - pair[0].time));
        Figures {
            update_ms: updates[updates.len() / 2],
            worst_update_ms: updates[updates.len() - 1],
            draw_calls: self.frames.iter().map(|frame| frame.draw_calls).max().unwrap_or(0),
            frame_ms: frames[frames.len() / 2],
            // The first frame is on screen by the time that the second is about to be drawn.
            first_screen_s: (self.frames[1].time - self.began).as_secs_f32(),
            ..Figures::default()
        }
    }
}

impl Shell for Stopwatch {
    fn update(&mut self, driver: &mut Driver, controller: ApplicationLoopController) -> GameResult {
        let began = Instant::now();
        driver.update(controller)?;
        self.latest_update = began.elapsed();
        Ok(())
    }

    fn render(&mut self, driver: &mut Driver) -> GameResult {
        self.note_frame(&mut driver.engine)?;
        if self.uses_camera { Ok(driver.engine.render()?) } else { driver.render() }
    }
}

impl Stopwatch {
    fn note_frame(&mut self, engine: &mut Engine) -> GameResult {
        let GraphicsContext::Initialized(graphics) = &engine.graphics_context else { return Ok(()) };
        if self.has_reported
            || engine.user_interfaces.iter().all(|ui| ui.drawing_context.get_commands().is_empty())
                && self.frames.is_empty()
        {
            return Ok(());
        }
        let draw_calls = graphics.renderer.get_statistics().geometry.draw_calls;
        self.frames.push(Frame { time: Instant::now(), update: self.latest_update, draw_calls });
        if self.uses_camera && self.frames.len() == 1 {
            use_camera(engine)?;
        }
        if self.frames.len() > 2 && self.frames[0].time.elapsed().as_secs_f32() > self.busy.end {
            self.has_reported = true;
            let (figures, rests) = (self.figures(), !self.uses_camera);
            thread::spawn(move || report(figures, rests));
        }
        Ok(())
    }
}

/// Draws the pieces the engine's usual way, and leaves only the backdrop and the interface to the canvas.
fn use_camera(engine: &mut Engine) -> GameResult {
    if let GraphicsContext::Initialized(graphics) = &mut engine.graphics_context {
        graphics.renderer.set_quality_settings(&QualitySettings::low())?;
    }
    for scene in engine.scenes.iter_mut() {
        scene.rendering_options.render_target = None;
        let backdrops = scene.graph.pair_iter().filter(|(_, node)| matches!(node.name(), "Backdrop" | "Painting"));
        for node in backdrops.flat_map(|(top, _)| scene.graph.traverse_handle_iter(top)).collect::<Vec<_>>() {
            scene.graph[node].render_mask.set_value_silent(BitMask::none());
        }
        for camera in scene.graph.linear_iter_mut().filter_map(|node| node.cast_mut::<Camera>()) {
            camera.set_enabled(true);
        }
    }
    Ok(())
}

fn report(mut figures: Figures, rests: bool) {
    let number = |text: &str| text.trim().trim_end_matches(" kB").parse().unwrap_or(f32::NAN);
    let ticks = || {
        let status = fs::read_to_string("/proc/self/stat").unwrap_or_default();
        status.rsplit(") ").next().unwrap_or_default().split(' ').skip(11).take(2).map(number).sum::<f32>()
    };
    if rests {
        thread::sleep(SETTLING);
        let before = ticks();
        thread::sleep(REST);
        figures.rest_percent = 100.0 * (ticks() - before) / TICKS_PER_SECOND / REST.as_secs_f32();
    }
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    figures.megabytes =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).map_or(f32::NAN, number) * 1024.0 / 1e6;
    println!("{}", serde_json::json!(figures));
    process::exit(0);
}
