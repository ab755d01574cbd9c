//! The one widget. A scene camera would cost many times as much, and its tone mapping changes the colours.

use std::collections::HashMap;

use fyrox::asset::manager::ResourceManager;
use fyrox::asset::untyped::ResourceKind;
use fyrox::core::color::Color;
use fyrox::core::math::Rect;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::graph::SceneGraph;
use fyrox::gui::brush::Brush;
use fyrox::gui::draw::{CommandTexture, Draw, DrawingContext, Vertex};
use fyrox::gui::message::UiMessage;
use fyrox::gui::widget::{Widget, WidgetBuilder};
use fyrox::gui::{Control, UiNode, UserInterface};
use fyrox::material::shader::{ShaderError, ShaderResource, ShaderResourceExtension};
use fyrox::material::{Material, MaterialResource};
use fyrox::resource::texture::TextureResource;

use super::fonts::{Fonts, with_fonts};
use super::glyphs::{self, Sheet, with_sheet};
use super::{Area, Page, Painter, Placement, Quad, Vec2, vec2};

/// A glyph's edge reaches the shader as a whole number of these parts.
const EDGE_STEPS: f32 = 32.0;
pub const CANVAS_SHADER: &str = "Canvas";

/// What the canvas shows, back to front, in the layout's units.
#[derive(Clone, Debug, Default)]
pub struct Layers {
    /// The scene's rectangles that lie behind its board.
    pub backdrop: Vec<Quad>,
    /// The top bar and the board's frame.
    pub behind: Painter,
    /// The pieces, and the scene's rectangles that lie in front of them.
    pub stage: Vec<Quad>,
    /// The rest of the interface.
    pub in_front: Painter,
    /// Where the layout lies in the window.
    pub placement: Placement,
    pub window: Vec2,
}

impl Layers {
    pub fn quads(&self) -> impl Iterator<Item = &Quad> {
        [&self.backdrop, &self.behind.quads, &self.stage, &self.in_front.quads].into_iter().flatten()
    }
}

#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[type_uuid(id = "0b1f5a0e-6c53-4d0c-9a41-53c7c2f0a8d1")]
pub struct Canvas {
    widget: Widget,
    #[visit(skip)]
    #[reflect(hidden)]
    layers: Layers,
    /// Each is asked for when a quad first needs it.
    #[visit(skip)]
    #[reflect(hidden)]
    textures: HashMap<Page, TextureResource>,
    plain_paint: MaterialResource,
    picture_paint: MaterialResource,
    glyph_paint: MaterialResource,
}

fyrox::gui::define_widget_deref!(Canvas);

impl Canvas {
    /// An interface that holds nothing but a canvas.
    pub fn interface() -> Result<UserInterface, ShaderError> {
        let source = include_str!("canvas.shader")
            .replace("SHADER_NAME", CANVAS_SHADER)
            .replace("EDGE_STEPS", &format!("{EDGE_STEPS:?}"))
            .replace("FIELD_PER_U", &format!("{:?}", glyphs::SIDE as f32 / (2 * glyphs::SPREAD) as f32));
        let paint = |is_plain: bool, is_glyphs: bool| {
            let source = source.replace("IS_PLAIN", &is_plain.to_string()).replace("IS_GLYPHS", &is_glyphs.to_string());
            let shader = ShaderResource::from_str(Uuid::new_v4(), &source, ResourceKind::Embedded);
            shader.map(|shader| MaterialResource::new_embedded(Material::from_shader(shader)))
        };
        let (plain_paint, picture_paint, glyph_paint) =
            (paint(true, false)?, paint(false, false)?, paint(false, true)?);

        let mut interface = UserInterface::new(vec2(1.0, 1.0));
        let mut context = interface.build_ctx();
        let widget = WidgetBuilder::new().with_width(1.0).with_height(1.0).build(&context);
        let (layers, textures) = (Layers::default(), [(Page::GLYPHS, with_sheet(|it| it.texture.clone()))].into());
        context.add(Self { widget, layers, textures, plain_paint, picture_paint, glyph_paint });
        Ok(interface)
    }

    /// Makes an interface's canvas show these layers now, and hands back those that it had, to be filled anew.
    /// Says whether a texture or a glyph is still on its way. Scenery that has gone out of sight is handed to `unload`.
    pub fn present(
        interface: &mut UserInterface,
        layers: &mut Layers,
        resources: &ResourceManager,
        unload: impl FnMut(TextureResource),
    ) -> bool {
        let found = interface.find_from_root(&mut |node| node.cast::<Self>().is_some()).map(|(handle, _)| handle);
        let Some(canvas) = found.and_then(|handle| interface.node_mut(handle).cast_mut::<Self>()) else { return false };
        std::mem::swap(&mut canvas.layers, layers);
        let mut pages: Vec<_> = canvas.layers.quads().map(|quad| quad.page).collect();
        pages.dedup();
        let unseen = canvas.textures.extract_if(|page, _| !pages.contains(page) && page.is_scenery());
        unseen.map(|(_, texture)| texture).for_each(unload);
        for page in pages {
            if !canvas.textures.contains_key(&page)
                && let Some(texture) = page.path().and_then(|path| resources.try_request(path))
            {
                canvas.textures.insert(page, texture);
            }
        }
        canvas.invalidate_visual();
        let is_loading = canvas.textures.values().any(TextureResource::is_loading);
        // The engine has already drawn its interfaces by the time that the scenes' nodes are in place.
        interface.update(interface.screen_size(), 0.0, &Default::default());
        is_loading | with_fonts(Fonts::receive) | with_sheet(Sheet::make_room)
    }

    pub fn layers(interface: &UserInterface) -> Option<&Layers> {
        interface.nodes().iter().find_map(|node| Some(&node.cast::<Self>()?.layers))
    }

    fn commit(&self, context: &mut DrawingContext, page: Page) {
        let paint = match page {
            Page::PLAIN => &self.plain_paint,
            Page::GLYPHS => &self.glyph_paint,
            _ => &self.picture_paint,
        };
        let texture = self.textures.get(&page).cloned().map_or(CommandTexture::None, CommandTexture::Texture);
        let clip = Rect::new(0.0, 0.0, self.layers.window.x, self.layers.window.y);
        context.commit(clip, Brush::Solid(Color::WHITE), texture, paint, None);
    }
}

impl Control for Canvas {
    /// Each run of quads from one page is one draw call.
    fn draw(&self, context: &mut DrawingContext) {
        for run in with_glyphs_together(self.layers.quads()).chunk_by(|one, other| one.page == other.page) {
            let page = run[0].page;
            if page == Page::PLAIN || self.textures.get(&page).is_some_and(TextureResource::is_ok) {
                for quad in run {
                    push_quad(context, quad, self.layers.placement);
                }
                self.commit(context, page);
            }
        }
    }

    fn handle_routed_message(&mut self, interface: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(interface, message);
    }
}

/// Holds glyphs back until something is drawn over one, so that a screen's text takes a few draw calls in all.
fn with_glyphs_together<'a>(quads: impl Iterator<Item = &'a Quad>) -> Vec<&'a Quad> {
    let (mut ordered, mut held, mut inked) = (Vec::new(), Vec::new(), Vec::<Area>::new());
    for quad in quads {
        if quad.page == Page::GLYPHS {
            match inked.last_mut().filter(|word| word.overlaps(quad.bounds())) {
                Some(word) => *word = Area::enclosing([word.corners(), quad.corners].as_flattened()),
                None => inked.push(quad.bounds()),
            }
            held.push(quad);
            continue;
        }
        let bounds = quad.bounds();
        if inked.iter().any(|word| word.overlaps(bounds)) {
            ordered.append(&mut held);
            inked.clear();
        }
        ordered.push(quad);
    }
    ordered.append(&mut held);
    ordered
}

pub fn push_quad(context: &mut DrawingContext, quad: &Quad, placement: Placement) {
    let first = context.last_vertex_index();
    let band = vec2(quad.edge.map_or(0.0, |edge| 2.0 * (edge * EDGE_STEPS).round()), 0.0);
    for (index, (corner, uv)) in quad.corners.into_iter().zip(quad.uv.corners()).enumerate() {
        context.push_vertex_raw(Vertex {
            pos: placement.outward(corner),
            tex_coord: uv + band,
            color: quad.tints[index / 2],
        });
    }
    context.push_triangle(first, first + 1, first + 2);
    context.push_triangle(first, first + 2, first + 3);
}

#[cfg(test)]
mod tests {
    use super::super::Image;
    use super::*;

    #[test]
    fn glyphs_wait_for_each_other_but_stay_under_what_covers_them() {
        let quad = |page, left| Quad::upright(Area::new(left, 0.0, 10.0, 10.0), Image::whole(page), Color::WHITE);
        let [button, label, other_button, other_label, shade] =
            [(Page::PLAIN, 0.0), (Page::GLYPHS, 0.0), (Page::PLAIN, 50.0), (Page::GLYPHS, 50.0), (Page::PLAIN, 5.0)]
                .map(|(page, left)| quad(page, left));
        let ordered = with_glyphs_together([&button, &label, &other_button, &other_label, &shade].into_iter());
        assert_eq!(ordered, [&button, &other_button, &label, &other_label, &shade]);
    }
}
