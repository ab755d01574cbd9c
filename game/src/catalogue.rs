//! The list of games. A new game gets one line here.

use blastbox_rules::GameName;

use crate::draw::{Picture, Sprite, Vec2};
use crate::saves::Score;
use crate::stage::{AnyScript, Look};
use crate::{blast, bubbles, rosie, rows, ten};

pub const GAMES: &[GameEntry] = &[blast::ENTRY, rows::ENTRY, ten::ENTRY, bubbles::ENTRY, rosie::ENTRY];

/// What the shared screens and the editor need from a game.
pub struct GameEntry {
    pub name: GameName,
    pub title: &'static str,
    pub script: AnyScript,
    pub look: Look,
    /// Draws its icon round a point, this wide.
    pub emblem: fn(&mut Picture, Vec2, f32),
    /// "How to play": each rule with its pictures.
    pub rules: &'static [(&'static [Sprite], &'static str)],
    /// What its own keys do.
    pub keys: &'static str,
    /// Says what a score counts.
    pub describe_score: fn(u32) -> String,
    pub course: Course,
    pub finale: Finale,
    /// Its board needs the height that a large top bar would take.
    pub is_tall: bool,
    /// The height that its own buttons need below the board.
    pub pad_height: f32,
}

/// How a player gets through a game's levels.
pub struct Course {
    /// How many levels that are not won yet may be played.
    pub open_at_once: usize,
    /// More levels come from a level server.
    pub has_downloads: bool,
    /// A score is the moves made, so fewer is better, and a shipped level's solution has the fewest.
    pub counts_moves: bool,
}

impl Course {
    pub const ONE_BY_ONE: Self = Self { open_at_once: 1, has_downloads: false, counts_moves: false };
}

/// What follows a level that was won or played out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finale {
    /// A celebration, and the main screen.
    MainScreen,
    /// The main screen, a celebration if it is a new best, and the list of levels.
    LevelList,
    /// A celebration if it is a win or a new best, and a card with the result.
    Result,
}

impl GameEntry {
    pub fn describe(&self, score: Score) -> String {
        format!("{}{}", (self.describe_score)(score.points), if score.assisted { " (assisted)" } else { "" })
    }

    pub fn scene(&self) -> String {
        format!("data/scenes/{}.rgs", self.name)
    }
}

pub fn entry(game: GameName) -> &'static GameEntry {
    GAMES.iter().find(|entry| entry.name == game).expect("every game is in the catalogue")
}
