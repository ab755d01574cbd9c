//! The game's side of `page/mirror.js`.

use std::sync::mpsc::{Receiver, channel};

use blastbox::{Mirror, Outline, Request};
use fyrox::event_loop::EventLoopProxy;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type Elements;

    #[wasm_bindgen(method)]
    fn show(elements: &Elements, outline_json: &str);

    #[wasm_bindgen(method)]
    fn announce(elements: &Elements, words: &str);

    /// `listener` gets each request, as JSON.
    #[wasm_bindgen(method)]
    fn listen(elements: &Elements, listener: JsValue);
}

pub struct PageMirror {
    elements: Elements,
    requests: Receiver<String>,
}

impl PageMirror {
    pub fn new(elements: Elements, waker: EventLoopProxy<()>) -> Self {
        let (sender, requests) = channel();
        let listener = Closure::<dyn Fn(String)>::new(move |request| _ = (sender.send(request), waker.send_event(())));
        elements.listen(listener.into_js_value());
        Self { elements, requests }
    }
}

impl Mirror for PageMirror {
    fn show(&mut self, outline: &Outline) {
        if let Ok(json) = serde_json::to_string(outline) {
            self.elements.show(&json);
        }
    }

    fn announce(&mut self, words: &str) {
        self.elements.announce(words);
    }

    fn take_request(&mut self) -> Option<Request> {
        self.requests.try_iter().find_map(|json| serde_json::from_str(&json).ok())
    }
}
