use super::Ease;

/// Seconds since the program began.
pub type Time = f64;

/// The moment that is being drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    pub now: Time,
    /// Reduced motion: the same timing, with no debris, bounce or shake.
    pub calm: bool,
}

impl Clock {
    /// How far a motion has come, through its curve.
    pub fn eased(self, start: Time, seconds: Time, ease: Ease) -> f32 {
        let share = if self.now >= start + seconds { 1.0 } else { ((self.now - start) / seconds).max(0.0) as f32 };
        if self.calm { ease.calmed().at(share) } else { ease.at(share) }
    }
}

/// How soon the next frame is needed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pace {
    /// Not before the next input.
    #[default]
    Rest,
    /// Only idle motion goes on, which needs fewer frames.
    Idle,
    Full,
}
