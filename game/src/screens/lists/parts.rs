//! The card and the rows that all lists of levels are made of.

use std::cell::OnceCell;

use blastbox_rules::{Draft, Level};

use crate::games::{Diagram, LoadedGame};
use crate::progress::{Earned, PackLevel};
use crate::render::palette::{WHITE, faded, ink, night, soft_ink};
use crate::render::{Align, Area, Sprite, TextStyle, vec2};
use crate::screens::play::shortest_win;
use crate::screens::wording;
use crate::text::{shortened, tr};
use crate::ui::widgets::{IconButton, card, plate};
use crate::ui::{Element, Ui, column, paragraph, row, space, stars, text};

pub const PITCH: f32 = 204.0;

/// What a row says about a level. What takes a while is only worked out once the row comes into sight.
pub struct Summary {
    pub title: String,
    level: Level,
    /// `None` for a level that is in no pack.
    in_pack: Option<(PackLevel, Earned)>,
    /// The card's last line or two.
    footer: Vec<String>,
    picture_and_details: OnceCell<(Diagram, String)>,
}

impl Summary {
    pub fn new(title: String, level: Level, footer: String) -> Self {
        Self { title, level, in_pack: None, footer: vec![footer], picture_and_details: OnceCell::new() }
    }

    pub fn of(game: &LoadedGame, level: &PackLevel, earned: Earned) -> Self {
        let title = wording::level_title(game.entry, level);
        let mut summary = Self::new(title, level.level.clone(), wording::no_score(earned));
        if !earned.bests.is_empty() {
            summary.footer = wording::best_lines(game.entry, earned.bests);
        }
        Self { in_pack: Some((level.clone(), earned)), ..summary }
    }

    fn details(&self) -> String {
        let win =
            self.in_pack.as_ref().filter(|(_, earned)| earned.is_won()).and_then(|(level, _)| shortest_win(level));
        let fewest = win.map(|win| tr!("fewest-moves", count = win.move_count()));
        let moves = wording::allowance(&self.level).or(fewest);
        match (moves, self.level.name().map(shortened).filter(|name| *name != self.title)) {
            (Some(moves), Some(name)) => tr!("level-details", moves = moves, name = name),
            (moves, name) => moves.or(name).unwrap_or_else(|| tr!("my-level")),
        }
    }

    pub fn row<'a, A>(
        &'a self,
        game: &LoadedGame,
        buttons: impl IntoIterator<Item = Element<'a, A>>,
    ) -> Element<'a, A> {
        let (diagram, details) = self
            .picture_and_details
            .get_or_init(|| (Diagram::portrait(game, &Draft::from(&self.level)), self.details()));
        let picture = space().size(172.0, 172.0).background(|painter, well| {
            painter.plate(Sprite::Rounded, well, 30.0, night());
            diagram.draw(painter, diagram.fitted(well.grown(-8.0), 40.0));
        });
        let line = |words: &str, size, colour| text(words, TextStyle::new(size, colour).aligned(Align::Left));
        let earned = self.in_pack.as_ref().map(|&(_, earned)| earned).unwrap_or_default();
        let stars = earned.is_won().then(|| stars(48.0, earned.stars));
        let heading = row([line(&self.title, 54.0, ink()).fill()].into_iter().chain(stars)).gap(6.0).height(62.0);
        let (size, height) = if self.footer.len() > 1 { (34.0, 38.0) } else { (38.0, 48.0) };
        let colour = if earned.bests.is_empty() { soft_ink() } else { ink() };
        let footer = self.footer.iter().map(|words| line(words, size, colour).height(height));
        let lines = [heading, line(details, 36.0, soft_ink()).height(44.0)].into_iter().chain(footer);
        let parts = [picture, column(lines).fill().padding(0.0, 14.0, 0.0)].into_iter().chain(buttons);
        row(parts).gap(6.0).padding(0.0, 10.0, 0.0).background(plate(Sprite::Rounded, 44.0, faded(WHITE, 0.75)))
    }
}

pub fn note<'a, A>(words: &str) -> Element<'a, A> {
    paragraph(words, TextStyle::new(38.0, ink()))
}

/// A card that fills the screen's height, with a button to close it at its corner.
pub fn show_card<'a, A: Clone + PartialEq + 'a>(
    ui: &mut Ui<A>,
    title: String,
    contents: impl IntoIterator<Item = Element<'a, A>>,
    close: A,
) {
    let frame =
        Area::around(ui.layout.safe.centre() + vec2(0.0, 30.0), 1010.0, (ui.layout.safe.height - 260.0).min(2000.0));
    ui.show(card(title, contents), frame);
    let corner = Area::square(vec2(frame.right() - 80.0, frame.top + 14.0), 132.0);
    ui.show(IconButton::new(tr!("close"), Sprite::IconClose).element(close, corner.width), corner);
}
