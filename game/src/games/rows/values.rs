//! The strip that says what a row of each colour is worth.

use blastbox_rules::Colour;
use blastbox_rules::rows::Rows;

use crate::games::colours;
use crate::items::{Items, Pose};
use crate::render::palette::{WHITE, faded, night};
use crate::render::{Align, Sprite, TextStyle, vec2};
use crate::text::thousands;
use crate::ui::widgets::plate;
use crate::ui::{Decoration, Flow, space};

pub fn values(items: &Items, width: u8, flow: Flow) -> Decoration<'_> {
    let (cube, size) = if flow == Flow::Row { (52.0, 46.0) } else { (40.0, 38.0) };
    space().height(76.0).stretched().background(move |painter, area| {
        plate(Sprite::Rounded, 40.0, faded(night(), 0.85))(painter, area);
        let place =
            |colour: Colour| vec2(area.left + area.width * (f32::from(colour as u8) + 0.26) / 4.1, area.centre().y);
        // All cubes come first, as each change of atlas costs a draw call.
        for colour in Colour::BASIC {
            items.draw(painter, colours::cube(colour), Pose::PLAIN, place(colour), cube);
        }
        for colour in Colour::BASIC {
            let worth = thousands(Rows::points(colour) * u32::from(width));
            painter.text(
                &worth,
                place(colour) + vec2(cube * 0.7, 0.0),
                TextStyle::new(size, WHITE).aligned(Align::Left),
            );
        }
    })
}
