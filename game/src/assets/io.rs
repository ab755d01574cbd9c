//! Serves the files of `data` to the engine, so that the game reads and writes no folder of the user's.

use std::ffi::OsStr;
use std::future::ready;
use std::path::{Path, PathBuf};

use fyrox::asset::io::{FsResourceIo, ResourceIo, ResourceIoFuture, normalize_path};
use fyrox::core::io::FileError;

use super::{files, media_source};

/// As those files are named, whichever way the system's slashes lean.
fn name(path: &Path) -> String {
    path.iter().map(OsStr::to_string_lossy).collect::<Vec<_>>().join("/")
}

fn file(path: &Path) -> Option<&'static [u8]> {
    files::file(&name(path))
}

/// The files and folders in a folder.
fn folder(path: &Path) -> Option<Vec<PathBuf>> {
    let depth = path.iter().count() + 1;
    let child = |(file, _): (&str, _)| file.split('/').take(depth).collect::<Vec<_>>().join("/").into();
    let mut children: Vec<PathBuf> = files::files_in(&name(path)).map(child).collect();
    children.dedup();
    Some(children).filter(|children| !children.is_empty())
}

/// Writes succeed and are dropped: on the desktop, the engine only starts on a file system that it can write to.
pub struct EmbeddedIo;

type Outcome<'a, T> = ResourceIoFuture<'a, Result<T, FileError>>;

impl ResourceIo for EmbeddedIo {
    // The engine scans folders on the desktop and reads the registry elsewhere, and expects these answers to match.
    fn can_write(&self) -> bool {
        FsResourceIo.can_write()
    }

    fn can_read_directories(&self) -> bool {
        FsResourceIo.can_read_directories()
    }

    fn load_file<'a>(&'a self, path: &'a Path) -> Outcome<'a, Vec<u8>> {
        if let (Some([]), Some(fetch)) = (file(path), media_source()) {
            return Box::pin(async move { Ok(fetch(name(path)).await) });
        }
        let missing = || FileError::Custom(format!("{} is not among the game's data", path.display()));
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
