//! All progress and own levels as one text, which moves a player between devices. `docs/saves.md` has the format.

use std::collections::BTreeMap;

use blastbox_rules::{Draft, GameName, Level, decode_text};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::pack::{is_own_stem, own_stem};
use super::{Dailies, DailiesFile, OwnLevels, PackId, Profile, Progress, ProgressFile};
use crate::storage::{Document, Flaw, Trouble, decode, encode};

/// The key that holds the version, and by which a backup is known.
const MARK: &str = "blastbox_backup";
const VERSION: u64 = 1;
pub const MOST_BYTES: usize = 8 << 20;
pub const MOST_LEVELS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackupError {
    NotABackup,
    Damaged,
    Newer,
    TooLarge,
    /// The saves could not be read or written.
    Store(Trouble),
}

impl From<Trouble> for BackupError {
    fn from(trouble: Trouble) -> Self {
        Self::Store(trouble)
    }
}

impl From<Flaw> for BackupError {
    fn from(flaw: Flaw) -> Self {
        match flaw {
            Flaw::Damaged => Self::Damaged,
            Flaw::Newer => Self::Newer,
        }
    }
}

/// What an import has added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Levels that are newly won or have a better score.
    pub results: usize,
    pub own_levels: usize,
    pub has_dailies: bool,
}

/// Documents are as in their files, each with its own version.
#[derive(Serialize, Deserialize)]
struct Stored {
    dailies: Value,
    games: BTreeMap<String, StoredGame>,
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    progress: Value,
    /// The text of each own level, by its number.
    levels: BTreeMap<u32, String>,
    /// The progress of each further pack that has any, by its name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    packs: BTreeMap<String, Value>,
}

/// It fails rather than leave out what cannot be read.
pub fn export(profile: &mut Profile) -> Result<String, BackupError> {
    let mut games = BTreeMap::new();
    for game in profile.games() {
        let progress = encode::<ProgressFile>(&profile.store.try_load(ProgressFile(game.into()))?);
        let mut packs = BTreeMap::new();
        for id in further_packs(game) {
            let progress = Some(profile.store.try_load(ProgressFile(id))?).filter(|it| *it != Progress::default());
            packs.extend(progress.map(|progress| (id.to_string(), encode::<ProgressFile>(&progress))));
        }
        let levels = OwnLevels { game, store: &mut profile.store }.try_load()?;
        let levels = levels.into_iter().map(|(number, level)| (number, level.to_text())).collect();
        games.insert(game.to_string(), StoredGame { progress, levels, packs });
    }
    let has_too_many = games.values().any(|game| game.levels.len() > MOST_LEVELS);
    let mut data = json!(Stored { dailies: encode::<DailiesFile>(&profile.store.try_load(DailiesFile)?), games });
    let checksum = checksum(&mut data);
    // The mark comes first, so that a text that was cut short is still known for a backup.
    let text = format!("{{\"{MARK}\":{VERSION},\"checksum\":\"{checksum}\",\"data\":{data}}}\n");
    if has_too_many || text.len() > MOST_BYTES { Err(BackupError::TooLarge) } else { Ok(text) }
}

/// Merges a backup into the saves. All of it is checked first, and importing it again adds nothing.
pub fn import(profile: &mut Profile, bytes: &[u8]) -> Result<Imported, BackupError> {
    let backup = Backup::parse(bytes)?;
    let mut imported = Imported::default();
    for GameBackup { game, progress, levels, packs } in backup.games {
        let stems = profile.with_own_levels(game, |own| add_levels(own, levels, &mut imported))?;
        imported.results += merge_progress(profile, game.into(), progress, &stems)?;
        for (id, progress) in packs {
            imported.results += merge_progress(profile, id, progress, &BTreeMap::new())?;
        }
    }
    profile.store.try_update(DailiesFile, |stored| {
        let before = stored.clone();
        DailiesFile.merge(stored, None, backup.dailies);
        imported.has_dailies = *stored != before;
    })?;
    Ok(imported)
}

struct Backup {
    dailies: Dailies,
    games: Vec<GameBackup>,
}

struct GameBackup {
    game: GameName,
    progress: Progress,
    levels: Vec<(u32, Level)>,
    packs: Vec<(PackId, Progress)>,
}

impl Backup {
    fn parse(bytes: &[u8]) -> Result<Self, BackupError> {
        if bytes.len() > MOST_BYTES {
            return Err(BackupError::TooLarge);
        }
        let text = decode_text(bytes).ok().filter(|text| text.contains(MARK)).ok_or(BackupError::NotABackup)?;
        let mut file: Value = serde_json::from_str(&text).map_err(|_| BackupError::Damaged)?;
        match file[MARK].as_u64() {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(BackupError::Newer),
            _ => return Err(BackupError::Damaged),
        }
        let mut data = file["data"].take();
        if file["checksum"] != checksum(&mut data) {
            return Err(BackupError::Damaged);
        }
        let Stored { mut dailies, games } = serde_json::from_value(data).map_err(|_| BackupError::Damaged)?;
        let games = games.into_iter().map(|(name, stored)| GameBackup::parse(&name, stored));
        Ok(Self { dailies: decode::<DailiesFile>(&mut dailies)?, games: games.collect::<Result<_, _>>()? })
    }
}

impl GameBackup {
    /// The checksum has held, so a game or a level that cannot be read is one that a later release wrote.
    fn parse(name: &str, mut stored: StoredGame) -> Result<Self, BackupError> {
        if stored.levels.len() > MOST_LEVELS {
            return Err(BackupError::TooLarge);
        }
        let game = name.parse().map_err(|_| BackupError::Newer)?;
        let read = |(number, text): (u32, String)| match Level::read_with_unknown_keys(text.as_bytes()) {
            Ok((level, unknown)) if unknown.is_empty() && level.game() == game => Ok((number, level)),
            _ => Err(BackupError::Newer),
        };
        let levels = stored.levels.into_iter().map(read).collect::<Result<_, _>>()?;
        let pack = |(name, mut progress): (String, Value)| {
            let id = further_packs(game).find(|id| id.to_string() == name).ok_or(BackupError::Newer)?;
            Ok((id, decode::<ProgressFile>(&mut progress)?))
        };
        let packs = stored.packs.into_iter().map(pack).collect::<Result<_, BackupError>>()?;
        Ok(Self { game, progress: decode::<ProgressFile>(&mut stored.progress)?, levels, packs })
    }
}

fn further_packs(game: GameName) -> impl Iterator<Item = PackId> {
    PackId::shipped().into_iter().filter(move |id| id.game == game && !id.is_classic())
}

/// CRC-32 of the JSON with its keys sorted and no spaces, so that laying it out anew does no harm.
fn checksum(data: &mut Value) -> String {
    data.sort_all_objects();
    format!("{:08x}", crc32fast::hash(data.to_string().as_bytes()))
}

/// Adds those that are not there yet. For each one's stem in the backup, it gives its stem here.
fn add_levels(
    own: &mut OwnLevels,
    levels: Vec<(u32, Level)>,
    imported: &mut Imported,
) -> Result<BTreeMap<String, String>, Trouble> {
    let (present, mut stems) = (own.try_load()?, BTreeMap::new());
    for (theirs, level) in levels {
        let draft = Draft::from(&level);
        let is_the_same = |(_, other): &&(u32, Level)| *other == level || draft.level().as_ref() == Ok(other);
        let ours = match present.iter().find(is_the_same) {
            Some(&(number, _)) => number,
            None => own.add(&draft).inspect(|_| imported.own_levels += 1)?,
        };
        stems.insert(own_stem(theirs), own_stem(ours));
    }
    Ok(stems)
}

/// Says how many results have improved.
fn merge_progress(
    profile: &mut Profile,
    id: PackId,
    theirs: Progress,
    own_stems: &BTreeMap<String, String>,
) -> Result<usize, Trouble> {
    let (pack, mut improved) = (profile.pack(id).clone(), 0);
    profile.store.try_update(ProgressFile(id), |ours| {
        for (stem, mut standing) in theirs.levels {
            let Some(stem) = (if is_own_stem(&stem) { own_stems.get(&stem).cloned() } else { Some(stem) }) else {
                continue;
            };
            let before = ours.levels.get(&stem).cloned().unwrap_or_default();
            // Scores on a board that has changed since never push out those on today's.
            let board = pack.find(&stem).map(|level| level.fingerprint().to_owned());
            if before.board.is_some() && standing.board != before.board && standing.board != board {
                standing = standing.without_scores();
            }
            ours.merge(stem.clone(), standing, id.game);
            improved += usize::from(ours.levels[&stem] != before);
        }
    })?;
    Ok(improved)
}
