//! The script of every item's prefab, in all games.

use std::sync::Arc;

use fyrox::core::pool::Handle;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::variable::InheritableVariable;
use fyrox::core::visitor::prelude::*;
use fyrox::graph::SceneGraph;
use fyrox::plugin::error::GameResult;
use fyrox::scene::animation::AnimationPlayer;
use fyrox::scene::dim2::rectangle::Rectangle;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::scene::sound::SoundBufferResource;
use fyrox::script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait};

use super::nodes::figure_of;
use super::picture::{emission_of, picture_of};
use super::playback::Playback;
use super::upgrade::{DebrisField, Retired};
use super::{KindName, PoseName, Stage};
use crate::animation::ItemCue;
use crate::items::{Clip, Cue, ItemLook, Reactions};
use crate::render::{Image, PictureName};

impl ScriptMessagePayload for ItemCue {}

/// How one kind of piece looks and sounds. The board copies the node for each such piece, and tells it what happens.
///
/// The animations and particle systems below the node play on the cues that their names have: see [`Cue`].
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
    #[reflect(hidden)]
    pub(super) debris: Retired<DebrisField>,
    #[reflect(hidden)]
    pub(super) squash: Retired<f32>,
    #[visit(skip)]
    #[reflect(hidden)]
    pub(super) playback: Playback,
}

#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "3c58e0a7-b416-4d92-97fb-0a6d21e8c5b4")]
pub struct PosePicture {
    pub pose: PoseName,
    pub picture: PictureName,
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
            reactions: Arc::new(reactions(graph, node)),
        })
    }

    /// The item that a node is, or is a part of.
    pub fn around(graph: &Graph, node: Handle<Node>) -> Option<(Handle<Node>, &Self)> {
        graph.find_up_map(node, &mut |node| node.try_get_script())
    }
}

fn reactions(graph: &Graph, item: Handle<Node>) -> Reactions {
    let (mut reactions, size) = (Reactions::default(), graph[item].local_transform().scale().xy());
    for (_, node) in graph.traverse_iter(item).filter(|(_, node)| node.visibility()) {
        for animation in node.cast::<AnimationPlayer>().into_iter().flat_map(|player| player.animations().iter()) {
            reactions
                .clips
                .extend(Cue::all_named_in(animation.name()).filter_map(|it| Clip::read(animation, it, item)));
        }
        let offset = -node.local_transform().position().xy().component_mul(&size);
        let cues = Cue::all_named_in(node.name()).filter(|&cue| cue != Cue::Idle);
        reactions.bursts.extend(cues.filter_map(|cue| Some((cue, offset, emission_of(node)?))));
    }
    reactions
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
        stage.sounds.extend(match cue.cue {
            Cue::Hit => (*self.hit_sound).clone(),
            Cue::Land => (*self.landing_sound).clone(),
            Cue::Break => (*self.breaking_sound).clone(),
            Cue::Idle | Cue::Appear => None,
        });
        stage.debris.throw(cue, &self.playback.reactions);
        self.playback.begin(cue.cue, cue.time);
        Ok(())
    }
}
