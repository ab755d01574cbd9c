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
    let (mut kept, mut is_in_a_comment) = (String::new(), false);
    for line in text.lines() {
        let is_a_name = entry(line).is_some_and(|(key, _)| key == "name");
        let mut rest = if !is_in_a_comment && line.trim_start().starts_with('#') { "" } else { line };
        while !rest.is_empty() {
            if is_in_a_comment {
                (is_in_a_comment, rest) = rest.split_once("*/").map_or((true, ""), |(_, after)| (false, after));
                continue;
            }
            let (code, comment) = rest.split_at(comment_start(rest, is_a_name).unwrap_or(rest.len()));
            kept += code;
            (is_in_a_comment, rest) = comment.strip_prefix("/*").map_or((false, ""), |inside| (true, inside));
        }
        kept.push('\n');
    }
    kept
}

/// In a name, a comment only starts after a space and outside quotes, so that `AC//DC` and an address stay whole.
fn comment_start(line: &str, is_a_name: bool) -> Option<usize> {
    let (mut is_quoted, mut follows_a_space) = (false, true);
    for (index, character) in line.char_indices() {
        let starts_one = line[index..].starts_with("//") || line[index..].starts_with("/*");
        if starts_one && (!is_a_name || follows_a_space && !is_quoted) {
            return Some(index);
        }
        is_quoted ^= character == '"';
        follows_a_space = character.is_whitespace();
    }
    None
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
