//! Tests of a whole profile, on a storage in memory.

mod backups;
mod endings;
mod folders;
mod histories;
mod stars;

use blastbox_rules::{Draft, GameName, Level};

use super::backup::{BackupError, Export, Import, Imported};
use super::*;
use crate::assets::PackFiles;
use crate::platform::MemoryStorage;
use crate::storage::SaveStore;

const GAME: GameName = GameName::Blast;

/// A different board for each number. One tap wins it, so it has `moves - 1` to spare.
fn board(moves: u16, marks: Option<[u32; 2]>) -> Level {
    let grid = ["r", "r", "bo"];
    let file =
        serde_json::json!({"grid_width": 3, "grid_height": 1, "move_count": moves, "grid": grid, "stars": marks});
    Level::parse(file.to_string().as_bytes()).unwrap()
}

fn named(moves: u16, name: &str) -> Draft {
    let mut draft = Draft::from(&board(moves, None));
    draft.set_name(name);
    draft
}

/// The pack's stems are `level_0`, `level_1` and so on.
fn pack(id: PackId, levels: &[Level]) -> Pack {
    let files = levels.iter().enumerate().map(|(index, level)| (format!("level_{index}.json"), Ok(level.clone())));
    Pack::new(PackFiles::new(id, None, files.collect()), UnlockRules { has_downloads: true, open_at_once: 9 })
}

/// `path` stands for the checksum of its path.
fn folder(path: u32, levels: &[Level]) -> Pack {
    pack(PackId::of_folder(GAME, path), levels)
}

/// A start of the game, in which every classic pack that is not given is empty.
fn start(storage: &MemoryStorage, packs: impl IntoIterator<Item = Pack>) -> Profile {
    let empty = GameName::ALL.iter().map(|&game| pack(game.into(), &[]));
    Profile::new(SaveStore::new(storage.clone()), empty.chain(packs))
}

fn win(profile: &mut Profile, level: &PackLevel, points: u32) {
    let attempt = profile.attempts().open(Origin::Pack(level.clone()), level.clone());
    profile.attempts().record_success(&attempt, Score { points, is_assisted: false });
}

fn win_in(profile: &mut Profile, id: PackId, index: usize, points: u32) {
    let level = profile.pack(id).course()[index].clone();
    win(profile, &level, points);
}

fn stars(profile: &mut Profile, id: PackId) -> Vec<u8> {
    profile.earned(id).iter().map(|earned| earned.stars).collect()
}

fn finish_rating(profile: &mut Profile) {
    while profile.work(u64::MAX) {}
}

fn export(profile: &mut Profile) -> Result<String, BackupError> {
    let mut export = Export::start(profile)?;
    loop {
        if let Some(exported) = export.step(profile)? {
            assert_eq!(exported.left_out, [""; 0]);
            return Ok(exported.text);
        }
    }
}

fn import(profile: &mut Profile, text: &str) -> Result<Imported, BackupError> {
    let mut import = Import::start(text.as_bytes())?;
    let result = std::iter::repeat_with(|| import.step(profile).transpose()).flatten().next();
    profile.reload();
    Ok(result.unwrap()?)
}
