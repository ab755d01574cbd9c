//! Level files as engine resources.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use blastbox_rules::Level;
use fyrox::asset::ResourceData;
use fyrox::asset::io::ResourceIo;
use fyrox::asset::loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader};
use fyrox::asset::state::LoadError;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;

/// A level of any game: the engine gives every `.json` file to one type.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "7d0c2f64-3a57-4b53-8d7e-1f6a9b2c4e10")]
pub struct LevelFile {
    /// `None` only in the default value that the engine asks of a resource.
    #[visit(skip)]
    #[reflect(hidden)]
    pub level: Option<Level>,
}

impl ResourceData for LevelFile {
    fn type_uuid(&self) -> Uuid {
        <Self as TypeUuidProvider>::type_uuid()
    }

    fn save(&mut self, _: &Path) -> Result<(), Box<dyn Error>> {
        Err("a level resource is read-only; edit its file".into())
    }

    fn can_be_saved(&self) -> bool {
        false
    }

    fn try_clone_box(&self) -> Option<Box<dyn ResourceData>> {
        Some(Box::new(self.clone()))
    }
}

pub struct LevelLoader;

impl ResourceLoader for LevelLoader {
    fn extensions(&self) -> &[&str] {
        &["json"]
    }

    fn data_type_uuid(&self) -> Uuid {
        <LevelFile as TypeUuidProvider>::type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        Box::pin(async move {
            let bytes = io.load_file(&path).await.map_err(LoadError::new)?;
            let level = Level::parse(&bytes).map_err(LoadError::new)?;
            Ok(LoaderPayload::new(LevelFile { level: Some(level) }))
        })
    }
}
