//! Opening a daily puzzle, and the tiles that do so.

use blastbox_rules::{Daily, GameName};

use super::dialog::Dialog;
use super::play::{self, WayOut};
use super::waiting::Waiting;
use super::{Context, Transition, WORK_PER_FRAME, wording};
use crate::games::GameEntry;
use crate::progress::{Dailies, DailiesFile, Origin, Resumable, Slot, Timeliness};
use crate::render::palette::{WHITE, faded, gold};
use crate::render::theme::theme;
use crate::render::{Sprite, TextStyle, vec2};
use crate::text::tr;
use crate::ui::widgets::{draw_tick, icon};
use crate::ui::{Element, Tone, row, space, text};

/// Plays today's puzzle of a game. On a platform with no calendar there is none.
pub fn choose_todays(game: GameName, way_out: WayOut, context: &mut Context) -> Transition {
    context.today().map_or(Transition::Stay, |day| choose(Daily { game, day }, way_out, context))
}

/// Plays a puzzle, after asking if another day's has been begun.
pub fn choose(daily: Daily, way_out: WayOut, context: &mut Context) -> Transition {
    let saved = context.profile.attempts().saved_game(daily.game, Slot::Daily);
    let in_hand = match saved.as_ref().map(|saved| (&saved.origin, saved.is_under_way())) {
        Some((&Origin::Daily(in_hand, ..), _)) if in_hand == daily => return resume(daily, way_out, context),
        Some((&Origin::Daily(in_hand, ..), true)) => in_hand,
        _ => return begin(daily, way_out, context),
    };
    let title = wording::daily_title(context.game(daily.game).entry, in_hand);
    let (words, start) = match Some(daily.day) == context.today() {
        true => (tr!("daily-unfinished"), tr!("daily-start")),
        false => (tr!("still-playing-help", level = title), tr!("start")),
    };
    let question = Dialog::new(tr!("still-playing"), words)
        .button(tr!("daily-finish"), Tone::Main, move |context| Transition::Pop.then(resume(in_hand, way_out, context)))
        .button(start, Tone::Caution, move |context| Transition::Pop.then(begin(daily, way_out, context)));
    Transition::push(question.cancellable())
}

pub fn is_of_today(saved: &Resumable, context: &Context) -> bool {
    matches!(saved.origin, Origin::Daily(daily, ..) if Some(daily.day) == context.today())
}

/// The game whose puzzle of today is still to be done: this one, or else the next on the home screen.
pub fn next_open(game: GameName, context: &mut Context) -> Option<&'static GameEntry> {
    let (day, dailies, games) = (context.today()?, context.profile.store.load(DailiesFile), context.catalogue);
    let mut from_this_one = games.iter().cycle().skip_while(|entry| entry.name != game).take(games.len());
    from_this_one.find(|entry| !dailies.is_done(Daily { game: entry.name, day }))
}

fn resume(daily: Daily, way_out: WayOut, context: &mut Context) -> Transition {
    let saved = context.profile.attempts().saved_game(daily.game, Slot::Daily);
    match saved.and_then(|saved| play::resume(saved, way_out, context)) {
        Some(play) => play.go(context),
        None => begin(daily, way_out, context),
    }
}

/// The date is taken now, and holds for the whole attempt.
fn begin(daily: Daily, way_out: WayOut, context: &mut Context) -> Transition {
    let timeliness = if Some(daily.day) == context.today() { Timeliness::OnItsDay } else { Timeliness::Late };
    let mut generator = daily.generator();
    Waiting::for_work(tr!("level-being-made"), move |context| {
        let play = play::begin(Origin::Daily(daily, generator.step(WORK_PER_FRAME)?, timeliness), way_out, context);
        Some(play.map_or(Transition::Stay, |play| play.go(context)))
    })
}

/// A tile for each game's puzzle of a day, with a tick if it is done.
pub fn tiles<A>(
    games: &'static [GameEntry],
    dailies: &Dailies,
    day: i32,
    action: fn(GameName) -> A,
) -> Element<'static, A> {
    let tile = |game: &'static GameEntry| {
        let is_done = dailies.is_done(Daily { game: game.name, day });
        let tile = space().height(140.0).fill().background(move |painter, tile| {
            painter.themed(&theme().panel, tile, 50.0);
            (game.emblem)(painter, tile.centre() - vec2(0.0, 8.0), 92.0);
            if is_done {
                draw_tick(painter, vec2(tile.right() - 22.0, tile.top + 20.0), 66.0);
            }
        });
        let tile = if is_done { tile.read_as(tr!("finished")) } else { tile };
        tile.pressable(action(game.name), tr!("daily-of-game", game = game.title.text()), true)
    };
    row(games.iter().map(tile)).gap(14.0)
}

/// A flame, which burns once today has kept the streak, and the streak's days.
pub fn streak<A>(dailies: &Dailies, today: i32) -> Element<'static, A> {
    let words = match dailies.streak(today) {
        0 => tr!("no-streak"),
        days => tr!("days", count = days),
    };
    let flame = icon(Sprite::Flame, 62.0, faded(WHITE, if dailies.kept_the_streak(today) { 1.0 } else { 0.45 }));
    row([flame, text(words, TextStyle::new(44.0, gold()))]).gap(8.0)
}
