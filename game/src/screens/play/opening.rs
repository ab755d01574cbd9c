//! Beginning and resuming games.

use blastbox_rules::{GameName, Level, Record, RecordError, Status};

use super::popups;
use super::screen::{Play, Standing};
use crate::assets;
use crate::progress::{DailiesFile, GameFile, Origin, Resumable, Slot};
use crate::screens::dialog::Dialog;
use crate::screens::menu::Menu;
use crate::screens::{Context, Transition, wording};
use crate::session::Opening;
use crate::text::tr;
use crate::ui::Tone;

/// The screen that lies under a game, and to which one leaves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayOut {
    Menu,
    Home,
    Designer,
}

impl WayOut {
    pub fn label(self) -> String {
        match self {
            Self::Menu => tr!("main-screen"),
            Self::Home => tr!("home"),
            Self::Designer => tr!("back-to-designer"),
        }
    }
}

/// A game that is ready to go on the stack.
pub struct Opened {
    play: Play,
    is_paused: bool,
}

impl Opened {
    pub fn paused(self) -> Self {
        Self { is_paused: true, ..self }
    }

    /// From anywhere.
    pub fn go(self, context: &mut Context) -> Transition {
        let below = if self.play.way_out == WayOut::Home {
            Transition::Home
        } else {
            Menu::go(self.play.game.clone(), context)
        };
        below.then(self.push())
    }

    /// On top of its way out. A clock only starts at a tap.
    pub fn push(self) -> Transition {
        let Self { play, is_paused } = self;
        let (session, way_out) = (&play.session, play.way_out);
        let has_a_clock = session.is_timed() && !play.is_a_replay();
        let popup = match session.status() {
            Status::Playing if has_a_clock && session.record().elapsed_ms() == 0 => {
                Some(popups::ready(&play.game, way_out))
            }
            Status::Playing if has_a_clock || is_paused => Some(popups::pause(&play.game, way_out)),
            _ => None,
        };
        Transition::push(play).then(popup.map_or(Transition::Stay, Transition::push))
    }
}

/// Plays a level of a pack. It goes on if it is the one in hand, and asks before it displaces another.
pub fn choose(game: GameName, stem: &str, context: &mut Context) -> Transition {
    let Some(chosen) = context.profile.pack(game).find(stem).cloned() else { return Transition::Stay };
    let entry = context.game(game).entry;
    let title = wording::level_title(entry, &chosen);
    let start = move |context: &mut Context| {
        begin(Origin::Pack(chosen.clone()), WayOut::Menu, context).map_or(Transition::Stay, |opened| opened.go(context))
    };
    let go_on = move |context: &mut Context| {
        Some(resume(context.profile.saved_game(game, Slot::Main)?, WayOut::Menu, context)?.go(context))
    };
    match context.profile.saved_game(game, Slot::Main) {
        Some(saved) if saved.origin.stem() == Some(stem) => go_on(context).unwrap_or_else(|| start(context)),
        Some(saved) if saved.is_under_way() => {
            let in_hand = wording::game_title(entry, &saved.origin, context.profile.pack(game));
            let question = Dialog::new(tr!("still-playing"), tr!("still-playing-help", level = &in_hand))
                .button(tr!("continue-level", level = &in_hand), Tone::Green, move |it| {
                    go_on(it).unwrap_or(Transition::Pop)
                })
                .button(tr!("start-level", level = title), Tone::Orange, start);
            Transition::push(question.cancellable())
        }
        _ => start(context),
    }
}

/// Starts a new attempt. If that fails, a notice says why.
pub fn begin(origin: Origin, way_out: WayOut, context: &mut Context) -> Option<Opened> {
    let opening = match &origin {
        Origin::Replay(record, _) => Opening::Replay { record, saved: None },
        _ => {
            let seed =
                origin.seed().or(context.fixed_seed).unwrap_or_else(|| context.platform.call(|it| it.fresh_seed()));
            Opening::Fresh { level: origin.level(), seed }
        }
    };
    let mut play = open(&origin, opening, way_out, context)
        .inspect_err(|error| context.notices.push(tr!("game-not-opened", cause = error.to_string())))
        .ok()?;
    if matches!(origin, Origin::Daily(daily, _) if context.profile.store.load(DailiesFile).had_a_hint(daily)) {
        play.session.note_earlier_help();
    }
    play.save(context);
    Some(Opened { play, is_paused: false })
}

/// `None` if the game does not go on.
pub fn resume(saved: Resumable, way_out: WayOut, context: &mut Context) -> Option<Opened> {
    reopen(&saved.origin, Opening::Resume(&saved.record), saved.shows_hint, way_out, context)
}

/// Goes on with a side game if the one that was left is of this level and seed, and else begins it.
pub fn begin_or_resume(origin: Origin, way_out: WayOut, context: &mut Context) -> Option<Opened> {
    let seed = origin.seed().or(context.fixed_seed);
    let saved = context.profile.saved_game(origin.game(), origin.slot()).filter(|Resumable { record, .. }| {
        let is_the_same = record.level() == origin.level() && seed.is_none_or(|seed| seed == record.seed());
        is_the_same && (record.is_begun() || record.elapsed_ms() > 0)
    });
    let resumed = saved.and_then(|saved| {
        let opening = match &origin {
            Origin::Replay(record, _) => Opening::Replay { record, saved: Some(&saved.record) },
            _ => Opening::Resume(&saved.record),
        };
        let opened = reopen(&origin, opening, saved.shows_hint, way_out, context)?;
        Some(Opened { is_paused: saved.record.is_begun(), ..opened })
    });
    resumed.or_else(|| begin(origin, way_out, context))
}

fn reopen(
    origin: &Origin,
    opening: Opening,
    shows_hint: bool,
    way_out: WayOut,
    context: &mut Context,
) -> Option<Opened> {
    let Ok(mut play) = open(origin, opening, way_out, context) else {
        context.profile.store.retire(GameFile(origin.game(), origin.slot()));
        return None;
    };
    if !play.session.snapshot().stays_in_hand(origin) {
        // The program ended between saving a last move and saving what follows from it.
        play.save(context);
        return None;
    }
    if shows_hint {
        play.session.restore_hint();
    }
    Some(Opened { play, is_paused: false })
}

fn open(origin: &Origin, opening: Opening, way_out: WayOut, context: &mut Context) -> Result<Play, RecordError> {
    let game = context.game(origin.game());
    let mut session = game.board.open(opening, context.clock)?;
    let profile = &mut context.profile;
    let (bests, progress, pack) = (profile.bests(origin), profile.progress(game.name()), profile.pack(game.name()));

    let level = session.record().level().clone();
    let win = pack.course().iter().find(|shipped| shipped.level == level).and_then(|it| shortest_win(&it.stem, &level));
    if let Some(win) = &win {
        session.learn(win);
    }
    let standing = Standing {
        bests,
        was_next_open: origin.stem().is_some_and(|stem| pack.open_after(stem, &progress).is_some()),
        fewest_moves: win.map(|win| win.move_count() as u32),
    };
    let title = wording::game_title(game.entry, origin, pack);
    Ok(Play::new(game, session, profile.open(origin.clone()), title, way_out, standing))
}

/// For a shipped level of a game that counts moves.
pub fn shortest_win(stem: &str, level: &Level) -> Option<Record> {
    let game = Some(level.game()).filter(|game| game.counts_moves())?;
    assets::solution(game, stem).filter(|win| win.level() == level)
}
