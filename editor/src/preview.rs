//! The level in the scene view, in a phone's frame. Its nodes are the editor's own, so they are never saved.

use std::time::Instant;

use blastbox::internal::authoring::{self, FRAME, NodePool, Plan, STAGE_PLACE};
use blastbox_rules::{Draft, Record};
use fyrox::core::algebra::Vector3;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::material::MaterialResource;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::camera::{OrthographicProjection, Projection};
use fyrox::scene::dim2::rectangle::RectangleBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::scene::pivot::PivotBuilder;
use fyroxed_base::scene::GameScene;

pub struct Preview {
    root: Handle<Node>,
    template: Handle<Node>,
    pool: NodePool,
    /// When the move on show began. `None` shows the draft itself, for one that cannot be played.
    rehearsal: Option<Instant>,
}

impl Preview {
    /// Also points the editor's camera at it.
    pub fn new(scene: &mut GameScene, graph: &mut Graph, material: MaterialResource) -> Self {
        let root = graph.add_node(PivotBuilder::new(BaseBuilder::new().with_name("Level preview")).build_node());
        graph[root].local_transform_mut().set_position(STAGE_PLACE);
        // All share one material: the renderer keeps memory for each that it meets.
        let template = graph.add_node(
            RectangleBuilder::new(BaseBuilder::new().with_visibility(false)).with_material(material).build_node(),
        );
        graph.link_nodes(root, scene.editor_objects_root);
        graph.link_nodes(template, root);

        let camera = &mut scene.camera_controller;
        camera.set_yaw(0.0);
        camera.set_pitch(0.0);
        camera.z_offset = 0.0;
        graph[camera.pivot].local_transform_mut().set_position(STAGE_PLACE + Vector3::new(0.4, 0.0, -5.0));
        Self { root, template, pool: NodePool::default(), rehearsal: None }
    }

    pub fn remove(self, graph: &mut Graph) {
        graph.remove_node(self.root);
    }

    pub fn projection() -> Projection {
        Projection::Orthographic(OrthographicProjection { z_near: 0.0, z_far: 16.0, vertical_size: 0.55 * FRAME.y })
    }

    /// Shows a record's move with this number, or its opening for 0. Without a record it shows the draft.
    pub fn rehearse(&mut self, graph: &mut Graph, record: Option<&Record>, moves: usize) {
        if let Some(record) = record {
            authoring::rehearse(graph, record, moves);
        }
        self.rehearsal = record.map(|_| Instant::now());
    }

    /// Says whether it still moves.
    pub fn draw(&mut self, graph: &mut Graph, draft: &Draft) -> bool {
        let played =
            self.rehearsal.and_then(|began| authoring::rehearsal(draft.game(), graph, began.elapsed().as_secs_f64()));
        let (board, is_moving) = played.unwrap_or_else(|| {
            (if draft.can_have_layers() { Plan::portrait(draft) } else { Plan::of(draft, 0).with_faults(draft) }, false)
        });
        let cell_size = authoring::board_setup(draft.game(), graph).map_or(f32::MAX, |setup| setup.cell_size);
        for figure in authoring::framed(draft.game(), board, cell_size) {
            // A camera takes a node's colour as linear.
            self.pool.show(&figure.tinted(figure.tint.srgb_to_linear()), self.template, self.root, graph);
        }
        self.pool.end_frame(graph);
        is_moving
    }
}
