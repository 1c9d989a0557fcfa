//! The rules that a puzzle offers, from the plainest.

use super::guesses::Guess;
use super::pairs::rules_of_pair;
use super::{Inference, Repertoire};
use crate::lock::model::fact::Facts;
use crate::lock::model::limits::MAX_WHEELS;
use crate::lock::model::notes::Notes;
use crate::lock::model::symbol::Symbols;
use crate::lock::solve::groups::groups;
use crate::lock::{Clue, Fact, Puzzle, Symbol};

/// Only this many clues are combined with each other, or there would be too many combinations.
const MAX_COMBINED: usize = 12;

/// A set of clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cited(u128);

/// One idea, applied to particular clues, wheels or symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    /// All that one guess says, given the notes on its symbols.
    Read(usize),
    /// A clue says that a symbol is in, or out.
    Has(usize),
    /// A symbol has one wheel left, or none.
    OnlyPlace(Symbol),
    /// A wheel has one symbol left, or none.
    OnlySymbol(usize),
    /// Two guesses that are much alike must make up their difference where they differ.
    Compare(usize, usize),
    /// Some guesses have enough right symbols to fill the code, so all other symbols are out. The
    /// second field is a clue on repeats, if that is what limits the number of symbols.
    Add(Cited, Option<usize>),
    /// Some guesses have as many bulls as the wheels can supply, so each wheel supplies its most.
    CountPlaces(Cited),
    /// The least and the most that the other digits of a sum can make limit this wheel's.
    Bounds { clue: usize, wheel: usize },
    /// For a clue that takes no notice of order: what the symbols still unknown can be.
    Rest(usize),
    /// Symbols that are in order limit each other.
    Order(usize),
    /// A count of neighbours or of turns tells which wheels side by side must match, or must not.
    Neighbours(usize),
    /// Each of the few ways to fill a clue's wheels, against that clue.
    Try(usize),
    /// The ways to meet the first clue, against the second.
    Check(usize, usize),
    /// Two equations, added or subtracted, leave one wheel.
    Isolate(usize, usize),
    /// Each of the few codes left, against the clues.
    Shortlist,
    /// No argument: every code was tried.
    Search,
}

/// The notes break a rule.
pub(crate) struct Clash;

/// What follows by a rule. The notes may have some of it already.
pub(super) type Outcome = Result<Facts, Clash>;

pub(crate) struct Rules<'a> {
    pub puzzle: &'a Puzzle,
    pub(super) repertoire: Repertoire,
    /// For each clue, `None` unless it is a guess.
    guesses: Vec<Option<Guess>>,
    /// A tier is tried only when those before it add nothing.
    pub(super) tiers: [Vec<Rule>; 3],
}

impl Rule {
    /// The clues that it is about.
    pub fn clues(self) -> Vec<usize> {
        match self {
            Self::OnlyPlace(_) | Self::OnlySymbol(_) | Self::Shortlist | Self::Search => Vec::new(),
            Self::Read(clue)
            | Self::Has(clue)
            | Self::Bounds { clue, .. }
            | Self::Rest(clue)
            | Self::Order(clue)
            | Self::Neighbours(clue)
            | Self::Try(clue) => vec![clue],
            Self::Compare(one, other) | Self::Check(one, other) | Self::Isolate(one, other) => {
                vec![one, other]
            }
            Self::Add(clues, limit) => clues.iter().chain(limit).collect(),
            Self::CountPlaces(clues) => clues.iter().collect(),
        }
    }
}

impl Cited {
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let rests = std::iter::successors(Some(self.0), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
    }
}

impl FromIterator<usize> for Cited {
    fn from_iter<I: IntoIterator<Item = usize>>(clues: I) -> Self {
        Self(clues.into_iter().fold(0, |set, clue| set | 1 << clue))
    }
}

impl<'a> Rules<'a> {
    pub fn new(puzzle: &'a Puzzle, repertoire: Repertoire) -> Self {
        let guesses = puzzle.clues().iter().map(Guess::of).collect();
        let mut rules = Self { puzzle, repertoire, guesses, tiers: Default::default() };
        let (lock, clues) = (puzzle.lock(), puzzle.clues().iter().enumerate());
        let (plain, others): (Vec<_>, Vec<_>) = clues
            .flat_map(|(index, clue)| rules_of(index, clue, lock.wheels()))
            .chain((0..lock.wheels()).map(Rule::OnlySymbol))
            .chain(lock.alphabet().all().iter().map(Rule::OnlyPlace))
            .partition(|&rule| repertoire.cost(rule) <= repertoire.cost(Rule::Read(0)));
        rules.tiers =
            [plain, [rules.combinations(), others, rules.pairs()].concat(), vec![Rule::Shortlist]];
        rules.tiers.iter_mut().for_each(|tier| tier.retain(|&rule| repertoire.has(rule)));
        rules
    }

    pub(super) fn inference(&self, rule: Rule, given: Facts, found: Facts) -> Inference {
        Inference { rule, given, found, rule_cost: self.repertoire.cost(rule) }
    }

    /// The rules that put several guesses together.
    fn combinations(&self) -> Vec<Rule> {
        let (clues, wheels) = (self.puzzle.clues(), self.puzzle.lock().wheels());
        let those = |keep: fn(&Guess) -> bool| -> Vec<usize> {
            let is_kept = |&clue: &usize| self.guesses[clue].as_ref().is_some_and(keep);
            (0..clues.len()).filter(is_kept).take(MAX_COMBINED).collect()
        };
        let sets = |of: &[usize], size| -> Vec<Cited> {
            groups(of.len(), size).map(|group| group.iter().map(|&at| of[at]).collect()).collect()
        };
        let (counted, placed) = (those(|it| it.right().unwrap_or(0) > 0), those(|it| it.bulls > 0));
        let limit = clues.iter().position(
            |clue| matches!(*clue, Clue::Distinct { count } if usize::from(count) < wheels),
        );
        let mut rules = Vec::new();
        for size in 0..=3 {
            for set in sets(&counted, size) {
                rules.push(Rule::Add(set, None));
                rules.extend(limit.filter(|_| size > 0).map(|_| Rule::Add(set, limit)));
            }
        }
        for pair in groups(counted.len(), 2) {
            let (one, other) = (counted[pair[0]], counted[pair[1]]);
            if self.guess(one).is_much_like(self.guess(other)) {
                rules.extend([Rule::Compare(one, other), Rule::Compare(other, one)]);
            }
        }
        for set in (2..=4).flat_map(|size| sets(&placed, size)) {
            // With fewer bulls between them, the guesses say no more together than each does alone.
            let bulls: usize = set.iter().map(|clue| self.guess(clue).bulls).sum();
            rules.extend((bulls + 1 >= wheels).then_some(Rule::CountPlaces(set)));
        }
        rules
    }

    /// The rules that put two clues together that are no guesses.
    fn pairs(&self) -> Vec<Rule> {
        let clues = self.puzzle.clues().iter().enumerate();
        let others =
            Vec::from_iter(clues.filter(|it| self.guesses[it.0].is_none()).take(MAX_COMBINED));
        let pairs = groups(others.len(), 2).map(|pair| [others[pair[0]], others[pair[1]]]);
        pairs.flat_map(rules_of_pair).collect()
    }

    pub fn guess(&self, clue: usize) -> &Guess {
        self.guesses[clue].as_ref().expect("a rule for guesses is made only for one")
    }

    /// The clues that are guesses.
    pub fn guesses(&self) -> impl Iterator<Item = (usize, &Guess)> {
        (0..).zip(&self.guesses).filter_map(|(clue, guess)| Some((clue, guess.as_ref()?)))
    }

    /// What all the guesses with nothing in place cross off.
    pub fn crossings(&self) -> Facts {
        self.guesses().fold(Facts::none(), |all, (_, guess)| all | guess.crossings())
    }

    pub fn apply(&self, rule: Rule, notes: &Notes) -> Outcome {
        match rule {
            Rule::Read(clue) => self.guess(clue).read(notes),
            Rule::Has(clue) => self.has(clue, notes),
            Rule::OnlyPlace(symbol) => super::places::only_place(symbol, notes),
            Rule::OnlySymbol(wheel) => super::places::only_symbol(wheel, notes),
            Rule::Compare(more, fewer) => self.guess(more).compare(self.guess(fewer), notes),
            Rule::Add(clues, limit) => self.add(clues, limit, notes),
            Rule::CountPlaces(clues) => self.count_places(clues, notes),
            Rule::Bounds { clue, wheel } => self.bounds(clue, wheel, notes),
            Rule::Rest(clue) => self.rest(clue, notes),
            Rule::Order(clue) => self.order(clue, notes),
            Rule::Neighbours(clue) => self.neighbours(clue, notes),
            Rule::Try(clue) => self.try_ways(clue, notes),
            Rule::Check(listed, against) => self.check(listed, against, notes),
            Rule::Isolate(first, second) => self.isolate(first, second, notes),
            Rule::Shortlist => self.shortlist(notes),
            Rule::Search => Ok(Facts::none()),
        }
    }

    fn has(&self, clue: usize, notes: &Notes) -> Outcome {
        let Clue::Has { symbol, holds } = self.puzzle.clues()[clue] else {
            return Ok(Facts::none());
        };
        let fact = if holds { Fact::Present(symbol) } else { Fact::Absent(symbol) };
        if notes.denies(&fact.into()) { Err(Clash) } else { Ok(fact.into()) }
    }
}

/// The rules that apply to one clue by itself.
fn rules_of(clue: usize, kind: &Clue, wheels: usize) -> Vec<Rule> {
    let own = match kind {
        Clue::Guess { guess, .. } if guess.has_repeats() => vec![Rule::Read(clue)],
        Clue::Guess { .. } => return vec![Rule::Read(clue)],
        Clue::Formula { .. } => Vec::from_iter(kind.product(wheels).map(|_| Rule::Rest(clue))),
        Clue::Has { .. } => return vec![Rule::Has(clue)],
        Clue::Distinct { .. } | Clue::Parity { .. } | Clue::SumIs { .. } | Clue::Ends { .. } => {
            vec![Rule::Rest(clue)]
        }
        Clue::Order { .. } => vec![Rule::Order(clue)],
        Clue::Neighbours { .. } | Clue::Turns { .. } => vec![Rule::Neighbours(clue)],
        Clue::Sum { .. } | Clue::Linear { .. } => {
            let rest = matches!(kind, Clue::Sum { .. }).then_some(Rule::Rest(clue));
            let involved = (0..wheels).filter(|&wheel| kind.weight(wheel) != 0);
            rest.into_iter().chain(involved.map(|wheel| Rule::Bounds { clue, wheel })).collect()
        }
    };
    [vec![Rule::Try(clue)], own].concat()
}

/// The facts that leave each wheel only its `allowed` symbols.
pub(super) fn narrowed(notes: &Notes, allowed: &[Symbols; MAX_WHEELS]) -> Outcome {
    let mut found = Facts::none();
    for wheel in notes.wheels() {
        let (options, left) = (notes.options(wheel), notes.options(wheel) & allowed[wheel]);
        match left.only() {
            _ if left.is_empty() => return Err(Clash),
            _ if left == options => {}
            Some(symbol) => found.add(Fact::At(wheel, symbol)),
            None => found.not_at[wheel] = options - left,
        }
    }
    Ok(found)
}

#[cfg(test)]
mod tests {
    use super::super::example::shows;
    use super::*;

    #[test]
    fn a_clue_about_one_symbol_says_so_outright() {
        shows(Rule::Has(0), &[Clue::Has { symbol: Symbol::new(7), holds: false }], "", "-7");
    }
}
