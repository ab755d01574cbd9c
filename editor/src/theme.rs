//! Keeps the theme's file, and the game's code in the scene view, in step with what the Inspector shows.

use blastbox::authoring::{self, Theme};
use fyrox::asset::manager::ResourceManager;
use fyrox::asset::{Resource, ResourceData};
use fyrox::core::log::Log;

pub struct ThemeWatch {
    resource: Resource<Theme>,
    last_seen: Option<Theme>,
}

impl ThemeWatch {
    pub fn new(resources: &ResourceManager) -> Self {
        Self { resource: resources.request(Theme::PATH), last_seen: None }
    }

    /// Says whether the theme has changed.
    pub fn update(&mut self) -> bool {
        let mut state = self.resource.state();
        let Some(theme) = state.data().filter(|theme| self.last_seen.as_ref() != Some(theme)) else { return false };
        // The stock Undo saves the file before it takes the change back.
        let stored = std::fs::read(Theme::PATH).ok().and_then(|bytes| Theme::parse(&bytes).ok());
        if stored.is_some() && stored == self.last_seen {
            Log::verify(theme.save(Theme::PATH.as_ref()));
        }
        authoring::use_file(Theme::PATH, theme.to_text().into_bytes());
        self.last_seen = Some(theme.clone());
        true
    }
}
