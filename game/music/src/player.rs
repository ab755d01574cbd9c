//! Plays a tune round and round.

use std::fmt;

use crate::BLOCK;
use crate::oscillator::{Oscillator, Wave, wave};
use crate::room::Room;
use crate::tune::{Note, Tune};
use crate::voice::VOICES;

const MOST_OSCILLATORS: usize = 96;

/// Endless mono samples at [`SAMPLE_RATE`](crate::SAMPLE_RATE). Playing allocates nothing.
pub struct Player {
    tune: Tune,
    waves: Vec<Wave>,
    oscillators: Vec<Oscillator>,
    room: Room,
    block: [f32; BLOCK],
    next_sample: usize,
    next_block: usize,
    next_note: usize,
}

impl Player {
    pub fn new(tune: &Tune) -> Player {
        Player {
            tune: tune.clone(),
            waves: VOICES.iter().flat_map(|voice| &voice.layers).map(wave).collect(),
            oscillators: Vec::with_capacity(MOST_OSCILLATORS),
            room: Room::new(tune.room_seconds),
            block: [0.0; BLOCK],
            next_sample: BLOCK,
            next_block: 0,
            next_note: 0,
        }
    }

    fn fill_block(&mut self) {
        // Only the place in the notes goes back, so whatever is sounding rings across the join.
        if self.next_block == self.tune.blocks() {
            self.next_block = 0;
            self.next_note = 0;
        }
        while let Some(&note) = self.tune.notes.get(self.next_note)
            && self.tune.block_at(note.start) <= self.next_block
        {
            self.strike(&note);
            self.next_note += 1;
        }
        self.block.fill(0.0);
        self.oscillators.retain_mut(|oscillator| oscillator.add_to(&mut self.block, &self.waves[oscillator.wave]));
        self.block = self.block.map(|sample| self.room.echo(sample));
        self.next_block += 1;
        self.next_sample = 0;
    }

    fn strike(&mut self, note: &Note) {
        let voice = &VOICES[note.voice];
        for (wave, layer) in (note.voice * voice.layers.len()..).zip(&voice.layers) {
            let oscillator = Oscillator::new(note, note.length * self.tune.beat_seconds, voice, layer, wave);
            if self.oscillators.len() < MOST_OSCILLATORS {
                self.oscillators.push(oscillator);
            } else if let Some(weakest) = self.oscillators.iter_mut().min_by(|a, b| a.strength.total_cmp(&b.strength)) {
                *weakest = oscillator;
            }
        }
    }
}

impl Iterator for Player {
    type Item = f32;

    #[inline]
    fn next(&mut self) -> Option<f32> {
        if self.next_sample == BLOCK {
            self.fill_block();
        }
        self.next_sample += 1;
        Some(self.block[self.next_sample - 1])
    }
}

impl fmt::Debug for Player {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Player").field("next_block", &self.next_block).finish_non_exhaustive()
    }
}
