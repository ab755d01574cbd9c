//! The screen that owns a game in play: it passes input to the board, saves each change, and notices the end.

use std::rc::Rc;

use blastbox_rules::{Record, Shared, Status};

use super::finish::Finish;
use super::hud::{Hud, Mode};
use super::par::Par;
use super::star_bar::{Measure, Stakes};
use super::tip::ShownTip;
use super::{Action, Opened, Standing, WayOut, aids, begin, begin_or_resume, ending, popups};
use crate::animation::Time;
use crate::audio::Sound;
use crate::games::{Finale, LoadedGame};
use crate::input::{Input, Key};
use crate::progress::{Origin, ReplaySource, Ticket};
use crate::render::{Area, Transform};
use crate::scenes::SceneId;
use crate::screens::settings::Settings;
use crate::screens::{Context, Kind, Reading, Screen, Transition, WORK_PER_FRAME, daily, sharing, wording};
use crate::scripts::BoardFrame;
use crate::session::{AnySession, Scores, Unsaved};
use crate::text::tr;
use crate::ui::Ui;

pub struct Play {
    pub(super) game: Rc<LoadedGame>,
    pub(super) session: Box<dyn AnySession>,
    pub(super) ticket: Ticket,
    pub(super) way_out: WayOut,
    pub(super) before: Standing,
    pub(super) par: Par,
    pub(super) finish: Finish,
    pub(super) title: String,
    tip: Option<ShownTip>,
    /// When the screen came up, or the last move was made.
    last_act: Time,
    /// A replay waits for the player.
    is_held: bool,
    is_covered: bool,
    /// The pause is made anew after the settings, in which the language may change.
    pauses_again: bool,
    /// Its clock or its replay runs.
    is_running: bool,
    is_finger_down: bool,
    /// From the layout to the board, as it was last drawn.
    to_board: Transform,
    board_area: Area,
    board: Option<BoardFrame>,
}

impl Play {
    pub(super) fn new(
        game: Rc<LoadedGame>,
        session: Box<dyn AnySession>,
        ticket: Ticket,
        way_out: WayOut,
        before: Standing,
    ) -> Self {
        let (tip, is_held, is_covered, is_running, is_finger_down, to_board, board) = Default::default();
        let is_a_round = session.is_timed() && ticket.origin.level().is_for_score() && !session.is_replaying();
        Self {
            par: if is_a_round { Par::of_round(&session.record()) } else { Par::None },
            game,
            session,
            ticket,
            way_out,
            before,
            finish: Finish::default(),
            title: String::new(),
            pauses_again: false,
            last_act: 0.0,
            board_area: Area::default(),
            tip,
            is_held,
            is_covered,
            is_running,
            is_finger_down,
            to_board,
            board,
        }
    }

    pub(super) fn entitle(&mut self, context: &Context) {
        let title = wording::game_title(self.game.entry, &self.ticket.origin, context.profile.pack(self.before.pack));
        let is_hard = matches!(&self.ticket.origin, Origin::Pack(own) if own.listed.is_hard);
        self.title = if is_hard { tr!("hard-title", level = title) } else { title };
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

    /// Whether there is a move to lose, be it only one to redo.
    pub(super) fn is_begun(&self) -> bool {
        self.record().is_begun() || self.session.can_redo()
    }

    pub(super) fn save(&mut self, context: &mut Context) {
        context.profile.save_game(&mut self.ticket, &self.session.snapshot());
    }

    /// Saves the game if it has changed. A move counts the tip on show as seen.
    fn save_changes(&mut self, context: &mut Context) {
        let unsaved = self.session.take_unsaved();
        if unsaved != Unsaved::Nothing {
            self.save(context);
        }
        if unsaved != Unsaved::Play {
            return;
        }
        self.last_act = context.clock.now;
        if let Some(ShownTip { tip, .. }) = self.tip.take() {
            context.profile.change_settings(|settings| settings.tips_seen.extend([tip.key.to_owned()]));
        }
    }

    fn pass_to_board(&mut self, input: Input, context: &mut Context) {
        if let Input::Key(key) = input
            && key.turns_the_view()
        {
            self.session.view_mut().turn(key, context.clock.now);
        } else if !self.is_a_replay() || self.has_ended() {
            self.session.input(input.transformed(self.to_board), context.clock.now);
            self.save_changes(context);
        }
    }

    /// A game that has ended has its own popup coming.
    fn pause(&self, context: &mut Context) -> Transition {
        match self.session.status() {
            Status::Playing => Transition::push(popups::pause(self, context)),
            _ => Transition::Stay,
        }
    }

    fn ask_to_restart(&mut self, context: &mut Context) -> Transition {
        match self.session.status() {
            Status::Won | Status::Over => Transition::Stay,
            Status::Playing if self.is_begun() && !self.is_a_replay() => Transition::push(popups::confirm_restart()),
            _ => self.act(Action::Restart, context),
        }
    }

    fn leave(&mut self, context: &mut Context) -> Transition {
        // The player has seen enough of a friend's game.
        if matches!(self.ticket.origin, Origin::Replay(_, ReplaySource::Code)) {
            context.profile.drop_game(&self.ticket.origin);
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

    fn restart(&mut self, context: &mut Context) -> Transition {
        let record = self.record();
        if record.is_begun() && !record.is_success() {
            context.profile.note_setback(&mut self.ticket);
        }
        replace_with(begin(self.ticket.origin.clone(), self.way_out, context), context)
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Transition {
        let (now, session) = (context.clock.now, &mut self.session);
        match action {
            Action::Pad(key) => self.pass_to_board(Input::Key(key), context),
            Action::Pause => return self.pause(context),
            Action::Undo if session.can_undo() => session.undo(now),
            Action::Hint if session.can_hint() => session.ask_for_hint(now),
            Action::Redo if session.can_redo() => session.redo(now),
            Action::Undo | Action::Redo | Action::Hint => context.sounds.push(Sound::Refuse),
            Action::UndoMany(moves) => {
                session.note_earlier_help();
                for _ in 0..moves {
                    session.undo(now);
                }
            }
            Action::AskToRestart => return self.ask_to_restart(context),
            Action::Restart => return self.restart(context),
            Action::ExtraMoves => session.take_extra_moves(now),
            Action::AcceptHelp(help) => {
                aids::note_acceptance(context);
                return self.perform(*help, context);
            }
            Action::PlayToday => return daily::choose(self.game.name(), context),
            Action::AskToSkip => return aids::ask_to_skip(self, context),
            Action::Skip => return aids::skip(self, context),
            Action::GoOn => return ending::go_on(self, context),
            Action::Settings => {
                self.pauses_again = true;
                return Transition::push(Settings);
            }
            Action::Share => return self.share(),
            Action::Leave => return self.leave(context),
            Action::ShowMe => return aids::show_me(self),
            Action::Watch(solution) => return aids::watch(self, *solution, context),
            Action::Hold => self.is_held ^= true,
            Action::Step => {
                self.is_held = true;
                session.step(now);
            }
            Action::TryBoard => {
                let record = session.record();
                let origin = Origin::Shared(record.level().clone(), record.seed());
                return replace_with(begin_or_resume(origin, self.way_out, context), context);
            }
        }
        self.save_changes(context);
        Transition::Stay
    }

    fn stakes(&self) -> Option<Stakes> {
        let prospect = self.session.prospect();
        Some(Stakes {
            measure: Measure::of(self.ticket.origin.level()),
            game: self.game.name(),
            marks: self.before.marks()?,
            prospect: Some(prospect.points).filter(|_| self.session.status() != Status::Lost),
            is_assisted: prospect.is_assisted,
        })
    }

    /// Its choices go round the board, as what is left on that is the reason to take one.
    pub(super) fn shows_its_loss(&self) -> bool {
        self.session.status() == Status::Lost && self.game.entry.finale == Finale::MainScreen && !self.is_a_replay()
    }

    fn teach(&mut self, context: &mut Context) {
        if self.tip.is_none() && !self.is_a_replay() && self.session.hint().is_none() {
            let seen = &context.profile.settings().tips_seen;
            let unseen = self.session.view().tips().into_iter().find(|tip| !seen.contains(tip.key));
            self.tip = unseen.map(|tip| ShownTip::new(tip, context.clock.now, self.last_act));
            context.announcements.extend(unseen.map(|tip| tip.text.text()));
        }
    }

    /// Takes in the level's marks once they are known. A success has to wait for them, and so hurries them on.
    fn has_its_stars(&mut self, context: &mut Context) -> bool {
        let is_waiting = self.before.grading.is_none() && self.has_ended() && !self.is_a_replay();
        let is_waiting = is_waiting && self.record().is_success();
        if is_waiting {
            context.profile.work(WORK_PER_FRAME);
        }
        self.before.grading = self.before.grading.or_else(|| context.profile.grading(&self.ticket.board));
        !is_waiting
    }

    fn hint_or_tip(&self) -> Option<ShownTip> {
        self.session.hint().map(|(hint, since)| ShownTip::new(hint, since, since)).or(self.tip)
    }

    fn has_ended(&self) -> bool {
        self.session.status() != Status::Playing
    }

    fn says_why_it_ended(&self) -> bool {
        self.game.entry.finale == Finale::LevelList
    }
}

/// Puts another game in the place of this one.
fn replace_with(opened: Option<Opened>, context: &mut Context) -> Transition {
    opened.map_or(Transition::Stay, |opened| Transition::Pop.then(opened.push(context)))
}

impl Screen for Play {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Full(SceneId::Game(self.game.name()))
    }

    fn place(&self) -> Option<&str> {
        self.before.place.as_deref()
    }

    fn draw(&mut self, ui: &mut Ui<Action>, context: &Context) {
        self.session.view_mut().fit(ui.layout.is_wide(), ui.clock.now);
        let (session, settles) = (&*self.session, self.session.view().animation().settles);
        let best = self.before.bests.scores().next().map(|best| (best.points, best.is_assisted));
        let says_why = self.has_ended() && self.says_why_it_ended() && !self.is_covered && ui.clock.now >= settles;
        let stakes = self.stakes();
        let hud = Hud {
            game: &self.game,
            session,
            title: &self.title,
            scores: Scores {
                moves: session.moves(),
                best,
                fewest_moves: self.before.fewest_moves(),
                next_mark: stakes.and_then(Stakes::next_mark),
            },
            stakes,
            mode: match self.is_a_replay() {
                true => Mode::Replay { is_held: self.is_held, offers_board: self.way_out != WayOut::Game },
                false if self.is_covered && self.shows_its_loss() => Mode::Bare,
                false => Mode::Playing,
            },
            dims: session.hint().is_none(),
            tip: self.hint_or_tip().filter(|_| !self.is_covered && !self.is_finger_down),
            ending: says_why.then(|| (session.view().ending(), settles)),
            // A player could think while the clock stands.
            hides_board: session.is_timed() && !self.has_ended() && self.is_covered,
            board_transform: context.board_transform,
        };
        let (placement, to_layout) = hud.draw(ui);
        let placed = (!hud.hides_board).then(|| session.view().placed(ui.clock));
        let corner = session.view().extent() / 2.0;
        let area = Area::spanning(to_layout.outward(-corner), to_layout.outward(corner));
        let cues = self.session.view_mut().animation_mut().take_cues(ui.clock.now);
        self.board_area = area;
        (self.to_board, self.board) =
            (to_layout.inverse(), placed.map(|placed| BoardFrame { placement, area, placed, cues }));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        if let Some(question) = aids::ask_first(self, &action, context) {
            return Transition::push(question);
        }
        self.perform(action, context)
    }

    fn is_silent(action: &Action) -> bool {
        matches!(action, Action::Pad(_))
    }

    fn repeats(action: &Action) -> bool {
        matches!(action, Action::Undo | Action::Redo)
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Transition> {
        let action = match input {
            Input::Key(Key::Undo) if !self.is_a_replay() => Action::Undo,
            Input::Key(Key::Redo) if !self.is_a_replay() => Action::Redo,
            Input::Repeat(Key::Undo) if !self.is_a_replay() && self.session.can_undo() => Action::Undo,
            Input::Repeat(Key::Redo) if self.session.can_redo() => Action::Redo,
            Input::Key(Key::Hint) if !self.is_a_replay() => Action::Hint,
            Input::Key(Key::Restart) => Action::AskToRestart,
            Input::Key(Key::Escape | Key::Back) | Input::Hidden => Action::Pause,
            Input::Focus(false) if self.session.is_timed() && !self.is_a_replay() => Action::Pause,
            Input::Hover(point) => {
                let point = point.filter(|_| !self.is_a_replay()).map(|point| self.to_board.outward(point));
                self.session.view_mut().hover(point);
                return Some(Transition::Stay);
            }
            Input::Key(key) if key.turns_the_view() => Action::Pad(key),
            // In a replay the keys work the buttons.
            Input::Key(_) if self.is_a_replay() => return None,
            Input::Typed(..) => return None,
            Input::Repeat(_) | Input::Key(Key::Next | Key::Paste) => return Some(Transition::Stay),
            Input::Key(key) => Action::Pad(key),
            _ => {
                self.is_finger_down = matches!(input, Input::Press(_) | Input::Drag(_));
                if self.session.is_timed() && self.has_ended() {
                    self.finish.note_touch(context.clock.now);
                }
                self.pass_to_board(input, context);
                return Some(Transition::Stay);
            }
        };
        Some(self.act(action, context))
    }

    fn update(&mut self, is_on_top: bool, context: &mut Context) -> Transition {
        let now = context.clock.now;
        if is_on_top && std::mem::take(&mut self.pauses_again) {
            return self.pause(context);
        }
        self.is_covered = !is_on_top;
        self.is_running = is_on_top && if self.is_a_replay() { !self.is_held } else { context.has_focus };
        self.session.advance(context.clock, self.is_running);
        context.announcements.extend(self.session.take_news());
        context.sounds.extend(self.session.view_mut().animation_mut().take_sounds(now));
        self.save_changes(context);
        if !self.is_running || self.has_ended() {
            self.par.search();
        }
        if self.is_finger_down && self.session.is_timed() && self.has_ended() {
            self.finish.note_touch(now);
        }
        let is_judged = self.has_its_stars(context) && !self.par.is_searching() && !self.session.is_thinking();
        let last_look = self.says_why_it_ended();
        // An encore goes on under a celebration. On a map there is none, and the result's card would hide it.
        let shows_encore = self.way_out == WayOut::Map;
        let is_over = self.finish.advance(&mut *self.session, last_look, shows_encore, context.clock) && is_judged;
        if !is_on_top {
            return Transition::Stay;
        }
        if let Some(moves) = self.session.take_undo_offer() {
            return Transition::push(popups::offer_undo(moves));
        }
        if is_over {
            return ending::follow(self, context);
        }
        if !self.has_ended() && now >= self.session.view().animation().settles + 0.1 {
            self.teach(context);
        }
        Transition::Stay
    }

    fn is_moving(&self, now: Time) -> bool {
        let session = &self.session;
        let runs_by_itself = session.is_replaying() || session.is_timed() && !self.is_a_replay();
        let is_beckoning = self.hint_or_tip().is_some_and(|tip| now < tip.rests);
        let is_waiting = !self.is_covered && (self.has_ended() || is_beckoning);
        session.view().animation().is_moving(now)
            || session.is_thinking()
            || self.par.is_searching()
            || self.is_running && runs_by_itself && !self.has_ended()
            || is_waiting
    }

    fn reading(&self) -> Reading {
        let stars = self.stakes().map(|it| tr!("reader-on-course", stars = tr!("stars-of-three", count = it.stars())));
        let tip = self.hint_or_tip().map(|shown| shown.tip.text.text());
        let ending = self.has_ended().then(|| self.session.view().ending().reason);
        Reading {
            title: Some(self.title.clone()),
            words: Some(self.session.summary().into_iter().chain([stars, tip, ending].into_iter().flatten()).collect()),
            board: Some((self.session.board_reading(), self.board_area)),
        }
    }

    fn shown(&mut self, context: &mut Context) {
        self.last_act = context.clock.now;
        self.entitle(context);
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
