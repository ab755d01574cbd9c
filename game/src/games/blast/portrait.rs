//! Rosie in the top bar, who watches the game and takes it to heart.

use blastbox_rules::blast::{Blast, Effect, Pattern, Strike};
use blastbox_rules::{Cell, Events, Game, Status};

use super::look;
use crate::animation::{Clock, Ease, Time};
use crate::render::theme::theme;
use crate::render::{Area, Figure, Painter, Sprite, vec2};

pub const FEW_MOVES: u16 = 5;
/// A loss is near with no more moves than these, and was narrow with no more of the goals left than these.
const LAST_MOVES: u16 = 2;
const NARROW_LOSS: u32 = 5;
/// She follows a move with her eyes for at least this long, before her face shows what she thinks of it.
const WATCHING_TIME: Time = 0.35;
/// How long a reaction outlasts its move.
const AFTERGLOW: Time = 0.9;
/// With the hammer she is down on the board for this long.
const OUTING_TIME: Time = 0.95;
const CHEERING_TIME: Time = 4.0;
const WIDTH: f32 = 236.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Portrait {
    reaction: Option<Reaction>,
    /// Where on the board a finger is, in cells from its middle to the right.
    pub finger: Option<f32>,
    pub holds_hammer: bool,
}

#[derive(Clone, Copy, Debug)]
struct Reaction {
    since: Time,
    /// When the move comes to rest.
    settles: Time,
    /// Where the move was made, like [`Portrait::finger`].
    across: f32,
    face: Sprite,
    is_a_hammer: bool,
}

impl Portrait {
    /// Her reaction to a move that was made on `before`.
    pub fn after(events: &Events<Effect>, before: &Blast, now: Time, settles: Time) -> Self {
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
        let is_a_hammer = count(|it| matches!(it, Effect::Struck(Strike { pattern: Pattern::Hammer, .. }))) > 0;
        let across = events.effects().find_map(first_cell).map_or(0.0, |cell| look::grid(before).centre(cell).x);
        Self { reaction: Some(Reaction { since: now, settles, across, face, is_a_hammer }), ..Self::default() }
    }

    pub fn ends(self) -> Time {
        self.reaction.map_or(Time::MIN, |reaction| reaction.settles + AFTERGLOW)
    }

    /// She does not give the end away before the board has shown it.
    fn face(self, state: &Blast, now: Time) -> Sprite {
        let is_narrow = || state.goals_left().map(|(_, left)| left).sum::<u32>() <= NARROW_LOSS;
        match (self.reaction, state.status(), self.finger) {
            (Some(move_made), ..) if now < move_made.settles.max(move_made.since + WATCHING_TIME) => {
                let is_watching = now < move_made.since + WATCHING_TIME || move_made.face == Sprite::FaceCalm;
                if is_watching { watching(move_made.across) } else { move_made.face }
            }
            (_, Status::Won, _) => Sprite::FaceCheer,
            (_, Status::Lost, _) if is_narrow() => Sprite::FaceWince,
            (_, Status::Lost, _) => Sprite::FaceSad,
            _ if self.holds_hammer => Sprite::FaceHammer,
            (.., Some(across)) => watching(across),
            _ if state.moves_left() <= LAST_MOVES => Sprite::FaceWince,
            (Some(Reaction { face, .. }), ..) if now < self.ends() && face != Sprite::FaceCalm => face,
            _ if state.moves_left() <= FEW_MOVES => Sprite::FaceWorried,
            _ => Sprite::FaceCalm,
        }
    }

    /// She stands behind a sill at the foot of the area. `cheers_until` is when the show after a win ends.
    pub fn draw(self, painter: &mut Painter, area: Area, state: &Blast, cheers_until: Time, clock: Clock) {
        let (face, sill) =
            (self.face(state, clock.now), Area::around(area.centre() + vec2(0.0, 102.0), area.width, 44.0));
        let Reaction { since, settles, is_a_hammer, .. } = self.reaction.unwrap_or(Reaction::LONG_AGO);
        let (mut rise, lean) = match face {
            _ if clock.calm => (0.0, 0.0),
            Sprite::FaceLookLeft => (0.0, -0.1),
            Sprite::FaceLookRight => (0.0, 0.1),
            Sprite::FaceWow => (18.0 * clock.eased(since + WATCHING_TIME, 0.35, Ease::Pulse), 0.0),
            Sprite::FaceGlad => (10.0 * clock.eased(settles, 0.3, Ease::Pulse), 0.0),
            Sprite::FaceWince => (0.0, 0.12 * clock.eased(settles, 0.6, Ease::Wiggle)),
            Sprite::FaceCheer if clock.now < cheers_until.min(settles + CHEERING_TIME) => {
                let beat = ((clock.now - settles) / 0.4) as f32 * std::f32::consts::PI;
                (18.0 * beat.sin().abs(), 0.08 * beat.sin())
            }
            _ => (0.0, 0.0),
        };
        if is_a_hammer {
            rise -= WIDTH * (clock.eased(since, 0.12, Ease::In) - clock.eased(since + OUTING_TIME, 0.2, Ease::Out));
        }
        let (first, centre) = (painter.quads.len(), vec2(area.centre().x, sill.top + 20.0 - WIDTH / 2.0 - rise));
        if rise < 0.0 {
            painter.sprite(Sprite::FaceHammer, centre, WIDTH);
            painter.clip_from(first, Area { top: sill.top - WIDTH, height: WIDTH + 20.0, ..sill });
        } else {
            painter.figure(Figure::new(face, centre + vec2(lean * WIDTH / 2.0, 0.0), WIDTH).turned(lean));
        }
        painter.themed(&theme().top_bar, sill, 24.0);
    }
}

impl Reaction {
    const LONG_AGO: Self =
        Self { since: Time::MIN, settles: Time::MIN, across: 0.0, face: Sprite::FaceCalm, is_a_hammer: false };
}

/// She stands to the right of the board's middle.
fn watching(across: f32) -> Sprite {
    match across {
        ..-0.5 => Sprite::FaceLookLeft,
        2.5.. => Sprite::FaceLookRight,
        _ => Sprite::FaceLookDown,
    }
}

fn first_cell(effect: &Effect) -> Option<Cell> {
    match *effect {
        Effect::Blasted { at, .. } | Effect::Struck(Strike { centre: at, .. }) => Some(at),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use blastbox_rules::blast::Move;
    use blastbox_rules::{Attempt, Level};

    use super::*;

    #[test]
    fn she_watches_a_move_and_winces_at_a_narrow_loss_only_once_the_board_has_shown_it() {
        for (stones, last_face) in [(5, Sprite::FaceWince), (6, Sprite::FaceSad)] {
            let grid = [vec!["r"; 2], vec!["s"; stones]].concat();
            let file = serde_json::json!({"grid_width": grid.len(), "grid_height": 1, "move_count": 1, "grid": grid});
            let level = Level::parse(file.to_string().as_bytes()).unwrap();
            let (mut attempt, mut events) = (Attempt::<Blast>::start(&level, 0, &mut ()).unwrap(), Events::default());
            attempt.play(Move::Tap(Cell::new(0, 0)), &mut events).unwrap();
            let portrait = Portrait::after(&events, attempt.opening(), 0.0, 1.0);
            let faces = [0.1, 0.9, 1.1].map(|now| portrait.face(attempt.state(), now));
            assert_eq!(faces, [Sprite::FaceLookLeft, Sprite::FaceLookLeft, last_face]);
        }
    }
}
