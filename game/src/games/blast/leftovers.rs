//! Says what a lost game has left undone.

use blastbox_rules::blast::{Blast, Goal};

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
    Message::find(&format!("blast-{}", goal.plural())).unwrap_or(Message("no-value")).with([("count", count.into())])
}
