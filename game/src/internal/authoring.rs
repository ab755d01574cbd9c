//! What the editor needs of the game: its scenes, its pictures and its saves.

use blastbox_rules::{Draft, GameName, Record};
use fyrox::material::MaterialResource;
use fyrox::scene::Scene;
use fyrox::scene::graph::Graph;

use crate::Storage;
pub use crate::assets::LevelFile;
use crate::catalogue::{GAMES, entry};
use crate::draw::palette::{GOLD, NIGHT, SKY};
pub use crate::draw::{Area, Figure, Placement, Quad, Sprite, Vec2, push_quad, vec2};
use crate::motion::Clock;
use crate::saves::{Hand, Progress, Slot, Vault};
pub use crate::stage::{BoardSetup, NodePool, Plan, STAGE_PLACE};
use crate::stage::{Grid, MAIN_SCENE, Opening, SceneDraft, Showcase};
use crate::ui::Layout;

/// The one material of all the scenes' nodes.
pub const MATERIAL: &str = "data/scenes/sprites.material";

/// The preview's portrait frame, in the scene's units.
pub const FRAME: Vec2 = vec2(5.4, 9.6);

/// Each scene's path and content, as the code would build it.
pub fn build_scenes(material: &MaterialResource) -> Vec<(String, Scene)> {
    let main: (_, fn(&mut SceneDraft)) = (MAIN_SCENE.into(), Showcase::build_scene);
    let scenes = GAMES.iter().map(|game| (game.scene(), game.script.build_scene)).chain([main]);
    let build = |(path, build): (_, fn(&mut SceneDraft))| {
        let mut draft = SceneDraft::new(material.clone());
        build(&mut draft);
        (path, draft.scene)
    };
    scenes.map(build).collect()
}

pub fn scene_path(game: GameName) -> String {
    entry(game).scene()
}

pub fn board_setup(game: GameName, graph: &mut Graph) -> Option<&mut BoardSetup> {
    (entry(game).script.setup)(graph)
}

/// Text that changes whenever a field of the scene's scripts changes how a move looks.
pub fn timings(game: GameName, graph: &mut Graph) -> String {
    (entry(game).script.timings)(graph)
}

/// A draft's brushes in one row, with a mark round the picked one.
pub fn palette(draft: &Draft, picked: usize) -> Plan {
    let row = Grid::new((draft.palette().len() as u8, 1));
    let cells: Vec<_> = row.cells().map(|cell| (cell, row.centre(cell))).collect();
    let look = &entry(draft.game()).look;
    let brushes =
        draft.palette().iter().zip(&cells).flat_map(|(brush, &(_, centre))| look.token_at(brush.token, centre));
    let mark = Figure::new(Sprite::Outline, cells[picked].1, 1.16).tinted(GOLD);
    Plan { figures: brushes.chain([mark]).collect(), extent: row.extent(), cells }
}

/// Puts a board's figures on a phone's screen, where and as large as the game would.
pub fn framed(game: GameName, board: Plan, cell_size: f32) -> Vec<Figure> {
    let layout = Layout::new(FRAME, [0.0; 4]);
    let screen = Placement { origin: -FRAME / 2.0, ..layout.placement };
    let Plan { figures: board, extent, .. } = board;
    let placement = crate::screens::play::place_board(&layout, entry(game), extent, cell_size).within(screen);

    let plain = |centre, size: Vec2, tint, layer| {
        Figure::new(Sprite::White, centre, 1.0).sized(size).tinted(tint).on_layer(layer)
    };
    let hills = Figure::new(Sprite::Hills, Vec2::zeros(), FRAME.x).on_layer(-4.0);
    let well = extent * placement.scale + vec2(0.08, 0.0);
    let (logo_y, logo_width) = if entry(game).is_tall { (-4.05, 2.6) } else { (-3.7, 3.6) };
    let backdrop = [
        plain(Vec2::zeros(), FRAME.add_scalar(0.3), NIGHT, -6.0),
        plain(Vec2::zeros(), FRAME, SKY[1], -5.0),
        hills.placed(Placement { origin: vec2(0.0, (FRAME.y - hills.size.y) / 2.0), scale: 1.0 }),
        Figure::new(Sprite::Logo, vec2(0.0, logo_y), logo_width).on_layer(-4.0),
        plain(placement.origin, well.add_scalar(0.16), GOLD, -3.0),
        plain(placement.origin, well, NIGHT, -2.0),
    ];
    backdrop.into_iter().chain(board.into_iter().map(|figure| figure.placed(placement))).collect()
}

/// Plays a record on the scene's own board script, with its timings, up to and including move number `moves`.
/// That move starts at the time 0. Without any, the opening is at rest.
pub fn rehearse(graph: &mut Graph, record: &Record, moves: usize) {
    let game = &entry(record.level().game()).script;
    let long_ago = |moves_after: usize| -60.0 * moves_after as f64;
    let opening = Opening::Replay { record, saved: None };
    if (game.open)(graph, opening, Clock { now: long_ago(moves + 1), calm: false }) == Ok(true)
        && let Some(table) = (game.table)(graph)
    {
        (0..moves).rev().for_each(|moves_after| table.step(long_ago(moves_after)));
    }
}

/// The board of a rehearsal after this many seconds, and whether it still moves.
pub fn rehearsal(game: GameName, graph: &mut Graph, now: f64) -> Option<(Plan, bool)> {
    let view = (entry(game).script.table)(graph)?.view();
    let figures = view.figures(Clock { now, calm: false }).into_iter().map(|(_, figure)| figure).collect();
    Some((Plan { figures, extent: view.extent(), cells: Vec::new() }, view.show().is_moving(now)))
}

/// Makes `stems[index]` the current level, and clears the game in hand. An index of 0 forgets all progress.
pub fn set_level(storage: &mut dyn Storage, game: GameName, stems: &[String], index: usize) -> Result<(), String> {
    let mut vault = Vault::default();
    vault.update(storage, &Progress::file(game), |progress: &mut Progress| progress.reset_to(&stems[..index]));
    vault.save(storage, &Slot::Main.file(game), &None::<Hand>);
    if vault.is_all_written() { Ok(()) } else { Err(vault.take_messages().join("\n")) }
}
