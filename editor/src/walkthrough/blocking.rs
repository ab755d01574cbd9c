//! The tools for blocking out, and the undo of each.

use super::*;
use crate::panel::Tool;

const UNDO: Message = Message::UndoCurrentSceneCommand;
const TOP_RIGHT: usize = 8;

pub const STEPS: &[Step] = &[
    ("the Journey", |it| it.stem() == "level_001", |it| it.choose(Choice::NewLevel)),
    ("a new level", |it| it.reads("(new)"), |it| it.pick("bo")),
    ("the brush", |it| it.brush() == "bo", |it| it.take(Tool::Rectangle)),
    ("the tool", |_| true, |it| it.drag(&[(0, 0), (5, 5), (2, 1)])),
    ("a rectangle", |it| it.has_boxes((0, 0), 6), |it| it.take(Tool::Select)),
    ("the tool", |_| true, |it| it.drag(&[(0, 0), (2, 1)])),
    ("the selection", |_| true, |it| it.drag(&[(1, 1), (2, 2), (4, 5)])),
    ("it to move", |it| it.has_boxes((3, 4), 6), |it| it.use_toolbar(Request::Cut)),
    ("the cut", |it| it.count("bo") == 0, |it| it.send(UNDO)),
    ("its undo", |it| it.has_boxes((3, 4), 6), |it| it.send(UNDO)),
    (
        "the undo of the move",
        |it| it.has_boxes((0, 0), 6),
        |it| {
            let panel = &it.tools().level.view.panel;
            it.interface().send(panel.toolbar.anchor, DropdownListMessage::Selection(Some(TOP_RIGHT)));
            it.set_number(panel.numbers[0], i32::from(it.tools().level.draft().size().0) + 1);
        },
    ),
    ("a column on the left", |it| it.has_boxes((1, 0), 6), |it| it.send(UNDO)),
    ("its undo", |it| it.has_boxes((0, 0), 6), |it| it.pick("s")),
    ("another brush", |it| it.brush() == "s", |it| it.take(Tool::Pick)),
    ("the eyedropper", |_| true, |it| it.drag(&[(1, 1)])),
    ("the box as the brush", |it| it.brush() == "bo", |it| it.drag(&[(6, 6)])),
    ("a seventh box", |it| it.has_boxes((0, 0), 7), |it| (0..2).for_each(|_| it.send(UNDO))),
    ("the undo of all", |it| it.count("bo") == 0 && !it.reads("unsaved"), |it| it.open_pack("blast")),
    ("a level of another pack", |it| it.stem() == "level_01", |it| it.use_toolbar(Request::Paste)),
    (
        "the cut, where it was",
        |it| [(3, 4), (5, 5)].map(|(x, y)| it.tools().level.draft().token(Cell::new(x, y)) == Some("bo")) == [true; 2],
        |it| it.send(UNDO),
    ),
    ("its undo", |it| !it.reads("unsaved"), |it| it.open_game(GameName::Rosie)),
    ("Rosie", |it| it.reads("Fewest moves"), |it| it.use_toolbar(Request::Paste)),
    ("a refusal", |it| it.reads("What was copied is from"), |it| it.pick("paper")),
    (
        "the paper",
        |it| it.brush() == "paper",
        |it| it.interface().send(it.tools().level.view.panel.views[0], CheckBoxMessage::Check(Some(true))),
    ),
    ("her room to take the brush", |_| true, |it| it.drag_in_scene()),
    ("paper in her room", |it| it.reads("unsaved"), |it| it.send(UNDO)),
    (
        "its undo",
        |it| !it.reads("unsaved"),
        |it| {
            it.interface().send(it.tools().level.view.panel.views[0], CheckBoxMessage::Check(Some(false)));
            it.open_pack("journey");
        },
    ),
];

impl Designer<'_> {
    fn take(&self, tool: Tool) {
        self.tools().level.view.panel.toolbar.set_tool(self.interface(), tool);
    }

    fn use_toolbar(&self, request: Request) {
        let (button, _) = self.tools().level.view.panel.toolbar.buttons.iter().find(|it| it.1 == request).unwrap();
        self.interface().post(*button, ButtonMessage::Click);
    }

    /// Whether there are this many, and the first is in this cell.
    fn has_boxes(&self, (x, y): (u8, u8), count: usize) -> bool {
        let draft = self.tools().level.draft();
        let first = Cell::all(draft.size().0, draft.size().1).find(|&cell| draft.token(cell) == Some("bo"));
        first == Some(Cell::new(x, y)) && self.count("bo") == count
    }
}
