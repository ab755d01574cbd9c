//! Figures as `Rectangle` nodes. A scene's X runs to the left and its Y runs up; its Z is the layer, reversed.

use fyrox::core::algebra::{UnitQuaternion, Vector3};
use fyrox::core::math::Rect;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::gui::UiContainer;
use fyrox::scene::dim2::rectangle::Rectangle;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::script::ScriptTrait;

use crate::draw::{Area, Canvas, Figure, Quad, Sprite, vec2};

/// Scene units between two layers: small, so that all stay in a camera's range.
const LAYER_DEPTH: f32 = -0.01;

/// The first script of this type in a scene.
pub fn find_script<S: ScriptTrait>(graph: &mut Graph) -> Option<&mut S> {
    graph.linear_iter_mut().find_map(|node| node.try_get_script_mut())
}

/// Sets all that shows of a node, so nothing is left over from its last use.
pub fn pose(node: &mut Node, figure: &Figure) {
    node.set_visibility(true);
    node.local_transform_mut()
        .set_position(Vector3::new(-figure.centre.x, -figure.centre.y, figure.layer * LAYER_DEPTH))
        .set_scale(figure.size.push(1.0))
        .set_rotation(UnitQuaternion::from_axis_angle(&Vector3::z_axis(), figure.turn));
    if let Some(rectangle) = node.cast_mut::<Rectangle>() {
        let uv = figure.uv();
        rectangle.set_uv_rect(Rect::new(uv.left, uv.top, uv.width, uv.height));
        rectangle.set_color(figure.tint);
    }
}

/// The pose of a node, with a sprite that the caller knows.
pub fn read_figure(node: &Node, sprite: Sprite) -> Figure {
    let transform = node.local_transform();
    let (position, rotation) = (transform.position(), transform.rotation());
    let tint = node.cast::<Rectangle>().map(Rectangle::color).unwrap_or_default();
    Figure::new(sprite, vec2(-position.x, -position.y), 1.0)
        .sized(transform.scale().xy())
        .turned(2.0 * rotation.k.atan2(rotation.w))
        .tinted(tint)
        .on_layer(position.z / LAYER_DEPTH)
}

/// Copies a node's visible children to the canvas. It reads local transforms, as global ones lag by a frame.
pub fn show_on_canvas(graph: &Graph, parent: Handle<Node>, interfaces: &mut UiContainer) {
    let (Ok(parent), Some(layers)) = (graph.try_get_node(parent), Canvas::edit(interfaces)) else { return };
    let mut nodes: Vec<_> =
        parent.children().iter().map(|&child| &graph[child]).filter(|node| node.visibility()).collect();
    nodes.sort_by(|a, b| b.local_transform().position().z.total_cmp(&a.local_transform().position().z));
    layers.stage.clear();
    layers.stage.extend(nodes.into_iter().filter_map(|node| {
        let uv = node.cast::<Rectangle>()?.uv_rect();
        let Figure { centre, size, turn, tint, .. } = read_figure(node, Sprite::White);
        Some(Quad::turned(centre, size, turn, Area::new(uv.x(), uv.y(), uv.w(), uv.h()), tint))
    }));
}

/// Copies of a template node, which are handed out anew for each frame.
#[derive(Clone, Debug, Default)]
pub struct NodePool {
    /// Each with the figure that it shows. Posing a node again would make the engine work out its place anew.
    nodes: Vec<(Handle<Node>, Option<Figure>)>,
    in_use: usize,
}

impl NodePool {
    /// The next free node, posed as this figure.
    pub fn show<'a>(
        &mut self,
        figure: &Figure,
        template: Handle<Node>,
        parent: Handle<Node>,
        graph: &'a mut Graph,
    ) -> &'a mut Node {
        if self.in_use == self.nodes.len() {
            let node = graph.add_node(graph.copy_single_node(template));
            graph.link_nodes(node, parent);
            self.nodes.push((node, None));
        }
        let (node, shown) = &mut self.nodes[self.in_use];
        self.in_use += 1;
        if shown.replace(*figure) != Some(*figure) {
            pose(&mut graph[*node], figure);
        }
        &mut graph[*node]
    }

    pub fn remove_all(&mut self, graph: &mut Graph) {
        std::mem::take(self).nodes.into_iter().for_each(|(node, _)| graph.remove_node(node));
    }

    /// Hides the nodes that this frame has not used, and frees all for the next.
    pub fn end_frame(&mut self, graph: &mut Graph) {
        for (node, shown) in &mut self.nodes[std::mem::take(&mut self.in_use)..] {
            if shown.take().is_some() {
                graph[*node].set_visibility(false);
            }
        }
    }
}
