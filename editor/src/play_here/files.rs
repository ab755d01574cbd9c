//! The data that the embedded game gets: the project's folder, with all unsaved work in the place of its files.

use std::path::{Path, PathBuf};

use blastbox::{DataChanges, DataFolder, watch_data};
use fyrox::core::uuid::Uuid;
use fyrox::core::visitor::Visitor;
use fyroxed_base::Editor;
use fyroxed_base::scene::GameScene;

pub struct Files {
    root: PathBuf,
    changes: DataChanges,
    on_disk: DataFolder,
    scenes: DataFolder,
    level: DataFolder,
    has_news: bool,
}

impl Files {
    pub fn watch(root: &Path) -> Result<Self, String> {
        // The editor does not sleep while the game runs, so it needs no waking.
        let changes = watch_data(&root.join("data"), || {})?;
        let [on_disk, scenes, level] = Default::default();
        Ok(Self { root: root.into(), changes, on_disk, scenes, level, has_news: false })
    }

    /// `None` leaves the file on disk as it is.
    pub fn set_level(&mut self, path: &Path, text: Option<String>) {
        let level = DataFolder::from_iter(text.map(|text| (self.name(path), text.into_bytes())));
        self.has_news |= self.level != level;
        self.level = level;
    }

    /// Takes each unsaved scene as it would be saved now. `except` only counts as unsaved on its level's behalf.
    pub fn set_scenes(&mut self, editor: &mut Editor, except: Option<Uuid>) -> Result<(), String> {
        let mut scenes = DataFolder::new();
        for entry in editor.scenes.iter().filter(|entry| entry.has_unsaved_changes && Some(entry.id) != except) {
            let (Some(path), Some(scene)) = (&entry.path, entry.controller.downcast_ref::<GameScene>()) else {
                continue;
            };
            let mut visitor = Visitor::new();
            scene.make_purified_scene(&mut editor.engine).save("Scene", &mut visitor).map_err(|it| it.to_string())?;
            scenes.insert(self.name(path), visitor.save_ascii_to_string().into_bytes());
        }
        self.has_news |= self.scenes != scenes;
        self.scenes = scenes;
        Ok(())
    }

    /// All files, if any has changed since the last call.
    pub fn take_news(&mut self) -> Result<Option<DataFolder>, String> {
        if let Some(folder) = self.changes.try_iter().last() {
            self.on_disk = folder?;
            self.has_news = true;
        }
        let all = [&self.on_disk, &self.scenes, &self.level].into_iter().flat_map(DataFolder::clone);
        Ok(std::mem::take(&mut self.has_news).then(|| all.collect()))
    }

    fn name(&self, path: &Path) -> String {
        let parts = path.strip_prefix(&self.root).unwrap_or(path).iter().map(|part| part.to_string_lossy());
        parts.filter(|part| part != ".").collect::<Vec<_>>().join("/")
    }
}
