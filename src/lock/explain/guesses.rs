//! The messages for the rules about guesses.

use super::phrases::counting;
use super::reasons::Parts;
use super::writer::Writer;
use crate::common::message::Message;
use crate::lock::deduce::{Cited, Pegs};
use crate::lock::model::fact::Facts;
use crate::lock::wording::ordinal;

impl Writer<'_> {
    /// Quotes only as much of the guess's verdict as the line needs.
    pub(super) fn read(&self, clue: usize, facts: &Facts, parts: &Parts) -> Message {
        let (guess, name) = (self.rules.guess(clue), self.phrases.guess(clue));
        let quote = match (guess.peg_count_behind(facts, &parts.notes), guess.right()) {
            (Some(Pegs::Right), Some(right)) => {
                counting(message!("quote-right", guess = name), right)
            }
            (Some(Pegs::Placed), _) => {
                counting(message!("quote-in-place", guess = name), guess.bulls)
            }
            _ => self.phrases.quote_as(clue, name),
        };
        match parts.is_clash() {
            false => parts.fill_from_notes(message!("reason-read", quote = quote)),
            true => parts.fill(message!("clash-read", quote = quote)),
        }
    }

    pub(super) fn compare(&self, one: usize, other: usize, parts: &Parts) -> Message {
        let phrases = self.phrases;
        let (more, fewer) =
            if self.right(one) < self.right(other) { (other, one) } else { (one, other) };
        let [own, theirs] = [more, fewer].map(|clue| self.rules.guess(clue).symbols);
        let quote =
            message!("quote-compared", guess = phrases.guess(more), other = phrases.guess(fewer))
                .with("own", phrases.all_of(own - theirs))
                .with("others", phrases.all_of(theirs - own));
        let line = parts.either(message!("reason-compare"), message!("clash-with-notes"));
        line.with("quote", counting(quote, self.right(more) - self.right(fewer)))
    }

    fn right(&self, clue: usize) -> usize {
        self.rules.guess(clue).right().unwrap_or(0)
    }

    fn guesses(&self, clues: Cited) -> Message {
        Message::and(clues.iter().map(|clue| self.phrases.guess(clue)))
    }

    /// "432 has two right and 706 has one". `None` of no guesses.
    fn counts(&self, clues: Cited) -> Option<Message> {
        let first = clues.iter().next()?;
        let right = self.right(first);
        if clues.iter().count() > 1 && clues.iter().all(|clue| self.right(clue) == right) {
            return Some(counting(message!("quote-each", guesses = self.guesses(clues)), right));
        }
        Some(Message::and(clues.iter().map(|clue| {
            let has = if clue == first { message!("quote-right") } else { message!("quote-next") };
            counting(has.with("guess", self.phrases.guess(clue)), self.right(clue))
        })))
    }

    pub(super) fn add_counts(
        &self,
        clues: Cited,
        limit: Option<usize>,
        given: &Facts,
        parts: &Parts,
    ) -> Message {
        let (phrases, notes, counts) = (self.phrases, &parts.notes, self.counts(clues));
        let (_, shared, right) = self.rules.pooled(clues, notes).unwrap_or_default();
        // Symbols that were just said to be in are only named, as what is added to the counts.
        let is_added = counts.is_some()
            && self.has_just_put_in(given)
            && clues.iter().all(|it| (self.rules.guess(it).symbols & given.present).is_empty());
        let has_notes = !is_added && !parts.known.is_empty();
        let premises = match (counts, parts.is_clash()) {
            (None, false) => vec![parts.known.statement()],
            (None, true) => vec![message!("clash-premise", quote = parts.known.message())],
            (Some(counts), true) if has_notes => {
                vec![parts.fill(message!("clash-read", quote = counts))]
            }
            (Some(counts), true) => vec![message!("clash-premise", quote = counts)],
            (Some(counts), false) => {
                let known = has_notes.then(|| parts.known.statement());
                known.into_iter().chain([message!("facts-stated", facts = counts)]).collect()
            }
        };
        let outcome = match limit {
            Some(clue) => counting(
                parts.either(message!("reason-add-to-limit"), message!("clash-add-to-limit")),
                right + notes.known.present.len(),
            )
            .with("noun", phrases.noun())
            .with("clue", phrases.clue(clue)),
            None => counting(
                parts.either(message!("reason-add"), message!("clash-add")),
                right + notes.homeless().len() + notes.wheels - notes.open_wheels().count(),
            ),
        };
        let outcome = outcome
            .with("adds", is_added)
            .with("added", phrases.all_of(given.present))
            .with("shares", shared.only().is_some())
            .with("shared", phrases.all_of(shared));
        Message::paragraph(premises.into_iter().chain([outcome]))
    }

    pub(super) fn count_places(&self, clues: Cited, parts: &Parts) -> Message {
        let needed = clues.iter().map(|clue| self.rules.guess(clue).bulls).sum();
        let quote = counting(message!("quote-between", guesses = self.guesses(clues)), needed);
        let most = |wheel| self.rules.served(clues, wheel, &parts.notes).0;
        let giving: Vec<_> = parts.notes.wheels().filter(|&wheel| most(wheel) > 0).collect();
        let share = |&wheel: &usize| {
            let share =
                message!("places-share", place = ordinal(wheel), first = wheel == giving[0]);
            counting(share, most(wheel))
        };
        let supply = match giving[..] {
            [] => message!("places-none"),
            _ if parts.notes.wheels().all(|wheel| most(wheel) == 1) => message!("places-one-each"),
            _ => message!("places-at-most", shares = Message::and(giving.iter().map(share))),
        };
        let line = parts.either(message!("reason-places"), message!("clash-places"));
        line.with("quote", quote).with("supply", supply)
    }
}
