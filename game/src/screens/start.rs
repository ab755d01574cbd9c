//! What the game opens without being asked on a screen: at its start, and when a watched level file changes.

use blastbox_rules::GameName;

use super::menu::Menu;
use super::play::{self, WayOut};
use super::{Context, Transition, daily, sharing};
use crate::launch::{Launch, Start};
use crate::progress::{Origin, PlaceFile, ReplaySource, Slot};
use crate::text::tr;

pub fn start(launch: Launch, context: &mut Context) -> Transition {
    match launch.level_server.as_deref().map(|address| context.set_server(address)) {
        Some(Ok(())) => {}
        Some(Err(_)) => context.notices.push(tr!("level-server-refused")),
        None => context.start_downloads(),
    }
    let game = context.game(launch.game);
    let scene = Some(&game.board).filter(|_| launch.runs_scene);
    context.fixed_seed = launch.seed.or(scene.and_then(|board| board.seed));
    let start = match (launch.start, scene) {
        (Start::Resume | Start::Game, Some(board)) => {
            board.level.clone().map_or(Start::LevelNumber(1), |level| Start::Level(Box::new(level)))
        }
        (start, _) => start,
    };
    let origin = match start {
        Start::Resume => {
            let place = context.profile.store.load(PlaceFile);
            return resume(place.game().unwrap_or(launch.game), place.slot(), context).unwrap_or(Transition::Stay);
        }
        Start::Game => return resume(launch.game, Slot::Main, context).unwrap_or_else(|| Menu::go(game, context)),
        Start::Code(code) => return sharing::open_code(&code, context),
        Start::LevelNumber(number) => match context.profile.pack(launch.game).course().get(number.wrapping_sub(1)) {
            Some(shipped) => Origin::Side(shipped.level.clone()),
            None => {
                context.notices.push(tr!("no-such-level", number = number.to_string()));
                return Transition::Stay;
            }
        },
        Start::Level(level) => Origin::Side(*level),
        Start::Replay(record) => Origin::Replay(*record, ReplaySource::File),
    };
    play::begin_or_resume(origin, WayOut::Menu, context).map_or(Transition::Stay, |play| play.go(context))
}

/// A game comes back paused.
fn resume(game: GameName, slot: Slot, context: &mut Context) -> Option<Transition> {
    let saved = context.profile.saved_game(game, slot)?;
    let play = match slot {
        // Playing it would not count for today.
        Slot::Daily if !saved.record.is_begun() && !daily::is_of_today(&saved, context) => return None,
        Slot::Daily => play::resume(saved, WayOut::Home, context),
        Slot::Watched => {
            context.profile.saved_game(game, Slot::Replay)?;
            play::begin_or_resume(saved.origin, WayOut::Menu, context)
        }
        _ => play::resume(saved, WayOut::Menu, context),
    };
    Some(play?.paused().go(context))
}

pub fn follow_level_file(context: &mut Context) -> Transition {
    match context.platform.call(|it| it.changed_level()) {
        Some(Ok(level)) => {
            context.notices.file_fault = None;
            play::begin(Origin::Side(level), WayOut::Menu, context).map_or(Transition::Stay, |play| play.go(context))
        }
        Some(Err(fault)) => {
            context.notices.file_fault = Some(fault);
            Transition::Stay
        }
        None => Transition::Stay,
    }
}
