//! Levels, rules, bots and solvers of the Blastbox games. There is no engine, clock or file in here.
//!
//! ```
//! use blastbox_rules::{Attempt, Game, Level, Status, blast::Blast};
//!
//! let level = Level::parse(br#"{"grid_width": 3, "grid_height": 1, "move_count": 1, "grid": ["r", "r", "bo"]}"#)?;
//! let mut attempt = Attempt::<Blast>::start(&level, 0, &mut ())?;
//! attempt.play("0 0".parse()?, &mut ())?;
//! assert_eq!(attempt.state().status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

pub mod blast;
pub mod bubbles;
pub mod rosie;
pub mod rows;
pub mod ten;

mod attempt;
mod catalogue;
mod cell;
mod chance;
mod code;
mod colour;
mod daily;
mod draft;
mod encoding;
mod event;
mod facts;
mod game;
mod generate;
mod level;
mod manifest;
mod notation;
mod opening;
mod playtest;
mod record;
mod solve;
mod stars;
mod winnable;
mod workshop;

pub use attempt::Attempt;
pub use catalogue::{GameName, GameTask};
pub use cell::Cell;
pub use code::{CodeError, Shared};
pub use colour::Colour;
pub use daily::Daily;
pub use draft::{Align, Brush, Clipping, Draft, DraftEditor, Fault, FaultKind, Region};
pub use encoding::{EncodingError, decode_text, is_invisible};
pub use event::{Event, Events, Sink};
pub use facts::Facts;
pub use game::{Game, Status};
pub use generate::{Difficulty, Generator, Weekday};
pub use level::{DefaultRuleset, Level, LevelError, Remark, UnknownKey, play_order, read_limited};
pub use manifest::{Listed, Manifest, Mending, Mismatch, World};
pub use opening::opening;
pub use playtest::{Bot, Playtest, Tally};
pub use record::{Record, RecordError};
pub use solve::{Finding, Search, Solvable, Solver, Verdict};
pub use stars::{Marks, Rating};
pub use winnable::Winnable;
