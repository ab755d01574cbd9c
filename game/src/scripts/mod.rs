//! The scripts that scenes and prefabs are made with, but for each game's own board script.

mod anchor;
mod board;
mod item;
mod mendable;
mod names;
mod nodes;
mod picture;
mod playback;
mod pool;
mod showcase;
mod slot;
mod stage;
mod upgrade;

use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyrox::script::constructor::ScriptConstructorContainer;

pub use anchor::Anchor;
pub use board::{Board, BoardScript, BoardSettings, PIECES_NODE, board_transform, find_board, is_a_piece};
pub use item::{ItemScript, PosePicture};
pub use mendable::Mendable;
pub use names::{KindName, PoseName};
pub use nodes::{Materials, UNIT, in_layout};
pub use picture::{PictureScript, emission_of, picture_of};
pub use showcase::Showcase;
pub use stage::{BoardFrame, Stage};
pub use upgrade::{Upgrade, upgrade_items};

pub fn register(scripts: &ScriptConstructorContainer) {
    scripts
        .add::<ItemScript>("Item")
        .add::<PictureScript>("Picture")
        .add::<Anchor>("Anchor")
        .add::<Mendable>("Mendable")
        .add::<Showcase>("Showcase");
}

/// The editor itself adds the lists for a picture, a [`KindName`] and a [`PoseName`].
pub fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_inspectable::<Board>();
    editors.register_inheritable_inspectable::<PosePicture>();
    editors.register_inheritable_vec_collection::<PosePicture>();
}
