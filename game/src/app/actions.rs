//! Where an input goes, and what each button does.

use blastbox_rules::Status;
use fyrox::scene::SceneContainer;

use super::games::Origin;
use super::{App, Screen};
use crate::input::{Input, Key};
use crate::saves::Settings;
use crate::screens::Action;
use crate::screens::popup::Popup;
use crate::sound::Sound;

impl App {
    /// Says whether the player asked to leave the program.
    pub(super) fn route(&mut self, input: Input, scenes: &mut SceneContainer) -> bool {
        let in_layout = |point| self.layout.placement.inward(point);
        let is_celebrating = matches!(self.popups.last(), Some((Popup::Celebration(_), _)));
        match input {
            Input::Focus(has_focus) => {
                self.has_focus = has_focus;
                self.controls.cancel();
            }
            Input::Hidden => self.pause(scenes),
            Input::Press(_) | Input::Key(_) if is_celebrating => self.close_popup(scenes),
            Input::Press(point) => {
                if !self.controls.press(in_layout(point)) {
                    self.pass_to_board(
                        Input::Press(self.stage_placement.inward(self.layout.placement.inward(point))),
                        scenes,
                    );
                }
            }
            Input::Drag(point) => self.controls.drag(in_layout(point)),
            Input::Release(point) => {
                if let Some(action) = self.controls.release(in_layout(point)) {
                    self.perform(action, scenes);
                }
            }
            Input::Cancel => self.controls.cancel(),
            Input::Key(key) => return self.on_key(key, scenes),
        }
        false
    }

    fn is_board_open(&self) -> bool {
        self.popups.is_empty() && matches!(self.screen, Screen::Play(_))
    }

    fn pass_to_board(&mut self, input: Input, scenes: &mut SceneContainer) {
        if let Some(table) = self.table(scenes).filter(|_| self.is_board_open()) {
            table.input(input, self.clock.now);
        }
    }

    fn on_key(&mut self, key: Key, scenes: &mut SceneContainer) -> bool {
        let is_board_open = self.is_board_open();
        let action = match key {
            Key::Escape | Key::Back if self.file_fault.is_some() || !self.notices.is_empty() => Some(Action::Dismiss),
            Key::Escape | Key::Back if is_board_open => Some(Action::Pause),
            Key::Escape | Key::Back => match self.popups.last() {
                // On a phone, pressing Back again and again has to lead out of the game.
                Some((Popup::Pause, _)) if key == Key::Back => Some(Action::Home),
                Some((popup, _)) => Some(popup.way_back()),
                None => return key == Key::Back,
            },
            Key::Undo => is_board_open.then_some(Action::Undo),
            Key::Hint => is_board_open.then_some(Action::Hint),
            Key::Restart => match self.popups.last() {
                Some((Popup::Lost { .. } | Popup::Won, _)) => Some(Action::Restart),
                _ => is_board_open.then_some(Action::AskRestart),
            },
            _ if is_board_open => {
                self.pass_to_board(Input::Key(key), scenes);
                None
            }
            Key::Confirm => self.controls.chosen(),
            Key::Left | Key::Right | Key::Up | Key::Down => {
                self.controls.step(key.direction().unwrap_or_default());
                None
            }
        };
        if let Some(action) = action {
            self.perform(action, scenes);
        }
        false
    }

    fn perform(&mut self, action: Action, scenes: &mut SceneContainer) {
        let now = self.clock.now;
        self.sounds.push(Sound::Click);
        match action {
            Action::Choose(index) => self.choose(index, scenes),
            Action::Begin(index) => self.begin(Origin::Shipped(self.shelf().levels[index].clone()), scenes),
            Action::Continue => _ = self.resume_hand(scenes),
            Action::ShowPage(page) => {
                if let Screen::Home(home) = &mut self.screen {
                    home.page = page;
                }
            }
            Action::Cheer => {
                self.go_home(scenes);
                self.sounds.push(Sound::Win);
            }
            Action::Pause => self.pause(scenes),
            Action::Undo => match self.table(scenes) {
                Some(table) if table.can_undo() => table.undo(now),
                _ => self.sounds.push(Sound::Refuse),
            },
            Action::Hint => match self.table(scenes) {
                Some(table) if table.can_hint() => table.ask_for_hint(now),
                _ => self.sounds.push(Sound::Refuse),
            },
            Action::AskRestart => match self.table(scenes) {
                Some(table) if table.status() == Status::Won => {}
                Some(table) if table.record().is_begun() && table.status() == Status::Playing => {
                    self.open_popup(Popup::ConfirmRestart)
                }
                _ => self.restart(scenes),
            },
            Action::Restart => self.restart(scenes),
            Action::Home => self.go_home(scenes),
            Action::ShowSettings => self.open_popup(Popup::Settings),
            Action::ShowHelp => self.open_popup(Popup::Help),
            Action::ClosePopup => self.close_popup(scenes),
            Action::ToggleSound => {
                let sound = !self.settings.sound;
                self.change_settings(|settings| settings.sound = sound);
            }
            Action::ToggleMotion => {
                let reduced_motion = !self.settings.reduced_motion;
                self.change_settings(|settings| settings.reduced_motion = reduced_motion);
            }
            Action::Dismiss => drop(self.file_fault.take().or_else(|| self.notices.pop_front())),
        }
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings = self.vault.update(self.platform.storage(), Settings::FILE, change);
    }

    /// Stops the clock and saves it. A game that has ended has its own popup coming.
    pub(super) fn pause(&mut self, scenes: &mut SceneContainer) {
        if let Some(table) =
            self.table(scenes).filter(|table| self.popups.is_empty() && table.status() == Status::Playing)
        {
            table.advance(self.clock, false);
            self.open_popup(Popup::Pause);
            self.store(table);
        }
    }

    pub(super) fn open_popup(&mut self, popup: Popup) {
        self.popups.push((popup, self.clock.now));
        self.controls.reset();
    }

    pub(super) fn close_popup(&mut self, scenes: &mut SceneContainer) {
        self.controls.reset();
        if let Some((Popup::Celebration(_), _)) = self.popups.pop() {
            match &self.screen {
                Screen::Play(play) if play.origin.is_side_game() => self.open_popup(Popup::Won),
                _ => self.go_home(scenes),
            }
        }
    }
}
