//! The daily puzzles.

use blastbox_rules::{Daily, GameName};
use fyrox::scene::SceneContainer;

use super::origin::Origin;
use super::{App, Job};
use crate::saves::{Dailies, Slot};
use crate::screens::Action;
use crate::screens::home::Today;
use crate::screens::popup::{Message, Popup};
use crate::ui::Tone;

impl App {
    /// `None` on a platform that has no calendar.
    pub(super) fn today(&mut self) -> Option<Today> {
        let (day, dailies) = (self.platform.today()?, self.dailies());
        let done = GameName::ALL.iter().copied().filter(|&game| dailies.best(Daily { game, day }).is_some()).collect();
        Some(Today { day, done, streak: dailies.streak(day) })
    }

    pub(super) fn dailies(&mut self) -> Dailies {
        self.vault.load(self.platform.storage(), Dailies::FILE)
    }

    pub(super) fn choose_daily(&mut self, game: GameName, scenes: &mut SceneContainer) {
        let today = self.platform.today();
        self.game = game;
        if self.resume_daily(today, scenes) {
            return;
        }
        if self.hand(Slot::Daily).is_some_and(|(_, record)| record.is_begun()) {
            let question =
                Message::new("Still playing", "An earlier day's puzzle is not finished. It still counts for that day.")
                    .with("Finish it", Tone::Green, Action::ContinueDaily)
                    .with("Start today's", Tone::Orange, Action::BeginDaily)
                    .with("Cancel", Tone::Blue, Action::ClosePopup);
            self.open_popup(Popup::Message(question));
        } else {
            self.begin_daily();
        }
    }

    /// The date is taken now, and holds for the whole attempt.
    pub(super) fn begin_daily(&mut self) {
        if let Some(daily) = self.platform.today().map(|day| Daily { game: self.game, day }) {
            self.start_job(Job::Daily(daily, daily.generator()), "Today's puzzle is being made.");
        }
    }

    /// Returns to the daily puzzle in hand, if there is one and it is of this day or any will do.
    pub(super) fn resume_daily(&mut self, wanted: Option<i32>, scenes: &mut SceneContainer) -> bool {
        let Some((stem, record)) = self.hand(Slot::Daily) else { return false };
        let day = stem.and_then(|stem| stem.parse().ok()).filter(|&day| wanted.is_none_or(|wanted| wanted == day));
        day.is_some_and(|day| {
            self.resume(&Origin::Daily(Daily { game: self.game, day }, record.level().clone()), &record, scenes)
        })
    }
}
