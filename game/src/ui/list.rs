//! A list of equally high rows that scrolls. A screen may have one.

use super::{Element, Ui, custom};
use crate::render::palette::{faded, ink};
use crate::render::{Area, Sprite};

const GAP: f32 = 12.0;

/// Only the rows that are in sight are made. The one to `reveal` is brought to the middle.
pub fn list<'a, A: Clone + PartialEq + 'a>(
    count: usize,
    pitch: f32,
    reveal: Option<usize>,
    mut make_row: impl FnMut(usize) -> Element<'a, A> + 'a,
) -> Element<'a, A> {
    let draw = move |ui: &mut Ui<A>, window: Area| {
        let reveal = reveal.map(|index| pitch * (index as f32 + 0.5));
        let offset = scrolling(ui, window, pitch * count as f32, reveal, |ui, offset| {
            let first_quad = ui.painter.quads.len();
            // One more row at each end gives the keyboard somewhere to go.
            let (first, end) = ((offset / pitch) as usize, ((offset + window.height) / pitch).ceil() as usize);
            for index in first.saturating_sub(1)..(end + 1).min(count) {
                let top = window.top + pitch * index as f32 - offset + GAP / 2.0;
                ui.show(make_row(index), Area { top, height: pitch - GAP, ..window });
            }
            ui.painter.clip_from(first_quad, window);
        });
        draw_scroll_bar(ui, window, offset);
    };
    custom(draw).grow(1.0)
}

/// Shows something of this `height` through a window, and gives how far it is scrolled, which `draw` is told too.
/// The depth to `reveal` is brought to the middle.
pub fn scrolling<A: Clone + PartialEq>(
    ui: &mut Ui<A>,
    window: Area,
    height: f32,
    reveal: Option<f32>,
    draw: impl FnOnce(&mut Ui<A>, f32),
) -> f32 {
    let scroll = &mut ui.controls.scroll;
    scroll.range = (height - window.height).max(0.0);
    if let Some(depth) = reveal {
        scroll.jump_to(depth - window.height / 2.0);
    }
    let (offset, others) = (scroll.offset(ui.clock), std::mem::take(&mut ui.controls.widgets));
    draw(ui, offset);
    for mut widget in std::mem::replace(&mut ui.controls.widgets, others) {
        widget.window = Some(window);
        ui.controls.add(widget);
    }
    follow_focus(ui, window);
    offset
}

fn follow_focus<A: Clone + PartialEq>(ui: &mut Ui<A>, window: Area) {
    let Some(focused) = ui.controls.focused().filter(|widget| widget.window.is_some()) else { return };
    let area = focused.area.grown(24.0);
    let hidden = (area.top - window.top).min(0.0) + (area.bottom() - window.bottom()).max(0.0);
    if hidden.abs() > 1.0 {
        ui.controls.scroll.glide_by(hidden, ui.clock);
    }
}

fn draw_scroll_bar<A>(ui: &mut Ui<A>, window: Area, offset: f32) {
    let range = ui.controls.scroll.range;
    if range > 0.0 {
        let length = window.height * window.height / (window.height + range);
        let top = window.top + (window.height - length) * offset / range;
        ui.painter.plate(Sprite::Rounded, Area::new(window.right() + 14.0, top, 14.0, length), 9.0, faded(ink(), 0.45));
    }
}
