//! What each reader must do with any bytes: refuse them, or give something that works and can be written back.

#[allow(dead_code)]
mod assets;
// The plugin's own files, which need nothing of the engine.
#[allow(dead_code, unused_imports)]
#[path = "../../../game/src/platform/mod.rs"]
mod platform;
#[allow(dead_code, unused_imports)]
#[path = "../../../game/src/progress/mod.rs"]
mod progress;
#[allow(dead_code, unused_imports)]
#[path = "../../../game/src/storage/mod.rs"]
mod storage;

use std::collections::HashMap;
use std::io;

use base64::prelude::*;
use blastbox_music::{Player, Tune};
use blastbox_rules::{Daily, Draft, GameName, Level, Manifest, Record, Search, Shared};

use assets::PackFiles;
use platform::Storage;
use progress::*;
use storage::SaveStore;

pub type Reader = (&'static str, fn(&[u8]));

pub const READERS: [Reader; 7] = [
    ("level", level),
    ("pack", pack),
    ("replay", replay),
    ("code", code),
    ("save", save),
    ("backup", backup),
    ("tune", tune),
];

fn level(bytes: &[u8]) {
    let level = Level::parse(bytes);
    if let Ok(draft) = Draft::parse(bytes) {
        assert_eq!(draft.faults().is_empty(), draft.level().is_ok());
        assert!(level.is_err() || draft.level().is_ok());
    }
    if let Ok(level) = level {
        assert_eq!(Level::parse(level.to_text().as_bytes()).as_ref(), Ok(&level));
        assert_eq!(Draft::from(&level).level().map(|it| it.fingerprint()), Ok(level.fingerprint()));
        Search::new(&level, 0).step(200);
    }
}

/// Whatever its manifest says, a pack keeps every level that it has a file for.
fn pack(bytes: &[u8]) {
    let Ok(manifest) = Manifest::read(bytes) else { return };
    let level = Level::parse(br#"{"grid_width": 3, "grid_height": 1, "move_count": 2, "grid": ["r", "r", "bo"]}"#);
    let names = manifest.levels.iter().map(|listed| listed.file.clone()).take(2).chain(["unlisted.json".into()]);
    let files = names.map(|name| (name, level.clone().map_err(|why| why.to_string()))).collect();
    let pack = Pack::new(PackFiles::new(GameName::Blast.into(), Some(Ok(manifest)), files), UnlockRules::ONE_BY_ONE);
    assert!(pack.course().iter().any(|level| level.stem == "unlisted"));
}

fn replay(bytes: &[u8]) {
    if let Ok(record) = Record::read(bytes) {
        assert_eq!(Record::read(record.to_text().as_bytes()).as_ref(), Ok(&record));
        if record.verify().is_ok() {
            let code = Shared::Game(Box::new(record)).to_code();
            assert!(code.iter().all(|code| Shared::from_code(code).is_ok()));
        }
    }
}

/// The bytes are tried as a code, and as what a code holds: a checksum would otherwise stop nearly all of them.
fn code(bytes: &[u8]) {
    let mut packed = miniz_oxide::deflate::compress_to_vec(bytes, 1);
    let hash = packed
        .iter()
        .fold(0xCBF2_9CE4_8422_2325_u64, |hash, &it| (hash ^ u64::from(it)).wrapping_mul(0x0100_0000_01B3));
    packed.extend(((hash >> 32 ^ hash) as u32).to_le_bytes());
    let packed = BASE64_URL_SAFE_NO_PAD.encode(packed);
    for text in [String::from_utf8_lossy(bytes).into_owned(), format!("BB1-{packed}"), format!("BB2-{packed}")] {
        if let Ok(Shared::Game(record)) = Shared::from_code(&text) {
            assert!(record.verify().is_ok());
        }
    }
}

/// A sample that is not a number would stay in the echo for good.
fn tune(bytes: &[u8]) {
    if let Ok(tune) = Tune::parse(&String::from_utf8_lossy(bytes)) {
        assert!(tune.seconds() > 0.0 && Player::new(&tune).take(500).all(f32::is_finite));
    }
}

/// Every file holds the same bytes, until it is written.
struct Disk {
    bytes: Vec<u8>,
    written: HashMap<String, Vec<u8>>,
}

impl Storage for Disk {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        // The game counts up until it finds a free name of these kinds.
        let is_free = name.contains("kept") || name.contains("level-");
        Ok(self.written.get(name).cloned().or_else(|| (!is_free).then(|| self.bytes.clone())))
    }

    fn list(&mut self) -> io::Result<Vec<String>> {
        Ok(self.written.keys().cloned().collect())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.written.insert(name.into(), bytes.into());
        Ok(())
    }
}

fn profile(bytes: &[u8]) -> Profile {
    let store = SaveStore::new(Disk { bytes: bytes.into(), written: HashMap::new() });
    let course = UnlockRules { has_downloads: true, ..UnlockRules::ONE_BY_ONE };
    let pack = |&game: &GameName| Pack::new(PackFiles::new(game.into(), None, Default::default()), course);
    Profile::new(store, GameName::ALL.iter().map(pack))
}

fn save(bytes: &[u8]) {
    let (mut profile, game, score) = (profile(bytes), GameName::Rows, Score { points: 1, is_assisted: false });
    let store = &mut profile.store;
    store.load(ResumePointFile);
    store.load(LevelServerFile);
    store.load(ActivityFile);
    store.update(ProgressFile(game.into()), |progress| progress.record_win("one", "board", score, game));
    assert!(store.load(ProgressFile(game.into())).is_won("one"));
    store.update(DailiesFile, |dailies| dailies.record(Daily { game, day: 9 }, Timeliness::OnItsDay, score));
    assert!(store.load(DailiesFile).streak(9) > 0);
    assert!(store.load(DraftFile(game)).is_none_or(|saved| saved.draft().is_some()));
    for game in GameName::ALL {
        if let Some(saved) = profile.attempts().saved_game(*game, Slot::Main) {
            let _ = saved.record.verify();
        }
    }
    if let Ok(number) = profile.library().with_own_levels(game, |own| own.add(&Draft::new(game, None))) {
        assert!(profile.pack(game).find_own(number).is_some());
    }
}

/// The bytes are tried with a checksum that holds, too. What was imported can be exported, and adds nothing again.
fn backup(bytes: &[u8]) {
    let signed =
        serde_json::from_slice::<serde_json::Value>(bytes).ok().filter(|file| file.is_object()).map(|mut file| {
            file["checksum"] = format!("{:08x}", crc32fast::hash(file["data"].to_string().as_bytes())).into();
            file.to_string().into_bytes()
        });
    for bytes in [bytes].into_iter().chain(signed.as_deref()) {
        let mut profile = profile(br#"{"version": 1, "data": {}}"#);
        if import(&mut profile, bytes).is_some() {
            let mut export = backup::Export::start(&mut profile).expect("saves that can be listed");
            let exported = to_the_end(|| export.step(&mut profile)).expect("saves that can be read");
            assert_eq!(import(&mut profile, exported.text.as_bytes()), Some(backup::Imported::default()));
        }
    }
}

fn import(profile: &mut Profile, bytes: &[u8]) -> Option<backup::Imported> {
    let mut import = backup::Import::start(bytes).ok()?;
    let imported = to_the_end(|| import.step(profile));
    profile.reload();
    imported.ok()
}

fn to_the_end<T, E>(mut step: impl FnMut() -> Result<Option<T>, E>) -> Result<T, E> {
    loop {
        if let Some(result) = step()? {
            return Ok(result);
        }
    }
}
