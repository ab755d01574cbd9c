//! A level's edits on the editor's own undo stack.

use std::cell::RefCell;
use std::rc::Rc;

use fyroxed_base::command::{CommandContext, CommandTrait};

use crate::document::Document;

/// One edit that has already been made to the document.
#[derive(Debug)]
pub struct Step {
    name: &'static str,
    document: Rc<RefCell<Document>>,
    is_undone: bool,
}

impl Step {
    pub fn new(name: &'static str, document: Rc<RefCell<Document>>) -> Self {
        Self { name, document, is_undone: false }
    }
}

impl CommandTrait for Step {
    // The document knows by itself whether it is unsaved.
    fn is_significant(&self) -> bool {
        false
    }

    fn name(&mut self, _: &dyn CommandContext) -> String {
        self.name.into()
    }

    fn execute(&mut self, _: &mut dyn CommandContext) {
        // The first time, the edit has already been made.
        if std::mem::take(&mut self.is_undone) {
            self.document.borrow_mut().edits.redo();
        }
    }

    fn revert(&mut self, _: &mut dyn CommandContext) {
        self.is_undone = self.document.borrow_mut().edits.undo();
    }
}
