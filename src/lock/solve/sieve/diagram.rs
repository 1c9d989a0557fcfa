//! The set of codes that fit one clue, stored as a decision diagram.

use rustc_hash::FxHashMap;

use super::{Space, Tails};
use crate::lock::Symbol;

/// Where no code below fits. Both tables begin with an all-zero row for it.
pub(super) const DEAD: u32 = 0;

/// Reads a code from left to right, remembering as little as it can in a `u64` that starts at 0.
pub(super) struct Scanner<'a> {
    /// The state after a wheel's symbol, or `None` once the clue is broken for good.
    pub step: &'a dyn Fn(u64, usize, Symbol) -> Option<u64>,
    pub accepts: &'a dyn Fn(u64) -> bool,
}

/// Codes that leave a scanner in the same state share everything after it, so a diagram takes
/// kilobytes where a flat bit set would take megabytes.
#[derive(Clone)]
pub(crate) struct Diagram {
    pub(super) root: u32,
    /// For the head wheels: `links[node + slot]` is the next wheel's node.
    pub(super) links: Vec<u32>,
    /// For the row wheel: `words[node + slot]` is the set of tails that fit.
    pub(super) words: Vec<Tails>,
}

impl Diagram {
    pub(super) fn build(space: &Space, scanner: &Scanner<'_>) -> Self {
        let base = space.base;
        let last = space.wheels - 1;
        let (moves, finals) = explore(space, scanner);

        // Backwards from the last wheel: what each state of a wheel stands for. Entry 0 is dead.
        let mut tails: Vec<Tails> = Vec::with_capacity(finals.len() + 1);
        tails.push(0);
        tails.extend(finals.iter().map(|&state| {
            let fits = |symbol| (scanner.step)(state, last, symbol).is_some_and(scanner.accepts);
            let symbols = space.symbols_on(last).iter().rev();
            Tails::from(symbols.fold(0_u64, |word, &symbol| word << 1 | u64::from(fits(symbol))))
        }));
        let mut width = base;
        for layer in moves[space.row_wheel + 1..].iter().rev() {
            let join = |row: &[u32]| {
                row.iter().rev().fold(0, |word: Tails, &next| word << width | tails[next as usize])
            };
            tails = [0].into_iter().chain(layer.chunks(base).map(join)).collect();
            width *= base;
        }

        let mut words = vec![0; base];
        let mut nodes = append_rows(&mut words, &moves[space.row_wheel], &tails, base);
        let mut links = vec![DEAD; base];
        for layer in moves[..space.row_wheel].iter().rev() {
            nodes = append_rows(&mut links, layer, &nodes, base);
        }
        Self { root: nodes[1], links, words }
    }
}

/// Runs the scanner up to the last wheel. Gives, for each earlier wheel, a row for each state with
/// the number (from 1) of the state that each symbol leads to; and the states before the last.
fn explore(space: &Space, scanner: &Scanner<'_>) -> (Vec<Vec<u32>>, Vec<u64>) {
    let mut states = vec![0];
    let mut moves = Vec::with_capacity(space.wheels);
    let mut numbers = FxHashMap::with_capacity_and_hasher(28, Default::default());
    for wheel in 0..space.wheels - 1 {
        let mut reached = Vec::with_capacity(32);
        let mut layer = Vec::with_capacity(states.len() * space.base);
        for &state in &states {
            let end = layer.len() + space.base;
            layer.extend(space.symbols_on(wheel).iter().map(|&symbol| {
                (scanner.step)(state, wheel, symbol).map_or(DEAD, |next| {
                    *numbers.entry(next).or_insert_with(|| {
                        reached.push(next);
                        reached.len() as u32
                    })
                })
            }));
            layer.resize(end, DEAD);
        }
        space.spend(4 * layer.len());
        numbers.clear();
        moves.push(layer);
        states = reached;
    }
    (moves, states)
}

/// Adds a wheel's rows to `table`, leaving out those where nothing fits. Gives each state's node.
fn append_rows<T>(table: &mut Vec<T>, layer: &[u32], meanings: &[T], base: usize) -> Vec<u32>
where
    T: Copy + Default + PartialEq,
{
    table.reserve(layer.len());
    let nodes = layer.chunks(base).map(|row| {
        let row = row.iter().map(|&next| meanings[next as usize]);
        if row.clone().all(|entry| entry == T::default()) {
            return DEAD;
        }
        table.extend(row);
        (table.len() - base) as u32
    });
    [DEAD].into_iter().chain(nodes).collect()
}
