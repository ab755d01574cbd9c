//! The buttons and lists at the bottom of the scene view.

use blastbox::authoring::{Cue, Language, ScreenName};
use fyrox::core::color::Color;
use fyrox::core::pool::Handle;
use fyrox::gui::border::BorderBuilder;
use fyrox::gui::brush::Brush;
use fyrox::gui::button::{Button, ButtonContent, ButtonMessage};
use fyrox::gui::dropdown_list::{DropdownList, DropdownListMessage};
use fyrox::gui::message::UiMessage;
use fyrox::gui::stack_panel::StackPanelBuilder;
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::{BuildContext, UiNode, UserInterface, VerticalAlignment};

use crate::panel::widgets::{button, dropdown, is_clicked, row};

const ROW_HEIGHT: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    PlayOrStop,
    Undo,
    NewDeal,
    Show(ScreenName),
    Speak(&'static str),
    Preview(Cue),
}

pub struct Bar {
    pub widget: Handle<UiNode>,
    pub buttons: Vec<(Handle<Button>, Order)>,
    pub screens: Handle<DropdownList>,
    pub languages: Handle<DropdownList>,
    cues: Handle<UiNode>,
    /// Whether the game runs, and whether the cues show, as the widgets were last told.
    shown: Option<(bool, bool)>,
}

impl Bar {
    pub fn new(context: &mut BuildContext) -> Self {
        let playing = [
            ("Play here", "Plays the level as it is in the panel, with the game's own code", Order::PlayOrStop),
            ("Undo", "Takes back a move, however many the player may", Order::Undo),
            ("Deal", "Begins again with a new deal", Order::NewDeal),
        ]
        .map(|(text, tooltip, order)| (button(context, text, tooltip), order));
        let preview =
            |cue| (button(context, &format!("{cue:?}"), "Previews this cue of the item"), Order::Preview(cue));
        let previewing: Vec<_> = Cue::all().map(preview).collect();
        let screens = dropdown(context, &Vec::from_iter(ScreenName::ALL.iter().map(ToString::to_string)), Some(0));
        // The editor's font lacks most of the languages' own names.
        let tags: Vec<_> = Language::all().iter().map(|language| language.tag.to_owned()).collect();
        let languages = dropdown(context, &tags, tags.iter().position(|tag| tag == Language::english().tag));

        let cues = row(context, previewing.iter().map(|(button, _)| (button.to_base(), None)));
        let buttons =
            playing.iter().zip([80.0, 52.0, 52.0]).map(|((button, _), width)| (button.to_base(), Some(width)));
        let main = row(context, buttons.chain([(screens.to_base(), None), (languages.to_base(), Some(80.0))]));
        let rows = StackPanelBuilder::new(WidgetBuilder::new().with_children([cues, main])).build(context);
        let widget = WidgetBuilder::new()
            .with_vertical_alignment(VerticalAlignment::Bottom)
            .with_background(Brush::Solid(Color::opaque(40, 40, 40)).into())
            .with_child(rows);
        let widget = BorderBuilder::new(widget).build(context).to_base();
        Self { widget, buttons: playing.into_iter().chain(previewing).collect(), screens, languages, cues, shown: None }
    }

    pub fn order(&self, message: &UiMessage) -> Option<Order> {
        let chosen = |list| match message.data_from(list)? {
            &DropdownListMessage::Selection(index) => index,
            _ => None,
        };
        let clicked = self.buttons.iter().find(|it| is_clicked(message, it.0));
        clicked
            .map(|&(_, order)| order)
            .or_else(|| Some(Order::Show(*ScreenName::ALL.get(chosen(self.screens)?)?)))
            .or_else(|| Some(Order::Speak(Language::all().get(chosen(self.languages)?)?.tag)))
    }

    pub fn show_screen(&self, interface: &UserInterface, screen: ScreenName) {
        let index = ScreenName::ALL.iter().position(|&other| other == screen);
        interface.send_sync(self.screens, DropdownListMessage::Selection(index));
    }

    /// Gives the bar's height, if it may have changed.
    pub fn show(&mut self, interface: &UserInterface, is_on: bool, has_an_item: bool) -> Option<f32> {
        if self.shown.replace((is_on, has_an_item)) == Some((is_on, has_an_item)) {
            return None;
        }
        interface.send(self.cues, WidgetMessage::Visibility(has_an_item));
        for &(button, order) in &self.buttons {
            match order {
                Order::PlayOrStop => {
                    let text = ButtonContent::text(if is_on { "Stop" } else { "Play here" });
                    interface.send(button, ButtonMessage::Content(text));
                }
                Order::Undo | Order::NewDeal => interface.send(button, WidgetMessage::Enabled(is_on)),
                _ => {}
            }
        }
        Some(if has_an_item { 2.0 * ROW_HEIGHT } else { ROW_HEIGHT })
    }
}
