//! Says what a lost game has left undone.

use blastbox_rules::blast::{Blast, Goal, Hue};

use crate::text::{Message, tr};

/// More kinds than this are summed up.
const MOST_NAMED: usize = 2;

pub fn describe(state: &Blast) -> String {
    let left: Vec<_> = state.goals_left().filter(|&(_, count)| count > 0).collect();
    let name = |&(goal, count): &(Goal, u32)| counted(goal, count);
    match &left[..] {
        [only] => tr!("blast-left", what = name(only)),
        [first, second] => tr!("blast-left-two", first = name(first), second = name(second)),
        [first, second, ..] => {
            let rest: u32 = left[MOST_NAMED..].iter().map(|&(_, count)| count).sum();
            tr!("blast-left-more", first = name(first), second = name(second), count = rest)
        }
        [] => String::new(),
    }
}

/// Such as "12 boxes".
pub fn counted(goal: Goal, count: u32) -> String {
    message(goal).with([("count", count.into())])
}

fn message(goal: Goal) -> Message {
    match goal {
        Goal::Boxes => Message("blast-boxes"),
        Goal::Stones => Message("blast-stones"),
        Goal::Vases => Message("blast-vases"),
        Goal::Balloons => Message("blast-balloons"),
        Goal::Ducks => Message("blast-ducks"),
        Goal::Ice => Message("blast-ice"),
        Goal::Grass => Message("blast-grass"),
        Goal::Slime => Message("blast-slime"),
        Goal::Honey => Message("blast-honey"),
        Goal::Chalices => Message("blast-chalices"),
        Goal::Cubes(Hue::Red) => Message("blast-red-cubes"),
        Goal::Cubes(Hue::Green) => Message("blast-green-cubes"),
        Goal::Cubes(Hue::Blue) => Message("blast-blue-cubes"),
        Goal::Cubes(Hue::Yellow) => Message("blast-yellow-cubes"),
        _ => Message("blast-purple-cubes"),
    }
}
