//! What a view knows of a game, kept up to date by events alone.

use std::collections::{BTreeMap, BTreeSet};

use blastbox_rules::rosie::{Direction, Effect, Kind, Rosie, Spot};
use blastbox_rules::{Game, Status};

#[derive(Debug, PartialEq)]
pub struct Picture {
    blocks: Vec<(Kind, BTreeSet<Spot>)>,
    player: Spot,
    facing: Direction,
    is_steering: bool,
    is_dead: bool,
}

impl Picture {
    pub fn of(game: &Rosie) -> Self {
        Self {
            blocks: game.blocks().into_iter().map(|block| (block.kind, block.cells.into_iter().collect())).collect(),
            player: game.player(),
            facing: game.facing(),
            is_steering: game.steered().is_some(),
            is_dead: game.status() == Status::Lost,
        }
    }

    pub fn apply(&mut self, events: &[Effect]) {
        // Where the cells of the input's events go, all at once.
        let mut fates = BTreeMap::new();
        for event in events {
            match event {
                Effect::Turned(direction) => self.facing = *direction,
                Effect::Walked { to, .. } | Effect::Carried { to } | Effect::Emerged { to } => self.player = *to,
                Effect::Moved { cells, direction } => fates.extend(shifted(cells, *direction)),
                Effect::Crushed { cells } => fates.extend(cells.iter().map(|&cell| (cell, None))),
                Effect::Squeezed { from, to } => fates.extend([(*from, *to)]),
                Effect::Died => self.is_dead = true,
                Effect::Steering(is_steering) => self.is_steering = *is_steering,
                later => {
                    self.relocate(std::mem::take(&mut fates));
                    self.apply_after_input(later);
                }
            }
        }
        self.relocate(fates);
        self.blocks.sort_by_key(|(_, cells)| cells.first().copied());
    }

    fn apply_after_input(&mut self, event: &Effect) {
        match event {
            Effect::Split { pieces } => self.regroup(Kind::Goo, pieces),
            Effect::Joined { kind, cells } => self.regroup(*kind, std::slice::from_ref(cells)),
            Effect::Fell { cells, with_rosie } => {
                self.relocate(shifted(cells, Direction::Down).collect());
                self.player.z -= u8::from(*with_rosie);
            }
            other => panic!("unknown event {other:?}"),
        }
    }

    fn relocate(&mut self, mut fates: BTreeMap<Spot, Option<Spot>>) {
        for (_, cells) in &mut self.blocks {
            *cells = cells.iter().filter_map(|cell| fates.remove(cell).unwrap_or(Some(*cell))).collect();
        }
        assert!(fates.is_empty(), "no block was in {fates:?}");
        self.blocks.retain(|(_, cells)| !cells.is_empty());
    }

    fn regroup(&mut self, kind: Kind, groups: &[Vec<Spot>]) {
        let all: BTreeSet<_> = groups.iter().flatten().copied().collect();
        let old = self.blocks.extract_if(.., |(_, cells)| !cells.is_disjoint(&all)).flat_map(|(_, cells)| cells);
        assert_eq!(old.collect::<BTreeSet<_>>(), all);
        self.blocks.extend(groups.iter().map(|cells| (kind, cells.iter().copied().collect())));
    }
}

fn shifted(cells: &[Spot], direction: Direction) -> impl Iterator<Item = (Spot, Option<Spot>)> {
    cells.iter().map(move |&cell| (cell, Some(cell.step(direction))))
}
