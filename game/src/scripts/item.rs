//! The script of every item's prefab, in all games.

use fyrox::core::color::Color;
use fyrox::core::pool::Handle;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::variable::InheritableVariable;
use fyrox::core::visitor::prelude::*;
use fyrox::plugin::error::GameResult;
use fyrox::scene::dim2::rectangle::Rectangle;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::scene::sound::SoundBufferResource;
use fyrox::script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait};

use super::nodes::figure_of;
use super::picture::picture_of;
use super::{KindName, PictureName, PoseName, Stage};
use crate::animation::{Actor, Burst, Clock, EffectRng, ItemCue, Placed, Time, Timeline, effect};
use crate::items::{Cue, ItemLook};
use crate::render::palette::faded;
use crate::render::{Figure, Image, Sprite, Vec2};

const MOST_FRAGMENTS: u32 = 24;
/// With this many fragments in the air more would only hide the board, so a piece throws one of each picture.
const CROWD: usize = 160;

impl ScriptMessagePayload for ItemCue {}

/// How one kind of piece looks and sounds. The board copies the node for each such piece, and tells it what happens.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "9a6e3c12-0d48-4b7f-a5c9-e27b81f4d360")]
#[visit(optional)]
pub struct ItemScript {
    /// The piece of the rules that it stands for.
    pub kind: InheritableVariable<KindName>,
    /// How it looks, unless one of its poses applies. The node's scale is its size in cells.
    pub picture: InheritableVariable<PictureName>,
    /// Other pictures, for some of its states.
    pub poses: InheritableVariable<Vec<PosePicture>>,
    /// Played when it is struck and stays.
    pub hit_sound: InheritableVariable<Option<SoundBufferResource>>,
    /// Played when it lands.
    pub landing_sound: InheritableVariable<Option<SoundBufferResource>>,
    /// Played when it breaks or is used up.
    pub breaking_sound: InheritableVariable<Option<SoundBufferResource>>,
    /// What flies when it is struck or breaks.
    pub debris: InheritableVariable<Debris>,
    /// The share of its height by which it squashes when it lands.
    #[reflect(min_value = 0.0, max_value = 0.5, step = 0.01)]
    pub squash: InheritableVariable<f32>,
    #[visit(skip)]
    #[reflect(hidden)]
    pub landed: Option<Time>,
}

#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "3c58e0a7-b416-4d92-97fb-0a6d21e8c5b4")]
pub struct PosePicture {
    pub pose: PoseName,
    pub picture: PictureName,
}

#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "84d7a9f0-6e23-4c51-b8a4-5f92c3e1d076")]
pub struct Debris {
    /// The fragments take turns with these.
    pub pictures: Vec<PictureName>,
    /// How many fragments fly.
    #[reflect(max_value = 24.0)]
    pub count: u32,
    /// A fragment's width, in cells.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.02)]
    pub size: f32,
    pub tint: Color,
}

impl Debris {
    pub fn throw(&self, cue: ItemCue, timeline: &mut Timeline, scatter: &mut EffectRng) {
        if cue.cue == Cue::Landed || self.count == 0 {
            return;
        }
        let is_crowded = timeline.actors.iter().filter(|actor| actor.leaves > cue.time).count() > CROWD;
        let kinds = self.pictures.len() as u32;
        let fragments = self.count.min(if is_crowded { kinds } else { MOST_FRAGMENTS });
        for (picture, index) in self.pictures.iter().zip(0..) {
            let figure = effect(picture.image(), cue.place, self.size).tinted(self.tint);
            let count = (fragments + kinds - 1 - index) / kinds;
            let burst = Burst { figure, count, speed: 4.5, lift: 4.0, gravity: 30.0, seconds: 0.65 };
            burst.add_to(timeline, cue.time, scatter);
        }
        timeline.flash(effect(Sprite::Glow, cue.place, 1.1).tinted(faded(self.tint, 0.9)), 1.5, cue.time, 0.18);
    }
}

impl ItemScript {
    /// What a node with this script looks like, with its children.
    pub fn look(graph: &Graph, node: Handle<Node>) -> Option<ItemLook> {
        let script = graph[node].try_get_script::<Self>()?;
        let part = |&child: &Handle<Node>| {
            let image = picture_of(&graph[child]).map_or(Image::PLAIN, PictureName::image);
            Some(figure_of(graph[child].cast::<Rectangle>().filter(|it| it.visibility())?, image))
        };
        Some(ItemLook {
            kind: script.kind.0.clone(),
            body: figure_of(graph[node].cast()?, script.picture.image()),
            poses: script.poses.iter().map(|other| (other.pose.0.clone(), other.picture.image())).collect(),
            parts: graph[node].children().iter().filter_map(part).collect(),
            debris_tint: script.debris.tint,
            squash: script.squash.clamp(0.0, 0.9),
        })
    }

    /// Squashes the place that the board gives it, for a moment after it has landed.
    pub fn squashed(&mut self, place: Figure, clock: Clock) -> Figure {
        let Some(landed) = self.landed else { return place };
        let mut actor = Actor::new(Placed::effect(Figure::place(Vec2::zeros(), 1.0)));
        actor.squash(landed, self.squash.clamp(0.0, 0.9));
        if !actor.is_moving(clock.now) {
            self.landed = None;
        }
        actor.tweened(clock).figure.within(place)
    }
}

impl ScriptTrait for ItemScript {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        context.message_dispatcher.subscribe_to::<ItemCue>(context.handle);
        Ok(())
    }

    fn on_message(&mut self, message: &mut dyn ScriptMessagePayload, context: &mut ScriptMessageContext) -> GameResult {
        let (Some(&cue), Some(stage)) = (message.downcast_ref::<ItemCue>(), Stage::of(&mut context.scene.graph)) else {
            return Ok(());
        };
        let sound = match cue.cue {
            Cue::Hit => &self.hit_sound,
            Cue::Went => &self.breaking_sound,
            Cue::Landed => {
                self.landed = Some(cue.time);
                &self.landing_sound
            }
        };
        stage.sounds.extend(Option::clone(sound));
        self.debris.throw(cue, &mut stage.debris, &mut stage.scatter);
        Ok(())
    }
}
