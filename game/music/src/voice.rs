//! The instruments. Each is two layers of sound that fade at their own rates.

pub(crate) struct Voice {
    pub name: &'static str,
    /// The seconds that a note takes to swell.
    pub attack: f32,
    /// The seconds that a note takes to fade by 60 dB once it has ended.
    pub release: f32,
    /// How far the pitch wavers, as a share of the frequency.
    pub vibrato: f32,
    pub layers: [Layer; 2],
}

pub(crate) struct Layer {
    /// The layer's frequency over the note's. Just off 1 it shimmers, and off a whole number it rings like metal.
    pub ratio: f32,
    /// The seconds that the layer takes to fade by 60 dB while the note is held.
    pub decay: f32,
    pub harmonics: &'static [f32],
}

const fn voice(name: &'static str, attack: f32, release: f32, vibrato: f32, layers: [Layer; 2]) -> Voice {
    Voice { name, attack, release, vibrato, layers }
}

const fn layer(ratio: f32, decay: f32, harmonics: &'static [f32]) -> Layer {
    Layer { ratio, decay, harmonics }
}

pub(crate) static VOICES: [Voice; 8] = [
    voice("flute", 0.06, 0.35, 0.004, [layer(1.0, 16.0, &[0.7, 0.17, 0.07, 0.02]), layer(2.0, 0.4, &[0.12, 0.04])]),
    voice("reed", 0.05, 0.3, 0.002, [layer(1.0, 14.0, &[0.6, 0.05, 0.26, 0.03, 0.08]), layer(2.005, 9.0, &[0.1])]),
    voice("musicbox", 0.005, 2.2, 0.0, [layer(1.0, 4.0, &[1.0, 0.14, 0.04]), layer(5.4, 0.3, &[0.07])]),
    voice("bell", 0.008, 2.5, 0.0, [layer(1.0, 6.0, &[0.9, 0.06]), layer(2.003, 2.5, &[0.22, 0.07])]),
    voice("marimba", 0.005, 1.1, 0.0, [layer(1.0, 1.8, &[1.3, 0.05]), layer(3.98, 0.3, &[0.26])]),
    voice("pluck", 0.006, 1.0, 0.0, [layer(1.0, 3.2, &[0.9, 0.3, 0.1]), layer(1.0, 0.7, &[0.0, 0.2, 0.2, 0.13, 0.07])]),
    voice("pad", 0.45, 1.6, 0.0, [layer(1.0, 40.0, &[0.6, 0.17, 0.07, 0.03]), layer(1.003, 40.0, &[0.12, 0.06, 0.04])]),
    // The overtones carry the bass on a phone's speaker, which cannot sound the note itself.
    voice("bass", 0.015, 0.4, 0.0, [layer(1.0, 6.0, &[0.8, 0.34, 0.12]), layer(1.0, 1.0, &[0.0, 0.15, 0.14, 0.08])]),
];
