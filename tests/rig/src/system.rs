//! Plays Android's part on Java's main thread, one command at a time.

use std::ffi::{CString, c_int, c_void};
use std::path::Path;
use std::sync::LazyLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{TryRecvError, channel};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use jni::errors::Result;
use jni::{Env, jni_str};

use crate::activity::{Activity, OnCreate};
use crate::protocol::{Command, Load, Phase, Report, Sent};
use crate::report::{OUTPUT, fault, report};
use crate::{aaudio, java, looper};

struct System {
    on_create: OnCreate,
    window_size: [c_int; 2],
    game: Option<Activity>,
}

/// Returns when the standard input ends, unless the game has ended the process by then.
pub fn run(env: &mut Env, stand_ins: &Path, game: &Path) -> Result<()> {
    LazyLock::force(&OUTPUT);
    looper::ALooper_prepare(0);
    let mut system = System { on_create: load(stand_ins, game), window_size: [540, 1200], game: None };
    let (sender, lines) = channel();
    thread::spawn(move || io::stdin().lines().map_while(io::Result::ok).try_for_each(|line| sender.send(line)));
    loop {
        match lines.try_recv() {
            Ok(line) => {
                env.with_local_frame(16, |env| system.obey(serde_json::from_str(&line).unwrap(), env))?;
                report(Report::Done);
            }
            Err(TryRecvError::Empty) => looper::idle(),
            Err(TryRecvError::Disconnected) => return Ok(()),
        }
    }
}

/// The stand-ins answer to Android's names once they are loaded. The game looks in them before it looks in glibc.
fn load(stand_ins: &Path, game: &Path) -> OnCreate {
    for entry in fs::read_dir(stand_ins).unwrap() {
        open(&entry.unwrap().path(), 0);
    }
    // SAFETY: the NDK gives this function that signature.
    unsafe { std::mem::transmute(libc::dlsym(open(game, libc::RTLD_DEEPBIND), c"ANativeActivity_onCreate".as_ptr())) }
}

/// Like Android, this refuses a library with an import that nothing exports.
fn open(library: &Path, flags: c_int) -> *mut c_void {
    let path = CString::new(library.as_os_str().as_encoded_bytes()).unwrap();
    // SAFETY: the path is a C string, and so is the error.
    let handle = unsafe { libc::dlopen(path.as_ptr(), libc::RTLD_NOW | flags) };
    assert!(!handle.is_null(), "{:?}", unsafe { std::ffi::CStr::from_ptr(libc::dlerror()) });
    handle
}

fn idle_until(mut is_over: impl FnMut() -> bool) {
    while !is_over() {
        looper::idle();
    }
}

impl System {
    fn obey(&mut self, command: Command, env: &mut Env) -> Result<()> {
        let size = self.window_size;
        match command {
            Command::Launch => self.game = Some(self.start_activity(env)?),
            Command::Send(sent) => self.send(&sent, env)?,
            Command::Leave => self.game().hide(),
            Command::Return => self.game().show(size),
            Command::Resize { width, height } => {
                self.window_size = [width, height];
                self.game().resize([width, height]);
            }
            Command::Destroy => {
                self.game().hide();
                java::call(env, jni_str!("destroyActivity"), "")?;
                self.game.take().into_iter().for_each(Activity::destroy);
                fault("the process outlives its activity, and could not start the game again");
            }
            Command::Touch(phase, point) => self.game().queue.send(phase, Some(point)),
            Command::Back => {
                self.game().queue.send(Phase::Down, None);
                self.game().queue.send(Phase::Up, None);
            }
            Command::TypeInDialog(text) => {
                self.game().set_focus(false);
                java::call(env, jni_str!("typeInDialog"), &text)?;
                self.game().set_focus(true);
            }
            Command::MidnightIn(seconds) => java::call(env, jni_str!("midnightIn"), &seconds.to_string())?,
            Command::UnplugAudio => aaudio::IS_UNPLUGGED.store(true, Relaxed),
            Command::Settle => self.settle(),
            Command::Wait { milliseconds } => {
                let end = Instant::now() + Duration::from_millis(milliseconds);
                idle_until(|| Instant::now() >= end);
            }
            Command::Screenshot(path) => {
                let window = self.game().window.expect("the game is in sight");
                fs::write(path, window.state().picture.as_ref().expect("a picture").to_ppm()).unwrap();
            }
            Command::Measure => report(Report::Load(measure())),
        }
        Ok(())
    }

    fn game(&mut self) -> &mut Activity {
        self.game.as_mut().expect("the game has been launched")
    }

    fn start_activity(&self, env: &mut Env) -> Result<Activity> {
        let mut activity = Activity::create(self.on_create, java::new_activity(env)?);
        activity.show(self.window_size);
        Ok(activity)
    }

    fn send(&self, sent: &Sent, env: &mut Env) -> Result<()> {
        match sent {
            Sent::Text(text) => java::call(env, jni_str!("sendText"), text)?,
            Sent::File(path) => java::call(env, jni_str!("viewFile"), &path.to_string_lossy())?,
        }
        let mut activity = self.start_activity(env)?;
        idle_until(|| activity.is_finishing());
        activity.hide();
        activity.destroy();
        Ok(())
    }

    fn settle(&mut self) {
        let (began, game) = (Instant::now(), self.game());
        idle_until(|| game.queue.is_answered() && looper::has_rested_since(began));
        let Some(window) = game.window.map(|window| window.state()) else { return };
        match &window.picture {
            None => fault("the game sleeps on a blank screen"),
            Some(picture) if picture.size != window.size => {
                fault("the game sleeps on a picture of the window's old size")
            }
            Some(_) => {}
        }
    }
}

fn measure() -> Load {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let megabytes = |name| {
        let line = status.lines().find_map(|line| line.strip_prefix(name)).unwrap();
        line.trim_end_matches("kB").trim().parse::<f64>().unwrap() * 1024.0 / 1e6
    };
    Load {
        resident_megabytes: megabytes("VmRSS:"),
        peak_megabytes: megabytes("VmHWM:"),
        longest_mix_milliseconds: aaudio::LONGEST_MIX_NANOSECONDS.load(Relaxed) as f64 / 1e6,
    }
}
