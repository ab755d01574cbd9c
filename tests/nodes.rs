//! What the nodes on a board stand for.

use blastbox::internal::ItemKind;
use blastbox_rules::Cell;
use blastbox_rules::blast::{Blast, Piece, Special};

use crate::harness::Player;

impl Player {
    /// There is exactly one node for each piece, layer and chalice of Blast's rules, with its picture and in its cell.
    #[track_caller]
    pub fn assert_nodes_match_rules(&mut self) {
        let state = self.state();
        let cells = Cell::all(state.width(), state.height());
        let mut expected: Vec<_> =
            cells.flat_map(|cell| sprites(&state, cell).into_iter().map(move |name| (Some(cell), name))).collect();
        for chalices in state.chalice_boxes() {
            expected.push((None, format!("chalice_box_{}", if chalices.is_open { "open" } else { "closed" })));
            expected.extend((0..chalices.left).filter(|_| chalices.is_open).map(|_| (None, "chalice".into())));
        }
        let mut found: Vec<_> = self.sight().pieces.into_iter().map(|it| (it.cell, it.sprite.unwrap())).collect();
        expected.sort();
        found.sort();
        assert_eq!(found, expected, "\n{state}");
    }
}

fn sprites(state: &Blast, cell: Cell) -> Vec<String> {
    let badge = match state.reward(cell) {
        None => "",
        Some(Special::Rocket) => "_badge",
        Some(Special::Tnt) => "_tnt_badge",
        Some(_) => "_prism_badge",
    };
    let piece = match state.piece(cell) {
        None | Some(Piece::ChaliceBox(_)) => "".into(),
        Some(Piece::Cube(hue)) => format!("cube_{hue:?}{badge}"),
        Some(Piece::IcedCube(hue)) => format!("cube_{hue:?} ice"),
        Some(Piece::Rocket(axis)) => format!("rocket_{axis:?}"),
        Some(Piece::Prism(hue)) => format!("prism_{hue:?}"),
        Some(Piece::ColouredBalloon(hue)) => format!("balloon_{hue:?}"),
        Some(Piece::DoubleBox) => "box_2".into(),
        Some(Piece::TripleBox) => "box_3".into(),
        Some(Piece::CrackedVase) => "vase_cracked".into(),
        Some(other) => format!("{other:?}"),
    };
    let grass = ["", "grass grass_tuft", "grass_2 grass_tuft_2"][usize::from(state.tile(cell).grass)];
    piece.split_whitespace().chain(grass.split_whitespace()).map(str::to_lowercase).collect()
}

/// How a level file spells an item.
pub fn token(kind: ItemKind) -> &'static str {
    use ItemKind::*;
    let numbers =
        [One, Two, Three, Four, Five, Six, Seven, Eight, Nine].into_iter().zip("1 2 3 4 5 6 7 8 9".split(' '));
    let blast = [RedCube, GreenCube, BlueCube, YellowCube, RowRocket, ColumnRocket, Box, Stone, Vase, CrackedVase];
    let bubbles =
        [RedBubble, GreenBubble, BlueBubble, YellowBubble, SteelBubble, LightningBubble, StarBubble, BombBubble];
    let rosie = [StandardBlock, PaperBlock, MagnetBlock, GooBlock, TempleBlock, Rosie];
    let mut tokens = numbers
        .chain(blast.into_iter().zip("r g b y hro vro bo s v cv".split(' ')))
        .chain(bubbles.into_iter().zip("r g b y # L * O".split(' ')))
        .chain(rosie.into_iter().zip("standard paper magnet goo temple @".split(' ')));
    tokens.find(|&(known, _)| known == kind).unwrap().1
}
