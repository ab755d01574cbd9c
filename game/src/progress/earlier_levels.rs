//! Own levels as they were before they were replaced or deleted.

use blastbox_rules::{GameName, Level};
use serde::{Deserialize, Serialize};

use crate::storage::Document;

/// How many earlier versions of one level are kept.
const MOST_VERSIONS: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EarlierLevel {
    pub number: u32,
    pub(super) text: String,
    /// When it was replaced or deleted, in days since 1 January 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<i32>,
}

impl EarlierLevel {
    pub fn level(&self) -> Option<Level> {
        Level::parse(self.text.as_bytes()).ok()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct EarlierLevels {
    /// The oldest first.
    pub levels: Vec<EarlierLevel>,
}

impl EarlierLevels {
    pub fn add(&mut self, earlier: EarlierLevel) {
        let number = earlier.number;
        self.remove(&earlier);
        self.levels.push(earlier);
        let versions: Vec<_> = (0..self.levels.len()).filter(|&index| self.levels[index].number == number).collect();
        if versions.len() > MOST_VERSIONS {
            self.levels.remove(versions[0]);
        }
    }

    pub fn remove(&mut self, earlier: &EarlierLevel) {
        self.levels.retain(|other| other.number != earlier.number || other.text != earlier.text);
    }
}

#[derive(Clone, Copy)]
pub struct EarlierLevelsFile(pub GameName);

impl Document for EarlierLevelsFile {
    type Data = EarlierLevels;

    fn name(&self) -> String {
        format!("{}.earlier-levels.json", self.0)
    }
}
