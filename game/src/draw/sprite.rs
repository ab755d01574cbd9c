use fyrox::core::color::Color;
use strum_macros::{AsRefStr, EnumIter};

use super::atlas::ATLAS;
use super::{Area, Placement, Vec2, vec2};

/// A picture in the atlas, named like its file in `data/art/sprites`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Sprite {
    CubeRed,
    CubeGreen,
    CubeBlue,
    CubeYellow,
    CubeRedBadge,
    CubeGreenBadge,
    CubeBlueBadge,
    CubeYellowBadge,
    RocketRow,
    RocketColumn,
    RocketHalf,
    Box,
    Stone,
    Vase,
    VaseCracked,

    BallGreen,
    BallOrange,
    BallGold,
    BallRed,
    #[strum(serialize = "digit_1")]
    Digit1,
    #[strum(serialize = "digit_2")]
    Digit2,
    #[strum(serialize = "digit_3")]
    Digit3,
    #[strum(serialize = "digit_4")]
    Digit4,
    #[strum(serialize = "digit_5")]
    Digit5,
    #[strum(serialize = "digit_6")]
    Digit6,
    #[strum(serialize = "digit_7")]
    Digit7,
    #[strum(serialize = "digit_8")]
    Digit8,
    #[strum(serialize = "digit_9")]
    Digit9,

    BubbleRed,
    BubbleGreen,
    BubbleBlue,
    BubbleYellow,
    BubbleSteel,
    BubbleLightning,
    BubbleStar,
    BubbleBomb,
    CannonBase,
    CannonBarrel,

    IsoWall,
    IsoStandard,
    IsoStandardCap,
    IsoPaper,
    IsoPaperCap,
    IsoMagnet,
    IsoMagnetCap,
    IsoGoo,
    IsoGooCap,
    IsoTemple,
    IsoTempleCap,
    IsoTile,
    IsoGoal,
    IsoArrow,
    RosieFront,
    RosieFrontWalk,
    RosieFrontPush,
    RosieBack,
    RosieBackWalk,
    RosieBackPush,
    RosieFall,
    RosieCheer,

    Line,
    Bolt,
    Circle,
    ShardA,
    ShardB,
    Plank,
    Pebble,
    VaseShard,
    Spark,
    Glow,
    Ring,
    Smoke,
    Streak,
    Rays,
    Star,
    BrokenHeart,
    Flame,
    Hand,

    Panel,
    ButtonGreen,
    ButtonBlue,
    ButtonOrange,
    ButtonMuted,
    Banner,
    BoardFrame,
    Rounded,
    Outline,
    White,
    Disc,

    IconPause,
    IconUndo,
    IconRestart,
    IconHint,
    IconSettings,
    IconHelp,
    IconClose,
    IconCheck,
    IconLock,
    IconPlay,
    IconSound,
    IconMotion,
    IconBack,
    IconHome,
    IconArrow,
    IconStep,
    IconErase,
    IconSwap,
    IconEdit,
    IconList,
    IconTrash,
    IconPlus,
    IconMinus,
    IconRevert,
    IconAction,
    IconTurn,
    IconShare,
    IconPaste,

    Logo,
    Hills,
    Cloud,
}

impl Sprite {
    pub fn uv(self) -> Area {
        ATLAS.uv(ATLAS.frame(self))
    }

    /// Its size at this width.
    pub fn size(self, width: f32) -> Vec2 {
        let [_, _, across, down] = ATLAS.frame(self);
        vec2(width, width * down / across)
    }
}

/// A sprite in a pose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub sprite: Sprite,
    pub centre: Vec2,
    pub size: Vec2,
    /// Clockwise, in radians.
    pub turn: f32,
    pub tint: Color,
    /// Figures on a higher layer draw in front.
    pub layer: f32,
    /// The share of its height that is cut off at the top.
    cropped: f32,
}

impl Figure {
    pub fn new(sprite: Sprite, centre: Vec2, width: f32) -> Self {
        Self { sprite, centre, size: sprite.size(width), turn: 0.0, tint: Color::WHITE, layer: 0.0, cropped: 0.0 }
    }

    /// A straight stroke. Its sprite is half air, which gives it smooth sides.
    pub fn line(from: Vec2, to: Vec2, thickness: f32) -> Self {
        let way = to - from;
        Self::new(Sprite::Line, (from + to) / 2.0, 1.0)
            .sized(vec2(way.norm() + thickness / 2.0, 2.0 * thickness))
            .turned(way.y.atan2(way.x))
    }

    pub fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    pub fn turned(self, turn: f32) -> Self {
        Self { turn, ..self }
    }

    pub fn sized(self, size: Vec2) -> Self {
        Self { size, ..self }
    }

    pub fn on_layer(self, layer: f32) -> Self {
        Self { layer, ..self }
    }

    pub fn placed(self, placement: Placement) -> Self {
        Self { centre: placement.outward(self.centre), size: self.size * placement.scale, ..self }
    }

    /// What shows of an upright figure below a line.
    pub fn below(self, line: f32) -> Option<Self> {
        let hidden = (line - (self.centre.y - self.size.y / 2.0)).max(0.0);
        (hidden < self.size.y).then(|| Self {
            centre: self.centre + vec2(0.0, hidden / 2.0),
            size: self.size - vec2(0.0, hidden),
            cropped: hidden / self.size.y,
            ..self
        })
    }

    pub fn uv(&self) -> Area {
        let whole = self.sprite.uv();
        let cut = whole.height * self.cropped;
        Area { top: whole.top + cut, height: whole.height - cut, ..whole }
    }
}
