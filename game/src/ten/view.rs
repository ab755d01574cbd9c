//! Ten by Ten's side of the shared screens: drags and keys in, pictures and sounds out.

use blastbox_rules::ten::{Event, Rectangle, Refusal, SUM, Ten};
use blastbox_rules::{Cell, Game};

use super::selection::Selection;
use super::{Timings, look};
use crate::draw::palette::{ALARM, GOLD, GREEN, NIGHT};
use crate::draw::{Area, Figure, Picture, Placement, Sprite, Vec2, vec2};
use crate::input::{Input, Key};
use crate::motion::{Change, Clock, Ease, Time};
use crate::sound::Sound;
use crate::stage::{
    Counter, EFFECTS_LAYER, Ending, Gauge, Grid, Marks, Presentation, Role, Show, Target, Tip, View, draw_gauges,
    draw_mark, effect,
};

const LAST_SECONDS: u64 = 10;

#[derive(Clone, Debug)]
pub struct TenView {
    show: Show,
    timings: Timings,
    state: Ten,
    score: Counter,
    selection: Option<Selection>,
    cursor: Option<Cell>,
    suggested: Option<Rectangle>,
}

impl TenView {
    fn points(&self) -> u32 {
        self.state.score().unwrap_or(0)
    }

    fn grid(&self) -> Grid {
        Grid::new(self.state.size())
    }

    fn seconds_left(&self) -> u64 {
        self.state.ms_left().div_ceil(1000)
    }

    fn middle(&self, rectangle: Rectangle) -> Vec2 {
        rectangle.corners().map(|corner| self.grid().centre(corner)).into_iter().sum::<Vec2>() / 2.0
    }

    fn leap(&mut self, cell: Cell, number: u8, now: Time) {
        let (centre, token, seconds) =
            (self.grid().centre(cell), look::TOKENS[usize::from(number - 1)], self.timings.leap_time);
        let (drift, squash) = (self.show.scatter.between(-1.6, 1.6), self.show.item(token).squash);
        let [ball, digit] = look::figures(number, centre);
        for figure in [Figure::new(Sprite::BallGold, centre, ball.size.x), digit] {
            (self.show.timeline.flourish(figure.on_layer(EFFECTS_LAYER + figure.layer), now, seconds))
                .land(now, squash)
                .tween(now, seconds, Ease::Linear, Change::MoveBy(vec2(drift, -6.0)))
                .tween(now, seconds, Ease::In, Change::MoveBy(vec2(0.0, 9.0)))
                .tween(now, seconds, Ease::Linear, Change::Turn(drift * 2.0))
                .tween(now + seconds / 2.0, seconds / 2.0, Ease::In, Change::Scale(0.0));
        }
        self.show.shatter(token, effect(Sprite::Spark, centre, 0.5).tinted(GOLD), now);
    }

    fn stretch_to(&mut self, point: Vec2, now: Time) {
        let Some(selection) = &mut self.selection else { return };
        let before = selection.sum(&self.state);
        selection.finger = point;
        if before != SUM && selection.sum(&self.state) == SUM {
            self.show.sound(now, Sound::Click);
        }
    }

    /// A box round one number or none is only a tap.
    fn let_go(&mut self) -> Option<Rectangle> {
        self.selection.take()?.rectangle(self.grid()).filter(|&rectangle| self.state.inside(rectangle).count() > 1)
    }
}

impl View for TenView {
    type Game = Ten;
    type Timings = Timings;

    fn template(token: &str) -> Option<(Sprite, u32, f32)> {
        look::TOKENS.contains(&token).then(|| (look::token_figures(token)[1].sprite, 4, 0.2))
    }

    fn new(opening: &Ten, timings: Timings, show: Show) -> Self {
        let (state, score) = (opening.clone(), Counter::new(0));
        Self { show, timings, state, score, selection: None, cursor: None, suggested: None }
    }

    fn rebuild(&mut self, state: &Ten, now: Time) {
        (self.state, self.selection, self.suggested) = (state.clone(), None, None);
        self.score.count_to(self.points(), now);
        self.show.cut(now);
        for (cell, number) in self.grid().cells().filter_map(|cell| Some((cell, state.number(cell)?))) {
            for figure in look::figures(number, self.grid().centre(cell)) {
                self.show.place(look::TOKENS[usize::from(number - 1)], cell, figure);
            }
        }
    }

    fn animate(&mut self, state: &Ten, events: &[Event], now: Time) {
        self.rebuild(state, now);
        for event in events {
            if let Event::Removed { at, number } = *event {
                self.leap(at, number, now);
            }
        }
        self.show.sound(now, Sound::Ten);
    }

    fn rewind(&mut self, state: &Ten, now: Time) {
        let later = self.state.clone();
        self.rebuild(state, now);
        self.show.restore(self.grid().cells().filter(|&cell| state.number(cell) != later.number(cell)), now);
    }

    fn tick(&mut self, state: &Ten, now: Time) {
        let before = self.seconds_left();
        self.state = state.clone();
        if self.seconds_left() != before && self.seconds_left() <= LAST_SECONDS {
            self.show.sound(now, Sound::Tick);
        }
        self.selection.take_if(|_| state.is_out_of_time());
    }

    fn interpret(&mut self, input: Input, _: Clock, now: Time) -> Option<Rectangle> {
        match (input, self.cursor) {
            (Input::Press(point), _) => (self.selection, self.cursor) = (Some(Selection::at(point)), None),
            (Input::Drag(point), _) => self.stretch_to(point, now),
            (Input::Release(point), _) => {
                self.stretch_to(point, now);
                return self.let_go();
            }
            (Input::Key(Key::Confirm), Some(_)) if self.selection.is_some() => return self.let_go(),
            (Input::Key(Key::Confirm), Some(cell)) => self.selection = Some(Selection::at(self.grid().centre(cell))),
            (Input::Key(key), cursor) => {
                let cell = self.grid().steer(cursor, key.direction().unwrap_or_default());
                self.cursor = Some(cell);
                self.stretch_to(self.grid().centre(cell), now);
            }
            _ => self.selection = None,
        }
        None
    }

    fn refuse(&mut self, rectangle: Rectangle, _: Refusal, now: Time) {
        self.show.wiggle(rectangle.cells(), now);
    }

    fn suggest(&mut self, rectangle: Rectangle, _: &[Rectangle], now: Time) -> Tip {
        self.show.beckon(rectangle.cells(), now);
        (self.suggested, self.cursor) = (Some(rectangle), self.cursor.and(Some(rectangle.corners()[0])));
        Tip { key: "ten.hint", text: "These make ten!", target: Target::Board(self.middle(rectangle)) }
    }
}

impl Presentation for TenView {
    fn show(&self) -> &Show {
        &self.show
    }

    fn show_mut(&mut self) -> &mut Show {
        &mut self.show
    }

    fn extent(&self) -> Vec2 {
        self.grid().extent()
    }

    fn figures(&self, clock: Clock) -> Vec<(Role, Figure)> {
        let chosen =
            self.selection.and_then(|it| Some((it.rectangle(self.grid())?.corners(), it.signal(&self.state).0)));
        let dress = |(role, mut figure): (Role, Figure)| {
            if let (Role::Piece { rests: Some(cell), .. }, Some(([low, high], ball))) = (role, chosen)
                && (low.x..=high.x).contains(&cell.x)
                && (low.y..=high.y).contains(&cell.y)
            {
                figure.sprite = if figure.sprite == Sprite::BallGreen { ball } else { figure.sprite };
                figure = figure.sized(figure.size * self.timings.growth as f32).on_layer(figure.layer + 1.0);
            }
            (role, figure)
        };
        self.show.poses(clock).map(dress).collect()
    }

    fn draw_top_bar(&self, picture: &mut Picture, area: Area, marks: Marks, clock: Clock) {
        let (seconds, is_late) = (self.seconds_left(), self.seconds_left() <= LAST_SECONDS);
        let time = Gauge::time(seconds).alarming(is_late);
        draw_gauges(picture, area, &[self.score.gauge("Score", clock), time, Gauge::best(marks.best)]);

        let track = Area::new(area.left + 40.0, area.bottom() - 14.0, area.width - 80.0, 32.0);
        let share = self.state.ms_left() as f32 / self.state.ms_allowed() as f32;
        picture.plate(Sprite::Rounded, track, 20.0, NIGHT);
        let left = Area { width: track.grown(-5.0).width * share, ..track.grown(-5.0) };
        picture.plate(Sprite::Rounded, left, 14.0, if is_late { ALARM } else { GREEN });
    }

    fn draw_overlay(&self, picture: &mut Picture, placement: Placement, _: Clock) {
        if let Some([low, high]) = self.suggested.map(Rectangle::corners) {
            draw_mark(picture, self.grid().area(low, high, placement), placement, GOLD);
        }
        self.grid().draw_cursor(picture, self.cursor, placement);
        self.selection.inspect(|selection| selection.draw(picture, &self.state, placement));
    }

    fn tips(&self) -> Vec<Tip> {
        let pairs = self.state.tens().into_iter().filter(|ten| ten.cells().count() == 2).map(|ten| self.middle(ten));
        let target = pairs.min_by(|a, b| a.norm().total_cmp(&b.norm()));
        let tip = |target| Tip { key: "ten.box", text: "Drag a box round numbers that make ten!", target };
        target.map(|pair| tip(Target::Board(pair))).into_iter().collect()
    }

    fn ending(&self) -> Ending {
        match self.state.is_out_of_time() {
            true => Ending::new("Time's up", "The clock has run out."),
            false => Ending::new("No tens left", "No box adds up to ten any more."),
        }
    }
}
