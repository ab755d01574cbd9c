//! All that a player reads. It comes from the Fluent catalogues in `data/locales`.

mod format;
mod language;
mod message;

pub use format::{Month, day_and_month, listed, sentence, shortened, shortened_to, thousands};
pub use language::{Language, check_messages};
pub use message::{Message, translated};

/// The words of a message, as in `tr!("level-title", number = 3)`.
macro_rules! tr {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Message($id).with([$((stringify!($name), fluent_bundle::FluentValue::from($value))),*])
    };
}
pub(crate) use tr;
