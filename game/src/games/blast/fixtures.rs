//! What belongs to the board in play but is no piece: its frame, its spouts' windows and its boss's bar.
//! While the view travels, the finished board's slide away with it.

use blastbox_rules::blast::{Blast, Goal};

use super::animator::Moments;
use super::counters::Counters;
use super::frame::Frame;
use super::{boss, look, spouts};
use crate::animation::Clock;
use crate::items::Items;
use crate::render::{Painter, Placement, Vec2};

pub struct Fixtures {
    /// The index of the board that `frame` is made for.
    chamber: u8,
    frame: Frame,
    /// The frame of the board that the last move has finished.
    finished_frame: Option<Frame>,
    /// The state before the last move, for what that move is still to take away.
    earlier: Option<Blast>,
    pub moments: Moments,
}

impl Fixtures {
    pub fn of(state: &Blast) -> Self {
        let (chamber, frame) = (state.chamber(), Frame::new(state));
        Self { chamber, frame, finished_frame: None, earlier: None, moments: Moments::default() }
    }

    /// Shows the fixtures of a state in which no move is under way.
    pub fn rest(&mut self, state: &Blast) {
        self.frame_board(state);
        (self.finished_frame, self.earlier, self.moments) = (None, None, Moments::default());
    }

    /// Shows the fixtures of `after`, during the move that leads there.
    pub fn follow_move(&mut self, before: &Blast, after: &Blast, moments: Moments) {
        self.finished_frame = self.frame_board(after);
        (self.earlier, self.moments) = (Some(before.clone()), moments);
    }

    /// Makes a new frame if the state is on another board, and then returns the old one.
    fn frame_board(&mut self, state: &Blast) -> Option<Frame> {
        let is_another = std::mem::replace(&mut self.chamber, state.chamber()) != state.chamber();
        is_another.then(|| std::mem::replace(&mut self.frame, Frame::new(state)))
    }

    /// Where the finished board and the one in play are, as far as each is in sight.
    fn placements(&self, placement: Placement, clock: Clock) -> [Option<Placement>; 2] {
        let offsets = self.moments.travel.map_or([None, Some(Vec2::zeros())], |travel| travel.offsets(clock));
        offsets.map(|offset| Some(Placement { origin: placement.outward(offset?), ..placement }))
    }

    pub fn draw_frames(&self, painter: &mut Painter, placement: Placement, clock: Clock) {
        let [finished, in_play] = self.placements(placement, clock);
        if let (Some(placement), Some(frame), Some(travel)) = (finished, &self.finished_frame, self.moments.travel) {
            let first = painter.quads.len();
            frame.draw(painter, placement);
            painter.transform_from(first, Placement::default(), travel.opacity(clock));
        }
        in_play.into_iter().for_each(|placement| self.frame.draw(painter, placement));
    }

    pub fn draw_gauges(&self, painter: &mut Painter, placement: Placement, shown: Shown, clock: Clock) {
        let Shown { state, items, counters } = shown;
        let [_, in_play] = self.placements(placement, clock);
        let earlier = self.earlier.as_ref();
        let (board, placement) = match (in_play, earlier) {
            (None, Some(finished)) => (finished, placement),
            (in_play, _) => (state, in_play.unwrap_or(placement)),
        };
        // A finished board's spouts are read from before its last move, and so still have all that it poured.
        let is_finished = board.chamber() != state.chamber();
        let pours = self.moments.pours.iter().copied().filter(|&(_, time)| clock.now < time && !is_finished);
        spouts::draw_windows(painter, placement, board, items, &pours.collect::<Vec<_>>());

        let points = counters.shown(Goal::Boss, if is_finished { 0 } else { state.left(Goal::Boss) }, clock.now);
        let corner = [Some(board), earlier].into_iter().flatten().find_map(look::boss_corner);
        if let Some((fight, corner)) = board.fight().zip(corner).filter(|_| points > 0) {
            boss::draw_bar(painter, placement, look::box_centre(look::grid(board).centre(corner)), fight, points);
        }
    }
}

/// What the gauges read.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub state: &'a Blast,
    pub items: &'a Items,
    pub counters: &'a Counters,
}
