//! Numbers, dates and messages as a player reads them.

use std::ops::Range;

use jiff::ToSpan;
use jiff::civil::Date;

use super::{Language, tr, translated};

/// Such as "4,250".
pub fn thousands(number: u32) -> String {
    fn grouped(number: u32, separator: &str) -> String {
        if number < 1000 {
            return number.to_string();
        }
        format!("{}{separator}{:03}", grouped(number / 1000, separator), number % 1000)
    }
    if number < 1000 || tr!("number-least-separated").parse().is_ok_and(|least: u32| number < least) {
        return number.to_string();
    }
    grouped(number, &tr!("number-separator"))
}

pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(&tr!("list-separator"))
}

/// Such as "25 Dec", from days since 1 January 1970.
pub fn day_and_month(day: i32) -> String {
    tr!("day-and-month", day = date(day).day(), month = date(day).month())
}

fn date(day: i32) -> Date {
    Date::constant(1970, 1, 1).saturating_add(day.clamp(-1_000_000, 1_000_000).days())
}

/// A month of the calendar.
#[derive(Clone, Copy)]
pub struct Month {
    /// In days since 1 January 1970.
    first: i32,
}

impl Month {
    pub fn of(day: i32) -> Self {
        Self { first: day + 1 - i32::from(date(day).day()) }
    }

    pub fn days(self) -> Range<i32> {
        self.first..self.first + i32::from(date(self.first).days_in_month())
    }

    /// Such as "December 2026".
    pub fn name(self) -> String {
        tr!("month-and-year", month = date(self.first).month(), year = date(self.first).year().to_string())
    }
}

/// A name of any length, fit for a title.
pub fn shortened(name: &str) -> String {
    shortened_to(name, 40)
}

pub fn shortened_to(text: &str, characters: usize) -> String {
    text.char_indices().nth(characters).map_or(text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// An error's words with a capital and a full stop.
pub fn sentence(words: &str) -> String {
    let (words, stop) = (translated(words), tr!("full-stop"));
    let mut letters = words.trim_end_matches('.').trim_end_matches(&stop).chars();
    let capital = match letters.next() {
        Some('i') if Language::current().tag == "tr" => "İ".into(),
        first => first.map(|first| first.to_uppercase().to_string()).unwrap_or_default(),
    };
    capital + letters.as_str() + &stop
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped() {
        assert_eq!([0, 999, 4050, 1_000_007].map(thousands), ["0", "999", "4,050", "1,000,007"]);
    }

    #[test]
    fn days_become_dates() {
        assert_eq!([0, 20_812, 21_243].map(day_and_month), ["1 Jan", "25 Dec", "29 Feb"]);
        assert_eq!((Month::of(21_243).days(), Month::of(21_243).name()), (21_215..21_244, "February 2028".into()));
    }
}
