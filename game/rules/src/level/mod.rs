//! Level files: the one place that reads them, however they were saved.

mod comments;
mod error;
mod fields;
mod former;
mod keys;
mod order;
mod plain;
mod remarks;
mod text;
mod write;

use std::io::Read;

use serde_json::{Map, Value};

pub(crate) use comments::Comments;
pub use error::LevelError;
pub(crate) use error::{describe, one_of, quoted};
pub(crate) use fields::{Fields, RULESET, whole_number};
pub use keys::UnknownKey;
pub(crate) use keys::{LABELS, is_known};
pub use order::play_order;
pub use remarks::{DefaultRuleset, Remark};
pub(crate) use text::parse as parse_text;
pub(crate) use write::file_text;

use crate::catalogue::AnySetup;
use crate::record::checksum;
use crate::{Attempt, Cell, GameName, GameTask, Marks, Solvable, Status};

const STARS: &str = "stars";

/// A valid level of any game. Its marks for stars are no part of what it is, so comparisons ignore them.
#[derive(Clone, Debug, Eq)]
pub struct Level {
    number: Option<u64>,
    name: Option<String>,
    marks: Option<Marks>,
    pub(crate) setup: AnySetup,
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        (self.number, &self.name, &self.setup) == (other.number, &other.name, &other.setup)
    }
}

impl Level {
    /// The most that a level file or a manifest may take.
    pub const MOST_BYTES: usize = 1 << 20;

    /// Reads the bytes of a level file.
    pub fn parse(bytes: &[u8]) -> Result<Self, LevelError> {
        Self::from_json(parse_file(bytes)?)
    }

    /// Like [`Level::parse`], but stops reading as soon as the source is too large.
    pub fn read(source: impl Read) -> Result<Self, LevelError> {
        Self::parse(&read_limited(source)?)
    }

    pub(crate) fn unnamed(setup: AnySetup) -> Self {
        Self { number: None, name: None, marks: None, setup }
    }

    pub(crate) fn numbered(self, number: Option<u64>) -> Self {
        Self { number, ..self }
    }

    pub(crate) fn from_json(json: Value) -> Result<Self, LevelError> {
        Self::from_fields(&Fields::new(json)?)
    }

    pub(crate) fn from_fields(fields: &Fields) -> Result<Self, LevelError> {
        let game = fields.game()?;
        Ok(Self {
            number: fields.optional_whole("level_number", 0..=u64::MAX)?,
            name: fields.label("name")?,
            // The first release ignored this key, so a file with something else in it has to load.
            marks: fields.get(STARS).and_then(|stars| Marks::read(stars, game)),
            setup: AnySetup::read(game, fields).map_err(|error| keys::explain(error, game, fields))?,
        })
    }

    pub(crate) fn to_json(&self) -> Map<String, Value> {
        let mut json = self.setup.layout().write();
        json.insert("game".into(), self.game().as_str().into());
        json.extend(self.number.map(|number| ("level_number".into(), number.into())));
        json.extend(self.name().map(|name| ("name".into(), name.into())));
        json
    }

    /// The game that this level is for.
    pub fn game(&self) -> GameName {
        self.setup.game()
    }

    /// The level's label. Play order comes from file names, not from this.
    pub fn number(&self) -> Option<u64> {
        self.number
    }

    /// The level's title.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The results that earn two and three stars, if its file says. A [`Rating`](crate::Rating) works them out.
    pub fn marks(&self) -> Option<Marks> {
        self.marks
    }

    /// Columns and rows.
    pub fn size(&self) -> (u8, u8) {
        self.setup.layout().size()
    }

    /// Each cell with its token, in the order of the file.
    pub fn tokens(&self) -> impl Iterator<Item = (Cell, &'static str)> {
        let (width, height) = self.size();
        Cell::all(width, height).map(|cell| (cell, self.setup.layout().token(cell)))
    }

    /// The move count, in games that have one, or the shots of an arcade level.
    pub fn move_count(&self) -> Option<u16> {
        self.setup.layout().move_count()
    }

    /// The key of the move count in its file.
    pub fn move_count_key(&self) -> &'static str {
        self.setup.layout().move_count_key()
    }

    /// The same level with another move count, or the nearest that its game allows.
    pub fn with_move_count(&self, moves: u16) -> Self {
        let mut level = self.clone();
        level.setup.layout_mut().set_move_count(moves);
        level
    }

    /// Whether it is played for a score alone, with no win or loss.
    pub fn is_for_score(&self) -> bool {
        self.game().is_for_score() && !self.setup.layout().is_a_puzzle()
    }

    /// Whether play can begin at all. A game for score may be over on its opening board.
    pub fn has_a_move(&self) -> bool {
        self.game().run(HasAMove(self))
    }

    /// A checksum of all that affects play, so not of the number or the name. It is the same in every release.
    pub fn fingerprint(&self) -> String {
        let mut fields: Vec<_> =
            self.setup.layout().write().iter().map(|(key, value)| format!("{key}={value};")).collect();
        fields.sort();
        checksum(&fields.concat())
    }
}

struct HasAMove<'a>(&'a Level);

impl GameTask for HasAMove<'_> {
    type Output = bool;

    fn run<G: Solvable>(self) -> bool {
        Attempt::<G>::start(self.0, 0, &mut ()).is_ok_and(|attempt| attempt.state().status() == Status::Playing)
    }
}

/// Reads a level file or a manifest up to one byte past its limit, so that the parser sees that there are too many.
pub fn read_limited(source: impl Read) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(Level::MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}

/// A level file in either of its forms, as JSON.
pub(crate) fn parse_file(bytes: &[u8]) -> Result<Value, LevelError> {
    let text = limited_text(bytes)?;
    plain::parse(&text).unwrap_or_else(|| text::parse_json(&text))
}

/// A file that can only be JSON.
pub(crate) fn parse_limited(bytes: &[u8]) -> Result<Value, LevelError> {
    text::parse_json(&limited_text(bytes)?)
}

fn limited_text(bytes: &[u8]) -> Result<String, LevelError> {
    if bytes.len() > Level::MOST_BYTES {
        return Err(LevelError::new("the file is larger than 1 MiB, the most that a level may take"));
    }
    text::lines(bytes)
}
