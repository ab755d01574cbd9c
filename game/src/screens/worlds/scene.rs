//! The short scenes after a win: a thing is mended, or a world ends and gives its postcard.

use std::collections::VecDeque;
use std::convert::Infallible;

use blastbox_rules::World;

use super::postcard;
use crate::animation::{Burst, Change, Clock, Ease, EffectRng, Time, Timeline, together, tween};
use crate::audio::Sound;
use crate::input::Input;
use crate::progress::{Restoration, Thing};
use crate::render::palette::{WHITE, gold, night};
use crate::render::{Figure, Placement, Sprite, TextStyle, Vec2, vec2};
use crate::scenes::{SceneId, Scenery};
use crate::screens::confetti::add_confetti;
use crate::screens::{Context, Kind, Reading, Screen, Transition, wording};
use crate::text::tr;
use crate::ui::widgets::plate;
use crate::ui::{Ui, column, space, text};

/// From a scene's start: when its thing is mended or its postcard has closed round the place, and when it ends.
const CLIMAX: Time = 1.5;
const SECONDS: Time = 4.4;
const CLOSE_UP: f32 = 1.3;

enum Subject {
    Mending(Thing),
    WorldsEnd { world: World, is_whole: bool },
}

/// The scenes that one win has earned, in turn.
#[derive(Default)]
pub struct Scenes {
    subjects: VecDeque<Subject>,
    /// The things that are mended as the first of them begins.
    mended: Vec<String>,
}

impl Scenes {
    pub fn between(before: &Restoration, after: &Restoration) -> Self {
        let end = after.ended_since(before).map(|ended| Subject::WorldsEnd {
            is_whole: after.count_mended(&ended.world) == ended.world.mendings.len(),
            world: ended.world.clone(),
        });
        Self {
            subjects: after.mended_since(before).into_iter().map(Subject::Mending).chain(end).collect(),
            mended: before.mended().map(|thing| thing.mending.thing).collect(),
        }
    }

    /// Plays them, and then does what is `next`.
    pub fn then(mut self, next: Transition) -> Transition {
        let Some(subject) = self.subjects.pop_front() else { return next };
        let (before, timeline) = (Scenery::with(self.mended.clone()), effects(&subject));
        if let Subject::Mending(thing) = &subject {
            self.mended.push(thing.mending.thing.clone());
        }
        let after = Scenery::with(self.mended.clone());
        Transition::push(Scene {
            subject,
            before,
            after,
            timeline,
            began: Time::MAX,
            is_heard: false,
            next: self.then(next),
        })
    }
}

struct Scene {
    subject: Subject,
    /// The place before the climax, and from then on.
    before: Scenery,
    after: Scenery,
    /// Round the thing or the middle of the screen, and from the time 0.
    timeline: Timeline,
    began: Time,
    is_heard: bool,
    next: Transition,
}

/// Stars stream into a thing, and a puff of smoke hides the change.
fn effects(subject: &Subject) -> Timeline {
    let (mut timeline, mut scatter) = (Timeline::default(), EffectRng::default());
    if let Subject::WorldsEnd { .. } = subject {
        add_confetti(&mut timeline, CLIMAX);
        return timeline;
    }
    for star in 0..7_u8 {
        let from = vec2(scatter.between(-700.0, 700.0), 1500.0);
        let flight = together([
            tween(0.6, Ease::In, Change::MoveTo(Vec2::zeros())),
            tween(0.6, Ease::Pulse, Change::MoveBy(vec2(from.x * 0.3, -500.0))),
            tween(0.6, Ease::Linear, Change::Turn(5.0)),
        ]);
        timeline.flourish(Figure::new(Sprite::StarGold, from, 130.0), CLIMAX - 0.65 - 0.08 * Time::from(star), flight);
    }
    let at_the_thing = |sprite, width| Figure::new(sprite, Vec2::zeros(), width);
    timeline.flash(at_the_thing(Sprite::Glow, 900.0), 1.8, CLIMAX - 0.08, 0.7);
    timeline.flash(at_the_thing(Sprite::Ring, 300.0).tinted(gold()), 4.0, CLIMAX, 0.6);
    for (figure, count, speed) in
        [(at_the_thing(Sprite::Smoke, 300.0), 9, 620.0), (at_the_thing(Sprite::Spark, 90.0).tinted(gold()), 22, 800.0)]
    {
        Burst { figure, count, speed, lift: 80.0, gravity: 150.0, seconds: 0.8 }.add_to(
            &mut timeline,
            CLIMAX - 0.05,
            &mut scatter,
        );
    }
    timeline
}

impl Scene {
    /// The scene's heading, and what is said at its climax.
    fn words(&self) -> (String, String) {
        match &self.subject {
            Subject::Mending(Thing { mending, .. }) => (wording::thing_name(mending), wording::thing_cheer(mending)),
            Subject::WorldsEnd { is_whole: true, .. } => (tr!("world-restored"), tr!("postcard-earned")),
            Subject::WorldsEnd { .. } => (tr!("world-finished"), tr!("postcard-earned")),
        }
    }

    /// The clock from the scene's start.
    fn own(&self, clock: Clock) -> Clock {
        Clock { now: clock.now - self.began, ..clock }
    }

    fn closing(clock: Clock) -> f32 {
        if clock.calm { 1.0 } else { clock.eased(CLIMAX - 0.7, 0.7, Ease::InOut) }
    }

    fn close(&mut self) -> Transition {
        Transition::Pop.then(std::mem::replace(&mut self.next, Transition::Stay))
    }
}

impl Screen for Scene {
    type Action = Infallible;

    fn kind(&self) -> Kind {
        Kind::Full(SceneId::Backdrop)
    }

    fn place(&self) -> Option<&str> {
        match &self.subject {
            Subject::Mending(Thing { place, .. }) | Subject::WorldsEnd { world: World { place, .. }, .. } => {
                place.as_deref()
            }
        }
    }

    fn scenery(&self, _: Scenery, clock: Clock) -> Scenery {
        let clock = self.own(clock);
        let scenery = if clock.now < CLIMAX { &self.before } else { &self.after }.clone();
        let nearness = if clock.calm { 0.0 } else { clock.eased(0.2, CLIMAX - 0.3, Ease::InOut) };
        match &self.subject {
            Subject::Mending(thing) => {
                Scenery { focus: Some(thing.mending.thing.clone()), zoom: 1.0 + (CLOSE_UP - 1.0) * nearness, ..scenery }
            }
            Subject::WorldsEnd { .. } => {
                // The card has to cover the edges before the place draws back from them.
                Scenery { zoom: 1.0 - (1.0 - postcard::ZOOM) * Self::closing(clock).powi(3), ..scenery }
            }
        }
    }

    fn draw(&mut self, ui: &mut Ui<Infallible>, context: &Context) {
        let (clock, (heading, cheer)) = (self.own(ui.clock), self.words());
        if let Subject::WorldsEnd { world, is_whole } = &self.subject {
            postcard::draw(ui.painter, ui.layout, world, *is_whole, Self::closing(clock));
        }
        let origin = context.focus.unwrap_or(ui.layout.safe.centre());
        for placed in self.timeline.at(clock) {
            ui.painter.figure(placed.figure.placed(Placement { origin, scale: 1.0 }));
        }
        let cheer = column([text(cheer, TextStyle::new(56.0, WHITE))]).padding(0.0, 30.0, 0.0).height(110.0);
        let arrival = clock.eased(CLIMAX + 0.2, 0.35, Ease::Spring);
        let parts = [
            text(heading, TextStyle::new(104.0, gold()).outlined(night())).height(250.0),
            space().grow(1.0),
            cheer.background(plate(Sprite::Rounded, 56.0, night())).zoomed(arrival, arrival.min(1.0)),
            text(tr!("tap-to-continue"), TextStyle::new(40.0, WHITE).outlined(night())).height(70.0),
        ];
        ui.show(column(parts), ui.layout.column(1000.0));
    }

    fn act(&mut self, action: Infallible, _: &mut Context) -> Transition {
        match action {}
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Option<Transition> {
        matches!(input, Input::Release(_) | Input::Key(_) | Input::Typed(..)).then(|| self.close())
    }

    fn update(&mut self, _: bool, context: &mut Context) -> Transition {
        let now = self.own(context.clock).now;
        if now >= CLIMAX && !std::mem::replace(&mut self.is_heard, true) {
            context.sounds.extend([Sound::Stamp, Sound::Unlock]);
        }
        if now >= SECONDS { self.close() } else { Transition::Stay }
    }

    fn reading(&self) -> Reading {
        Reading { title: Some(self.words().0), ..Reading::default() }
    }

    fn is_moving(&self, _: Time) -> bool {
        true
    }

    fn shown(&mut self, context: &mut Context) {
        self.began = context.clock.now;
        // The scene closes by itself, before a screen reader could be taken through it.
        context.announcements.push(self.words().1);
    }
}
