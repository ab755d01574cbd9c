use fyrox::asset::state::ResourceState;
use fyrox::asset::{Resource, TypedResourceData};

/// Reads a resource that has finished loading, or says why it did not.
pub fn loaded<T: TypedResourceData, R>(resource: &Resource<T>, read: impl FnOnce(&T) -> R) -> Result<R, String> {
    if let ResourceState::LoadError { error, .. } = &resource.header().state {
        return Err(error.to_string());
    }
    resource.data_ref().as_loaded_ref().map(read).ok_or_else(|| "a resource did not load".into())
}
