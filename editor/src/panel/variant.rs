//! The panel's rows for Bubbles' arcade rules and its queue, and for Ten by Ten's puzzles.

use blastbox_rules::Draft;
use fyrox::core::pool::Handle;
use fyrox::gui::check_box::{CheckBox, CheckBoxMessage};
use fyrox::gui::message::UiMessage;
use fyrox::gui::numeric::{NumericUpDown, NumericUpDownMessage};
use fyrox::gui::text::TextMessage;
use fyrox::gui::text_box::{TextBox, TextCommitMode};
use fyrox::gui::widget::WidgetMessage;
use fyrox::gui::{BuildContext, UiNode, UserInterface};

use super::Request;
use super::widgets::{field, label, number, row, tick};

pub struct Variant {
    pub rows: [Handle<UiNode>; 2],
    pub queue: Handle<TextBox>,
    pub tick: Handle<CheckBox>,
    name: Handle<UiNode>,
    pub descent: Handle<NumericUpDown<i32>>,
    descent_label: Handle<UiNode>,
}

impl Variant {
    pub fn new(context: &mut BuildContext) -> Self {
        let [title, name, descent_label] = ["Rules", "", "Misses to drop"].map(|text| label(context, text));
        let (tick, descent) = (tick(context, name), number(context, 0));
        let queue = field(context, "", TextCommitMode::LostFocusPlusEnter);
        let loading = [(label(context, "Queue"), Some(48.0)), (queue.to_base(), None)];
        let cells =
            [(title, Some(48.0)), (tick.to_base(), None), (descent_label, Some(110.0)), (descent.to_base(), None)];
        Self { rows: [row(context, cells), row(context, loading)], queue, tick, name, descent, descent_label }
    }

    pub fn request(&self, message: &UiMessage) -> Option<Request> {
        match (message.data_from(self.tick), message.data_from(self.descent)) {
            (Some(&CheckBoxMessage::Check(is_on)), _) => is_on.map(Request::SetVariant),
            (_, Some(&NumericUpDownMessage::<i32>::Value(misses))) => Some(Request::SetDescent(misses)),
            _ => match message.data_from(self.queue)? {
                TextMessage::Text(letters) => Some(Request::SetQueue(letters.clone())),
                _ => None,
            },
        }
    }

    pub fn show(&self, interface: &UserInterface, draft: &Draft) {
        interface.send(self.rows[0], WidgetMessage::Visibility(draft.variant().is_some()));
        interface.send(self.rows[1], WidgetMessage::Visibility(draft.queue().is_some()));
        interface.send_sync(self.queue, TextMessage::Text(draft.queue().unwrap_or_default()));
        interface.send(self.name, TextMessage::Text(draft.variant().unwrap_or_default().into()));
        interface.send_sync(self.tick, CheckBoxMessage::Check(Some(draft.is_of_variant())));
        interface.send_sync(self.descent, NumericUpDownMessage::Value(i32::from(draft.descent().unwrap_or(0))));
        for widget in [self.descent_label, self.descent.to_base()] {
            interface.send(widget, WidgetMessage::Visibility(draft.descent().is_some()));
        }
    }
}
