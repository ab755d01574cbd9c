//! A small synthesiser: gliding tones and filtered noise, mixed on a track. Times are in seconds, pitches in hertz.

use std::f64::consts::{PI, TAU};
use std::io::Cursor;

use anyhow::Result;

pub const SAMPLE_RATE: u32 = 32_000;
const RATE: f64 = SAMPLE_RATE as f64;

/// The overtones of an instrument, each a multiple of the pitch and a gain.
pub type Timbre = &'static [(f64, f64)];

/// When a voice sounds, and how loudly.
#[derive(Clone, Copy)]
pub struct Envelope {
    start: f64,
    length: f64,
    attack: f64,
    decay: f64,
    gain: f64,
}

impl Envelope {
    /// Starts at once and dies away.
    pub fn hit(start: f64, length: f64, gain: f64) -> Self {
        Self { start, length, attack: 0.002, decay: 4.0, gain }
    }

    /// Fades in and lingers.
    pub fn swell(start: f64, length: f64, gain: f64) -> Self {
        Self { start, length, attack: (length * 0.25).min(0.06), decay: 1.0, gain }
    }

    pub fn scaled(self, gain: f64) -> Self {
        Self { gain: self.gain * gain, ..self }
    }

    /// Zero at both ends, so that no voice clicks.
    fn level(&self, progress: f64) -> f64 {
        let ease = |amount: f64| 0.5 - 0.5 * (PI * amount.min(1.0)).cos();
        let fades = ease(progress * self.length / self.attack) * ease((1.0 - progress) * 3.0);
        self.gain * fades * (-self.decay * progress).exp()
    }
}

#[derive(Default)]
pub struct Track {
    samples: Vec<f64>,
    noise_state: u32,
}

impl Track {
    pub fn note(&mut self, envelope: Envelope, timbre: Timbre, pitch: f64) {
        self.glide(envelope, timbre, pitch, pitch);
    }

    pub fn glide(&mut self, envelope: Envelope, timbre: Timbre, from: f64, to: f64) {
        // Overtones near half the sample rate would alias.
        for &(multiple, gain) in timbre.iter().filter(|(multiple, _)| multiple * from.max(to) < RATE * 0.4) {
            let mut phase = 0.0;
            self.mix(envelope, |progress| {
                phase += TAU * multiple * sweep(from, to, progress) / RATE;
                // As in anything struck, higher overtones fade sooner.
                gain * phase.sin() * (-(multiple - 1.0) * progress).exp()
            });
        }
    }

    /// Noise in a band about an octave wide, whose centre moves from one pitch to another.
    pub fn noise(&mut self, envelope: Envelope, from: f64, to: f64) {
        const DAMPING: f64 = 0.7;
        let mut random = self.noise_state;
        // A state-variable filter in trapezoidal form, which stays stable while its centre moves.
        let (mut band_state, mut low_state) = (0.0, 0.0);
        self.mix(envelope, |progress| {
            random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let white = f64::from(random) / f64::from(u32::MAX) * 2.0 - 1.0;
            let tuning = (PI * sweep(from, to, progress) / RATE).tan();
            let band = (band_state + tuning * (white - low_state)) / (1.0 + tuning * (tuning + DAMPING));
            band_state = 2.0 * band - band_state;
            low_state += 2.0 * tuning * band;
            // A low band lets less of the noise through; this gives every band the same power.
            band * 0.5 / tuning.sqrt()
        });
        self.noise_state = random;
    }

    /// Adds fading repeats, which stand in for a room.
    pub fn echo(&mut self, delay: f64, gain: f64) {
        let dry = self.samples.clone();
        let step = (delay * RATE) as usize;
        self.samples.resize(dry.len() + 2 * step, 0.0);
        for (offset, gain) in [(step, gain), (2 * step, gain * gain)] {
            for (sample, source) in self.samples[offset..].iter_mut().zip(&dry) {
                *sample += source * gain;
            }
        }
    }

    /// Turns everything so far back to front.
    pub fn reverse(&mut self) {
        self.samples.reverse();
    }

    /// The mix, scaled so that its loudest sample is at `peak_db` relative to full scale.
    pub fn finish(self, peak_db: f64) -> Vec<i16> {
        let peak = self.samples.iter().fold(f64::EPSILON, |peak, sample| peak.max(sample.abs()));
        let scale = 10f64.powf(peak_db / 20.0) * f64::from(i16::MAX) / peak;
        self.samples.iter().map(|sample| (sample * scale).round() as i16).collect()
    }

    /// Calls `voice` for each sample, with the progress through the envelope from 0 to 1.
    fn mix(&mut self, envelope: Envelope, mut voice: impl FnMut(f64) -> f64) {
        let (first, count) = ((envelope.start * RATE) as usize, (envelope.length * RATE) as usize);
        self.samples.resize(self.samples.len().max(first + count), 0.0);
        for (index, sample) in self.samples[first..][..count].iter_mut().enumerate() {
            let progress = index as f64 / count as f64;
            *sample += voice(progress) * envelope.level(progress);
        }
    }
}

/// Moves evenly through the octaves, as the ear hears pitch.
fn sweep(from: f64, to: f64, progress: f64) -> f64 {
    from * (to / from).powf(progress)
}

pub fn to_wav(samples: &[i16]) -> Result<Vec<u8>> {
    let sample_format = hound::SampleFormat::Int;
    let spec = hound::WavSpec { channels: 1, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec)?;
    for &sample in samples {
        writer.write_sample(sample)?;
    }
    writer.finalize()?;
    Ok(file.into_inner())
}
