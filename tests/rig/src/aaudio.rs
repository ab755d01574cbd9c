//! AAudio, with a device that asks for sound in real time and only listens for its beginning.

use std::ffi::{c_char, c_int};
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicI32, AtomicI64, AtomicU64};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::input::LAST_LIFT;
use crate::protocol::Report;
use crate::report::{fault, report};
use crate::{forever, getters};

const ERROR_DISCONNECTED: c_int = -899;
const ERROR_INVALID_STATE: c_int = -895;
const FORMAT_FLOAT: c_int = 2;
const MODE_LOW_LATENCY: c_int = 12;
const STATE_OPEN: c_int = 2;
const STATE_STARTED: c_int = 4;
const STATE_PAUSED: c_int = 6;
const STATE_DISCONNECTED: c_int = 13;

const BURST_FRAMES: c_int = 192;
const CAPACITY_FRAMES: c_int = 4096;
/// A gap within a sound is shorter.
const LEAST_SILENCE: Duration = Duration::from_millis(200);

/// The stream that plays next finds its device gone.
pub static IS_UNPLUGGED: AtomicBool = AtomicBool::new(false);
pub static LONGEST_MIX_NANOSECONDS: AtomicU64 = AtomicU64::new(0);

type DataCallback = extern "C" fn(&Stream, usize, *mut f32, c_int) -> c_int;
type ErrorCallback = extern "C" fn(&Stream, usize, c_int);

#[derive(Clone, Copy, Default)]
struct Builder {
    sample_rate: c_int,
    channels: c_int,
    format: c_int,
    mode: c_int,
    callback_frames: c_int,
    on_data: Option<(DataCallback, usize)>,
    on_error: Option<(ErrorCallback, usize)>,
}

struct Stream {
    settings: Builder,
    state: AtomicI32,
    frames_written: AtomicI64,
    thread: Mutex<Option<JoinHandle<()>>>,
}

impl Stream {
    fn play(&self) {
        let Builder { sample_rate, channels, callback_frames, on_data, on_error, .. } = self.settings;
        let Some((on_data, data)) = on_data else { return fault("a stream has no callback") };
        let frames = if callback_frames == 0 { BURST_FRAMES } else { callback_frames };
        let frame_time = Duration::from_secs(1) / sample_rate as u32;
        let mut samples = vec![0.0; (frames * channels) as usize];
        let (mut due, mut last_sound) = (Instant::now(), None::<Instant>);
        while self.state.load(Relaxed) == STATE_STARTED {
            if IS_UNPLUGGED.swap(false, Relaxed) {
                self.state.store(STATE_DISCONNECTED, Relaxed);
                return on_error.into_iter().for_each(|(call, data)| call(self, data, ERROR_DISCONNECTED));
            }
            let began = thread_time();
            on_data(self, data, samples.as_mut_ptr(), frames);
            LONGEST_MIX_NANOSECONDS.fetch_max((thread_time() - began).as_nanos() as u64, Relaxed);
            self.frames_written.fetch_add(frames.into(), Relaxed);
            if let Some(first) = samples.iter().position(|&sample| sample != 0.0) {
                let sounds = Instant::now() + frame_time * (first as u32 / channels as u32);
                if last_sound.replace(sounds).is_none_or(|last| sounds - last > LEAST_SILENCE) {
                    let lift = *LAST_LIFT.lock().unwrap();
                    report(Report::Heard { milliseconds: lift.map(|lift| (sounds - lift).as_secs_f64() * 1e3) });
                }
            }
            due += frame_time * frames as u32;
            thread::sleep(due.saturating_duration_since(Instant::now()));
        }
    }

    /// Returns once no callback runs.
    fn halt(&self) {
        self.state.store(STATE_PAUSED, Relaxed);
        if let Some(thread) = self.thread.lock().unwrap().take() {
            thread.join().unwrap();
        }
    }
}

/// The processor time of this thread, which leaves out the turns of Mesa's threads.
fn thread_time() -> Duration {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the pointer is to a local.
    unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &mut time) };
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

#[unsafe(no_mangle)]
extern "C" fn AAudio_createStreamBuilder(builder: &mut *mut Builder) -> c_int {
    *builder = Box::into_raw(Box::default());
    0
}

#[unsafe(no_mangle)]
extern "C" fn AAudioStreamBuilder_delete(_: Box<Builder>) -> c_int {
    0
}

/// Exports functions that each set one number of a builder, or ignore it.
macro_rules! setters {
    ($($name:ident $(=> $field:ident)?;)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name(_builder: &mut Builder, _value: c_int) {
            $(_builder.$field = _value;)?
        }
    )*};
}

setters! {
    AAudioStreamBuilder_setBufferCapacityInFrames;
    AAudioStreamBuilder_setChannelCount => channels;
    AAudioStreamBuilder_setDeviceId;
    AAudioStreamBuilder_setDirection;
    AAudioStreamBuilder_setFormat => format;
    AAudioStreamBuilder_setFramesPerDataCallback => callback_frames;
    AAudioStreamBuilder_setPerformanceMode => mode;
    AAudioStreamBuilder_setSampleRate => sample_rate;
}

#[unsafe(no_mangle)]
extern "C" fn AAudioStreamBuilder_setDataCallback(builder: &mut Builder, callback: DataCallback, data: usize) {
    builder.on_data = Some((callback, data));
}

#[unsafe(no_mangle)]
extern "C" fn AAudioStreamBuilder_setErrorCallback(builder: &mut Builder, callback: ErrorCallback, data: usize) {
    builder.on_error = Some((callback, data));
}

#[unsafe(no_mangle)]
extern "C" fn AAudioStreamBuilder_openStream(&settings: &Builder, stream: &mut Option<&'static Stream>) -> c_int {
    let Builder { sample_rate, callback_frames, format, mode, .. } = settings;
    assert_eq!(format, FORMAT_FLOAT, "the stand-in takes no other samples");
    report(Report::StreamOpened { sample_rate, callback_frames, is_low_latency: mode == MODE_LOW_LATENCY });
    let (state, frames_written) = (AtomicI32::new(STATE_OPEN), AtomicI64::new(0));
    *stream = Some(forever(Stream { settings, state, frames_written, thread: Mutex::default() }));
    0
}

#[unsafe(no_mangle)]
extern "C" fn AAudioStream_requestStart(stream: &'static Stream) -> c_int {
    stream.state.store(STATE_STARTED, Relaxed);
    *stream.thread.lock().unwrap() = Some(thread::spawn(|| stream.play()));
    0
}

#[unsafe(no_mangle)]
extern "C" fn AAudioStream_requestPause(stream: &Stream) -> c_int {
    if stream.state.load(Relaxed) == STATE_DISCONNECTED {
        return ERROR_DISCONNECTED;
    }
    stream.halt();
    0
}

#[unsafe(no_mangle)]
extern "C" fn AAudioStream_requestStop(stream: &Stream) -> c_int {
    AAudioStream_requestPause(stream)
}

#[unsafe(no_mangle)]
extern "C" fn AAudioStream_close(stream: &Stream) -> c_int {
    if stream.state.load(Relaxed) == STATE_STARTED {
        fault("a stream is closed while it runs");
    }
    stream.halt();
    0
}

#[unsafe(no_mangle)]
extern "C" fn AAudioStream_waitForStateChange(stream: &Stream, _from: c_int, state: &mut c_int) -> c_int {
    *state = stream.state.load(Relaxed);
    0
}

getters! { stream: &Stream =>
    AAudioStream_getBufferCapacityInFrames -> c_int = CAPACITY_FRAMES;
    AAudioStream_getBufferSizeInFrames -> c_int = CAPACITY_FRAMES;
    AAudioStream_setBufferSizeInFrames -> c_int = CAPACITY_FRAMES;
    AAudioStream_getFramesPerBurst -> c_int = BURST_FRAMES;
    AAudioStream_getFramesPerDataCallback -> c_int = stream.settings.callback_frames;
    AAudioStream_getFramesWritten -> i64 = stream.frames_written.load(Relaxed);
    AAudioStream_getPerformanceMode -> c_int = stream.settings.mode;
    AAudioStream_getSampleRate -> c_int = stream.settings.sample_rate;
    AAudioStream_getState -> c_int = stream.state.load(Relaxed);
    AAudioStream_getTimestamp -> c_int = ERROR_INVALID_STATE;
    AAudioStream_getXRunCount -> c_int = 0;
}

#[unsafe(no_mangle)]
extern "C" fn AAudio_convertResultToText() -> *const c_char {
    c"a result of AAudio".as_ptr()
}
