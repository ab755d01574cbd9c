//! A level's card: its idea, its goals and its best.

use std::rc::Rc;

use crate::games::{LevelGoal, LoadedGame};
use crate::items::Pose;
use crate::progress::{Earned, Grading, PackId, PackLevel};
use crate::render::palette::{WHITE, alarm, faded, ink, soft_ink};
use crate::render::{Sprite, TextStyle, vec2};
use crate::screens::{Context, Screen, Transition, play, wording};
use crate::text::{shortened, tr};
use crate::ui::widgets::{button, card, centred, plate};
use crate::ui::{Element, Tone, Ui, column, paragraph, row, space, stars, text};

pub struct LevelCard {
    game: Rc<LoadedGame>,
    level: PackLevel,
    goals: Vec<LevelGoal>,
    earned: Earned,
    /// While the level is locked, the title of the one that opens it.
    opened_by: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Play,
    Close,
}

impl LevelCard {
    pub fn new(pack: PackId, stem: &str, context: &mut Context) -> Option<Self> {
        let (game, level) = (context.game(pack.game), context.profile.pack(pack).find(stem)?.clone());
        let progress = context.profile.progress(pack);
        let earned = context.profile.earned_on(&level, &progress);
        context.profile.rate(&level);
        Some(Self { goals: (game.entry.goals)(&level.level), earned, game, level, opened_by: None })
    }

    pub fn opened_by(self, opened_by: Option<String>) -> Self {
        Self { opened_by, ..self }
    }

    fn goals(&self) -> Element<'_, Action> {
        let goal = |&LevelGoal { kind, count, ref words }: &LevelGoal| {
            space().size(170.0, 150.0).shrink().read_as(words.clone()).background(move |painter, area| {
                self.game.board.items.draw(painter, kind, Pose::PLAIN, area.centre(), area.width.min(170.0) * 0.7);
                let style = TextStyle::new(58.0, WHITE).outlined(ink());
                painter.text(&count.to_string(), area.centre() + vec2(40.0, 44.0), style);
            })
        };
        let moves = wording::allowance(&self.level.level).map(|moves| text(moves, TextStyle::new(44.0, ink())));
        let panel = column([row(self.goals.iter().map(goal))].into_iter().chain(moves)).padding(18.0, 10.0, 18.0);
        panel.background(plate(Sprite::Rounded, 44.0, faded(WHITE, 0.75)))
    }
}

impl Screen for LevelCard {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &Context) {
        let (game, PackLevel { level, listed, .. }) = (self.game.entry, &self.level);
        let small = |words| text(words, TextStyle::new(42.0, soft_ink()));
        let marks = context.profile.grading(&self.level).and_then(Grading::marks);
        let contents = [
            level.name().map(|name| text(shortened(name), TextStyle::new(64.0, ink()))),
            listed.is_hard.then(|| text(tr!("hard-level"), TextStyle::new(48.0, alarm()))),
            Some(stars(150.0, self.earned.stars)),
            Some(small(wording::bests(game, self.earned.bests).unwrap_or_else(|| wording::no_score(self.earned)))),
            marks
                .filter(|_| self.earned.is_won())
                .and_then(|marks| wording::next_star(game, self.earned, marks))
                .map(small),
            (!self.goals.is_empty() || level.move_count().is_some()).then(|| self.goals()),
            listed.idea.as_ref().map(|idea| paragraph(wording::idea(idea), TextStyle::new(44.0, ink()))),
            Some(match &self.opened_by {
                Some(fork) => paragraph(tr!("side-path-locked", level = fork), TextStyle::new(48.0, alarm())),
                None => button(Action::Play, tr!("play"), Tone::Main).width(660.0),
            }),
            Some(button(Action::Close, tr!("close"), Tone::Plain).width(660.0)),
        ];
        ui.show(centred(card(wording::level_title(game, &self.level), contents.into_iter().flatten())), ui.layout.safe);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Play => play::choose(self.level.pack, &self.level.stem, context),
            Action::Close => Transition::Pop,
        }
    }
}
