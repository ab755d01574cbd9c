//! Where a backup goes, and how one is picked.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use directories::UserDirs;

/// Writes a new file into the user's downloads, or else their home folder.
pub fn export(name: &str, text: &str) -> Result<String, String> {
    let folders = UserDirs::new().ok_or("there is no home folder")?;
    let folder = folders.download_dir().filter(|folder| folder.is_dir()).unwrap_or(folders.home_dir());
    let path =
        write_new(&folder.join(name), text).map_err(|error| format!("{} refuses it: {error}", folder.display()))?;
    Ok(path.display().to_string())
}

/// An earlier backup is never replaced: the new one gets a number.
fn write_new(wanted: &Path, text: &str) -> io::Result<PathBuf> {
    let mut file = tempfile::NamedTempFile::new_in(wanted.parent().unwrap_or(wanted))?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    let (stem, mut path, mut number) = (wanted.file_stem().unwrap_or_default().to_string_lossy(), wanted.to_owned(), 1);
    loop {
        match file.persist_noclobber(&path) {
            Ok(_) => return Ok(path),
            Err(refusal) if refusal.error.kind() == ErrorKind::AlreadyExists => file = refusal.file,
            Err(refusal) => return Err(refusal.error),
        }
        number += 1;
        path = wanted.with_file_name(format!("{stem}-{number}.json"));
    }
}

/// `None` if no file was picked.
pub async fn import(
    picking: impl Future<Output = Option<rfd::FileHandle>>,
    most_bytes: usize,
) -> Option<Result<Vec<u8>, String>> {
    let (picked, mut bytes) = (picking.await?, Vec::new());
    let read = File::open(picked.path()).and_then(|file| file.take(most_bytes as u64 + 1).read_to_end(&mut bytes));
    Some(read.map(|_| bytes).map_err(|error| format!("{} cannot be read: {error}", picked.file_name())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_backup_leaves_the_first_alone() {
        let folder = tempfile::tempdir().unwrap();
        let paths = ["one", "two"].map(|text| write_new(&folder.path().join("backup.json"), text).unwrap());
        assert_eq!(paths[1], folder.path().join("backup-2.json"));
        assert_eq!(paths.map(|path| std::fs::read_to_string(path).unwrap()), ["one", "two"]);
    }
}
