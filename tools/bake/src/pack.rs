//! Packs rectangles into a square, shelf by shelf.

use anyhow::{Result, ensure};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

struct Shelf {
    top: usize,
    height: usize,
    filled: usize,
}

/// Wastes least when it is given the tallest rectangles first.
pub struct Packer {
    side: usize,
    shelves: Vec<Shelf>,
}

impl Packer {
    pub fn new(side: usize) -> Self {
        Self { side, shelves: Vec::new() }
    }

    /// Finds room for a frame and for `margin` pixels of its own on each side.
    pub fn place(&mut self, width: usize, height: usize, margin: usize) -> Result<Frame> {
        let (outer_width, outer_height) = (width + 2 * margin, height + 2 * margin);
        let has_room = |shelf: &Shelf| outer_height <= shelf.height && shelf.filled + outer_width <= self.side;
        let index = match self.shelves.iter().position(has_room) {
            Some(index) => index,
            None => {
                let top = self.shelves.last().map_or(0, |shelf| shelf.top + shelf.height);
                let fits = outer_width <= self.side && top + outer_height <= self.side;
                ensure!(fits, "the atlas has no room for {width}x{height} pixels");
                self.shelves.push(Shelf { top, height: outer_height, filled: 0 });
                self.shelves.len() - 1
            }
        };
        let shelf = &mut self.shelves[index];
        let frame = Frame { x: shelf.filled + margin, y: shelf.top + margin, width, height };
        shelf.filled += outer_width;
        Ok(frame)
    }

    /// Makes all later frames go below all earlier ones.
    pub fn close_shelves(&mut self) {
        for shelf in &mut self.shelves {
            shelf.filled = self.side;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_stay_inside_and_keep_their_padding() -> Result<()> {
        let mut packer = Packer::new(1024);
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
    fn running_out_of_room_is_an_error() {
        let mut packer = Packer::new(64);
        assert!(packer.place(57, 8, 4).is_err());
        assert!(packer.place(56, 56, 4).is_ok());
        assert!(packer.place(1, 1, 0).is_err());
    }
}
