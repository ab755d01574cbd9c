//! Has the engine read changed files again, and then the scenes that are made of them.
//!
//! The engine passes a changed prefab on to running scenes, but not to the scenes that it holds as resources.

use std::collections::HashSet;
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};

use fyrox::asset::event::ResourceEvent;
use fyrox::asset::manager::ResourceManager;
use fyrox::asset::untyped::UntypedResource;
use fyrox::core::uuid::Uuid;
use fyrox::resource::model::Model;

use crate::animation::Time;
use crate::assets;

/// The engine sends no word of a reload that fails, and a prefab that contains itself would be read for ever.
const PATIENCE: Time = 10.0;

/// One round of it.
pub struct Reloading {
    round: Vec<UntypedResource>,
    waiting: Vec<UntypedResource>,
    events: Receiver<ResourceEvent>,
    deadline: Time,
}

impl Reloading {
    /// Only the files that the engine holds need it.
    pub fn of_files(changed: &[&str], resources: &ResourceManager, now: Time) -> Self {
        retire_embedded(resources);
        let paths = changed.iter().map(|path| path.strip_suffix(".options").unwrap_or(path));
        let paths: HashSet<_> = paths.filter(|path| assets::file(path).is_some()).map(Path::new).collect();
        let is_changed = |resource: &_| resources.resource_path(resource).is_some_and(|path| paths.contains(&*path));
        Self::start(is_changed, resources, now + PATIENCE)
    }

    /// Called in each frame until it gives `None`.
    pub fn advance(mut self, resources: &ResourceManager, now: Time) -> Option<Self> {
        for event in self.events.try_iter() {
            if let ResourceEvent::Reloaded(resource) = event {
                self.waiting.retain(|other| *other != resource);
            }
        }
        if self.round.is_empty() || now > self.deadline {
            None
        } else if self.waiting.is_empty() {
            Some(Self::start(|resource| is_made_of(resource, &self.round), resources, self.deadline))
        } else {
            Some(self)
        }
    }

    fn start(is_due: impl Fn(&UntypedResource) -> bool, resources: &ResourceManager, deadline: Time) -> Self {
        let mut round = resources.state().resources();
        round.retain(|resource| resource.is_ok() && is_due(resource));
        let (sender, events) = channel();
        resources.state().event_broadcaster.add(sender);
        for resource in &round {
            resources.state().reload_resource(resource.clone());
        }
        Self { waiting: round.clone(), round, events, deadline }
    }
}

/// Gives new ids to what scenes have within them, such as an animation's tracks. The engine would take the one that it
/// holds for the changed one of the same id.
fn retire_embedded(resources: &ResourceManager) {
    let held = resources.state().resources();
    for resource in held.iter().filter(|resource| resource.is_embedded()) {
        resource.lock().uuid = Uuid::new_v4();
    }
}

/// Whether a resource is a scene with an instance of one of these.
fn is_made_of(resource: &UntypedResource, prefabs: &[UntypedResource]) -> bool {
    let Some(scene) = resource.try_cast::<Model>() else { return false };
    let sources: Vec<_> = scene.data_ref().get_scene().graph.linear_iter().filter_map(|node| node.resource()).collect();
    sources.iter().any(|source| prefabs.iter().any(|prefab| prefab.key() == source.key()))
}
