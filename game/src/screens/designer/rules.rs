//! The popup for a Blast draft's rule set, colours and counted goals.

use std::rc::Rc;

use blastbox_rules::Colour;
use blastbox_rules::blast::{Options, OptionsChange, Piece, Ruleset};

use super::screen;
use super::stepper::{BUTTON, number, picture, stepper};
use crate::games::LoadedGame;
use crate::render::TextStyle;
use crate::render::palette::soft_ink;
use crate::screens::{Context, Screen, Transition};
use crate::text::{Message, tr};
use crate::ui::widgets::{button, card, centred};
use crate::ui::{Element, Role, State, Tone, Ui, paragraph, row};

const CUBE_STEP: i16 = 5;

pub struct OptionsPopup {
    pub game: Rc<LoadedGame>,
    pub options: Options,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Ruleset(Ruleset),
    /// Deals a colour, or stops dealing it.
    Deal(Colour),
    Cubes(Colour, i16),
    Honey(i16),
    Done,
}

impl OptionsPopup {
    /// The options after an action, if it changes them and the game allows that.
    fn after(&self, action: Action) -> Option<Options> {
        let options = &self.options;
        let change = match action {
            Action::Ruleset(ruleset) => OptionsChange::Ruleset(ruleset),
            Action::Deal(colour) => OptionsChange::Deal(colour, !options.colours.contains(&colour)),
            Action::Cubes(colour, step) => {
                OptionsChange::Cubes(colour, options.cubes_wanted(colour).saturating_add_signed(step))
            }
            Action::Honey(step) => OptionsChange::Honey(options.honey.saturating_add_signed(step)),
            Action::Done => return None,
        };
        options.after(change).filter(|after| after != options)
    }

    fn counter<'a>(
        &self,
        picture: Element<'a, Action>,
        name: &str,
        count: u16,
        steps: [Action; 2],
    ) -> Element<'a, Action> {
        let steps = steps.map(|action| (action, self.after(action).is_some()));
        row([picture, stepper(name, number(count), steps).fill()]).gap(10.0)
    }

    fn colour(&self, colour: Colour) -> Element<'_, Action> {
        let (name, is_on) =
            (Message(Piece::cube(colour).variant().name).text(), self.options.colours.contains(&colour));
        let state = State { is_enabled: self.after(Action::Deal(colour)).is_some(), is_on };
        let switch = picture(&self.game, colour.token(), is_on).zoomed(1.0, if is_on { 1.0 } else { 0.4 });
        let switch = switch.widget(Action::Deal(colour), Role::Switch, &name, state);
        self.counter(
            switch,
            &name,
            self.options.cubes_wanted(colour),
            [-CUBE_STEP, CUBE_STEP].map(|step| Action::Cubes(colour, step)),
        )
    }
}

impl Screen for OptionsPopup {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &Context) {
        let choice = |&ruleset: &Ruleset| {
            let (name, is_on) = (tr!("ruleset-name", ruleset = ruleset.as_str()), ruleset == self.options.ruleset);
            let face = if is_on { Tone::Main } else { Tone::Plain }.face(name.clone()).height(BUTTON).fill();
            face.widget(Action::Ruleset(ruleset), Role::Choice, name, State { is_enabled: true, is_on })
        };
        let note = |words| paragraph(words, TextStyle::new(38.0, soft_ink()));
        let rulesets = Ruleset::ALL.chunks(3).map(|some| row(some.iter().map(choice)).gap(16.0));
        let notes = [note(tr!("ruleset-help", ruleset = self.options.ruleset.as_str())), note(tr!("colours-help"))];
        let honey = (self.options.honey > 0).then(|| {
            self.counter(
                picture(&self.game, "hive", false),
                &tr!("honey"),
                self.options.honey,
                [-1, 1].map(Action::Honey),
            )
        });
        let done = button(Action::Done, tr!("done"), Tone::Main).width(660.0).default_if(true);
        let contents = rulesets
            .chain(notes)
            .chain(Colour::ALL.iter().map(|&colour| self.colour(colour)))
            .chain(honey)
            .chain([done]);
        ui.show(centred(card(tr!("rules"), contents).gap(12.0)), ui.layout.safe);
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Transition {
        match self.after(action) {
            Some(options) => {
                self.options = options.clone();
                Transition::tell(screen::Action::SetRules(options))
            }
            None if action == Action::Done => Transition::Pop,
            None => Transition::Stay,
        }
    }
}
