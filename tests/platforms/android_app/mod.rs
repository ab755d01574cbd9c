//! The real Android library in the rig, played by touch. `scripts/test-android` builds both and runs these.
//!
//! Every step fails on a blank frame, a GL error, anything logged, a JNI warning, or a misused stream or window.

mod habits;
mod lifecycle;
mod playing;

use std::fs;

use blastbox::Start;
use blastbox::probe::Key;
use blastbox_rules::Record;
use fyrox::event::TouchPhase;
use serde_json::Value;

use crate::support::harness::*;
use crate::support::rig::{Command, Phase, Phone, Report, Rig};

/// The app in the rig, and a copy without a window that plays along to say where things are.
struct App<'a> {
    phone: &'a Phone,
    rig: Rig,
    guide: Player,
}

impl<'a> App<'a> {
    fn launch(phone: &'a Phone) -> Self {
        Self::launch_in(phone, phone.new_process())
    }

    fn launch_in(phone: &'a Phone, rig: Rig) -> Self {
        let mut app = Self { phone, rig, guide: guide_for(phone, None) };
        app.tell(Command::Launch);
        app
    }

    /// Opens a level from the home screen of a new phone. The guide then starts again, with the seed that the app chose.
    fn in_level(phone: &'a Phone, pack: &str, buttons: &[&str]) -> Self {
        let mut app = Self::launch(phone);
        app.press_all(buttons);
        app.guide = guide_for(&Phone::default(), Some(app.saved_game(pack).seed()));
        app.guide.press_all(buttons);
        app
    }

    /// Then waits until the app rests.
    #[track_caller]
    fn tell(&mut self, command: Command) {
        self.rig.tell(command);
        self.rig.tell(Command::Settle);
        self.assert_no_faults();
    }

    #[track_caller]
    fn assert_no_faults(&self) {
        assert_eq!(self.rig.faults(), [""; 0]);
    }

    /// Lets the guide do something, and repeats its touches in the app.
    #[track_caller]
    fn touch(&mut self, act: impl FnOnce(&mut Player)) {
        self.guide.touches.clear();
        act(&mut self.guide);
        self.guide.settle();
        for (phase, at) in &self.guide.touches {
            let phase = match phase {
                TouchPhase::Started => Phase::Down,
                TouchPhase::Moved => Phase::Move,
                TouchPhase::Ended | TouchPhase::Cancelled => Phase::Up,
            };
            self.rig.tell(Command::Touch(phase, [at.x, at.y]));
        }
        self.tell(Command::Settle);
    }

    #[track_caller]
    fn press_all(&mut self, names: &[&str]) {
        for name in names {
            self.touch(|guide| guide.press(name));
        }
    }

    fn back(&mut self) {
        self.guide.keys(&[Key::Back]);
        self.tell(Command::Back);
    }

    fn saved(&self, name: &str) -> Value {
        let bytes = fs::read(self.phone.saves().join(name)).unwrap_or_else(|error| panic!("{name}: {error}"));
        serde_json::from_slice::<Value>(&bytes).unwrap()["data"].take()
    }

    fn saved_game(&self, pack: &str) -> Record {
        Record::from_json(self.saved(&format!("{pack}.hand.json"))["record"].take()).unwrap()
    }

    /// The texts of what the app has asked of Java in this way.
    fn java_calls(&self, kind: &str) -> Vec<String> {
        let text = |report: &Report| match report {
            Report::Java { what, text } if what == kind => Some(text.clone()),
            _ => None,
        };
        self.rig.reports.iter().filter_map(text).collect()
    }
}

/// A copy of the game with the saves that a phone has now.
fn guide_for(phone: &Phone, seed: Option<u64>) -> Player {
    let device = Device::android();
    for file in fs::read_dir(phone.saves()).unwrap().map(Result::unwrap) {
        device.state().files.insert(file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap());
    }
    let mut guide = device.launch(Start::Resume, seed);
    guide.resize(540, 1200);
    guide.settle();
    guide
}
