//! Saving the game in hand, and what follows from its end.

use blastbox_rules::{Record, Status};
use fyrox::scene::SceneContainer;

use super::origin::Origin;
use super::{App, Play, Screen};
use crate::catalogue::entry;
use crate::saves::{Dailies, Hand, Progress, Score, Slot};
use crate::stage::{AnyTable, News};

impl App {
    /// Read anew each time, as the editor may have changed it.
    pub(super) fn progress(&mut self) -> Progress {
        self.vault.load(self.platform.storage(), &Progress::file(self.game))
    }

    pub(super) fn best_of(&mut self, origin: &Origin) -> Option<Score> {
        match origin {
            Origin::Daily(daily, _) => self.dailies().best(*daily),
            _ => self.progress().best(origin.stem()?, &origin.level().fingerprint()),
        }
    }

    /// The next level of the course, if it is open.
    pub(super) fn level_after(&mut self, origin: &Origin) -> Option<usize> {
        let (next, progress) = (self.shelf().index_of(origin.stem()?)? + 1, self.progress());
        (next < self.shelf().course().len() && self.shelf().is_open(next, &progress, entry(self.game))).then_some(next)
    }

    pub(super) fn hand(&mut self, slot: Slot) -> Option<(Option<String>, Record)> {
        let hand = self.vault.load::<Option<Hand>>(self.platform.storage(), &slot.file(self.game))?;
        let counts = slot != Slot::Main || hand.resets == self.progress().resets;
        Some((hand.stem.clone(), hand.record().ok().filter(|_| counts)?))
    }

    /// Saves the game if it has changed, and counts the tip on show as seen.
    pub(super) fn keep_changes(&mut self, scenes: &mut SceneContainer) {
        let Some(table) = self.table(scenes) else { return };
        let news = table.take_news();
        if news == News::None {
            return;
        }
        self.store(table);
        if let (News::Play, Screen::Play(play)) = (news, &mut self.screen)
            && let Some((tip, _)) = play.tip.take()
        {
            self.change_settings(|settings| settings.tips_seen.extend([tip.key.to_owned()]));
        }
    }

    /// Each step leaves files from which the next run can finish the rest.
    pub(super) fn store(&mut self, table: &mut dyn AnyTable) {
        let Screen::Play(Play { origin, resets, .. }) = &self.screen else { return };
        let (file, record, storage) = (origin.slot().file(self.game), table.record(), self.platform.storage());
        let key = if let Origin::Daily(daily, _) = **origin {
            Some(daily.day.to_string())
        } else {
            origin.stem().map(str::to_owned)
        };
        let hand = Some(Hand::new(key, *resets, &record));
        self.vault.save(storage, &file, &hand);

        let (score, course) =
            (Score { points: table.score(), assisted: table.is_assisted() }, &entry(self.game).course);
        match &**origin {
            _ if !record.is_success() => {}
            Origin::Shelved(shelved) => {
                _ = self.vault.update(storage, &Progress::file(self.game), |progress: &mut Progress| {
                    if progress.resets == *resets {
                        progress.record_win(&shelved.stem, &record.level().fingerprint(), score, course.counts_moves);
                        // Stored, so that a level stays open when new ones are put before it.
                        let unwon =
                            self.shelves[&self.game].course().iter().filter(|level| !progress.is_won(&level.stem));
                        let open: Vec<_> = unwon.take(course.open_at_once).collect();
                        open.into_iter().for_each(|level| progress.unlock(&level.stem));
                    }
                })
            }
            Origin::Daily(daily, _) => {
                self.vault.update(storage, Dailies::FILE, |dailies: &mut Dailies| {
                    dailies.record(*daily, score, course.counts_moves)
                });
            }
            _ => {}
        }
        if table.has_ended() && origin.slot() != Slot::Replay {
            self.vault.save(storage, &Slot::Last.file(self.game), &hand);
        }
        if !origin.stays_in_hand(table) {
            self.vault.save(storage, &file, &None::<Hand>);
        }
    }

    /// The player has turned down the offer to undo a loss.
    pub(super) fn accept_loss(&mut self, scenes: &mut SceneContainer) {
        if let (Screen::Play(play), Some(table)) = (&self.screen, self.table(scenes))
            && table.status() == Status::Lost
            && play.origin.stays_in_hand(table)
        {
            self.vault.save(self.platform.storage(), &play.origin.slot().file(self.game), &None::<Hand>);
        }
    }
}
