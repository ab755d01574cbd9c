//! A question or a result, with the buttons that answer it.

use super::confetti::{CONFETTI_TIME, add_confetti, draw_since_appearing};
use super::{Answer, Context, Screen, Transition};
use crate::animation::{Time, Timeline};
use crate::audio::Sound;
use crate::input::{Input, Key};
use crate::render::palette::{ink, soft_ink};
use crate::render::{Align, Sprite, TextStyle};
use crate::text::tr;
use crate::ui::widgets::{button, card, centred};
use crate::ui::{Chart, STAR_BEAT, Tone, Ui, column, draw_stars_arriving, paragraph, row, space, text};

/// A picture that has less room than this is left out.
const SMALLEST_PICTURE: f32 = 120.0;

pub struct Dialog {
    title: String,
    pub text: String,
    pub sprite: Option<Sprite>,
    /// Stars take the place of the sprite.
    stars: Option<u8>,
    confetti: Option<Timeline>,
    /// When it first came into sight.
    appeared: Option<Time>,
    /// Names and values.
    pub statistics: Vec<(String, String)>,
    pub chart: Option<Chart>,
    /// Escape takes the last one, unless another has it as its key.
    choices: Vec<Choice>,
}

struct Choice {
    label: String,
    tone: Tone,
    key: Option<Key>,
    outcome: Box<dyn Fn(&mut Context) -> Transition>,
}

/// The position of a button among the choices.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Chosen(usize);

impl Dialog {
    pub fn new(title: String, text: String) -> Self {
        Self {
            title,
            text,
            sprite: Default::default(),
            stars: Default::default(),
            confetti: Default::default(),
            appeared: Default::default(),
            statistics: Default::default(),
            chart: Default::default(),
            choices: Default::default(),
        }
    }

    pub fn with_stars(self, stars: u8) -> Self {
        Self { stars: Some(stars), ..self }
    }

    pub fn with_confetti(mut self) -> Self {
        add_confetti(self.confetti.insert(Timeline::default()), 0.0);
        self
    }

    /// One that only has to be read.
    pub fn note(title: String, text: String) -> Self {
        Self::new(title, text).closing(tr!("ok"), Tone::Main)
    }

    pub fn button(mut self, label: String, tone: Tone, outcome: impl Fn(&mut Context) -> Transition + 'static) -> Self {
        self.choices.push(Choice { label, tone, key: None, outcome: Box::new(outcome) });
        self
    }

    /// A button that only closes it.
    pub fn closing(self, label: String, tone: Tone) -> Self {
        self.button(label, tone, |_| Transition::Pop)
    }

    pub fn cancellable(self) -> Self {
        self.closing(tr!("cancel"), Tone::Plain)
    }

    /// A button that closes it, and hands an action to the screen that asked.
    pub fn answer(self, label: String, tone: Tone, action: impl Answer) -> Self {
        self.button(label, tone, move |_| Transition::answer(action.clone()))
    }

    /// The same, but it stays open.
    pub fn tell(self, label: String, tone: Tone, action: impl Answer) -> Self {
        self.button(label, tone, move |_| Transition::tell(action.clone()))
    }

    /// Gives the button that was added last a shortcut.
    pub fn with_key(mut self, key: Key) -> Self {
        if let Some(choice) = self.choices.last_mut() {
            choice.key = Some(key);
        }
        self
    }
}

impl Screen for Dialog {
    type Action = Chosen;

    fn draw(&mut self, ui: &mut Ui<Chosen>, _: &Context) {
        let side = if self.statistics.len() > 2 { 190.0 } else { 270.0 };
        let (stars, sprite, clock) = (self.stars, self.sprite, ui.clock);
        let stars_arrive = *self.appeared.insert(ui.appeared) + 0.15;
        let picture = (stars.is_some() || sprite.is_some()).then(|| {
            space().height(side).shrink().background(move |painter, area| match (stars, sprite) {
                (Some(stars), _) => {
                    draw_stars_arriving(painter, area.centre(), area.height * 0.9, stars, stars_arrive, clock)
                }
                (_, Some(sprite)) if area.height >= SMALLEST_PICTURE => {
                    painter.sprite(sprite, area.centre(), area.height)
                }
                _ => {}
            })
        });
        let words = Some(&self.text).filter(|text| !text.is_empty());
        let words = words.map(|words| paragraph(words, TextStyle::new(50.0, ink())));
        let statistic = |(name, value): &(String, String)| {
            let name = text(name, TextStyle::new(44.0, soft_ink()).aligned(Align::Left));
            let value = text(value, TextStyle::new(46.0, ink()).aligned(Align::Right));
            row([name, value.fill().stretched()]).gap(24.0).height(64.0)
        };
        let table = Some(&self.statistics).filter(|all| !all.is_empty());
        let table = table.map(|all| column(all.iter().map(statistic)).width(760.0));
        let air = words.is_some().then(|| space().height(8.0));
        let buttons = self.choices.iter().enumerate();
        let buttons =
            buttons.map(|(index, choice)| button(Chosen(index), choice.label.clone(), choice.tone).width(660.0));
        let contents =
            [picture, words, self.chart.as_ref().map(Chart::element), table, air].into_iter().flatten().chain(buttons);
        ui.show(centred(card(self.title.clone(), contents)), ui.layout.safe);
        if let Some(confetti) = &self.confetti {
            draw_since_appearing(ui, confetti);
        }
    }

    fn is_moving(&self, now: Time) -> bool {
        let seconds = if self.confetti.is_some() {
            CONFETTI_TIME
        } else {
            STAR_BEAT * Time::from(self.stars.map_or(0, |stars| stars + 1))
        };
        self.appeared.is_some_and(|time| now < time + seconds)
    }

    fn act(&mut self, Chosen(index): Chosen, context: &mut Context) -> Transition {
        self.choices.get(index).map_or(Transition::Stay, |choice| (choice.outcome)(context))
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Transition> {
        let index = self.choices.iter().position(|choice| choice.key.map(Input::Key) == Some(input))?;
        context.sounds.push(Sound::Click);
        Some(self.act(Chosen(index), context))
    }

    fn back(&mut self, _: Key, context: &mut Context) -> Transition {
        self.act(Chosen(self.choices.len().saturating_sub(1)), context)
    }
}
