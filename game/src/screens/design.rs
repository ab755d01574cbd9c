//! The designer's screen.

use std::f32::consts::FRAC_PI_2;

use super::{Action, Ui};
use crate::catalogue::entry;
use crate::designer::{Designer, Dimension};
use crate::draw::palette::{GOLD, GREEN, INK, NIGHT, WHITE, faded};
use crate::draw::{Align, Area, Figure, Picture, Placement, Sprite, Style, shortened, vec2};
use crate::stage::{Plan, draw_mark, draw_well};
use crate::ui::Tone;

const BRUSH_PITCH: f32 = 146.0;
const MOST_IN_A_ROW: usize = 6;

/// What the designer's buttons do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Opens the draft that was left.
    Resume,
    /// Opens the own level with this number, or a blank one. It asks first if that drops unsaved work.
    AskToOpen(Option<u32>),
    Open(Option<u32>),
    Pick(usize),
    /// Takes the keyboard to the board.
    Focus,
    /// Goes to a layer, and adds it if it is the next one up.
    ShowLayer(u8),
    Undo,
    Clear,
    Mirror,
    ShowSize,
    Step(Dimension, i8),
    Test,
    AskToSave,
    AskToRename,
    AskToDelete,
    Delete,
}

pub fn draw(ui: &mut Ui, designer: &mut Designer) {
    let column = ui.layout.column(1020.0);
    let tool = |tool| Some(Action::Design(tool));
    let spare = ((column.height - 1920.0) / 6.0).min(90.0);
    let (top, foot) = (column.below_top(100.0 + spare), vec2(column.centre().x, column.bottom() - 105.0 - spare));
    let rows = designer.draft().palette().len().div_ceil(MOST_IN_A_ROW);
    let palette_top = foot.y - 90.0 - BRUSH_PITCH * rows as f32;
    let verdict = Area::new(column.left, palette_top - 170.0, column.width, 110.0);
    let mut board = Area::new(column.left + 30.0, top.y + 115.0, column.width - 60.0, verdict.top - top.y - 160.0);
    if let Some(portrait) = &designer.portrait {
        let height = board.height * 0.42;
        draw_layers(ui, designer, portrait, Area { height, ..board });
        (board.top, board.height) = (board.top + height + 30.0, board.height - height - 30.0);
    }

    designer.placement = Placement::fitting(designer.plan.extent, board, 160.0);
    draw_well(ui.picture, designer.plan.extent, designer.placement);
    let size = designer.plan.extent * designer.placement.scale;
    ui.focusable("Board", Area::around(board.centre(), size.x, size.y), Action::Design(Tool::Focus));
    designer.plan.draw(ui.picture, board, 160.0);
    if let Some(&(_, centre)) = designer.cursor.and_then(|index| designer.plan.cells.get(index)) {
        let cell = Area::square(designer.placement.outward(centre), designer.placement.scale);
        draw_mark(ui.picture, cell, designer.placement, WHITE);
    }
    draw_verdict(ui.picture, verdict, &designer.verdict);
    draw_palette(ui, designer, Area { top: palette_top, ..column }, rows);

    let name = &shortened(Some(designer.draft().name()).filter(|name| !name.is_empty()).unwrap_or("Untitled"));
    let plate = Area::around(top - vec2(75.0, 0.0), 560.0, 140.0);
    ui.pressable("Rename", plate, tool(Tool::AskToRename), |picture| {
        picture.plate(Sprite::Panel, plate, 56.0, WHITE);
        let style = Style::new(56.0, INK).aligned(Align::Left).fitting(name, plate.width - 150.0);
        picture.text(name, vec2(plate.left + 40.0, top.y - 8.0), style);
        picture.figure(Figure::new(Sprite::IconEdit, vec2(plate.right() - 60.0, top.y - 8.0), 60.0).tinted(INK));
    });
    let is_valid = designer.draft().level().is_ok();
    let has_a_size = DIMENSIONS.into_iter().any(|dimension| designer.value(dimension).is_some());
    let buttons = [
        ("Back", Sprite::IconBack, top + vec2(-438.0, 0.0), Some(Action::Menu)),
        ("Load", Sprite::IconList, top + vec2(288.0, 0.0), Some(Action::ShowOwnLevels)),
        ("Delete", Sprite::IconTrash, top + vec2(438.0, 0.0), designer.number.and(tool(Tool::AskToDelete))),
        ("Undo", Sprite::IconUndo, foot + vec2(-438.0, 0.0), tool(Tool::Undo).filter(|_| designer.easel.can_undo())),
        ("Clear", Sprite::IconErase, foot + vec2(-292.0, 0.0), tool(Tool::Clear)),
        ("Mirror", Sprite::IconSwap, foot + vec2(-146.0, 0.0), tool(Tool::Mirror)),
    ];
    let size = has_a_size.then_some(("Size", Sprite::IconSettings, foot, tool(Tool::ShowSize)));
    for (name, sprite, centre, action) in buttons.into_iter().chain(size) {
        ui.labelled_icon(name, Figure::new(sprite, centre, 140.0), Tone::Blue, action, None);
    }
    for (name, x, tone, action) in
        [("Test", 186.0, Tone::Orange, Tool::Test), ("Save", 404.0, Tone::Green, Tool::AskToSave)]
    {
        let (area, tone) = (Area::around(foot + vec2(x, 0.0), 210.0, 140.0), if is_valid { tone } else { Tone::Muted });
        ui.pressable(name, area, tool(action).filter(|_| is_valid), |picture| tone.label(picture, name, area));
    }
}

fn draw_layers(ui: &mut Ui, designer: &Designer, portrait: &Plan, area: Area) {
    portrait.draw(ui.picture, Area { width: area.width - 220.0, ..area }, 130.0);
    let (middle, layer) = (vec2(area.right() - 80.0, area.centre().y), designer.layer);
    ui.picture.text(&format!("Layer {}", layer + 1), middle, Style::new(46.0, WHITE).outlined(NIGHT));
    let has_room = layer + 1 < designer.draft().layers() || designer.stepped(Dimension::Layers, 1).is_some();
    for (name, side, to) in
        [("Layer up", -1.0, has_room.then_some(layer + 1)), ("Layer down", 1.0, layer.checked_sub(1))]
    {
        let arrow =
            Figure::new(Sprite::IconArrow, middle + vec2(0.0, 112.0 * side), 140.0).turned(FRAC_PI_2 * (side + 1.0));
        ui.icon_button(name, arrow, to.map(|layer| Action::Design(Tool::ShowLayer(layer))), None);
    }
}

fn draw_verdict(picture: &mut Picture, area: Area, (text, is_good): &(String, bool)) {
    picture.plate(Sprite::Rounded, area, 50.0, faded(NIGHT, 0.85));
    let style = Style::new(if text.len() > 100 { 30.0 } else { 38.0 }, if *is_good { GREEN } else { GOLD });
    picture.paragraph(text, area.centre(), area.width - 50.0, style);
}

fn draw_palette(ui: &mut Ui, designer: &Designer, area: Area, rows: usize) {
    let (palette, look) = (designer.draft().palette(), &entry(designer.draft().game()).look);
    let caption = match (ui.controls.has_focus("Board"), designer.cursor) {
        (true, None) => "Press Enter to go onto the board",
        (true, Some(_)) => "Enter paints, and Escape leaves the board",
        (false, _) => palette[designer.brush].name,
    };
    ui.picture.text(caption, area.below_top(-28.0), Style::new(40.0, WHITE).outlined(NIGHT));
    let per_row = palette.len().div_ceil(rows);
    for (index, brush) in palette.iter().enumerate() {
        let across = (index % per_row) as f32 - (per_row - 1) as f32 / 2.0;
        let centre =
            area.below_top(BRUSH_PITCH * ((index / per_row) as f32 + 0.5)) + vec2(across * (BRUSH_PITCH + 14.0), 0.0);
        let tile = Area::square(centre, BRUSH_PITCH - 10.0);
        ui.pressable(brush.name, tile, Some(Action::Design(Tool::Pick(index))), |picture| {
            picture.plate(Sprite::Rounded, tile, 40.0, NIGHT);
            let placement = Placement { origin: centre, scale: 98.0 };
            match brush.token {
                "." => picture.sprite(Sprite::IconErase, centre, 84.0),
                token => (look.token)(token).into_iter().for_each(|figure| picture.figure(figure.placed(placement))),
            }
            if index == designer.brush {
                picture.plate(Sprite::Outline, tile.grown(4.0), 48.0, GOLD);
            }
        });
    }
}

const DIMENSIONS: [Dimension; 4] = [Dimension::Width, Dimension::Height, Dimension::Layers, Dimension::Allowance];
const STEPPER_PITCH: f32 = 156.0;

pub fn draw_size(ui: &mut Ui, designer: &Designer) {
    let rows: Vec<_> = DIMENSIONS.into_iter().filter_map(|it| Some((it, designer.value(it)?))).collect();
    let body =
        super::popup::card(ui, "Size", STEPPER_PITCH * rows.len() as f32, &[("Done", Tone::Green, Action::ClosePopup)]);
    for (index, (dimension, (name, value))) in rows.into_iter().enumerate() {
        let middle = body.below_top(STEPPER_PITCH * (index as f32 + 0.45)) + vec2(150.0, 0.0);
        ui.picture.text(name, vec2(body.left + 30.0, middle.y), Style::new(56.0, INK).aligned(Align::Left));
        ui.picture.text(&value.to_string(), middle, Style::new(72.0, INK));
        for (word, sprite, step) in [("less", Sprite::IconMinus, -1), ("more", Sprite::IconPlus, 1)] {
            let action = designer.stepped(dimension, step).map(|_| Action::Design(Tool::Step(dimension, step)));
            let icon = Figure::new(sprite, middle + vec2(170.0 * f32::from(step), 0.0), 136.0);
            ui.icon_button(&format!("{name}: {word}"), icon, action, None);
        }
    }
}
