//! Copying and opening share codes.

use blastbox_rules::{Draft, Level, Shared};
use fyrox::scene::SceneContainer;

use super::origin::Origin;
use super::{App, Screen};
use crate::catalogue::entry;
use crate::draw::{sentence, shortened};
use crate::saves::Slot;
use crate::screens::levels::LevelList;
use crate::screens::popup::{Message, Popup};
use crate::screens::{Action, Subject};
use crate::ui::Tone::{Blue, Green};

impl App {
    /// Offers what there is to share on this screen.
    pub(super) fn ask_what_to_share(&mut self, scenes: &mut SceneContainer) {
        let mut question = Message::new("Share", "A code lets a friend play the same level, or watch your game.");
        let shown = self.shelf().current(&self.progress).or(self.shelf().course().len().checked_sub(1));
        let (level, game) = match (&self.screen, self.table(scenes)) {
            (Screen::Design, _) => (Some(("This level".into(), Subject::Draft)), None),
            (_, Some(table)) => {
                (Some(("This level".into(), Subject::Board)), table.has_ended().then_some(("This game", Subject::Game)))
            }
            _ => (
                shown.map(|index| (self.shelf().levels[index].title.clone(), Subject::Level(index))),
                self.hand(Slot::Last).map(|_| ("My last game", Subject::LastGame)),
            ),
        };
        for (label, subject) in level.into_iter().chain(game.map(|(label, subject)| (label.into(), subject))) {
            question = question.with(label, Green, Action::Share(subject));
        }
        self.open_popup(Popup::Message(question.with("Cancel", Blue, Action::ClosePopup)));
    }

    pub(super) fn share(&mut self, subject: Subject, scenes: &mut SceneContainer) {
        let record = self.table(scenes).map(|table| table.record());
        let shared = match subject {
            Subject::Level(index) => self.shelf().levels.get(index).map(|shelved| Shared::Level(shelved.level.clone())),
            Subject::Draft => {
                self.designer.as_ref().and_then(|designer| designer.draft().level().ok()).map(Shared::Level)
            }
            Subject::Board => record.map(|record| Shared::Level(record.level().clone())),
            Subject::Game => record.map(|record| Shared::Game(Box::new(record))),
            Subject::LastGame => self.hand(Slot::Last).map(|(_, record)| Shared::Game(Box::new(record))),
        };
        let Some(code) = shared.map(|shared| shared.to_code().map_err(|error| error.to_string())) else { return };
        let site = self.platform.site();
        let text = code.map(|code| site.as_ref().map_or(code.clone(), |site| format!("{site}#{code}")));
        let message = match (text.and_then(|text| self.platform.copy(&text)), site) {
            (Ok(()), Some(_)) => Message::new("Copied", "The link is on the clipboard. Paste it into any message."),
            (Ok(()), None) => {
                Message::new("Copied", "The code is on the clipboard. Your friend copies it, and presses Open code.")
            }
            (Err(why), _) => Message::new("Not copied", sentence(&why)),
        };
        self.close_popup(scenes);
        self.open_popup(Popup::Message(message.with("OK", Green, Action::ClosePopup)));
    }

    pub(super) fn follow_clipboard(&mut self, scenes: &mut SceneContainer) {
        match (self.platform.pasted(), self.popups.last_mut()) {
            (Some(Ok(text)), Some((Popup::Typing(typing), _))) => {
                text.chars().take(1000).for_each(|it| typing.push(it))
            }
            // A late answer must not tear the player out of a game.
            (Some(Ok(text)), None) if matches!(self.screen, Screen::Home(_)) => self.open_code(&text, scenes),
            (Some(Err(why)), _) => self.notices.push_back(sentence(&why)),
            _ => {}
        }
    }

    pub(super) fn open_code(&mut self, text: &str, scenes: &mut SceneContainer) {
        let opened =
            Shared::from_code(text).map_err(|error| sentence(&error.to_string())).and_then(|shared| match shared {
                Shared::Game(record) => {
                    self.begin(Origin::Replay(*record, "Shared game"), scenes);
                    Ok(())
                }
                Shared::Level(level) => self.adopt(level, scenes),
                _ => Ok(()),
            });
        if let Err(why) = opened {
            self.open_popup(Popup::Message(Message::new("Not opened", why).with("OK", Green, Action::ClosePopup)));
        }
    }

    /// Puts a level under My Levels, unless it is there already, and shows it.
    fn adopt(&mut self, level: Level, scenes: &mut SceneContainer) -> Result<(), String> {
        self.game = level.game();
        let mut draft = Draft::from(&level);
        if draft.name().trim().is_empty() {
            draft.set_name("Shared level");
        }
        let find = |app: &Self| {
            let own = &app.shelf().levels[app.shelf().course().len()..];
            own.iter().position(|it| it.fingerprint == level.fingerprint() && it.level.name() == Some(draft.name()))
        };
        if find(self).is_none() {
            self.own_levels(self.game).save(None, &draft)?;
            self.shelve_own_levels(self.game);
        }
        self.show_menu(scenes);
        let heading = Some(format!("“{}” is among your {} levels.", shortened(draft.name()), entry(self.game).title));
        let list = LevelList { first_shown: find(self), heading, ..self.own_list() };
        self.open_levels(list);
        Ok(())
    }
}
