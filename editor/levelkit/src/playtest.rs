use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::time::Instant;

use blastbox_rules::{self as rules, Tally};
use serde_json::json;

use crate::report::{self, Entry};
use crate::{Failure, files, series};

#[derive(clap::Args)]
pub struct Playtest {
    /// Level files, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    options: series::Options,
    /// Prints one line of JSON for each level
    #[arg(long)]
    json: bool,
    /// Also writes a report, as one self-contained page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl Playtest {
    pub fn run(self) -> Result<(), Failure> {
        let series = self.options.series(1000)?;
        let playtest = |level| rules::Playtest::new(level, self.options.bot, self.options.seed);
        if !self.json {
            writeln!(stdout(), "win rate   95% interval     games  mean moves  seconds  {} bot on", self.options.bot)?;
        }

        let mut levels = Vec::new();
        let all_read = files::for_each(&self.paths, |path| {
            files::read_level(path).map(|level| levels.push((path.to_owned(), level)))
        });
        let mut entries = Vec::new();
        for (path, level) in &levels {
            files::refuse_to_overwrite(path, self.html.as_deref())?;
            let began = Instant::now();
            let tally = series
                .play(if self.html.is_some() { playtest(level).mapping_losses() } else { playtest(level) }, self.json);
            self.print(path, &tally, began.elapsed().as_secs_f64())?;
            entries.push(Entry { path, level, tally, with_more_moves: Tally::default() });
        }

        if let Some(page) = self.html.as_ref().filter(|_| !entries.is_empty()) {
            for entry in &mut entries {
                let longer = entry.level.with_move_count(report::longest(entry.level));
                entry.with_more_moves =
                    series.play(rules::Playtest::new(&longer, self.options.bot, self.options.seed), self.json);
            }
            files::write(page, report::page(self.options.bot, self.options.seed, &entries))?;
        }
        all_read
    }

    fn print(&self, path: &Path, tally: &Tally, seconds: f64) -> std::io::Result<()> {
        let (games, rate, interval) = (tally.games(), tally.win_rate(), tally.interval());
        if self.json {
            let line = json!({
                "file": path.to_string_lossy(), "games": games, "wins": tally.wins(), "win_rate": rate,
                "interval": interval, "moves_played": tally.moves_played(), "seconds": seconds,
            });
            return writeln!(stdout(), "{line}");
        }
        let ([low, high], moves) = (interval.map(|end| 100.0 * end), tally.moves_played() as f64 / games as f64);
        let percent = 100.0 * rate;
        writeln!(
            stdout(),
            "{percent:>7.1}%  {low:>5.1} to {high:>5.1} {games:>8} {moves:>11.1} {seconds:>8.2}  {}",
            path.display()
        )
    }
}
