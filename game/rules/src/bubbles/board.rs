//! The bubbles that hang from the ceiling.

use super::bubble::EMPTY;
use super::place::Places;
use super::{Bubble, DANGER_ROW, Place};
use crate::{Colour, Status};

/// The places of each kind of bubble.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Board([Places; Bubble::ALL.len()]);

impl Board {
    pub fn places_of(&self, bubble: Bubble) -> Places {
        self.0[bubble.index()]
    }

    pub fn filled(&self) -> Places {
        self.0.iter().fold(Places::default(), |filled, &places| filled | places)
    }

    /// All that a win has to clear.
    pub fn breakable(&self) -> Places {
        self.filled() - self.places_of(Bubble::Steel)
    }

    /// The bubbles that can fire.
    pub fn specials(&self) -> Places {
        self.places_of(Bubble::Lightning) | self.places_of(Bubble::Star) | self.places_of(Bubble::Bomb)
    }

    /// The bubbles that do not hang from the ceiling.
    pub fn floating(&self) -> Places {
        let filled = self.filled();
        filled - filled.connected_to(filled.in_row(0))
    }

    /// The bubbles that would be left even if every one that a shot can touch were to pop.
    pub fn walled_in(&self) -> Places {
        let mut board = self.clone();
        loop {
            let open = (Places::ALL - board.filled()).connected_to(Places::ALL.in_row(DANGER_ROW));
            let touched = open.neighbours() & board.breakable();
            if touched.is_empty() {
                return board.breakable();
            }
            // A special may reach through steel.
            if !(touched & board.specials()).is_empty() {
                return Places::default();
            }
            board.remove(touched);
            board.remove(board.floating());
        }
    }

    pub fn colours(&self) -> impl Iterator<Item = Colour> + Clone {
        Colour::BASIC.into_iter().filter(|&colour| !self.places_of(Bubble::Coloured(colour)).is_empty())
    }

    pub fn bubble(&self, at: Place) -> Option<Bubble> {
        Bubble::ALL.into_iter().find(|&bubble| self.places_of(bubble).contains(at))
    }

    pub fn bubbles_in(&self, places: Places) -> impl Iterator<Item = (Place, Bubble)> {
        places.iter().filter_map(|at| Some((at, self.bubble(at)?)))
    }

    pub fn token(&self, at: Place) -> &'static str {
        self.bubble(at).map_or(EMPTY, Bubble::token)
    }

    /// The rows' text, as in a level file, down to the last bubble.
    pub fn rows(&self) -> Vec<String> {
        (0..self.filled().depth()).map(|row| Place::in_row(row).map(|at| self.token(at)).collect()).collect()
    }

    /// How the game stands with the ceiling so many rows down.
    pub fn status(&self, lowered: u8) -> Status {
        if self.breakable().is_empty() {
            Status::Won
        } else if self.filled().depth() + lowered > DANGER_ROW {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// The place must be empty.
    pub fn put(&mut self, at: Place, bubble: Bubble) {
        self.0[bubble.index()] = self.places_of(bubble) | Places::only(at);
    }

    pub fn remove(&mut self, gone: Places) {
        for places in self.0.iter_mut() {
            *places = *places - gone;
        }
    }
}
