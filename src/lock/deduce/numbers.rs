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

/// The code as a bag of symbols: those that are known, and how many are not.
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

/// Every choice of `size` symbols, which may repeat, each lowest first.
fn all_sets(size: usize, symbols: Symbols) -> Vec<Vec<Symbol>> {
    let Some(smaller) = size.checked_sub(1) else { return vec![Vec::new()] };
    let sets_from = |low: Symbol| {
        let rests = all_sets(smaller, symbols.keeping(|it| it >= low));
        rests.into_iter().map(move |rest| [vec![low], rest].concat())
    };
    symbols.iter().flat_map(sets_from).collect()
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

    pub fn rest_of(&self, clue: usize, notes: &Notes) -> Option<Rest> {
        let (lock, clue) = (self.puzzle.lock(), &self.puzzle.clues()[clue]);
        let placed = notes.wheels().filter_map(|wheel| notes.placed(wheel));
        let known: Vec<_> = placed.chain(notes.homeless().iter()).collect();
        let free = lock.wheels().checked_sub(known.len())?;
        let spare = (notes.alphabet - notes.known.absent).iter();
        let rest = Rest { known, free, ways: None };
        let meets = |way: &[Symbol]| clue.fits(lock, &rest.with(way)).then(|| way.to_vec());
        let ways = match (free, clue) {
            (0, _) => Some(meets(&[]).into_iter().collect()),
            _ if let Some(product) = clue.product(lock.wheels()) => {
                let mut sets = self.factor_sets(product, free, spare.collect());
                sets.retain(|set| meets(set).is_some());
                (sets.len() <= MAX_FACTOR_SETS).then_some(sets)
            }
            (_, Clue::Ends { .. }) => {
                let mut sets = all_sets(free, spare.collect());
                sets.retain(|set| meets(set).is_some());
                (sets.len() <= MAX_PAIRS).then_some(sets)
            }
            (1, Clue::Sum { .. } | Clue::SumIs { .. }) => {
                Some(spare.filter_map(|it| meets(&[it])).collect())
            }
            (2, Clue::Sum { .. }) => {
                let with = |low| {
                    spare.clone().filter(move |&high| high >= low).map(move |high| [low, high])
                };
                let pairs: Vec<_> =
                    spare.clone().flat_map(with).filter_map(|it| meets(&it)).collect();
                (pairs.len() <= MAX_PAIRS).then_some(pairs)
            }
            _ => None,
        };
        Some(Rest { ways, ..rest })
    }

    /// The sets of `size` symbols, lowest first, whose product goes into `product`.
    fn factor_sets(&self, product: i32, size: usize, spare: Symbols) -> Vec<Vec<Symbol>> {
        let Some(smaller) = size.checked_sub(1) else { return vec![Vec::new()] };
        let factors = spare.keeping(|symbol| product.checked_rem(self.digit(symbol)) == Some(0));
        let sets_from = |low: Symbol| {
            let rests = self.factor_sets(
                product / self.digit(low),
                smaller,
                factors.keeping(|it| it >= low),
            );
            rests.into_iter().map(move |rest| [vec![low], rest].concat())
        };
        factors.iter().flat_map(sets_from).collect()
    }

    pub(super) fn rest(&self, clue: usize, notes: &Notes) -> Outcome {
        self.rest_of(clue, notes).map_or(Ok(Facts::none()), |it| self.settle_rest(clue, &it, notes))
    }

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
            ref clue if let Some(product) = clue.product(wheels) => {
                spare.keeping(|symbol| product.checked_rem(self.digit(symbol)) == Some(0))
            }
            _ => spare,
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
