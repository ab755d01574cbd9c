//! My Levels: the player's own levels, and the way to the designer.

use std::rc::Rc;

use super::earlier::EarlierList;
use super::parts::{PITCH, Summary, note, show_card};
use crate::games::LoadedGame;
use crate::render::Sprite;
use crate::screens::{Answer, Context, Screen, Transition, designer, play};
use crate::text::tr;
use crate::ui::widgets::{IconButton, button};
use crate::ui::{Element, Tone, Ui, list, row};

pub struct OwnLevelList {
    game: Rc<LoadedGame>,
    rows: Vec<Row>,
    /// The number of the level that comes into view first, until it has.
    reveal: Option<u32>,
    heading: Option<String>,
    /// There is a draft with unsaved changes.
    has_draft: bool,
    /// Some level has been replaced or deleted.
    has_earlier: bool,
}

struct Row {
    number: u32,
    stem: String,
    summary: Summary,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Action {
    Play(String),
    Edit(u32),
    New,
    ContinueDraft,
    Earlier,
    /// The level with this number has been brought back.
    Restored(u32),
    Close,
}

impl OwnLevelList {
    pub fn new(game: Rc<LoadedGame>, context: &mut Context) -> Self {
        context.profile.library().reload_own_levels(game.name());
        context.profile.rate_own_levels(game.name());
        let has_earlier = !context.profile.library().earlier_levels(game.name()).is_empty();
        let has_draft = designer::unsaved_draft(game.name(), context).is_some();
        let mut list = Self { rows: Vec::new(), game, reveal: None, heading: None, has_draft, has_earlier };
        list.refresh(context);
        list
    }

    pub fn revealing(self, number: Option<u32>) -> Self {
        Self { reveal: number, ..self }
    }

    pub fn showing(self, number: u32, heading: String) -> Self {
        Self { reveal: Some(number), heading: Some(heading), ..self }
    }

    fn row<'a>(&'a self, Row { number, stem, summary }: &'a Row) -> Element<'a, Action> {
        let edit = IconButton::new(tr!("edit-level", level = &summary.title), Sprite::IconEdit);
        let play = button(Action::Play(stem.clone()), tr!("play"), Tone::Main).size(236.0, 140.0);
        let play = play.called(tr!("play-level", level = &summary.title));
        summary.row(&self.game, [edit.element(Action::Edit(*number), 136.0), play])
    }
}

impl Answer for Action {
    type To = OwnLevelList;
}

impl Screen for OwnLevelList {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &Context) {
        let reveal = self.reveal.take().and_then(|number| self.rows.iter().position(|row| row.number == number));
        let this = &*self;
        let heading = self.heading.clone().or(self.rows.is_empty().then(|| tr!("my-levels-empty")));
        let wide = |action, label, tone| button(action, label, tone).size(436.0, 146.0).shrink();
        let foot = [
            self.has_earlier
                .then(|| IconButton::labelled(tr!("earlier"), Sprite::IconUndo).element(Action::Earlier, 146.0)),
            self.has_draft.then(|| wide(Action::ContinueDraft, tr!("continue-draft"), Tone::Caution).default_if(true)),
            Some(wide(Action::New, tr!("new-level"), Tone::Main).default_if(!self.has_draft)),
        ];
        let rows = list(self.rows.len(), PITCH, reveal, move |index| this.row(&this.rows[index]));
        let contents =
            heading.as_deref().map(note).into_iter().chain([rows, row(foot.into_iter().flatten()).gap(14.0)]);
        show_card(ui, tr!("my-levels"), contents, Action::Close);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let game = self.game.clone();
        match action {
            Action::Play(stem) => play::choose(game.name().into(), &stem, context),
            Action::Edit(number) => designer::ask_to_open(game, Some(number), context),
            Action::New => designer::ask_to_open(game, None, context),
            Action::ContinueDraft => designer::resume(game, context),
            Action::Earlier => Transition::push(EarlierList::new(game, context)),
            Action::Restored(number) => {
                *self = Self::new(game, context).showing(number, tr!("level-restored"));
                Transition::Stay
            }
            Action::Close => Transition::Pop,
        }
    }

    fn refresh(&mut self, context: &mut Context) {
        self.game = context.game(self.game.name());
        let (progress, profile) = (context.profile.progress(self.game.name()), &context.profile);
        let rows = profile.pack(self.game.name()).own().iter().filter_map(|level| {
            Some(Row {
                number: level.own_number()?,
                stem: level.stem.clone(),
                summary: Summary::of(&self.game, level, profile.earned_on(level, &progress)),
            })
        });
        self.rows = rows.collect();
    }

    /// A level may have been won on top of it.
    fn shown(&mut self, context: &mut Context) {
        self.refresh(context);
    }
}
