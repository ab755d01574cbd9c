//! A pack's map: a road that climbs through its worlds, with Rosie at the current level.

mod card;
mod land;
mod stops;
mod trail;

use blastbox_rules::World;

use super::{Context, Kind, Reading, Screen, Transition, play, wording};
use crate::animation::{Clock, Ease, Time};
use crate::audio::Sound;
use crate::progress::{Earned, PackId, Restoration};
use crate::render::palette::{WHITE, night};
use crate::render::{Area, Sprite, TextStyle, vec2};
use crate::scenes::{SceneId, Scenery};
use crate::text::tr;
use crate::ui::widgets::{IconButton, button, plate};
use crate::ui::{Tone, Ui, column, row, scrolling, space, star_count, text};
pub use card::LevelCard;
use land::Land;
use trail::{Stop, Trail};

/// The heights of the bars above and below the trail.
const BARS: [f32; 2] = [190.0, 230.0];
/// Rosie sets out this long after the map has come back into sight, and takes this long.
const WALK: [Time; 2] = [0.45, 1.1];

pub struct Map {
    pack: PackId,
    worlds: Vec<World>,
    trail: Trail,
    /// The stars of all games, which have mended the things by the road.
    stars: u32,
    /// The stop at which Rosie stands, or to which she walks.
    current: usize,
    /// When she leaves the stop before it.
    sets_out: Option<Time>,
    /// The stop that comes into view next.
    reveal: Option<usize>,
    /// The world in the middle of the screen.
    world_in_view: usize,
    is_changing_worlds: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Action {
    /// Shows the card of the level with this stem.
    Look(String),
    PlayCurrent,
    Back,
}

impl Map {
    pub fn new(pack: PackId, context: &mut Context) -> Self {
        let (trail, current) = Trail::of(pack, context);
        Self {
            pack,
            worlds: context.profile.pack(pack).worlds.clone(),
            world_in_view: trail.stops.get(current).map_or(0, |stop| stop.world),
            trail,
            stars: Restoration::of(&mut context.profile).stars,
            current,
            sets_out: None,
            reveal: Some(current),
            is_changing_worlds: false,
        }
    }

    /// A level that is yet to be made has no card.
    fn offer(&self, stem: &str, context: &mut Context) -> Transition {
        let locked = self.trail.all().find(|stop| stop.stem == stem && !stop.is_open);
        match LevelCard::new(self.pack, stem, context) {
            Some(card) => Transition::push(card.opened_by(locked.and_then(|stop| stop.fork.clone()))),
            None => play::choose(self.pack, stem, context),
        }
    }

    /// How far she has come, from 0 to 1.
    fn walked(&self, clock: Clock) -> f32 {
        self.sets_out.map_or(1.0, |time| clock.eased(time, WALK[1], Ease::InOut))
    }

    fn earned_in(&self, world: usize) -> Vec<Earned> {
        self.trail.all().filter(|stop| stop.world == world).filter_map(|stop| stop.earned).collect()
    }

    fn world_name(&self) -> String {
        self.worlds.get(self.world_in_view).map(wording::world_name).unwrap_or_default()
    }

    fn draw_bars(&self, ui: &mut Ui<Action>) {
        let heading = [
            text(self.world_name(), TextStyle::new(60.0, WHITE)),
            star_count(wording::stars(&self.earned_in(self.world_in_view)), TextStyle::new(42.0, WHITE)),
        ];
        let heading = column(heading).height(156.0).fill().background(plate(Sprite::Rounded, 60.0, night()));
        let top = row([IconButton::new(tr!("back"), Sprite::IconBack).element(Action::Back, 150.0), heading]);
        let play = self.trail.stops.get(self.current).map(|stop| {
            button(Action::PlayCurrent, tr!("play-level", level = &stop.title), Tone::Main)
                .size(700.0, 170.0)
                .default_if(true)
        });
        let parts = [top.gap(20.0).height(BARS[0]), space().grow(1.0), column(play).height(BARS[1])];
        ui.show(column(parts), ui.layout.column(1000.0));
    }
}

impl Screen for Map {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Full(SceneId::Backdrop)
    }

    fn place(&self) -> Option<&str> {
        self.worlds.get(self.world_in_view)?.place.as_deref()
    }

    fn scenery(&self, usual: Scenery, _: Clock) -> Scenery {
        Scenery { is_covered: self.worlds.iter().all(|world| land::ground(world).is_some()), ..usual }
    }

    fn draw(&mut self, ui: &mut Ui<Action>, _: &Context) {
        let safe = ui.layout.safe;
        let window = Area { top: safe.top + BARS[0], height: safe.height - BARS[0] - BARS[1], ..safe };
        let reveal = self.reveal.take().map(|stop| self.trail.depth_of(stop) - window.height * 0.1);
        let offset = scrolling(ui, window, self.trail.length(), reveal, |ui, offset| {
            let origin = vec2(safe.centre().x, window.top - offset);
            let land =
                Land { trail: &self.trail, worlds: &self.worlds, stars: self.stars, origin, window: ui.layout.window };
            stops::draw(ui, &land, self.current, self.walked(ui.clock));
        });
        let world = self.trail.nearest(offset + window.height / 2.0).map_or(0, |stop: &Stop| stop.world);
        self.is_changing_worlds = std::mem::replace(&mut self.world_in_view, world) != world;
        self.draw_bars(ui);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Look(stem) => self.offer(&stem, context),
            Action::PlayCurrent => play::choose(self.pack, &self.trail.stops[self.current].stem, context),
            Action::Back => Transition::Pop,
        }
    }

    fn update(&mut self, _: bool, context: &mut Context) -> Transition {
        if self.sets_out.take_if(|&mut time| context.clock.now >= time + WALK[1]).is_some() {
            context.sounds.push(Sound::Unlock);
        }
        Transition::Stay
    }

    fn reading(&self) -> Reading {
        Reading { title: Some(self.world_name()), ..Reading::default() }
    }

    fn is_moving(&self, _: Time) -> bool {
        self.sets_out.is_some() || self.is_changing_worlds
    }

    fn refresh(&mut self, context: &mut Context) {
        self.shown(context);
    }

    fn shown(&mut self, context: &mut Context) {
        let (trail, current) = Trail::of(self.pack, context);
        if current != self.current {
            self.sets_out = (current == self.current + 1).then_some(context.clock.now + WALK[0]);
            self.reveal = Some(current);
            self.world_in_view = trail.stops[current].world;
        }
        self.worlds.clone_from(&context.profile.pack(self.pack).worlds);
        self.world_in_view = self.world_in_view.min(self.worlds.len().saturating_sub(1));
        self.reveal = self.reveal.map(|stop| stop.min(trail.stops.len() - 1));
        self.trail = trail;
        self.stars = Restoration::of(&mut context.profile).stars;
        self.current = current;
    }
}
