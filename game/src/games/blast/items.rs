//! The kinds and poses of Blast's prefabs. Those of pieces come from the rules' table.

use blastbox_rules::blast::{BossLook, Piece};

use crate::items::{ItemKind, ItemNames, Pose};

/// Ice and grass lie over and under a piece, and honey and chalices come out of one.
pub const ICE: ItemKind = ItemKind("ice");
pub const GRASS: ItemKind = ItemKind("grass");
pub const THICK_GRASS: ItemKind = ItemKind("thick-grass");
pub const HONEY: ItemKind = ItemKind("honey");
pub const CHALICE: ItemKind = ItemKind("chalice");
/// A belt lies under a cell, a spout stands over a column, and a boss's mark lies on a cube.
pub const BELT: ItemKind = ItemKind("belt");
pub const SPOUT: ItemKind = ItemKind("spout");
pub const MARK: ItemKind = ItemKind("mark");
pub const HAMMER: ItemKind = ItemKind("hammer");

/// A cube wears the badge of the special that its group would leave.
pub const ROCKET_BADGE: Pose = Pose("rocket-badge");
pub const TNT_BADGE: Pose = Pose("tnt-badge");
pub const PRISM_BADGE: Pose = Pose("prism-badge");
/// Half of a rocket, flying to the right.
pub const FLYING: Pose = Pose("flying");
/// A chalice box without its doors.
pub const OPEN: Pose = Pose("open");
/// What stands in front of a piece: blades of grass, a belt's rail, or a chalice on its shelf.
pub const ORNAMENT: Pose = Pose("ornament");
/// The left half of a gate.
pub const LEAF: Pose = Pose("leaf");
/// A boss that is about to throw, and one that has just been hit.
pub const GLARE: Pose = Pose("glare");
pub const HURT: Pose = Pose("hurt");
/// The hammer in Rosie's hands, before and after the blow.
pub const WIND_UP: Pose = Pose("wind-up");
pub const SWING: Pose = Pose("swing");

pub fn kind(piece: Piece) -> ItemKind {
    ItemKind(piece.variant().item)
}

/// The pose in which a piece's prefab shows that very piece.
pub fn pose(piece: Piece) -> Pose {
    piece.variant().pose.map_or(Pose::PLAIN, Pose)
}

pub fn boss(look: BossLook) -> ItemKind {
    ItemKind(look.as_str())
}

pub fn grass(layers: u8) -> ItemKind {
    if layers > 1 { THICK_GRASS } else { GRASS }
}

pub fn names() -> ItemNames {
    let kinds = [ICE, GRASS, THICK_GRASS, HONEY, CHALICE, BELT, SPOUT, MARK, HAMMER];
    let poses = [ROCKET_BADGE, TNT_BADGE, PRISM_BADGE, FLYING, OPEN, ORNAMENT, LEAF, GLARE, HURT, WIND_UP, SWING];
    ItemNames {
        kinds: Piece::all().map(kind).chain(BossLook::ALL.map(boss)).chain(kinds).collect(),
        poses: Piece::all().map(pose).chain(poses).collect(),
    }
}
