//! Share codes: a level or a finished game as one short word. `docs/sharing.md` has the format.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::record::{TimedMove, hash};
use crate::{Attempt, GameTask, Level, Record, Solvable};

const MARK: &str = "BB";
const VERSION: u32 = 1;
const MOST_CHARACTERS: usize = 16_000;
const MOST_BYTES: usize = 100_000;
const MOST_MOVES: usize = 5_000;
/// A level's values are stored by their place in this list, so it only ever grows at the end.
const KEYS: [&str; 12] = [
    "game",
    "level_number",
    "name",
    "grid_width",
    "grid_height",
    "move_count",
    "grid",
    "seconds",
    "rows",
    "queue",
    "blocks",
    "layers",
];

/// What a share code holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "there is only ever one at a time")]
pub enum Shared {
    /// A level.
    Level(Level),
    /// A recorded game, with its level.
    Game(Box<Record>),
}

/// Why a code cannot be made or opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum CodeError {
    #[error("this is not a Blastbox code, which starts with \"BB1-\"")]
    NotACode,
    #[error("the code is from a newer version of Blastbox")]
    Newer,
    #[error("the code is too large: the most is 16,000 characters, and 5,000 moves")]
    TooLarge,
    #[error("the code is damaged or cut short; ask for it again")]
    Damaged,
    #[error("what the code holds cannot be played: {0}")]
    Unplayable(String),
}

#[derive(Serialize, Deserialize)]
struct Payload(Vec<Value>, Option<Play>);

/// The rules' version, the seed, the moves between semicolons, the milliseconds before each move and before the end,
/// and whether it was assisted. Only a timed game keeps its times.
#[derive(Serialize, Deserialize)]
struct Play(u32, u64, String, Vec<u64>, bool);

impl Shared {
    /// The code. It has only letters, digits, `-` and `_`, so it can be part of a link.
    pub fn to_code(&self) -> Result<String, CodeError> {
        let (level, play) = match self {
            Self::Level(level) => (level, None),
            Self::Game(record) if record.moves.len() > MOST_MOVES => return Err(CodeError::TooLarge),
            Self::Game(record) => (record.level(), Some(record.level().game().run(Pack(record)))),
        };
        let mut json = level.to_json();
        let mut values = KEYS.map(|key| json.remove(key).unwrap_or_default()).to_vec();
        debug_assert!(json.is_empty(), "{json:?} would be dropped");
        while values.pop_if(|value| value.is_null()).is_some() {}

        let text = serde_json::json!(Payload(values, play)).to_string();
        let mut bytes = compress_to_vec(text.as_bytes(), 10);
        bytes.extend(checksum(&bytes));
        let code = format!("{MARK}{VERSION}-{}", BASE64_URL_SAFE_NO_PAD.encode(bytes));
        if code.len() > MOST_CHARACTERS || text.len() > MOST_BYTES { Err(CodeError::TooLarge) } else { Ok(code) }
    }

    /// Reads a code, or a link that ends in one. Spaces and line breaks are ignored.
    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        let is_visible = |character: &char| !character.is_whitespace() && !"\u{FEFF}\u{200B}".contains(*character);
        let code: String =
            text.rsplit('#').next().unwrap_or(text).chars().filter(is_visible).take(MOST_CHARACTERS + 1).collect();
        let (version, body) =
            code.strip_prefix(MARK).and_then(|rest| rest.split_once('-')).ok_or(CodeError::NotACode)?;
        match version.parse::<u32>() {
            Ok(VERSION) if code.len() > MOST_CHARACTERS => Err(CodeError::TooLarge),
            Ok(VERSION) => Self::unpack(&BASE64_URL_SAFE_NO_PAD.decode(body).map_err(|_| CodeError::Damaged)?),
            Ok(version) if version > VERSION => Err(CodeError::Newer),
            _ => Err(CodeError::NotACode),
        }
    }

    fn unpack(bytes: &[u8]) -> Result<Self, CodeError> {
        let (packed, _) =
            bytes.split_last_chunk().filter(|&(packed, &sum)| checksum(packed) == sum).ok_or(CodeError::Damaged)?;
        let text = decompress_to_vec_with_limit(packed, MOST_BYTES).map_err(|error| {
            if error.status == TINFLStatus::HasMoreOutput { CodeError::TooLarge } else { CodeError::Damaged }
        })?;
        let Payload(values, play) = serde_json::from_slice(&text).map_err(|_| CodeError::Damaged)?;
        let json: Map<_, _> =
            KEYS.into_iter().map(str::to_owned).zip(values).filter(|(_, value)| !value.is_null()).collect();
        let level = Level::from_json(json.into()).map_err(|error| CodeError::Unplayable(error.to_string()))?;
        match play {
            None => Ok(Self::Level(level)),
            Some(play) => level.game().run(Unpack(&level, play)).map(|record| Self::Game(Box::new(record))),
        }
    }
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    ((hash(bytes) >> 32 ^ hash(bytes)) as u32).to_le_bytes()
}

struct Pack<'a>(&'a Record);

impl GameTask for Pack<'_> {
    type Output = Play;

    fn run<G: Solvable>(self) -> Play {
        let Record { rules, seed, moves, elapsed_ms, assisted, .. } = self.0;
        let lines: Vec<_> = moves.iter().map(|TimedMove(line, _)| line.as_str()).collect();
        let times = moves.iter().map(|TimedMove(_, ms)| *ms).chain([*elapsed_ms]).filter(|_| G::IS_TIMED);
        let waits = times.scan(0, |before, ms| Some(ms.saturating_sub(std::mem::replace(before, ms))));
        Play(*rules, *seed, lines.join(";"), waits.collect(), *assisted)
    }
}

struct Unpack<'a>(&'a Level, Play);

impl GameTask for Unpack<'_> {
    type Output = Result<Record, CodeError>;

    fn run<G: Solvable>(self) -> Self::Output {
        let Self(level, Play(rules, seed, lines, waits, assisted)) = self;
        if rules > G::RULES_VERSION {
            return Err(CodeError::Newer);
        } else if lines.split(';').count() > MOST_MOVES {
            return Err(CodeError::TooLarge);
        }
        let unplayable = |why: &dyn std::fmt::Display| CodeError::Unplayable(why.to_string());
        let mut attempt = Attempt::<G>::start(level, seed, &mut ()).map_err(|error| unplayable(&error))?;
        let mut waits = waits.into_iter();
        for line in lines.split_terminator(';') {
            attempt.pass_time(waits.next().unwrap_or(0));
            line.parse()
                .and_then(|action| attempt.play(action, &mut ()))
                .map_err(|why: G::Refusal| unplayable(&why))?;
        }
        attempt.pass_time(waits.next().unwrap_or(0));
        Ok(Record { assisted, ..attempt.record() })
    }
}
