//! The levels that have come from a level server.

use std::collections::BTreeMap;

use blastbox_rules::GameName;
use serde::{Deserialize, Serialize};

use crate::storage::Document;

/// The text of each downloaded level, by its stem. So a server's names are never the names of files.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Downloads {
    pub levels: BTreeMap<String, String>,
}

#[derive(Clone, Copy)]
pub struct DownloadsFile(pub GameName);

impl Document for DownloadsFile {
    type Data = Downloads;

    fn name(&self) -> String {
        format!("{}.downloads.json", self.0)
    }

    fn merge(&self, stored: &mut Downloads, _: Option<&Downloads>, later: Downloads) {
        stored.levels.extend(later.levels);
    }
}
