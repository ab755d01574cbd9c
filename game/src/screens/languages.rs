//! Choosing a language. Each is named in itself, so that it can be found from any other.

use super::{Context, Screen, Transition};
use crate::text::{Language, tr};
use crate::ui::widgets::{button, card, centred};
use crate::ui::{Element, Role, State, Tone, Ui, list, row};

const PITCH: f32 = 156.0;

pub struct Languages;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// A language's tag, or `None` for that of the device.
    Choose(Option<&'static str>),
    Close,
}

impl Screen for Languages {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &Context) {
        let chosen = context.chosen_language().map(|language| language.tag);
        let choice = move |language: Option<&'static Language>| -> Element<Action> {
            let (tag, name) = language.map_or((None, tr!("language-of-device")), |it| (Some(it.tag), it.name()));
            let (is_on, written_in) = (tag == chosen, language.unwrap_or(Language::current()));
            // A language whose font has not arrived would leave every screen blank.
            let is_enabled = Tone::Plain.text(1.0).written_in(written_in).can_show(&name);
            let face = match (is_enabled, is_on) {
                (false, _) => Tone::Muted.face_in(Language::english(), written_in.tag.into()),
                (true, true) => Tone::Caution.face_in(written_in, name.clone()),
                (true, false) => Tone::Plain.face_in(written_in, name.clone()),
            };
            face.height(PITCH - 12.0).widget(Action::Choose(tag), Role::Choice, name, State { is_enabled, is_on })
        };
        let pairs: Vec<_> = Language::all().chunks(2).collect();
        let height = PITCH * pairs.len() as f32;
        let pairs = list(pairs.len(), PITCH, None, move |index| {
            row(pairs[index].iter().map(|language| choice(Some(language)).fill())).gap(12.0)
        });
        let close = button(Action::Close, tr!("done"), Tone::Main).width(660.0).default_if(true);
        ui.show(centred(card(tr!("language"), [choice(None), pairs.height(height).shrink(), close])), ui.layout.safe);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let Action::Choose(tag) = action else { return Transition::Pop };
        context.choose_language(tag);
        Transition::Stay
    }
}
