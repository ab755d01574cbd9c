//! A platform with a clock that the test moves, and saves in memory.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, Instant};

use blastbox::{DataFolder, Fetch, Folder, Launch, Platform, Reply, Start, Storage};
use blastbox::{Mirror, Outline, Request};
use blastbox_rules::{GameName, Level};
use serde_json::{Value, json};

use super::{CLASSIC_PACKS, Player};

/// The world outside the plugin. It outlives a run of the game.
#[derive(Clone, Default)]
pub struct Device(Rc<RefCell<DeviceState>>);

#[derive(Default)]
pub struct DeviceState {
    pub files: BTreeMap<String, Vec<u8>>,
    /// Writes fail once this many more have been made.
    pub writes_left: Option<u32>,
    /// These files cannot be read.
    pub unreadable: Vec<String>,
    /// The backup that was exported last, and that an import picks.
    pub file: Option<Vec<u8>>,
    pub refuses_to_copy: bool,
    pub changed_level: Option<Result<Level, String>>,
    pub changed_data: Option<Result<DataFolder, String>>,
    pub insets: [f32; 4],
    pub clipboard: String,
    /// `None` on a device with no vibrator.
    pub vibrations: Option<Vec<Duration>>,
    pub board_area: Option<[f32; 4]>,
    pub can_go_back: bool,
    pub has_rival_write: bool,
    pub languages: Vec<String>,
    pub prefers_reduced_motion: bool,
    /// A phone has no keyboard.
    pub is_a_phone: bool,
    /// What has been shared. `None` on a device with no share sheet.
    pub shared: Option<Vec<String>>,
    /// What other apps have sent.
    pub inbox: Vec<Result<Vec<u8>, String>>,
    /// What the player types into the system's dialog. `None` on a device that has none.
    pub dialog_text: Option<String>,
    pub lacks_file_chooser: bool,
    pub carries_levels: bool,
    pub forgets_saves: bool,
    /// Like a page, it keeps the next three.
    pub has_mirror: bool,
    pub outline: Outline,
    pub announced: Vec<String>,
    pub requests: Vec<Request>,
    /// The device's calendar starts on 25 December 2026.
    pub days_later: i32,
    /// The time since then is added to its clock.
    pub real_clock: Option<Instant>,
    /// Takes the place of `files`.
    folder: Option<Folder>,
    pasted: Option<String>,
    pub(super) seconds: f64,
    seeds: u64,
}

impl Device {
    pub fn state(&self) -> std::cell::RefMut<'_, DeviceState> {
        self.0.borrow_mut()
    }

    /// One on which each game's classic pack was played last.
    pub fn classic() -> Self {
        let device = Self::default();
        device.put("last-packs.json", CLASSIC_PACKS);
        device
    }

    /// One that can do what the Android app can.
    pub fn android() -> Self {
        Self(Rc::new(RefCell::new(DeviceState {
            insets: [0.0, 60.0, 0.0, 72.0],
            vibrations: Some(Vec::new()),
            is_a_phone: true,
            shared: Some(Vec::new()),
            dialog_text: Some(String::new()),
            lacks_file_chooser: true,
            carries_levels: true,
            ..DeviceState::default()
        })))
    }

    pub fn in_folder(path: &Path) -> Self {
        Self(Rc::new(RefCell::new(DeviceState { folder: Some(Folder::new(path)), ..DeviceState::default() })))
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_slice(&self.state().files[name]).unwrap()
    }

    pub fn put(&self, name: &str, text: impl ToString) {
        self.state().files.insert(name.into(), text.to_string().into_bytes());
    }

    /// Marks a game's first levels as won.
    pub fn win_levels(&self, game: GameName, count: usize) {
        let won = json!({"won": true, "board": null, "best": null, "best_assisted": null});
        let levels: serde_json::Map<_, _> =
            (1..=count).map(|number| (format!("level_{number:02}"), won.clone())).collect();
        self.put(&format!("{game}.progress.json"), json!({"version": 1, "data": {"resets": 0, "levels": levels}}));
    }

    /// As the program starts with no flag.
    pub fn home(&self) -> Player {
        self.launch(Start::Resume, None)
    }

    /// As with `--game`.
    pub fn play(&self, game: GameName) -> Player {
        self.launch_game(game, Start::Game, None)
    }

    pub fn start(&self) -> Player {
        self.play(GameName::Blast)
    }

    pub fn open(&self, level: Level) -> Player {
        self.launch(Start::Level(Box::new(level)), None)
    }

    pub fn launch(&self, start: Start, seed: Option<u64>) -> Player {
        self.launch_game(GameName::Blast, start, seed)
    }

    /// As with `--override-scene`.
    pub fn run_scene(&self, scene: &Path, level: Level) -> Player {
        let mut launch = Launch::default();
        (launch.scene, launch.start) = (Some(scene.into()), Start::Level(Box::new(level)));
        Player::new(self.clone(), launch)
    }

    pub fn launch_game(&self, game: GameName, start: Start, seed: Option<u64>) -> Player {
        let mut launch = Launch::default();
        (launch.game, launch.start, launch.seed) = (game, start, seed);
        Player::new(self.clone(), launch)
    }
}

impl Storage for Device {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let state = &mut *self.state();
        if state.unreadable.iter().any(|file| file == name) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        state.folder.as_mut().map_or(Ok(state.files.get(name).cloned()), |folder| folder.read(name))
    }

    fn write_spare(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let folder = self.state().folder.clone();
        folder.map_or_else(|| self.write(name, bytes), |mut folder| folder.write_spare(name, bytes))
    }

    fn list(&mut self) -> io::Result<Vec<String>> {
        let state = &mut *self.state();
        state.folder.as_mut().map_or(Ok(state.files.keys().cloned().collect()), Folder::list)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut state = self.state();
        state.writes_left =
            state.writes_left.map(|left| left.checked_sub(1).ok_or(io::ErrorKind::StorageFull)).transpose()?;
        match &mut state.folder {
            Some(folder) => return folder.write(name, bytes),
            None => state.files.insert(name.into(), bytes.into()),
        };
        Ok(())
    }

    fn take_rival_write(&mut self) -> bool {
        std::mem::take(&mut self.state().has_rival_write)
    }

    fn lock(&mut self) -> Option<Box<dyn std::any::Any>> {
        self.state().folder.as_mut()?.lock()
    }
}

impl Mirror for Device {
    fn show(&mut self, outline: &Outline) {
        self.state().outline = outline.clone();
    }

    fn announce(&mut self, words: &str) {
        self.state().announced.push(words.into());
    }

    fn take_request(&mut self) -> Option<Request> {
        let requests = &mut self.state().requests;
        (!requests.is_empty()).then(|| requests.remove(0))
    }
}

impl Platform for Device {
    fn mirror(&mut self) -> Option<&mut dyn Mirror> {
        let has_mirror = self.state().has_mirror;
        has_mirror.then_some(self)
    }

    fn languages(&mut self) -> Vec<String> {
        self.state().languages.clone()
    }

    fn prefers_reduced_motion(&mut self) -> bool {
        self.state().prefers_reduced_motion
    }

    fn has_keyboard(&self) -> bool {
        !self.state().is_a_phone
    }

    fn storage(&mut self) -> &mut dyn Storage {
        self
    }

    fn now(&self) -> Duration {
        let state = self.state();
        Duration::from_secs_f64(state.seconds) + state.real_clock.map_or(Duration::ZERO, |start| start.elapsed())
    }

    fn fresh_seed(&mut self) -> u64 {
        let mut state = self.state();
        state.seeds += 1;
        state.seeds
    }

    fn insets(&mut self) -> [f32; 4] {
        self.state().insets
    }

    fn changed_level(&mut self) -> Option<Result<Level, String>> {
        self.state().changed_level.take()
    }

    fn changed_data(&mut self) -> Option<Result<DataFolder, String>> {
        self.state().changed_data.take()
    }

    fn today(&mut self) -> Option<i32> {
        Some(20_812 + self.state().days_later)
    }

    fn copy(&mut self, text: &str, reply: Reply<()>) {
        if self.state().refuses_to_copy {
            return reply.finish(Err("it was refused".into()));
        }
        self.state().clipboard = text.into();
        reply.finish(Ok(()));
    }

    fn can_vibrate(&self) -> bool {
        self.state().vibrations.is_some()
    }

    fn vibrate(&mut self, time: Duration) {
        self.state().vibrations.iter_mut().for_each(|felt| felt.push(time));
    }

    fn set_board_area(&mut self, area: Option<[f32; 4]>) {
        self.state().board_area = area;
    }

    fn set_can_go_back(&mut self, can_go_back: bool) {
        self.state().can_go_back = can_go_back;
    }

    fn can_export_files(&self) -> bool {
        true
    }

    fn has_file_chooser(&self) -> bool {
        !self.state().lacks_file_chooser
    }

    fn carries_levels(&self) -> bool {
        self.state().carries_levels
    }

    fn forgets_saves(&self) -> bool {
        self.state().forgets_saves
    }

    fn can_share(&self) -> bool {
        self.state().shared.is_some()
    }

    fn share(&mut self, text: &str, reply: Reply<()>) {
        self.state().shared.iter_mut().for_each(|shared| shared.push(text.into()));
        reply.finish(Ok(()));
    }

    fn received(&mut self) -> Option<Result<Vec<u8>, String>> {
        self.state().inbox.pop()
    }

    fn has_text_dialog(&self) -> bool {
        self.state().dialog_text.is_some()
    }

    fn ask_for_text(&mut self, _: &str, _: &str, reply: Reply<String>) {
        reply.finish(Ok(self.state().dialog_text.clone().unwrap()));
    }

    fn export_file(&mut self, name: &str, text: &str, reply: Reply<String>) {
        self.state().file = Some(text.into());
        reply.finish(Ok(name.into()));
    }

    fn import_file(&mut self, _: usize, reply: Reply<Vec<u8>>) {
        if let Some(bytes) = self.state().file.clone() {
            reply.finish(Ok(bytes));
        }
    }

    fn paste(&mut self) {
        let state = &mut *self.state();
        state.pasted = Some(state.clipboard.clone());
    }

    fn pasted(&mut self) -> Option<Result<String, String>> {
        self.state().pasted.take().map(Ok)
    }

    fn fetch(&mut self, mut request: Fetch) {
        request.patience = Duration::from_secs(3);
        crate::download::start(request, || {});
    }
}
