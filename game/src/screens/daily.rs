//! Opening a daily puzzle.

use blastbox_rules::{Daily, GameName};

use super::dialog::Dialog;
use super::play::{self, WayOut};
use super::waiting::Waiting;
use super::{Context, Transition, WORK_PER_FRAME};
use crate::progress::{Origin, Resumable, Slot};
use crate::text::tr;
use crate::ui::Tone;

/// Plays today's puzzle, after asking if an earlier one has been begun.
pub fn choose(game: GameName, context: &mut Context) -> Transition {
    let Some(saved) = context.profile.attempts().saved_game(game, Slot::Daily) else { return begin(game, context) };
    if is_of_today(&saved, context) {
        return resume(game, context);
    }
    if !saved.is_under_way() {
        return begin(game, context);
    }
    let question = Dialog::new(tr!("still-playing"), tr!("daily-unfinished"))
        .button(tr!("daily-finish"), Tone::Main, move |context| Transition::Pop.then(resume(game, context)))
        .button(tr!("daily-start"), Tone::Caution, move |context| Transition::Pop.then(begin(game, context)));
    Transition::push(question.cancellable())
}

pub fn is_of_today(saved: &Resumable, context: &Context) -> bool {
    matches!(saved.origin, Origin::Daily(daily, _) if Some(daily.day) == context.today())
}

fn resume(game: GameName, context: &mut Context) -> Transition {
    let saved = context.profile.attempts().saved_game(game, Slot::Daily);
    match saved.and_then(|saved| play::resume(saved, WayOut::Home, context)) {
        Some(play) => play.go(context),
        None => begin(game, context),
    }
}

/// The date is taken now, and holds for the whole attempt.
fn begin(game: GameName, context: &mut Context) -> Transition {
    let Some(daily) = context.today().map(|day| Daily { game, day }) else {
        return Transition::Stay;
    };
    let mut generator = daily.generator();
    Waiting::for_work(tr!("daily-being-made"), move |context| {
        let play = play::begin(Origin::Daily(daily, generator.step(WORK_PER_FRAME)?), WayOut::Home, context);
        Some(play.map_or(Transition::Stay, |play| play.go(context)))
    })
}
