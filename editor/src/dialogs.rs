//! Modal questions and messages.

use blastbox_rules::GameName;
use fyrox::core::pool::Handle;
use fyrox::gui::button::{Button, ButtonMessage};
use fyrox::gui::dropdown_list::{DropdownList, DropdownListBuilder};
use fyrox::gui::message::UiMessage;
use fyrox::gui::numeric::NumericUpDown;
use fyrox::gui::stack_panel::StackPanelBuilder;
use fyrox::gui::text::{Text, TextMessage};
use fyrox::gui::utils::make_dropdown_list_option;
use fyrox::gui::widget::WidgetBuilder;
use fyrox::gui::window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle};
use fyrox::gui::{Thickness, UiNode, UserInterface};

use crate::panel::widgets::{button, cell, label, number, paragraph, row};

/// About how many characters fit a line. A window has to be told its height before it is laid out.
const LINE_LENGTH: usize = 58;

/// A dialog whose buttons each give an answer of the type `A`, or none.
pub struct Dialog<A> {
    window: Handle<Window>,
    pub buttons: Vec<(Handle<Button>, Option<A>)>,
}

impl<A: Clone> Dialog<A> {
    pub fn ask(interface: &mut UserInterface, title: &str, text: &str, answers: Vec<(&str, Option<A>)>) -> Self {
        let lines: usize = text.lines().map(|line| line.len().div_ceil(LINE_LENGTH)).sum();
        let text = paragraph(&mut interface.build_ctx(), text).to_base();
        Self::open(interface, title, (vec![text], lines), answers)
    }

    fn open(
        interface: &mut UserInterface,
        title: &str,
        (mut content, lines): (Vec<Handle<UiNode>>, usize),
        answers: Vec<(&str, Option<A>)>,
    ) -> Self {
        let context = &mut interface.build_ctx();
        let buttons: Vec<_> = answers.into_iter().map(|(label, answer)| (button(context, label, ""), answer)).collect();
        content.push(row(context, buttons.iter().map(|(button, _)| (button.to_base(), None))));
        let stack =
            StackPanelBuilder::new(WidgetBuilder::new().with_margin(Thickness::uniform(8.0)).with_children(content))
                .build(context);
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(440.0).with_height(84.0 + 18.0 * lines as f32))
            .with_title(WindowTitle::text(title))
            .with_content(stack)
            .can_close(false)
            .can_minimize(false)
            .can_maximize(false)
            .with_remove_on_close(true)
            .open(false)
            .build(context);
        interface
            .send(window, WindowMessage::Open { alignment: WindowAlignment::Center, modal: true, focus_content: true });
        Self { window, buttons }
    }

    /// The answer, if this message is a click on one of its buttons.
    pub fn answer(&self, message: &UiMessage) -> Option<Option<A>> {
        let is_clicked = |button| matches!(message.data_from(button), Some(ButtonMessage::Click));
        self.buttons.iter().find(|(button, _)| is_clicked(*button)).map(|(_, answer)| answer.clone())
    }

    pub fn close(self, interface: &UserInterface) {
        interface.send(self.window, WindowMessage::Close);
    }
}

/// Set Level Number. It stays open when a number is refused.
pub struct LevelNumberDialog {
    pub dialog: Dialog<()>,
    pub number: Handle<NumericUpDown<i32>>,
    game: Handle<DropdownList>,
    note: Handle<Text>,
}

impl LevelNumberDialog {
    pub fn open(interface: &mut UserInterface) -> Self {
        let context = &mut interface.build_ctx();
        let games = GameName::ALL.iter().map(|game| make_dropdown_list_option(context, game.as_str())).collect();
        let game = DropdownListBuilder::new(cell())
            .with_items(games)
            .with_selected(0)
            .with_close_on_selection(true)
            .build(context);
        let number = number(context, 1);
        let note =
            paragraph(context, "Makes this the current level in your own saved progress, and clears the game in hand.");
        let fields = [
            (label(context, "Game"), Some(50.0)),
            (game.to_base(), None),
            (label(context, "Level"), Some(50.0)),
            (number.to_base(), None),
        ];
        let content = vec![row(context, fields), note.to_base()];
        Self {
            dialog: Dialog::open(
                interface,
                "Set Level Number",
                (content, 4),
                vec![("Set", Some(())), ("Cancel", None)],
            ),
            number,
            game,
            note,
        }
    }

    pub fn values(&self, interface: &UserInterface) -> (GameName, i64) {
        let game = interface[self.game].selection.and_then(|index| GameName::ALL.get(index).copied());
        (game.unwrap_or_default(), (*interface[self.number].value).into())
    }

    pub fn refuse(&self, interface: &UserInterface, why: String) {
        interface.send(self.note, TextMessage::Text(why));
    }
}
