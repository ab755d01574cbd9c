//! A short, seeded run of each fuzzer, from the same first inputs as a long one.

use std::fs;
use std::path::Path;

fn files(folder: &Path) -> Vec<Vec<u8>> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().flat_map(|path| if path.is_dir() { files(path) } else { vec![fs::read(path).unwrap()] }).collect()
}

#[test]
fn the_readers_hold_on_the_fixtures_and_on_changed_copies() {
    let samples = ["seeds", "../../tests/fixtures", "../../data/music"]
        .map(|it| files(&Path::new(env!("CARGO_MANIFEST_DIR")).join(it)))
        .concat();
    assert!(samples.len() > 20);
    let mut chance = fastrand::Rng::with_seed(1);
    for sample in &samples {
        for changes in (0..4).cycle().take(200) {
            let mut bytes = sample.clone();
            for _ in 0..changes {
                let (place, other) = (chance.usize(..bytes.len()), chance.choice(&samples).unwrap());
                let start = chance.usize(..other.len());
                let graft = &other[start..other.len().min(start + chance.usize(1..6))];
                bytes.splice(place..bytes.len().min(place + chance.usize(..3)), graft.iter().copied());
            }
            for (_, read) in fuzz::READERS.iter() {
                read(&bytes);
            }
        }
    }
}
