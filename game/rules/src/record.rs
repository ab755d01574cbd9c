//! The stored form of a game: a save, a solution and a replay are all this one record.

use std::io::Read;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::level::Fields;
use crate::{Attempt, Game, GameName, GameTask, Level, LevelError, Solvable, Status};

const FORMAT: u64 = 1;
/// Only a record with extra moves has it, so that the first release opens all others.
const FORMAT_WITH_EXTRA_MOVES: u64 = 2;
const MAX_BYTES: u64 = 16 << 20;

/// A level, a seed and the moves made. [`Attempt`] writes and replays it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) rules: u32,
    pub(crate) level: Level,
    pub(crate) seed: u64,
    pub(crate) moves: Vec<TimedMove>,
    pub(crate) elapsed_ms: u64,
    pub(crate) undos: u32,
    pub(crate) hints: u32,
    pub(crate) assisted: bool,
    pub(crate) extra_moves: u16,
    pub(crate) outcome: Outcome,
}

/// A move as text, and the time played when it was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TimedMove(pub String, pub u64);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Outcome {
    status: Status,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    score: Option<u32>,
    /// Without it, a game in hand that replayed to another board would pass as still `playing`.
    position: String,
}

/// Why a record cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    /// The file is damaged, or was never a record.
    #[error("not a recorded game: {0}")]
    Unreadable(String),
    /// A later release wrote it.
    #[error("recorded by a newer version of Blastbox")]
    Newer,
    /// The level in it is not valid.
    #[error("the recorded level is not valid: {0}")]
    Level(LevelError),
    /// The record's moves do not lead to its outcome.
    #[error("does not replay: {0}")]
    Diverges(String),
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u64,
    rules: u32,
    level: Map<String, Value>,
    /// As text, because many JSON tools round numbers above 2^53.
    seed: String,
    moves: Vec<TimedMove>,
    elapsed_ms: u64,
    undos: u32,
    hints: u32,
    assisted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    extra_moves: Option<u16>,
    outcome: Outcome,
}

impl Record {
    /// Reads a `.replay` file, and stops as soon as the source is too large.
    pub fn read(source: impl Read) -> Result<Self, RecordError> {
        let mut bytes = Vec::new();
        source.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        if bytes.len() as u64 > MAX_BYTES {
            return Err(unreadable("it is larger than 16 MiB"));
        }
        Self::from_json(crate::level::parse_text(&bytes).map_err(unreadable)?)
    }

    /// Reads a record that is part of a larger document.
    pub fn from_json(json: Value) -> Result<Self, RecordError> {
        match json["format"].as_u64() {
            Some(FORMAT | FORMAT_WITH_EXTRA_MOVES) => {}
            Some(format) if format > FORMAT => return Err(RecordError::Newer),
            _ => return Err(unreadable("it has no format version")),
        }
        let fields = Fields::new(json["level"].clone());
        let game = fields.as_ref().ok().and_then(|fields| fields.get("game")?.as_str());
        if has_newer_rules(game, json["rules"].as_u64().unwrap_or(0)) {
            return Err(RecordError::Newer);
        }
        let Stored { format, rules, seed, moves, elapsed_ms, undos, hints, assisted, extra_moves, outcome, .. } =
            serde_json::from_value(json).map_err(unreadable)?;
        let level = fields.and_then(|fields| Level::from_fields(&fields)).map_err(RecordError::Level)?;
        let seed = seed.parse().map_err(|_| unreadable("its seed is not a whole number"))?;
        let extra_moves = extra_moves.filter(|_| format == FORMAT_WITH_EXTRA_MOVES).unwrap_or(0);
        Ok(Self { rules, level, seed, moves, elapsed_ms, undos, hints, assisted, extra_moves, outcome })
    }

    /// The stored form.
    pub fn to_json(&self) -> Value {
        let Self { rules, level, seed, moves, elapsed_ms, undos, hints, assisted, extra_moves, outcome } = self.clone();
        let (level, seed) = (level.to_json(), seed.to_string());
        serde_json::json!(Stored {
            format: if extra_moves > 0 { FORMAT_WITH_EXTRA_MOVES } else { FORMAT },
            rules,
            level,
            seed,
            moves,
            elapsed_ms,
            undos,
            hints,
            assisted,
            extra_moves: Some(extra_moves).filter(|&moves| moves > 0),
            outcome
        })
    }

    /// The text of a `.replay` file, with one key a line.
    pub fn to_text(&self) -> String {
        let json = self.to_json();
        let fields = json.as_object().into_iter().flatten();
        let lines: Vec<_> = fields.map(|(key, value)| format!("  \"{key}\": {value}")).collect();
        format!("{{\n{}\n}}\n", lines.join(",\n"))
    }

    /// Replays it, whatever its game, and gives the number of its moves.
    pub fn verify(&self) -> Result<usize, RecordError> {
        self.level.game().run(Verify(self))
    }

    /// The level that was played.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The same game with a level's number and name, if that level differs from its own in nothing else.
    pub fn relabelled(&self, level: &Level) -> Option<Self> {
        (level.setup == self.level.setup).then(|| Self { level: level.clone(), ..self.clone() })
    }

    /// The seed that fixed its chance.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Whether the player had help.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// A checksum of all that the record holds.
    pub fn checksum(&self) -> String {
        checksum(&self.to_json().to_string())
    }

    /// Whether a move was made or help was used.
    pub fn is_begun(&self) -> bool {
        !self.moves.is_empty() || self.assisted
    }

    /// How the record says that the game stands.
    pub fn status(&self) -> Status {
        self.outcome.status
    }

    /// The score that it ends with, in games that have one.
    pub fn score(&self) -> Option<u32> {
        self.outcome.score
    }

    /// The time played.
    pub fn elapsed_ms(&self) -> u64 {
        self.elapsed_ms
    }

    /// How many moves it has.
    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// Whether it is a win, or a finished game for score in which something was scored.
    pub fn is_success(&self) -> bool {
        self.status() == Status::Won || self.status() == Status::Over && self.score() > Some(0)
    }
}

impl Outcome {
    pub fn of(state: &impl Game) -> Self {
        Self { status: state.status(), score: state.score(), position: checksum(&state.position()) }
    }

    pub fn check(&self, replayed: &Self) -> Result<(), RecordError> {
        let difference = if self.status != replayed.status {
            format!("the game is {}, but was recorded as {}", replayed.status, self.status)
        } else if self != replayed {
            "the final position is not the recorded one".into()
        } else {
            return Ok(());
        };
        Err(RecordError::Diverges(difference))
    }
}

struct Verify<'a>(&'a Record);

impl GameTask for Verify<'_> {
    type Output = Result<usize, RecordError>;

    fn run<G: Solvable>(self) -> Self::Output {
        Attempt::<G>::resume(self.0).map(|attempt| attempt.moves().len())
    }
}

/// Asked before the level is read, as newer rules may have pieces, or be of a game, that this release does not know.
pub(crate) fn has_newer_rules(game: Option<&str>, rules: u64) -> bool {
    let game = game.map_or(Ok(GameName::default()), str::parse);
    game.ok().is_none_or(|game| rules > game.run(RulesVersion).into())
}

struct RulesVersion;

impl GameTask for RulesVersion {
    type Output = u32;

    fn run<G: Solvable>(self) -> u32 {
        G::NEWEST_RULES
    }
}

fn unreadable(cause: impl ToString) -> RecordError {
    RecordError::Unreadable(cause.to_string())
}

/// 64-bit FNV-1a. The standard library's hashers may change between releases.
pub(crate) fn hash(bytes: &[u8]) -> u64 {
    bytes.iter().copied().fold(0xCBF2_9CE4_8422_2325, hash_on)
}

/// The [`hash`] of some bytes and one more.
pub(crate) fn hash_on(hash: u64, byte: u8) -> u64 {
    (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3)
}

pub(crate) fn checksum(text: &str) -> String {
    format!("{:016x}", hash(text.as_bytes()))
}
