//! The panel's rows for a Blast level's boards and hammers, and for the boss and the spouts of the board on show.

use blastbox_rules::Draft;
use blastbox_rules::blast::{Boss, BossLook, Options, OptionsChange, Spout};
use fyrox::core::pool::Handle;
use fyrox::gui::button::Button;
use fyrox::gui::dropdown_list::{DropdownList, DropdownListMessage};
use fyrox::gui::message::UiMessage;
use fyrox::gui::numeric::{NumericUpDown, NumericUpDownMessage};
use fyrox::gui::stack_panel::StackPanelBuilder;
use fyrox::gui::text::TextMessage;
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::{BuildContext, UiNode, UserInterface};

use super::Request;
use super::widgets::{button, dropdown, is_clicked, label, number, row};

type Number = Handle<NumericUpDown<i32>>;

pub struct Adventure {
    pub rows: Handle<UiNode>,
    /// The board on show, counted from 1.
    pub board: Number,
    board_count: Handle<UiNode>,
    pub add: Handle<Button>,
    remove: Handle<Button>,
    pub hammers: Number,
    pub boss: BossRow,
    pub spout: SpoutRow,
    /// The options that the fields show.
    options: Options,
}

pub struct BossRow {
    row: Handle<UiNode>,
    look: Handle<DropdownList>,
    pub points: Number,
    throws: Handle<DropdownList>,
    count: Number,
    every: Number,
}

pub struct SpoutRow {
    row: Handle<UiNode>,
    /// Steps from one of the board's spouts to the next.
    pub next: Handle<Button>,
    title: Handle<UiNode>,
    pub piece: Handle<DropdownList>,
    pub count: Number,
    every: Number,
    /// The place of the spout on show in the board's list.
    shown: usize,
}

/// The new value of a field, or the nearest that its type can hold.
fn typed<T: TryFrom<i32> + Default>(message: &UiMessage, field: Number) -> Option<T> {
    let &NumericUpDownMessage::<i32>::Value(value) = message.data_from(field)? else { return None };
    T::try_from(value.max(0)).ok()
}

fn chosen<T>(message: &UiMessage, list: Handle<DropdownList>, mut choices: impl Iterator<Item = T>) -> Option<T> {
    let &DropdownListMessage::Selection(index) = message.data_from(list)? else { return None };
    choices.nth(index?)
}

fn show_choice<T: PartialEq>(
    interface: &UserInterface,
    list: Handle<DropdownList>,
    mut choices: impl Iterator<Item = T>,
    value: T,
) {
    interface.send_sync(list, DropdownListMessage::Selection(choices.position(|choice| choice == value)));
}

fn show_number(interface: &UserInterface, field: Number, value: impl Into<i32>) {
    interface.send_sync(field, NumericUpDownMessage::Value(value.into()));
}

impl Adventure {
    pub fn new(context: &mut BuildContext) -> Self {
        let [board, hammers] = [1, 0].map(|value| number(context, value));
        let add = button(context, "+", "Adds a board after this one, to which the view travels");
        let remove = button(context, "-", "Removes this board");
        let [title, board_count, hammer_title] = ["Board", "", " Hammers"].map(|text| label(context, text));
        let cells = [
            (title, Some(48.0)),
            (board.to_base(), None),
            (board_count, Some(36.0)),
            (add.to_base(), Some(30.0)),
            (remove.to_base(), Some(30.0)),
            (hammer_title, Some(74.0)),
            (hammers.to_base(), None),
        ];
        let (first, boss, spout) = (row(context, cells), BossRow::new(context), SpoutRow::new(context));
        let rows =
            StackPanelBuilder::new(WidgetBuilder::new().with_children([first, boss.row, spout.row])).build(context);
        Self {
            rows: rows.to_base(),
            board,
            board_count,
            add,
            remove,
            hammers,
            boss,
            spout,
            options: Options::default(),
        }
    }

    pub fn request(&self, message: &UiMessage) -> Option<Request> {
        if let Some(number) = typed::<usize>(message, self.board) {
            return Some(Request::ShowChamber(number.saturating_sub(1)));
        }
        let clicks = [
            (self.add, Request::AddChamber),
            (self.remove, Request::RemoveChamber),
            (self.spout.next, Request::NextSpout),
        ];
        let change = typed(message, self.hammers)
            .map(OptionsChange::Hammers)
            .or_else(|| self.boss.change(message, self.options.boss?).map(OptionsChange::Boss))
            .or_else(|| self.spout.change(message, &self.options.spouts).map(OptionsChange::Spout));
        change.map(Request::SetRules).or_else(|| Some(clicks.into_iter().find(|it| is_clicked(message, it.0))?.1))
    }

    /// The row turns at the next [`Self::show`].
    pub fn turn_to_next_spout(&mut self) {
        self.spout.shown = (self.spout.shown + 1) % self.options.spouts.len().max(1);
    }

    /// Call this at most once a frame: of two selections in one, a drop-down list reports the first as the designer's choice.
    pub fn show(&mut self, interface: &UserInterface, draft: &Draft) {
        interface.send(self.rows, WidgetMessage::Visibility(draft.blast_options().is_some()));
        let options = draft.blast_options().unwrap_or_default();
        show_number(interface, self.board, draft.chamber() as i32 + 1);
        interface.send(self.board_count, TextMessage::Text(format!("of {}", draft.chambers())));
        interface.send(self.add, WidgetMessage::Enabled(draft.can_add_chamber()));
        interface.send(self.remove, WidgetMessage::Enabled(draft.chambers() > 1));
        show_number(interface, self.hammers, options.hammers);
        self.boss.show(interface, options.boss);
        // The row turns to a spout that has just been painted or changed.
        let changed = options.spouts.iter().position(|spout| !self.options.spouts.contains(spout));
        self.spout.shown = changed.unwrap_or(self.spout.shown).min(options.spouts.len().saturating_sub(1));
        self.spout.show(interface, &options.spouts);
        self.options = options;
    }
}

impl BossRow {
    fn new(context: &mut BuildContext) -> Self {
        let look = dropdown(context, &BossLook::ALL.map(|look| look.as_str().to_owned()), None);
        let throws = dropdown(context, &Boss::missiles().map(|it| it.token().to_owned()).collect::<Vec<_>>(), None);
        let [points, count, every] = [1; 3].map(|value| number(context, value));
        let mut title = |text, width| (label(context, text), Some(width));
        let lines = [
            vec![title("Boss", 48.0), (look.to_base(), None), title(" Points", 54.0), (points.to_base(), None)],
            vec![
                title("Throws", 62.0),
                (count.to_base(), None),
                (throws.to_base(), Some(96.0)),
                title(" every", 46.0),
                (every.to_base(), None),
            ],
        ];
        let lines = lines.map(|line| row(context, line));
        let row = StackPanelBuilder::new(WidgetBuilder::new().with_children(lines)).build(context).to_base();
        Self { row, look, points, throws, count, every }
    }

    fn change(&self, message: &UiMessage, boss: Boss) -> Option<Boss> {
        let changed = Boss {
            look: chosen(message, self.look, BossLook::ALL.into_iter()).unwrap_or(boss.look),
            points: typed(message, self.points).unwrap_or(boss.points),
            throws: chosen(message, self.throws, Boss::missiles()).unwrap_or(boss.throws),
            count: typed(message, self.count).unwrap_or(boss.count),
            every: typed(message, self.every).unwrap_or(boss.every),
        };
        (changed != boss).then_some(changed)
    }

    fn show(&self, interface: &UserInterface, boss: Option<Boss>) {
        interface.send(self.row, WidgetMessage::Visibility(boss.is_some()));
        let Some(boss) = boss else { return };
        show_choice(interface, self.look, BossLook::ALL.into_iter(), boss.look);
        show_choice(interface, self.throws, Boss::missiles(), boss.throws);
        show_number(interface, self.points, boss.points);
        show_number(interface, self.count, boss.count);
        show_number(interface, self.every, boss.every);
    }
}

impl SpoutRow {
    fn new(context: &mut BuildContext) -> Self {
        let next = button(context, ">", "Goes to the next spout. A count of 0 removes one.");
        let piece = dropdown(context, &Spout::pieces().map(|it| it.token().to_owned()).collect::<Vec<_>>(), None);
        let [count, every] = [1; 2].map(|value| number(context, value));
        let [title, every_title] = ["", " every"].map(|text| label(context, text));
        let cells = [
            (title, Some(62.0)),
            (next.to_base(), Some(26.0)),
            (count.to_base(), None),
            (piece.to_base(), Some(88.0)),
            (every_title, Some(46.0)),
            (every.to_base(), None),
        ];
        Self { row: row(context, cells), next, title, piece, count, every, shown: 0 }
    }

    fn change(&self, message: &UiMessage, spouts: &[Spout]) -> Option<Spout> {
        let spout = *spouts.get(self.shown)?;
        let changed = Spout {
            piece: chosen(message, self.piece, Spout::pieces()).unwrap_or(spout.piece),
            count: typed(message, self.count).unwrap_or(spout.count),
            every: typed(message, self.every).unwrap_or(spout.every),
            ..spout
        };
        (changed != spout).then_some(changed)
    }

    fn show(&self, interface: &UserInterface, spouts: &[Spout]) {
        interface.send(self.row, WidgetMessage::Visibility(!spouts.is_empty()));
        let Some(spout) = spouts.get(self.shown) else { return };
        interface.send(self.title, TextMessage::Text(format!("Spout {}", spout.column)));
        show_choice(interface, self.piece, Spout::pieces(), spout.piece);
        show_number(interface, self.count, spout.count);
        show_number(interface, self.every, spout.every);
    }
}
