//! Popups. The top one swallows every tap.

use super::celebration::Celebration;
use super::levels::{Contents, LevelList};
use super::typing::Typing;
use super::{Action, Ui, design};
use crate::catalogue::GameEntry;
use crate::designer::Designer;
use crate::draw::palette::{INK, NIGHT, SOFT_INK, WHITE, faded};
use crate::draw::{Align, Area, Figure, Picture, Placement, Sprite, Style, vec2};
use crate::motion::{Ease, Time};
use crate::saves::Settings;
use crate::ui::Tone::{self, Blue, Green, Orange};

const SPRING_TIME: Time = 0.3;
const BUTTON_PITCH: f32 = 168.0;
const STATISTIC_PITCH: f32 = 62.0;
const BODY: Style = Style::new(50.0, INK);

#[derive(Clone, Debug)]
pub enum Popup {
    /// A timed game waits for the tap that starts its clock.
    Ready,
    Pause,
    Settings,
    Help,
    Message(Message),
    Celebration(Celebration),
    Levels(LevelList),
    Typing(Typing),
    /// The size of the designer's draft.
    Size,
}

/// What popups show of the rest of the game.
pub struct Context<'a> {
    pub contents: Contents<'a>,
    pub settings: &'a Settings,
    pub designer: Option<&'a Designer>,
    /// What the screen is called to which one leaves a game.
    pub way_out: &'static str,
}

/// A question or a result, with the buttons that answer it.
#[derive(Clone, Debug)]
pub struct Message {
    pub title: &'static str,
    pub sprite: Option<Sprite>,
    pub text: String,
    /// Names and values.
    pub statistics: Vec<(&'static str, String)>,
    /// Escape takes the last one.
    pub buttons: Vec<(String, Tone, Action)>,
}

impl Message {
    pub fn new(title: &'static str, text: impl Into<String>) -> Self {
        Self { title, sprite: None, text: text.into(), statistics: Vec::new(), buttons: Vec::new() }
    }

    pub fn with(mut self, label: impl Into<String>, tone: Tone, action: Action) -> Self {
        self.buttons.push((label.into(), tone, action));
        self
    }

    fn draw(&self, ui: &mut Ui) {
        let sprite_height = self.sprite.map_or(0.0, |_| if self.statistics.len() > 2 { 190.0 } else { 270.0 });
        let text_height = BODY.wrap(&self.text, 820.0).len() as f32 * BODY.line_height() + 50.0;
        let table_height = STATISTIC_PITCH * self.statistics.len() as f32;
        let buttons: Vec<_> =
            self.buttons.iter().map(|(label, tone, action)| (label.as_str(), *tone, *action)).collect();
        // A tall result drops its picture before it would leave the screen.
        let rest = text_height + table_height + BUTTON_PITCH * buttons.len() as f32;
        let sprite_height = if sprite_height + rest > 1520.0 { 0.0 } else { sprite_height };
        let body = card(ui, self.title, sprite_height + text_height + table_height + 16.0, &buttons);
        if let Some(sprite) = self.sprite.filter(|_| sprite_height > 0.0) {
            ui.picture.sprite(sprite, body.below_top(sprite_height / 2.0), sprite_height);
        }
        ui.picture.paragraph(&self.text, body.below_top(sprite_height + text_height / 2.0), body.width, BODY);
        for (index, (name, value)) in self.statistics.iter().enumerate() {
            let middle = body.below_top(sprite_height + text_height + STATISTIC_PITCH * (index as f32 + 0.4));
            ui.picture.text(name, middle - vec2(320.0, 0.0), Style::new(44.0, SOFT_INK).aligned(Align::Left));
            ui.picture.text(value, middle + vec2(320.0, 0.0), Style::new(46.0, INK).aligned(Align::Right));
        }
    }
}

impl Popup {
    /// What Escape does.
    pub fn way_back(&self) -> Action {
        match self {
            Self::Ready => Action::Menu,
            Self::Message(message) => message.buttons.last().map_or(Action::ClosePopup, |button| button.2),
            _ => Action::ClosePopup,
        }
    }

    pub fn is_moving(&self, opened: Time, now: Time) -> bool {
        match self {
            Self::Celebration(_) => true,
            Self::Levels(list) if list.is_moving(now - opened, now) => true,
            _ => now < opened + SPRING_TIME,
        }
    }

    pub fn draw(&mut self, ui: &mut Ui, opened: Time, context: &Context) {
        let Context { contents, settings, designer, way_out } = context;
        ui.controls.hotspots.clear();
        let strength = if matches!(self, Self::Celebration(_)) { 0.88 } else { 0.72 };
        let veil = faded(NIGHT, strength * (0.3 + 0.7 * ui.clock.eased(opened, 0.15, Ease::Linear)));
        ui.picture.gradient(ui.layout.window, veil, veil);

        let first = ui.picture.quads.len();
        match self {
            Self::Celebration(celebration) => return celebration.draw(ui, opened),
            Self::Ready => {
                let buttons = [
                    ("Start", Green, Action::ClosePopup),
                    ("How to play", Blue, Action::ShowHelp),
                    (*way_out, Orange, Action::Menu),
                ];
                let body = card(ui, "Ready?", 190.0, &buttons);
                let text = format!("{} The clock starts when you do.", contents.game.rules[0].1);
                ui.picture.paragraph(&text, body.below_top(85.0), body.width, Style::new(44.0, INK));
            }
            Self::Pause => {
                let buttons = [
                    ("Resume", Green, Action::ClosePopup),
                    ("How to play", Blue, Action::ShowHelp),
                    ("Settings", Blue, Action::ShowSettings),
                    ("Share", Blue, Action::AskToShare),
                    (*way_out, Orange, Action::Menu),
                ];
                card(ui, "Paused", 0.0, &buttons);
            }
            Self::Settings => draw_settings(ui, settings),
            Self::Help => draw_help(ui, contents.game),
            Self::Message(message) => message.draw(ui),
            Self::Levels(list) => list.draw(ui, opened, contents),
            Self::Typing(typing) => typing.draw(ui),
            Self::Size => designer.iter().for_each(|designer| design::draw_size(ui, designer)),
        }
        let scale = if ui.clock.calm { 1.0 } else { 0.6 + 0.4 * ui.clock.eased(opened, SPRING_TIME, Ease::Spring) };
        let opacity = 0.4 + 0.6 * ui.clock.eased(opened, 0.1, Ease::Linear);
        ui.picture.transform_from(first, Placement::zoom(ui.layout.safe.centre(), scale), opacity);
    }
}

fn draw_settings(ui: &mut Ui, settings: &Settings) {
    let body = card(ui, "Settings", 490.0, &[("Done", Green, Action::ClosePopup)]);
    let row = |index: f32| Area { top: body.top + index * 150.0, height: 140.0, ..body };
    ui.switch("Sound", Sprite::IconSound, row(0.0), settings.sound, Action::ToggleSound);
    ui.switch("Reduced motion", Sprite::IconMotion, row(1.0), settings.reduced_motion, Action::ToggleMotion);
    ui.button("Level server", Area::around(body.below_top(406.0), 660.0, 150.0), Blue, Action::EditServer);
}

fn draw_help(ui: &mut Ui, game: &GameEntry) {
    const PITCH: f32 = 158.0;
    let height = PITCH * game.rules.len() as f32;
    let body = card(ui, "How to play", height + 170.0, &[("Got it", Green, Action::ClosePopup)]);
    for (row, (sprites, text)) in game.rules.iter().enumerate() {
        let start = vec2(body.left, body.top + PITCH * (row as f32 + 0.5));
        for (index, &sprite) in sprites.iter().enumerate() {
            let centre = start + vec2(95.0 + (index as f32 - (sprites.len() - 1) as f32 / 2.0) * 96.0, 0.0);
            let tint = if sprite.as_ref().starts_with("icon_") { INK } else { WHITE };
            ui.picture.figure(Figure::new(sprite, centre, 94.0).tinted(tint));
        }
        ui.picture.paragraph(
            text,
            start + vec2(220.0, 0.0),
            body.width - 220.0,
            Style::new(40.0, INK).aligned(Align::Left),
        );
    }
    let keys = format!("Keys: {}.", game.keys);
    ui.picture.paragraph(&keys, body.below_top(height + 55.0), body.width, Style::new(34.0, SOFT_INK));
    ui.picture.text(
        "Z undoes, H hints, R restarts, Escape pauses.",
        body.below_top(height + 125.0),
        Style::new(34.0, SOFT_INK),
    );
}

/// Draws a titled card, and gives the area of its body.
pub fn draw_card(picture: &mut Picture, area: Area, title: &str) -> Area {
    picture.plate(Sprite::Panel, area, 84.0, WHITE);
    picture.plate(Sprite::Banner, Area::around(area.below_top(0.0), 700.0, 160.0), 64.0, WHITE);
    picture.text(title, area.below_top(-6.0), Style::new(80.0, WHITE).outlined(NIGHT).fitting(title, 600.0));
    Area::new(area.left + 60.0, area.top + 115.0, area.width - 120.0, area.height - 170.0)
}

/// A card with buttons at its foot.
pub fn card(ui: &mut Ui, title: &str, body_height: f32, buttons: &[(&str, Tone, Action)]) -> Area {
    let area = Area::around(ui.layout.safe.centre(), 940.0, 170.0 + body_height + BUTTON_PITCH * buttons.len() as f32);
    let body = Area { height: body_height, ..draw_card(ui.picture, area, title) };
    for (index, &(label, tone, action)) in buttons.iter().enumerate() {
        let centre = vec2(area.centre().x, body.bottom() + BUTTON_PITCH * (index as f32 + 0.5));
        ui.button(label, Area::around(centre, 660.0, 150.0), tone, action);
    }
    body
}
