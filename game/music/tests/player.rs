//! The synthesiser, on tunes small enough to reason about.

use blastbox_music::{Player, SAMPLE_RATE, Tune};

const SECOND: usize = SAMPLE_RATE as usize;

/// Plays one bar of four seconds in A major, followed by so many bars of silence.
fn player(voice: &str, room: u32, bar: &str, silent_bars: usize) -> Player {
    let silence = " B".repeat(silent_bars);
    let head = format!("key A major\nmetre 4/4\ntempo 60\nroom {room}\nform A{silence}\npart tune {voice} 4 0");
    Player::new(&Tune::parse(&format!("{head}\nchords I\nsection A\ntune {bar}\nsection B")).unwrap())
}

fn peak(samples: impl Iterator<Item = f32>) -> f32 {
    samples.map(f32::abs).fold(0.0, f32::max)
}

#[test]
fn a_player_can_go_to_the_audio_thread() {
    fn accept(_: impl Iterator<Item = f32> + Send + Sync + std::fmt::Debug + 'static) {}
    accept(player("flute", 1, "1 - - -", 0));
}

#[test]
fn every_voice_is_in_tune() {
    for voice in ["flute", "reed", "musicbox", "bell", "marimba", "pluck", "pad", "bass"] {
        let samples: Vec<_> = player(voice, 0, "1 - - -", 0).skip(SECOND / 4).take(SECOND).collect();
        let hertz = samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert!(hertz.abs_diff(440) <= 1, "{voice}: {hertz} Hz");
    }
}

#[test]
fn notes_and_echo_ring_across_the_join() {
    assert_eq!(peak(player("bell", 0, ". . . 1", 0).take(SECOND)), 0.0);
    assert!(peak(player("bell", 0, ". . . 1", 0).skip(4 * SECOND).take(SECOND)) > 0.005);
    assert_eq!(peak(player("flute", 0, ". . . 1", 0).skip(5 * SECOND).take(SECOND)), 0.0);
    assert!(peak(player("flute", 4, ". . . 1", 0).skip(5 * SECOND).take(SECOND)) > 0.0005);
}

#[test]
fn a_long_silence_has_no_denormals() {
    assert!(player("pluck", 1, "X . . .", 10).take(44 * SECOND).all(|sample| sample == 0.0 || sample.is_normal()));
}

#[test]
fn more_notes_than_oscillators_still_play() {
    let mut flood = player("bell", 8, "XXXXXXXX XXXXXXXX XXXXXXXX XXXXXXXX", 0).take(8 * SECOND);
    assert!(flood.all(|sample| sample.abs() < 1.0));
}
