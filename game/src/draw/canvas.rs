//! The one widget. A scene camera would cost many times as much, and its tone mapping changes the colours.

use fyrox::asset::untyped::ResourceKind;
use fyrox::core::color::Color;
use fyrox::core::math::Rect;
use fyrox::core::pool::Handle;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::graph::SceneGraph;
use fyrox::gui::brush::Brush;
use fyrox::gui::draw::{CommandTexture, Draw, DrawingContext, Vertex};
use fyrox::gui::message::UiMessage;
use fyrox::gui::widget::{Widget, WidgetBuilder};
use fyrox::gui::{Control, UiContainer, UiNode, UserInterface};
use fyrox::material::shader::{ShaderError, ShaderResource, ShaderResourceExtension};
use fyrox::material::{Material, MaterialResource};
use fyrox::resource::texture::TextureResource;

use super::atlas::ATLAS;
use super::{Picture, Placement, Quad, Vec2, vec2};

/// A glyph's edge reaches the shader as a whole number of these parts.
const EDGE_STEPS: f32 = 32.0;

/// What the canvas shows, back to front.
#[derive(Clone, Debug, Default)]
pub struct Layers {
    /// Only its tints are drawn, which is much quicker for what covers the whole window.
    pub sky: Picture,
    pub behind: Picture,
    /// The scene's nodes, in the scene's units. Its script fills this.
    pub stage: Vec<Quad>,
    /// Leaves the nodes out.
    pub hides_stage: bool,
    pub in_front: Picture,
    /// Where the scene lies in the layout.
    pub stage_placement: Placement,
    /// Where the layout lies in the window.
    pub placement: Placement,
    pub window: Vec2,
}

#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[type_uuid(id = "0b1f5a0e-6c53-4d0c-9a41-53c7c2f0a8d1")]
pub struct Canvas {
    widget: Widget,
    #[visit(skip)]
    #[reflect(hidden)]
    layers: Layers,
    atlas: TextureResource,
    paint: MaterialResource,
    plain_paint: MaterialResource,
}

fyrox::gui::define_widget_deref!(Canvas);

impl Canvas {
    /// Makes an interface that holds nothing but a canvas.
    pub fn install(interfaces: &mut UiContainer, atlas: TextureResource) -> Result<(), ShaderError> {
        let source = include_str!("canvas.shader")
            .replace("EDGE_STEPS", &format!("{EDGE_STEPS:?}"))
            .replace("FIELD_PER_U", &format!("{:?}", ATLAS.size[0] / (2.0 * ATLAS.font.spread)));
        let mix = |is_plain: bool| {
            let source = source.replace("IS_PLAIN", &is_plain.to_string());
            let shader = ShaderResource::from_str(Uuid::new_v4(), &source, ResourceKind::Embedded);
            shader.map(|shader| MaterialResource::new_embedded(Material::from_shader(shader)))
        };
        let (paint, plain_paint) = (mix(false)?, mix(true)?);

        let mut interface = UserInterface::new(vec2(1.0, 1.0));
        let mut context = interface.build_ctx();
        let widget = WidgetBuilder::new().with_width(1.0).with_height(1.0).build(&context);
        context.add(Self { widget, layers: Layers::default(), atlas, paint, plain_paint });
        interfaces.add(interface);
        Ok(())
    }

    /// The layers, which will be drawn anew.
    pub fn edit(interfaces: &mut UiContainer) -> Option<&mut Layers> {
        let (interface, handle) = interfaces.iter_mut().find_map(|interface| {
            let handle = Self::find(interface)?;
            Some((interface, handle))
        })?;
        let canvas = interface.node_mut(handle).cast_mut::<Self>()?;
        canvas.invalidate_visual();
        Some(&mut canvas.layers)
    }

    pub fn read(interfaces: &UiContainer) -> Option<&Layers> {
        interfaces.iter().find_map(|interface| Some(&interface.node(Self::find(interface)?).cast::<Self>()?.layers))
    }

    fn find(interface: &UserInterface) -> Option<Handle<UiNode>> {
        interface.find_from_root(&mut |node| node.cast::<Self>().is_some()).map(|(handle, _)| handle)
    }
}

impl Control for Canvas {
    fn draw(&self, context: &mut DrawingContext) {
        let Layers { sky, behind, stage, hides_stage, in_front, stage_placement, placement, window } = &self.layers;
        let commit = |context: &mut DrawingContext, paint| {
            let (clip, atlas) = (Rect::new(0.0, 0.0, window.x, window.y), CommandTexture::Texture(self.atlas.clone()));
            context.commit(clip, Brush::Solid(Color::WHITE), atlas, paint, None);
        };
        sky.quads.iter().for_each(|quad| push_quad(context, quad, *placement));
        commit(context, &self.plain_paint);

        let on_stage = stage_placement.within(*placement);
        let stage = if *hides_stage { &[][..] } else { stage };
        for (quads, placement) in [(&behind.quads[..], *placement), (stage, on_stage), (&in_front.quads, *placement)] {
            quads.iter().for_each(|quad| push_quad(context, quad, placement));
        }
        commit(context, &self.paint);
    }

    fn handle_routed_message(&mut self, interface: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(interface, message);
    }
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
