//! How Rosie, in the top bar, takes the game.

use blastbox_rules::blast::{Blast, Effect, Pattern, Strike};
use blastbox_rules::{Events, Game, Status};

use crate::animation::Time;
use crate::render::Sprite;

pub const FEW_MOVES: u16 = 5;
/// How long a reaction outlasts its move.
const AFTERGLOW: Time = 0.9;

#[derive(Clone, Copy, Debug, Default)]
pub struct RosieMood {
    /// Rosie's face during the last move, and when that move comes to rest.
    reaction: Option<(Sprite, Time)>,
}

impl RosieMood {
    pub fn after(events: &Events<Effect>, settles: Time) -> Self {
        let count = |is_counted: fn(&&Effect) -> bool| events.effects().filter(is_counted).count();
        let has_a_prism = count(|it| matches!(it, Effect::Struck(Strike { pattern: Pattern::Colour(_), .. }))) > 0;
        let is_a_combo = count(|it| matches!(it, Effect::Used { .. })) > 1;
        let is_a_breakthrough = count(|it| matches!(it, Effect::Unlocked { .. } | Effect::Travelled { .. })) > 0;
        let face = if has_a_prism || is_a_breakthrough || is_a_combo || count(|it| matches!(it, Effect::Struck(_))) > 2
        {
            Sprite::FaceWow
        } else if count(|it| matches!(it, Effect::Spread { .. } | Effect::Thrown { .. })) > 0 {
            Sprite::FaceWorried
        } else if count(|it| matches!(it, Effect::Made { .. } | Effect::Scored { .. })) > 0 {
            Sprite::FaceGlad
        } else {
            Sprite::FaceCalm
        };
        Self { reaction: Some((face, settles)) }
    }

    pub fn ends(self) -> Time {
        self.reaction.map_or(Time::MIN, |(_, settles)| settles + AFTERGLOW)
    }

    /// Rosie does not give the end away before the board has shown it.
    pub fn face(self, state: &Blast, now: Time) -> Sprite {
        match (self.reaction, state.status()) {
            (Some((face, settles)), _) if now < settles && face != Sprite::FaceCalm => face,
            (_, Status::Won) => Sprite::FaceCheer,
            (_, Status::Lost) => Sprite::FaceSad,
            (Some((face, _)), _) if now < self.ends() && face != Sprite::FaceCalm => face,
            _ if state.moves_left() <= FEW_MOVES => Sprite::FaceWorried,
            _ => Sprite::FaceCalm,
        }
    }
}
