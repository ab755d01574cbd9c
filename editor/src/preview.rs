//! The level in the scene view as the player will see it: top bar, frame, pieces and buttons.
//!
//! The game's own canvas draws all that onto one rectangle, which is the editor's own node and so is never saved.
//! The scene's rectangles lie behind it or in front of it, as they do in the game.

use std::time::Instant;

use blastbox::authoring::{
    self, Canvas, DESIGN, Diagram, Frame, ItemScript, LoadedGame, RecordPreview, UNIT, Vec2, board_transform,
    find_board,
};
use blastbox_rules::{Cell, Record};
use fyrox::core::algebra::Vector3;
use fyrox::core::color::Color;
use fyrox::core::log::Log;
use fyrox::core::math::Rect;
use fyrox::core::math::plane::Plane;
use fyrox::core::pool::Handle;
use fyrox::engine::{Engine, GraphicsContext};
use fyrox::graph::SceneGraph;
use fyrox::gui::UserInterface;
use fyrox::material::shader::ShaderError;
use fyrox::material::{Material, MaterialResource};
use fyrox::renderer::ui_renderer::UiRenderInfo;
use fyrox::resource::texture::{TextureResource, TextureResourceExtension};
use fyrox::scene::Scene;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::dim2::rectangle::RectangleBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyroxed_base::scene::GameScene;

/// A rectangle that is as deep as the board is drawn over it.
const BEHIND_BOARD: f32 = 0.002;

/// The scene view, as it is now.
pub struct Viewpoint<'a> {
    pub scene: &'a GameScene,
    pub graph: &'a Graph,
    /// Where it lies in the window.
    pub frame: Rect<f32>,
}

pub struct Preview {
    scene: Handle<Scene>,
    screen: Handle<Node>,
    texture: TextureResource,
    canvas: UserInterface,
    /// The game on show, with the moment at which its move began. `None` for a draft that cannot be played.
    rehearsal: Option<(RecordPreview, Instant)>,
    /// The draft's cells, which show if there is no rehearsal or if they are `in_front`.
    diagram: Diagram,
    is_diagram_in_front: bool,
    frame: Frame,
    /// What the board's node did to the frame that is on the texture. `None` has it drawn anew.
    drawn: Option<authoring::Transform>,
}

impl Preview {
    pub fn new(scene: &GameScene, graph: &mut Graph) -> Result<Self, ShaderError> {
        let texture = TextureResource::new_render_target(DESIGN.x as u32, DESIGN.y as u32);
        let mut material = Material::standard_2d();
        material.bind("diffuseTexture", texture.clone());
        let screen = RectangleBuilder::new(BaseBuilder::new().with_name("Level preview"))
            .with_material(MaterialResource::new_embedded(material))
            .with_flip_y(true);
        let screen = graph.add_node(screen.build_node());
        graph[screen].local_transform_mut().set_scale((DESIGN / UNIT).push(1.0));
        graph.link_nodes(screen, scene.editor_objects_root);

        let mut canvas = Canvas::interface()?;
        canvas.set_screen_size(DESIGN);
        Ok(Self {
            scene: scene.scene,
            screen,
            texture,
            canvas,
            rehearsal: Default::default(),
            diagram: Default::default(),
            is_diagram_in_front: Default::default(),
            frame: Default::default(),
            drawn: Default::default(),
        })
    }

    pub fn remove(self, graph: &mut Graph) {
        graph.remove_node(self.screen);
    }

    /// Shows a record's move with this number, or its opening for 0. Without a record it shows the draft.
    pub fn rehearse(&mut self, game: &LoadedGame, record: Option<&Record>, moves: usize, position: u64) {
        let rehearsal = record.and_then(|record| RecordPreview::new(game, record, moves, position));
        self.rehearsal = rehearsal.map(|rehearsal| (rehearsal, Instant::now()));
        self.drawn = None;
    }

    pub fn set_diagram(&mut self, diagram: Diagram, is_in_front: bool) {
        self.diagram = diagram;
        self.is_diagram_in_front = is_in_front;
        self.drawn = None;
    }

    /// Says whether it still moves.
    pub fn draw(&mut self, engine: &mut Engine, game: &LoadedGame) -> bool {
        let graph = &mut engine.scenes[self.scene].graph;
        let Some(board) = find_board(graph) else { return false };
        let (transform, depth) = (board_transform(graph, board), graph[board].global_position().z + BEHIND_BOARD);
        graph[self.screen].local_transform_mut().set_position(Vector3::z() * depth);
        if self.drawn == Some(transform) {
            return false;
        }
        self.frame = match self.rehearsal.as_ref().filter(|_| !self.is_diagram_in_front) {
            Some((rehearsal, began)) => {
                rehearsal.draw(game, transform, began.elapsed().as_secs_f64(), &engine.resource_manager)
            }
            None => authoring::draw_diagram(game, &self.diagram, transform),
        };
        let is_loading = Canvas::present(&mut self.canvas, &mut self.frame.layers, &engine.resource_manager, drop);
        if let GraphicsContext::Initialized(graphics) = &mut engine.graphics_context {
            Log::verify(graphics.renderer.render_ui(UiRenderInfo {
                ui: &self.canvas,
                render_target: Some(self.texture.clone()),
                clear_color: Color::TRANSPARENT,
                resource_manager: &engine.resource_manager,
            }));
        }
        self.drawn = Some(transform).filter(|_| !is_loading && !self.frame.is_moving);
        self.drawn.is_none()
    }

    /// Where a point of the window lies on the preview's plane.
    fn hit(&self, Viewpoint { scene, graph, frame }: &Viewpoint, point: Vec2) -> Option<Vector3<f32>> {
        let ray = graph[scene.camera_controller.camera].make_ray(point - frame.position, frame.size);
        ray.plane_intersection_point(&Plane::from_normal_and_point(
            &Vector3::z(),
            &graph[self.screen].global_position(),
        )?)
    }

    /// The cell that is nearest to a point of the window, and whether the point is in it, while the cells are on show.
    pub fn cell_at(&self, view: &Viewpoint, point: Vec2) -> Option<(Cell, bool)> {
        self.frame.cell_at(DESIGN / 2.0 - self.hit(view, point)?.xy() * UNIT)
    }

    /// The scene's node for the piece at a point of the window, unless one of its own rectangles covers that.
    pub fn item_at(&self, view @ Viewpoint { scene, graph, .. }: &Viewpoint, point: Vec2) -> Option<Handle<Node>> {
        let (hit, depth) = (self.hit(view, point)?, graph[self.screen].global_position());
        let covers = |node: &Node| {
            let local = node.global_transform().try_inverse().map(|inverse| inverse.transform_point(&hit.into()));
            let is_in_front = node.global_position().z < depth.z && node.global_visibility();
            is_in_front && node.is_rectangle() && local.is_some_and(|local| local.coords.xy().amax() <= 0.5)
        };
        let is_covered = graph.traverse_iter(scene.scene_content_root).any(|(_, node)| covers(node));
        item_node(graph, self.frame.piece_at(DESIGN / 2.0 - hit.xy() * UNIT).filter(|_| !is_covered)?.0)
    }
}

/// The scene's own node for a kind of item.
pub fn item_node(graph: &Graph, kind: &str) -> Option<Handle<Node>> {
    let is_it = |node: &Node| node.try_get_script::<ItemScript>().is_some_and(|item| item.kind.0 == kind);
    graph.pair_iter().find(|(_, node)| is_it(node) && !authoring::is_a_piece(graph, node)).map(|(handle, _)| handle)
}
