//! Stars follow from the stored bests and a level's marks, so none is stored.

use std::cell::OnceCell;
use std::rc::Rc;

use blastbox_rules::{GameName, Level, Marks, Rating, Record};

use super::{Bests, Score};

/// A level's marks: those of its file, or else those that the [`Rater`] will find. Its copies share them.
#[derive(Clone, Debug)]
pub struct SharedMarks(Rc<OnceCell<Option<Marks>>>);

impl SharedMarks {
    pub fn of(level: &Level) -> Self {
        Self(Rc::new(level.marks().map_or_else(OnceCell::new, |marks| Some(marks).into())))
    }

    pub fn get(&self) -> Option<Marks> {
        self.0.get().copied().flatten()
    }

    /// Those of a win, or of a score in a game for score.
    pub fn stars(&self, Score { points, is_assisted }: Score, game: GameName) -> u8 {
        self.get().map_or(1, |marks| marks.stars(points, game)).min(if is_assisted { 2 } else { 3 })
    }
}

/// What a player has earned on one level.
#[derive(Clone, Debug)]
pub struct Earned {
    pub game: GameName,
    pub is_won: bool,
    pub bests: Bests,
    pub marks: SharedMarks,
}

impl Earned {
    /// A level that was won before its board changed keeps one.
    pub fn stars(&self) -> u8 {
        self.bests.scores().map(|score| self.marks.stars(score, self.game)).fold(self.is_won.into(), u8::max)
    }

    pub fn total<'a>(all: impl IntoIterator<Item = &'a Self>) -> u32 {
        all.into_iter().map(|earned| u32::from(earned.stars())).sum()
    }
}

/// Works out the marks of levels whose files have none, a little in each frame, and the latest asked for first.
#[derive(Default)]
pub struct Rater {
    waiting: Vec<(SharedMarks, Rating)>,
}

impl Rater {
    pub fn ask(&mut self, marks: &SharedMarks, level: &Level, solution: impl FnOnce() -> Option<Record>) {
        if marks.0.get().is_none() && !self.waiting.iter().any(|(other, _)| Rc::ptr_eq(&other.0, &marks.0)) {
            self.waiting.push((marks.clone(), Rating::new(level, solution().as_ref())));
        }
    }

    /// Says whether it had anything to do.
    pub fn work(&mut self, work: u64) -> bool {
        self.waiting.retain(|(marks, _)| Rc::strong_count(&marks.0) > 1);
        let Some((marks, rating)) = self.waiting.last_mut() else { return false };
        if let Some(found) = rating.step(work) {
            marks.0.get_or_init(|| found);
            self.waiting.pop();
        }
        true
    }
}
