//! Loads and measures the game's tunes, for the tests and the `loudness` example.

use std::fs;
use std::path::Path;

use blastbox_music::{SAMPLE_RATE, Tune};

/// Every tune in `data/music` with its name, in alphabetical order.
pub fn tunes() -> Vec<(String, Tune)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data/music");
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "tune"));
    paths.sort();
    let load = |path: &Path| {
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let tune = Tune::parse(&fs::read_to_string(path).unwrap()).unwrap_or_else(|error| panic!("{name}: {error}"));
        (name, tune)
    };
    paths.iter().map(|path| load(path)).collect()
}

pub fn loop_samples(tune: &Tune) -> usize {
    (f64::from(tune.seconds()) * f64::from(SAMPLE_RATE)).round() as usize
}

pub fn peak_dbfs(samples: &[f32]) -> f64 {
    20.0 * f64::from(samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))).log10()
}

pub fn rms_dbfs(samples: &[f32]) -> f64 {
    10.0 * (samples.iter().map(|&sample| f64::from(sample).powi(2)).sum::<f64>() / samples.len() as f64).log10()
}
