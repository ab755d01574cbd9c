//! What Android does for the game.

use std::hash::{BuildHasher, RandomState};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use blastbox::{Fetch, Folder, Platform, Reply, Storage};
use jni::Env;
use jni::objects::JObject;

use crate::activity::{Activity, Waker};
use crate::text_dialog::TextDialog;
use crate::{calendar, clipboard, download, files, inbox, intent, locale, motion, vibrator, view};

pub struct Android {
    pub activity: Activity,
    pub waker: Waker,
    /// The lifecycle keeps these up to date.
    pub insets: Arc<Mutex<[f32; 4]>>,
    pub text_dialog: TextDialog,
    saves: Folder,
    began: Instant,
    pasted: Option<Receiver<Option<String>>>,
    has_vibrator: bool,
}

impl Android {
    pub fn new(saves: Folder, activity: Activity, waker: Waker) -> Self {
        Self {
            has_vibrator: activity.with(vibrator::exists),
            activity,
            waker,
            insets: Arc::default(),
            text_dialog: TextDialog::default(),
            saves,
            began: Instant::now(),
            pasted: None,
        }
    }

    /// Makes a call on Java's main thread, and only then tells the game whether it has worked.
    fn confirm(
        &self,
        reply: Reply<()>,
        refusal: &'static str,
        call: impl FnOnce(&mut Env, &JObject) -> jni::errors::Result<()> + Send + 'static,
    ) {
        let waker = self.waker.clone();
        self.activity.ask_main_thread(call, move |done| {
            reply.finish(done.ok_or_else(|| refusal.into()));
            waker.wake();
        });
    }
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

    fn carries_levels(&self) -> bool {
        true
    }

    fn fetch(&mut self, request: Fetch) {
        let (activity, waker) = (self.activity.clone(), self.waker.clone());
        thread::spawn(move || {
            match activity.try_with(|env, _| Ok(download::get(env, &request.url, request.most_bytes, request.patience)))
            {
                Some(Ok((body, true))) => request.finish_whole(body),
                Some(other) => request.finish(other.map(|(body, _)| body)),
                None => drop(request),
            }
            waker.wake();
        });
    }

    fn today(&mut self) -> Option<i32> {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).ok()?.as_millis() as i64;
        self.activity.try_with(|env, _| calendar::local_day(env, now))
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
        self.confirm(reply, "the clipboard did not take the text", move |env, it| clipboard::write(env, it, &text));
    }

    fn paste(&mut self) {
        let (waker, (sender, receiver)) = (self.waker.clone(), channel());
        self.pasted = Some(receiver);
        self.activity.ask_main_thread(clipboard::read, move |text| {
            // This fails if the game has asked again since.
            _ = sender.send(text.flatten());
            waker.wake();
        });
    }

    fn pasted(&mut self) -> Option<Result<String, String>> {
        Some(self.pasted.as_ref()?.try_recv().ok()?.ok_or_else(|| "the clipboard has no text".into()))
    }

    fn can_share(&self) -> bool {
        true
    }

    fn share(&mut self, text: &str, reply: Reply<()>) {
        let text = text.to_owned();
        self.confirm(reply, "the share sheet cannot be opened", move |env, it| intent::share_text(env, it, &text));
    }

    fn received(&mut self) -> Option<Result<Vec<u8>, String>> {
        inbox::take()
    }

    fn has_text_dialog(&self) -> bool {
        true
    }

    fn ask_for_text(&mut self, title: &str, text: &str, reply: Reply<String>) {
        self.text_dialog.open(&self.activity, title, text, reply);
    }

    fn can_export_files(&self) -> bool {
        files::has_downloads_folder()
    }

    /// The file goes into Downloads, and the share sheet then offers to take it off the phone.
    fn export_file(&mut self, name: &str, text: &str, reply: Reply<String>) {
        let (activity, waker, name, text) =
            (self.activity.clone(), self.waker.clone(), name.to_owned(), text.to_owned());
        thread::spawn(move || {
            let file = activity.with(|env, it| files::save_to_downloads(env, it, &name, text.as_bytes()));
            reply.finish(
                file.as_ref().map(|_| files::DOWNLOADS.into()).ok_or_else(|| "the file cannot be written".into()),
            );
            waker.wake();
            if let Some(file) = file {
                activity.on_main_thread(move |env, it| intent::share_file(env, it, &file));
            }
        });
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
}
