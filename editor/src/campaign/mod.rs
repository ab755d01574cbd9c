//! The docked Campaign panel: a pack's curve, its levels, and the buttons that work on them.

mod curve;
mod list;

use blastbox::authoring::LoadedGame;
use fyrox::asset::manager::ResourceManager;
use fyrox::core::pool::Handle;
use fyrox::gui::UserInterface;
use fyrox::gui::button::Button;
use fyrox::gui::dropdown_list::{DropdownList, DropdownListMessage};
use fyrox::gui::grid::Row;
use fyrox::gui::message::{MouseButton, UiMessage};
use fyrox::gui::scroll_viewer::ScrollViewerMessage;
use fyrox::gui::text::{Text, TextMessage};
use fyrox::gui::text_box::{TextBox, TextCommitMode};
use fyrox::gui::utils::make_dropdown_list_option;
use fyrox::gui::widget::WidgetMessage;
use fyrox::gui::window::Window;

use crate::panel::Tiles;
use crate::panel::widgets::{button, cell, column, docked, dropdown, field, is_clicked, label, paragraph, row};
use crate::project::{History, LevelId, Pack, Project};
use crate::survey::{Measure, Survey};
use curve::Point;
use list::List;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CampaignCommand {
    OpenPack(Pack),
    Open(LevelId),
    NewPack,
    Import,
    New,
    Duplicate,
    SaveAs,
    Delete,
    /// Moves the selected levels by so many places.
    Shift(isize),
    MoveTo,
    Tune,
    /// Opens the form for a part of the manifest.
    Describe(Subject),
    SelectAll,
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Pack,
    /// The open level's entry.
    Level,
    World(usize),
    /// A thing to mend in the open level's world.
    Mending,
    NewWorld,
    NewPlace,
}

const BUTTONS: [(&str, &str, CampaignCommand); 18] = [
    ("New pack", "Starts another pack, with one level", CampaignCommand::NewPack),
    ("Import", "Copies a folder of levels into a new pack", CampaignCommand::Import),
    ("All", "Selects all levels. Shift and Ctrl select some.", CampaignCommand::SelectAll),
    ("New", "Starts a level after the open one", CampaignCommand::New),
    ("Duplicate", "Puts a copy of the open level after it", CampaignCommand::Duplicate),
    ("Save as", "Saves the open level as another one", CampaignCommand::SaveAs),
    ("Delete", "Deletes the selected levels", CampaignCommand::Delete),
    ("Up", "Moves the selected levels one place earlier", CampaignCommand::Shift(-1)),
    ("Down", "Moves the selected levels one place later", CampaignCommand::Shift(1)),
    ("Move to", "Moves the selected levels to any place", CampaignCommand::MoveTo),
    ("Tune", "Tunes the selected levels to a target or a slope", CampaignCommand::Tune),
    ("Entry", "The open level's idea, target and warning", CampaignCommand::Describe(Subject::Level)),
    ("Pack", "The pack's title, and whether it is endless", CampaignCommand::Describe(Subject::Pack)),
    ("New world", "Starts a world. A click on a heading edits one.", CampaignCommand::Describe(Subject::NewWorld)),
    ("New place", "Makes a backdrop and its music, for a world", CampaignCommand::Describe(Subject::NewPlace)),
    (
        "To mend",
        "Adds, changes or removes a thing to mend in the open level's world",
        CampaignCommand::Describe(Subject::Mending),
    ),
    ("Undo", "Takes back the last save, or change to a pack", CampaignCommand::Undo),
    ("Redo", "Makes the change again that Undo has taken back", CampaignCommand::Redo),
];

pub struct Campaign {
    pub window: Handle<Window>,
    pub list: List,
    pub survey: Survey,
    pub buttons: [(Handle<Button>, CampaignCommand); BUTTONS.len()],
    pub pack_list: Handle<DropdownList>,
    pub packs: Vec<Pack>,
    pub curve: Handle<Tiles>,
    pub search: Handle<TextBox>,
    caption: Handle<Text>,
    last_change: Handle<Text>,
    resources: ResourceManager,
    /// The packs that the next update puts into the pack list.
    changed_packs: Option<Vec<Pack>>,
    /// The panel can only point at the open level once it has laid out its new rows.
    frames_to_pointing: Option<u8>,
}

impl Campaign {
    pub fn new(interface: &mut UserInterface, resources: ResourceManager) -> Self {
        let context = &mut interface.build_ctx();
        let (pack_list, search) = (dropdown(context, &[], None), field(context, "", TextCommitMode::Immediate));
        let (curve, list) = (Tiles::build(cell(), context), List::new(context));
        let [caption, last_change] = [""; 2].map(|text| paragraph(context, text));
        let buttons = BUTTONS.map(|(text, tooltip, command)| (button(context, text, tooltip), command));

        let even = |range: std::ops::Range<usize>| buttons[range].iter().map(|(button, _)| (button.to_base(), None));
        let lines: [Vec<_>; 6] = [
            [(pack_list.to_base(), Some(150.0))].into_iter().chain(even(0..2)).collect(),
            vec![(label(context, "Find"), Some(40.0)), (search.to_base(), None), (buttons[2].0.to_base(), Some(60.0))],
            even(3..7).collect(),
            even(7..11).collect(),
            even(11..15).collect(),
            even(15..BUTTONS.len()).collect(),
        ];
        let [packs, finding, making, moving, describing, undoing] = lines.map(|line| (row(context, line), Row::auto()));
        let rows = [
            packs,
            (curve.to_base(), Row::strict(130.0)),
            (caption.to_base(), Row::strict(58.0)),
            finding,
            (list.viewer.to_base(), Row::stretch()),
            making,
            moving,
            describing,
            undoing,
            (last_change.to_base(), Row::strict(24.0)),
        ];
        let content = column(context, rows);
        let (window, survey, packs) = (docked(context, "Campaign", content), Survey::default(), Vec::new());
        Self {
            window,
            list,
            survey,
            buttons,
            pack_list,
            packs,
            curve,
            search,
            caption,
            last_change,
            resources,
            changed_packs: None,
            frames_to_pointing: None,
        }
    }

    /// What only concerns the selection or the search is done here.
    pub fn command(&mut self, message: &UiMessage, interface: &mut UserInterface) -> Option<CampaignCommand> {
        if let Some(&DropdownListMessage::Selection(Some(index))) = message.data_from(self.pack_list) {
            return self.packs.get(index).cloned().map(CampaignCommand::OpenPack);
        } else if let Some(TextMessage::Text(wanted)) = message.data_from(self.search) {
            self.list.search(interface, wanted);
            interface.send(self.list.viewer, ScrollViewerMessage::VerticalScroll(0.0));
        } else if let Some(&WidgetMessage::MouseDown { pos, button: MouseButton::Left }) = message.data() {
            if let Some(world) = self.list.heading_with(interface, message.destination()) {
                return Some(CampaignCommand::Describe(Subject::World(world)));
            }
            let on_curve = (message.destination() == self.curve).then(|| interface[self.curve].cell_at(pos)).flatten();
            let place = on_curve.map(|(cell, _)| curve::index(cell));
            let place = place.or_else(|| self.list.row_with(interface, message.destination()))?;
            let opens = self.list.click(place, interface.keyboard_modifiers());
            self.show_measures(interface);
            return opens.then(|| CampaignCommand::Open(self.list.rows[place].entry.id.clone()));
        }
        self.buttons.iter().find(|(button, _)| is_clicked(message, *button)).map(|(_, command)| command.clone())
    }

    /// Reads the pack of the open level anew, and has what has changed measured.
    pub fn show(&mut self, interface: &mut UserInterface, project: &Project, open: &LevelId, game: &LoadedGame) {
        self.changed_packs = Some(project.packs()).filter(|packs| *packs != self.packs);
        self.frames_to_pointing = Some(2);
        let worlds = project.manifest(&open.pack).map(|manifest| manifest.worlds).unwrap_or_default();
        self.list.show(interface, project.entries(&open.pack), worlds, game, &self.resources);
        self.survey.ask(self.list.rows.iter().filter_map(|row| Some(row.level.as_ref()?.0.clone())).collect());
    }

    pub fn is_busy(&self) -> bool {
        self.survey.is_running() || self.frames_to_pointing.is_some()
    }

    /// Only this sets the pack list's selection, and at most once a frame. The engine's drop-down list and its inner
    /// list pass each selection to one another, and two that cross on the way are passed back and forth for ever.
    pub fn update(&mut self, interface: &mut UserInterface, open: &LevelId, history: &History) {
        if self.survey.collect() {
            self.show_measures(interface);
        }
        if let Some(packs) = self.changed_packs.take() {
            self.list_packs(interface, packs);
        } else if self.frames_to_pointing == Some(0) {
            self.point_at(interface, open, history);
        }
        self.frames_to_pointing = self.frames_to_pointing.and_then(|frames| frames.checked_sub(1));
    }

    fn list_packs(&mut self, interface: &mut UserInterface, packs: Vec<Pack>) {
        let items = packs.iter().map(|pack| make_dropdown_list_option(&mut interface.build_ctx(), &pack.name));
        let items = items.collect();
        interface.send_sync(self.pack_list, DropdownListMessage::Selection(None));
        interface.send_sync(self.pack_list, DropdownListMessage::Items(items));
        self.packs = packs;
    }

    /// Only works once the lists have taken in their items.
    fn point_at(&mut self, interface: &mut UserInterface, open: &LevelId, history: &History) {
        let place = self.packs.iter().position(|pack| *pack == open.pack);
        interface.send_sync(self.pack_list, DropdownListMessage::Selection(place));
        self.list.point_at(interface, open);
        self.show_measures(interface);

        let [.., (undo, _), (redo, _)] = self.buttons;
        for (button, changes) in [(undo, &history.done), (redo, &history.undone)] {
            interface.send(button, WidgetMessage::Enabled(!changes.is_empty()));
        }
        let last = history.done.last().map(|change| format!("Last: {}", change.name));
        interface.send(self.last_change, TextMessage::Text(last.unwrap_or_default()));
    }

    pub fn show_measures(&self, interface: &mut UserInterface) {
        let points = self.list.points(&self.survey);
        self.list.show_points(interface, &points);
        interface[self.curve].show(curve::draw(&points), &self.resources);
        interface.send(self.caption, TextMessage::Text(caption(&points, self.survey.is_running())));
    }
}

fn caption(points: &[Point], is_measuring: bool) -> String {
    let mut values: Vec<_> =
        points.iter().zip(1..).filter_map(|(point, number)| Some((point.value()?, number))).collect();
    values.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (Some(&(least, lowest)), Some(&(most, highest))) = (values.first(), values.last()) else {
        return String::new();
    };
    match points.iter().find_map(|point| point.measure) {
        _ if is_measuring => format!("Measuring: {} of {} levels...", values.len(), points.len()),
        Some(Measure::FewestMoves(_)) => format!("The fewest moves, from 0 to {most}. The longest is level {highest}."),
        Some(Measure::MeanScore(_)) => format!("The casual bot's mean score, from 0 to {most:.0}."),
        _ => format!(
            "The casual bot's win rate. The hardest is level {lowest}, at {:.0}%. Outside their green target band: {}.",
            100.0 * least,
            points.iter().filter(|point| point.is_astray()).count()
        ),
    }
}
