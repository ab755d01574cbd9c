//! From bytes to text, for every reader.

/// Why bytes are not text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: not text in a known encoding; save it as UTF-8")]
pub struct EncodingError {
    line: usize,
}

/// Reads UTF-8, or UTF-16 with a byte-order mark. The mark is dropped.
pub fn decode_text(bytes: &[u8]) -> Result<String, EncodingError> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    match text.find(|character| character == '\0' || is_malformed && character == char::REPLACEMENT_CHARACTER) {
        Some(place) => Err(EncodingError { line: text[..place].replace("\r\n", "\n").split(['\n', '\r']).count() }),
        None => Ok(text.into_owned()),
    }
}

/// Whether a character only steers joining, direction or an emoji's style, and has no shape of its own.
pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}')
        || matches!(character, '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}')
}
