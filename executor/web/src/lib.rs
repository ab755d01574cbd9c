//! Blastbox for the web. `scripts/web` builds it, and `page/main.js` starts it.

#![cfg(target_arch = "wasm32")]

mod canvas;
mod media;
mod mirror;
mod sound;

use std::cell::Cell;
use std::io;
use std::rc::Rc;
use std::time::Duration;

use blastbox::{Blastbox, Fetch, Launch, Platform, Reply, Start, Storage};
use blastbox::{Driver, Mirror};
use fyrox::core::js_sys;
use fyrox::core::web_sys::HtmlCanvasElement;
use fyrox::engine::GraphicsContextParams;
use fyrox::event_loop::{EventLoop, EventLoopProxy};
use fyrox::window::WindowAttributes;
use wasm_bindgen::prelude::*;

use mirror::{Elements, PageMirror};

/// Keeps our keys apart from those of other pages on the same site.
const KEY_PREFIX: &str = "blastbox/";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    fn set_item(key: &str, value: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = removeItem)]
    fn remove_item(key: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;

    /// What `page/host.js` does for the game.
    #[derive(Clone)]
    pub type Host;

    /// A canvas for a new window, which already has its size and its context.
    #[wasm_bindgen(method, js_name = nextCanvas)]
    fn next_canvas(host: &Host) -> Option<HtmlCanvasElement>;

    #[wasm_bindgen(method, getter, js_name = levelServer)]
    fn level_server(host: &Host) -> String;

    /// `done` gets the bytes and whether the reply gave their length, or else a few words on why there are none.
    #[wasm_bindgen(method)]
    fn download(host: &Host, url: &str, most_bytes: usize, milliseconds: f64, done: JsValue);

    #[wasm_bindgen(method)]
    fn today(host: &Host) -> i32;

    #[wasm_bindgen(method, getter)]
    fn site(host: &Host) -> String;

    /// The share code that follows `#` in the page's address, if there is one.
    #[wasm_bindgen(method, getter)]
    fn code(host: &Host) -> String;

    /// `done` is told whether the text is on the clipboard.
    #[wasm_bindgen(method)]
    fn copy(host: &Host, text: &str, done: JsValue);

    #[wasm_bindgen(method, getter, js_name = canShare)]
    fn can_share(host: &Host) -> bool;

    /// `done` is told whether the share sheet opened.
    #[wasm_bindgen(method)]
    fn share(host: &Host, link: &str, done: JsValue);

    #[wasm_bindgen(method, getter, js_name = forgetsSaves)]
    fn forgets_saves(host: &Host) -> bool;

    #[wasm_bindgen(method, js_name = exportFile)]
    fn export_file(host: &Host, name: &str, text: &str);

    /// `done` gets the bytes, a few words on why there are none, or nothing if the player picks no file.
    #[wasm_bindgen(method, js_name = importFile)]
    fn import_file(host: &Host, most_bytes: usize, done: JsValue);

    /// `done` gets the text, or nothing if the player gives none.
    #[wasm_bindgen(method)]
    fn paste(host: &Host, done: JsValue);

    /// The promise gives the bytes of a picture, a sound or a font, and never fails.
    #[wasm_bindgen(method)]
    fn media(host: &Host, path: &str) -> js_sys::Promise;

    #[wasm_bindgen(method, js_name = wakeSound)]
    fn wake_sound(host: &Host);

    #[wasm_bindgen(method, getter, js_name = canVibrate)]
    fn can_vibrate(host: &Host) -> bool;

    #[wasm_bindgen(method)]
    fn vibrate(host: &Host, milliseconds: f64);

    #[wasm_bindgen(method, js_name = setCanGoBack)]
    fn set_can_go_back(host: &Host, can_go_back: bool);

    #[wasm_bindgen(method)]
    fn languages(host: &Host) -> Vec<String>;

    #[wasm_bindgen(method, js_name = prefersReducedMotion)]
    fn prefers_reduced_motion(host: &Host) -> bool;

    #[wasm_bindgen(method, getter, js_name = hasKeyboard)]
    fn has_keyboard(host: &Host) -> bool;

    #[wasm_bindgen(method, js_name = isReadyOffline)]
    fn is_ready_offline(host: &Host) -> bool;

    /// `listener` is called when the game has become ready for use offline.
    #[wasm_bindgen(method, js_name = watchOffline)]
    fn watch_offline(host: &Host, listener: JsValue);

    /// All keys of the local storage.
    #[wasm_bindgen(catch, method, js_name = storedKeys)]
    fn stored_keys(host: &Host) -> Result<Vec<String>, JsValue>;

    #[wasm_bindgen(method, getter)]
    fn mirror(host: &Host) -> Elements;

    /// `listener` is called whenever another tab has written to the saves.
    #[wasm_bindgen(method, js_name = watchSaves)]
    fn watch_saves(host: &Host, prefix: &str, listener: JsValue);
}

/// Adds the canvas to the page and starts the game. It sets the performance mark `first-screen` when that is drawn.
#[wasm_bindgen]
pub fn start(seed: Option<u64>, host: Host) -> Result<(), JsError> {
    sound::install();
    let start = Some(host.code()).filter(|code| !code.is_empty()).map_or(Start::Resume, Start::Code);
    let launch = Launch { seed, start, ..Launch::default() };
    let event_loop = EventLoop::new().map_err(|error| JsError::new(&error.to_string()))?;
    let window_attributes = WindowAttributes::default().with_title("Blastbox");
    let plugin = Blastbox::new(Browser::new(host.clone(), event_loop.create_proxy()), launch);
    let graphics = GraphicsContextParams { window_attributes, ..Default::default() };
    let driver = Driver::new(graphics, plugin).map_err(|error| JsError::new(&error))?;
    media::serve(&host, &driver.engine.resource_manager);
    blastbox::run(event_loop, driver, canvas::PageCanvas::new(host)).map_err(|error| JsError::new(&error))
}

struct Browser {
    host: Host,
    waker: EventLoopProxy<()>,
    pasted: Rc<Cell<Option<String>>>,
    has_rival_write: Rc<Cell<bool>>,
    mirror: PageMirror,
}

impl Browser {
    fn new(host: Host, waker: EventLoopProxy<()>) -> Self {
        let (mirror, pasted, has_rival_write) =
            (PageMirror::new(host.mirror(), waker.clone()), Rc::default(), Rc::default());
        let browser = Self { host, waker: waker.clone(), pasted, has_rival_write, mirror };
        let wake = waker.clone();
        browser.host.watch_offline(Closure::<dyn Fn()>::new(move || _ = wake.send_event(())).into_js_value());
        let has_rival_write = browser.has_rival_write.clone();
        let listener = Closure::<dyn Fn()>::new(move || {
            has_rival_write.set(true);
            let _ = waker.send_event(());
        });
        browser.host.watch_saves(KEY_PREFIX, listener.into_js_value());
        browser
    }

    /// A function for the page to call with whether a request has worked.
    fn yes_or_no(&self, reply: Reply<()>, refusal: &'static str) -> JsValue {
        let waker = self.waker.clone();
        Closure::once_into_js(move |has_worked: bool| {
            reply.finish(has_worked.then_some(()).ok_or_else(|| refusal.into()));
            let _ = waker.send_event(());
        })
    }
}

impl Platform for Browser {
    fn storage(&mut self) -> &mut dyn Storage {
        self
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(milliseconds() / 1000.0)
    }

    fn fresh_seed(&mut self) -> u64 {
        let half = || (js_sys::Math::random() * 2.0_f64.powi(32)) as u64;
        half() << 32 | half()
    }

    fn level_server(&mut self) -> Option<String> {
        Some(self.host.level_server())
    }

    fn fetch(&mut self, request: Fetch) {
        let (url, most_bytes, patience, waker) =
            (request.url.clone(), request.most_bytes, request.patience, self.waker.clone());
        let done = Closure::once_into_js(move |reply: JsValue, is_measured: Option<bool>| {
            match bytes_or_cause(&reply) {
                Ok(bytes) if is_measured == Some(true) => request.finish_whole(bytes),
                other => request.finish(other),
            }
            // This fails only if the loop has ended.
            let _ = waker.send_event(());
        });
        self.host.download(&url, most_bytes, patience.as_secs_f64() * 1000.0, done);
    }

    fn today(&mut self) -> Option<i32> {
        Some(self.host.today())
    }

    fn languages(&mut self) -> Vec<String> {
        self.host.languages()
    }

    fn prefers_reduced_motion(&mut self) -> bool {
        self.host.prefers_reduced_motion()
    }

    fn has_keyboard(&self) -> bool {
        self.host.has_keyboard()
    }

    fn is_ready_offline(&mut self) -> Option<bool> {
        Some(self.host.is_ready_offline())
    }

    fn mirror(&mut self) -> Option<&mut dyn Mirror> {
        Some(&mut self.mirror)
    }

    fn site(&mut self) -> Option<String> {
        Some(self.host.site())
    }

    fn copy(&mut self, text: &str, reply: Reply<()>) {
        self.host.copy(text, self.yes_or_no(reply, "the browser did not allow copying"));
    }

    fn can_share(&self) -> bool {
        self.host.can_share()
    }

    fn share(&mut self, link: &str, reply: Reply<()>) {
        self.host.share(link, self.yes_or_no(reply, "the share sheet cannot be opened"));
    }

    fn forgets_saves(&self) -> bool {
        self.host.forgets_saves()
    }

    fn wake_sound(&mut self) {
        self.host.wake_sound();
    }

    fn can_vibrate(&self) -> bool {
        self.host.can_vibrate()
    }

    fn vibrate(&mut self, time: Duration) {
        self.host.vibrate(time.as_secs_f64() * 1000.0);
    }

    fn set_can_go_back(&mut self, can_go_back: bool) {
        self.host.set_can_go_back(can_go_back);
    }

    fn can_export_files(&self) -> bool {
        true
    }

    fn has_file_chooser(&self) -> bool {
        true
    }

    fn export_file(&mut self, name: &str, text: &str, reply: Reply<String>) {
        self.host.export_file(name, text);
        reply.finish(Ok(name.into()));
    }

    fn import_file(&mut self, most_bytes: usize, reply: Reply<Vec<u8>>) {
        let waker = self.waker.clone();
        let done = Closure::once_into_js(move |file: JsValue| {
            if file.is_undefined() {
                drop(reply)
            } else {
                reply.finish(bytes_or_cause(&file))
            }
            let _ = waker.send_event(());
        });
        self.host.import_file(most_bytes, done);
    }

    fn paste(&mut self) {
        let (pasted, waker) = (self.pasted.clone(), self.waker.clone());
        self.host.paste(Closure::once_into_js(move |text: Option<String>| {
            pasted.set(text);
            let _ = waker.send_event(());
        }));
    }

    fn pasted(&mut self) -> Option<Result<String, String>> {
        self.pasted.take().map(Ok)
    }
}

fn bytes_or_cause(reply: &JsValue) -> Result<Vec<u8>, String> {
    reply.as_string().map_or_else(|| Ok(js_sys::Uint8Array::new(reply).to_vec()), Err)
}

impl Storage for Browser {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        get_item(&format!("{KEY_PREFIX}{name}")).map(|text| text.map(String::into_bytes)).map_err(explain)
    }

    fn list(&mut self) -> io::Result<Vec<String>> {
        let keys = self.host.stored_keys().map_err(explain)?;
        Ok(keys.iter().filter_map(|key| key.strip_prefix(KEY_PREFIX)).map(str::to_owned).collect())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        set_item(&format!("{KEY_PREFIX}{name}"), &String::from_utf8_lossy(bytes)).map_err(explain)
    }

    fn take_rival_write(&mut self) -> bool {
        self.has_rival_write.take()
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        remove_item(&format!("{KEY_PREFIX}{name}")).map_err(explain)
    }
}

fn explain(error: JsValue) -> io::Error {
    let is_full = error.dyn_ref::<js_sys::Error>().is_some_and(|error| error.name() == "QuotaExceededError");
    io::Error::other(if is_full { "the browser's storage is full" } else { "the browser blocks this site's storage" })
}
