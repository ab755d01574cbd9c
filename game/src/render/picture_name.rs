//! Pictures by name, so that a new bake of the atlases changes no scene and no theme.

use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Image, Sprite};

/// A sprite of an atlas, such as `star`, or the path of a PNG or JPEG in `data`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "d2f61a84-7c0b-4e95-b3a8-1e5c9f07d642")]
pub struct PictureName(pub String);

impl PictureName {
    /// A name that nothing has shows as a question mark.
    pub fn image(&self) -> Image {
        Image::named(&self.0).unwrap_or(Sprite::IconHelp.into())
    }
}
