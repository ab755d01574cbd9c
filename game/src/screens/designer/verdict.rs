//! What the designer says about a draft: its first fault, or what a bot has found.

use blastbox_rules::{Draft, Fault, FaultKind, Finding, GameName, Search};

use crate::games::GameEntry;
use crate::screens::{WORK_PER_FRAME, wording};
use crate::text::tr;

/// The bot gives up within five seconds at sixty frames a second.
const MOST_WORK: u64 = 4_000_000;

#[derive(Default)]
pub struct Verdict {
    pub text: String,
    pub is_good: bool,
    /// The draft has no fault.
    pub is_a_level: bool,
    search: Option<Search>,
    is_for_score: bool,
}

impl Verdict {
    pub fn on(draft: &Draft) -> Self {
        let search = draft.level().ok().map(|level| Search::within(&level, 0, MOST_WORK));
        let text = draft.faults().first().map_or_else(|| tr!("verdict-trying"), |fault| explain(fault, draft.game()));
        let is_for_score = draft.level().is_ok_and(|level| level.is_for_score());
        Self { text, is_good: search.is_some(), is_a_level: search.is_some(), search, is_for_score }
    }

    pub fn is_thinking(&self) -> bool {
        self.search.is_some()
    }

    /// Lets the bot do one frame's work.
    pub fn think(&mut self, game: &GameEntry) {
        let Some(finding) = self.search.as_mut().and_then(|search| search.step(WORK_PER_FRAME)) else { return };
        (self.search, self.is_good) = (None, matches!(finding, Finding::Solution(_)));
        self.text = match finding {
            Finding::Solution(record) => {
                let moves = tr!("moves", count = record.move_count());
                match record.score().filter(|_| self.is_for_score) {
                    Some(score) => tr!("verdict-scores", score = wording::points(game, score)),
                    None if game.name.counts_moves() => tr!("verdict-fewest", moves = moves),
                    None => tr!("verdict-wins", moves = moves),
                }
            }
            Finding::Impossible if self.is_for_score => tr!("verdict-no-score"),
            Finding::Impossible => tr!("verdict-impossible"),
            _ => tr!("verdict-unknown"),
        };
    }
}

/// The marks on the board say where.
fn explain(fault: &Fault, game: GameName) -> String {
    match fault.kind {
        FaultKind::UnknownPiece => tr!("fault-unknown-piece"),
        FaultKind::NothingToClear => tr!("fault-nothing-to-clear", game = game.as_str()),
        FaultKind::NoMove => tr!("fault-no-move"),
        FaultKind::MixedDeal => tr!("fault-mixed-deal"),
        FaultKind::Floating => tr!("fault-floating"),
        FaultKind::NotOneRosie => tr!("fault-not-one-rosie"),
        FaultKind::NotOneGoal => tr!("fault-not-one-goal"),
        FaultKind::SplitBlock => tr!("fault-split-block"),
        FaultKind::Unsupported => tr!("fault-unsupported"),
        FaultKind::WouldJoin => tr!("fault-would-join"),
        FaultKind::SplitBox => tr!("fault-split-box"),
        FaultKind::NotInRuleset => tr!("fault-not-in-ruleset"),
        FaultKind::NotInTens => tr!("fault-not-in-tens"),
        _ => tr!("fault-other", cause = fault.error.to_string()),
    }
}
