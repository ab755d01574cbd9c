//! The docked level panel. It turns the interface's messages into requests, and shows what it is told.

mod rules;
mod tiles;
mod variant;
pub mod widgets;

use blastbox::internal::authoring::{self, Diagram, LoadedGame};
use blastbox_rules::{Cell, Draft, GameName};
use fyrox::asset::manager::ResourceManager;
use fyrox::core::color::Color;
use fyrox::core::pool::Handle;
use fyrox::gui::brush::Brush;
use fyrox::gui::button::{Button, ButtonMessage};
use fyrox::gui::dropdown_list::{DropdownList, DropdownListBuilder, DropdownListMessage};
use fyrox::gui::grid::{Column, Grid, GridBuilder, Row};
use fyrox::gui::message::{MouseButton, UiMessage};
use fyrox::gui::numeric::{NumericUpDown, NumericUpDownMessage};
use fyrox::gui::text::{Text, TextMessage};
use fyrox::gui::text_box::{TextBox, TextBoxBuilder, TextCommitMode};
use fyrox::gui::utils::make_dropdown_list_option;
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::window::{Window, WindowBuilder, WindowMessage, WindowTitle};
use fyrox::gui::{UiNode, UserInterface, VerticalAlignment};

use rules::Rules;
pub use rules::RulesChange;
pub use tiles::Tiles;
use variant::Variant;
use widgets::{button, cell, label, number, paragraph, row};

const MOST_FAULTS_SHOWN: usize = 3;
const PALETTE_CELL: f32 = 31.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    OpenGame(GameName),
    /// The level at this place in the list.
    Open(usize),
    Save,
    Rename(String),
    Resize(i32, i32),
    SetMoves(i32),
    SetLayers(i32),
    SetRules(RulesChange),
    SetVariant(bool),
    SetDescent(i32),
    /// Counted from 1.
    ShowLayer(i32),
    /// The brush at this place in the palette.
    Pick(usize),
    StrokeTo(Cell),
    EndStroke,
    Fill(Cell),
    Mirror,
    /// For this win rate.
    Tune(f64),
    Solve,
    /// This many moves on through the win.
    Step(isize),
}

pub struct Panel {
    pub window: Handle<Window>,
    pub content: Handle<Grid>,
    resources: ResourceManager,
    pub board: Handle<Tiles>,
    pub palette: Handle<Tiles>,
    pub buttons: Vec<(Handle<Button>, Request)>,
    pub tune: Handle<Button>,
    pub difficulty: Handle<Text>,
    pub status: Handle<Text>,
    /// Width, height and moves.
    pub numbers: [Handle<NumericUpDown<i32>>; 3],
    /// The layer on show and the number of layers, and their row.
    pub layers: [Handle<NumericUpDown<i32>>; 2],
    layering: Handle<UiNode>,
    pub rules: Rules,
    pub variant: Variant,
    games: Handle<DropdownList>,
    /// What the third number counts.
    allowance: Handle<UiNode>,
    pub levels: Handle<DropdownList>,
    name: Handle<TextBox>,
    tool: Handle<DropdownList>,
    brush: Handle<Text>,
    wanted_rate: Handle<NumericUpDown<i32>>,
    faults: Handle<Text>,
    is_painting: bool,
}

impl Panel {
    pub fn new(interface: &mut UserInterface, resources: ResourceManager) -> Self {
        let context = &mut interface.build_ctx();
        let games = GameName::ALL.iter().map(|game| make_dropdown_list_option(context, game.as_str())).collect();
        let games = DropdownListBuilder::new(cell()).with_items(games).with_close_on_selection(true).build(context);
        let allowance = label(context, "");
        let levels = DropdownListBuilder::new(cell()).with_close_on_selection(true).build(context);
        let name = TextBoxBuilder::new(cell())
            .with_text_commit_mode(TextCommitMode::LostFocusPlusEnter)
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .build(context);
        let (numbers, wanted_rate) = ([1, 1, 1].map(|value| number(context, value)), number(context, 60));
        let layers = [1, 1].map(|value| number(context, value));
        let tools = ["Paint", "Fill"].map(|tool| make_dropdown_list_option(context, tool)).into();
        let tool = DropdownListBuilder::new(cell())
            .with_items(tools)
            .with_selected(0)
            .with_close_on_selection(true)
            .build(context);
        let palette = Tiles::build(cell(), context);
        let (rules, variant) = (Rules::new(context), Variant::new(context));
        let board = Tiles::build(cell(), context);
        let [brush, faults, difficulty, status] = [""; 4].map(|text| paragraph(context, text));
        context[faults].foreground.set_value_and_mark_modified(Brush::Solid(Color::opaque(255, 130, 110)).into());

        let tune = button(context, "Tune", "Sets the move count at which the casual bot wins this often");
        let buttons = [
            ("Save", "Ships a finished level with its solution, and keeps any other as a draft", Request::Save),
            ("Mirror", "Copies the left half onto the right", Request::Mirror),
            ("Solve", "Finds a win or a high score, to step through in the scene view", Request::Solve),
            ("< Back", "", Request::Step(-1)),
            ("Next >", "", Request::Step(1)),
        ]
        .map(|(text, tooltip, request)| (button(context, text, tooltip), request));
        let [save, mirror, solve, back, next] = buttons.each_ref().map(|(button, _)| button.to_base());

        let mut title = |text, width| (label(context, text), Some(width));
        let [width, height, moves] = numbers.map(|number| (number.to_base(), None));
        let lines = [
            vec![title("Level", 48.0), (games.to_base(), Some(90.0)), (levels.to_base(), None), (save, Some(80.0))],
            vec![title("Name", 48.0), (name.to_base(), None)],
            vec![title("Width", 48.0), width, title(" Height", 54.0), height, (allowance, Some(64.0)), moves],
            vec![title("Layer", 48.0), (layers[0].to_base(), None), title(" of", 54.0), (layers[1].to_base(), None)],
            vec![(tool.to_base(), Some(90.0)), (brush.to_base(), None), (mirror, Some(80.0))],
            vec![title("Wanted win rate, %", 140.0), (wanted_rate.to_base(), None), (tune.to_base(), Some(80.0))],
            vec![(solve, None), (back, None), (next, None)],
        ];
        let [file, naming, size, layering, tools, tuning, solving] = lines.map(|line| row(context, line));
        let (auto, fixed) = (Row::auto(), Row::strict);
        let rows = [
            (file, auto),
            (naming, auto),
            (size, auto),
            (layering, auto),
            (rules.rows, auto),
            (variant.row, auto),
            (tools, auto),
            (palette.to_base(), auto),
            (board.to_base(), Row::stretch()),
            // Of a fixed height, so that the board does not move under the brush when they change.
            (faults.to_base(), fixed(92.0)),
            (difficulty.to_base(), fixed(42.0)),
            (tuning, auto),
            (solving, auto),
            (status.to_base(), fixed(60.0)),
        ];
        for (index, &(widget, _)) in rows.iter().enumerate() {
            _ = context[widget].set_row(index);
        }
        let content = GridBuilder::new(cell().with_children(rows.map(|(widget, _)| widget)))
            .add_rows(rows.map(|(_, height)| height).into())
            .add_column(Column::stretch())
            .build(context);
        let window =
            WindowBuilder::new(WidgetBuilder::new().with_name("LevelPanel").with_width(440.0).with_height(800.0))
                .with_title(WindowTitle::text("Level"))
                .with_tab_label("Level")
                .with_content(content)
                .can_close(false)
                .build(context);
        let buttons = buttons.into();
        Self {
            window,
            content,
            resources,
            board,
            palette,
            buttons,
            tune,
            difficulty,
            status,
            numbers,
            layers,
            layering,
            rules,
            variant,
            games,
            allowance,
            levels,
            name,
            tool,
            brush,
            wanted_rate,
            faults,
            is_painting: false,
        }
    }

    pub fn request(&mut self, message: &UiMessage, interface: &mut UserInterface) -> Option<Request> {
        let value = |number: Handle<NumericUpDown<i32>>| *interface[number].value;
        let is_changed = |number| matches!(message.data_from(number), Some(NumericUpDownMessage::<i32>::Value(_)));
        let is_clicked = |button| matches!(message.data_from(button), Some(ButtonMessage::Click));
        let [width, height, moves] = self.numbers;

        if let Some(&DropdownListMessage::Selection(Some(index))) = message.data_from(self.levels) {
            Some(Request::Open(index))
        } else if let Some(&DropdownListMessage::Selection(Some(index))) = message.data_from(self.games) {
            GameName::ALL.get(index).copied().map(Request::OpenGame)
        } else if let Some(TextMessage::Text(name)) = message.data_from(self.name) {
            Some(Request::Rename(name.clone()))
        } else if is_changed(width) || is_changed(height) {
            Some(Request::Resize(value(width), value(height)))
        } else if is_changed(moves) {
            Some(Request::SetMoves(value(moves)))
        } else if is_changed(self.layers[0]) {
            Some(Request::ShowLayer(value(self.layers[0])))
        } else if is_changed(self.layers[1]) {
            Some(Request::SetLayers(value(self.layers[1])))
        } else if let Some(change) = self.rules.change(message) {
            Some(Request::SetRules(change))
        } else if is_clicked(self.tune) {
            Some(Request::Tune(f64::from(value(self.wanted_rate)) / 100.0))
        } else if let Some((_, request)) = self.buttons.iter().find(|(button, _)| is_clicked(*button)) {
            Some(request.clone())
        } else {
            self.variant.request(message).or_else(|| self.mouse(message, interface))
        }
    }

    fn mouse(&mut self, message: &UiMessage, interface: &mut UserInterface) -> Option<Request> {
        let tiles = [self.palette, self.board].into_iter().find(|&tiles| message.destination() == tiles)?;
        match *message.data::<WidgetMessage>()? {
            WidgetMessage::MouseDown { pos, button: MouseButton::Left } => {
                let (cell, true) = interface[tiles].cell_at(pos)? else { return None };
                if tiles == self.palette {
                    return Some(Request::Pick(cell.x.into()));
                }
                if *interface[self.tool].selection != Some(0) {
                    return Some(Request::Fill(cell));
                }
                self.is_painting = true;
                interface.capture_mouse(tiles);
                Some(Request::StrokeTo(cell))
            }
            WidgetMessage::MouseMove { pos, .. } if self.is_painting => {
                Some(Request::StrokeTo(interface[self.board].cell_at(pos)?.0))
            }
            WidgetMessage::MouseUp { button: MouseButton::Left, .. } if std::mem::take(&mut self.is_painting) => {
                interface.release_mouse_capture();
                Some(Request::EndStroke)
            }
            _ => None,
        }
    }

    pub fn show_levels(&self, interface: &mut UserInterface, names: &[String]) {
        let items = names.iter().map(|name| make_dropdown_list_option(&mut interface.build_ctx(), name)).collect();
        interface.send_sync(self.levels, DropdownListMessage::Selection(None));
        interface.send_sync(self.levels, DropdownListMessage::Items(items));
    }

    /// Only works once the list has taken in its items.
    pub fn select_level(&self, interface: &UserInterface, index: Option<usize>) {
        interface.send_sync(self.levels, DropdownListMessage::Selection(index));
    }

    pub fn show_draft(
        &self,
        interface: &mut UserInterface,
        game: &LoadedGame,
        draft: &Draft,
        layer: u8,
        title: String,
    ) {
        interface.send(self.window, WindowMessage::Title(WindowTitle::text(title)));
        interface[self.board].show(Diagram::of(game, draft, layer).with_faults(draft), &self.resources);
        interface.send_sync(
            self.games,
            DropdownListMessage::Selection(GameName::ALL.iter().position(|&game| game == draft.game())),
        );
        interface.send(self.allowance, TextMessage::Text(format!(" {}", draft.allowance().unwrap_or_default())));
        interface.send(self.numbers[2], WidgetMessage::Visibility(draft.allowance().is_some()));
        interface.send(self.tune, WidgetMessage::Enabled(draft.allowance().is_some() && !draft.game().is_for_score()));
        interface.send_sync(self.name, TextMessage::Text(draft.name().into()));
        let values = [
            draft.size().0.into(),
            draft.size().1.into(),
            i32::from(draft.move_count()),
            (layer + 1).into(),
            draft.layers().into(),
        ];
        interface.send(self.layering, WidgetMessage::Visibility(draft.can_have_layers()));
        for (number, value) in self.numbers.into_iter().chain(self.layers).zip(values) {
            interface.send_sync(number, NumericUpDownMessage::Value(value));
        }
        self.rules.show(interface, draft.blast_options());
        self.variant.show(interface, draft);
        let faults: Vec<_> = draft.faults().iter().map(|fault| fault.error.to_string()).collect();
        interface.send(self.faults, TextMessage::Text(first_few(&faults, MOST_FAULTS_SHOWN)));
    }

    pub fn show_palette(&self, interface: &mut UserInterface, game: &LoadedGame, draft: &Draft, picked: usize) {
        let palette = authoring::palette(game, draft, picked);
        interface.send(self.palette, WidgetMessage::Height(PALETTE_CELL * (palette.extent.y + 0.25)));
        interface[self.palette].show(palette, &self.resources);
        interface.send(self.brush, TextMessage::Text(draft.palette()[picked].name.into()));
    }
}

/// One a line, with a count of those left out.
pub fn first_few(lines: &[String], most: usize) -> String {
    let rest = (lines.len() > most).then(|| format!("and {} more", lines.len() - most));
    lines.iter().take(most).cloned().chain(rest).collect::<Vec<_>>().join("\n")
}
