//! The kinds of item, and how each looks according to its prefab.

use fyrox::core::color::Color;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;
use strum_macros::{AsRefStr, EnumString, VariantNames};

use crate::render::{Figure, Image, Painter, Sprite, Vec2};

/// Which piece of the rules a prefab stands for. Scenes store the position in this list, so new ones go at the end.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Visit,
    Reflect,
    AsRefStr,
    EnumString,
    VariantNames,
    TypeUuidProvider,
)]
#[type_uuid(id = "5b0e6c1d-83a4-4f27-9d56-c1e7a2f4b903")]
pub enum ItemKind {
    #[default]
    RedCube,
    GreenCube,
    BlueCube,
    YellowCube,
    RowRocket,
    ColumnRocket,
    Box,
    Stone,
    Vase,
    CrackedVase,
    One,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    RedBubble,
    GreenBubble,
    BlueBubble,
    YellowBubble,
    SteelBubble,
    LightningBubble,
    StarBubble,
    BombBubble,
    StandardBlock,
    PaperBlock,
    MagnetBlock,
    GooBlock,
    TempleBlock,
    Rosie,
    /// A piece that the rules have and the view does not know. It shows as a question mark.
    Unknown,
    PurpleCube,
    Tnt,
    RedPrism,
    GreenPrism,
    BluePrism,
    YellowPrism,
    PurplePrism,
    DoubleBox,
    TripleBox,
    Balloon,
    RedBalloon,
    GreenBalloon,
    BlueBalloon,
    YellowBalloon,
    PurpleBalloon,
    Duck,
    Ice,
    Grass,
    ThickGrass,
    Slime,
    Hive,
    Honey,
    ChaliceBox,
    Chalice,
}

/// A state in which an item may have another picture. New ones go at the end, as for [`ItemKind`].
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Visit, Reflect, AsRefStr, EnumString, VariantNames, TypeUuidProvider,
)]
#[type_uuid(id = "a7c3f918-2d60-4b85-8e14-69f0d5b2c7a1")]
pub enum Pose {
    #[default]
    Plain,
    /// A cube whose group would leave a rocket.
    RocketBadge,
    /// Half of a rocket, flying to the right.
    Flying,
    /// A number in a box whose sum is below ten.
    BelowTen,
    Ten,
    AboveTen,
    /// What stands on top of a block, and gives its kind a shape of its own.
    Cap,
    Walking,
    Pushing,
    FromBehind,
    WalkingAway,
    PushingAway,
    Falling,
    Cheering,
    TntBadge,
    PrismBadge,
    /// A chalice box without its doors.
    Open,
    /// What stands in front of a piece: blades of grass, or a chalice on its shelf.
    Ornament,
}

impl Pose {
    /// If not, a tap goes to the piece behind it.
    pub fn can_be_tapped(self) -> bool {
        !matches!(self, Self::Flying | Self::Ornament)
    }
}

/// What a board tells an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// It was struck, and stays.
    Hit,
    Landed,
    /// It broke, or was used up.
    Went,
}

/// An item's prefab as plain data.
#[derive(Clone, Debug, PartialEq)]
pub struct ItemLook {
    pub kind: ItemKind,
    /// Its own rectangle, for a cell that is one unit wide.
    pub body: Figure,
    pub poses: Vec<(Pose, Image)>,
    /// The rectangles among its children, for a body that is one unit wide and high.
    pub parts: Vec<Figure>,
    pub debris_tint: Color,
    pub squash: f32,
}

impl ItemLook {
    /// Its own rectangle in a pose, placed, stretched and tinted like `place`.
    pub fn body(&self, pose: Pose, place: Figure) -> Figure {
        let image = self.poses.iter().find(|&&(known, _)| known == pose).map_or(self.body.image, |&(_, image)| image);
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
        self.0.iter().find(|look| look.kind == kind)
    }

    /// Back to front. An item that the scene lacks is a question mark.
    pub fn figures(&self, kind: ItemKind, pose: Pose, place: Figure) -> Vec<Figure> {
        let Some(look) = self.get(kind) else { return vec![Figure { image: Sprite::IconHelp.into(), ..place }] };
        let body = look.body(pose, place);
        let mut figures: Vec<_> = [body].into_iter().chain(look.parts.iter().map(|part| part.within(body))).collect();
        figures.sort_by(|a, b| a.layer.total_cmp(&b.layer));
        figures
    }

    pub fn draw(&self, painter: &mut Painter, kind: ItemKind, pose: Pose, centre: Vec2, width: f32) {
        for figure in self.figures(kind, pose, Figure::place(centre, width)) {
            painter.figure(figure);
        }
    }
}
