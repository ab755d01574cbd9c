//! The player's own levels. Each is an ordinary level file, named by a number, so a level's name is never a path.

use std::collections::BTreeMap;

use blastbox_rules::{Draft, GameName, Level, decode_text};

use super::earlier_levels::{EarlierLevel, EarlierLevelsFile};
use crate::storage::{Disk, SaveStore, SaveTrouble};

/// The files of own levels, by their numbers.
pub type OwnFiles = BTreeMap<u32, OwnFile>;

#[derive(Clone, Debug)]
pub struct OwnFile {
    pub text: String,
    /// Or why it is none.
    pub level: Result<Level, String>,
}

impl OwnFile {
    pub fn new(game: GameName, text: String) -> Self {
        let level = match Level::parse(text.as_bytes()) {
            Ok(level) if level.game() == game => Ok(level),
            Ok(level) => Err(format!("game: found {}; expected {game}", level.game())),
            Err(error) => Err(error.to_string()),
        };
        Self { text, level }
    }

    fn of_bytes(game: GameName, bytes: &[u8]) -> Self {
        match decode_text(bytes) {
            Ok(text) => Self::new(game, text),
            Err(error) => Self { text: String::from_utf8_lossy(bytes).into_owned(), level: Err(error.to_string()) },
        }
    }
}

pub struct OwnLevels<'a> {
    pub game: GameName,
    pub store: &'a mut SaveStore,
}

impl OwnLevels<'_> {
    /// The game and the number of the own level whose file has this name.
    pub(super) fn named(name: &str) -> Option<(GameName, u32)> {
        let (game, number) = name.strip_suffix(".json")?.split_once(".my-level-")?;
        Some((game.parse().ok()?, number.parse().ok()?)).filter(|&(game, number)| file_name(game, number) == name)
    }

    /// Every file. One that is `known` is not parsed again, and one that cannot be used is left as it is and reported.
    pub(super) fn load(&mut self, mut known: OwnFiles) -> OwnFiles {
        let (game, mut files) = (self.game, OwnFiles::new());
        let numbers = self.numbers().unwrap_or_else(|trouble| {
            self.store.report(trouble);
            known.keys().copied().collect()
        });
        self.store.locked(|disk| {
            for number in numbers {
                match read(disk, game, number, known.remove(&number)) {
                    Ok(file) => files.extend(file.map(|file| (number, file))),
                    Err(trouble) => disk.report(trouble),
                }
            }
            for (&number, cause) in files.iter().filter_map(|(number, file)| Some((number, file.level.as_ref().err()?)))
            {
                disk.report(SaveTrouble::InvalidLevel { file: file_name(game, number), cause: cause.clone() });
            }
        });
        files
    }

    pub(super) fn read(&mut self, number: u32, known: Option<OwnFile>) -> Result<Option<OwnFile>, SaveTrouble> {
        let game = self.game;
        self.store.locked(|disk| read(disk, game, number, known))
    }

    pub(super) fn numbers(&mut self) -> Result<Vec<u32>, SaveTrouble> {
        let names = self.store.names()?;
        let all = names.iter().filter_map(|name| Self::named(name));
        Ok(all.filter(|&(game, _)| game == self.game).map(|(_, number)| number).collect())
    }

    /// Adds a level, and says which number it has: one that no other level has, or had before it was deleted.
    pub fn add(&mut self, draft: &Draft) -> Result<u32, SaveTrouble> {
        let earlier = self.store.try_load(EarlierLevelsFile(self.game))?.levels;
        let last = earlier.iter().map(|earlier| earlier.number).chain(self.numbers()?).max().unwrap_or(0);
        self.add_from(last.saturating_add(1), &draft.to_text())
    }

    /// Takes the first number from this one on that has no file.
    pub(super) fn add_from(&mut self, first: u32, text: &str) -> Result<u32, SaveTrouble> {
        let game = self.game;
        self.change_files(|disk| {
            let mut number = first;
            while read(disk, game, number, None)?.is_some() {
                number = number.wrapping_add(1).max(1);
            }
            disk.write_with_twin(&file_name(game, number), text.as_bytes()).map(|()| number)
        })
    }

    /// The version that it replaces can be brought back, unless only the name has changed.
    pub fn replace(&mut self, number: u32, draft: &Draft, today: Option<i32>) -> Result<(), SaveTrouble> {
        let name = file_name(self.game, number);
        self.keep_earlier(number, Some(draft), today)?;
        self.change_files(|disk| disk.write_with_twin(&name, draft.to_text().as_bytes()))
    }

    /// The level can be brought back.
    pub fn delete(&mut self, number: u32, today: Option<i32>) -> Result<(), SaveTrouble> {
        let name = file_name(self.game, number);
        self.keep_earlier(number, None, today)?;
        self.change_files(|disk| disk.remove_with_twin(&name))
    }

    /// A deleted level gets its number back. An earlier version of another joins it as a new level.
    pub(super) fn bring_back(&mut self, earlier: &EarlierLevel) -> Result<u32, SaveTrouble> {
        let is_taken = self.read(earlier.number, None)?.is_some();
        let number = match Draft::parse(earlier.text.as_bytes()) {
            Ok(draft) if is_taken => self.add(&draft)?,
            _ => self.add_from(earlier.number, &earlier.text)?,
        };
        // If this fails, the level is only offered again.
        let _ = self.store.try_update(EarlierLevelsFile(self.game), |all| all.remove(earlier));
        Ok(number)
    }

    /// Like every save, it also tries again to store whatever is waiting.
    fn change_files<T>(&mut self, change: impl FnOnce(&mut Disk) -> T) -> T {
        let result = self.store.locked(change);
        self.store.flush();
        result
    }

    /// Nothing is replaced or deleted before its copy is stored.
    fn keep_earlier(&mut self, number: u32, successor: Option<&Draft>, day: Option<i32>) -> Result<(), SaveTrouble> {
        let name = file_name(self.game, number);
        let Some(OwnFile { text, .. }) = self.read(number, None)? else { return Ok(()) };
        let Ok(mut draft) = Draft::parse(text.as_bytes()) else {
            return self.store.locked(|disk| disk.set_aside(&name, text.as_bytes())).map(drop);
        };
        let is_only_renamed = successor.is_some_and(|successor| {
            draft.set_name(successor.name());
            draft.to_text() == successor.to_text()
        });
        if is_only_renamed {
            return Ok(());
        }
        self.store.try_update(EarlierLevelsFile(self.game), |all| all.add(EarlierLevel { number, text, day }))
    }
}

fn file_name(game: GameName, number: u32) -> String {
    format!("{game}.my-level-{number}.json")
}

fn read(disk: &mut Disk, game: GameName, number: u32, known: Option<OwnFile>) -> Result<Option<OwnFile>, SaveTrouble> {
    let mut last = known;
    let mut parse = |bytes: &[u8]| {
        let is_the_same = |file: &OwnFile| file.text.as_bytes() == bytes;
        let file = last.take().filter(is_the_same).unwrap_or_else(|| OwnFile::of_bytes(game, bytes));
        last.insert(file).clone()
    };
    let bytes = disk.read_plain(&file_name(game, number), |bytes| parse(bytes).level.is_ok())?;
    Ok(bytes.map(|bytes| parse(&bytes)))
}
