//! Packs' manifests as engine resources.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use blastbox_rules::Manifest;
use fyrox::asset::ResourceData;
use fyrox::asset::io::ResourceIo;
use fyrox::asset::loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader};
use fyrox::asset::state::LoadError;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "b35e0c19-84d2-4f6a-9c37-5a1e7d20f8b4")]
pub struct ManifestFile {
    #[visit(skip)]
    #[reflect(hidden)]
    pub manifest: Manifest,
}

impl ResourceData for ManifestFile {
    fn type_uuid(&self) -> Uuid {
        <Self as TypeUuidProvider>::type_uuid()
    }

    fn save(&mut self, _: &Path) -> Result<(), Box<dyn Error>> {
        Err("a manifest resource is read-only; edit its file".into())
    }

    fn can_be_saved(&self) -> bool {
        false
    }

    fn try_clone_box(&self) -> Option<Box<dyn ResourceData>> {
        Some(Box::new(self.clone()))
    }
}

pub struct ManifestLoader;

impl ResourceLoader for ManifestLoader {
    fn extensions(&self) -> &[&str] {
        &["manifest"]
    }

    fn data_type_uuid(&self) -> Uuid {
        <ManifestFile as TypeUuidProvider>::type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        Box::pin(async move {
            let manifest = Manifest::read(&io.load_file(&path).await.map_err(LoadError::new)?[..]);
            Ok(LoaderPayload::new(ManifestFile { manifest: manifest.map_err(LoadError::new)? }))
        })
    }
}
