use std::fs;
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::time::Duration;

use blastbox_rules::{Level, Playtest};

use crate::solve::Search;
use crate::{Failure, files, output, series};

/// Most levels are won well within the first, so the games seldom need the second.
const LIMITS: [u16; 2] = [100, u16::MAX];

#[derive(clap::Args)]
pub struct Tune {
    /// A level file
    file: PathBuf,
    #[command(flatten)]
    reader: files::Reader,
    /// The share of games that the bot should win, such as 0.6 or 60%; the nearest is taken, above or below
    #[arg(long, value_name = "P", value_parser = share)]
    win_rate: f64,
    #[command(flatten)]
    options: series::Options,
    /// Writes the move count into the file, and renews the level's recorded solution
    #[arg(long)]
    write: bool,
}

fn share(text: &str) -> Result<f64, &'static str> {
    let share =
        text.strip_suffix('%').map_or(text.parse(), |percent| percent.parse().map(|percent: f64| percent / 100.0));
    share
        .ok()
        .filter(|&share| share > 0.0 && share <= 1.0)
        .ok_or("expected a share above 0 and up to 1, such as 0.6 or 60%")
}

impl Tune {
    pub fn run(self) -> Result<(), Failure> {
        let level = self.reader.level(&self.file)?;
        if level.move_count().is_none() || level.game().is_for_score() {
            let why = format!("tune needs a move count and a win rate, and {} does not have both", level.game());
            return Err(Failure::in_file(&self.file, why));
        }
        let (series, bot) = (self.options.series(4000)?, self.options.bot);
        let mut most = 0.0;
        let tally = LIMITS.into_iter().find_map(|limit| {
            let tally = series.play(Playtest::new(&level.with_move_count(limit), bot, self.options.seed), false);
            most = tally.win_rate();
            (most >= self.win_rate).then_some(tally)
        });
        let out_of_reach = || format!("the {bot} bot wins only {:.1}% with the most moves allowed", 100.0 * most);
        let tally = tally.ok_or_else(|| Failure::in_file(&self.file, out_of_reach()))?;

        let moves = tally.moves_for(self.win_rate);
        let percent = 100.0 * tally.win_rate_within(moves);
        writeln!(stdout(), "move_count {moves}: the {bot} bot wins {percent:.1}% of {} games", tally.games())?;
        if self.write { self.store(&level.with_move_count(moves), moves) } else { Ok(()) }
    }

    /// Solves first, so that a level is never left without its solution.
    fn store(&self, level: &Level, moves: u16) -> Result<(), Failure> {
        let fail = |cause: &dyn std::fmt::Display| Failure::in_file(&self.file, cause);
        let before = fs::read(&self.file).map_err(|error| fail(&error))?;
        let edited = Level::edit_move_count(&before, moves).map_err(|error| fail(&error))?;

        let search = |seed| Search { level, seed, time: Duration::from_secs(1), threads: 1, is_quiet: false }.answer();
        let seeds = (0..10).map(|offset| self.options.seed.wrapping_add(offset));
        let win = seeds.map(search).find_map(|answer| answer.map(|answer| answer.win).transpose()).transpose()?;
        let win = win.ok_or_else(|| fail(&"left as it was, because the solver found no win with that move count"))?;

        let (solution, replay) = (solution_of(&self.file), win.to_text());
        let mut files = vec![(self.file.as_path(), &edited[..])];
        if let Some(solution) = &solution {
            output::check(Some(solution), output::Kind::Replay)?;
            solution.parent().map_or(Ok(()), fs::create_dir_all).map_err(|error| Failure::in_file(solution, error))?;
            files.insert(0, (solution, replay.as_bytes()));
        }
        output::write_together(&files)?;
        for (path, _) in files {
            writeln!(stdout(), "wrote {}", path.display())?;
        }
        Ok(())
    }
}

/// `solutions/GAME/NAME.replay` for `levels/GAME/NAME.json`. Elsewhere, a replay beside the level, if there is one.
fn solution_of(level: &Path) -> Option<PathBuf> {
    let level = level.canonicalize().ok()?;
    let beside = level.with_extension("replay");
    let game = level.parent()?;
    match game.parent().filter(|folder| folder.ends_with("levels")) {
        Some(levels) => Some(levels.with_file_name("solutions").join(game.file_name()?).join(beside.file_name()?)),
        None => Some(beside).filter(|beside| beside.exists() && *beside != level),
    }
}
