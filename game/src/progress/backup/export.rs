use super::{BackupError, Contents, text};
use crate::progress::{OwnLevels, Profile, registry};

/// An index that own levels once had. It holds nothing but their numbers.
const RETIRED: &str = ".my-levels.json";

/// An export under way. It fails rather than leave out what cannot be read.
pub struct Export {
    /// The files that are yet to be read.
    names: Vec<String>,
    contents: Contents,
    left_out: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exported {
    pub text: String,
    /// The files among the saves that mean nothing to this release.
    pub left_out: Vec<String>,
}

impl Export {
    pub fn start(profile: &mut Profile) -> Result<Self, BackupError> {
        let names =
            profile.store.names()?.into_iter().filter(|name| name.ends_with(".json") && !name.ends_with(RETIRED));
        Ok(Self { names: names.rev().collect(), contents: Contents::default(), left_out: Vec::new() })
    }

    /// Reads one more file. `None` means that there are more.
    pub fn step(&mut self, profile: &mut Profile) -> Result<Option<Exported>, BackupError> {
        let Some(name) = self.names.pop() else {
            return Ok(Some(Exported { text: text::write(&self.contents)?, left_out: self.left_out.clone() }));
        };
        if let Some((game, number)) = OwnLevels::named(&name) {
            let known = profile.pack(game).own_files.get(&number).cloned();
            if let Some(file) = (OwnLevels { game, store: &mut profile.store }).read(number, known)? {
                self.contents.levels.entry(game.to_string()).or_default().insert(number, file.text);
            }
        } else if let Some(document) = registry::find(&name) {
            if !document.stays_on_its_device() {
                self.contents.documents.extend(document.export(&mut profile.store)?.map(|file| (name, file)));
            }
        } else {
            self.left_out.push(name);
        }
        Ok(None)
    }
}
