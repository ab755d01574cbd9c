//! Beginning and resuming games.

use blastbox_rules::blast::Endless;
use blastbox_rules::{Record, RecordError, Status};

use super::popups;
use super::{LevelInfo, Play};
use crate::assets;
use crate::progress::{
    Extras, GameFile, Label, Origin, PackId, PackLevel, Restoration, Resumable, Slot, Snapshot, endless_number,
};
use crate::screens::calendar::Calendar;
use crate::screens::dialog::Dialog;
use crate::screens::lists::OwnLevelList;
use crate::screens::map::Map;
use crate::screens::menu::Menu;
use crate::screens::waiting::Waiting;
use crate::screens::{Context, Transition, WORK_PER_FRAME, wording};
use crate::session::{Command, Opening};
use crate::text::tr;
use crate::ui::Tone;

/// The screen that lies under a game, and to which one leaves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayOut {
    Menu,
    Home,
    Calendar,
    Designer,
    Map,
    OwnLevels,
    /// The game that the solver is showing how to win.
    Game,
}

impl WayOut {
    pub fn label(self) -> String {
        match self {
            Self::Menu => tr!("main-screen"),
            Self::Map => tr!("map"),
            Self::OwnLevels => tr!("my-levels"),
            Self::Game => tr!("back-to-game"),
            Self::Home => tr!("home"),
            Self::Calendar => tr!("calendar"),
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

    /// Shows the game, with its way out beneath it, from anywhere.
    pub fn go(self, context: &mut Context) -> Transition {
        let (game, pack) = (self.play.game.clone(), self.play.attempt.origin.pack());
        let below = match self.play.way_out {
            WayOut::Home => Transition::Home,
            WayOut::Calendar => {
                let day = if let Origin::Daily(daily, ..) = self.play.attempt.origin { daily.day } else { i32::MAX };
                Transition::Home.then(Transition::push(Calendar::new(day, context)))
            }
            WayOut::Map => Menu::go(game, context).then(Transition::push(Map::new(pack, context))),
            WayOut::OwnLevels => {
                let list = OwnLevelList::new(game.clone(), context).revealing(self.play.attempt.origin.own_number());
                Menu::go(game, context).then(Transition::push(list))
            }
            _ => Menu::go(game, context),
        };
        below.then(self.push(context))
    }

    /// On top of its way out. A clock only starts at a tap.
    pub fn push(self, context: &mut Context) -> Transition {
        let Self { play, is_paused } = self;
        let session = &play.session;
        let has_a_clock = session.overview().is_timed && !play.is_a_replay();
        let popup = match session.status() {
            Status::Playing if has_a_clock && session.record().elapsed_ms() == 0 => Some(popups::ready(&play, context)),
            Status::Playing if has_a_clock || is_paused => Some(popups::pause(&play, context)),
            _ => None,
        };
        Transition::push(play).then(popup.map_or(Transition::Stay, Transition::push))
    }
}

/// Plays a level of a pack. It goes on if it is the one in hand, and asks before it displaces another.
pub fn choose(pack: PackId, stem: &str, context: &mut Context) -> Transition {
    let entry = context.game(pack.game).entry;
    let (title, chosen) = (wording::title_of_stem(entry, context.profile.pack(pack), stem), stem.to_owned());
    let start = move |context: &mut Context| start_level(pack, &chosen, context);
    let go_on = move |context: &mut Context| {
        Some(resume(context.profile.attempts().saved_game(pack, Slot::Main)?, WayOut::Menu, context)?.go(context))
    };
    match context.profile.attempts().saved_game(pack, Slot::Main) {
        Some(saved) if saved.origin.stem() == Some(stem) => go_on(context).unwrap_or_else(|| start(context)),
        Some(saved) if saved.is_under_way() => {
            let in_hand = wording::game_title(entry, &saved.origin, context.profile.pack(pack));
            let question = Dialog::new(tr!("still-playing"), tr!("still-playing-help", level = &in_hand))
                .button(tr!("continue-level", level = &in_hand), Tone::Main, move |it| {
                    go_on(it).unwrap_or(Transition::Pop)
                })
                .button(tr!("start-level", level = title), Tone::Caution, start);
            Transition::push(question.cancellable())
        }
        _ => start(context),
    }
}

/// Goes on with a pack: to the game in hand, or else to the next level. `None` if the pack is finished.
pub fn carry_on(id: PackId, context: &mut Context) -> Option<Transition> {
    let in_hand = context.profile.attempts().saved_game(id, Slot::Main).filter(Resumable::is_under_way);
    let (progress, pack) = (context.profile.progress(id), context.profile.pack(id));
    let stem = in_hand.and_then(|saved| saved.origin.stem().map(str::to_owned)).or_else(|| pack.on_offer(&progress))?;
    Some(choose(id, &stem, context))
}

/// An Endless level is made first, a little in each frame.
fn start_level(pack: PackId, stem: &str, context: &mut Context) -> Transition {
    let start = |level, context: &mut Context| {
        begin(Origin::Pack(level), WayOut::Menu, context).map_or(Transition::Stay, |opened| opened.go(context))
    };
    match (context.profile.pack(pack).find(stem).cloned(), endless_number(stem)) {
        (Some(level), _) => start(level, context),
        (None, Some(number)) => {
            let (stem, mut generator) = (stem.to_owned(), Endless::new(number).generator());
            Waiting::for_work(tr!("level-being-made"), move |context| {
                let level = generator.step(WORK_PER_FRAME)?;
                Some(start(context.profile.pack(pack).adopt(stem.clone(), level), context))
            })
        }
        (None, None) => Transition::Stay,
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
    if context.profile.attempts().had_help(&origin) {
        play.session.perform(Command::NoteHelp, context.clock.now);
    }
    play.save(context);
    Some(Opened { play, is_paused: false })
}

/// `None` if the game does not go on.
pub fn resume(saved: Resumable, way_out: WayOut, context: &mut Context) -> Option<Opened> {
    reopen(&saved.origin, Opening::Resume(&saved.record), &saved.extras, way_out, context)
}

/// Opens a game as a record has left it, even if it has ended. Its ending then follows.
pub fn recall(origin: &Origin, record: &Record, context: &mut Context) -> Option<Opened> {
    let mut play = open(origin, Opening::Resume(record), WayOut::Menu, context).ok()?;
    play.save(context);
    Some(Opened { play, is_paused: false })
}

/// Goes on with a side game if the one that was left is of this level and seed, and else begins it.
pub fn begin_or_resume(origin: Origin, way_out: WayOut, context: &mut Context) -> Option<Opened> {
    let seed = origin.seed().or(context.fixed_seed);
    let saved = context.profile.attempts().saved_game(origin.game(), origin.slot()).filter(|saved| {
        let record = &saved.record;
        let is_the_same = record.level() == origin.level() && seed.is_none_or(|seed| seed == record.seed());
        is_the_same && (saved.is_begun() || record.elapsed_ms() > 0)
    });
    let resumed = saved.and_then(|saved| {
        let opening = match &origin {
            Origin::Replay(record, _) => Opening::Replay { record, saved: Some(&saved.record) },
            _ => Opening::Resume(&saved.record),
        };
        let opened = reopen(&origin, opening, &saved.extras, way_out, context)?;
        Some(Opened { is_paused: saved.is_begun(), ..opened })
    });
    resumed.or_else(|| begin(origin, way_out, context))
}

fn reopen(
    origin: &Origin,
    opening: Opening,
    extras: &Extras,
    way_out: WayOut,
    context: &mut Context,
) -> Option<Opened> {
    let Ok(mut play) = open(origin, opening, way_out, context) else {
        context.profile.store.retire(GameFile(origin.pack(), origin.slot()));
        return None;
    };
    play.attempt.was_lost = extras.was_lost;
    if !play.session.snapshot().stays_in_hand(origin) {
        // The program ended between saving a last move and saving what follows from it.
        play.save(context);
        return None;
    }
    play.session.perform(Command::Restore(extras), context.clock.now);
    Some(Opened { play, is_paused: false })
}

/// The same game with the scene and the level of a data folder that has changed. Only a game with no moves takes a
/// changed board. `None` for one that has ended, which plays out as it is.
pub(super) fn reloaded(play: &Play, context: &mut Context) -> Option<Play> {
    let Snapshot { record, shows_hint, redo, .. } = play.session.snapshot();
    let origin = match &play.attempt.origin {
        Origin::Pack(old) => Origin::Pack(context.profile.pack(old.pack).find(&old.stem).unwrap_or(old).clone()),
        other => other.clone(),
    };
    let opening = match &origin {
        _ if record.status() != Status::Playing => return None,
        Origin::Replay(whole, _) => Opening::Replay { record: whole, saved: Some(&record) },
        Origin::Pack(PackLevel { level, .. }) if !play.is_begun() && level != record.level() => {
            Opening::Fresh { level, seed: record.seed() }
        }
        _ => Opening::Resume(&record),
    };
    let extras = Extras { shows_hint, redo, was_lost: play.attempt.was_lost };
    let mut play = reopen(&origin, opening, &extras, play.way_out, context)?.play;
    play.save(context);
    Some(play)
}

fn open(origin: &Origin, opening: Opening, way_out: WayOut, context: &mut Context) -> Result<Play, RecordError> {
    let game = context.game(origin.game());
    let mut session = game.board.open(opening, context.clock)?;
    let (profile, level) = (&mut context.profile, session.record().level().clone());

    // A side game of a pack's level looks and counts like that level.
    let own = if let Origin::Pack(own) = origin { Some(own) } else { None };
    let like = own.filter(|own| own.level == level).or_else(|| profile.find_in_a_course(&level)).cloned();
    let like = like.unwrap_or_else(|| PackLevel::new(origin.pack(), String::new(), Label::Only, level));
    let (mut board, stem) = (like.clone(), origin.stem().unwrap_or_default());
    (board.pack, board.stem) = (origin.pack(), stem.to_owned());
    let shortest_win = shortest_win(&like);
    if let Some(win) = &shortest_win {
        session.perform(Command::Learn(win), context.clock.now);
    }
    let info = LevelInfo {
        title: String::new(),
        shortest_win,
        grading: profile.grading(&board),
        place: own.unwrap_or(&like).place.clone(),
        idea: like.listed.idea.clone(),
        pack: own.unwrap_or(&like).pack,
        restoration: Restoration::of(profile),
    };
    let way_out = match way_out {
        WayOut::Menu if origin.own_number().is_some() => WayOut::OwnLevels,
        WayOut::Menu if own.is_some() && profile.pack(origin.pack()).has_a_map() => WayOut::Map,
        other => other,
    };
    let mut play = Play::new(game, session, profile.attempts().open(origin.clone(), board), info, way_out);
    play.entitle(context);
    Ok(play)
}

/// For a shipped level of a game that counts moves.
pub fn shortest_win(PackLevel { pack, stem, level, .. }: &PackLevel) -> Option<Record> {
    pack.game.counts_moves().then(|| assets::solution(*pack, stem))?.filter(|win| win.level() == level)
}
