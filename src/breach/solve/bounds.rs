//! The best that could follow a position if cells could be picked twice.

use super::automaton::{Automaton, State};
use crate::breach::model::limits::MAX_SIDE;
use crate::breach::{Board, Cell, Line};

/// `value's rank << 5 | free slots`, so that a greater merit is a better path. Ranks start at 1,
/// which leaves 0 to mean "not worked out yet".
pub(super) type Merit = u16;

pub(super) struct Bounds {
    pub automaton: Automaton,
    pub rows: usize,
    pub columns: usize,
    classes: [[u8; MAX_SIDE]; MAX_SIDE],
    daemons: usize,
    states: usize,
    /// For each set of uploaded daemons, its merit with no slot free.
    merits: Vec<Merit>,
    /// The greatest of those, which more picks cannot better.
    top: Merit,
    /// By free slots and state, if any code could be picked at any time.
    ceilings: Vec<Merit>,
    /// By free slots, live line and state.
    bounds: Vec<Merit>,
}

impl Bounds {
    pub fn new(board: &Board, weights: &[i64]) -> Self {
        let automaton = Automaton::new(board);
        let mut classes = [[0; MAX_SIDE]; MAX_SIDE];
        for (classes, codes) in classes.iter_mut().zip(board.grid()) {
            classes.iter_mut().zip(codes).for_each(|(class, &code)| *class = automaton.class(code));
        }
        let (rows, columns) = (board.rows(), board.columns());
        let states = automaton.nodes() << weights.len();
        let merits = merits(weights);
        Self {
            automaton,
            rows,
            columns,
            classes,
            daemons: weights.len(),
            states,
            top: merits.iter().copied().fold(0, Merit::max),
            merits,
            ceilings: vec![0; (board.buffer() + 1) * states],
            bounds: vec![0; (board.buffer() + 1) * rows.max(columns) * states],
        }
    }

    #[inline]
    pub fn after(&self, state: State, cell: Cell) -> State {
        self.automaton.after(state, self.classes[cell.row()][cell.column()])
    }

    /// The merit of stopping here.
    #[inline]
    pub fn merit(&self, state: State, free: usize) -> Merit {
        self.merits[usize::from(state.uploaded)] | free as Merit
    }

    #[inline]
    fn index(&self, layer: usize, state: State) -> usize {
        layer * self.states
            + (usize::from(state.node) << self.daemons | usize::from(state.uploaded))
    }

    /// The greatest merit within reach, ignoring the grid.
    #[inline]
    pub fn ceiling(&mut self, state: State, free: usize) -> Merit {
        match self.ceilings[self.index(free, state)] {
            0 => self.work_out_ceiling(state, free),
            known => known,
        }
    }

    // Kept out of line, so that the common case in `ceiling` stays a bare look-up.
    #[inline(never)]
    fn work_out_ceiling(&mut self, state: State, free: usize) -> Merit {
        let mut best = self.merit(state, free);
        if free > 0 && best < self.top {
            for class in 0..self.automaton.classes() as u8 {
                best = best.max(self.ceiling(self.automaton.after(state, class), free - 1));
            }
        }
        let index = self.index(free, state);
        self.ceilings[index] = best;
        best
    }

    /// The greatest merit within reach from `line`, ignoring which cells are used.
    #[inline]
    pub fn bound(&mut self, state: State, free: usize, line: Line) -> Merit {
        // The number of free slots already tells a row from a column.
        let index = self.index(free * self.rows.max(self.columns) + line.index(), state);
        if self.bounds[index] == 0 {
            self.bounds[index] = self.work_out_bound(state, free, line);
        }
        self.bounds[index]
    }

    #[inline(never)]
    fn work_out_bound(&mut self, state: State, free: usize, line: Line) -> Merit {
        let ceiling = self.ceiling(state, free);
        let mut best = self.merit(state, free);
        for cell in line.cells(self.rows, self.columns) {
            if best == ceiling {
                break;
            }
            let next = self.after(state, cell);
            if self.ceiling(next, free - 1) > best {
                best = best.max(self.bound(next, free - 1, line.crossing(cell)));
            }
        }
        best
    }
}

fn merits(weights: &[i64]) -> Vec<Merit> {
    let mut values = Vec::with_capacity(1 << weights.len());
    values.push(0);
    for weight in weights {
        for without in 0..values.len() {
            values.push(values[without] + weight);
        }
    }
    let rank = |value: &i64| 1 + values.iter().filter(|&other| other < value).count() as Merit;
    values.iter().map(|value| rank(value) << 5).collect()
}
