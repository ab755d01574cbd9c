//! How a Blast level is edited.

use std::sync::LazyLock;

use serde_json::{Map, Value};

use super::options::{self, HONEY, RULESET};
use super::{Clues, Corner, Filling, Kind, Options, Piece, Ruleset, Special, Tile, reading};
use crate::draft::{Drafting, Sheet, check_flat_size, grid_keys};
use crate::level::Fields;
use crate::{Brush, Cell, Draft, Fault, GameName, LevelError};

const BLANK: Tile = Tile::bare(Filling::AnyCube);
/// What the first hive of a level asks for.
const USUAL_HONEY: u16 = 10;

pub(crate) const DRAFTING: Boards = Boards;

/// The classic pieces come first, so that they fill the designer's first page. Then come obstacles, specials and layers.
static PALETTE: LazyLock<Vec<Brush>> = LazyLock::new(|| {
    let has_a_brush = |piece: &Piece| {
        piece.kind() != Kind::IcedCube && piece.variant().corner.is_none_or(|corner| corner == Corner::BottomLeft)
    };
    let mut pieces: Vec<_> = Piece::all().filter(has_a_brush).collect();
    pieces.sort_by_key(|piece| (!piece.is_classic(), piece.special() > Some(Special::Rocket)));
    let pieces = pieces.into_iter().map(|piece| Brush { token: piece.token(), name: piece.variant().name });
    let any_cube = Brush { token: "rand", name: "blast-brush-any-cube" };
    let layers = [
        Brush { token: "rand+ice", name: "blast-brush-ice" },
        Brush { token: "rand+grass", name: "blast-brush-grass" },
        Brush { token: "rand+grass2", name: "blast-brush-thick-grass" },
        Brush { token: "-", name: "blast-brush-gap" },
    ];
    [any_cube].into_iter().chain(pieces).chain(layers).collect()
});

pub(crate) struct Boards;

impl Drafting for Boards {
    fn palette(&self) -> &'static [Brush] {
        &PALETTE
    }

    fn keys(&self) -> &'static [&'static str] {
        &["grid_width", "grid_height", "move_count", "grid", RULESET, options::COLOURS, options::CUBE_GOALS, HONEY]
    }

    fn blank(&self) -> Sheet {
        Sheet::filled((8, 9), 1, 25, BLANK.token())
    }

    fn read(&self, fields: &Fields) -> Result<Sheet, LevelError> {
        let size = reading::size(fields)?;
        let allowance = fields.whole("move_count", 0..=u16::MAX)?;
        let options = options::KEYS.into_iter().filter_map(|key| Some((key.to_owned(), fields.get(key)?.clone())));
        let mut sheet =
            Sheet { size, layers: 1, allowance, grid: fields.grid(size)?.to_vec(), options: options.collect() };
        self.tidy(&mut sheet);
        // From here on a missing key means the classic rules, so that no stroke changes them unasked.
        let assumed = Clues::of(&tiles(&sheet)).ruleset();
        if assumed != Ruleset::Classic {
            sheet.options.entry(RULESET).or_insert(assumed.as_str().into());
        }
        Ok(sheet)
    }

    fn write(&self, sheet: &Sheet) -> Map<String, Value> {
        let mut keys = grid_keys(sheet.size, ("move_count", sheet.allowance), Some(sheet.grid.clone().into()));
        if !options_of(sheet).are_classic(&tiles(sheet)) {
            keys.insert(RULESET.into(), Ruleset::Classic.as_str().into());
        }
        keys.extend(sheet.options.clone());
        keys
    }

    fn check_size(&self, width: u32, height: u32, layers: u32) -> Result<((u8, u8), u8), LevelError> {
        check_flat_size(reading::size, width, height, layers)
    }

    fn faults(&self, sheet: &Sheet) -> Vec<Fault> {
        reading::setup(&fields(sheet), sheet.size, &sheet.grid).err().unwrap_or_default()
    }

    fn allowance(&self, _: &Sheet) -> Option<&'static str> {
        Some("Moves")
    }

    /// Grass goes under what is there and ice over its cube. A piece keeps the cell's grass, and the first brush erases.
    fn paint(&self, sheet: &mut Sheet, cell: Cell, ink: &Value) {
        let (Some(index), Some(brush)) = (sheet.index(cell), parse(ink)) else { return };
        let old = parse(&sheet.grid[index]).unwrap_or(BLANK);
        let tile = match brush.filling {
            _ if brush.kind() == Some(Kind::ChaliceBox) => return paint_box(sheet, cell),
            _ if brush.grass > 0 && old.filling.allows_grass() => Tile { grass: brush.grass, ..old },
            _ if brush == BLANK || brush.grass > 0 || !brush.filling.allows_grass() => brush,
            Filling::AnyIcedCube if old.kind() == Some(Kind::IcedCube) => old,
            Filling::AnyIcedCube => Tile { filling: old.filling.iced().unwrap_or(brush.filling), ..old },
            filling => Tile { filling, ..old },
        };
        set_tile(sheet, cell, tile);
    }

    /// A box is copied whole, by its bottom left quarter.
    fn stamp(&self, sheet: &mut Sheet, cell: Cell, token: &Value) {
        let Some(tile) = parse(token) else { return };
        match tile.piece().and_then(|piece| piece.variant().corner) {
            Some(Corner::BottomLeft) => paint_box(sheet, cell),
            Some(_) => {}
            None => set_tile(sheet, cell, tile),
        }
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
    /// A Blast level's rule set, colours and counted goals. A key that is wrong reads as its usual value.
    pub fn blast_options(&self) -> Option<Options> {
        (self.game() == GameName::Blast).then(|| options_of(&self.sheet))
    }

    /// Sets them, in a Blast level. Values that the game does not allow are a fault.
    pub fn set_blast_options(&mut self, options: &Options) {
        if self.game() == GameName::Blast {
            let mut options = options.clone();
            options.colours.sort();
            options.cube_goals.sort();
            self.sheet.options = options.write(&tiles(&self.sheet));
        }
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
    if needs_journey {
        sheet.options.insert(RULESET.into(), Ruleset::Journey.as_str().into());
    }
    if tile.kind() == Some(Kind::Hive) {
        sheet.options.entry(HONEY).or_insert(USUAL_HONEY.into());
    }
    erase_box(sheet, cell);
    sheet.grid[index] = tile.token().into();
}

/// The places in the grid of a square's cells, in the order of [`Corner`]. `None` if it leaves the board.
fn square(sheet: &Sheet, Cell { x, y }: Cell) -> Option<Vec<usize>> {
    Cell::all(2, 2).map(|step| sheet.index(Cell::new(x + step.x, y + step.y))).collect()
}

/// Paints a whole box, unless it would overlap another: so a stroke does not smear them.
fn paint_box(sheet: &mut Sheet, cell: Cell) {
    let (width, height) = sheet.size;
    let corner = Cell::new(cell.x.min(width.saturating_sub(2)), cell.y.min(height.saturating_sub(2)));
    let tiles = tiles(sheet);
    let is_free = |places: &Vec<usize>| places.iter().all(|&at| tiles[at].kind() != Some(Kind::ChaliceBox));
    sheet.options.entry(RULESET).or_insert(Ruleset::Classic.as_str().into());
    for (index, quarter) in square(sheet, corner).filter(is_free).into_iter().flatten().zip(Kind::ChaliceBox.pieces()) {
        sheet.grid[index] = quarter.token().into();
    }
}

/// Erases the whole box that a cell is part of, if any.
fn erase_box(sheet: &mut Sheet, cell: Cell) {
    let Some(corner) = sheet.index(cell).and_then(|index| tiles(sheet)[index].piece()?.variant().corner) else {
        return;
    };
    let bottom_left = Cell::new(cell.x - corner as u8 % 2, cell.y - corner as u8 / 2);
    for index in square(sheet, bottom_left).unwrap_or_default() {
        sheet.grid[index] = BLANK.token().into();
    }
}
