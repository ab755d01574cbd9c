//! The scrolling list of a pack's levels under their worlds' headings, and which of them are selected.

use std::collections::BTreeSet;

use blastbox::authoring::{Diagram, LoadedGame};
use blastbox_rules::{Level, World};
use fyrox::asset::manager::ResourceManager;
use fyrox::core::color::Color;
use fyrox::core::pool::Handle;
use fyrox::gui::border::BorderBuilder;
use fyrox::gui::brush::Brush;
use fyrox::gui::grid::{Column, GridBuilder, Row as GridRow};
use fyrox::gui::message::KeyboardModifiers;
use fyrox::gui::scroll_viewer::{ScrollViewer, ScrollViewerBuilder, ScrollViewerMessage};
use fyrox::gui::stack_panel::StackPanelBuilder;
use fyrox::gui::text::TextMessage;
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::{BuildContext, Thickness, UiNode, UserInterface};

use super::curve::Point;
use crate::panel::Tiles;
use crate::panel::widgets::{cell, is_within, label};
use crate::project::{Entry, LevelId};
use crate::survey::{Measure, Survey};

const ROW_HEIGHT: f32 = 50.0;
const PLAIN: Color = Color::opaque(46, 46, 50);
const SELECTED: Color = Color::opaque(58, 84, 140);
const HEADING: Color = Color::opaque(74, 52, 110);

pub struct Row {
    pub entry: Entry,
    /// The level with its fingerprint, unless it has faults.
    pub level: Option<(Level, String)>,
    pub widget: Handle<UiNode>,
    measure: Handle<UiNode>,
    is_found: bool,
}

impl Row {
    fn new(
        entry: Entry,
        number: usize,
        game: &LoadedGame,
        context: &mut BuildContext,
        resources: &ResourceManager,
    ) -> Self {
        let level = entry.draft.as_ref().and_then(|draft| draft.level().ok());
        let picture = Tiles::build(cell(), context);
        if let Some(draft) = entry.draft.as_ref().filter(|draft| draft.game() == game.name()) {
            context[picture].show(Diagram::portrait(game, draft), resources);
        }
        let (words, measure) = (label(context, &describe(&entry, level.as_ref(), number)), label(context, ""));
        _ = context[words].set_column(1);
        _ = context[measure].set_column(2);
        let columns = GridBuilder::new(WidgetBuilder::new().with_children([picture.to_base(), words, measure]))
            .add_row(GridRow::strict(ROW_HEIGHT))
            .add_columns(vec![Column::strict(ROW_HEIGHT), Column::stretch(), Column::strict(72.0)])
            .build(context);
        let widget = BorderBuilder::new(WidgetBuilder::new().with_margin(Thickness::bottom(1.0)).with_child(columns));
        let widget = widget.with_stroke_thickness(Thickness::zero().into()).build(context).to_base();
        Self { entry, level: level.map(|level| (level.clone(), level.fingerprint())), widget, measure, is_found: true }
    }

    fn has_words(&self, wanted: &str) -> bool {
        let Entry { id, listed, draft, .. } = &self.entry;
        let words = [Some(id.stem.as_str()), listed.idea.as_deref(), draft.as_ref().map(|draft| draft.name())];
        words.into_iter().flatten().any(|words| words.to_lowercase().contains(wanted))
    }
}

fn describe(Entry { id, draft, is_a_draft, .. }: &Entry, level: Option<&Level>, number: usize) -> String {
    let name = draft.as_ref().map(|draft| draft.name()).filter(|name| !name.is_empty()).unwrap_or(&id.stem);
    let details = [
        is_a_draft.then(|| "draft".to_owned()),
        id.is_download.then(|| "download".into()),
        draft.as_ref().and_then(|draft| Some(format!("{} {}", draft.move_count(), draft.allowance()?.to_lowercase()))),
        level.and_then(Level::marks).map(|marks| format!("stars {}, {}", marks.two, marks.three)),
    ];
    format!("{number}. {}\n{}", name.replace('\n', " "), details.into_iter().flatten().collect::<Vec<_>>().join("; "))
}

pub struct Heading {
    world: World,
    pub widget: Handle<UiNode>,
}

impl Heading {
    fn new(world: World, level_count: usize, context: &mut BuildContext) -> Self {
        let levels = if level_count == 1 { "1 level".into() } else { format!("{level_count} levels") };
        let place = world.place.as_ref().map(|place| format!(", in {place}")).unwrap_or_default();
        let words = label(context, &format!("{}\n{levels}{place}", world.name.replace('\n', " ")));
        let widget = WidgetBuilder::new().with_margin(Thickness::bottom(1.0)).with_child(words);
        let widget = BorderBuilder::new(widget.with_background(Brush::Solid(HEADING).into()));
        Self { world, widget: widget.with_stroke_thickness(Thickness::zero().into()).build(context).to_base() }
    }
}

pub struct List {
    pub viewer: Handle<ScrollViewer>,
    stack: Handle<UiNode>,
    pub rows: Vec<Row>,
    pub headings: Vec<Heading>,
    selected: BTreeSet<usize>,
    /// Where a range that is selected with Shift begins.
    anchor: usize,
    wanted: String,
}

impl List {
    pub fn new(context: &mut BuildContext) -> Self {
        let stack = StackPanelBuilder::new(WidgetBuilder::new()).build(context).to_base();
        let viewer = ScrollViewerBuilder::new(cell()).with_content(stack).with_v_scroll_speed(100.0).build(context);
        Self {
            viewer,
            stack,
            rows: Vec::new(),
            headings: Vec::new(),
            selected: BTreeSet::new(),
            anchor: 0,
            wanted: String::new(),
        }
    }

    /// The same levels stay selected, wherever they now are.
    pub fn show(
        &mut self,
        interface: &mut UserInterface,
        entries: Vec<Entry>,
        worlds: Vec<World>,
        game: &LoadedGame,
        resources: &ResourceManager,
    ) {
        if self.rows.iter().map(|row| &row.entry).eq(&entries) && self.headings.iter().map(|it| &it.world).eq(&worlds) {
            return;
        }
        let selected = self.selected();
        for widget in self.rows.drain(..).map(|row| row.widget).chain(self.headings.drain(..).map(|it| it.widget)) {
            interface.send(widget, WidgetMessage::Remove);
        }
        let context = &mut interface.build_ctx();
        for (index, world) in worlds.into_iter().enumerate() {
            let level_count = entries.iter().filter(|entry| entry.listed.world == Some(index)).count();
            self.headings.push(Heading::new(world, level_count, context));
        }
        self.rows.extend(
            entries.into_iter().zip(1..).map(|(entry, number)| Row::new(entry, number, game, context, resources)),
        );

        // Each world's heading comes before its levels. Drafts and downloads are in none, and come last.
        let headings = self.headings.iter().enumerate().map(|(index, heading)| (index, heading.widget));
        let rows = self.rows.iter().map(|row| (row.entry.listed.world.unwrap_or(usize::MAX), row.widget));
        let mut widgets: Vec<_> = headings.chain(rows).collect();
        widgets.sort_by_key(|&(world, _)| world);
        for (_, widget) in widgets {
            interface.send(widget, WidgetMessage::LinkWith(self.stack));
        }
        self.selected = selected.iter().filter_map(|id| self.place_of(id)).collect();
        self.search(interface, &self.wanted.clone());
    }

    pub fn place_of(&self, id: &LevelId) -> Option<usize> {
        self.rows.iter().position(|row| row.entry.id == *id)
    }

    /// The place of the row that has this widget.
    pub fn row_with(&self, interface: &UserInterface, widget: Handle<UiNode>) -> Option<usize> {
        self.rows.iter().position(|row| is_within(interface, widget, row.widget))
    }

    /// The index of the world whose heading has this widget.
    pub fn heading_with(&self, interface: &UserInterface, widget: Handle<UiNode>) -> Option<usize> {
        self.headings.iter().position(|heading| is_within(interface, widget, heading.widget))
    }

    /// In play order. Those that a search hides do not count.
    pub fn selected(&self) -> Vec<LevelId> {
        self.selected
            .iter()
            .map(|&place| &self.rows[place])
            .filter(|row| row.is_found)
            .map(|row| row.entry.id.clone())
            .collect()
    }

    /// Says whether it was a plain click.
    pub fn click(&mut self, place: usize, KeyboardModifiers { control, shift, .. }: KeyboardModifiers) -> bool {
        if shift {
            self.selected = (self.anchor.min(place)..=self.anchor.max(place).min(self.rows.len() - 1)).collect();
        } else if !control {
            self.selected = [place].into();
            self.anchor = place;
        } else if !self.selected.remove(&place) {
            self.selected.insert(place);
        }
        !shift && !control
    }

    pub fn select_all(&mut self) {
        self.selected = (0..self.rows.len()).collect();
    }

    /// Scrolls to a level, and makes it the selection unless it is part of that.
    pub fn point_at(&mut self, interface: &UserInterface, id: &LevelId) {
        let Some(place) = self.place_of(id) else { return self.selected.clear() };
        if !self.selected.contains(&place) {
            self.click(place, KeyboardModifiers::default());
        }
        interface.send(self.viewer, ScrollViewerMessage::BringIntoView(self.rows[place].widget));
    }

    pub fn search(&mut self, interface: &UserInterface, wanted: &str) {
        self.wanted = wanted.trim().to_lowercase();
        for row in &mut self.rows {
            row.is_found = row.has_words(&self.wanted);
            interface.send(row.widget, WidgetMessage::Visibility(row.is_found));
        }
        for (index, heading) in self.headings.iter().enumerate() {
            let has_a_find = self.rows.iter().any(|row| row.is_found && row.entry.listed.world == Some(index));
            interface.send(heading.widget, WidgetMessage::Visibility(has_a_find || self.wanted.is_empty()));
        }
    }

    pub fn points<'a>(&'a self, survey: &Survey) -> Vec<Point<'a>> {
        let point = |(place, row): (usize, &'a Row)| Point {
            measure: row.level.as_ref().and_then(|(_, fingerprint)| survey.get(fingerprint)),
            listed: &row.entry.listed,
            is_selected: self.selected.contains(&place),
        };
        self.rows.iter().enumerate().map(point).collect()
    }

    pub fn show_points(&self, interface: &UserInterface, points: &[Point]) {
        for (row, point) in self.rows.iter().zip(points) {
            let measure = match point.measure {
                Some(Measure::WinRate(rate)) => {
                    format!("{:.0}%{}", 100.0 * rate, if point.is_astray() { " !" } else { "" })
                }
                Some(Measure::MeanScore(score)) => format!("{score:.0} pts"),
                Some(Measure::FewestMoves(Some(moves))) => format!("{moves} moves"),
                Some(Measure::FewestMoves(None)) => "no win".into(),
                None => if row.level.is_some() { "..." } else { "faults" }.into(),
            };
            let target = point.listed.target.map(|target| format!("\naim {target}%")).unwrap_or_default();
            interface.send(row.measure, TextMessage::Text(measure + &target));
            let colour = if point.is_selected { SELECTED } else { PLAIN };
            interface.send(row.widget, WidgetMessage::Background(Brush::Solid(colour).into()));
        }
    }
}
