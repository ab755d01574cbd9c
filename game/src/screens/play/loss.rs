//! A lost game's choices. The choices take the place of its title and its buttons, so that the board stays in sight.

use std::rc::Rc;

use super::{Action, Play};
use super::{Arrangement, aids, hud};
use crate::animation::Ease;
use crate::games::LoadedGame;
use crate::input::{Input, Key};
use crate::render::palette::{WHITE, night};
use crate::render::theme::theme;
use crate::render::{Area, Sprite, TextStyle, Vec2};
use crate::screens::{Context, Kind, Screen, Transition};
use crate::session::Ending;
use crate::text::tr;
use crate::ui::widgets::themed;
use crate::ui::widgets::{IconButton, plate};
use crate::ui::{Tone, Ui, column, paragraph, text};

pub struct Loss {
    game: Rc<LoadedGame>,
    extent: Vec2,
    ending: Ending,
    /// The manifest's advice on the level.
    idea: Option<String>,
    choices: Vec<(Choice, IconButton)>,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Choice(Action);

impl Loss {
    pub fn new(play: &Play, context: &mut Context) -> Self {
        use Action::{AskToSkip, ExtraMoves, Leave, Restart, ShowMe, Undo};
        let (session, button) =
            (&play.session, |label, icon, tone| IconButton { tone, ..IconButton::labelled(label, icon) });
        let undo =
            IconButton { count: session.aids().undos_left, ..button(tr!("undo"), Sprite::IconUndo, Tone::Plain) };
        let extra_moves = session.snapshot().extra_moves.map(|moves| tr!("moves", count = moves));
        let choices = [
            Some((Leave, button(tr!("close"), Sprite::IconClose, Tone::Plain))),
            session.aids().can_undo.then_some((Undo, undo)),
            extra_moves.map(|label| (ExtraMoves, button(label, Sprite::IconPlus, Tone::Caution))),
            Some((ShowMe, button(tr!("show-me"), Sprite::IconEye, Tone::Plain))),
            aids::skip_tone(play, context).map(|tone| (AskToSkip, button(tr!("skip"), Sprite::IconSkip, tone))),
            Some((Restart, button(tr!("try-again"), Sprite::IconRestart, Tone::Main))),
        ];
        Self {
            game: play.game.clone(),
            extent: session.view().extent(),
            ending: session.view().ending(),
            idea: play.level.idea(),
            choices: choices.into_iter().flatten().map(|(action, button)| (Choice(action), button)).collect(),
        }
    }
}

/// The advice takes the place of the bar of stars, which has nothing to show after a loss. Long advice hangs lower.
fn advice_place(bar: Area) -> Area {
    Area::new(bar.left - 40.0, bar.top - 40.0, bar.width + 80.0, 420.0)
}

impl Screen for Loss {
    type Action = Choice;

    fn kind(&self) -> Kind {
        Kind::Bars
    }

    fn draw(&mut self, ui: &mut Ui<Choice>, _: &Context) {
        let parts = Arrangement::new(&ui.layout, &self.game, self.extent).parts;
        let line = |words: &str, size| text(words, TextStyle::new(size, WHITE).outlined(night())).height(size * 1.1);
        let lines = column([line(&self.ending.title, 46.0), line(&self.ending.reason, 40.0)]);
        let banner = lines.padding(10.0, 40.0, 22.0).grow(1.0).background(themed(&theme().banner, 56.0));
        let size = ui.clock.eased(ui.appeared, 0.3, Ease::Spring);
        ui.show(column([banner.zoomed(0.6 + 0.4 * size, 1.0)]), Area { top: parts.title.top + 8.0, ..parts.title });
        if let Some(idea) = &self.idea {
            let words = paragraph(idea, TextStyle::new(38.0, WHITE)).shrink();
            let advice = column([words]).padding(8.0, 28.0, 8.0).background(plate(Sprite::Rounded, 44.0, night()));
            ui.show(column([advice]), advice_place(parts.star_bar));
        }

        let buttons = self.choices.iter().map(|(choice, button)| (choice.clone(), button.clone()));
        let bar = hud::button_bar(parts.buttons, buttons.collect(), Some(Choice(Action::Restart)));
        ui.show(bar, parts.buttons);
    }

    fn act(&mut self, Choice(action): Choice, _: &mut Context) -> Transition {
        match action {
            Action::ShowMe | Action::AskToSkip => Transition::tell(action),
            _ => Transition::answer(action),
        }
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Transition> {
        let wanted = match input {
            Input::Key(Key::Undo) => Action::Undo,
            Input::Key(Key::Restart) => Action::Restart,
            _ => return None,
        };
        let is_offered = self.choices.iter().any(|(choice, _)| choice.0 == wanted);
        is_offered.then(|| self.act(Choice(wanted), context))
    }

    fn back(&mut self, _: Key, _: &mut Context) -> Transition {
        Transition::answer(Action::Leave)
    }
}
