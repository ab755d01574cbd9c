//! The theme as a resource, which the editor's Inspector shows and saves.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fyrox::asset::ResourceData;
use fyrox::asset::io::ResourceIo;
use fyrox::asset::loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader};
use fyrox::asset::state::LoadError;
use fyrox::core::type_traits::prelude::*;
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyrox::gui::inspector::editors::inspectable::InspectablePropertyEditorDefinition as Group;

use super::{ButtonLook, Colours, Fonts, Plate, Theme};

impl ResourceData for Theme {
    fn type_uuid(&self) -> Uuid {
        <Self as TypeUuidProvider>::type_uuid()
    }

    fn save(&mut self, path: &Path) -> Result<(), Box<dyn Error>> {
        Ok(blastbox_files::replace(path, self.to_text().as_bytes())?)
    }

    fn can_be_saved(&self) -> bool {
        true
    }

    fn try_clone_box(&self) -> Option<Box<dyn ResourceData>> {
        Some(Box::new(self.clone()))
    }
}

pub struct ThemeLoader;

impl ResourceLoader for ThemeLoader {
    fn extensions(&self) -> &[&str] {
        &["theme"]
    }

    fn data_type_uuid(&self) -> Uuid {
        <Theme as TypeUuidProvider>::type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        Box::pin(async move {
            let bytes = io.load_file(&path).await.map_err(LoadError::new)?;
            Theme::parse(&bytes).map(LoaderPayload::new).map_err(LoadError::new)
        })
    }
}

/// The editor itself adds the lists of pictures and of fonts.
pub fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.insert(Group::<ButtonLook>::new());
    editors.insert(Group::<Plate>::new());
    editors.insert(Group::<Colours>::new());
    editors.insert(Group::<Fonts>::new());
}
