//! The home screen. It leads with what there is to do next, and then has a card for each game.

use blastbox_rules::GameName;

use super::calendar::Calendar;
use super::menu::Menu;
use super::next_up::NextUp;
use super::play::WayOut;
use super::settings::Settings;
use super::statistics::Statistics;
use super::worlds::{Album, Outlook};
use super::{Context, Kind, Reading, Screen, Transition, daily, play, sharing, wording};
use crate::animation::{Ease, Time};
use crate::games::GameEntry;
use crate::input::{Input, Key};
use crate::progress::{Dailies, DailiesFile, Earned, Restoration};
use crate::render::palette::{WHITE, faded, ink, night, soft_ink};
use crate::render::theme::theme;
use crate::render::{Align, Figure, Sprite, TextStyle};
use crate::scenes::SceneId;
use crate::text::{day_and_month, thousands, tr};
use crate::ui::widgets::{IconButton, button, icon, plate, themed};
use crate::ui::{Element, Tone, Ui, column, row, space, star_count, text};

/// The top of the screen is the scene's, for its logo.
const LOGO_HEIGHT: f32 = 316.0;

pub struct Home {
    next_up: Option<NextUp>,
    /// `None` once all is mended.
    outlook: Option<Outlook>,
    /// Each game, with a line about its progress and the stars of all its packs.
    cards: Vec<(&'static GameEntry, String, u32)>,
    dailies: Dailies,
    /// `None` on a platform that has no calendar.
    today: Option<i32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    NextUp,
    Album,
    Daily(GameName),
    Calendar,
    Play(GameName),
    /// Shows its main screen.
    Game(GameName),
    Statistics,
    OpenCode,
    Settings,
}

impl Home {
    pub fn new(context: &mut Context) -> Self {
        let games = context.catalogue;
        let card = |game: &'static GameEntry| {
            let packs = context.profile.packs_on_offer(game.name);
            let stars = packs.into_iter().map(|pack| Earned::total(&context.profile.earned(pack))).sum();
            (game, describe_progress(game, context), stars)
        };
        Self {
            cards: games.iter().map(card).collect(),
            next_up: NextUp::find(context),
            outlook: Outlook::of(&Restoration::of(&mut context.profile)),
            dailies: context.profile.store.load(DailiesFile),
            today: context.today(),
        }
    }

    fn next_up(NextUp { game, title, in_hand }: &NextUp) -> Element<'_, Action> {
        let verb = if in_hand.is_some() { tr!("continue") } else { tr!("play") };
        let emblem =
            space().size(150.0, 150.0).background(|painter, area| (game.emblem)(painter, area.centre(), 150.0));
        let line = |words, size| text(words, Tone::Main.text(size).aligned(Align::Left));
        let words = column([line(verb.clone(), 88.0), line(title.clone(), 48.0).height(100.0)]);
        let card = row([emblem, words.fill()]).gap(22.0).padding(14.0, 34.0, 24.0).fill().stretched();
        let label = tr!("next-up", verb = verb, game = game.title.text(), level = title);
        let card = card.background(|painter, area| _ = Tone::Main.plate(painter, area));
        card.pressable(Action::NextUp, label, true).default_if(true)
    }

    /// A world's pictures are large, so they wait until the first screen is there and the games have loaded.
    fn next_to_mend(&self, has_games: bool) -> Element<'_, Action> {
        let parts = match &self.outlook {
            Some(outlook) => vec![if has_games { outlook.picture() } else { space() }.grow(1.0), outlook.meter()],
            None => vec![icon(Sprite::Trophy, 130.0, WHITE), text(tr!("album"), TextStyle::new(44.0, ink()))],
        };
        let card = column(parts).padding(16.0, 24.0, 32.0).width(320.0).stretched();
        card.background(themed(&theme().panel, 64.0)).pressable(Action::Album, tr!("album"), true)
    }

    fn dailies(&self, today: i32, games: &'static [GameEntry]) -> Element<'static, Action> {
        let title =
            text(tr!("daily-puzzles", date = day_and_month(today)), TextStyle::new(44.0, WHITE).aligned(Align::Left));
        let heading = row([title.fill(), daily::streak(&self.dailies, today)]).gap(8.0).padding(0.0, 11.0, 0.0);
        let calendar = IconButton::new(tr!("calendar"), Sprite::IconCalendar).element(Action::Calendar, 136.0);
        let tiles = row([daily::tiles(games, &self.dailies, today, Action::Daily).fill(), calendar]).gap(14.0);
        let panel = column([heading, tiles]).gap(12.0).padding(16.0, 22.0, 16.0);
        panel.background(plate(Sprite::Rounded, 60.0, faded(night(), 0.8)))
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
    let emblem = space().size(108.0, 108.0).background(|painter, area| (game.emblem)(painter, area.centre(), 104.0));
    let progress = text(progress, TextStyle::new(38.0, soft_ink()).aligned(Align::Left)).fill();
    let words = [
        text(game.title.text(), TextStyle::new(58.0, ink()).aligned(Align::Left)).height(66.0),
        row([progress, star_count(thousands(stars), TextStyle::new(36.0, ink()))]).gap(10.0),
    ];
    let list = space().size(96.0, 96.0).background(|painter, area| {
        painter.figure(Figure::new(Sprite::Disc, area.centre(), area.width).tinted(faded(soft_ink(), 0.18)));
        painter.figure(Figure::new(Sprite::IconList, area.centre(), 0.58 * area.width).tinted(ink()));
    });
    let about = row([emblem, column(words).fill(), list]).gap(22.0).fill().stretched();
    let play = IconButton {
        tone: Tone::Main,
        ..IconButton::new(tr!("play-level", level = game.title.text()), Sprite::IconPlay)
    };
    let play = column([play.element(Action::Play(game.name), 130.0)]).padding(12.0, 0.0, 0.0);
    let card = row([about.pressable(Action::Game(game.name), game.title.text(), true), play]);
    card.gap(18.0).padding(0.0, 26.0, 14.0).height(162.0).background(themed(&theme().panel, 56.0))
}

impl Screen for Home {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Full(SceneId::Home)
    }

    fn draw(&mut self, ui: &mut Ui<Action>, context: &Context) {
        let next = self.next_up.iter().map(Self::next_up).chain([self.next_to_mend(!context.games.is_empty())]);
        let mut parts = vec![
            space().height(LOGO_HEIGHT).grow(2.2),
            row(next).gap(14.0).height(250.0).grow(0.6).at_most_high(300.0),
        ];
        parts.extend(self.today.map(|today| self.dailies(today, context.catalogue)));
        parts.push(space().grow(0.4));
        for (index, (game, progress, stars)) in self.cards.iter().enumerate() {
            let arrival = ui.clock.eased(ui.appeared + 0.06 * index as Time, 0.3, Ease::Spring);
            let card = card(game, progress, *stars).grow(0.6).at_most_high(200.0);
            parts.push(card.zoomed(0.85 + 0.15 * arrival, 0.3 + arrival));
        }
        let foot = [
            button(Action::Statistics, tr!("statistics"), Tone::Plain).height(136.0).fill(),
            button(Action::OpenCode, tr!("open-code"), Tone::Plain).height(136.0).fill(),
            IconButton::new(tr!("settings"), Sprite::IconSettings).element(Action::Settings, 136.0),
        ];
        parts.extend([space().grow(0.4), row(foot).gap(18.0), space().height(8.0).grow(1.8)]);
        ui.show(column(parts).gap(8.0), ui.layout.column(980.0));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::NextUp => self.next_up.as_ref().and_then(|next| next.go(context)).unwrap_or(Transition::Stay),
            Action::Album => Transition::push(Album::new(context)),
            Action::Calendar => {
                self.today.map_or(Transition::Stay, |today| Transition::push(Calendar::new(today, context)))
            }
            Action::Statistics => Transition::push(Statistics::new(context)),
            Action::Play(game) => play::carry_on(context.profile.last_pack(game), context)
                .unwrap_or_else(|| Menu::go(context.game(game), context)),
            Action::Game(game) => Menu::go(context.game(game), context),
            Action::Daily(game) => daily::choose_todays(game, WayOut::Home, context),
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
        if context.today() != self.today {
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
