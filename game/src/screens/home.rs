//! The home screen: a card for each game, with its progress.

use blastbox_rules::GameName;

use super::{Action, Ui};
use crate::catalogue::entry;
use crate::draw::palette::{INK, SOFT_INK, WHITE};
use crate::draw::{Align, Area, Figure, Placement, Sprite, Style, vec2};
use crate::motion::{Ease, Time};
use crate::stage::Showcase;
use crate::ui::Tone;

/// How long the cards take to come in.
pub const ENTRANCE: Time = 0.6;

#[derive(Clone, Debug, Default)]
pub struct Home {
    /// Each game, with a line about its progress.
    pub cards: Vec<(GameName, String)>,
    pub opened: Time,
}

impl Home {
    /// Says where the main scene goes.
    pub fn draw(&self, ui: &mut Ui) -> Placement {
        let column = ui.layout.column(960.0);
        let spare = (column.height - 1920.0) / 5.0;
        let showcase = Area::new(column.left, column.top + 60.0 + spare, column.width, 320.0);
        let cards = Area::new(column.left, showcase.bottom() + 30.0 + spare, column.width, 1280.0 + spare);
        let pitch = (cards.height / self.cards.len() as f32).min(300.0);
        for (index, (game, progress)) in self.cards.iter().enumerate() {
            let first = ui.picture.quads.len();
            let card =
                Area::around(cards.below_top(pitch * (index as f32 + 0.5)), cards.width, (pitch - 14.0).min(250.0));
            draw_card(ui, card, *game, progress);
            let arrival = ui.clock.eased(self.opened + 0.06 * index as Time, 0.3, Ease::Spring);
            ui.picture.transform_from(first, Placement::zoom(card.centre(), 0.85 + 0.15 * arrival), 0.3 + arrival);
        }
        let corner = vec2(column.centre().x, column.bottom() - 115.0 - spare * 0.5);
        ui.icon_button("Settings", Figure::new(Sprite::IconSettings, corner, 150.0), Some(Action::ShowSettings), None);
        Placement::fitting(Showcase::EXTENT, showcase, f32::MAX)
    }
}

/// The whole card is the button.
fn draw_card(ui: &mut Ui, card: Area, game: GameName, progress: &str) {
    let (game, middle) = (entry(game), card.centre().y - 8.0);
    ui.pressable(game.title, card, Some(Action::OpenGame(game.name)), |picture| {
        picture.plate(Sprite::Panel, card, 64.0, WHITE);
        (game.emblem)(picture, vec2(card.left + 125.0, middle), card.height * 0.64);
        picture.text(game.title, vec2(card.left + 240.0, middle - 30.0), Style::new(72.0, INK).aligned(Align::Left));
        picture.text(progress, vec2(card.left + 240.0, middle + 44.0), Style::new(46.0, SOFT_INK).aligned(Align::Left));
        Tone::Green.label(picture, "Play", Area::around(vec2(card.right() - 155.0, middle + 6.0), 240.0, 136.0));
    });
}
