//! The screen that owns a game in play: it passes input to the board, saves each change, and notices the end.

use std::rc::Rc;

use blastbox_rules::{Finding, Record, Search, Shared, Status};

use super::hud::{BECKON_TIME, Hud, Mode};
use super::{Opened, WayOut, begin, begin_or_resume, ending, popups};
use crate::animation::Time;
use crate::audio::Sound;
use crate::games::{Finale, LoadedGame};
use crate::input::{Input, Key};
use crate::progress::{Bests, Origin, ReplaySource, Ticket};
use crate::render::Transform;
use crate::scenes::SceneId;
use crate::screens::waiting::Waiting;
use crate::screens::{Context, Kind, Screen, Transition, WORK_PER_FRAME, sharing};
use crate::scripts::BoardFrame;
use crate::session::{AnySession, Scores, Tip, Unsaved};
use crate::text::tr;
use crate::ui::Ui;

/// How long a game that leads to the list of levels stays on screen after its end, to say why it ended.
const LAST_LOOK: Time = 2.0;

/// How things stood when a game was opened.
pub struct Standing {
    pub bests: Bests,
    pub was_next_open: bool,
    pub fewest_moves: Option<u32>,
}

pub struct Play {
    pub(super) game: Rc<LoadedGame>,
    pub(super) session: Box<dyn AnySession>,
    pub(super) ticket: Ticket,
    pub(super) way_out: WayOut,
    pub(super) before: Standing,
    title: String,
    /// The tip on show, and since when.
    tip: Option<(Tip, Time)>,
    /// A replay waits for the player.
    is_held: bool,
    is_covered: bool,
    /// Its clock or its replay runs.
    is_running: bool,
    is_finger_down: bool,
    /// From the layout to the board, as it was last drawn.
    to_board: Transform,
    board: Option<BoardFrame>,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Action {
    /// A button of the game's own.
    Pad(Key),
    Pause,
    Undo,
    UndoMany(u32),
    Hint,
    /// Restarts, after asking if a move has been made.
    AskToRestart,
    Restart,
    Share,
    Leave,
    /// Lets the solver play the board that was just played.
    Demonstrate,
    /// Plays back the game that the solver has found.
    Watch(Box<Record>),
    /// Holds a replay, or lets it go on.
    Hold,
    /// Plays one move of a replay.
    Step,
    /// Plays a replay's board oneself.
    TryBoard,
}

impl Play {
    pub(super) fn new(
        game: Rc<LoadedGame>,
        session: Box<dyn AnySession>,
        ticket: Ticket,
        title: String,
        way_out: WayOut,
        before: Standing,
    ) -> Self {
        let (tip, is_held, is_covered, is_running, is_finger_down, to_board, board) = Default::default();
        Self {
            game,
            session,
            ticket,
            way_out,
            before,
            title,
            tip,
            is_held,
            is_covered,
            is_running,
            is_finger_down,
            to_board,
            board,
        }
    }

    pub fn record(&self) -> Record {
        self.session.record()
    }

    /// From the layout to the board, as it was last drawn.
    pub fn to_board(&self) -> Transform {
        self.to_board
    }

    pub(super) fn is_a_replay(&self) -> bool {
        matches!(self.ticket.origin, Origin::Replay(..))
    }

    pub(super) fn save(&mut self, context: &mut Context) {
        context.profile.save_game(&self.ticket, &self.session.snapshot());
    }

    /// Saves the game if it has changed. A move counts the tip on show as seen.
    fn save_changes(&mut self, context: &mut Context) {
        let unsaved = self.session.take_unsaved();
        if unsaved != Unsaved::Nothing {
            self.save(context);
        }
        if let Some((tip, _)) = self.tip.take_if(|_| unsaved == Unsaved::Play) {
            context.profile.change_settings(|settings| settings.tips_seen.extend([tip.key.to_owned()]));
        }
    }

    fn pass_to_board(&mut self, input: Input, context: &mut Context) {
        if !self.is_a_replay() {
            self.session.input(input.transformed(self.to_board), context.clock.now);
            self.save_changes(context);
        }
    }

    /// A game that has ended has its own popup coming.
    fn pause(&self) -> Transition {
        match self.session.status() {
            Status::Playing => Transition::push(popups::pause(&self.game, self.way_out)),
            _ => Transition::Stay,
        }
    }

    fn ask_to_restart(&mut self, context: &mut Context) -> Transition {
        match self.session.status() {
            Status::Won | Status::Over => Transition::Stay,
            Status::Playing if self.record().is_begun() && !self.is_a_replay() => {
                Transition::push(popups::confirm_restart())
            }
            _ => self.act(Action::Restart, context),
        }
    }

    fn leave(&mut self, context: &mut Context) -> Transition {
        let origin = &self.ticket.origin;
        // The player has turned down the offer to undo a loss, or has seen enough of a friend's game.
        if self.session.status() == Status::Lost || matches!(origin, Origin::Replay(_, ReplaySource::Code)) {
            context.profile.drop_game(origin);
        } else if self.session.status() == Status::Playing {
            self.save(context);
        }
        Transition::Pop
    }

    fn share(&self) -> Transition {
        let record = self.record();
        let level = (tr!("share-this-level"), Shared::Level(record.level().clone()));
        let game =
            (record.status() != Status::Playing).then(|| (tr!("share-this-game"), Shared::Game(Box::new(record))));
        sharing::ask([level].into_iter().chain(game))
    }

    fn demonstrate(&self) -> Transition {
        let record = self.record();
        let mut search = Search::new(record.level(), record.seed());
        Waiting::for_work(tr!("solver-searching"), move |context| match search.step(WORK_PER_FRAME)? {
            Finding::Solution(record) => Some(Transition::answer(Action::Watch(record))),
            _ => {
                context.notices.push(tr!("solver-no-score"));
                Some(Transition::Stay)
            }
        })
    }

    fn teach(&mut self, context: &Context) {
        if self.tip.is_none() && !self.is_a_replay() && self.session.hint().is_none() {
            let seen = &context.profile.settings().tips_seen;
            let unseen = self.session.view().tips().into_iter().find(|tip| !seen.contains(tip.key));
            self.tip = unseen.map(|tip| (tip, context.clock.now));
        }
    }

    fn has_ended(&self) -> bool {
        self.session.status() != Status::Playing
    }

    fn says_why_it_ended(&self) -> bool {
        self.game.entry.finale == Finale::LevelList
    }
}

/// Puts another game in the place of this one.
fn replace_with(opened: Option<Opened>) -> Transition {
    opened.map_or(Transition::Stay, |opened| Transition::Pop.then(opened.push()))
}

impl Screen for Play {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Full(SceneId::Game(self.game.name()))
    }

    fn draw(&mut self, ui: &mut Ui<Action>, context: &Context) {
        let (session, settles) = (&*self.session, self.session.view().animation().settles);
        let best = self.before.bests.scores().next().map(|best| (best.points, best.is_assisted));
        let says_why = self.has_ended() && self.says_why_it_ended() && !self.is_covered && ui.clock.now >= settles;
        let hud = Hud {
            game: &self.game,
            session,
            title: &self.title,
            scores: Scores { moves: session.moves(), best, fewest_moves: self.before.fewest_moves },
            mode: if self.is_a_replay() { Mode::Replay { is_held: self.is_held } } else { Mode::Playing },
            tip: session.hint().or(self.tip).filter(|_| !self.is_covered && !self.is_finger_down),
            ending: says_why.then(|| (session.view().ending(), settles)),
            // A player could think while the clock stands.
            hides_board: session.is_timed() && !self.has_ended() && self.is_covered,
            board_transform: context.board_transform,
        };
        let (placement, to_layout) = hud.draw(ui);
        let placed = (!hud.hides_board).then(|| session.view().placed(ui.clock));
        let cues = self.session.view_mut().animation_mut().take_cues(ui.clock.now);
        (self.to_board, self.board) =
            (to_layout.inverse(), placed.map(|placed| BoardFrame { placement, placed, cues }));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let (now, session) = (context.clock.now, &mut self.session);
        match action {
            Action::Pad(key) => self.pass_to_board(Input::Key(key), context),
            Action::Pause => return self.pause(),
            Action::Undo if session.can_undo() => session.undo(now),
            Action::Hint if session.can_hint() => session.ask_for_hint(now),
            Action::Undo | Action::Hint => context.sounds.push(Sound::Refuse),
            Action::UndoMany(moves) => {
                for _ in 0..moves {
                    session.undo(now);
                }
            }
            Action::AskToRestart => return self.ask_to_restart(context),
            Action::Restart => return replace_with(begin(self.ticket.origin.clone(), self.way_out, context)),
            Action::Share => return self.share(),
            Action::Leave => return self.leave(context),
            Action::Demonstrate => return self.demonstrate(),
            Action::Watch(record) => {
                return replace_with(begin(Origin::Replay(*record, ReplaySource::Solver), self.way_out, context));
            }
            Action::Hold => self.is_held ^= true,
            Action::Step => {
                self.is_held = true;
                session.step(now);
            }
            Action::TryBoard => {
                let record = session.record();
                let origin = Origin::Shared(record.level().clone(), record.seed());
                return replace_with(begin_or_resume(origin, self.way_out, context));
            }
        }
        self.save_changes(context);
        Transition::Stay
    }

    fn is_silent(action: &Action) -> bool {
        matches!(action, Action::Pad(_))
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Transition> {
        let action = match input {
            Input::Key(Key::Undo) if !self.is_a_replay() => Action::Undo,
            Input::Key(Key::Hint) if !self.is_a_replay() => Action::Hint,
            Input::Key(Key::Restart) => Action::AskToRestart,
            Input::Key(Key::Escape | Key::Back) | Input::Hidden => Action::Pause,
            Input::Focus(false) if self.session.is_timed() && !self.is_a_replay() => Action::Pause,
            // In a replay the keys work the buttons.
            Input::Key(_) if self.is_a_replay() => return None,
            Input::Typed(..) => return None,
            Input::Repeat(_) | Input::Key(Key::Next | Key::Paste) => return Some(Transition::Stay),
            Input::Key(key) => Action::Pad(key),
            _ => {
                self.is_finger_down = matches!(input, Input::Press(_) | Input::Drag(_));
                self.pass_to_board(input, context);
                return Some(Transition::Stay);
            }
        };
        Some(self.act(action, context))
    }

    fn update(&mut self, is_on_top: bool, context: &mut Context) -> Transition {
        let now = context.clock.now;
        self.is_covered = !is_on_top;
        self.is_running = is_on_top && if self.is_a_replay() { !self.is_held } else { context.has_focus };
        self.session.advance(context.clock, self.is_running);
        context.sounds.extend(self.session.view_mut().animation_mut().take_sounds(now));
        self.save_changes(context);
        if !is_on_top {
            return Transition::Stay;
        }
        let rested = now - self.session.view().animation().settles;
        if let Some(moves) = self.session.take_undo_offer() {
            return Transition::push(popups::offer_undo(moves));
        }
        if self.has_ended() && rested >= if self.says_why_it_ended() { LAST_LOOK } else { 0.1 } {
            return ending::follow(self, context);
        }
        if !self.has_ended() && rested >= 0.1 {
            self.teach(context);
        }
        Transition::Stay
    }

    fn is_moving(&self, now: Time) -> bool {
        let session = &self.session;
        let runs_by_itself = session.is_replaying() || session.is_timed() && !self.is_a_replay();
        let is_beckoning = session.hint().or(self.tip).is_some_and(|(_, since)| now < since + BECKON_TIME);
        let is_waiting = !self.is_covered && (self.has_ended() || is_beckoning);
        session.view().animation().is_moving(now)
            || session.is_thinking()
            || self.is_running && runs_by_itself && !self.has_ended()
            || is_waiting
    }

    /// Stops the clock, and saves it.
    fn covered(&mut self, context: &mut Context) {
        (self.is_covered, self.is_running, self.is_finger_down) = (true, false, false);
        self.session.input(Input::Cancel, context.clock.now);
        self.session.advance(context.clock, false);
        if self.session.take_unsaved() != Unsaved::Nothing || !self.has_ended() {
            self.save(context);
        }
    }

    fn take_board(&mut self) -> Option<BoardFrame> {
        self.board.take()
    }
}
