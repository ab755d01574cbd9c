//! A message at the top of the screen. Play goes on under it, and it stays until it is dismissed.

use super::{Action, Ui};
use crate::draw::palette::{ALARM, INK, WHITE};
use crate::draw::{Align, Area, Figure, Sprite, Style, vec2};

const STYLE: Style = Style::new(38.0, INK).aligned(Align::Left);

pub fn draw(ui: &mut Ui, text: &str) {
    let column = ui.layout.column(1020.0);
    let width = column.width - 180.0;
    let height = (STYLE.wrap(text, width).len() as f32 * STYLE.line_height() + 70.0).max(140.0);
    let area = Area { top: column.top + 16.0, height, ..column };
    let middle = area.centre().y - 7.0;
    ui.pressable("Dismiss", area, Some(Action::Dismiss), |picture| {
        picture.plate(Sprite::Rounded, area.grown(4.0), 64.0, ALARM);
        picture.plate(Sprite::Panel, area, 64.0, WHITE);
        picture.paragraph(text, vec2(area.left + 45.0, middle), width, STYLE);
        picture.figure(Figure::new(Sprite::IconClose, vec2(area.right() - 72.0, middle), 56.0).tinted(ALARM));
    });
}
