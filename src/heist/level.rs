//! The three levels, and what each is made of.

use super::Edition;
use crate::lock::Difficulty;

/// How hard a heist is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Pawnshop,
    Museum,
    Reserve,
}

pub(super) struct Shape {
    pub wheels: usize,
    pub difficulty: Difficulty,
    /// How many clues the vault's own puzzle has. The rest of those on offer are spare.
    pub needed: usize,
    pub seconds: u32,
    /// The five boards, for each edition.
    boards: [[BoardShape; 5]; 2],
}

pub(super) struct BoardShape {
    pub side: usize,
    pub buffer: usize,
    /// How many more slots it would take to upload everything.
    pub short: usize,
    pub daemons: [usize; 3],
    /// How many of the daemons, from the last, hold clues.
    pub clues: usize,
    /// How many of those, from the last, are one slot out of reach without a tool.
    pub guarded: usize,
}

const fn board(
    side: usize,
    buffer: usize,
    short: usize,
    daemons: [usize; 3],
    (clues, guarded): (usize, usize),
) -> BoardShape {
    BoardShape { side, buffer, short, daemons, clues, guarded }
}

/// Codes that were shared rely on these. `cargo xtask heist` shows what they come to.
static SHAPES: [Shape; 3] = [
    Shape {
        wheels: 3,
        difficulty: Difficulty::Easy,
        needed: 4,
        seconds: 60,
        boards: [
            [
                board(5, 5, 0, [2, 2, 3], (1, 0)),
                board(5, 5, 1, [2, 3, 4], (1, 0)),
                board(5, 5, 2, [2, 3, 5], (1, 1)),
                board(5, 5, 2, [3, 3, 5], (1, 1)),
                board(5, 5, 3, [4, 5, 5], (3, 2)),
            ],
            [
                board(5, 5, 2, [2, 3, 3], (1, 0)),
                board(5, 5, 2, [2, 3, 4], (1, 0)),
                board(5, 5, 2, [3, 3, 5], (2, 1)),
                board(5, 5, 2, [3, 3, 5], (2, 1)),
                board(5, 5, 2, [3, 3, 5], (3, 1)),
            ],
        ],
    },
    Shape {
        wheels: 4,
        difficulty: Difficulty::Easy,
        needed: 5,
        seconds: 55,
        boards: [
            [
                board(5, 5, 2, [2, 3, 4], (1, 0)),
                board(5, 5, 2, [3, 3, 4], (1, 0)),
                board(6, 5, 2, [3, 3, 5], (1, 1)),
                board(6, 5, 3, [3, 5, 5], (2, 2)),
                board(6, 5, 3, [4, 5, 5], (3, 2)),
            ],
            [
                board(5, 5, 2, [2, 3, 4], (1, 0)),
                board(5, 5, 2, [2, 3, 4], (1, 0)),
                board(6, 5, 2, [3, 3, 5], (2, 1)),
                board(6, 5, 2, [3, 3, 5], (2, 1)),
                board(6, 5, 3, [3, 4, 5], (3, 1)),
            ],
        ],
    },
    Shape {
        wheels: 5,
        difficulty: Difficulty::Easy,
        needed: 6,
        seconds: 50,
        boards: [
            [
                board(6, 5, 2, [3, 3, 4], (1, 0)),
                board(6, 6, 2, [3, 3, 5], (1, 0)),
                board(6, 6, 2, [3, 4, 6], (1, 1)),
                board(7, 6, 3, [4, 6, 6], (2, 2)),
                board(7, 6, 3, [5, 6, 6], (3, 2)),
            ],
            [
                board(6, 5, 2, [2, 3, 4], (1, 0)),
                board(6, 6, 2, [3, 4, 4], (1, 0)),
                board(6, 6, 2, [3, 4, 6], (2, 1)),
                board(7, 6, 2, [4, 4, 6], (2, 1)),
                board(7, 6, 3, [4, 5, 6], (3, 1)),
            ],
        ],
    },
];

impl Shape {
    pub fn boards(&self, edition: Edition) -> &[BoardShape] {
        &self.boards[usize::from(edition.number() - 1)]
    }
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Pawnshop, Self::Museum, Self::Reserve];

    /// The one with this number.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.number() == number)
    }

    /// From 1 to 3. It multiplies the haul.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    /// How many wheels the vault has.
    pub fn wheels(self) -> usize {
        self.shape().wheels
    }

    /// The normal time for each board.
    pub fn seconds(self) -> u32 {
        self.shape().seconds
    }

    pub(super) fn shape(self) -> &'static Shape {
        &SHAPES[self as usize]
    }
}
