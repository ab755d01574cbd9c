//! The kinds and poses of Rosie's prefabs.

use blastbox_rules::rosie::Kind;

use crate::items::{ItemKind, ItemNames, Pose};

pub const ROSIE: ItemKind = ItemKind("rosie");

/// What stands on top of a block, and gives its kind a shape of its own.
pub const CAP: Pose = Pose("cap");
pub const WALKING: Pose = Pose("walking");
pub const PUSHING: Pose = Pose("pushing");
pub const FROM_BEHIND: Pose = Pose("from-behind");
pub const WALKING_AWAY: Pose = Pose("walking-away");
pub const PUSHING_AWAY: Pose = Pose("pushing-away");
pub const FALLING: Pose = Pose("falling");
pub const CHEERING: Pose = Pose("cheering");

pub fn block(kind: Kind) -> ItemKind {
    ItemKind(match kind {
        Kind::Standard => "standard-block",
        Kind::Paper => "paper-block",
        Kind::Magnet => "magnet-block",
        Kind::Goo => "goo-block",
        Kind::Temple => "temple-block",
    })
}

pub fn names() -> ItemNames {
    ItemNames {
        kinds: Kind::ALL.into_iter().map(block).chain([ROSIE]).collect(),
        poses: vec![CAP, WALKING, PUSHING, FROM_BEHIND, WALKING_AWAY, PUSHING_AWAY, FALLING, CHEERING],
    }
}
