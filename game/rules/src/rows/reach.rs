//! The fewest swaps that fill a row with a colour.
//!
//! That is the cheapest assignment of the band's items to the row's cells. Some cheapest one keeps the items in their
//! order from left to right, so one pass over them finds it.

use super::{MAX_SIDE, Rows, Swap};
use crate::chance::Chance;
use crate::{Cell, Colour};

const WIDEST: usize = MAX_SIDE as usize;

/// A row to fill with a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub row: u8,
    pub colour: Colour,
}

/// The items that fill a row's first cells, and the distance that they travel.
#[derive(Clone, Copy)]
struct Assignment {
    cost: u16,
    items: [Cell; WIDEST],
}

impl Rows {
    pub(super) fn targets(&self) -> impl Iterator<Item = Target> {
        let open = (0..self.size.1).filter(|&row| !self.is_completed(row));
        open.flat_map(|row| Colour::BASIC.map(|colour| Target { row, colour }))
    }

    /// The targets that the moves left can reach, each with its cost.
    pub(super) fn affordable(&self) -> impl Iterator<Item = (Target, u16)> {
        self.targets().filter_map(|target| Some((target, self.cost(target).filter(|&cost| cost <= self.moves_left)?)))
    }

    pub(super) fn cost(&self, target: Target) -> Option<u16> {
        self.assign(target).map(|assignment| assignment.cost)
    }

    /// One of the swaps that bring a target one nearer. `None` once it is completed or cut off.
    pub(super) fn step_towards(&self, target: Target, bot_chance: &mut Chance) -> Option<Swap> {
        let Assignment { items, .. } = self.assign(target)?;
        let nearer = |from: u8, to: u8| if to > from { from + 1 } else { from - u8::from(to < from) };
        let steps = items.into_iter().zip(0..self.size.0).flat_map(|(item, column)| {
            [Cell::new(nearer(item.x, column), item.y), Cell::new(item.x, nearer(item.y, target.row))]
                .map(|next| Swap(item, next))
        });
        bot_chance.pick(&steps.filter(|&Swap(_, next)| self.item(next) != Some(target.colour)).collect::<Vec<_>>())
    }

    fn assign(&self, Target { row, colour }: Target) -> Option<Assignment> {
        let (width, height) = self.size;
        let low = (0..=row).rev().take_while(|&y| !self.is_completed(y)).last()?;
        let high = (row..height).take_while(|&y| !self.is_completed(y)).last()?;
        let band = (0..width).flat_map(|x| (low..=high).map(move |y| Cell::new(x, y)));

        let mut filling = [None; WIDEST + 1];
        filling[0] = Some(Assignment { cost: 0, items: [Cell::default(); WIDEST] });
        for item in band.filter(|&cell| self.item(cell) == Some(colour)) {
            for column in (0..width).rev() {
                let filled = usize::from(column);
                let Some(mut longer) = filling[filled] else { continue };
                longer.cost += u16::from(item.x.abs_diff(column) + item.y.abs_diff(row));
                if filling[filled + 1].is_none_or(|known| longer.cost < known.cost) {
                    longer.items[filled] = item;
                    filling[filled + 1] = Some(longer);
                }
            }
        }
        filling[usize::from(width)]
    }
}
