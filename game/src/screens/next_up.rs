//! The game that the player goes on with: the one in hand, or else the next level of the game that was played last.

use blastbox_rules::GameName;

use super::play::{self, WayOut};
use super::{Context, Transition, wording};
use crate::games::GameEntry;
use crate::progress::{PackId, Resumable, ResumePointFile, Slot};

pub struct NextUp {
    pub game: &'static GameEntry,
    pub title: String,
    /// Where the game is in hand, if a move has been made in it.
    pub in_hand: Option<(PackId, Slot)>,
}

impl NextUp {
    /// The next thing to play, found without loading a game. `None` once every game's pack is finished.
    pub fn find(context: &mut Context) -> Option<Self> {
        let (pack, slot) = last_place(GameName::default(), context);
        let (last, others) = context.catalogue.iter().partition::<Vec<_>, _>(|game| game.name == pack.game);
        let saved = context.profile.attempts().saved_game(pack, slot).filter(Resumable::is_under_way);
        if let (Some(saved), &[game]) = (saved.filter(|_| slot != Slot::Watched), &last[..]) {
            let title = wording::game_title(game, &saved.origin, context.profile.pack(pack));
            return Some(Self { game, title, in_hand: Some((pack, slot)) });
        }
        last.into_iter().chain(others).find_map(|game| {
            let id = context.profile.last_pack(game.name);
            let (progress, pack) = (context.profile.progress(id), context.profile.pack(id));
            Some(Self { game, title: wording::title_of_stem(game, pack, &pack.on_offer(&progress)?), in_hand: None })
        })
    }

    pub fn go(&self, context: &mut Context) -> Option<Transition> {
        let Some((pack, slot)) = self.in_hand else {
            return play::carry_on(context.profile.last_pack(self.game.name), context);
        };
        let saved = context.profile.attempts().saved_game(pack, slot)?;
        let way_out = if slot == Slot::Daily { WayOut::Home } else { WayOut::Menu };
        Some(play::resume(saved, way_out, context)?.go(context))
    }
}

/// Where the game that was last on screen is kept.
pub fn last_place(usual_game: GameName, context: &mut Context) -> (PackId, Slot) {
    let place = context.profile.store.load(ResumePointFile);
    let game = place.game().unwrap_or(usual_game);
    (
        if place.slot() == Slot::Main && !place.is_own { context.profile.last_pack(game) } else { game.into() },
        place.slot(),
    )
}
