//! Notes as they are drawn: a row for the code as a whole, then one for each wheel.

use crate::lock::model::notes::Notes;
use crate::lock::{Fact, Symbol};

/// What the notes say about a symbol, anywhere or on one wheel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Nothing yet.
    Blank,
    /// It is not there.
    Out,
    /// It is there.
    In,
}

impl Mark {
    pub(super) fn of(Notes { known, .. }: &Notes, wheel: Option<usize>, symbol: Symbol) -> Self {
        let (there, not_there) = match wheel {
            Some(wheel) => (known.at[wheel], known.not_at[wheel]),
            None => (known.present, known.absent),
        };
        match (there.has(symbol), not_there.has(symbol)) {
            (true, _) => Self::In,
            (_, true) => Self::Out,
            _ => Self::Blank,
        }
    }
}

/// One cell of a [`Grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    /// What it shows.
    pub mark: Mark,
    /// Whether that is only supposed.
    pub is_pencil: bool,
    /// Whether a pin holds it.
    pub is_pinned: bool,
}

/// By row, and then by symbol.
pub type Grid = Vec<Vec<Note>>;

/// Shows `supposed`, in pencil where it differs from `firm`.
pub(super) fn grid(pinned: &Notes, firm: &Notes, supposed: &Notes) -> Grid {
    let row = |wheel| {
        let note = |symbol| {
            let mark = Mark::of(supposed, wheel, symbol);
            let is_pinned = Mark::of(pinned, wheel, symbol) != Mark::Blank;
            Note { mark, is_pencil: mark != Mark::of(firm, wheel, symbol), is_pinned }
        };
        firm.alphabet.iter().map(note).collect()
    };
    [None].into_iter().chain(firm.wheels().map(Some)).map(row).collect()
}

/// The row and column of the cell that holds a fact.
pub(super) fn cell_of(fact: Fact) -> [usize; 2] {
    match fact {
        Fact::At(wheel, symbol) | Fact::NotAt(wheel, symbol) => [wheel + 1, symbol.index()],
        Fact::Present(symbol) | Fact::Absent(symbol) => [0, symbol.index()],
    }
}
