//! Stock widgets, with the spacing that all our windows share.

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::gui::button::{Button, ButtonBuilder, ButtonMessage};
use fyrox::gui::check_box::{CheckBox, CheckBoxBuilder};
use fyrox::gui::dropdown_list::{DropdownList, DropdownListBuilder};
use fyrox::gui::formatted_text::WrapMode;
use fyrox::gui::grid::{Column, GridBuilder, Row};
use fyrox::gui::message::UiMessage;
use fyrox::gui::numeric::{NumericUpDown, NumericUpDownBuilder};
use fyrox::gui::text::{Text, TextBuilder};
use fyrox::gui::text_box::{TextBox, TextBoxBuilder, TextCommitMode};
use fyrox::gui::utils::{make_dropdown_list_option, make_simple_tooltip};
use fyrox::gui::widget::WidgetBuilder;
use fyrox::gui::window::{Window, WindowBuilder, WindowTitle};
use fyrox::gui::{BuildContext, Thickness, UiNode, UserInterface, VerticalAlignment};

pub fn cell() -> WidgetBuilder {
    WidgetBuilder::new().with_margin(Thickness::uniform(2.0))
}

pub fn label(context: &mut BuildContext, text: &str) -> Handle<UiNode> {
    TextBuilder::new(cell())
        .with_text(text)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(context)
        .to_base()
}

pub fn paragraph(context: &mut BuildContext, text: &str) -> Handle<Text> {
    TextBuilder::new(WidgetBuilder::new().with_margin(Thickness::uniform(4.0)))
        .with_text(text)
        .with_wrap(WrapMode::Word)
        .build(context)
}

pub fn button(context: &mut BuildContext, text: &str, tooltip: &str) -> Handle<Button> {
    let tooltip = (!tooltip.is_empty()).then(|| make_simple_tooltip(context, tooltip));
    ButtonBuilder::new(cell().with_opt_tooltip(tooltip)).with_text(text).build(context)
}

/// The field has no limits of its own, so that a number out of range can be explained instead of clamped.
pub fn number(context: &mut BuildContext, value: i32) -> Handle<NumericUpDown<i32>> {
    NumericUpDownBuilder::new(cell()).with_value(value).with_step(1).with_precision(0).build(context)
}

/// Widgets side by side, each with its width or else a share of the rest.
pub fn row(
    context: &mut BuildContext,
    cells: impl IntoIterator<Item = (Handle<UiNode>, Option<f32>)>,
) -> Handle<UiNode> {
    let (widgets, widths): (Vec<_>, Vec<_>) = cells.into_iter().unzip();
    for (column, &widget) in widgets.iter().enumerate() {
        _ = context[widget].set_column(column);
    }
    GridBuilder::new(WidgetBuilder::new().with_children(widgets))
        .add_row(Row::strict(28.0))
        .add_columns(widths.into_iter().map(|width| width.map_or(Column::stretch(), Column::strict)).collect())
        .build(context)
        .to_base()
}

/// Widgets one above the other, each with its height.
pub fn column(context: &mut BuildContext, rows: impl IntoIterator<Item = (Handle<UiNode>, Row)>) -> Handle<UiNode> {
    let (widgets, heights): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
    for (index, &widget) in widgets.iter().enumerate() {
        _ = context[widget].set_row(index);
    }
    GridBuilder::new(cell().with_children(widgets))
        .add_rows(heights)
        .add_column(Column::stretch())
        .build(context)
        .to_base()
}

pub fn field(context: &mut BuildContext, text: &str, commits: TextCommitMode) -> Handle<TextBox> {
    let builder = TextBoxBuilder::new(cell()).with_text(text).with_text_commit_mode(commits);
    builder.with_vertical_text_alignment(VerticalAlignment::Center).build(context)
}

pub fn dropdown(context: &mut BuildContext, names: &[String], selected: Option<usize>) -> Handle<DropdownList> {
    let items = names.iter().map(|name| make_dropdown_list_option(context, name)).collect();
    let list = DropdownListBuilder::new(cell()).with_items(items).with_opt_selected(selected);
    let list = list.with_close_on_selection(true).build(context);
    // A list that may grow needs a fixed height, or it would run off the window and not scroll.
    if names.is_empty() || names.len() > 10 {
        let rows = *context[list].list_view;
        context[rows].set_height(300.0);
    }
    list
}

pub fn tick(context: &mut BuildContext, name: Handle<UiNode>) -> Handle<CheckBox> {
    CheckBoxBuilder::new(cell().with_vertical_alignment(VerticalAlignment::Center)).with_content(name).build(context)
}

/// A window to dock. A saved layout knows it by its title.
pub fn docked(context: &mut BuildContext, title: &str, content: Handle<UiNode>) -> Handle<Window> {
    WindowBuilder::new(WidgetBuilder::new().with_name(&format!("{title}Panel")).with_width(400.0).with_height(800.0))
        .with_title(WindowTitle::text(title))
        .with_tab_label(title)
        .with_content(content)
        .can_close(false)
        .build(context)
}

pub fn is_within(interface: &UserInterface, widget: Handle<UiNode>, outer: Handle<UiNode>) -> bool {
    interface.find_up(widget, &mut |node| node.handle() == outer).is_some()
}

pub fn is_clicked(message: &UiMessage, button: Handle<Button>) -> bool {
    matches!(message.data_from(button), Some(ButtonMessage::Click))
}
