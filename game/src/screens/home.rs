//! The home screen: a card for each game with its progress, and today's puzzles.

use blastbox_rules::{Daily, GameName};

use super::menu::Menu;
use super::settings::Settings;
use super::{Context, Kind, Reading, Screen, Transition, daily, play, sharing, wording};
use crate::animation::{Ease, Time};
use crate::games::GameEntry;
use crate::input::{Input, Key};
use crate::progress::{DailiesFile, Earned};
use crate::render::palette::{WHITE, faded, gold, ink, night, soft_ink};
use crate::render::theme::theme;
use crate::render::{Align, Figure, Sprite, TextStyle, vec2};
use crate::scenes::SceneId;
use crate::text::{day_and_month, thousands, tr};
use crate::ui::widgets::themed;
use crate::ui::widgets::{IconButton, button, draw_tick, icon, plate};
use crate::ui::{Element, Tone, Ui, column, row, space, star_count, text};

/// The top of the screen is the scene's, for its logo.
const LOGO_HEIGHT: f32 = 324.0;

pub struct Home {
    /// Each game, with a line about its progress and the stars of all its packs.
    cards: Vec<(&'static GameEntry, String, u32)>,
    /// `None` on a platform that has no calendar.
    today: Option<Today>,
}

struct Today {
    day: i32,
    /// The games whose puzzle has been won or played out.
    done: Vec<GameName>,
    streak: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Play(GameName),
    /// Shows its main screen.
    Game(GameName),
    Daily(GameName),
    OpenCode,
    Settings,
}

impl Home {
    pub fn new(context: &mut Context) -> Self {
        let games = context.catalogue;
        let (day, dailies) = (context.today(), context.profile.store.load(DailiesFile));
        let today = day.map(|day| Today {
            day,
            done: games.iter().map(|game| game.name).filter(|&game| dailies.is_done(Daily { game, day })).collect(),
            streak: dailies.streak(day),
        });
        let card = |game: &'static GameEntry| {
            let packs = context.profile.packs_on_offer(game.name);
            let stars = packs.into_iter().map(|pack| Earned::total(&context.profile.earned(pack))).sum();
            (game, describe_progress(game, context), stars)
        };
        Self { cards: games.iter().map(card).collect(), today }
    }

    fn dailies(&self, today: &Today) -> Element<'static, Action> {
        let streak = if today.streak == 0 { tr!("no-streak") } else { tr!("days", count = today.streak) };
        let title = tr!("daily-puzzles", date = day_and_month(today.day));
        let heading = [
            text(title, TextStyle::new(46.0, WHITE).aligned(Align::Left)).fill(),
            icon(Sprite::Flame, 66.0, faded(WHITE, if today.done.is_empty() { 0.45 } else { 1.0 })),
            text(streak, TextStyle::new(46.0, gold())),
        ];
        let tile = |&(game, ..): &(&'static GameEntry, _, _)| {
            let is_done = today.done.contains(&game.name);
            let tile = space().height(150.0).fill().background(move |painter, tile| {
                painter.themed(&theme().panel, tile, 50.0);
                (game.emblem)(painter, tile.centre() - vec2(0.0, 8.0), 96.0);
                if is_done {
                    draw_tick(painter, vec2(tile.right() - 22.0, tile.top + 20.0), 66.0);
                }
            });
            let tile = if is_done { tile.read_as(tr!("finished")) } else { tile };
            tile.pressable(Action::Daily(game.name), tr!("daily-of-game", game = game.title.text()), true)
        };
        let parts = [row(heading).gap(8.0).padding(0.0, 11.0, 0.0), row(self.cards.iter().map(tile)).gap(18.0)];
        column(parts).gap(18.0).padding(20.0, 29.0, 18.0).background(plate(Sprite::Rounded, 60.0, faded(night(), 0.8)))
    }
}

fn describe_progress(game: &GameEntry, context: &mut Context) -> String {
    let id = context.profile.last_pack(game.name);
    let (progress, pack) = (context.profile.progress(id), context.profile.pack(id));
    match (pack.course(), pack.next_to_play(&progress)) {
        ([only], _) => wording::bests(game, only.bests(&progress)).unwrap_or_else(|| tr!("no-score")),
        (_, Some(stem)) => wording::title_of_stem(game, pack, &stem),
        (_, None) => tr!("finished"),
    }
}

/// Play goes to the level, and the rest of the card to the game's main screen with its packs and lists.
fn card(game: &'static GameEntry, progress: &str, stars: u32) -> Element<'static, Action> {
    let emblem = space().grow(1.0).stretched().background(|painter, area| {
        (game.emblem)(painter, area.centre(), area.height * 0.9);
    });
    let emblem = column([emblem, star_count(thousands(stars), TextStyle::new(40.0, ink()))]);
    let emblem = emblem.width(160.0).padding(20.0, 0.0, 16.0).stretched();
    let words = [
        text(game.title.text(), TextStyle::new(70.0, ink()).aligned(Align::Left)).height(78.0),
        text(progress, TextStyle::new(44.0, soft_ink()).aligned(Align::Left)),
    ];
    let list = space().size(96.0, 96.0).background(|painter, area| {
        painter.figure(Figure::new(Sprite::Disc, area.centre(), area.width).tinted(faded(soft_ink(), 0.18)));
        painter.figure(Figure::new(Sprite::IconList, area.centre(), 0.58 * area.width).tinted(ink()));
    });
    let about = row([emblem, column(words).fill(), list]).gap(14.0).fill().stretched();
    let play = button(Action::Play(game.name), tr!("play"), Tone::Main).size(240.0, 136.0);
    let play = column([play.called(tr!("play-level", level = game.title.text()))]).padding(12.0, 0.0, 0.0);
    let card = row([about.pressable(Action::Game(game.name), game.title.text(), true), play]);
    card.gap(18.0).padding(0.0, 28.0, 14.0).height(206.0).background(themed(&theme().panel, 64.0))
}

impl Screen for Home {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Full(SceneId::Home)
    }

    fn draw(&mut self, ui: &mut Ui<Action>, _: &Context) {
        let mut parts = vec![space().height(LOGO_HEIGHT).grow(2.2)];
        for (index, (game, progress, stars)) in self.cards.iter().enumerate() {
            let arrival = ui.clock.eased(ui.appeared + 0.06 * index as Time, 0.3, Ease::Spring);
            parts.push(
                card(game, progress, *stars).grow(0.6).at_most_high(256.0).zoomed(0.85 + 0.15 * arrival, 0.3 + arrival),
            );
        }
        parts.push(space().grow(0.7));
        parts.extend(self.today.as_ref().map(|today| self.dailies(today)));
        let foot = [
            button(Action::OpenCode, tr!("open-code"), Tone::Plain).size(440.0, 144.0),
            IconButton::new(tr!("settings"), Sprite::IconSettings).element(Action::Settings, 144.0),
        ];
        parts.extend([space().grow(0.8), row(foot).gap(34.0), space().height(16.0).grow(1.8)]);
        ui.show(column(parts).gap(12.0), ui.layout.column(960.0));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Play(game) => play::carry_on(context.profile.last_pack(game), context)
                .unwrap_or_else(|| Menu::go(context.game(game), context)),
            Action::Game(game) => Menu::go(context.game(game), context),
            Action::Daily(game) => daily::choose(game, context),
            Action::OpenCode => {
                context.platform.call(|it| it.paste());
                Transition::Stay
            }
            Action::Settings => Transition::push(Settings),
        }
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Transition> {
        (input == Input::Key(Key::Paste)).then(|| self.act(Action::OpenCode, context))
    }

    fn back(&mut self, key: Key, _: &mut Context) -> Transition {
        if key == Key::Back { Transition::Exit } else { Transition::Stay }
    }

    fn pasted(&mut self, text: &str, context: &mut Context) -> Transition {
        sharing::open_code(text, context)
    }

    fn reading(&self) -> Reading {
        Reading { title: Some("Blastbox".into()), ..Reading::default() }
    }

    fn update(&mut self, _: bool, context: &mut Context) -> Transition {
        if context.today() != self.today.as_ref().map(|today| today.day) {
            self.shown(context);
        }
        Transition::Stay
    }

    fn refresh(&mut self, context: &mut Context) {
        self.shown(context);
    }

    fn shown(&mut self, context: &mut Context) {
        *self = Self::new(context);
    }
}
