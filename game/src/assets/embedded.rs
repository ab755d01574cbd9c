//! Serves the embedded `data` folder to the engine, so that the game reads and writes no folder of the user's.

use std::ffi::OsStr;
use std::future::ready;
use std::path::{Path, PathBuf};

use blastbox_rules::{GameName, play_order};
use fyrox::asset::io::{FsResourceIo, ResourceIo, ResourceIoFuture, normalize_path};
use fyrox::core::io::FileError;
use include_dir::{Dir, DirEntry, include_dir};

static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/../data");
const ROOT: &str = "data";

/// A game's shipped levels, in play order.
pub fn level_paths(game: GameName) -> Vec<PathBuf> {
    let files = DATA.get_dir(format!("levels/{game}")).into_iter().flat_map(Dir::files);
    let mut paths: Vec<_> = files.map(|file| outer_path(file.path())).collect();
    paths.retain(|path| path.extension() == Some(OsStr::new("json")));
    paths.sort_by(|a, b| play_order(&a.to_string_lossy(), &b.to_string_lossy()));
    paths
}

fn outer_path(inner: &Path) -> PathBuf {
    format!("{ROOT}/{}", inner.display()).into()
}

fn folder(path: &Path) -> Option<&'static Dir<'static>> {
    let inner = path.strip_prefix(ROOT).ok()?;
    if inner.as_os_str().is_empty() { Some(&DATA) } else { DATA.get_dir(inner) }
}

fn file(path: &Path) -> Option<&'static [u8]> {
    Some(DATA.get_file(path.strip_prefix(ROOT).ok()?)?.contents())
}

/// Writes succeed and are dropped: on the desktop, the engine only starts on a file system that it can write to.
pub struct Embedded;

type Outcome<'a, T> = ResourceIoFuture<'a, Result<T, FileError>>;

impl ResourceIo for Embedded {
    // The engine scans folders on the desktop and reads the registry elsewhere, and expects these answers to match.
    fn can_write(&self) -> bool {
        FsResourceIo.can_write()
    }

    fn can_read_directories(&self) -> bool {
        FsResourceIo.can_read_directories()
    }

    fn load_file<'a>(&'a self, path: &'a Path) -> Outcome<'a, Vec<u8>> {
        let missing = || FileError::Custom(format!("{} is not embedded", path.display()));
        Box::pin(ready(file(path).map(<[u8]>::to_vec).ok_or_else(missing)))
    }

    fn read_directory<'a>(&'a self, path: &'a Path) -> Outcome<'a, Box<dyn Iterator<Item = PathBuf> + Send>> {
        let entries = folder(path).map_or(&[][..], Dir::entries);
        Box::pin(ready(Ok(Box::new(entries.iter().map(DirEntry::path).map(outer_path)) as _)))
    }

    fn canonicalize_path<'a>(&'a self, path: &'a Path) -> Result<PathBuf, FileError> {
        normalize_path(path)
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.exists_sync(path)))
    }

    fn exists_sync(&self, path: &Path) -> bool {
        file(path).is_some() || folder(path).is_some()
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(file(path).is_some()))
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(folder(path).is_some()))
    }

    fn is_valid_file_name(&self, _: &OsStr) -> bool {
        true
    }

    fn write_file<'a>(&'a self, _: &'a Path, _: Vec<u8>) -> Outcome<'a, ()> {
        Box::pin(ready(Ok(())))
    }

    fn write_file_sync(&self, _: &Path, _: &[u8]) -> Result<(), FileError> {
        Ok(())
    }

    fn create_dir_all_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }

    fn move_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Outcome<'a, ()> {
        Box::pin(ready(Ok(())))
    }

    fn copy_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Outcome<'a, ()> {
        Box::pin(ready(Ok(())))
    }

    fn delete_file<'a>(&'a self, _: &'a Path) -> Outcome<'a, ()> {
        Box::pin(ready(Ok(())))
    }

    fn delete_file_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }
}
