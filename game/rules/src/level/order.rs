use std::cmp::Ordering;

/// Orders level files by name, with numbers compared as numbers: `level_9`, `level_10`, `level_100`.
pub fn play_order(left: &str, right: &str) -> Ordering {
    runs(left).cmp(runs(right)).then_with(|| left.cmp(right))
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Run<'a> {
    /// Compared by length and then digit by digit, so no number is too large.
    Number(usize, &'a [u8]),
    Text(&'a [u8]),
}

fn runs(name: &str) -> impl Iterator<Item = Run<'_>> {
    name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(|run| {
        if run[0].is_ascii_digit() {
            let digits = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
            Run::Number(digits.len(), digits)
        } else {
            Run::Text(run)
        }
    })
}
