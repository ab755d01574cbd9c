//! The main screen: the current level's button, and the list of levels.

use std::f32::consts::PI;

use super::{Action, Ui};
use crate::assets::Shelf;
use crate::draw::palette::{GOLD, INK, WHITE, faded};
use crate::draw::{Area, Figure, Picture, Placement, Sprite, Style, Vec2, vec2};
use crate::motion::{Ease, Time};
use crate::saves::{Progress, Score};
use crate::stage::Showcase;
use crate::ui::Tone;

const COLUMNS: usize = 5;
const PAGE: usize = 2 * COLUMNS;

#[derive(Clone, Debug)]
pub struct Home {
    pub progress: Progress,
    pub page: usize,
    pub opened: Time,
}

impl Home {
    pub fn new(shelf: &Shelf, progress: Progress, opened: Time) -> Self {
        let shown = shelf.current(&progress).unwrap_or(shelf.levels.len().saturating_sub(1));
        Self { progress, page: shown / PAGE, opened }
    }

    /// Says where the main scene goes.
    pub fn draw(&self, ui: &mut Ui, shelf: &Shelf) -> Placement {
        let column = ui.layout.column(980.0);
        let spare = (column.height - 1920.0) / 5.0;
        let showcase = Area::new(column.left, column.top + 70.0 + spare * 1.5, column.width, 680.0);
        let button = Area::around(column.below_top(900.0 + spare * 2.2), 720.0, 210.0);
        let list = Area::new(column.left, column.top + 1060.0 + spare * 2.8, column.width, 600.0);

        let first = ui.picture.quads.len();
        match shelf.current(&self.progress) {
            Some(index) => ui.button(&format!("Level {}", index + 1), button, Tone::Green, Action::Choose(index)),
            None => ui.button("Finished", button, Tone::Orange, Action::Cheer),
        }
        let pulse = ui.clock.eased(self.opened + 0.3, 0.3, Ease::Pulse);
        ui.picture.transform_from(first, Placement::zoom(button.centre(), 1.0 + 0.07 * pulse), 1.0);

        self.draw_list(ui, shelf, list);
        let row = vec2(column.centre().x, column.bottom() - 140.0 - spare * 0.5);
        let icon = |sprite, x| Figure::new(sprite, row + vec2(x, 0.0), 150.0);
        ui.icon_button("How to play", icon(Sprite::IconHelp, -110.0), Some(Action::ShowHelp), None);
        ui.icon_button("Settings", icon(Sprite::IconSettings, 110.0), Some(Action::ShowSettings), None);
        Placement::fitting(Showcase::EXTENT, showcase, f32::MAX)
    }

    fn draw_list(&self, ui: &mut Ui, shelf: &Shelf, area: Area) {
        ui.picture.plate(Sprite::Panel, area, 64.0, WHITE);
        let heading = area.below_top(92.0);
        ui.picture.text("Levels", heading, Style::new(68.0, INK));
        if shelf.levels.len() > PAGE {
            let (earlier, later) =
                (self.page.checked_sub(1), Some(self.page + 1).filter(|page| page * PAGE < shelf.levels.len()));
            let arrow = |x: f32, turn| Figure::new(Sprite::IconPlay, heading + vec2(x, 2.0), 130.0).turned(turn);
            ui.icon_button("Earlier levels", arrow(-364.0, PI), earlier.map(Action::ShowPage), None);
            ui.icon_button("Later levels", arrow(364.0, 0.0), later.map(Action::ShowPage), None);
        }

        let current = shelf.current(&self.progress);
        for (place, (index, level)) in shelf.levels.iter().enumerate().skip(self.page * PAGE).take(PAGE).enumerate() {
            let offset = vec2(((place % COLUMNS) as f32 - 2.0) * 182.0, (place / COLUMNS) as f32 * 196.0);
            let tile = Area::around(area.below_top(262.0) + offset, 168.0, 180.0);
            let number = (index + 1).to_string();
            let is_current = current == Some(index);
            if !is_current && !self.progress.is_unlocked(&level.stem) {
                ui.tile(&number, tile, Tone::Muted, None, |picture, centre| {
                    picture.figure(Figure::new(Sprite::IconLock, centre, 76.0).tinted(faded(WHITE, 0.75)));
                });
                continue;
            }
            let tone = if is_current { Tone::Green } else { Tone::Blue };
            let best = self.progress.best(&level.stem, &level.fingerprint);
            ui.tile(&number, tile, tone, Some(Action::Choose(index)), |picture, centre| {
                picture.text(&number, centre - vec2(0.0, if best.is_some() { 26.0 } else { 0.0 }), tone.text(76.0));
                if let Some(score) = best {
                    draw_score(picture, centre + vec2(0.0, 42.0), score, tone);
                }
            });
        }
    }
}

/// A star for an unaided score, and the undo arrow for an assisted one.
fn draw_score(picture: &mut Picture, centre: Vec2, score: Score, tone: Tone) {
    let (text, style) = (score.points.to_string(), tone.text(38.0));
    let mark = centre - vec2(style.width(&text) / 2.0 + 4.0, 0.0);
    picture.figure(match score.assisted {
        true => Figure::new(Sprite::IconUndo, mark, 38.0).tinted(GOLD),
        false => Figure::new(Sprite::Star, mark, 46.0),
    });
    picture.text(&text, centre + vec2(25.0, 0.0), style);
}
