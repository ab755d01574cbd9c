//! A grid of cells in the game's own art: the board that is painted on, the palette, and a thumbnail.

use std::collections::HashMap;

use blastbox::authoring::{Area, Diagram, Figure, Page, Placement, Vec2, push_quad};
use blastbox_rules::Cell;
use fyrox::asset::manager::ResourceManager;
use fyrox::core::color::Color;
use fyrox::core::pool::Handle;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::gui::brush::Brush;
use fyrox::gui::draw::{CommandTexture, DrawingContext};
use fyrox::gui::message::UiMessage;
use fyrox::gui::widget::{Widget, WidgetBuilder};
use fyrox::gui::{BuildContext, Control, UiNode, UserInterface};
use fyrox::resource::texture::TextureResource;

const WELL: Color = Color::opaque(0x2A, 0x1A, 0x5E);

#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[type_uuid(id = "61d4f0b2-8e37-4a9c-b5d1-0c72e9a4f863")]
pub struct Tiles {
    widget: Widget,
    #[visit(skip)]
    #[reflect(hidden)]
    textures: HashMap<Page, TextureResource>,
    #[visit(skip)]
    #[reflect(hidden)]
    pub diagram: Diagram,
}

fyrox::gui::define_widget_deref!(Tiles);

impl Tiles {
    pub fn build(widget: WidgetBuilder, context: &mut BuildContext) -> Handle<Self> {
        context.add(Self { widget: widget.build(context), textures: HashMap::new(), diagram: Diagram::default() })
    }

    pub fn show(&mut self, diagram: Diagram, resources: &ResourceManager) {
        for page in diagram.figures.iter().map(|figure| figure.image.page) {
            if !self.textures.contains_key(&page) {
                self.textures.extend(page.path().and_then(|path| resources.try_request(path)).map(|it| (page, it)));
            }
        }
        self.diagram = diagram;
        self.invalidate_visual();
    }

    /// Where the cells lie in the window.
    pub fn on_screen(&self) -> Placement {
        let bounds = self.screen_bounds();
        self.fitted(Area::new(bounds.x(), bounds.y(), bounds.w(), bounds.h()))
    }

    /// The cell that is nearest to a point of the window, and whether the point is in it.
    pub fn cell_at(&self, point: Vec2) -> Option<(Cell, bool)> {
        self.diagram.cell_at(self.on_screen().inward(point))
    }

    fn fitted(&self, area: Area) -> Placement {
        Placement::fitting(self.diagram.extent.add_scalar(0.25), area, 72.0)
    }
}

impl Control for Tiles {
    fn draw(&self, context: &mut DrawingContext) {
        let size = self.actual_local_size();
        let placement = self.fitted(Area::new(0.0, 0.0, size.x, size.y));
        let well = [Figure::place(Vec2::zeros(), 1.0).sized(self.diagram.extent.add_scalar(0.25)).tinted(WELL)];
        for run in [&well[..]].into_iter().chain(self.diagram.figures.chunk_by(|a, b| a.image.page == b.image.page)) {
            for &figure in run {
                push_quad(context, &figure.into(), placement);
            }
            let texture =
                self.textures.get(&run[0].image.page).cloned().map_or(CommandTexture::None, CommandTexture::Texture);
            context.commit(self.clip_bounds(), Brush::Solid(Color::WHITE), texture, &self.material, None);
        }
    }

    fn handle_routed_message(&mut self, interface: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(interface, message);
    }
}
