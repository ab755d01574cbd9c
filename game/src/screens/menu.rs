//! A game's main screen: its next level, and the way to the others.

use super::levels::Contents;
use super::{Action, Ui};
use crate::draw::palette::{GOLD, NIGHT, WHITE, faded};
use crate::draw::{Area, Figure, Placement, Sprite, Style, shortened, vec2};
use crate::motion::{Ease, Time};
use crate::stage::draw_well;
use crate::ui::Tone;

/// How long its button takes to call for attention.
pub const ENTRANCE: Time = 0.6;

#[derive(Clone, Debug)]
pub struct Menu {
    pub opened: Time,
}

impl Menu {
    pub fn draw(&self, ui: &mut Ui, &Contents { game, shelf, progress, .. }: &Contents) {
        let column = ui.layout.column(980.0);
        let spare = (column.height - 1920.0) / 5.0;
        let at = |depth: f32, spares: f32| column.below_top(depth + spare * spares);
        ui.picture.text(game.title, at(180.0, 1.0), Style::new(150.0, GOLD).outlined(NIGHT));

        let current = shelf.current(progress);
        if let Some(shown) = shelf.levels.get(current.unwrap_or(shelf.course().len().saturating_sub(1))) {
            let (plan, area) = (shown.picture(), Area::around(at(680.0, 2.0), 760.0, 660.0));
            if shelf.course().len() == 1 {
                ui.picture.figure(Figure::new(Sprite::Rays, area.centre(), 900.0).tinted(faded(GOLD, 0.6)));
                (game.emblem)(ui.picture, area.centre(), 300.0);
            } else {
                draw_well(ui.picture, plan.extent, Placement::fitting(plan.extent, area, 130.0));
                plan.draw(ui.picture, area, 130.0);
            }
            let best =
                progress.best(&shown.stem, &shown.fingerprint).map(|best| format!("Best: {}", game.describe(best)));
            let caption = &best.or(shown.level.name().map(shortened)).unwrap_or_default();
            ui.picture.text(caption, at(1095.0, 2.0), Style::new(56.0, WHITE).outlined(NIGHT).fitting(caption, 900.0));
        }

        let (first, button) = (ui.picture.quads.len(), Area::around(at(1290.0, 3.0), 840.0, 210.0));
        match (shelf.course(), current) {
            ([_], _) => ui.button("Play", button, Tone::Green, Action::Choose(0)),
            (course, Some(index)) => ui.button(&course[index].title, button, Tone::Green, Action::Choose(index)),
            (_, None) => ui.button("Finished", button, Tone::Orange, Action::Cheer),
        }
        let pulse = ui.clock.eased(self.opened + ENTRANCE / 2.0, ENTRANCE / 2.0, Ease::Pulse);
        ui.picture.transform_from(first, Placement::zoom(button.centre(), 1.0 + 0.07 * pulse), 1.0);
        let lists = [("Levels", Action::ShowLevels), ("My Levels", Action::ShowOwnLevels)];
        let lists = &lists[usize::from(shelf.course().len() == 1)..];
        for (index, &(label, action)) in lists.iter().enumerate() {
            let across = vec2(430.0 * (index as f32 - (lists.len() - 1) as f32 / 2.0), 0.0);
            ui.button(label, Area::around(at(1510.0, 3.0) + across, 410.0, 160.0), Tone::Blue, action);
        }

        let row = vec2(column.centre().x, column.bottom() - 140.0 - spare * 0.5);
        let icons = [
            ("Home", Sprite::IconHome, Some(Action::Home)),
            ("How to play", Sprite::IconHelp, Some(Action::ShowHelp)),
            ("Share", Sprite::IconShare, Some(Action::AskToShare)),
            ("Settings", Sprite::IconSettings, Some(Action::ShowSettings)),
        ];
        for ((name, sprite, action), x) in icons.into_iter().zip([-330.0, -110.0, 110.0, 330.0]) {
            ui.icon_button(name, Figure::new(sprite, row + vec2(x, 0.0), 150.0), action, None);
        }
    }
}
