//! A formula's diagram, found by trying it on every setting of the wheels that it names.
//!
//! A scanner would have to remember all those digits, and so hold every code at once. This goes
//! depth first instead, and stores equal rows once.

use std::cell::RefCell;
use std::hash::{BuildHasher, Hash};
use std::rc::Rc;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{DEAD, Diagram, Space, Tails};
use crate::lock::model::limits::{MAX_ARITHMETIC, MAX_CLUES};
use crate::lock::{Formula, Lock, Symbol};

/// With less work than this, a diagram is not worth keeping.
const WORTH_KEEPING: u64 = 1_000_000;

thread_local! {
    /// The costly diagrams of about one puzzle, the latest last. Reading a riddle, solving it,
    /// trying the other readings and advising on it all ask for the same ones.
    static KEPT: RefCell<Vec<(Lock, Formula, Rc<Diagram>)>> = const { RefCell::new(Vec::new()) };
}

impl Space {
    pub(super) fn tabulate(&self, lock: &Lock, formula: &Formula) -> Rc<Diagram> {
        // What seeds give depends on this count, so it is the same whether or not a diagram is kept.
        let mut settings = 1;
        for wheel in 0..self.wheels - 1 {
            self.spend(4 * settings * self.base);
            settings *= if formula.uses(wheel) { self.symbols_on(wheel).len() } else { 1 };
        }
        let build = || Rc::new(Builder::new(self, lock, formula).finish());
        let work = |lock: &Lock, formula: &Formula| formula.work(lock.alphabet().len());
        if work(lock, formula) < WORTH_KEEPING {
            return build();
        }
        KEPT.with_borrow_mut(|kept| {
            let found = kept.iter().position(|it| (&it.0, &it.1) == (lock, formula));
            let found = found.map(|index| kept.remove(index).2);
            let room = MAX_ARITHMETIC.saturating_sub(work(lock, formula));
            while kept.len() >= MAX_CLUES
                || kept.iter().map(|it| work(&it.0, &it.1)).sum::<u64>() > room
            {
                kept.remove(0);
            }
            let diagram = found.unwrap_or_else(build);
            kept.push((lock.clone(), formula.clone(), diagram.clone()));
            diagram
        })
    }
}

/// Digits are packed as a formula takes them: four bits for each wheel, from the lowest.
struct Builder<'a> {
    space: &'a Space,
    lock: &'a Lock,
    formula: &'a Formula,
    /// Each setting of the tail wheels that the formula names, and the tails that have it.
    endings: Vec<(u64, Tails)>,
    links: Rows<u32>,
    words: Rows<Tails>,
}

impl<'a> Builder<'a> {
    fn new(space: &'a Space, lock: &'a Lock, formula: &'a Formula) -> Self {
        let mut endings = vec![(0, space.tails_within(&space.everything()))];
        for (wheel, at) in space.tail_wheels().filter(|&(wheel, _)| formula.uses(wheel)) {
            let longer = |&(digits, tails): &(u64, Tails)| {
                let symbols = space.symbols_on(wheel).iter();
                symbols.map(move |&it| (digits | packed(lock, wheel, it), tails & at[it.index()]))
            };
            endings = endings.iter().flat_map(longer).collect();
        }
        let (links, words) = (Rows::new(space.base), Rows::new(space.base));
        Self { space, lock, formula, endings, links, words }
    }

    fn finish(mut self) -> Diagram {
        let root = self.node(0, 0);
        Diagram { root, links: self.links.table, words: self.words.table }
    }

    /// The node at `wheel` for the codes that start with `digits`.
    fn node(&mut self, wheel: usize, digits: u64) -> u32 {
        if wheel == self.space.row_wheel {
            let row = self.row(wheel, digits, |own, digits| own.fitting_tails(digits));
            self.words.add(&row)
        } else {
            let row = self.row(wheel, digits, |own, digits| own.node(wheel + 1, digits));
            self.links.add(&row)
        }
    }

    /// What comes after each symbol of `wheel`.
    fn row<T: Copy + Default>(
        &mut self,
        wheel: usize,
        digits: u64,
        after: impl Fn(&mut Self, u64) -> T,
    ) -> Vec<T> {
        let (lock, symbols) = (self.lock, self.space.symbols_on(wheel));
        let mut row = match self.formula.uses(wheel) {
            true => {
                symbols.iter().map(|&it| after(self, digits | packed(lock, wheel, it))).collect()
            }
            false => vec![after(self, digits); symbols.len()],
        };
        row.resize(self.space.base, T::default());
        row
    }

    fn fitting_tails(&self, digits: u64) -> Tails {
        let mut fitting = 0;
        for &(ending, tails) in &self.endings {
            if self.formula.holds(digits | ending) {
                fitting |= tails;
            }
        }
        fitting
    }
}

fn packed(lock: &Lock, wheel: usize, symbol: Symbol) -> u64 {
    (lock.alphabet().digit(symbol) as u64) << (4 * wheel)
}

/// One of a diagram's tables while it grows.
struct Rows<T> {
    table: Vec<T>,
    /// Where a row with each hash starts.
    starts: FxHashMap<u64, u32>,
}

impl<T: Copy + Default + Eq + Hash> Rows<T> {
    fn new(base: usize) -> Self {
        Self { table: vec![T::default(); base], starts: FxHashMap::default() }
    }

    /// Gives the row's node.
    fn add(&mut self, row: &[T]) -> u32 {
        if self.table.starts_with(row) {
            return DEAD;
        }
        let end = self.table.len() as u32;
        let start = *self.starts.entry(FxBuildHasher.hash_one(row)).or_insert(end);
        if self.table[start as usize..].starts_with(row) {
            return start;
        }
        self.table.extend(row);
        end
    }
}
