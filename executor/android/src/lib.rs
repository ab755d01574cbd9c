//! Blastbox for Android: a `NativeActivity` with no Java of its own. `scripts/android` builds it.

#![cfg(target_os = "android")]
#![allow(unsafe_code)]

mod activity;
mod calendar;
mod clipboard;
mod download;
mod lifecycle;
mod locale;
mod motion;
mod vibrator;
mod view;
#[cfg(feature = "without-ndk")]
mod without_ndk;

use std::ffi::CString;
use std::hash::{BuildHasher, RandomState};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use blastbox::{Blastbox, Driver, Fetch, Folder, Launch, Platform, Reply, Storage};
use fyrox::event_loop::{EventLoop, EventLoopProxy};
use fyrox::platform::android::EventLoopBuilderExtAndroid;
use fyrox::platform::android::activity::AndroidApp;
use fyrox::window::WindowAttributes;

use activity::Activity;
use lifecycle::{Lifecycle, SharedInsets};

#[unsafe(no_mangle)]
fn android_main(app: AndroidApp) {
    // android-activity sends the standard streams to logcat from a thread, which an aborting process does not wait for.
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
    if let Err(message) = run(app.clone()) {
        log_error(&message);
    }
    // Finishing first tells the system that this is no crash.
    Activity(app).finish();
    end_process();
}

fn run(app: AndroidApp) -> Result<(), String> {
    let saves = Folder::new(app.internal_data_path().ok_or("the app has no data folder")?.join("saves"));
    let event_loop = EventLoop::builder().with_android_app(app.clone()).build().map_err(|error| error.to_string())?;
    // The engine's own file access panics without this, even to ask whether a file exists.
    fyrox::core::io::ANDROID_APP.get_or_init(|| app.clone());
    blastbox_sound::install();
    let insets = SharedInsets::default();
    let (activity, waker) = (Activity(app), event_loop.create_proxy());
    let lifecycle = Lifecycle::new(activity.clone(), insets.clone(), waker.clone());
    let has_vibrator = activity.with(vibrator::exists);
    let plugin = Blastbox::new(
        Android { saves, began: Instant::now(), insets, activity, waker, pasted: None, has_vibrator },
        Launch::default(),
    );
    blastbox::run(event_loop, Driver::new(WindowAttributes::default(), plugin)?, lifecycle)
}

/// winit allows one event loop in a process, so a second launch needs a new process. Every move is saved by now.
fn end_process() -> ! {
    // SAFETY: `_exit` has no preconditions. `exit` would run the system libraries' destructors under their live threads.
    unsafe { libc::_exit(0) }
}

fn log_error(message: &str) {
    let text = CString::new(message.replace('\0', " ")).unwrap_or_default();
    let priority = ndk_sys::android_LogPriority::ANDROID_LOG_ERROR.0 as i32;
    // SAFETY: both strings end in a zero byte and outlive the call.
    unsafe { ndk_sys::__android_log_write(priority, c"Blastbox".as_ptr(), text.as_ptr()) };
}

struct Android {
    saves: Folder,
    began: Instant,
    insets: SharedInsets,
    activity: Activity,
    waker: EventLoopProxy<()>,
    pasted: Option<Receiver<Option<String>>>,
    has_vibrator: bool,
}

impl Platform for Android {
    fn storage(&mut self) -> &mut dyn Storage {
        &mut self.saves
    }

    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn fresh_seed(&mut self) -> u64 {
        RandomState::new().hash_one(self.now())
    }

    fn insets(&mut self) -> [f32; 4] {
        self.insets.lock().map(|insets| *insets).unwrap_or_default()
    }

    fn fetch(&mut self, request: Fetch) {
        let (activity, waker) = (self.activity.clone(), self.waker.clone());
        std::thread::spawn(move || {
            match activity
                .with(|env, _| Ok(Some(download::get(env, &request.url, request.most_bytes, request.patience))))
            {
                Some(Ok((body, true))) => request.finish_whole(body),
                Some(other) => request.finish(other.map(|(body, _)| body)),
                None => drop(request),
            }
            // This fails only if the loop has ended.
            let _ = waker.send_event(());
        });
    }

    fn today(&mut self) -> Option<i32> {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).ok()?.as_millis() as i64;
        self.activity.with(|env, _| calendar::local_day(env, now).map(Some))
    }

    fn languages(&mut self) -> Vec<String> {
        vec![self.activity.with(|env, _| locale::language_tag(env))]
    }

    fn prefers_reduced_motion(&mut self) -> bool {
        self.activity.with(|env, _| motion::is_reduced(env))
    }

    fn has_keyboard(&self) -> bool {
        false
    }

    fn copy(&mut self, text: &str, reply: Reply<()>) {
        let text = text.to_owned();
        self.activity.on_main_thread(move |env, it| clipboard::write(env, it, &text));
        reply.finish(Ok(()));
    }

    fn wake_sound(&mut self) {
        blastbox_sound::wake();
    }

    fn can_vibrate(&self) -> bool {
        self.has_vibrator
    }

    fn vibrate(&mut self, time: Duration) {
        self.activity.on_main_thread(move |env, it| vibrator::buzz(env, it, time));
    }

    fn set_board_area(&mut self, area: Option<[f32; 4]>) {
        self.activity.on_main_thread(move |env, it| view::exclude_gestures(env, it, area));
    }

    fn paste(&mut self) {
        let (activity, waker, (sender, receiver)) = (self.activity.clone(), self.waker.clone(), channel());
        self.pasted = Some(receiver);
        self.activity.0.run_on_java_main_thread(Box::new(move || {
            let _ = (sender.send(activity.with(clipboard::read)), waker.send_event(()));
        }));
    }

    fn pasted(&mut self) -> Option<Result<String, String>> {
        Some(self.pasted.as_ref()?.try_recv().ok()?.ok_or_else(|| "the clipboard has no text".into()))
    }
}
