#![cfg(unix)]

use std::fs::{self, Permissions};
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::process::Command;

use blastbox_files::{Replacement, remove_unfinished, replace};

#[test]
fn a_file_keeps_its_mode_and_its_links() {
    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("file"), folder.path().join("link"));
    replace(&file, b"old").unwrap();
    fs::set_permissions(&file, Permissions::from_mode(0o750)).unwrap();
    symlink(&file, &link).unwrap();
    replace(&link, b"new").unwrap();
    assert_eq!(fs::read(&file).unwrap(), b"new");
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o750);
    assert!(link.is_symlink());
}

#[test]
fn a_read_only_file_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("file");
    replace(&file, b"old").unwrap();
    fs::set_permissions(&file, Permissions::from_mode(0o444)).unwrap();
    assert_eq!(replace(&file, b"new").unwrap_err().to_string(), "the file is read-only");
    assert_eq!(fs::read(&file).unwrap(), b"old");
}

#[test]
fn a_pipe_is_written_into() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    std::thread::scope(|scope| {
        let reader = scope.spawn(|| fs::read(&pipe).unwrap());
        replace(&pipe, b"through").unwrap();
        assert_eq!(reader.join().unwrap(), b"through");
    });
    assert!(fs::metadata(&pipe).unwrap().file_type().is_fifo());
}

#[test]
fn what_a_kill_leaves_is_removed_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.tmp");
    replace(&file, b"old").unwrap();
    std::mem::forget(Replacement::prepare(&file, b"new").unwrap());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    remove_unfinished(folder.path()).unwrap();
    assert_eq!((fs::read_dir(&folder).unwrap().count(), fs::read(&file).unwrap()), (1, b"old".into()));
}
