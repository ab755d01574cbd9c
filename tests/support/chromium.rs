//! Headless Chromium as a phone, driven through its DevTools pipe.

use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdout, Command, Stdio};
use std::{env, fs};

use base64::prelude::*;
use fyrox::core::algebra::Vector2;
use fyrox::resource::texture::Texture;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::outside::{Process, repository, wait_for};
use super::site::Site;

pub struct Phone {
    pub site: Site,
    /// Errors in the console, uncaught exceptions and failed requests.
    pub errors: Vec<String>,
    browser: Process,
    answers: BufReader<ChildStdout>,
    tab: Value,
    session: Option<String>,
    last_id: u64,
    pixel_ratio: f32,
    _profile: TempDir,
}

impl Phone {
    pub fn new() -> Self {
        Self::beside(Site::serve(&repository().join("dist/web")))
    }

    pub fn beside(site: Site) -> Self {
        let profile = tempfile::tempdir().unwrap();
        let mut command = Command::new("sh");
        // The pipe is on descriptors 3 and 4. As root, Chromium only starts without its sandbox.
        let script =
            r#"[ "$(id -u)" = 0 ] && set -- "$@" --no-sandbox; exec "$0" "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#;
        command.args(["-c", script, &env::var("CHROMIUM").unwrap_or("chromium".into())]);
        command.args([
            "--headless",
            "--remote-debugging-pipe",
            "--use-angle=swiftshader",
            "--enable-unsafe-swiftshader",
        ]);
        command.args([
            "--autoplay-policy=document-user-activation-required",
            "--no-first-run",
            "--accept-lang=en",
            "--disable-quic",
        ]);
        command.args(["--disable-background-networking", "--disable-component-update", "--disable-sync"]);
        command.arg(format!("--user-data-dir={}", profile.path().display()));
        let mut browser = Process(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());

        let answers = BufReader::new(browser.0.stdout.take().unwrap());
        let mut phone = Self {
            site,
            errors: Vec::new(),
            browser,
            answers,
            tab: Value::Null,
            session: None,
            last_id: 0,
            pixel_ratio: 1.0,
            _profile: profile,
        };
        phone.open_tab();
        phone
    }

    /// Goes on in a new tab, and gives the one that it leaves.
    pub fn open_tab(&mut self) -> Value {
        self.session = None;
        let tab = self.call("Target.createTarget", json!({"url": "about:blank"}))["targetId"].take();
        let session = self.call("Target.attachToTarget", json!({"targetId": tab, "flatten": true}));
        self.session = session["sessionId"].as_str().map(Into::into);
        for domain in ["Page", "Runtime", "Log"] {
            self.call(&format!("{domain}.enable"), json!({}));
        }
        self.call("Emulation.setTouchEmulationEnabled", json!({"enabled": true, "maxTouchPoints": 5}));
        self.resize(390, 844, 2.0);
        std::mem::replace(&mut self.tab, tab)
    }

    pub fn address(&mut self) -> Value {
        let session = self.session.take();
        let address = self.call("Target.getTargetInfo", json!({"targetId": self.tab}))["targetInfo"]["url"].take();
        self.session = session;
        address
    }

    pub fn close_tab(&mut self, tab: Value) {
        self.call("Target.closeTarget", json!({"targetId": tab}));
        wait_for("the tab to close", || {
            let open = self.call("Target.getTargets", json!({}))["targetInfos"].take();
            open.as_array()?.iter().all(|it| it["targetId"] != tab).then_some(())
        });
    }

    pub fn call(&mut self, method: &str, params: Value) -> Value {
        self.last_id += 1;
        let mut request = json!({"id": self.last_id, "method": method, "params": params});
        if let Some(session) = &self.session {
            request["sessionId"] = json!(session);
        }
        self.browser.0.stdin.as_mut().unwrap().write_all(format!("{request}\0").as_bytes()).unwrap();
        loop {
            let mut bytes = Vec::new();
            self.answers.read_until(0, &mut bytes).unwrap();
            let mut message: Value =
                serde_json::from_slice(bytes.strip_suffix(&[0]).expect("Chromium has ended")).unwrap();
            if message["id"] == self.last_id {
                assert!(message["error"].is_null(), "{method}: {message}");
                return message["result"].take();
            }
            let details = &message["params"];
            // The engine writes its own errors to the console as plain lines.
            let is_logged_error = details["args"][0]["value"].as_str().is_some_and(|line| line.contains("[ERROR]"));
            let is_error = details["type"] == "error" || details["entry"]["level"] == "error";
            if is_error || is_logged_error || message["method"] == "Runtime.exceptionThrown" {
                self.errors.push(details.to_string());
            }
        }
    }

    pub fn eval(&mut self, script: &str) -> Value {
        self.call("Runtime.evaluate", json!({"expression": script, "returnByValue": true, "awaitPromise": true}))["result"]["value"].take()
    }

    pub fn wait_until(&mut self, condition: &str) {
        wait_for(condition, || (self.eval(condition) == true).then_some(()));
    }

    /// Runs a script in every page that is loaded from now on, before the page's own.
    pub fn prepare(&mut self, script: &str) {
        self.call("Page.addScriptToEvaluateOnNewDocument", json!({"source": script}));
    }

    pub fn resize(&mut self, width: u32, height: u32, pixel_ratio: f32) {
        self.pixel_ratio = pixel_ratio;
        let metrics = json!({"width": width, "height": height, "deviceScaleFactor": pixel_ratio, "mobile": true});
        self.call("Emulation.setDeviceMetricsOverride", metrics);
    }

    /// Puts fingers on these device pixels. `kind` is `touchStart`, `touchMove` or `touchEnd`.
    pub fn touch(&mut self, kind: &str, fingers: &[Vector2<f32>]) {
        let finger = |(id, at): (usize, &Vector2<f32>)| json!({"id": id, "x": at.x / self.pixel_ratio, "y": at.y / self.pixel_ratio});
        let points: Vec<_> = fingers.iter().enumerate().map(finger).collect();
        self.call("Input.dispatchTouchEvent", json!({"type": kind, "touchPoints": points}));
    }

    /// Saves a screenshot to `dist/web-test`, and gives its pixels.
    pub fn screenshot(&mut self, name: &str) -> Vec<u8> {
        let png =
            BASE64_STANDARD.decode(self.call("Page.captureScreenshot", json!({}))["data"].as_str().unwrap()).unwrap();
        let folder = repository().join("dist/web-test");
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(format!("{name}.png")), &png).unwrap();
        Texture::load_from_memory(&png, Default::default()).unwrap().mip_level_data(0).to_vec()
    }
}
