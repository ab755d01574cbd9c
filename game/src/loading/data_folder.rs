//! Follows a data folder on disk, for `--data` and for the editor.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use fyrox::core::notify::{self, EventKind, RecursiveMode, Watcher};
use fyrox::walkdir::{DirEntry, WalkDir};

use crate::platform::DataFolder;

/// A save is several writes, and often several files. It is over after this long with none.
const QUIET: Duration = Duration::from_millis(60);
const MOST_MEGABYTES: u64 = 64;

pub type DataChanges = Receiver<Result<DataFolder, String>>;

/// The folder as it is now is waiting in the channel. `wake` is called for each later state.
pub fn watch_data(folder: &Path, wake: impl Fn() + Send + 'static) -> Result<DataChanges, String> {
    if !folder.join("resources.registry").is_file() {
        return Err(format!("{} is no data folder: it has no resources.registry", folder.display()));
    }
    let (event_sender, events) = channel();
    // Reading the folder must not count as changing it.
    let on_event = move |event: notify::Result<notify::Event>| {
        if !event.is_ok_and(|event| matches!(event.kind, EventKind::Access(_))) {
            _ = event_sender.send(());
        }
    };
    let cannot_watch = |error: notify::Error| format!("{} cannot be watched: {error}", folder.display());
    let mut watcher = notify::recommended_watcher(on_event).map_err(cannot_watch)?;
    watcher.watch(folder, RecursiveMode::Recursive).map_err(cannot_watch)?;

    let (folder, (sender, changes)) = (folder.to_owned(), channel());
    _ = sender.send(Ok(read(&folder)?));
    thread::spawn(move || {
        let _watching = watcher;
        while events.recv().is_ok() {
            while events.recv_timeout(QUIET).is_ok() {}
            if sender.send(read(&folder)).is_err() {
                return;
            }
            wake();
        }
    });
    Ok(changes)
}

/// Leaves out hidden files, such as a text editor's, and the SVG sources of the atlases.
fn read(folder: &Path) -> Result<DataFolder, String> {
    let is_data = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !name.starts_with('.') && !name.ends_with(".svg")
    };
    let mut files = DataFolder::new();
    for entry in WalkDir::new(folder).follow_links(true).into_iter().filter_entry(is_data) {
        let entry = entry.map_err(|error| error.to_string())?;
        if entry.file_type().is_file() {
            let within = PathBuf::from("data").join(entry.path().strip_prefix(folder).unwrap_or(entry.path()));
            let name = within.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
            files.insert(name, read_file(&entry).map_err(|why| format!("{}: {why}", entry.path().display()))?);
        }
    }
    Ok(files)
}

fn read_file(entry: &DirEntry) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    if entry.metadata()?.len() > MOST_MEGABYTES << 20 {
        return Err(format!("a file may have {MOST_MEGABYTES} MB at most").into());
    }
    Ok(fs::read(entry.path())?)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PATIENCE: Duration = Duration::from_secs(60);

    #[test]
    fn each_change_gives_the_whole_folder_and_reading_it_is_none() {
        let folder = tempfile::tempdir().unwrap();
        let put = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
        assert!(watch_data(folder.path(), || {}).unwrap_err().contains("no data folder"));
        fs::create_dir(folder.path().join("art")).unwrap();
        for name in ["resources.registry", "art/a.png", "art/a.svg", "art/.a.png.swp"] {
            put(name, "old");
        }
        let changes = watch_data(folder.path(), || {}).unwrap();
        let first = changes.try_recv().unwrap().unwrap();
        assert_eq!(first.keys().collect::<Vec<_>>(), ["data/art/a.png", "data/resources.registry"]);
        assert!(changes.recv_timeout(5 * QUIET).is_err());

        put("art/b.tmp", "new");
        fs::rename(folder.path().join("art/b.tmp"), folder.path().join("art/a.png")).unwrap();
        while !changes.recv_timeout(PATIENCE).unwrap().is_ok_and(|files| files["data/art/a.png"] == b"new") {}

        fs::File::create(folder.path().join("film.mp4")).unwrap().set_len(65 << 20).unwrap();
        while !changes.recv_timeout(PATIENCE).unwrap().is_err_and(|why| why.contains("film.mp4: a file may have 64 MB"))
        {
        }
    }
}
