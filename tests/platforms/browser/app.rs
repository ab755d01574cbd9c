//! The site as an app: offline, updated, and beside the browser's own Back, keys and tabs.

use std::fs;
use std::process::Command;

use super::*;

const IS_KEPT: &str = "navigator.serviceWorker.controller !== null";
/// As if the worker took five seconds to wake.
const ASKS_LATE_ONCE: &str = "if (!sessionStorage.wasLate) {
    sessionStorage.wasLate = true;
    const { postMessage } = ServiceWorker.prototype, { port1, port2 } = new MessageChannel();
    window.lateAnswer = new Promise((done) => (port1.onmessage = ({ data }) => done(data)));
    ServiceWorker.prototype.postMessage = function (request) {
        setTimeout(() => postMessage.call(this, request, [port2]), 5000);
    };
}";

impl Game {
    fn in_level() -> Self {
        let mut game = Self::open(&Device::default(), "");
        game.press_all(&["Blast", "Level 1"]);
        game
    }

    fn go_back(&mut self) {
        self.phone.eval("history.back()");
        self.guide.keys(&[Key::Back]);
        self.guide.settle();
        self.rest();
    }

    fn hashed_file(&self, beginning: &str) -> String {
        let mut names = fs::read_dir(self.phone.site.folder()).unwrap().map(|it| it.unwrap().file_name());
        names.find_map(|name| name.into_string().ok().filter(|name| name.starts_with(beginning))).unwrap()
    }

    /// Makes the site another build, with another title, in which the old program is gone.
    fn upload_update(&self) {
        let (folder, program, page) =
            (self.phone.site.folder(), self.hashed_file("blastbox_bg."), self.hashed_file("page."));
        let renamed = program.replace("blastbox_bg", "newer");
        fs::rename(folder.join(&program), folder.join(&renamed)).unwrap();
        let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap().replace(&program, &renamed);
        fs::write(folder.join("index.html"), read("index.html").replace("<title>Blastbox", "<title>Newer")).unwrap();
        let hash = Command::new("shasum").args(["-a", "256"]).arg(folder.join("index.html")).output().unwrap().stdout;
        let new_page = format!("page.{}.txt", String::from_utf8_lossy(&hash[..12]));
        fs::rename(folder.join(&page), folder.join(&new_page)).unwrap();
        fs::write(folder.join(&new_page), read("index.html")).unwrap();
        fs::write(folder.join("sw.js"), read("sw.js").replace(&page, &new_page)).unwrap();
    }
}

#[test]
#[ignore = "needs Chromium and the web build; scripts/test-web runs it"]
fn after_one_visit_it_can_be_installed_and_plays_offline() {
    let mut game = Game::open(&Device::default(), "navigator.storage.persist = async () => (window.asked = true);");
    let names = game.phone.eval(
        "performance.getEntriesByType('resource')
            .filter((it) => it.startTime < performance.getEntriesByName('first-screen')[0].startTime)
            .map((it) => it.name.replace(location.origin + location.pathname, '')).concat('index.html')",
    );
    let bytes = game.phone.site.gzipped_size(&names);
    println!("{bytes} bytes, gzipped, before the first screen");
    assert!((4_000_000..=6_000_000).contains(&bytes));
    game.phone.wait_until(IS_KEPT);
    game.phone.wait_until(HAS_DOWNLOADS);
    assert_eq!(game.phone.call("Page.getInstallabilityErrors", json!({}))["installabilityErrors"], json!([]));

    game.phone.site.set_online(false);
    game.phone.call("Network.clearBrowserCache", json!({}));
    game.load();
    game.press_all(&["Blast", "The Journey: Level 1"]);
    game.play_next_move();
    assert_eq!(
        game.saved("journey.hand.json")["record"]["outcome"],
        game.guide.sight().record.unwrap().to_json()["outcome"]
    );
    game.phone.screenshot("13-offline");
    assert_eq!(game.phone.eval(&format!("document.querySelector('#cover').hidden && asked && {HAS_DOWNLOADS}")), true);
}

#[test]
#[ignore = "needs Chromium and the web build; scripts/test-web runs it"]
fn an_update_waits_for_the_next_start_with_no_other_tab() {
    let mut game = Game::in_level();
    game.phone.wait_until(IS_KEPT);
    game.upload_update();
    game.phone.eval("window.isUninterrupted = true; navigator.serviceWorker.ready.then((it) => it.update())");
    game.phone.wait_until("navigator.serviceWorker.ready.then((it) => it.waiting !== null)");
    game.play_next_move();
    assert_eq!(game.phone.eval("isUninterrupted"), true);

    let first = game.phone.open_tab();
    game.phone.prepare(SPY);
    game.load();
    assert_eq!(game.phone.eval("document.title"), "Blastbox", "the old build, though the server has it no more");
    // A browser may change to the newer worker at any time.
    game.phone.call("ServiceWorker.enable", json!({}));
    game.phone.call("ServiceWorker.skipWaiting", json!({"scopeURL": game.phone.site.address}));
    game.phone.wait_until("navigator.serviceWorker.ready.then((it) => !it.waiting && it.active.state == 'activated')");
    game.phone.call("ServiceWorker.disable", json!({}));
    game.load();
    assert_eq!(game.phone.eval("document.title"), "Blastbox", "still, as the first tab has it");
    game.phone.close_tab(first);

    game.phone.prepare(ASKS_LATE_ONCE);
    game.load();
    assert_eq!(game.phone.eval("lateAnswer"), false, "the game has begun without it");
    assert_eq!(game.phone.eval("document.title"), "Blastbox");

    game.phone.site.set_online(false);
    game.load();
    assert_eq!(game.phone.eval("document.title"), "Newer");
    assert_eq!(game.phone.eval("caches.keys().then((names) => names.length)"), 1);
    assert_eq!(game.position(), game.guide.state());
}

#[test]
#[ignore = "needs Chromium and the web build; scripts/test-web runs it"]
fn back_pauses_then_steps_back_and_only_leaves_from_the_home_screen() {
    let mut game = Game::in_level();
    game.play_next_move();
    game.press("Pause");
    let paused = game.phone.screenshot("14-paused");
    game.press("Resume");
    game.go_back();
    assert!(look_alike(&game.phone.screenshot("14-back"), &paused));
    while !game.guide.buttons().contains(&"Daily Blast".into()) {
        assert_ne!(game.phone.eval("history.state?.depth ?? 0"), 0);
        game.go_back();
    }
    game.assert_no_errors();
    // A page that is being left cannot answer, so the browser is asked.
    game.phone.eval("void setTimeout(() => history.back(), 500)");
    wait_for("the site to be left", || (game.phone.address() == "about:blank").then_some(()));
}

#[test]
#[ignore = "needs Chromium and the web build; scripts/test-web runs it"]
fn the_browser_keeps_its_own_keys() {
    const ALT: u8 = 1;
    const CONTROL: u8 = 2;
    const SHIFT: u8 = 8;
    let mut game = Game::open(&Device::default(), "addEventListener('keydown', (it) => (window.pressed = it), true);");
    let games = [("ArrowLeft", 0), ("Tab", 0), ("z", 0), ("v", CONTROL)].map(|key| (key, true));
    let browsers = [("F5", 0), ("F12", 0), ("r", CONTROL), ("+", CONTROL), ("ArrowLeft", ALT), ("Tab", SHIFT)];
    for ((key, modifiers), is_taken) in games.into_iter().chain(browsers.map(|key| (key, false))) {
        game.phone.call("Input.dispatchKeyEvent", json!({"type": "keyDown", "key": key, "modifiers": modifiers}));
        assert_eq!(game.phone.eval("[pressed.key, pressed.defaultPrevented]"), json!([key, is_taken]));
    }
}

#[test]
#[ignore = "needs Chromium and the web build; scripts/test-web runs it"]
fn a_win_outlives_another_tab_that_writes_in_the_same_instant() {
    let mut game = Game::in_level();
    game.win();
    game.phone.open_tab();
    game.phone.call("Page.navigate", json!({"url": format!("{}licences/Blastbox.txt", game.phone.site.address)}));
    game.phone.wait_until("location.pathname.endsWith('.txt')");
    // As a tab would that read the file just before that win.
    let rival = json!({"version": 1, "data": {"resets": 0, "levels": {"level_02": {"won": true}}}}).to_string();
    game.phone.eval(&format!("localStorage['blastbox/{PROGRESS}'] = {}", json!(rival)));
    let levels = format!("JSON.parse(localStorage['blastbox/{PROGRESS}']).data.levels");
    game.phone.wait_until(&format!("{levels}.level_01?.won && {levels}.level_02.won"));
}

#[test]
#[ignore = "needs Chromium and the web build; scripts/test-web runs it"]
fn a_failed_start_offers_retry_and_so_does_a_context_that_stays_lost() {
    const OFFERS_RETRY: &str = "document.querySelector('#retry')?.checkVisibility()";
    const IS_RUNNING: &str = "!window.isOld && document.querySelector('#cover')?.hidden";
    let fail_once = "if (!sessionStorage.hasFailed) window.fetch = async () => new Response('', { status: 503 });
        sessionStorage.hasFailed = true;";
    let mut phone = Phone::new();
    phone.prepare(fail_once);
    phone.call("Page.navigate", json!({"url": phone.site.address}));
    phone.wait_until(&format!("{OFFERS_RETRY} && document.body.innerText.includes('answered 503')"));
    phone.screenshot("15-retry");
    phone.eval("window.isOld = true; document.querySelector('#retry').click()");
    phone.wait_until(IS_RUNNING);

    phone.eval("document.querySelector('canvas').dispatchEvent(new Event('webglcontextlost'))");
    phone.wait_until(&format!("{OFFERS_RETRY} && document.body.innerText.includes('graphics')"));
}

#[test]
#[ignore = "needs Chromium and the web build; scripts/test-web runs it"]
fn a_phone_shares_a_link_and_copies_it_if_the_sheet_is_refused() {
    let prepare = "navigator.share = async ({ url }) => {
            if (window.shared) throw new DOMException('', 'NotAllowedError');
            window.shared = url;
        };
        navigator.clipboard.writeText = async (text) => { window.copied = text; };";
    let device = Device::default();
    device.state().shared = Some(Vec::new());
    let mut game = Game::open(&device, prepare);
    game.press_all(&["Rosie", "Share", "Level 1"]);
    assert_eq!(game.phone.eval("[shared.startsWith(location.origin), 'copied' in window]"), json!([true, false]));
    game.press_all(&["Share", "Level 1"]);
    assert_eq!(game.phone.eval("copied == shared"), true);
    game.assert_no_errors();
}

#[test]
#[ignore = "needs Chromium and the web build; scripts/test-web runs it"]
fn safari_is_warned_of_and_gets_a_file_input_that_is_in_the_document() {
    let prepare = "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
        HTMLInputElement.prototype.click = function () { window.isConnected = this.isConnected; };";
    let mut game = Game::open(&Device::default(), prepare);
    game.phone.screenshot("16-safari");
    assert_eq!(game.phone.eval("document.querySelector('#mirror').textContent.includes('seven days')"), true);
    // The guide's screens have other rows.
    for name in ["Dismiss", "Settings", "Backup", "Import file"] {
        let button =
            format!("[...document.querySelectorAll('#mirror button')].find((it) => it.textContent == '{name}')");
        game.phone.screenshot("16-safari-backup");
        game.phone.eval(&format!("{button}.click()"));
        game.rest();
    }
    assert_eq!(game.phone.eval("[isConnected, document.querySelectorAll('canvas').length]"), json!([true, 1]));
    game.assert_no_errors();
}
