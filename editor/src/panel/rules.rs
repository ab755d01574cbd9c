//! The panel's rows for a Blast level's rule set, colours and counted goals.

use blastbox_rules::Colour;
use blastbox_rules::blast::{Options, OptionsChange, Ruleset};
use fyrox::core::pool::Handle;
use fyrox::gui::check_box::{CheckBox, CheckBoxMessage};
use fyrox::gui::dropdown_list::{DropdownList, DropdownListMessage};
use fyrox::gui::message::UiMessage;
use fyrox::gui::numeric::{NumericUpDown, NumericUpDownMessage};
use fyrox::gui::stack_panel::StackPanelBuilder;
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::{BuildContext, UiNode, UserInterface};

use super::widgets::{dropdown, label, number, row, tick};

pub struct Rules {
    pub rows: Handle<UiNode>,
    pub ruleset: Handle<DropdownList>,
    honey: Handle<NumericUpDown<i32>>,
    /// For each colour, whether it is dealt and how many cubes of it are wanted.
    pub colours: Vec<(Handle<CheckBox>, Handle<NumericUpDown<i32>>)>,
}

impl Rules {
    pub fn new(context: &mut BuildContext) -> Self {
        let ruleset = dropdown(context, &Ruleset::ALL.iter().map(ToString::to_string).collect::<Vec<_>>(), None);
        let honey = number(context, 0);
        let colour = |colour: &Colour| {
            let name = label(context, &format!("{colour:?}"));
            (tick(context, name), number(context, 0))
        };
        let colours: Vec<_> = Colour::ALL.iter().map(colour).collect();

        let mut title = |text, width| (label(context, text), Some(width));
        let lines: [Vec<_>; 3] = [
            vec![title("Rules", 48.0), (ruleset.to_base(), None), title(" Honey", 54.0), (honey.to_base(), None)],
            [title("Dealt", 48.0)].into_iter().chain(colours.iter().map(|(tick, _)| (tick.to_base(), None))).collect(),
            [title("Goal", 48.0)].into_iter().chain(colours.iter().map(|(_, goal)| (goal.to_base(), None))).collect(),
        ];
        let lines = lines.map(|line| row(context, line));
        let rows = StackPanelBuilder::new(WidgetBuilder::new().with_children(lines)).build(context).to_base();
        Self { rows, ruleset, honey, colours }
    }

    pub fn change(&self, message: &UiMessage) -> Option<OptionsChange> {
        let count = |number| match message.data_from(number)? {
            &NumericUpDownMessage::<i32>::Value(count) => Some(count.clamp(0, Options::MOST.into()) as u16),
            _ => None,
        };
        let colour = |(&colour, &(tick, goal)): (&Colour, _)| match message.data_from(tick) {
            Some(&CheckBoxMessage::Check(is_dealt)) => Some(OptionsChange::Deal(colour, is_dealt?)),
            None => count(goal).map(|count| OptionsChange::Cubes(colour, count)),
        };
        if let Some(&DropdownListMessage::Selection(Some(index))) = message.data_from(self.ruleset) {
            return Ruleset::ALL.get(index).copied().map(OptionsChange::Ruleset);
        }
        count(self.honey).map(OptionsChange::Honey).or_else(|| Colour::ALL.iter().zip(&self.colours).find_map(colour))
    }

    /// Without options, as in the other games, the rows are hidden.
    pub fn show(&self, interface: &UserInterface, options: Option<Options>) {
        interface.send(self.rows, WidgetMessage::Visibility(options.is_some()));
        let Some(options) = options else { return };
        let place = Ruleset::ALL.iter().position(|&ruleset| ruleset == options.ruleset);
        interface.send_sync(self.ruleset, DropdownListMessage::Selection(place));
        interface.send_sync(self.honey, NumericUpDownMessage::Value(i32::from(options.honey)));
        for (colour, &(tick, goal)) in Colour::ALL.iter().zip(&self.colours) {
            let wanted = i32::from(options.cubes_wanted(*colour));
            interface.send_sync(tick, CheckBoxMessage::Check(Some(options.colours.contains(colour))));
            interface.send_sync(goal, NumericUpDownMessage::Value(wanted));
        }
    }
}
