//! Which font has a character, and how far the pen moves for it. Lengths are shares of the font size.

use std::cell::RefCell;
use std::task::{Context, Poll, Waker};

use blastbox_rules::is_invisible;
use fyrox::asset::io::ResourceIoFuture;
use fyrox::fxhash::FxHashMap;
use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId};

use crate::assets;

pub const MAIN_FONT: &str = "Fredoka.ttf";
/// After a language's own font these are tried, and then the others in `data/fonts`.
const FIRST_FONTS: [&str; 2] = [MAIN_FONT, "Nunito.ttf"];

thread_local! {
    static FONTS: RefCell<Fonts> = RefCell::new(Fonts::new());
}

pub fn with_fonts<T>(call: impl FnOnce(&mut Fonts) -> T) -> T {
    FONTS.with_borrow_mut(call)
}

/// See [`Fonts::retry`].
pub fn retry_fonts() {
    with_fonts(Fonts::retry);
}

/// A position among the fonts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct FontId(usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph {
    font: FontId,
    pub id: u16,
}

#[derive(Clone, Copy, Debug)]
pub struct Letter {
    /// `None` if there is nothing to draw, or nothing yet.
    pub glyph: Option<Glyph>,
    pub advance: f32,
    /// No font has it, and it shows as a question mark.
    pub is_lacking: bool,
}

enum Font {
    Unread(&'static [u8]),
    Awaited(ResourceIoFuture<'static, Vec<u8>>),
    /// The font's download has failed.
    Unfetched,
    Ready(Box<Face<'static>>),
    Damaged,
}

pub struct Fonts {
    /// The fonts, by their paths.
    fonts: Vec<(&'static str, Font)>,
    /// The letters that have been looked up, by the font that is tried first.
    letters: FxHashMap<(FontId, char), Letter>,
    kerning: FxHashMap<[Glyph; 2], f32>,
}

impl Fonts {
    fn new() -> Self {
        let files = assets::files_in("data/fonts").filter(|(path, _)| path.ends_with(".ttf"));
        let mut fonts: Vec<_> = files.map(|(path, bytes)| (path, Font::Unread(bytes))).collect();
        fonts.sort_by_key(|(path, _)| FIRST_FONTS.map(|name| !path.ends_with(name)));
        Self { fonts, letters: FxHashMap::default(), kerning: FxHashMap::default() }
    }

    /// The main font, if there is no such file. One that has come with live data is added.
    pub fn named(&mut self, file: &str) -> FontId {
        let is_it = |path: &str| path.strip_prefix("data/fonts/") == Some(file);
        FontId(self.fonts.iter().position(|(path, _)| is_it(path)).unwrap_or_else(|| {
            let Some((path, bytes)) = assets::files_in("data/fonts").find(|(path, _)| is_it(path)) else { return 0 };
            self.fonts.push((path, Font::Unread(bytes)));
            self.fonts.len() - 1
        }))
    }

    pub fn letter(&mut self, character: char, first: FontId) -> Letter {
        if let Some(&letter) = self.letters.get(&(first, character)) {
            return letter;
        }
        match self.search(character, first) {
            Poll::Ready(letter) => *self.letters.entry((first, character)).or_insert(letter),
            Poll::Pending => Letter { glyph: None, advance: 0.6, is_lacking: false },
        }
    }

    fn search(&mut self, character: char, first: FontId) -> Poll<Letter> {
        if is_invisible(character) {
            return Poll::Ready(Letter { glyph: None, advance: 0.0, is_lacking: false });
        }
        let wanted = if character.is_whitespace() { ' ' } else { character };
        for font in [first].into_iter().chain((0..self.fonts.len()).map(FontId)) {
            let Some(face) = std::task::ready!(self.open(font)) else { continue };
            if let Some(id) = face.glyph_index(wanted) {
                let advance = f32::from(face.glyph_hor_advance(id).unwrap_or(0)) / f32::from(face.units_per_em());
                let glyph = (wanted != ' ').then_some(Glyph { font, id: id.0 });
                return Poll::Ready(Letter { glyph, advance, is_lacking: false });
            }
        }
        let stand_in = if character == '?' { '\u{200B}' } else { '?' };
        self.search(stand_in, first).map(|letter| Letter { is_lacking: true, ..letter })
    }

    fn open(&mut self, FontId(index): FontId) -> Poll<Option<&Face<'static>>> {
        let (path, font) = &mut self.fonts[index];
        if let Font::Unread(bytes) = *font {
            let fetch = assets::media_source().filter(|_| bytes.is_empty());
            *font = fetch.map_or_else(|| Font::parse(bytes), |fetch| Font::Awaited(fetch((*path).to_owned())));
        }
        match font {
            Font::Ready(face) => Poll::Ready(Some(face)),
            Font::Awaited(_) | Font::Unfetched => Poll::Pending,
            Font::Unread(_) | Font::Damaged => Poll::Ready(None),
        }
    }

    /// Takes in the fonts that have been downloaded. Says whether any text on screen still lacks its font.
    pub fn receive(&mut self) -> bool {
        let mut was_waiting = false;
        for (_, font) in &mut self.fonts {
            let Font::Awaited(download) = font else { continue };
            was_waiting = true;
            if let Poll::Ready(bytes) = download.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                *font = if bytes.is_empty() { Font::Unfetched } else { Font::parse(bytes.leak()) };
            }
        }
        was_waiting
    }

    /// Lets each font whose download has failed be fetched again, when it is next needed.
    fn retry(&mut self) {
        for (_, font) in self.fonts.iter_mut().filter(|(_, font)| matches!(font, Font::Unfetched)) {
            *font = Font::Unread(&[]);
        }
    }

    /// What to add to the first one's advance.
    pub fn kerning(&mut self, pair @ [first, second]: [Glyph; 2]) -> f32 {
        let Font::Ready(face) = &self.fonts[first.font.0].1 else { return 0.0 };
        *self.kerning.entry(pair).or_insert_with(|| {
            let units = (first.font == second.font).then(|| kerning_units(face, pair.map(|glyph| GlyphId(glyph.id))));
            units.unwrap_or(0) as f32 / f32::from(face.units_per_em())
        })
    }

    pub fn file_of(&self, glyph: Glyph) -> Option<&'static [u8]> {
        if let Font::Ready(face) = &self.fonts[glyph.font.0].1 { Some(face.raw_face().data) } else { None }
    }
}

impl Font {
    fn parse(bytes: &'static [u8]) -> Self {
        Face::parse(bytes, 0).map_or(Self::Damaged, |face| Self::Ready(Box::new(face)))
    }
}

/// Each of a font's lookups adds what the first of its tables that knows the pair has for it.
fn kerning_units(face: &Face, [first, second]: [GlyphId; 2]) -> i32 {
    let in_table = |table| {
        let PositioningSubtable::Pair(pairs) = table else { return None };
        let index = pairs.coverage().get(first)?;
        let (adjustment, _) = match pairs {
            PairAdjustment::Format1 { sets, .. } => sets.get(index)?.get(second)?,
            PairAdjustment::Format2 { classes, matrix, .. } => {
                matrix.get((classes.0.get(first), classes.1.get(second)))?
            }
        };
        Some(i32::from(adjustment.x_advance))
    };
    let lookups = face.tables().gpos.into_iter().flat_map(|table| table.lookups);
    lookups.filter_map(|lookup| lookup.subtables.into_iter().find_map(in_table)).sum()
}
