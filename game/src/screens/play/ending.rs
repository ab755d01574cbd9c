//! The screens that follow the end of a game. What it has earned is decided in `progress`.

use blastbox_rules::{Daily, GameName, Status};

use super::loss::Loss;
use super::{Action, Play};
use super::{WayOut, choose, par, popups};
use crate::audio::Sound;
use crate::games::Finale;
use crate::input::Key;
use crate::progress::{DailiesFile, Earnings, Feat, Origin, ReplaySource, Snapshot};
use crate::render::Sprite;
use crate::screens::celebration::Celebration;
use crate::screens::dialog::Dialog;
use crate::screens::lists::LevelList;
use crate::screens::menu::Menu;
use crate::screens::{Context, Transition, map, wording};
use crate::session::Ending;
use crate::text::tr;
use crate::ui::Tone::{Caution, Main, Plain};

pub fn follow(play: &Play, context: &mut Context) -> Transition {
    let (game, origin, snapshot) = (play.game.entry, &play.attempt.origin, play.session.snapshot());
    if play.is_a_replay() {
        context.sounds.push(Sound::Goal);
        return Transition::push(end_of_replay(play, &snapshot));
    }
    let Some(ended) = snapshot.ended() else { return Transition::Stay };
    let earnings = context.profile.attempts().earnings(&play.attempt, &ended, play.par.solver_score());
    let (status, score, stars) = (ended.status, wording::score(game, ended.score), earnings.stars);
    let headline = earnings.feat.map(|feat| match feat {
        Feat::Win => tr!("you-win"),
        Feat::NewBest => tr!("new-best"),
        Feat::NewStar => tr!("new-star"),
    });
    context.sounds.push(match status {
        _ if headline.is_some() => Sound::Win,
        Status::Lost => Sound::Lose,
        _ => Sound::Goal,
    });
    if play.shows_its_loss() {
        return Transition::push(Loss::new(play, context));
    }

    let (at_once, afterwards) = match (game.finale, origin.stem().filter(|_| origin.own_number().is_none())) {
        (Finale::LevelList, Some(stem)) => {
            let marks = play.level.marks().filter(|_| snapshot.record.is_success());
            let heading =
                match marks.and_then(|marks| wording::mark_after(game, marks, stars, snapshot.score.is_assisted)) {
                    Some((name, mark)) => tr!("you-scored-below", score = &score, name = name, mark = mark),
                    None => tr!("you-scored", score = &score),
                };
            let list = LevelList::new(origin.pack(), context).with_heading(heading);
            let list = list.after(Some(stem.to_owned()), earnings.next.clone().filter(|_| earnings.opens_next));
            (Menu::go(play.game.clone(), context), Transition::push(list))
        }
        (Finale::MainScreen, Some(_)) if status == Status::Won && origin.pack().is_classic() => {
            (Transition::Stay, Menu::go(play.game.clone(), context))
        }
        _ => {
            let dialog = result(play, &snapshot, &earnings, context);
            (
                Transition::Stay,
                Transition::push(with_choices(dialog, play, &snapshot, earnings.next.is_some(), context)),
            )
        }
    };
    let afterwards = if earnings.finishes_pack { afterwards.then(pack_ending(play, context)) } else { afterwards };
    // On a map's long road the card of the result is celebration enough.
    at_once.then(match headline.filter(|_| play.way_out != WayOut::Map) {
        Some(headline) => Transition::push(Celebration::new(headline, score, stars, afterwards)),
        None => afterwards,
    })
}

/// Nothing in this dialog may look like a win of the player's own.
fn end_of_replay(play: &Play, Snapshot { record, score, .. }: &Snapshot) -> Dialog {
    let words = match (record.status(), &play.attempt.origin) {
        (Status::Won, Origin::Replay(_, ReplaySource::Solver)) => tr!("replay-solver-won"),
        (Status::Won, _) => tr!("replay-won"),
        (Status::Lost, _) => tr!("replay-lost"),
        _ => tr!("replay-ended"),
    };
    let mut dialog = Dialog::new(play.level.title.clone(), words);
    if record.status() != Status::Lost {
        dialog.statistics.push((tr!("score"), wording::score(play.game.entry, *score)));
    }
    if play.way_out != WayOut::Game {
        dialog = dialog.answer(tr!("try-this-board"), Main, Action::TryBoard);
    }
    with_way_out(dialog.answer(tr!("watch-again"), Caution, Action::Restart).with_key(Key::Restart), play)
}

/// Leaves a level that has been won or skipped for the next one.
pub fn go_on(play: &Play, context: &mut Context) -> Transition {
    match context.profile.attempts().next_level(&play.attempt.origin) {
        Some(stem) if play.way_out == WayOut::Map => Transition::answer(map::Action::GoOnTo(stem)),
        Some(stem) => choose(play.attempt.origin.pack(), &stem, context),
        None => Transition::Pop,
    }
}

/// The closing dialog for the win that finishes a pack.
fn pack_ending(play: &Play, context: &mut Context) -> Transition {
    let id = play.attempt.origin.pack();
    let mut earned = context.profile.earned(id);
    let pack = context.profile.pack(id);
    earned.truncate(pack.course().len());
    let name = if id.is_classic() { play.game.entry.title.text() } else { wording::pack_title(pack) };
    let words = if pack.is_endless { tr!("pack-ending-endless", pack = name) } else { tr!("pack-ending", pack = name) };
    let mut dialog = Dialog::new(tr!("the-end"), words).with_confetti().closing(tr!("hooray"), Main);
    let won = wording::share(earned.iter().filter(|level| level.is_won()).count(), earned.len());
    dialog.sprite = Some(Sprite::Trophy);
    dialog.statistics = vec![(tr!("stars"), wording::stars(&earned)), (tr!("levels-won"), won)];
    Transition::push(dialog)
}

fn result(
    play: &Play,
    Snapshot { record, score, .. }: &Snapshot,
    earnings: &Earnings,
    context: &mut Context,
) -> Dialog {
    let (game, origin, stars) = (play.game.entry, &play.attempt.origin, earnings.stars);
    let Ending { title, reason, statistics } = play.session.view().ending();
    let fewest = play.level.fewest_moves().filter(|_| record.status() == Status::Won);
    let mut dialog =
        Dialog::new(title, if fewest == Some(play.session.overview().moves) { tr!("perfect") } else { reason });
    match record.is_success() {
        true if play.way_out == WayOut::Map && !play.finish.is_late(context.clock.now) => {
            dialog = dialog.with_stars(stars).with_confetti()
        }
        true => dialog = dialog.with_stars(stars),
        false => dialog.sprite = Some(Sprite::BrokenHeart),
    }
    if let Some(idea) = play.level.idea().filter(|_| record.status() == Status::Lost) {
        dialog.text = format!("{}\n{idea}", dialog.text);
    }
    par::add_rating(&mut dialog, earnings);

    let table = &mut dialog.statistics;
    if record.status() != Status::Lost {
        table.push((tr!("score"), wording::score(game, *score)));
        for best in context.profile.attempts().bests(origin).shown(game.name) {
            let name = if best.is_assisted { tr!("best-assisted") } else { tr!("best") };
            table.push((name, wording::points(game, best.points)));
        }
        let marks = play.level.marks().filter(|_| record.is_success());
        table.extend(marks.and_then(|marks| wording::mark_after(game, marks, stars, score.is_assisted)));
    } else if let Some(points) = record.score().filter(|_| game.name == GameName::Bubbles) {
        table.push((tr!("score"), wording::points(game, points)));
    }
    table.extend(statistics);
    table.extend(fewest.map(|moves| (tr!("fewest"), tr!("moves", count = moves))));
    if let Origin::Daily(daily, _) = origin {
        let today = context.today().unwrap_or(daily.day);
        let streak = context.profile.store.load(DailiesFile).streak(today);
        table.extend((streak > 0).then(|| (tr!("streak"), tr!("days", count = streak))));
    }
    dialog
}

fn with_choices(
    mut dialog: Dialog,
    play: &Play,
    snapshot: &Snapshot,
    is_next_open: bool,
    context: &mut Context,
) -> Dialog {
    let is_lost = snapshot.record.status() == Status::Lost;
    let again = |dialog: Dialog, label, tone| dialog.answer(label, tone, Action::Restart).with_key(Key::Restart);
    if is_todays_still_open(play, context) && !is_lost {
        dialog.text = format!("{}\n{}", dialog.text, tr!("daily-still-open"));
        dialog = dialog.tell(tr!("daily-start"), Main, Action::PlayToday);
    } else {
        dialog = match is_next_open {
            _ if snapshot.can_undo => {
                let dialog = match play.session.aids().way_back.filter(|&moves| moves > 0) {
                    Some(moves) => popups::with_way_back(dialog, moves),
                    None => dialog.answer(tr!("undo"), Main, Action::Undo),
                };
                again(dialog.with_key(Key::Undo), tr!("try-again"), Caution)
            }
            _ if is_lost => again(dialog, tr!("try-again"), Main),
            true => again(dialog.tell(tr!("next-level"), Main, Action::GoOn), tr!("play-again"), Caution),
            false => again(dialog, tr!("play-again"), Main),
        };
    }
    if is_lost || snapshot.record.level().is_for_score() {
        dialog = dialog.tell(tr!("show-me"), Caution, Action::ShowMe);
    }
    let to_come = context.profile.attempts().setbacks_to_skip(&play.attempt.origin);
    if let Some(to_come @ 1..) = to_come {
        dialog.text = format!("{}\n{}", dialog.text, tr!("skip-later", count = to_come));
    }
    dialog = match to_come {
        Some(0) => dialog.tell(tr!("skip-level"), Caution, Action::AskToSkip),
        _ => dialog.tell(tr!("share"), Plain, Action::Share),
    };
    with_way_out(dialog, play)
}

fn with_way_out(dialog: Dialog, play: &Play) -> Dialog {
    let label = if play.way_out == WayOut::Menu { tr!("close") } else { play.way_out.label() };
    dialog.answer(label, Plain, Action::Leave)
}

/// Whether the game is an earlier day's puzzle, and today's has yet to be done.
fn is_todays_still_open(play: &Play, context: &mut Context) -> bool {
    let (Origin::Daily(played, _), Some(day)) = (&play.attempt.origin, context.today()) else { return false };
    played.day != day && !context.profile.store.load(DailiesFile).is_done(Daily { day, ..*played })
}
