//! What Android does to a running app.

use blastbox_rules::blast::{Blast, Move};
use blastbox_rules::{Attempt, Cell, Daily, Game, GameName, Status};

use super::*;
use crate::support::outside::look_alike;

/// Three are the canvas's. The engine insists on its own for debugging lines.
const MOST_PROGRAMS: u32 = 4;

impl App<'_> {
    fn in_blast(phone: &Phone) -> App<'_> {
        let mut app = App::in_level(phone, "blast", &["Blast", "Level 1"]);
        app.play_next_move();
        app
    }

    /// Plays a move that does not end the level.
    fn play_next_move(&mut self) {
        let goes_on = |tap: &Move| {
            let mut state = self.guide.state();
            state.play(*tap, &mut Vec::new()).is_ok() && state.status() == Status::Playing
        };
        let tap =
            (0..6).flat_map(|y| (0..6).map(move |x| Move::Tap(Cell::new(x, y)))).find(goes_on).expect("such a move");
        self.touch(|guide| guide.play(tap));
        assert_eq!(Attempt::<Blast>::resume(&self.saved_game("blast")).unwrap().state(), &self.guide.state());
    }

    fn resident_megabytes(&mut self) -> f64 {
        self.rig.tell(Command::Measure);
        let load =
            self.rig.reports.iter().rev().find_map(|it| if let Report::Load(load) = it { Some(load) } else { None });
        load.unwrap().resident_megabytes
    }

    /// Since the reports were last cleared.
    fn has_been_heard(&self) -> bool {
        self.rig.reports.iter().any(|report| matches!(report, Report::Heard { .. }))
    }
}

#[test]
#[ignore = "needs the rig; scripts/test-android runs it"]
fn twenty_returns_find_the_game_paused_with_its_music_and_leak_nothing() {
    let phone = Phone::default();
    let mut app = App::in_blast(&phone);
    app.press_all(&["Pause"]);
    let paused = app.rig.screenshot("paused");
    app.press_all(&["Resume"]);
    let mut out_of_sight = Vec::new();
    for _ in 0..20 {
        app.tell(Command::Leave);
        out_of_sight.push(app.resident_megabytes());
        app.rig.reports.clear();
        app.tell(Command::Return);
        assert!(look_alike(&app.rig.screenshot("returned"), &paused));
        assert!(app.has_been_heard());
        let is_light = |report: &Report| {
            matches!(*report, Report::FirstPicture { programs: 1..=MOST_PROGRAMS, depth_megabytes: ..0.01, .. })
        };
        assert!(app.rig.reports.iter().any(is_light), "{:?}", app.rig.reports);
    }
    assert!(out_of_sight[19] < out_of_sight[4] + 10.0, "{out_of_sight:?}");
    app.guide.press("Pause");
    app.press_all(&["Resume"]);
    app.play_next_move();
}

#[test]
#[ignore = "needs the rig; scripts/test-android runs it"]
fn a_resized_window_is_filled_and_takes_taps() {
    let phone = Phone::default();
    let mut app = App::in_blast(&phone);
    for (width, height) in [(900, 600), (540, 700), (720, 1280)] {
        app.guide.resize(width as u32, height as u32);
        app.guide.settle();
        app.tell(Command::Resize { width, height });
        app.rig.screenshot(&format!("resized-{width}x{height}"));
        app.play_next_move();
    }
}

#[test]
#[ignore = "needs the rig; scripts/test-android runs it"]
fn sound_takes_the_fast_path_and_comes_back_after_its_device_is_lost() {
    let phone = Phone::default();
    let mut app = App::launch(&phone);
    app.rig.reports.clear();
    app.rig.tell(Command::UnplugAudio);
    app.tell(Command::Wait { milliseconds: 2000 });
    let is_fast = |report: &Report| {
        matches!(report, Report::StreamOpened { sample_rate: 48_000, callback_frames: 0, is_low_latency: true })
    };
    assert!(app.rig.reports.iter().any(is_fast) && app.has_been_heard(), "{:?}", app.rig.reports);
}

#[test]
#[ignore = "needs the rig; scripts/test-android runs it"]
fn the_process_ends_with_an_activity_that_is_destroyed_while_it_loads() {
    let phone = Phone::default();
    for milliseconds in [0, 20, 60, 150, 400] {
        let mut rig = phone.new_process();
        rig.tell(Command::Launch);
        rig.tell(Command::Wait { milliseconds });
        assert!(rig.end_with(Command::Destroy).success());
        assert_eq!(rig.faults(), [""; 0]);
    }
    App::launch(&phone).press_all(&["Blast"]);
}

#[test]
#[ignore = "needs the rig; scripts/test-android runs it"]
fn a_new_launch_resumes_after_a_destroy_and_after_a_kill() {
    let phone = Phone::default();
    let mut app = App::in_blast(&phone);
    assert!(app.rig.end_with(Command::Destroy).success());
    app.assert_no_faults();
    for moves in [2, 3] {
        // Dropping the app kills its process.
        let mut app = App::launch(&phone);
        app.rig.screenshot("resumed");
        app.press_all(&["Resume"]);
        app.play_next_move();
        assert_eq!(app.saved_game("blast").move_count(), moves);
    }
}

#[test]
#[ignore = "needs the rig; scripts/test-android runs it"]
fn back_steps_out_to_the_home_screen_and_then_ends_the_app_even_on_android_8() {
    let mut phone = Phone::default();
    phone.sdk = 26;
    let mut app = App::in_blast(&phone);
    while !app.guide.buttons().contains(&"Daily Blast".into()) {
        app.back();
    }
    assert!(app.rig.end_with(Command::Back).success());
    assert_eq!(app.java_calls("finish").len(), 1);
    app.assert_no_faults();
}

#[test]
#[ignore = "needs the rig; scripts/test-android runs it"]
fn a_resting_home_screen_notices_midnight() {
    let phone = Phone::default();
    let mut app = App::launch(&phone);
    app.tell(Command::MidnightIn(10));
    let tomorrow = app.java_calls("tomorrow")[0].parse().unwrap();
    app.press_all(&["Settings", "Done"]);
    let before = app.rig.screenshot("before-midnight");
    // A resting game looks up every half a minute.
    app.tell(Command::Wait { milliseconds: 32_000 });
    assert!(!look_alike(&app.rig.screenshot("after-midnight"), &before), "the date is shown");

    app.press_all(&["Daily Row Match"]);
    let record = Record::from_json(app.saved("rows.side-daily.json")["record"].take()).unwrap();
    assert_eq!(Some(record.level()), Daily { game: GameName::Rows, day: tomorrow }.generator().step(u64::MAX).as_ref());
}
