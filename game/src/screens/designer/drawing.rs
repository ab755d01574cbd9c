//! How the designer looks.

use std::cell::Cell;
use std::f32::consts::PI;

use blastbox_rules::blast::SPOUT_BRUSH;

use super::machinery::Machine;
use super::screen::Action;
use super::size::Dimension;
use super::stepper;
use super::workbench::Workbench;
use crate::games::{Diagram, draw_mark};
use crate::render::palette::{GREEN, WHITE, faded, gold, ink, night};
use crate::render::theme::theme;
use crate::render::{Align, Area, Placement, Sprite, TextStyle};
use crate::screens::wording;
use crate::text::{Message, tr};
use crate::ui::widgets::themed;
use crate::ui::widgets::{IconButton, draw_well, icon, plate};
use crate::ui::{Element, Role, State, Tone, Ui, column, custom, paragraph, row, space, text};

const MOST_IN_A_ROW: usize = 6;
const ON_A_PAGE: usize = 2 * MOST_IN_A_ROW;
const BUTTON: f32 = 140.0;

/// Says where the diagram has gone.
pub fn draw(ui: &mut Ui<Action>, bench: &Workbench) -> Placement {
    let placement = Cell::new(Placement::default());
    let caption = match (ui.controls.has_focus(&Action::Board), bench.cursor) {
        (true, None) => tr!("designer-enter-board"),
        (true, Some(_)) => tr!("designer-on-board"),
        (false, _) => Message(bench.edits.draft().palette()[bench.brush].name).text(),
    };
    let board = custom(|ui, area| placement.set(draw_board(ui, bench, area)));
    let pictures = bench.portrait.as_ref().map(|portrait| layers(bench, portrait).fill().grow(0.72));
    let parts = [
        top_row(bench),
        column(pictures.into_iter().chain(adventure_row(bench)).chain([board.fill()]))
            .gap(30.0)
            .padding(40.0, 30.0, 44.0)
            .fill(),
        verdict(&bench.verdict.text, bench.verdict.is_good),
        text(caption, TextStyle::new(40.0, WHITE).outlined(night())).height(62.0),
        palette(bench),
        space().height(22.0),
        tools(bench),
    ];
    let page = ui.layout.column(1020.0);
    ui.show(column(parts).padding(ui.layout.margin() + 30.0, 0.0, ui.layout.margin() + 34.0), page);
    placement.get()
}

fn verdict<'a, A>(words: &str, is_good: bool) -> Element<'a, A> {
    let words = paragraph(words, TextStyle::new(38.0, if is_good { GREEN } else { gold() }));
    column([words]).height(114.0).padding(0.0, 25.0, 0.0).background(plate(Sprite::Rounded, 50.0, faded(night(), 0.85)))
}

fn tool<'a>(action: Action, label: String, icon: Sprite, is_enabled: bool) -> Element<'a, Action> {
    IconButton::labelled(label, icon).enabled(is_enabled).element(action, BUTTON)
}

fn top_row(bench: &Workbench) -> Element<'_, Action> {
    let name = text(wording::own_title(&bench.name), TextStyle::new(56.0, ink()).aligned(Align::Left)).fill();
    let name = row([name, icon(Sprite::IconEdit, 56.0, ink())]).gap(8.0).padding(0.0, 30.0, 14.0).height(BUTTON).fill();
    let parts = [
        tool(Action::Back, tr!("back"), Sprite::IconBack, true),
        name.background(themed(&theme().panel, 56.0)).pressable(Action::Rename, tr!("rename"), true),
        tool(Action::SaveAs, tr!("save-as"), Sprite::IconPlus, bench.verdict.is_a_level),
        tool(Action::Load, tr!("load"), Sprite::IconList, true),
        tool(Action::AskToDelete, tr!("delete"), Sprite::IconTrash, bench.number.is_some()),
    ];
    row(parts).gap(6.0)
}

fn tools(bench: &Workbench) -> Element<'_, Action> {
    let has_a_size = Dimension::has_a_size(bench.edits.draft());
    let for_a_level = |action, label, icon, tone| {
        IconButton { tone, ..IconButton::labelled(label, icon) }
            .enabled(bench.verdict.is_a_level)
            .element(action, BUTTON)
    };
    let parts = [
        Some(tool(Action::Undo, tr!("undo"), Sprite::IconUndo, bench.edits.can_undo())),
        Some(tool(Action::Redo, tr!("redo"), Sprite::IconRedo, bench.edits.can_redo())),
        Some(tool(Action::Clear, tr!("clear"), Sprite::IconErase, true)),
        Some(tool(Action::Mirror, tr!("mirror"), Sprite::IconSwap, true)),
        has_a_size.then(|| tool(Action::Size, tr!("size"), Sprite::IconSettings, true)),
        Some(space().grow(1.0)),
        Some(for_a_level(Action::Test, tr!("test"), Sprite::IconPlay, Tone::Caution)),
        Some(for_a_level(Action::Save, tr!("save"), Sprite::IconCheck, Tone::Main)),
    ];
    row(parts.into_iter().flatten()).gap(5.0)
}

/// A tab for each of a level's boards, and a button for its boss and its spouts. `None` where it has none of them.
fn adventure_row(bench: &Workbench) -> Option<Element<'_, Action>> {
    let draft = bench.edits.draft();
    let tab = |index: usize| {
        let (name, is_on) =
            (tr!("blast-chamber", number = index + 1, count = draft.chambers()), index == draft.chamber());
        let face = if is_on { Tone::Main } else { Tone::Plain }
            .face((index + 1).to_string())
            .size(stepper::BUTTON, stepper::BUTTON);
        face.widget(Action::ShowChamber(index), Role::Choice, name, State { is_enabled: true, is_on })
    };
    let machine = |&machine: &Machine| {
        let (token, name) = match machine {
            Machine::Boss => ("boss", tr!("boss-settings")),
            Machine::Spout(_) => (SPOUT_BRUSH, tr!("spout-settings")),
        };
        let face = row([stepper::picture(&bench.game, token, false), icon(Sprite::IconEdit, 56.0, WHITE)])
            .padding(0.0, 16.0, 0.0);
        face.background(plate(Sprite::Rounded, 40.0, night())).pressable(Action::Adjust(machine), name, true)
    };
    let tabs = (0..draft.chambers()).filter(|_| draft.chambers() > 1).map(tab);
    let buttons: Vec<_> = tabs.chain(bench.machines.iter().map(machine)).collect();
    (!buttons.is_empty()).then(|| row(buttons).gap(12.0))
}

fn draw_board(ui: &mut Ui<Action>, bench: &Workbench, area: Area) -> Placement {
    let placement = bench.diagram.fitted(area, 160.0);
    let board = placement.area(bench.diagram.extent);
    draw_well(ui.painter, board);
    let widget = space().widget(Action::Board, Role::Board, tr!("board"), State { is_enabled: true, is_on: false });
    ui.show(widget.default_if(true), board.grown(20.0));
    bench.diagram.draw(ui.painter, placement);
    if let Some(&(_, centre)) = bench.cursor.and_then(|index| bench.diagram.cells.get(index)) {
        draw_mark(ui.painter, Area::square(placement.outward(centre), placement.scale), placement, WHITE);
    }
    placement
}

fn layers<'a>(bench: &'a Workbench, portrait: &'a Diagram) -> Element<'a, Action> {
    let has_room = bench.has_room_above();
    let down = IconButton { turn: PI, ..IconButton::new(tr!("layer-down"), Sprite::IconArrow) };
    let steps = [
        IconButton::new(tr!("layer-up"), Sprite::IconArrow).enabled(has_room).element(Action::LayerUp, BUTTON),
        text(tr!("layer", number = bench.layer + 1), TextStyle::new(46.0, WHITE).outlined(night())),
        down.enabled(bench.layer > 0).element(Action::LayerDown, BUTTON),
    ];
    let picture = space().background(|painter, area| portrait.draw(painter, portrait.fitted(area, 130.0)));
    row([picture.fill().stretched(), column(steps).width(180.0).gap(12.0)]).gap(40.0)
}

/// The first brush of the page after the one that is in hand.
pub fn next_page(bench: &Workbench) -> usize {
    Some((bench.brush / ON_A_PAGE + 1) * ON_A_PAGE)
        .filter(|&first| first < bench.edits.draft().palette().len())
        .unwrap_or(0)
}

/// The page of brushes with the one that is in hand.
fn palette(bench: &Workbench) -> Element<'_, Action> {
    let (draft, first) = (bench.edits.draft(), bench.brush / ON_A_PAGE * ON_A_PAGE);
    let brushes: Vec<_> = draft.palette().iter().enumerate().skip(first).take(ON_A_PAGE).collect();
    let tile = |&(index, &brush): &(usize, &blastbox_rules::Brush)| {
        let (name, is_on) = (Message(brush.name).text(), index == bench.brush);
        let tile = space().size(136.0, 136.0).background(move |painter, tile| {
            painter.plate(Sprite::Rounded, tile, 40.0, night());
            if brush.token == "." {
                painter.sprite(Sprite::IconErase, tile.centre(), 84.0);
            } else {
                for figure in Diagram::brush(&bench.game, brush.token) {
                    painter.figure(figure.placed(Placement { origin: tile.centre(), scale: 98.0 }));
                }
            }
            if is_on {
                painter.outline(tile.grown(4.0), 48.0, gold());
            }
        });
        tile.widget(Action::Pick(index), Role::Choice, name, State { is_enabled: true, is_on })
    };
    let per_row = brushes.len().div_ceil(brushes.len().div_ceil(MOST_IN_A_ROW));
    let more = IconButton { turn: PI / 2.0, ..IconButton::new(tr!("more-brushes"), Sprite::IconArrow) };
    let buttons = [
        (draft.palette().len() > ON_A_PAGE).then(|| more.element(Action::MoreBrushes, BUTTON)),
        bench.can_zoom().then(|| {
            let label = bench.zoom.map_or(tr!("zoom"), |quarter| wording::share(usize::from(quarter) + 1, 4));
            tool(Action::Zoom, label, Sprite::IconEye, true).called(tr!("zoom"))
        }),
        (draft.blast_options().is_some() || draft.variant().is_some())
            .then(|| tool(Action::Rules, tr!("rules"), Sprite::IconEdit, true)),
    ];
    let gap = if buttons.iter().any(Option::is_some) { 10.0 } else { 24.0 };
    let tiles = column(brushes.chunks(per_row).map(|brushes| row(brushes.iter().map(tile)).gap(gap))).gap(10.0);
    row([tiles.fill(), column(buttons.into_iter().flatten()).gap(2.0)])
}

#[cfg(test)]
mod tests {
    use fluent_bundle::FluentArgs;

    use super::*;
    use crate::text::Message;
    use crate::ui::overflows;

    #[test]
    fn every_verdict_fits_in_every_language() {
        let names = ["moves", "wins", "games", "score", "game", "fault", "number", "cause"];
        let (values, mut too_long) = (FluentArgs::from_iter(names.map(|name| (name, 100))), Vec::new());
        Message::in_all_languages(&["fault-", "verdict-"], &values, |words| {
            too_long.extend(overflows(column([verdict(words, true)]), Area::new(0.0, 0.0, 1020.0, 500.0)));
        });
        assert_eq!(too_long, [""; 0]);
    }
}
