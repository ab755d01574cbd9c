//! The scrolling list of a game's levels.

use super::design::Tool;
use super::popup::draw_card;
use super::{Action, Ui};
use crate::assets::{Shelf, ShelvedLevel};
use crate::catalogue::GameEntry;
use crate::draw::palette::{GOLD, INK, NIGHT, SOFT_INK, WHITE, faded};
use crate::draw::{Align, Area, Figure, Picture, Placement, Sprite, Style, counted, shortened, vec2};
use crate::motion::{Clock, Ease, Time};
use crate::saves::Progress;
use crate::ui::{Layout, Scroll, Tone};

pub const PITCH: f32 = 204.0;
/// Counted from the opening of the list: a new level's lock shakes, and then gives way.
pub const UNLOCK_TIME: Time = 0.9;
const NOTE_HEIGHT: f32 = 120.0;
const FOOT_HEIGHT: f32 = 170.0;

#[derive(Clone, Debug, Default)]
pub struct LevelList {
    pub scroll: Scroll,
    /// The level that comes into view first, until it has.
    pub first_shown: Option<usize>,
    /// The level that is seen to change from Locked to Play.
    pub unlocking: Option<usize>,
    /// How the last game ended.
    pub heading: Option<String>,
    /// It has only the player's own levels, and the way to the designer.
    pub is_own: bool,
    /// There is a draft with unsaved changes.
    pub has_draft: bool,
}

/// What the list shows.
pub struct Contents<'a> {
    pub game: &'a GameEntry,
    pub shelf: &'a Shelf,
    pub progress: &'a Progress,
    /// A line about downloads.
    pub footnote: Option<String>,
}

impl LevelList {
    pub fn is_moving(&self, age: Time, now: Time) -> bool {
        self.scroll.is_moving(now) || self.unlocking.is_some() && age < UNLOCK_TIME + 0.6
    }

    pub fn draw(&mut self, ui: &mut Ui, opened: Time, contents: &Contents) {
        let mut window = draw_card(ui.picture, frame(&ui.layout), if self.is_own { "My Levels" } else { "Levels" });
        let rows: Vec<_> =
            (if self.is_own { contents.shelf.course().len() } else { 0 }..contents.shelf.levels.len()).collect();
        if self.is_own {
            window.height -= FOOT_HEIGHT;
            self.draw_foot(ui, Area { top: window.bottom(), height: FOOT_HEIGHT, ..window });
        }
        if rows.is_empty() {
            draw_note(ui.picture, "Levels that you design appear here.", window);
        }
        if let Some(text) = contents.footnote.as_ref().filter(|_| !self.is_own) {
            window.height -= NOTE_HEIGHT;
            draw_note(ui.picture, text, Area { top: window.bottom(), ..window });
        }
        if let Some(text) = &self.heading {
            draw_note(ui.picture, text, Area { top: window.top - 14.0, ..window });
            (window.top, window.height) = (window.top + NOTE_HEIGHT, window.height - NOTE_HEIGHT);
        }

        self.scroll.range = (PITCH * rows.len() as f32 - window.height).max(0.0);
        if let Some(index) = self.first_shown.take() {
            self.scroll.jump_to(PITCH * (index as f32 + 0.5) - window.height / 2.0);
        }
        let offset = self.scroll.offset(ui.clock);
        let row = |index: usize| Area {
            top: window.top + PITCH * index as f32 - offset + 6.0,
            height: PITCH - 12.0,
            ..window
        };
        let mut visible: Vec<_> = (0..rows.len())
            .filter(|&index| row(index).bottom() > window.top - PITCH && row(index).top < window.bottom() + PITCH)
            .collect();
        // The first button is the one that Enter takes.
        let current = contents.shelf.current(contents.progress);
        visible.sort_by_key(|&index| Some(rows[index]) != current);

        let hidden = ui.within(window, |ui| {
            for index in visible {
                let unlocks = self.unlocking.filter(|&it| it == index).map(|_| opened + UNLOCK_TIME);
                draw_row(ui, row(index), rows[index], contents, unlocks);
            }
        });
        hidden.into_iter().for_each(|distance| self.scroll.glide_by(distance, ui.clock));
        if self.scroll.range > 0.0 {
            let length = window.height * window.height / (window.height + self.scroll.range);
            let top = window.top + (window.height - length) * offset / self.scroll.range;
            ui.picture.plate(
                Sprite::Rounded,
                Area::new(window.right() + 14.0, top, 14.0, length),
                9.0,
                faded(INK, 0.45),
            );
        }
        let corner = vec2(frame(&ui.layout).right() - 80.0, frame(&ui.layout).top + 14.0);
        ui.icon_button("Close", Figure::new(Sprite::IconClose, corner, 132.0), Some(Action::ClosePopup), None);
    }

    fn draw_foot(&self, ui: &mut Ui, area: Area) {
        let buttons =
            [("Continue draft", Tone::Orange, Tool::Resume), ("New level", Tone::Green, Tool::AskToOpen(None))];
        let buttons = &buttons[usize::from(!self.has_draft)..];
        for (index, &(label, tone, tool)) in buttons.iter().enumerate() {
            let across = vec2(450.0 * (index as f32 - (buttons.len() - 1) as f32 / 2.0), 14.0);
            ui.button(label, Area::around(area.centre() + across, 436.0, 146.0), tone, Action::Design(tool));
        }
    }
}

/// At the top of an area.
fn draw_note(picture: &mut Picture, text: &str, area: Area) {
    picture.paragraph(text, area.below_top(NOTE_HEIGHT / 2.0), area.width, Style::new(38.0, INK));
}

fn frame(layout: &Layout) -> Area {
    Area::around(layout.safe.centre() + vec2(0.0, 30.0), 1010.0, (layout.safe.height - 260.0).min(2000.0))
}

fn draw_row(ui: &mut Ui, area: Area, index: usize, contents: &Contents, unlocks: Option<Time>) {
    let (level, clock) = (&contents.shelf.levels[index], ui.clock);
    ui.picture.plate(Sprite::Rounded, area, 44.0, faded(WHITE, 0.75));
    let well = Area::square(vec2(area.left + area.height / 2.0, area.centre().y), area.height - 20.0);
    ui.picture.plate(Sprite::Rounded, well, 30.0, NIGHT);
    level.picture().draw(ui.picture, well.grown(-8.0), 40.0);

    let button = Area::around(vec2(area.right() - 140.0, area.centre().y + 4.0), 256.0, 140.0);
    let edit = Figure::new(Sprite::IconEdit, vec2(button.left - 72.0, button.centre().y), 136.0);
    let text_end = if level.own.is_some() { edit.centre.x - 68.0 } else { button.left };
    let line = |picture: &mut Picture, text: &str, depth: f32, style: Style| {
        let style = style.aligned(Align::Left).fitting(text, text_end - well.right() - 36.0);
        picture.text(text, vec2(well.right() + 22.0, area.top + depth), style);
    };
    line(ui.picture, &level.title, 46.0, Style::new(54.0, INK));
    line(ui.picture, &details(level), 102.0, Style::new(36.0, SOFT_INK));
    let best = contents
        .progress
        .best(&level.stem, &level.fingerprint)
        .filter(|best| best.points > 0 || !contents.game.name.is_for_score());
    let score = best.map_or("No score yet".into(), |best| format!("Best: {}", contents.game.describe(best)));
    line(ui.picture, &score, 150.0, Style::new(38.0, if best.is_some() { INK } else { SOFT_INK }));

    // Buttons are known by their names, and two levels may share a title.
    let is_a_namesake = contents.shelf.levels[..index].iter().any(|other| other.title == level.title);
    let name = if is_a_namesake { &level.stem } else { &level.title };
    let first = ui.picture.quads.len();
    let is_open = contents.shelf.is_open(index, contents.progress, contents.game);
    let action = is_open.then_some(Action::Choose(index));
    let (label, tone) = if is_open && unlocks.is_none_or(|time| clock.now >= time) {
        ("Play", Tone::Green)
    } else {
        ("Locked", Tone::Muted)
    };
    ui.pressable(&format!("Play {name}"), button, action, |picture| tone.label(picture, label, button));
    if let Some(time) = unlocks {
        draw_unlocking(ui.picture, first, button, time, clock);
    }
    if level.own.is_some() {
        ui.icon_button(&format!("Edit {name}"), edit, Some(Action::Design(Tool::AskToOpen(level.own))), None);
    }
}

fn details(level: &ShelvedLevel) -> String {
    let fewest = level.shortest_win().map(|win| format!("Fewest: {}", win.move_count()));
    let moves = level.level.move_count().map(|moves| counted(moves.into(), "move")).or(fewest);
    let name = level.level.name().map(shortened).filter(|name| *name != level.title);
    moves
        .into_iter()
        .chain(name)
        .chain(level.own.filter(|_| level.level.move_count().is_none()).map(|_| "My level".into()))
        .collect::<Vec<_>>()
        .join(" • ")
}

/// Animates a button that was drawn from the picture's quad `first` on.
fn draw_unlocking(picture: &mut Picture, first: usize, button: Area, time: Time, clock: Clock) {
    let mut placement = Placement::zoom(button.centre(), 1.0 + 0.18 * clock.eased(time, 0.35, Ease::Pulse));
    placement.origin.x += 12.0 * clock.eased(time - 0.45, 0.45, Ease::Wiggle);
    picture.transform_from(first, placement, 1.0);
    let flown = clock.eased(time, 0.55, Ease::Out);
    if clock.now >= time && flown < 1.0 && !clock.calm {
        for angle in (0..10_u8).map(|index| f32::from(index) * 0.63) {
            let place = button.centre() + vec2(angle.cos() * 1.4, angle.sin()) * (50.0 + 80.0 * flown);
            picture.figure(Figure::new(Sprite::Spark, place, 70.0 * (1.0 - flown)).tinted(GOLD));
        }
    }
}
