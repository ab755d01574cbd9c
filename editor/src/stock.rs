//! Where the stock editor does the wrong thing for a level, and how that is put right.

use std::path::PathBuf;

use fyrox::core::pool::Handle;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::graph::SceneGraph;
use fyrox::gui::key::HotKey;
use fyrox::gui::message::{KeyCode, MessageData, MessageDirection, MouseButton, UiMessage};
use fyrox::gui::widget::{Widget, WidgetBuilder, WidgetMessage};
use fyrox::gui::{BuildContext, Control, UiNode, UserInterface};
use fyroxed_base::asset::item::AssetItem;
use fyroxed_base::{Editor, Message, SaveSceneConfirmationDialogAction};

/// Keeps a message from the stock editor, which gets it after its plugins.
pub fn swallow(message: &mut UiMessage) {
    message.destination = Handle::NONE;
}

/// The key of Ctrl+Z, Ctrl+Y or Ctrl+S.
pub fn shortcut(message: &UiMessage, interface: &UserInterface) -> Option<KeyCode> {
    let &WidgetMessage::KeyDown(key) = message.data()? else { return None };
    (interface.keyboard_modifiers().control && matches!(key, KeyCode::KeyZ | KeyCode::KeyY | KeyCode::KeyS))
        .then_some(key)
}

/// The stock shortcut closes the scene in front with no question, where a tab's own button asks about unsaved work.
pub fn ask_before_closing(message: &mut UiMessage, editor: &Editor) {
    let Some(&WidgetMessage::KeyDown(code)) = message.data() else { return };
    let pressed = HotKey::Some { code, modifiers: editor.engine.user_interfaces.first().keyboard_modifiers() };
    let entry = editor.scenes.current_scene_entry_ref();
    if pressed == editor.settings.key_bindings.close_scene && !message.handled() && entry.need_save() {
        message.set_handled(true);
        let action = SaveSceneConfirmationDialogAction::CloseScene(entry.id);
        editor.message_sender.send(Message::OpenSaveSceneConfirmationDialog { id: entry.id, action });
    }
}

/// The interface drops every key while the widget that has the focus is hidden, as the tick of a check box can be.
#[derive(Default)]
pub struct Focus(Handle<UiNode>);

impl Focus {
    pub fn follow(&mut self, message: &UiMessage) {
        if let (Some(WidgetMessage::Focus), MessageDirection::FromWidget) = (message.data(), message.direction()) {
            self.0 = message.destination();
        }
    }

    /// Hands a hidden widget's focus to the nearest one round it that shows.
    pub fn keep_in_sight(&self, interface: &UserInterface) {
        let shown = interface.find_up(self.0, &mut |node| node.is_globally_visible());
        if let Some((shown, _)) = shown.filter(|&(shown, _)| shown != self.0) {
            interface.send(shown, WidgetMessage::Focus);
        }
    }
}

/// A double click on a level's file in the asset browser.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenLevel(pub PathBuf);

impl MessageData for OpenLevel {}

/// An unseen widget that turns that click into [`OpenLevel`], before the browser can hand the file to a text editor.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[type_uuid(id = "b3f1c8a4-57d2-4e90-a6c3-2d84e7f05b19")]
pub struct LevelOpener {
    widget: Widget,
}

fyrox::gui::define_widget_deref!(LevelOpener);

impl LevelOpener {
    pub fn add_to(context: &mut BuildContext) {
        let widget = WidgetBuilder::new().with_preview_messages(true).with_visibility(false).build(context);
        let _: Handle<Self> = context.add(Self { widget });
    }
}

impl Control for LevelOpener {
    fn handle_routed_message(&mut self, _: &mut UserInterface, _: &mut UiMessage) {}

    fn preview_message(&self, interface: &UserInterface, message: &mut UiMessage) {
        if let Some(WidgetMessage::DoubleClick { button: MouseButton::Left }) = message.data()
            && let Some((_, item)) =
                interface.find_up(message.destination(), &mut |node| node.cast::<AssetItem>().is_some())
            && let Some(item) =
                item.cast::<AssetItem>().filter(|item| item.path.extension().is_some_and(|it| it == "json"))
        {
            *message = UiMessage::from_widget(self.handle(), OpenLevel(item.path.clone()));
        }
    }
}
