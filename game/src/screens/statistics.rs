//! The player's figures: stars, levels and streaks, each game's share and best move, and the last weeks.

use super::{Context, Kind, Reading, Screen, Transition, wording};
use crate::games::GameEntry;
use crate::progress::{DailiesFile, GameFigures, games_by_week};
use crate::render::palette::{GREEN, WHITE, faded, gold, ink, night, soft_ink};
use crate::render::theme::theme;
use crate::render::{Align, Area, Sprite, TextStyle};
use crate::scenes::SceneId;
use crate::text::{thousands, tr};
use crate::ui::widgets::{IconButton, icon, plate, themed};
use crate::ui::{Bar, Chart, Element, Ui, column, row, space, star_count, text};

const WEEKS: i32 = 12;

pub struct Statistics {
    /// A picture, a number and its name.
    totals: Vec<(Sprite, u32, String)>,
    games: Vec<(&'static GameEntry, GameFigures)>,
    /// `None` on a platform that has no calendar.
    weeks: Option<Chart>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Back;

impl Statistics {
    pub fn new(context: &mut Context) -> Self {
        let (today, profile) = (context.today(), &mut context.profile);
        let games: Vec<_> = context.catalogue.iter().map(|game| (game, GameFigures::of(profile, game.name))).collect();
        let dailies = profile.store.load(DailiesFile);
        let totals = vec![
            (Sprite::StarGold, games.iter().map(|(_, figures)| figures.stars).sum(), tr!("stars")),
            (Sprite::Trophy, games.iter().map(|(_, figures)| figures.levels_won as u32).sum(), tr!("levels-won")),
            (Sprite::FaceCheer, dailies.stamps() as u32, tr!("stamps")),
            (Sprite::Flame, today.map_or(0, |today| dailies.streak(today)), tr!("streak")),
            (Sprite::Flame, dailies.longest_streak(), tr!("longest-streak")),
        ];
        let weeks = today.map(|today| Chart {
            title: tr!("last-weeks", count = WEEKS),
            bars: games_by_week(profile, today, WEEKS)
                .into_iter()
                .map(|value| Bar { value, is_faint: false })
                .collect(),
            places: WEEKS as usize,
            least_height: 5,
        });
        Self { totals, games, weeks }
    }
}

fn total((sprite, number, name): &(Sprite, u32, String)) -> Element<'_, Back> {
    let figure = row([icon(*sprite, 76.0, WHITE), text(thousands(*number), TextStyle::new(72.0, gold()))]).gap(10.0);
    let tile = column([figure, text(name, TextStyle::new(38.0, WHITE))]).padding(0.0, 14.0, 0.0).height(170.0).fill();
    let reading = tr!("reader-value", name = name, value = thousands(*number));
    tile.background(plate(Sprite::Rounded, 50.0, faded(night(), 0.85))).read_as(reading)
}

fn game(&(game, figures): &(&'static GameEntry, GameFigures)) -> Element<'static, Back> {
    let GameFigures { levels_won, levels, stars, moments } = figures;
    let emblem = space().size(104.0, 104.0).background(|painter, area| (game.emblem)(painter, area.centre(), 96.0));
    let best = match moments.biggest_move {
        0 => String::new(),
        count => game.biggest_move.with([("count", count.into())]),
    };
    let won = wording::share(levels_won, levels);
    let reading = tr!("reader-value", name = tr!("levels-won"), value = &won);
    let meter = space().height(42.0).background(move |painter, area| {
        painter.plate(Sprite::Rounded, area, 28.0, faded(night(), 0.15));
        let width = area.width * levels_won as f32 / levels.max(1) as f32;
        painter.plate(Sprite::Rounded, Area { width, ..area }, 28.0, GREEN);
        painter.text(&won, area.centre(), TextStyle::new(32.0, ink()));
    });
    let words = [
        text(game.title.text(), TextStyle::new(52.0, ink()).aligned(Align::Left)),
        text(best, TextStyle::new(34.0, soft_ink()).aligned(Align::Left)).height(44.0),
    ];
    let meter = row([icon(Sprite::Trophy, 46.0, WHITE), meter.read_as(reading).fill()]).gap(8.0);
    let figures = column([star_count(thousands(stars), TextStyle::new(44.0, ink())), meter]);
    row([emblem, column(words).fill(), figures.gap(6.0).width(270.0)]).gap(20.0).height(150.0).grow(1.0)
}

fn panel(contents: Element<Back>) -> Element<Back> {
    contents.padding(26.0, 44.0, 40.0).background(themed(&theme().panel, 64.0))
}

impl Screen for Statistics {
    type Action = Back;

    fn kind(&self) -> Kind {
        Kind::Full(SceneId::Backdrop)
    }

    fn draw(&mut self, ui: &mut Ui<Back>, _: &Context) {
        let back = IconButton::new(tr!("back"), Sprite::IconBack).element(Back, 150.0);
        let title = text(tr!("statistics"), TextStyle::new(84.0, gold()).outlined(night()).aligned(Align::Left));
        let (of_levels, of_dailies) = self.totals.split_at(2);
        let mut parts = vec![row([back, title.fill()]).gap(24.0).height(190.0), space().grow(1.0)];
        parts.extend([of_levels, of_dailies].map(|totals| row(totals.iter().map(total)).gap(16.0)));
        parts.push(panel(column(self.games.iter().map(game))));
        parts.extend(self.weeks.as_ref().map(|weeks| panel(column([weeks.element()]))));
        parts.push(space().grow(2.0));
        ui.show(column(parts).gap(16.0), ui.layout.column(1000.0));
    }

    fn act(&mut self, _: Back, _: &mut Context) -> Transition {
        Transition::Pop
    }

    fn reading(&self) -> Reading {
        Reading { title: Some(tr!("statistics")), ..Reading::default() }
    }

    fn refresh(&mut self, context: &mut Context) {
        self.shown(context);
    }

    fn shown(&mut self, context: &mut Context) {
        *self = Self::new(context);
    }
}
