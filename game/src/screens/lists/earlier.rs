//! Own levels as they were before they were replaced or deleted.

use std::rc::Rc;

use super::own;
use super::parts::{PITCH, Summary, note, show_card};
use crate::games::LoadedGame;
use crate::progress::EarlierLevel;
use crate::screens::dialog::Dialog;
use crate::screens::{Context, Screen, Transition, wording};
use crate::text::{day_and_month, tr};
use crate::ui::widgets::button;
use crate::ui::{Tone, Ui, list};

pub struct EarlierList {
    game: Rc<LoadedGame>,
    /// The latest first.
    rows: Vec<(EarlierLevel, Summary)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Restore(usize),
    Close,
}

impl EarlierList {
    pub fn new(game: Rc<LoadedGame>, context: &mut Context) -> Self {
        let earlier = context.profile.library().earlier_levels(game.name());
        let row = |earlier: EarlierLevel| {
            let (level, pack) = (earlier.level()?, context.profile.pack(game.name()));
            let fate =
                if pack.find_own(earlier.number).is_some() { tr!("level-replaced") } else { tr!("level-deleted") };
            let dated = earlier.day.map(|day| tr!("earlier-dated", fate = &fate, date = day_and_month(day)));
            let fate = dated.unwrap_or(fate);
            Some((earlier, Summary::new(wording::own_title(level.name().unwrap_or_default()), level, fate)))
        };
        Self { rows: earlier.into_iter().filter_map(row).collect(), game }
    }
}

impl Screen for EarlierList {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &Context) {
        let this = &*self;
        let rows = list(self.rows.len(), PITCH, None, move |index| {
            let summary = &this.rows[index].1;
            let restore = button(Action::Restore(index), tr!("restore"), Tone::Main).size(290.0, 140.0);
            summary.row(&this.game, [restore.called(tr!("restore-level", level = &summary.title))])
        });
        show_card(ui, tr!("earlier-levels"), [note(&tr!("earlier-help")), rows], Action::Close);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let Action::Restore(index) = action else { return Transition::Pop };
        match context.profile.library().bring_back(self.game.name(), &self.rows[index].0) {
            Ok(number) => Transition::answer(own::Action::Restored(number)),
            Err(trouble) => Transition::push(Dialog::note(
                tr!("not-saved"),
                tr!("level-not-saved", cause = wording::cause(&trouble)),
            )),
        }
    }
}
