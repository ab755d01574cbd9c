//! Sending and opening share codes.

use blastbox_rules::{CodeError, Draft, Level, Shared};

use super::dialog::Dialog;
use super::lists::OwnLevelList;
use super::menu::Menu;
use super::play::{self, WayOut};
use super::waiting::Waiting;
use super::{Context, Transition, backup, wording};
use crate::platform::Reply;
use crate::progress::{Origin, ReplaySource};
use crate::text::{sentence, shortened, tr};
use crate::ui::Tone;

/// Asks which of these to share. Each has its label.
pub fn ask(subjects: impl IntoIterator<Item = (String, Shared)>) -> Transition {
    let mut question = Dialog::new(tr!("share"), tr!("share-help"));
    for (label, shared) in subjects {
        question = question.button(label, Tone::Main, move |context| Transition::Pop.then(share(&shared, context)));
    }
    Transition::push(question.cancellable())
}

fn share(shared: &Shared, context: &mut Context) -> Transition {
    let code = match shared.to_code() {
        Ok(code) => code,
        Err(error) => return Transition::push(Dialog::note(tr!("not-copied"), explain(&error))),
    };
    let (text, confirmation) = match context.platform.call(|it| it.site()) {
        Some(site) => (format!("{site}#{code}"), tr!("share-link-copied")),
        None => (code, tr!("share-code-copied")),
    };
    if !context.platform.call(|it| it.can_share()) {
        return copy(&text, confirmation, context);
    }
    let (reply, pending) = Reply::new();
    context.platform.call(|it| it.share(&text, reply));
    Waiting::for_reply(tr!("share"), pending, context, move |reply, context| match reply {
        // A page inside another site's frame has the share sheet, and is not allowed to open it.
        Some(Err(_)) => copy(&text, confirmation.clone(), context),
        Some(Ok(())) | None => Transition::Stay,
    })
}

/// The notice only says that the text is on the clipboard once the platform has confirmed it.
pub fn copy(text: &str, confirmation: String, context: &mut Context) -> Transition {
    let (reply, pending) = Reply::new();
    context.platform.call(|it| it.copy(text, reply));
    Waiting::for_reply(tr!("copying"), pending, context, move |reply, _| match reply {
        Some(Ok(())) => Transition::push(Dialog::note(tr!("copied"), confirmation.clone())),
        Some(Err(why)) => Transition::push(Dialog::note(tr!("not-copied"), sentence(&why))),
        None => Transition::Stay,
    })
}

/// Opens the code or the backup that another app has sent, if there is one.
pub fn open_received(context: &mut Context) -> Transition {
    match context.platform.call(|it| it.received()) {
        Some(Ok(bytes)) => {
            backup::offer(&bytes).unwrap_or_else(|| open_code(&String::from_utf8_lossy(&bytes), context))
        }
        Some(Err(why)) => Transition::push(Dialog::note(tr!("code-not-opened"), sentence(&why))),
        None => Transition::Stay,
    }
}

pub fn open_code(text: &str, context: &mut Context) -> Transition {
    let opened = Shared::from_code(text).map_err(|error| explain(&error)).and_then(|shared| match shared {
        Shared::Game(record) => {
            let play = play::begin(Origin::Replay(*record, ReplaySource::Code), WayOut::Menu, context);
            Ok(play.map_or(Transition::Stay, |play| play.go(context)))
        }
        Shared::Level(level) => adopt(&level, context),
    });
    opened.unwrap_or_else(|why| Transition::push(Dialog::note(tr!("code-not-opened"), why)))
}

/// Puts a level under My Levels, unless its board is there already under any name, and shows it.
fn adopt(level: &Level, context: &mut Context) -> Result<Transition, String> {
    let (game, mut draft) = (context.game(level.game()), Draft::from(level));
    if draft.name().trim().is_empty() {
        draft.set_name(&tr!("shared-level"));
    }
    let (mut own, fingerprint) = (context.profile.pack(game.name()).own().iter(), level.fingerprint());
    let known = own.find(|it| it.fingerprint() == fingerprint);
    let name = known.and_then(|known| known.level.name()).unwrap_or(draft.name()).to_owned();
    let number = match known.and_then(|known| known.own_number()) {
        Some(number) => number,
        None => (context.profile.library().with_own_levels(game.name(), |own| own.add(&draft)))
            .map_err(|trouble| tr!("level-not-saved", cause = wording::cause(&trouble)))?,
    };
    let heading = tr!("level-adopted", name = shortened(&name), game = game.entry.title.text());
    let list = OwnLevelList::new(game.clone(), context).showing(number, heading);
    Ok(Menu::go(game, context).then(Transition::push(list)))
}

fn explain(error: &CodeError) -> String {
    match error {
        CodeError::NotACode => tr!("code-not-a-code"),
        CodeError::Newer => tr!("code-newer"),
        CodeError::TooLarge => tr!("code-too-large"),
        CodeError::Unplayable(cause) => tr!("code-unplayable", cause = cause),
        _ => tr!("code-damaged"),
    }
}
