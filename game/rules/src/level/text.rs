//! From a file's bytes to JSON: encodings, line ends, comments and trailing commas.

use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use jsonc_parser::errors::ParseError;
use jsonc_parser::tokens::Token;
use jsonc_parser::{CollectOptions, ParseOptions, Scanner, ScannerOptions, parse_to_ast};
use serde_json::{Map, Value};

use super::{LevelError, fields::given_twice, write::BOARDS};
use crate::decode_text;

const MAX_DEPTH: usize = 32;

const JSON_WITH_COMMENTS: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

pub fn parse(bytes: &[u8]) -> Result<Value, LevelError> {
    parse_json(&lines(bytes)?)
}

/// The text, with one kind of line end.
pub fn lines(bytes: &[u8]) -> Result<String, LevelError> {
    let text = decode_text(bytes)?;
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text })
}

pub fn parse_json(text: &str) -> Result<Value, LevelError> {
    check_depth(text)?;
    let parsed =
        parse_to_ast(text, &CollectOptions::default(), &JSON_WITH_COMMENTS).map_err(|error| not_json(text, error))?;
    convert(parsed.value.ok_or_else(|| LevelError::new("the file is empty; expected a JSON object"))?)
}

/// Sets a key of the top object, and changes nothing else. A new key goes before the board, or else the last key.
pub fn set_value(bytes: &[u8], key: &str, value: &str) -> Result<Vec<u8>, LevelError> {
    let mut text = decode_text(bytes)?;
    // Of the same length as the text, so that places in it are places in the text.
    let lines = text.replace('\r', "\n");
    let parsed = parse_to_ast(&lines, &CollectOptions::default(), &JSON_WITH_COMMENTS);
    let parsed = parsed.map_err(|error| not_json(&lines, error))?.value;
    let properties = parsed.as_ref().and_then(ast::Value::as_object).map_or(&[][..], |object| &object.properties);
    let find = |keys: &[&str]| properties.iter().find(|it| keys.contains(&&*it.name.as_str().trim().to_lowercase()));
    if let Some(place) = find(&[key]).map(|property| property.value.range()) {
        text.replace_range(place.start..place.end, value);
    } else if let Some(start) = find(&BOARDS).or(properties.last()).map(|next| next.range.start) {
        let before = &text[..start];
        let spacing = &before[before.trim_end().len()..];
        text.insert_str(start, &format!("\"{key}\": {value},{spacing}"));
    }

    let utf16 = |unit: fn(u16) -> [u8; 2]| [0xFEFF].into_iter().chain(text.encode_utf16()).flat_map(unit).collect();
    Ok(match bytes {
        [0xFF, 0xFE, ..] => utf16(u16::to_le_bytes),
        [0xFE, 0xFF, ..] => utf16(u16::to_be_bytes),
        [0xEF, 0xBB, 0xBF, ..] => format!("\u{FEFF}{text}").into_bytes(),
        _ => text.into_bytes(),
    })
}

/// Runs before the parser, which recurses, and stops at the first bracket too many.
fn check_depth(text: &str) -> Result<(), LevelError> {
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    let mut depth = 0_usize;
    while let Some(token) = scanner.scan().map_err(|error| not_json(text, error))? {
        match token {
            Token::OpenBrace | Token::OpenBracket => depth += 1,
            Token::CloseBrace | Token::CloseBracket => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > MAX_DEPTH {
            return Err(LevelError::new(format!("the file is nested deeper than {MAX_DEPTH}, the most allowed")));
        }
    }
    Ok(())
}

/// The error names what a chat or a word processor has done to the line, as the parser's own words would not.
fn not_json(text: &str, error: ParseError) -> LevelError {
    let (line, column) = (error.line_display(), error.column_display());
    let culprit = text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
    let rest: String = culprit.chars().skip(column.saturating_sub(1)).collect();
    let cause = if rest.starts_with("```") || rest.starts_with("~~~") {
        "found a Markdown code fence; remove it, and the other one".into()
    } else if culprit.contains(['“', '”', '„']) || rest.starts_with('‘') {
        format!("{}; this line has curly quotes, where JSON needs straight ones (\")", error.kind())
    } else {
        error.kind().to_string()
    };
    LevelError::new(format!("line {line}, column {column}: not valid JSON: {cause}"))
}

fn convert(value: ast::Value) -> Result<Value, LevelError> {
    Ok(match value {
        ast::Value::NullKeyword(_) => Value::Null,
        ast::Value::BooleanLit(literal) => literal.value.into(),
        ast::Value::StringLit(literal) => literal.value.into(),
        // A number beyond every range stays text, to be refused only if its key matters.
        ast::Value::NumberLit(literal) => literal.value.parse().map_or_else(|_| literal.value.into(), Value::Number),
        ast::Value::Array(list) => list.elements.into_iter().map(convert).collect::<Result<_, _>>()?,
        ast::Value::Object(object) => {
            let mut map = Map::new();
            for property in object.properties {
                let key = property.name.as_str();
                if map.insert(key.to_owned(), convert(property.value)?).is_some() {
                    return Err(given_twice(key));
                }
            }
            map.into()
        }
    })
}
