//! The card of a win: its stars, Rosie cheering, and one large way on.

use super::{Action, WayOut};
use crate::animation::{Clock, Ease, Time, Timeline};
use crate::audio::Sound;
use crate::input::{Input, Key};
use crate::render::palette::{WHITE, faded, gold, ink, soft_ink};
use crate::render::{Area, Figure, Painter, Sprite, TextStyle, vec2};
use crate::screens::confetti::{CONFETTI_TIME, add_confetti, draw_since_appearing};
use crate::screens::worlds::{Outlook, Scenes};
use crate::screens::{Context, Screen, Transition};
use crate::text::tr;
use crate::ui::widgets::{IconButton, button, card, centred, plate};
use crate::ui::{STAR_BEAT, Tone, Ui, column, draw_stars_arriving, paragraph, row, space, text};

/// The first star waits for the card to spring in.
const FIRST_STAR: Time = 0.2;
const JUMP_TIME: Time = 0.55;
const JUMPS: u8 = 4;

/// What the card says.
pub struct Win {
    pub title: String,
    pub stars: u8,
    pub score: String,
    /// Small lines under the score.
    pub notes: Vec<String>,
    /// The large button's label, and where it leads.
    pub way_on: (String, Action),
    pub way_out: WayOut,
    /// The thing that this win mends, or else the next.
    pub outlook: Option<Outlook>,
    /// The mendings and postcards that play as the card is left.
    pub scenes: Scenes,
}

pub struct Victory {
    win: Win,
    confetti: Timeline,
    /// When it first came into sight.
    appeared: Option<Time>,
    stars_heard: u8,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Choice(Action);

impl Victory {
    pub fn new(win: Win) -> Self {
        let mut confetti = Timeline::default();
        add_confetti(&mut confetti, 0.0);
        Self { win, confetti, appeared: None, stars_heard: 0 }
    }

    fn small_buttons(&self) -> impl Iterator<Item = (Action, IconButton)> {
        let way_out = match self.win.way_out {
            WayOut::Map => IconButton::new(tr!("map"), Sprite::IconMap),
            WayOut::Home => IconButton::new(tr!("home"), Sprite::IconHome),
            WayOut::Calendar => IconButton::new(tr!("calendar"), Sprite::IconCalendar),
            other => IconButton::new(other.label(), Sprite::IconList),
        };
        let buttons = [
            (Action::Restart, IconButton::new(tr!("play-again"), Sprite::IconRestart)),
            (Action::Share, IconButton::new(tr!("share"), Sprite::IconShare)),
            (Action::Leave, way_out),
        ];
        buttons.into_iter().filter(|(action, _)| *action != self.win.way_on.1)
    }
}

/// Rosie jumps a few times under the stars, and stays with her arms up.
fn draw_cheer(painter: &mut Painter, area: Area, stars: u8, since: Time, clock: Clock) {
    let jumps = ((clock.now - since) / JUMP_TIME).min(JUMPS.into());
    let height = if clock.calm { 0.0 } else { Ease::Pulse.at(jumps.fract() as f32) };
    let is_crouching = height < 0.35 && jumps < Time::from(JUMPS) - 0.5 && !clock.calm;
    let (feet, width) = (vec2(area.centre().x, area.bottom() - 0.08 * area.height * height), 0.47 * area.height);
    painter.figure(Figure::new(Sprite::Rays, area.centre(), 1.15 * area.height).tinted(faded(gold(), 0.7)));
    draw_stars_arriving(
        painter,
        area.below_top(0.19 * area.height),
        0.37 * area.height,
        stars,
        since + FIRST_STAR,
        clock,
    );
    let rosie = Figure::new(if is_crouching { Sprite::RosieCheerA } else { Sprite::RosieCheerB }, feet, width);
    painter.figure(Figure { centre: feet - vec2(0.0, rosie.size.y / 2.0), ..rosie });
}

impl Screen for Victory {
    type Action = Choice;

    fn draw(&mut self, ui: &mut Ui<Choice>, _: &Context) {
        let (since, clock) = (*self.appeared.insert(ui.appeared), ui.clock);
        let Win { title, stars, score, notes, way_on: (label, action), outlook, .. } = &self.win;
        let cheer = space().height(620.0).shrink();
        let cheer = cheer.background(move |painter, area| draw_cheer(painter, area, *stars, since, clock));
        let words = [text(score, TextStyle::new(60.0, ink()))];
        let notes = notes.iter().map(|note| paragraph(note, TextStyle::new(42.0, soft_ink())));
        let small = self.small_buttons().map(|(action, button)| button.element(Choice(action), 136.0));
        let outlook = outlook.as_ref().map(|outlook| {
            let parts = [outlook.picture().size(150.0, 140.0), column([outlook.name(42.0), outlook.meter()]).fill()];
            row(parts).gap(20.0).padding(8.0, 24.0, 8.0).width(760.0).background(plate(
                Sprite::Rounded,
                44.0,
                faded(WHITE, 0.75),
            ))
        });
        let contents = [
            cheer,
            column(words.into_iter().chain(notes)).gap(4.0),
            column(outlook),
            button(Choice(action.clone()), label.clone(), Tone::Main).size(760.0, 210.0).default_if(true),
            row(small).gap(40.0),
        ];
        ui.show(centred(card(title.clone(), contents)), ui.layout.safe);
        draw_since_appearing(ui, &self.confetti);
    }

    fn act(&mut self, Choice(action): Choice, _: &mut Context) -> Transition {
        match action {
            Action::Share => Transition::tell(action),
            Action::GoOn | Action::PlayToday(_) => std::mem::take(&mut self.win.scenes).then(Transition::tell(action)),
            _ => std::mem::take(&mut self.win.scenes).then(Transition::answer(action)),
        }
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Transition> {
        (input == Input::Key(Key::Restart)).then(|| self.act(Choice(Action::Restart), context))
    }

    fn back(&mut self, _: Key, context: &mut Context) -> Transition {
        self.act(Choice(Action::Leave), context)
    }

    fn update(&mut self, _: bool, context: &mut Context) -> Transition {
        let next_star = self.appeared.map(|since| since + FIRST_STAR + STAR_BEAT * Time::from(self.stars_heard));
        if self.stars_heard < self.win.stars && next_star.is_some_and(|time| context.clock.now >= time) {
            self.stars_heard += 1;
            context.sounds.push(Sound::Star);
        }
        Transition::Stay
    }

    fn is_moving(&self, now: Time) -> bool {
        self.appeared.is_some_and(|since| now < since + CONFETTI_TIME)
    }
}
