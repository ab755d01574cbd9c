//! The docked level panel. It turns the interface's messages into requests, and shows what it is told.

mod adventure;
mod improvements;
mod rules;
mod tiles;
mod toolbar;
mod variant;
pub mod widgets;

use blastbox::authoring::{self, Diagram, LoadedGame, Message};
use blastbox_rules::blast::OptionsChange;
use blastbox_rules::{Cell, Draft};
use fyrox::asset::manager::ResourceManager;
use fyrox::core::color::Color;
use fyrox::core::pool::Handle;
use fyrox::gui::brush::Brush;
use fyrox::gui::button::Button;
use fyrox::gui::check_box::{CheckBox, CheckBoxMessage};
use fyrox::gui::grid::Row;
use fyrox::gui::message::{MouseButton, UiMessage};
use fyrox::gui::numeric::{NumericUpDown, NumericUpDownMessage};
use fyrox::gui::scroll_viewer::ScrollViewerBuilder;
use fyrox::gui::text::{Text, TextMessage};
use fyrox::gui::text_box::{TextBox, TextCommitMode};
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::window::{Window, WindowMessage, WindowTitle};
use fyrox::gui::{UiNode, UserInterface};

use adventure::Adventure;
use improvements::Improvements;
use rules::Rules;
pub use tiles::Tiles;
use toolbar::Toolbar;
pub use toolbar::{Tool, shortcut};
use variant::Variant;
use widgets::{button, cell, column, docked, field, is_clicked, label, number, paragraph, row, tick};

const MOST_FAULTS_SHOWN: usize = 3;
const LEAST_BOARD: f32 = 200.0;
const PALETTE_CELL: f32 = 31.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Save,
    Rename(String),
    Resize(i32, i32),
    SetMoves(i32),
    SetLayers(i32),
    SetRules(OptionsChange),
    /// Counted from 0.
    ShowChamber(usize),
    AddChamber,
    RemoveChamber,
    NextSpout,
    SetVariant(bool),
    SetDescent(i32),
    SetPearl(i32),
    SetTall(bool),
    SetQueue(String),
    /// What is shown has been switched.
    Redraw,
    /// Counted from 1.
    ShowLayer(i32),
    /// The brush at this place in the palette.
    Pick(usize),
    /// The mouse is down in this cell.
    DragTo(Cell),
    EndDrag,
    Cut,
    Copy,
    Paste,
    Erase,
    Mirror,
    /// Tunes the move count for this win rate.
    Tune(f64),
    Improve,
    /// Makes the edit at this place in the list of improvements.
    ApplyImprovement(usize),
    Solve,
    /// This many moves on through the win.
    Step(isize),
}

pub struct Panel {
    pub window: Handle<Window>,
    pub content: Handle<UiNode>,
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
    pub adventure: Adventure,
    pub improve: Handle<Button>,
    pub improvements: Improvements,
    pub variant: Variant,
    /// What the third number counts.
    allowance: Handle<UiNode>,
    /// Whether the scene view shows the cells to paint on, and whether they have the heat map.
    pub views: [Handle<CheckBox>; 2],
    pub name: Handle<TextBox>,
    pub toolbar: Toolbar,
    brush: Handle<Text>,
    wanted_rate: Handle<NumericUpDown<i32>>,
    /// The faults of a draft, or else what the measures say against its level.
    pub faults: Handle<Text>,
    is_painting: bool,
}

impl Panel {
    pub fn new(interface: &mut UserInterface, resources: ResourceManager) -> Self {
        let context = &mut interface.build_ctx();
        let (allowance, name) = (label(context, ""), field(context, "", TextCommitMode::LostFocusPlusEnter));
        let views = ["Paint in the scene view", "Heat map"].map(|name| label(context, name));
        let views = views.map(|name| tick(context, name));
        let (numbers, wanted_rate) = ([1, 1, 1].map(|value| number(context, value)), number(context, 60));
        let layers = [1, 1].map(|value| number(context, value));
        let toolbar = Toolbar::new(context);
        let palette = Tiles::build(cell(), context);
        let (rules, variant) = (Rules::new(context), Variant::new(context));
        let (adventure, improvements) = (Adventure::new(context), Improvements::new(context));
        let board = Tiles::build(cell().with_min_size([0.0, LEAST_BOARD].into()), context);
        let [brush, faults, difficulty, status] = [""; 4].map(|text| paragraph(context, text));
        context[faults].foreground.set_value_and_mark_modified(Brush::Solid(Color::opaque(255, 130, 110)).into());

        let tune = button(context, "Tune", "Sets the move count at which the casual bot wins this often");
        let buttons = [
            ("Save", "Ships a finished level with its solution, and keeps any other as a draft", Request::Save),
            ("Solve", "Finds a win or a high score, to step through in the scene view", Request::Solve),
            ("Improve", "Tries small edits, and lists those that make the level least dull", Request::Improve),
            ("< Back", "", Request::Step(-1)),
            ("Next >", "", Request::Step(1)),
        ]
        .map(|(text, tooltip, request)| (button(context, text, tooltip), request));
        let [save, solve, improve, back, next] = buttons.each_ref().map(|&(button, _)| button);

        let mut title = |text, width| (label(context, text), Some(width));
        let [width, height, moves] = numbers.map(|number| (number.to_base(), None));
        let lines = [
            vec![title("Name", 48.0), (name.to_base(), None), (save.to_base(), Some(80.0))],
            vec![(views[0].to_base(), None), (views[1].to_base(), Some(110.0))],
            vec![title("Width", 48.0), width, title(" Height", 54.0), height, (allowance, Some(64.0)), moves],
            vec![title("Layer", 48.0), (layers[0].to_base(), None), title(" of", 54.0), (layers[1].to_base(), None)],
            vec![title("Wanted win rate, %", 140.0), (wanted_rate.to_base(), None), (tune.to_base(), Some(80.0))],
            [improve, solve, back, next].map(|button| (button.to_base(), None)).into(),
        ];
        let [naming, viewing, size, layering, tuning, solving] = lines.map(|line| row(context, line));
        let (auto, fixed) = (Row::auto(), Row::strict);
        let rows = [
            (naming, auto),
            (size, auto),
            (toolbar.anchoring, auto),
            (layering, auto),
            (rules.rows, auto),
            (adventure.rows, auto),
            (variant.rows[0], auto),
            (variant.rows[1], auto),
            (variant.rows[2], auto),
            (toolbar.editing, auto),
            (palette.to_base(), auto),
            (brush.to_base(), fixed(24.0)),
            (board.to_base(), Row::stretch()),
            (viewing, auto),
            // Of a fixed height, so that the board does not move under the brush when they change.
            (faults.to_base(), fixed(76.0)),
            (difficulty.to_base(), fixed(58.0)),
            (tuning, auto),
            (solving, auto),
            (status.to_base(), fixed(44.0)),
        ];
        let content = column(context, rows);
        // In a low window the panel scrolls, as the board would else be squeezed to nothing.
        let scroller = ScrollViewerBuilder::new(WidgetBuilder::new()).with_content(content).build(context);
        let window = docked(context, "Level", scroller.to_base());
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
            adventure,
            improve,
            improvements,
            variant,
            allowance,
            views,
            name,
            toolbar,
            brush,
            wanted_rate,
            faults,
            is_painting: false,
        }
    }

    pub fn request(&mut self, message: &UiMessage, interface: &mut UserInterface) -> Option<Request> {
        let value = |number: Handle<NumericUpDown<i32>>| *interface[number].value;
        let is_changed = |number| matches!(message.data_from(number), Some(NumericUpDownMessage::<i32>::Value(_)));
        let [width, height, moves] = self.numbers;

        if self.views.iter().any(|&view| matches!(message.data_from(view), Some(CheckBoxMessage::Check(_)))) {
            Some(Request::Redraw)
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
        } else if is_clicked(message, self.tune) {
            Some(Request::Tune(f64::from(value(self.wanted_rate)) / 100.0))
        } else if let Some((_, request)) = self.buttons.iter().find(|(button, _)| is_clicked(message, *button)) {
            Some(request.clone())
        } else {
            let of_rows = self.variant.request(message).or_else(|| self.toolbar.request(message));
            let of_rows = of_rows.or_else(|| self.adventure.request(message));
            of_rows.or_else(|| self.improvements.request(message)).or_else(|| self.mouse(message, interface))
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
                self.is_painting = true;
                interface.capture_mouse(tiles);
                Some(Request::DragTo(cell))
            }
            WidgetMessage::MouseMove { pos, .. } if self.is_painting => {
                Some(Request::DragTo(interface[self.board].cell_at(pos)?.0))
            }
            WidgetMessage::MouseUp { button: MouseButton::Left, .. } if std::mem::take(&mut self.is_painting) => {
                interface.release_mouse_capture();
                Some(Request::EndDrag)
            }
            _ => None,
        }
    }

    /// Which of [`Self::views`] are ticked.
    pub fn ticked_views(&self, interface: &UserInterface) -> [bool; 2] {
        self.views.map(|view| *interface[view].checked == Some(true))
    }

    pub fn show_board(&self, interface: &mut UserInterface, diagram: Diagram) {
        interface[self.board].show(diagram, &self.resources);
    }

    pub fn show_draft(&mut self, interface: &mut UserInterface, draft: &Draft, layer: u8, title: String) {
        interface.send(self.window, WindowMessage::Title(WindowTitle::text(title)));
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
        // A row that appeared during a stroke would move the board under the brush.
        if !self.is_painting {
            self.adventure.show(interface, draft);
        }
        interface.send(self.improve, WidgetMessage::Enabled(draft.blast_options().is_some()));
        self.variant.show(interface, draft);
        let faults: Vec<_> = draft.faults().iter().map(|fault| fault.error.to_string()).collect();
        interface.send(self.faults, TextMessage::Text(first_few(&faults, MOST_FAULTS_SHOWN)));
    }

    pub fn show_complaints(&self, interface: &UserInterface, complaints: &[String]) {
        interface.send(self.faults, TextMessage::Text(first_few(complaints, MOST_FAULTS_SHOWN)));
    }

    pub fn show_palette(&self, interface: &mut UserInterface, game: &LoadedGame, draft: &Draft, picked: usize) {
        let palette = authoring::palette(game, draft, picked);
        interface.send(self.palette, WidgetMessage::Height(PALETTE_CELL * (palette.extent.y + 0.25)));
        interface[self.palette].show(palette, &self.resources);
        interface.send(self.brush, TextMessage::Text(Message(draft.palette()[picked].name).text()));
    }
}

/// One a line, with a count of those left out.
pub fn first_few(lines: &[String], most: usize) -> String {
    let rest = (lines.len() > most).then(|| format!("and {} more", lines.len() - most));
    lines.iter().take(most).cloned().chain(rest).collect::<Vec<_>>().join("\n")
}
