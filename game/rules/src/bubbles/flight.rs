//! Where a shot goes.
//!
//! The walls are mirrors, so a shot is one straight line through the board and its endless reflections. Only the
//! stop is folded back. The sine and cosine are `libm`'s and all else is exactly rounded, so every platform agrees.

use std::iter::once;
use std::sync::LazyLock;

use super::place::{Places, ROW_HEIGHT, columns, indent};
use super::{CANNON, DANGER_ROW, MAX_ANGLE, Place, WIDTH};

const RADIUS: f64 = 0.5;
/// How far a shot's centre moves from one wall to the other.
const SPAN: f64 = WIDTH - 2.0 * RADIUS;
/// A shot stops this near to a bubble's centre. It is less than a diameter, so that a gap of one lets it through.
const REACH: f64 = 0.85;
/// Distances that differ by no more than this are equal.
const TIE: f64 = 1e-9;
/// The search for a touch looks this much further than a shot reaches, so that no rounding can hide one.
const MARGIN: f64 = 1e-6;

/// The sine and cosine of each angle, from the left. A bot sights eighty for each shot.
static HEADINGS: LazyLock<Vec<(f64, f64)>> = LazyLock::new(|| {
    (-MAX_ANGLE..=MAX_ANGLE).map(|angle| libm::sincos(f64::from(angle) * (std::f64::consts::PI / 1800.0))).collect()
});

/// The way that a shot takes.
#[derive(Clone, Debug, PartialEq)]
pub struct Flight {
    /// The cannon, each rebound, and where it stops.
    pub points: Vec<[f64; 2]>,
    /// The empty place that it then settles in.
    pub lands: Place,
}

/// A flight as a straight line, which takes no allocation.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ray {
    rightwards: f64,
    upwards: f64,
    length: f64,
    /// See [`Bubbles::lowered`](super::Bubbles::lowered).
    lowered: i8,
}

impl Ray {
    /// `depth` is that of `filled`, which many rays share.
    pub fn cast(filled: &Places, depth: u8, lowered: i8, angle: i16) -> Self {
        let (rightwards, upwards) = HEADINGS[usize::from(angle.abs_diff(-MAX_ANGLE))];
        let mut ray = Self { rightwards, upwards, length: (cannon_y(lowered) - RADIUS) / upwards, lowered };
        for row in (0..depth).rev() {
            if ray.length * upwards < ray.rise_to(row) - REACH {
                break;
            }
            ray.stop_at(filled, row);
        }
        ray
    }

    /// Shortens the ray to its first touch of a bubble in this row, or of a reflection of one.
    fn stop_at(&mut self, filled: &Places, row: u8) {
        let (rise, first_x) = (self.rise_to(row), RADIUS + indent(row));
        // The row and its reflections are one evenly spaced line, of which the ray passes a short stretch.
        let crossing = CANNON[0] + rise * self.rightwards / self.upwards - first_x;
        let stretch = REACH / self.upwards + MARGIN;
        for slot in floor(crossing - stretch) + 1..floor(crossing + stretch) + 1 {
            let run = first_x + f64::from(slot) - CANNON[0];
            let aside = run * self.upwards - rise * self.rightwards;
            let slack = REACH * REACH - aside * aside;
            if slack >= 0.0 && filled.contains(reflected_in(slot, row)) {
                self.length = self.length.min(run * self.rightwards + rise * self.upwards - slack.sqrt());
            }
        }
    }

    /// The place nearest to the stop. No point is further than 0.58 from a place, so that one is empty, and it is
    /// next to the bubble that was touched or in row 0.
    pub fn lands(self) -> Place {
        let [x, y] = self.stop();
        let above = (((y - RADIUS) / ROW_HEIGHT) as u8).min((DANGER_ROW - 1).saturating_sub_signed(self.lowered));
        let [first, others @ ..] = [(above, 0), (above, 1), (above + 1, 0), (above + 1, 1)].map(|(row, step)| {
            let place = Place { row, column: ((x - RADIUS - indent(row)) as u8 + step).min(columns(row) - 1) };
            let [across, down] = [place.centre()[0] - x, place.centre()[1] - y];
            ((across * across + down * down).sqrt(), place)
        });
        others.into_iter().fold(first, |nearest, other| if other.0 < nearest.0 - TIE { other } else { nearest }).1
    }

    pub fn rebounds(self) -> u8 {
        (self.rightwards.abs() * self.length / SPAN + 0.5) as u8
    }

    pub fn flight(self) -> Flight {
        let rebounds = (0..self.rebounds()).map(|earlier| {
            let side = if earlier % 2 == 0 { self.rightwards } else { -self.rightwards };
            let flown = (f64::from(earlier) + 0.5) * SPAN / self.rightwards.abs();
            [CANNON[0] + (SPAN / 2.0).copysign(side), cannon_y(self.lowered) - flown * self.upwards]
        });
        let cannon = [CANNON[0], cannon_y(self.lowered)];
        Flight { points: once(cannon).chain(rebounds).chain([self.stop()]).collect(), lands: self.lands() }
    }

    fn stop(self) -> [f64; 2] {
        let rebounds = self.rebounds();
        let run = self.rightwards * self.length - (f64::from(rebounds) * SPAN).copysign(self.rightwards);
        let folded = if rebounds.is_multiple_of(2) { run } else { -run };
        [CANNON[0] + folded, cannon_y(self.lowered) - self.upwards * self.length]
    }

    /// How far a row's centres are above the cannon.
    fn rise_to(self, row: u8) -> f64 {
        cannon_y(self.lowered) - Place { row, column: 0 }.centre()[1]
    }
}

/// For a number of columns to either side. `f64::floor` is a call on processors without SSE4.1.
fn floor(columns: f64) -> i32 {
    const BEYOND_ANY_SHOT: i32 = 4096;
    (columns + f64::from(BEYOND_ANY_SHOT)) as i32 - BEYOND_ANY_SHOT
}

fn cannon_y(lowered: i8) -> f64 {
    CANNON[1] - f64::from(lowered) * ROW_HEIGHT
}

/// The place that is seen in a column beyond the walls. An even row has a bubble on each mirror, an odd row has not.
fn reflected_in(slot: i32, row: u8) -> Place {
    const PERIOD: i32 = 2 * SPAN as i32;
    let slot = slot.rem_euclid(PERIOD);
    Place { row, column: slot.min(PERIOD - i32::from(row % 2) - slot) as u8 }
}
