//! What the nodes on a board stand for.

use blastbox_rules::Cell;
use blastbox_rules::blast::{Blast, Kind, Piece, Special};

use super::harness::Player;

impl Player {
    /// There is exactly one node for each piece, layer, chalice, mark and spout of Blast's rules, with its picture and in its cell.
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
        if let Some(fight) = state.fight().filter(|fight| fight.points > 0) {
            let pose = if state.marked().next().is_some() { "_glare" } else { "" };
            expected.push((None, format!("boss_{}{pose}", fight.boss.look.as_str())));
        }
        expected.extend(state.marked().map(|cell| (Some(cell), "boss_mark".into())));
        expected.extend(state.spouts().map(|_| (None, "spout".into())));
        let belts = Cell::all(state.width(), state.height()).filter(|&cell| state.tile(cell).belt.is_some());
        expected.extend(belts.flat_map(|cell| [(Some(cell), "belt".into()), (None, "belt_front".into())]));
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
        Some(Special::Prism) => "_prism_badge",
    };
    let piece = match state.piece(cell).map(|piece| (piece.kind(), piece.variant().sprite)) {
        None | Some((Kind::ChaliceBox | Kind::Boss, _)) => "".into(),
        Some((Kind::Cube, sprite)) => format!("{sprite}{badge}"),
        Some((Kind::IcedCube, sprite)) => format!("{sprite} ice"),
        Some((_, sprite)) => sprite.into(),
    };
    let grass = ["", "grass grass_tuft", "grass_2 grass_tuft_2"][usize::from(state.tile(cell).grass)];
    piece.split_whitespace().chain(grass.split_whitespace()).map(str::to_lowercase).collect()
}

/// How a level file spells an item.
pub fn token(kind: &str) -> &'static str {
    let others = "one:1 two:2 three:3 four:4 five:5 six:6 seven:7 eight:8 nine:9 red-bubble:r green-bubble:g \
        blue-bubble:b yellow-bubble:y steel-bubble:# lightning-bubble:L star-bubble:* bomb-bubble:O \
        standard-block:standard paper-block:paper magnet-block:magnet goo-block:goo temple-block:temple rosie:@";
    let blast = Piece::all().map(|piece| (piece.variant().item, piece.token()));
    let mut tokens = blast.chain(others.split(' ').filter_map(|pair| pair.split_once(':')));
    tokens.find(|&(known, _)| known == kind).unwrap().1
}
