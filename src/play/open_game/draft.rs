//! A position that is being set up.

use crate::rules::{Cell, Colour, Layout, Move, NoMoves, Rules, Tile, Variant};

/// The address and the tab hold the draft as a fragment.
const PREFIX: &str = "#draft=";
const EMPTY_CELL: char = 'x';

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub rules: Rules,
    pub layout: Layout,
    /// As the players see it.
    pub mover: Colour,
}

impl Draft {
    pub fn empty(rules: Rules) -> Draft {
        Draft { rules, layout: Layout::default(), mover: Colour::White }
    }

    /// The rules, the mover and then each row, with a digit for each tile.
    pub fn fragment(&self) -> String {
        let mut fragment =
            [PREFIX, self.rules.variant.name(), ".", self.rules.no_moves.name(), ".", self.mover.name()]
                .concat();
        if let Some(bounds) = self.layout.bounds() {
            for cell in bounds.cells() {
                fragment.extend((cell.column == bounds.left).then_some('.'));
                fragment
                    .push(self.layout.tile(cell).map_or(EMPTY_CELL, |tile| char::from(b'0' + tile as u8)));
            }
        }
        fragment
    }

    pub fn read(fragment: &str) -> Option<Draft> {
        let mut parts = fragment.strip_prefix(PREFIX)?.split('.');
        let (variant, no_moves, mover) = (parts.next()?, parts.next()?, parts.next()?);
        let rules = Rules {
            variant: *Variant::ALL.iter().find(|known| known.name() == variant)?,
            no_moves: *NoMoves::ALL.iter().find(|known| known.name() == no_moves)?,
        };
        let tiles = (0..Variant::SIZE_LIMIT).zip(parts).flat_map(|(row, digits)| {
            (0..Variant::SIZE_LIMIT).zip(digits.bytes()).filter_map(move |(column, digit)| {
                Some(Move {
                    cell: Cell::new(column, row),
                    tile: *Tile::ALL.get(usize::from(digit.wrapping_sub(b'0')))?,
                })
            })
        });
        Some(Draft {
            rules,
            layout: tiles.collect(),
            mover: Colour::ALL.into_iter().find(|it| it.name() == mover)?,
        })
    }
}
