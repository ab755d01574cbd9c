//! All that we add to the editor's window.

use fyrox::core::log::Log;
use fyroxed_base::Editor;

use super::prompts::Prompts;
use crate::campaign::Campaign;
use crate::export::{Export, Package};
use crate::level_editor::LevelEditor;
use crate::menu::Menu;
use crate::play_here::PlayHere;
use crate::project::Project;

pub struct Tools {
    pub project: Project,
    pub level: LevelEditor,
    pub campaign: Campaign,
    pub play_here: PlayHere,
    pub menu: Menu,
    pub prompts: Prompts,
    pub export: Option<Export>,
}

impl Tools {
    pub fn say(&self, editor: &Editor, text: impl Into<String>) {
        self.level.view.say(editor, text);
    }

    /// Has both panels show the files as they are now.
    pub fn refresh(&mut self, editor: &mut Editor) {
        let open = self.level.id();
        if let Some(stage) = &mut self.level.view.stage {
            stage.position = self.level.document.borrow().position(&self.project);
            if self.project.has(open.shipped()) {
                Log::verify(self.project.note_last_level(&open));
            }
            self.campaign.show(editor.engine.user_interfaces.first_mut(), &self.project, &open, &stage.game);
        }
        self.level.show_again();
    }

    pub fn start_export(&mut self, editor: &mut Editor, package: Package) {
        if self.export.as_ref().is_some_and(Export::is_running) {
            return self.prompts.tell(editor, "Export", "Another export is still running.");
        }
        let interface = editor.engine.user_interfaces.first_mut();
        if let Some(earlier) = self.export.take() {
            earlier.close(interface);
        }
        match Export::start(package, &self.project.root, interface) {
            Ok(export) => self.export = Some(export),
            Err(error) => {
                self.prompts.tell(editor, "Export", &format!("The scripts need bash, which cannot be started: {error}"))
            }
        }
    }
}
