//! Finds the places where a campaign suddenly gets much harder.

/// A spike's win rate lies at least this far below those on both sides.
pub const DEPTH: f64 = 0.2;
/// A longer run of hard levels is a hard stretch of the curve, not a spike.
pub const WIDEST: usize = 3;

#[derive(Clone, Copy)]
pub struct Rate {
    pub value: f64,
    pub interval: [f64; 2],
}

impl Rate {
    fn is_far_below(self, other: Self) -> bool {
        other.value - self.value >= DEPTH && other.interval[0] > self.interval[1]
    }
}

/// For each level, whether it is in a spike. The first and the last have only one side, and never are.
pub fn find(rates: &[Rate]) -> Vec<bool> {
    let mut spikes = vec![false; rates.len()];
    for width in 1..=WIDEST {
        for (start, window) in rates.windows(width + 2).enumerate() {
            let (before, after) = (window[0], window[width + 1]);
            if window[1..=width].iter().all(|rate| rate.is_far_below(before) && rate.is_far_below(after)) {
                spikes[start + 1..=start + width].fill(true);
            }
        }
    }
    spikes
}

#[cfg(test)]
mod tests {
    use super::*;

    fn flagged(percentages: &[u8], spread: f64) -> Vec<usize> {
        let rate = |value: f64| Rate { value, interval: [value - spread, value + spread] };
        let spikes = find(&percentages.iter().map(|&it| rate(f64::from(it) / 100.0)).collect::<Vec<_>>());
        (0..spikes.len()).filter(|&index| spikes[index]).collect()
    }

    #[test]
    fn a_wall_of_up_to_three_levels_is_found() {
        assert_eq!(flagged(&[72, 28, 24, 100], 0.03), [1, 2]);
        assert_eq!(flagged(&[90, 90, 40, 50, 30, 80], 0.03), [2, 3, 4]);
        assert_eq!(flagged(&[90, 40, 40, 40, 40, 90], 0.03), [0; 0]);
    }

    #[test]
    fn neither_an_end_nor_chance_is_a_spike() {
        assert_eq!(flagged(&[30, 100, 95, 69], 0.03), [0; 0]);
        assert_eq!(flagged(&[80, 50, 80], 0.2), [0; 0]);
    }
}
