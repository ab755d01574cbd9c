//! An earlier `playtest --json` run, to compare with.

use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use blastbox_rules::decode_text;
use serde::Deserialize;

use crate::Failure;

const MOST_MEBIBYTES: u64 = 16;
/// How much of the end of two paths is compared.
const MOST_STEPS: usize = 16;

pub struct Earlier {
    lines: Vec<Line>,
    /// The last line whose path has an ending. `None` if different files have it.
    by_ending: HashMap<String, Option<usize>>,
}

#[derive(Deserialize)]
#[serde(expecting = "a line that playtest --json printed")]
struct Line {
    file: String,
    win_rate: Option<f64>,
    mean_score: Option<f64>,
}

impl Earlier {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let (mut bytes, most) = (Vec::new(), MOST_MEBIBYTES << 20);
        let read = File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
        if read.map_err(|error| Failure::in_file(path, format!("cannot be read: {error}")))? as u64 > most {
            return Err(Failure::in_file(path, format!("it is larger than {MOST_MEBIBYTES} MiB")));
        }
        let text = decode_text(&bytes).map_err(|error| Failure::in_file(path, error))?;
        let no_run = |why: &str| Failure::in_file(path, format!("this is not the output of playtest --json: {why}"));
        let lines: Result<Vec<Line>, _> = serde_json::Deserializer::from_str(&text).into_iter().collect();
        let lines = lines.map_err(|error| no_run(&error.to_string()))?;
        let is_sound = |line: &Line| line.win_rate.map_or(line.mean_score.is_some(), |it| (0.0..=1.0).contains(&it));
        match lines.iter().find(|line| !is_sound(line)) {
            Some(line) => Err(no_run(&format!("{} has no win rate from 0 to 1, and no mean score", line.file))),
            None if lines.is_empty() => Err(no_run("it is empty")),
            None => Ok(Self::new(lines)),
        }
    }

    /// The win rate or mean score of the file whose path ends most like this one, so a pack may have been moved.
    pub fn of(&self, path: &Path, is_for_score: bool) -> Option<f64> {
        let path = path.to_string_lossy();
        let line = &self.lines[endings(&path).filter_map(|ending| self.by_ending.get(&ending)).last().copied()??];
        if is_for_score { line.mean_score } else { line.win_rate }
    }

    fn new(lines: Vec<Line>) -> Self {
        let mut by_ending: HashMap<String, Option<usize>> = HashMap::new();
        for (index, line) in lines.iter().enumerate() {
            for ending in endings(&line.file) {
                let known = by_ending.entry(ending).or_insert(Some(index));
                *known = known.filter(|&other| lines[other].file == line.file).map(|_| index);
            }
        }
        Self { lines, by_ending }
    }
}

/// A path's last step, then its last two, and so on, whichever system wrote it.
fn endings(path: &str) -> impl Iterator<Item = String> {
    path.rsplit(['/', '\\']).take(MOST_STEPS).scan(String::new(), |ending, step| {
        *ending = format!("{step}/{ending}");
        Some(ending.clone())
    })
}
