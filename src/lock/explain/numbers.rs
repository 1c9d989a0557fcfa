//! The messages for the rules about clues that are no guesses.

use super::phrases::counting;
use super::reasons::Parts;
use super::writer::Writer;
use crate::common::message::Message;
use crate::lock::deduce::Rest;
use crate::lock::model::notes::Notes;
use crate::lock::wording::{observed, ordinal};
use crate::lock::{Clue, Code, Symbol};

/// The most ways to meet a clue that are spelled out.
const MAX_WAYS_SAID: usize = 5;

impl Writer<'_> {
    /// For a clue that is no guess. `bridge` leads from the notes to what follows.
    pub(super) fn by_clue(&self, clue: usize, bridge: Option<Message>, parts: &Parts) -> Message {
        let line = match (bridge, parts.notes.code().filter(|_| parts.is_clash())) {
            (_, Some(code)) => message!("clash-code", how = self.observed(clue, &code)),
            (None, None) => parts.either(message!("reason-clue"), message!("clash-with-notes")),
            (Some(bridge), None) => parts
                .either(message!("reason-bridge"), message!("clash-bridge"))
                .with("bridge", bridge),
        };
        line.with("quote", self.phrases.quote(clue))
    }

    pub(super) fn observed(&self, clue: usize, code: &Code) -> Message {
        observed(self.phrases.lock(), &self.rules.puzzle.clues()[clue], code)
    }

    /// What the other digits of a sum can make.
    pub(super) fn others(&self, clue: usize, wheel: usize, notes: &Notes) -> Option<Message> {
        let Clue::Sum { total } = self.rules.puzzle.clues()[clue] else { return None };
        let (least, most) = self.rules.others_make(clue, wheel, notes);
        let digits = notes.options(wheel).iter().map(|it| self.phrases.lock().alphabet().digit(it));
        let rests = digits.map(|digit| i32::from(total) - digit);
        let bound =
            match (rests.clone().any(|rest| rest < least), rests.clone().any(|rest| rest > most)) {
                _ if least == most => "exact",
                (true, true) => "both",
                (true, false) => "least",
                (false, _) => "most",
            };
        let others = message!("bridge-others", bound = bound, least = least, most = most);
        Some(others.with("place", ordinal(wheel)))
    }

    /// What the symbols that are still unknown must be like.
    pub(super) fn rest(&self, clue: usize, parts: &Parts) -> Option<Message> {
        let Rest { known, free, ways } = self.rules.rest_of(clue, &parts.notes)?;
        let (clue, alphabet) = (&self.rules.puzzle.clues()[clue], self.phrases.lock().alphabet());
        let sum = || known.iter().map(|&symbol| alphabet.digit(symbol)).sum::<i32>();
        let is_stuck = ways.as_ref().is_some_and(Vec::is_empty);
        let product = clue.product(parts.notes.wheels);
        let sign = match clue {
            Clue::Ends { .. } => "",
            _ if product.is_some() => "×",
            _ => "+",
        };
        let ways = ways.filter(|_| !is_stuck).map(|ways| self.sets(&ways, sign));
        let rest = match (clue, ways) {
            (Clue::Sum { .. } | Clue::SumIs { .. }, _) if free == 0 => {
                message!("bridge-total", total = sum())
            }
            (&Clue::Sum { total }, _) if sum() > total.into() => {
                message!("bridge-total-at-least", total = sum())
            }
            (Clue::Sum { .. } | Clue::SumIs { .. } | Clue::Formula { .. }, Some(ways)) => {
                let all = message!("bridge-all-ways");
                if known.is_empty() { all } else { message!("bridge-rest-ways") }.with("ways", ways)
            }
            (Clue::Ends { .. }, Some(ways)) => {
                message!("bridge-arrows", all = known.is_empty(), ways = ways)
            }
            (Clue::Formula { .. }, None) if !is_stuck => {
                message!("bridge-factors", product = product?.to_string())
            }
            (&Clue::Sum { total }, None) if !known.is_empty() => {
                let rest = match parts.is_clash() {
                    true => message!("bridge-rest-impossible"),
                    false => message!("bridge-rest-total"),
                };
                rest.with("total", i32::from(total) - sum())
            }
            (Clue::SumIs { .. }, None) => message!("bridge-no-digit", total = sum()),
            _ => return None,
        };
        Some(counting(rest, free))
    }

    /// "1+6 or 2+5".
    pub(super) fn sets(&self, sets: &[Vec<Symbol>], sign: &str) -> Message {
        let spelled = |set: &Vec<Symbol>| {
            Vec::from_iter(set.iter().map(|&it| self.phrases.symbol(it).to_string())).join(sign)
        };
        Message::or(sets.iter().map(spelled))
    }

    /// The few ways to meet a clue, where more than one of its wheels is open.
    pub(super) fn ways(&self, clue: usize, notes: &Notes) -> Option<Message> {
        let ways = self.rules.ways_to_meet(clue, notes)?;
        let is_list = self.rules.open_in(clue, notes).count() > 1
            && (2..=MAX_WAYS_SAID).contains(&ways.len());
        is_list.then(|| self.ways_to_fill(clue, &ways, notes))
    }

    /// "the code looks like 0?3 or 1?4".
    pub(super) fn ways_to_fill(&self, clue: usize, ways: &[Code], notes: &Notes) -> Message {
        let is_whole = self.rules.open_in(clue, notes).count() == notes.open_wheels().count();
        message!("bridge-codes", whole = is_whole, ways = self.fillings(clue, ways, notes))
    }

    /// "0?3 or 1?4".
    pub(super) fn fillings(&self, clue: usize, ways: &[Code], notes: &Notes) -> Message {
        let filled = |code: &Code| {
            let mut facts = notes.known;
            self.rules.open_in(clue, notes).for_each(|wheel| facts.at[wheel].add(code[wheel]));
            self.phrases.pattern(&facts)
        };
        Message::or(ways.iter().map(filled))
    }
}
