//! A level's keys and values, however they are spelled.

use std::ops::RangeInclusive;

use serde_json::{Map, Value};

use super::{LevelError, describe, one_of, quoted};
use crate::GameName;

pub(crate) const RULESET: &str = "ruleset";

/// The top object of a level file, with its keys trimmed and in lower case.
pub(crate) struct Fields(Map<String, Value>);

impl Fields {
    pub fn new(json: Value) -> Result<Self, LevelError> {
        let Value::Object(object) = json else {
            return Err(LevelError::new(format!("the file holds {}; expected a JSON object", describe(&json))));
        };
        let mut fields = Map::new();
        for (key, value) in object {
            let key = key.trim().to_lowercase();
            if fields.contains_key(&key) {
                return Err(given_twice(&key));
            }
            fields.insert(key, value);
        }
        Ok(Self(fields))
    }

    /// For keys that are already trimmed and in lower case.
    pub fn of_tidy(keys: Map<String, Value>) -> Self {
        Self(keys)
    }

    pub fn set_if_missing(&mut self, key: &str, value: Value) {
        if self.get(key).is_none() {
            self.0.insert(key.to_owned(), value);
        }
    }

    /// A key that is `null` counts as missing.
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.0.get(key).filter(|value| !value.is_null())
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn text(&self, key: &str) -> Result<Option<&str>, LevelError> {
        self.get(key).map(|value| value.as_str().ok_or_else(|| self.wrong(key, "text in quotes"))).transpose()
    }

    /// Text, which may have been typed as a number.
    pub fn label(&self, key: &str) -> Result<Option<String>, LevelError> {
        match self.get(key) {
            Some(Value::Number(number)) => Ok(Some(number.to_string())),
            _ => Ok(self.text(key)?.map(str::to_owned)),
        }
    }

    pub fn game(&self) -> Result<GameName, LevelError> {
        self.text("game")?.map_or(Ok(GameName::default()), str::parse)
    }

    /// Whether it names this rule set, in a game that has only that one and the classic one.
    pub fn has_ruleset(&self, name: &str) -> Result<bool, LevelError> {
        let Some(given) = self.get(RULESET) else { return Ok(false) };
        let is = |name| given.as_str().is_some_and(|given| given.trim().eq_ignore_ascii_case(name));
        if is(name) || is("classic") { Ok(is(name)) } else { Err(self.wrong(RULESET, &format!("classic or {name}"))) }
    }

    /// The entries for those of these keys that the file has.
    pub fn only(&self, keys: &[&str]) -> Map<String, Value> {
        keys.iter().filter_map(|&key| Some((key.to_owned(), self.get(key)?.clone()))).collect()
    }

    /// Reads each object of a list, which may be missing.
    pub fn objects<T>(
        &self,
        key: &str,
        expected: &str,
        most: usize,
        read: impl Fn(&Self) -> Result<T, LevelError>,
    ) -> Result<Vec<T>, LevelError> {
        let Some(value) = self.get(key) else { return Ok(Vec::new()) };
        let list = value.as_array().ok_or_else(|| self.wrong(key, expected))?;
        if list.len() > most {
            return Err(LevelError::field(key, format!("found a list of {}", list.len()), format!("at most {most}")));
        }
        let read = |(index, entry): (usize, &Value)| match entry {
            Value::Object(_) => {
                Self::new(entry.clone()).and_then(|it| read(&it)).map_err(|it| it.within(format!("{key}[{index}]")))
            }
            _ => Err(LevelError::field(key, format!("found {} in the list", describe(entry)), expected)),
        };
        list.iter().enumerate().map(read).collect()
    }

    /// For an object inside a level, where a misspelt key would else be ignored without a word.
    pub fn refuse_all_but(&self, known: &[&str]) -> Result<(), LevelError> {
        let unknown =
            |key| LevelError::new(format!("found the unknown key {}; expected {}", quoted(key), one_of(known)));
        self.keys().find(|key| !known.contains(key)).map(unknown).map_or(Ok(()), Err)
    }

    pub fn grid(&self, (width, height): (u8, u8)) -> Result<&[Value], LevelError> {
        let grid =
            self.0.get("grid").and_then(Value::as_array).ok_or_else(|| self.wrong("grid", "a list of tokens"))?;
        if grid.iter().any(Value::is_array) {
            let expected = "one flat list of tokens, from the bottom row up; remove the inner brackets";
            return Err(LevelError::field("grid", "found a list of rows", expected));
        }
        let cells = usize::from(width) * usize::from(height);
        if grid.len() != cells {
            let found = format!("found {} cells", grid.len());
            return Err(LevelError::field("grid", found, format!("{cells} ({width} wide, {height} high)")));
        }
        Ok(grid)
    }

    pub fn whole<T>(&self, key: &str, range: RangeInclusive<T>) -> Result<T, LevelError>
    where
        T: Copy + PartialOrd + Into<u64> + TryFrom<u64>,
    {
        let number = self.0.get(key).and_then(whole_number).and_then(|number| T::try_from(number).ok());
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            match ((*range.start()).into(), (*range.end()).into()) {
                (least, u64::MAX) => self.wrong(key, &format!("a whole number, {least} or more")),
                (least, most) => self.wrong(key, &format!("a whole number from {least} to {most}")),
            }
        })
    }

    pub fn optional_whole<T>(&self, key: &str, range: RangeInclusive<T>) -> Result<Option<T>, LevelError>
    where
        T: Copy + PartialOrd + Into<u64> + TryFrom<u64>,
    {
        self.get(key).map(|_| self.whole(key, range)).transpose()
    }

    pub fn wrong(&self, key: &str, expected: &str) -> LevelError {
        let found = self.0.get(key).map_or("missing".into(), |value| format!("found {}", describe(value)));
        LevelError::field(key, found, expected)
    }
}

pub(super) fn given_twice(key: &str) -> LevelError {
    LevelError::new(format!("the key {} is given twice; expected each key once", quoted(key)))
}

/// Reads `9`, `9.0`, `"9"` and `" 9.0 "` alike.
pub(crate) fn whole_number(value: &Value) -> Option<u64> {
    const LARGEST_EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
    let exact = |real: f64| (real.fract() == 0.0 && (0.0..=LARGEST_EXACT).contains(&real)).then_some(real as u64);
    match value {
        Value::Number(number) => number.as_u64().or_else(|| exact(number.as_f64()?)),
        Value::String(text) => text.trim().parse().ok().or_else(|| exact(text.trim().parse().ok()?)),
        _ => None,
    }
}
