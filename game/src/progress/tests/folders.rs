//! A folder's progress follows it.

use std::path::Path;

use super::*;

fn boards(moves: &[u16]) -> Vec<Level> {
    moves.iter().map(|&moves| board(moves, Some([2, 4]))).collect()
}

fn stars_at(storage: &MemoryStorage, path: u32, moves: &[u16]) -> Vec<u8> {
    let mut profile = start(storage, [folder(path, &boards(moves))]);
    let id = profile.folder().unwrap();
    stars(&mut profile, id)
}

fn win_at(storage: &MemoryStorage, path: u32, moves: &[u16], index: usize, points: u32) -> Profile {
    let mut profile = start(storage, [folder(path, &boards(moves))]);
    let id = profile.folder().unwrap();
    win_in(&mut profile, id, index, points);
    profile
}

#[test]
fn progress_follows_a_folder_that_is_moved_edited_and_added_to() {
    let storage = MemoryStorage::default();
    win_at(&storage, 1, &[10, 11, 12], 0, 9);
    assert_eq!(stars_at(&storage, 2, &[10, 11, 12]), [3, 0, 0]);
    assert_eq!(stars_at(&storage, 3, &[20, 11, 12, 13, 14, 15, 16]), [3, 0, 0, 0, 0, 0, 0]);
    assert_eq!(stars_at(&storage, 3, &[30, 31]), [3, 0], "every board is new, but the path is not");
    assert_eq!(stars_at(&storage, 4, &[30, 31]), [3, 0]);
}

#[test]
fn two_packs_stay_apart_though_they_share_their_names_and_a_level_or_swap_their_paths() {
    let storage = MemoryStorage::default();
    win_at(&storage, 1, &[10, 11, 12], 1, 9);
    win_at(&storage, 2, &[10, 21, 22], 2, 2);
    assert_eq!(stars_at(&storage, 2, &[10, 11, 12]), [0, 3, 0]);
    assert_eq!(stars_at(&storage, 1, &[10, 21, 22]), [0, 0, 2]);
}

#[test]
fn a_backup_joins_what_two_devices_have_won_in_their_own_copies() {
    let [ours, theirs] = [(); 2].map(|()| MemoryStorage::default());
    let backup = export(&mut win_at(&theirs, 1, &[10, 11, 12], 1, 9)).unwrap();
    let mut profile = win_at(&ours, 2, &[10, 11, 12, 13], 0, 2);
    import(&mut profile, &backup).unwrap();
    let id = profile.folder().unwrap();
    assert_eq!(stars(&mut profile, id), [2, 3, 0, 0]);

    let closed = MemoryStorage::default();
    import(&mut start(&closed, []), &backup).unwrap();
    assert_eq!(stars_at(&closed, 7, &[10, 11, 12]), [0, 3, 0]);
}

/// The fixture was stored under the checksum of a path that is not the folder's here.
#[test]
fn progress_under_a_paths_checksum_is_found_with_its_game_in_hand() {
    let (tests, storage) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests"), MemoryStorage::default());
    for file in tests.join("fixtures/saves-folder-1").read_dir().unwrap().flatten() {
        storage.state().files.insert(file.file_name().into_string().unwrap(), std::fs::read(file.path()).unwrap());
    }
    let open = |folder| {
        let files = PackFiles::read(&tests.join(folder), None).unwrap();
        let mut profile = start(&storage, [Pack::new(files, UnlockRules::ONE_BY_ONE)]);
        finish_rating(&mut profile);
        let id = profile.folder().unwrap();
        (stars(&mut profile, id), profile.attempts().saved_game(id, Slot::Main).map(|saved| saved.record.move_count()))
    };
    assert_eq!(open("inputs/edited/pack"), (vec![0, 0], None), "it has the same room under other names");
    assert_eq!(open("inputs/folder-pack"), (vec![3, 0, 0], Some(1)));
}
