use std::fs;
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::time::Duration;

use blastbox_rules::{Level, Marks, Playtest, Rating, Record};

use crate::reader::Reader;
use crate::series::Series;
use crate::solve::Search;
use crate::{Failure, files, output, reader, series, solutions};

/// Most levels are won well within the first, so the games seldom need the second.
const LIMITS: [u16; 2] = [100, u16::MAX];

#[derive(clap::Args)]
pub struct Tune {
    /// Level files, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    reading: reader::Options,
    /// The share of games that the bot should win, such as 0.6 or 60%; the nearest is taken, above or below
    /// [default: each level's target in its pack's manifest]
    #[arg(long, value_name = "P", value_parser = share)]
    win_rate: Option<f64>,
    /// Sets the marks for two and three stars; a level with no target then keeps its move count
    #[arg(long)]
    stars: bool,
    #[command(flatten)]
    options: series::Options,
    /// Writes the results into the file, and renews the level's recorded solution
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
        let series = self.options.series(4000)?;
        let mut reader = Reader::new(&self.reading);
        let mut tune = |file: &Path, heading: &str| self.tune(file, &mut reader, &series, heading);
        match &self.paths[..] {
            [file] if !file.is_dir() => tune(file, ""),
            paths => files::for_each(paths, files::Kind::LEVELS, |file| tune(file, &format!("{}: ", file.display()))),
        }
    }

    /// `heading` starts each line that is printed.
    fn tune(&self, file: &Path, reader: &mut Reader, series: &Series, heading: &str) -> Result<(), Failure> {
        let mut level = reader.level(file)?;
        let target = match self.win_rate {
            None => reader.listed(file)?.target.map(|target| f64::from(target) / 100.0),
            given => given,
        };
        if let Some(target) = target {
            let (moves, summary) = self.moves_for(&level, target, series).map_err(|why| Failure::in_file(file, why))?;
            writeln!(stdout(), "{heading}{} {moves}: {summary}", level.move_count_key())?;
            level = level.with_move_count(moves);
        } else if !self.stars {
            return Err(Failure::in_file(
                file,
                "no manifest gives it a target; name one with --win-rate, or use --stars",
            ));
        }
        // Marks that were set for another move count would mislead.
        let marks = (self.stars || level.marks().is_some()).then(|| rate(file, &level)).transpose()?;
        if let Some(Marks { two, three }) = marks {
            writeln!(stdout(), "{heading}stars [{two}, {three}]")?;
        }
        if self.write { self.store(file, &level, target.and(level.move_count()), marks) } else { Ok(()) }
    }

    fn moves_for(&self, level: &Level, target: f64, series: &Series) -> Result<(u16, String), String> {
        if level.move_count().is_none() || level.is_for_score() {
            return Err(format!(
                "tune needs a move count and a win rate, and this {} level does not have both",
                level.game()
            ));
        }
        let (bot, mut most) = (self.options.bot, 0.0);
        let tally = LIMITS.into_iter().find_map(|limit| {
            let tally = series.play(Playtest::new(&level.with_move_count(limit), bot, self.options.seed), false);
            most = tally.win_rate();
            (most >= target).then_some(tally)
        });
        let tally =
            tally.ok_or_else(|| format!("the {bot} bot wins only {:.1}% with the most moves allowed", 100.0 * most))?;
        let moves = tally.moves_for(target);
        Ok((
            moves,
            format!("the {bot} bot wins {:.1}% of {} games", 100.0 * tally.win_rate_within(moves), tally.games()),
        ))
    }

    fn store(&self, file: &Path, level: &Level, moves: Option<u16>, marks: Option<Marks>) -> Result<(), Failure> {
        let fail = |cause: &dyn std::fmt::Display| Failure::in_file(file, cause);
        let mut edited = fs::read(file).map_err(|error| fail(&error))?;
        if let Some(moves) = moves {
            edited = Level::edit_move_count(&edited, moves).map_err(|error| fail(&error))?;
        }
        if let Some(marks) = marks {
            edited = Level::edit_marks(&edited, marks).map_err(|error| fail(&error))?;
        }
        let written = store(file, &edited, moves.map(|_| (level, self.options.seed)))?;
        Ok(written.iter().try_for_each(|path| writeln!(stdout(), "wrote {}", path.display()))?)
    }
}

/// Writes a level's file, and lists what it has written. One that plays differently now is solved first, from a seed, so that it is never left
/// without its solution.
pub fn store(file: &Path, edited: &[u8], to_solve: Option<(&Level, u64)>) -> Result<Vec<PathBuf>, Failure> {
    let no_win = || Failure::in_file(file, "left as it was, because the solver found no win with that move count");
    let win = to_solve.map(|(level, seed)| solve(level, seed)?.ok_or_else(no_win)).transpose()?;
    let replay = solutions::path_for(file).zip(win.map(|win| win.to_text()));

    let mut files = vec![(file, edited)];
    if let Some((solution, replay)) = &replay {
        output::check(Some(solution), output::Kind::Replay)?;
        solution.parent().map_or(Ok(()), fs::create_dir_all).map_err(|error| Failure::in_file(solution, error))?;
        files.insert(0, (solution, replay.as_bytes()));
    }
    output::write_together(&files)?;
    Ok(files.iter().map(|(path, _)| path.to_path_buf()).collect())
}

fn solve(level: &Level, first_seed: u64) -> Result<Option<Record>, Failure> {
    let search = |seed| Search { level, seed, time: Duration::from_secs(1), threads: 1, is_quiet: false }.answer();
    let seeds = (0..10).map(|offset| first_seed.wrapping_add(offset));
    seeds.map(search).find_map(|answer| answer.map(|answer| answer.win).transpose()).transpose()
}

/// The same marks as the game works out, whatever the bot and the seed that were asked for.
pub fn rate(file: &Path, level: &Level) -> Result<Marks, Failure> {
    let marks = Rating::new(level, solutions::of(file, level).as_ref()).step(u64::MAX).flatten();
    let why = "it gets no marks for stars, as no win or score with anything to spare was found; \
               without marks, any unaided win earns three";
    marks.ok_or_else(|| Failure::in_file(file, why))
}
