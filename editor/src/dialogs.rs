//! Modal questions, messages and forms.

use fyrox::core::pool::Handle;
use fyrox::gui::button::Button;
use fyrox::gui::check_box::CheckBox;
use fyrox::gui::dropdown_list::DropdownList;
use fyrox::gui::grid::Row;
use fyrox::gui::message::{KeyCode, UiMessage};
use fyrox::gui::scroll_viewer::ScrollViewerBuilder;
use fyrox::gui::text::{Text, TextMessage};
use fyrox::gui::text_box::{TextBox, TextCommitMode};
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle};
use fyrox::gui::{UiNode, UserInterface};

use crate::panel::widgets::{self, button, cell, column, dropdown, field, is_clicked, label, paragraph, row};

/// About how many characters fit a line. A window has to be told its height before it is laid out.
const LINE_LENGTH: usize = 72;
/// A longer text scrolls.
const MOST_LINES: usize = 24;

/// A dialog whose buttons each give an answer of the type `A`, or none.
pub struct Dialog<A> {
    window: Handle<Window>,
    text: Handle<Text>,
    pub buttons: Vec<(Handle<Button>, Option<A>)>,
}

impl<A: Clone> Dialog<A> {
    pub fn ask(interface: &mut UserInterface, title: &str, text: &str, answers: Vec<(&str, Option<A>)>) -> Self {
        Self::open(interface, title, Vec::new(), text, answers)
    }

    fn open(
        interface: &mut UserInterface,
        title: &str,
        fields: Vec<Handle<UiNode>>,
        text: &str,
        answers: Vec<(&str, Option<A>)>,
    ) -> Self {
        let focus_content = fields.is_empty();
        let lines = text.lines().map(|line| line.len().div_ceil(LINE_LENGTH).max(1)).sum::<usize>().min(MOST_LINES);
        let height = 96.0 + 18.0 * lines as f32 + 36.0 * fields.len() as f32;
        let context = &mut interface.build_ctx();
        let text = paragraph(context, text);
        let viewer = ScrollViewerBuilder::new(cell()).with_content(text).build(context).to_base();
        let buttons: Vec<_> = answers.into_iter().map(|(label, answer)| (button(context, label, ""), answer)).collect();
        let foot = row(context, buttons.iter().map(|(button, _)| (button.to_base(), None)));
        let rows = fields.into_iter().map(|field| (field, Row::auto()));
        let content = column(context, rows.chain([(viewer, Row::stretch()), (foot, Row::auto())]));
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(560.0).with_height(height))
            .with_title(WindowTitle::text(title))
            .with_content(content)
            .can_close(false)
            .can_minimize(false)
            .can_maximize(false)
            .with_remove_on_close(true)
            .open(false)
            .build(context);
        interface.send(window, WindowMessage::Open { alignment: WindowAlignment::Center, modal: true, focus_content });
        Self { window, text, buttons }
    }

    /// The answer, if this message is a click on one of its buttons.
    pub fn answer(&self, message: &UiMessage) -> Option<Option<A>> {
        self.buttons.iter().find(|(button, _)| is_clicked(message, *button)).map(|(_, answer)| answer.clone())
    }

    pub fn close(self, interface: &UserInterface) {
        interface.send(self.window, WindowMessage::Close);
    }
}

/// A dialog with fields, which stays open when what was typed is refused. Its answer says what it is for.
pub struct Form<A> {
    pub dialog: Dialog<A>,
    pub fields: Vec<Handle<TextBox>>,
    pub choice: Option<Handle<DropdownList>>,
    pub tick: Option<Handle<CheckBox>>,
}

/// What a form asks.
pub struct Questions<'a> {
    pub title: &'a str,
    /// The label of a list, its items, and the one that is chosen at first.
    pub choice: Option<(&'a str, Vec<String>, usize)>,
    /// Labels, and what is filled in at first.
    pub fields: Vec<(&'a str, String)>,
    /// The label of a box to tick, and whether it is at first.
    pub tick: Option<(&'a str, bool)>,
    pub help: &'a str,
}

/// What a form has been told.
pub struct Answers {
    /// The place of the chosen item.
    pub choice: usize,
    /// The text of each field, without the spaces round it.
    pub texts: Vec<String>,
    pub is_ticked: bool,
}

impl<A: Clone> Form<A> {
    pub fn open(
        interface: &mut UserInterface,
        Questions { title, choice, fields, tick, help }: Questions,
        purpose: A,
    ) -> Self {
        let context = &mut interface.build_ctx();
        let choice = choice.map(|(name, items, first)| (name, dropdown(context, &items, Some(first))));
        let fields: Vec<_> =
            fields.iter().map(|(name, text)| (*name, field(context, text, TextCommitMode::Immediate))).collect();
        let widgets = choice.iter().map(|(name, list)| (name, list.to_base()));
        let labelled = |(name, widget): (&&str, Handle<UiNode>)| {
            let cells = [(label(context, name), Some(190.0)), (widget, None)];
            row(context, cells)
        };
        let mut rows: Vec<_> =
            widgets.chain(fields.iter().map(|(name, field)| (name, field.to_base()))).map(labelled).collect();
        let tick = tick.map(|(name, is_ticked)| {
            let name = label(context, name);
            let tick = widgets::tick(context, name);
            context[tick].checked.set_value_and_mark_modified(Some(is_ticked));
            rows.push(row(context, [(tick.to_base(), None)]));
            tick
        });
        let dialog = Dialog::open(interface, title, rows, help, vec![("OK", Some(purpose)), ("Cancel", None)]);
        if let Some(&(_, first)) = fields.first() {
            interface.send(first, WidgetMessage::Focus);
        }
        Self {
            dialog,
            fields: fields.into_iter().map(|(_, field)| field).collect(),
            choice: choice.map(|(_, list)| list),
            tick,
        }
    }

    /// Enter in a field is OK.
    pub fn answer(&self, message: &UiMessage) -> Option<Option<A>> {
        let is_enter = matches!(message.data(), Some(WidgetMessage::KeyDown(KeyCode::Enter | KeyCode::NumpadEnter)));
        if is_enter && self.fields.iter().any(|field| message.destination() == field.to_base::<UiNode>()) {
            return self.dialog.buttons.first().map(|(_, answer)| answer.clone());
        }
        self.dialog.answer(message)
    }

    pub fn answers(&self, interface: &UserInterface) -> Answers {
        Answers {
            choice: self.choice.and_then(|list| *interface[list].selection).unwrap_or(0),
            texts: self.fields.iter().map(|&field| interface[field].text().trim().to_owned()).collect(),
            is_ticked: self.tick.is_some_and(|tick| *interface[tick].checked == Some(true)),
        }
    }

    pub fn refuse(&self, interface: &UserInterface, why: String) {
        interface.send(self.dialog.text, TextMessage::Text(why));
    }
}
