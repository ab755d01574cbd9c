//! The open level: its edits, the bots that play it, and keeping its view in step with both.

mod blocking;
mod picking;
mod undo;
mod view;

use std::cell::RefCell;
use std::io;
use std::path::PathBuf;
use std::rc::Rc;

use blastbox_rules::{Cell, Draft, GameName, Level, LevelError};
use fyrox::core::log::Log;
use fyrox::gui::check_box::CheckBoxMessage;
use fyroxed_base::Editor;

use crate::bots::{Bots, Finding};
use crate::document::Document;
use crate::jobs::Critique;
use crate::panel::{Panel, Request, Tool};
use crate::play::TestPlay;
use crate::project::{LevelId, Project};
use crate::stage::{Change, Stage};
use blocking::Blocking;
use undo::Step;
use view::LevelView;

pub struct LevelEditor {
    /// Shared with the commands on the editor's undo stack.
    pub document: Rc<RefCell<Document>>,
    pub view: LevelView,
    pub test_play: TestPlay,
    bots: Bots,
    blocking: Blocking,
    /// The draft that the view, the bots and the test play have. `None` has all of them renewed.
    shown: Option<Draft>,
}

impl LevelEditor {
    pub fn new(editor: &mut Editor, project: &Project) -> io::Result<Self> {
        let panel = Panel::new(editor.engine.user_interfaces.first_mut(), editor.engine.resource_manager.clone());
        Ok(Self {
            document: Rc::new(RefCell::new(Document::new(project, &GameName::default().into(), None))),
            view: LevelView::new(panel),
            test_play: TestPlay::new(&mut editor.settings, &project.root)?,
            bots: Bots::default(),
            blocking: Blocking::default(),
            shown: None,
        })
    }

    pub fn draft(&self) -> Draft {
        self.document.borrow().edits.draft().clone()
    }

    pub fn id(&self) -> LevelId {
        self.document.borrow().id.clone()
    }

    pub fn is_unsaved(&self) -> bool {
        self.document.borrow().is_unsaved()
    }

    pub fn is_busy(&self) -> bool {
        self.bots.are_working() || self.view.stage.as_ref().is_some_and(|stage| stage.is_moving)
    }

    /// Has the next update renew the view, although the draft may be the same.
    pub fn show_again(&mut self) {
        self.shown = None;
    }

    /// The document has become another level's, so the edits on the undo stack no longer apply.
    pub fn forget_steps(&mut self, editor: &mut Editor) {
        self.blocking.selection = None;
        self.view.bring_up_scene(editor);
        self.view.stage.iter().for_each(|stage| stage.forget_level_steps(editor));
    }

    pub fn mark_scene(&mut self, editor: &mut Editor, is_unsaved: bool) {
        if let Some(stage) = &mut self.view.stage {
            stage.mark(editor, is_unsaved);
        }
    }

    /// A tab is closed in the middle of a frame, after which nothing may touch its scene.
    pub fn notice_closed_scene(&mut self, editor: &mut Editor, project: &Project) {
        if self.view.stage.as_ref().is_some_and(|stage| stage.graph(editor).is_none()) {
            // The editor has already asked about unsaved work.
            self.view.set_stage(editor, None);
            self.document.replace(Document::new(project, &self.id().pack, None));
            self.view.say(editor, "Choose a level in the Campaign panel.");
        }
    }

    /// Follows the scene in front if it has a board, but never away from unsaved work. If it has gone to another
    /// scene, it gives the level that the board there names.
    pub fn follow_scenes(&mut self, editor: &mut Editor, project: &Project) -> Option<Option<LevelId>> {
        self.notice_closed_scene(editor, project);
        if self.view.stage.as_ref().is_some_and(|stage| stage.is_in_front(editor)) {
            return None;
        }
        let game = Stage::game_in_front(editor)?;
        if self.view.stage.is_some() && self.is_unsaved() {
            self.view.bring_up_scene(editor);
            self.show_again();
            self.view.say(editor, format!("Save this level, or undo its changes, before going to {}.", game.name()));
            return None;
        }
        let stage = Stage::open(editor, game)?;
        let named = stage.level.as_ref().and_then(|path| project.level_at(path));
        self.document.replace(Document::new(project, &stage.game.name().into(), None));
        self.blocking.selection = None;
        self.view.set_stage(editor, Some(stage));
        Some(named)
    }

    /// Notices a change to the board script or to an item, and gives the file of a level that was picked there.
    pub fn follow_inspector(&mut self, editor: &mut Editor) -> Option<PathBuf> {
        let stage = self.view.stage.as_mut()?;
        let picked = stage.take_picked_level(editor);
        match stage.take_change(editor) {
            Some(Change::Timings) => self.show_opening(editor, true),
            Some(Change::Items) => self.show_again(),
            Some(Change::Opening) => self.show_opening(editor, false),
            None => {}
        }
        picked
    }

    pub fn update(&mut self, editor: &mut Editor) {
        self.view.select_clicked_item(editor);
        let draft = self.draft();
        if self.shown.as_ref() != Some(&draft) {
            self.show(editor, &draft);
            self.shown = Some(draft);
        }
        while let Some(finding) = self.bots.take_finding() {
            self.report(editor, finding);
        }
        if let Some(share) = self.bots.progress() {
            self.view.panel.improvements.show_progress(editor.engine.user_interfaces.first(), share);
        }
        if let Some(stage) = &mut self.view.stage {
            stage.draw(editor, self.document.borrow().edits.draft());
        }
        self.mark_scene(editor, self.is_unsaved());
    }

    /// Renews all that follows from the draft.
    fn show(&mut self, editor: &mut Editor, draft: &Draft) {
        let short = |path: PathBuf| path.strip_prefix("data/levels").unwrap_or(&path).display().to_string();
        let file = self.document.borrow().path().map_or_else(|| format!("{} (new)", self.id().stem), short);
        let title = format!("Level: {file}{}", if self.is_unsaved() { " * unsaved" } else { "" });
        self.view.show_fields(editor, draft, title);
        self.view.panel.improvements.close(editor.engine.user_interfaces.first());
        self.bots = draft.level().map(Bots::measuring).unwrap_or_default();
        let waiting =
            if self.bots.are_working() { "The bot is playing..." } else { "The bot waits for a level without faults." };
        self.view.show_difficulty(editor, waiting);
        Log::verify(self.test_play.follow(draft));
        self.show_opening(editor, false);
        self.show_cells(editor);
    }

    fn show_cells(&mut self, editor: &mut Editor) {
        let selection = self.blocking.selection;
        self.view.show_cells(editor, self.document.borrow().edits.draft(), self.bots.tally(), selection);
    }

    fn show_opening(&mut self, editor: &mut Editor, with_a_move: bool) {
        if let Some(stage) = &mut self.view.stage {
            stage.show_opening(editor, self.document.borrow().edits.draft(), with_a_move);
        }
        self.bots.forget_win();
    }

    /// Does what the panel asks for. Saving is the caller's, as it changes files.
    pub fn obey(&mut self, editor: &mut Editor, request: Request) {
        let (interface, toolbar) = (editor.engine.user_interfaces.first(), &self.view.panel.toolbar);
        let (tool, anchor) = (toolbar.tool(interface), toolbar.anchor(interface));
        match request {
            Request::Redraw => {
                self.blocking.selection.take_if(|_| tool != Tool::Select);
                self.show_cells(editor);
            }
            Request::Save => {}
            Request::Pick(index) => {
                self.view.brush = index;
                self.view.show_palette(editor, &self.draft());
                if matches!(tool, Tool::Select | Tool::Pick) {
                    self.view.panel.toolbar.set_tool(editor.engine.user_interfaces.first(), Tool::Paint);
                }
            }
            Request::DragTo(cell) => self.drag_to(editor, cell, tool),
            Request::EndDrag => {
                self.blocking.end_drag();
                self.edit(editor, if tool == Tool::Select { "Move Cells" } else { "Paint Level" }, |_| {});
                if tool == Tool::Pick {
                    self.obey(editor, Request::Pick(self.view.brush));
                }
            }
            Request::Cut | Request::Copy | Request::Paste | Request::Erase => {
                if let Err(why) = self.use_selection(editor, request) {
                    self.view.say(editor, why);
                }
            }
            Request::Mirror => self.edit(editor, "Mirror Level", Draft::mirror),
            Request::Rename(name) => self.edit(editor, "Rename Level", |draft| draft.set_name(&name)),
            Request::SetMoves(moves) => {
                self.edit(editor, "Set Move Count", |draft| {
                    draft.set_move_count(moves.clamp(0, u16::MAX.into()) as u16)
                });
            }
            Request::Resize(width, height) => {
                self.resize(editor, |draft| draft.resize_from(anchor, width.max(0) as u32, height.max(0) as u32))
            }
            Request::SetLayers(layers) => self.resize(editor, |draft| draft.set_layers(layers.max(0) as u32)),
            Request::SetRules(change) => {
                if let Some(options) = self.draft().blast_options().and_then(|options| options.after(change)) {
                    self.edit(editor, "Set Rules", |draft| draft.set_blast_options(&options));
                }
                // The field goes back if the change was refused, as with honey and no hive.
                self.show_again();
            }
            Request::ShowChamber(index) => {
                self.document.borrow_mut().edits.show_chamber(index);
                self.blocking.selection = None;
                self.show_again();
            }
            Request::NextSpout => {
                self.view.panel.adventure.turn_to_next_spout();
                self.show_again();
            }
            Request::AddChamber => self.edit(editor, "Add Board", Draft::add_chamber),
            Request::RemoveChamber => self.edit(editor, "Remove Board", Draft::remove_chamber),
            Request::Improve => {
                if self.level(editor).is_some() {
                    self.bots.improve(self.draft());
                    self.view.panel.improvements.open(editor.engine.user_interfaces.first());
                }
            }
            Request::ApplyImprovement(index) => {
                if let Some(trial) = self.bots.improvements().get(index).cloned() {
                    self.edit(editor, "Improve Level", |draft| *draft = trial.edit.draft);
                }
            }
            Request::SetVariant(is_on) => self.edit(editor, "Set Rules", |draft| draft.set_of_variant(is_on)),
            Request::SetDescent(misses) => {
                self.edit(editor, "Set Descent", |draft| draft.set_descent(misses.clamp(0, u8::MAX.into()) as u8));
            }
            Request::SetPearl(drops) => {
                self.edit(editor, "Set Pearl", |draft| draft.set_pearl(drops.clamp(0, u8::MAX.into()) as u8));
            }
            Request::SetTall(is_tall) => self.edit(editor, "Set Height", |draft| draft.set_tall(is_tall)),
            Request::SetQueue(letters) => self.edit(editor, "Set Queue", |draft| draft.set_queue(&letters)),
            Request::ShowLayer(number) => {
                self.view.layer = number.clamp(1, u8::MAX.into()) as u8 - 1;
                self.show_again();
            }
            Request::Tune(rate) if rate <= 0.0 || rate > 1.0 => {
                self.view.say(editor, "The wanted win rate is from 1 to 100.")
            }
            Request::Tune(rate) => {
                if let Some(level) = self.level(editor) {
                    self.bots.tune(level, rate);
                }
            }
            Request::Solve => {
                if let Some(level) = self.level(editor) {
                    self.bots.solve(level, self.view.stage.as_ref().and_then(|stage| stage.seed(editor)));
                }
            }
            Request::Step(by) => self.step(editor, by),
        }
    }

    fn drag_to(&mut self, editor: &mut Editor, cell: Cell, tool: Tool) {
        let (draft, selection) = (self.draft(), self.blocking.selection);
        if tool == Tool::Pick {
            self.view.brush = draft.brush_at(cell).unwrap_or(self.view.brush);
            self.view.show_palette(editor, &draft);
        }
        self.blocking.drag_to(cell, tool, draft.palette()[self.view.brush], &mut self.document.borrow_mut().edits);
        if self.blocking.selection != selection {
            self.show_cells(editor);
        }
    }

    fn use_selection(&mut self, editor: &mut Editor, request: Request) -> Result<(), String> {
        let draft = self.draft();
        if request == Request::Paste {
            let pasted = self.blocking.pasted(&draft)?;
            self.view.panel.toolbar.set_tool(editor.engine.user_interfaces.first(), Tool::Select);
            self.edit(editor, "Paste Cells", |draft| *draft = pasted);
            self.show_cells(editor);
            return Ok(());
        }
        let region = if request == Request::Erase { self.blocking.selected() } else { self.blocking.copy(&draft) }?;
        match request {
            Request::Copy => self.view.say(editor, format!("Copied {} by {} cells.", region.size.0, region.size.1)),
            _ => self.edit(editor, "Erase Cells", |draft| draft.erase(region)),
        }
        Ok(())
    }

    fn edit(&mut self, editor: &mut Editor, name: &'static str, change: impl FnOnce(&mut Draft)) {
        if self.document.borrow_mut().edits.edit(change) {
            self.view.say(editor, "");
            self.view.bring_up_scene(editor);
            editor.message_sender.do_command(Step::new(name, self.document.clone()));
        }
    }

    fn resize(&mut self, editor: &mut Editor, resize: impl FnOnce(&mut Draft) -> Result<(), LevelError>) {
        let mut resized = self.draft();
        match resize(&mut resized) {
            Ok(()) => self.edit(editor, "Resize Level", |draft| *draft = resized),
            Err(limit) => {
                self.view.say(editor, format!("Not resized. {limit}."));
                self.shown = None;
            }
        }
    }

    fn level(&self, editor: &Editor) -> Option<Level> {
        let level = self.draft().level().ok();
        self.view.say(editor, if level.is_some() { "Working..." } else { "Mend the faults first." });
        level
    }

    fn step(&mut self, editor: &mut Editor, by: isize) {
        let Some((record, played)) = self.bots.step(by) else { return self.view.say(editor, "Press Solve first.") };
        let moves = record.move_count();
        if let Some(stage) = &mut self.view.stage {
            stage.show_game(Some(&record), played);
        }
        // The cells would hide the win.
        for view in self.view.panel.views {
            editor.engine.user_interfaces.first().send(view, CheckBoxMessage::Check(Some(false)));
        }
        let result = record
            .score()
            .filter(|_| record.level().is_for_score())
            .map_or("A win".into(), |score| format!("A score of {score}"));
        self.view
            .say(editor, format!("{result} in {moves} moves with seed {}. Move {played} of {moves}.", record.seed()));
    }

    fn report(&mut self, editor: &mut Editor, finding: Finding) {
        match finding {
            Finding::Improvements(before) => {
                self.view.say(editor, "");
                self.view.panel.improvements.show(
                    editor.engine.user_interfaces.first(),
                    &before,
                    self.bots.improvements(),
                );
            }
            Finding::Difficulty(mut text, critique) => {
                if let Some(Critique { figures, complaints }) = critique {
                    text += &format!("\n{}", figures.join(", "));
                    self.view.panel.show_complaints(editor.engine.user_interfaces.first(), &complaints);
                }
                self.show_cells(editor);
                self.view.show_difficulty(editor, text);
            }
            Finding::MoveCount(moves) => {
                self.edit(editor, "Tune Level", |draft| draft.set_move_count(moves));
                let allowance = self.draft().allowance().unwrap_or_default().to_lowercase();
                self.view.say(editor, format!("Tuned to {moves} {allowance}."));
            }
            Finding::BestRate(rate) => {
                self.view.say(editor, format!("Even with the most moves the bot wins only {:.1}%.", 100.0 * rate))
            }
            Finding::Win => self.step(editor, 0),
            Finding::NoWin => self.view.say(editor, "The solver found no way to win or to score."),
        }
    }
}
