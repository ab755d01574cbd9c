//! The sets of cells that a board is made of. A piece's code says which of them it is in.
//!
//! A piece that stays in place has a plane of its own. Those that fall share six, so that a fall moves few sets:
//!
//! | `SPECIAL` | `RARE` | the three colour planes hold |
//! |---|---|---|
//! | clear | clear | a cube's colour |
//! | set | clear | which of the rockets, the vases, TNT and the duck it is |
//! | clear | set | a prism's colour |
//! | set | set | a balloon's colour, or all three for a plain one |

/// One bit for each plane.
pub type Code = u32;

pub const LOOSE: Code = 1 << 0;
pub const SPECIAL: Code = 1 << 1;
pub const HIGH: Code = 1 << 2;
pub const LOW: Code = 1 << 3;
pub const BOX: Code = 1 << 4;
pub const STONE: Code = 1 << 5;
/// How many planes a classic level needs. On such a board the compiler drops every rule about the others.
pub const CLASSIC: usize = 6;

pub const PURPLE: Code = 1 << 6;
pub const RARE: Code = 1 << 7;
pub const BOX_2: Code = 1 << 8;
pub const BOX_3: Code = 1 << 9;
pub const SLIME: Code = 1 << 10;
pub const HIVE: Code = 1 << 11;
pub const CHALICE: Code = 1 << 12;
pub const ICE: Code = 1 << 13;
pub const GAP: Code = 1 << 14;
/// Grass of one layer or two.
pub const GRASS: Code = 1 << 15;
pub const GRASS_2: Code = 1 << 16;
/// How many planes there are.
pub const FULL: usize = 17;

pub const COLOURS: Code = HIGH | LOW | PURPLE;
/// The planes of the pieces that fall.
pub const FALLING: Code = LOOSE | SPECIAL | RARE | COLOURS;
/// The planes that belong to a cell, whatever lies in it.
pub const GROUND: Code = GAP | GRASS | GRASS_2;
pub const PIECES: Code = ((1 << FULL) - 1) & !GROUND;
/// The planes of the pieces that stay in place.
pub const FIXED: Code = PIECES & !FALLING;
