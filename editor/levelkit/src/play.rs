use std::io::{self, Write};
use std::path::PathBuf;

use blastbox_rules::{Attempt, Game, GameTask, Level, Solvable, Status};
use serde_json::{Value, json};

use crate::{Failure, lines, output, reader};

#[derive(clap::Args)]
pub struct Play {
    /// A level file
    file: PathBuf,
    #[command(flatten)]
    reading: reader::Options,
    /// Fixes all chance
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// Prints one line of JSON for each state
    #[arg(long)]
    json: bool,
    /// Writes the game to this .replay file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl Play {
    pub fn run(self) -> Result<(), Failure> {
        let level = self.reading.level(&self.file)?;
        level.game().run(Dialogue { options: self, level })
    }

    fn print<G: Game>(&self, state: &G, events: &[G::Effect], refusal: Option<String>) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if self.json {
            let mut report = state.report(events);
            report.insert("status".into(), json!(state.status()));
            report.insert("accepted".into(), refusal.is_none().into());
            report.extend(refusal.map(|reason| ("reason".into(), reason.into())));
            writeln!(out, "{}", Value::from(report))?;
        } else {
            match (refusal, state.status()) {
                (Some(reason), _) => writeln!(out, "refused: {reason}\n")?,
                (None, Status::Playing) => writeln!(out, "{state}\n")?,
                (None, status) => writeln!(out, "{state}\nThe game is {status}.\n")?,
            }
        }
        out.flush()
    }

    /// A file is written before each wait for input, so that an interrupted game is not lost. A pipe gets one record, at
    /// the end.
    fn keep<G: Game>(&self, attempt: &Attempt<G>, is_last: bool) -> Result<(), Failure> {
        let path = self.record.as_ref().filter(|path| blastbox_files::is_stream(path) == is_last);
        path.map_or(Ok(()), |path| output::write(path, &attempt.record().to_text()))
    }
}

struct Dialogue {
    options: Play,
    level: Level,
}

impl GameTask for Dialogue {
    type Output = Result<(), Failure>;

    fn run<G: Solvable>(self) -> Self::Output {
        let Self { options, level } = self;
        output::check(options.record.as_deref(), output::Kind::Replay)?;
        let mut events = Vec::new();
        let mut attempt = Attempt::<G>::start(&level, options.seed, &mut events)
            .map_err(|error| Failure::in_file(&options.file, error))?;
        options.keep(&attempt, false)?;
        options.print(attempt.state(), &events, None)?;

        let (mut lines, mut is_unsaved) = (lines::Lines::new(), false);
        while let Some(line) = lines.next() {
            events.clear();
            let refusal = lines::obey(&mut attempt, &line?, &mut events).err();
            is_unsaved |= refusal.is_none();
            // Writing the whole record after each move of a long script would take time with the square of its length.
            if is_unsaved && !lines.has_one_ready() {
                options.keep(&attempt, false)?;
                is_unsaved = false;
            }
            if let Err(closed) = options.print(attempt.state(), &events, refusal) {
                options.keep(&attempt, false)?;
                return Err(closed.into());
            }
        }
        options.keep(&attempt, true)
    }
}
