//! How a number looks: a digit on a ball.

use crate::draw::palette::{WHITE, faded};
use crate::draw::{Figure, Sprite, Vec2};

pub const TOKENS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
const DIGITS: [Sprite; 9] = {
    use Sprite::*;
    [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};

/// For a number from 1 to 9.
pub fn figures(number: u8, centre: Vec2) -> [Figure; 2] {
    let digit = Figure::new(DIGITS[usize::from(number - 1)], centre, 0.56).on_layer(0.5);
    [Figure::new(Sprite::BallGreen, centre, 0.92), digit]
}

pub fn token_figures(token: &str) -> Vec<Figure> {
    let faint = |sprite, width| Figure::new(sprite, Vec2::zeros(), width).tinted(faded(WHITE, 0.7));
    match TOKENS.iter().zip(1..).find(|&(&known, _)| known == token) {
        Some((_, number)) => figures(number, Vec2::zeros()).into(),
        None if token == "rand" => vec![faint(Sprite::BallGreen, 0.92), faint(Sprite::IconHelp, 0.55).on_layer(0.5)],
        None if token == "0" => vec![faint(Sprite::Disc, 0.14)],
        None => Vec::new(),
    }
}
