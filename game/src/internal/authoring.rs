//! What the editor needs of the game: its scenes, its pictures and its saves.

use blastbox_rules::{Cell, Draft, GameName, Record};
use fyrox::material::MaterialResource;
use fyrox::scene::Scene;
use fyrox::scene::graph::Graph;

use crate::Storage;
pub use crate::assets::LevelFile;
use crate::catalogue::{GAMES, entry};
use crate::draw::palette::{ALARM, GOLD, NIGHT, SKY, faded};
pub use crate::draw::{Area, Figure, Placement, Quad, Sprite, Vec2, cell_centre, push_quad, vec2};
use crate::motion::Clock;
use crate::saves::{Hand, Progress, Slot, Vault};
pub use crate::stage::{BoardSetup, NodePool, STAGE_PLACE};
use crate::stage::{MAIN_SCENE, Opening, SceneDraft, Showcase};
use crate::ui::Layout;

/// The one material of all the scenes' nodes.
pub const MATERIAL: &str = "data/scenes/sprites.material";

/// The preview's portrait frame, in the scene's units.
pub const FRAME: Vec2 = vec2(5.4, 9.6);

/// Each scene's path and content, as the code would build it.
pub fn build_scenes(material: &MaterialResource) -> Vec<(&'static str, Scene)> {
    let main: (_, fn(&mut SceneDraft)) = (MAIN_SCENE, Showcase::build_scene);
    let scenes = GAMES.iter().map(|game| (game.scene, game.build_scene)).chain([main]);
    let build = |(path, build): (_, fn(&mut SceneDraft))| {
        let mut draft = SceneDraft::new(material.clone());
        build(&mut draft);
        (path, draft.scene)
    };
    scenes.map(build).collect()
}

pub fn scene_path(game: GameName) -> &'static str {
    entry(game).scene
}

pub fn board_setup(game: GameName, graph: &mut Graph) -> Option<&mut BoardSetup> {
    (entry(game).setup)(graph)
}

/// Text that changes whenever a field of the scene's scripts changes how a move looks.
pub fn timings(game: GameName, graph: &mut Graph) -> String {
    (entry(game).timings)(graph)
}

/// How a token looks, in a cell round this point.
pub fn token_figures(game: GameName, token: &str, centre: Vec2) -> impl Iterator<Item = Figure> {
    (entry(game).token_figures)(token)
        .into_iter()
        .map(move |figure| figure.placed(Placement { origin: centre, scale: 1.0 }))
}

pub fn selection_mark(centre: Vec2) -> Figure {
    Figure::new(Sprite::Outline, centre, 1.16).tinted(GOLD)
}

/// A draft, back to front, with the cells of its faults marked.
pub fn draft_figures(draft: &Draft) -> Vec<Figure> {
    let (width, height) = draft.size();
    let mut figures = Vec::new();
    for cell in (0..height).rev().flat_map(|y| (0..width).map(move |x| Cell::new(x, y))) {
        let look = token_figures(draft.game(), draft.token(cell).unwrap_or_default(), cell_centre(draft.size(), cell));
        figures.extend(look.map(|figure| figure.on_layer(f32::from(height - cell.y))));
    }
    for cell in draft.faults().into_iter().flat_map(|fault| fault.cells) {
        let mark = |sprite, width| Figure::new(sprite, cell_centre(draft.size(), cell), width);
        figures.extend([
            mark(Sprite::Rounded, 1.0).tinted(faded(ALARM, 0.75)).on_layer(30.0),
            mark(Sprite::IconClose, 0.5).on_layer(31.0),
        ]);
    }
    figures
}

/// Puts a board's figures on a phone's screen, where and as large as the game would.
pub fn framed(board: Vec<Figure>, (width, height): (u8, u8), cell_size: f32) -> Vec<Figure> {
    let layout = Layout::new(FRAME, [0.0; 4]);
    let screen = Placement { origin: -FRAME / 2.0, ..layout.placement };
    let extent = vec2(width.into(), f32::from(height) + 0.24);
    let placement = crate::screens::play::place_board(&layout, extent, cell_size).within(screen);

    let plain = |centre, size: Vec2, tint, layer| {
        Figure::new(Sprite::White, centre, 1.0).sized(size).tinted(tint).on_layer(layer)
    };
    let hills = Figure::new(Sprite::Hills, Vec2::zeros(), FRAME.x).on_layer(-4.0);
    let well = extent * placement.scale + vec2(0.08, 0.0);
    let backdrop = [
        plain(Vec2::zeros(), FRAME.add_scalar(0.3), NIGHT, -6.0),
        plain(Vec2::zeros(), FRAME, SKY[1], -5.0),
        hills.placed(Placement { origin: vec2(0.0, (FRAME.y - hills.size.y) / 2.0), scale: 1.0 }),
        Figure::new(Sprite::Logo, vec2(0.0, -3.7), 3.6).on_layer(-4.0),
        plain(placement.origin, well.add_scalar(0.16), GOLD, -3.0),
        plain(placement.origin, well, NIGHT, -2.0),
    ];
    backdrop.into_iter().chain(board.into_iter().map(|figure| figure.placed(placement))).collect()
}

/// Plays a record on the scene's own board script, with its timings, up to and including move number `moves`.
/// That move starts at the time 0. Without any, the opening is at rest.
pub fn rehearse(graph: &mut Graph, record: &Record, moves: usize) {
    let game = entry(record.level().game());
    let long_ago = |moves_after: usize| -60.0 * moves_after as f64;
    let opening = Opening::Replay { record, saved: None };
    if (game.open)(graph, opening, Clock { now: long_ago(moves + 1), calm: false }) == Ok(true)
        && let Some(table) = (game.table)(graph)
    {
        (0..moves).rev().for_each(|moves_after| table.step(long_ago(moves_after)));
    }
}

/// The board of a rehearsal after this many seconds, and whether it still moves.
pub fn rehearsal(game: GameName, graph: &mut Graph, now: f64) -> Option<(Vec<Figure>, bool)> {
    let view = (entry(game).table)(graph)?.view();
    Some((view.figures(Clock { now, calm: false }), view.is_moving(now)))
}

/// Makes `stems[index]` the current level, and clears the game in hand. An index of 0 forgets all progress.
pub fn set_level(storage: &mut dyn Storage, game: GameName, stems: &[String], index: usize) -> Result<(), String> {
    let mut vault = Vault::default();
    vault.update(storage, &Progress::file(game), |progress: &mut Progress| progress.reset_to(&stems[..index]));
    vault.save(storage, &Slot::Main.file(game), &None::<Hand>);
    if vault.is_all_written() { Ok(()) } else { Err(vault.take_messages().join("\n")) }
}
