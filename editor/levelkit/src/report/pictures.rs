//! Boards as grids of cells, in the game's own art.

use std::sync::LazyLock;

use base64::prelude::*;
use blastbox_rules::{Cell, Game, Level, Tally, blast};

/// The name and the SVG of each sprite of Blast and of Bubbles.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sprites.rs"));

/// Tokens, or layers of tokens, that are not in Blast's table of pieces, with their sprites.
const OTHERS: [(&str, &str); 9] = [
    ("ice", "ice"),
    ("grass", "grass"),
    ("grass2", "grass_2"),
    ("left", "belt_front"),
    ("right", "belt_front"),
    ("#", "bubble_steel"),
    ("L", "bubble_lightning"),
    ("*", "bubble_star"),
    ("O", "bubble_bomb"),
];

/// Each token with its sprite's name and SVG. One with no sprite is written out, or left blank if it is nothing fixed.
static SPRITES: LazyLock<Vec<(&str, &str, &str)>> = LazyLock::new(|| {
    let pieces = blast::Piece::all().map(|piece| (without_corner(piece.token()).0, piece.variant().sprite));
    let mut tokens: Vec<_> = pieces.filter(|(token, _)| !token.contains('+')).chain(OTHERS).collect();
    tokens.dedup();
    let with_svg = |(token, sprite)| FILES.iter().find(|file| file.0 == sprite).map(|&(name, svg)| (token, name, svg));
    tokens.into_iter().filter_map(with_svg).collect()
});

/// The four quarters of a chalice box or a boss share a picture, of which each shows its corner.
fn without_corner(token: &str) -> (&str, &str) {
    let split = |large: &'static str| Some((large, token.strip_prefix(large)?));
    split("cb").or_else(|| split("boss")).unwrap_or((token, ""))
}

/// One class for each token, so that each picture is in the page once.
pub fn style() -> String {
    let class = |(sprite, (_, _, svg)): (usize, &(&str, &str, &str))| {
        format!(
            ".board .t-{sprite}{{background:url(data:image/svg+xml;base64,{}) center/100% 100%}}\n",
            BASE64_STANDARD.encode(svg)
        )
    };
    SPRITES.iter().enumerate().map(class).collect()
}

/// A board's size, and its tokens in the order of its file.
type Board = ((u8, u8), Vec<String>);

/// A level's boards. A boss's token has its corner added, as a chalice box's has.
fn tokens(level: &Level) -> Vec<Board> {
    let Some(setup) = blast::Blast::setup(level) else {
        return vec![(level.size(), level.tokens().map(|(_, token)| token.into()).collect())];
    };
    let spelt = |tile: blast::Tile| match tile.piece().and_then(|piece| piece.variant().corner) {
        Some(corner) if tile.kind() == Some(blast::Kind::Boss) => {
            format!("boss{}", ["BL", "BR", "TL", "TR"][corner as usize])
        }
        _ => tile.token().into(),
    };
    setup.boards().map(|(size, tiles)| (size, tiles.into_iter().map(spelt).collect())).collect()
}

/// A picture of each of a level's boards.
pub fn boards(level: &Level) -> Vec<String> {
    let cell = |_, token: &str| {
        let mut layers: Vec<_> = token.split('+').collect();
        // Grass lies under all else.
        layers.sort_by_key(|layer| !layer.starts_with("grass"));
        layers.into_iter().rfold(String::new(), |above, layer| picture(layer, &above))
    };
    tokens(level).iter().map(|board| grid(board, cell)).collect()
}

/// A kind of piece that has a picture.
#[derive(Clone, Copy, PartialEq)]
pub struct Piece(usize);

impl Piece {
    /// With the corner, if it is a quarter of a large piece. Tokens that share a picture are one kind.
    fn of(token: &str) -> Option<(Self, &str)> {
        let (name, corner) = without_corner(token);
        let &(_, sprite, _) = SPRITES.iter().find(|&&(known, ..)| known == name)?;
        SPRITES.iter().position(|&(_, other, _)| other == sprite).map(|first| (Self(first), corner))
    }

    /// The piece's picture and its name.
    pub fn html(self) -> String {
        let name = match SPRITES[self.0] {
            ("left", ..) => "belt".into(),
            ("boss", ..) => "boss".into(),
            (_, sprite, _) => sprite.replace('_', " "),
        };
        format!(r#"<span class="board piece"><i class="t-{}"></i></span> <b>{name}</b>"#, self.0)
    }
}

pub fn pieces(level: &Level) -> Vec<Piece> {
    let pieces_of = |token: &str| token.split('+').filter_map(|layer| Some(Piece::of(layer)?.0)).collect::<Vec<_>>();
    tokens(level).iter().flat_map(|(_, tokens)| tokens).flat_map(|token| pieces_of(token)).collect()
}

fn picture(token: &str, above: &str) -> String {
    match Piece::of(token) {
        Some((Piece(sprite), _)) if ["left", "right"].contains(&token) => {
            format!(r#"<i class="t-{sprite} belt {token}"></i>"#)
        }
        Some((Piece(sprite), corner)) => format!(r#"<i class="t-{sprite} {corner}">{above}</i>"#),
        None if ["rand", "0", "."].contains(&token) => format!("<i>{above}</i>"),
        None => format!("<i>{}</i>", super::escape(token)),
    }
}

pub fn heat_map(level: &Level, tally: &Tally) -> String {
    let hottest = level.tokens().map(|(cell, _)| tally.survival(cell)).fold(f64::MIN_POSITIVE, f64::max);
    grid(&tokens(level)[0], |cell, _| match tally.survival(cell) {
        share if share < 0.005 => "<i></i>".into(),
        share => format!(
            r#"<i style="background:rgb(255 72 48/{:.2})">{:.0}</i>"#,
            0.15 + 0.85 * share / hottest,
            100.0 * share
        ),
    })
}

fn grid(&((width, height), ref tokens): &Board, draw: impl Fn(Cell, &str) -> String) -> String {
    let cells: Vec<_> = Cell::all(width, height)
        .zip(tokens)
        .map(|(cell, token)| if token == "-" { "<b></b>".into() } else { draw(cell, token) })
        .collect();
    let top_row_first: String = cells.chunks(width.into()).rev().map(<[String]>::concat).collect();
    format!(r#"<div class="board" style="--columns:{width};--side:{}">{top_row_first}</div>"#, width.max(height))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_piece_of_the_table_has_its_picture() {
        for layer in blast::Piece::all().flat_map(|piece| piece.token().split('+')) {
            assert!(Piece::of(layer).is_some(), "{layer}");
        }
    }

    #[test]
    fn belts_of_both_ways_are_one_kind() {
        let [left, right] = ["left", "right"].map(|token| Piece::of(token).unwrap().0);
        assert!(left == right && left.html().ends_with("<b>belt</b>"));
    }
}
