//! All that notes can say about a set of codes.

use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use super::{Diagram, Space, Sweep};
use crate::lock::Code;
use crate::lock::model::limits::MAX_WHEELS;
use crate::lock::model::symbol::Symbols;

/// The symbols that each wheel may carry, and those that must be somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outline {
    /// Empty past the lock's last wheel.
    pub options: [Symbols; MAX_WHEELS],
    pub present: Symbols,
}

impl Outline {
    pub fn of(codes: &[Code]) -> Self {
        let present = codes.iter().map(Code::used).reduce(|all, used| all & used);
        let on = |wheel| codes.iter().filter_map(|code| code.get(wheel).copied()).collect();
        Self { options: std::array::from_fn(on), present: present.unwrap_or_default() }
    }

    /// Adds what `other` knows.
    pub fn narrow(&mut self, other: &Self) {
        for (own, other) in self.options.iter_mut().zip(other.options) {
            *own &= other;
        }
        self.present |= other.present;
    }

    /// How many options must still be struck out before one code is left.
    pub fn doubt(&self) -> usize {
        self.options.iter().map(|options| options.len().saturating_sub(1)).sum()
    }
}

impl Space {
    /// The outline of the codes `within` an outline that fit every clue.
    pub fn outline(&self, clues: &[&Diagram], within: &Outline) -> Outline {
        let mut options = [Symbols::NONE; MAX_WHEELS];
        let mut maybe_present = Symbols::first(self.tails_with.len()) - within.present;
        let mut any_tails = 0;
        let (sweep, mut starts_found) =
            (Sweep::new(self, clues, within), FxHashMap::<u64, u32>::default());
        sweep.heads(&mut |head, nodes| {
            // A row that was read before adds nothing, unless some symbol may yet be in every code.
            let key = sweep.row_key(nodes).filter(|_| maybe_present.is_empty());
            let mut read_row = || {
                let mut starts = 0;
                sweep.row(head, nodes, |start, used, tails| {
                    starts += 1;
                    any_tails |= tails;
                    options[self.row_wheel].add(start[self.row_wheel]);
                    for symbol in (maybe_present - used).iter() {
                        if tails & !self.tails_with[symbol.index()] != 0 {
                            maybe_present = maybe_present - Symbols::of(symbol);
                        }
                    }
                });
                starts
            };
            let starts = match key {
                Some(key) => *starts_found.entry(key).or_insert_with(read_row),
                None => read_row(),
            };
            if starts > 0 {
                (0..self.row_wheel).for_each(|wheel| options[wheel].add(head[wheel]));
            }
            ControlFlow::Continue(())
        });
        for (wheel, at) in self.tail_wheels() {
            options[wheel] = within.options[wheel].keeping(|s| any_tails & at[s.index()] != 0);
        }
        Outline { options, present: within.present | maybe_present }
    }
}
