//! A small bar chart.

use super::{Element, column, space, text};
use crate::render::palette::{BLUE, GREEN, faded, ink, soft_ink};
use crate::render::{Area, Painter, TextStyle, vec2};

const LABEL_HEIGHT: f32 = 36.0;

pub struct Chart {
    pub title: String,
    /// The last one stands out.
    pub bars: Vec<Bar>,
    /// How many bars it has room for.
    pub places: usize,
    /// The value that fills its height, unless a bar is higher.
    pub least_height: u32,
}

pub struct Bar {
    pub value: u32,
    pub is_faint: bool,
}

impl Chart {
    pub fn element<A>(&self) -> Element<'_, A> {
        let bars = space().height(150.0).background(|painter, area| self.draw(painter, area));
        column([bars.stretched(), text(&self.title, TextStyle::new(36.0, soft_ink()))]).gap(6.0).width(760.0)
    }

    fn draw(&self, painter: &mut Painter, area: Area) {
        let pitch = area.width / self.places.max(self.bars.len()) as f32;
        let highest = self.bars.iter().map(|bar| bar.value).fold(self.least_height, u32::max) as f32;
        let mut fill = |area, tint| painter.gradient(area, tint, tint);
        fill(Area::new(area.left, area.bottom(), area.width, 3.0), soft_ink());
        for (index, bar) in self.bars.iter().enumerate() {
            let height = (area.height - LABEL_HEIGHT) * bar.value as f32 / highest;
            let shape =
                Area::new(area.left + pitch * (index as f32 + 0.12), area.bottom() - height, pitch * 0.76, height);
            let tint = if index + 1 == self.bars.len() { GREEN } else { BLUE };
            let tint = faded(tint, if bar.is_faint { 0.4 } else { 1.0 });
            painter.gradient(shape, tint, tint);
            let above = vec2(shape.centre().x, shape.top - LABEL_HEIGHT / 2.0);
            painter.text(&bar.value.to_string(), above, TextStyle::new(34.0, ink()));
        }
    }
}
