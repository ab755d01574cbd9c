//! The kinds and poses of Blast's prefabs. Those of pieces come from the rules' table.

use blastbox_rules::blast::Piece;

use crate::items::{ItemKind, ItemNames, Pose};

/// Ice and grass lie over and under a piece, and honey and chalices come out of one.
pub const ICE: ItemKind = ItemKind("ice");
pub const GRASS: ItemKind = ItemKind("grass");
pub const THICK_GRASS: ItemKind = ItemKind("thick-grass");
pub const HONEY: ItemKind = ItemKind("honey");
pub const CHALICE: ItemKind = ItemKind("chalice");

/// A cube wears the badge of the special that its group would leave.
pub const ROCKET_BADGE: Pose = Pose("rocket-badge");
pub const TNT_BADGE: Pose = Pose("tnt-badge");
pub const PRISM_BADGE: Pose = Pose("prism-badge");
/// Half of a rocket, flying to the right.
pub const FLYING: Pose = Pose("flying");
/// A chalice box without its doors.
pub const OPEN: Pose = Pose("open");
/// What stands in front of a piece: blades of grass, or a chalice on its shelf.
pub const ORNAMENT: Pose = Pose("ornament");

pub fn kind(piece: Piece) -> ItemKind {
    ItemKind(piece.variant().item)
}

/// The pose in which a piece's prefab shows that very piece.
pub fn pose(piece: Piece) -> Pose {
    piece.variant().pose.map_or(Pose::PLAIN, Pose)
}

pub fn grass(layers: u8) -> ItemKind {
    if layers > 1 { THICK_GRASS } else { GRASS }
}

pub fn names() -> ItemNames {
    ItemNames {
        kinds: Piece::all().map(kind).chain([ICE, GRASS, THICK_GRASS, HONEY, CHALICE]).collect(),
        poses: Piece::all().map(pose).chain([ROCKET_BADGE, TNT_BADGE, PRISM_BADGE, FLYING, OPEN, ORNAMENT]).collect(),
    }
}
