//! Small edits that may make a level less dull, and the trial of each.

use std::collections::HashSet;

use super::{Boss, Filling, Kind, Measures, Options, OptionsChange, Piece, Spout, Survey, Tile};
use crate::{Cell, Draft, Level};

/// The moves that the bot may play for one edit, so that a trial takes as long on any level.
const WORK: u64 = 100_000;
const MOST_GAMES: u64 = 2000;
/// The most edits of one sort that are tried.
const MOST_OF_A_SORT: usize = 12;
/// An edit must lower the dullness by this much, which is well above what chance does.
const LEAST_GAIN: f64 = 0.012;

/// A changed draft, with its change in words.
#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    /// Such as "take out the bo2 at (0, 1)".
    pub words: String,
    /// The level after it.
    pub draft: Draft,
    /// Of the edits that are about the same thing, such as one quota, only the best is offered.
    subject: String,
}

/// An edit that has been measured. Its move count is set to keep the level's win rate.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    /// The edit, with its new move count.
    pub edit: Edit,
    /// How the level plays after it.
    pub after: Measures,
}

/// A level as it is, and the edits that are worth a trial. The trials can run in any order, on any threads.
pub struct Improvement {
    /// How the level plays now.
    pub before: Measures,
    /// What to try.
    pub edits: Vec<Edit>,
    seed: u64,
    games: u64,
}

impl Improvement {
    /// The most edits that are offered.
    pub const MOST_LISTED: usize = 4;

    /// `None` unless the draft is a valid Blast level.
    pub fn of(draft: &Draft, seed: u64) -> Option<Self> {
        let level = draft.level().ok()?;
        let games = (WORK * 20 / Survey::of(&level, seed, 0..20)?.tally.moves_played().max(1)).clamp(20, MOST_GAMES);
        let survey = Survey::of(&level, seed, 0..games)?;
        let boards = (0..draft.chambers()).map(|chamber| Board::new(draft, chamber, &survey));
        let sorts = [Board::removals, Board::smaller_quotas, Board::openings, Board::keys];
        let of_sort = |sort: fn(&Board) -> Vec<Edit>| {
            boards.clone().flat_map(move |board| sort(&board).into_iter().take(MOST_OF_A_SORT / draft.chambers()))
        };
        let mut edits: Vec<Edit> = Vec::new();
        for mut edit in sorts.into_iter().flat_map(of_sort) {
            edit.draft.show_chamber(draft.chamber());
            if edit.draft != *draft && edits.iter().all(|other| other.draft != edit.draft) && is_playable(&edit.draft) {
                edits.push(edit);
            }
        }
        Some(Self { before: survey.measures(&level, None), edits, seed, games })
    }

    /// Measures one of [`Self::edits`].
    pub fn try_edit(&self, edit: &Edit) -> Option<Trial> {
        let (mut edit, survey) = (edit.clone(), |level: &Level| Survey::of(level, self.seed, 0..self.games));
        let tally = survey(&edit.draft.level().ok()?)?.tally;
        // At either end of the scale many move counts give the same rate, and the designer's own is as good as any.
        if (0.02..0.98).contains(&self.before.win_rate) && tally.wins() > 0 {
            edit.draft.set_move_count(tally.moves_for(self.before.win_rate));
        }
        let level = edit.draft.level().ok()?;
        Some(Trial { after: survey(&level)?.measures(&level, None), edit })
    }

    /// The few trials that help most, the best first.
    pub fn best(&self, trials: impl IntoIterator<Item = Trial>) -> Vec<Trial> {
        let helps = |trial: &Trial| trial.after.dullness() <= self.before.dullness() - LEAST_GAIN;
        let mut trials: Vec<_> = trials.into_iter().filter(helps).collect();
        trials.sort_by(|a, b| a.after.dullness().total_cmp(&b.after.dullness()));
        let mut subjects = HashSet::new();
        trials.retain(|trial| subjects.insert(trial.edit.subject.clone()));
        trials.truncate(Self::MOST_LISTED);
        trials
    }
}

fn is_playable(draft: &Draft) -> bool {
    draft.level().is_ok_and(|level| level.why_unwinnable().is_none())
}

/// One board of the level.
struct Board {
    /// The level, with this board on show.
    draft: Draft,
    /// The cells whose obstacles outlive the rest, the worst first.
    lingering: Vec<Cell>,
}

impl Board {
    fn new(draft: &Draft, chamber: usize, survey: &Survey) -> Self {
        let mut draft = draft.clone();
        draft.show_chamber(chamber);
        let own = survey.lingering().into_iter().filter(|&(board, _)| usize::from(board) == chamber);
        Self { draft, lingering: own.map(|(_, cell)| cell).collect() }
    }

    fn tile(&self, cell: Cell) -> Option<Tile> {
        Tile::parse(self.draft.token(cell)?).ok()
    }

    /// The words are the edit's subject, and then its details.
    fn edit(&self, [subject, details]: [String; 2], change: impl FnOnce(&mut Draft)) -> Edit {
        let mut draft = self.draft.clone();
        change(&mut draft);
        let board = if draft.chambers() > 1 { format!("on board {}, ", draft.chamber() + 1) } else { String::new() };
        Edit { words: format!("{board}{subject}{details}"), draft, subject: board + &subject }
    }

    /// Puts a tile's filling into some cells, and keeps their belts.
    fn repaint(&self, words: [String; 2], cells: impl IntoIterator<Item = (Cell, Filling)>) -> Edit {
        self.edit(words, |draft| {
            for (cell, filling) in cells {
                draft
                    .set_blast_tile(cell, Tile { filling, grass: 0, belt: self.tile(cell).and_then(|tile| tile.belt) });
            }
        })
    }

    /// A cell, and its mirror image if that holds the same: an edit keeps a board's symmetry.
    fn with_twin(&self, cell: Cell) -> Vec<Cell> {
        let twin = Cell::new(self.draft.size().0 - 1 - cell.x, cell.y);
        let mut cells = vec![cell];
        cells.extend(Some(twin).filter(|&twin| twin != cell && self.tile(twin) == self.tile(cell)));
        cells.sort_by_key(|cell| cell.x);
        cells
    }

    fn name(&self, cells: &[Cell]) -> String {
        let token = self.draft.token(cells[0]).unwrap_or_default();
        format!("the {} at {}", if token == "-" { "gap" } else { token }, places(cells))
    }

    /// The obstacles that the level starts with, by how long they last. One that falls lingers further down its column.
    fn stubborn(&self) -> Vec<Cell> {
        let is_an_obstacle = |tile: Tile| {
            tile.grass > 0 || tile.filling == Filling::AnyIcedCube || tile.kind().and_then(Kind::goal).is_some()
        };
        let origin = |&end: &Cell| {
            let mut column = (end.y..self.draft.size().1).map(|y| Cell::new(end.x, y));
            column.find(|&cell| self.tile(cell).is_some_and(is_an_obstacle))
        };
        let mut cells = Vec::new();
        for cell in self.lingering.iter().filter_map(origin) {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        cells
    }

    /// The cells with their twins, each once and in the order of a level file.
    fn with_twins(&self, cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
        let mut cells: Vec<_> = cells.flat_map(|cell| self.with_twin(cell)).collect();
        cells.sort_by_key(|cell| (cell.y, cell.x));
        cells.dedup();
        cells
    }

    fn removals(&self) -> Vec<Edit> {
        let take_out = |cells: Vec<Cell>, name| {
            self.repaint(
                [format!("take out {name}"), String::new()],
                cells.into_iter().map(|cell| (cell, Filling::AnyCube)),
            )
        };
        let stubborn = self.stubborn();
        let singly = stubborn.iter().map(|&cell| self.with_twin(cell)).map(|cells| (self.name(&cells), cells));
        let worst = self.with_twins(stubborn.iter().copied().take(4));
        let together = (worst.len() > 2).then(|| (format!("what is at {}", places(&worst)), worst));
        together.into_iter().chain(singly).map(|(name, cells)| take_out(cells, name)).collect()
    }

    fn smaller_quotas(&self) -> Vec<Edit> {
        let options = self.draft.blast_options().unwrap_or_default();
        let changes = [3, 2, 1, 0].into_iter().flat_map(|quarters| quotas(&options, quarters));
        let edit = |(words, change)| {
            let options = options.after(change)?;
            Some(self.edit(words, |draft| draft.set_blast_options(&options)))
        };
        changes.filter_map(edit).collect()
    }

    /// Makes a cell of the gap, or a cube of the fixed piece, that walls in a stubborn obstacle.
    fn openings(&self) -> Vec<Edit> {
        let is_a_wall = |&cell: &Cell| {
            self.tile(cell).is_some_and(|tile| {
                tile.filling == Filling::Gap || tile.kind().is_some_and(|kind| !kind.spec().falls && !kind.is_large())
            })
        };
        let walls = self.stubborn().into_iter().take(4).flat_map(|cell| cell.beside().filter(is_a_wall));
        let open = |wall| {
            let cells = self.with_twin(wall);
            let words = [format!("open a pocket: put a cube in the place of {}", self.name(&cells)), String::new()];
            self.repaint(words, cells.into_iter().map(|cell| (cell, Filling::AnyCube)))
        };
        walls.map(open).collect()
    }

    /// Makes gates of the fixed obstacles that last longest, so that a key in plain sight takes them all at once.
    fn keys(&self) -> Vec<Edit> {
        let is_fixed = |&cell: &Cell| self.tile(cell).and_then(Tile::kind).is_some_and(|kind| !kind.spec().falls);
        let (stubborn, (width, height)) = (self.stubborn(), self.draft.size());
        let is_free = |&cell: &Cell| self.tile(cell) == Some(Tile::bare(Filling::AnyCube));
        let from_the_foot = |cell: &Cell| (cell.y, (2 * cell.x + 1).abs_diff(width));
        let Some(key) = Cell::all(width, height).filter(is_free).min_by_key(from_the_foot) else { return Vec::new() };
        let with_gates = |count| {
            let gates = self.with_twins(stubborn.iter().copied().filter(is_fixed).take(count));
            let words = [format!("add a key at {}", places(&[key])), format!(", and make gates of {}", places(&gates))];
            let piece = |kind: Kind| Filling::Piece(kind.piece());
            let cells = gates.iter().map(|&cell| (cell, piece(Kind::Gate))).chain([(key, piece(Kind::Key))]);
            (!gates.is_empty()).then(|| self.repaint(words, cells))
        };
        [2, 4, 8].into_iter().filter_map(with_gates).collect()
    }
}

/// Cells as a designer finds them: column and row, from 0 at the bottom left.
fn places(cells: &[Cell]) -> String {
    cells.iter().map(|Cell { x, y }| format!("({x}, {y})")).collect::<Vec<_>>().join(" ")
}

/// Each counted goal, cut to so many quarters.
fn quotas(options: &Options, quarters: u16) -> Vec<([String; 2], OptionsChange)> {
    let cut = |count: u16| count * quarters / 4;
    let words = |what: &str, count| [format!("shrink {what}"), format!(" from {count} to {}", cut(count))];
    let cubes = options.cube_goals.iter().map(|&(colour, count)| {
        (
            words(&format!("the quota of {}", Piece::cube(colour).token()), count),
            OptionsChange::Cubes(colour, cut(count)),
        )
    });
    let honey =
        (options.honey > 0).then(|| (words("the honey", options.honey), OptionsChange::Honey(cut(options.honey))));
    let spouts = options.spouts.iter().map(|&spout| {
        let smaller = Spout { count: cut(spout.count), ..spout };
        (words(&format!("the spout of column {}", spout.column), spout.count), OptionsChange::Spout(smaller))
    });
    let boss = options.boss.map(|boss| {
        (words("the boss's points", boss.points), OptionsChange::Boss(Boss { points: cut(boss.points), ..boss }))
    });
    cubes.chain(honey).chain(spouts).chain(boss).collect()
}
