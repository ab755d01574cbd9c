//! How a Blast level is edited.

use std::sync::LazyLock;

use serde_json::{Map, Value};

use super::options::{self, BOSS, CHAMBERS, COLOURS, CUBE_GOALS, HAMMERS, HONEY, RULESET, SPOUTS};
use super::{Boss, Clues, Corner, Filling, Kind, Options, OptionsChange, Piece, Ruleset, Special, Spout, Tile};
use super::{chamber_drafts, reading, setup};
use crate::draft::{Drafting, Sheet, check_flat_size, grid_keys};
use crate::level::Fields;
use crate::{Brush, Cell, Draft, Fault, FaultKind, GameName, LevelError};

const BLANK: Tile = Tile::bare(Filling::AnyCube);
/// What the first hive of a level asks for.
const USUAL_HONEY: u16 = 10;

/// The token of the brush that puts a spout over a column. No cell holds it.
pub const SPOUT_BRUSH: &str = "spout";

pub(crate) const DRAFTING: Boards = Boards;

/// The classic pieces come first, so that they fill the designer's first page. Then come obstacles, specials, layers and adventures.
static PALETTE: LazyLock<Vec<Brush>> = LazyLock::new(|| {
    let has_a_brush = |piece: &Piece| {
        let is_a_lit_firework = piece.kind() == Kind::Firework && piece.variant().pose.is_some();
        let is_a_further_corner = piece.variant().corner.is_some_and(|corner| corner != Corner::BottomLeft);
        piece.kind() != Kind::IcedCube && !is_a_lit_firework && !is_a_further_corner
    };
    let mut pieces: Vec<_> = Piece::all().filter(has_a_brush).collect();
    pieces.sort_by_key(|piece| (!piece.is_classic(), piece.special() > Some(Special::Rocket)));
    let (adventure, others): (Vec<_>, Vec<_>) =
        pieces.into_iter().partition(|piece| piece.kind().spec().needs_adventure);
    let brush = |piece: Piece| Brush { token: piece.token(), name: piece.variant().name };
    let any_cube = Brush { token: "rand", name: "blast-brush-any-cube" };
    let layers = [
        Brush { token: "rand+ice", name: "blast-brush-ice" },
        Brush { token: "rand+grass", name: "blast-brush-grass" },
        Brush { token: "rand+grass2", name: "blast-brush-thick-grass" },
        Brush { token: "-", name: "blast-brush-gap" },
    ];
    let machinery = [
        Brush { token: "rand+left", name: "blast-brush-belt-left" },
        Brush { token: "rand+right", name: "blast-brush-belt-right" },
        Brush { token: SPOUT_BRUSH, name: "blast-brush-spout" },
        Brush { token: ".", name: "blast-brush-empty-cell" },
    ];
    let before_adventure = [any_cube].into_iter().chain(others.into_iter().map(brush)).chain(layers);
    before_adventure.chain(adventure.into_iter().map(brush)).chain(machinery).collect()
});

pub(crate) struct Boards;

impl Drafting for Boards {
    fn palette(&self) -> &'static [Brush] {
        &PALETTE
    }

    fn keys(&self) -> &'static [&'static str] {
        &[
            "grid_width",
            "grid_height",
            "move_count",
            "grid",
            RULESET,
            COLOURS,
            CUBE_GOALS,
            HONEY,
            HAMMERS,
            SPOUTS,
            BOSS,
            CHAMBERS,
        ]
    }

    fn blank(&self) -> Sheet {
        Sheet::filled((8, 9), 1, 25, BLANK.token())
    }

    fn read(&self, fields: &Fields) -> Result<Sheet, LevelError> {
        reading::size(fields)?;
        let allowance = fields.whole("move_count", 0..=u16::MAX)?;
        let lay_out = |reading::Board { size, grid, options }| {
            let mut sheet = Sheet { size, layers: 1, allowance, grid, options, ..Sheet::default() };
            self.tidy(&mut sheet);
            sheet
        };
        let mut boards = reading::boards(fields)?.into_iter().map(lay_out);
        let mut sheet = boards.next().unwrap_or_default();
        sheet.other_boards = boards.map(|board| chamber_drafts::own_keys(&board)).collect();
        // From here on a missing key means the classic rules, so that no stroke changes them unasked.
        let assumed = Clues::of(fields, &tiles(&sheet)).ruleset();
        if assumed != Ruleset::Classic {
            sheet.options.entry(RULESET).or_insert(assumed.as_str().into());
        }
        Ok(sheet)
    }

    fn write(&self, sheet: &Sheet) -> Map<String, Value> {
        let mut whole_level = write_board(sheet);
        whole_level.retain(|key, _| key == "move_count" || options::LEVEL_KEYS.contains(&key.as_str()));
        whole_level.extend(setup::join(chamber_drafts::all_boards(sheet)));
        whole_level
    }

    fn check_size(&self, width: u32, height: u32, layers: u32) -> Result<((u8, u8), u8), LevelError> {
        check_flat_size(reading::size, width, height, layers)
    }

    fn faults(&self, sheet: &Sheet) -> Vec<Fault> {
        let boards = reading::boards(&Fields::of_tidy(self.write(sheet))).unwrap_or_default();
        let of_board = |(index, board): (usize, &reading::Board)| {
            board.read().err().into_iter().flatten().map(move |Fault { kind, error, cells }| {
                match reading::locate(error, index) {
                    error if index == sheet.shown => Fault { kind, error, cells },
                    error => Fault { kind: FaultKind::InChamber(index), error, cells: Vec::new() },
                }
            })
        };
        let mut faults: Vec<_> = boards.iter().enumerate().flat_map(of_board).collect();
        faults.sort_by_key(|fault| matches!(fault.kind, FaultKind::InChamber(_)));
        let refusal = reading::refuse_chambers(boards.len(), options_of(sheet).ruleset);
        faults.extend(refusal.map(|error| Fault { kind: FaultKind::NeedsAdventure, error, cells: Vec::new() }));
        faults
    }

    fn allowance(&self, _: &Sheet) -> Option<&'static str> {
        Some("Moves")
    }

    /// Grass and belts go under what is there, and ice over its cube. A piece keeps those that it may, and the first brush erases.
    fn paint(&self, sheet: &mut Sheet, cell: Cell, ink: &Value) {
        let Some(old) = sheet.index(cell).map(|index| parse(&sheet.grid[index]).unwrap_or(BLANK)) else { return };
        if ink == SPOUT_BRUSH {
            return paint_spout(sheet, cell.x, old);
        }
        let Some(brush) = parse(ink) else { return };
        let mut tile = match brush.filling {
            Filling::Piece(piece) if piece.kind().is_large() => return paint_large(sheet, cell, piece.kind()),
            _ if brush.grass > 0 && old.filling.allows_grass() => Tile { grass: brush.grass, ..old },
            _ if brush.belt.is_some() && old.filling.allows_a_belt() => Tile { belt: brush.belt, ..old },
            _ if brush.filling == Filling::AnyCube || !brush.filling.allows_grass() => brush,
            Filling::AnyIcedCube if old.kind() == Some(Kind::IcedCube) => old,
            Filling::AnyIcedCube => Tile { filling: old.filling.iced().unwrap_or(brush.filling), ..old },
            filling => Tile { filling, ..old },
        };
        tile.belt.take_if(|_| !tile.filling.allows_a_belt());
        set_tile(sheet, cell, tile);
    }

    /// A large piece is copied whole, by its bottom left quarter.
    fn stamp(&self, sheet: &mut Sheet, cell: Cell, token: &Value) {
        let Some(tile) = parse(token) else { return };
        let old = sheet.index(cell).and_then(|index| parse(&sheet.grid[index])?.kind());
        match tile.piece().and_then(|piece| piece.variant().corner) {
            // A boss has one token for all its quarters, and the first has painted the others.
            Some(_) if old == Some(Kind::Boss) => {}
            Some(Corner::BottomLeft) => tile.kind().into_iter().for_each(|kind| paint_large(sheet, cell, kind)),
            Some(_) => {}
            None => set_tile(sheet, cell, tile),
        }
    }

    fn settings_key(&self, token: &Value) -> Option<&'static str> {
        (parse(token)?.kind()? == Kind::Boss).then_some(BOSS)
    }

    /// A level has one boss on a board, which stays where it is.
    fn is_mirrored(&self, token: &Value) -> bool {
        parse(token).and_then(Tile::kind) != Some(Kind::Boss)
    }

    /// Spells each token in the usual way, with true corners.
    fn tidy(&self, sheet: &mut Sheet) {
        let (tiles, faults) = reading::tiles(sheet.size, &sheet.grid);
        for ((cell, tile), token) in sheet.cells().zip(tiles).zip(&mut sheet.grid) {
            if faults.iter().all(|fault| fault.cells != [cell]) {
                *token = tile.token().into();
            }
        }
    }
}

impl Draft {
    /// A Blast level's options, for the board on show. A key that is wrong reads as its usual value.
    pub fn blast_options(&self) -> Option<Options> {
        (self.game() == GameName::Blast).then(|| options_of(&self.sheet))
    }

    /// Sets them, in a Blast level. Values that the game does not allow are a fault.
    pub fn set_blast_options(&mut self, options: &Options) {
        if self.game() == GameName::Blast {
            let mut options = options.clone();
            options.colours.sort();
            options.cube_goals.sort();
            set_options(&mut self.sheet, &options);
        }
    }

    /// Puts exactly this into a cell of a Blast level, with the options that it needs.
    pub(super) fn set_blast_tile(&mut self, cell: Cell, tile: Tile) {
        set_tile(&mut self.sheet, cell, tile);
    }
}

/// The keys of a level that has only the board on show.
pub fn write_board(sheet: &Sheet) -> Map<String, Value> {
    let (tiles, grid) = (tiles(sheet), sheet.grid.clone().into());
    let mut keys = grid_keys(sheet.size, ("move_count", sheet.allowance), Some(grid));
    if !options_of(sheet).are_classic(&tiles) {
        keys.insert(RULESET.into(), Ruleset::Classic.as_str().into());
    }
    keys.extend(sheet.options.clone());
    if !options::has(&tiles, |piece| piece.kind() == Kind::Boss) {
        keys.remove(BOSS);
    }
    keys
}

fn set_options(sheet: &mut Sheet, options: &Options) {
    sheet.options = options.write(&tiles(sheet));
    if !sheet.other_boards.is_empty() {
        sheet.options.insert(COLOURS.into(), options::write_colours(&options.colours));
    }
}

/// The spout pours the obstacle or the special that it is painted on, and else balloons.
fn paint_spout(sheet: &mut Sheet, column: u8, under: Tile) {
    let options = options_of(sheet);
    let usual = Spout { column, piece: Kind::Balloon.piece(), count: 8, every: 3 };
    let spout = options.spouts.iter().copied().find(|spout| spout.column == column).unwrap_or(usual);
    let piece = Spout::pieces().find(|&piece| under.piece() == Some(piece) && piece.kind() != Kind::Cube);
    if let Some(options) = options.after(OptionsChange::Spout(Spout { piece: piece.unwrap_or(spout.piece), ..spout })) {
        set_options(sheet, &options);
    }
}

fn parse(token: &Value) -> Option<Tile> {
    Tile::parse(token.as_str()?).ok()
}

fn tiles(sheet: &Sheet) -> Vec<Tile> {
    reading::tiles(sheet.size, &sheet.grid).0
}

fn fields(sheet: &Sheet) -> Fields {
    Fields::of_tidy(sheet.options.clone())
}

fn options_of(sheet: &Sheet) -> Options {
    Options::read_leniently(&fields(sheet), &tiles(sheet))
}

/// Also gives the level the options that the tile needs.
fn set_tile(sheet: &mut Sheet, cell: Cell, tile: Tile) {
    let Some(index) = sheet.index(cell) else { return };
    let needs_journey =
        tile.piece().and_then(Piece::special) > Some(Special::Rocket) && options_of(sheet).ruleset == Ruleset::Classic;
    if tile.needs_adventure() {
        sheet.options.insert(RULESET.into(), Ruleset::Adventure.as_str().into());
    } else if needs_journey {
        sheet.options.insert(RULESET.into(), Ruleset::Journey.as_str().into());
    }
    if tile.kind() == Some(Kind::Hive) {
        sheet.options.entry(HONEY).or_insert(USUAL_HONEY.into());
    }
    erase_large(sheet, cell);
    sheet.grid[index] = tile.token().into();
}

/// The places in the grid of a square's cells, in the order of [`Corner`]. `None` if it leaves the board.
fn square(sheet: &Sheet, Cell { x, y }: Cell) -> Option<Vec<usize>> {
    Cell::all(2, 2).map(|step| sheet.index(Cell::new(x + step.x, y + step.y))).collect()
}

/// Paints a whole large piece. A boss moves there, and a box is left out where it would overlap: so a stroke smears neither.
fn paint_large(sheet: &mut Sheet, cell: Cell, kind: Kind) {
    let (width, height) = sheet.size;
    let corner = Cell::new(cell.x.min(width.saturating_sub(2)), cell.y.min(height.saturating_sub(2)));
    let tiles = tiles(sheet);
    let is_in_the_way = |other: Kind| other.is_large() && (kind, other) != (Kind::Boss, Kind::Boss);
    let is_free = |places: &Vec<usize>| places.iter().all(|&at| !tiles[at].kind().is_some_and(is_in_the_way));
    let Some(places) = square(sheet, corner).filter(is_free) else { return };
    sheet.options.entry(RULESET).or_insert(Ruleset::Classic.as_str().into());
    if kind == Kind::Boss {
        let earlier = sheet.grid.iter_mut().filter(|token| parse(token).and_then(Tile::kind) == Some(Kind::Boss));
        earlier.for_each(|token| *token = BLANK.token().into());
        sheet.options.insert(RULESET.into(), Ruleset::Adventure.as_str().into());
        sheet.options.entry(BOSS).or_insert(Boss::default().write());
    }
    for (index, quarter) in places.into_iter().zip(kind.pieces()) {
        sheet.grid[index] = quarter.token().into();
    }
}

/// Erases the whole large piece that a cell is part of, if any.
fn erase_large(sheet: &mut Sheet, cell: Cell) {
    let Some(corner) = sheet.index(cell).and_then(|index| tiles(sheet)[index].piece()?.variant().corner) else {
        return;
    };
    let bottom_left = Cell::new(cell.x - corner as u8 % 2, cell.y - corner as u8 / 2);
    for index in square(sheet, bottom_left).unwrap_or_default() {
        sheet.grid[index] = BLANK.token().into();
    }
}
