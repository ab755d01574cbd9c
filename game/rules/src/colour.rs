/// The colour of a cube or a bubble.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Colour {
    Red,
    Green,
    Blue,
    Yellow,
}

impl Colour {
    /// Every colour.
    pub const ALL: [Self; 4] = [Self::Red, Self::Green, Self::Blue, Self::Yellow];

    /// How a level file spells it.
    pub fn token(self) -> &'static str {
        ["r", "g", "b", "y"][self as usize]
    }

    /// The colour that a level file spells like this, in either case and with any spaces round it.
    pub fn of_token(token: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| token.trim().eq_ignore_ascii_case(colour.token()))
    }
}
