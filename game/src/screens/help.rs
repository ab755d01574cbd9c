//! "How to play".

use std::rc::Rc;

use super::{Context, Screen, Transition};
use crate::games::{Illustration, LoadedGame, Rule};
use crate::render::palette::{ink, soft_ink};
use crate::render::{Align, Figure, TextStyle};
use crate::text::tr;
use crate::ui::widgets::{button, card, centred};
use crate::ui::{Element, Tone, Ui, column, list, paragraph, row, space};

const PITCH: f32 = 158.0;

pub struct Help(pub Rc<LoadedGame>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Close;

impl Help {
    fn illustration(&self, illustration: Illustration) -> Element<'_, Close> {
        space().size(96.0, 96.0).background(move |painter, area| match illustration {
            Illustration::Item(kind, pose) => self.0.board.items.draw(painter, kind, pose, area.centre(), 94.0),
            Illustration::Sprite(sprite) => painter.sprite(sprite, area.centre(), 94.0),
            Illustration::Icon(sprite) => painter.figure(Figure::new(sprite, area.centre(), 94.0).tinted(ink())),
        })
    }
}

impl Screen for Help {
    type Action = Close;

    fn draw(&mut self, ui: &mut Ui<Close>, context: &Context) {
        let (this, rules) = (&*self, &(self.0.entry.rules)());
        let rule = move |index: usize| {
            let Rule { pictures: illustrations, text: words } = &rules[index];
            let pictures = row(illustrations.iter().map(|&it| this.illustration(it))).size(192.0, 140.0);
            row([pictures, paragraph(words.text(), TextStyle::new(40.0, ink()).aligned(Align::Left)).fill()]).gap(28.0)
        };
        // A list that is too long ends on half a row, which shows that there is more.
        let rules = list(rules.len(), PITCH, None, rule).height(PITCH * (rules.len() as f32).min(7.5)).shrink();
        let keys = [tr!("help-keys", keys = self.0.entry.keys.text()), tr!("help-shared-keys")];
        let keys = column(keys.map(|line| paragraph(line, TextStyle::new(34.0, soft_ink())))).padding(10.0, 0.0, 16.0);
        let close = button(Close, tr!("got-it"), Tone::Main).width(660.0);
        let contents = [Some(rules), context.has_keyboard.then(|| keys.gap(10.0)), Some(close)].into_iter().flatten();
        ui.show(centred(card(tr!("how-to-play"), contents)), ui.layout.safe);
    }

    fn act(&mut self, _: Close, _: &mut Context) -> Transition {
        Transition::Pop
    }
}
