//! Blast's side of the shared screens: taps and keys in, pictures and sounds out.

use blastbox_rules::blast::{Blast, Event, Item, Refusal, Tap};
use blastbox_rules::{Cell, Game, Status};

use super::choreography::{Beats, Choreographer, SHUFFLE_TIME};
use super::{Timings, look, teaching, top_bar};
use crate::draw::palette::{GOLD, NIGHT, WHITE, faded};
use crate::draw::{Area, Picture, Placement, Sprite, Style, Vec2, vec2};
use crate::input::{Input, Key};
use crate::motion::{Clock, Ease, Time};
use crate::sound::Sound;
use crate::stage::{Ending, Grid, Marks, Presentation, Show, Target, Tip, View};

#[derive(Clone, Debug)]
pub struct BlastView {
    show: Show,
    beats: Beats,
    timings: Timings,
    /// The state that the animation ends in.
    state: Blast,
    counters: top_bar::Counters,
    /// The keyboard's cell, while the keyboard is in use.
    cursor: Option<Cell>,
    /// The pieces that the hint on show would play.
    suggested: Vec<Cell>,
}

impl BlastView {
    fn grid(&self) -> Grid {
        look::grid(&self.state)
    }

    fn at_rest(&mut self, now: Time) -> Choreographer<'_> {
        Choreographer::begin(&mut self.show, &mut self.beats, self.timings, &self.state, now)
    }
}

impl View for BlastView {
    type Game = Blast;
    type Timings = Timings;

    // More would let a player read the refill off the screen.
    const HELP_LIMIT: Option<u32> = Some(3);

    fn template(token: &str) -> Option<(Sprite, u32, f32)> {
        let item = look::item_of(token)?;
        let (debris, squash) = match item {
            Item::Cube(_) => (5, 0.14),
            Item::Rocket(_) => (0, 0.14),
            Item::Box | Item::Stone => (7, 0.05),
            Item::Vase | Item::CrackedVase => (7, 0.08),
        };
        Some((look::sprite(item, false), debris, squash))
    }

    fn new(opening: &Blast, timings: Timings, show: Show) -> Self {
        let (state, counters) = (opening.clone(), top_bar::Counters::new(opening));
        Self { show, beats: Beats::default(), timings, state, counters, cursor: None, suggested: Vec::new() }
    }

    fn score(state: &Blast) -> Option<u32> {
        Some(state.moves_left().into())
    }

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
        let finished = top_bar::goals_finished(state, &self.beats.removals);
        finished.for_each(|time| self.show.sound(time, Sound::Goal));
    }

    fn rewind(&mut self, state: &Blast, now: Time) {
        let later = std::mem::replace(&mut self.state, state.clone());
        self.at_rest(now);
        self.show.restore(self.grid().cells().filter(|&cell| state.item(cell) != later.item(cell)), now);
        self.counters.moved = now;
        self.suggested.clear();
    }

    fn interpret(&mut self, input: Input, drawn: Clock, now: Time) -> Option<Tap> {
        match input {
            Input::Press(point) => {
                let cell = self.show.piece_at(point, drawn).filter(|_| self.grid().contains(point));
                self.cursor = None;
                if now < self.show.settles {
                    self.at_rest(now);
                }
                cell.map(Tap)
            }
            Input::Key(Key::Confirm) if self.cursor.is_some() => self.cursor.map(Tap),
            Input::Key(key) => {
                self.cursor = Some(self.grid().steer(self.cursor, key.direction().unwrap_or_default()));
                None
            }
            _ => None,
        }
    }

    fn refuse(&mut self, Tap(cell): Tap, _: Refusal, now: Time) {
        self.at_rest(now);
        self.show.wiggle([cell], now);
    }

    fn suggest(&mut self, tap: Tap, _: &[Tap], now: Time) -> Tip {
        // Only the pieces that the tap takes are read off the events, so nothing of the future shows.
        let mut events = Vec::new();
        let _ = self.state.clone().play(tap, &mut events);
        let taken = events.iter().filter_map(|event| match *event {
            Event::Blasted { at } | Event::Joined { at } => Some(at).filter(|&at| at != tap.0),
            _ => None,
        });
        let cells: Vec<_> = taken.chain([tap.0]).collect();
        self.at_rest(now);
        self.show.beckon(cells.iter().copied(), now);
        self.suggested = cells;
        self.cursor = self.cursor.and(Some(tap.0));
        Tip { key: "blast.hint", text: "Try tapping here!", target: Target::Board(self.grid().centre(tap.0)) }
    }
}

impl Presentation for BlastView {
    fn show(&self) -> &Show {
        &self.show
    }

    fn show_mut(&mut self) -> &mut Show {
        &mut self.show
    }

    fn extent(&self) -> Vec2 {
        self.grid().extent()
    }

    fn draw_top_bar(&self, picture: &mut Picture, area: Area, _: Marks, clock: Clock) {
        self.counters.draw(picture, area, &self.state, &self.beats.removals, clock);
    }

    fn draw_overlay(&self, picture: &mut Picture, placement: Placement, clock: Clock) {
        for cell in self.grid().cells().filter(|_| !self.suggested.is_empty()) {
            let area = self.grid().area(cell, cell, placement);
            if self.suggested.contains(&cell) {
                picture.plate(Sprite::Outline, area, placement.scale * 0.35, GOLD);
            } else {
                let overhang = if cell.y + 1 == self.grid().height {
                    (self.extent() - self.grid().size()).y / 2.0 * placement.scale
                } else {
                    0.0
                };
                let piece = Area { top: area.top - overhang, height: area.height + overhang, ..area };
                picture.gradient(piece, faded(NIGHT, 0.5), faded(NIGHT, 0.5));
            }
        }
        self.grid().draw_cursor(picture, self.cursor, placement);
        if let Some(start) = self.beats.shuffle.filter(|&start| (start..start + SHUFFLE_TIME).contains(&clock.now)) {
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

    fn ending(&self) -> Ending {
        match self.state.moves_left() {
            _ if self.state.status() == Status::Won => Ending::new("Level won", "Every obstacle is gone."),
            0 => Ending::new("Out of moves", "Some obstacles are still standing."),
            _ => Ending::new("No way on", "No two cubes are side by side, and there is no rocket."),
        }
    }
}
