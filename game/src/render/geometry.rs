//! Points and rectangles. Y grows downwards.

use fyrox::core::algebra::{Matrix2, Vector2};

pub type Vec2 = Vector2<f32>;

pub const fn vec2(x: f32, y: f32) -> Vec2 {
    Vec2::new(x, y)
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub const fn new(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self { left, top, width, height }
    }

    pub fn around(centre: Vec2, width: f32, height: f32) -> Self {
        Self::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    pub fn square(centre: Vec2, side: f32) -> Self {
        Self::around(centre, side, side)
    }

    /// Makes an area from two opposite corners.
    pub fn spanning(one: Vec2, other: Vec2) -> Self {
        Self::around((one + other) / 2.0, (one.x - other.x).abs(), (one.y - other.y).abs())
    }

    pub fn right(self) -> f32 {
        self.left + self.width
    }

    pub fn bottom(self) -> f32 {
        self.top + self.height
    }

    pub fn centre(self) -> Vec2 {
        vec2(self.left + self.width / 2.0, self.top + self.height / 2.0)
    }

    /// The point on the middle line, this far below the top.
    pub fn below_top(self, distance: f32) -> Vec2 {
        vec2(self.centre().x, self.top + distance)
    }

    pub fn contains(self, point: Vec2) -> bool {
        (self.left..self.right()).contains(&point.x) && (self.top..self.bottom()).contains(&point.y)
    }

    /// Larger by `margin` on every side.
    pub fn enclosing(points: &[Vec2]) -> Self {
        let corner = |pick: fn(&Vec2, &Vec2) -> Vec2| points.iter().copied().reduce(|a, b| pick(&a, &b));
        corner(Vec2::inf).zip(corner(Vec2::sup)).map_or_else(Self::default, |(low, high)| Self::spanning(low, high))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right() && other.left < self.right() && self.top < other.bottom() && other.top < self.bottom()
    }

    /// The part that lies in both, which may be empty.
    pub fn overlap(self, other: Self) -> Self {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Self::new(left, top, (right - left).max(0.0), (bottom - top).max(0.0))
    }

    pub fn grown(self, margin: f32) -> Self {
        Self::around(self.centre(), self.width + 2.0 * margin, self.height + 2.0 * margin)
    }

    pub fn size(self) -> Vec2 {
        vec2(self.width, self.height)
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Vec2; 4] {
        let (right, bottom) = (self.right(), self.bottom());
        [vec2(self.left, self.top), vec2(right, self.top), vec2(right, bottom), vec2(self.left, bottom)]
    }
}

/// Where one space lies in another: a scale, then an offset.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub origin: Vec2,
    pub scale: f32,
}

impl Default for Placement {
    fn default() -> Self {
        Self { origin: Vec2::zeros(), scale: 1.0 }
    }
}

impl Placement {
    /// The largest placement of something centred on its own origin that fits the area.
    pub fn fitting(size: Vec2, area: Area, largest_scale: f32) -> Self {
        Self { origin: area.centre(), scale: (area.width / size.x).min(area.height / size.y).min(largest_scale) }
    }

    /// Scales about a point that stays where it is.
    pub fn zoom(centre: Vec2, scale: f32) -> Self {
        Self { origin: centre * (1.0 - scale), scale }
    }

    pub fn outward(self, point: Vec2) -> Vec2 {
        self.origin + point * self.scale
    }

    /// What something of this size that is centred on its own origin covers.
    pub fn area(self, size: Vec2) -> Area {
        Area::around(self.origin, size.x * self.scale, size.y * self.scale)
    }

    pub fn inward(self, point: Vec2) -> Vec2 {
        (point - self.origin) / self.scale
    }

    pub fn within(self, outer: Self) -> Self {
        Self { origin: outer.outward(self.origin), scale: self.scale * outer.scale }
    }
}

/// Like a [`Placement`], but it may also turn, flip and stretch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    pub origin: Vec2,
    pub axes: Matrix2<f32>,
}

impl Default for Transform {
    fn default() -> Self {
        Placement::default().into()
    }
}

impl From<Placement> for Transform {
    fn from(Placement { origin, scale }: Placement) -> Self {
        Self { origin, axes: Matrix2::identity() * scale }
    }
}

impl Transform {
    pub fn outward(self, point: Vec2) -> Vec2 {
        self.origin + self.axes * point
    }

    /// One that flattens everything has no inverse, and gives the origin.
    pub fn inverse(self) -> Self {
        let axes = self.axes.try_inverse().unwrap_or_default();
        Self { origin: -(axes * self.origin), axes }
    }

    pub fn within(self, outer: impl Into<Self>) -> Self {
        let outer = outer.into();
        Self { origin: outer.outward(self.origin), axes: outer.axes * self.axes }
    }
}
