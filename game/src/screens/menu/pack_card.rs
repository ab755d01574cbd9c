//! One pack on a game's main screen: its next level, its stars, and the button that plays it.

use blastbox_rules::Draft;

use super::Action;
use crate::animation::Ease;
use crate::games::{Diagram, GameEntry, LoadedGame};
use crate::progress::{Earned, Label, PackId, PackLevel, Slot};
use crate::render::palette::{WHITE, faded, gold, night};
use crate::render::{Area, Figure, Painter, Sprite, TextStyle};
use crate::screens::{Context, wording};
use crate::text::{shortened, tr};
use crate::ui::widgets::{button, draw_well};
use crate::ui::{Element, Tone, Ui, column, space, star_count, text};

pub struct PackCard {
    pub pack: PackId,
    title: String,
    has_a_map: bool,
    /// The first level that is not won, or else the last, with its picture.
    level: Option<(PackLevel, Diagram)>,
    /// The stem and the title of the level that the large button plays. `None` once the pack is finished.
    next: Option<(String, String)>,
    /// The same for the game that has been begun.
    in_hand: Option<(String, String)>,
    caption: String,
    earned: Vec<Earned>,
}

impl PackCard {
    pub fn new(game: &LoadedGame, id: PackId, context: &mut Context) -> Self {
        let (entry, profile) = (game.entry, &mut context.profile);
        let saved = profile.attempts().saved_game(id, Slot::Main).filter(|saved| saved.is_under_way());
        let (earned, progress, pack) = (profile.earned(id), profile.progress(id), profile.pack(id));
        let in_hand =
            saved.and_then(|it| Some((it.origin.stem()?.into(), wording::game_title(entry, &it.origin, pack))));

        let level = pack.current(&progress).or(pack.course().last());
        let caption = match level {
            _ if pack.next_endless(&progress).is_some() => Some(tr!("endless")),
            level => level.and_then(|it| wording::bests(entry, it.bests(&progress)).or(it.level.name().map(shortened))),
        };
        Self {
            pack: id,
            title: wording::pack_title(pack),
            has_a_map: pack.has_a_map(),
            level: level.map(|level| (level.clone(), Diagram::portrait(game, &Draft::from(&level.level)))),
            next: pack.on_offer(&progress).map(|stem| (stem.clone(), wording::title_of_stem(entry, pack, &stem))),
            in_hand,
            caption: caption.unwrap_or_default(),
            earned,
        }
    }

    pub fn level(&self) -> Option<&PackLevel> {
        self.level.as_ref().map(|(level, _)| level)
    }

    pub fn place(&self) -> Option<&str> {
        self.level()?.place.as_deref()
    }

    pub fn next_stem(&self) -> Option<&str> {
        self.next.as_ref().map(|(stem, _)| stem.as_str())
    }

    fn has_one_level(&self) -> bool {
        self.level().is_some_and(|level| level.label == Label::Only)
    }

    /// The title of a game that has been begun on another level than the next, and so needs a button of its own.
    fn other_game(&self) -> Option<&str> {
        let (stem, title) = self.in_hand.as_ref()?;
        (Some(stem.as_str()) != self.next_stem()).then_some(title)
    }

    /// `index` is its place among the screen's `cards`.
    pub fn element<'a>(
        &'a self,
        game: &'a GameEntry,
        index: usize,
        cards: &[Self],
        is_last_played: bool,
        ui: &Ui<Action>,
    ) -> Element<'a, Action> {
        let is_alone = cards.len() == 1;
        let words = |size| TextStyle::new(size, WHITE).outlined(night());
        let (picture, play_height) = if is_alone { (620.0, 200.0) } else { (500.0, 170.0) };
        let pulse = if is_last_played { ui.clock.eased(ui.appeared + 0.3, 0.3, Ease::Pulse) } else { 0.0 };
        let play = self.button(
            Action::Play(index),
            self.play_label(),
            match self.next {
                None => Tone::Caution,
                Some(_) if is_last_played => Tone::Main,
                Some(_) => Tone::Plain,
            },
        );
        let other = self.other_game().map(|title| {
            self.button(Action::Continue(self.pack, Slot::Main), tr!("continue-level", level = title), Tone::Caution)
        });
        // The cards stay in line when only one of them has that button.
        let other = other.or_else(|| cards.iter().any(|card| card.other_game().is_some()).then(space));
        let parts = [
            (!is_alone || !self.pack.is_classic()).then(|| text(&self.title, words(64.0))),
            Some(star_count(wording::stars(&self.earned), words(48.0))),
            Some(space().height(picture).shrink().background(|painter, area| self.draw_picture(game, painter, area))),
            Some(text(&self.caption, words(if is_alone { 54.0 } else { 40.0 })).height(76.0)),
            Some(play.height(play_height).default_if(is_last_played).zoomed(1.0 + 0.07 * pulse, 1.0)),
            other.map(|button| button.height(140.0)),
            (!is_alone).then(|| self.list_button(index).unwrap_or_else(space).height(140.0)),
        ];
        let card = column(parts.into_iter().flatten()).gap(14.0).padding(28.0, 24.0, 28.0).stretched();
        (if is_alone { card.width(900.0) } else { card.fill() }).background(move |painter, area| {
            painter.plate(Sprite::Rounded, area, 64.0, faded(night(), 0.78));
            if is_last_played && !is_alone {
                painter.outline(area.grown(4.0), 68.0, gold());
            }
        })
    }

    pub fn list_button<'a>(&self, index: usize) -> Option<Element<'a, Action>> {
        let label = if self.has_a_map { tr!("map") } else { tr!("levels") };
        (!self.has_one_level()).then(|| self.button(Action::Levels(index), label, Tone::Plain))
    }

    /// A further pack's buttons are called by its name, to tell them from the classic one's.
    fn button<'a>(&self, action: Action, label: String, tone: Tone) -> Element<'a, Action> {
        let name =
            if self.pack.is_classic() { label.clone() } else { tr!("in-pack", pack = &self.title, what = &label) };
        button(action, label, tone).called(name)
    }

    fn play_label(&self) -> String {
        let is_in_hand = self.in_hand.as_ref().is_some_and(|(stem, _)| Some(stem.as_str()) == self.next_stem());
        match &self.next {
            None => tr!("finished"),
            Some(_) if self.has_one_level() && is_in_hand => tr!("continue"),
            Some(_) if self.has_one_level() => tr!("play"),
            Some((_, title)) if is_in_hand => tr!("continue-level", level = title),
            Some((_, title)) => title.clone(),
        }
    }

    fn draw_picture(&self, game: &GameEntry, painter: &mut Painter, area: Area) {
        if self.has_one_level() {
            painter.figure(Figure::new(Sprite::Rays, area.centre(), area.height * 1.2).tinted(faded(gold(), 0.6)));
            (game.emblem)(painter, area.centre(), area.height * 0.45);
        } else if let Some((_, diagram)) = &self.level {
            let placement = diagram.fitted(area.grown(-28.0), 130.0);
            draw_well(painter, placement.area(diagram.extent));
            diagram.draw(painter, placement);
        }
    }
}
