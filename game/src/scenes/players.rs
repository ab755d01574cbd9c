//! Runs a scene's animation players by the clock of idle motion, as the engine's own steps are not real time.

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::animation::{Animation, AnimationPlayer, AnimationPoseExt};
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;

use crate::animation::Life;
use crate::items::Cue;
use crate::scripts::{ItemScript, Stage};

/// A loop of up to this many seconds rests in its first pose. A longer one, such as a cloud's, halts where it is.
const SHORT_LOOP: f32 = 8.0;
/// A loop slows down over this much of its last round, which takes twice as long for it.
const BRAKING: f32 = 0.5;

/// Stops the engine from running the players below a node. An item's script plays the animations that name a cue.
pub fn take_over(graph: &mut Graph, top: Handle<Node>) {
    for node in graph.traverse_handle_iter(top).collect::<Vec<_>>() {
        let is_of_an_item = ItemScript::around(graph, node).is_some();
        let Some(player) = graph[node].cast_mut::<AnimationPlayer>() else { continue };
        player.set_auto_apply(false);
        for animation in player.animations_mut().get_value_mut_silent().iter_mut() {
            if is_of_an_item && Cue::all_named_in(animation.name()).next().is_some() {
                animation.set_enabled(false);
            }
        }
    }
}

pub fn advance(graph: &mut Graph, stage: &mut Stage) {
    let mut poses = Vec::new();
    let players = graph.pair_iter_mut().filter_map(|(_, node)| node.cast_mut::<AnimationPlayer>());
    for player in players.filter(|player| player.is_globally_enabled() && player.global_visibility()) {
        for animation in player.animations_mut().get_value_mut_silent().iter_mut().filter(|it| it.is_enabled()) {
            animation.set_time_position(next_position(animation, stage.life));
            // A tick poses the animation before it moves on.
            animation.tick(0.0);
            poses.push(animation.pose().clone());
            stage.has_life |= animation.is_loop();
            stage.is_moving |= !animation.is_loop() && !animation.has_ended() && stage.life.is_awake();
        }
    }
    for pose in poses {
        pose.apply(graph);
    }
}

fn next_position(animation: &Animation, life: Life) -> f32 {
    let (slice, position, speed) = (animation.time_slice(), animation.time_position(), animation.speed());
    let (round, to_go) = (animation.length() / speed, (slice.end - position) / speed);
    let is_short = animation.is_loop() && speed > 0.0 && round <= SHORT_LOOP;
    let has_time_for = |seconds: f32| life.left + life.step > seconds + BRAKING;
    if !is_short || has_time_for(to_go + round) || position == slice.start && has_time_for(round) {
        return position + life.step * speed;
    }
    let step = life.step * (to_go / BRAKING).sqrt().min(1.0);
    if position == slice.start || step >= to_go { slice.start } else { position + step * speed }
}
