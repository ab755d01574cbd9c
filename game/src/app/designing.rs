//! The designer's buttons, and the player's own levels.

use blastbox_rules::{Draft, GameName};
use fyrox::scene::SceneContainer;

use super::origin::Origin;
use super::{App, Screen};
use crate::assets::own_stem;
use crate::designer::Designer;
use crate::draw::shortened;
use crate::saves::{Hand, KeptDraft, OwnLevels, Slot};
use crate::screens::Action;
use crate::screens::design::Tool;
use crate::screens::levels::LevelList;
use crate::screens::popup::{Message, Popup};
use crate::screens::typing::{Purpose, Typing};
use crate::ui::Tone;

impl App {
    pub(super) fn use_tool(&mut self, tool: Tool, scenes: &mut SceneContainer) {
        match (tool, &mut self.designer) {
            (Tool::Resume, _) => self.resume_draft(scenes),
            (Tool::AskToOpen(number), _) => self.ask_to_open(number, scenes),
            (Tool::Open(number), _) => {
                self.designer = Some(Designer::new(self.stored_draft(number), number));
                self.draft_changed();
                self.enter(Screen::Design, scenes);
            }
            (_, None) => {}
            (Tool::Pick(brush), Some(designer)) => designer.brush = brush,
            (Tool::ShowLayer(layer), Some(designer)) => {
                designer.layer = layer;
                // The button is only offered where the game allows the layer.
                self.edit_draft(|draft| _ = draft.set_layers(draft.layers().max(layer + 1).into()));
            }
            (Tool::Focus, Some(designer)) => designer.cursor = Some(designer.plan.cells.len() / 2),
            (Tool::Undo, Some(designer)) => {
                designer.easel.undo();
                self.draft_changed();
            }
            (Tool::Clear, _) => self.edit_draft(Draft::clear),
            (Tool::Mirror, _) => self.edit_draft(Draft::mirror),
            (Tool::ShowSize, _) => self.open_popup(Popup::Size),
            (Tool::Step(dimension, step), Some(designer)) => {
                designer
                    .stepped(dimension, step)
                    .into_iter()
                    .for_each(|stepped| self.edit_draft(|draft| *draft = stepped));
            }
            (Tool::Test, Some(designer)) => {
                designer
                    .draft()
                    .level()
                    .into_iter()
                    .for_each(|level| self.begin_side_game(Origin::Test(level), scenes));
            }
            (Tool::AskToSave | Tool::AskToRename, Some(designer)) => {
                let name = Some(designer.draft().name().to_owned()).filter(|name| !name.is_empty());
                let name = name.unwrap_or_else(|| self.shelf().spare_name());
                let purpose = if tool == Tool::AskToSave { Purpose::SaveLevel } else { Purpose::RenameLevel };
                self.open_popup(Popup::Typing(Typing::new(purpose, &name)));
            }
            (Tool::AskToDelete, Some(designer)) => {
                let question = Message::new(
                    "Delete?",
                    format!("“{}” and its score will be gone for good.", shortened(designer.draft().name())),
                )
                .with("Delete", Tone::Orange, Action::Design(Tool::Delete))
                .with("Keep it", Tone::Green, Action::ClosePopup);
                self.open_popup(Popup::Message(question));
            }
            (Tool::Delete, Some(designer)) => {
                let Some(number) = designer.number else { return };
                if self.hand(Slot::Main).is_some_and(|(stem, _)| stem == Some(own_stem(number))) {
                    self.vault.save(self.platform.storage(), &Slot::Main.file(self.game), &None::<Hand>);
                }
                self.own_levels(self.game).delete(number);
                self.shelve_own_levels(self.game);
                self.use_tool(Tool::Open(None), scenes);
            }
        }
    }

    pub(super) fn end_stroke(&mut self) {
        self.designer.iter_mut().for_each(|designer| _ = designer.easel.end_stroke());
        self.draft_changed();
    }

    /// The list of the player's own levels.
    pub(super) fn own_list(&mut self) -> LevelList {
        LevelList { is_own: true, has_draft: self.unsaved_draft().is_some(), ..LevelList::default() }
    }

    fn edit_draft(&mut self, change: impl FnOnce(&mut Draft)) {
        if let Some(designer) = &mut self.designer {
            designer.easel.edit(change);
            self.draft_changed();
        }
    }

    fn draft_changed(&mut self) {
        if let Some(designer) = &mut self.designer {
            designer.review();
            let kept = Some(KeptDraft::new(designer.number, designer.draft()));
            self.vault.save(self.platform.storage(), &KeptDraft::file(self.game), &kept);
        }
    }

    /// Renaming a saved level stores its new name, and none of the draft's other changes.
    pub(super) fn name_draft(&mut self, name: &str, is_saving: bool) -> Result<(), String> {
        let name = Some(name.trim()).filter(|name| !name.is_empty()).ok_or("A level needs a name.")?;
        let Some(designer) = &self.designer else { return Ok(()) };
        let number = designer.number;
        if is_saving || number.is_some_and(|number| self.shelf().index_of(&own_stem(number)).is_some()) {
            let mut draft = if is_saving { designer.draft().clone() } else { self.stored_draft(number) };
            draft.set_name(name);
            let number = self.own_levels(self.game).save(number, &draft)?;
            self.shelve_own_levels(self.game);
            self.designer.iter_mut().for_each(|designer| designer.number = Some(number));
        }
        self.edit_draft(|draft| draft.set_name(name));
        Ok(())
    }

    /// The draft that was left, if it has changes that are saved nowhere else.
    fn unsaved_draft(&mut self) -> Option<(Draft, Option<u32>)> {
        let kept = self.vault.load::<Option<KeptDraft>>(self.platform.storage(), &KeptDraft::file(self.game))?;
        let draft =
            kept.draft().filter(|draft| draft.game() == self.game && *draft != self.stored_draft(kept.number))?;
        Some((draft, kept.number))
    }

    pub(super) fn own_levels(&mut self, game: GameName) -> OwnLevels<'_> {
        OwnLevels { game, vault: &mut self.vault, storage: self.platform.storage() }
    }

    pub(super) fn shelve_own_levels(&mut self, game: GameName) {
        let levels = self.own_levels(game).load();
        self.shelves.entry(game).or_default().set_own(levels);
    }

    /// An own level as it was saved, or a blank one.
    fn stored_draft(&self, number: Option<u32>) -> Draft {
        let found = self.shelf().levels.iter().find(|level| number.is_some() && level.own == number);
        found.map_or_else(|| Draft::new(self.game, None), |found| Draft::from(&found.level))
    }

    fn resume_draft(&mut self, scenes: &mut SceneContainer) {
        if let Some((draft, number)) = self.unsaved_draft() {
            self.designer = Some(Designer::new(draft, number));
            self.enter(Screen::Design, scenes);
        }
    }

    fn ask_to_open(&mut self, number: Option<u32>, scenes: &mut SceneContainer) {
        match self.unsaved_draft() {
            None => self.use_tool(Tool::Open(number), scenes),
            Some((_, of)) if number.is_some() && of == number => self.resume_draft(scenes),
            Some(_) => {
                let question = Message::new("Unsaved draft", "Your last draft has changes that are not saved.")
                    .with("Continue draft", Tone::Green, Action::Design(Tool::Resume))
                    .with("Discard it", Tone::Orange, Action::Design(Tool::Open(number)))
                    .with("Cancel", Tone::Blue, Action::ClosePopup);
                self.open_popup(Popup::Message(question));
            }
        }
    }
}
