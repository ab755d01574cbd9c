//! Each operation of the Campaign panel, and its undo.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::PathBuf;

use fyrox::graph::SceneGraph;
use fyrox::gui::file_browser::FileSelectorMessage;
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::pivot::PivotBuilder;
use fyroxed_base::asset::item::AssetItemBuilder;
use fyroxed_base::scene::commands::graph::AddNodeCommand;

use super::*;
use crate::campaign::CampaignCommand;

pub const STEPS: &[Step] = &[
    ("Rosie's curve", |it| !it.reads("unsaved") && it.reads("The fewest moves, from"), |it| it.open_pack("journey")),
    ("the Journey, measured", |it| it.rows() == 150 && it.reads("The hardest is level"), |it| it.click_curve(29)),
    ("the level under the click", |it| it.stem() == "level_030", |it| it.type_into(it.tools().campaign.search, "_14")),
    ("the search", |it| it.reads("141. ") && !it.reads("30. "), |it| it.click_row(140)),
    ("the level in the row", |it| it.stem() == "level_141", |it| it.type_into(it.tools().campaign.search, "")),
    ("all rows", |it| it.reads("30. "), |it| it.double_click_asset("data/levels/journey/level_003.json")),
    ("the asset", |it| it.stem() == "level_003", |it| it.choose(Choice::SetLevelNumber)),
    ("the form", |it| it.tools().prompts.form.is_some(), |it| it.fill_in(&["4"])),
    ("three wins", |it| it.reads("level 4 of journey"), |it| it.begin(CampaignCommand::MoveTo)),
    ("the form", |it| it.tools().prompts.form.is_some(), |it| it.fill_in(&["151"])),
    ("a refusal", |it| it.reads("1 to 150") && is_as_before(), |it| it.fill_in(&["40"])),
    (
        "the move",
        |it| it.place() == 39,
        |it| {
            assert_eq!(changed(), ["data/levels/journey/pack.manifest"], "progress goes by files, and none is renamed");
            let progress = fs::read_to_string("saves/journey.progress.json").unwrap();
            assert!(progress.contains("level_003") && !progress.contains("level_004"));
            it.command(CampaignCommand::Undo);
        },
    ),
    ("its undo", |it| it.place() == 2 && is_as_before(), |it| it.command(CampaignCommand::Redo)),
    ("its redo", |it| it.place() == 39, |it| it.command(CampaignCommand::Undo)),
    ("its undo", |it| it.place() == 2 && is_as_before(), |it| it.begin(CampaignCommand::Duplicate)),
    (
        "the copy",
        |it| it.stem() == "level_151" && it.place() == 3 && it.reads("The hardest"),
        |it| {
            assert!(it.has_key(r#""level_number": 151"#) && is_registered("journey/level_151.json"));
            assert!(Path::new("data/levels/journey/level_151.json.meta").exists());
            assert_eq!(it.tools().campaign.survey.measured, MEASURED.take(), "a copy is not measured again");
            it.validate_and(CampaignCommand::Undo);
        },
    ),
    ("its undo", |it| it.rows() == 150 && is_as_before(), |it| it.begin(CampaignCommand::Delete)),
    (
        "the deletion",
        |it| it.rows() == 149 && !is_registered("journey/level_004.json"),
        |it| it.validate_and(CampaignCommand::Undo),
    ),
    ("its undo", |it| it.rows() == 150 && is_as_before(), |it| it.begin(CampaignCommand::SaveAs)),
    ("the form", |it| it.tools().prompts.form.is_some(), |it| it.fill_in(&["../up"])),
    ("a refusal", |it| it.reads("plain letters"), |it| it.fill_in(&["twin"])),
    (
        "the twin",
        |it| it.rows() == 151 && is_registered("journey/twin.json"),
        |it| it.validate_and(CampaignCommand::Undo),
    ),
    ("its undo", |it| it.rows() == 150 && is_as_before(), |it| it.begin(CampaignCommand::New)),
    ("a new level", |it| it.reads("(new)"), |it| it.pick("bo")),
    ("the brush", |it| it.reads("Box"), |it| it.tick_view(0)),
    ("the board in the scene view", |it| it.count("bo") == 0, |it| it.drag_in_scene()),
    ("the stroke", |it| it.count("bo") > 1, |it| it.press(Request::Save)),
    ("its save", |it| it.rows() == 151 && it.reads("with its solution"), |it| it.validate_and(CampaignCommand::Undo)),
    ("its undo", |it| it.rows() == 150 && is_as_before(), |it| it.click_curve(119)),
    ("a hard level", |it| it.stem() == "level_120" && it.reads("casual bot wins"), |it| it.tick_view(1)),
    ("its heat map", |it| it.figures() > FIGURES.get(), |it| it.begin(CampaignCommand::NewPack)),
    ("the form", |it| it.tools().prompts.form.is_some(), |it| it.fill_in(&["Journey"])),
    ("a refusal", |it| it.reads("is taken"), |it| it.fill_in(&["winter"])),
    (
        "the pack",
        |it| it.rows() == 1 && is_registered("winter/level_01.json"),
        |it| it.validate_and(CampaignCommand::Undo),
    ),
    ("its redo and undo in quick succession", |it| it.has_redone_and_undone_quickly(), |_| {}),
    ("its undo", |it| it.rows() > 1 && is_as_before(), |it| it.begin(CampaignCommand::Import)),
    ("the form", |it| it.tools().prompts.form.is_some(), |it| it.fill_in(&["'no where'"])),
    ("a refusal", |it| it.reads("no where is not a folder"), |it| it.fill_in(&[""])),
    ("the folder's dialog", |it| it.tools().prompts.folder_selector.is_some(), |it| it.import()),
    ("the report", |it| it.reads("broken.json: ") && it.reads("classic") && it.rows() == 3, |it| it.answer(0)),
    (
        "the pack",
        |it| it.tools().prompts.dialog.is_none() && it.reads("The hardest"),
        |it| it.validate_and(CampaignCommand::Undo),
    ),
    (
        "its undo",
        |it| it.rows() > 3 && is_as_before() && files("inbox").len() == 4,
        |it| it.command(CampaignCommand::Redo),
    ),
    ("its redo", |it| it.reads("Redone"), |it| it.open_pack("inbox")),
    ("the pack", |it| it.rows() == 3, |it| it.command(CampaignCommand::SelectAll)),
    ("the selection", |it| it.tools().campaign.list.selected().len() == 3, |it| it.begin(CampaignCommand::Tune)),
    ("the form", |it| it.tools().prompts.form.is_some(), |it| it.fill_in(&["90%", "30"])),
    ("the changes", |it| it.reads("Apply") && is_as_before(), |it| it.answer(0)),
    ("the slope", |it| it.reads("aim 60%") && it.reads("target band: 0."), |it| it.validate_and(CampaignCommand::Undo)),
    ("its undo", |it| !it.reads("aim 60%") && is_as_before(), |it| it.choose(Choice::Export)),
    ("the packages", |it| it.reads("Desktop archive"), |it| it.export("echo working; echo no linker >&2; exit 3")),
    ("the failure", |it| it.reads("working") && it.reads("status: 3): no linker"), |it| it.choose(Choice::Export)),
    ("the packages", |it| it.tools().prompts.dialog.is_some(), |it| it.export("echo dist/game.tar.gz: 5 bytes")),
    (
        "the result",
        |it| it.reads("you will find dist/game.tar.gz"),
        |it| it.interface().post(it.tools().export.as_ref().unwrap().close, ButtonMessage::Click),
    ),
    ("its window to close", |it| it.tools().export.is_none(), |it| it.send(Message::SaveAllScenes)),
    (
        "the save, which like all before it leaves the scenes as they were",
        |it| it.0.scenes.unsaved_scene_count() == 0,
        |it| {
            assert!(files("data/scenes") == files(concat!(env!("CARGO_MANIFEST_DIR"), "/../data/scenes")));
            it.send(Message::DoCommand(fyroxed_base::command::Command::new(AddNodeCommand::new(
                PivotBuilder::new(BaseBuilder::new().with_name("Kite")).build_node(),
                Handle::NONE,
                false,
            ))));
        },
    ),
    ("a change to the scene itself", |it| it.0.scenes.unsaved_scene_count() == 1, |it| it.click_row(1)),
    ("another level", |it| it.place() == 1, |it| it.send(Message::UndoCurrentSceneCommand)),
    (
        "the scene's undo to have outlasted the level",
        |it| !it.has_node("Kite"),
        |it| it.send(Message::RedoCurrentSceneCommand),
    ),
    ("its redo", |it| it.has_node("Kite"), |it| it.send(Message::SaveAllScenes)),
    (
        "its save",
        |it| it.0.scenes.unsaved_scene_count() == 0,
        |_| {
            let [atlas, scene] =
                ["art/blast.png.meta", "scenes/blast.rgs"].map(|it| fs::read_to_string(format!("data/{it}")).unwrap());
            assert!(scene.contains("Kite") && !scene.contains(atlas.split('"').nth(1).unwrap()), "it names no atlas");
        },
    ),
];

type Files = BTreeMap<PathBuf, Vec<u8>>;

thread_local! {
    /// These three values are from before the operation that is under way.
    static BEFORE: RefCell<Files> = RefCell::default();
    static MEASURED: std::cell::Cell<usize> = Default::default();
    static FIGURES: std::cell::Cell<usize> = Default::default();
    /// The frames since the quick presses of Redo and Undo began.
    static FRAMES: std::cell::Cell<u32> = Default::default();
}

/// The contents of a folder's files, by their paths within the folder.
fn files(folder: impl AsRef<Path>) -> Files {
    let mut found = Files::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = PathBuf::from(entry.file_name());
        match fs::read(entry.path()) {
            Ok(bytes) => _ = found.insert(name, bytes),
            Err(_) => found.extend(files(entry.path()).into_iter().map(|(path, bytes)| (name.join(path), bytes))),
        }
    }
    found
}

fn project_files() -> Files {
    let within =
        |folder: &'static str| files(folder).into_iter().map(move |(path, it)| (Path::new(folder).join(path), it));
    let registry = ("registry".into(), fs::read("data/resources.registry").unwrap());
    ["data/levels", "data/solutions", "drafts", "saves"].into_iter().flat_map(within).chain([registry]).collect()
}

pub fn changed() -> Vec<String> {
    let (before, now) = (BEFORE.with_borrow(Clone::clone), project_files());
    let paths = before.keys().chain(now.keys().filter(|path| !before.contains_key(*path)));
    paths.filter(|path| before.get(*path) != now.get(*path)).map(|path| path.display().to_string()).collect()
}

pub fn is_as_before() -> bool {
    changed().is_empty()
}

fn is_registered(level: &str) -> bool {
    fs::read_to_string("data/resources.registry").unwrap().contains(&format!("data/levels/{level}"))
}

impl Designer<'_> {
    pub(super) fn rows(&self) -> usize {
        self.tools().campaign.list.rows.len()
    }

    pub(super) fn place(&self) -> usize {
        self.tools().campaign.list.place_of(&self.tools().level.document.borrow().id).unwrap_or(usize::MAX)
    }

    fn has_node(&self, name: &str) -> bool {
        let scene = self.0.scenes.current_scene_entry_ref().controller.downcast_ref::<GameScene>().unwrap();
        self.0.engine.scenes[scene.scene].graph.find_by_name_from_root(name).is_some()
    }

    fn figures(&self) -> usize {
        self.interface()[self.tools().level.view.panel.board].diagram.figures.len()
    }

    pub(super) fn command(&self, command: CampaignCommand) {
        let (button, _) = self.tools().campaign.buttons.iter().find(|button| button.1 == command).unwrap();
        self.interface().post(*button, ButtonMessage::Click);
    }

    pub(super) fn note_files(&self) {
        BEFORE.set(project_files());
    }

    pub(super) fn begin(&self, command: CampaignCommand) {
        self.note_files();
        MEASURED.set(self.tools().campaign.survey.measured);
        self.command(command);
    }

    pub(super) fn validate_and(&self, command: CampaignCommand) {
        assert_eq!(self.tools().project.validate().1, [""; 0]);
        assert!(!is_as_before());
        self.command(command);
    }

    pub(super) fn open_pack(&self, name: &str) {
        let place = self.tools().campaign.packs.iter().position(|pack| pack.name == name);
        self.interface().send(self.tools().campaign.pack_list, DropdownListMessage::Selection(place));
    }

    /// Call this in each frame. The presses are one to five frames apart, so one meets each stage of the panel's refresh.
    fn has_redone_and_undone_quickly(&self) -> bool {
        const PRESSES: [u32; 6] = [0, 1, 3, 6, 10, 15];
        let frame = FRAMES.replace(FRAMES.get() + 1);
        if let Some(press) = PRESSES.iter().position(|&due| due == frame) {
            self.command(if press % 2 == 0 { CampaignCommand::Redo } else { CampaignCommand::Undo });
        }
        PRESSES.last() == Some(&frame)
    }

    fn click_curve(&mut self, place: u8) {
        self.mouse(vec![self.point(self.tools().campaign.curve, (place, 0))]);
    }

    fn click_row(&mut self, place: usize) {
        let bounds = self.interface()[self.tools().campaign.list.rows[place].widget].screen_bounds();
        self.mouse(vec![bounds.center()]);
    }

    fn tick_view(&self, view: usize) {
        FIGURES.set(self.figures());
        self.interface().send(self.tools().level.view.panel.views[view], CheckBoxMessage::Check(Some(true)));
    }

    pub(super) fn drag_in_scene(&mut self) {
        let frame = self.0.scene_viewer.frame_bounds(self.interface());
        self.mouse(vec![frame.center(), frame.center() + Vec2::new(0.0, frame.h() / 8.0)]);
    }

    fn double_click_asset(&mut self, path: &str) {
        let (resources, sender) = (self.0.engine.resource_manager.clone(), self.0.message_sender.clone());
        let context = &mut self.0.engine.user_interfaces.first_mut().build_ctx();
        let item = AssetItemBuilder::new(WidgetBuilder::new().with_visibility(false)).with_path(path);
        let item = item.build(resources, sender, context);
        self.interface().post(item, WidgetMessage::DoubleClick { button: MouseButton::Left });
    }

    fn import(&self) {
        fs::create_dir("inbox").unwrap();
        for (name, from) in [("a.json", 20), ("b.txt", 21), ("c", 22)] {
            fs::copy(format!("data/levels/blast/level_{from}.json"), Path::new("inbox").join(name)).unwrap();
        }
        fs::write("inbox/broken.json", "{").unwrap();
        self.interface().send(self.tools().prompts.folder_selector, FileSelectorMessage::Commit("inbox".into()));
    }

    /// With a stand-in for the script, as the real one builds the engine.
    fn export(&self, script: &str) {
        fs::create_dir_all("scripts").and_then(|()| fs::write("scripts/desktop", script)).unwrap();
        self.answer(0);
    }
}
