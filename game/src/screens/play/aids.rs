//! Help for a player who is stuck: the solver's game, and skipping a level.

use blastbox_rules::{Finding, Record, Search, Status};

use super::{Action, Play};
use super::{WayOut, begin, ending, popups};
use crate::progress::{Origin, ReplaySource};
use crate::screens::waiting::Waiting;
use crate::screens::{Context, Transition, WORK_PER_FRAME};
use crate::text::tr;

/// Lets the solver search the very deal on screen.
pub fn show_me(play: &Play) -> Transition {
    if let Some(win) = &play.before.shortest_win {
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
    context.profile.note_help(&play.ticket.origin, &solution);
    let status = play.session.status();
    let (below, way_out) = match status {
        Status::Won | Status::Over => (Transition::Pop, play.way_out),
        Status::Playing | Status::Lost => {
            play.session.note_earlier_help();
            play.save(context);
            let pause = (status == Status::Playing).then(|| Transition::push(popups::pause(play, context)));
            (pause.unwrap_or(Transition::Stay), WayOut::Game)
        }
    };
    let replay = begin(Origin::Replay(solution, ReplaySource::Solver), way_out, context);
    replay.map_or(Transition::Stay, |replay| below.then(replay.push(context)))
}

pub fn may_skip(play: &Play, context: &mut Context) -> bool {
    let (origin, is_lost) = (&play.ticket.origin, play.session.status() == Status::Lost);
    let stem = origin.stem().filter(|stem| context.profile.pack(origin.pack()).can_be_skipped(stem));
    stem.is_some_and(|stem| context.profile.progress(origin.pack()).may_skip(stem, is_lost))
}

pub fn skip(play: &Play, context: &mut Context) -> Transition {
    context.profile.skip(&play.ticket.origin);
    ending::go_on(play, context)
}
