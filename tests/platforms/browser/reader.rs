//! The site through its accessibility tree alone, in another language, and with the system's keyboard.

use super::*;

/// A screen reader's view of the page, which neither looks at the canvas nor touches it.
struct Reader(Phone);

impl Reader {
    fn open(prepare: &str) -> Self {
        Self::on(Phone::new(), prepare)
    }

    fn on(mut phone: Phone, prepare: &str) -> Self {
        phone.prepare(prepare);
        phone.call("Emulation.setTouchEmulationEnabled", json!({"enabled": false}));
        phone.resize(390, 844, 1.0);
        phone.call("Page.navigate", json!({"url": format!("{}?seed={SEED}", phone.site.address)}));
        phone.wait_until("document.querySelector('#cover')?.hidden");
        Self(phone)
    }

    /// The node with just these words for its name, or else the first whose name has them.
    fn search(&mut self, role: &str, words: &str) -> Option<Value> {
        let nodes = self.0.call("Accessibility.getFullAXTree", json!({}))["nodes"].take();
        let is_it = |node: &&Value| {
            node["role"]["value"] == role && node["name"]["value"].as_str().is_some_and(|it| it.contains(words))
        };
        nodes.as_array()?.iter().filter(is_it).min_by_key(|node| node["name"]["value"] != words).cloned()
    }

    fn find(&mut self, role: &str, words: &str) -> Value {
        wait_for(&format!("a {role} with {words:?}"), || self.search(role, words))
    }

    /// As a screen reader does it: the focus, and then the element's default action.
    fn activate(&mut self, role: &str, words: &str) {
        let node = json!({"backendNodeId": self.find(role, words)["backendDOMNodeId"]});
        let object = self.0.call("DOM.resolveNode", node)["object"]["objectId"].take();
        let action = "function () { this.focus(); this.click(); }";
        self.0.call("Runtime.callFunctionOn", json!({"objectId": object, "functionDeclaration": action}));
    }

    fn has(&mut self, role: &str, words: &str, property: &str, value: Value) {
        wait_for(&format!("{words:?} to have {property} {value}"), || {
            let properties = self.search(role, words)?["properties"].take();
            properties
                .as_array()?
                .iter()
                .any(|it| it["name"] == property && it["value"]["value"] == value)
                .then_some(())
        });
    }

    fn key(&mut self, key: &str) {
        for kind in ["keyDown", "keyUp"] {
            self.0.call("Input.dispatchKeyEvent", json!({"type": kind, "key": key, "code": key}));
        }
    }

    fn moves_left(&mut self) -> u32 {
        let name = self.find("StaticText", "Moves left: ")["name"]["value"].take();
        name.as_str().unwrap().rsplit(' ').next().unwrap().trim_end_matches('.').parse().unwrap()
    }
}

#[test]
#[ignore = "needs Chromium and the web build; scripts/test-web runs it"]
fn a_journey_level_is_won_through_the_accessibility_tree() {
    let mut reader = Reader::open("");
    reader.activate("button", "Settings");
    reader.activate("switch", "Music");
    reader.has("switch", "Music", "checked", json!("false"));
    reader.key("Escape");
    reader.activate("button", "Play: Blast");
    reader.has("heading", "Level 1", "focused", json!(true));
    reader.find("grid", "Board. Rows: ");

    reader.activate("button", "Hint");
    reader.activate("button", "Use help");
    reader.find("button", "hinted");

    let liking = ["hinted", "Row rocket", "Column rocket", "TNT,", "makes", "group of 3", "group of"];
    while reader.search("StaticText", "Still needed: ").is_some() {
        let moves = reader.moves_left();
        let choice = liking.iter().find(|words| reader.search("button", words).is_some()).unwrap();
        reader.activate("button", choice);
        reader.find("StaticText", &format!(". Moves left: {}.", moves - 1));
        // What was announced would stay in the tree for a while.
        reader.0.eval("document.querySelector('#news').replaceChildren()");
    }
    reader.find("dialog", "Level won");
    reader.activate("button", "Continue");
    reader.find("heading", "Level 2");
    assert_eq!(reader.0.errors, [""; 0]);
}

#[test]
#[ignore = "needs Chromium and the web build; scripts/test-web runs it"]
fn it_speaks_the_browser_s_language_and_takes_a_name_from_an_input_method() {
    let mut reader = Reader::open("Object.defineProperty(navigator, 'languages', { value: ['pl', 'ja-JP'] })");
    reader.find("button", "設定");
    reader.0.wait_until("performance.getEntriesByType('resource').some((it) => it.name.includes('MPlusRounded'))");
    assert_eq!(reader.0.eval("document.documentElement.lang"), "ja");
    reader.0.screenshot("16-japanese");
    for name in ["設定", "言語", "English", "Done"] {
        reader.activate("button", name);
    }
    reader.find("dialog", "Settings");
    for name in ["Done", "Rosie", "My Levels", "New level", "Rename"] {
        reader.activate("button", name);
    }
    reader.has("textbox", "Rename", "focused", json!(true));
    reader.0.call("Input.imeSetComposition", json!({"text": "めいろ", "selectionStart": 3, "selectionEnd": 3}));
    reader.0.call("Input.insertText", json!({"text": "迷路"}));
    reader.0.call("Input.insertText", json!({"text": " Łódź"}));
    reader.0.eval("new Promise((done) => setTimeout(done, 1000))");
    reader.0.screenshot("17-typing");
    reader.key("Enter");
    wait_for("the new name", || {
        (reader.search("button", "Rename")?["description"]["value"] == "迷路 Łódź").then_some(())
    });
    assert_eq!(reader.0.errors, [""; 0]);
}

#[test]
#[ignore = "needs Chromium and the web build; scripts/test-web runs it"]
fn the_offline_copy_outlasts_a_failed_download_and_a_missing_font_covers_nothing() {
    let phone = Phone::new();
    let media = std::fs::read_dir(phone.site.folder().join("media")).unwrap().map(|entry| entry.unwrap().path());
    let font = media.into_iter().find(|path| path.to_string_lossy().contains("Jua")).unwrap();
    let away = phone.site.folder().join("away");
    std::fs::rename(&font, &away).unwrap();

    let mut reader = Reader::on(phone, "");
    reader.activate("button", "Settings");
    reader.find("StaticText", "does not work offline yet");
    reader.activate("button", "Language");
    reader.has("button", "한국어", "disabled", json!(true));
    assert_eq!(reader.0.eval("document.querySelector('#cover').hidden"), true);
    reader.0.screenshot("14-no-font");
    reader.key("Escape");

    std::fs::rename(away, font).unwrap();
    reader.find("StaticText", "works offline");
    reader.0.screenshot("15-offline-ready");
}
