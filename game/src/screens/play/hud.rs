//! All of a level's screen but its pieces: title, top bar, frame, buttons and tip.

use std::f64::consts::TAU;

use super::Arrangement;
use super::screen::Action;
use crate::animation::{Ease, Time};
use crate::games::LoadedGame;
use crate::input::Key;
use crate::render::palette::{INK, NIGHT, WHITE, faded};
use crate::render::{Area, Figure, Placement, Sprite, TextStyle, Transform, Vec2, vec2};
use crate::session::{AnySession, Ending, PadButton, PadPlace, Scores, Target, Tip};
use crate::text::tr;
use crate::ui::widgets::{IconButton, card, plate};
use crate::ui::{Element, Flow, Tone, Ui, column, paragraph, row, text};

/// How long a tip's pointer beckons before it holds still.
pub const BECKON_TIME: Time = 2.7;
const BUTTON: f32 = 156.0;
const TIP_HEIGHT: f32 = 84.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Playing,
    /// Its buttons stay to the end, so that a tap too many on Step lands on nothing else.
    Replay {
        is_held: bool,
    },
}

pub struct Hud<'a> {
    pub game: &'a LoadedGame,
    pub session: &'a dyn AnySession,
    pub title: &'a str,
    pub scores: Scores,
    pub mode: Mode,
    /// With the time since which it is shown.
    pub tip: Option<(Tip, Time)>,
    /// Why the game has ended, and since when.
    pub ending: Option<(Ending, Time)>,
    pub hides_board: bool,
    /// How the scene moves the board, about the middle of the screen.
    pub board_transform: Transform,
}

impl Hud<'_> {
    /// Says where the board goes: before the scene moves it and from the middle of the screen, and then in the layout.
    pub fn draw(&self, ui: &mut Ui<Action>) -> (Placement, Transform) {
        let (view, middle) = (self.session.view(), ui.layout.safe.centre());
        let arrangement = Arrangement::new(&ui.layout, self.game, view.extent());
        let Arrangement { flow, parts, mut placement } = arrangement;
        placement.origin += view.animation().shake(ui.clock) * placement.scale - middle;
        let moved = self.board_transform.within(Placement { origin: middle, scale: 1.0 });
        let to_layout = Transform::from(placement).within(moved);

        let tip_place = self.tip.map(|_| tip_place(&arrangement, view.extent(), self.board_transform));
        if tip_place != Some(parts.title) {
            ui.show_behind(self.title(), parts.title);
        }
        ui.show_behind(view.top_bar(flow, self.scores, ui.clock), parts.top_bar);
        let (first_behind, first_in_front) = (ui.behind.quads.len(), ui.painter.quads.len());
        view.draw_frame(ui.behind, placement, ui.clock);
        if !self.hides_board {
            view.draw_overlay(ui.painter, placement, ui.clock);
        }
        ui.behind.transform_from(first_behind, moved, 1.0);
        ui.painter.transform_from(first_in_front, moved, 1.0);
        view.draw_beyond(ui.painter, to_layout, ui.clock);

        for PadButton { key, button, place } in view.pad().into_iter().filter(|_| self.mode == Mode::Playing) {
            let area = match place {
                PadPlace::Pad(area) => Area::square(parts.pad.centre() + area.centre(), area.width),
                PadPlace::Board(point) => Area::square(to_layout.outward(point), 136.0),
            };
            ui.show(button.element(Action::Pad(key), area.width), area);
        }
        if let Some((ending, since)) = &self.ending {
            let card = card(ending.title.clone(), [paragraph(&ending.reason, TextStyle::new(50.0, INK))]).width(900.0);
            let card = card.zoomed(ui.clock.eased(*since, 0.3, Ease::Spring), 1.0);
            ui.show(column([card]), Area::around(parts.board.centre(), 900.0, parts.board.height));
        }
        let line = if parts.buttons.height > parts.buttons.width { Flow::Column } else { Flow::Row };
        ui.show(Element::group(line, self.buttons()).gap(64.0), parts.buttons);
        if let Some(((tip, since), place)) = self.tip.zip(tip_place) {
            draw_tip(ui, tip, since, place, to_layout);
        }
        (placement, to_layout)
    }

    fn title<A>(&self) -> Element<'static, A> {
        let is_thinking = self.session.is_thinking() && self.game.name().counts_moves();
        let words = if is_thinking { tr!("thinking") } else { self.title.to_owned() };
        text(words, TextStyle::new(if self.game.entry.is_tall { 56.0 } else { 64.0 }, WHITE).outlined(NIGHT))
    }

    fn buttons(&self) -> [Element<'static, Action>; 4] {
        let session = self.session;
        let buttons = match self.mode {
            Mode::Replay { is_held } => {
                let (label, icon) =
                    if is_held { (tr!("go-on"), Sprite::IconPlay) } else { (tr!("hold"), Sprite::IconPause) };
                let try_it =
                    IconButton { tone: Tone::Green, ..IconButton::labelled(tr!("try-it"), Sprite::IconAction) };
                [
                    (Action::Hold, IconButton::labelled(label, icon).enabled(session.is_replaying())),
                    (Action::Step, IconButton::labelled(tr!("step"), Sprite::IconStep).enabled(session.is_replaying())),
                    (Action::TryBoard, try_it),
                    (Action::Leave, IconButton::labelled(tr!("close"), Sprite::IconClose)),
                ]
            }
            Mode::Playing => {
                let counted = |label, icon, count| IconButton { count, ..IconButton::new(label, icon) };
                [
                    (Action::Pause, IconButton::new(tr!("pause"), Sprite::IconPause)),
                    (
                        Action::Undo,
                        counted(tr!("undo"), Sprite::IconUndo, session.undos_left()).enabled(session.can_undo()),
                    ),
                    (
                        Action::Hint,
                        counted(tr!("hint"), Sprite::IconHint, session.hints_left()).enabled(session.can_hint()),
                    ),
                    (Action::AskToRestart, IconButton::new(tr!("restart"), Sprite::IconRestart)),
                ]
            }
        };
        buttons.map(|(action, button)| button.element(action, BUTTON))
    }
}

/// Where there is no room for a tip above the board, it takes the place of the title.
fn tip_place(&Arrangement { flow, parts, placement }: &Arrangement, extent: Vec2, moved: Transform) -> Area {
    let above_board = vec2(parts.title.centre().x, placement.area(extent).top + moved.origin.y - 72.0);
    match flow {
        Flow::Column => parts.tip,
        Flow::Row if above_board.y > parts.top_bar.bottom() + 44.0 => Area::around(above_board, 980.0, TIP_HEIGHT),
        Flow::Row => parts.title,
    }
}

fn draw_tip(ui: &mut Ui<Action>, tip: Tip, since: Time, place: Area, to_layout: Transform) {
    let (first, style) = (ui.painter.quads.len(), TextStyle::new(44.0, WHITE));
    let words =
        if place.height > 2.0 * TIP_HEIGHT { paragraph(tip.text.text(), style) } else { text(tip.text.text(), style) };
    let pill = row([words.shrink()]).padding(14.0, 35.0, 14.0).shrink();
    ui.show(row([pill.background(plate(Sprite::Rounded, 56.0, faded(NIGHT, 0.85)))]), place);

    let target = match tip.target {
        Target::Board(point) => Some(to_layout.outward(point)),
        Target::Button(key) => {
            let button = ui.controls.find(&if key == Key::Undo { Action::Undo } else { Action::Pad(key) });
            button.filter(|button| button.state.is_enabled).map(|button| button.area.centre() + vec2(20.0, 20.0))
        }
    };
    if let Some(target) = target {
        let age = (ui.clock.now - since).clamp(0.0, BECKON_TIME);
        let away = if ui.clock.calm { 0.0 } else { (1.0 - (age / BECKON_TIME * 3.0 * TAU).cos()) as f32 / 2.0 };
        let from_fingertip = vec2(58.0, 84.0) + vec2(14.0, 26.0) * away;
        ui.painter.figure(Figure::new(Sprite::Hand, target + from_fingertip, 150.0).turned(-0.35));
    }
    ui.painter.transform_from(first, Placement::default(), ui.clock.eased(since, 0.2, Ease::Out));
}
