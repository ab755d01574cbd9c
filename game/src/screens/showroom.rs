//! One large piece that gets a cue, for the editor to preview its animations, particles and sounds.

use std::convert::Infallible;

use blastbox_rules::GameName;

use super::{Context, Kind, Screen, Transition};
use crate::animation::{ItemCue, Piece, Placed, Time};
use crate::games::LoadedGame;
use crate::items::{Cue, ItemKind, Pose};
use crate::render::{Figure, Placement, Vec2};
use crate::scenes::SceneId;
use crate::scripts::BoardFrame;
use crate::ui::Ui;

/// The piece is first seen as it is before its cue.
const LEAD: Time = 0.3;
/// A piece that has broken is back after this long.
const GONE: Time = 1.5;
const CELL_SIZE: f32 = 260.0;

pub struct Showroom {
    game: GameName,
    kind: ItemKind,
    cue: Cue,
    cue_time: Time,
    is_cued: bool,
    frame: Option<BoardFrame>,
}

impl Showroom {
    /// `None` if the game has no such kind of item.
    pub fn new(game: &LoadedGame, kind: &str, cue: Cue, now: Time) -> Option<Self> {
        let kind = (game.entry.items)().kinds.into_iter().find(|own| own.0 == kind)?;
        Some(Self { game: game.name(), kind, cue, cue_time: now + LEAD, is_cued: cue == Cue::Idle, frame: None })
    }
}

impl Screen for Showroom {
    type Action = Infallible;

    fn kind(&self) -> Kind {
        Kind::Full(SceneId::Game(self.game))
    }

    fn draw(&mut self, ui: &mut Ui<Infallible>, _: &Context) {
        let (Self { kind, cue, cue_time, .. }, since) = (&*self, ui.clock.now - self.cue_time);
        let is_there = match cue {
            Cue::Appear => since >= 0.0,
            Cue::Break => !(0.0..GONE).contains(&since),
            Cue::Idle | Cue::Hit | Cue::Land => true,
        };
        let piece = Piece { id: 0, kind: *kind, pose: Pose::PLAIN, rests: None };
        let placed = Placed::piece(piece, Figure::place(Vec2::zeros(), 1.0));
        let cue = ItemCue { cue: *cue, kind: *kind, piece: Some(piece.id), place: Vec2::zeros(), time: *cue_time };
        let is_due = since >= 0.0 && !std::mem::replace(&mut self.is_cued, true);
        self.frame = Some(BoardFrame {
            placement: Placement { origin: Vec2::zeros(), scale: CELL_SIZE },
            area: ui.layout.safe,
            placed: Vec::from_iter(is_there.then_some(placed)),
            cues: Vec::from_iter(is_due.then_some(cue)),
        });
    }

    fn act(&mut self, action: Infallible, _: &mut Context) -> Transition {
        match action {}
    }

    fn is_moving(&self, now: Time) -> bool {
        now <= self.cue_time + GONE
    }

    fn take_board(&mut self) -> Option<BoardFrame> {
        self.frame.take()
    }
}
