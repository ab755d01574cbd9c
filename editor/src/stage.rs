//! The open scene of the game that is being edited, with the level shown in it.

use std::path::PathBuf;

use blastbox::authoring::{self, Board, Diagram, LoadedGame};
use blastbox_rules::{Draft, Record};
use fyrox::core::log::Log;
use fyrox::core::uuid::Uuid;
use fyrox::scene::graph::Graph;
use fyroxed_base::scene::GameScene;
use fyroxed_base::{Editor, Message};

use crate::preview::Preview;

pub struct Stage {
    pub id: Uuid,
    pub preview: Preview,
    /// The game and its level are as they were last seen, to notice a change in the Inspector.
    pub game: LoadedGame,
    pub level: Option<PathBuf>,
    /// The open level's place in its pack, counted from 1.
    pub position: u64,
    /// The scene is marked as unsaved only because the level is.
    pub is_marked: bool,
    pub is_moving: bool,
    /// The preview is playing a move to show new timings.
    is_demonstrating: bool,
}

/// What a change in the Inspector means for the level on show.
pub enum Change {
    Timings,
    Items,
    Opening,
}

impl Stage {
    /// The game of the scene in front, if that has a board.
    pub fn game_in_front(editor: &Editor) -> Option<LoadedGame> {
        let scene = editor.scenes.current_scene_entry_ref().controller.downcast_ref::<GameScene>()?;
        authoring::read_game(&editor.engine.scenes[scene.scene].graph)
    }

    /// Takes up the scene in front.
    pub fn open(editor: &mut Editor, game: LoadedGame) -> Option<Self> {
        let entry = editor.scenes.current_scene_entry_ref();
        let (id, scene) = (entry.id, entry.controller.downcast_ref::<GameScene>()?);
        let preview = Preview::new(scene, &mut editor.engine.scenes[scene.scene].graph);
        let preview = preview.inspect_err(|error| Log::err(error.to_string())).ok()?;
        let mut stage = Self {
            id,
            preview,
            game,
            level: None,
            position: 1,
            is_marked: false,
            is_moving: false,
            is_demonstrating: false,
        };
        stage.level = stage.picked_level(editor);
        Some(stage)
    }

    pub fn close(self, editor: &mut Editor) {
        if let Some(graph) = self.graph(editor) {
            self.preview.remove(graph);
        }
    }

    /// `None` once the scene has been closed.
    pub fn graph<'a>(&self, editor: &'a mut Editor) -> Option<&'a mut Graph> {
        let scene = editor.scenes.entry_by_scene_id(self.id)?.controller.downcast_ref::<GameScene>()?;
        Some(&mut editor.engine.scenes[scene.scene].graph)
    }

    pub fn board<'a>(&self, editor: &'a mut Editor) -> Option<&'a mut Board> {
        authoring::board(self.graph(editor)?)
    }

    pub fn seed(&self, editor: &mut Editor) -> Option<u64> {
        self.board(editor)?.seed
    }

    /// The file in the board script's field.
    fn picked_level(&self, editor: &mut Editor) -> Option<PathBuf> {
        let resource = self.board(editor)?.level.clone()?;
        editor.engine.resource_manager.resource_path(&resource)
    }

    pub fn is_in_front(&self, editor: &Editor) -> bool {
        self.id == editor.scenes.current_scene_entry_ref().id
    }

    pub fn bring_up(&self, editor: &Editor) {
        if !self.is_in_front(editor) {
            editor.message_sender.send(Message::SetCurrentScene(self.id));
        }
    }

    /// Reads the board script and the items again.
    pub fn take_change(&mut self, editor: &mut Editor) -> Option<Change> {
        let game = authoring::read_game(self.graph(editor)?).filter(|game| game.name() == self.game.name())?;
        let (old, new) = (std::mem::replace(&mut self.game, game).board, &self.game.board);
        if !old.is_timed_like(new) {
            Some(Change::Timings)
        } else if old.items != new.items {
            Some(Change::Items)
        } else {
            ((old.seed, old.cell_size) != (new.seed, new.cell_size)).then_some(Change::Opening)
        }
    }

    /// The board script's level, if another has been picked since the last call.
    pub fn take_picked_level(&mut self, editor: &mut Editor) -> Option<PathBuf> {
        let picked = self.picked_level(editor);
        let earlier = std::mem::replace(&mut self.level, picked.clone());
        picked.filter(|_| earlier != self.level)
    }

    pub fn show_cells(&mut self, draft: &Draft, cells: Diagram, paints: bool, has_heat: bool) {
        let shows_the_room = draft.can_have_layers() && !paints;
        let diagram = if shows_the_room { Diagram::portrait(&self.game, draft) } else { cells };
        self.preview.set_diagram(diagram, paints || has_heat);
    }

    pub fn show_opening(&mut self, editor: &mut Editor, draft: &Draft, with_a_move: bool) {
        let seed = self.seed(editor).unwrap_or_default();
        let opening = draft
            .without_earlier_chambers()
            .level()
            .ok()
            .and_then(|level| blastbox_rules::opening(&level, seed, with_a_move));
        self.show_game(opening.as_ref(), with_a_move.into());
        self.is_demonstrating = with_a_move;
    }

    pub fn show_game(&mut self, record: Option<&Record>, moves: usize) {
        self.preview.rehearse(&self.game, record, moves, self.position);
        self.is_demonstrating = false;
    }

    pub fn draw(&mut self, editor: &mut Editor, draft: &Draft) {
        self.is_moving = self.preview.draw(&mut editor.engine, &self.game);
        if self.is_demonstrating && !self.is_moving {
            self.show_opening(editor, draft, false);
            self.is_moving = true;
        }
    }

    /// Takes the steps of a level that is no longer open off the scene's undo stack. They count as insignificant, as do
    /// changes of the selection, so all that changes the scene itself stays.
    pub fn forget_level_steps(&self, editor: &mut Editor) {
        let Some(entry) = editor.scenes.entry_by_scene_id_mut(self.id) else { return };
        let stack = &mut entry.command_stack;
        let done = stack.commands.iter().take(stack.top.map_or(0, |top| top + 1));
        stack.top = done.filter(|command| command.is_significant()).count().checked_sub(1);
        stack.commands.retain(|command| command.is_significant());
        editor.message_sender.send(Message::ForceSync);
    }

    /// Marks the scene as unsaved on the level's behalf, so that the editor asks before closing it.
    pub fn mark(&mut self, editor: &mut Editor, is_unsaved: bool) {
        let Some(entry) = editor.scenes.entry_by_scene_id_mut(self.id) else { return };
        if is_unsaved && !entry.has_unsaved_changes || !is_unsaved && self.is_marked {
            (entry.has_unsaved_changes, self.is_marked) = (is_unsaved, is_unsaved);
        }
    }
}
