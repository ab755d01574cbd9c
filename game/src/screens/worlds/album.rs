//! The album: a page for each world, which shows it as the stars have left it, and as a postcard once that is earned.

use super::{Outlook, postcard};
use crate::animation::Clock;
use crate::progress::{Restoration, RunDownWorld};
use crate::render::palette::{WHITE, night};
use crate::render::theme::theme;
use crate::render::{Sprite, TextStyle};
use crate::scenes::{SceneId, Scenery};
use crate::screens::{Context, Kind, Reading, Screen, Transition, wording};
use crate::text::tr;
use crate::ui::widgets::{IconButton, plate, themed};
use crate::ui::{Element, Ui, column, paragraph, row, space, text};

pub struct Album {
    restoration: Restoration,
    page: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Earlier,
    Later,
    Back,
}

impl Album {
    /// Opens at the world that is being mended.
    pub fn new(context: &mut Context) -> Self {
        let restoration = Restoration::of(&mut context.profile);
        let is_unfinished = |it: &RunDownWorld| restoration.count_mended(&it.world) < it.world.mendings.len();
        Self { page: restoration.worlds.iter().position(is_unfinished).unwrap_or(0), restoration }
    }

    fn world(&self) -> Option<&RunDownWorld> {
        self.restoration.worlds.get(self.page)
    }

    fn has_postcard(&self) -> bool {
        self.world().is_some_and(|world| self.restoration.has_postcard(world))
    }

    /// What is next on this page: a thing to mend, or the postcard.
    fn caption<'a>(&self, world: &RunDownWorld, outlook: &'a Option<Outlook>) -> Element<'a, Action> {
        match outlook.as_ref().filter(|it| world.world.mendings.contains(&it.thing.mending)) {
            Some(outlook) => {
                let parts = column([outlook.name(44.0), outlook.meter()]).padding(8.0, 30.0, 26.0);
                parts.background(themed(&theme().panel, 50.0))
            }
            None if self.has_postcard() => space(),
            None => {
                let words = paragraph(tr!("postcard-to-earn"), TextStyle::new(36.0, WHITE));
                column([words]).padding(0.0, 20.0, 0.0).background(plate(Sprite::Rounded, 50.0, night()))
            }
        }
    }
}

impl Screen for Album {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Full(SceneId::Backdrop)
    }

    fn place(&self) -> Option<&str> {
        self.world()?.world.place.as_deref()
    }

    fn scenery(&self, usual: Scenery, _: Clock) -> Scenery {
        Scenery { zoom: if self.has_postcard() { postcard::ZOOM } else { 1.0 }, ..usual }
    }

    fn draw(&mut self, ui: &mut Ui<Action>, _: &Context) {
        let (Some(page), outlook) = (self.world(), Outlook::of(&self.restoration)) else { return };
        let (world, mended) = (&page.world, self.restoration.count_mended(&page.world));
        if self.has_postcard() {
            postcard::draw(ui.painter, ui.layout, world, mended == world.mendings.len(), 1.0);
        }
        let progress = [tr!("album"), tr!("things-mended", count = mended, all = world.mendings.len())];
        let heading = [
            text(wording::world_name(world), TextStyle::new(60.0, WHITE)),
            text(progress.join(" • "), TextStyle::new(42.0, WHITE)),
        ];
        let heading = column(heading).height(156.0).fill().background(plate(Sprite::Rounded, 60.0, night()));
        let back = IconButton::new(tr!("back"), Sprite::IconBack).element(Action::Back, 150.0);
        let earlier = IconButton::arrow(tr!("earlier-world"), -1.0).enabled(self.page > 0);
        let later = IconButton::arrow(tr!("later-world"), 1.0).enabled(self.page + 1 < self.restoration.worlds.len());
        let caption = self.caption(page, &outlook).fill().height(150.0);
        let foot = row([earlier.element(Action::Earlier, 140.0), caption, later.element(Action::Later, 140.0)]);
        let parts = [row([back, heading]).gap(20.0).height(190.0), space().grow(1.0), foot.gap(20.0).height(160.0)];
        ui.show(column(parts), ui.layout.column(1000.0));
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Transition {
        match action {
            Action::Earlier => self.page = self.page.saturating_sub(1),
            Action::Later => self.page += 1,
            Action::Back => return Transition::Pop,
        }
        Transition::Stay
    }

    fn reading(&self) -> Reading {
        Reading { title: Some(tr!("album")), ..Reading::default() }
    }

    fn refresh(&mut self, context: &mut Context) {
        self.restoration = Restoration::of(&mut context.profile);
        self.page = self.page.min(self.restoration.worlds.len().saturating_sub(1));
    }
}
