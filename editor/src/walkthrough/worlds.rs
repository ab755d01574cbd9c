//! Worlds, places and the rest of a manifest, and the undo of each.

use blastbox_rules::Manifest;
use fyrox::gui::widget::WidgetMessage;

use super::campaign::{changed, is_as_before};
use super::*;
use crate::campaign::CampaignCommand::{Describe, Redo, Undo};
use crate::campaign::Subject;

pub const STEPS: &[Step] = &[
    ("a pack", |it| !it.reads("unsaved"), |it| it.open_pack("journey")),
    ("its headings", |it| it.reads("Clover Meadow\n25 levels, in meadow"), |it| it.begin(Describe(Subject::NewPlace))),
    ("the form", has_a_form, |it| it.fill_in(&["Meadow", ""])),
    ("a refusal", |it| it.reads("is taken"), |it| it.fill_in(&["attic", "'no.png'"])),
    ("a refusal", |it| it.reads("no.png is not a file"), |it| it.fill_in(&["attic", "data/art/icon.png"])),
    ("the place", |it| it.reads("Its painting is data/art/places/attic.png"), |it| it.answer(0)),
    (
        "its files",
        |it| it.tools().prompts.dialog.is_none(),
        |it| {
            assert!(fs::read_to_string("data/scenes/places/attic.rgs").unwrap().contains("data/art/places/attic.png"));
            assert!(fs::read_to_string("data/resources.registry").unwrap().contains("places/attic.png"));
            it.validate_and(Undo);
        },
    ),
    ("its undo", |_| is_as_before(), |it| it.command(Redo)),
    ("its redo", |it| it.reads("Redone"), |it| it.begin(Describe(Subject::NewWorld))),
    ("the form", has_a_form, |it| it.fill_in(&[" "])),
    (
        "a refusal",
        |it| it.reads("needs a name"),
        |it| {
            it.choose_in_form(1);
            it.fill_in(&["The \"Attic\""]);
        },
    ),
    (
        "the second world, with its level",
        |it| {
            it.reads("The \"Attic\"\n1 level, in attic")
                && it.place() == 25
                && it.rows() == 151
                && it.has_key("adventure")
        },
        |it| it.validate_and(Undo),
    ),
    ("its undo", |it| it.rows() == 150 && is_as_before(), |it| it.open_pack("blast")),
    ("a plain list", |it| it.rows() < 150 && !it.reads("Clover"), |it| it.begin(Describe(Subject::NewWorld))),
    ("the form", has_a_form, |it| it.fill_in(&["More"])),
    ("two worlds", |it| it.reads("More\n1 level") && it.manifest().worlds.len() == 2, |it| it.validate_and(Undo)),
    ("its undo", |it| !it.reads("More\n") && is_as_before(), |it| it.open_pack("journey")),
    ("the first level", |it| it.rows() == 150 && it.place() == 0, |it| it.begin(Describe(Subject::Level))),
    ("the form", has_a_form, |it| it.fill_in(&["Look up.", "101"])),
    (
        "a refusal",
        |it| it.reads("from 1 to 100"),
        |it| {
            it.tick_in_form(true);
            it.fill_in(&["Look up.", "55%"]);
        },
    ),
    (
        "the entry",
        |it| it.reads("aim 55%"),
        |it| {
            let listed = it.manifest().levels.remove(0);
            assert_eq!((listed.idea.as_deref(), listed.is_hard), (Some("Look up."), true));
            it.validate_and(Undo);
        },
    ),
    ("its undo", |_| is_as_before(), |it| it.begin(Describe(Subject::Mending))),
    ("the form", has_a_form, |it| it.fill_in(&["meadow_mill", "0", "The tall mill"])),
    ("a refusal", |it| it.reads("The stars are 1 to"), |it| it.fill_in(&["meadow_mill", "12", "The tall mill"])),
    ("the mill in second place", |it| it.manifest().worlds[0].mendings[1].stars == 12, |it| it.validate_and(Undo)),
    ("its undo", |_| is_as_before(), |it| it.begin(Describe(Subject::Pack))),
    ("the form", has_a_form, |it| {
        it.tick_in_form(false);
        it.fill_in(&["The Trip"]);
    }),
    (
        "the pack",
        |it| it.manifest().title == Some("The Trip".into()) && !it.manifest().is_endless,
        |it| it.validate_and(Undo),
    ),
    ("its undo", |_| is_as_before(), |it| it.click_first_heading()),
    ("the form", has_a_form, |it| it.fill_in(&["Last Meadow", "7"])),
    ("a refusal", |it| it.reads("positions are 1 to 6"), |it| it.fill_in(&["Last Meadow", "6"])),
    (
        "the world at the end",
        |it| it.place() == 125 && it.reads("Last Meadow\n25 levels, in meadow"),
        |it| {
            assert_eq!(changed(), ["data/levels/journey/pack.manifest"]);
            it.validate_and(Undo);
        },
    ),
    ("its undo", |it| it.place() == 0 && is_as_before(), |it| it.click_first_heading()),
    ("the form", has_a_form, |it| {
        it.tick_in_form(true);
        it.fill_in(&[]);
    }),
    (
        "five worlds",
        |it| it.reads("50 levels, in") && !it.reads("Clover Meadow\n") && it.rows() == 150,
        |it| it.validate_and(Undo),
    ),
    ("its undo", |it| it.reads("Clover Meadow\n") && is_as_before(), |_| {}),
];

fn has_a_form(designer: &mut Designer) -> bool {
    designer.tools().prompts.form.is_some()
}

impl Designer<'_> {
    fn manifest(&self) -> Manifest {
        self.tools().project.manifest(&self.tools().level.id().pack).unwrap()
    }

    fn choose_in_form(&self, place: usize) {
        let list = self.tools().prompts.form.as_ref().unwrap().choice.unwrap();
        self.interface().send(list, DropdownListMessage::Selection(Some(place)));
    }

    fn tick_in_form(&self, is_ticked: bool) {
        let tick = self.tools().prompts.form.as_ref().unwrap().tick.unwrap();
        self.interface().send(tick, CheckBoxMessage::Check(Some(is_ticked)));
    }

    /// By a message, as the list may have scrolled it out of sight.
    fn click_first_heading(&self) {
        self.note_files();
        let click = WidgetMessage::MouseDown { pos: Vec2::zeros(), button: MouseButton::Left };
        self.interface().post(self.tools().campaign.list.headings[0].widget, click);
    }
}
