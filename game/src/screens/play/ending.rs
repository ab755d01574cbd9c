//! What follows the end of a game.

use blastbox_rules::Status;

use super::screen::{Action, Play};
use super::{WayOut, choose};
use crate::audio::Sound;
use crate::games::Finale;
use crate::input::Key;
use crate::progress::{DailiesFile, Origin, Snapshot};
use crate::render::Sprite;
use crate::screens::celebration::Celebration;
use crate::screens::dialog::Dialog;
use crate::screens::lists::LevelList;
use crate::screens::menu::Menu;
use crate::screens::{Context, Transition, wording};
use crate::session::Ending;
use crate::text::tr;
use crate::ui::Tone::{Blue, Green, Orange};

pub fn follow(play: &Play, context: &mut Context) -> Transition {
    let (game, origin, snapshot) = (play.game.entry, &play.ticket.origin, play.session.snapshot());
    let (status, score) = (snapshot.record.status(), wording::score(game, snapshot.score));
    let keeps_scores = matches!(origin, Origin::Pack(_) | Origin::Daily(..));
    let is_new_best = keeps_scores
        && snapshot.record.is_success()
        && play.before.bests.is_beaten_by(snapshot.score.points, game.name);
    let headline = if status == Status::Won { Some(tr!("you-win")) } else { is_new_best.then(|| tr!("new-best")) };
    context.sounds.push(match status {
        _ if headline.is_some() => Sound::Win,
        Status::Lost => Sound::Lose,
        _ => Sound::Goal,
    });

    let progress = context.profile.progress(game.name);
    let next = origin.stem().and_then(|stem| context.profile.pack(game.name).open_after(stem, &progress));
    let next = next.map(|level| level.stem.clone());
    let (at_once, afterwards) = match (game.finale, origin.stem()) {
        (Finale::LevelList, Some(stem)) => {
            let heading = tr!("you-scored", score = &score, reason = play.session.view().ending().reason);
            let list = LevelList::new(play.game.clone(), context).with_heading(heading);
            let list = list.after(Some(stem.to_owned()), next.filter(|_| !play.before.was_next_open));
            (Menu::go(play.game.clone(), context), Transition::push(list))
        }
        (Finale::MainScreen, Some(_)) if status == Status::Won => {
            (Transition::Stay, Menu::go(play.game.clone(), context))
        }
        _ => {
            (Transition::Stay, Transition::push(with_choices(result(play, &snapshot, context), play, &snapshot, next)))
        }
    };
    at_once.then(match headline {
        Some(headline) => Transition::push(Celebration::new(headline, score, afterwards)),
        None => afterwards,
    })
}

fn result(play: &Play, Snapshot { record, score, .. }: &Snapshot, context: &mut Context) -> Dialog {
    let (game, origin) = (play.game.entry, &play.ticket.origin);
    let Ending { title, reason, statistics } = play.session.view().ending();
    let fewest = play.before.fewest_moves.filter(|_| record.status() == Status::Won);
    let mut dialog = Dialog::new(title, if fewest == Some(play.session.moves()) { tr!("perfect") } else { reason });
    dialog.sprite = Some(if record.is_success() { Sprite::Star } else { Sprite::BrokenHeart });

    let table = &mut dialog.statistics;
    if record.status() != Status::Lost {
        table.push((tr!("score"), wording::score(game, *score)));
        for best in context.profile.bests(origin).shown(game.name) {
            let name = if best.is_assisted { tr!("best-assisted") } else { tr!("best") };
            table.push((name, wording::points(game, best.points)));
        }
    }
    table.extend(statistics);
    table.extend(fewest.map(|moves| (tr!("fewest"), tr!("moves", count = moves))));
    if let Origin::Daily(daily, _) = origin {
        let today = context.platform.call(|it| it.today()).unwrap_or(daily.day);
        let streak = context.profile.store.load(DailiesFile).streak(today);
        table.extend((streak > 0).then(|| (tr!("streak"), tr!("days", count = streak))));
    }
    dialog
}

/// `next` is the stem of the next level, if that is open.
fn with_choices(mut dialog: Dialog, play: &Play, snapshot: &Snapshot, next: Option<String>) -> Dialog {
    let (game, is_lost) = (play.game.name(), snapshot.record.status() == Status::Lost);
    let again = |dialog: Dialog, label, tone| dialog.answer(label, tone, Action::Restart).with_key(Key::Restart);
    if play.is_a_replay() {
        dialog = again(dialog.answer(tr!("try-this-board"), Green, Action::TryBoard), tr!("watch-again"), Orange);
    } else {
        dialog = match next {
            _ if snapshot.can_undo => {
                again(dialog.answer(tr!("undo"), Green, Action::Undo).with_key(Key::Undo), tr!("try-again"), Orange)
            }
            _ if is_lost => again(dialog, tr!("try-again"), Green),
            Some(stem) => {
                let dialog = dialog.button(tr!("next-level"), Green, move |context| choose(game, &stem, context));
                again(dialog, tr!("play-again"), Orange)
            }
            None => again(dialog, tr!("play-again"), Green),
        };
        if game.is_for_score() {
            dialog =
                dialog.button(tr!("watch-the-solver"), Orange, |_| Transition::Tell(Box::new(Action::Demonstrate)));
        }
        dialog = dialog.button(tr!("share"), Blue, |_| Transition::Tell(Box::new(Action::Share)));
    }
    let way_out = if play.way_out == WayOut::Menu { tr!("close") } else { play.way_out.label() };
    dialog.answer(way_out, Blue, Action::Leave)
}
