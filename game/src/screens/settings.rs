use super::backup::Backup;
use super::languages::Languages;
use super::text_entry::TextEntry;
use super::{Context, Screen, Transition};
use crate::render::palette::soft_ink;
use crate::render::{Sprite, TextStyle};
use crate::text::{Language, tr};
use crate::ui::widgets::{button, card, centred, picker, switch};
use crate::ui::{Tone, Ui, paragraph};

pub struct Settings;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Sound,
    Music,
    Vibration,
    ReducedMotion,
    Language,
    LevelServer,
    Backup,
    Done,
}

impl Screen for Settings {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &Context) {
        let settings = context.settings();
        let mut contents = vec![
            switch(Action::Sound, tr!("settings-sound"), Sprite::IconSound, settings.sound),
            switch(Action::Music, tr!("settings-music"), Sprite::IconMusic, settings.music),
            switch(Action::ReducedMotion, tr!("settings-motion"), Sprite::IconMotion, context.reduces_motion()),
            picker(Action::Language, tr!("language"), Sprite::IconLanguage, Language::current().name()),
            button(Action::LevelServer, tr!("level-server"), Tone::Plain).width(660.0),
            button(Action::Backup, tr!("backup"), Tone::Plain).width(660.0),
            button(Action::Done, tr!("done"), Tone::Main).width(660.0).default_if(true),
        ];
        if context.platform.call(|it| it.can_vibrate()) {
            let label = tr!("settings-vibration");
            contents.insert(2, switch(Action::Vibration, label, Sprite::IconVibration, settings.vibration));
        }
        if let Some(is_ready) = context.platform.call(|it| it.is_ready_offline()) {
            let words = if is_ready { tr!("offline-ready") } else { tr!("offline-not-ready") };
            contents.insert(contents.len() - 1, paragraph(words, TextStyle::new(38.0, soft_ink())));
        }
        ui.show(centred(card(tr!("settings"), contents)), ui.layout.safe);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        // A switch moves from where the player sees it, whatever another copy of the game has stored since.
        let shown = context.settings().clone();
        match action {
            Action::Sound => context.change_settings(|settings| settings.sound = !shown.sound),
            Action::Music => context.change_settings(|settings| settings.music = !shown.music),
            Action::Vibration => context.change_settings(|settings| settings.vibration = !shown.vibration),
            Action::ReducedMotion => context.set_reduced_motion(!context.reduces_motion()),
            Action::Language => return Transition::push(Languages),
            Action::LevelServer => return Transition::push(server_entry(context)),
            Action::Backup => return Transition::push(Backup),
            Action::Done => return Transition::Pop,
        }
        Transition::Stay
    }
}

fn server_entry(context: &mut Context) -> TextEntry {
    let address = context.own_server().unwrap_or_default();
    TextEntry::new(tr!("level-server"), tr!("level-server-help"), &address, |address, context| {
        context.set_server(address).map(|()| Transition::Pop).map_err(|_| tr!("level-server-refused"))
    })
}
