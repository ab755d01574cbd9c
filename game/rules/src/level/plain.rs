//! Row Match's text form: a `key: value` on each line, with the grid's tokens between commas.

use serde_json::{Map, Value};

use super::fields::given_twice;
use super::{LevelError, quoted};
use crate::GameName;

const KEYS: [&str; 5] = ["level_number", "grid_width", "grid_height", "move_count", "grid"];

/// `None` if the text is not in this form.
pub fn parse(text: &str) -> Option<Result<Value, LevelError>> {
    let text = without_comments(text);
    let has_a_key = text.lines().filter_map(entry).any(|(key, _)| KEYS.contains(&key.as_str()));
    (has_a_key && !text.trim_start().starts_with(['{', '['])).then(|| convert(&text))
}

fn entry(line: &str) -> Option<(String, &str)> {
    line.split_once(':').map(|(key, value)| (key.trim().to_lowercase(), value.trim()))
}

/// Line ends stay, so that lines keep their numbers.
fn without_comments(text: &str) -> String {
    let mut parts = text.split("/*");
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (comment, rest) = part.split_once("*/").unwrap_or(("", part));
        kept.extend(comment.matches('\n').chain([rest]));
    }
    let code = |line| str::split(line, "//").next().filter(|line| !line.trim_start().starts_with('#'));
    kept.lines().map(|line| code(line).unwrap_or_default()).collect::<Vec<_>>().join("\n")
}

fn convert(text: &str) -> Result<Value, LevelError> {
    let unquoted = |text: &str| Value::from(text.trim().trim_matches('"'));
    let (mut object, mut key) = (Map::new(), String::new());
    for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
        let value = match entry(line) {
            Some((found, _)) if object.contains_key(&found) => return Err(given_twice(&found)),
            Some((found, value)) => {
                let start = if found == "grid" { Value::Array(Vec::new()) } else { unquoted(value) };
                object.insert(found.clone(), start);
                key = found;
                value
            }
            None if key == "grid" => line.trim(),
            None => {
                return Err(LevelError::field(
                    format!("line {number}"),
                    format!("found {}", quoted(line)),
                    "key: value",
                ));
            }
        };
        if let Some(Value::Array(grid)) = object.get_mut(&key) {
            // A line's end parts two tokens, with or without a comma.
            let tokens = value.strip_prefix(',').filter(|_| !grid.is_empty()).unwrap_or(value);
            grid.extend(tokens.split_terminator(',').map(unquoted));
        }
    }
    let game = object.entry("game").or_insert(GameName::Rows.as_str().into());
    match game.as_str().unwrap_or_default().parse()? {
        GameName::Rows => Ok(object.into()),
        other => Err(LevelError::field("game", format!("found {other}"), "rows, the only game with a text form")),
    }
}
