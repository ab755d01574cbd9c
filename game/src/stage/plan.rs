//! How a draft looks: the one picture that thumbnails and the level editors share.

use blastbox_rules::{Cell, Draft};

use super::Grid;
use crate::catalogue::entry;
use crate::draw::palette::{ALARM, faded};
use crate::draw::{Area, Figure, Picture, Placement, Sprite, Vec2};

/// How a game's drafts are drawn.
pub struct Look {
    /// How a token looks, in a cell round the origin. One that the game does not know has no look.
    pub token: fn(&str) -> Vec<Figure>,
    pub extent: fn((u8, u8)) -> Vec2,
    pub centre: fn((u8, u8), Cell) -> Vec2,
    /// Adds what a cell alone does not show.
    pub annotate: Option<fn(&Draft, &mut Plan)>,
    /// Turns the plan of a draft's first layer into the picture of the level, if that is another.
    pub portray: Option<fn(&Draft, &mut Plan)>,
}

impl Look {
    pub const fn squares(token: fn(&str) -> Vec<Figure>) -> Self {
        Self {
            token,
            extent: |size| Grid::new(size).extent(),
            centre: |size, cell| Grid::new(size).centre(cell),
            annotate: None,
            portray: None,
        }
    }

    pub fn token_at(&self, token: &str, origin: Vec2) -> impl Iterator<Item = Figure> + use<> {
        (self.token)(token).into_iter().map(move |figure| figure.placed(Placement { origin, scale: 1.0 }))
    }
}

/// Figures round the origin, back to front, and the cells that they stand for.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub figures: Vec<Figure>,
    pub extent: Vec2,
    pub cells: Vec<(Cell, Vec2)>,
}

impl Plan {
    /// One layer of a draft.
    pub fn of(draft: &Draft, layer: u8) -> Self {
        let (look, (width, height)) = (&entry(draft.game()).look, draft.size());
        let mut plan = Self { extent: (look.extent)(draft.size()), ..Self::default() };
        for place in (0..height).rev().flat_map(|y| (0..width).map(move |x| Cell::new(x, y))) {
            let (cell, centre) = (draft.on_layer(place, layer), (look.centre)(draft.size(), place));
            let Some(token) = draft.token(cell) else { continue };
            let in_its_row = |figure: Figure| figure.on_layer(f32::from(height - place.y) + figure.layer);
            plan.figures.extend(look.token_at(token, centre).map(in_its_row));
            plan.cells.push((cell, centre));
        }
        look.annotate.into_iter().for_each(|annotate| annotate(draft, &mut plan));
        plan
    }

    /// A level's picture, for lists and thumbnails.
    pub fn portrait(draft: &Draft) -> Self {
        let mut plan = Self::of(draft, 0);
        if let Some(portray) = entry(draft.game()).look.portray {
            portray(draft, &mut plan);
        }
        plan
    }

    /// Makes it just large enough for its figures, with a little air.
    pub fn crop(&mut self) {
        let corners = self
            .figures
            .iter()
            .map(|figure| (figure.centre - figure.size.abs() / 2.0, figure.centre + figure.size.abs() / 2.0));
        let Some((low, high)) = corners.reduce(|a, b| (a.0.inf(&b.0), a.1.sup(&b.1))) else { return };
        self.figures.iter_mut().for_each(|figure| figure.centre -= (low + high) / 2.0);
        (self.extent, self.cells) = ((high - low).add_scalar(0.3), Vec::new());
    }

    /// Marks the cells of the draft's faults.
    pub fn with_faults(mut self, draft: &Draft) -> Self {
        let blamed: Vec<_> = draft.faults().into_iter().flat_map(|fault| fault.cells).collect();
        for &(_, centre) in self.cells.iter().filter(|(cell, _)| blamed.contains(cell)) {
            self.figures.extend([
                Figure::new(Sprite::Rounded, centre, 1.0).tinted(faded(ALARM, 0.6)).on_layer(30.0),
                Figure::new(Sprite::IconClose, centre, 0.5).on_layer(31.0),
            ]);
        }
        self
    }

    /// The cell that is nearest to a point, and whether the point is in it.
    pub fn cell_at(&self, point: Vec2) -> Option<(Cell, bool)> {
        let nearest = self.cells.iter().min_by(|a, b| (a.1 - point).norm().total_cmp(&(b.1 - point).norm()));
        nearest.map(|&(cell, centre)| (cell, (centre - point).amax() <= 0.55))
    }

    /// Draws it as large as fits, and says where it went.
    pub fn draw(&self, picture: &mut Picture, area: Area, largest_cell: f32) -> Placement {
        let placement = Placement::fitting(self.extent, area, largest_cell);
        self.figures.iter().for_each(|figure| picture.figure(figure.placed(placement)));
        placement
    }
}
