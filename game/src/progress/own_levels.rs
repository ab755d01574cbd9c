//! The player's own levels. Each is an ordinary level file, named by a number, so a level's name is never a path.

use std::collections::BTreeSet;

use blastbox_rules::{Draft, GameName, Level};
use serde::{Deserialize, Serialize};

use crate::storage::{Disk, Document, SaveStore, Trouble};

/// A storage cannot list its files, so they are looked for until this many numbers in a row have none.
const WIDEST_GAP: u32 = 100;
/// How many earlier versions of one level are kept.
const MOST_VERSIONS: usize = 10;

pub struct OwnLevels<'a> {
    pub game: GameName,
    pub store: &'a mut SaveStore,
}

impl OwnLevels<'_> {
    /// Each level with its number. One that cannot be used is left as it is, and reported.
    pub fn load(&mut self) -> Vec<(u32, Level)> {
        let (levels, unreadable) = self.find_all();
        if let Some(trouble) = unreadable {
            self.store.report(trouble);
        }
        levels
    }

    /// Like [`Self::load`], but it fails if a file cannot be read.
    pub fn try_load(&mut self) -> Result<Vec<(u32, Level)>, Trouble> {
        let (levels, unreadable) = self.find_all();
        unreadable.map_or(Ok(levels), Err)
    }

    /// The files say which levels there are. The index only leads to those beyond a wide gap.
    fn find_all(&mut self) -> (Vec<(u32, Level)>, Option<Trouble>) {
        let (game, index) = (self.game, self.store.load(IndexFile(self.game)));
        let (mut levels, mut unreadable) = (Vec::new(), None);
        let mut to_try: BTreeSet<_> = index.numbers.iter().copied().chain(1..=WIDEST_GAP).collect();
        self.store.locked(|disk| {
            while let Some(number) = to_try.pop_first() {
                match read(disk, game, number) {
                    Ok(Some(bytes)) => {
                        to_try.extend((number..=number.saturating_add(WIDEST_GAP)).skip(1));
                        match parse(game, &bytes) {
                            Ok(level) => levels.push((number, level)),
                            Err(cause) => disk.report(Trouble::InvalidLevel { file: file(game, number), cause }),
                        }
                    }
                    Ok(None) => {}
                    Err(trouble) => unreadable = unreadable.take().or(Some(trouble)),
                }
            }
        });
        if levels.iter().any(|(number, _)| !index.numbers.contains(number)) {
            self.list(levels.iter().map(|&(number, _)| number));
        }
        (levels, unreadable)
    }

    /// Adds a level, and says which number it has: one that no other level has or has had.
    pub fn add(&mut self, draft: &Draft) -> Result<u32, Trouble> {
        let earlier = self.store.try_load(BinFile(self.game))?.levels.into_iter().map(|earlier| earlier.number);
        let last = earlier.fold(self.store.load(IndexFile(self.game)).last, u32::max);
        self.add_from(last.saturating_add(1), &draft.to_text())
    }

    fn add_from(&mut self, first: u32, text: &str) -> Result<u32, Trouble> {
        let game = self.game;
        let number = self.store.locked(|disk| {
            let mut number = first;
            while read(disk, game, number)?.is_some() {
                number = number.wrapping_add(1).max(1);
            }
            disk.write_with_twin(&file(game, number), text.as_bytes()).map(|()| number)
        })?;
        self.list([number]);
        Ok(number)
    }

    /// The version that it replaces can be brought back.
    pub fn replace(&mut self, number: u32, draft: &Draft) -> Result<(), Trouble> {
        let (name, text) = (file(self.game, number), draft.to_text());
        self.put_in_bin(number, Some(&text))?;
        self.store.locked(|disk| disk.write_with_twin(&name, text.as_bytes()))?;
        self.list([number]);
        Ok(())
    }

    /// It can be brought back.
    pub fn delete(&mut self, number: u32) -> Result<(), Trouble> {
        let name = file(self.game, number);
        self.put_in_bin(number, None)?;
        self.store.locked(|disk| disk.remove_with_twin(&name))?;
        self.store.update(IndexFile(self.game), |index| _ = index.numbers.remove(&number));
        Ok(())
    }

    /// The levels that were replaced or deleted, the latest first.
    pub fn earlier(&mut self) -> Vec<EarlierLevel> {
        self.store.load(BinFile(self.game)).levels.into_iter().rev().collect()
    }

    /// A deleted level gets its number back, and so its score. An earlier version of another joins it as a new level.
    pub fn bring_back(&mut self, earlier: &EarlierLevel) -> Result<u32, Trouble> {
        let (game, draft) = (self.game, Draft::parse(earlier.text.as_bytes()));
        let is_taken = self.store.locked(|disk| read(disk, game, earlier.number))?.is_some();
        let number = match draft {
            Ok(draft) if is_taken => self.add(&draft)?,
            _ => self.add_from(earlier.number, &earlier.text)?,
        };
        // If this fails, the level is only offered again.
        let _ = self.store.try_update(BinFile(game), |bin| bin.levels.retain(|other| other != earlier));
        Ok(number)
    }

    /// Nothing is replaced or deleted before its copy is stored.
    fn put_in_bin(&mut self, number: u32, successor: Option<&str>) -> Result<(), Trouble> {
        let game = self.game;
        let Some(bytes) = self.store.locked(|disk| read(disk, game, number))? else { return Ok(()) };
        let Ok(draft) = Draft::parse(&bytes) else {
            return self.store.locked(|disk| disk.set_aside(&file(game, number), &bytes)).map(drop);
        };
        let earlier = EarlierLevel { number, text: draft.to_text() };
        if successor == Some(&earlier.text) {
            return Ok(());
        }
        self.store.try_update(BinFile(game), |bin| {
            bin.levels.retain(|other| *other != earlier);
            bin.levels.push(earlier);
            let versions: Vec<_> = (0..bin.levels.len()).filter(|&index| bin.levels[index].number == number).collect();
            if versions.len() > MOST_VERSIONS {
                bin.levels.remove(versions[0]);
            }
        })
    }

    fn list(&mut self, numbers: impl IntoIterator<Item = u32>) {
        self.store.update(IndexFile(self.game), |index| {
            index.numbers.extend(numbers);
            index.last = index.numbers.iter().copied().fold(index.last, u32::max);
        });
    }
}

fn file(game: GameName, number: u32) -> String {
    format!("{game}.my-level-{number}.json")
}

fn read(disk: &mut Disk, game: GameName, number: u32) -> Result<Option<Vec<u8>>, Trouble> {
    disk.read_plain(&file(game, number), |bytes| parse(game, bytes).is_ok())
}

fn parse(game: GameName, bytes: &[u8]) -> Result<Level, String> {
    match Level::parse(bytes) {
        Ok(level) if level.game() == game => Ok(level),
        Ok(level) => Err(format!("game: found {}; expected {game}", level.game())),
        Err(error) => Err(error.to_string()),
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Index {
    /// The highest number ever given, so that a new level never inherits a score.
    last: u32,
    numbers: BTreeSet<u32>,
}

#[derive(Clone)]
struct IndexFile(GameName);

impl Document for IndexFile {
    type Data = Index;

    fn name(&self) -> String {
        format!("{}.my-levels.json", self.0)
    }

    fn merge(&self, stored: &mut Index, _: Option<&Index>, later: Index) {
        stored.last = stored.last.max(later.last);
        stored.numbers.extend(later.numbers);
    }
}

/// A level as it was before it was replaced or deleted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EarlierLevel {
    pub number: u32,
    text: String,
}

impl EarlierLevel {
    pub fn level(&self) -> Option<Level> {
        Level::parse(self.text.as_bytes()).ok()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Bin {
    levels: Vec<EarlierLevel>,
}

#[derive(Clone)]
struct BinFile(GameName);

impl Document for BinFile {
    type Data = Bin;

    fn name(&self) -> String {
        format!("{}.earlier-levels.json", self.0)
    }
}
