//! Runs a scene's animation players by the game's clock, as the engine's own steps are not real time.

use fyrox::scene::animation::{AnimationPlayer, AnimationPoseExt};
use fyrox::scene::graph::Graph;

use crate::animation::{Clock, Time};

/// Animations pause this long after the last input, so that a still screen can rest.
const AWAKE_TIME: Time = 5.0;

#[derive(Default)]
pub struct AnimationPlayers {
    last_frame: Time,
}

impl AnimationPlayers {
    /// Stops the engine from running them.
    pub fn take_over(graph: &mut Graph) {
        for player in graph.pair_iter_mut().filter_map(|(_, node)| node.cast_mut::<AnimationPlayer>()) {
            player.set_auto_apply(false);
        }
    }

    /// Says whether any still plays.
    pub fn advance(&mut self, graph: &mut Graph, clock: Clock, last_input: Time) -> bool {
        let (began, pauses) = (std::mem::replace(&mut self.last_frame, clock.now), last_input + AWAKE_TIME);
        // The time before an input may have been spent at rest, and an animation goes on from where it paused.
        let began = if last_input - began > 0.25 { last_input } else { began };
        let seconds = if clock.calm { 0.0 } else { (clock.now.min(pauses) - began).max(0.0) };
        let (mut poses, mut is_playing) = (Vec::new(), false);
        let nodes = graph.pair_iter_mut().filter_map(|(_, node)| node.cast_mut::<AnimationPlayer>());
        for player in nodes.filter(|player| player.is_globally_enabled()) {
            for animation in player.animations_mut().get_value_mut_silent().iter_mut().filter(|it| it.is_enabled()) {
                animation.tick(seconds as f32);
                poses.push(animation.pose().clone());
                is_playing |= !animation.has_ended();
            }
        }
        for pose in poses {
            pose.apply(graph);
        }
        is_playing && !clock.calm && clock.now < pauses
    }
}
