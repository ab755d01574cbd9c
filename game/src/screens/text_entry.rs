//! A line of text, typed with the system's keyboard, or on one of our own that is the same on every platform.

use std::cell::Cell;
use std::task::Poll;

use super::{Context, Field, Screen, Transition};
use crate::input::{Input, Key};
use crate::platform::{Pending, Reply};
use crate::render::palette::{BLUE, WHITE, alarm, faded, ink, soft_ink};
use crate::render::{Align, Area, Painter, Sprite, TextStyle, vec2};
use crate::text::tr;
use crate::ui::widgets::{IconButton, button, card, centred};
use crate::ui::{Element, Tone, Ui, column, paragraph, row, space};

const KEYS: [[&str; 2]; 4] = [
    ["1234567890", "1234567890"],
    ["qwertyuiop", "QWERTYUIOP"],
    ["asdfghjkl-", "ASDFGHJKL_"],
    ["zxcvbnm.:/", "ZXCVBNM!?'"],
];
const KEY_HEIGHT: f32 = 138.0;
const MOST_CHARACTERS: usize = 200;
/// Each size of the field's text, with the lines that fit at it.
const FIELD_SIZES: [(f32, usize); 3] = [(54.0, 1), (46.0, 2), (33.0, 3)];

/// The function says what follows, or why the text is refused.
type Accept = Box<dyn Fn(&str, &mut Context) -> Result<Transition, String>>;

pub struct TextEntry {
    title: String,
    help: String,
    text: String,
    accept: Accept,
    is_shifted: bool,
    /// The text is as it was offered, and the first key replaces or erases all of it.
    is_selected: bool,
    refusal: Option<String>,
    /// Where the field was last drawn.
    area: Cell<Area>,
    /// The line that is being typed in the system's own dialog.
    in_dialog: Option<Pending<String>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Type(char),
    Shift,
    /// This key and a tap on the field both open the system's dialog.
    SystemKeyboard,
    Field,
    Paste,
    Erase,
    Accept,
    Cancel,
}

impl TextEntry {
    pub fn new(
        title: String,
        help: String,
        text: &str,
        accept: impl Fn(&str, &mut Context) -> Result<Transition, String> + 'static,
    ) -> Self {
        let (text, accept) = (text.chars().take(MOST_CHARACTERS).collect(), Box::new(accept));
        Self {
            title,
            help,
            text,
            accept,
            is_shifted: false,
            is_selected: false,
            refusal: None,
            area: Cell::default(),
            in_dialog: None,
        }
    }

    pub fn selected(self) -> Self {
        Self { is_selected: true, ..self }
    }

    fn drop_selection(&mut self) {
        if std::mem::take(&mut self.is_selected) {
            self.text.clear();
        }
    }

    fn push(&mut self, character: char) {
        if character.is_control() {
            return;
        }
        self.drop_selection();
        if self.text.chars().count() < MOST_CHARACTERS {
            self.text.push(character);
        }
        self.is_shifted = false;
        self.refusal = None;
    }

    /// A long text gets smaller and takes more lines. One that is too long even for that shows its end.
    fn draw_field(&self, painter: &mut Painter, field: Area, composition: &str) {
        self.area.set(field);
        painter.plate(Sprite::Rounded, field, 40.0, WHITE);
        let is_replaced = self.is_selected && !composition.is_empty();
        let shown = format!("{}{composition}|", if is_replaced { "" } else { &self.text });
        let laid_out = |(size, most_lines)| {
            let style = TextStyle::new(size, ink()).aligned(Align::Left);
            (style, style.wrap(&shown, field.width - 50.0), most_lines)
        };
        let fitting = FIELD_SIZES.into_iter().map(laid_out).find(|(_, lines, most)| lines.len() <= *most);
        let (style, lines, most_lines) = fitting.unwrap_or_else(|| laid_out(FIELD_SIZES[FIELD_SIZES.len() - 1]));
        let lines = &lines[lines.len().saturating_sub(most_lines)..];

        let pitch = style.size * 1.15;
        for (index, line) in lines.iter().enumerate() {
            let start =
                vec2(field.left + 25.0, field.centre().y + pitch * (index as f32 - (lines.len() - 1) as f32 / 2.0));
            if composition.is_empty() && self.is_selected {
                let selection = Area::new(start.x - 8.0, start.y - pitch / 2.0, style.width(line), pitch);
                painter.plate(Sprite::Rounded, selection, 14.0, faded(BLUE, 0.35));
            } else if !composition.is_empty() && index + 1 == lines.len() {
                let end = style.width(line.trim_end_matches('|'));
                let width = style.width(composition).min(end);
                painter.gradient(Area::new(start.x + end - width, start.y + pitch / 2.0, width, 5.0), BLUE, BLUE);
            }
            painter.text(line, start, style);
        }
    }

    fn keyboard(&self, has_dialog: bool) -> Element<'static, Action> {
        let letter = |character: char| {
            let key = space().height(KEY_HEIGHT).fill().pressable(Action::Type(character), character, true);
            key.background(move |painter, area| {
                let centre = Tone::Plain.plate(painter, area);
                painter.text(&character.to_string(), centre, Tone::Plain.text(60.0));
            })
        };
        let letters = KEYS.iter().map(|keys| row(keys[usize::from(self.is_shifted)].chars().map(letter)).gap(4.0));
        let command = |action, label, icon| {
            IconButton { tone: Tone::Caution, ..IconButton::new(label, icon) }.element(action, KEY_HEIGHT).width(149.0)
        };
        let mut last = vec![
            command(Action::Shift, tr!("key-shift"), Sprite::IconArrow),
            button(Action::Type(' '), tr!("key-space"), Tone::Plain).height(KEY_HEIGHT).fill(),
            command(Action::Paste, tr!("paste"), Sprite::IconPaste),
            command(Action::Erase, tr!("key-erase"), Sprite::IconErase),
        ];
        if has_dialog {
            last.insert(1, command(Action::SystemKeyboard, tr!("key-system"), Sprite::IconLanguage));
        }
        column(letters.chain([row(last).gap(4.0)])).gap(6.0)
    }
}

impl Screen for TextEntry {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &Context) {
        let (note, colour) = self.refusal.as_ref().map_or((&self.help, soft_ink()), |refusal| (refusal, alarm()));
        let has_dialog = context.platform.call(|it| it.has_text_dialog());
        let mut field = space().height(130.0).background(|it, area| self.draw_field(it, area, &context.composition));
        if has_dialog {
            field = field.pressable(Action::Field, &self.title, true);
        }
        let heading = column([field, column([paragraph(note, TextStyle::new(36.0, colour))]).height(120.0)]);
        let answers = [
            button(Action::Cancel, tr!("cancel"), Tone::Plain).width(440.0),
            button(Action::Accept, tr!("ok"), Tone::Main).width(440.0).default_if(true),
        ];
        let contents = [heading.padding(0.0, 33.0, 0.0), self.keyboard(has_dialog), row(answers).gap(30.0)];
        ui.show(centred(card(self.title.clone(), contents).width(1070.0).padding(118.0, 27.0, 80.0)), ui.layout.safe);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Type(character) => self.push(character),
            Action::Shift => self.is_shifted ^= true,
            Action::SystemKeyboard | Action::Field => {
                let (reply, pending) = Reply::new();
                self.in_dialog = Some(pending);
                context.platform.call(|it| it.ask_for_text(&self.title, &self.text, reply));
            }
            Action::Paste => context.platform.call(|it| it.paste()),
            Action::Erase => {
                self.drop_selection();
                self.text.pop();
            }
            Action::Accept => match (self.accept)(&self.text, context) {
                Ok(next) => return next,
                Err(why) => context.announcements.push(self.refusal.insert(why).clone()),
            },
            Action::Cancel => return Transition::Pop,
        }
        Transition::Stay
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Transition> {
        let action = match input {
            Input::Typed(character, _) => Action::Type(character),
            Input::Key(Key::Erase) | Input::Repeat(Key::Erase) => Action::Erase,
            Input::Key(Key::Paste) => Action::Paste,
            _ => return None,
        };
        Some(self.act(action, context))
    }

    fn update(&mut self, _: bool, _: &mut Context) -> Transition {
        if let Some(Poll::Ready(reply)) = self.in_dialog.as_ref().map(Pending::poll) {
            self.in_dialog = None;
            if let Some(Ok(text)) = reply {
                self.set_text(&text);
            }
        }
        Transition::Stay
    }

    fn field(&self) -> Option<Field> {
        let (name, text) = (self.title.clone(), self.text.clone());
        Some(Field { name, text, is_selected: self.is_selected, area: self.area.get() })
    }

    fn set_text(&mut self, text: &str) {
        self.text = text.chars().filter(|character| !character.is_control()).take(MOST_CHARACTERS).collect();
        self.is_selected = false;
        self.refusal = None;
    }

    fn pasted(&mut self, text: &str, _: &mut Context) -> Transition {
        for character in text.chars().take(10 * MOST_CHARACTERS) {
            self.push(character);
        }
        Transition::Stay
    }
}
