//! Measures builds of the Android library in the rig, in turn, so that all meet the same noise.
//! `scripts/test-android` has to have built the rig.

#![allow(dead_code, reason = "it needs only a part of the tests' rig")]

#[path = "../../tests/support/outside.rs"]
mod outside;
#[path = "../../tests/support/rig.rs"]
mod rig;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use clap::Parser;

use rig::{Command, Phase, Phone, Report, Rig};

/// On a new phone's home screen, this button opens the first level of the Journey.
const PLAY_BUTTON: [f32; 2] = [180.0, 325.0];
const SETTINGS_BUTTON: [f32; 2] = [481.0, 1052.0];
const RETURNS: usize = 5;
const TAPS: usize = 10;

#[derive(Parser)]
struct Options {
    /// x86_64 libraries, as they are in an APK. Each is compared with the first.
    #[arg(required = true)]
    libraries: Vec<PathBuf>,
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..))]
    launches: u16,
}

/// The samples of each figure, by its name.
#[derive(Clone, Default)]
struct Samples(BTreeMap<&'static str, Vec<f64>>);

impl Samples {
    fn add(&mut self, name: &'static str, value: f64) {
        self.0.entry(name).or_default().push(value);
    }

    fn median(&self, name: &str) -> f64 {
        let mut values = self.0.get(name).cloned().unwrap_or(vec![f64::NAN]);
        values.sort_by(f64::total_cmp);
        values[values.len() / 2]
    }
}

fn main() {
    let Options { libraries, launches } = Options::parse();
    let mut all = vec![Samples::default(); libraries.len()];
    for _ in 0..launches {
        for (library, samples) in libraries.iter().zip(&mut all) {
            measure_returns(library, samples);
            measure_taps(library, samples);
        }
    }
    for name in all[0].0.keys() {
        let first = all[0].median(name);
        let medians = all.iter().map(|it| it.median(name)).map(|it| format!("{it:>9.1} ({:.2})", it / first));
        println!("{name:<36}{}", medians.collect::<String>());
    }
}

fn launch(library: &Path, phone: &mut Phone) -> Rig {
    phone.library = library.canonicalize().expect("a library");
    let mut rig = phone.new_process();
    rig.tell(Command::Measure);
    rig.tell(Command::Launch);
    rig.tell(Command::Settle);
    rig
}

fn tap(rig: &mut Rig, at: [f32; 2]) {
    let hold = Command::Wait { milliseconds: 80 };
    for command in [Command::Touch(Phase::Down, at), hold, Command::Touch(Phase::Up, at), Command::Settle] {
        rig.tell(command);
    }
}

fn measure_returns(library: &Path, samples: &mut Samples) {
    let mut phone = Phone::default();
    let mut rig = launch(library, &mut phone);
    for report in rig.reports.drain(..) {
        match report {
            Report::Load(load) => samples.add("memory before the launch, MB", load.resident_megabytes),
            Report::FirstPicture { milliseconds, .. } => samples.add("launch to a picture, ms", milliseconds),
            _ => {}
        }
    }
    tap(&mut rig, PLAY_BUTTON);
    assert!(phone.saves().join("journey.hand.json").exists(), "the tap has opened no level");
    for _ in 0..RETURNS {
        for command in [Command::Leave, Command::Settle, Command::Measure, Command::Return, Command::Settle] {
            rig.tell(command);
        }
    }
    for report in rig.reports.drain(..) {
        match report {
            Report::Load(load) => samples.add("memory out of sight, MB", load.resident_megabytes),
            Report::FirstPicture { milliseconds, programs, depth_megabytes } => {
                samples.add("return to a picture, ms", milliseconds);
                samples.add("shader programs of a return", programs.into());
                samples.add("depth textures of a return, MB", depth_megabytes);
            }
            _ => {}
        }
    }
    rig.tell(Command::Measure);
    for report in rig.reports {
        if let Report::Load(load) = report {
            samples.add("memory at its peak, MB", load.peak_megabytes);
            samples.add("longest audio callback, ms", load.longest_mix_milliseconds);
        }
    }
}

/// With the music off, the first sample that is not silent is the button's.
fn measure_taps(library: &Path, samples: &mut Samples) {
    let mut phone = Phone::default();
    fs::write(phone.saves().join("settings.json"), r#"{"version": 1, "data": {"music": false}}"#).unwrap();
    let mut rig = launch(library, &mut phone);
    for _ in 0..TAPS {
        rig.tell(Command::Wait { milliseconds: 400 + fastrand::u64(..50) });
        rig.reports.clear();
        tap(&mut rig, SETTINGS_BUTTON);
        let heard = rig
            .reports
            .iter()
            .find_map(|it| if let Report::Heard { milliseconds } = *it { milliseconds } else { None });
        samples.add("tap to its sound, ms", heard.expect("the button clicks"));
        rig.tell(Command::Back);
        rig.tell(Command::Settle);
    }
}
