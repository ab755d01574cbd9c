//! A piece gets a new picture, a wobble and a burst of sparks, by the editor's own commands. Each is previewed, and undone.

use blastbox::authoring::{Cue, ItemScript, PictureName, PictureScript};
use blastbox::probe::Drawn;
use fyrox::core::math::curve::{Curve, CurveKey, CurveKeyKind};
use fyrox::generic_animation::track::TrackBinding;
use fyrox::scene::animation::prelude::*;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::node::Node;
use fyrox::scene::particle_system::ParticleSystemBuilder;
use fyrox::scene::particle_system::emitter::base::BaseEmitterBuilder;
use fyrox::scene::particle_system::emitter::sphere::SphereEmitterBuilder;
use fyroxed_base::command::SetPropertyCommand;
use fyroxed_base::scene::commands::GameSceneContext;
use fyroxed_base::scene::commands::graph::AddNodeCommand;

use super::*;
use crate::play_here::Order;

const STONE: &str = "data/prefabs/blast/stone.rgs";
const UNDO: Message = Message::UndoCurrentSceneCommand;

pub const STEPS: &[Step] = &[
    ("the game to stop", |it| !it.tools().play_here.is_on(), |it| it.send(Message::LoadScene(STONE.into()))),
    ("the prefab, with a button for each cue", |it| it.reads("Appear"), |it| it.order(Order::Preview(Cue::Idle))),
    ("its preview", |it| it.shows("stone", |_| true), |it| it.set_picture("star_gold")),
    ("the new picture, unsaved", |it| it.shows("star_gold", is_upright), |it| it.add_node(wobble(it.item()))),
    ("the wobble", |it| it.shows("star_gold", |drawn| !is_upright(drawn)), |it| it.add_node(sparks())),
    (
        "no sparks yet",
        |it| it.game().is_some() && !it.shows("flame", |_| true),
        |it| it.order(Order::Preview(Cue::Hit)),
    ),
    ("the sparks", |it| it.shows("flame", |_| true), |it| it.save_scene_in_front()),
    (
        "all three in the file",
        |_| ["star_gold", "idle", "Sparks: hit"].iter().all(|name| stored().contains(&format!("\"{name}\""))),
        |it| (0..3).for_each(|_| it.send(UNDO)),
    ),
    ("their undo", |it| it.shows("stone", is_upright), |it| it.save_scene_in_front()),
    (
        "none in the file",
        |_| !stored().contains("Sparks") && !stored().contains("\"star_gold\""),
        |it| {
            let original = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(STONE)).unwrap();
            let tracks = |file: &str| file.lines().find(|line| line.contains("TracksData[")).unwrap().to_owned();
            assert_ne!(tracks(&stored()), tracks(&original), "a copy of a file gets tracks of its own");
            it.send(Message::CloseScene(it.0.scenes.current_scene_entry_ref().id));
        },
    ),
    (
        "the game to stop with its tab",
        |it| !it.tools().play_here.is_on(),
        |it| it.send(Message::LoadScene(STONE.into())),
    ),
    (
        "the prefab again",
        |it| it.reads("Appear"),
        // As the engine does when its watcher loses count.
        |it| _ = it.0.engine.resource_manager.state().reload_resources(),
    ),
    (
        "the engine to drop what files have within them",
        |it| it.has_dropped_resources(),
        |it| it.set_picture("star_gold"),
    ),
    ("the change", |it| it.0.scenes.unsaved_scene_count() == 1, |it| it.save_scene_in_front()),
    (
        "a file that still has its keys",
        |_| stored().contains("star_gold") && stored().contains("Location<f32:0.065>"),
        |it| it.send(Message::CloseScene(it.0.scenes.current_scene_entry_ref().id)),
    ),
];

fn stored() -> String {
    fs::read_to_string(STONE).unwrap()
}

fn is_upright(drawn: &Drawn) -> bool {
    (drawn.corners[0].y - drawn.corners[1].y).abs() < 0.01
}

fn wobble(item: Handle<Node>) -> Node {
    let (mut track, mut animation) = (Track::new_rotation(), Animation::default());
    let keys = [(0.0, 0.0), (0.5, 0.3), (1.0, 0.0)].map(|(time, turn)| CurveKey::new(time, turn, CurveKeyKind::Linear));
    track.data_container_mut().curves_mut()[2] = Curve::from(Vec::from(keys));
    animation.add_track_with_binding(TrackBinding::new(item), track);
    animation.set_name("idle");
    animation.set_time_slice(0.0..1.0);
    let mut animations = AnimationContainer::new();
    animations.add(animation);
    AnimationPlayerBuilder::new(BaseBuilder::new()).with_animations(animations).with_auto_apply(false).build_node()
}

fn sparks() -> Node {
    let picture = PictureScript { picture: PictureName("flame".into()).into() };
    ParticleSystemBuilder::new(BaseBuilder::new().with_name("Sparks: hit").with_script(picture))
        .with_emitters(vec![SphereEmitterBuilder::new(BaseEmitterBuilder::new().with_max_particles(5)).build()])
        .build_node()
}

impl Designer<'_> {
    fn item(&self) -> Handle<Node> {
        self.scene().scene_content_root
    }

    fn shows(&self, picture: &str, is_like: fn(&Drawn) -> bool) -> bool {
        let mut drawn = self.game().into_iter().flat_map(|game| game.drawn_scene());
        drawn.any(|drawn| drawn.picture.as_deref() == Some(picture) && is_like(&drawn))
    }

    fn has_dropped_resources(&self) -> bool {
        let held = self.0.engine.resource_manager.state().resources();
        held.iter().any(|resource| resource.is_embedded() && !resource.is_ok())
    }

    fn add_node(&self, node: Node) {
        self.0.message_sender.do_command(AddNodeCommand::new(node, self.item(), false));
    }

    fn set_picture(&self, name: &str) {
        let (item, picture) = (self.item(), Box::new(PictureName(name.into())));
        self.0.message_sender.do_command(SetPropertyCommand::new("picture".into(), picture, move |context| {
            Some(context.get_mut::<GameSceneContext>().scene.graph[item].try_get_script_mut::<ItemScript>()?)
        }));
    }
}
