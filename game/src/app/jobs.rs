//! Long work that the player waits for. It is done a little in each frame, as the web has no threads.

use blastbox_rules::{Daily, Finding, Generator, Search};
use fyrox::scene::SceneContainer;

use super::App;
use super::origin::Origin;
use crate::screens::Action;
use crate::screens::popup::{Message, Popup};
use crate::ui::Tone;

/// A few milliseconds.
pub const WORK_PER_FRAME: u64 = 15_000;

pub enum Job {
    /// The solver's game on the board that was just played.
    Demonstration(Search),
    Daily(Daily, Generator),
}

impl App {
    /// Closing its popup drops the job.
    pub(super) fn start_job(&mut self, job: Job, what: &str) {
        self.open_popup(Popup::Message(Message::new("One moment", what).with(
            "Cancel",
            Tone::Blue,
            Action::ClosePopup,
        )));
        self.job = Some(job);
    }

    pub(super) fn follow_job(&mut self, scenes: &mut SceneContainer) {
        match &mut self.job {
            Some(Job::Demonstration(search)) => match search.step(WORK_PER_FRAME) {
                Some(Finding::Solution(record)) => self.begin(Origin::Replay(*record, "The solver's game"), scenes),
                Some(_) => {
                    self.close_popup(scenes);
                    self.notices.push_back("There is no score to be had on this board.".into());
                }
                None => {}
            },
            &mut Some(Job::Daily(daily, ref mut generator)) => {
                generator
                    .step(WORK_PER_FRAME)
                    .into_iter()
                    .for_each(|level| self.begin(Origin::Daily(daily, level), scenes));
            }
            None => {}
        }
    }
}
