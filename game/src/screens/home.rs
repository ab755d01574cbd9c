//! The home screen: today's puzzles, and a card for each game with its progress.

use blastbox_rules::GameName;

use super::{Action, Ui};
use crate::catalogue::{GAMES, entry};
use crate::draw::palette::{GOLD, GREEN, INK, NIGHT, SOFT_INK, WHITE, faded};
use crate::draw::{Align, Area, Figure, Placement, Sprite, Style, counted, day_and_month, vec2};
use crate::motion::{Ease, Time};
use crate::stage::Showcase;
use crate::ui::Tone;

/// How long the cards take to come in.
pub const ENTRANCE: Time = 0.6;

#[derive(Clone, Debug, Default)]
pub struct Home {
    /// Each game, with a line about its progress.
    pub cards: Vec<(GameName, String)>,
    pub today: Option<Today>,
    pub opened: Time,
}

#[derive(Clone, Debug)]
pub struct Today {
    pub day: i32,
    /// The games whose puzzle has been won or played out.
    pub done: Vec<GameName>,
    pub streak: u32,
}

impl Home {
    /// Says where the main scene goes.
    pub fn draw(&self, ui: &mut Ui) -> Placement {
        let column = ui.layout.column(960.0);
        let spare = ((column.height - 1920.0) / 8.0).min(80.0);
        let showcase = Area::new(column.left, column.centre().y - 930.0 - 3.0 * spare, column.width, 290.0);
        let cards = Area { top: showcase.bottom() + 10.0 + spare, height: 1090.0 + 3.0 * spare, ..column };
        let pitch = cards.height / self.cards.len() as f32;
        for (index, (game, progress)) in self.cards.iter().enumerate() {
            let first = ui.picture.quads.len();
            let card = Area::around(cards.below_top(pitch * (index as f32 + 0.5)), cards.width, pitch - 12.0);
            draw_card(ui, card, *game, progress);
            let arrival = ui.clock.eased(self.opened + 0.06 * index as Time, 0.3, Ease::Spring);
            ui.picture.transform_from(first, Placement::zoom(card.centre(), 0.85 + 0.15 * arrival), 0.3 + arrival);
        }
        let strip = Area { top: cards.bottom() + 12.0 + spare, height: 272.0, ..column };
        self.today.iter().for_each(|today| draw_today(ui, strip, today));

        let foot = strip.below_top(strip.height + 100.0 + spare);
        ui.button("Open code", Area::around(foot - vec2(90.0, 0.0), 440.0, 144.0), Tone::Blue, Action::Paste);
        let settings = Figure::new(Sprite::IconSettings, foot + vec2(236.0, 0.0), 144.0);
        ui.icon_button("Settings", settings, Some(Action::ShowSettings), None);
        Placement::fitting(Showcase::EXTENT, showcase, f32::MAX)
    }
}

/// The whole card is the button.
fn draw_card(ui: &mut Ui, card: Area, game: GameName, progress: &str) {
    let (game, middle) = (entry(game), card.centre().y - 8.0);
    ui.pressable(game.title, card, Some(Action::OpenGame(game.name)), |picture| {
        picture.plate(Sprite::Panel, card, 64.0, WHITE);
        (game.emblem)(picture, vec2(card.left + 120.0, middle), card.height * 0.66);
        picture.text(game.title, vec2(card.left + 230.0, middle - 28.0), Style::new(70.0, INK).aligned(Align::Left));
        picture.text(progress, vec2(card.left + 230.0, middle + 42.0), Style::new(44.0, SOFT_INK).aligned(Align::Left));
        Tone::Green.label(picture, "Play", Area::around(vec2(card.right() - 155.0, middle + 6.0), 240.0, 136.0));
    });
}

fn draw_today(ui: &mut Ui, strip: Area, today: &Today) {
    ui.picture.plate(Sprite::Rounded, strip, 60.0, faded(NIGHT, 0.8));
    let (heading, style) = (strip.top + 54.0, Style::new(46.0, WHITE));
    let title = format!("Daily puzzles, {}", day_and_month(today.day));
    ui.picture.text(&title, vec2(strip.left + 40.0, heading), style.aligned(Align::Left));
    let streak = if today.streak == 0 { "No streak yet".into() } else { counted(today.streak, "day") };
    ui.picture.text(&streak, vec2(strip.right() - 40.0, heading), Style::new(46.0, GOLD).aligned(Align::Right));
    let flame = Figure::new(Sprite::Flame, vec2(strip.right() - 80.0 - style.width(&streak), heading - 4.0), 66.0);
    ui.picture.figure(flame.tinted(faded(WHITE, if today.done.is_empty() { 0.45 } else { 1.0 })));

    let pitch = (strip.width - 40.0) / GAMES.len() as f32;
    for (index, game) in GAMES.iter().enumerate() {
        let tile = Area::around(
            vec2(strip.left + 20.0 + pitch * (index as f32 + 0.5), strip.top + 180.0),
            pitch - 18.0,
            150.0,
        );
        ui.pressable(&format!("Daily {}", game.title), tile, Some(Action::ChooseDaily(game.name)), |picture| {
            picture.plate(Sprite::Panel, tile, 50.0, WHITE);
            (game.emblem)(picture, tile.centre() - vec2(0.0, 8.0), 96.0);
            if today.done.contains(&game.name) {
                let corner = vec2(tile.right() - 22.0, tile.top + 20.0);
                picture.sprite(Sprite::Disc, corner, 66.0);
                picture.figure(Figure::new(Sprite::Disc, corner, 56.0).tinted(GREEN));
                picture.sprite(Sprite::IconCheck, corner, 42.0);
            }
        });
    }
}
