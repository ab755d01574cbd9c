/// The colour of a cube, a bubble, or a piece that is tied to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Colour {
    Red,
    Green,
    Blue,
    Yellow,
    Purple,
}

impl Colour {
    /// Every colour.
    pub const ALL: [Self; 5] = [Self::Red, Self::Green, Self::Blue, Self::Yellow, Self::Purple];
    /// The four that Row Match and Bubbles have, and that Blast deals unless a level asks for others.
    pub const BASIC: [Self; 4] = [Self::Red, Self::Green, Self::Blue, Self::Yellow];

    /// The colour's letter in a level file.
    pub fn token(self) -> &'static str {
        ["r", "g", "b", "y", "p"][self as usize]
    }

    /// The colour that a level file spells like this, in either case and with any spaces round it.
    pub fn of_token(token: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| token.trim().eq_ignore_ascii_case(colour.token()))
    }

    /// Like [`Self::of_token`], for a game that has only the [`Self::BASIC`] colours.
    pub fn basic_of_token(token: &str) -> Option<Self> {
        Self::of_token(token).filter(|colour| Self::BASIC.contains(colour))
    }
}
