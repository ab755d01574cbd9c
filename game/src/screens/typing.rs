//! A line of text, typed with keys or on a keyboard of our own, which is the same on every platform.

use super::popup::draw_card;
use super::{Action, Ui};
use crate::draw::palette::{ALARM, BLUE, INK, SOFT_INK, WHITE, faded};
use crate::draw::{Align, Area, Figure, Sprite, Style, vec2};
use crate::ui::Tone;

const KEYS: [[&str; 2]; 4] = [
    ["1234567890", "1234567890"],
    ["qwertyuiop", "QWERTYUIOP"],
    ["asdfghjkl-", "ASDFGHJKL_"],
    ["zxcvbnm.:/", "ZXCVBNM!?'"],
];
const MOST_CHARACTERS: usize = 200;

/// What the text is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    LevelServer,
    SaveLevel,
    RenameLevel,
}

#[derive(Clone, Debug)]
pub struct Typing {
    pub purpose: Purpose,
    pub text: String,
    pub is_shifted: bool,
    /// Why the text was not accepted.
    pub fault: Option<String>,
    /// The text is as it was offered, and the first key replaces or erases all of it.
    is_selected: bool,
}

impl Typing {
    pub fn new(purpose: Purpose, text: &str) -> Self {
        let text = text.chars().take(MOST_CHARACTERS).collect();
        Self { purpose, is_selected: purpose != Purpose::LevelServer, text, is_shifted: false, fault: None }
    }

    pub fn erase(&mut self) {
        self.drop_selection();
        self.text.pop();
    }

    fn drop_selection(&mut self) {
        if std::mem::take(&mut self.is_selected) {
            self.text.clear();
        }
    }

    pub fn push(&mut self, character: char) {
        self.drop_selection();
        if !character.is_control() && self.text.chars().count() < MOST_CHARACTERS {
            self.text.push(character);
        }
        (self.is_shifted, self.fault) = (false, None);
    }

    pub fn draw(&self, ui: &mut Ui) {
        let (title, help) = match self.purpose {
            Purpose::LevelServer => ("Level server", "The web address of a folder of levels. Leave it empty for none."),
            Purpose::SaveLevel => ("Save as", "The name that the level has under My Levels."),
            Purpose::RenameLevel => ("Rename", "The name that the level has under My Levels."),
        };
        let card = Area::around(ui.layout.safe.centre(), 1070.0, 1380.0);
        let body = draw_card(ui.picture, card, title);
        let field = Area { height: 130.0, ..body };
        ui.picture.plate(Sprite::Rounded, field, 40.0, WHITE);
        let (shown, style) = (format!("{}|", self.text), Style::new(54.0, INK).aligned(Align::Left));
        let fits = |&(start, _): &(usize, char)| style.width(&shown[start..]) <= field.width - 50.0;
        let start = shown.char_indices().find(fits).map_or(0, |(start, _)| start);
        if self.is_selected {
            let selection = Area::new(field.left + 17.0, field.top + 25.0, style.width(&shown[start..]), 80.0);
            ui.picture.plate(Sprite::Rounded, selection, 14.0, faded(BLUE, 0.35));
        }
        ui.picture.text(&shown[start..], vec2(field.left + 25.0, field.centre().y), style);
        let (note, colour) = self.fault.as_deref().map_or((help, SOFT_INK), |fault| (fault, ALARM));
        ui.picture.paragraph(note, body.below_top(195.0), body.width, Style::new(36.0, colour));

        let foot = |x: f32| Area::around(body.below_top(1095.0) + vec2(x, 0.0), 440.0, 150.0);
        ui.button("OK", foot(235.0), Tone::Green, Action::AcceptText);
        ui.button("Cancel", foot(-235.0), Tone::Blue, Action::ClosePopup);

        let key = |row: usize, middle: f32, width: f32| {
            Area::around(
                body.below_top(340.0 + 144.0 * row as f32) + vec2(middle * 102.0, 0.0),
                width * 102.0 - 4.0,
                138.0,
            )
        };
        for (row, characters) in KEYS.iter().enumerate() {
            for (column, character) in characters[usize::from(self.is_shifted)].chars().enumerate() {
                let (label, area) = (character.to_string(), key(row, column as f32 - 4.5, 1.0));
                ui.tile(&label, area, Tone::Blue, Some(Action::Type(character)), |picture, centre| {
                    picture.text(&label, centre, Tone::Blue.text(60.0));
                });
            }
        }
        ui.button("Space", key(4, -0.75, 5.5), Tone::Blue, Action::Type(' '));
        let icons = [
            ("Shift", Sprite::IconArrow, -4.25, Action::Shift),
            ("Paste", Sprite::IconPaste, 2.75, Action::Paste),
            ("Erase", Sprite::IconErase, 4.25, Action::EraseLetter),
        ];
        for (name, icon, middle, action) in icons {
            ui.tile(name, key(4, middle, 1.5), Tone::Orange, Some(action), |picture, centre| {
                picture.figure(Figure::new(icon, centre, 76.0));
            });
        }
    }
}
