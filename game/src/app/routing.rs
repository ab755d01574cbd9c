//! Where an input goes.

use fyrox::scene::SceneContainer;

use super::{App, Screen};
use crate::designer::Designer;
use crate::input::{Input, Key};
use crate::screens::design::Tool;
use crate::screens::popup::Popup;
use crate::screens::{Action, levels};

impl App {
    /// Says whether the player asked to leave the program.
    pub(super) fn route(&mut self, input: Input, scenes: &mut SceneContainer) -> bool {
        match (input, self.popups.last_mut()) {
            (Input::Focus(has_focus), _) => {
                self.has_focus = has_focus;
                self.cancel_press(scenes);
                if !has_focus && self.table(scenes).is_some_and(|table| table.is_timed() && !table.is_replaying()) {
                    self.pause(scenes);
                }
            }
            (Input::Hidden, _) => self.pause(scenes),
            (Input::Cancel, _) => self.cancel_press(scenes),
            (Input::Press(_) | Input::Key(_) | Input::Typed(_), Some((Popup::Celebration(_), _))) => {
                self.close_popup(scenes)
            }
            (Input::Press(_) | Input::Drag(_) | Input::Release(_), _) => self.on_finger(input, scenes),
            (Input::Wheel(rows), Some((Popup::Levels(list), _))) => list.scroll.jump_by(rows * levels::PITCH),
            (Input::Wheel(_), _) => {}
            (Input::Typed(character), Some((Popup::Typing(typing), _))) => typing.push(character),
            (Input::Typed(character), _) => {
                return Key::of_letter(character).is_some_and(|key| self.on_key(key, scenes));
            }
            (Input::Key(key), _) => return self.on_key(key, scenes),
        }
        false
    }

    pub(super) fn cancel_press(&mut self, scenes: &mut SceneContainer) {
        self.controls.cancel();
        if std::mem::take(&mut self.is_board_held)
            && let Some(designer) = self.open_designer()
        {
            designer.easel.drop_stroke();
            designer.review();
        }
        self.pass_to_board(Input::Cancel, scenes);
    }

    fn on_finger(&mut self, input: Input, scenes: &mut SceneContainer) {
        let input = input.within(self.layout.placement);
        let scroll = match self.popups.last_mut() {
            Some((Popup::Levels(list), _)) => Some(&mut list.scroll),
            _ => None,
        };
        let mut action = None;
        match input {
            Input::Press(point) => {
                scroll.into_iter().for_each(|scroll| scroll.press(point.y, self.clock));
                self.is_board_held = !self.controls.press(point) && self.popups.is_empty();
            }
            Input::Drag(point) => match scroll.is_some_and(|scroll| scroll.drag(point.y, self.clock.now)) {
                true => self.controls.cancel(),
                false => self.controls.drag(point),
            },
            Input::Release(point) => {
                scroll.into_iter().for_each(|scroll| scroll.release(self.clock));
                action = self.controls.release(point);
            }
            _ => {}
        }
        if self.is_board_held {
            self.is_board_held = !matches!(input, Input::Release(_));
            self.pass_to_board(input.within(self.stage_placement), scenes);
            self.paint(input);
        }
        action.into_iter().for_each(|action| self.perform(action, scenes));
    }

    fn paint(&mut self, input: Input) {
        match (input, self.open_designer()) {
            (Input::Press(point), Some(designer)) => self.is_board_held = designer.stroke_to(point, true),
            (Input::Drag(point), Some(designer)) => _ = designer.stroke_to(point, false),
            (_, Some(_)) => self.end_stroke(),
            (_, None) => {}
        }
    }

    fn open_designer(&mut self) -> Option<&mut Designer> {
        self.designer.as_mut().filter(|_| self.popups.is_empty() && matches!(self.screen, Screen::Design))
    }

    fn is_board_open(&self) -> bool {
        self.popups.is_empty() && matches!(self.screen, Screen::Play(_))
    }

    pub(super) fn pass_to_board(&mut self, input: Input, scenes: &mut SceneContainer) {
        if let Some(table) = self.table(scenes).filter(|_| self.is_board_open()) {
            table.input(input, self.clock.now);
        }
    }

    fn on_key(&mut self, key: Key, scenes: &mut SceneContainer) -> bool {
        if (key == Key::Confirm || key.direction().is_some()) && self.open_designer().is_some_and(|it| it.steer(key)) {
            (key == Key::Confirm).then(|| self.end_stroke());
            return false;
        }
        let (is_board_open, popup) = (self.is_board_open(), self.popups.last().map(|(popup, _)| popup));
        let is_replaying = self.table(scenes).is_some_and(|table| table.is_replaying());
        let offered = |action| self.controls.hotspots.iter().any(|hotspot| hotspot.action == action).then_some(action);
        let action = match key {
            Key::Escape | Key::Back if self.file_fault.is_some() || !self.notices.is_empty() => Some(Action::Dismiss),
            Key::Escape | Key::Back => match (popup, &self.screen) {
                // On a phone, pressing Back again and again has to lead out of the game.
                (Some(Popup::Pause), _) if key == Key::Back => Some(Action::Menu),
                (Some(popup), _) => Some(popup.way_back()),
                (None, Screen::Play(_)) => Some(Action::Pause),
                (None, Screen::Design) => {
                    let was_on_the_board = self.designer.as_mut().and_then(|designer| designer.cursor.take()).is_some();
                    Some(Action::Menu).filter(|_| !was_on_the_board)
                }
                (None, Screen::Menu(_)) => Some(Action::Home),
                (None, Screen::Home(_)) => return key == Key::Back,
            },
            Key::Undo if is_board_open => Some(Action::Undo),
            Key::Undo => offered(Action::Undo).or(offered(Action::Design(Tool::Undo))),
            Key::Hint => is_board_open.then_some(Action::Hint),
            Key::Restart if is_board_open => Some(Action::AskRestart),
            Key::Restart => offered(Action::Restart).filter(|_| offered(Action::Menu).is_some()),
            _ if is_board_open && !is_replaying => {
                self.pass_to_board(Input::Key(key), scenes);
                None
            }
            Key::Confirm => self.controls.chosen(),
            Key::Paste => offered(Action::Paste),
            Key::Erase => offered(Action::EraseLetter),
            _ => {
                self.move_focus(key);
                None
            }
        };
        action.into_iter().for_each(|action| self.perform(action, scenes));
        false
    }

    /// A list scrolls on where there is no button to go to.
    fn move_focus(&mut self, key: Key) {
        let Some(direction) = key.direction() else { return };
        if !self.controls.step(direction)
            && let Some((Popup::Levels(list), _)) = self.popups.last_mut()
        {
            self.controls.forget();
            list.scroll.jump_by(direction.y * 3.0 * levels::PITCH);
        }
    }
}
