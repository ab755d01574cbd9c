//! The scripts that scenes and prefabs are made with, but for each game's own board script.

mod anchor;
mod board;
mod item;
mod nodes;
mod picture;
mod pool;
mod showcase;
mod stage;

use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyrox::script::constructor::ScriptConstructorContainer;

pub use anchor::Anchor;
pub use board::{Board, BoardScript, BoardSettings, PIECES_NODE, board_transform, find_board};
pub use item::{Debris, ItemScript, PosePicture};
pub use nodes::{Materials, UNIT, in_layout};
pub use picture::{PictureName, PictureScript, dress, undress};
pub use showcase::Showcase;
pub use stage::{BoardFrame, Stage};

use crate::items::{ItemKind, Pose};

pub fn register(scripts: &ScriptConstructorContainer) {
    scripts
        .add::<ItemScript>("Item")
        .add::<PictureScript>("Picture")
        .add::<Anchor>("Anchor")
        .add::<Showcase>("Showcase");
}

/// The editor adds the one for a [`PictureName`] itself.
pub fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_inspectable::<Board>();
    editors.register_inheritable_inspectable::<Debris>();
    editors.register_inheritable_inspectable::<PosePicture>();
    editors.register_inheritable_vec_collection::<PosePicture>();
    editors.register_inheritable_vec_collection::<PictureName>();
    editors.register_inheritable_enum::<ItemKind, _>();
    editors.register_inheritable_enum::<Pose, _>();
}
