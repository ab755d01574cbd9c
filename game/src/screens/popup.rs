//! Popups. The top one swallows every tap.

use super::celebration::Celebration;
use super::{Action, Ui};
use crate::catalogue::GameEntry;
use crate::draw::palette::{INK, NIGHT, SOFT_INK, WHITE, faded};
use crate::draw::{Area, Placement, Sprite, Style, vec2};
use crate::motion::{Ease, Time};
use crate::saves::Settings;
use crate::ui::Tone::{self, Blue, Green, Orange};

pub const SPRING_TIME: Time = 0.3;
const BUTTON_PITCH: f32 = 168.0;
const BODY: Style = Style::new(50.0, INK);

#[derive(Clone, Debug)]
pub enum Popup {
    Pause,
    Settings,
    Help,
    ConfirmRestart,
    /// Another level was chosen while one is in hand.
    ConfirmSwitch {
        in_hand: String,
        chosen: usize,
    },
    Lost {
        title: &'static str,
        reason: &'static str,
    },
    Celebration(Celebration),
    /// What follows the celebration in a side game.
    Won,
}

impl Popup {
    /// What Escape does.
    pub fn way_back(&self) -> Action {
        match self {
            Self::Lost { .. } | Self::Won => Action::Home,
            _ => Action::ClosePopup,
        }
    }

    pub fn draw(&self, ui: &mut Ui, opened: Time, game: &GameEntry, settings: &Settings) {
        ui.controls.hotspots.clear();
        let strength = if matches!(self, Self::Celebration(_)) { 0.88 } else { 0.72 };
        let veil = faded(NIGHT, strength * (0.3 + 0.7 * ui.clock.eased(opened, 0.15, Ease::Linear)));
        ui.picture.gradient(ui.layout.window, veil, veil);

        let first = ui.picture.quads.len();
        match self {
            Self::Celebration(celebration) => return celebration.draw(ui),
            Self::Pause => {
                let buttons = [
                    ("Resume", Green, Action::ClosePopup),
                    ("How to play", Blue, Action::ShowHelp),
                    ("Settings", Blue, Action::ShowSettings),
                    ("Main screen", Orange, Action::Home),
                ];
                card(ui, "Paused", 0.0, &buttons);
            }
            Self::Settings => {
                let body = card(ui, "Settings", 320.0, &[("Done", Green, Action::ClosePopup)]);
                let row = |index: f32| Area { top: body.top + index * 150.0, height: 140.0, ..body };
                ui.switch("Sound", Sprite::IconSound, row(0.0), settings.sound, Action::ToggleSound);
                ui.switch(
                    "Reduced motion",
                    Sprite::IconMotion,
                    row(1.0),
                    settings.reduced_motion,
                    Action::ToggleMotion,
                );
            }
            Self::Help => {
                let body = card(ui, "How to play", 1090.0, &[("Got it", Green, Action::ClosePopup)]);
                (game.how_to_play)(ui.picture, Area { height: 950.0, ..body });
                let keys = "Keys: arrows and Enter play, Z undoes, H hints, R restarts, Escape pauses.";
                ui.picture.paragraph(keys, body.below_top(1015.0), body.width, Style::new(36.0, SOFT_INK));
            }
            Self::ConfirmRestart => {
                let buttons = [("Restart", Orange, Action::Restart), ("Keep playing", Green, Action::ClosePopup)];
                question(ui, "Restart?", "Your moves so far will be lost.", &buttons);
            }
            Self::ConfirmSwitch { in_hand, chosen } => {
                let (back, on) = (format!("Continue {in_hand}"), format!("Start Level {}", chosen + 1));
                let buttons = [
                    (&*back, Green, Action::Continue),
                    (&*on, Orange, Action::Begin(*chosen)),
                    ("Cancel", Blue, Action::ClosePopup),
                ];
                question(
                    ui,
                    "Still playing",
                    &format!("If you start another level, your moves in {in_hand} will be lost."),
                    &buttons,
                );
            }
            Self::Lost { title, reason } => {
                let buttons = [("Try again", Green, Action::Restart), ("Close", Blue, Action::Home)];
                ending(ui, title, Sprite::BrokenHeart, reason, &buttons);
            }
            Self::Won => {
                let buttons = [("Play again", Green, Action::Restart), ("Close", Blue, Action::Home)];
                ending(ui, "Level won", Sprite::Star, "This game does not change your progress.", &buttons);
            }
        }
        let scale = if ui.clock.calm { 1.0 } else { 0.6 + 0.4 * ui.clock.eased(opened, SPRING_TIME, Ease::Spring) };
        let opacity = 0.4 + 0.6 * ui.clock.eased(opened, 0.1, Ease::Linear);
        ui.picture.transform_from(first, Placement::zoom(ui.layout.safe.centre(), scale), opacity);
    }
}

type Button<'a> = (&'a str, Tone, Action);

/// Draws a titled card with buttons at its foot, and gives the area that is left for its body.
fn card(ui: &mut Ui, title: &str, body_height: f32, buttons: &[Button]) -> Area {
    let area = Area::around(ui.layout.safe.centre(), 940.0, 170.0 + body_height + BUTTON_PITCH * buttons.len() as f32);
    ui.picture.plate(Sprite::Panel, area, 84.0, WHITE);
    ui.picture.plate(Sprite::Banner, Area::around(area.below_top(0.0), 700.0, 160.0), 64.0, WHITE);
    ui.picture.text(title, area.below_top(-6.0), Style::new(80.0, WHITE).outlined(NIGHT).fitting(title, 600.0));

    let body = Area::new(area.left + 60.0, area.top + 115.0, area.width - 120.0, body_height);
    for (index, &(label, tone, action)) in buttons.iter().enumerate() {
        let centre = vec2(area.centre().x, body.bottom() + BUTTON_PITCH * (index as f32 + 0.5));
        ui.button(label, Area::around(centre, 660.0, 150.0), tone, action);
    }
    body
}

fn question(ui: &mut Ui, title: &str, text: &str, buttons: &[Button]) {
    let body = card(ui, title, 190.0, buttons);
    ui.picture.paragraph(text, body.below_top(85.0), body.width, BODY);
}

fn ending(ui: &mut Ui, title: &str, sprite: Sprite, text: &str, buttons: &[Button]) {
    let body = card(ui, title, 440.0, buttons);
    ui.picture.sprite(sprite, body.below_top(135.0), 270.0);
    ui.picture.paragraph(text, body.below_top(350.0), body.width, BODY);
}
