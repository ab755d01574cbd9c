//! The transition between two full screens: one slides out as the other slides in. Their backdrop stays, or fades.

use crate::animation::{Clock, Ease, Time};
use crate::render::{Area, Layers, Quad, vec2};
use crate::screens::FullScreen;

/// A screen takes no press for slightly longer, so nothing is ever tapped while it moves.
const SLIDE_TIME: Time = 0.3;

#[derive(Default)]
pub struct Slide {
    /// `None` before the first frame.
    screen: Option<FullScreen>,
    /// The last frame of the screen that is leaving.
    leaving: Vec<Quad>,
    since: Time,
    /// The side from which the new screen comes: 1 for the right, and -1 on the way back.
    side: f32,
}

impl Slide {
    /// Moves a frame of `screen` to where it is by now, and adds the one that is leaving. Says whether there is one.
    pub fn apply(
        &mut self,
        screen: FullScreen,
        layers: &mut Layers,
        last: &Layers,
        window: Area,
        clock: Clock,
    ) -> bool {
        if let Some(earlier) = self.screen.replace(screen).filter(|&earlier| earlier != screen && !clock.calm) {
            self.leaving = [&last.behind.quads[..], &last.stage, &last.in_front.quads].concat();
            (self.since, self.side) = (clock.now, if screen.depth < earlier.depth { -1.0 } else { 1.0 });
        }
        if clock.now >= self.since + SLIDE_TIME || self.leaving.is_empty() {
            self.leaving.clear();
            return false;
        }
        let (share, way) = (clock.eased(self.since, SLIDE_TIME, Ease::Out), self.side * window.width);
        let shift = |quad: &Quad, by| Quad { corners: quad.corners.map(|corner| corner + vec2(by, 0.0)), ..*quad };
        for quad in [&mut layers.behind.quads, &mut layers.stage, &mut layers.in_front.quads].into_iter().flatten() {
            *quad = shift(quad, way * (1.0 - share));
        }
        let leaving = self.leaving.iter().map(|quad| shift(quad, -way * share));
        layers.behind.quads.splice(..0, leaving.filter(|quad| quad.bounds().overlaps(window)));
        true
    }
}
