use crate::render::{Area, Placement, Vec2, vec2};

/// Screens are drawn for this size, and get more width or height where the window has it.
pub const DESIGN: Vec2 = vec2(1080.0, 1920.0);

/// The window, in the units that screens are drawn in.
#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    /// The placement from those units to the window's pixels.
    pub placement: Placement,
    /// The whole window.
    pub window: Area,
    /// The part that is clear of notches and system bars.
    pub safe: Area,
}

impl Layout {
    pub fn new(window: Vec2, [left, top, right, bottom]: [f32; 4]) -> Self {
        let safe = (window - vec2(left + right, top + bottom)).sup(&vec2(1.0, 1.0));
        let scale = safe.component_div(&DESIGN).min();
        Self {
            placement: Placement { origin: Vec2::zeros(), scale },
            window: Area::new(0.0, 0.0, window.x / scale, window.y / scale),
            safe: Area::new(left / scale, top / scale, safe.x / scale, safe.y / scale),
        }
    }

    /// In a window that is higher than the design, bars move this far in from the top and the bottom.
    pub fn is_wide(&self) -> bool {
        self.safe.width > self.safe.height
    }

    pub fn margin(&self) -> f32 {
        ((self.safe.height - DESIGN.y) / 6.0).clamp(0.0, 90.0)
    }

    /// The safe area, cut down to at most this width.
    pub fn column(&self, width: f32) -> Area {
        Area::around(self.safe.centre(), self.safe.width.min(width), self.safe.height)
    }
}
