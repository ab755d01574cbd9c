//! Painting an adventure of two boards, reading its measures, and improving it.

use blastbox_rules::blast::Spout;

use super::*;

pub const STEPS: &[Step] = &[
    ("a level with its measures", |it| it.reads("chores") && it.reads("skill"), |it| it.pick("boss")),
    (
        "the boss's brush",
        |it| it.brush() == "boss",
        |it| it.interface().post(it.tools().level.view.panel.adventure.add, ButtonMessage::Click),
    ),
    (
        "a second board",
        |it| it.tools().level.draft().chamber() == 1 && it.reads("chambers[0]: grid: found no obstacle"),
        |it| it.drag(&[(0, 0), (2, 0)]),
    ),
    (
        "a boss that has followed the stroke",
        |it| it.count("boss") == 4 && it.tools().level.draft().token(Cell::new(3, 1)) == Some("boss"),
        |it| it.set_number(it.tools().level.view.panel.adventure.boss.points, 5),
    ),
    ("its points", |it| it.has_key(r#""points":5"#), |it| it.pick("spout")),
    ("the spout's brush", |it| it.brush() == "spout", |it| it.drag(&[(1, 1)])),
    ("a spout", |it| it.reads("Spout 1"), |it| it.drag(&[(4, 1)])),
    (
        "a second spout",
        |it| it.reads("Spout 4"),
        |it| {
            it.interface()
                .send(it.tools().level.view.panel.adventure.spout.piece, DropdownListMessage::Selection(Some(1)))
        },
    ),
    ("its other piece", |it| it.spouts_differ(), |it| (0..3).for_each(|_| it.next_spout())),
    ("the first spout", |it| it.reads("Spout 1"), |it| (0..2).for_each(|_| it.next_spout())),
    (
        "a double click to have changed neither",
        |it| it.reads("Spout 1") && it.spouts_differ(),
        |it| (0..2).for_each(|_| it.send(Message::UndoCurrentSceneCommand)),
    ),
    (
        "one spout",
        |it| it.spouts().len() == 1,
        |it| it.set_number(it.tools().level.view.panel.adventure.spout.count, 0),
    ),
    ("no spout", |it| !it.has_key("spouts"), |it| it.set_number(it.tools().level.view.panel.adventure.board, 1)),
    (
        "the first board",
        |it| it.count("boss") == 0,
        |it| (0..5).for_each(|_| it.send(Message::UndoCurrentSceneCommand)),
    ),
    (
        "the level as it was",
        |it| !it.tools().level.is_unsaved(),
        |it| it.set_number(it.tools().level.view.panel.rules.colours[0].1, 200),
    ),
    (
        "a complaint",
        |it| it.reads("Collecting red cubes on a bare board") || it.reads("Hardly a game is close"),
        |it| it.press(Request::Improve),
    ),
    (
        "the edits",
        |it| it.reads("1. shrink the quota of r from 200"),
        |it| it.interface().post(it.tools().level.view.panel.improvements.offers[0].apply, ButtonMessage::Click),
    ),
    (
        "the first of them",
        |it| !it.has_key(r#""count":200"#),
        |it| (0..2).for_each(|_| it.send(Message::UndoCurrentSceneCommand)),
    ),
    ("both to be undone", |it| !it.tools().level.is_unsaved(), |_| {}),
];

impl Designer<'_> {
    fn spouts(&self) -> Vec<Spout> {
        self.tools().level.draft().blast_options().unwrap().spouts
    }

    fn spouts_differ(&self) -> bool {
        self.spouts()[0].piece != self.spouts()[1].piece
    }

    fn next_spout(&self) {
        self.interface().post(self.tools().level.view.panel.adventure.spout.next, ButtonMessage::Click);
    }
}
