use std::sync::LazyLock;

use strum::IntoEnumIterator;
use strum_macros::{AsRefStr, EnumIter};

use super::Image;

/// A sprite that the code draws, named like its file in `data/art/sprites`. Scenes and prefabs name their own.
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

impl From<Sprite> for Image {
    fn from(sprite: Sprite) -> Self {
        static IMAGES: LazyLock<Vec<Image>> = LazyLock::new(|| {
            Sprite::iter().map(|sprite| Image::named(sprite.as_ref()).unwrap_or(Image::PLAIN)).collect()
        });
        IMAGES[sprite as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sprite_is_in_an_atlas() {
        let missing: Vec<_> = Sprite::iter().filter(|sprite| Image::named(sprite.as_ref()).is_none()).collect();
        assert_eq!(missing, []);
    }
}
