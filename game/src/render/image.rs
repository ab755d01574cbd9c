//! Textures, and the parts of them that are drawn.

use std::sync::{Mutex, PoisonError};

use fyrox::asset::manager::ResourceManager;
use fyrox::resource::texture::TextureResource;

use super::{Area, Vec2, atlas, vec2};

/// The path of each page that is a file. It only grows, by the few textures that a game has.
static PATHS: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// A texture: an atlas, or any picture in `data`. It is small, so that each quad can name its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Page(usize);

impl Page {
    /// No texture. Only tints are drawn, which is much quicker for what covers the whole window.
    pub const PLAIN: Self = Self(usize::MAX);
    /// The sheet of the glyphs that have been drawn.
    pub const GLYPHS: Self = Self(usize::MAX - 1);

    pub fn of_path(path: &str) -> Self {
        let mut paths = PATHS.lock().unwrap_or_else(PoisonError::into_inner);
        Self(paths.iter().position(|known| known == path).unwrap_or_else(|| {
            paths.push(path.to_owned());
            paths.len() - 1
        }))
    }

    pub fn of_texture(texture: &TextureResource, resources: &ResourceManager) -> Self {
        let path = resources.resource_path(texture);
        path.map_or(Self::PLAIN, |path| Self::of_path(&path.to_string_lossy().replace('\\', "/")))
    }

    /// A place's painting or sprites. Only the canvas holds these, and only while it draws them.
    pub fn is_scenery(self) -> bool {
        self.path().is_some_and(|path| path.starts_with("data/art/places/"))
    }

    pub fn path(self) -> Option<String> {
        PATHS.lock().unwrap_or_else(PoisonError::into_inner).get(self.0).cloned()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Image {
    pub page: Page,
    pub uv: Area,
    /// In the page's pixels. A whole picture counts as one by one, as its size is not known until it has loaded.
    pub size: Vec2,
}

impl Image {
    pub const PLAIN: Self = Self::whole(Page::PLAIN);

    pub const fn whole(page: Page) -> Self {
        Self { page, uv: Area::new(0.0, 0.0, 1.0, 1.0), size: vec2(1.0, 1.0) }
    }

    /// A sprite of any atlas, or a PNG or a JPEG by its path, such as `data/art/sky.png`.
    pub fn named(name: &str) -> Option<Self> {
        let is_a_picture = [".png", ".jpg"].iter().any(|ending| name.to_lowercase().ends_with(ending));
        let is_a_path = name.starts_with("data/") && is_a_picture && !name.contains("..");
        atlas::sprites().get(name).copied().or_else(|| is_a_path.then(|| Self::whole(Page::of_path(name))))
    }

    /// The image's height, as a share of its width.
    pub fn aspect(self) -> f32 {
        self.size.y / self.size.x
    }

    /// A rectangle of it, given in its own pixels.
    pub fn part(self, pixels: Area) -> Self {
        let (across, down) = (self.uv.width / self.size.x, self.uv.height / self.size.y);
        let (left, top) = (self.uv.left + pixels.left * across, self.uv.top + pixels.top * down);
        let uv = Area::new(left, top, pixels.width * across, pixels.height * down);
        Self { page: self.page, uv, size: vec2(pixels.width, pixels.height) }
    }
}
