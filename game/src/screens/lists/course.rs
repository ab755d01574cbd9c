//! The levels of a pack's course.

use std::rc::Rc;

use super::parts::{PITCH, Summary, note, show_card};
use crate::animation::{Clock, Ease, Time};
use crate::audio::Sound;
use crate::games::LoadedGame;
use crate::progress::PackId;
use crate::render::palette::gold;
use crate::render::{Area, Figure, Placement, Sprite, vec2};
use crate::screens::{Context, Screen, Transition, play};
use crate::text::tr;
use crate::ui::{Element, Tone, Ui, custom, list};

/// Counted from the opening of the list: a new level's lock shakes, and then gives way.
const UNLOCK_TIME: Time = 0.9;

pub struct LevelList {
    game: Rc<LoadedGame>,
    pack: PackId,
    rows: Vec<Row>,
    /// The stem of the first level that is not won.
    current: Option<String>,
    /// The level that comes into view first, until it has.
    reveal: Option<String>,
    /// The level that is seen to change from Locked to Play.
    unlocking: Option<String>,
    /// When that happens, and whether it has been heard.
    unlocks: Option<(Time, bool)>,
    heading: Option<String>,
}

struct Row {
    stem: String,
    summary: Summary,
    is_open: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Action {
    Play(String),
    Close,
}

impl LevelList {
    pub fn new(pack: PackId, context: &mut Context) -> Self {
        context.downloader.retry(context.clock.now);
        if pack.is_classic() {
            context.profile.rate_own_levels(pack.game);
        }
        let (rows, current, reveal, unlocking, unlocks, heading) = Default::default();
        let mut list = Self { game: context.game(pack.game), pack, rows, current, reveal, unlocking, unlocks, heading };
        list.read_levels(context);
        Self { reveal: list.current.clone(), ..list }
    }

    pub fn with_heading(self, heading: String) -> Self {
        Self { heading: Some(heading), ..self }
    }

    /// After a game: it shows the level that this has unlocked, or else the one that was played.
    pub fn after(self, played: Option<String>, unlocked: Option<String>) -> Self {
        Self { reveal: unlocked.clone().or(played), unlocking: unlocked, ..self }
    }

    fn read_levels(&mut self, context: &mut Context) {
        let (progress, profile) = (context.profile.progress(self.pack), &context.profile);
        let pack = profile.pack(self.pack);
        self.current = pack.current(&progress).map(|level| level.stem.clone());
        let are_open = pack.open_levels(&progress).into_iter().chain(std::iter::repeat(true));
        let rows = pack.course().iter().chain(pack.own()).zip(are_open).map(|(level, is_open)| Row {
            stem: level.stem.clone(),
            summary: Summary::of(&self.game, level, profile.earned_on(level, &progress)),
            is_open,
        });
        self.rows = rows.collect();
    }

    fn row<'a>(&'a self, row: &'a Row, clock: Clock) -> Element<'a, Action> {
        let unlocks = self.unlocks.filter(|_| self.unlocking.as_ref() == Some(&row.stem)).map(|(time, _)| time);
        let face = match row.is_open && unlocks.is_none_or(|time| clock.now >= time) {
            true => Tone::Main.face(tr!("play")),
            false => Tone::Muted.face(tr!("locked")),
        };
        let button =
            face.pressable(Action::Play(row.stem.clone()), tr!("play-level", level = &row.summary.title), row.is_open);
        let button = button.default_if(self.current.as_ref() == Some(&row.stem));
        let place = custom(move |ui, area| {
            let first = ui.painter.quads.len();
            ui.show(button, area);
            if let Some(time) = unlocks {
                draw_unlocking(ui, first, area, time);
            }
        });
        row.summary.row(&self.game, [place.size(256.0, 140.0)])
    }
}

/// Animates a button that was drawn from the painter's quad `first` on.
fn draw_unlocking(Ui { painter, clock, .. }: &mut Ui<Action>, first: usize, button: Area, time: Time) {
    let mut placement = Placement::zoom(button.centre(), 1.0 + 0.18 * clock.eased(time, 0.35, Ease::Pulse));
    placement.origin.x += 12.0 * clock.eased(time - 0.45, 0.45, Ease::Wiggle);
    painter.transform_from(first, placement, 1.0);
    let flown = clock.eased(time, 0.55, Ease::Out);
    if clock.now >= time && flown < 1.0 && !clock.calm {
        for angle in (0..10_u8).map(|index| f32::from(index) * 0.63) {
            let place = button.centre() + vec2(angle.cos() * 1.4, angle.sin()) * (50.0 + 80.0 * flown);
            painter.figure(Figure::new(Sprite::Spark, place, 70.0 * (1.0 - flown)).tinted(gold()));
        }
    }
}

impl Screen for LevelList {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &Context) {
        let reveal = self.reveal.take().and_then(|stem| self.rows.iter().position(|row| row.stem == stem));
        let (this, clock) = (&*self, ui.clock);
        let rows = list(self.rows.len(), PITCH, reveal, move |index| this.row(&this.rows[index], clock));
        let footnote = context.downloader.footnote().filter(|_| context.profile.pack(self.pack).rules.has_downloads);
        let contents = [self.heading.as_deref().map(note), Some(rows), footnote.as_deref().map(note)];
        show_card(ui, tr!("levels"), contents.into_iter().flatten(), Action::Close);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Play(stem) => play::choose(self.pack, &stem, context),
            Action::Close => Transition::Pop,
        }
    }

    fn update(&mut self, _: bool, context: &mut Context) -> Transition {
        if let Some((time, is_heard @ false)) = &mut self.unlocks
            && context.clock.now >= *time
        {
            context.sounds.push(Sound::Unlock);
            *is_heard = true;
        }
        Transition::Stay
    }

    fn is_moving(&self, now: Time) -> bool {
        self.unlocks.is_some_and(|(time, _)| now < time + 0.6)
    }

    fn refresh(&mut self, context: &mut Context) {
        self.game = context.game(self.game.name());
        self.read_levels(context);
    }

    fn shown(&mut self, context: &mut Context) {
        if self.unlocking.is_some() && self.unlocks.is_none() {
            self.unlocks = Some((context.clock.now + UNLOCK_TIME, false));
        }
    }
}
