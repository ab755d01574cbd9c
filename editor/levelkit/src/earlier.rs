//! An earlier `playtest --json` run, to compare with.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use blastbox_rules::decode_text;
use serde::Deserialize;

use crate::Failure;

const MOST_MEBIBYTES: u64 = 16;

pub struct Earlier(Vec<Line>);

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
            None => Ok(Self(lines)),
        }
    }

    /// The win rate or mean score of the file whose path ends most like this one, so a pack may have been moved.
    pub fn of(&self, path: &Path, is_for_score: bool) -> Option<f64> {
        let path = path.to_string_lossy();
        let likeness = |line: &Line| steps(&line.file).zip(steps(&path)).take_while(|(old, new)| old == new).count();
        let most = self.0.iter().map(likeness).max().filter(|&most| most > 0)?;
        let mut alike = self.0.iter().filter(|line| likeness(line) == most);
        let line = alike.next_back().filter(|last| alike.all(|other| other.file == last.file))?;
        if is_for_score { line.mean_score } else { line.win_rate }
    }
}

/// From the file's name upwards, whichever system wrote the path.
fn steps(path: &str) -> impl Iterator<Item = &str> {
    path.rsplit(['/', '\\'])
}
