//! The screens that follow the end of a game. What it has earned is decided in `progress`.

use blastbox_rules::{GameName, Status};

use super::loss::Loss;
use super::victory::{Victory, Win};
use super::{Action, Play};
use super::{WayOut, choose, par, popups};
use crate::audio::Sound;
use crate::games::Finale;
use crate::input::Key;
use crate::progress::{DailiesFile, Earnings, Feat, Origin, ReplaySource, Restoration, Score, Snapshot};
use crate::render::Sprite;
use crate::screens::celebration::Celebration;
use crate::screens::dialog::Dialog;
use crate::screens::lists::LevelList;
use crate::screens::menu::Menu;
use crate::screens::worlds::{Outlook, Scenes};
use crate::screens::{Context, Transition, daily, free_play, wording};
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
    context.sounds.push(match status {
        _ if earnings.feat.is_some() => Sound::Win,
        Status::Lost => Sound::Lose,
        _ => Sound::Goal,
    });
    if play.shows_its_loss() {
        return Transition::push(Loss::new(play, context));
    }

    let worlds = Restoration::of(&mut context.profile);
    let (at_once, afterwards) = match (game.finale, origin.stem().filter(|_| origin.own_number().is_none())) {
        _ if status == Status::Won => {
            (Transition::Stay, Transition::push(Victory::new(win(play, ended.score, &earnings, &worlds, context))))
        }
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
        _ => {
            let dialog = result(play, &snapshot, &earnings, context);
            (
                Transition::Stay,
                Transition::push(with_choices(dialog, play, &snapshot, has_a_next_level(play, &earnings), context)),
            )
        }
    };
    let afterwards = if earnings.finishes_pack { afterwards.then(pack_ending(play, context)) } else { afterwards };
    // The card of a win plays its scenes when it is left.
    let afterwards = match status {
        Status::Won => afterwards,
        _ => Scenes::between(&play.level.restoration, &worlds).then(afterwards),
    };
    at_once.then(match earnings.feat {
        Some(Feat::NewBest) => Transition::push(Celebration::new(tr!("new-best"), score, stars, afterwards)),
        Some(Feat::NewStar) => Transition::push(Celebration::new(tr!("new-star"), score, stars, afterwards)),
        Some(Feat::Win) | None => afterwards,
    })
}

fn win(play: &Play, score: Score, earnings: &Earnings, worlds: &Restoration, context: &mut Context) -> Win {
    let (game, earlier, ending) = (play.game.entry, play.attempt.before.bests, play.session.view().ending());
    let best = match earlier.is_beaten_by(score.points, game.name) {
        true => (!earlier.is_empty()).then(|| tr!("new-best")),
        false => wording::bests(game, earlier),
    };
    let fewest = play.level.fewest_moves().map(|fewest| match fewest == play.session.overview().moves {
        true => tr!("perfect"),
        false => tr!("fewest-moves", count = fewest),
    });
    let mark = play.level.marks().and_then(|marks| wording::mark_after(game, marks, earnings.stars, score.is_assisted));
    let figures = ending.statistics.into_iter().chain(streak(play, context));
    let figures: Vec<_> = figures.map(|(name, value)| tr!("reader-value", name = name, value = value)).collect();
    let notes = [
        fewest.or(Some(ending.reason).filter(|reason| !reason.is_empty())),
        best,
        mark.map(|(name, mark)| tr!("next-star", name = name, mark = mark)),
        (!figures.is_empty()).then(|| figures.join(" • ")),
    ];
    Win {
        title: ending.title,
        stars: earnings.stars,
        score: wording::score(game, score),
        notes: notes.into_iter().flatten().collect(),
        way_on: next_daily(play, context).unwrap_or_else(|| match has_a_next_level(play, earnings) {
            true => (tr!("continue"), Action::GoOn),
            false => (play.way_out.label(), Action::Leave),
        }),
        outlook: match worlds.mended_since(&play.level.restoration).into_iter().next() {
            Some(thing) => Some(Outlook::reached(thing)),
            None => Outlook::of(worlds).filter(|_| matches!(play.attempt.origin, Origin::Pack(_))),
        },
        scenes: Scenes::between(&play.level.restoration, worlds),
        way_out: play.way_out,
    }
}

fn has_a_next_level(play: &Play, earnings: &Earnings) -> bool {
    earnings.next.is_some() || matches!(play.attempt.origin, Origin::Free(..))
}

/// The days in a row, with their name, if the game is a daily puzzle.
fn streak(play: &Play, context: &mut Context) -> Option<(String, String)> {
    let Origin::Daily(daily, ..) = &play.attempt.origin else { return None };
    let streak = context.profile.store.load(DailiesFile).streak(context.today().unwrap_or(daily.day));
    (streak > 0).then(|| (tr!("streak"), tr!("days", count = streak)))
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
    if let Origin::Free(difficulty, ..) = play.attempt.origin {
        return free_play::begin(play.game.name(), difficulty, context);
    }
    match context.profile.attempts().next_level(&play.attempt.origin) {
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

/// The card of a game that was lost or played out.
fn result(
    play: &Play,
    Snapshot { record, score, .. }: &Snapshot,
    earnings: &Earnings,
    context: &mut Context,
) -> Dialog {
    let (game, origin, stars) = (play.game.entry, &play.attempt.origin, earnings.stars);
    let Ending { title, reason, statistics } = play.session.view().ending();
    let mut dialog = Dialog::new(title, reason);
    match record.is_success() {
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
    table.extend(streak(play, context));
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
    if let Some((label, action)) = next_daily(play, context).filter(|_| snapshot.record.is_success()) {
        dialog = again(dialog.tell(label, Main, action), tr!("play-again"), Caution);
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

/// After a daily puzzle, the button for the next of today's that is still to be done.
fn next_daily(play: &Play, context: &mut Context) -> Option<(String, Action)> {
    let Origin::Daily(played, ..) = play.attempt.origin else { return None };
    let next = daily::next_open(played.game, context)?;
    Some((tr!("daily-of-game", game = next.title.text()), Action::PlayToday(next.name)))
}
