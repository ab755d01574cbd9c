//! Turns the mixer's stereo blocks into the rate, the channels and the lengths that a device asks for, and notices
//! silence.

use std::time::Duration;

use tinyaudio::Mixer;

/// A new sound waits for the next block. The engine's own have 2,052 frames, which is 46 ms.
const BLOCK_FRAMES: usize = 128;

/// The left and the right sample.
type Frame = [f32; 2];

/// How a device lays out its samples.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    pub channels: u16,
    pub sample_rate: u32,
}

pub struct Feed {
    mixer: Mixer,
    sample_rate: u32,
    block: Vec<Frame>,
    played: usize,
    silent_blocks: u32,
    /// The device's next frame lies between these two of the mixer's, `position` of the way from the first.
    neighbours: [Frame; 2],
    position: f32,
}

impl Feed {
    pub fn new(sample_rate: u32, mixer: Mixer) -> Self {
        Self {
            mixer,
            sample_rate,
            block: vec![Frame::default(); BLOCK_FRAMES],
            played: BLOCK_FRAMES,
            silent_blocks: 0,
            neighbours: Default::default(),
            // Both neighbours are yet to be taken from the mixer.
            position: 2.0,
        }
    }

    pub fn fill(&mut self, samples: &mut [f32], format: Format) {
        let step = self.sample_rate as f32 / format.sample_rate as f32;
        for frame in samples.chunks_mut(format.channels.into()) {
            let [left, right] = self.resampled(step);
            match frame {
                [first, second, others @ ..] => {
                    (*first, *second) = (left, right);
                    others.fill(0.0);
                }
                mono => mono.fill(left.midpoint(right)),
            }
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

    /// Interpolates linearly, as the engine has already done for each sound.
    fn resampled(&mut self, step: f32) -> Frame {
        while self.position >= 1.0 {
            self.neighbours = [self.neighbours[1], self.next_frame()];
            self.position -= 1.0;
        }
        let [before, after] = self.neighbours;
        let frame = [0, 1].map(|side| before[side] + (after[side] - before[side]) * self.position);
        self.position += step;
        frame
    }

    fn next_frame(&mut self) -> Frame {
        if self.played == BLOCK_FRAMES {
            self.mix();
        }
        self.played += 1;
        self.block[self.played - 1]
    }

    fn mix(&mut self) {
        (self.mixer)(self.block.as_flattened_mut());
        let is_silent = self.block.as_flattened().iter().all(|&sample| sample == 0.0);
        self.played = 0;
        self.silent_blocks = if is_silent { self.silent_blocks.saturating_add(1) } else { 0 };
    }

    fn block_time(&self) -> Duration {
        Duration::from_secs(BLOCK_FRAMES as u64) / self.sample_rate
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: u32 = 2 * BLOCK_FRAMES as u32;
    const STEREO: Format = Format { channels: 2, sample_rate: RATE };

    /// Blocks of half a second, with the samples 1 to 8 and then silence.
    fn feed() -> Feed {
        let mut samples = (1..=8).map(|sample| sample as f32);
        Feed::new(RATE, Box::new(move |block| block.fill_with(|| samples.next().unwrap_or(0.0))))
    }

    fn first_eight(format: Format) -> [f32; 8] {
        let mut heard = [f32::NAN; 8];
        feed().fill(&mut heard, format);
        heard
    }

    #[test]
    fn any_lengths_give_the_samples_in_order_and_silence_is_counted() {
        let (mut feed, mut heard) = (feed(), [0.0; 8]);
        for part in heard.chunks_mut(6) {
            feed.fill(part, STEREO);
        }
        assert_eq!((heard, feed.silence()), ([1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0], Duration::ZERO));
        feed.fill(&mut [0.0; 2 * RATE as usize], STEREO);
        assert_eq!(feed.silence(), Duration::from_secs(1));
    }

    #[test]
    fn another_rate_keeps_the_pitch() {
        assert_eq!(first_eight(Format { sample_rate: 2 * RATE, ..STEREO }), [1.0, 2.0, 2.0, 3.0, 3.0, 4.0, 4.0, 5.0]);
        assert_eq!(first_eight(Format { sample_rate: RATE / 2, ..STEREO }), [1.0, 2.0, 5.0, 6.0, 0.0, 0.0, 0.0, 0.0]);
    }

    #[test]
    fn one_speaker_plays_both_sides_and_further_ones_are_silent() {
        assert_eq!(first_eight(Format { channels: 1, ..STEREO }), [1.5, 3.5, 5.5, 7.5, 0.0, 0.0, 0.0, 0.0]);
        assert_eq!(first_eight(Format { channels: 4, ..STEREO }), [1.0, 2.0, 0.0, 0.0, 3.0, 4.0, 0.0, 0.0]);
    }
}
