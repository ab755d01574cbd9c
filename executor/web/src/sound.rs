//! Lends the engine's mixer to `page/sound.js`.

use std::cell::RefCell;

use tinyaudio::{Mixer, OutputDevice, OutputDeviceParameters};
use wasm_bindgen::prelude::*;

thread_local! {
    static MIXER: RefCell<Option<(OutputDeviceParameters, Mixer)>> = const { RefCell::new(None) };
}

pub fn install() {
    tinyaudio::choose_output(connect);
}

/// The mixer outlives the device. The page stops asking for sound by itself when it is hidden.
fn connect(parameters: OutputDeviceParameters, mixer: Mixer) -> OutputDevice {
    MIXER.set(Some((parameters, mixer)));
    Box::new(())
}

/// The rate is 0 until the engine has its window.
#[wasm_bindgen(js_name = sampleRate)]
pub fn sample_rate() -> usize {
    MIXER.with_borrow(|mixer| mixer.as_ref().map_or(0, |(parameters, _)| parameters.sample_rate))
}

/// The next block, with left and right interleaved.
#[wasm_bindgen]
pub fn mix() -> Vec<f32> {
    MIXER.with_borrow_mut(|mixer| {
        let Some((parameters, mixer)) = mixer else { return Vec::new() };
        let mut block = vec![0.0; parameters.channels_count * parameters.channel_sample_count];
        mixer(&mut block);
        block
    })
}
