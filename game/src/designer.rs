//! The level designer inside the game: an easel, a brush, and a bot's opinion.

use blastbox_rules::{Draft, Easel, Finding, Search};

use crate::catalogue::entry;
use crate::draw::{Placement, Vec2, counted};
use crate::input::Key;
use crate::stage::Plan;

/// The bot gives up within five seconds at sixty frames a second.
const MOST_WORK: u64 = 4_000_000;

/// A number of a draft that can be stepped up and down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dimension {
    Width,
    Height,
    Layers,
    Allowance,
}

pub struct Designer {
    pub easel: Easel,
    /// The own level that it was loaded from or saved as.
    pub number: Option<u32>,
    pub brush: usize,
    /// The layer that is being painted.
    pub layer: u8,
    /// A picture of the whole, in a game with layers.
    pub portrait: Option<Plan>,
    /// The picture of the draft, and where it was last drawn.
    pub plan: Plan,
    pub placement: Placement,
    /// The keyboard's place among the plan's cells, while the keyboard is on the board.
    pub cursor: Option<usize>,
    /// The first fault, or what the bot has found. It is good news if `true`.
    pub verdict: (String, bool),
    search: Option<Search>,
}

impl Designer {
    pub fn new(draft: Draft, number: Option<u32>) -> Self {
        let (plan, placement, verdict) = Default::default();
        let mut designer = Self {
            easel: Easel::new(draft),
            number,
            brush: 1,
            layer: 0,
            portrait: None,
            plan,
            placement,
            cursor: None,
            verdict,
            search: None,
        };
        designer.review();
        designer
    }

    pub fn draft(&self) -> &Draft {
        self.easel.draft()
    }

    /// Starts a stroke at a point of the layout, or goes on with one. Says whether it is on the board.
    pub fn stroke_to(&mut self, point: Vec2, is_first: bool) -> bool {
        let found = self.plan.cell_at(self.placement.inward(point)).filter(|&(_, is_inside)| is_inside || !is_first);
        let Some((cell, _)) = found else { return false };
        self.easel.stroke_to(cell, self.draft().palette()[self.brush]);
        (self.plan, self.cursor) = (Plan::of(self.draft(), self.layer), None);
        true
    }

    /// Enter paints the keyboard's cell, and an arrow moves it. Says whether the keyboard is still on the board.
    pub fn steer(&mut self, key: Key) -> bool {
        let Some(&(cell, centre)) = self.cursor.and_then(|index| self.plan.cells.get(index)) else { return false };
        match key.direction() {
            Some(direction) => {
                let next = self
                    .plan
                    .cell_at(centre + direction + Vec2::x() * 0.01)
                    .filter(|&(next, is_inside)| is_inside && next != cell);
                self.cursor = next.and_then(|(next, _)| self.plan.cells.iter().position(|&(it, _)| it == next));
            }
            None if key == Key::Confirm => self.easel.stroke_to(cell, self.draft().palette()[self.brush]),
            None => {}
        }
        self.cursor.is_some()
    }

    /// `None` if the draft has no such number.
    pub fn value(&self, dimension: Dimension) -> Option<(&'static str, u32)> {
        let (draft, (width, height)) = (self.draft(), self.draft().size());
        let is_resizable = || [-1, 1].into_iter().any(|step| self.stepped(Dimension::Width, step).is_some());
        match dimension {
            Dimension::Width => is_resizable().then_some(("Width", width.into())),
            Dimension::Height => is_resizable().then_some(("Height", height.into())),
            Dimension::Layers => draft.can_have_layers().then_some(("Layers", draft.layers().into())),
            Dimension::Allowance => draft.allowance().map(|name| (name, draft.move_count().into())),
        }
    }

    /// The draft with a number changed, if its game allows that.
    pub fn stepped(&self, dimension: Dimension, step: i8) -> Option<Draft> {
        let (mut draft, (width, height)) = (self.draft().clone(), self.draft().size());
        let moved = |value: u8| value.checked_add_signed(step).map(u32::from);
        match dimension {
            Dimension::Width => draft.resize(moved(width)?, height.into()).ok()?,
            Dimension::Height => draft.resize(width.into(), moved(height)?).ok()?,
            Dimension::Layers => draft.set_layers(moved(draft.layers())?).ok()?,
            Dimension::Allowance => {
                draft.set_move_count(draft.move_count().checked_add_signed(step.into()).filter(|&it| it > 0)?)
            }
        }
        Some(draft)
    }

    /// Renews all that follows from the draft.
    pub fn review(&mut self) {
        self.layer = self.layer.min(self.draft().layers() - 1);
        self.portrait = self.draft().can_have_layers().then(|| Plan::portrait(self.draft()));
        self.plan = Plan::of(self.draft(), self.layer).with_faults(self.draft());
        let level = self.draft().level();
        self.verdict = match &level {
            Ok(_) => ("The bot is trying it…".into(), true),
            // The marks say where, so the message leaves out the place in the file.
            Err(fault) => {
                (format!("Not ready: {}.", fault.to_string().split_once(": ").map_or("", |(_, what)| what)), false)
            }
        };
        self.search = level.ok().map(|level| Search::within(&level, 0, MOST_WORK));
    }

    /// Lets the bot do some work, and says whether it has more to do.
    pub fn think(&mut self, work: u64) -> bool {
        let game = entry(self.draft().game());
        self.verdict = match self.search.as_mut().and_then(|search| search.step(work)) {
            None => return self.search.is_some(),
            Some(Finding::Solution(record)) => match record.score().filter(|_| game.name.is_for_score()) {
                Some(score) => (format!("The bot scores {}.", (game.describe_score)(score)), true),
                None if game.course.counts_moves => {
                    (format!("It can be won, in {} at the fewest.", counted(record.move_count() as u32, "move")), true)
                }
                None => (format!("The bot wins it in {}.", counted(record.move_count() as u32, "move")), true),
            },
            Some(Finding::Impossible) if game.name.is_for_score() => ("Nothing can be scored here.".into(), false),
            Some(Finding::Impossible) => ("The bot tried every way, and none wins.".into(), false),
            Some(_) => ("The bot found no way to win.".into(), false),
        };
        self.search = None;
        false
    }
}
