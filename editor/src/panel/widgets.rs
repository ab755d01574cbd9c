//! Stock widgets, with the spacing that all our windows share.

use fyrox::core::pool::Handle;
use fyrox::gui::button::{Button, ButtonBuilder};
use fyrox::gui::formatted_text::WrapMode;
use fyrox::gui::grid::{Column, GridBuilder, Row};
use fyrox::gui::numeric::{NumericUpDown, NumericUpDownBuilder};
use fyrox::gui::text::{Text, TextBuilder};
use fyrox::gui::utils::make_simple_tooltip;
use fyrox::gui::widget::WidgetBuilder;
use fyrox::gui::{BuildContext, Thickness, UiNode, VerticalAlignment};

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

/// It has no limits of its own, so that a number out of range can be explained instead of clamped.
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
