//! Turns what a screen has drawn into what a screen reader reads.

use std::ops::Range;

use crate::platform::{Control, ControlRole, Frame, Part, ReaderAction};
use crate::render::{Area, Painter};
use crate::session::BoardReading;
use crate::text::{listed, tr};
use crate::ui::{Controls, Role, Widget};

/// What a screen has to say besides its widgets.
#[derive(Default)]
pub struct Reading {
    /// Without one, the first words that it draws are its title.
    pub title: Option<String>,
    /// These sentences take the place of the words that it draws.
    pub words: Option<Vec<String>>,
    pub board: Option<(BoardReading, Area)>,
}

/// Where text is typed.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub name: String,
    pub text: String,
    pub is_selected: bool,
    pub area: Area,
}

/// A screen as it was last drawn.
pub struct Drawn<'a, A> {
    pub controls: &'a Controls<A>,
    pub painter: &'a Painter,
    /// The range of the painter's words that are this screen's.
    pub words: Range<usize>,
    pub window: Area,
}

impl<A> Drawn<'_, A> {
    /// Gives the title too. `number_of` names a widget for as long as its screen lasts.
    pub fn parts(
        &self,
        reading: Reading,
        field: Option<Field>,
        mut number_of: impl FnMut(&A) -> usize,
    ) -> (String, Vec<Part>) {
        let drawn = |range: Range<usize>| self.painter.words[range].iter().map(|(words, _)| words.clone());
        let loose = |range| drawn(range).filter(|words| reading.words.is_none() && !words.is_empty()).map(text);
        let mut widgets: Vec<_> = self.controls.widgets.iter().filter(|widget| widget.role != Role::Board).collect();
        widgets.sort_by_key(|widget| (widget.words.start, widget.area.top as i32, widget.area.left as i32));

        let mut parts: Vec<_> = reading.words.iter().flatten().cloned().map(text).collect();
        parts.extend(reading.board.as_ref().map(|(board, area)| self.board(board, *area)));
        parts.extend(field.map(|Field { name, text, is_selected, area }| Part::Field {
            name,
            text,
            is_selected,
            frame: self.frame(area),
        }));
        let mut read = self.words.start;
        for widget in widgets {
            parts.extend(loose(read.min(widget.words.start)..widget.words.start));
            let details = listed(drawn(widget.words.clone()).filter(|words| !widget.label.contains(words)));
            parts.push(Part::Control(self.control(widget, details, number_of(&widget.id))));
            read = read.max(widget.words.end);
        }
        parts.extend(loose(read..self.words.end));
        if self.controls.scroll.range > 0.0 {
            let pages = [(tr!("reader-scroll-up"), -1), (tr!("reader-scroll-down"), 1)];
            parts.extend(pages.map(|(name, pages)| Part::Control(Control::button(name, ReaderAction::Scroll(pages)))));
        }
        let title = reading.title.or_else(|| {
            let first = parts.iter().position(|part| matches!(part, Part::Text { .. }))?;
            if let Part::Text { words } = parts.remove(first) { Some(words) } else { None }
        });
        (title.unwrap_or_default(), parts)
    }

    fn control(&self, widget: &Widget<A>, details: String, number: usize) -> Control {
        let (role, details) = match widget.role {
            Role::Switch => (ControlRole::Switch, String::new()),
            Role::Choice => (ControlRole::Toggle, details),
            Role::Button | Role::Board => (ControlRole::Button, details),
        };
        let (is_enabled, is_on, frame) = (widget.state.is_enabled, widget.state.is_on, Some(self.frame(widget.area)));
        Control {
            role,
            name: widget.label.clone(),
            details,
            is_enabled,
            is_on,
            frame,
            action: ReaderAction::Widget(number),
        }
    }

    fn board(&self, BoardReading { help, rows, picked, .. }: &BoardReading, area: Area) -> Part {
        let square = |(cell, name): &(_, String)| Control {
            role: if Some(*cell) == *picked { ControlRole::Toggle } else { ControlRole::Button },
            is_on: Some(*cell) == *picked,
            is_enabled: help.is_some(),
            ..Control::button(name.clone(), ReaderAction::Cell(cell.x, cell.y))
        };
        Part::Board {
            name: tr!("reader-board", rows = rows.len(), columns = rows.iter().map(Vec::len).max().unwrap_or(0)),
            help: help.clone().unwrap_or_default(),
            frame: self.frame(area),
            rows: rows.iter().map(|row| row.iter().map(square).collect()).collect(),
        }
    }

    fn frame(&self, area: Area) -> Frame {
        let Area { width, height, .. } = self.window;
        [area.left / width, area.top / height, area.width / width, area.height / height]
    }
}

fn text(words: String) -> Part {
    Part::Text { words }
}
