//! Exporting and importing all progress and own levels.

use std::cell::Cell;

use super::dialog::Dialog;
use super::waiting::Waiting;
use super::{Context, Screen, Transition, sharing, wording};
use crate::input::{Input, Key};
use crate::platform::Reply;
use crate::progress::backup::{self, BackupError, Export, Exported, Import, Imported};
use crate::render::TextStyle;
use crate::render::palette::{alarm, ink};
use crate::text::{listed, sentence, shortened_to, tr};
use crate::ui::widgets::{button, card, centred};
use crate::ui::{Tone, Ui, paragraph, row, space};

const FILE_NAME: &str = "blastbox-backup.json";

pub struct Backup;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Export,
    Import,
    Copy,
    Paste,
    Done,
}

impl Screen for Backup {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &Context) {
        let in_a_row = |buttons: Vec<(Action, String)>| {
            row(buttons.into_iter().map(|(action, label)| button(action, label, Tone::Plain).fill())).gap(18.0)
        };
        let mut contents = vec![paragraph(tr!("backup-help"), TextStyle::new(46.0, ink()))];
        if context.platform.call(|it| it.forgets_saves()) {
            contents.push(paragraph(tr!("saves-forgotten"), TextStyle::new(38.0, alarm())));
        }
        let mut files = vec![(Action::Import, tr!("backup-import"))];
        if context.platform.call(|it| it.can_export_files()) {
            files.insert(0, (Action::Export, tr!("backup-export")));
        }
        let clipboard = vec![(Action::Copy, tr!("backup-copy")), (Action::Paste, tr!("paste"))];
        contents.extend([space().height(8.0), in_a_row(files), in_a_row(clipboard)]);
        contents.push(button(Action::Done, tr!("done"), Tone::Main).width(660.0).default_if(true));
        ui.show(centred(card(tr!("backup"), contents)), ui.layout.safe);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Export | Action::Copy => export(action == Action::Copy, context),
            Action::Import => import_file(context),
            Action::Paste => {
                context.platform.call(|it| it.paste());
                Transition::Stay
            }
            Action::Done => Transition::Pop,
        }
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Transition> {
        (input == Input::Key(Key::Paste)).then(|| self.act(Action::Paste, context))
    }

    fn pasted(&mut self, text: &str, context: &mut Context) -> Transition {
        import(text.as_bytes(), context)
    }
}

fn export(to_clipboard: bool, context: &mut Context) -> Transition {
    let mut export = Export::start(&mut context.profile);
    Waiting::for_steps(tr!("backup-exporting"), context, move |context| {
        let stepped = export.as_mut().map_err(|error| error.clone()).and_then(|it| it.step(&mut context.profile));
        Some(match stepped.transpose()? {
            Ok(Exported { text, left_out }) => {
                if !left_out.is_empty() {
                    context.notices.push(tr!("backup-left-out", files = shortened_to(&listed(left_out), 200)));
                }
                if to_clipboard {
                    sharing::copy(&text, tr!("backup-copied"), context)
                } else {
                    export_file(&text, context)
                }
            }
            Err(error) => note(tr!("backup-not-exported"), explain(&error)),
        })
    })
}

fn export_file(text: &str, context: &mut Context) -> Transition {
    let (reply, pending) = Reply::new();
    context.platform.call(|it| it.export_file(FILE_NAME, text, reply));
    Waiting::for_reply(tr!("backup-exporting"), pending, context, |reply, _| match reply {
        Some(Ok(place)) => note(tr!("backup-exported"), tr!("backup-exported-to", place = place)),
        Some(Err(why)) => note(tr!("backup-not-exported"), sentence(&why)),
        None => Transition::Stay,
    })
}

fn import_file(context: &mut Context) -> Transition {
    if !context.platform.call(|it| it.has_file_chooser()) {
        return note(tr!("backup-import"), tr!("backup-open-with"));
    }
    let (reply, pending) = Reply::new();
    context.platform.call(|it| it.import_file(backup::MOST_BYTES, reply));
    Waiting::for_reply(tr!("backup-choose-file"), pending, context, |reply, context| match reply {
        Some(Ok(bytes)) => import(&bytes, context),
        Some(Err(why)) => note(tr!("backup-not-imported"), sentence(&why)),
        // A desktop with no file chooser cannot be told from a player who cancelled.
        None => note(tr!("backup-not-imported"), tr!("backup-no-file")),
    })
}

/// Asks before importing what another app has sent, as any app can send anything. `None` if it is no backup.
pub fn offer(bytes: &[u8]) -> Option<Transition> {
    let checked = match Import::start(bytes) {
        Ok(import) => Cell::new(Some(import)),
        Err(BackupError::NotABackup) => return None,
        Err(error) => return Some(refuse(&error)),
    };
    let question = Dialog::new(tr!("backup"), tr!("backup-offered"));
    let question = question.button(tr!("backup-accept"), Tone::Main, move |context| {
        Transition::Pop.then(checked.take().map_or(Transition::Stay, |import| merge(import, context)))
    });
    Some(Transition::push(question.cancellable()))
}

fn import(bytes: &[u8], context: &mut Context) -> Transition {
    Import::start(bytes).map_or_else(|error| refuse(&error), |import| merge(import, context))
}

fn refuse(error: &BackupError) -> Transition {
    note(tr!("backup-not-imported"), tr!("backup-refused", reason = explain(error)))
}

fn merge(mut import: Import, context: &mut Context) -> Transition {
    Waiting::for_steps(tr!("backup-importing"), context, move |context| {
        let result = import.step(&mut context.profile).transpose()?;
        context.reload_saves();
        context.apply_language();
        Some(match result {
            Ok(imported) => Transition::push(report(imported)),
            Err(trouble) => {
                note(tr!("backup-not-imported"), tr!("backup-import-interrupted", cause = wording::cause(&trouble)))
            }
        })
    })
}

fn report(Imported { results, own_levels, has_dailies, has_changes, not_taken }: Imported) -> Dialog {
    let words = match (has_changes, not_taken) {
        (true, 0) => tr!("backup-merged"),
        (false, 0) => tr!("backup-nothing-new"),
        _ => tr!("backup-not-all-taken", count = not_taken),
    };
    let mut dialog = Dialog::note(tr!("backup-imported"), words);
    if has_changes {
        dialog.statistics.push((tr!("backup-results"), results.to_string()));
        dialog.statistics.push((tr!("backup-own-levels"), own_levels.to_string()));
        dialog.statistics.extend(has_dailies.then(|| (tr!("backup-dailies"), tr!("backup-dailies-added"))));
    }
    dialog
}

fn explain(error: &BackupError) -> String {
    match error {
        BackupError::NotABackup => tr!("backup-not-a-backup"),
        BackupError::Damaged => tr!("backup-damaged"),
        BackupError::Newer => tr!("backup-newer"),
        BackupError::TooLarge => tr!("backup-too-large", megabytes = backup::MOST_BYTES >> 20),
        BackupError::Store(trouble) => sentence(&wording::cause(trouble)),
    }
}

fn note(title: String, text: String) -> Transition {
    Transition::push(Dialog::note(title, text))
}
