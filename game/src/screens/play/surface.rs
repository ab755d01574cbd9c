//! Where the board was last drawn, and the finger on it.

use crate::input::Input;
use crate::render::{Area, Transform};
use crate::scripts::BoardFrame;

#[derive(Default)]
pub struct Surface {
    /// The transform from the layout to the board.
    pub to_board: Transform,
    pub area: Area,
    /// What the scene's board is to show, until the scene takes it.
    pub frame: Option<BoardFrame>,
    pub is_finger_down: bool,
}

impl Surface {
    /// Follows the finger, and gives the input in the board's units.
    pub fn take(&mut self, input: Input) -> Input {
        if !matches!(input, Input::Key(_)) {
            self.is_finger_down = matches!(input, Input::Press(_) | Input::Drag(_));
        }
        input.transformed(self.to_board)
    }
}
