//! Sound output for the desktop and Android.
//!
//! One thread opens and closes every stream, so nobody else ever waits for a device.

mod feed;
mod output;
mod speaker;

use std::sync::LazyLock;
use std::sync::mpsc::{Sender, channel};
use std::thread;

use tinyaudio::{Mixer, OutputDevice, OutputDeviceParameters};

use feed::Feed;
use speaker::{Event, Speaker};

static SPEAKER: LazyLock<Sender<Event>> = LazyLock::new(|| {
    let (sender, events) = channel();
    let own = sender.clone();
    // Without the thread the events go nowhere, and the game is silent.
    _ = thread::Builder::new().name("speaker".into()).spawn(move || Speaker::new(own).run(&events));
    sender
});

/// Gives the engine this output. It has to come before the window opens.
pub fn install() {
    tinyaudio::choose_output(connect);
}

/// Says that there may be something to hear. Once a program has called this, the device is closed in silence.
pub fn wake() {
    _ = SPEAKER.send(Event::Wake);
}

fn connect(parameters: OutputDeviceParameters, mixer: Mixer) -> OutputDevice {
    _ = SPEAKER.send(Event::Connect(Feed::new(parameters.sample_rate as u32, mixer)));
    Box::new(Connection)
}

struct Connection;

impl Drop for Connection {
    fn drop(&mut self) {
        _ = SPEAKER.send(Event::Disconnect);
    }
}
