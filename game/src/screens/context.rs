use std::rc::Rc;

use blastbox_rules::GameName;

use super::notices::Notices;
use super::wording;
use crate::animation::Clock;
use crate::audio::Sound;
use crate::downloads::{Delivery, Downloader, check_address};
use crate::games::{GameEntry, LoadedGame};
use crate::platform::SharedPlatform;
use crate::progress::{LevelServer, LevelServerFile, Profile, Settings, SettingsFile};
use crate::render::{Transform, Vec2};
use crate::text::Language;

/// The services that screens share. It knows no screen and no scene.
pub struct Context {
    pub clock: Clock,
    pub has_focus: bool,
    /// The platform expects keys, or one has been pressed.
    pub has_keyboard: bool,
    /// In the order of the home screen.
    pub catalogue: &'static [GameEntry],
    /// Empty while the first home screen waits for their scenes. No input reaches it until then.
    pub games: Vec<Rc<LoadedGame>>,
    pub profile: Profile,
    pub platform: SharedPlatform,
    pub downloader: Downloader,
    pub notices: Notices,
    /// The sounds that are yet to be played.
    pub sounds: Vec<Sound>,
    /// The seed of every attempt, if the command line or the scene gives one.
    pub fixed_seed: Option<u64>,
    /// How the scene moves its board from where the layout puts it.
    pub board_transform: Transform,
    /// Where in the layout the thing is on which the screen's scenery closes in.
    pub focus: Option<Vec2>,
    /// What a screen reader is yet to be told.
    pub announcements: Vec<String>,
    /// What the system's input method is composing.
    pub composition: String,
    settings: Settings,
    /// The tag of `--language`, which holds until the player chooses another.
    launch_language: Option<&'static str>,
    system_reduces_motion: bool,
}

impl Context {
    pub fn new(
        platform: SharedPlatform,
        catalogue: &'static [GameEntry],
        mut profile: Profile,
        language: Option<&str>,
    ) -> Self {
        let mut context = Self {
            clock: Default::default(),
            has_focus: true,
            has_keyboard: platform.call(|it| it.has_keyboard()),
            catalogue,
            games: Vec::new(),
            settings: profile.store.load(SettingsFile),
            profile,
            platform,
            downloader: Default::default(),
            notices: Default::default(),
            sounds: Default::default(),
            fixed_seed: Default::default(),
            board_transform: Default::default(),
            focus: None,
            announcements: Vec::new(),
            composition: String::new(),
            launch_language: language.and_then(Language::matching).map(|language| language.tag),
            system_reduces_motion: false,
        };
        context.follow_system();
        context.read_clock();
        context
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings = self.profile.store.update(SettingsFile, change);
    }

    /// Catches up with saves that an import has changed.
    pub fn reload_saves(&mut self) {
        self.profile.reload();
        self.settings = self.profile.store.load(SettingsFile);
    }

    /// `None` while the language is left to the system.
    pub fn chosen_language(&self) -> Option<&'static Language> {
        Language::matching(self.launch_language.or(self.settings.language.as_deref())?)
    }

    pub fn choose_language(&mut self, tag: Option<&str>) {
        self.launch_language = None;
        self.change_settings(|settings| settings.language = tag.map(str::to_owned));
        self.apply_language();
    }

    /// The system's settings may have changed while the game was out of sight.
    pub fn follow_system(&mut self) {
        self.system_reduces_motion = self.platform.call(|it| it.prefers_reduced_motion());
        self.apply_language();
    }

    pub fn reduces_motion(&self) -> bool {
        let settings = &self.settings;
        settings.reduced_motion || self.system_reduces_motion && !settings.full_motion
    }

    /// A choice that agrees with the system goes on following it.
    pub fn set_reduced_motion(&mut self, is_reduced: bool) {
        let by_system = self.system_reduces_motion;
        self.change_settings(|settings| {
            settings.reduced_motion = is_reduced && !by_system;
            settings.full_motion = !is_reduced && by_system;
        });
    }

    pub fn apply_language(&self) {
        let of_system = || self.platform.call(|it| it.languages()).iter().find_map(|tag| Language::matching(tag));
        self.chosen_language().or_else(of_system).unwrap_or(Language::english()).make_current();
    }

    pub fn read_clock(&mut self) {
        self.clock = Clock { now: self.platform.call(|it| it.now()).as_secs_f64(), calm: self.reduces_motion() };
    }

    /// In days since 1 January 1970. `None` on a platform that has no calendar.
    pub fn today(&self) -> Option<i32> {
        self.platform.call(|it| it.today())
    }

    pub fn game(&self, name: GameName) -> Rc<LoadedGame> {
        self.games.iter().find(|game| game.name() == name).expect("every game is loaded").clone()
    }

    /// The address that the player has given, if any.
    pub fn own_server(&mut self) -> Option<String> {
        self.profile.store.load(LevelServerFile).address
    }

    /// An empty address forgets the server.
    pub fn set_server(&mut self, text: &str) -> Result<(), String> {
        let address = Some(text).filter(|text| !text.trim().is_empty()).map(check_address).transpose()?;
        self.profile.store.save(LevelServerFile, LevelServer { address });
        self.start_downloads();
        Ok(())
    }

    pub fn start_downloads(&mut self) {
        let built_in = || option_env!("BLASTBOX_LEVEL_SERVER").map(str::to_owned);
        let server = self.own_server().or_else(|| self.platform.call(|it| it.level_server())).or_else(built_in);
        let server = server.and_then(|server| check_address(&server).ok());
        if server.is_none() && self.platform.call(|it| it.carries_levels()) {
            self.profile.library().add_carried_levels();
        }
        self.downloader = Downloader::new(server, self.platform.clone());
    }

    /// Keeps a level that has been downloaded, and turns trouble with the saves into notices.
    pub fn collect_results(&mut self) {
        let is_kept = |game, stem: &str| {
            let pack = self.profile.pack(game);
            pack.takes_download(stem).then(|| pack.find(stem).is_some())
        };
        match self.downloader.poll(self.clock.now, is_kept) {
            Some(Delivery::Index(listed)) => self.profile.library().drop_downloads_but(&listed),
            Some(Delivery::Level(stem, level)) => self.profile.library().add_download(stem, &level),
            None => {}
        }
        for trouble in self.profile.store.take_troubles() {
            self.notices.push(wording::trouble(&trouble));
        }
    }
}
