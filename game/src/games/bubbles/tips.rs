//! The tips on the board, the page of rules, and the words for an ending.

use blastbox_rules::bubbles::{Bubble, Bubbles, Goal};
use blastbox_rules::{Colour, Game, Level, Status};

use super::look;
use crate::games::{Illustration, LevelGoal, Rule, colours};
use crate::input::Key;
use crate::render::Sprite;
use crate::session::{Ending, Target, Tip};
use crate::text::{Message, tr};

pub fn rules() -> Vec<Rule> {
    vec![
        Rule::new(Message("bubbles-rule-aim"), [Illustration::Sprite(Sprite::CannonBarrel)]),
        Rule::of_items(Message("bubbles-rule-pop"), [look::kind(Bubble::Coloured(Colour::Red)); 2]),
        Rule::of_items(Message("bubbles-rule-friend"), [look::kind(Bubble::Friend)]),
        Rule::new(Message("bubbles-rule-climb"), [Illustration::Icon(Sprite::IconArrow)]),
        Rule::of_items(Message("bubbles-rule-pearl"), [look::PEARL]),
        Rule::of_items(Message("bubbles-rule-steel"), [look::kind(Bubble::Steel)]),
        Rule::of_items(Message("bubbles-rule-specials"), [look::kind(Bubble::Lightning), look::kind(Bubble::Bomb)]),
        Rule::of_items(Message("bubbles-rule-star"), [look::kind(Bubble::Star)]),
        Rule::new(Message("bubbles-rule-line"), [Illustration::Sprite(Sprite::BrokenHeart)]),
        Rule::new(Message("bubbles-rule-arcade"), [Illustration::Sprite(Sprite::Trophy)]),
    ]
}

pub fn goals(level: &Level) -> Vec<LevelGoal> {
    let count = level.tokens().filter(|&(_, token)| token == Bubble::Friend.token()).count() as u32;
    let friends = LevelGoal { kind: look::kind(Bubble::Friend), count, words: tr!("bubbles-friends", count = count) };
    Vec::from_iter((count > 0).then_some(friends))
}

pub fn tips(state: &Bubbles) -> Vec<Tip> {
    let lowest = |wanted| {
        let (place, _) =
            state.bubbles().filter(|&(place, it)| it == wanted && place.row >= state.hidden_rows()).last()?;
        Some(Target::Sight(look::centre(place) + look::drop(state.lowered())))
    };
    let when = |applies: bool| applies.then_some(Target::Nothing);
    let lessons = [
        ("bubbles.aim", Message("bubbles-tip-aim"), when(true)),
        ("bubbles.friend", Message("bubbles-tip-friend"), lowest(Bubble::Friend)),
        ("bubbles.climb", Message("bubbles-tip-climb"), when(state.goal() == Goal::Climb)),
        ("bubbles.pearl", Message("bubbles-tip-pearl"), state.has_a_pearl().then_some(Target::Button(Key::Pearl))),
        ("bubbles.steel", Message("bubbles-tip-steel"), lowest(Bubble::Steel)),
        ("bubbles.lightning", Message("bubbles-tip-lightning"), lowest(Bubble::Lightning)),
        ("bubbles.bomb", Message("bubbles-tip-bomb"), lowest(Bubble::Bomb)),
        ("bubbles.star", Message("bubbles-tip-star"), lowest(Bubble::Star)),
        ("bubbles.pots", Message("bubbles-tip-pots"), state.meter().map(|_| Target::Sight(look::shell()))),
        ("bubbles.shots", Message("bubbles-tip-shots"), when(state.shots_left().is_some())),
        ("bubbles.descent", Message("bubbles-tip-descent"), when(state.misses_left().is_some())),
    ];
    lessons.into_iter().filter_map(|(key, text, target)| Some(Tip { key, text, target: target? })).collect()
}

/// What is left of the goal, as a sentence.
pub fn left(state: &Bubbles) -> String {
    let count = state.goal_left();
    match state.goal() {
        Goal::Clear => tr!("bubbles-out-of-shots-reason", count = count),
        Goal::Rescue => tr!("bubbles-friends-left", count = count),
        Goal::Climb => tr!("bubbles-rows-left", count = count),
    }
}

pub fn ending(state: &Bubbles) -> Ending {
    let (title, reason) = match (state.status(), state.goal()) {
        (Status::Lost, _) if state.shots_left() == Some(0) => (tr!("bubbles-out-of-shots"), left(state)),
        (Status::Lost, _) => (tr!("bubbles-lost"), tr!("bubbles-lost-reason")),
        (_, Goal::Rescue) => (tr!("bubbles-rescued"), tr!("bubbles-rescued-reason")),
        (_, Goal::Climb) => (tr!("bubbles-climbed"), tr!("bubbles-climbed-reason")),
        _ if state.bubbles().next().is_some() => (tr!("bubbles-won"), tr!("bubbles-won-steel-reason")),
        _ => (tr!("bubbles-won"), tr!("bubbles-won-reason")),
    };
    let stats = state.stats();
    let mut statistics = vec![(tr!("bubbles-best-combo"), stats.best_combo.to_string())];
    // In the arcade these would bury what matters, which is the goal.
    if state.arcade().is_none() {
        statistics.extend([
            (tr!("bubbles-lucky-colour"), stats.lucky_colour.map_or(tr!("no-value"), colours::name)),
            (tr!("bubbles-best-chain"), stats.best_chain.to_string()),
            (tr!("bubbles-best-streak"), stats.best_streak.to_string()),
        ]);
    }
    statistics.push((tr!("bubbles-accuracy"), tr!("per-cent", share = stats.accuracy_percent())));
    Ending { title, reason, statistics }
}
