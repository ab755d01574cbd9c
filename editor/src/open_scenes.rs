//! What every open scene or prefab needs, as no script runs in the editor: its pictures, a view of it, and a check.

use std::collections::HashMap;
use std::path::Path;

use blastbox::authoring::{self, DESIGN, ItemScript, UNIT, Upgrade};
use fyrox::core::algebra::Vector3;
use fyrox::core::log::Log;
use fyrox::core::uuid::Uuid;
use fyrox::graph::SceneGraph;
use fyrox::scene::camera::{OrthographicProjection, Projection};
use fyrox::scene::graph::Graph;
use fyrox::scene::sound::listener::Listener;
use fyroxed_base::scene::GameScene;
use fyroxed_base::{Editor, Message};

use crate::pictures::Pictures;
use crate::tracks;

#[derive(Default)]
pub struct OpenScenes {
    pictures: Pictures,
    /// For each scene that has been in front, the faults that have been reported.
    faults: HashMap<Uuid, Vec<String>>,
}

impl OpenScenes {
    /// Looks after the scene in front. If its faults have changed, it gives them.
    pub fn update(&mut self, editor: &mut Editor) -> Option<&[String]> {
        let entry = editor.scenes.current_scene_entry_mut();
        let scene = entry.controller.downcast_mut::<GameScene>()?;
        let graph = &mut editor.engine.scenes[scene.scene].graph;
        if authoring::upgrade_items(graph, Upgrade::Own) {
            editor.message_sender.send(Message::ForceSync);
        }
        self.pictures.show(entry.id, graph, &editor.engine.resource_manager);
        if has_lost_its_zoom(scene, graph) || !self.faults.contains_key(&entry.id) {
            editor.message_sender.send(Message::SetEditorCameraProjection(face(scene, graph)));
        }
        let reported = self.faults.entry(entry.id).or_insert_with(|| {
            pin_listener(scene, graph);
            tracks::detach(graph);
            Vec::new()
        });

        let faults = authoring::faults(graph, scene.scene_content_root, &|path| Path::new(path).is_file());
        if faults == *reported {
            return None;
        }
        for fault in faults.iter().filter(|fault| !reported.contains(fault)) {
            Log::err(fault);
        }
        *reported = faults;
        Some(reported)
    }

    /// The scene in front gets its pictures back with the next update, and any other when it comes to the front.
    pub fn prepare_to_save(&mut self, editor: &mut Editor) {
        for entry in editor.scenes.iter() {
            let Some(scene) = entry.controller.downcast_ref::<GameScene>() else { continue };
            let graph = &mut editor.engine.scenes[scene.scene].graph;
            self.pictures.take_away(entry.id, graph, &editor.engine.resource_manager);
            tracks::renew_ids(graph);
        }
    }
}

/// A scene's file has the listener's position, which would otherwise follow the editor's camera.
fn pin_listener(scene: &GameScene, graph: &mut Graph) {
    let listener = graph.find(scene.editor_objects_root, &mut |node| node.cast::<Listener>().is_some());
    if let Some(listener) = listener.map(|(handle, _)| handle) {
        graph.link_nodes(listener, scene.editor_objects_root);
    }
}

/// The editor's switch between 2D and 3D resets the zoom, also when it only follows a change of tabs.
pub fn has_lost_its_zoom(scene: &GameScene, graph: &Graph) -> bool {
    let stock = OrthographicProjection::default().vertical_size;
    matches!(graph[scene.camera_controller.camera].projection(), Projection::Orthographic(it) if it.vertical_size == stock)
}

/// Points the editor's camera straight at a phone's screen, or at one item.
fn face(scene: &mut GameScene, graph: &mut Graph) -> Projection {
    let camera = &mut scene.camera_controller;
    camera.set_yaw(0.0);
    camera.set_pitch(0.0);
    camera.z_offset = 0.0;
    graph[camera.pivot].local_transform_mut().set_position(Vector3::z() * -5.0);
    let is_an_item = graph[scene.scene_content_root].has_script::<ItemScript>();
    let vertical_size = if is_an_item { 1.5 } else { 0.555 * DESIGN.y / UNIT };
    Projection::Orthographic(OrthographicProjection { z_near: 0.0, z_far: 16.0, vertical_size })
}
