//! Replaces files in one step.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

const UNFINISHED: &str = ".tmp";

/// After a failure or a crash, the file is either the old one or the new one.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    Replacement::prepare(path, bytes)?.commit()
}

/// A write that has passed every check and has yet to take effect. Files that belong together are all prepared first.
pub struct Replacement<'a>(Target<'a>);

enum Target<'a> {
    File(NamedTempFile, PathBuf),
    /// A pipe or a device is written into, and stays what it is.
    Stream(File, &'a [u8]),
}

impl<'a> Replacement<'a> {
    /// A read-only file is refused, any other keeps its mode, and a link leads to the file that is replaced.
    pub fn prepare(path: &Path, bytes: &'a [u8]) -> io::Result<Self> {
        let replacement = Self::prepare_unsynced(path, bytes)?;
        if let Target::File(file, _) = &replacement.0 {
            file.as_file().sync_data()?;
        }
        Ok(replacement)
    }

    /// This write does not wait for the disk, so a power cut soon after the commit may damage the file.
    pub fn prepare_unsynced(path: &Path, bytes: &'a [u8]) -> io::Result<Self> {
        if is_stream(path) {
            return Ok(Self(Target::Stream(File::options().append(true).open(path)?, bytes)));
        }
        let (path, permissions) = match path.canonicalize() {
            Ok(existing) => (existing, Some(writable_permissions(path)?)),
            Err(error) if error.kind() == ErrorKind::NotFound => (std::path::absolute(path)?, None),
            Err(error) => return Err(error),
        };
        let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
        // Unlike the library's own, this file gets the mode of any new one.
        let mut file = tempfile::Builder::new().suffix(UNFINISHED).make_in(folder, |path| File::create_new(path))?;
        if let Some(permissions) = permissions {
            file.as_file().set_permissions(permissions)?;
        }
        file.as_file_mut().write_all(bytes)?;
        Ok(Self(Target::File(file, path)))
    }

    pub fn commit(self) -> io::Result<()> {
        match self.0 {
            Target::File(file, path) => file.persist(path).map(drop).map_err(|failure| failure.error),
            Target::Stream(mut stream, bytes) => stream.write_all(bytes),
        }
    }
}

/// Whether a path names a pipe or a device. `/dev/stdout` does, even while it leads to a file.
pub fn is_stream(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"].iter().any(|stream| path.starts_with(stream))
        || fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// Renaming over a file needs no right to it, so that right is checked here.
fn writable_permissions(path: &Path) -> io::Result<fs::Permissions> {
    let permissions = fs::metadata(path)?.permissions();
    if permissions.readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    File::options().write(true).open(path).map(|_| permissions)
}

/// Removes what killed programs left half written in a folder. No other program may be writing there.
pub fn remove_unfinished(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_name().to_str().is_some_and(|name| name.starts_with('.') && name.ends_with(UNFINISHED)) {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}
