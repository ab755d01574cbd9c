//! The ways into the designer. None drops unsaved work without asking.

use std::rc::Rc;

use blastbox_rules::{Draft, GameName};

use super::screen::Designer;
use super::workbench::Workbench;
use crate::games::LoadedGame;
use crate::progress::DraftFile;
use crate::screens::dialog::Dialog;
use crate::screens::menu::Menu;
use crate::screens::{Context, Transition};
use crate::text::tr;
use crate::ui::Tone;

/// The draft that was left, with its number, if it has changes that are saved nowhere else.
pub fn unsaved_draft(game: GameName, context: &mut Context) -> Option<(Draft, Option<u32>)> {
    let saved = context.profile.store.load(DraftFile(game))?;
    Some((saved.unsaved(context.profile.pack(game))?, saved.number))
}

/// Opens the own level with this number, or a blank one.
pub fn ask_to_open(game: Rc<LoadedGame>, number: Option<u32>, context: &mut Context) -> Transition {
    match unsaved_draft(game.name(), context) {
        None => open(game, number, context),
        Some((_, of)) if number.is_some() && of == number => resume(game, context),
        Some(_) => {
            let same_game = game.clone();
            let question = Dialog::new(tr!("unsaved-draft"), tr!("unsaved-draft-help"))
                .button(tr!("continue-draft"), Tone::Main, move |context| resume(same_game.clone(), context))
                .button(tr!("discard-draft"), Tone::Caution, move |context| open(game.clone(), number, context));
            Transition::push(question.cancellable())
        }
    }
}

pub fn resume(game: Rc<LoadedGame>, context: &mut Context) -> Transition {
    match unsaved_draft(game.name(), context) {
        Some((draft, number)) => enter(Workbench::new(game, draft, number), context),
        None => open(game, None, context),
    }
}

pub fn open(game: Rc<LoadedGame>, number: Option<u32>, context: &mut Context) -> Transition {
    let draft = context.profile.pack(game.name()).own_draft(number);
    let bench = Workbench::new(game, draft, number);
    bench.keep(&mut context.profile.store);
    enter(bench, context)
}

fn enter(bench: Workbench, context: &mut Context) -> Transition {
    Menu::go(bench.game.clone(), context).then(Transition::push(Designer::new(bench)))
}
