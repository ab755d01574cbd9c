//! Pictures, sounds and fonts, which the page fetches.

use std::cell::OnceCell;
use std::path::PathBuf;
use std::sync::Arc;

use fyrox::asset::io::ResourceIo;
use fyrox::asset::loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader};
use fyrox::asset::manager::ResourceManager;
use fyrox::asset::state::LoadError;
use fyrox::core::js_sys::Uint8Array;
use fyrox::core::log::Log;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::wasm_bindgen_futures::{JsFuture, spawn_local};
use fyrox::scene::sound::{DataSource, SoundBuffer, SoundBufferLoader};

use crate::Host;

/// `scripts/web` gives every sound this rate. A speaker keeps the one that its sound had at first.
const SAMPLE_RATE: usize = 32_000;

thread_local! {
    /// For the engine's loaders, which know nothing of the platform.
    static HOST: OnceCell<Host> = const { OnceCell::new() };
}

pub fn serve(host: &Host, resources: &ResourceManager) {
    HOST.with(|shared| _ = shared.set(host.clone()));
    blastbox::serve_media(|path| Box::pin(fetch(path)));
    let loaders = resources.state().loaders.clone();
    loaders.lock().try_replace::<SoundBufferLoader, _>(LateSoundLoader(resources.clone()));
}

async fn fetch(path: String) -> Vec<u8> {
    let Some(promise) = HOST.with(|host| Some(host.get()?.media(&path))) else { return Vec::new() };
    JsFuture::from(promise).await.map(|bytes| Uint8Array::new(&bytes).to_vec()).unwrap_or_default()
}

/// A scene waits for all the sounds that it names. So each is silence at once, and becomes itself when it arrives.
struct LateSoundLoader(ResourceManager);

impl ResourceLoader for LateSoundLoader {
    fn extensions(&self) -> &[&str] {
        &["wav"]
    }

    fn data_type_uuid(&self) -> Uuid {
        SoundBuffer::type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let resources = self.0.clone();
        spawn_local(async move {
            let sound = io.load_file(&path).await.map(|bytes| SoundBuffer::raw_generic(DataSource::from_memory(bytes)));
            match (sound, resources.request::<SoundBuffer>(&path).await) {
                (Ok(Ok(sound)), Ok(buffer)) => *buffer.data_ref() = sound,
                _ => Log::err(format!("{} is not a sound", path.display())),
            }
        });
        let silence = DataSource::Raw { sample_rate: SAMPLE_RATE, channel_count: 1, samples: vec![0.0; 64] };
        let silence = SoundBuffer::raw_generic(silence).map(LoaderPayload::new);
        Box::pin(std::future::ready(silence.map_err(|_| LoadError::new("silence was refused"))))
    }
}
