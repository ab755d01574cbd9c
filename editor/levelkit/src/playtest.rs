use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::time::Instant;

use blastbox_rules::{self as rules, Tally};
use serde_json::json;

use crate::report::{self, Entry};
use crate::{Failure, files, output, series};

#[derive(clap::Args)]
pub struct Playtest {
    /// Level files, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    reader: files::Reader,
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
        output::check(self.html.as_deref(), output::Kind::Report)?;
        let series = self.options.series(1000)?;
        let playtest = |level| rules::Playtest::new(level, self.options.bot, self.options.seed);
        let mut levels = Vec::new();
        let all_read = files::for_each(&self.paths, |path| {
            let level = self.reader.level(path)?;
            if !rules::Playtest::new(&level, self.options.bot, 0).has_bots() {
                return Err(Failure::in_file(path, format!("{} has no bots; measure it with solve", level.game())));
            }
            levels.push((path.to_owned(), level));
            Ok(())
        });
        let mut entries: Vec<Entry> = Vec::new();
        for (path, level) in &levels {
            let is_for_score = level.is_for_score();
            if !self.json && entries.last().is_none_or(|last| last.level.is_for_score() != is_for_score) {
                let measure = if is_for_score { "mean score" } else { "win rate   95% interval" };
                writeln!(stdout(), "{measure:>23}      games  mean moves  seconds  {} bot on", self.options.bot)?;
            }
            let began = Instant::now();
            let tally = series
                .play(if self.html.is_some() { playtest(level).mapping_losses() } else { playtest(level) }, self.json);
            self.print(path, is_for_score, &tally, began.elapsed().as_secs_f64())?;
            entries.push(Entry { path, level, tally, with_more_moves: Tally::default() });
        }

        if let Some(page) = self.html.as_ref().filter(|_| !entries.is_empty()) {
            for entry in entries.iter_mut().filter(|entry| entry.is_tunable()) {
                let longer = entry.level.with_move_count(report::longest(entry.level));
                entry.with_more_moves =
                    series.play(rules::Playtest::new(&longer, self.options.bot, self.options.seed), self.json);
            }
            output::write(page, &report::page(self.options.bot, self.options.seed, &entries))?;
        }
        all_read
    }

    fn print(&self, path: &Path, is_for_score: bool, tally: &Tally, seconds: f64) -> std::io::Result<()> {
        let (games, rate, interval) = (tally.games(), tally.win_rate(), tally.interval());
        if self.json {
            let mut line = match is_for_score {
                true => json!({"mean_score": tally.mean_score()}),
                false => json!({"wins": tally.wins(), "win_rate": rate, "interval": interval}),
            };
            line["file"] = json!(path.to_string_lossy());
            (line["games"], line["moves_played"]) = (games.into(), tally.moves_played().into());
            line["seconds"] = seconds.into();
            return writeln!(stdout(), "{line}");
        }
        let ([low, high], moves) = (interval.map(|end| 100.0 * end), tally.moves_played() as f64 / games as f64);
        let measure = match is_for_score {
            true => format!("{:.1}", tally.mean_score()),
            false => format!("{:>7.1}%  {low:>5.1} to {high:>5.1}", 100.0 * rate),
        };
        writeln!(stdout(), "{measure:>24} {games:>9} {moves:>11.1} {seconds:>8.2}  {}", path.display())
    }
}
