use std::rc::Rc;

use blastbox_rules::GameName;

use super::notices::Notices;
use super::wording;
use crate::animation::Clock;
use crate::audio::Sound;
use crate::downloads::{Downloader, check_address};
use crate::games::{GameEntry, LoadedGame};
use crate::platform::SharedPlatform;
use crate::progress::{LevelServer, LevelServerFile, Profile};
use crate::render::Transform;
use crate::text::Language;

/// The services that screens share. It knows no screen and no scene.
pub struct Context {
    pub clock: Clock,
    pub has_focus: bool,
    /// In the order of the home screen.
    pub catalogue: &'static [GameEntry],
    /// Empty while the first home screen waits for their scenes. No input reaches it until then.
    pub games: Vec<Rc<LoadedGame>>,
    pub profile: Profile,
    pub platform: SharedPlatform,
    pub downloader: Downloader,
    pub notices: Notices,
    /// Those that are yet to be played.
    pub sounds: Vec<Sound>,
    /// The seed of every attempt, if the command line or the scene gives one.
    pub fixed_seed: Option<u64>,
    /// How the scene moves its board from where the layout puts it.
    pub board_transform: Transform,
    /// What a screen reader is yet to be told.
    pub announcements: Vec<String>,
    /// What the system's input method is composing.
    pub composition: String,
    /// It holds until the player chooses another.
    launch_language: Option<&'static Language>,
}

impl Context {
    pub fn new(
        platform: SharedPlatform,
        catalogue: &'static [GameEntry],
        profile: Profile,
        language: Option<&str>,
    ) -> Self {
        let (clock, downloader, notices, sounds, fixed_seed, board_transform) = Default::default();
        let mut context = Self {
            clock,
            has_focus: true,
            catalogue,
            games: Vec::new(),
            profile,
            platform,
            downloader,
            notices,
            sounds,
            fixed_seed,
            board_transform,
            announcements: Vec::new(),
            composition: String::new(),
            launch_language: language.and_then(Language::matching),
        };
        context.read_clock();
        context.apply_language();
        context
    }

    /// `None` while it is left to the system.
    pub fn chosen_language(&self) -> Option<&'static Language> {
        self.launch_language.or_else(|| Language::matching(self.profile.settings().language.as_deref()?))
    }

    pub fn choose_language(&mut self, tag: Option<&str>) {
        self.launch_language = None;
        self.profile.change_settings(|settings| settings.language = tag.map(str::to_owned));
        self.apply_language();
    }

    /// The system's language may have changed while the game was out of sight.
    pub fn apply_language(&self) {
        let of_system = || self.platform.call(|it| it.languages()).iter().find_map(|tag| Language::matching(tag));
        self.chosen_language().or_else(of_system).unwrap_or(Language::english()).make_current();
    }

    pub fn read_clock(&mut self) {
        self.clock = Clock {
            now: self.platform.call(|it| it.now()).as_secs_f64(),
            calm: self.profile.settings().reduced_motion,
        };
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
        self.downloader = Downloader::new(server.and_then(|server| check_address(&server).ok()), self.platform.clone());
    }

    /// Keeps a level that has been downloaded, and turns trouble with the saves into notices.
    pub fn collect_results(&mut self) {
        let is_wanted = |game, stem: &str| {
            let pack = self.profile.pack(game);
            pack.rules.has_downloads && pack.find(stem).is_none()
        };
        if let Some((stem, level)) = self.downloader.poll(self.clock.now, is_wanted) {
            self.profile.add_download(stem, &level);
        }
        for trouble in self.profile.store.take_troubles() {
            self.notices.push(wording::trouble(&trouble));
        }
    }
}
