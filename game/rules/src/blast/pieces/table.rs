//! The table of pieces. An obstacle that is hit and goes needs a row here, and no other code.
//!
//! The rules, the bots, both editors, `levelkit`'s pictures and the game's words all read this table.

use super::spec::Weakness::{AnyHit, Explosion, OwnColour};
use super::spec::{Spec, coloured, in_three_stages, kinds, variant};
use super::{Corner, Kind::*, Variant};

/// The first of the six looks stands for a boss wherever its level is not known.
const BOSS: Variant = Variant::new("boss", "blast-brush-boss", "mole", "boss_mole");

// Recorded games list their goals in the order of these rows, so a new kind goes at the end.
kinds! {
    /// Goes with its group.
    Cube => Spec::falling(&coloured!("", "", "-cube", "cube_")),

    /// Explodes along its row.
    RowRocket => Spec::falling(&[variant!("hro", "row-rocket", "rocket_row")]),

    /// Explodes along its column.
    ColumnRocket => Spec::falling(&[variant!("vro", "column-rocket", "rocket_column")]),

    /// Explodes over five by five cells.
    Tnt => Spec::falling(&[variant!("t", "tnt", "tnt")]),

    /// Blasts every free cube of its colour.
    Prism => Spec::falling(&coloured!("prism_", "", "-prism", "prism_")),

    /// Has one to three layers.
    Box => Spec::fixed(&[
        variant!("bo", "box", "box"),
        variant!("bo2", "double-box", "box_2").hits(2).topic("layers"),
        variant!("bo3", "triple-box", "box_3").hits(3).topic("layers"),
    ])
    .obstacle(AnyHit, &[100, 190, 280])
    .goal("bo", "boxes")
    .topic("box"),

    /// Only breaks in an explosion.
    Stone => Spec::fixed(&[variant!("s", "stone", "stone")])
        .obstacle(Explosion, &[220])
        .goal("s", "stones")
        .topic("stone"),

    /// Cracks at its first hit.
    Vase => Spec::falling(&[variant!("v", "vase", "vase").hits(2), variant!("cv", "cracked-vase", "vase_cracked")])
        .obstacle(AnyHit, &[100, 190])
        .goal("v", "vases")
        .topic("vase"),

    /// Pops at any hit.
    Balloon => Spec::falling(&[variant!("ba", "balloon", "balloon")])
        .obstacle(AnyHit, &[90])
        .goal("ba", "balloons")
        .topic("balloon"),

    /// Ignores blasts of other colours.
    ColouredBalloon => Spec::falling(&coloured!("ba_", "", "-balloon", "balloon_"))
        .obstacle(OwnColour, &[150])
        .counted_as(Balloon)
        .topic("coloured-balloon"),

    /// Cannot be harmed, and is collected at the bottom of its column: see `duck.rs`.
    Duck => Spec::falling(&[variant!("du", "duck", "duck")])
        .unharmed(&[120])
        .goal("du", "ducks")
        .topic("duck"),

    /// A cube that is in no group until a hit frees it.
    IcedCube => Spec::fixed(&coloured!("", "+ice", "-cube", "cube_"))
        .obstacle(AnyHit, &[100])
        .leaving(Cube)
        .goal("ice", "ice")
        .topic("ice"),

    /// Takes a cube after each move that removes none of it: see `slime.rs`.
    Slime => Spec::fixed(&[variant!("slime", "slime", "slime")])
        .obstacle(AnyHit, &[130])
        .goal("slime", "slime")
        .topic("slime"),

    /// Stays for good, and gives honey when it is hit: see `hive.rs`.
    Hive => Spec::fixed(&[variant!("hive", "hive", "hive")]).topic("hive"),

    /// Covers two by two cells, and gives ten chalices once it is open: see `chalices.rs`.
    ChaliceBox => Spec::fixed(&[
        variant!("cbBL", "chalice-box", "chalice_box_closed").corner(Corner::BottomLeft),
        variant!("cbBR", "chalice-box", "chalice_box_closed").corner(Corner::BottomRight),
        variant!("cbTL", "chalice-box", "chalice_box_closed").corner(Corner::TopLeft),
        variant!("cbTR", "chalice-box", "chalice_box_closed").corner(Corner::TopRight),
    ])
    .topic("chalice"),

    /// Is collected by any hit.
    Key => Spec::falling(&[variant!("key", "key", "key")])
        .obstacle(AnyHit, &[260])
        .goal("key", "gate-keys")
        .topic("key")
        .adventure(),

    /// Cannot be harmed, and goes with its board's last key: see `gate.rs`.
    Gate => Spec::fixed(&[variant!("gate", "gate", "gate")]).topic("gate").adventure(),

    /// Ignores blasts of other colours, and goes off as TNT at its third hit.
    Firework => Spec::fixed(&in_three_stages([
        coloured!("fw_", "", "-firework", "firework_"),
        coloured!("fw_", "2", "-firework", "firework_", "_2"),
        coloured!("fw_", "1", "-firework", "firework_", "_1"),
    ]))
    .obstacle(OwnColour, &[110, 260, 400])
    .goal("firework", "fireworks")
    .topic("firework")
    .adventure(),

    /// Covers two by two cells, loses points and throws obstacles: see `boss.rs`.
    Boss => Spec::fixed(&[
        BOSS.corner(Corner::BottomLeft),
        BOSS.corner(Corner::BottomRight),
        BOSS.corner(Corner::TopLeft),
        BOSS.corner(Corner::TopRight),
    ])
    .topic("boss")
    .adventure(),
}
