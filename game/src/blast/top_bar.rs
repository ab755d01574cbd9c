//! The goals and the moves left. Each counter ticks when its obstacle is seen to break.

use blastbox_rules::blast::{Blast, Item};

use super::look;
use crate::draw::palette::{ALARM, GREEN, INK, WHITE};
use crate::draw::{Area, Figure, Picture, Placement, Sprite, Style, vec2};
use crate::motion::{Clock, Ease, Time};

const OBSTACLES: [Item; 3] = [Item::Box, Item::Stone, Item::Vase];
const HEADING: Style = Style::new(44.0, INK);
const FEW_MOVES: u16 = 5;

#[derive(Clone, Debug)]
pub struct Counters {
    /// The kinds of obstacle that the level began with.
    goals: Vec<Item>,
    /// When the number of moves last changed.
    pub moved: Time,
}

impl Counters {
    pub fn new(opening: &Blast) -> Self {
        Self { goals: OBSTACLES.into_iter().filter(|&goal| left(opening, goal) > 0).collect(), moved: Time::MIN }
    }

    pub fn draw(&self, picture: &mut Picture, area: Area, state: &Blast, removals: &[(Time, Item)], clock: Clock) {
        let moves = Area { left: area.right() - 310.0, width: 310.0, ..area };
        let goals = Area { width: area.width - moves.width - 30.0, ..area };
        for (card, heading) in [(goals, "Goals"), (moves, "Moves")] {
            picture.plate(Sprite::Panel, card, 64.0, WHITE);
            picture.text(heading, card.below_top(48.0), HEADING);
        }

        let size = 132.0 * (1.0 + 0.22 * clock.eased(self.moved, 0.2, Ease::Pulse));
        let colour = if state.moves_left() <= FEW_MOVES { ALARM } else { INK };
        picture.text(&state.moves_left().to_string(), moves.below_top(150.0), Style::new(size, colour));

        for (index, &goal) in self.goals.iter().enumerate() {
            let centre =
                goals.below_top(148.0) + vec2((index as f32 - (self.goals.len() - 1) as f32 / 2.0) * 190.0 - 8.0, 0.0);
            let (seen, to_come): (Vec<_>, Vec<_>) = times(removals, goal).partition(|&time| time <= clock.now);
            let first = picture.quads.len();
            picture.sprite(look::sprite(goal, false), centre, 116.0);
            let corner = centre + vec2(52.0, 40.0);
            match left(state, goal) + to_come.len() as u32 {
                0 => {
                    picture.figure(Figure::new(Sprite::Disc, corner, 74.0));
                    picture.figure(Figure::new(Sprite::Disc, corner, 62.0).tinted(GREEN));
                    picture.sprite(Sprite::IconCheck, corner, 46.0);
                }
                count => picture.text(&count.to_string(), corner, Style::new(62.0, WHITE).outlined(INK)),
            }
            let bump = clock.eased(seen.into_iter().fold(Time::MIN, Time::max), 0.2, Ease::Pulse);
            picture.transform_from(first, Placement::zoom(centre, 1.0 + 0.2 * bump), 1.0);
        }
    }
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
