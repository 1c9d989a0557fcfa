//! The messages for putting two clues of arithmetic together.

use super::reasons::Parts;
use super::writer::Writer;
use crate::common::message::Message;
use crate::lock::deduce::Isolated;
use crate::lock::wording::ordinal;

impl Writer<'_> {
    pub(super) fn isolate(&self, first: usize, second: usize, parts: &Parts) -> Option<Message> {
        let Isolated { wheel, times, value } = self.rules.isolated(first, second, &parts.notes)?;
        let line = parts.either(message!("reason-isolate"), message!("clash-isolate"));
        let line = line.with("place", ordinal(wheel)).with("times", times).with("value", value);
        Some(
            line.with("quote", self.phrases.quote(first)).with("other", self.phrases.quote(second)),
        )
    }

    pub(super) fn check(&self, listed: usize, against: usize, parts: &Parts) -> Option<Message> {
        let (phrases, notes) = (self.phrases, &parts.notes);
        let (all, left) = match self.rules.sets_checked(listed, against, notes) {
            Some(sets) => (self.rest(listed, parts)?, self.sets(&sets.left, "×")),
            None => {
                let ways = self.rules.ways_checked(listed, against, notes)?;
                let all = self.ways_to_fill(listed, &ways.all, notes);
                (all, self.fillings(listed, &ways.left, notes))
            }
        };
        let line = parts.either(message!("reason-check", left = left), message!("clash-check"));
        let line = line.with("quote", phrases.quote(listed)).with("bridge", all);
        Some(line.with("other", phrases.quote(against)))
    }
}
