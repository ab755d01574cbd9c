//! A row with a value that is stepped down and up, for the popups that set a Blast level's options.

use crate::games::{Diagram, LoadedGame};
use crate::render::palette::ink;
use crate::render::{Align, Placement, Sprite, TextStyle};
use crate::text::tr;
use crate::ui::widgets::{IconButton, draw_tick};
use crate::ui::{Element, row, space, text};

pub const BUTTON: f32 = 132.0;

/// A token as the palette shows it.
pub fn picture<'a, A>(game: &'a LoadedGame, token: &'static str, is_ticked: bool) -> Element<'a, A> {
    space().size(BUTTON, BUTTON).background(move |painter, area| {
        for figure in Diagram::brush(game, token) {
            painter.figure(figure.placed(Placement { origin: area.centre(), scale: 104.0 }));
        }
        if is_ticked {
            draw_tick(painter, area.centre().add_scalar(38.0), 60.0);
        }
    })
}

pub fn number<'a, A>(value: u16) -> Element<'a, A> {
    text(value.to_string(), TextStyle::new(64.0, ink())).width(BUTTON)
}

/// `steps` are the actions for less and for more, each with whether it is possible.
pub fn stepper<'a, A>(name: &str, value: Element<'a, A>, steps: [(A, bool); 2]) -> Element<'a, A> {
    let [less, more] = steps;
    let step =
        |(action, is_enabled), label, icon| IconButton::new(label, icon).enabled(is_enabled).element(action, BUTTON);
    let parts = [
        text(name, TextStyle::new(44.0, ink()).aligned(Align::Left)).fill().stretched(),
        step(less, tr!("size-less", name = name), Sprite::IconMinus),
        value,
        step(more, tr!("size-more", name = name), Sprite::IconPlus),
    ];
    row(parts).gap(10.0)
}
