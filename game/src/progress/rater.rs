//! Works out the marks of levels whose files have none, a little in each frame, and stores the stars that follow.

use std::collections::BTreeMap;

use blastbox_rules::blast::Endless;
use blastbox_rules::{Generator, Rating};
use serde::{Deserialize, Serialize};

use super::{Grading, Label, Pack, PackId, PackLevel, ProgressFile, endless_number, released_marks};
use crate::assets;
use crate::storage::{Document, SaveStore};

/// Storing each result by itself would rewrite a large pack's progress once for each of its levels.
const BATCH: usize = 32;

pub struct Rater {
    /// The marks that have been worked out, by the board's fingerprint.
    known: BTreeMap<String, Grading>,
    /// The last is next.
    waiting: Vec<Job>,
    /// Rated, and yet to be stored.
    finished: Vec<PackLevel>,
}

enum Job {
    Make { pack: PackId, stem: String, generator: Generator },
    Rate { level: Box<PackLevel>, rating: Option<Box<Rating>> },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rated {
    /// There was nothing to do.
    Nothing,
    Some,
    /// Results have been stored, so a screen may show too few stars.
    Stored,
}

impl Rater {
    pub fn new(store: &mut SaveStore) -> Self {
        Self { known: store.load(MarksFile).boards, waiting: Vec::new(), finished: Vec::new() }
    }

    /// `None` until it has been worked out.
    pub fn grading(&self, level: &PackLevel) -> Option<Grading> {
        let worked_out = || self.known.get(level.fingerprint()).copied();
        let released = || released_marks::of(level.fingerprint()).map(Grading::Marks);
        level.level.marks().map(Grading::Marks).or_else(worked_out).or_else(released)
    }

    /// Has a level rated before all others, unless its grading is known.
    pub fn ask(&mut self, level: &PackLevel) {
        if self.grading(level).is_none() {
            self.waiting.push(Job::Rate { level: Box::new(level.clone()), rating: None });
        }
    }

    /// A level has been won, so its marks are worth keeping for the next start.
    pub fn note_win(&mut self, level: &PackLevel) {
        if self.known.contains_key(level.fingerprint()) {
            self.finished.push(level.clone());
        }
    }

    /// Raises a pack's stars to what its best scores are worth now, and asks for the marks that this still needs.
    pub fn count_stars(&mut self, pack: &Pack, store: &mut SaveStore) {
        let (progress, mut raised) = (store.load(ProgressFile(pack.id)), Vec::new());
        for level in pack.course().iter().chain(pack.former_boards()).rev() {
            let bests = level.bests(&progress);
            if !bests.is_empty() {
                self.ask(level);
                let stars = self.grading(level).map_or(0, |grading| grading.best_stars(bests, pack.id.game));
                raised.extend((stars > progress.counted_stars(&level.stem)).then_some((&level.stem, stars)));
            }
        }
        if !raised.is_empty() {
            store.update(ProgressFile(pack.id), |progress| {
                raised.into_iter().for_each(|(stem, stars)| progress.raise_stars(stem, stars));
            });
        }
        for stem in progress.won().filter(|stem| progress.counted_stars(stem) == 0) {
            let generator = endless_number(stem).map(|number| Endless::new(number).generator());
            self.waiting.extend(generator.map(|generator| Job::Make { pack: pack.id, stem: stem.into(), generator }));
        }
    }

    /// Does about so much work.
    pub fn work(&mut self, work: u64, store: &mut SaveStore) -> Rated {
        let has_worked = self.advance(work);
        if self.finished.len() >= BATCH || !self.finished.is_empty() && self.waiting.is_empty() {
            self.store_results(store);
            return Rated::Stored;
        }
        if has_worked { Rated::Some } else { Rated::Nothing }
    }

    /// Says whether there was a job.
    fn advance(&mut self, work: u64) -> bool {
        let Some(job) = self.waiting.pop() else { return false };
        match job {
            Job::Make { pack, stem, mut generator } => self.waiting.push(match generator.step(work) {
                Some(level) => {
                    Job::Rate { level: Box::new(PackLevel::new(pack, stem, Label::Only, level)), rating: None }
                }
                None => Job::Make { pack, stem, generator },
            }),
            Job::Rate { level, .. } if self.grading(&level).is_some() => self.finished.push(*level),
            Job::Rate { level, rating } => {
                let begin = || Box::new(Rating::new(&level.level, assets::solution(level.pack, &level.stem).as_ref()));
                let mut rating = rating.unwrap_or_else(begin);
                match rating.step(work) {
                    Some(marks) => {
                        self.known.insert(level.fingerprint().into(), marks.map_or(Grading::Unmarked, Grading::Marks));
                        self.finished.push(*level);
                    }
                    None => self.waiting.push(Job::Rate { level, rating: Some(rating) }),
                }
            }
        }
        true
    }

    fn store_results(&mut self, store: &mut SaveStore) {
        let mut by_pack: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for level in std::mem::take(&mut self.finished) {
            by_pack.entry(level.pack).or_default().extend(self.grading(&level).map(|grading| (level, grading)));
        }
        let mut worth_keeping = BTreeMap::new();
        for (pack, levels) in by_pack {
            store.update(ProgressFile(pack), |progress| {
                for (level, grading) in levels {
                    if progress.is_won(&level.stem) {
                        progress.raise_stars(&level.stem, grading.best_stars(level.bests(progress), pack.game).max(1));
                        // An Endless level is never played again.
                        let is_kept = endless_number(&level.stem).is_none();
                        worth_keeping.extend(is_kept.then(|| (level.fingerprint().to_owned(), grading)));
                    }
                }
            });
        }
        if !worth_keeping.is_empty() {
            store.update(MarksFile, |stored| stored.boards.extend(worth_keeping));
        }
    }
}

/// The marks that were worked out for boards that the player has won.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct KnownMarks {
    boards: BTreeMap<String, Grading>,
}

#[derive(Clone, Copy)]
pub struct MarksFile;

impl Document for MarksFile {
    type Data = KnownMarks;

    fn name(&self) -> String {
        "marks.json".into()
    }

    fn merge(&self, stored: &mut KnownMarks, _: Option<&KnownMarks>, later: KnownMarks) {
        for (board, grading) in later.boards {
            stored.boards.entry(board).or_insert(grading);
        }
    }
}
