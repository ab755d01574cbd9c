//! Numbers, dates and messages as a player reads them.

use jiff::ToSpan;
use jiff::civil::Date;

/// Such as "4,250".
pub fn thousands(number: u32) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", thousands(number / 1000), number % 1000) }
}

/// Such as "1 move" and "2 moves".
pub fn counted(number: u32, thing: &str) -> String {
    format!("{} {thing}{}", thousands(number), if number == 1 { "" } else { "s" })
}

/// Such as "25 Dec", from days since 1 January 1970.
pub fn day_and_month(day: i32) -> String {
    const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    let date = Date::constant(1970, 1, 1).saturating_add(day.clamp(-1_000_000, 1_000_000).days());
    format!("{} {}", date.day(), MONTHS[date.month() as usize - 1])
}

/// A name of any length, fit for a title.
pub fn shortened(name: &str) -> String {
    name.char_indices().nth(40).map_or(name.to_owned(), |(end, _)| format!("{}…", &name[..end]))
}

/// An error's words with a capital and a full stop.
pub fn sentence(words: &str) -> String {
    let mut letters = words.trim_end_matches('.').chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_and_counted() {
        assert_eq!([0, 999, 4050, 1_000_007].map(thousands), ["0", "999", "4,050", "1,000,007"]);
        assert_eq!([1, 2].map(|number| counted(number, "move")), ["1 move", "2 moves"]);
    }

    #[test]
    fn days_become_dates() {
        assert_eq!([0, 20_812, 21_243].map(day_and_month), ["1 Jan", "25 Dec", "29 Feb"]);
    }
}
