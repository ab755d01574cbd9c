//! libFuzzer's way in. `BLASTBOX_READER` picks the reader: see `scripts/fuzz`.

#![no_main]

use std::sync::LazyLock;

static READER: LazyLock<fn(&[u8])> = LazyLock::new(|| {
    let name = std::env::var("BLASTBOX_READER").unwrap_or_default();
    fuzz::READERS.iter().find(|reader| reader.0 == name).expect("level, pack, replay, code, save or backup").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| READER(bytes));
