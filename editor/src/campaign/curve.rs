//! A pack's difficulty curve and its target band, as a diagram whose cells stand for its levels.

use blastbox::authoring::{Diagram, Figure, Sprite, Vec2, vec2};
use blastbox_rules::{Cell, Listed};
use fyrox::core::color::Color;

use crate::survey::Measure;

const SIZE: Vec2 = vec2(18.0, 6.0);
const BAND: Color = Color::opaque(0x2E, 0x7A, 0x52);
const RULE: Color = Color::from_rgba(255, 255, 255, 50);
const LINE: Color = Color::opaque(0xB9, 0xA8, 0xFF);
const ASTRAY: Color = Color::opaque(0xFF, 0x6A, 0x55);
const MARK: Color = Color::opaque(0xFF, 0xD6, 0x53);

pub struct Point<'a> {
    pub measure: Option<Measure>,
    pub listed: &'a Listed,
    pub is_selected: bool,
}

impl Point<'_> {
    pub fn value(&self) -> Option<f64> {
        match self.measure? {
            Measure::WinRate(value) | Measure::MeanScore(value) => Some(value),
            Measure::FewestMoves(moves) => moves.map(|moves| moves as f64),
        }
    }

    /// Whether its win rate is outside its target's band.
    pub fn is_astray(&self) -> bool {
        matches!((self.measure, self.listed.band()), (Some(Measure::WinRate(rate)), Some(band)) if !band.contains(&rate))
    }
}

/// The place in the list of the level that a cell stands for.
pub fn index(Cell { x, y }: Cell) -> usize {
    u16::from_le_bytes([x, y]).into()
}

/// The value at the top of the curve: all games won, or else the most that any level has.
pub fn top(points: &[Point]) -> f64 {
    points.iter().filter_map(Point::value).fold(1.0, f64::max)
}

pub fn draw(points: &[Point]) -> Diagram {
    let (pitch, top) = (SIZE.x / points.len().max(1) as f32, top(points));
    let place =
        |index: usize, value: f64| vec2(pitch * (index as f32 + 0.5), SIZE.y * (1.0 - value / top) as f32) - SIZE / 2.0;
    let block = |centre, size, tint| Figure::place(centre, 1.0).sized(size).tinted(tint);

    let mut figures = Vec::new();
    for (index, band) in points.iter().enumerate().filter_map(|(index, point)| Some((index, point.listed.band()?))) {
        let [high, low] = [band.end().min(1.0), band.start().max(0.0)].map(|rate| place(index, rate));
        figures.push(block((high + low) / 2.0, vec2(pitch, low.y - high.y), BAND));
    }
    figures
        .extend([-0.5, -0.25, 0.0, 0.25, 0.5].map(|share| block(vec2(0.0, SIZE.y * share), vec2(SIZE.x, 0.05), RULE)));
    let known: Vec<_> = (points.iter().enumerate())
        .filter_map(|(index, point)| Some((index, point, place(index, point.value()?))))
        .collect();
    figures.extend(known.windows(2).map(|pair| Figure::line(pair[0].2, pair[1].2, 0.05).tinted(LINE)));
    for &(_, point, centre) in &known {
        let width = pitch.clamp(0.22, 0.4);
        figures.extend(point.is_selected.then(|| Figure::new(Sprite::Disc, centre, width + 0.25).tinted(MARK)));
        figures.push(Figure::new(Sprite::Disc, centre, width).tinted(if point.is_astray() {
            ASTRAY
        } else {
            Color::WHITE
        }));
    }
    let cell = |&(index, _, centre): &(usize, _, _)| (Cell::new(index as u8, (index >> 8) as u8), centre);
    Diagram { figures, extent: SIZE.add_scalar(0.4), cells: known.iter().map(cell).collect(), ..Diagram::default() }
}
