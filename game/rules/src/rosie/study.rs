//! All that the tools report of a room: the measures of its shortest win, and what every win needs.

use super::setup::AIR;
use super::{Measures, Move, Rosie, Setup, Technique, faults};
use crate::{Game, Level, Solvable, Solver, Verdict};

/// The work of each search that follows the first. A room has about six.
const WORK_PER_CHECK: u64 = 600_000;
const MOST_BLOCKS: u32 = 4;
const MOST_WALKING: f64 = 3.0;

/// How sure it is that a room cannot be won without a technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// Every position was tried.
    Complete,
    /// There is no win of so many moves. The history can grow for ever, so the positions did not run out.
    Within(u32),
}

/// A room that can be won. `docs/designers/playtesting.md` defines each figure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    /// A shortest win.
    pub win: Vec<Move>,
    /// The measures of that win.
    pub measures: Measures,
    /// The techniques without which no win was found, among those that are not much longer.
    pub needs: Vec<(Technique, Proof)>,
    /// The letters of the blocks without which the shortest win is just as long, and uses all that is needed.
    pub needless_blocks: Vec<char>,
}

impl Study {
    /// `None` for another game's level, and if the search for a hint finds no win. It takes up to a few seconds, and
    /// ends early once `is_abandoned`.
    pub fn of(level: &Level, is_abandoned: &dyn Fn() -> bool) -> Option<Self> {
        let setup = Rosie::setup(level)?;
        let opening = setup.opening();
        let Verdict::Solved(win) = finish(&mut opening.adviser(), is_abandoned)? else { return None };
        let need = |(technique, _)| Some((technique, prove(&opening, technique, &win, is_abandoned)?));
        let needs: Vec<_> = Technique::ALL.into_iter().filter_map(need).collect();
        let is_needless = |&letter: &char| {
            let Some(room) = without(setup, letter).as_ref().map(Setup::opening) else { return false };
            let verdict = finish(&mut room.explorer().within(WORK_PER_CHECK), is_abandoned);
            let Some(Verdict::Solved(other)) = verdict else { return false };
            other.len() == win.len() && needs.iter().all(|&(technique, _)| uses(&room, &other, technique))
        };
        Some(Self {
            measures: Measures::of(&opening, &win),
            needless_blocks: setup.kinds.keys().copied().filter(is_needless).collect(),
            needs,
            win,
        })
    }

    /// Each figure with its name, for a designer to read.
    pub fn figures(&self) -> Vec<String> {
        let Measures { blocks, actions, reverts, detour, .. } = self.measures;
        let needs: Vec<_> = self.needs.iter().map(|(technique, _)| technique.name()).collect();
        vec![
            format!("moves {}", self.win.len()),
            format!("blocks {blocks}"),
            format!("actions {actions}"),
            format!("reverts {reverts}"),
            format!("walking {:.1}", self.measures.walking()),
            format!("detour {detour}"),
            format!("needs {}", if needs.is_empty() { "nothing".into() } else { needs.join(" + ") }),
        ]
    }

    /// A sentence for each measure that is poor.
    pub fn complaints(&self) -> Vec<String> {
        let (blocks, walking) = (self.measures.blocks, self.measures.walking());
        let needless = self.needless_blocks.iter().map(|letter| format!("Block {letter} makes no difference."));
        let others = [
            (blocks > MOST_BLOCKS).then(|| format!("The room has {blocks} blocks, and people like fewer.")),
            self.needs.is_empty().then(|| "The room has no idea that every win needs.".into()),
            (!self.measures.has_a_surprise())
                .then(|| "No surprise: the shortest win neither leads away from the star nor covers it.".into()),
            (walking > MOST_WALKING).then(|| format!("She walks {walking:.1} steps for each push or revert.")),
        ];
        needless.chain(others.into_iter().flatten()).collect()
    }
}

/// `None` if there is a win without the technique, or if the search did not get well beyond the shortest win.
fn prove(opening: &Rosie, technique: Technique, win: &[Move], is_abandoned: &dyn Fn() -> bool) -> Option<Proof> {
    if !uses(opening, win, technique) {
        return None;
    }
    let mut search = opening.explorer_without(technique).within(WORK_PER_CHECK);
    match finish(&mut search, is_abandoned)? {
        Verdict::Impossible => Some(Proof::Complete),
        Verdict::Unknown => {
            search.no_win_within().filter(|&moves| 2 * moves as usize >= 3 * win.len()).map(Proof::Within)
        }
        Verdict::Solved(_) | Verdict::Best(_) => None,
    }
}

fn uses(opening: &Rosie, win: &[Move], technique: Technique) -> bool {
    let mut game = opening.clone();
    !win.iter().all(|&input| technique.play_without(&game.clone(), input, &mut game))
}

fn finish(search: &mut impl Solver<Move>, is_abandoned: &dyn Fn() -> bool) -> Option<Verdict<Move>> {
    const PORTION: u64 = 20_000;
    (0..).take_while(|_| !is_abandoned()).find_map(|_| search.step(PORTION))
}

/// `None` if something rests on that block.
fn without(room: &Setup, letter: char) -> Option<Setup> {
    let mut room = room.clone();
    room.kinds.remove(&letter);
    room.symbols.iter_mut().filter(|symbol| **symbol == letter).for_each(|symbol| *symbol = AIR);
    faults::check(&room.file()).ok()
}
