//! Sweeps over all the codes of a lock, up to 128 at a time.
//!
//! A code is cut in three. For six wheels of digits:
//!
//! ```text
//!   4 0 7 │ 1 │ 9 3
//!   head   row  tail
//! ```
//!
//! The tail is as many wheels as fit one `u128`, a bit for each tail in the alphabet's order. A row
//! is one such word for each symbol of the row wheel. A sweep walks the heads through every clue's
//! [`Diagram`] at once, skips a head as soon as the clues rule it out, and ANDs the rows. No set of
//! all codes is ever stored, so memory does not grow with the lock.
//!
//! Tables go by a symbol's slot, which is its place among those that its wheel has. So six wheels
//! of ten letters each cost what six of digits do, though there are 26 letters between them.

mod compile;
mod diagram;
mod outline;
mod sweep;
mod tabulate;
mod tally;

use std::cell::Cell;
use std::ops::ControlFlow;

use diagram::DEAD;
pub(crate) use diagram::Diagram;
pub(crate) use outline::Outline;
use rustc_hash::FxHashMap;
use sweep::Sweep;

use crate::lock::model::limits::{MAX_SYMBOLS, MAX_WHEELS};
use crate::lock::model::symbol::{Symbol, Symbols};
use crate::lock::{Code, Lock};

type Tails = u128;

/// The layout of one lock's codes, and a meter of the work done on them.
pub(crate) struct Space {
    wheels: usize,
    /// The slots of the wheel that has most.
    base: usize,
    carried: [Symbols; MAX_WHEELS],
    /// `slots[wheel][symbol]`, if the wheel has that symbol.
    slots: [[u8; MAX_SYMBOLS]; MAX_WHEELS],
    /// The other way round.
    in_slots: [[Symbol; MAX_SYMBOLS]; MAX_WHEELS],
    row_wheel: usize,
    /// `tails_at[tail wheel * symbols + symbol]`: the tails with that symbol on that wheel.
    tails_at: Vec<Tails>,
    /// `tails_with[symbol]`: the tails with that symbol anywhere.
    tails_with: Vec<Tails>,
    work: Cell<u64>,
}

impl Space {
    pub fn new(lock: &Lock) -> Self {
        let (wheels, symbols, carried) = (lock.wheels(), lock.alphabet().len(), *lock.carried());
        let mut slots = [[0; MAX_SYMBOLS]; MAX_WHEELS];
        let mut in_slots = [[Symbol::FIRST; MAX_SYMBOLS]; MAX_WHEELS];
        for (wheel, own) in carried.iter().enumerate() {
            for (slot, symbol) in own.iter().enumerate() {
                (slots[wheel][symbol.index()], in_slots[wheel][slot]) = (slot as u8, symbol);
            }
        }
        let base = carried.iter().map(|own| own.len()).fold(0, usize::max);
        let tail_wheels = (Tails::BITS.ilog(base as u32) as usize).min(wheels - 1);
        let row_wheel = wheels - 1 - tail_wheels;
        let mut tails_at = vec![0; tail_wheels * symbols];
        let mut tails_with = vec![0; symbols];
        let tail_count = base.pow(tail_wheels as u32);
        let mut run = tail_count;
        for wheel in 0..tail_wheels {
            // A wheel keeps each symbol for `run` tails, and comes round every `period`.
            let period = run;
            run /= base;
            let starts = (0..tail_count).step_by(period);
            let first = starts.fold(0, |word: Tails, start| word | ((1 << run) - 1) << start);
            for (slot, symbol) in carried[row_wheel + 1 + wheel].iter().enumerate() {
                tails_at[wheel * symbols + symbol.index()] = first << (slot * run);
                tails_with[symbol.index()] |= first << (slot * run);
            }
        }
        let work = Cell::new(0);
        Self { wheels, base, carried, slots, in_slots, row_wheel, tails_at, tails_with, work }
    }

    fn slot(&self, wheel: usize, symbol: Symbol) -> usize {
        self.slots[wheel][symbol.index()].into()
    }

    /// A wheel's symbols, by their slots.
    fn symbols_on(&self, wheel: usize) -> &[Symbol] {
        &self.in_slots[wheel][..self.carried[wheel].len()]
    }

    /// Roughly the words handled so far. Limits count this, not time, to be repeatable.
    pub fn work(&self) -> u64 {
        self.work.get()
    }

    pub fn spend(&self, work: usize) {
        self.work.set(self.work.get() + work as u64);
    }

    /// The outline that allows every code.
    pub fn everything(&self) -> Outline {
        Outline { options: self.carried, present: Symbols::NONE }
    }

    /// How many codes `within` the outline fit every clue.
    pub fn count(&self, clues: &[&Diagram], within: &Outline) -> u64 {
        self.count_up_to(clues, within, u64::MAX)
    }

    /// The same, but stops counting at `enough`.
    pub fn count_up_to(&self, clues: &[&Diagram], within: &Outline, enough: u64) -> u64 {
        let (sweep, mut count) = (Sweep::new(self, clues, within), 0);
        let mut counted = FxHashMap::<u64, u32>::default();
        sweep.heads(&mut |head, nodes| {
            let count_row = || {
                let mut in_row = 0;
                sweep.row(head, nodes, |_, _, tails| in_row += tails.count_ones());
                in_row
            };
            count += u64::from(match sweep.row_key(nodes) {
                Some(key) => *counted.entry(key).or_insert_with(count_row),
                None => count_row(),
            });
            if count < enough { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        count.min(enough)
    }

    /// The first `most` codes `within` the outline that fit every clue.
    pub fn list(&self, clues: &[&Diagram], within: &Outline, most: usize) -> Vec<Code> {
        let (sweep, mut codes) = (Sweep::new(self, clues, within), Vec::new());
        sweep.heads(&mut |head, nodes| {
            sweep.row(head, nodes, |start, _, tails| self.unpack(start, tails, &mut codes, most));
            if codes.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        codes
    }

    /// Codes that fit every clue. Before each, `gap` says how many to pass over.
    pub fn sample(&self, clues: &[&Diagram], mut gap: impl FnMut() -> usize) -> Vec<Code> {
        let (mut codes, mut skip) = (Vec::new(), gap());
        let mut take_some = |start: &Code, _, mut tails: Tails| {
            while skip < tails.count_ones() as usize {
                (0..skip).for_each(|_| tails &= tails - 1);
                let most = codes.len() + 1;
                self.unpack(start, tails, &mut codes, most);
                (tails, skip) = (tails & (tails - 1), gap());
            }
            skip -= tails.count_ones() as usize;
        };
        let sweep = Sweep::new(self, clues, &self.everything());
        sweep.heads(&mut |head, nodes| {
            sweep.row(head, nodes, &mut take_some);
            ControlFlow::Continue(())
        });
        codes
    }

    fn unpack(&self, start: &Code, mut tails: Tails, codes: &mut Vec<Code>, most: usize) {
        while tails != 0 && codes.len() < most {
            let mut rank = tails.trailing_zeros() as usize;
            tails &= tails - 1;
            let mut code = *start;
            for wheel in (self.row_wheel + 1..self.wheels).rev() {
                code.set(wheel, self.in_slots[wheel][rank % self.base]);
                rank /= self.base;
            }
            codes.push(code);
        }
    }

    /// Each tail wheel, with the tails that have each symbol on it.
    fn tail_wheels(&self) -> impl Iterator<Item = (usize, &[Tails])> {
        (self.row_wheel + 1..).zip(self.tails_at.chunks(self.tails_with.len()))
    }

    fn tails_within(&self, outline: &Outline) -> Tails {
        self.tail_wheels().fold(Tails::MAX, |tails, (wheel, at)| {
            tails & outline.options[wheel].iter().fold(0, |any, symbol| any | at[symbol.index()])
        })
    }
}

/// The diagrams of the clues with these indexes.
pub(crate) fn select(
    diagrams: &[impl AsRef<Diagram>],
    indexes: impl IntoIterator<Item = usize>,
) -> Vec<&Diagram> {
    indexes.into_iter().map(|index| diagrams[index].as_ref()).collect()
}

pub(crate) fn select_all(diagrams: &[impl AsRef<Diagram>]) -> Vec<&Diagram> {
    select(diagrams, 0..diagrams.len())
}
