//! Reading and writing level files.

use blastbox_rules::Level;
use serde_json::json;

use super::{parse, sketch};

#[test]
fn spellings_of_one_level_read_alike() {
    let untidy = json!({" Game": "ROSIE ", "BLOCKS": {" P ": " Paper"}, "Layers": [[" @P.*  "]]});
    assert_eq!(parse(&untidy).unwrap(), parse(&sketch("@P.*")).unwrap());
}

#[test]
fn a_level_is_written_with_its_letters() {
    let level = parse(&sketch("#xX. @.G* / ..T. ....")).unwrap();
    assert_eq!(Level::parse(level.to_text().as_bytes()).unwrap(), level);
    let tokens: Vec<_> = level.tokens().map(|(_, token)| token).collect();
    assert_eq!(tokens, ["@", ".", "goo", "*", "#", "standard", "temple", "."]);
}

#[test]
fn messages_name_the_place_what_was_found_and_what_is_allowed() {
    let with = |key: &str, value| {
        let mut file = sketch("@A*");
        file[key] = value;
        file
    };
    for (file, message) in [
        (sketch("@?. ..*"), r#"layers[0][0][1] (column 1, row 1, layer 0): unknown character "?"; expected #, ."#),
        (sketch("@.. .*"), "layers[0][1]: found 2 columns; expected 3, as in the first"),
        (sketch("@*..............."), "layers[0][0]: found 17 columns; expected 1 to 16"),
        (sketch("@."), "layers: found no *; expected exactly one, for the goal"),
        (sketch("A@A*"), "layers[0][0][2] (column 2, row 0, layer 0): block A is in 2 pieces"),
        (sketch(".* / @."), "layers[1][0][0] (column 0, row 0, layer 1): Rosie would fall"),
        (with("layers", json!("@*")), r#"layers: found "@*"; expected a list of layers"#),
        (with("layers", json!(["@*"])), r#"layers[0]: found "@*"; expected a list of rows"#),
        (with("layers", json!([[7]])), "layers[0][0]: found 7; expected a row in quotes"),
        (with("layers", json!([[""]])), "layers[0][0]: found 0 columns"),
        (with("blocks", json!([])), "blocks: found a list; expected an object"),
        (with("blocks", json!({"A": "glass"})), r#"blocks.A: unknown kind "glass"; expected standard, paper"#),
        (with("blocks", json!({"A": "goo", "A ": "goo"})), r#"blocks: the key "A" is given twice"#),
        (with("blocks", json!({"A": "goo", "B": "goo"})), "blocks.B: found no cells"),
    ] {
        let error = parse(&file).unwrap_err();
        assert!(error.starts_with(message), "{error}");
    }
}
