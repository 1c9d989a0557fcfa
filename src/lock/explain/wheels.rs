//! What a line owes to wheels that lack some symbols, as a word lock's do.

use super::writer::Writer;
use crate::common::message::Message;
use crate::lock::deduce::{Inference, Rule};
use crate::lock::model::symbol::Symbols;
use crate::lock::wording::{ordinal, ordinals};

/// More symbols than this are not gone through one by one.
const MAX_NAMED: usize = 2;

impl Writer<'_> {
    /// Sentences on which wheels lack which symbols, to go before a line that relies on that.
    pub(super) fn wheels_behind(
        &self,
        Inference { rule, given, found, .. }: &Inference,
    ) -> Vec<Message> {
        let lock = self.phrases.lock();
        if lock.is_plain() || *rule == Rule::Search {
            return Vec::new();
        }
        let (mut notes, mut needed) = (self.basis(given), Symbols::NONE);
        for symbol in notes.alphabet.iter() {
            let mut wider = notes;
            wider.carried[..notes.wheels].iter_mut().for_each(|wheel| wheel.add(symbol));
            let holds = match self.rules.apply(*rule, &wider) {
                Ok(shown) => !found.is_empty() && (*found - wider.with(&shown).known).is_empty(),
                Err(_) => true,
            };
            if holds { notes = wider } else { needed.add(symbol) }
        }
        match *rule {
            Rule::OnlySymbol(wheel) if !needed.is_empty() => {
                let symbols = lock.wheel(wheel).to_string();
                vec![message!("wheel-has-only", place = ordinal(wheel), symbols = symbols)]
            }
            _ if needed.len() > MAX_NAMED => {
                vec![message!("wheels-differ", noun = self.phrases.noun())]
            }
            _ => self.wheels_with(needed),
        }
    }

    /// "Only the first and third wheels have T.", for each that some wheel lacks.
    pub(super) fn wheels_with(&self, symbols: Symbols) -> Vec<Message> {
        let (phrases, lock) = (self.phrases, self.phrases.lock());
        let sentence = |symbol| {
            let has_it = |&wheel: &usize| lock.carried()[wheel].has(symbol);
            let wheels: Vec<_> = (0..lock.wheels()).filter(has_it).collect();
            (wheels.len() < lock.wheels()).then(|| {
                message!("wheels-with", symbol = phrases.symbol(symbol), count = wheels.len())
                    .with("places", ordinals(wheels))
            })
        };
        symbols.iter().filter_map(sentence).collect()
    }
}
