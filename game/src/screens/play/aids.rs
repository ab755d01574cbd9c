//! Help for a player who is stuck: saying what it costs, the solver's game, and skipping a level.

use blastbox_rules::{Finding, Record, Search, Status};

use super::{Action, Play};
use super::{WayOut, begin, ending, popups};
use crate::progress::{Origin, ReplaySource};
use crate::screens::dialog::Dialog;
use crate::screens::waiting::Waiting;
use crate::screens::{Context, Transition, WORK_PER_FRAME};
use crate::session::Command;
use crate::text::tr;
use crate::ui::Tone;

/// This key is among the tips seen once the player has accepted what help costs.
const COST_TIP: &str = "help-costs";

/// The question to ask before an action that would make the attempt assisted. It is asked once, but for Show me in a
/// game that goes on, which is easily pressed by mistake.
pub fn ask_first(play: &Play, action: &Action, context: &Context) -> Option<Dialog> {
    let (session, origin, status) = (&play.session, &play.attempt.origin, play.session.status());
    let is_help = match action {
        Action::Hint => session.aids().can_hint,
        Action::Undo => session.aids().can_undo && session.aids().undo_is_help,
        Action::UndoMany(_) | Action::ExtraMoves => true,
        // The help with a daily puzzle counts for its later attempts too.
        Action::ShowMe => matches!(status, Status::Playing | Status::Lost) || matches!(origin, Origin::Daily(..)),
        _ => false,
    };
    if !is_help || !origin.keeps_scores() || session.overview().score.is_assisted {
        return None;
    }
    let has_been_told = context.settings().tips_seen.contains(COST_TIP);
    if has_been_told && (*action != Action::ShowMe || status != Status::Playing) {
        return None;
    }
    let accepted = Action::AcceptHelp(Box::new(action.clone()));
    let accept = move |_: &mut Context| Transition::Pop.then(Transition::tell(accepted.clone()));
    Some(
        Dialog::new(tr!("help-question"), tr!("help-costs"))
            .button(tr!("help-accept"), Tone::Main, accept)
            .cancellable(),
    )
}

pub fn note_acceptance(context: &mut Context) {
    context.change_settings(|settings| settings.tips_seen.extend([COST_TIP.to_owned()]));
}

/// Lets the solver search the very deal on screen.
pub fn show_me(play: &Play) -> Transition {
    if let Some(win) = &play.level.shortest_win {
        return Transition::answer(Action::Watch(Box::new(win.clone())));
    }
    let record = play.record();
    let (mut search, is_for_score) = (Search::new(record.level(), record.seed()), record.level().is_for_score());
    let what = if is_for_score { tr!("solver-searching") } else { tr!("solver-searching-win") };
    Waiting::for_work(what, move |context| match search.step(WORK_PER_FRAME)? {
        Finding::Solution(record) => Some(Transition::answer(Action::Watch(record))),
        _ => {
            context.notices.push(if is_for_score { tr!("solver-no-score") } else { tr!("solver-no-win") });
            Some(Transition::Stay)
        }
    })
}

/// A game that can go on waits under the solver's, and counts as assisted from then on.
pub fn watch(play: &mut Play, solution: Record, context: &mut Context) -> Transition {
    context.profile.attempts().note_help(&play.attempt.origin, &solution);
    let status = play.session.status();
    let (below, way_out) = match status {
        Status::Won | Status::Over => (Transition::Pop, play.way_out),
        Status::Playing | Status::Lost => {
            play.session.perform(Command::NoteHelp, context.clock.now);
            play.save(context);
            let pause = (status == Status::Playing).then(|| Transition::push(popups::pause(play, context)));
            (pause.unwrap_or(Transition::Stay), WayOut::Game)
        }
    };
    let replay = begin(Origin::Replay(solution, ReplaySource::Solver), way_out, context);
    replay.map_or(Transition::Stay, |replay| below.then(replay.push(context)))
}

/// The tone of the button that skips, which is there before it is allowed so that the player learns of it.
/// `None` for a level that is never skipped.
pub fn skip_tone(play: &Play, context: &mut Context) -> Option<Tone> {
    context
        .profile
        .attempts()
        .setbacks_to_skip(&play.attempt.origin)
        .map(|to_come| Tone::Plain.unless_disabled(to_come == 0))
}

pub fn ask_to_skip(play: &Play, context: &mut Context) -> Transition {
    let snapshot = play.session.snapshot();
    let question = match context.profile.attempts().setbacks_to_skip(&play.attempt.origin) {
        None => return Transition::Stay,
        Some(0) if !snapshot.stays_in_hand(&play.attempt.origin) || !play.is_begun() => {
            return Transition::answer(Action::Skip);
        }
        Some(0) => Dialog::new(tr!("skip-question"), tr!("skip-help"))
            .answer(tr!("skip"), Tone::Caution, Action::Skip)
            .closing(tr!("keep-playing"), Tone::Main),
        Some(to_come) => Dialog::note(tr!("skip"), tr!("skip-later", count = to_come)),
    };
    Transition::push(question)
}

pub fn skip(play: &Play, context: &mut Context) -> Transition {
    context.profile.attempts().skip(&play.attempt.origin);
    ending::go_on(play, context)
}
