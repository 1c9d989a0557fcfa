//! Recipes that no seed can meet, which are refused without a search.
//!
//! A seed keeps its puzzle for ever, so the limits on work cannot be lowered, and each test here
//! must be certain.

use super::{Recipe, edition_1, edition_2};
use crate::lock::{Kind, Technique};

pub(super) fn is_hopeless(recipe: &Recipe) -> bool {
    if recipe.technique.is_some_and(|it| !may_use(it, &recipe.kinds)) || cannot_tell_order(recipe) {
        return true;
    }
    !recipe.pins && (has_too_few_clues(recipe) || has_too_many_clues(recipe))
}

/// Clues that take no notice of order can only single out a code such as 777.
fn cannot_tell_order(recipe: &Recipe) -> bool {
    use Kind::*;
    let is_orderless = |kind: &Kind| matches!(kind, Has | Distinct | Parity | Sum | SumIs);
    let has_two_symbols = !recipe.code_repeats || recipe.code.is_some_and(|it| it.used().len() > 1);
    has_two_symbols && recipe.lock.is_plain() && recipe.kinds.iter().all(is_orderless)
}

/// Whether the explanation of a generated puzzle with these kinds of clue could use a technique.
fn may_use(technique: Technique, kinds: &[Kind]) -> bool {
    use Technique::*;
    let needs_one_of: &[Kind] = match technique {
        ReadClue | TornSymbol | CompareCounts | CountPlaces => &[Kind::Guess],
        Bounds => &[Kind::Sum, Kind::Linear],
        MakeUpTheSum => &[Kind::Sum, Kind::SumIs, Kind::Linear],
        OddAndEven => &[Kind::Parity],
        CountRepeats => &[Kind::Distinct],
        KeepOrder => &[Kind::Order],
        Neighbours => &[Kind::Neighbours, Kind::Turns],
        // A puzzle that takes a search is never kept.
        Search => return false,
        _ => return true,
    };
    needs_one_of.iter().any(|kind| kinds.contains(kind))
}

/// A code has only one sum, so sums alone cannot make up the clues that a puzzle must have.
fn has_too_few_clues(recipe: &Recipe) -> bool {
    let true_of_one_code = |kind: &Kind| match kind {
        Kind::Distinct | Kind::Parity | Kind::Sum | Kind::Neighbours => Some(1),
        Kind::Order | Kind::SumIs => Some(2),
        _ => None,
    };
    let most: Option<usize> = recipe.kinds.iter().map(true_of_one_code).sum();
    most.is_some_and(|most| most < *edition_1::clue_range(&recipe.lock).start())
}

/// Whether its cut or its mix would take more clues than an attempt may draw.
fn has_too_many_clues(recipe: &Recipe) -> bool {
    let slots = edition_2::slots(recipe);
    let is_cut_too_small = recipe.cut.as_ref().is_some_and(|cut| {
        let after_deepest_cut = |left: u64, _| (left * u64::from(100 - cut.end())).div_ceil(100);
        (0..slots).fold(recipe.lock.code_count(), after_deepest_cut) > 1
    });
    // Beside guesses, only linear clues and formulas are drawn more than once.
    let has = |kind| recipe.kinds.contains(&kind);
    let is_one_of_each = has(Kind::Guess) && !has(Kind::Linear) && !has(Kind::Formula);
    let most_others = if is_one_of_each { recipe.kinds.len() - 1 } else { usize::MAX };
    is_cut_too_small || recipe.others > most_others.min(slots - 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lock::{Alphabet, Lock};

    #[test]
    fn only_what_cannot_be_met_is_hopeless() {
        let lock = Lock::new(4, Alphabet::digits()).unwrap();
        let any = || Recipe::new(lock.clone());
        let (has, with_sum) =
            (|| any().kinds(&[Kind::Has]), || any().kinds(&[Kind::Guess, Kind::Sum]));
        let guesses = || any().kinds(&[Kind::Guess]);
        for (hopeless, possible) in [
            (any().kinds(&[Kind::Sum, Kind::Parity]), any().kinds(&[Kind::Sum, Kind::Linear])),
            (guesses().technique(Technique::Bounds), guesses().technique(Technique::TornSymbol)),
            (any().technique(Technique::Search), any().technique(Technique::Split)),
            (any().cut(1..=30), any().cut(1..=50)),
            (any().others(9), any().others(8)),
            (with_sum().others(2), with_sum().others(1)),
            (has().code(lock.code("7771").unwrap()), has().code(lock.code("7777").unwrap())),
        ] {
            assert!(is_hopeless(&hopeless), "{hopeless:?}");
            assert!(!is_hopeless(&possible), "{possible:?}");
        }
    }
}
