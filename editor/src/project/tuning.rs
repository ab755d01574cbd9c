//! Tunes many levels at once.

use blastbox_rules::{Bot, Draft, Playtest};

use super::operations::{Finished, describe, place_of};
use super::{LevelId, Plan, Project, finish};
use crate::jobs::{self, IsStale};

impl Project {
    /// The plan's notes say what would change.
    pub(super) fn tune(&self, levels: &[LevelId], slope: Option<[u8; 2]>, is_stale: IsStale) -> Result<Plan, String> {
        let pack = &levels.first().ok_or("Select a level first.")?.pack;
        let (mut manifest, mut plan) = (self.manifest(pack)?, Plan::new(format!("Tune {}", describe(levels)), None));
        let target = |(index, id): (usize, &LevelId)| match slope.map(|ends| ends.map(f64::from)) {
            Some([first, last]) => {
                Some((first + (last - first) * index as f64 / (levels.len() - 1).max(1) as f64).round() as u8)
            }
            None => manifest.levels[place_of(&manifest, id)?].target,
        };
        let targets: Vec<_> = levels.iter().zip(levels.iter().enumerate().map(target)).collect();
        let outcomes = jobs::share_out(&targets, is_stale, |&(id, target)| self.tune_one(id, target, is_stale));

        for ((id, target), outcome) in targets.into_iter().zip(outcomes) {
            match outcome {
                Ok((note, finished)) => {
                    plan.notes.push(format!("{}: {note}", id.stem));
                    finished.map_or(Ok(()), |finished| self.ship(&mut plan.change, id, finished))?;
                    if let Some(place) = place_of(&manifest, id) {
                        manifest.levels[place].target = target;
                    }
                }
                Err(why) => plan.notes.push(format!("{}: left as it is, because {why}", id.stem)),
            }
        }
        self.store_manifest(&mut plan.change, pack, &manifest).map(|()| plan)
    }

    /// What changes, and the level's new files unless that is nothing.
    fn tune_one(
        &self,
        id: &LevelId,
        target: Option<u8>,
        is_stale: IsStale,
    ) -> Result<(String, Option<Finished>), String> {
        if self.has(id.draft()) {
            return Err("it has an unfinished draft".into());
        }
        let level = self.shipped_level(id).map_err(|why| why.to_string())?;
        let before = level.move_count().filter(|_| !level.is_for_score()).ok_or("it has no move count to tune")?;
        let target = f64::from(target.ok_or("it has no target")?) / 100.0;
        let tally = Playtest::new(&level.with_move_count(jobs::ample_moves(&level)), Bot::Casual, 0).play(0..2000);
        if tally.win_rate() < target {
            return Err(format!("even with many more moves the bot wins only {:.0}%", 100.0 * tally.win_rate()));
        }
        let (after, rate) = (tally.moves_for(target), |moves| 100.0 * tally.win_rate_within(moves));
        if after == before {
            return Ok((format!("stays at {before} moves, {:.0}%", rate(before)), None));
        }
        let mut draft = self.latest(id).unwrap_or_else(|| Draft::from(&level));
        draft.set_move_count(after);
        let note = format!("{before} to {after} moves, {:.0}% to {:.0}%", rate(before), rate(after));
        Ok((note, Some(finish(self, id, &draft, is_stale)?)))
    }
}
