//! Figures as `Rectangle` nodes. A scene's X runs to the left and its Y runs up; its Z is the layer, reversed.

use std::collections::HashMap;

use fyrox::asset::manager::ResourceManager;
use fyrox::core::algebra::{Matrix4, UnitQuaternion, Vector3};
use fyrox::core::math::Rect;
use fyrox::material::{Material, MaterialResource};
use fyrox::resource::texture::Texture;
use fyrox::scene::dim2::rectangle::Rectangle;
use fyrox::scene::node::Node;

use crate::render::{Figure, Image, Page, Transform, vec2};

/// The layout's pixels in one unit of a scene, whose origin is the middle of the screen.
pub const UNIT: f32 = 100.0;
/// Scene units between two layers: small, so that all stay in a camera's range.
const LAYER_DEPTH: f32 = -0.01;

/// A node's matrix as it acts on the screen, in the layout's pixels from the middle.
pub fn in_layout(matrix: &Matrix4<f32>) -> Transform {
    Transform { origin: -UNIT * vec2(matrix.m14, matrix.m24), axes: matrix.fixed_view::<2, 2>(0, 0).into() }
}

/// One material for each page, as the renderer keeps memory for each that it meets.
#[derive(Clone, Debug, Default)]
pub struct Materials(HashMap<Page, MaterialResource>);

impl Materials {
    pub fn has(&self, material: &MaterialResource) -> bool {
        self.0.values().any(|own| own.key() == material.key())
    }

    /// Makes a rectangle show an image.
    pub fn paint(&mut self, node: &mut Node, Image { page, uv, .. }: Image, resources: &ResourceManager) {
        let Some(rectangle) = node.cast_mut::<Rectangle>() else { return };
        let material = self.0.entry(page).or_insert_with(|| {
            let mut material = Material::standard_2d();
            material.bind("diffuseTexture", page.path().and_then(|path| resources.try_request::<Texture>(path)));
            MaterialResource::new_embedded(material)
        });
        // The material follows from a script's field, so an instance of a prefab does not count it as its own change.
        if rectangle.material().key() != material.key() {
            rectangle.material_mut().set_value_silent(material.clone());
        }
        let uv = Rect::new(uv.left, uv.top, uv.width, uv.height);
        if rectangle.uv_rect() != uv {
            rectangle.set_uv_rect(uv);
        }
    }

    /// Sets all that shows of a rectangle, so that nothing is left over from its last use.
    pub fn pose(&mut self, node: &mut Node, figure: &Figure, resources: &ResourceManager) {
        node.local_transform_mut()
            .set_position(Vector3::new(-figure.centre.x, -figure.centre.y, figure.layer * LAYER_DEPTH))
            .set_scale(figure.size.push(1.0))
            .set_rotation(UnitQuaternion::from_axis_angle(&Vector3::z_axis(), figure.turn));
        self.paint(node, figure.image, resources);
        if let Some(rectangle) = node.cast_mut::<Rectangle>() {
            rectangle.set_color(figure.tint);
            rectangle.set_flip_x(false);
            rectangle.set_flip_y(false);
        }
    }
}

/// A rectangle within its parent, with an image that the caller knows.
pub fn figure_of(rectangle: &Rectangle, image: Image) -> Figure {
    let transform = rectangle.local_transform();
    let (position, rotation) = (transform.position(), transform.rotation());
    let flip = vec2(rectangle.is_flip_x().into(), rectangle.is_flip_y().into()).map(|flip: f32| 1.0 - 2.0 * flip);
    Figure::new(image, -position.xy(), 1.0)
        .sized(transform.scale().xy().component_mul(&flip))
        .turned(2.0 * rotation.k.atan2(rotation.w))
        .tinted(rectangle.color())
        .on_layer(position.z / LAYER_DEPTH)
}
