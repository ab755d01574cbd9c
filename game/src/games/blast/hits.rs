//! The first phase of a move: all that is blasted, set off and hit.

use blastbox_rules::Cell;
use blastbox_rules::blast::{ChaliceBox, Corner, Effect, Goal, Pattern, Piece, Strike};

use super::Timings;
use super::cast::Cast;
use super::chain::Chain;
use super::look::{self, Spot};
use super::strikes::StrikeAnimation;
use super::tally::Tally;
use crate::animation::{Change, Ease, Time, effect};
use crate::audio::Sound;
use crate::items::{Cue, ItemKind, Pose};
use crate::render::Sprite;
use crate::render::palette::GOLD;

/// How long a piece swells before it bursts.
const SWELL: Time = 0.07;

pub fn animate(cast: &mut Cast, tally: &mut Tally, timings: Timings, effects: &[Effect]) {
    let start = cast.animation.settles;
    let made = effects.iter().find_map(|effect| if let Effect::Made { at, .. } = *effect { Some(at) } else { None });
    let chain = Chain::new(effects, start, timings.rocket_speed);
    let mut hits = Hits { cast, tally, timings, chain, start, made, strike: None, joined: Vec::new() };
    for (index, &effect) in effects.iter().enumerate() {
        hits.follow(effect, &effects[index + 1..]);
    }
}

struct Hits<'a, 'b> {
    cast: &'a mut Cast<'b>,
    tally: &'a mut Tally,
    timings: Timings,
    chain: Chain,
    start: Time,
    /// Where the tapped group leaves a special.
    made: Option<Cell>,
    /// The number of the strike whose effects are being read. A tapped group's blast has none.
    strike: Option<usize>,
    joined: Vec<Cell>,
}

impl Hits<'_, '_> {
    fn time_at(&self, cell: Cell) -> Time {
        self.strike.map_or(self.start + SWELL, |strike| self.chain.reaches(strike, cell))
    }

    fn follow(&mut self, effect: Effect, later: &[Effect]) {
        match effect {
            Effect::Blasted { at } => self.blast(at),
            Effect::Made { at, piece } => self.make(at, piece),
            Effect::Joined { at } => self.joined.push(at),
            Effect::Struck(strike) => self.set_off(strike, later),
            Effect::Turned { at, piece } => {
                let time = self.time_at(at);
                self.cast.burst(Spot::Piece(at), time - SWELL, time, 1.1);
                self.cast.enter_piece(at, look::kind(piece)).pop_in(time, 0.2);
            }
            Effect::Hit { at, piece, leaves } => self.hit(at, piece, leaves),
            Effect::Mown { at, left } => self.mow(at, left),
            Effect::Opened { at } => self.open(at),
            Effect::Scored { at, goal } => self.score(at, goal),
            _ => {}
        }
    }

    fn blast(&mut self, cell: Cell) {
        match self.made {
            Some(target) => self.cast.gather(cell, target, self.start, self.timings.gather_time),
            None => {
                let time = self.time_at(cell);
                self.cast.burst(Spot::Piece(cell), time - SWELL, time, 1.1);
            }
        }
    }

    fn make(&mut self, cell: Cell, piece: Piece) {
        let (made, centre) = (self.start + self.timings.gather_time, self.cast.grid.centre(cell));
        let rank = piece.special().map_or(0, |special| special as u8);
        self.cast.enter_piece(cell, look::kind(piece)).pop_in(made, 0.22);
        let animation = &mut *self.cast.animation;
        animation.sound(self.start, Sound::Gather);
        animation.timeline.flash(effect(Sprite::Ring, centre, 0.9).tinted(GOLD), 2.6 + f32::from(rank), made, 0.3);
        animation.sparks(centre, 8 + 4 * u32::from(rank), 5.0 + f32::from(rank), made);
        animation.hold_until(made + 0.04);
    }

    fn set_off(&mut self, strike: Strike, later: &[Effect]) {
        let number = self.strike.map_or(0, |number| number + 1);
        self.strike = Some(number);
        let own = later.iter().take_while(|effect| !matches!(effect, Effect::Struck(_)));
        let target = |effect: &Effect| {
            if let Effect::Blasted { at } | Effect::Turned { at, .. } = *effect { Some(at) } else { None }
        };
        let is_a_prism = matches!(strike.pattern, Pattern::Colour(_) | Pattern::Turning(..));
        let show = StrikeAnimation {
            strike,
            lit: self.chain.lit(number),
            time: self.chain.goes_off(number),
            speed: self.chain.speed(strike.pattern),
            joined: std::mem::take(&mut self.joined),
            targets: if is_a_prism { own.filter_map(target).collect() } else { Vec::new() },
        };
        show.play(self.cast);
    }

    fn hit(&mut self, cell: Cell, piece: Piece, leaves: Option<Piece>) {
        let (spot, time) = (Spot::Piece(cell), self.time_at(cell));
        match (piece, leaves) {
            (Piece::IcedCube(_), _) => self.cast.burst(Spot::Ice(cell), time, time + 0.02, 1.1),
            (Piece::Balloon | Piece::ColouredBalloon(_), _) => self.cast.burst(spot, time, time + 0.09, 1.3),
            (Piece::Slime, _) => {
                if let Some(slime) = self.cast.actor(spot) {
                    slime.squash(time, 0.45);
                }
                self.cast.burst(spot, time, time + 0.08, 1.0);
            }
            // It stands until its last chalice is out.
            (Piece::ChaliceBox(Corner::BottomLeft), _) => self.cast.burst(spot, time + 0.1, time + 0.2, 1.05),
            (_, None) => self.cast.burst(spot, time, time + 0.02, 1.1),
            (_, Some(rest)) => {
                self.cast.cue(spot, Cue::Hit, time);
                if let Some(actor) = self.cast.turn_into(spot, look::kind(rest), Pose::Plain, time) {
                    actor.tween(time, 0.3, Ease::Wiggle, Change::Turn(0.25));
                }
            }
        }
    }

    fn mow(&mut self, cell: Cell, left: u8) {
        let time = self.time_at(cell);
        self.cast.cue(Spot::Grass(cell), if left == 0 { Cue::Went } else { Cue::Hit }, time);
        for (spot, pose) in [(Spot::Grass(cell), Pose::Plain), (Spot::Tufts(cell), Pose::Ornament)] {
            if left > 0 {
                self.cast.turn_into(spot, look::grass(left), pose, time);
            } else if let Some(grass) = self.cast.remove(spot, time + 0.1) {
                grass.tween(time, 0.1, Ease::In, Change::FadeOut);
            }
        }
    }

    fn open(&mut self, cell: Cell) {
        let (spot, time) = (Spot::Piece(cell), self.time_at(cell));
        self.cast.cue(spot, Cue::Hit, time);
        if let Some(doors) = self.cast.turn_into(spot, ItemKind::ChaliceBox, Pose::Open, time) {
            doors.tween(time, 0.3, Ease::Wiggle, Change::Turn(0.06));
        }
        for number in 0..ChaliceBox::FULL {
            self.cast
                .enter(look::chalice(self.cast.grid, cell, number))
                .pop_in(time + 0.012 * Time::from(number), 0.15);
        }
    }

    fn score(&mut self, cell: Cell, goal: Goal) {
        let (mut time, mut from) = (self.time_at(cell), self.cast.grid.centre(cell));
        let on_a_shelf = |&number: &u8| goal == Goal::Chalices && self.cast.has(Spot::Chalice(cell, number));
        if let Some(number) = (0..ChaliceBox::FULL).rfind(on_a_shelf) {
            let chalice = look::chalice(self.cast.grid, cell, number);
            (time, from) = (time + 0.02, chalice.place.centre);
            self.cast.cue(chalice.spot, Cue::Went, time);
            self.cast.remove(chalice.spot, time);
        }
        self.tally.score(goal, time, from);
    }
}
