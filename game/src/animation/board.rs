//! The animation of a board, with the effects that all games share.

use blastbox_rules::Cell;

use super::{Actor, Burst, Change, Clock, Ease, EffectRng, Piece, Placed, Time, Timeline, pulse, set, tween, wiggle};
use crate::audio::Sound;
use crate::items::{Cue, ItemKind, Pose};
use crate::render::palette::gold;
use crate::render::{Area, Figure, Image, Sprite, Vec2, vec2};

/// Effects draw in front of every piece.
pub const EFFECTS_LAYER: f32 = 40.0;
/// A response begins this long before its touch, so that the first frame already shows it.
pub const HEAD_START: Time = 0.02;
const JOLT_TIME: Time = 0.45;

pub fn effect(image: impl Into<Image>, centre: Vec2, width: f32) -> Figure {
    Figure::new(image, centre, width).on_layer(EFFECTS_LAYER + 2.0)
}

/// A message from a board to one of its items.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ItemCue {
    pub cue: Cue,
    pub kind: ItemKind,
    /// The piece's id, where it is about one that is on the timeline.
    pub piece: Option<u32>,
    pub place: Vec2,
    pub time: Time,
}

#[derive(Clone, Debug, Default)]
pub struct Animation {
    pub timeline: Timeline,
    /// When the pieces come to rest.
    pub settles: Time,
    pub scatter: EffectRng,
    /// Something that the view draws by itself changes until then.
    awake: Option<Time>,
    /// When the whole board is shaken, and how hard.
    jolts: Vec<(Time, f32)>,
    sounds: Vec<(Time, Sound)>,
    cues: Vec<ItemCue>,
    pieces_made: u32,
}

impl Animation {
    /// Takes every piece off the board, for the next move to set them out. Earlier explosions and sounds play on.
    pub fn overlap(&mut self, now: Time) {
        self.timeline.clear_the_board(now);
        self.cues.retain(|cue| cue.cue != Cue::Land);
        self.jolts.retain(|&(time, _)| now < time + JOLT_TIME);
        if now < self.settles {
            self.stay_awake_until(self.settles + JOLT_TIME);
        }
        self.settles = now;
    }

    /// Like [`Self::overlap`], and also ends all that earlier moves were still to show, as for an undo.
    pub fn cut(&mut self, now: Time) {
        self.timeline.cut(now);
        self.sounds.clear();
        self.cues.clear();
        self.jolts.clear();
        self.settles = now;
    }

    pub fn hold_until(&mut self, time: Time) {
        self.settles = self.settles.max(time);
    }

    pub fn stay_awake_until(&mut self, time: Time) {
        self.awake = Some(self.awake.map_or(time, |until| until.max(time)));
    }

    /// Shakes the board. A strength of 1 suits a combo.
    pub fn jolt(&mut self, time: Time, strength: f32) {
        self.jolts.push((time, strength));
    }

    pub fn sound(&mut self, time: Time, sound: Sound) {
        self.sounds.push((time, sound));
    }

    /// Tells the piece that comes to rest in a cell what happens to it, as and where it is at that time.
    pub fn cue(&mut self, cell: Cell, cue: Cue, time: Time) {
        let resting = self.timeline.actors.iter().find(|actor| actor.rests() == Some(cell));
        if let Some(Placed { figure, piece: Some(piece), .. }) =
            resting.map(|actor| actor.tweened(Clock { now: time, calm: true }))
        {
            self.cues.push(ItemCue { cue, kind: piece.kind, piece: Some(piece.id), place: figure.centre, time });
        }
    }

    /// Like [`Self::cue`], for a piece that rests in no cell.
    pub fn cue_at(&mut self, place: Vec2, kind: ItemKind, cue: Cue, time: Time) {
        self.cues.push(ItemCue { cue, kind, piece: None, place, time });
    }

    /// The sounds that have come due.
    pub fn take_sounds(&mut self, now: Time) -> Vec<Sound> {
        self.sounds.extract_if(.., |&mut (time, _)| time <= now).map(|(_, sound)| sound).collect()
    }

    /// The cues that have come due.
    pub fn take_cues(&mut self, now: Time) -> Vec<ItemCue> {
        for actor in self.timeline.actors.iter_mut().filter(|actor| actor.is_to_appear && actor.enters <= now) {
            actor.is_to_appear = false;
            let (Placed { figure, piece, .. }, time) = (actor.first, actor.enters);
            self.cues.extend(piece.map(|Piece { kind, id, .. }| ItemCue {
                cue: Cue::Appear,
                kind,
                piece: Some(id),
                place: figure.centre,
                time,
            }));
        }
        self.cues.extract_if(.., |cue| cue.time <= now).collect()
    }

    pub fn is_moving(&self, now: Time) -> bool {
        // A jolt, and whatever a top bar does, end soon after the pieces.
        now < self.settles + JOLT_TIME || self.awake.is_some_and(|time| now < time) || self.timeline.is_moving(now)
    }

    pub fn shake(&self, clock: Clock) -> Vec2 {
        let swings = self.jolts.iter().map(|&(time, strength)| strength * clock.eased(time, JOLT_TIME, Ease::Wiggle));
        let widest = swings.filter(|_| !clock.calm).max_by(|a, b| a.abs().total_cmp(&b.abs()));
        vec2(0.14, 0.09) * widest.unwrap_or(0.0)
    }

    /// Adds a piece, which rests in a cell if it is given one.
    pub fn add_piece(&mut self, kind: ItemKind, pose: Pose, rests: Option<Cell>, place: Figure) -> &mut Actor {
        self.pieces_made = self.pieces_made.wrapping_add(1);
        let piece = Piece { id: self.pieces_made, kind, pose, rests };
        self.timeline.add(Placed::piece(piece, place))
    }

    pub fn resting_in(&mut self, cell: Cell) -> Option<&mut Actor> {
        self.timeline.actors.iter_mut().find(|actor| actor.rests() == Some(cell))
    }

    /// Where the piece that was drawn at a point comes to rest.
    pub fn piece_at(&self, point: Vec2, drawn: Clock) -> Option<Cell> {
        let is_there = |placed: &Placed| Area::square(placed.figure.centre, 1.0).contains(point);
        // A piece that is about to burst in its cell takes the tap, for nothing. Ornaments and what flies let it through.
        let takes_taps = |actor: &Actor, placed: &Placed| {
            let is_bursting = actor.leaves.is_finite() && placed.figure.layer < EFFECTS_LAYER;
            placed.piece.is_some_and(|piece| piece.rests.is_some() || is_bursting)
        };
        let pieces = self.timeline.actors.iter().filter_map(|actor| actor.at(drawn).filter(|it| takes_taps(actor, it)));
        pieces.filter(is_there).max_by(|a, b| a.figure.layer.total_cmp(&b.figure.layer))?.piece?.rests
    }

    /// Brings in the pieces, row by row.
    pub fn pop_in_pieces(&mut self) {
        let start = self.settles;
        for actor in &mut self.timeline.actors {
            if let Some(cell) = actor.rests() {
                let time = start + 0.025 * Time::from(cell.y) + 0.01 * Time::from(cell.x);
                actor.pop_in(time, 0.25);
                self.settles = self.settles.max(time + 0.25);
            }
        }
    }

    /// Shows that a move with these cells is refused.
    pub fn wiggle(&mut self, cells: impl IntoIterator<Item = Cell>, now: Time) {
        self.sound(now, Sound::Refuse);
        for piece in self.pieces_in(cells) {
            piece.play(now - HEAD_START, wiggle(0.4, 0.28));
        }
    }

    /// Shows the cells that an undo has changed.
    pub fn restore(&mut self, cells: impl IntoIterator<Item = Cell>, now: Time) {
        self.sound(now, Sound::Undo);
        for piece in self.pieces_in(cells) {
            piece.play(now, set(Change::Scale(0.5)).then(tween(0.22, Ease::Spring, Change::Scale(2.0))));
        }
    }

    /// Draws the eye to a hint's cells.
    pub fn beckon(&mut self, cells: impl IntoIterator<Item = Cell>, now: Time) {
        self.sound(now, Sound::Goal);
        for piece in self.pieces_in(cells) {
            piece.play(now, pulse(0.35, 1.15));
        }
    }

    pub fn sparks(&mut self, centre: Vec2, count: u32, speed: f32, time: Time) {
        let figure = effect(Sprite::Spark, centre, 0.6).tinted(gold());
        let burst = Burst { figure, count, speed, lift: 0.0, gravity: 4.0, seconds: 0.45 };
        burst.add_to(&mut self.timeline, time, &mut self.scatter);
    }

    fn pieces_in(&mut self, cells: impl IntoIterator<Item = Cell>) -> impl Iterator<Item = &mut Actor> {
        let cells: Vec<_> = cells.into_iter().collect();
        self.timeline.actors.iter_mut().filter(move |actor| actor.rests().is_some_and(|cell| cells.contains(&cell)))
    }
}
