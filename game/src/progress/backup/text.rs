//! A backup's text, which has to survive mails and chats: words round it, lines wrapped, and `>` before each.

use std::fmt::Write;

use blastbox_rules::{decode_text, is_invisible};
use serde_json::{Value, json};

use super::{BackupError, Contents, MOST_BYTES, version_1};

/// The key that holds the version, and by which a backup is known.
const MARK: &str = "blastbox_backup";
const VERSION: u64 = 2;
/// How many marks in one text are tried, as the words round a backup may mention one.
const MOST_MARKS: usize = 4;

pub(super) fn write(contents: &Contents) -> Result<String, BackupError> {
    let mut data = json!(contents);
    let checksum = checksum(&mut data);
    // The mark comes first, so that a text that was cut short is still known for a backup.
    let plain = format!("{{\"{MARK}\":{VERSION},\"checksum\":\"{checksum}\",\"data\":{data}}}");
    let mut text = String::with_capacity(2 * plain.len());
    for character in plain.chars() {
        // With these escaped, any that a reader finds were added on the way, and can be dropped.
        if is_added_by_mail(character) || !character.is_ascii() {
            character.encode_utf16(&mut [0; 2]).iter().for_each(|unit| _ = write!(text, "\\u{unit:04x}"));
        } else {
            text.push(character);
        }
    }
    if text.len() < MOST_BYTES { Ok(text + "\n") } else { Err(BackupError::TooLarge) }
}

pub(super) fn read(bytes: &[u8]) -> Result<Contents, BackupError> {
    if bytes.len() > MOST_BYTES {
        return Err(BackupError::TooLarge);
    }
    let text = decode_text(bytes).map_err(|_| BackupError::NotABackup)?;
    let repairs: [&dyn Fn(&str) -> String; 4] = [
        &str::to_owned,
        &|text| text.replace(is_added_by_mail, ""),
        &version_1::join_cut_lines,
        &version_1::join_wrapped_lines,
    ];
    let mut failure = BackupError::NotABackup;
    for repair in repairs {
        let text = repair(&text);
        for (mark, _) in text.match_indices(MARK).take(MOST_MARKS) {
            // A tool that lays JSON out anew may have moved the mark to the end.
            let start =
                text[..mark].trim_end_matches('"').trim_end().strip_suffix('{').map(str::len).or(text.find('{'));
            match start.map_or(Err(BackupError::Damaged), |start| read_first_value(&text[start..])) {
                Err(BackupError::Damaged) => failure = BackupError::Damaged,
                settled => return settled,
            }
        }
    }
    Err(failure)
}

fn read_first_value(text: &str) -> Result<Contents, BackupError> {
    let file = serde_json::Deserializer::from_str(text).into_iter::<Value>().next().and_then(Result::ok);
    let mut file = file.filter(Value::is_object).ok_or(BackupError::Damaged)?;
    let mut data = file["data"].take();
    let is_whole = |data: &mut Value| file["checksum"] == checksum(data);
    match file[MARK].as_u64() {
        Some(1) if is_whole(&mut data) || is_whole(version_1::lay_out_levels(&mut data)) => version_1::upgrade(data),
        Some(VERSION) if is_whole(&mut data) => serde_json::from_value(data).map_err(|_| BackupError::Damaged),
        Some(version) if version > VERSION => Err(BackupError::Newer),
        _ => Err(BackupError::Damaged),
    }
}

fn is_added_by_mail(character: char) -> bool {
    character.is_whitespace() || character == '>' || is_invisible(character)
}

/// CRC-32 of the JSON with its keys sorted and no spaces, so that laying it out anew does no harm.
fn checksum(data: &mut Value) -> String {
    data.sort_all_objects();
    format!("{:08x}", crc32fast::hash(data.to_string().as_bytes()))
}
