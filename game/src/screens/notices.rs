//! Messages at the top of the window. Play goes on under one, and it stays until it is dismissed.

use std::collections::VecDeque;

use super::SeenWidget;
use crate::animation::{Clock, Time};
use crate::input::{Input, Key};
use crate::platform::{Control, Part, ReaderAction};
use crate::render::palette::{alarm, ink};
use crate::render::theme::theme;
use crate::render::{Align, Layers, Sprite, TextStyle};
use crate::text::{shortened_to, tr};
use crate::ui::widgets::icon;
use crate::ui::{Controls, Layout, Ui, column, paragraph, row, space};

/// A longer message would cover the game.
const MOST_CHARACTERS: usize = 400;

#[derive(Default)]
pub struct Notices {
    waiting: VecDeque<String>,
    /// What is wrong with the level file that is being watched. It goes by itself once the file is mended.
    pub file_fault: Option<String>,
    /// The same for a data folder that is read live.
    pub data_fault: Option<String>,
    controls: Controls<()>,
    /// The finger that is down began on the notice.
    has_finger: bool,
    /// The one that a screen reader has been told.
    announced: Option<String>,
}

impl Notices {
    pub fn push(&mut self, text: String) {
        if !self.waiting.contains(&text) {
            self.waiting.push_back(text);
        }
    }

    pub fn extend(&mut self, texts: Vec<String>) {
        for text in texts {
            self.push(text);
        }
    }

    /// Says whether the input was for the notice on show.
    pub fn take_input(&mut self, input: Input, clock: Clock) -> bool {
        match input {
            Input::Press(point) => self.has_finger = self.controls.press(point, clock),
            Input::Drag(point) => self.controls.drag(point, clock),
            Input::Release(point) => {
                if self.controls.release(point, clock).is_some() {
                    self.dismiss();
                }
                return std::mem::take(&mut self.has_finger);
            }
            Input::Key(Key::Escape | Key::Back) => return self.dismiss(),
            Input::Hover(_) => return false,
            _ => {
                self.controls.cancel();
                return false;
            }
        }
        self.has_finger
    }

    /// Says whether there was one.
    pub fn dismiss(&mut self) -> bool {
        self.file_fault.take().or_else(|| self.data_fault.take()).or_else(|| self.waiting.pop_front()).is_some()
    }

    pub fn draw(&mut self, layers: &mut Layers, layout: Layout, clock: Clock) {
        self.controls.widgets.clear();
        let Some(words) = self.on_show() else { return };
        let words = paragraph(words, TextStyle::new(38.0, ink()).aligned(Align::Left));
        let parts = row([words.fill(), icon(Sprite::IconClose, 56.0, alarm()).height(70.0)]);
        let notice = parts.gap(30.0).padding(28.0, 45.0, 42.0).background(|painter, area| {
            painter.plate(Sprite::Rounded, area.grown(4.0), 64.0, alarm());
            painter.themed(&theme().panel, area, 64.0);
        });
        let page = column([notice.pressable((), tr!("dismiss"), true), space().grow(1.0)]).padding(16.0, 0.0, 0.0);
        let (painter, behind, controls) = (&mut layers.in_front, &mut layers.behind, &mut self.controls);
        Ui { painter, behind, controls, layout, clock, appeared: Time::MIN }.show(page, layout.column(1020.0));
    }

    fn on_show(&self) -> Option<String> {
        self.file_fault
            .as_ref()
            .or(self.data_fault.as_ref())
            .or(self.waiting.front())
            .map(|words| shortened_to(words, MOST_CHARACTERS))
    }

    /// The one on show, once.
    pub fn take_news(&mut self) -> Option<String> {
        let on_show = self.on_show();
        let announced = std::mem::replace(&mut self.announced, on_show.clone());
        on_show.filter(|words| Some(words) != announced.as_ref())
    }

    pub fn outline(&self) -> impl Iterator<Item = Part> + use<> {
        let parts =
            |words| [Part::Text { words }, Part::Control(Control::button(tr!("dismiss"), ReaderAction::DismissNotice))];
        self.on_show().into_iter().flat_map(parts)
    }

    pub fn widgets(&self) -> impl Iterator<Item = SeenWidget> {
        self.controls.widgets.iter().filter_map(SeenWidget::of)
    }
}
