//! The keys of a level beside its grid.

use serde_json::{Map, Value, json};

use super::cells::Shape;
use super::{Boss, Clues, Filling, Hammers, Kind, Piece, Ruleset, Spout, Tile};
pub(super) use crate::level::RULESET;
use crate::level::{Fields, describe};
use crate::{Colour, LevelError};

pub const COLOURS: &str = "colors";
pub const CUBE_GOALS: &str = "cube_goals";
pub const HONEY: &str = "honey";
pub const HAMMERS: &str = "hammers";
pub const SPOUTS: &str = "spouts";
pub const BOSS: &str = "boss";
pub const CHAMBERS: &str = "chambers";
/// The options that all boards of a level share, and those that each has for itself.
pub const LEVEL_KEYS: [&str; 3] = [RULESET, COLOURS, HAMMERS];
pub const BOARD_KEYS: [&str; 4] = [CUBE_GOALS, HONEY, SPOUTS, BOSS];

/// What a level sets beside its grid and its moves, as seen from one of its boards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// What groups leave.
    pub ruleset: Ruleset,
    /// The colours that are dealt: two to five.
    pub colours: Vec<Colour>,
    /// The hammers that the level starts with.
    pub hammers: u8,
    /// How many cubes of a colour must be removed.
    pub cube_goals: Vec<(Colour, u16)>,
    /// The honey to collect. It is 0 in a level without a hive.
    pub honey: u16,
    /// From the left, with at most one for a column.
    pub spouts: Vec<Spout>,
    /// `None` unless the board has one.
    pub boss: Option<Boss>,
}

impl Default for Options {
    /// The options of a classic level.
    fn default() -> Self {
        Self {
            ruleset: Ruleset::Classic,
            colours: Colour::BASIC.to_vec(),
            hammers: 0,
            cube_goals: Vec::new(),
            honey: 0,
            spouts: Vec::new(),
            boss: None,
        }
    }
}

/// One edit of the options, in the game's designer or in the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionsChange {
    /// Chooses what groups leave.
    Ruleset(Ruleset),
    /// Deals a colour, or stops dealing it and drops its goal.
    Deal(Colour, bool),
    /// Asks for so many cubes of a colour, which is then dealt. 0 drops the goal.
    Cubes(Colour, u16),
    /// Asks for so much honey, in a level that has a hive.
    Honey(u16),
    /// Starts the level with so many hammers.
    Hammers(u8),
    /// Sets a column's spout. A count of 0 takes it away.
    Spout(Spout),
    /// Changes the boss, on a board that has one.
    Boss(Boss),
}

impl Options {
    /// The most that a goal may ask for.
    pub const MOST: u16 = 999;

    /// How many cubes of a colour must be removed.
    pub fn cubes_wanted(&self, colour: Colour) -> u16 {
        self.cube_goals.iter().find(|goal| goal.0 == colour).map_or(0, |goal| goal.1)
    }

    /// The options after an edit. `None` if no level may have them.
    pub fn after(&self, change: OptionsChange) -> Option<Self> {
        let mut options = self.clone();
        match change {
            OptionsChange::Ruleset(ruleset) => options.ruleset = ruleset,
            OptionsChange::Deal(colour, is_dealt) => {
                options.colours.retain(|&other| other != colour);
                options.colours.extend(is_dealt.then_some(colour));
                options.colours.sort();
                options.cube_goals.retain(|goal| options.colours.contains(&goal.0));
            }
            OptionsChange::Cubes(colour, count) => {
                options.cube_goals.retain(|goal| goal.0 != colour);
                if count > 0 {
                    options = options.after(OptionsChange::Deal(colour, true))?;
                    options.cube_goals.push((colour, count.min(Self::MOST)));
                    options.cube_goals.sort();
                }
            }
            OptionsChange::Honey(0) => return None,
            OptionsChange::Honey(honey) => options.honey = honey.min(Self::MOST),
            OptionsChange::Hammers(hammers) => options.hammers = Some(hammers).filter(|&it| it <= Hammers::MOST)?,
            OptionsChange::Spout(spout) => {
                options.spouts.retain(|other| other.column != spout.column);
                if spout.count > 0 {
                    options.spouts.push(Spout::read(&Fields::new(spout.write()).ok()?).ok()?);
                    options.spouts.sort_by_key(|spout| spout.column);
                }
            }
            OptionsChange::Boss(boss) => *options.boss.as_mut()? = Boss::read(&Fields::new(boss.write()).ok()?).ok()?,
        }
        if options.hammers > self.hammers || options.spouts.len() > self.spouts.len() {
            options.ruleset = Ruleset::Adventure;
        }
        (options.colours.len() >= 2).then_some(options)
    }

    pub(super) fn read(fields: &Fields, tiles: &[Tile]) -> Result<Self, LevelError> {
        let ruleset = read_ruleset(fields, tiles)?;
        if let Some(key) = adventure_key(fields).filter(|_| ruleset != Ruleset::Adventure) {
            return Err(not_in(ruleset, key));
        }
        let mut options = Self {
            ruleset,
            cube_goals: read_cube_goals(fields)?,
            colours: Vec::new(),
            hammers: read_hammers(fields)?,
            honey: read_honey(fields, tiles)?,
            spouts: read_spouts(fields)?,
            boss: read_boss(fields, tiles)?,
        };
        options.colours = read_colours(fields)?.unwrap_or_else(|| options.usual_colours(tiles));
        if let Some((colour, _)) = options.cube_goals.iter().find(|(colour, _)| !options.colours.contains(colour)) {
            let found = format!("found a goal of {}, which is never dealt", colour.token());
            return Err(LevelError::field(CUBE_GOALS, found, "only colours that are in \"colors\""));
        }
        Ok(options)
    }

    /// Like [`Self::read`], with the usual value for each key that is wrong, so that an editor can show them.
    pub(super) fn read_leniently(fields: &Fields, tiles: &[Tile]) -> Self {
        let has_a_boss = has(tiles, |piece| piece.kind() == Kind::Boss);
        let mut options = Self {
            ruleset: read_ruleset(fields, tiles).unwrap_or_else(|_| Clues::of(fields, tiles).ruleset()),
            colours: Vec::new(),
            hammers: read_hammers(fields).unwrap_or(0),
            cube_goals: read_cube_goals(fields).unwrap_or_default(),
            honey: read_honey(fields, tiles).unwrap_or(0),
            spouts: read_spouts(fields).unwrap_or_default(),
            boss: read_boss(fields, tiles).unwrap_or_else(|_| has_a_boss.then(Boss::default)),
        };
        options.colours = read_colours(fields).ok().flatten().unwrap_or_else(|| options.usual_colours(tiles));
        options
    }

    /// No key for a classic level, whose file, fingerprint and code must never change.
    pub(super) fn write(&self, tiles: &[Tile]) -> Map<String, Value> {
        if self.are_classic(tiles) {
            return Map::new();
        }
        let colours = (self.colours != self.usual_colours(tiles)).then(|| write_colours(&self.colours));
        // The keys are in alphabetical order, so a fingerprint does not depend on whether maps keep their order.
        let goal = |(colour, count): &(Colour, u16)| json!({"count": count, "cube_type": colour.token()});
        let cube_goals = (!self.cube_goals.is_empty()).then(|| self.cube_goals.iter().map(goal).collect());
        let entries = [
            (RULESET, Some(self.ruleset.as_str().into())),
            (COLOURS, colours),
            (HAMMERS, (self.hammers > 0).then(|| self.hammers.into())),
            (CUBE_GOALS, cube_goals),
            (HONEY, (self.honey > 0).then(|| self.honey.into())),
            (SPOUTS, (!self.spouts.is_empty()).then(|| self.spouts.iter().map(|spout| spout.write()).collect())),
            (BOSS, self.boss.map(Boss::write)),
        ];
        entries.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))).collect()
    }

    /// What the spouts pour and the boss throws.
    pub(super) fn arrivals(&self) -> impl Iterator<Item = Filling> {
        self.spouts.iter().map(|spout| Filling::Piece(spout.piece)).chain(self.boss.map(|boss| boss.throws))
    }

    /// The colours that are dealt where a file does not say.
    fn usual_colours(&self, tiles: &[Tile]) -> Vec<Colour> {
        let is_purple = |filling| Tile::bare(filling).piece().and_then(Piece::colour) == Some(Colour::Purple);
        let has_purple = tiles.iter().map(|tile| tile.filling).chain(self.arrivals()).any(is_purple);
        if has_purple || self.cubes_wanted(Colour::Purple) > 0 { Colour::ALL.to_vec() } else { Colour::BASIC.to_vec() }
    }

    /// Whether a level with these options and tiles is a classic one, which version 1 of the rules can play.
    pub(super) fn are_classic(&self, tiles: &[Tile]) -> bool {
        *self == Self::default() && tiles.iter().all(|tile| tile.is_classic())
    }
}

pub fn has(tiles: &[Tile], is_wanted: impl Fn(Piece) -> bool) -> bool {
    tiles.iter().any(|tile| matches!(tile.filling, Filling::Piece(piece) if is_wanted(piece)))
}

pub fn write_colours(colours: &[Colour]) -> Value {
    colours.iter().map(|colour| colour.token()).collect()
}

/// The first of a file's keys that only the `adventure` rules have.
pub fn adventure_key(fields: &Fields) -> Option<&'static str> {
    [HAMMERS, SPOUTS, BOSS, CHAMBERS].into_iter().find(|key| fields.get(key).is_some())
}

pub fn not_in(ruleset: Ruleset, key: &str) -> LevelError {
    LevelError::field(RULESET, format!("found \"{ruleset}\", but the level has the key {key:?}"), Ruleset::Adventure)
}

fn read_hammers(fields: &Fields) -> Result<u8, LevelError> {
    Ok(fields.optional_whole(HAMMERS, 0..=Hammers::MOST)?.unwrap_or(0))
}

fn read_spouts(fields: &Fields) -> Result<Vec<Spout>, LevelError> {
    let expected = format!("a list such as [{}]", Spout::EXAMPLE);
    let mut spouts = fields.objects(SPOUTS, &expected, Shape::MAX_SIDE.into(), Spout::read)?;
    spouts.sort_by_key(|spout| spout.column);
    match spouts.windows(2).find(|pair| pair[0].column == pair[1].column) {
        Some(pair) => {
            Err(LevelError::field(SPOUTS, format!("found column {} twice", pair[0].column), "one for a column"))
        }
        None => Ok(spouts),
    }
}

fn read_boss(fields: &Fields, tiles: &[Tile]) -> Result<Option<Boss>, LevelError> {
    match (has(tiles, |piece| piece.kind() == Kind::Boss), fields.get(BOSS)) {
        (false, None) => Ok(None),
        (false, Some(_)) => {
            Err(LevelError::field(BOSS, "found the key, but no boss", "four boss cells in a square in the grid"))
        }
        (true, Some(boss @ Value::Object(_))) => {
            Fields::new(boss.clone()).and_then(|boss| Boss::read(&boss)).map(Some).map_err(|error| error.within(BOSS))
        }
        (true, _) => Err(fields.wrong(BOSS, &format!("an object such as {}, as the grid has a boss", Boss::EXAMPLE))),
    }
}

fn read_ruleset(fields: &Fields, tiles: &[Tile]) -> Result<Ruleset, LevelError> {
    let Some(value) = fields.get(RULESET) else { return Ok(Clues::of(fields, tiles).ruleset()) };
    value.as_str().and_then(|name| name.parse().ok()).ok_or_else(|| fields.wrong(RULESET, Ruleset::NAMES))
}

fn read_honey(fields: &Fields, tiles: &[Tile]) -> Result<u16, LevelError> {
    if !has(tiles, |piece| piece.kind() == Kind::Hive) {
        return Ok(0);
    }
    let expected = format!("a whole number from 1 to {}, as the level has a hive", Options::MOST);
    fields.whole(HONEY, 1..=Options::MOST).map_err(|_| fields.wrong(HONEY, &expected))
}

fn read_colour(field: &str, value: Option<&Value>) -> Result<Colour, LevelError> {
    let found = || value.map_or("missing".into(), |value| format!("found {}", describe(value)));
    value
        .and_then(Value::as_str)
        .and_then(Colour::of_token)
        .ok_or_else(|| LevelError::field(field, found(), "r, g, b, y or p"))
}

/// Sorted, as their order makes no difference to the game.
fn each_once<T: Ord>(key: &str, mut entries: Vec<T>, colour: impl Fn(&T) -> Colour) -> Result<Vec<T>, LevelError> {
    entries.sort();
    match entries.windows(2).find(|pair| colour(&pair[0]) == colour(&pair[1])) {
        Some(pair) => {
            Err(LevelError::field(key, format!("found {} twice", colour(&pair[0]).token()), "each colour once"))
        }
        None => Ok(entries),
    }
}

fn read_colours(fields: &Fields) -> Result<Option<Vec<Colour>>, LevelError> {
    const EXPECTED: &str = "a list of 2 to 5 different cube tokens, such as [\"r\", \"g\", \"b\"]";
    let Some(value) = fields.get(COLOURS) else { return Ok(None) };
    let list = value.as_array().ok_or_else(|| fields.wrong(COLOURS, EXPECTED))?;
    let colours =
        list.iter().enumerate().map(|(index, token)| read_colour(&format!("{COLOURS}[{index}]"), Some(token)));
    let colours = each_once(COLOURS, colours.collect::<Result<_, _>>()?, |&colour| colour)?;
    if colours.len() < 2 {
        return Err(LevelError::field(COLOURS, format!("found a list of {}", colours.len()), EXPECTED));
    }
    Ok(Some(colours))
}

fn read_cube_goals(fields: &Fields) -> Result<Vec<(Colour, u16)>, LevelError> {
    const GOAL: &str = r#"{"cube_type": "r", "count": 12}"#;
    let Some(value) = fields.get(CUBE_GOALS) else { return Ok(Vec::new()) };
    let list = value.as_array().ok_or_else(|| fields.wrong(CUBE_GOALS, &format!("a list such as [{GOAL}]")))?;
    let read = |(index, goal): (usize, &Value)| {
        let field = format!("{CUBE_GOALS}[{index}]");
        if !goal.is_object() {
            return Err(LevelError::field(
                field,
                format!("found {}", describe(goal)),
                format!("a goal such as {GOAL}"),
            ));
        }
        let entry = Fields::new(goal.clone()).and_then(|goal| {
            Ok((read_colour("cube_type", goal.get("cube_type"))?, goal.whole("count", 1..=Options::MOST)?))
        });
        entry.map_err(|error| error.within(field))
    };
    each_once(CUBE_GOALS, list.iter().enumerate().map(read).collect::<Result<_, _>>()?, |&(colour, _)| colour)
}
