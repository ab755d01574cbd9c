//! The keys of a level beside its grid.

use serde_json::{Map, Value, json};

use super::{Clues, Filling, Hue, Piece, Ruleset, Tile};
use crate::LevelError;
pub(super) use crate::level::RULESET;
use crate::level::{Fields, describe};

pub const COLOURS: &str = "colors";
pub const CUBE_GOALS: &str = "cube_goals";
pub const HONEY: &str = "honey";
pub const KEYS: [&str; 4] = [RULESET, COLOURS, CUBE_GOALS, HONEY];

/// What a level sets beside its grid and its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// What groups leave.
    pub ruleset: Ruleset,
    /// The colours that are dealt: two to five.
    pub colours: Vec<Hue>,
    /// How many cubes of a colour must be removed.
    pub cube_goals: Vec<(Hue, u16)>,
    /// The honey to collect. It is 0 in a level without a hive.
    pub honey: u16,
}

impl Default for Options {
    /// Those of a classic level.
    fn default() -> Self {
        Self { ruleset: Ruleset::Classic, colours: usual_colours(&[], &[]), cube_goals: Vec::new(), honey: 0 }
    }
}

impl Options {
    /// The most that a goal may ask for.
    pub const MOST: u16 = 999;

    pub(super) fn read(fields: &Fields, tiles: &[Tile]) -> Result<Self, LevelError> {
        let ruleset = read_ruleset(fields, tiles)?;
        let cube_goals = read_cube_goals(fields)?;
        let colours = read_colours(fields)?.unwrap_or_else(|| usual_colours(tiles, &cube_goals));
        if let Some((hue, _)) = cube_goals.iter().find(|(hue, _)| !colours.contains(hue)) {
            let found = format!("found a goal of {}, which is never dealt", hue.token());
            return Err(LevelError::field(CUBE_GOALS, found, "only colours that are in \"colors\""));
        }
        Ok(Self { ruleset, colours, cube_goals, honey: read_honey(fields, tiles)? })
    }

    /// Like [`Self::read`], with the usual value for each key that is wrong, so that an editor can show them.
    pub(super) fn read_leniently(fields: &Fields, tiles: &[Tile]) -> Self {
        let cube_goals = read_cube_goals(fields).unwrap_or_default();
        Self {
            ruleset: read_ruleset(fields, tiles).unwrap_or_else(|_| Clues::of(tiles).ruleset()),
            colours: read_colours(fields).ok().flatten().unwrap_or_else(|| usual_colours(tiles, &cube_goals)),
            honey: read_honey(fields, tiles).unwrap_or(0),
            cube_goals,
        }
    }

    /// No key for a classic level, whose file, fingerprint and code must never change.
    pub(super) fn write(&self, tiles: &[Tile]) -> Map<String, Value> {
        if self.are_classic(tiles) {
            return Map::new();
        }
        let colours = (self.colours != usual_colours(tiles, &self.cube_goals))
            .then(|| self.colours.iter().map(|hue| hue.token()).collect());
        // The keys are in alphabetical order, so a fingerprint does not depend on whether maps keep their order.
        let goal = |(hue, count): &(Hue, u16)| json!({"count": count, "cube_type": hue.token()});
        let cube_goals = (!self.cube_goals.is_empty()).then(|| self.cube_goals.iter().map(goal).collect());
        let values =
            [Some(self.ruleset.as_str().into()), colours, cube_goals, (self.honey > 0).then(|| self.honey.into())];
        KEYS.into_iter().zip(values).filter_map(|(key, value)| Some((key.to_owned(), value?))).collect()
    }

    /// Whether a level with these options and tiles uses nothing that the first release lacked.
    pub(super) fn are_classic(&self, tiles: &[Tile]) -> bool {
        *self == Self::default() && tiles.iter().all(|tile| tile.is_released())
    }
}

pub fn has(tiles: &[Tile], is_wanted: impl Fn(Piece) -> bool) -> bool {
    tiles.iter().any(|tile| matches!(tile.filling, Filling::Piece(piece) if is_wanted(piece)))
}

fn usual_colours(tiles: &[Tile], cube_goals: &[(Hue, u16)]) -> Vec<Hue> {
    let has_purple =
        has(tiles, |piece| piece.hue() == Some(Hue::Purple)) || cube_goals.iter().any(|&(hue, _)| hue == Hue::Purple);
    Hue::ALL.iter().copied().filter(|&hue| hue != Hue::Purple || has_purple).collect()
}

fn read_ruleset(fields: &Fields, tiles: &[Tile]) -> Result<Ruleset, LevelError> {
    let Some(value) = fields.get(RULESET) else { return Ok(Clues::of(tiles).ruleset()) };
    value.as_str().and_then(|name| name.parse().ok()).ok_or_else(|| fields.wrong(RULESET, Ruleset::NAMES))
}

fn read_honey(fields: &Fields, tiles: &[Tile]) -> Result<u16, LevelError> {
    if !has(tiles, |piece| piece == Piece::Hive) {
        return Ok(0);
    }
    let expected = format!("a whole number from 1 to {}, as the level has a hive", Options::MOST);
    fields.whole(HONEY, 1..=Options::MOST).map_err(|_| fields.wrong(HONEY, &expected))
}

fn read_hue(field: &str, value: Option<&Value>) -> Result<Hue, LevelError> {
    let spells =
        |hue: &&Hue| value.and_then(Value::as_str).is_some_and(|text| text.trim().eq_ignore_ascii_case(hue.token()));
    let found = || value.map_or("missing".into(), |value| format!("found {}", describe(value)));
    Hue::ALL.iter().find(spells).copied().ok_or_else(|| LevelError::field(field, found(), "r, g, b, y or p"))
}

/// Sorted, as their order makes no difference to the game.
fn each_once<T: Ord>(key: &str, mut entries: Vec<T>, hue: impl Fn(&T) -> Hue) -> Result<Vec<T>, LevelError> {
    entries.sort();
    match entries.windows(2).find(|pair| hue(&pair[0]) == hue(&pair[1])) {
        Some(pair) => Err(LevelError::field(key, format!("found {} twice", hue(&pair[0]).token()), "each colour once")),
        None => Ok(entries),
    }
}

fn read_colours(fields: &Fields) -> Result<Option<Vec<Hue>>, LevelError> {
    const EXPECTED: &str = "a list of 2 to 5 different cube tokens, such as [\"r\", \"g\", \"b\"]";
    let Some(value) = fields.get(COLOURS) else { return Ok(None) };
    let list = value.as_array().ok_or_else(|| fields.wrong(COLOURS, EXPECTED))?;
    let hues = list.iter().enumerate().map(|(index, token)| read_hue(&format!("{COLOURS}[{index}]"), Some(token)));
    let hues = each_once(COLOURS, hues.collect::<Result<_, _>>()?, |&hue| hue)?;
    if hues.len() < 2 {
        return Err(LevelError::field(COLOURS, format!("found a list of {}", hues.len()), EXPECTED));
    }
    Ok(Some(hues))
}

fn read_cube_goals(fields: &Fields) -> Result<Vec<(Hue, u16)>, LevelError> {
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
            Ok((read_hue("cube_type", goal.get("cube_type"))?, goal.whole("count", 1..=Options::MOST)?))
        });
        entry.map_err(|error| LevelError::new(format!("{field}: {error}")))
    };
    each_once(CUBE_GOALS, list.iter().enumerate().map(read).collect::<Result<_, _>>()?, |&(hue, _)| hue)
}
