//! What each button does.

use blastbox_rules::{Search, Status};
use fyrox::scene::SceneContainer;

use super::origin::Origin;
use super::{App, Job, Screen};
use crate::draw::shortened;
use crate::input::Input;
use crate::saves::Settings;
use crate::screens::Action;
use crate::screens::levels::LevelList;
use crate::screens::popup::{Message, Popup};
use crate::screens::typing::{Purpose, Typing};
use crate::sound::Sound;
use crate::ui::Tone;

impl App {
    pub(super) fn perform(&mut self, action: Action, scenes: &mut SceneContainer) {
        let now = self.clock.now;
        self.sounds.extend(Some(Sound::Click).filter(|_| !matches!(action, Action::Key(_))));
        match action {
            Action::Home => self.show_home(scenes),
            Action::OpenGame(game) => {
                self.game = game;
                self.show_menu(scenes);
            }
            Action::ChooseDaily(game) => self.choose_daily(game, scenes),
            Action::BeginDaily => self.begin_daily(),
            Action::ContinueDaily => _ = self.resume_daily(None, scenes),
            Action::Paste => self.platform.paste(),
            Action::AskToShare => self.ask_what_to_share(scenes),
            Action::Share(subject) => self.share(subject, scenes),
            Action::Menu => self.leave_game(scenes),
            Action::ShowLevels => {
                self.open_levels(LevelList {
                    first_shown: self.shelf().current(&self.progress),
                    ..LevelList::default()
                });
            }
            Action::ShowOwnLevels => {
                let list = self.own_list();
                self.open_levels(list);
            }
            Action::Design(tool) => self.use_tool(tool, scenes),
            Action::Choose(index) => self.choose(index, scenes),
            Action::Begin(index) => self.begin(Origin::Shelved(self.shelf().levels[index].clone()), scenes),
            Action::Continue => _ = self.resume_hand(scenes),
            Action::Cheer => {
                self.show_menu(scenes);
                self.sounds.push(Sound::Win);
            }

            Action::Key(key) => self.pass_to_board(Input::Key(key), scenes),
            Action::Pause => self.pause(scenes),
            Action::Undo => match self.table(scenes) {
                Some(table) if table.can_undo() => {
                    table.undo(now);
                    self.popups.clear();
                    self.controls.reset();
                }
                _ => self.sounds.push(Sound::Refuse),
            },
            Action::Retreat(moves) => {
                self.table(scenes).into_iter().for_each(|table| (0..moves).for_each(|_| table.undo(now)));
                self.close_popup(scenes);
            }
            Action::Hint => match self.table(scenes) {
                Some(table) if table.can_hint() => table.ask_for_hint(now),
                _ => self.sounds.push(Sound::Refuse),
            },
            Action::AskRestart => self.ask_to_restart(scenes),
            Action::Restart => self.restart(scenes),
            Action::Demonstrate => {
                if let Some(record) = self.table(scenes).map(|table| table.record()) {
                    let search = Search::new(record.level(), record.seed());
                    self.start_job(Job::Demonstration(search), "The solver is looking for a high score on this board.");
                }
            }
            Action::Hold | Action::Step => {
                if let (Some(table), Screen::Play(play)) = (self.table(scenes), &mut self.screen) {
                    play.is_held = action == Action::Step || !play.is_held;
                    (action == Action::Step).then(|| table.step(now));
                }
            }
            Action::TryBoard => {
                if let Some(record) = self.table(scenes).map(|table| table.record()) {
                    self.begin_side_game(Origin::of_level(record.level().clone(), Some(record.seed())), scenes);
                }
            }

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
            Action::EditServer => {
                let address = self.own_server().unwrap_or_default();
                self.open_popup(Popup::Typing(Typing::new(Purpose::LevelServer, &address)));
            }
            Action::Dismiss => drop(self.file_fault.take().or_else(|| self.notices.pop_front())),

            Action::Type(character) => self.edit_text(|typing| typing.push(character)),
            Action::Shift => self.edit_text(|typing| typing.is_shifted ^= true),
            Action::EraseLetter => self.edit_text(Typing::erase),
            Action::AcceptText => self.accept_text(scenes),
        }
    }

    fn ask_to_restart(&mut self, scenes: &mut SceneContainer) {
        match self.table(scenes) {
            Some(table) if table.status() == Status::Won => {}
            Some(table) if table.record().is_begun() && table.status() == Status::Playing && !table.is_replaying() => {
                let question = Message::new("Restart?", "Your moves so far will be lost.")
                    .with("Restart", Tone::Orange, Action::Restart)
                    .with("Keep playing", Tone::Green, Action::ClosePopup);
                self.open_popup(Popup::Message(question));
            }
            _ => self.restart(scenes),
        }
    }

    fn edit_text(&mut self, edit: impl FnOnce(&mut Typing)) {
        if let Some((Popup::Typing(typing), _)) = self.popups.last_mut() {
            edit(typing);
        }
    }

    fn accept_text(&mut self, scenes: &mut SceneContainer) {
        let Some((Popup::Typing(Typing { purpose, text, .. }), _)) = self.popups.last().cloned() else { return };
        let accepted = match purpose {
            Purpose::LevelServer => self.set_server(&text).map_err(|why| format!("Not accepted: {why}")),
            Purpose::SaveLevel | Purpose::RenameLevel => self.name_draft(&text, purpose == Purpose::SaveLevel),
        };
        match accepted {
            Ok(()) if purpose == Purpose::SaveLevel => {
                self.close_popup(scenes);
                let saved = Message::new("Saved", format!("“{}” is under My Levels.", shortened(text.trim())))
                    .with("My Levels", Tone::Green, Action::ShowOwnLevels)
                    .with("Share", Tone::Blue, Action::AskToShare)
                    .with("Keep designing", Tone::Blue, Action::ClosePopup);
                self.open_popup(Popup::Message(saved));
            }
            Ok(()) => self.close_popup(scenes),
            Err(fault) => self.edit_text(|typing| typing.fault = Some(fault)),
        }
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings = self.vault.update(self.platform.storage(), Settings::FILE, change);
    }

    /// Stops the clock and saves it. A game that has ended has its own popup coming.
    pub(super) fn pause(&mut self, scenes: &mut SceneContainer) {
        let Some(table) = self.table(scenes).filter(|_| self.popups.is_empty()) else { return };
        table.input(Input::Cancel, self.clock.now);
        table.advance(self.clock, false);
        if table.status() == Status::Playing {
            self.open_popup(Popup::Pause);
            self.store(table);
        }
    }

    pub(super) fn open_levels(&mut self, list: LevelList) {
        self.downloader.retry(&mut *self.platform, self.clock.now);
        self.open_popup(Popup::Levels(list));
    }

    pub(super) fn open_popup(&mut self, popup: Popup) {
        self.popups.push((popup, self.clock.now));
        self.controls.cover();
    }

    pub(super) fn close_popup(&mut self, scenes: &mut SceneContainer) {
        self.controls.uncover();
        self.job = None;
        if let Some((Popup::Celebration(_), _)) = self.popups.pop() {
            match self.popups.last_mut() {
                Some((_, opened)) => *opened = self.clock.now,
                None => self.show_menu(scenes),
            }
        }
        // The popup may have swallowed the end of a drag.
        self.pass_to_board(Input::Cancel, scenes);
    }
}
