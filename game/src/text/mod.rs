//! All that a player reads. It comes from the Fluent catalogue in `data/locales/en`.

mod catalogue;
mod format;

pub use catalogue::Message;
pub use format::{day_and_month, sentence, shortened, shortened_to, thousands};

/// The words of a message, as in `tr!("level-title", number = 3)`.
macro_rules! tr {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Message($id).with([$((stringify!($name), fluent_bundle::FluentValue::from($value))),*])
    };
}
pub(crate) use tr;
