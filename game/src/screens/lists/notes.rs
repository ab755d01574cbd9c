//! What is wrong with a folder's files, and what the game has assumed of them.

use super::parts::show_card;
use crate::render::palette::{WHITE, faded, ink};
use crate::render::{Align, Sprite, TextStyle};
use crate::screens::{Context, Screen, Transition};
use crate::text::{shortened_to, tr};
use crate::ui::widgets::plate;
use crate::ui::{Ui, column, list, paragraph};

const PITCH: f32 = 250.0;
/// What fits a row.
const MOST_CHARACTERS: usize = 260;

pub struct Notes(pub Vec<String>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Close;

impl Screen for Notes {
    type Action = Close;

    fn draw(&mut self, ui: &mut Ui<Close>, _: &Context) {
        let rows = list(self.0.len(), PITCH, None, |index| {
            let words = shortened_to(&self.0[index], MOST_CHARACTERS);
            let words = paragraph(words, TextStyle::new(38.0, ink()).aligned(Align::Left)).shrink();
            column([words]).padding(12.0, 28.0, 12.0).background(plate(Sprite::Rounded, 44.0, faded(WHITE, 0.75)))
        });
        show_card(ui, tr!("notes"), [rows], Close);
    }

    fn act(&mut self, _: Close, _: &mut Context) -> Transition {
        Transition::Pop
    }
}
