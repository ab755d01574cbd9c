//! What the panel asks for: strokes and other edits, the bots, and stepping through a win.

use std::cell::RefCell;
use std::rc::Rc;

use blastbox_rules::{Draft, Level, LevelError};
use fyrox::gui::check_box::CheckBoxMessage;
use fyrox::gui::text::TextMessage;
use fyroxed_base::Editor;
use fyroxed_base::command::{CommandContext, CommandTrait};

use super::Authoring;
use crate::bots::Finding;
use crate::document::Document;
use crate::panel::Request;

/// One step of the easel's history, on the editor's own undo stack.
#[derive(Debug)]
struct Step {
    name: &'static str,
    document: Rc<RefCell<Document>>,
    is_undone: bool,
}

impl CommandTrait for Step {
    // The document knows by itself whether it is unsaved.
    fn is_significant(&self) -> bool {
        false
    }

    fn name(&mut self, _: &dyn CommandContext) -> String {
        self.name.into()
    }

    fn execute(&mut self, _: &mut dyn CommandContext) {
        // The first time, the edit has already been made.
        if std::mem::take(&mut self.is_undone) {
            self.document.borrow_mut().easel.redo();
        }
    }

    fn revert(&mut self, _: &mut dyn CommandContext) {
        self.is_undone = self.document.borrow_mut().easel.undo();
    }
}

impl Authoring {
    pub(super) fn obey(&mut self, editor: &mut Editor, request: Request) {
        let brush = self.draft().palette()[self.brush];
        match request {
            Request::Redraw => self.show_board(editor),
            Request::Save => self.save(editor),
            Request::Pick(index) => {
                self.brush = index;
                if let Some(stage) = &self.stage {
                    self.panel.show_palette(
                        editor.engine.user_interfaces.first_mut(),
                        &stage.game,
                        &self.draft(),
                        index,
                    );
                }
            }
            Request::StrokeTo(cell) => self.document.borrow_mut().easel.stroke_to(cell, brush),
            Request::EndStroke => self.edit(editor, "Paint Level", |_| {}),
            Request::Fill(cell) => self.edit(editor, "Fill Level", |draft| draft.fill(cell, brush)),
            Request::Mirror => self.edit(editor, "Mirror Level", Draft::mirror),
            Request::Rename(name) => self.edit(editor, "Rename Level", |draft| draft.set_name(&name)),
            Request::SetMoves(moves) => {
                self.edit(editor, "Set Move Count", |draft| {
                    draft.set_move_count(moves.clamp(0, u16::MAX.into()) as u16)
                });
            }
            Request::Resize(width, height) => {
                self.resize(editor, |draft| draft.resize(width.max(0) as u32, height.max(0) as u32))
            }
            Request::SetLayers(layers) => self.resize(editor, |draft| draft.set_layers(layers.max(0) as u32)),
            Request::SetRules(change) => {
                if let Some(mut options) = self.draft().blast_options() {
                    change.apply(&mut options);
                    self.edit(editor, "Set Rules", |draft| draft.set_blast_options(&options));
                    // The draft may not have taken it, as with honey and no hive.
                    self.shown = None;
                }
            }
            Request::SetVariant(is_on) => self.edit(editor, "Set Rules", |draft| draft.set_of_variant(is_on)),
            Request::SetDescent(misses) => {
                self.edit(editor, "Set Descent", |draft| draft.set_descent(misses.clamp(0, u8::MAX.into()) as u8));
            }
            Request::SetQueue(letters) => self.edit(editor, "Set Queue", |draft| draft.set_queue(&letters)),
            Request::ShowLayer(number) => (self.layer, self.shown) = (number.clamp(1, u8::MAX.into()) as u8 - 1, None),
            Request::Tune(rate) if rate <= 0.0 || rate > 1.0 => {
                self.say(editor, "The wanted win rate is from 1 to 100.")
            }
            Request::Tune(rate) => {
                if let Some(level) = self.level(editor) {
                    self.bots.tune(level, rate);
                }
            }
            Request::Solve => {
                if let Some(level) = self.level(editor) {
                    self.bots.solve(level, self.stage.as_ref().and_then(|stage| stage.seed(editor)));
                }
            }
            Request::Step(by) => self.step(editor, by),
        }
    }

    fn edit(&mut self, editor: &mut Editor, name: &'static str, change: impl FnOnce(&mut Draft)) {
        if self.document.borrow_mut().easel.edit(change) {
            self.say(editor, "");
            self.bring_up_scene(editor);
            editor.message_sender.do_command(Step { name, document: self.document.clone(), is_undone: false });
        }
    }

    /// Commands go to the stack of whichever scene is in front.
    pub(super) fn bring_up_scene(&self, editor: &Editor) {
        if let Some(stage) = &self.stage {
            stage.bring_up(editor);
        }
    }

    fn resize(&mut self, editor: &mut Editor, resize: impl FnOnce(&mut Draft) -> Result<(), LevelError>) {
        let mut resized = self.draft();
        match resize(&mut resized) {
            Ok(()) => self.edit(editor, "Resize Level", |draft| *draft = resized),
            Err(limit) => {
                self.say(editor, format!("Not resized. {limit}."));
                self.shown = None;
            }
        }
    }

    fn level(&self, editor: &Editor) -> Option<Level> {
        let level = self.draft().level().ok();
        self.say(editor, if level.is_some() { "Working..." } else { "Mend the faults first." });
        level
    }

    fn step(&mut self, editor: &mut Editor, by: isize) {
        let Some((record, played)) = self.bots.step(by) else { return self.say(editor, "Press Solve first.") };
        let moves = record.move_count();
        if let Some(stage) = &mut self.stage {
            stage.show_game(editor, Some(&record), played);
        }
        // The cells would hide the win.
        for view in self.panel.views {
            editor.engine.user_interfaces.first().send(view, CheckBoxMessage::Check(Some(false)));
        }
        let result = record
            .score()
            .filter(|_| record.level().is_for_score())
            .map_or("A win".into(), |score| format!("A score of {score}"));
        self.say(editor, format!("{result} in {moves} moves with seed {}. Move {played} of {moves}.", record.seed()));
    }

    pub(super) fn report(&mut self, editor: &mut Editor, finding: Finding) {
        match finding {
            Finding::Difficulty(text) => {
                self.show_board(editor);
                editor.engine.user_interfaces.first().send(self.panel.difficulty, TextMessage::Text(text));
            }
            Finding::MoveCount(moves) => {
                self.edit(editor, "Tune Level", |draft| draft.set_move_count(moves));
                let allowance = self.draft().allowance().unwrap_or_default().to_lowercase();
                self.say(editor, format!("Tuned to {moves} {allowance}."));
            }
            Finding::BestRate(rate) => {
                self.say(editor, format!("Even with the most moves the bot wins only {:.1}%.", 100.0 * rate))
            }
            Finding::Win => self.step(editor, 0),
            Finding::NoWin => self.say(editor, "The solver found no way to win or to score."),
        }
    }
}
