//! The rules that go through the few places, symbols or codes that are left.

use super::rule::{Clash, Outcome, Rules, narrowed};
use crate::lock::model::fact::Facts;
use crate::lock::model::notes::Notes;
use crate::lock::solve::sieve::Outline;
use crate::lock::{Clue, Code, Comparison, Fact, Symbol};

/// The longest list that a reader is asked to go through.
const MAX_LISTED: usize = 5;
/// The most codes that a reader is asked to look through in order to make that list.
const MAX_SIFTED: usize = 27;
/// The most choices that a reader is asked to solve an equation for.
const MAX_SOLVED: usize = 10;

pub(super) fn only_place(symbol: Symbol, notes: &Notes) -> Outcome {
    let mut places = notes.places(symbol);
    match (places.next(), places.next(), notes.known.present.has(symbol)) {
        (None, _, true) => Err(Clash),
        (None, _, false) => Ok(Fact::Absent(symbol).into()),
        (Some(wheel), None, true) => Ok(Fact::At(wheel, symbol).into()),
        _ => Ok(Facts::none()),
    }
}

pub(super) fn only_symbol(wheel: usize, notes: &Notes) -> Outcome {
    match notes.options(wheel).only() {
        Some(symbol) => Ok(Fact::At(wheel, symbol).into()),
        None if notes.options(wheel).is_empty() => Err(Clash),
        None => Ok(Facts::none()),
    }
}

/// Every way to fill `wheels` from their options.
fn fillings(notes: &Notes, wheels: impl Iterator<Item = usize>) -> Vec<Code> {
    wheels.fold(vec![Code::lowest(notes.wheels)], |codes, wheel| {
        let fill = |mut code: Code| {
            notes.options(wheel).iter().map(move |symbol| {
                code.set(wheel, symbol);
                code
            })
        };
        codes.into_iter().flat_map(fill).collect()
    })
}

impl Rules<'_> {
    /// The ways to fill a clue's wheels that meet it, if they are few enough to go through.
    pub fn ways_to_meet(&self, clue: usize, notes: &Notes) -> Option<Vec<Code>> {
        let (lock, clue) = (self.puzzle.lock(), &self.puzzle.clues()[clue]);
        let wheels = notes.wheels().filter(|&wheel| clue.weight(wheel) != 0);
        let sizes = wheels.clone().map(|wheel| notes.options(wheel).len());
        let (all, open) =
            (sizes.clone().product::<usize>(), sizes.clone().filter(|&size| size > 1).count());
        let is_equation = matches!(
            clue,
            Clue::Sum { .. }
                | Clue::Linear { op: Comparison::Equal, .. }
                | Clue::Formula { .. }
                | Clue::Turns { .. }
                | Clue::Ends { .. }
        );
        let is_few =
            open <= 1 || all <= MAX_LISTED || is_equation && all <= MAX_SOLVED * sizes.max()?;
        let mut ways = (is_few && all > 0).then(|| fillings(notes, wheels.clone()))?;
        ways.retain(|code| clue.fits(lock, code));
        // An equation of two wheels gives each digit one partner, so many ways are still easy.
        (open <= 1 || ways.len() <= MAX_LISTED || wheels.count() == 2).then_some(ways)
    }

    pub(super) fn try_ways(&self, clue: usize, notes: &Notes) -> Outcome {
        let Some(ways) = self.ways_to_meet(clue, notes) else { return Ok(Facts::none()) };
        self.narrowed_to(clue, &ways, notes)
    }

    /// What follows if a clue's wheels are filled in one of these `ways`.
    pub(super) fn narrowed_to(&self, clue: usize, ways: &[Code], notes: &Notes) -> Outcome {
        let mut allowed = Outline::of(ways).options;
        for wheel in notes.wheels().filter(|&wheel| self.puzzle.clues()[clue].weight(wheel) == 0) {
            allowed[wheel] = notes.alphabet;
        }
        narrowed(notes, &allowed)
    }

    /// The codes that the notes leave, if they are few.
    pub fn codes_left(&self, notes: &Notes) -> Option<Vec<Code>> {
        let all: usize = notes.wheels().map(|wheel| notes.options(wheel).len()).product();
        let mut codes = (all <= MAX_SIFTED).then(|| fillings(notes, notes.wheels()))?;
        codes.retain(|code| (notes.known.present - code.used()).is_empty());
        (codes.len() <= MAX_LISTED).then_some(codes)
    }

    pub(super) fn shortlist(&self, notes: &Notes) -> Outcome {
        let Some(mut codes) = self.codes_left(notes) else { return Ok(Facts::none()) };
        codes.retain(|code| {
            self.puzzle.clues().iter().all(|clue| clue.fits(self.puzzle.lock(), code))
        });
        narrowed(notes, &Outline::of(&codes).options)
    }
}

#[cfg(test)]
mod tests {
    use super::super::Rule;
    use super::super::example::{guess, shows};
    use super::*;

    #[test]
    fn a_symbol_that_is_in_takes_its_last_wheel() {
        shows(Rule::OnlyPlace(Symbol::new(4)), &[], "+4 A≠4 C≠4", "B=4");
    }

    #[test]
    fn a_wheel_takes_its_last_symbol() {
        shows(Rule::OnlySymbol(0), &[], "-0123456 A≠79", "A=8");
    }

    #[test]
    fn the_few_ways_to_meet_a_clue_are_tried() {
        let product = Clue::Formula { formula: "A * B = 35".parse().unwrap() };
        shows(Rule::Try(0), &[product], "A≠7", "A=5 B=7");
    }

    #[test]
    fn the_last_codes_are_held_against_the_clues() {
        shows(Rule::Shortlist, &[guess("178", 1, 0)], "-0456789 +12 C=3", "A=1 B=2");
    }
}
