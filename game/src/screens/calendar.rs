//! The calendar of the daily puzzles: a stamp for each that is done, and the way to those of any past day.

use blastbox_rules::{Daily, GameName, Weekday};

use super::play::WayOut;
use super::{Context, Kind, Reading, Screen, Transition, daily};
use crate::games::GameEntry;
use crate::progress::{Dailies, DailiesFile};
use crate::render::palette::{WHITE, faded, gold, ink, night, soft_ink};
use crate::render::theme::theme;
use crate::render::{Align, Area, Painter, Sprite, TextStyle, vec2};
use crate::scenes::SceneId;
use crate::text::{Month, day_and_month, tr};
use crate::ui::widgets::{IconButton, plate, themed};
use crate::ui::{Element, Ui, column, custom, paragraph, row, space, text};

const DAY_HEIGHT: f32 = 148.0;
/// A month touches at most this many weeks.
const WEEKS: f32 = 6.0;

pub struct Calendar {
    games: &'static [GameEntry],
    dailies: Dailies,
    today: i32,
    /// The day whose puzzles are on offer. Its month is the one in sight.
    chosen: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Day(i32),
    EarlierMonth,
    LaterMonth,
    Play(GameName),
    Back,
}

impl Calendar {
    pub fn new(chosen: i32, context: &mut Context) -> Self {
        let (dailies, today) = (context.profile.store.load(DailiesFile), context.today().unwrap_or(chosen));
        Self { games: context.catalogue, dailies, today, chosen: chosen.min(today) }
    }

    fn done_on(&self, day: i32) -> impl Iterator<Item = &'static GameEntry> {
        self.games.iter().filter(move |game| self.dailies.is_done(Daily { game: game.name, day }))
    }

    fn day(&self, day: i32, number: usize) -> Element<'_, Action> {
        let (stamps, is_past) = (self.done_on(day).count(), day <= self.today);
        let look = move |painter: &mut Painter, area: Area| {
            let tint = if self.dailies.kept_the_streak(day) { faded(gold(), 0.75) } else { faded(WHITE, 0.8) };
            if day == self.chosen {
                painter.plate(Sprite::Rounded, area.grown(5.0), 34.0, ink());
                painter.plate(Sprite::Rounded, area.grown(-1.0), 30.0, WHITE);
            }
            painter.plate(Sprite::Rounded, area.grown(-1.0), 30.0, faded(tint, if is_past { 1.0 } else { 0.3 }));
            let style = TextStyle::new(44.0, if is_past { ink() } else { faded(soft_ink(), 0.6) });
            painter.text(&number.to_string(), area.below_top(if stamps > 0 { 30.0 } else { area.height / 2.0 }), style);
        };
        let label = tr!("calendar-day", date = day_and_month(day), count = stamps, all = self.games.len());
        space().background(look).pressable(Action::Day(day), label, is_past)
    }

    fn draw_days(&self, ui: &mut Ui<Action>, sheet: Area) {
        let (days, pitch) = (Month::of(self.chosen).days(), vec2(sheet.width / 7.0, sheet.height / WEEKS));
        let place = |day: i32| {
            let index = Weekday::of(days.start) as i32 + day - days.start;
            let corner = vec2((index % 7) as f32, (index / 7) as f32).component_mul(&pitch);
            Area::new(sheet.left + corner.x, sheet.top + corner.y, pitch.x, pitch.y).grown(-3.0)
        };
        for (day, number) in days.clone().zip(1..) {
            ui.show(self.day(day, number), place(day));
        }
        // All stamps after all days, as each change of atlas costs a draw call.
        for day in days.clone() {
            let done: Vec<_> = self.done_on(day).collect();
            let size = if done.len() > 2 { 40.0 } else { 60.0 };
            for (line, games) in done.chunks(3).enumerate() {
                for (index, game) in games.iter().enumerate() {
                    let offset = vec2(index as f32 - (games.len() - 1) as f32 / 2.0, line as f32 + 0.5) * size;
                    (game.emblem)(ui.painter, place(day).below_top(56.0) + offset, 0.95 * size);
                }
            }
        }
    }

    fn sheet(&self) -> Element<'_, Action> {
        let month = Month::of(self.chosen);
        let heading = [
            IconButton::arrow(tr!("earlier-month"), -1.0).element(Action::EarlierMonth, 132.0),
            text(month.name(), TextStyle::new(64.0, ink())).fill(),
            IconButton::arrow(tr!("later-month"), 1.0)
                .enabled(month.days().end <= self.today)
                .element(Action::LaterMonth, 132.0),
        ];
        let weekday = |number: u8| text(tr!("weekday", number = number), TextStyle::new(36.0, soft_ink())).fill();
        let days = custom(|ui, sheet| self.draw_days(ui, sheet)).height(WEEKS * DAY_HEIGHT);
        let parts = column([row(heading), row((1..=7).map(weekday)), days]).gap(10.0).padding(24.0, 24.0, 40.0);
        parts.background(themed(&theme().panel, 64.0))
    }

    fn puzzles(&self) -> Element<'_, Action> {
        let title = tr!("daily-puzzles", date = day_and_month(self.chosen));
        let words = if self.chosen == self.today { tr!("calendar-today") } else { tr!("calendar-past") };
        let parts = [
            text(title, TextStyle::new(48.0, WHITE).aligned(Align::Left)),
            daily::tiles(self.games, &self.dailies, self.chosen, Action::Play),
            paragraph(words, TextStyle::new(36.0, faded(WHITE, 0.85))).height(96.0),
        ];
        column(parts).gap(14.0).padding(22.0, 30.0, 14.0).background(plate(Sprite::Rounded, 60.0, faded(night(), 0.85)))
    }
}

impl Screen for Calendar {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Full(SceneId::Backdrop)
    }

    fn draw(&mut self, ui: &mut Ui<Action>, _: &Context) {
        let back = IconButton::new(tr!("back"), Sprite::IconBack);
        let title = text(tr!("calendar"), TextStyle::new(84.0, gold()).outlined(night()).aligned(Align::Left));
        let top = row([back.element(Action::Back, 150.0), title.fill(), daily::streak(&self.dailies, self.today)]);
        let parts = [top.gap(24.0).height(190.0), space().grow(1.0), self.sheet(), self.puzzles(), space().grow(2.0)];
        ui.show(column(parts).gap(18.0), ui.layout.column(1020.0));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let month = Month::of(self.chosen).days();
        self.chosen = match action {
            Action::Day(day) => day,
            Action::EarlierMonth => month.start - 1,
            Action::LaterMonth => Month::of(month.end).days().end.min(self.today + 1) - 1,
            Action::Play(game) => return daily::choose(Daily { game, day: self.chosen }, WayOut::Calendar, context),
            Action::Back => return Transition::Pop,
        };
        Transition::Stay
    }

    fn update(&mut self, _: bool, context: &mut Context) -> Transition {
        if context.today() != Some(self.today) {
            self.shown(context);
        }
        Transition::Stay
    }

    fn reading(&self) -> Reading {
        Reading { title: Some(tr!("calendar")), ..Reading::default() }
    }

    fn refresh(&mut self, context: &mut Context) {
        self.shown(context);
    }

    fn shown(&mut self, context: &mut Context) {
        *self = Self::new(self.chosen, context);
    }
}
