use std::collections::BTreeSet;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::storage::Document;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub sound: bool,
    pub music: bool,
    pub vibration: bool,
    pub reduced_motion: bool,
    /// The player has switched reduced motion off, although the system asks for it.
    #[serde(skip_serializing_if = "Not::not")]
    pub full_motion: bool,
    /// A tag. Without one, the system's language is used.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    pub tips_seen: BTreeSet<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            sound: true,
            music: true,
            vibration: true,
            reduced_motion: false,
            full_motion: false,
            language: None,
            tips_seen: BTreeSet::new(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct SettingsFile;

impl Document for SettingsFile {
    type Data = Settings;

    fn name(&self) -> String {
        "settings.json".into()
    }

    /// Only the settings that the player has changed are taken.
    fn merge(&self, stored: &mut Settings, base: Option<&Settings>, later: Settings) {
        let base = base.cloned().unwrap_or_default();
        let Settings { sound, music, vibration, reduced_motion, full_motion, language, tips_seen } = later;
        for (switch, before, after) in [
            (&mut stored.sound, base.sound, sound),
            (&mut stored.music, base.music, music),
            (&mut stored.vibration, base.vibration, vibration),
            (&mut stored.reduced_motion, base.reduced_motion, reduced_motion),
            (&mut stored.full_motion, base.full_motion, full_motion),
        ] {
            if after != before {
                *switch = after;
            }
        }
        if language != base.language {
            stored.language = language;
        }
        stored.tips_seen.extend(tips_seen);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelServer {
    pub address: Option<String>,
}

#[derive(Clone, Copy)]
pub struct LevelServerFile;

impl Document for LevelServerFile {
    type Data = LevelServer;

    fn name(&self) -> String {
        "level-server.json".into()
    }
}
