//! Branch and bound over real paths, where each cell is picked once.

use super::automaton::State;
use super::bounds::{Bounds, Merit};
use crate::breach::model::limits::MAX_SIDE;
use crate::breach::{Cell, Line};

pub(super) struct Search<'a> {
    pub bounds: &'a mut Bounds,
    /// Which paths may be taken as the best.
    pub accepts: &'a dyn Fn(&[Cell]) -> bool,
    /// Slots to leave free, so that only short paths are tried.
    pub reserve: usize,
    /// How many more positions may be expanded. At 0 the search was cut short.
    pub work: u32,
    /// The merit to beat, and the path that has it.
    pub best: (Merit, Vec<Cell>),
}

/// A path under construction.
struct Trail {
    cells: Vec<Cell>,
    /// A bit for each column.
    used: [u16; MAX_SIDE],
}

impl Trail {
    fn toggle(&mut self, cell: Cell) {
        self.used[cell.row()] ^= 1 << cell.column();
    }

    fn has(&self, cell: Cell) -> bool {
        self.used[cell.row()] >> cell.column() & 1 == 1
    }
}

impl Search<'_> {
    /// Looks for a better path among those that begin with `start`.
    pub fn run(&mut self, start: &[Cell], buffer: usize) {
        let mut trail = Trail { cells: Vec::with_capacity(buffer), used: [0; MAX_SIDE] };
        let mut state = State::default();
        for &cell in start {
            trail.cells.push(cell);
            trail.toggle(cell);
            state = self.bounds.after(state, cell);
        }
        self.extend(&mut trail, state, buffer - start.len(), Line::after(start));
    }

    fn extend(&mut self, trail: &mut Trail, state: State, free: usize, line: Line) {
        let merit = self.bounds.merit(state, free);
        if merit > self.best.0 && (self.accepts)(&trail.cells) {
            self.best.0 = merit;
            self.best.1.clone_from(&trail.cells);
        }
        if free <= self.reserve || self.work == 0 {
            return;
        }
        self.work -= 1;

        let mut hopes = [0; MAX_SIDE];
        for (hope, cell) in hopes.iter_mut().zip(line.cells(self.bounds.rows, self.bounds.columns))
        {
            let next = self.bounds.after(state, cell);
            if !trail.has(cell) && self.bounds.ceiling(next, free - 1) > self.best.0 {
                *hope = self.bounds.bound(next, free - 1, line.crossing(cell));
            }
        }
        // The most promising cell first; of equals, the nearest to the top left.
        while let Some(along) = (0..MAX_SIDE).rev().max_by_key(|&along| hopes[along]) {
            if std::mem::take(&mut hopes[along]) <= self.best.0 {
                break;
            }
            let cell = line.cell(along);
            trail.cells.push(cell);
            trail.toggle(cell);
            self.extend(trail, self.bounds.after(state, cell), free - 1, line.crossing(cell));
            trail.toggle(cell);
            trail.cells.pop();
        }
    }
}
