//! Backups of version 1. Their levels have real spaces, at which a mail program breaks the lines.

use std::collections::BTreeMap;

use blastbox_rules::Level;
use serde::Deserialize;
use serde_json::Value;

use super::{BackupError, Contents};

#[derive(Deserialize)]
struct Data {
    dailies: Value,
    games: BTreeMap<String, Game>,
}

#[derive(Deserialize)]
struct Game {
    progress: Value,
    levels: BTreeMap<u32, String>,
    /// The progress of each further pack, by its name.
    #[serde(default)]
    packs: BTreeMap<String, Value>,
}

pub(super) fn upgrade(data: Value) -> Result<Contents, BackupError> {
    let Data { dailies, games } = serde_json::from_value(data).map_err(|_| BackupError::Damaged)?;
    let mut contents = Contents::default();
    contents.documents.insert("dailies.json".into(), dailies);
    for (name, game) in games {
        for (pack, progress) in game.packs.into_iter().chain([(name.clone(), game.progress)]) {
            contents.documents.insert(format!("{pack}.progress.json"), progress);
        }
        contents.levels.insert(name, game.levels);
    }
    Ok(contents)
}

fn unquoted_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().map(|line| if line.starts_with('>') { line.trim_start_matches(['>', ' ']) } else { line })
}

/// For a text whose lines were cut at some width, wherever that fell.
pub(super) fn join_cut_lines(text: &str) -> String {
    unquoted_lines(text).collect()
}

/// For a text whose lines were broken in the place of a space, or inside a word that fills its line.
pub(super) fn join_wrapped_lines(text: &str) -> String {
    let width = unquoted_lines(text).map(str::len).max().unwrap_or(0);
    let is_cut = |line: &str| line.len() == width && !line.contains(' ');
    unquoted_lines(text).flat_map(|line| [line.trim_end(), if is_cut(line) { "" } else { " " }]).collect()
}

/// Gives each level the indents again that wrapping has eaten. The checksum then shows whether that was all.
pub(super) fn lay_out_levels(data: &mut Value) -> &mut Value {
    let games = data.get_mut("games").and_then(Value::as_object_mut).into_iter().flat_map(|games| games.values_mut());
    for text in games.filter_map(|game| game.get_mut("levels")?.as_object_mut()).flat_map(|levels| levels.values_mut())
    {
        if let Some(level) = text.as_str().and_then(|text| Level::parse(text.as_bytes()).ok()) {
            *text = level.to_text().into();
        }
    }
    data
}
