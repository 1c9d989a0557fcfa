//! The rules for clues about sums, products, repeats, odd and even, order, neighbours and walks.

use super::rule::{Clash, Outcome, Rules, narrowed};
use crate::lock::model::fact::Facts;
use crate::lock::model::limits::MAX_WHEELS;
use crate::lock::model::notes::Notes;
use crate::lock::model::symbol::Symbols;
use crate::lock::{Clue, Code, Comparison, Direction, Majority, Symbol};

/// The most pairs of digits that a reader is shown as the ways to make a sum.
const MAX_PAIRS: usize = 4;
const MAX_FACTOR_SETS: usize = 6;

/// The code's symbols without their order: those that are known, and how many are still free.
pub(crate) struct Rest {
    pub known: Vec<Symbol>,
    pub free: usize,
    /// The ways to choose the free ones that meet the clue, if they are few enough to list.
    pub ways: Option<Vec<Vec<Symbol>>>,
}

impl Rest {
    /// A code that has these for the free symbols, in any order.
    pub fn with(&self, way: &[Symbol]) -> Code {
        let mut code = Code::lowest(self.known.len() + self.free);
        self.known.iter().chain(way).enumerate().for_each(|(wheel, &it)| code.set(wheel, it));
        code
    }
}

/// Gives `sets` every way to add symbols to `set` until it has `size`, lowest first and perhaps
/// with repeats. A set is dropped as soon as it fails `may_fit`.
fn fill_sets(
    set: &mut Vec<Symbol>,
    size: usize,
    symbols: Symbols,
    may_fit: &impl Fn(&[Symbol]) -> bool,
    sets: &mut Vec<Vec<Symbol>>,
) {
    if !may_fit(set) {
        return;
    } else if set.len() == size {
        return sets.push(set.clone());
    }
    for symbol in symbols.iter() {
        set.push(symbol);
        fill_sets(set, size, symbols - Symbols::first(symbol.index()), may_fit, sets);
        set.pop();
    }
}

impl Rules<'_> {
    pub(super) fn digit(&self, symbol: Symbol) -> i32 {
        self.puzzle.lock().alphabet().digit(symbol)
    }

    /// The least and the most that the wheels other than `wheel` bring to a clue's weighted sum.
    pub fn others_make(&self, clue: usize, wheel: usize, notes: &Notes) -> (i32, i32) {
        notes.wheels().filter(|&other| other != wheel).fold((0, 0), |(least, most), other| {
            let weight = self.puzzle.clues()[clue].weight(other);
            let terms = notes.options(other).iter().map(|symbol| weight * self.digit(symbol));
            (least + terms.clone().min().unwrap_or(0), most + terms.max().unwrap_or(0))
        })
    }

    pub(super) fn bounds(&self, clue: usize, wheel: usize, notes: &Notes) -> Outcome {
        let (op, value) = match self.puzzle.clues()[clue] {
            Clue::Sum { total } => (Comparison::Equal, total.into()),
            Clue::Linear { op, value, .. } => (op, value),
            _ => return Ok(Facts::none()),
        };
        let (least, most) = self.others_make(clue, wheel, notes);
        let mut allowed = [notes.alphabet; MAX_WHEELS];
        allowed[wheel] = notes.alphabet.keeping(|symbol| {
            let rest = value - self.puzzle.clues()[clue].weight(wheel) * self.digit(symbol);
            op.holds(rest.clamp(least, most), rest) || op.holds(least, rest) || op.holds(most, rest)
        });
        narrowed(notes, &allowed)
    }

    /// `None` if the notes have more symbols in than there are wheels.
    pub fn rest_of(&self, clue: usize, notes: &Notes) -> Option<Rest> {
        let (lock, clue) = (self.puzzle.lock(), &self.puzzle.clues()[clue]);
        let placed = notes.wheels().filter_map(|wheel| notes.placed(wheel));
        let known: Vec<_> = placed.chain(notes.homeless().iter()).collect();
        let free = lock.wheels().checked_sub(known.len())?;
        let (rest, product) = (Rest { known, free, ways: None }, clue.product(lock.wheels()));
        let most_listed = match (free, clue) {
            (0, _) | (1, Clue::Sum { .. } | Clue::SumIs { .. }) => usize::MAX,
            (2, Clue::Sum { .. }) | (_, Clue::Ends { .. }) => MAX_PAIRS,
            _ if product.is_some() => MAX_FACTOR_SETS,
            _ => return Some(rest),
        };
        let may_fit = |set: &[Symbol]| {
            let so_far = || set.iter().map(|&symbol| self.digit(symbol)).product();
            product.is_none_or(|product| product.checked_rem(so_far()) == Some(0))
                && (set.len() < free || clue.fits(lock, &rest.with(set)))
        };
        let mut sets = Vec::new();
        fill_sets(&mut Vec::new(), free, notes.alphabet - notes.known.absent, &may_fit, &mut sets);
        Some(Rest { ways: (sets.len() <= most_listed).then_some(sets), ..rest })
    }

    pub(super) fn rest(&self, clue: usize, notes: &Notes) -> Outcome {
        self.rest_of(clue, notes).map_or(Ok(Facts::none()), |it| self.settle_rest(clue, &it, notes))
    }

    /// A symbol that is in none of the ways is out, and one that is in all of them is in.
    pub(super) fn settle_rest(&self, clue: usize, rest: &Rest, notes: &Notes) -> Outcome {
        let spare = notes.alphabet - notes.known.absent;
        let (allowed, needed) = match &rest.ways {
            Some(ways) => {
                let sets = ways.iter().map(|way| way.iter().copied().collect::<Symbols>());
                let each = sets.map(|set| (set, set));
                each.reduce(|(any, all), (set, _)| (any | set, all & set)).ok_or(Clash)?
            }
            None => (self.allowed_for_rest(clue, rest, spare, notes)?, Symbols::NONE),
        };
        if rest.free == 0 {
            return Ok(Facts::none());
        } else if allowed.is_empty() {
            return Err(Clash);
        }
        let needed = if allowed.len() == 1 { allowed } else { needed };
        let mut found = Facts { present: needed, ..Facts::absent(notes.undecided() - allowed) };
        notes
            .open_wheels()
            .for_each(|wheel| found.not_at[wheel] = notes.placed_symbols() - allowed);
        Ok(found)
    }

    /// Which of the `spare` symbols the free ones may be, by counting alone.
    fn allowed_for_rest(
        &self,
        clue: usize,
        rest: &Rest,
        spare: Symbols,
        notes: &Notes,
    ) -> Result<Symbols, Clash> {
        let (wheels, digits) = (notes.wheels, rest.known.iter().map(|&it| self.digit(it)));
        Ok(match self.puzzle.clues()[clue] {
            Clue::Distinct { count } => {
                let new = usize::from(count).checked_sub(notes.known.present.len()).ok_or(Clash)?;
                match new {
                    _ if new > rest.free.min(notes.undecided().len()) => return Err(Clash),
                    0 => notes.known.present,
                    _ if new == rest.free => notes.undecided(),
                    _ => spare,
                }
            }
            Clue::Parity { more } => {
                let odd = digits.filter(|digit| digit % 2 == 1).count();
                spare.keeping(|symbol| {
                    let least = odd + (self.digit(symbol) % 2) as usize;
                    (least..least + rest.free).any(|odd| Majority::of(odd, wheels) == more)
                })
            }
            Clue::Sum { total } => {
                let (missing, others) =
                    (i32::from(total) - digits.sum::<i32>(), rest.free as i32 - 1);
                let values = spare.iter().map(|symbol| others * self.digit(symbol));
                let range = values.clone().min().ok_or(Clash)?..=values.max().ok_or(Clash)?;
                spare.keeping(|symbol| range.contains(&(missing - self.digit(symbol))))
            }
            ref clue => match clue.product(wheels) {
                Some(product) => spare.keeping(|it| product.checked_rem(self.digit(it)) == Some(0)),
                None => spare,
            },
        })
    }

    pub(super) fn order(&self, clue: usize, notes: &Notes) -> Outcome {
        let Clue::Order { direction, holds: true } = self.puzzle.clues()[clue] else {
            return Ok(Facts::none());
        };
        let mut rising: Vec<_> = notes.wheels().collect();
        if direction == Direction::Descending {
            rising.reverse();
        }
        let present: Vec<_> = notes.known.present.iter().collect();
        let mut allowed = [notes.alphabet; MAX_WHEELS];
        for (rank, &wheel) in rising.iter().enumerate() {
            let lowest = rising[..rank].iter().filter_map(|&it| notes.options(it).iter().min());
            let highest =
                rising[rank + 1..].iter().filter_map(|&it| notes.options(it).iter().max());
            // The symbols that are known to be in take a wheel each, in their order.
            let floor = (present.len() + rank).checked_sub(rising.len()).map(|at| present[at]);
            let floor = lowest.chain(floor).max();
            let ceiling = highest.chain(present.get(rank).copied()).min();
            allowed[wheel] = notes
                .alphabet
                .keeping(|it| floor <= Some(it) && ceiling.is_none_or(|top| it <= top));
        }
        narrowed(notes, &allowed)
    }

    /// Finds the pairs of wheels that must be linked, and those that must not. Digits are linked if
    /// they differ by 1, and arrows if the walk goes straight on.
    pub(super) fn neighbours(&self, clue: usize, notes: &Notes) -> Outcome {
        let (count, is_walk) = match self.puzzle.clues()[clue] {
            Clue::Neighbours { count } => (u32::from(count), false),
            Clue::Turns { count } => (u32::from(count), true),
            _ => return Ok(Facts::none()),
        };
        let pairs = 0..notes.wheels - 1;
        let is_beside = |one, other| match is_walk {
            true => one == other,
            false => self.digit(one).abs_diff(self.digit(other)) == 1,
        };
        let counted = |links: u32| match is_walk {
            true => pairs.end as u32 - links.count_ones(),
            false => (links | links << 1).count_ones(),
        };
        let beside = |wheel| {
            notes.alphabet.keeping(|it| notes.options(wheel).iter().any(|own| is_beside(it, own)))
        };
        let agrees = |links: &u32| {
            pairs.clone().all(|left| {
                match (notes.placed(left).zip(notes.placed(left + 1)), links >> left & 1 == 1) {
                    (Some((one, other)), is_linked) => is_beside(one, other) == is_linked,
                    (None, is_linked) => {
                        !is_linked || !(beside(left) & notes.options(left + 1)).is_empty()
                    }
                }
            })
        };
        // A pattern has a bit for each pair of wheels side by side, set if they are linked.
        let patterns = (0..1_u32 << pairs.end).filter(|&links| counted(links) == count);
        let each = patterns.filter(agrees).map(|links| (links, links));
        let (always, ever) =
            each.reduce(|(all, any), (links, _)| (all & links, any | links)).ok_or(Clash)?;
        let mut allowed = [notes.alphabet; MAX_WHEELS];
        for (left, (wheel, other)) in pairs.flat_map(|at| [(at, (at, at + 1)), (at, (at + 1, at))])
        {
            if always >> left & 1 == 1 {
                allowed[wheel] &= beside(other);
            } else if ever >> left & 1 == 0 && notes.placed(other).is_some() {
                allowed[wheel] = allowed[wheel] - beside(other);
            }
        }
        narrowed(notes, &allowed)
    }
}

#[cfg(test)]
mod tests {
    use super::super::Rule;
    use super::super::example::shows;
    use super::*;

    #[test]
    fn a_high_sum_needs_high_digits() {
        shows(Rule::Bounds { clue: 0, wheel: 0 }, &[Clue::Sum { total: 25 }], "", "A≠0123456");
    }

    #[test]
    fn the_last_digit_makes_up_the_sum() {
        shows(Rule::Rest(0), &[Clue::Sum { total: 12 }], "+34", "+5 -0126789");
    }

    #[test]
    fn in_rising_order_the_middle_digit_limits_the_others() {
        let rising = Clue::Order { direction: Direction::Ascending, holds: true };
        shows(Rule::Order(0), &[rising], "B=6", "A≠789 C≠012345");
    }

    #[test]
    fn with_no_neighbours_no_digit_is_one_away_from_the_next() {
        shows(Rule::Neighbours(0), &[Clue::Neighbours { count: 0 }], "A=5", "B≠46");
    }
}
