use std::f32::consts::PI;

/// A curve over the time from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ease {
    Linear,
    /// Speeds up, like a fall.
    In,
    Out,
    InOut,
    /// Overshoots, and comes back.
    Spring,
    /// Rises to 1 and returns to 0.
    Pulse,
    /// Swings to both sides, ever less, and returns to 0.
    Wiggle,
    /// Stays at 0.
    Still,
}

impl Ease {
    pub fn at(self, t: f32) -> f32 {
        let rest = 1.0 - t;
        match self {
            Self::Linear => t,
            Self::In => t * t,
            Self::Out => 1.0 - rest * rest * rest,
            Self::InOut => t * t * (3.0 - 2.0 * t),
            Self::Spring => 1.0 - rest * rest * (3.0 * rest - 2.0),
            Self::Pulse if t < 1.0 => (t * PI).sin(),
            Self::Wiggle => (t * 6.0 * PI).sin() * rest,
            Self::Pulse | Self::Still => 0.0,
        }
    }

    /// What stands in for this curve under reduced motion. A wiggle stays, because it is how a refusal shows.
    pub fn calmed(self) -> Self {
        match self {
            Self::Spring => Self::Out,
            Self::Pulse => Self::Still,
            other => other,
        }
    }
}
