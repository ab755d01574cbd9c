//! Where a draft is seen and painted: the Level panel, and the scene view.

use blastbox::authoring::{self, Diagram};
use blastbox_rules::{Draft, Region, Tally};
use fyrox::core::color::Color;
use fyrox::gui::message::UiMessage;
use fyrox::gui::text::TextMessage;
use fyrox::gui::widget::WidgetMessage;
use fyroxed_base::Editor;

use super::picking::Picking;
use crate::panel::{self, Panel, Request};
use crate::preview::Preview;
use crate::stage::Stage;

const SELECTED: Color = Color::from_rgba(90, 220, 255, 120);

pub struct LevelView {
    pub panel: Panel,
    /// The scene of the game that is being edited, while it is open.
    pub stage: Option<Stage>,
    /// An index into the draft's palette.
    pub brush: usize,
    pub layer: u8,
    picking: Picking,
}

impl LevelView {
    pub fn new(panel: Panel) -> Self {
        Self { panel, stage: None, brush: 0, layer: 0, picking: Picking::default() }
    }

    /// Writes the panel's status line.
    pub fn say(&self, editor: &Editor, text: impl Into<String>) {
        editor.engine.user_interfaces.first().send(self.panel.status, TextMessage::Text(text.into()));
    }

    pub fn show_difficulty(&self, editor: &Editor, text: impl Into<String>) {
        editor.engine.user_interfaces.first().send(self.panel.difficulty, TextMessage::Text(text.into()));
    }

    /// Takes up another game's scene, or none.
    pub fn set_stage(&mut self, editor: &mut Editor, stage: Option<Stage>) {
        editor.engine.user_interfaces.first().send(self.panel.content, WidgetMessage::Enabled(stage.is_some()));
        self.brush = 0;
        if let Some(earlier) = std::mem::replace(&mut self.stage, stage) {
            earlier.close(editor);
        }
    }

    /// Commands go to the undo stack of whichever scene is in front.
    pub fn bring_up_scene(&self, editor: &Editor) {
        if let Some(stage) = &self.stage {
            stage.bring_up(editor);
        }
    }

    /// What a message asks for, from the panel or by painting in the scene view.
    pub fn request(&mut self, message: &mut UiMessage, editor: &mut Editor) -> Option<Request> {
        let [paints, _] = self.panel.ticked_views(editor.engine.user_interfaces.first());
        let preview = preview_in_front(&self.stage, editor).filter(|_| paints);
        let target = message.destination();
        if (target == self.panel.board || preview.is_some() && target == editor.scene_viewer.frame())
            && let Some(request) = panel::shortcut(message, editor.engine.user_interfaces.first())
        {
            // The stock editor would copy or delete the scene's selected nodes.
            message.set_handled(true);
            return Some(request);
        }
        let stroke = preview.and_then(|preview| self.picking.paint(message, editor, preview));
        self.picking.follow(message, editor);
        stroke.or_else(|| self.panel.request(message, editor.engine.user_interfaces.first_mut()))
    }

    /// Selects the node of a piece that was clicked in the scene view.
    pub fn select_clicked_item(&mut self, editor: &Editor) {
        self.picking.select(editor, preview_in_front(&self.stage, editor));
    }

    pub fn show_fields(&mut self, editor: &mut Editor, draft: &Draft, title: String) {
        self.layer = self.layer.min(draft.layers() - 1);
        if self.stage.is_some() {
            self.panel.show_draft(editor.engine.user_interfaces.first_mut(), draft, self.layer, title);
        }
        self.show_palette(editor, draft);
    }

    pub fn show_palette(&mut self, editor: &mut Editor, draft: &Draft) {
        if let Some(stage) = &self.stage {
            self.panel.show_palette(editor.engine.user_interfaces.first_mut(), &stage.game, draft, self.brush);
        }
    }

    /// Shows the draft's cells in the panel, and in the scene view if they are wanted there.
    pub fn show_cells(&mut self, editor: &mut Editor, draft: &Draft, games: &Tally, selection: Option<Region>) {
        let interface = editor.engine.user_interfaces.first_mut();
        let (Some(stage), [paints, has_heat]) = (&mut self.stage, self.panel.ticked_views(interface)) else { return };
        let [plan, as_played] = [Diagram::of, Diagram::as_played].map(|draw| {
            let mut diagram = draw(&stage.game, draft, self.layer).with_faults(draft);
            if has_heat && draft.chamber() == 0 {
                authoring::add_heat(&mut diagram, games);
            }
            diagram.tint_cells(|cell| selection?.contains(draft.on_plan(cell)).then_some(SELECTED));
            diagram
        });
        self.panel.show_board(interface, plan);
        stage.show_cells(draft, as_played, paints, has_heat);
    }
}

fn preview_in_front<'a>(stage: &'a Option<Stage>, editor: &Editor) -> Option<&'a Preview> {
    stage.as_ref().filter(|stage| stage.is_in_front(editor)).map(|stage| &stage.preview)
}
