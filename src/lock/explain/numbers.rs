//! The words for the rules about clues that are no guesses.

use super::reasons::Parts;
use super::writer::Writer;
use crate::lock::deduce::Rest;
use crate::lock::model::notes::Notes;
use crate::lock::wording::observed;
use crate::lock::{Clue, Code, Symbol};
use crate::words::english::{ORDINALS, by_count, list, number};

/// The most ways to meet a clue that are spelled out.
const MAX_WAYS_SAID: usize = 5;

impl Writer<'_> {
    /// For a clue that is no guess. `bridge` leads from the notes to what follows.
    pub(super) fn by_clue(
        &self,
        clue: usize,
        bridge: Option<String>,
        Parts { notes, known, found }: Parts,
    ) -> String {
        let (phrases, quote) = (self.phrases, self.phrases.quote(clue));
        let premise =
            known.iter().fold(quote.clone(), |quote, known| format!("{quote}, and {known}"));
        match (bridge, found, notes.code()) {
            (None, Some(found), _) => phrases.sentence(format!("{premise}, so {found}")),
            (Some(bridge), Some(found), _) => {
                format!("{} So {found}.", phrases.sentence(format!("{premise}, so {bridge}")))
            }
            (_, None, Some(code)) => format!("But {quote}, and {}.", self.observed(clue, &code)),
            (Some(bridge), None, None) => format!("But {premise}, so {bridge}."),
            (None, None, None) => {
                format!("But {quote}. That cannot be if {}.", known.unwrap_or_default())
            }
        }
    }

    pub(super) fn observed(&self, clue: usize, code: &Code) -> String {
        observed(self.phrases.lock(), &self.rules.puzzle.clues()[clue], code).to_string()
    }

    /// What the other digits of a sum can make.
    pub(super) fn others(&self, clue: usize, wheel: usize, notes: &Notes) -> Option<String> {
        let Clue::Sum { total } = self.rules.puzzle.clues()[clue] else { return None };
        let (least, most) = self.rules.others_make(clue, wheel, notes);
        let digits = notes.options(wheel).iter().map(|it| self.phrases.lock().alphabet().digit(it));
        let rests = digits.map(|digit| i32::from(total) - digit);
        let made =
            match (rests.clone().any(|rest| rest < least), rests.clone().any(|rest| rest > most)) {
                _ if least == most => least.to_string(),
                (true, true) => format!("{least} to {most}"),
                (true, false) => format!("at least {least}"),
                (false, _) => format!("at most {most}"),
            };
        Some(format!("without the {} they make {made}", ORDINALS[wheel]))
    }

    /// What the symbols that are still unknown must be like.
    pub(super) fn rest(&self, clue: usize, notes: &Notes) -> Option<String> {
        let Rest { known, free, ways } = self.rules.rest_of(clue, notes)?;
        let (phrases, alphabet) = (self.phrases, self.phrases.lock().alphabet());
        let sum = || known.iter().map(|&symbol| alphabet.digit(symbol)).sum::<i32>();
        let rest = match free {
            1 => format!("the other {}", phrases.noun()),
            _ if known.is_empty() => format!("all {}", number(free)),
            _ => format!("the other {}", number(free)),
        };
        let is_stuck = ways.as_ref().is_some_and(Vec::is_empty);
        let product = self.rules.puzzle.clues()[clue].product(notes.wheels);
        let ways = ways.map(|ways| self.sets(&ways, if product.is_some() { "×" } else { "+" }));
        Some(match (&self.rules.puzzle.clues()[clue], ways.filter(|ways| !ways.is_empty())) {
            (Clue::Sum { .. } | Clue::SumIs { .. }, _) if free == 0 => {
                format!("they would make {}", sum())
            }
            (&Clue::Sum { total }, _) if sum() > total.into() => {
                format!("they would make at least {}", sum())
            }
            (Clue::Formula { .. }, Some(ways)) if known.is_empty() => {
                format!("they must be {ways}")
            }
            (Clue::Sum { .. } | Clue::Formula { .. }, Some(ways)) => {
                format!("{rest} must be {ways}")
            }
            (Clue::Formula { .. }, None) if !is_stuck => format!("each goes into {}", product?),
            (Clue::Sum { .. }, None) if known.is_empty() => return None,
            (&Clue::Sum { total }, None) => {
                let must = if is_stuck { "would have to" } else { "must" };
                format!(
                    "{rest} {must} {} {}",
                    by_count(free, "be", "make"),
                    i32::from(total) - sum()
                )
            }
            (Clue::SumIs { .. }, Some(ways)) => format!("{rest} must be {ways}"),
            (Clue::SumIs { .. }, None) => {
                format!("no digit that is left will do, added to {}", sum())
            }
            _ => return None,
        })
    }

    /// "1+6 or 2+5".
    pub(super) fn sets(&self, sets: &[Vec<Symbol>], sign: &str) -> String {
        let spelled = |set: &Vec<Symbol>| {
            Vec::from_iter(set.iter().map(|&it| self.phrases.symbol(it).to_string())).join(sign)
        };
        list(&sets.iter().map(spelled).collect::<Vec<_>>(), "or")
    }

    /// The few ways to meet a clue, where more than one of its wheels is open.
    pub(super) fn ways(&self, clue: usize, notes: &Notes) -> Option<String> {
        let ways = self.rules.ways_to_meet(clue, notes)?;
        let is_list = self.rules.open_in(clue, notes).count() > 1
            && (2..=MAX_WAYS_SAID).contains(&ways.len());
        is_list.then(|| self.ways_to_fill(clue, &ways, notes))
    }

    /// "the first and third are 0-3 or 1-4".
    pub(super) fn ways_to_fill(&self, clue: usize, ways: &[Code], notes: &Notes) -> String {
        let open = Vec::from_iter(self.rules.open_in(clue, notes));
        format!(
            "the {} are {}",
            self.phrases.places(&open, "and"),
            self.fillings(clue, ways, notes)
        )
    }

    /// "0-3 or 1-4".
    pub(super) fn fillings(&self, clue: usize, ways: &[Code], notes: &Notes) -> String {
        let open = |code: &Code| self.rules.open_in(clue, notes).map(|at| code[at]).collect();
        self.sets(&ways.iter().map(open).collect::<Vec<_>>(), "-")
    }
}
