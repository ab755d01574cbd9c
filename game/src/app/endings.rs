//! What follows the end of a game.

use blastbox_rules::Status;
use fyrox::scene::SceneContainer;

use super::origin::{Origin, WayOut};
use super::{App, Screen};
use crate::catalogue::{Finale, entry};
use crate::draw::{Sprite, counted};
use crate::motion::Time;
use crate::saves::Score;
use crate::screens::Action;
use crate::screens::celebration::Celebration;
use crate::screens::levels::LevelList;
use crate::screens::popup::{Message, Popup};
use crate::sound::Sound;
use crate::stage::{AnyTable, Ending};
use crate::ui::Tone::{Blue, Green, Orange};

/// How long a game for score stays on screen after its end, to say why it ended.
const LAST_LOOK: Time = 2.0;

impl App {
    /// How long the finished board stays in view once its pieces rest.
    pub(super) fn last_look(&self) -> Time {
        if entry(self.game).finale == Finale::LevelList { LAST_LOOK } else { 0.1 }
    }

    pub(super) fn end_game(&mut self, scenes: &mut SceneContainer) {
        let (Screen::Play(play), Some(table)) = (&self.screen, self.table(scenes)) else { return };
        let (game, origin, earlier_best, was_next_open) =
            (entry(self.game), play.origin.clone(), play.best, play.was_next_open);
        let (status, mut ending) = (table.status(), table.view().ending());
        ending
            .statistics
            .extend(play.fewest_moves.filter(|_| status == Status::Won).map(|it| ("Fewest", counted(it, "move"))));
        if status == Status::Won && play.fewest_moves == Some(table.moves()) {
            ending.reason = "Perfect! There is no shorter way.".into();
        }
        let score = Score { points: table.score(), assisted: table.is_assisted() };
        let best = self.best_of(&origin);
        if let Origin::Daily(daily, _) = *origin {
            ending.statistics.push(("Streak", counted(self.dailies().streak(daily.day), "day")));
        }
        let is_new_best = table.record().is_success() && best != earlier_best;
        let headline = match status {
            Status::Won => Some("You win!"),
            _ => is_new_best.then_some("New best!"),
        };

        let next = self.level_after(&origin);
        let way_out = if self.way_out() == WayOut::Menu { "Close" } else { self.way_out().label() };
        match game.finale {
            Finale::LevelList if !origin.is_side_game() => {
                let heading = Some(format!("You scored {}. {}", game.describe(score), ending.reason));
                let unlocking = next.filter(|_| !was_next_open);
                let first_shown = unlocking.or(origin.stem().and_then(|stem| self.shelf().index_of(stem)));
                self.show_menu(scenes);
                self.open_levels(LevelList { first_shown, unlocking, heading, ..LevelList::default() });
            }
            // The main screen follows the celebration.
            Finale::MainScreen if !origin.is_side_game() && status == Status::Won => {}
            _ => self.open_popup(Popup::Message(result(table, &origin, ending, (score, best), next).with(
                way_out,
                Blue,
                Action::Menu,
            ))),
        }
        if let Some(headline) = headline {
            self.open_popup(Popup::Celebration(Celebration::new(headline, game.describe(score))));
        }
        self.sounds.push(match status {
            _ if headline.is_some() => Sound::Win,
            Status::Lost => Sound::Lose,
            _ => Sound::Goal,
        });
    }

    /// A hint has found no win.
    pub(super) fn offer_retreat(&mut self, moves: u32) {
        let message = match moves {
            0 => Message::new("No hint", "No way to win was found from here."),
            _ => Message::new(
                "No hint",
                "No way to win was found from here. Go back to the last position known to have one?",
            )
            .with(format!("Undo {}", counted(moves, "move")), Green, Action::Retreat(moves)),
        };
        self.open_popup(Popup::Message(message.with("Keep trying", Blue, Action::ClosePopup)));
    }
}

fn result(
    table: &mut dyn AnyTable,
    origin: &Origin,
    ending: Ending,
    scores: (Score, Option<Score>),
    next: Option<usize>,
) -> Message {
    let (record, (score, best)) = (table.record(), scores);
    let game = entry(record.level().game());
    let mut message = Message::new(ending.title, ending.reason);
    message.sprite = Some(if record.is_success() { Sprite::Star } else { Sprite::BrokenHeart });
    if record.status() != Status::Lost {
        message.statistics.push(("Score", game.describe(score)));
        message.statistics.extend(best.map(|best| ("Best", game.describe(best))));
    }
    message.statistics.extend(ending.statistics);

    if let Origin::Replay(..) = origin {
        return message.with("Try this board", Green, Action::TryBoard).with("Watch again", Orange, Action::Restart);
    }
    message = match (record.status(), next) {
        (Status::Lost, _) if table.can_undo() => {
            message.with("Undo", Green, Action::Undo).with("Try again", Orange, Action::Restart)
        }
        (Status::Lost, _) => message.with("Try again", Green, Action::Restart),
        (_, Some(next)) => {
            message.with("Next level", Green, Action::Choose(next)).with("Play again", Orange, Action::Restart)
        }
        (_, None) => message.with("Play again", Green, Action::Restart),
    };
    if game.name.is_for_score() {
        message = message.with("Watch the solver", Orange, Action::Demonstrate);
    }
    message.with("Share", Blue, Action::AskToShare)
}
