//! Free play: a fresh level of a chosen difficulty, made as a daily puzzle is.

use blastbox_rules::{Difficulty, GameName, Generator};

use super::dialog::Dialog;
use super::play::{self, WayOut};
use super::waiting::Waiting;
use super::{Context, Transition, WORK_PER_FRAME, wording};
use crate::progress::{Origin, Resumable, Slot};
use crate::text::tr;
use crate::ui::Tone;

/// Asks for a difficulty. A level that is under way is offered first.
pub fn ask(game: GameName, context: &mut Context) -> Transition {
    let in_hand = move |context: &mut Context| {
        context.profile.attempts().saved_game(game, Slot::Free).filter(Resumable::is_under_way)
    };
    let mut question = match in_hand(context) {
        None => Dialog::new(tr!("free-play"), tr!("free-play-help")),
        Some(_) => Dialog::new(tr!("free-play"), tr!("free-play-in-hand")).button(
            tr!("continue"),
            Tone::Main,
            move |context| {
                let play = in_hand(context).and_then(|saved| play::resume(saved, WayOut::Menu, context));
                play.map_or(Transition::Pop, |play| play.go(context))
            },
        ),
    };
    for difficulty in Difficulty::ALL {
        question = question.button(wording::difficulty(difficulty), Tone::Caution, move |context| {
            Transition::Pop.then(begin(game, difficulty, context))
        });
    }
    Transition::push(question.cancellable())
}

pub fn begin(game: GameName, difficulty: Difficulty, context: &mut Context) -> Transition {
    let seed = context.fixed_seed.unwrap_or_else(|| context.platform.call(|it| it.fresh_seed()));
    let mut generator = Generator::graded(game, difficulty.into(), seed);
    Waiting::for_work(tr!("level-being-made"), move |context| {
        let play = play::begin(Origin::Free(difficulty, generator.step(WORK_PER_FRAME)?, seed), WayOut::Menu, context);
        Some(play.map_or(Transition::Stay, |play| play.go(context)))
    })
}
