//! What follows the end of a game.

use blastbox_rules::Status;

use super::loss::Loss;
use super::{Action, Play};
use super::{WayOut, aids, choose, popups};
use crate::audio::Sound;
use crate::games::Finale;
use crate::input::Key;
use crate::progress::{DailiesFile, Earned, Origin, Snapshot};
use crate::render::Sprite;
use crate::screens::celebration::Celebration;
use crate::screens::dialog::Dialog;
use crate::screens::lists::LevelList;
use crate::screens::menu::Menu;
use crate::screens::{Context, Transition, map, wording};
use crate::session::Ending;
use crate::text::tr;
use crate::ui::Tone::{Blue, Green, Orange};

pub fn follow(play: &Play, context: &mut Context) -> Transition {
    let (game, origin, snapshot) = (play.game.entry, &play.ticket.origin, play.session.snapshot());
    let (status, score) = (snapshot.record.status(), wording::score(game, snapshot.score));
    let is_new_best = origin.keeps_scores()
        && snapshot.record.is_success()
        && play.before.bests.is_beaten_by(snapshot.score.points, game.name);
    let headline = if status == Status::Won { Some(tr!("you-win")) } else { is_new_best.then(|| tr!("new-best")) };
    context.sounds.push(match status {
        _ if headline.is_some() => Sound::Win,
        Status::Lost => Sound::Lose,
        _ => Sound::Goal,
    });
    if play.shows_its_loss() {
        return Transition::push(Loss::new(play, context));
    }

    let (stars, next) = (play.before.marks.stars(snapshot.score, game.name), next_stem(play, context));
    let (at_once, afterwards) = match (game.finale, origin.stem()) {
        (Finale::LevelList, Some(stem)) => {
            if !snapshot.record.is_success() {
                context.profile.note_setback(origin);
            }
            let marks = play.before.marks.get().filter(|_| snapshot.record.is_success());
            let heading =
                match marks.and_then(|marks| wording::mark_after(game, marks, stars, snapshot.score.is_assisted)) {
                    Some((name, mark)) => tr!("you-scored-below", score = &score, name = name, mark = mark),
                    None => tr!("you-scored", score = &score),
                };
            let list = LevelList::new(origin.pack(), context).with_heading(heading);
            let list = list.after(Some(stem.to_owned()), next.filter(|_| !play.before.was_next_open));
            (Menu::go(play.game.clone(), context), Transition::push(list))
        }
        (Finale::MainScreen, Some(_)) if status == Status::Won && origin.pack().is_classic() => {
            (Transition::Stay, Menu::go(play.game.clone(), context))
        }
        _ => {
            let dialog = result(play, &snapshot, stars, context);
            (Transition::Stay, Transition::push(with_choices(dialog, play, &snapshot, next, context)))
        }
    };
    let afterwards = afterwards.then(pack_ending(play, context));
    // On a map's long road the card of the result is celebration enough.
    at_once.then(match headline.filter(|_| play.way_out != WayOut::Map) {
        Some(headline) => Transition::push(Celebration::new(headline, score, stars, afterwards)),
        None => afterwards,
    })
}

/// Leaves a level that has been won or skipped for the next one.
pub fn go_on(play: &Play, context: &mut Context) -> Transition {
    match next_stem(play, context) {
        Some(stem) if play.way_out == WayOut::Map => Transition::answer(map::Action::GoOnTo(stem)),
        Some(stem) => choose(play.ticket.origin.pack(), &stem, context),
        None => Transition::Pop,
    }
}

/// That of the next level, if it is open.
fn next_stem(play: &Play, context: &mut Context) -> Option<String> {
    let (pack, stem) = (play.ticket.origin.pack(), play.ticket.origin.stem()?);
    let progress = context.profile.progress(pack);
    context.profile.pack(pack).open_after(stem, &progress)
}

/// For the win that finishes a pack.
fn pack_ending(play: &Play, context: &mut Context) -> Transition {
    let id = play.ticket.origin.pack();
    let (earned, progress, pack) = (context.profile.earned(id), context.profile.progress(id), context.profile.pack(id));
    if !play.before.was_unfinished || pack.current(&progress).is_some() || earned.len() < 2 {
        return Transition::Stay;
    }
    let name = if id.is_classic() { play.game.entry.title.text() } else { wording::pack_title(pack) };
    let words = if pack.is_endless { tr!("pack-ending-endless", pack = name) } else { tr!("pack-ending", pack = name) };
    let mut dialog = Dialog::new(tr!("the-end"), words).with_confetti().closing(tr!("hooray"), Green);
    let count =
        |is_counted: fn(&&Earned) -> bool| wording::share(earned.iter().filter(is_counted).count(), earned.len());
    dialog.sprite = Some(Sprite::Trophy);
    dialog.statistics = vec![(tr!("stars"), wording::stars(&earned)), (tr!("levels-won"), count(|level| level.is_won))];
    Transition::push(dialog)
}

fn result(play: &Play, Snapshot { record, score, .. }: &Snapshot, stars: u8, context: &mut Context) -> Dialog {
    let (game, origin) = (play.game.entry, &play.ticket.origin);
    let Ending { title, reason, statistics } = play.session.view().ending();
    let fewest = play.before.fewest_moves().filter(|_| record.status() == Status::Won);
    let mut dialog = Dialog::new(title, if fewest == Some(play.session.moves()) { tr!("perfect") } else { reason });
    match record.is_success() {
        true if play.way_out == WayOut::Map && !play.finish.is_late(context.clock.now) => {
            dialog = dialog.with_stars(stars).with_confetti()
        }
        true => dialog = dialog.with_stars(stars),
        false => dialog.sprite = Some(Sprite::BrokenHeart),
    }
    if let Some(idea) = play.before.idea().filter(|_| record.status() == Status::Lost) {
        dialog.text = format!("{}\n{idea}", dialog.text);
    }
    play.par.rate(&mut dialog, record, origin, context);

    let table = &mut dialog.statistics;
    if record.status() != Status::Lost {
        table.push((tr!("score"), wording::score(game, *score)));
        for best in context.profile.bests(origin).shown(game.name) {
            let name = if best.is_assisted { tr!("best-assisted") } else { tr!("best") };
            table.push((name, wording::points(game, best.points)));
        }
        let marks = play.before.marks.get().filter(|_| record.is_success());
        table.extend(marks.and_then(|marks| wording::mark_after(game, marks, stars, score.is_assisted)));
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
fn with_choices(
    mut dialog: Dialog,
    play: &Play,
    snapshot: &Snapshot,
    next: Option<String>,
    context: &mut Context,
) -> Dialog {
    let is_lost = snapshot.record.status() == Status::Lost;
    let again = |dialog: Dialog, label, tone| dialog.answer(label, tone, Action::Restart).with_key(Key::Restart);
    if play.is_a_replay() {
        if play.way_out != WayOut::Game {
            dialog = dialog.answer(tr!("try-this-board"), Green, Action::TryBoard);
        }
        dialog = again(dialog, tr!("watch-again"), Orange);
    } else {
        dialog = match next {
            _ if snapshot.can_undo => {
                let dialog = match play.session.way_back().filter(|&moves| moves > 0) {
                    Some(moves) => popups::with_way_back(dialog, moves),
                    None => dialog.answer(tr!("undo"), Green, Action::Undo),
                };
                again(dialog.with_key(Key::Undo), tr!("try-again"), Orange)
            }
            _ if is_lost => again(dialog, tr!("try-again"), Green),
            Some(_) => again(dialog.tell(tr!("next-level"), Green, Action::GoOn), tr!("play-again"), Orange),
            None => again(dialog, tr!("play-again"), Green),
        };
        if is_lost || snapshot.record.level().is_for_score() {
            dialog = dialog.tell(tr!("show-me"), Orange, Action::ShowMe);
        }
        dialog = match aids::may_skip(play, context) {
            true => dialog.answer(tr!("skip-level"), Orange, Action::Skip),
            false => dialog.tell(tr!("share"), Blue, Action::Share),
        };
    }
    let way_out = if play.way_out == WayOut::Menu { tr!("close") } else { play.way_out.label() };
    dialog.answer(way_out, Blue, Action::Leave)
}
