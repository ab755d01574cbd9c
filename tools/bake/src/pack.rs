//! Packs rectangles into a larger one, each as near the top as it fits.

use anyhow::{Context, Result};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

/// Wastes least when it is given the tallest rectangles first.
pub struct Packer {
    /// For each column of pixels, the first row below everything placed in it.
    skyline: Vec<usize>,
    height: usize,
}

impl Packer {
    pub fn new(width: usize, height: usize) -> Self {
        Self { skyline: vec![0; width], height }
    }

    /// Finds room for a frame and for `margin` pixels of its own on each side.
    pub fn place(&mut self, width: usize, height: usize, margin: usize) -> Result<Frame> {
        let (outer_width, outer_height) = (width + 2 * margin, height + 2 * margin);
        let (top, left) = (0..self.skyline.len())
            .filter(|&left| left == 0 || self.skyline[left] != self.skyline[left - 1])
            .filter_map(|left| Some((*self.skyline.get(left..left + outer_width)?.iter().max()?, left)))
            .min()
            .filter(|(top, _)| top + outer_height <= self.height)
            .with_context(|| format!("the atlas has no room for {width}x{height} pixels"))?;
        self.skyline[left..left + outer_width].fill(top + outer_height);
        Ok(Frame { x: left + margin, y: top + margin, width, height })
    }

    /// Makes all later frames go below all earlier ones, and says how many rows those take.
    pub fn level(&mut self) -> usize {
        let bottom = self.skyline.iter().copied().max().unwrap_or(0);
        self.skyline.fill(bottom);
        bottom
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_stay_inside_and_keep_their_padding() -> Result<()> {
        let mut packer = Packer::new(1024, 1024);
        let frames = (0..120).map(|n| packer.place(5 + n * 37 % 90, 5 + n * 53 % 70, 4)).collect::<Result<Vec<_>>>()?;
        let before = |a: &Frame, b: &Frame| a.x + a.width + 8 <= b.x || a.y + a.height + 8 <= b.y;
        for (index, a) in frames.iter().enumerate() {
            assert!(a.x >= 4 && a.y >= 4 && a.x + a.width <= 1020 && a.y + a.height <= 1020, "{a:?}");
            for b in &frames[..index] {
                assert!(before(a, b) || before(b, a), "{a:?} is too close to {b:?}");
            }
        }
        Ok(())
    }

    #[test]
    fn short_frames_stack_beside_a_tall_one() -> Result<()> {
        let mut packer = Packer::new(64, 64);
        packer.place(32, 64, 0)?;
        packer.place(32, 32, 0)?;
        assert_eq!(packer.place(32, 32, 0)?, Frame { x: 32, y: 32, width: 32, height: 32 });
        Ok(())
    }

    #[test]
    fn running_out_of_room_is_an_error() {
        let mut packer = Packer::new(64, 64);
        assert!(packer.place(57, 8, 4).is_err());
        assert!(packer.place(56, 56, 4).is_ok());
        assert!(packer.place(1, 1, 0).is_err());
    }
}
