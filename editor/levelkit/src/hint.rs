use std::io::{Write, stdout};
use std::path::PathBuf;

use blastbox_rules::{Attempt, GameTask, Level, Solvable, Solver, Verdict};
use serde_json::json;

use crate::{Failure, lines, reader, warn};

#[derive(clap::Args)]
pub struct Hint {
    /// A level file
    file: PathBuf,
    #[command(flatten)]
    reading: reader::Options,
    /// Fixes all chance
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// Prints the hint as JSON
    #[arg(long)]
    json: bool,
}

impl Hint {
    pub fn run(self) -> Result<(), Failure> {
        let level = self.reading.level(&self.file)?;
        let moves = level.game().run(Advise(&self, &level))?;
        Ok(match (self.json, moves.is_empty()) {
            (true, _) => writeln!(stdout(), "{}", json!({"moves": moves})),
            (false, true) => writeln!(stdout(), "There is no hint for this position."),
            (false, false) => writeln!(stdout(), "{}", moves.join("\n")),
        }?)
    }
}

struct Advise<'a>(&'a Hint, &'a Level);

impl GameTask for Advise<'_> {
    type Output = Result<Vec<String>, Failure>;

    fn run<G: Solvable>(self) -> Self::Output {
        let Self(options, level) = self;
        let mut attempt = Attempt::<G>::start(level, options.seed, &mut ())
            .map_err(|error| Failure::in_file(&options.file, error))?;
        for line in lines::Lines::new() {
            let line = line?;
            if let Err(reason) = lines::obey(&mut attempt, &line, &mut Vec::new()) {
                warn(format_args!("{line:?} is refused: {reason}"));
            }
        }
        Ok(match attempt.state().adviser().step(u64::MAX) {
            Some(Verdict::Best(moves) | Verdict::Solved(moves)) => moves.iter().map(ToString::to_string).collect(),
            _ => Vec::new(),
        })
    }
}
