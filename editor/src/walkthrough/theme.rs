//! The theme in the Inspector, and its undo.

use blastbox::authoring::Theme;
use fyrox::core::color::Color;
use fyrox::gui::color::{ColorField, ColorFieldMessage};

use super::*;

const PINK: Color = Color::opaque(255, 90, 170);

pub const STEPS: &[Step] = &[
    ("the editor", |_| true, |it| it.send(Message::ShowInAssetBrowser(Theme::PATH.into()))),
    (
        "its fields",
        |it| it.reads("Main Button") && it.reads("Headings") && !it.reads("Property Editor Is Missing"),
        |it| {
            let (field, _) = it.interface().nodes().pair_iter().find(|(_, node)| is_the_main_outline(node)).unwrap();
            it.interface().send(field, ColorFieldMessage::Color(PINK));
        },
    ),
    ("its file", |_| stored().main_button.outline == PINK, |it| it.send(Message::UndoCurrentSceneCommand)),
    // The stock editor counts the change as one to the scene in front.
    ("its undo, in the file", |_| stored().main_button.outline != PINK, |it| it.send(Message::SaveAllScenes)),
];

fn stored() -> Theme {
    Theme::parse(&fs::read(Theme::PATH).unwrap()).unwrap()
}

fn is_the_main_outline(node: &fyrox::gui::UiNode) -> bool {
    node.cast::<ColorField>().is_some_and(|field| field.color == stored().main_button.outline)
}
