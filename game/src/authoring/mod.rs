//! What the editor needs of the game: its scenes, its pictures, its saves, and the game itself to play.

mod embedded;
mod preview;

use blastbox_rules::{Cell, Draft, Tally};
use fyrox::scene::graph::Graph;

use crate::assets;
pub use crate::assets::{LevelFile, ListedLevel, PackFiles, places};
use crate::catalogue::GAMES;
use crate::games::Grid;
pub use crate::games::{Diagram, LoadedGame};
pub use crate::input::{Input, Key};
pub use crate::items::{Cue, ItemKind, ItemNames, Pose};
use crate::platform::Storage;
use crate::progress::{self, PackId};
use crate::render::palette::{alarm, faded, gold, night};
pub use crate::render::theme::{FontName, Theme};
pub use crate::render::{
    Area, Canvas, Figure, Image, Layers, Page, PictureName, Placement, Quad, Sprite, Transform, Vec2, push_quad,
    sprites, vec2,
};
pub use crate::scenes::{SceneId, faults};
pub use crate::screens::{Exhibit, ExhibitedLevel, ScreenName};
pub use crate::scripts::{
    Anchor, Board, ItemScript, KindName, Materials, Mendable, PictureScript, PoseName, PosePicture, Showcase,
};
pub use crate::scripts::{
    PIECES_NODE, UNIT, Upgrade, board_transform, find_board, is_a_piece, picture_of, upgrade_items,
};
use crate::storage::SaveStore;
pub use crate::text::{Language, Message};
pub use crate::ui::DESIGN;
pub use embedded::EmbeddedGame;
pub use preview::{Frame, RecordPreview, draw_diagram};

/// Has the game's code read these bytes for a file of `data`, in the place of those that were built in.
pub fn use_file(path: &str, bytes: Vec<u8>) {
    let mut files = assets::all_files();
    files.insert(path.to_owned().leak(), bytes.leak());
    assets::replace_files(&files);
}

/// The kinds and poses of each game's items.
pub fn item_names() -> impl Iterator<Item = ItemNames> {
    GAMES.iter().map(|game| (game.items)())
}

/// The game whose board script a scene has.
pub fn read_game(graph: &Graph) -> Option<LoadedGame> {
    GAMES.iter().find_map(|entry| LoadedGame::read(entry, graph))
}

/// The part of a scene's board script that all games share.
pub fn board(graph: &mut Graph) -> Option<&mut Board> {
    let node = find_board(graph)?;
    graph[node].try_get_script_component_mut()
}

/// A draft's brushes in rows, with a mark round the picked one. A cell's column is its brush's place in the palette.
pub fn palette(game: &LoadedGame, draft: &Draft, picked: usize) -> Diagram {
    const MOST_IN_A_ROW: u8 = 12;
    let count = draft.palette().len() as u8;
    let grid = Grid::new((count.min(MOST_IN_A_ROW), count.div_ceil(MOST_IN_A_ROW)));
    let place = |index: u8| grid.centre(Cell::new(index % grid.width, grid.height - 1 - index / grid.width)) * 1.1;
    let cells: Vec<_> = (0..count).map(|index| (Cell::new(index, 0), place(index))).collect();
    let brushes = draft.palette().iter().zip(&cells).flat_map(|(brush, &(_, origin))| {
        Diagram::brush(game, brush.token).into_iter().map(move |figure| figure.placed(Placement { origin, scale: 1.0 }))
    });
    let mark = Figure::new(Sprite::Outline, cells[picked].1, 1.16).tinted(gold());
    Diagram { figures: brushes.chain([mark]).collect(), extent: grid.extent() * 1.1, cells, ..Diagram::default() }
}

/// Lays red over each cell, by the share of lost games in which an obstacle was left there.
pub fn add_heat(diagram: &mut Diagram, tally: &Tally) {
    let hottest = diagram.cells.iter().map(|&(cell, _)| tally.survival(cell)).fold(f64::MIN_POSITIVE, f64::max);
    let shade = Figure::place(Vec2::zeros(), 1.0).sized(diagram.extent).tinted(faded(night(), 0.55));
    diagram.figures.push(shade);
    diagram.tint_cells(|cell| Some(faded(alarm(), 0.9 * (tally.survival(cell) / hottest) as f32)));
}

/// Makes these levels the won ones, and clears the game in hand.
pub fn set_level(storage: impl Storage + 'static, pack: &str, won: &[String]) -> Result<(), String> {
    let id = PackId::named(pack);
    let id = id.ok_or_else(|| format!("The pack {pack} is newer than this editor. Start the editor again first."))?;
    progress::set_level(&mut SaveStore::new(storage), id, won).map_err(|trouble| trouble.to_string())
}

/// Forgets the levels, scores and games in hand of every shipped pack.
pub fn reset_progress(storage: impl Storage + 'static) -> Result<(), String> {
    let mut store = SaveStore::new(storage);
    let reset = |pack| progress::set_level(&mut store, pack, &[]);
    PackId::shipped().iter().copied().try_for_each(reset).map_err(|trouble| trouble.to_string())
}
