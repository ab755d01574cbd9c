//! Reading level files.

use std::io::Read;

use blastbox_rules::{Level, play_order};

use crate::sketch::{level, level_text};

const CLEAN: &str = r#"{
"level_number": 4, "grid_width": 3, "grid_height": 1,
"move_count": 9, "grid": ["rand", "hro", "bo"]
}"#;

const TOKENS: &str = "r, g, b, y, p, rand, hro, vro, t, prism_r to prism_p, bo, bo2, bo3, s, v, cv, ba, ba_r to ba_p, \
                      du, slime, hive, cbBL, cbBR, cbTL, cbTR, key, gate, fw_r to fw_p, boss, . or -";

fn edited(from: &str, to: &str) -> String {
    assert!(CLEAN.contains(from));
    CLEAN.replace(from, to)
}

fn utf16(unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{CLEAN}").encode_utf16().flat_map(unit).collect()
}

macro_rules! spellings {
    ($($name:ident: $bytes:expr;)*) => {$(
        #[test]
        fn $name() {
            assert_eq!(Level::parse($bytes.as_ref()).unwrap(), Level::parse(CLEAN.as_bytes()).unwrap());
        }
    )*};
}

spellings! {
    reads_a_byte_order_mark: format!("\u{FEFF}{CLEAN}");
    reads_little_endian_utf16: utf16(u16::to_le_bytes);
    reads_big_endian_utf16: utf16(u16::to_be_bytes);
    reads_crlf: edited("\n", "\r\n");
    reads_a_comment_that_ends_at_a_bare_cr: edited("\n", "// note\r");
    reads_block_comments: edited("9,", "/* [[[ */ 9,");
    reads_trailing_commas: edited("\"bo\"]", "\"bo\",],");
    reads_any_key_order: r#"{"grid":["rand","hro","bo"],"move_count":9,"grid_height":1,"grid_width":3,"level_number":4}"#;
    reads_any_letter_case: CLEAN.to_uppercase();
    reads_spaces_round_keys_and_tokens: edited("\"grid\": [\"rand\"", "\" grid \": [\" rand\\t\"");
    reads_a_number_in_quotes: edited("9", "\" 9 \"");
    reads_a_whole_number_with_a_point: edited("9", "9.0");
    reads_the_name_of_the_game: edited("{", "{\"game\": \" Blast \",");
    reads_null_for_an_optional_key: edited("{", "{\"name\": null, \"game\": null,");
    ignores_unknown_keys: edited("{", "{\"author\": {\"huge\": 1e999, \"list\": [null]},");
}

macro_rules! faults {
    ($($name:ident: $bytes:expr => $message:expr;)*) => {$(
        #[test]
        fn $name() {
            assert_eq!(Level::parse($bytes.as_ref()).unwrap_err().to_string(), $message);
        }
    )*};
}

faults! {
    refuses_an_unknown_token_with_its_cell: level_text("rrr rr# rrr", 9).replace("bo", "bx") =>
        format!(r#"grid[5] (column 2, row 1): unknown token "bx"; expected {TOKENS}"#);
    refuses_a_hole: edited("rand", ".") =>
        "grid[0] (column 0, row 0): found an empty cell that would fill at once; expected a fixed piece, such as a gate, over each column of empty cells";
    refuses_a_token_that_is_not_text: edited("\"rand\"", "7") =>
        format!("grid[0] (column 0, row 0): unknown token 7; expected {TOKENS}");
    refuses_a_wrong_grid_length: edited("\"rand\",", "") => "grid: found 2 cells; expected 3 (3 wide, 1 high)";
    refuses_a_grid_that_is_no_list: edited("[\"rand\", \"hro\", \"bo\"]", "\"r\"") => r#"grid: found "r"; expected a list of tokens"#;
    refuses_a_missing_key: edited("move_count", "moves") => "move_count: missing; expected a whole number from 1 to 999";
    names_a_misspelt_key: edited("move_count", "move count") =>
        r#"move_count: missing; expected a whole number from 1 to 999 (the unknown key "move count" is ignored; did you mean "move_count"?)"#;
    refuses_a_needed_key_that_is_null: edited("9", "null") => "move_count: found null; expected a whole number from 1 to 999";
    refuses_no_moves: edited("9", "0") => "move_count: found 0; expected a whole number from 1 to 999";
    refuses_a_thousand_moves: edited("9", "1000") => "move_count: found 1000; expected a whole number from 1 to 999";
    refuses_a_fraction: edited("9", "9.5") => "move_count: found 9.5; expected a whole number from 1 to 999";
    refuses_a_side_of_seventeen: edited("3", "17") => "grid_width: found 17; expected a whole number from 1 to 16";
    refuses_a_side_that_would_wrap: edited("3", "259") => "grid_width: found 259; expected a whole number from 1 to 16";
    refuses_too_many_cells: edited("3, \"grid_height\": 1", "13, \"grid_height\": 10") =>
        "grid_width and grid_height: 13 by 10 is 130 cells; expected at most 128";
    refuses_a_negative_level_number: edited("4", "-4") => "level_number: found -4; expected a whole number, 0 or more";
    refuses_a_name_that_is_not_text: edited("{", "{\"name\": [],") => "name: found a list; expected text in quotes";
    refuses_an_unknown_game: edited("{", "{\"game\": \"chess\",") => r#"game: found "chess"; expected blast, rows, ten, bubbles or rosie"#;
    refuses_a_level_with_no_obstacle: level_text("rr-", 9) =>
        r#"grid: found no obstacle; expected at least one, such as bo, s or v, or "cube_goals""#;
    refuses_a_level_with_no_move: level_text("r# #r", 9) =>
        "grid: found no possible move; expected a rocket or another special, or two neighbouring cubes that are not in ice";
    refuses_a_key_given_twice: edited("{", "{\"grid\": [],") => r#"the key "grid" is given twice; expected each key once"#;
    refuses_a_key_given_twice_in_two_spellings: edited("{", "{\" GRID\": [],") =>
        r#"the key "grid" is given twice; expected each key once"#;
    refuses_an_empty_file: " \n" => "the file is empty; expected a JSON object";
    refuses_a_list: "[]" => "the file holds a list; expected a JSON object";
    refuses_deep_nesting: "[".repeat(500_000) => "the file is nested deeper than 32, the most allowed";
    refuses_unknown_encodings: b"{\r\n\"name\": \"caf\xE9\"}" => "line 2: not text in a known encoding; save it as UTF-8";
    refuses_utf16_without_a_mark: utf16(u16::to_le_bytes)[2..] => "line 1: not text in a known encoding; save it as UTF-8";
    names_a_markdown_fence: format!("```json\n{CLEAN}\n```") =>
        "line 1, column 1: not valid JSON: found a Markdown code fence; remove it, and the other one";
    shows_control_characters_escaped: edited("{", "{\"game\": \"\\u001b[2J\",") => r#"game: found "\u{1b}[2J"; expected blast, rows, ten, bubbles or rosie"#;
}

#[test]
fn refuses_a_missing_comma_with_its_line() {
    let error = Level::parse(edited("9,", "9").as_bytes()).unwrap_err().to_string();
    assert!(error.starts_with("line 3, column ") && error.contains("not valid JSON"), "{error}");
}

#[test]
fn nesting_of_exactly_thirty_two_is_allowed() {
    let nested = |depth| edited("{", &format!("{{\"x\": {}{},", "[".repeat(depth), "]".repeat(depth)));
    assert!(Level::parse(nested(31).as_bytes()).is_ok());
    assert!(Level::parse(nested(32).as_bytes()).is_err());
}

#[test]
fn an_endless_file_is_refused_after_one_mebibyte() {
    let mut source = std::io::repeat(b' ').take(u64::MAX);
    assert!(Level::read(&mut source).unwrap_err().to_string().contains("larger than 1 MiB"));
    assert_eq!(u64::MAX - source.limit(), (1 << 20) + 1);
}

#[test]
fn the_number_and_the_name_are_optional_labels() {
    let (bare, named) = (level("?-#", 9), Level::parse(edited("{", "{\"name\": \"Née\",").as_bytes()).unwrap());
    assert_eq!((bare.number(), bare.name()), (None, None));
    assert_eq!((named.number(), named.name()), (Some(4), Some("Née")));
    assert_eq!(bare.fingerprint(), named.fingerprint());
}

#[test]
fn the_fingerprint_follows_the_board_and_never_the_release() {
    assert_eq!(level("?-#", 9).fingerprint(), "f9aa4bfb201872af");
    assert_ne!(level("?-#", 8).fingerprint(), level("?-#", 9).fingerprint());
    assert_ne!(level("?|#", 9).fingerprint(), level("?-#", 9).fingerprint());
}

#[test]
fn levels_are_ordered_with_numbers_as_numbers() {
    let mut names = ["level_100", "level_9", "level_10", "bonus", "level_02", "level_99999999999999999999999"];
    names.sort_by(|a, b| play_order(a, b));
    assert_eq!(names, ["bonus", "level_02", "level_9", "level_10", "level_100", "level_99999999999999999999999"]);
}

#[test]
fn a_level_is_written_with_one_row_a_line() {
    let text = "{\n  \"game\": \"blast\",\n  \"grid_width\": 2,\n  \"grid_height\": 2,\n  \"move_count\": 9,\n  \"grid\": [\n    \"bo\", \"s\",\n    \"rand\", \"hro\"\n  ]\n}\n";
    assert_eq!(level("?- #S", 9).to_text(), text);
}

#[test]
fn editing_the_move_count_keeps_every_other_byte() {
    let file = |count: &str| {
        edited(
            "\"move_count\": 9",
            &format!("\"é\": {{\"move_count\": 1}}, // move_count: 2\r\" Move_Count\": {count}"),
        )
    };
    let encodings: [fn(String) -> Vec<u8>; 3] = [
        String::into_bytes,
        |text| format!("\u{FEFF}{text}").into_bytes(),
        |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        assert_eq!(Level::edit_move_count(&encode(file("\"9.0\"")), 123), Ok(encode(file("123"))));
    }
    assert!(Level::edit_move_count(CLEAN.as_bytes(), 1000).is_err());
}

#[test]
fn curly_quotes_are_named() {
    for quoted in ["“hro”", "\"hro”", "‘hro’"] {
        let error = Level::parse(edited("\"hro\"", quoted).as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with("line 3") && error.contains("curly quotes"), "{error}");
    }
}

#[test]
fn a_name_in_the_text_form_keeps_what_only_looks_like_a_comment() {
    for (line, name) in [
        ("AC//DC http://x", "AC//DC http://x"),
        ("a/*b", "a/*b"),
        ("\"One // Two\" // a note", "One // Two"),
        ("One /* a\nnote */", "One"),
    ] {
        let text =
            format!("name: {line}\ngrid_width: 4\ngrid_height: 4\nmove_count: 7// moves\ngrid: {}", "r,g,".repeat(8));
        assert_eq!(Level::parse(text.as_bytes()).unwrap().name(), Some(name));
    }
}
