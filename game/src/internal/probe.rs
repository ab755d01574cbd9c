//! What tests can see of a running game.

use blastbox_rules::{Cell, Record};
use fyrox::engine::Engine;
use fyrox::graph::SceneGraph;
use fyrox::gui::UiContainer;
use fyrox::plugin::PluginContext;
use fyrox::scene::dim2::rectangle::Rectangle;
use strum::IntoEnumIterator;

use crate::Blastbox;
use crate::draw::{Area, Canvas, Placement, Sprite, Vec2};
use crate::input::{Input, Key};
use crate::stage::{Grid, ItemScript, read_figure};

/// The sprite that a node shows whole.
pub fn sprite_of(node: &Rectangle) -> Option<String> {
    let uv = node.uv_rect();
    Sprite::iter()
        .find(|sprite| sprite.uv() == Area::new(uv.x(), uv.y(), uv.w(), uv.h()))
        .map(|sprite| sprite.as_ref().into())
}

/// A key event cannot be made outside winit.
pub fn press_key(plugin: &mut Blastbox, key: Key, mut context: PluginContext) {
    plugin.runtime.input(Input::Key(key), &mut context);
}

pub fn type_text(plugin: &mut Blastbox, text: &str, mut context: PluginContext) {
    text.chars().for_each(|character| plugin.runtime.input(Input::Typed(character), &mut context));
}

/// Keeps the canvas from drawing the scene's nodes in this frame.
pub fn hide_stage(interfaces: &mut UiContainer) {
    Canvas::edit(interfaces).into_iter().for_each(|layers| layers.hides_stage = true);
}

pub fn needs_frame(plugin: &Blastbox) -> bool {
    plugin.runtime.needs_frame
}

/// The sounds of the latest frame.
pub fn sounds(plugin: &Blastbox) -> Vec<String> {
    plugin.runtime.sounds.iter().map(|sound| sound.as_ref().into()).collect()
}

/// What is on screen. Places are in the window's pixels.
#[derive(Debug, Default)]
pub struct Sight {
    pub words: Vec<String>,
    /// Name, centre and size.
    pub buttons: Vec<(String, Vec2, Vec2)>,
    pub pieces: Vec<Piece>,
    pub record: Option<Record>,
    /// Quads that the scene's nodes put on the canvas.
    pub figures: usize,
    pub nodes: usize,
    /// From the scene's units to the window.
    pub stage: Placement,
}

/// A visible node with an item script.
#[derive(Debug)]
pub struct Piece {
    pub token: String,
    pub sprite: Option<String>,
    pub centre: Vec2,
    pub turn: f32,
    /// The cell that it sits squarely in.
    pub cell: Option<Cell>,
}

/// `None` until the first screen is up.
pub fn look(plugin: &Blastbox, engine: &mut Engine) -> Option<Sight> {
    let (app, layers) = (plugin.runtime.app.as_ref()?, Canvas::read(&engine.user_interfaces)?);
    let record = app.table(&mut engine.scenes).map(|table| table.record());
    let grid = record.as_ref().map(|record| Grid::new(record.level().size()));
    let nodes = || engine.scenes.iter().flat_map(|scene| scene.graph.linear_iter());
    let pieces = engine.scenes.iter().filter(|scene| *scene.enabled).flat_map(|scene| {
        let pooled = scene.graph.find_by_name_from_root("Pieces").map_or(&[][..], |(_, node)| node.children());
        pooled.iter().map(|&child| &scene.graph[child]).filter(|node| node.visibility())
    });
    let pieces = pieces.filter_map(|node| {
        let (token, figure) = (node.try_get_script::<ItemScript>()?.token.clone(), read_figure(node, Sprite::White));
        Some(Piece {
            token,
            sprite: sprite_of(node.cast()?),
            centre: layers.stage_placement.within(layers.placement).outward(figure.centre),
            turn: figure.turn,
            cell: grid.and_then(|grid| grid.cells().find(|&cell| (grid.centre(cell) - figure.centre).norm() < 1e-3)),
        })
    });
    let is_in_sight = |area: Area, window: Area| area.top >= window.top && area.bottom() <= window.bottom();
    let buttons =
        app.controls.hotspots.iter().filter(|it| it.window.is_none_or(|window| is_in_sight(it.area, window))).map(
            |hotspot| {
                let size = Vec2::new(hotspot.area.width, hotspot.area.height) * layers.placement.scale;
                (hotspot.name.clone(), layers.placement.outward(hotspot.area.centre()), size)
            },
        );
    Some(Sight {
        words: [&layers.behind.words[..], &layers.in_front.words].concat(),
        buttons: buttons.collect(),
        pieces: pieces.collect(),
        record,
        figures: if layers.hides_stage { 0 } else { layers.stage.len() },
        stage: layers.stage_placement.within(layers.placement),
        nodes: nodes().count(),
    })
}
