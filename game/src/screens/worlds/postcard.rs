//! A world's postcard: a border and a greeting round the live place, which shows through it.

use blastbox_rules::World;
use fyrox::core::color::Color;

use crate::render::palette::{WHITE, gold, ink, night, rgb};
use crate::render::{Area, Figure, Image, Painter, Quad, Sprite, TextStyle, vec2};
use crate::screens::wording;
use crate::text::tr;
use crate::ui::Layout;

/// The place is seen from further off, so that all its things fit inside the border.
pub const ZOOM: f32 = 0.86;
const PICTURE: [f32; 2] = [928.0, 1210.0];
const BORDER: f32 = 30.0;
/// The border is deeper at the foot, where the greeting is.
const FOOT: f32 = 190.0;

/// `opening` goes from 0, where the picture is the whole window, to 1. A world that is `is_whole` has a gold seal.
pub fn draw(painter: &mut Painter, layout: Layout, world: &World, is_whole: bool, opening: f32) {
    let (window, closed) = (layout.window, Area::around(layout.safe.centre(), PICTURE[0], PICTURE[1]));
    let between = |corner: usize| window.grown(FOOT).corners()[corner].lerp(&closed.corners()[corner], opening);
    let picture = Area::spanning(between(0), between(2));
    let card = Area { height: picture.height + BORDER + FOOT, ..picture.grown(BORDER) };
    fill_round(painter, card, window, night());
    fill_round(painter, picture, card, rgb(0xFFF6E4));

    let middle = picture.below_top(picture.height + FOOT / 2.0);
    painter.fitted_text(&tr!("postcard-greeting"), middle - vec2(0.0, 48.0), 800.0, TextStyle::new(44.0, ink()));
    let name = TextStyle::new(88.0, gold()).outlined(night());
    painter.fitted_text(&wording::world_name(world), middle + vec2(0.0, 28.0), 860.0, name);
    let stamp = vec2(picture.right() - 36.0, picture.top + 16.0);
    painter
        .figure(Figure::new(Sprite::Rounded, stamp, 150.0).tinted(if is_whole { gold() } else { WHITE }).turned(0.1));
    painter.figure(Figure::new(if is_whole { Sprite::Trophy } else { Sprite::FaceCheer }, stamp, 124.0).turned(0.1));
}

/// Fills all of `outer` that lies outside `inner`.
fn fill_round(painter: &mut Painter, inner: Area, outer: Area, tint: Color) {
    let (above, beside) =
        (Area { height: inner.top - outer.top, ..outer }, Area { top: inner.top, height: inner.height, ..outer });
    let sides = [
        above,
        Area { top: inner.bottom(), height: outer.bottom() - inner.bottom(), ..outer },
        Area { width: inner.left - outer.left, ..beside },
        Area { left: inner.right(), width: outer.right() - inner.right(), ..beside },
    ];
    let in_sight = sides.into_iter().filter(|side| side.width > 0.0 && side.height > 0.0);
    painter.quads.extend(in_sight.map(|side| Quad::upright(side, Image::PLAIN, tint)));
}
