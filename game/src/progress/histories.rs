//! Random histories of play on a storage that fails, beside a plain model of what the player has earned.

use std::collections::{BTreeMap, BTreeSet};

use blastbox_rules::{Daily, Draft, GameName};
use fastrand::Rng;

use super::*;
use crate::platform::MemoryStorage;
use crate::storage::SaveStore;

const HISTORIES: u64 = 10_000;
const STEPS: usize = 30;
const GAME: GameName = GameName::Rows;

#[derive(Clone, Debug, Default)]
struct Earned {
    scores: BTreeMap<String, u32>,
    dailies: BTreeMap<i32, u32>,
    tips: BTreeSet<String>,
    /// The names of all levels that were saved. Each must be listed, or able to be brought back.
    levels: BTreeSet<String>,
}

struct History {
    chance: Rng,
    storage: MemoryStorage,
    store: SaveStore,
    /// All that this run has earned or has found stored.
    earned: Earned,
    /// What was earned by the last write or pause at which the storage worked. No kill may lose it.
    safe: Earned,
    /// A file may be lost: every file has had the chance to be copied since the last loss or kill.
    can_lose_a_file: bool,
}

impl History {
    fn new(seed: u64) -> Self {
        let (storage, earned, safe) = <(MemoryStorage, _, _)>::default();
        Self {
            chance: Rng::with_seed(seed),
            store: SaveStore::new(storage.clone()),
            storage,
            earned,
            safe,
            can_lose_a_file: false,
        }
    }

    fn step(&mut self, step: usize) -> Result<(), String> {
        match self.chance.u32(0..100) {
            0..50 => self.earn(step),
            50..55 => {
                self.store.flush();
                self.note_a_write();
            }
            55..72 => self.break_storage(),
            72..85 => self.mend_storage(),
            85..92 => self.lose_a_file(),
            _ => return self.kill(step),
        }
        Ok(())
    }

    fn earn(&mut self, step: usize) {
        let (points, word) = (self.chance.u32(0..50), format!("word {step}"));
        let score = Score { points, is_assisted: false };
        let raise = |best: &mut u32| *best = points.max(*best);
        match self.chance.u32(0..10) {
            0..4 => {
                let stem = format!("level_{}", self.chance.u32(0..6));
                self.store
                    .update(ProgressFile(GAME.into()), |progress| progress.record_win(&stem, "board", score, GAME));
                raise(self.earned.scores.entry(stem).or_default());
            }
            4..6 => {
                let day = self.chance.i32(0..4);
                self.store.update(DailiesFile, |dailies| dailies.record(Daily { game: GAME, day }, score));
                raise(self.earned.dailies.entry(day).or_default());
            }
            6..8 => {
                self.store.update(SettingsFile, |settings| _ = settings.tips_seen.insert(word.clone()));
                self.earned.tips.insert(word);
            }
            _ => return self.design(word),
        }
        self.note_a_write();
    }

    /// The player is told when a level was not saved, so only one that was counts as earned.
    fn design(&mut self, name: String) {
        let (mut own, mut draft) = (OwnLevels { game: GAME, store: &mut self.store }, Draft::new(GAME, None));
        draft.set_name(&name);
        let (number, action) = (self.chance.u32(1..4), self.chance.u32(0..4));
        let result = match action {
            0 => own.delete(number),
            1 => own.replace(number, &draft),
            _ => own.add(&draft).map(drop),
        };
        if result.is_ok() {
            self.earned.levels.extend((action > 0).then_some(name));
            self.note_a_write();
        }
        self.can_lose_a_file &= self.works();
    }

    fn works(&self) -> bool {
        let state = self.storage.state();
        state.unreadable.is_empty() && state.writes_left.is_none() && state.capacity.is_none() && state.glitch.is_none()
    }

    fn note_a_write(&mut self) {
        if self.works() {
            self.safe = self.earned.clone();
        }
        self.can_lose_a_file &= self.works();
    }

    fn some_file(&mut self) -> Option<String> {
        let names: Vec<_> = self.storage.state().files.keys().cloned().collect();
        self.chance.choice(names)
    }

    fn break_storage(&mut self) {
        let (file, mut glitches) = (self.some_file(), self.chance.fork());
        let mut state = self.storage.state();
        match self.chance.u32(0..5) {
            0 => state.unreadable.extend(file),
            1 => state.unreadable = state.files.keys().cloned().collect(),
            2 => state.writes_left = Some(self.chance.u32(0..4)),
            3 => state.capacity = Some(state.files.values().map(Vec::len).sum::<usize>() + self.chance.usize(0..200)),
            _ => state.glitch = Some(Box::new(move || glitches.u32(0..4) == 0)),
        }
    }

    fn mend_storage(&mut self) {
        let mut state = self.storage.state();
        (state.unreadable, state.writes_left, state.capacity, state.glitch) = Default::default();
    }

    /// It vanishes, or is left empty.
    fn lose_a_file(&mut self) {
        if let Some(name) = self.some_file().filter(|_| self.can_lose_a_file) {
            let files = &mut self.storage.state().files;
            if self.chance.bool() {
                files.remove(&name)
            } else {
                files.insert(name, Vec::new())
            };
            self.can_lose_a_file = false;
        }
    }

    /// The program dies between two writes of something, and starts again.
    fn kill(&mut self, step: usize) -> Result<(), String> {
        let writes_left = self.storage.state().writes_left.replace(self.chance.u32(0..3));
        self.earn(step);
        self.storage.state().writes_left = writes_left;
        (self.store, self.earned) = (SaveStore::new(self.storage.clone()), self.safe.clone());
        if self.works() {
            self.check()?;
            self.can_lose_a_file = true;
        }
        Ok(())
    }

    /// Reads everything, as a start does.
    fn check(&mut self) -> Result<(), String> {
        let Earned { scores, dailies, tips, levels } = &self.safe;
        let (progress, days) = (self.store.load(ProgressFile(GAME.into())), self.store.load(DailiesFile));
        let settings = self.store.load(SettingsFile);
        let mut own = OwnLevels { game: GAME, store: &mut self.store };
        let mut kept: Vec<_> = own.load().into_iter().map(|(_, level)| level).collect();
        kept.extend(own.earlier().iter().filter_map(EarlierLevel::level));

        let scores = scores.iter().filter(|&(stem, &best)| progress.bests(stem, "board").unaided < Some(best));
        let dailies =
            dailies.iter().filter(|&(&day, &best)| days.bests(Daily { game: GAME, day }).unaided < Some(best));
        let mut missing = (scores.map(|(stem, _)| format!("the score of {stem}")))
            .chain(dailies.map(|(day, _)| format!("the score of day {day}")))
            .chain(tips.difference(&settings.tips_seen).map(|tip| format!("the tip {tip}")))
            .chain(levels.iter().filter(|&name| kept.iter().all(|level| level.name() != Some(name))).cloned());
        missing.next().map_or(Ok(()), Err)
    }
}

#[test]
fn nothing_that_was_earned_is_lost_once_the_storage_works_again() {
    let mut things = 0;
    for seed in 0..HISTORIES {
        let mut history = History::new(seed);
        let played = (0..STEPS).try_for_each(|step| history.step(step));
        history.mend_storage();
        history.store.flush();
        history.note_a_write();
        history.store = SaveStore::new(history.storage.clone());
        assert_eq!(played.and_then(|()| history.check()), Ok(()), "history {seed} lost this");
        let Earned { scores, dailies, tips, levels } = history.safe;
        things += scores.len() + dailies.len() + tips.len() + levels.len();
    }
    assert!(things as u64 > 5 * HISTORIES, "only {things} things were at stake");
}
