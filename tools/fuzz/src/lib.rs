//! What each reader must do with any bytes: refuse them, or give something that works and can be written back.

// The plugin's own files, which need nothing of the engine.
#[allow(dead_code, unused_imports)]
#[path = "../../../game/src/platform/mod.rs"]
mod platform;
#[allow(dead_code, unused_imports)]
#[path = "../../../game/src/saves/mod.rs"]
mod saves;

use std::collections::HashMap;
use std::io;

use base64::prelude::*;
use blastbox_rules::{Daily, Draft, GameName, Level, Record, Search, Shared};

use platform::Storage;
use saves::*;

pub type Reader = (&'static str, fn(&[u8]));

pub const READERS: [Reader; 4] = [("level", level), ("replay", replay), ("code", code), ("save", save)];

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
    for text in [String::from_utf8_lossy(bytes).into_owned(), format!("BB1-{}", BASE64_URL_SAFE_NO_PAD.encode(packed))]
    {
        if let Ok(Shared::Game(record)) = Shared::from_code(&text) {
            assert!(record.verify().is_ok());
        }
    }
}

/// Every file holds the same bytes, until it is written.
struct Disk<'a> {
    bytes: &'a [u8],
    written: HashMap<String, Vec<u8>>,
}

impl Storage for Disk<'_> {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        // The game counts up until it finds a free name of these kinds.
        let is_free = name.contains("kept") || name.contains("level-");
        Ok(self.written.get(name).cloned().or_else(|| (!is_free).then(|| self.bytes.to_vec())))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.written.insert(name.into(), bytes.into());
        Ok(())
    }
}

fn save(bytes: &[u8]) {
    let (mut vault, disk, game) = (Vault::default(), &mut Disk { bytes, written: HashMap::new() }, GameName::Rows);
    let score = Score { points: 1, assisted: false };
    vault.load::<Settings>(disk, "settings");
    vault.load::<Place>(disk, "place");
    vault.load::<LevelServer>(disk, "server");
    vault.load::<Downloads>(disk, "downloads").levels();
    vault.update(disk, "progress", |progress: &mut Progress| progress.record_win("one", "board", score, false));
    assert!(vault.load::<Progress>(disk, "progress").is_won("one"));
    vault.update(disk, "dailies", |dailies: &mut Dailies| dailies.record(Daily { game, day: 9 }, score, false));
    assert!(vault.load::<Dailies>(disk, "dailies").streak(9) > 0);
    assert!(vault.load::<Option<KeptDraft>>(disk, "draft").is_none_or(|kept| kept.draft().is_some()));
    if let Some(hand) = vault.load::<Option<Hand>>(disk, "hand") {
        let _ = hand.record().expect("a hand that was accepted").verify();
    }
    let mut own = OwnLevels { game, vault: &mut vault, storage: disk };
    if let Ok(number) = own.save(None, &Draft::new(game, None)) {
        assert!(own.load().iter().any(|level| level.0 == number));
    }
}
