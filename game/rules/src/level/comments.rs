//! Keeps a file's comments when the file is written anew.

use std::collections::HashMap;

use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

use super::text;
use super::write::BOARDS;

/// The comments of a JSON file, each tied to the line that it stands on or above.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Comments(Vec<Comment>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Comment {
    /// The comment's text, with its slashes.
    text: String,
    /// `None` for a comment above the whole object.
    anchor: Option<Anchor>,
    /// The comment ends its anchor's line. Otherwise it stands above that line.
    is_trailing: bool,
}

/// A place that can be found again after an edit: so many words after a landmark. A landmark is a string that the file
/// has only once, such as a key or the name of a level's file, but never a board's cell, which may be painted over.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Anchor {
    landmark: String,
    offset: usize,
}

/// A key or a value.
struct Word {
    /// `None` if it cannot be a landmark.
    string: Option<String>,
    line: usize,
}

#[derive(Default)]
struct Scanned {
    words: Vec<Word>,
    /// Each comment with its line, or with `None` above the object.
    comments: Vec<(String, Option<usize>)>,
}

impl Comments {
    /// The comments of a file that is known to read well.
    pub fn of(bytes: &[u8]) -> Self {
        let text = text::lines(bytes).unwrap_or_default();
        if !text.contains("//") && !text.contains("/*") {
            return Self::default();
        }
        let Scanned { words, comments } = scan(&text);
        let mut lines = anchors(&words);
        // A line is known by its first landmark, or else by its first word.
        lines.sort_by_key(|(line, anchor)| (*line, anchor.offset > 0));
        lines.dedup_by_key(|(line, _)| *line);

        let tie = |(text, line): (String, Option<usize>)| {
            let next = line.and_then(|line| lines.get(lines.partition_point(|(at, _)| *at < line)).or(lines.last()));
            let is_trailing = next.is_some_and(|(at, _)| Some(*at) <= line);
            Comment { text, anchor: next.map(|(_, anchor)| anchor.clone()), is_trailing }
        };
        Self(comments.into_iter().map(tie).collect())
    }

    /// Puts them into a new text of their file. One whose landmark has gone comes first.
    pub fn put_into(&self, text: String) -> String {
        if self.0.is_empty() {
            return text;
        }
        let mut lines_after: HashMap<String, Vec<usize>> = HashMap::new();
        for (line, anchor) in anchors(&scan(&text).words) {
            lines_after.entry(anchor.landmark).or_default().push(line);
        }
        let line_of = |Anchor { landmark, offset }: &Anchor| {
            lines_after.get(landmark).and_then(|lines| lines.get(*offset).or(lines.last())).copied()
        };

        let mut lines: Vec<_> = text.lines().map(|line| (String::new(), line.to_owned())).collect();
        for comment in &self.0 {
            let number = comment.anchor.as_ref().and_then(line_of);
            let (above, line) = &mut lines[number.unwrap_or(0)];
            // Behind a comment that runs to the end of the line, one of several lines would be cut in two.
            if comment.is_trailing && number.is_some() && !comment.text.contains('\n') {
                *line += &format!(" {}", comment.text);
            } else {
                let indent = &line[..line.len() - line.trim_start().len()];
                *above += &format!("{indent}{}\n", comment.text);
            }
        }
        lines.into_iter().map(|(above, line)| above + &line + "\n").collect()
    }
}

fn scan(text: &str) -> Scanned {
    let (mut scanner, mut scanned) = (Scanner::new(text, &ScannerOptions::default()), Scanned::default());
    let (mut line, mut counted_to, mut depth) = (0, 0, 0_usize);
    let (mut is_above_the_object, mut is_under_a_board_key) = (true, false);
    while let Ok(Some(token)) = scanner.scan() {
        let (start, end) = (scanner.token_start(), scanner.token_end());
        line += text[counted_to..start].matches('\n').count();
        counted_to = start;
        match token {
            Token::OpenBrace | Token::OpenBracket => {
                depth += 1;
                is_above_the_object = false;
            }
            Token::CloseBrace | Token::CloseBracket => depth = depth.saturating_sub(1),
            Token::Comma | Token::Colon => {}
            Token::CommentLine(_) | Token::CommentBlock(_) => {
                scanned.comments.push((text[start..end].trim_end().to_owned(), (!is_above_the_object).then_some(line)));
            }
            Token::String(string) if depth == 1 || !is_under_a_board_key => {
                let string = string.trim().to_lowercase();
                is_under_a_board_key = depth == 1 && BOARDS.contains(&string.as_str());
                scanned.words.push(Word { string: Some(string), line });
            }
            _ => scanned.words.push(Word { string: None, line }),
        }
    }
    scanned
}

/// Each word's line and anchor, in the order of the text.
fn anchors(words: &[Word]) -> Vec<(usize, Anchor)> {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    for string in words.iter().filter_map(|word| word.string.as_deref()) {
        *counts.entry(string).or_default() += 1;
    }
    let mut anchor = Anchor { landmark: String::new(), offset: 0 };
    let place = |word: &Word| {
        match word.string.as_deref().filter(|string| counts[string] == 1) {
            Some(landmark) => anchor = Anchor { landmark: landmark.to_owned(), offset: 0 },
            None => anchor.offset += 1,
        }
        (word.line, anchor.clone())
    };
    words.iter().map(place).collect()
}
