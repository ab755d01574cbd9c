//! A stream on the system's default device, opened and closed as each system needs it.

use std::thread;
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Error, Stream, StreamConfig};

use crate::feed::Format;

/// AAudio sizes its own buffer, and a fixed one loses its fast path. Left to themselves, some desktop sound servers
/// would buffer seconds.
const BUFFER_SIZES: &[BufferSize] =
    if cfg!(target_os = "android") { &[BufferSize::Default] } else { &[BufferSize::Fixed(1024), BufferSize::Default] };
/// A last callback may still be on its way when AAudio says that a stream has paused.
const LAST_CALLBACK: Duration = Duration::from_millis(10);

pub struct Output(Stream);

impl Output {
    /// Takes the device as it is set up. Asking for another rate would retune it for all programs on a Mac.
    pub fn open(
        fill: impl FnMut(&mut [f32], Format) + Clone + Send + 'static,
        on_error: impl FnMut(Error) + Clone + Send + 'static,
    ) -> Option<Self> {
        // With no sound card, ALSA would fill the terminal at each try.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();
        let device = cpal::default_host().default_output_device()?;
        let usual = device.default_output_config().ok()?;
        let format @ Format { channels, sample_rate } =
            Format { channels: usual.channels(), sample_rate: usual.sample_rate() };
        BUFFER_SIZES.iter().find_map(|&buffer_size| {
            let mut fill = fill.clone();
            let on_data = move |samples: &mut [f32], _: &_| fill(samples, format);
            let config = StreamConfig { channels, sample_rate, buffer_size };
            device.build_output_stream(config, on_data, on_error.clone(), None).ok().map(Self)
        })
    }

    /// Says whether the stream has started.
    pub fn play(&self) -> bool {
        self.0.play().is_ok()
    }
}

impl Drop for Output {
    /// Android 8 to 10 can crash if a stream is closed while it runs.
    fn drop(&mut self) {
        if cfg!(target_os = "android") {
            // This fails if the device is gone, and then the stream has stopped already.
            _ = self.0.pause();
            thread::sleep(LAST_CALLBACK);
        }
    }
}
