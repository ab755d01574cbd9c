//! A level: its title, top bar, board, tip and buttons.

use std::f64::consts::TAU;

use super::popup::draw_card;
use super::{Action, Ui};
use crate::catalogue::GameEntry;
use crate::draw::palette::{INK, NIGHT, WHITE, faded};
use crate::draw::{Area, Figure, Picture, Placement, Sprite, Style, Vec2, vec2};
use crate::motion::{Ease, Time};
use crate::stage::{AnyTable, Ending, Marks, PadButton, Target, Tip};
use crate::ui::{Layout, Tone};

/// How long a tip's pointer beckons before it holds still.
pub const BECKON_TIME: Time = 2.7;

/// Where the parts of the screen go.
struct Furniture {
    title: Vec2,
    top_bar: Area,
    board: Area,
    pad: Area,
    /// The middle of the row of buttons.
    buttons: Vec2,
}

impl Furniture {
    fn new(layout: &Layout, game: &GameEntry) -> Self {
        let (column, wide) = (layout.column(980.0), layout.column(1500.0));
        let spare = ((column.height - 1920.0) / 6.0).min(90.0);
        let (top, height, gap, foot) =
            if game.is_tall { (100.0, 165.0, 52.0, 110.0) } else { (125.0, 255.0, 125.0, 130.0) };
        let top_bar = Area::new(column.left, column.top + top + spare, column.width, height);
        let buttons = vec2(column.centre().x, column.bottom() - foot - spare);
        let board_top = top_bar.bottom() + gap;
        let board = Area::new(
            wide.left + 48.0,
            board_top,
            wide.width - 96.0,
            buttons.y - foot - 4.0 - game.pad_height - board_top,
        );
        let pad = Area { top: board.bottom() + 10.0, height: game.pad_height, ..column };
        Self { title: top_bar.below_top(-top * 0.46), top_bar, board, pad, buttons }
    }
}

pub fn place_board(layout: &Layout, game: &GameEntry, extent: Vec2, cell_size: f32) -> Placement {
    Placement::fitting(extent, Furniture::new(layout, game).board, cell_size)
}

/// What the screen shows besides the game itself.
pub struct Trimmings<'a> {
    pub game: &'a GameEntry,
    pub title: &'a str,
    pub marks: Marks,
    /// With the time since which it is shown.
    pub tip: Option<(Tip, Time)>,
    /// Why the game has ended, and since when.
    pub ending: Option<(Ending, Time)>,
    pub is_held: bool,
    pub hides_board: bool,
}

/// Draws the screen, and says where the scene goes. The board's frame goes into the picture `behind` the scene.
pub fn draw(ui: &mut Ui, behind: &mut Picture, table: &mut dyn AnyTable, trimmings: Trimmings) -> Placement {
    let Trimmings { game, title, marks, tip, ending, is_held, hides_board } = trimmings;
    let (is_replaying, is_thinking) = (table.is_replaying(), table.is_thinking());
    let (furniture, cell_size, view) = (Furniture::new(&ui.layout, game), table.cell_size(), table.view());
    let mut placement = Placement::fitting(view.extent(), furniture.board, cell_size);
    let above_board = placement.origin - vec2(0.0, view.extent().y * placement.scale / 2.0 + 72.0);
    placement.origin += view.show().shake(ui.clock) * placement.scale;

    let title = if is_thinking && game.course.counts_moves { "Thinking…" } else { title };
    // Where there is no room above the board, a tip takes the place of the title.
    let has_room = above_board.y > furniture.top_bar.bottom() + 44.0;
    if tip.is_none() || has_room {
        let style = Style::new(if game.is_tall { 56.0 } else { 64.0 }, WHITE).outlined(NIGHT);
        behind.text(title, furniture.title, style.fitting(title, furniture.top_bar.width));
    }
    view.draw_top_bar(behind, furniture.top_bar, marks, ui.clock);
    view.draw_frame(behind, placement, ui.clock);
    if !hides_board {
        view.draw_overlay(ui.picture, placement, ui.clock);
    }
    for button in view.pad(placement, furniture.pad).into_iter().filter(|_| !is_replaying) {
        let PadButton { name, icon, key, count, label } = button;
        match label {
            Some(tone) => ui.labelled_icon(name, icon, tone, key.map(Action::Key), count),
            None => ui.icon_button(name, icon, key.map(Action::Key), count),
        }
    }
    if let Some((ending, since)) = ending {
        draw_ending(ui, &ending, placement.origin, since);
    }

    let icon =
        |sprite, index: u8| Figure::new(sprite, furniture.buttons + vec2(220.0 * (f32::from(index) - 1.5), 0.0), 156.0);
    if is_replaying {
        let (hold, sign) = if is_held { ("Go on", Sprite::IconPlay) } else { ("Hold", Sprite::IconPause) };
        ui.labelled_icon(hold, icon(sign, 0), Tone::Blue, Some(Action::Hold), None);
        ui.labelled_icon("Step", icon(Sprite::IconStep, 1), Tone::Blue, Some(Action::Step), None);
        ui.labelled_icon("Try it", icon(Sprite::IconAction, 2), Tone::Green, Some(Action::TryBoard), None);
        ui.labelled_icon("Close", icon(Sprite::IconClose, 3), Tone::Blue, Some(Action::Menu), None);
    } else {
        ui.icon_button("Pause", icon(Sprite::IconPause, 0), Some(Action::Pause), None);
        ui.icon_button("Undo", icon(Sprite::IconUndo, 1), table.can_undo().then_some(Action::Undo), table.undos_left());
        ui.icon_button("Hint", icon(Sprite::IconHint, 2), table.can_hint().then_some(Action::Hint), table.hints_left());
        ui.icon_button("Restart", icon(Sprite::IconRestart, 3), Some(Action::AskRestart), None);
    }
    if let Some((tip, since)) = tip {
        let button =
            |name| ui.controls.hotspots.iter().find(|button| button.name == name).map(|button| button.area.centre());
        let target = match tip.target {
            Target::Board(point) => Some(placement.outward(point)),
            Target::Button(name) => button(name).map(|centre| centre + vec2(20.0, 20.0)),
        };
        draw_tip(ui, tip.text, if has_room { above_board } else { furniture.title }, target, since);
    }
    placement
}

fn draw_ending(ui: &mut Ui, ending: &Ending, centre: Vec2, since: Time) {
    let first = ui.picture.quads.len();
    let body = draw_card(ui.picture, Area::around(centre, 900.0, 320.0), ending.title);
    ui.picture.paragraph(&ending.reason, body.centre() - vec2(0.0, 8.0), body.width, Style::new(50.0, INK));
    ui.picture.transform_from(first, Placement::zoom(centre, ui.clock.eased(since, 0.3, Ease::Spring)), 1.0);
}

fn draw_tip(ui: &mut Ui, text: &str, centre: Vec2, target: Option<Vec2>, since: Time) {
    let first = ui.picture.quads.len();
    let style = Style::new(44.0, WHITE).fitting(text, 910.0);
    ui.picture.plate(Sprite::Rounded, Area::around(centre, style.width(text) + 70.0, 84.0), 56.0, faded(NIGHT, 0.85));
    ui.picture.text(text, centre, style);

    let age = (ui.clock.now - since).clamp(0.0, BECKON_TIME);
    let away = if ui.clock.calm { 0.0 } else { (1.0 - (age / BECKON_TIME * 3.0 * TAU).cos()) as f32 / 2.0 };
    let from_fingertip = vec2(58.0, 84.0);
    let hand = |target| Figure::new(Sprite::Hand, target + from_fingertip + vec2(14.0, 26.0) * away, 150.0);
    target.into_iter().for_each(|target: Vec2| ui.picture.figure(hand(target).turned(-0.35)));
    ui.picture.transform_from(first, Placement::default(), ui.clock.eased(since, 0.2, Ease::Out));
}
