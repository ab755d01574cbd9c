//! The questions that are asked during a game.

use std::rc::Rc;

use super::aids;
use super::{Action, Play};
use crate::games::LoadedGame;
use crate::input::Key;
use crate::screens::dialog::Dialog;
use crate::screens::help::Help;
use crate::screens::{Context, Transition};
use crate::text::tr;
use crate::ui::Tone::{Caution, Main, Plain};

/// A timed game waits for the tap that starts its clock. It says how to play until its first tip has been seen.
pub fn ready(play: &Play, context: &Context) -> Dialog {
    let first_tip = play.session.view().tips().into_iter().next();
    let is_new = first_tip.is_some_and(|tip| !context.settings().tips_seen.contains(tip.key));
    let rule = (play.game.entry.rules)().into_iter().next().filter(|_| is_new);
    let words = rule.map_or_else(|| tr!("ready-help"), |rule| tr!("ready-help-first", rule = rule.text.text()));
    let dialog = Dialog::new(tr!("ready"), words).closing(tr!("start"), Main);
    with_help(dialog, play.game.clone()).answer(play.way_out.label(), Caution, Action::Leave)
}

/// Escape resumes. Back leaves, as on a phone pressing it again and again has to lead out of the game.
pub fn pause(play: &Play, context: &mut Context) -> Dialog {
    let mut dialog = Dialog::new(tr!("paused"), play.level.idea().unwrap_or_default())
        .closing(tr!("resume"), Main)
        .with_key(Key::Escape);
    if !play.is_a_replay() {
        dialog = dialog.tell(tr!("show-me"), Plain, Action::ShowMe);
    }
    dialog = with_help(dialog, play.game.clone()).answer(tr!("settings"), Plain, Action::Settings).tell(
        tr!("share"),
        Plain,
        Action::Share,
    );
    if let Some(tone) = aids::skip_tone(play, context) {
        dialog = dialog.tell(tr!("skip-level"), tone, Action::AskToSkip);
    }
    dialog.answer(play.way_out.label(), Caution, Action::Leave)
}

fn with_help(dialog: Dialog, game: Rc<LoadedGame>) -> Dialog {
    dialog.button(tr!("how-to-play"), Plain, move |_| Transition::push(Help(game.clone())))
}

pub fn confirm_restart() -> Dialog {
    let question = Dialog::new(tr!("restart-question"), tr!("restart-help"));
    question.answer(tr!("restart"), Caution, Action::Restart).closing(tr!("keep-playing"), Main)
}

/// A hint has found no win. This many moves ago there was one.
pub fn offer_undo(moves: u32) -> Dialog {
    let dialog = match moves {
        0 => Dialog::new(tr!("no-hint"), tr!("no-hint-help")),
        _ => {
            let words = format!("{}\n{}", tr!("no-hint-offer"), tr!("way-back-is-help"));
            with_way_back(Dialog::new(tr!("no-hint"), words), moves)
        }
    };
    dialog.closing(tr!("keep-trying"), Plain)
}

pub fn with_way_back(dialog: Dialog, moves: u32) -> Dialog {
    dialog.answer(tr!("undo-moves", moves = tr!("moves", count = moves)), Main, Action::UndoMany(moves))
}
