//! Renders SVG files at the size that they declare.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use crate::image::Image;

pub struct Renderer {
    options: Options<'static>,
}

impl Renderer {
    /// `font_file` is the only font that `<text>` can use.
    pub fn new(font_file: Vec<u8>) -> Self {
        let mut options = Options::default();
        options.fontdb_mut().load_font_data(font_file);
        // Text in an unknown family falls back to the serif one, and would vanish without it.
        let family = options.fontdb.faces().find_map(|face| face.families.first()).map(|(name, _)| name.clone());
        if let Some(family) = family {
            options.fontdb_mut().set_serif_family(family);
        }
        Self { options }
    }

    /// Renders every `.svg` in the folder, keyed by its name without the extension.
    pub fn render_folder(&self, folder: &Path) -> Result<BTreeMap<String, Image>> {
        let mut images = BTreeMap::new();
        for entry in fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == "svg") {
                let name = path.file_stem().and_then(|stem| stem.to_str());
                let name = name.with_context(|| format!("the name of {} is not UTF-8", path.display()))?;
                images.insert(name.to_owned(), self.render(&path)?);
            }
        }
        Ok(images)
    }

    pub fn render(&self, path: &Path) -> Result<Image> {
        let source = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        self.render_source(&source, path.parent()).with_context(|| format!("cannot render {}", path.display()))
    }

    /// An `<image>` is looked for from `folder`.
    fn render_source(&self, source: &[u8], folder: Option<&Path>) -> Result<Image> {
        let (fontdb, resources_dir) = (self.options.fontdb.clone(), folder.map(Into::into));
        let tree = Tree::from_data(source, &Options { fontdb, resources_dir, ..Options::default() })?;
        let size = tree.size().to_int_size();
        let mut pixmap = Pixmap::new(size.width(), size.height()).context("the picture is too large")?;
        resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());

        let straight = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
        let pixels = straight.map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]).collect();
        let mut image = Image { width: size.width() as usize, height: size.height() as usize, pixels };
        image.bleed();
        Ok(image)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn alpha_is_straight() -> Result<()> {
        let source = br#"<svg xmlns="http://www.w3.org/2000/svg" width="2" height="1">
            <rect width="1" height="1" fill="red" fill-opacity="0.5"/></svg>"#;
        let image = Renderer::new(Vec::new()).render_source(source, None)?;
        assert_eq!(image.pixels, [[255, 0, 0, 128], [255, 0, 0, 0]]);
        Ok(())
    }

    #[test]
    fn a_broken_file_is_an_error() {
        assert!(Renderer::new(Vec::new()).render_source(b"<svg", None).is_err());
    }
}
