//! Serves the embedded `data` folder to the engine, so that the game reads and writes no folder of the user's.

use std::ffi::OsStr;
use std::future::ready;
use std::path::{Path, PathBuf};

use blastbox_rules::{GameName, Record, play_order};
use fyrox::asset::io::{FsResourceIo, ResourceIo, ResourceIoFuture, normalize_path};
use fyrox::core::io::FileError;
use include_dir::{Dir, include_dir};

/// All of `data` but `online`, which is for level servers. Each has the paths that lie within it.
static FOLDERS: [(&str, Dir); 6] = [
    ("art", include_dir!("$CARGO_MANIFEST_DIR/../data/art")),
    ("fonts", include_dir!("$CARGO_MANIFEST_DIR/../data/fonts")),
    ("levels", include_dir!("$CARGO_MANIFEST_DIR/../data/levels")),
    ("scenes", include_dir!("$CARGO_MANIFEST_DIR/../data/scenes")),
    ("solutions", include_dir!("$CARGO_MANIFEST_DIR/../data/solutions")),
    ("sounds", include_dir!("$CARGO_MANIFEST_DIR/../data/sounds")),
];
const REGISTRY: (&str, &[u8]) = ("data/resources.registry", include_bytes!("../../../data/resources.registry"));
const ROOT: &str = "data";

/// A game's shipped levels, in play order.
pub fn level_paths(game: GameName) -> Vec<PathBuf> {
    let mut paths = folder(Path::new(&format!("{ROOT}/levels/{game}"))).unwrap_or_default();
    paths.retain(|path| path.extension() == Some(OsStr::new("json")));
    paths.sort_by(|a, b| play_order(&a.to_string_lossy(), &b.to_string_lossy()));
    paths
}

/// A shipped level's recorded solution.
pub fn solution(game: GameName, stem: &str) -> Option<Record> {
    Record::read(file(Path::new(&format!("{ROOT}/solutions/{game}/{stem}.replay")))?).ok()
}

/// The embedded folder that a path lies in, with its name and the rest of the path.
fn locate(path: &Path) -> Option<(&'static str, &'static Dir<'static>, &Path)> {
    let inner = path.strip_prefix(ROOT).ok()?;
    FOLDERS.iter().find_map(|(name, folder)| Some((*name, folder, inner.strip_prefix(name).ok()?)))
}

/// The paths in a folder.
fn folder(path: &Path) -> Option<Vec<PathBuf>> {
    if path == Path::new(ROOT) {
        return Some(
            FOLDERS.iter().map(|(name, _)| format!("{ROOT}/{name}").into()).chain([REGISTRY.0.into()]).collect(),
        );
    }
    let (name, top, rest) = locate(path)?;
    let folder = if rest.as_os_str().is_empty() { top } else { top.get_dir(rest)? };
    Some(folder.entries().iter().map(|entry| format!("{ROOT}/{name}/{}", entry.path().display()).into()).collect())
}

fn file(path: &Path) -> Option<&'static [u8]> {
    let in_folder = || locate(path).and_then(|(_, top, rest)| Some(top.get_file(rest)?.contents()));
    (path == Path::new(REGISTRY.0)).then_some(REGISTRY.1).or_else(in_folder)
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
        Box::pin(ready(Ok(Box::new(folder(path).unwrap_or_default().into_iter()) as _)))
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
