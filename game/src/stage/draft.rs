//! Builds the scene files in `data/scenes`.

use fyrox::core::algebra::Vector3;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::material::MaterialResource;
use fyrox::scene::Scene;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::camera::{CameraBuilder, OrthographicProjection, Projection};
use fyrox::scene::dim2::rectangle::RectangleBuilder;
use fyrox::scene::node::Node;
use fyrox::scene::pivot::PivotBuilder;
use fyrox::scene::transform::TransformBuilder;

use super::nodes::pose;
use crate::draw::Figure;
use crate::draw::palette::{SKY, WHITE};

/// Where the editor's camera first looks.
pub const STAGE_PLACE: Vector3<f32> = Vector3::new(0.0, 1.0, 2.5);

pub struct SceneDraft {
    pub scene: Scene,
    material: MaterialResource,
}

impl SceneDraft {
    /// A scene with only a camera. The running game turns it off; it is there for the editor's preview.
    pub fn new(material: MaterialResource) -> Self {
        let mut draft = Self { scene: Scene::new(), material };
        draft.scene.set_skybox(None);
        draft.scene.rendering_options.clear_color = Some(SKY[0].srgb_to_linear());
        draft.scene.rendering_options.ambient_lighting_color = WHITE;
        let back = TransformBuilder::new().with_local_position(STAGE_PLACE - Vector3::z() * 5.0).build();
        let projection = OrthographicProjection { z_near: 0.0, z_far: 16.0, vertical_size: 5.0 };
        CameraBuilder::new(BaseBuilder::new().with_name("Camera").with_local_transform(back))
            .with_projection(Projection::Orthographic(projection))
            .build(&mut draft.scene.graph);
        draft
    }

    /// A group at the top of the scene. The game ignores its place.
    pub fn stage(&mut self, name: &str) -> Handle<Node> {
        let stage = self.group(name, self.scene.graph.get_root());
        self.scene.graph[stage].local_transform_mut().set_position(STAGE_PLACE);
        stage
    }

    pub fn group(&mut self, name: &str, parent: Handle<Node>) -> Handle<Node> {
        self.add(PivotBuilder::new(BaseBuilder::new().with_name(name)).build_node(), parent)
    }

    /// The node's tag names its sprite.
    pub fn figure(&mut self, name: &str, figure: Figure, parent: Handle<Node>) -> Handle<Node> {
        let base = BaseBuilder::new().with_name(name).with_tag(figure.sprite.as_ref().into()).with_cast_shadows(false);
        let mut node = RectangleBuilder::new(base).with_material(self.material.clone()).build_node();
        pose(&mut node, &figure);
        self.add(node, parent)
    }

    fn add(&mut self, node: Node, parent: Handle<Node>) -> Handle<Node> {
        let handle = self.scene.graph.add_node(node);
        self.scene.graph.link_nodes(handle, parent);
        handle
    }
}
