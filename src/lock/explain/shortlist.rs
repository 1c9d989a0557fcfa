//! The messages for holding the last few codes against the clues.

use super::line::Passage;
use super::reasons::Parts;
use super::writer::{Said, Writer};
use crate::common::message::Message;
use crate::lock::model::fact::Facts;
use crate::lock::{Code, Fact};

/// With more notes than this, reciting them is harder to follow than looking back at them.
const MAX_RECITED: usize = 6;

impl Writer<'_> {
    pub(super) fn shortlist(&self, given: &Facts, parts: &Parts) -> Said {
        let (phrases, clues) = (self.phrases, self.rules.puzzle.clues());
        let mut codes = self.rules.codes_left(&parts.notes).unwrap_or_default();
        let spelled =
            |codes: &[Code]| Vec::from_iter(codes.iter().map(|it| phrases.lock().spell(it)));
        let is_all_noted = (*given & self.proof.crossings).is_empty();
        let opening = match parts.notes.code() {
            _ if codes.is_empty() => parts.fill(message!("shortlist-empty")),
            Some(_) => message!("shortlist-one"),
            None if is_all_noted && given.len() > MAX_RECITED => message!("shortlist-from-all"),
            None => parts.fill_from_notes(message!("shortlist-from-notes")),
        };
        let sentences = vec![opening.with("codes", Message::or(spelled(&codes)))];
        let mut passages = vec![Passage { sentences, clue: None, left: codes.clone() }];
        let breaks = |clue: usize, code: &Code| !clues[clue].fits(phrases.lock(), code);
        let struck =
            |clue: &usize, codes: &[Code]| codes.iter().filter(|code| breaks(*clue, code)).count();
        while let Some(clue) = (0..clues.len())
            .rev()
            .max_by_key(|it| struck(it, &codes))
            .filter(|it| struck(it, &codes) > 0)
        {
            let out: Vec<_> = codes.extract_if(.., |code| breaks(clue, code)).collect();
            let sifted = match &out[..] {
                [code] => message!("shortlist-one-out", how = self.observed(clue, code)),
                _ => message!("shortlist-some-out", codes = Message::and(spelled(&out))),
            };
            let sentences = vec![sifted.with("quote", phrases.quote(clue))];
            passages.push(Passage { sentences, clue: Some(clue), left: codes.clone() });
        }
        let found = match &codes[..] {
            [code] if passages.len() > 1 => {
                let placed = code.iter().enumerate().map(|(wheel, &it)| Fact::At(wheel, it));
                Some(phrases.facts(&placed.collect()).message())
            }
            [_, _, ..] if !parts.is_clash() => Some(parts.found.message()),
            _ => None,
        };
        let mut said = Said { clues: passages.iter().filter_map(|it| it.clue).collect(), passages };
        said.close_with(found.map(|found| message!("step-so", found = found)));
        said
    }
}
