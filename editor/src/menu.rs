//! The Blastbox menu.

use fyrox::core::pool::Handle;
use fyrox::core::uuid::Uuid;
use fyrox::graph::SceneGraph;
use fyrox::gui::UserInterface;
use fyrox::gui::menu::{self, MenuItem, MenuItemMessage, MenuItemPlacement};
use fyrox::gui::message::UiMessage;
use fyroxed_base::menu::{create_menu_item, create_root_menu_item};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    NewLevel,
    ValidateAll,
    Export,
    SetLevelNumber,
    ResetProgress,
}

pub struct Menu {
    pub items: [(Choice, Handle<MenuItem>); 5],
    /// File > Export Project, which does not know this project's programs. It leads to our export instead.
    pub stock_export: Handle<MenuItem>,
}

impl Menu {
    pub fn new(interface: &mut UserInterface, bar: Handle<menu::Menu>, stock_export: Handle<MenuItem>) -> Self {
        let context = &mut interface.build_ctx();
        let items = [
            (Choice::NewLevel, "New Level"),
            (Choice::ValidateAll, "Validate All"),
            (Choice::Export, "Export..."),
            (Choice::SetLevelNumber, "Set Level Number..."),
            (Choice::ResetProgress, "Reset Progress..."),
        ]
        .map(|(choice, label)| (choice, create_menu_item(label, Uuid::new_v4(), Vec::new(), context)));
        let root = create_root_menu_item("Blastbox", Uuid::new_v4(), items.map(|(_, item)| item).into(), context);

        // A menu bar has no message to add an item, so ours is put beside a stock one.
        interface[root].placement.set_value_and_mark_modified(MenuItemPlacement::Bottom);
        if let Some((_, stock)) = interface.find(bar, &mut |node| node.cast::<MenuItem>().is_some()) {
            interface.link_nodes(root, stock.parent(), false);
        }
        Self { items, stock_export }
    }

    pub fn choice(&self, message: &UiMessage) -> Option<Choice> {
        let is_clicked = |item| matches!(message.data(), Some(MenuItemMessage::Click)) && message.destination() == item;
        let mut items = self.items.into_iter().chain([(Choice::Export, self.stock_export)]);
        items.find(|&(_, item)| is_clicked(item)).map(|(choice, _)| choice)
    }
}
