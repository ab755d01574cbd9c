//! The goals and the moves left. Each counter ticks when its obstacle is seen to break.

use blastbox_rules::blast::{Blast, Item};

use super::look;
use crate::animation::{Clock, Ease, Time};
use crate::items::{Items, Pose};
use crate::render::palette::{ALARM, INK, WHITE};
use crate::render::{Sprite, TextStyle, vec2};
use crate::text::tr;
use crate::ui::widgets::{draw_tick, plate};
use crate::ui::{Decoration, Element, Flow, column, row, space, text};

const OBSTACLES: [Item; 3] = [Item::Box, Item::Stone, Item::Vase];
const FEW_MOVES: u16 = 5;

#[derive(Clone, Debug)]
pub struct TopBar {
    /// The kinds of obstacle that the level began with.
    goals: Vec<Item>,
    /// When the number of moves last changed.
    pub moved: Time,
}

impl TopBar {
    pub fn new(opening: &Blast) -> Self {
        Self { goals: OBSTACLES.into_iter().filter(|&goal| left(opening, goal) > 0).collect(), moved: Time::MIN }
    }

    pub fn element<'a>(
        &self,
        flow: Flow,
        state: &Blast,
        removals: &[(Time, Item)],
        items: &'a Items,
        clock: Clock,
    ) -> Decoration<'a> {
        let goal = |&goal: &Item| {
            let (seen, to_come): (Vec<_>, Vec<_>) = times(removals, goal).partition(|&time| time <= clock.now);
            let bump = clock.eased(seen.into_iter().fold(Time::MIN, Time::max), 0.2, Ease::Pulse);
            counter(goal, left(state, goal) + to_come.len() as u32, items).zoomed(1.0 + 0.2 * bump, 1.0)
        };
        let goals = card(tr!("gauge-goals"), row(self.goals.iter().map(goal))).fill();

        let colour = if state.moves_left() <= FEW_MOVES { ALARM } else { INK };
        let count = text(state.moves_left().to_string(), TextStyle::new(132.0, colour));
        let moves = card(tr!("gauge-moves"), count.zoomed(1.0 + 0.22 * clock.eased(self.moved, 0.2, Ease::Pulse), 1.0));
        let moves = if flow == Flow::Row { moves.width(310.0).stretched() } else { moves.fill() };
        Element::group(flow, [goals, moves]).gap(30.0).grow(1.0)
    }
}

fn card<'a>(heading: String, contents: Decoration<'a>) -> Decoration<'a> {
    let parts = column([text(heading, TextStyle::new(44.0, INK)), contents.height(146.0)]);
    parts.padding(0.0, 20.0, 14.0).stretched().background(plate(Sprite::Panel, 64.0, WHITE))
}

fn counter(goal: Item, left: u32, items: &Items) -> Decoration<'_> {
    space().size(190.0, 140.0).shrink().background(move |painter, area| {
        let (centre, corner) = (area.centre() - vec2(8.0, 0.0), area.centre() + vec2(44.0, 40.0));
        items.draw(painter, look::kind(goal), Pose::Plain, centre, 116.0);
        match left {
            0 => draw_tick(painter, corner, 74.0),
            _ => painter.text(&left.to_string(), corner, TextStyle::new(62.0, WHITE).outlined(INK)),
        }
    })
}

/// When each goal that a move completes loses its last obstacle.
pub fn goals_finished(state: &Blast, removals: &[(Time, Item)]) -> impl Iterator<Item = Time> {
    OBSTACLES
        .into_iter()
        .filter(|&goal| left(state, goal) == 0)
        .filter_map(|goal| times(removals, goal).reduce(Time::max))
}

fn left(state: &Blast, goal: Item) -> u32 {
    match goal {
        Item::Box => state.goals().boxes,
        Item::Stone => state.goals().stones,
        _ => state.goals().vases,
    }
}

fn times(removals: &[(Time, Item)], goal: Item) -> impl Iterator<Item = Time> {
    // A vase is always cracked by the time that it goes.
    let gone = if goal == Item::Vase { Item::CrackedVase } else { goal };
    removals.iter().filter(move |&&(_, item)| item == gone).map(|&(time, _)| time)
}
