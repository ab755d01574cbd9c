//! The bar that shows how many stars a game is on course for.

use blastbox_rules::{GameName, Level, Marks};

use crate::render::palette::{WHITE, faded, gold, night};
use crate::render::{Align, Area, Painter, Sprite, TextStyle, Vec2, vec2};
use crate::text::{thousands, tr};

pub const HEIGHT: f32 = 30.0;
/// Where the three stars stand along it. They are fixed, so that marks which lie close do not overlap.
const PLACES: [f32; 3] = [0.08, 0.42, 0.74];
/// On a shorter bar, as beside the board, the labels go under their stars.
const WIDE_ENOUGH: f32 = 800.0;

#[derive(Clone, Copy, Debug)]
pub struct StarOutlook {
    pub game: GameName,
    pub marks: Marks,
    /// The result if the game ended well now. `None` once it is lost.
    pub prospect: Option<u32>,
    pub is_assisted: bool,
    pub measure: Measure,
}

/// What a level's marks count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// Points, or the moves made.
    Plain,
    /// The moves that are spare, of this many.
    Spare(u16),
    /// Every win has the same score, so only help makes a difference.
    Help,
}

impl Measure {
    pub fn of(level: &Level) -> Self {
        match level.move_count() {
            Some(moves) if level.game() == GameName::Blast => Self::Spare(moves),
            _ if level.game().is_for_score() && !level.is_for_score() => Self::Help,
            _ => Self::Plain,
        }
    }
}

impl StarOutlook {
    pub fn stars(self) -> u8 {
        let earned = self.prospect.filter(|&result| result > 0 || !self.game.is_for_score());
        earned.map_or(0, |result| self.marks.stars(result, self.game)).min(if self.is_assisted { 2 } else { 3 })
    }

    pub fn next_mark(self) -> Option<u32> {
        [self.marks.two, self.marks.three].into_iter().find(|&mark| Some(mark) > self.prospect)
    }

    /// How much of the bar is filled. It runs evenly from each mark to the next.
    fn filled(self) -> f32 {
        let Some(result) = self.prospect.map(|result| result as f32) else { return 0.0 };
        let (two, three) = (self.marks.two as f32, self.marks.three as f32);
        let most = if let Measure::Spare(moves) = self.measure { moves.into() } else { three * 1.25 };
        let results = match self.game.counts_moves() {
            true => [-3.0 * two, -two, -three, 0.0],
            false => [0.0, two, three, most.max(three + 1.0)],
        };
        let (result, start) =
            (if self.game.counts_moves() { -result } else { result }, if self.stars() > 0 { PLACES[0] } else { 0.0 });
        let shares = [start, PLACES[1], PLACES[2], 1.0];
        let Some(above) = results.iter().position(|&mark| mark > result) else { return 1.0 };
        let Some(below) = above.checked_sub(1) else { return start };
        shares[below] + (shares[above] - shares[below]) * (result - results[below]) / (results[above] - results[below])
    }

    pub fn draw(self, painter: &mut Painter, area: Area) {
        painter.plate(Sprite::Rounded, area.grown(6.0), 40.0, faded(night(), 0.85));
        let filled = if self.is_assisted { self.filled().min(PLACES[2] - 0.05) } else { self.filled() };
        if filled > 0.0 {
            painter.plate(Sprite::Rounded, Area { width: area.width * filled, ..area }, 30.0, gold());
        }
        let [two, three] = [self.marks.two, self.marks.three];
        let mut labels = match self.measure {
            Measure::Plain => [None, Some(thousands(two)), Some(thousands(three))],
            Measure::Spare(_) => [None, Some(tr!("mark-spare", count = two)), Some(tr!("mark-spare", count = three))],
            Measure::Help => [None, None, Some(tr!("mark-unaided"))],
        };
        if self.is_assisted {
            labels[2] = Some(tr!("mark-unaided"));
        }
        for (index, (share, label)) in (0..).zip(PLACES.into_iter().zip(labels)) {
            let centre = vec2(area.left + area.width * share, area.centre().y);
            let next = PLACES.iter().find(|&&place| place > share);
            let end = area.left + next.map_or(area.width + 50.0, |place| area.width * place - 50.0);
            match label {
                Some(words) if area.width < WIDE_ENOUGH => {
                    let (width, style) = (area.width * (PLACES[2] - PLACES[1]) - 8.0, TextStyle::new(32.0, WHITE));
                    painter.label(&words, centre + vec2(0.0, 68.0), vec2(width, 68.0), style.outlined(night()));
                }
                Some(words) => draw_label(painter, &words, centre, end),
                None => {}
            }
            painter.sprite(if index < self.stars() { Sprite::StarGold } else { Sprite::StarEmpty }, centre, 66.0);
        }
    }
}

/// On a dark tag that runs from a star to at most `end`, so that it reads on the filled bar too.
fn draw_label(painter: &mut Painter, words: &str, star: Vec2, end: f32) {
    let (style, start) = (TextStyle::new(36.0, WHITE).aligned(Align::Left), star + vec2(40.0, 0.0));
    let width = style.width(words).min(end - start.x);
    painter.plate(Sprite::Rounded, Area::new(star.x, star.y - 25.0, width + 54.0, 50.0), 30.0, night());
    painter.fitted_text(words, start, width, style);
}

#[cfg(test)]
mod tests {
    use blastbox_rules::Level;

    use super::*;

    fn stakes(file: &str, prospect: u32) -> StarOutlook {
        let level = Level::parse(file.as_bytes()).unwrap();
        let (game, marks) = (level.game(), level.marks().unwrap());
        StarOutlook { game, marks, prospect: Some(prospect), is_assisted: false, measure: Measure::Plain }
    }

    #[test]
    fn a_star_is_lit_exactly_while_the_bar_reaches_it() {
        let files = [
            include_str!("../../../../data/levels/blast/level_10.json"),
            include_str!("../../../../data/levels/rosie/level_05.json"),
        ];
        for (file, prospect) in files.into_iter().flat_map(|file| (0..80).map(move |prospect| (file, prospect))) {
            let stakes = stakes(file, prospect);
            let reached = PLACES.iter().filter(|&&place| stakes.filled() >= place - 1e-6).count();
            assert_eq!(usize::from(stakes.stars()), reached, "{stakes:?}");
        }
    }
}
