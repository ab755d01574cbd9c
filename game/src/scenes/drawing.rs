//! Turns a scene's rectangles and particles into the canvas's quads.

use std::collections::hash_map::Entry;

use fyrox::asset::manager::ResourceManager;
use fyrox::core::color::Color;
use fyrox::core::pool::Handle;
use fyrox::fxhash::FxHashMap;
use fyrox::graph::SceneGraph;
use fyrox::material::MaterialResource;
use fyrox::resource::texture::{Texture, TextureKind, TexturePixelKind};
use fyrox::scene::dim2::rectangle::Rectangle;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::scene::particle_system::ParticleSystem;

use crate::animation::Life;
use crate::items::{Cue, Moment};
use crate::render::palette::{faded, mixed};
use crate::render::{Area, Image, Layers, Page, Quad, Vec2, vec2};
use crate::scripts::{Anchor, PIECES_NODE, PictureScript, UNIT, emission_of, in_layout};
use crate::ui::{DESIGN, Layout};

/// The limit keeps a window that is a few pixels high from asking for thousands of copies.
const MOST_COPIES_A_SIDE: i32 = 8;
/// A picture that is one pixel wide and at most this high is a gradient.
const MOST_BANDS: u32 = 64;

/// How a material's rectangles are drawn.
#[derive(Clone)]
enum Fill {
    Texture(Page),
    /// Scenery has no material, which would keep it loaded.
    Scenery(Image),
    /// Colours from top to bottom. It is drawn with no texture, which takes half the time for a sky.
    Gradient(Vec<Color>),
}

/// Where a quad goes among the layers: the board, with its frame and the top bar, is one thing at its node's depth.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Behind,
    Pieces,
    InFront,
}

/// What a scene turned out to have.
#[derive(Default)]
pub struct Drawn {
    /// A texture is still on its way.
    pub lacks_a_texture: bool,
    pub has_particles: bool,
}

#[derive(Default)]
pub struct SceneDrawer {
    /// What each material draws, by the material's key. It holds the material, so that no other can get that key.
    fills: FxHashMap<u64, (MaterialResource, Fill)>,
    found: Vec<(Group, f32, Quad)>,
}

impl SceneDrawer {
    pub fn draw(
        &mut self,
        graph: &Graph,
        board: Handle<Node>,
        layout: Layout,
        life: Life,
        resources: &ResourceManager,
        layers: &mut Layers,
    ) -> Drawn {
        let board_depth = graph.try_get_node(board).map_or(f32::MIN, |board| board.global_position().z);
        let (mut drawn, mut quads) = (Drawn::default(), Vec::new());
        let mut to_visit = vec![(graph.get_root(), false, 0.0)];
        while let Some((handle, is_a_piece, repeat)) = to_visit.pop() {
            let node = &graph[handle];
            if !node.visibility() || !node.is_enabled() {
                continue;
            }
            let is_a_piece = is_a_piece || node.parent() == board && node.name() == PIECES_NODE;
            let anchor = if is_a_piece { None } else { node.try_get_script::<Anchor>() };
            let growth = |anchor: &Anchor| if *anchor.covers { layout.window.height / DESIGN.y } else { 1.0 };
            let repeat = anchor.map_or(repeat, |anchor| *anchor.repeats_every * UNIT * growth(anchor));
            to_visit.extend(node.children().iter().rev().map(|&child| (child, is_a_piece, repeat)));

            if let Some(rectangle) = node.cast::<Rectangle>() {
                let picture = if is_a_piece { None } else { node.try_get_script::<PictureScript>() };
                let scenery = picture.map(|it| it.picture.image()).filter(|it| it.page.is_scenery()).map(Fill::Scenery);
                match scenery.as_ref().or_else(|| fill(&mut self.fills, rectangle.material(), resources)) {
                    Some(fill) => push_quads(rectangle, fill, &mut quads),
                    None => drawn.lacks_a_texture = true,
                }
            } else if node
                .cast::<ParticleSystem>()
                .is_some_and(|it| it.is_playing() || Cue::Idle.is_named_in(it.name()))
            {
                drawn.has_particles = true;
                quads.extend(particles(node, life, resources));
            } else {
                continue;
            }
            let depth = node.global_position().z;
            let group = match depth > board_depth {
                _ if is_a_piece => Group::Pieces,
                true => Group::Behind,
                false => Group::InFront,
            };
            let transform = in_layout(&node.global_transform());
            for shift in copies(repeat, layout.window.width) {
                let origin = layout.safe.centre() + vec2(shift, 0.0);
                let in_window = |corner: Vec2| origin + transform.outward(corner * UNIT);
                let placed = quads.iter().map(|quad| Quad { corners: quad.corners.map(in_window), ..*quad });
                self.found.extend(placed.map(|quad| (group, depth, quad)));
            }
            quads.clear();
        }

        self.found.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
        layers.backdrop.clear();
        layers.stage.clear();
        for (group, _, quad) in self.found.drain(..) {
            if group == Group::Behind { &mut layers.backdrop } else { &mut layers.stage }.push(quad);
        }
        drawn
    }
}

/// How far to the side each copy of something goes.
fn copies(repeat: f32, window_width: f32) -> impl Iterator<Item = f32> {
    let each_side = if repeat > 0.0 { ((window_width - repeat) / (2.0 * repeat)).ceil() as i32 } else { 0 };
    let each_side = each_side.clamp(0, MOST_COPIES_A_SIDE);
    (-each_side..=each_side).map(move |index| index as f32 * repeat)
}

/// The particles of a system that flows by itself, in its node's units. They fade as the screen comes to rest.
fn particles(system: &Node, life: Life, resources: &ResourceManager) -> Vec<Quad> {
    let Some(emission) = emission_of(system).filter(|_| life.strength > 0.0) else { return Vec::new() };
    let moment = Moment::Flow { seconds: life.seconds + Life::phase(system.global_position().xy()) };
    let figures = emission.figures(moment, crc32fast::hash(system.name().as_bytes()), resources);
    figures.into_iter().map(|figure| figure.tinted(faded(figure.tint, life.strength)).into()).collect()
}

/// The quads are in the rectangle's units.
fn push_quads(rectangle: &Rectangle, fill: &Fill, quads: &mut Vec<Quad>) {
    let (tint, mut push) = (rectangle.color(), |quad| quads.push(quad));
    let flip = vec2(rectangle.is_flip_x().into(), rectangle.is_flip_y().into()).map(|flip: f32| 1.0 - 2.0 * flip);
    let band = |from: f32, to: f32| {
        let corners = Area::new(-0.5, from - 0.5, 1.0, to - from).corners();
        corners.map(|corner| corner.component_mul(&flip))
    };
    match fill {
        &Fill::Texture(page) => {
            let uv = rectangle.uv_rect();
            let uv = Area::new(uv.x(), uv.y(), uv.w(), uv.h());
            push(Quad { corners: band(0.0, 1.0), page, uv, tints: [tint; 2], edge: None });
        }
        &Fill::Scenery(Image { page, uv, .. }) => {
            push(Quad { corners: band(0.0, 1.0), page, uv, tints: [tint; 2], edge: None })
        }
        // As a texture would be read: each colour is at the middle of its pixel.
        Fill::Gradient(colours) => {
            let last = colours.len() - 1;
            let middle = |index: usize| ((index as f32 - 0.5) / colours.len() as f32).clamp(0.0, 1.0);
            for index in 0..=colours.len() {
                let tints = [index.saturating_sub(1), index.min(last)].map(|index| mixed(colours[index], tint));
                let corners = band(middle(index), middle(index + 1));
                push(Quad { corners, page: Page::PLAIN, uv: Area::default(), tints, edge: None });
            }
        }
    }
}

/// `None` while its texture is loading.
fn fill<'a>(
    known: &'a mut FxHashMap<u64, (MaterialResource, Fill)>,
    material: &MaterialResource,
    resources: &ResourceManager,
) -> Option<&'a Fill> {
    let unknown = match known.entry(material.key()) {
        Entry::Occupied(known) => return Some(&known.into_mut().1),
        Entry::Vacant(unknown) => unknown,
    };
    let texture = material.data_ref().as_loaded_ref().and_then(|material| material.texture("diffuseTexture"));
    if material.is_loading() || texture.as_ref().is_some_and(|texture| texture.is_loading()) {
        return None;
    }
    let gradient = texture.as_ref().and_then(|texture| gradient(texture.data_ref().as_loaded_ref()?));
    let page = texture.map_or(Page::PLAIN, |texture| Page::of_texture(&texture, resources));
    Some(&unknown.insert((material.clone(), gradient.map_or(Fill::Texture(page), Fill::Gradient))).1)
}

fn gradient(texture: &Texture) -> Option<Vec<Color>> {
    let TextureKind::Rectangle { width: 1, height: 1..=MOST_BANDS } = texture.kind() else { return None };
    let pixels = texture.mip_level_data(0);
    match texture.pixel_kind() {
        TexturePixelKind::RGB8 => Some(pixels.as_chunks().0.iter().map(|&[r, g, b]| Color::opaque(r, g, b)).collect()),
        TexturePixelKind::RGBA8 => {
            Some(pixels.as_chunks().0.iter().map(|&[r, g, b, a]| Color::from_rgba(r, g, b, a)).collect())
        }
        _ => None,
    }
}
