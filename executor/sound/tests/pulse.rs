//! The output on a PulseAudio server of the test's own, with a null sink.

#![cfg(target_os = "linux")]

use std::io::Read;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::thread::sleep;
use std::time::Duration;
use std::{env, fs};

use tinyaudio::{OutputDevice, OutputDeviceParameters};

/// Like the engine's, it keeps the device under the lock that the mixer takes.
#[derive(Clone, Default)]
struct Engine(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    device: Option<OutputDevice>,
    volume: f32,
    /// The blocks mixed since the last resume.
    blocks: Arc<AtomicU64>,
}

impl Engine {
    fn resume(&self) {
        let (engine, blocks) = (self.clone(), Arc::new(AtomicU64::new(0)));
        self.0.lock().unwrap().blocks = blocks.clone();
        let mixer = move |block: &mut [f32]| {
            block.fill(engine.0.lock().unwrap().volume);
            blocks.fetch_add(1, Relaxed);
        };
        let parameters = OutputDeviceParameters { sample_rate: 44_100, channels_count: 2, channel_sample_count: 2052 };
        let device = tinyaudio::run_output_device(parameters, mixer).unwrap();
        self.0.lock().unwrap().device = Some(device);
    }

    fn suspend(&self) {
        self.0.lock().unwrap().device = None;
    }

    fn play(&self, volume: f32) {
        self.0.lock().unwrap().volume = volume;
        blastbox_sound::wake();
    }

    fn blocks(&self) -> u64 {
        self.0.lock().unwrap().blocks.load(Relaxed)
    }
}

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = (self.0.kill(), self.0.wait());
    }
}

fn wait_for(what: &str, mut is_so: impl FnMut() -> bool) {
    let pause = || sleep(Duration::from_millis(2));
    assert!((0..20_000).inspect(|_| pause()).any(|_| is_so()), "gave up waiting for {what}");
}

fn streams() -> Option<usize> {
    let list = Command::new("pactl").args(["list", "short", "sink-inputs"]).output().expect("pactl");
    list.status.success().then(|| String::from_utf8_lossy(&list.stdout).lines().count())
}

fn start_server(folder: &Path) -> Process {
    let socket = format!("module-native-protocol-unix auth-anonymous=1 socket={}", folder.join("socket").display());
    let mut command = Command::new("pulseaudio");
    command.args(["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", "--realtime=no"]);
    command.args(["-L", "module-null-sink norewinds=1", "-L", &socket]).stderr(Stdio::null());
    let server = Process(command.spawn().expect("pulseaudio"));
    wait_for("the server", || streams().is_some());
    server
}

/// Fails unless the sink gets more than silence within twenty seconds of its sound.
fn assert_heard() {
    let mut command = Command::new("parec");
    command.args(["--device=null.monitor", "--latency-msec=50", "--format=s16le", "--rate=8000", "--channels=1"]);
    let mut recorder = Process(command.stdout(Stdio::piped()).spawn().expect("parec"));
    let recording = std::io::BufReader::new(recorder.0.stdout.take().unwrap());
    assert!(recording.bytes().take(20 * 16_000).any(|byte| byte.unwrap() != 0));
}

/// ALSA reads its settings from the environment, so the checks run in a second process.
#[test]
#[ignore = "needs PulseAudio; scripts/test runs it"]
fn on_pulseaudio_sound_outlasts_suspensions_and_a_restart_and_rests_in_silence() {
    let Some(folder) = env::var_os("BLASTBOX_PULSE_FOLDER") else {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        fs::write(folder.join("alsa.conf"), "pcm.default { type pulse }").unwrap();
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(["--ignored", "--nocapture"]).env("ALSA_CONFIG_PATH", folder.join("alsa.conf"));
        command.envs(["BLASTBOX_PULSE_FOLDER", "HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"].map(|it| (it, folder)));
        command.env("PULSE_SERVER", format!("unix:{}", folder.join("socket").display()));
        return assert!(command.status().unwrap().success());
    };
    let (server, engine) = (start_server(folder.as_ref()), Engine::default());
    blastbox_sound::install();
    engine.play(0.25);
    for _ in 0..1000 {
        engine.resume();
        wait_for("the mixer", || engine.blocks() > 0);
        engine.suspend();
    }
    engine.resume();
    assert_heard();

    drop(server);
    let _server = start_server(folder.as_ref());
    assert_heard();

    engine.play(0.0);
    wait_for("the stream to close", || streams() == Some(0));
    let at_rest = engine.blocks();
    sleep(Duration::from_millis(500));
    assert_eq!(engine.blocks(), at_rest);
    engine.play(0.25);
    assert_heard();
}
