//! Hands the engine's mixer to an output of the program's choice.
//!
//! The engine's own output can deadlock as it closes, never comes back from an error, and never rests.
//! A change here builds the engine again, so the outputs themselves are elsewhere.

use std::error::Error;
use std::sync::OnceLock;

/// Fills a block with interleaved samples.
pub type Mixer = Box<dyn FnMut(&mut [f32]) + Send>;

/// The engine drops it while it holds the mixer's lock, so dropping must not wait for the mixer.
pub type OutputDevice = Box<dyn Send>;

pub type Output = fn(OutputDeviceParameters, Mixer) -> OutputDevice;

#[derive(Clone, Copy, Debug)]
pub struct OutputDeviceParameters {
    pub sample_rate: usize,
    pub channels_count: usize,
    /// The samples per channel of one block.
    pub channel_sample_count: usize,
}

static OUTPUT: OnceLock<Output> = OnceLock::new();

/// This call has to come before the window opens. The first choice stands.
pub fn choose_output(output: Output) {
    OUTPUT.get_or_init(|| output);
}

/// The engine calls this each time that it gets a window.
pub fn run_output_device(
    parameters: OutputDeviceParameters,
    mixer: impl FnMut(&mut [f32]) + Send + 'static,
) -> Result<OutputDevice, Box<dyn Error>> {
    Ok(OUTPUT.get().ok_or("the program has chosen no sound output")?(parameters, Box::new(mixer)))
}
