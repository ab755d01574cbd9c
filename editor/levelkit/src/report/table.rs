//! One row of figures for each level, on the page and for a spreadsheet.

use super::entry::{MORE_MOVES, NEAR};
use super::{Entry, escape};

/// A file that starts like this is a report's table, and may be replaced.
pub const CSV_START: &str = "Number,Name,File,";

struct Column {
    title: &'static str,
    decimals: usize,
    value: fn(&Entry) -> Option<f64>,
}

const fn column(title: &'static str, decimals: usize, value: fn(&Entry) -> Option<f64>) -> Column {
    Column { title, decimals, value }
}

const COLUMNS: &[Column] = &[
    column("Moves", 0, |it| it.level.move_count().map(f64::from)),
    column("Win rate %", 1, |it| percent(it.win_rate())),
    column("Mean score", 1, |it| it.level.is_for_score().then(|| it.tally.mean_score())),
    column("Earlier", 1, |it| it.earlier_result()),
    column("Change", 1, |it| it.change()),
    column("Target %", 0, |it| it.listed.target.map(f64::from)),
    column("Random", 1, |it| Some(it.result_of(&it.by_bot[0]))),
    column("Casual", 1, |it| Some(it.result_of(&it.by_bot[1]))),
    column("Expert", 1, |it| Some(it.result_of(&it.by_bot[2]))),
    column("Expected attempts", 2, |it| it.expected_attempts()),
    column("Moves left on wins", 1, |it| it.moves_left()),
    column("Near misses %", 1, |it| percent(it.near_misses())),
    column("Win rate with five more %", 1, |it| percent(it.win_rate_with(MORE_MOVES))),
];

/// In the file these follow the verdict, so that a spreadsheet finds each earlier column where it was.
const MEASURES: &[Column] = &[
    column("Cover %", 0, |it| Some(100.0 * it.measures?.cover)),
    column("Chores %", 0, |it| Some(100.0 * it.measures?.chores)),
    column("Dry %", 0, |it| Some(100.0 * it.measures?.dry)),
    column("Close %", 0, |it| Some(100.0 * it.measures?.close)),
    column("Luck", 2, |it| it.measures?.luck),
    column("Skill", 2, |it| it.measures?.skill),
    column("Best moves", 0, |it| it.measures?.best_moves.map(f64::from)),
];

fn percent(share: Option<f64>) -> Option<f64> {
    share.map(|share| 100.0 * share)
}

impl Column {
    fn text(&self, entry: &Entry) -> String {
        (self.value)(entry).map(|value| format!("{value:.0$}", self.decimals)).unwrap_or_default()
    }
}

/// The table leaves out the columns that no level fills.
pub fn html(entries: &[&Entry]) -> String {
    let is_filled = |column: &&Column| entries.iter().any(|entry| (column.value)(entry).is_some());
    let columns: Vec<_> = COLUMNS.iter().chain(MEASURES).filter(is_filled).collect();
    let titles = ["Number", "Level"].into_iter().chain(columns.iter().map(|column| column.title)).chain(["Verdict"]);
    let head: String = titles.map(|title| format!("<th><button>{}</button></th>", escape(title))).collect();
    let row = |(entry, number): (&&Entry, usize)| {
        let figures: String = columns.iter().map(|column| format!("<td>{}</td>", column.text(entry))).collect();
        let (title, verdict) = (entry.title(), entry.verdict().unwrap_or_default());
        format!(
            "<tr><td>{number}</td><td><a href=\"#level-{number}\">{title}</a></td>{figures}<td>{verdict}</td></tr>\n"
        )
    };
    let [random, _, expert] = entries[0].by_bot.each_ref().map(|tally| tally.games());
    format!(
        r#"<section><h2>Levels</h2>
<p>Click a heading to sort. The bots' columns are of {random} random games and {expert} of the expert. Near misses are the
lost games that {NEAR} more moves would have won.</p>
<div class="table"><table><thead><tr>{head}</tr></thead><tbody>
{rows}</tbody></table></div></section>
"#,
        rows = entries.iter().zip(1..).map(row).collect::<String>(),
    )
}

/// The file starts with a byte order mark, without which Excel misreads all but ASCII.
pub fn csv(entries: &[Entry]) -> csv::Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::from("\u{FEFF}"));
    let [titles, measures] = [COLUMNS, MEASURES].map(|columns| columns.iter().map(|column| column.title));
    table.write_record(CSV_START.split_terminator(',').chain(titles).chain(["Verdict"]).chain(measures))?;
    for (entry, number) in entries.iter().zip(1_usize..) {
        let name = entry.level.name().unwrap_or_default();
        let start = [number.to_string(), as_text(name), as_text(&entry.path.to_string_lossy())];
        let [figures, measures] = [COLUMNS, MEASURES].map(|columns| columns.iter().map(|column| column.text(entry)));
        let verdict = entry.verdict().unwrap_or_default().into();
        table.write_record(start.into_iter().chain(figures).chain([verdict]).chain(measures))?;
    }
    Ok(table.into_inner().map_err(|error| error.into_error())?)
}

/// An apostrophe goes before whatever a spreadsheet would take for a formula, a number, a date or a truth value.
fn as_text(text: &str) -> String {
    const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let lower = text.trim_end().to_lowercase();
    let is_a_date = MONTHS.iter().any(|it| lower.starts_with(it)) && lower.ends_with(|it: char| it.is_ascii_digit());
    let is_a_value = text.starts_with(|it: char| !it.is_alphabetic()) || is_a_date || lower.parse::<bool>().is_ok();
    // Where the semicolon is the separator, what follows one starts a cell of its own.
    let text = text.replace(';', "; ").replace(char::is_control, " ");
    if is_a_value { format!("'{text}") } else { text }
}
