//! An attempt, with what a player's game keeps beside its moves: their facts, its headway, and the moves to redo.

use blastbox_rules::{Attempt, Events, Facts, Game, Record, RecordError, Status};

pub struct History<G: Game> {
    pub attempt: Attempt<G>,
    /// One entry for each move of the attempt.
    played: Vec<PlayedMove>,
    /// The moves that were taken back, the latest last.
    undone: Vec<G::Move>,
}

/// What a move did, and the furthest that the game had come once it was made.
struct PlayedMove {
    facts: Facts,
    headway: f32,
}

impl PlayedMove {
    /// For the move that `attempt` has just played, after the `earlier` ones.
    fn new<G: Game>(attempt: &Attempt<G>, events: &Events<G::Effect>, earlier: &[Self]) -> Self {
        let headway = attempt.state().headway(attempt.opening()).max(furthest(earlier));
        Self { facts: Facts::of::<G>(events), headway }
    }
}

fn furthest(played: &[PlayedMove]) -> f32 {
    played.last().map_or(0.0, |last| last.headway)
}

impl<G: Game> History<G> {
    /// Starts the history for an attempt that has no move yet.
    pub fn new(attempt: Attempt<G>) -> Self {
        Self { attempt, played: Vec::new(), undone: Vec::new() }
    }

    pub fn resume(record: &Record) -> Result<Self, RecordError> {
        let mut played = Vec::new();
        let attempt =
            Attempt::resume_with(record, |so_far, events| played.push(PlayedMove::new::<G>(so_far, &events, &played)))?;
        Ok(Self { played, ..Self::new(attempt) })
    }

    /// This is the one time that a move is played for the screen. All that shows or tells it reads these events.
    pub fn play(&mut self, action: G::Move) -> Result<Events<G::Effect>, G::Refusal> {
        let mut events = Events::default();
        self.attempt.play(action, &mut events)?;
        self.played.push(PlayedMove::new(&self.attempt, &events, &self.played));
        if self.undone.pop() != Some(action) {
            self.undone.clear();
        }
        Ok(events)
    }

    /// Says whether there was a move to take back.
    pub fn undo(&mut self) -> bool {
        let action = self.attempt.undo();
        self.undone.extend(action);
        self.played.truncate(self.attempt.moves().len());
        action.is_some()
    }

    /// Says whether there were extra moves on offer.
    pub fn take_extra_moves(&mut self) -> bool {
        let is_taken = self.attempt.take_extra_moves().is_some();
        self.played.truncate(self.attempt.moves().len());
        is_taken
    }

    pub fn next_redo(&self) -> Option<G::Move> {
        self.undone.last().copied().filter(|_| self.attempt.state().status() == Status::Playing)
    }

    /// The moves to redo, as a saved game has them.
    pub fn redo_lines(&self) -> Vec<String> {
        self.undone.iter().map(ToString::to_string).collect()
    }

    pub fn restore_redo(&mut self, lines: &[String]) {
        self.undone = lines.iter().map(|line| line.parse()).collect::<Result<_, _>>().unwrap_or_default();
    }

    /// The furthest that the game has come, though slime may have spread or Rosie have walked back since.
    pub fn headway(&self) -> f32 {
        furthest(&self.played)
    }

    /// A move that was taken back counts for nothing.
    pub fn facts(&self) -> Facts {
        self.played.iter().map(|each| each.facts).fold(Facts::default(), Facts::merge)
    }
}

#[cfg(test)]
mod tests {
    use blastbox_rules::Level;
    use blastbox_rules::blast::Blast;
    use blastbox_rules::bubbles::Bubbles;
    use blastbox_rules::rosie::Rosie;
    use blastbox_rules::ten::Ten;

    use super::*;

    /// The headway before the first move of a recorded win and after each, and whether the game itself fell back.
    /// A game that is saved and resumed must have the same headway at each point.
    fn headways<G: Game>(file: &[u8]) -> (Vec<f32>, bool) {
        let win = Attempt::<G>::resume(&Record::read(file).unwrap()).unwrap();
        let mut history = History::<G>::new(Attempt::start(win.level(), win.seed(), &mut ()).unwrap());
        let (mut all, mut has_fallen_back) = (vec![history.headway()], false);
        for action in win.moves() {
            history.play(action).unwrap();
            all.push(history.headway());
            assert_eq!(History::<G>::resume(&history.attempt.record()).unwrap().headway(), history.headway());
            has_fallen_back |= history.attempt.state().headway(win.opening()) < history.headway();
        }
        while history.undo() {}
        assert_eq!(history.headway(), 0.0);
        (all, has_fallen_back)
    }

    #[test]
    fn the_headway_of_each_game_with_goals_only_grows_until_an_undo_and_comes_back_with_a_saved_game() {
        let games = [
            headways::<Blast>(include_bytes!("../../../tests/fixtures/replays-1/blast-adventure.replay")),
            headways::<Bubbles>(include_bytes!("../../../tests/fixtures/replays-1/bubbles-arcade.replay")),
            headways::<Ten>(include_bytes!("../../../tests/fixtures/replays-1/ten-puzzle.replay")),
            headways::<Rosie>(include_bytes!("../../../data/solutions/rosie/level_05.replay")),
        ];
        assert!(games.iter().any(|(_, has_fallen_back)| *has_fallen_back));
        for (all, _) in games {
            assert!(all.is_sorted() && all[0] == 0.0 && all.last() == Some(&1.0), "{all:?}");
        }
    }

    #[test]
    fn the_facts_follow_an_undo_and_come_back_with_a_saved_game() {
        let file = br#"{"grid_width": 4, "grid_height": 2, "move_count": 5,
            "grid": ["hro", "s", "s", "vro",  "s", "s", "s", "s"]}"#;
        let mut history = History::<Blast>::new(Attempt::start(&Level::parse(file).unwrap(), 0, &mut ()).unwrap());
        history.play("0 0".parse().unwrap()).unwrap();
        // Two rockets and three stones go. The first rocket strikes and lights the second, which strikes and hits.
        let facts = Facts { biggest_move: 5, longest_chain: 4 };
        assert_eq!(history.facts(), facts);
        assert_eq!(History::<Blast>::resume(&history.attempt.record()).unwrap().facts(), facts);
        assert!(history.undo());
        assert_eq!(history.facts(), Facts::default());
    }
}
