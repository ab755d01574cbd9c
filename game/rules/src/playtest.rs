//! Bots play a level many times over, to measure how hard it is.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use crate::chance::Chance;
use crate::{Cell, Game, Level, Solvable, Solver, Status, Verdict};

/// A way of playing. No bot sees the game's future chance or its move count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bot {
    /// Picks evenly among the distinct legal moves.
    Random,
    /// Stands in for an ordinary player: it takes what looks good now, and sometimes slips.
    #[default]
    Casual,
    /// Searches over sampled futures. Its move is the game's hint.
    Expert,
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Random => "random",
            Self::Casual => "casual",
            Self::Expert => "expert",
        })
    }
}

impl FromStr for Bot {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let bots = [Self::Random, Self::Casual, Self::Expert];
        bots.into_iter()
            .find(|bot| name.eq_ignore_ascii_case(&bot.to_string()))
            .ok_or("expected random, casual or expert")
    }
}

/// What a game provides to be playtested.
pub(crate) trait Bots: Judged {
    /// Makes the bot's move in a game that is playing. `bot_chance` is the bot's own chance.
    fn play_as(&mut self, bot: Bot, bot_chance: &mut Chance);

    /// The cells that still stand between the player and a win.
    fn unfinished(&self) -> impl Iterator<Item = Cell> {
        std::iter::empty()
    }
}

/// All that a playtest asks of a state, so that bots may play on a leaner one than their game's own.
pub(crate) trait Judged {
    /// The status, and the score in games that have one.
    fn status_and_score(&self) -> (Status, Option<u32>);
}

impl<G: Game> Judged for G {
    fn status_and_score(&self) -> (Status, Option<u32>) {
        (self.status(), self.score())
    }
}

/// Whether the casual bot makes a random move this time, which it does once in eight.
#[inline]
pub(crate) fn slips(bot_chance: &mut Chance) -> bool {
    bot_chance.below(8) == 0
}

/// The hint, which is what the expert bot plays.
pub(crate) fn advice<G: Solvable>(state: &G) -> Vec<G::Move> {
    match state.adviser().step(u64::MAX) {
        Some(Verdict::Best(moves) | Verdict::Solved(moves)) => moves,
        _ => Vec::new(),
    }
}

/// A numbered series of games. Each game depends only on the seed and its number, so they can be shared out freely.
#[derive(Clone, Copy, Debug)]
pub struct Playtest<'a> {
    level: &'a Level,
    bot: Bot,
    seed: u64,
    maps_losses: bool,
}

impl<'a> Playtest<'a> {
    /// A series of games of one level.
    pub fn new(level: &'a Level, bot: Bot, seed: u64) -> Self {
        Self { level, bot, seed, maps_losses: false }
    }

    /// Also counts where obstacles survive lost games, which takes a little longer.
    pub fn mapping_losses(self) -> Self {
        Self { maps_losses: true, ..self }
    }

    /// Whether bots can play this level's game at all.
    pub fn has_bots(self) -> bool {
        self.level.setup.layout().playtest(Series(self, 0..0)).is_some()
    }

    pub(crate) fn series(self, games: Range<u64>) -> Series<'a> {
        Series(self, games)
    }

    /// Plays the games with these numbers, or none in a game that has no bots.
    pub fn play(self, games: Range<u64>) -> Tally {
        self.level.setup.layout().playtest(Series(self, games)).unwrap_or_default()
    }
}

/// A game that is still going after this many moves counts as lost.
const MOST_MOVES: usize = 2000;

pub(crate) struct Series<'a>(Playtest<'a>, Range<u64>);

impl Series<'_> {
    pub fn play<G: Bots + Game>(self, setup: &G::Setup) -> Tally {
        self.play_from(|seed| G::start(setup, seed, &mut ()))
    }

    /// `start` gives the opening of a seed.
    #[inline(always)]
    pub fn play_from<B: Bots>(self, start: impl Fn(u64) -> B) -> Tally {
        let Self(Playtest { bot, seed, maps_losses, .. }, games) = self;
        // Mixed, so that the series of neighbouring seeds share no game.
        let first = Chance::new(seed).word();
        let mut tally = Tally::default();
        for number in games {
            let seed = first.wrapping_add(number.wrapping_mul(2));
            let (mut game, mut bot_chance) = (start(seed), Chance::new(seed.wrapping_add(1)));
            let mut moves = 0;
            while game.status_and_score().0 == Status::Playing && moves < MOST_MOVES {
                game.play_as(bot, &mut bot_chance);
                moves += 1;
            }
            let (status, score) = game.status_and_score();
            tally.games += 1;
            tally.moves_played += moves as u64;
            tally.score += u64::from(score.unwrap_or(0));
            if status == Status::Won {
                add(&mut tally.wins_by_length, moves, 1);
                if let Some(score) = score {
                    *tally.wins_by_score.entry(score).or_default() += 1;
                }
            } else if maps_losses {
                for cell in game.unfinished() {
                    add(&mut tally.survivors, index(cell), 1);
                }
            }
        }
        tally
    }
}

/// The results of some games. Its size does not depend on how many.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    games: u64,
    moves_played: u64,
    score: u64,
    wins_by_length: Vec<u64>,
    wins_by_score: BTreeMap<u32, u64>,
    survivors: Vec<u64>,
}

impl Tally {
    /// Both tallies together. The order makes no difference.
    pub fn merge(mut self, other: Self) -> Self {
        self.games += other.games;
        self.moves_played += other.moves_played;
        self.score += other.score;
        for (score, count) in other.wins_by_score {
            *self.wins_by_score.entry(score).or_default() += count;
        }
        for (sums, counts) in [(&mut self.wins_by_length, other.wins_by_length), (&mut self.survivors, other.survivors)]
        {
            for (index, count) in counts.into_iter().enumerate() {
                add(sums, index, count);
            }
        }
        self
    }

    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// All the moves of all the games.
    pub fn moves_played(&self) -> u64 {
        self.moves_played
    }

    /// The mean of the final scores, in games that have one.
    pub fn mean_score(&self) -> f64 {
        self.score as f64 / self.games.max(1) as f64
    }

    /// How many games were won.
    pub fn wins(&self) -> u64 {
        self.wins_by_length.iter().sum()
    }

    /// The share of games won, from 0 to 1.
    pub fn win_rate(&self) -> f64 {
        self.win_rate_within(u16::MAX)
    }

    /// The win rate if the level had had only this many moves. It is exact, as bots do not see the move count.
    pub fn win_rate_within(&self, moves: u16) -> f64 {
        self.wins_by_length.iter().take(usize::from(moves) + 1).sum::<u64>() as f64 / self.games.max(1) as f64
    }

    /// The fewest moves within which at least this percentage of the wins came. `None` if there is no win.
    pub fn length_of_wins(&self, percentage: u8) -> Option<u32> {
        self.first_with(percentage, (0..).zip(self.wins_by_length.iter().copied()))
    }

    /// The mean and the standard deviation of the moves that the wins took. `None` if there is no win.
    pub(crate) fn spread_of_wins(&self) -> Option<(f64, f64)> {
        let wins = Some(self.wins() as f64).filter(|&wins| wins > 0.0)?;
        let sum =
            |power| (0_u64..).zip(&self.wins_by_length).map(|(moves, count)| moves.pow(power) * count).sum::<u64>();
        let mean = sum(1) as f64 / wins;
        Some((mean, (sum(2) as f64 / wins - mean * mean).max(0.0).sqrt()))
    }

    /// The highest score that at least this percentage of the wins reached.
    pub(crate) fn score_of_wins(&self, percentage: u8) -> Option<u32> {
        self.first_with(percentage, self.wins_by_score.iter().rev().map(|(&score, &count)| (score, count)))
    }

    /// The value by which the counts add up to this percentage of the wins.
    fn first_with(&self, percentage: u8, mut counts: impl Iterator<Item = (u32, u64)>) -> Option<u32> {
        let (needed, mut wins) = ((self.wins() * u64::from(percentage)).div_ceil(100).max(1), 0);
        counts.find_map(|(value, count)| {
            wins += count;
            (wins >= needed).then_some(value)
        })
    }

    /// The move count whose win rate is nearest to `rate`; the least, if several are.
    pub fn moves_for(&self, rate: f64) -> u16 {
        let miss = |moves: &u16| (self.win_rate_within(*moves) - rate).abs();
        let winnable = (1..self.wins_by_length.len() as u16).filter(|&moves| self.win_rate_within(moves) > 0.0);
        winnable.min_by(|a, b| miss(a).total_cmp(&miss(b))).unwrap_or(1)
    }

    /// Wilson's 95% interval for the win rate.
    pub fn interval(&self) -> [f64; 2] {
        const Z: f64 = 1.959_964;
        let (games, rate) = (self.games.max(1) as f64, self.win_rate());
        let (middle, weight) = (rate + Z * Z / (2.0 * games), 1.0 + Z * Z / games);
        let spread = Z * (rate * (1.0 - rate) / games + Z * Z / (4.0 * games * games)).sqrt();
        [((middle - spread) / weight).clamp(0.0, rate), ((middle + spread) / weight).clamp(rate, 1.0)]
    }

    /// The share of lost games that ended with an obstacle in this cell. See [`Playtest::mapping_losses`].
    pub fn survival(&self, cell: Cell) -> f64 {
        self.survivors.get(index(cell)).map_or(0.0, |&count| count as f64 / (self.games - self.wins()) as f64)
    }
}

fn index(cell: Cell) -> usize {
    usize::from(cell.y) << 8 | usize::from(cell.x)
}

fn add(counts: &mut Vec<u64>, index: usize, amount: u64) {
    if counts.len() <= index {
        counts.resize(index + 1, 0);
    }
    counts[index] += amount;
}
