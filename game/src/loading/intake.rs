//! Takes a data folder's files in the place of the game's own. A broken file is left out, and the last good one stays.

use std::collections::BTreeMap;
use std::path::Path;

use blastbox_music::Tune;
use fyrox::asset::manager::ResourceManager;
use fyrox::asset::metadata::ResourceMetadata;
use fyrox::core::futures::executor::block_on;
use fyrox::plugin::PluginContext;

use super::scenes::check_scene;
use crate::assets::{self, EmbeddedIo};
use crate::platform::DataFolder;
use crate::render::check_layout;
use crate::text::check_messages;

/// Levels come and go. The game could not go on without most other files, so a missing one stays as it last was.
const REMOVABLE: [&str; 3] = ["data/levels/", "data/online/", "data/solutions/"];

#[derive(Default)]
pub struct Intake {
    /// The files that are new, changed or gone.
    pub changed: Vec<&'static str>,
    /// What is wrong with each file that was left out.
    pub faults: BTreeMap<&'static str, String>,
}

/// The engine's resources are not touched, but for those that a changed scene loads.
pub fn take_in(folder: DataFolder, engine: &PluginContext) -> Intake {
    let (before, mut intake) = (assets::all_files(), Intake::default());
    let mut files = before.clone();
    let is_gone = |path: &str| !folder.contains_key(path) && REMOVABLE.iter().any(|place| path.starts_with(place));
    intake.changed.extend(files.extract_if(.., |path, _| is_gone(path)).map(|(path, _)| path));

    // Scenes come last, as loading one loads the pictures and sounds that it names. Prefabs sort before other scenes.
    let news = folder.into_iter().filter(|(path, bytes)| before.get(&**path) != Some(&&bytes[..]));
    let (scenes, others): (Vec<_>, Vec<_>) = news.partition(|(path, _)| path.ends_with(".rgs"));
    for news in [others, scenes] {
        let news: Vec<_> = news.into_iter().map(|(path, bytes)| (&*path.leak(), &*bytes.leak())).collect();
        files.extend(news.iter().copied());
        assets::replace_files(&files);
        for (path, bytes) in news {
            match check(path, bytes, engine) {
                Ok(()) => intake.changed.push(path),
                Err(why) => {
                    intake.faults.insert(path, why);
                    files.remove(path);
                    files.extend(before.get_key_value(path));
                    assets::replace_files(&files);
                }
            }
        }
    }
    intake
}

/// A `.meta` file that passes is also entered in the registry, by which scenes find what they name.
fn check(path: &str, bytes: &[u8], engine: &PluginContext) -> Result<(), String> {
    let resources = engine.resource_manager;
    match path.rsplit_once('.') {
        // The engine would take it for a scene with no nodes.
        Some((_, "rgs")) if bytes.is_empty() => Err("the file is empty".into()),
        Some((_, "rgs")) => check_scene(path, engine),
        Some((_, "ftl")) => check_messages(bytes),
        Some((_, "layout")) => check_layout(bytes),
        Some((_, "ttf")) => ttf_parser::Face::parse(bytes, 0).map(drop).map_err(|error| error.to_string()),
        Some((_, "tune")) => Tune::parse(&String::from_utf8_lossy(bytes)).map(drop).map_err(|error| error.to_string()),
        Some((resource, "meta")) => {
            let read = block_on(ResourceMetadata::load_from_file_async(Path::new(path), &EmbeddedIo));
            let metadata = read.map_err(|error| error.to_string())?;
            let registry = resources.state().resource_registry.clone();
            registry.lock().modify().register(metadata.resource_id, resource.into());
            Ok(())
        }
        _ => try_loading(Path::new(path), resources),
    }
}

/// The engine's own reloading would keep a broken file's last version too, but would not say so.
fn try_loading(path: &Path, resources: &ResourceManager) -> Result<(), String> {
    let io = resources.resource_io();
    let loaders = resources.state().loaders.clone();
    let loading = loaders.lock().loader_for(path).map(|loader| loader.load(path.to_owned(), io));
    loading.map_or(Ok(()), |loading| block_on(loading).map(drop).map_err(|error| error.to_string()))
}
