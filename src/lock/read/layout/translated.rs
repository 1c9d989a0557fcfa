//! The lines that we print in other languages. Under our own heading, each is compared with every
//! clue that it could be, so the wording exists once.

use super::printed;
use crate::lock::formula::{Claim, Value};
use crate::lock::model::clue::possible_verdicts;
use crate::lock::model::kind::{kinds_for, suits};
use crate::lock::model::limits::WHEELS;
use crate::lock::read::grammar::simplify;
use crate::lock::{Clue, Error, Formula, Kind, Lock, Property};
use crate::words::{Language, arithmetic};

/// The language of a heading such as `Schloss: 3 Räder mit ABCDEF (…)`, and its lock.
pub fn lock(line: &str) -> Option<(Language, Result<Lock, Error>)> {
    // Most lines are not worth loading the catalogues for.
    line.ends_with([')', '）']).then_some(())?;
    let mut headings =
        Language::ALL[1..].iter().flat_map(|&it| WHEELS.map(move |count| (it, count)));
    headings.find_map(|(language, wheels)| {
        let heading = language.heading_of(wheels, "\n");
        let (before, after) = heading.split_once('\n')?;
        let symbols = line.strip_prefix(before)?.strip_suffix(after)?;
        Some((language, printed::lock_with(wheels, symbols)))
    })
}

pub fn clue(language: Language, lock: &Lock, line: &str) -> Option<Clue> {
    // "1. Ziffer > 2. Ziffer" only looks numbered.
    [printed::unnumbered(line), line].into_iter().find_map(|line| {
        let claim = line.strip_suffix(language.phrase("stop")).unwrap_or(line);
        let sentence = claim.to_owned() + language.phrase("stop");
        let is_it = |clue: &Clue| language.sentence(lock, clue) == sentence;
        candidates(lock, claim).into_iter().find(is_it).or_else(|| {
            let formula = arithmetic::read(language, claim, lock.wheels())?;
            let simple = simplify::linear(lock, formula.claim()).filter(is_it);
            simple.or(Some(Clue::Formula { formula })).filter(|it| it.check(lock).is_ok())
        })
    })
}

/// All but those that are said in signs.
fn candidates(lock: &Lock, claim: &str) -> Vec<Clue> {
    let wheels = lock.wheels();
    let stated = claim.split(|it: char| !it.is_ascii_digit()).find_map(|it| it.parse::<u32>().ok());
    let counts = (0..=10).chain(stated.and_then(|count| count.try_into().ok()));
    let kinds = kinds_for(lock);
    let mut clues: Vec<_> =
        kinds.flat_map(|it| printed::candidates(lock, it, counts.clone())).collect();
    if let Ok(guess) = lock.code(&String::from_iter(claim.chars().take(wheels))) {
        let all = wheels as u8;
        let told = possible_verdicts(lock).into_iter().chain([(all - 1, 1), (all, 0)]);
        let verdicts = told.map(|(bulls, cows)| (bulls, Some(cows)));
        let verdicts = verdicts.chain((0..=all).map(|bulls| (bulls, None)));
        clues.extend(verdicts.map(|(bulls, cows)| Clue::Guess { guess, bulls, cows }));
    }
    if suits(Kind::Formula, lock) {
        let sorts = |wheel| Property::ALL.map(|it| Claim::Is(Value::digit(wheel), it.sort()));
        let multiple =
            |of| Claim::Multiple(Value::Digits((0..wheels).collect()), Value::Number(of));
        let claims = (0..wheels).flat_map(sorts).chain(stated.map(multiple));
        clues.extend(claims.flat_map(Formula::new).map(|formula| Clue::Formula { formula }));
        clues.extend(stated.and_then(|it| it.try_into().ok()).map(|total| Clue::Sum { total }));
    }
    clues
}
