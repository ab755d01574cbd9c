//! Cuts the mixer's blocks to whatever length a device asks for, and notices silence.

use std::time::Duration;

use tinyaudio::{Mixer, OutputDeviceParameters};

pub struct Feed {
    pub parameters: OutputDeviceParameters,
    mixer: Mixer,
    block: Vec<f32>,
    played: usize,
    silent_blocks: u32,
}

impl Feed {
    pub fn new(parameters: OutputDeviceParameters, mixer: Mixer) -> Self {
        let length = parameters.channels_count * parameters.channel_sample_count;
        Self { parameters, mixer, block: vec![0.0; length], played: length, silent_blocks: 0 }
    }

    pub fn fill(&mut self, samples: &mut [f32]) {
        for sample in samples {
            if self.played == self.block.len() {
                self.mix();
            }
            *sample = self.block[self.played];
            self.played += 1;
        }
    }

    /// Mixes this much, and lets nobody hear it.
    pub fn skip(&mut self, time: Duration) {
        for _ in 0..time.div_duration_f64(self.block_time()) as u32 {
            self.mix();
        }
        self.silent_blocks = 0;
    }

    /// How long the mixer has given nothing but silence.
    pub fn silence(&self) -> Duration {
        self.block_time() * self.silent_blocks
    }

    fn mix(&mut self) {
        (self.mixer)(&mut self.block);
        let is_silent = self.block.iter().all(|&sample| sample == 0.0);
        self.played = 0;
        self.silent_blocks = if is_silent { self.silent_blocks.saturating_add(1) } else { 0 };
    }

    fn block_time(&self) -> Duration {
        Duration::from_secs(self.parameters.channel_sample_count as u64) / self.parameters.sample_rate as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Blocks of half a second, with the samples 1 to 8 and then silence.
    fn feed() -> Feed {
        let mut samples = (1..=8).map(|sample| sample as f32);
        let parameters = OutputDeviceParameters { sample_rate: 4, channels_count: 2, channel_sample_count: 2 };
        Feed::new(parameters, Box::new(move |block| block.fill_with(|| samples.next().unwrap_or(0.0))))
    }

    #[test]
    fn any_lengths_give_the_samples_in_order_and_silence_is_counted() {
        let (mut feed, mut heard) = (feed(), [0.0; 8]);
        heard.chunks_mut(3).for_each(|part| feed.fill(part));
        assert_eq!((heard, feed.silence()), ([1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0], Duration::ZERO));
        feed.fill(&mut heard);
        assert_eq!((heard, feed.silence()), ([0.0; 8], Duration::from_secs(1)));
    }
}
