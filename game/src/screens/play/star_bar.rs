//! The bar of stars. It only fills: with the goals up to the first star, and with the result from there.

use blastbox_rules::{GameName, Marks};

use crate::animation::{Clock, Ease, Time};
use crate::render::palette::{WHITE, faded, gold, night};
use crate::render::{Align, Area, Figure, Painter, Sprite, TextStyle, Vec2, vec2};
use crate::text::{thousands, tr};

pub const HEIGHT: f32 = 30.0;
/// Where the three stars stand along it. They are fixed, so that marks which lie close do not overlap.
const PLACES_FOR_GOALS: [f32; 3] = [0.6, 0.79, 0.98];
const PLACES_FOR_SCORE: [f32; 3] = [0.08, 0.42, 0.74];
/// Any score earns the first star.
const FIRST_MARK: u32 = 1;
/// The goals alone stop this far short of the first star, which lands with the win.
const SHORTFALL: f32 = 0.04;
/// On a shorter bar, as beside the board, the labels go under their stars.
const WIDE_ENOUGH: f32 = 800.0;
const FILLING_TIME: Time = 0.35;
const LANDING_TIME: Time = 0.35;

/// What a game has earned so far.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub game: GameName,
    pub marks: Marks,
    pub progress: Progress,
    pub is_assisted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    /// A level with goals has come this far, from 0 to 1.
    Underway(f32),
    /// The level has been won, and this much of its result has been counted.
    Won(u32),
    /// The points of a level that is played for score.
    Scored(u32),
}

impl Standing {
    pub fn stars(self) -> u8 {
        let stars = match self.progress {
            Progress::Underway(_) | Progress::Scored(0) => 0,
            Progress::Won(result) | Progress::Scored(result) => self.marks.stars(result, self.game),
        };
        stars.min(if self.is_assisted { 2 } else { 3 })
    }

    pub fn next_mark(self) -> Option<u32> {
        let Progress::Scored(points) = self.progress else { return None };
        [FIRST_MARK, self.marks.two, self.marks.three].into_iter().find(|&mark| mark > points)
    }

    fn places(self) -> [f32; 3] {
        if let Progress::Scored(_) = self.progress { PLACES_FOR_SCORE } else { PLACES_FOR_GOALS }
    }

    /// How much of the bar is filled. It runs evenly from each mark to the next.
    fn filled(self) -> f32 {
        let (places, Marks { two, three }) = (self.places(), self.marks);
        let filled = match self.progress {
            Progress::Underway(headway) => headway * (places[0] - SHORTFALL),
            Progress::Scored(0) => 0.0,
            Progress::Won(_) if self.game.counts_moves() => places[usize::from(self.stars()) - 1],
            Progress::Won(result) | Progress::Scored(result) => {
                let stops =
                    [(0, places[0]), (two, places[1]), (three, places[2]), (three.saturating_add(three / 4 + 1), 1.0)];
                let between = |pair: &[(u32, f32)]| {
                    let [(low, from), (high, to)] = [pair[0], pair[1]];
                    (result < high).then(|| from + (to - from) * (result - low) as f32 / (high - low) as f32)
                };
                stops.windows(2).find_map(between).unwrap_or(1.0)
            }
        };
        if self.is_assisted { filled.min(places[2] - SHORTFALL) } else { filled }
    }

    /// Only a game for score shows its marks. Elsewhere they would be numbers that nothing counts towards yet.
    fn labels(self) -> [Option<String>; 3] {
        let three = if self.is_assisted { tr!("mark-unaided") } else { thousands(self.marks.three) };
        let labels = [Some(thousands(FIRST_MARK)), Some(thousands(self.marks.two)), Some(three)];
        if let Progress::Scored(_) = self.progress { labels } else { Default::default() }
    }
}

/// The bar as it is seen, which catches up with a game's standing.
#[derive(Clone, Copy, Debug)]
pub struct StarBar {
    pub standing: Standing,
    /// How full it was when the standing last changed, and when that was.
    from: (f32, Time),
    /// When each star that is lit began to land.
    landings: [Option<Time>; 3],
}

impl StarBar {
    pub fn at_rest(standing: Standing) -> Self {
        let landings = [0, 1, 2].map(|index| (index < standing.stars()).then_some(Time::MIN));
        Self { standing, from: (0.0, Time::MIN), landings }
    }

    /// Says whether a star lands now.
    pub fn follow(&mut self, standing: Standing, clock: Clock) -> bool {
        if standing.filled() != self.standing.filled() {
            self.from = (self.filled(clock), clock.now);
        }
        self.standing = standing;
        let (filled, before) = (self.filled(clock), self.landings.iter().flatten().count());
        for ((landing, place), index) in self.landings.iter_mut().zip(standing.places()).zip(0..) {
            let is_lit = index < standing.stars() && filled >= place - SHORTFALL / 2.0;
            *landing = is_lit.then(|| landing.unwrap_or(clock.now));
        }
        self.landings.iter().flatten().count() > before
    }

    pub fn is_moving(&self, now: Time) -> bool {
        now < self.from.1 + FILLING_TIME + LANDING_TIME
    }

    fn filled(&self, clock: Clock) -> f32 {
        let (from, since) = self.from;
        from + (self.standing.filled() - from) * clock.eased(since, FILLING_TIME, Ease::Out)
    }

    pub fn draw(&self, painter: &mut Painter, area: Area, clock: Clock) {
        painter.plate(Sprite::Rounded, area.grown(9.0), 44.0, faded(WHITE, 0.3));
        painter.plate(Sprite::Rounded, area.grown(6.0), 40.0, faded(night(), 0.85));
        let (filled, places) = (self.filled(clock), self.standing.places());
        if filled > 0.0 {
            painter.plate(Sprite::Rounded, Area { width: area.width * filled, ..area }, 30.0, gold());
        }
        let (labels, centres) =
            (self.standing.labels(), places.map(|place| vec2(area.left + area.width * place, area.centre().y)));
        // All the labels go first, as each that a star covers in turn would take draw calls of its own.
        for (index, (label, centre)) in labels.iter().zip(centres).enumerate() {
            let end = area.left + places.get(index + 1).map_or(area.width + 50.0, |next| area.width * next - 50.0);
            match label {
                Some(words) if area.width < WIDE_ENOUGH => {
                    let (width, style) = (area.width * (places[2] - places[1]) - 8.0, TextStyle::new(32.0, WHITE));
                    painter.label(words, centre + vec2(0.0, 68.0), vec2(width, 68.0), style.outlined(night()));
                }
                Some(words) => draw_label(painter, words, centre, end),
                None => {}
            }
        }
        for (index, (label, centre)) in labels.iter().zip(centres).enumerate() {
            painter.figure(Figure::new(Sprite::Star, centre, 84.0).tinted(faded(WHITE, 0.8)));
            painter.sprite(Sprite::StarEmpty, centre, 70.0);
            if let Some(landing) = self.landings[index] {
                let height = if clock.calm { 0.0 } else { 1.0 - clock.eased(landing, LANDING_TIME, Ease::Spring) };
                painter.figure(Figure::new(Sprite::StarGold, centre, 76.0 * (1.0 + 1.6 * height)).turned(height));
            } else if index == 2 && self.standing.is_assisted && label.is_none() {
                painter.sprite(Sprite::IconLock, centre, 40.0);
                painter.words.push((tr!("mark-unaided"), 40.0));
            }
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
    use super::*;

    #[test]
    fn the_bar_grows_with_the_game_and_a_star_is_lit_exactly_while_it_reaches_it() {
        let underway = (0..=10_u8).map(|tenths| Progress::Underway(f32::from(tenths) / 10.0));
        let games: [(_, _, Vec<_>); 3] = [
            (GameName::Blast, Marks { two: 3, three: 8 }, underway.clone().chain((0..20).map(Progress::Won)).collect()),
            (GameName::Rosie, Marks { two: 12, three: 8 }, underway.chain((1..20).rev().map(Progress::Won)).collect()),
            (GameName::Rows, Marks { two: 6, three: 10 }, (0..20).map(Progress::Scored).collect()),
        ];
        for ((game, marks, course), is_assisted) in games.iter().flat_map(|game| [(game, false), (game, true)]) {
            let standings =
                course.iter().map(|&progress| Standing { game: *game, marks: *marks, progress, is_assisted });
            assert!(standings.clone().map(Standing::filled).is_sorted());
            assert_eq!(standings.clone().next().map(Standing::filled), Some(0.0));
            for standing in standings {
                let reached = standing.places().iter().filter(|&&place| standing.filled() >= place).count();
                assert_eq!(usize::from(standing.stars()), reached, "{standing:?}");
            }
        }
    }
}
