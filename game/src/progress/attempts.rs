//! Attempts in the saves: opening, saving and resuming them, and crediting their endings.

use blastbox_rules::{Daily, Record};

use super::ending::stars_of;
use super::helped::HelpedFile;
use super::pack::own_number;
use super::packs::Packs;
use super::rater::Rater;
use super::saved_game::SavedGame;
use super::*;
use crate::storage::SaveStore;

pub struct Attempts<'a> {
    pub(super) store: &'a mut SaveStore,
    pub(super) packs: &'a Packs,
    pub(super) rater: &'a mut Rater,
}

impl Attempts<'_> {
    /// Notes that a game is on screen, so that the next start can come back to it. `board` is what is played in it.
    pub fn open(&mut self, origin: Origin, board: PackLevel) -> ActiveAttempt {
        let (game, mut slot, is_own) = (origin.game(), origin.slot(), origin.own_number().is_some());
        if let Origin::Replay(record, ReplaySource::Code) = &origin {
            slot = Slot::Watched;
            let saved = SavedGame { record: record.to_json(), ..SavedGame::default() };
            self.store.save(GameFile(game.into(), slot), Some(saved));
        }
        if let Some(point) = ResumePoint::new(game, slot, is_own) {
            self.store.save(ResumePointFile, point);
        }
        if slot == Slot::Main && !is_own {
            self.packs.note_played(origin.pack(), self.store);
        }
        self.rater.ask(&board);
        let (before, resets) = (self.baseline(&origin, &board), self.resets(origin.pack()));
        ActiveAttempt { origin, board, before, was_lost: false, resets, credited: None }
    }

    fn baseline(&mut self, origin: &Origin, board: &PackLevel) -> Baseline {
        let Origin::Pack(PackLevel { pack, stem, .. }) = origin else {
            return Baseline { bests: self.bests(origin), ..Baseline::default() };
        };
        let (progress, pack) = (self.store.load(ProgressFile(*pack)), self.packs.get(*pack));
        Baseline {
            bests: board.bests(&progress),
            stars: if origin.own_number().is_some() { 0 } else { progress.stars(stem) },
            was_next_open: pack.open_after(stem, &progress).is_some(),
            was_pack_unfinished: pack.current(&progress).is_some(),
        }
    }

    /// Saves a game, and credits its ending. Each step leaves files from which a later run can do the rest.
    /// `today` is `None` on a platform that has no calendar.
    pub fn save_game(&mut self, attempt: &mut ActiveAttempt, snapshot: &Snapshot, today: Option<i32>) {
        let ended = snapshot.ended();
        if ended.as_ref().is_some_and(|ended| !ended.is_success) {
            self.note_setback(attempt);
        }
        let (slot, saved) = (attempt.origin.slot(), Some(attempt.saved_game(snapshot)));
        self.store.save(GameFile(attempt.origin.pack(), slot), saved.clone());
        if matches!(slot, Slot::Daily | Slot::Free | Slot::Shared) && snapshot.record.is_assisted() {
            self.note_help(&attempt.origin, &snapshot.record);
        }
        let Some(ended) = ended else { return };
        let is_credited = self.credit(attempt, &ended, today);
        if slot != Slot::Replay {
            self.store.save(GameFile(attempt.origin.game().into(), Slot::Last), saved);
        }
        if is_credited && !snapshot.stays_in_hand(&attempt.origin) {
            self.drop_game(&attempt.origin);
        }
    }

    pub fn drop_game(&mut self, origin: &Origin) {
        self.store.save(GameFile(origin.pack(), origin.slot()), None);
    }

    /// Stores what an ending earns, and says whether that has reached the saves.
    fn credit(&mut self, attempt: &mut ActiveAttempt, ended: &AttemptEnded, today: Option<i32>) -> bool {
        let is_the_players_own = !matches!(attempt.origin, Origin::Test(_) | Origin::Replay(..));
        if attempt.credited.as_ref() == Some(&ended.id) || !is_the_players_own {
            return true;
        }
        let is_stored = !ended.is_success || self.record_success(attempt, ended.score);
        if let Some(today) = today.filter(|_| ended.is_success) {
            self.store.update(ActivityFile, |activity| activity.add(today, ended.id.clone()));
        }
        let game = attempt.origin.game();
        let best = self.store.load(MomentsFile).of(game);
        let counts = attempt.origin.keeps_scores() || matches!(attempt.origin, Origin::Free(..));
        if counts && best.merge(ended.facts) != best {
            self.store.update(MomentsFile, |moments| moments.add(game.as_str(), ended.facts));
        }
        attempt.credited = is_stored.then(|| ended.id.clone());
        is_stored
    }

    /// What an ending that has been saved has earned. `solver_score` rates a timed round, which is then stored too.
    pub fn earnings(&mut self, attempt: &ActiveAttempt, ended: &AttemptEnded, solver_score: Option<u32>) -> Earnings {
        let ActiveAttempt { origin, board, before, .. } = attempt;
        let (game, grading, counts) = (origin.game(), self.rater.grading(board), origin.keeps_scores());
        let (progress, pack) = (self.store.load(ProgressFile(origin.pack())), self.packs.get(origin.pack()));
        let finishes_pack = before.was_pack_unfinished && pack.current(&progress).is_none() && pack.course().len() > 1;
        let next = self.next_level(origin);
        let Score { points: score, is_assisted: assisted } = ended.score;
        let round = solver_score.map(|solver| Round { seed: ended.seed.to_string(), score, solver, assisted });
        let store = |round| self.store.update(RoundsFile(game), |rounds| rounds.add(round)).rounds;
        Earnings {
            stars: stars_of(ended, grading, game),
            feat: before.feat(ended, grading, counts, game),
            opens_next: next.is_some() && !before.was_next_open,
            next,
            finishes_pack,
            last_rounds: round.clone().filter(|_| counts).map(store).unwrap_or_default(),
            round,
        }
    }

    /// The stem of the level after this one, if that is open.
    pub fn next_level(&mut self, origin: &Origin) -> Option<String> {
        let stem = origin.stem().filter(|_| origin.own_number().is_none())?;
        self.packs.get(origin.pack()).open_after(stem, &self.store.load(ProgressFile(origin.pack())))
    }

    /// Says whether the success has reached the saves.
    pub(super) fn record_success(&mut self, attempt: &ActiveAttempt, score: Score) -> bool {
        let ActiveAttempt { origin, board, resets, .. } = attempt;
        match origin {
            Origin::Pack(PackLevel { pack, stem, .. }) => {
                // If the marks are still being worked out, the rater adds the stars when it has them.
                let stars = self.rater.grading(board).map_or(0, |grading| grading.stars(score, pack.game));
                self.store.update(ProgressFile(*pack), |progress| {
                    if resets.is_none_or(|resets| resets == progress.resets) {
                        progress.record_win(stem, board.fingerprint(), score, pack.game);
                        progress.raise_stars(stem, stars);
                        self.packs.get(*pack).store_unlocks(progress);
                    }
                });
                self.rater.note_win(board);
                !self.store.is_waiting(&ProgressFile(*pack))
            }
            Origin::Daily(daily, _, timeliness) => {
                self.store.update(DailiesFile, |dailies| dailies.record(*daily, *timeliness, score));
                !self.store.is_waiting(&DailiesFile)
            }
            _ => true,
        }
    }

    /// The losses or restarts still to come before a level may be skipped. `None` if it never may.
    pub fn setbacks_to_skip(&mut self, origin: &Origin) -> Option<u32> {
        let stem = origin.stem().filter(|stem| self.packs.get(origin.pack()).can_be_skipped(stem))?;
        self.store.load(ProgressFile(origin.pack())).setbacks_to_skip(stem)
    }

    /// Counts an attempt towards skipping its level, but only once.
    pub fn note_setback(&mut self, attempt: &mut ActiveAttempt) {
        let origin = &attempt.origin;
        let stem = origin.stem().filter(|stem| self.packs.get(origin.pack()).can_be_skipped(stem));
        if let Some(stem) = stem.filter(|_| !attempt.was_lost) {
            self.store.update(ProgressFile(origin.pack()), |progress| progress.note_setback(stem));
            attempt.was_lost = true;
        }
    }

    pub fn skip(&mut self, origin: &Origin) {
        if let Origin::Pack(PackLevel { pack, stem, .. }) = origin {
            self.store.update(ProgressFile(*pack), |progress| {
                progress.skip(stem);
                self.packs.get(*pack).store_unlocks(progress);
            });
            self.drop_game(origin);
        }
    }

    /// Remembers help with a deal, for any later attempt at the same one.
    pub fn note_help(&mut self, origin: &Origin, record: &Record) {
        match origin {
            Origin::Daily(daily, ..) => _ = self.store.update(DailiesFile, |dailies| dailies.note_hint(*daily)),
            _ => _ = self.store.update(HelpedFile, |helped| helped.add(record.level(), record.seed())),
        }
    }

    pub fn had_help(&mut self, origin: &Origin) -> bool {
        match origin {
            Origin::Daily(daily, ..) => self.store.load(DailiesFile).had_a_hint(*daily),
            Origin::Shared(level, seed) | Origin::Free(_, level, seed) => self.store.load(HelpedFile).has(level, *seed),
            _ => false,
        }
    }

    pub fn bests(&mut self, origin: &Origin) -> Bests {
        match origin {
            Origin::Pack(level) => level.bests(&self.store.load(ProgressFile(level.pack))),
            Origin::Daily(daily, ..) => self.store.load(DailiesFile).bests(*daily),
            _ => Bests::default(),
        }
    }

    pub fn saved_game(&mut self, id: impl Into<PackId>, slot: Slot) -> Option<Resumable> {
        let id @ PackId { game, .. } = id.into();
        let saved = self.store.load(GameFile(id, slot))?;
        let mut record = saved.record().ok().filter(|record| record.level().game() == game)?;
        let stem = saved.stem.as_deref().filter(|_| slot == Slot::Main);
        let today = stem.and_then(|stem| self.packs.get(id).find(stem));
        match today.and_then(|today| record.relabelled(&today.level)) {
            Some(relabelled) => record = relabelled,
            // The player has changed or deleted the level since.
            None if stem.is_some_and(|stem| own_number(id, stem).is_some()) => return None,
            // The level has another board now, and there is no move to lose with the old one.
            None if today.is_some() && record.move_count() == 0 && saved.extras.redo.is_empty() => return None,
            None => {}
        }
        let level = record.level().clone();
        let origin = match slot {
            Slot::Main if !saved.resets_unknown && self.resets(id).is_some_and(|now| now != saved.resets) => {
                return None;
            }
            Slot::Main => {
                // A record holds its own level. A restart takes the pack's, which may have changed since.
                let (stem, pack) = (saved.stem?, self.packs.get(id));
                Origin::Pack(pack.find(&stem).cloned().unwrap_or_else(|| pack.adopt(stem, level)))
            }
            Slot::Daily => {
                let timeliness = if saved.is_late { Timeliness::Late } else { Timeliness::OnItsDay };
                Origin::Daily(Daily { game, day: saved.stem?.parse().ok()? }, level, timeliness)
            }
            Slot::Free => Origin::Free(saved.difficulty.unwrap_or_default(), level, record.seed()),
            Slot::Shared => Origin::Shared(level, record.seed()),
            Slot::Test => Origin::Test(level),
            Slot::Level | Slot::Last => Origin::Side(level),
            Slot::Watched => Origin::Replay(record.clone(), ReplaySource::Code),
            Slot::Replay => Origin::Replay(record.clone(), ReplaySource::File),
        };
        Some(Resumable { origin, record, extras: saved.extras })
    }

    fn resets(&mut self, id: PackId) -> Option<u64> {
        self.store.try_load(ProgressFile(id)).ok().map(|progress| progress.resets)
    }
}
