//! The player's own levels. Each is an ordinary level file, named by a number, so a level's name is never a path.

use blastbox_rules::{Draft, GameName, Level};
use serde::{Deserialize, Serialize};

use super::vault::{Document, Flaw, Vault};
use crate::Storage;

/// Which of a game's files there are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Index {
    /// The highest number ever given, so that a new level never inherits a score.
    last: u32,
    numbers: Vec<u32>,
}

impl Document for Index {
    const VERSION: u64 = 1;
}

pub struct OwnLevels<'a> {
    pub game: GameName,
    pub vault: &'a mut Vault,
    pub storage: &'a mut dyn Storage,
}

impl OwnLevels<'_> {
    /// Each level with its number. One that cannot be read is left as it is, and reported.
    pub fn load(&mut self) -> Vec<(u32, Level)> {
        let index: Index = self.vault.load(self.storage, &index_file(self.game));
        let read = |number| {
            let file = level_file(self.game, number);
            let bytes = self.storage.read(&file).map_err(|error| error.to_string());
            let level =
                bytes.and_then(|bytes| Level::parse(&bytes.ok_or("it is missing")?).map_err(|error| error.to_string()));
            let level = level
                .and_then(|level| Some(level).filter(|it| it.game() == self.game).ok_or("it is another game's".into()));
            Some((number, level.map_err(|why| self.vault.say(format!("{file} cannot be opened: {why}."))).ok()?))
        };
        index.numbers.into_iter().filter_map(read).collect()
    }

    /// Replaces the level with this number, or adds a new one. Says which number it has.
    pub fn save(&mut self, number: Option<u32>, draft: &Draft) -> Result<u32, String> {
        let number = number.map_or_else(|| self.claim_a_number(), Ok)?;
        let written = self.storage.write(&level_file(self.game, number), draft.to_text().as_bytes());
        written.map_err(|error| format!("The level cannot be saved: {error}."))?;
        self.vault.update(self.storage, &index_file(self.game), |index: &mut Index| {
            index.numbers.extend(Some(number).filter(|number| !index.numbers.contains(number)));
        });
        Ok(number)
    }

    /// One that no other copy of the game has, and that no stray file has either.
    fn claim_a_number(&mut self) -> Result<u32, String> {
        loop {
            let index = self.vault.update(self.storage, &index_file(self.game), |index: &mut Index| {
                index.last = index.last.saturating_add(1)
            });
            match self.storage.read(&level_file(self.game, index.last)) {
                _ if index.last == u32::MAX => return Err("There is no room for another level.".into()),
                Ok(Some(bytes)) if !bytes.is_empty() => {}
                _ => return Ok(index.last),
            }
        }
    }

    pub fn delete(&mut self, number: u32) {
        self.vault
            .update(self.storage, &index_file(self.game), |index: &mut Index| index.numbers.retain(|&it| it != number));
        // At worst a file that is no longer listed stays behind.
        let _ = self.storage.remove(&level_file(self.game, number));
    }
}

fn index_file(game: GameName) -> String {
    format!("{game}.my-levels.json")
}

fn level_file(game: GameName, number: u32) -> String {
    format!("{game}.my-level-{number}.json")
}

/// What is on the designer's easel. Its file holds `null` before the first stroke.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptDraft {
    /// The own level that it was loaded from or saved as.
    pub number: Option<u32>,
    text: String,
}

impl KeptDraft {
    pub fn file(game: GameName) -> String {
        format!("{game}.draft.json")
    }

    pub fn new(number: Option<u32>, draft: &Draft) -> Self {
        Self { number, text: draft.to_text() }
    }

    pub fn draft(&self) -> Option<Draft> {
        Draft::parse(self.text.as_bytes()).ok()
    }
}

impl Document for Option<KeptDraft> {
    const VERSION: u64 = 1;

    fn check(&self) -> Result<(), Flaw> {
        if self.as_ref().is_some_and(|kept| kept.draft().is_none()) { Err(Flaw::Damaged) } else { Ok(()) }
    }
}
