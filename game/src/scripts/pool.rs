//! The nodes that show a board's pieces and effects. They are used again, as making one takes a while.

use fyrox::asset::manager::ResourceManager;
use fyrox::core::pool::Handle;
use fyrox::fxhash::{FxHashMap, FxHashSet};
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;

use super::slot::Slot;
use super::{ItemScript, Stage};
use crate::animation::{Clock, EFFECTS_LAYER, ItemCue, Piece, Placed, Time};
use crate::items::{Cue, ItemKind, ItemLook, Pose};
use crate::render::{Figure, Sprite};

/// The scene's own node for one kind of item, and its copies that are free.
#[derive(Clone, Debug)]
struct Template {
    node: Handle<Node>,
    look: ItemLook,
    spare: Vec<Slot>,
}

#[derive(Clone, Debug)]
pub struct Pool {
    /// All of its nodes are children of this.
    pub parent: Handle<Node>,
    templates: FxHashMap<String, Template>,
    /// A piece keeps its node for as long as it keeps its kind, so that the node's script can follow it.
    pieces: FxHashMap<(ItemKind, u32), Slot>,
    effects: Vec<Slot>,
    /// The pieces that have left the board and still play their `break`, each with when that ends.
    breaking: Vec<(Placed, Time)>,
    /// Their ids count down, and so never meet those of the board's pieces.
    last_breaking_id: u32,
}

impl Pool {
    pub fn new(parent: Handle<Node>, items: Vec<(Handle<Node>, ItemLook)>, graph: &mut Graph) -> Self {
        let mut templates = FxHashMap::default();
        for (node, look) in items {
            if let Some(script) = graph[node].try_get_script_mut::<ItemScript>() {
                script.playback = Default::default();
                script.playback.reactions = look.reactions.clone();
            }
            templates.insert(look.kind.clone(), Template { node, look, spare: Vec::new() });
        }
        let (pieces, effects, breaking) = (FxHashMap::default(), Vec::new(), Vec::new());
        Self { parent, templates, pieces, effects, breaking, last_breaking_id: u32::MAX }
    }

    /// The node that a cue is for: its piece's own, or else the one that the scene has for its kind.
    pub fn listener(&self, cue: ItemCue) -> Option<Handle<Node>> {
        let own = cue.piece.and_then(|id| self.pieces.get(&(cue.kind, id))).map(|slot| slot.node);
        own.or(self.templates.get(cue.kind.0).map(|template| template.node))
    }

    /// A piece leaves its board as it breaks. This adds a stand-in for each that has an animation for it.
    pub fn keep_the_breaking(&mut self, all: &mut Vec<Placed>, cues: &mut [ItemCue], clock: Clock) {
        for cue in cues.iter_mut().filter(|cue| cue.cue == Cue::Break && !clock.calm) {
            let seconds = self.templates.get(cue.kind.0).map_or(0.0, |it| it.look.reactions.seconds(Cue::Break));
            self.last_breaking_id = self.last_breaking_id.wrapping_sub(1);
            let piece = Piece { id: self.last_breaking_id, kind: cue.kind, pose: Pose::PLAIN, rests: None };
            let figure = Figure::place(cue.place, 1.0).on_layer(EFFECTS_LAYER);
            cue.piece = Some(piece.id);
            self.breaking.push((Placed::piece(piece, figure), cue.time + Time::from(seconds)));
        }
        self.breaking.retain(|&(_, ends)| clock.now < ends);
        all.extend(self.breaking.iter().map(|&(placed, _)| placed));
    }

    /// Gives each of these pieces a node, and frees those of all others.
    pub fn assign(&mut self, all: &[Placed], graph: &mut Graph) {
        self.free_the_gone(all, graph);
        for piece in all.iter().filter_map(|placed| placed.piece) {
            let Some(template) = self.templates.get_mut(piece.kind.0) else { continue };
            self.pieces.entry((piece.kind, piece.id)).or_insert_with(|| {
                template.spare.pop().unwrap_or_else(|| {
                    let mut slot = Slot::copy(template.node, self.parent, graph);
                    // The scene's own node has had the cues of pieces that had none.
                    slot.free(graph);
                    slot
                })
            });
        }
    }

    /// Makes the nodes show these, which [`Self::assign`] has been given. A piece with no prefab is a question mark.
    pub fn show(&mut self, all: &[Placed], graph: &mut Graph, stage: &mut Stage, resources: &ResourceManager) {
        let mut effects = Vec::new();
        for &Placed { mut figure, piece, ceiling, pulses } in all {
            if pulses {
                stage.has_life = true;
                figure.size *= stage.life.pulse();
            }
            let cropped = |figure: Figure| ceiling.map_or(Some(figure), |line| figure.below(line));
            match piece
                .map(|piece| (piece, self.templates.get(piece.kind.0), self.pieces.get_mut(&(piece.kind, piece.id))))
            {
                Some((piece, Some(template), Some(slot))) => {
                    let (place, parts) = slot.playback(graph).map_or((figure, Vec::new()), |it| it.pose(figure, stage));
                    slot.show(cropped(template.look.body(piece.pose, place)), graph, stage, resources);
                    slot.set_parts(parts, graph);
                }
                Some(_) => effects.extend(cropped(Figure { image: Sprite::IconHelp.into(), ..figure })),
                None => effects.extend(cropped(figure)),
            }
        }

        // Effects on one layer are drawn in this order, and each change of page costs a draw call.
        effects.sort_by_key(|figure| figure.image.page);
        while self.effects.len() < effects.len() {
            self.effects.push(Slot::plain(self.parent, graph));
        }
        for (index, slot) in self.effects.iter_mut().enumerate() {
            slot.show(effects.get(index).copied(), graph, stage, resources);
        }
    }

    fn free_the_gone(&mut self, all: &[Placed], graph: &mut Graph) {
        let present: FxHashSet<_> = all.iter().filter_map(|placed| placed.piece).map(|it| (it.kind, it.id)).collect();
        for ((kind, _), mut slot) in self.pieces.extract_if(|key, _| !present.contains(key)) {
            slot.free(graph);
            if let Some(template) = self.templates.get_mut(kind.0) {
                template.spare.push(slot);
            }
        }
    }
}
