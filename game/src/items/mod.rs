//! Items, and how each looks according to its prefab. Each game names its own kinds and poses.

mod clip;
mod cue;
mod emission;
mod reactions;

use std::sync::Arc;

pub use clip::{Clip, PartValue};
pub use cue::Cue;
pub use emission::{Emission, Moment};
pub use reactions::Reactions;

use crate::render::{Figure, Image, Painter, Sprite, Vec2};

/// Which piece of the rules a prefab stands for, by the name in its item script.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ItemKind(pub &'static str);

/// A state in which an item may have another picture, by the name in its item script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose(pub &'static str);

impl Pose {
    /// The item's own picture, which also shows in any pose that its prefab lacks.
    pub const PLAIN: Self = Self("plain");
}

/// What a game's prefabs can stand for. The Inspector offers these.
#[derive(Clone, Debug, Default)]
pub struct ItemNames {
    pub kinds: Vec<ItemKind>,
    pub poses: Vec<Pose>,
}

/// An item's prefab as plain data.
#[derive(Clone, Debug, PartialEq)]
pub struct ItemLook {
    /// The name of its [`ItemKind`].
    pub kind: String,
    /// The prefab's top rectangle, for a cell that is one unit wide.
    pub body: Figure,
    pub poses: Vec<(String, Image)>,
    /// The rectangles among its children, for a body that is one unit wide and high.
    pub parts: Vec<Figure>,
    pub reactions: Arc<Reactions>,
}

impl ItemLook {
    /// The item's top rectangle in a pose, placed, stretched and tinted like `place`.
    pub fn body(&self, pose: Pose, place: Figure) -> Figure {
        let image = self.poses.iter().find(|(name, _)| name == pose.0).map_or(self.body.image, |&(_, image)| image);
        let mut body = Figure { image, ..self.body };
        if image.aspect() != self.body.image.aspect() {
            // The node's scale was chosen for another shape, so only its width holds.
            body.size.y = (body.size.x * image.aspect()).copysign(body.size.y);
        }
        Figure { centre: Vec2::zeros(), layer: 0.0, ..body }.within(place)
    }
}

/// The items of one game's scene, for all that shows them outside it: top bars, lists, help and the designers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Items(pub Vec<ItemLook>);

impl Items {
    pub fn get(&self, kind: ItemKind) -> Option<&ItemLook> {
        self.0.iter().find(|look| look.kind == kind.0)
    }

    /// Back to front. An item that the scene lacks is a question mark.
    pub fn figures(&self, kind: ItemKind, pose: Pose, place: Figure) -> Vec<Figure> {
        let Some(look) = self.get(kind) else { return vec![Figure { image: Sprite::IconHelp.into(), ..place }] };
        let body = look.body(pose, place);
        let mut figures: Vec<_> = [body].into_iter().chain(look.parts.iter().map(|part| part.within(body))).collect();
        figures.sort_by(|a, b| a.layer.total_cmp(&b.layer));
        figures
    }

    /// Draws an item as an emblem, in a cell of this width. A piece of several cells is made as small as one.
    pub fn draw(&self, painter: &mut Painter, kind: ItemKind, pose: Pose, centre: Vec2, width: f32) {
        let cells = self.get(kind).map(|look| look.body.size.x).filter(|&cells| cells > 1.5).unwrap_or(1.0);
        for figure in self.figures(kind, pose, Figure::place(centre, width / cells)) {
            painter.figure(figure);
        }
    }
}
