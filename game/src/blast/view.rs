//! Blast's side of the shared screens: taps and keys in, pictures and sounds out.

use blastbox_rules::blast::{Blast, Event, Tap};
use blastbox_rules::{Cell, Game};

use super::choreography::{Choreographer, Role, SHUFFLE_TIME, Show, Tuning};
use super::look::{Grid, HEADROOM};
use super::{teaching, top_bar};
use crate::draw::palette::{GOLD, NIGHT, WHITE, faded};
use crate::draw::{Area, Figure, Picture, Placement, Sprite, Style, Vec2, vec2};
use crate::input::{Input, Key};
use crate::motion::{Change, Clock, Ease, Time};
use crate::sound::Sound;
use crate::stage::{Presentation, Tip, View};

const SHAKE_TIME: Time = 0.45;

#[derive(Clone, Debug)]
pub struct BlastView {
    pub show: Show,
    pub tuning: Tuning,
    cell_size: f32,
    /// The state that the animation ends in.
    state: Blast,
    counters: top_bar::Counters,
    /// The keyboard's cell, while the keyboard is in use.
    cursor: Option<Cell>,
    /// The pieces that the hint on show would play.
    suggested: Vec<Cell>,
}

impl BlastView {
    pub fn new(opening: &Blast, tuning: Tuning, cell_size: f32) -> Self {
        Self {
            show: Show::default(),
            tuning,
            cell_size,
            state: opening.clone(),
            counters: top_bar::Counters::new(opening),
            cursor: None,
            suggested: Vec::new(),
        }
    }

    fn grid(&self) -> Grid {
        Grid::of(&self.state)
    }

    fn at_rest(&mut self, now: Time) -> Choreographer<'_> {
        Choreographer::begin(&mut self.show, &self.tuning, &self.state, now)
    }

    /// Where the piece that was drawn at a point comes to rest.
    fn piece_at(&self, point: Vec2, drawn: Clock) -> Option<Cell> {
        let grid = self.grid();
        let pieces = self.show.timeline.poses(drawn).filter_map(|(role, figure)| match *role {
            Role::Piece { rests, .. } if Area::square(figure.centre, 1.0).contains(point) => {
                Some((figure.layer, rests))
            }
            _ => None,
        });
        let on_board = Area::around(Vec2::zeros(), grid.size().x, grid.size().y).contains(point);
        pieces.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|_| on_board)?.1
    }

    fn move_cursor(&mut self, direction: Vec2) {
        let grid = self.grid();
        let step = |at: u8, by: f32, size: u8| at.saturating_add_signed(by as i8).min(size - 1);
        self.cursor = Some(match self.cursor {
            Some(Cell { x, y }) => Cell::new(step(x, direction.x, grid.width), step(y, -direction.y, grid.height)),
            None => Cell::new(grid.width / 2, grid.height / 2),
        });
    }
}

impl View for BlastView {
    type Game = Blast;

    // More would let a player read the refill off the screen.
    const HELP_LIMIT: Option<u32> = Some(3);

    fn rebuild(&mut self, state: &Blast, now: Time) {
        self.state = state.clone();
        self.at_rest(now);
    }

    fn introduce(&mut self, state: &Blast, events: &[Event], now: Time) {
        self.state = state.clone();
        self.at_rest(now).introduce(events, state);
    }

    fn animate(&mut self, state: &Blast, events: &[Event], now: Time) {
        self.at_rest(now).play(events, state);
        self.state = state.clone();
        self.counters.moved = now;
        self.suggested.clear();
        let finished = top_bar::goals_finished(state, &self.show.removals);
        self.show.sounds.extend(finished.map(|time| (time, Sound::Goal)));
    }

    fn rewind(&mut self, state: &Blast, now: Time) {
        let later = std::mem::replace(&mut self.state, state.clone());
        let mut choreographer = self.at_rest(now);
        choreographer.sound(now, Sound::Undo);
        for cell in Grid::of(state).cells().filter(|&cell| state.item(cell) != later.item(cell)) {
            if let Some(piece) = choreographer.piece(cell) {
                piece.set(now, Change::Scale(0.5)).tween(now, 0.22, Ease::Spring, Change::Scale(2.0));
            }
        }
        self.counters.moved = now;
        self.suggested.clear();
    }

    fn interpret(&mut self, input: Input, drawn: Clock, now: Time) -> Option<Tap> {
        match input {
            Input::Press(point) => {
                let cell = self.piece_at(point, drawn);
                self.cursor = None;
                if now < self.show.settles {
                    self.at_rest(now);
                }
                cell.map(Tap)
            }
            Input::Key(Key::Confirm) if self.cursor.is_some() => self.cursor.map(Tap),
            Input::Key(key) => {
                self.move_cursor(key.direction().unwrap_or_default());
                None
            }
            _ => None,
        }
    }

    fn refuse(&mut self, Tap(cell): Tap, now: Time) {
        let mut choreographer = self.at_rest(now);
        choreographer.sound(now, Sound::Refuse);
        if let Some(piece) = choreographer.piece(cell) {
            // It starts a moment ago, so that the first frame already shows it.
            piece.tween(now - 0.02, 0.4, Ease::Wiggle, Change::Turn(0.28));
        }
    }

    fn suggest(&mut self, tap: Tap, now: Time) -> Tip {
        // Only the pieces that the tap takes are read off the events, so nothing of the future shows.
        let mut events = Vec::new();
        let _ = self.state.clone().play(tap, &mut events);
        let taken = events.iter().filter_map(|event| match *event {
            Event::Blasted { at } | Event::Joined { at } => Some(at).filter(|&at| at != tap.0),
            _ => None,
        });
        let cells: Vec<_> = taken.chain([tap.0]).collect();
        let mut choreographer = self.at_rest(now);
        choreographer.sound(now, Sound::Goal);
        for &cell in &cells {
            if let Some(piece) = choreographer.piece(cell) {
                piece.tween(now, 0.35, Ease::Pulse, Change::Scale(1.15));
            }
        }
        self.suggested = cells;
        self.cursor = self.cursor.and(Some(tap.0));
        Tip { key: "blast.hint", text: "Try tapping here!", target: self.grid().centre(tap.0) }
    }
}

impl Presentation for BlastView {
    fn extent(&self) -> Vec2 {
        self.grid().size() + vec2(0.0, 2.0 * HEADROOM)
    }

    fn cell_size(&self) -> f32 {
        self.cell_size
    }

    fn figures(&self, clock: Clock) -> Vec<Figure> {
        self.show.timeline.poses(clock).map(|(_, figure)| figure).collect()
    }

    fn settles(&self) -> Time {
        self.show.settles
    }

    fn is_moving(&self, now: Time) -> bool {
        // The counters, the shake and the shuffle's banner all end soon after the pieces.
        now < self.show.settles + SHAKE_TIME || self.show.timeline.is_moving(now)
    }

    fn shake(&self, clock: Clock) -> Vec2 {
        let combo = self.show.combo.filter(|_| !clock.calm);
        combo.map_or(Vec2::zeros(), |time| vec2(0.14, 0.09) * clock.eased(time, SHAKE_TIME, Ease::Wiggle))
    }

    fn take_sounds(&mut self, now: Time) -> Vec<Sound> {
        self.show.sounds.extract_if(.., |&mut (time, _)| time <= now).map(|(_, sound)| sound).collect()
    }

    fn draw_top_bar(&self, picture: &mut Picture, area: Area, clock: Clock) {
        self.counters.draw(picture, area, &self.state, &self.show.removals, clock);
    }

    fn draw_frame(&self, picture: &mut Picture, placement: Placement) {
        let size = self.extent() * placement.scale;
        let well = Area::around(placement.origin, size.x + 16.0, size.y);
        picture.plate(Sprite::BoardFrame, Area { height: well.height + 10.0, ..well }.grown(17.0), 64.0, WHITE);
    }

    fn draw_overlay(&self, picture: &mut Picture, placement: Placement, clock: Clock) {
        for cell in self.grid().cells().filter(|_| !self.suggested.is_empty()) {
            let area = Area::square(placement.outward(self.grid().centre(cell)), placement.scale);
            if self.suggested.contains(&cell) {
                picture.plate(Sprite::Outline, area, placement.scale * 0.35, GOLD);
            } else {
                let overhang = if cell.y + 1 == self.grid().height { HEADROOM * placement.scale } else { 0.0 };
                let piece = Area { top: area.top - overhang, height: area.height + overhang, ..area };
                picture.gradient(piece, faded(NIGHT, 0.5), faded(NIGHT, 0.5));
            }
        }
        if let Some(cell) = self.cursor {
            let area = Area::square(placement.outward(self.grid().centre(cell)), placement.scale * 1.1);
            picture.plate(Sprite::Outline, area.grown(5.0), placement.scale * 0.5, NIGHT);
            picture.plate(Sprite::Outline, area, placement.scale * 0.5, WHITE);
        }
        if let Some(start) = self.show.shuffle.filter(|&start| (start..start + SHUFFLE_TIME).contains(&clock.now)) {
            let (first, centre) =
                (picture.quads.len(), placement.origin - vec2(0.0, self.extent().y * placement.scale / 2.0));
            picture.plate(Sprite::Banner, Area::around(centre, 760.0, 130.0), 56.0, WHITE);
            picture.text("No match: shuffling!", centre - vec2(0.0, 6.0), Style::new(64.0, WHITE).outlined(NIGHT));
            let opacity = 1.0 - clock.eased(start + SHUFFLE_TIME - 0.15, 0.15, Ease::Linear);
            picture.transform_from(first, Placement::zoom(centre, clock.eased(start, 0.25, Ease::Spring)), opacity);
        }
    }

    fn tips(&self) -> Vec<Tip> {
        teaching::tips(&self.state)
    }

    fn score(&self) -> u32 {
        self.state.moves_left().into()
    }

    fn why_lost(&self) -> (&'static str, &'static str) {
        match self.state.moves_left() {
            0 => ("Out of moves", "Some obstacles are still standing."),
            _ => ("No way on", "No two cubes are side by side, and there is no rocket."),
        }
    }
}
