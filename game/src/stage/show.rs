//! One move's animation, and the effects that all games share.

use blastbox_rules::Cell;

use super::ItemScript;
use crate::draw::palette::{GOLD, faded};
use crate::draw::{Area, Figure, Sprite, Vec2, vec2};
use crate::motion::{Actor, Burst, Change, Clock, Ease, Scatter, Time, Timeline};
use crate::sound::Sound;

/// Effects draw in front of every piece.
pub const EFFECTS_LAYER: f32 = 40.0;
const JOLT_TIME: Time = 0.45;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// `rests` is where it ends up, or `None` if it is about to go.
    Piece { token: &'static str, rests: Option<Cell> },
    #[default]
    Effect,
}

pub fn effect(sprite: Sprite, centre: Vec2, width: f32) -> Figure {
    Figure::new(sprite, centre, width).on_layer(EFFECTS_LAYER + 2.0)
}

#[derive(Clone, Debug, Default)]
pub struct Show {
    pub timeline: Timeline<Role>,
    /// When the pieces come to rest.
    pub settles: Time,
    /// When the whole board is shaken.
    pub jolt: Option<Time>,
    pub scatter: Scatter,
    /// Something that the view draws by itself changes until then.
    awake: Option<Time>,
    sounds: Vec<(Time, Sound)>,
    /// The scripts of the scene's templates.
    items: Vec<ItemScript>,
    /// For a piece whose template has been removed from the scene.
    plain_item: ItemScript,
}

impl Show {
    pub fn new(items: Vec<ItemScript>) -> Self {
        Self { items, ..Self::default() }
    }

    pub fn item(&self, token: &str) -> &ItemScript {
        self.items.iter().find(|item| item.token == token).unwrap_or(&self.plain_item)
    }

    /// Ends the running animation, and takes every piece off the stage.
    pub fn cut(&mut self, now: Time) {
        self.timeline.cut(now);
        self.sounds.clear();
        (self.jolt, self.settles) = (None, now);
    }

    pub fn hold_until(&mut self, time: Time) {
        self.settles = self.settles.max(time);
    }

    pub fn stay_awake_until(&mut self, time: Time) {
        self.awake = Some(time);
    }

    pub fn sound(&mut self, time: Time, sound: Sound) {
        self.sounds.push((time, sound));
    }

    /// The sounds that have come due.
    pub fn take_sounds(&mut self, now: Time) -> Vec<Sound> {
        let mut due: Vec<_> =
            self.sounds.extract_if(.., |&mut (time, _)| time <= now).map(|(_, sound)| sound).collect();
        due.dedup();
        due
    }

    pub fn poses(&self, clock: Clock) -> impl Iterator<Item = (Role, Figure)> {
        self.timeline.poses(clock).map(|(&role, figure)| (role, figure))
    }

    pub fn is_moving(&self, now: Time) -> bool {
        // A jolt, and whatever a top bar does, end soon after the pieces.
        now < self.settles + JOLT_TIME || self.awake.is_some_and(|time| now < time) || self.timeline.is_moving(now)
    }

    pub fn shake(&self, clock: Clock) -> Vec2 {
        let jolt = self.jolt.filter(|_| !clock.calm);
        jolt.map_or(Vec2::zeros(), |time| vec2(0.14, 0.09) * clock.eased(time, JOLT_TIME, Ease::Wiggle))
    }

    /// Adds a piece that rests in a cell.
    pub fn place(&mut self, token: &'static str, cell: Cell, figure: Figure) -> &mut Actor<Role> {
        self.timeline.add(Role::Piece { token, rests: Some(cell) }, figure)
    }

    /// The actors that come to rest in a cell.
    pub fn resting_in(&mut self, cell: Cell) -> impl Iterator<Item = &mut Actor<Role>> {
        let rests_there = move |role| matches!(role, Role::Piece { rests, .. } if rests == Some(cell));
        self.timeline.actors.iter_mut().filter(move |actor| rests_there(actor.role))
    }

    /// Where the piece that was drawn at a point comes to rest.
    pub fn piece_at(&self, point: Vec2, drawn: Clock) -> Option<Cell> {
        let pieces = self.timeline.poses(drawn).filter_map(|(role, figure)| match *role {
            Role::Piece { rests, .. } if Area::square(figure.centre, 1.0).contains(point) => {
                Some((figure.layer, rests))
            }
            _ => None,
        });
        pieces.max_by(|a, b| a.0.total_cmp(&b.0))?.1
    }

    /// Brings in the pieces, row by row.
    pub fn pop_in_pieces(&mut self) {
        let start = self.settles;
        for actor in &mut self.timeline.actors {
            if let Role::Piece { rests: Some(cell), .. } = actor.role {
                let time = start + 0.025 * Time::from(cell.y) + 0.01 * Time::from(cell.x);
                actor.pop_in(time, 0.25);
                self.settles = self.settles.max(time + 0.25);
            }
        }
    }

    /// Shows that a move with these cells is refused.
    pub fn wiggle(&mut self, cells: impl IntoIterator<Item = Cell>, now: Time) {
        self.sound(now, Sound::Refuse);
        // It starts a moment ago, so that the first frame already shows it.
        self.tween_cells(cells, |piece| piece.tween(now - 0.02, 0.4, Ease::Wiggle, Change::Turn(0.28)));
    }

    /// Shows the cells that an undo has changed.
    pub fn restore(&mut self, cells: impl IntoIterator<Item = Cell>, now: Time) {
        self.sound(now, Sound::Undo);
        self.tween_cells(cells, |piece| {
            piece.set(now, Change::Scale(0.5)).tween(now, 0.22, Ease::Spring, Change::Scale(2.0))
        });
    }

    /// Draws the eye to a hint's cells.
    pub fn beckon(&mut self, cells: impl IntoIterator<Item = Cell>, now: Time) {
        self.sound(now, Sound::Goal);
        self.tween_cells(cells, |piece| piece.tween(now, 0.35, Ease::Pulse, Change::Scale(1.15)));
    }

    fn tween_cells(
        &mut self,
        cells: impl IntoIterator<Item = Cell>,
        tween: impl Fn(&mut Actor<Role>) -> &mut Actor<Role>,
    ) {
        cells.into_iter().for_each(|cell| self.resting_in(cell).for_each(|piece| _ = tween(piece)));
    }

    /// Something that grows and fades.
    pub fn flash(&mut self, figure: Figure, growth: f32, time: Time, seconds: Time) {
        let flash = self.timeline.flourish(figure, time, seconds);
        flash.tween(time, seconds, Ease::Out, Change::Scale(growth)).tween(
            time,
            seconds,
            Ease::Linear,
            Change::FadeOut,
        );
    }

    pub fn sparks(&mut self, centre: Vec2, count: u32, speed: f32, time: Time) {
        let figure = effect(Sprite::Spark, centre, 0.6).tinted(GOLD);
        let burst = Burst { figure, count, speed, lift: 0.0, gravity: 4.0, seconds: 0.45 };
        self.timeline.burst(time, burst, &mut self.scatter);
    }

    /// A piece breaks into copies of this fragment, as many as its template says.
    pub fn shatter(&mut self, token: &str, figure: Figure, time: Time) {
        let burst =
            Burst { figure, count: self.item(token).debris, speed: 4.5, lift: 4.0, gravity: 30.0, seconds: 0.65 };
        self.timeline.burst(time, burst, &mut self.scatter);
        self.flash(effect(Sprite::Glow, figure.centre, 1.1).tinted(faded(figure.tint, 0.9)), 1.5, time, 0.18);
    }
}
