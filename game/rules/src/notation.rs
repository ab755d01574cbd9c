//! Moves and boards as plain text.

use std::fmt;

use crate::Cell;

/// Reads a line of exactly `N` cells, each a column and a row.
pub(crate) fn cells<const N: usize, E: Copy>(line: &str, unreadable: E, off_board: E) -> Result<[Cell; N], E> {
    let numbers: Result<Vec<i64>, _> = line.split_whitespace().map(str::parse).collect();
    let numbers = numbers.ok().filter(|numbers| numbers.len() == 2 * N).ok_or(unreadable)?;
    let coordinate = |number: i64| u8::try_from(number).map_err(|_| off_board);
    let mut cells = [Cell::default(); N];
    for (cell, pair) in cells.iter_mut().zip(numbers.chunks(2)) {
        *cell = Cell::new(coordinate(pair[0])?, coordinate(pair[1])?);
    }
    Ok(cells)
}

/// Draws a board with numbered rows and columns, from tokens in the order of a level file.
pub(crate) fn draw_grid(f: &mut fmt::Formatter<'_>, width: u8, tokens: &[impl fmt::Display]) -> fmt::Result {
    let room = tokens.iter().map(|token| token.to_string().len() + 1).fold(4, usize::max);
    for (y, row) in tokens.chunks(width.into()).enumerate().rev() {
        write!(f, "{y:>2} |")?;
        row.iter().try_for_each(|token| write!(f, "{token:>room$}"))?;
        writeln!(f)?;
    }
    write!(f, "   +{}\n    ", "-".repeat(room * usize::from(width)))?;
    (0..width).try_for_each(|x| write!(f, "{x:>room$}"))?;
    writeln!(f)
}
