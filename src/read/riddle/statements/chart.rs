//! A chart parser. It works back from the end of a sentence, and finds every phrase that starts at
//! each token, so a sentence that can be taken in two ways shows as two terms.

use std::cell::Cell;
use std::ops::Range;
use std::sync::LazyLock;

use super::term::Term;
use crate::read::riddle::words::{Slot, Table, Token};

static GRAMMAR: LazyLock<Table> = LazyLock::new(|| Table::new(include_str!("grammar.txt")));

/// If more phrases than this start at one token, the words are not taken for a sentence.
const MOST_PHRASES: usize = 400;
/// Likewise past so many steps. A list whose items each have two readings doubles them with each.
const MOST_STEPS: usize = 1_000_000;

#[derive(Clone, Default)]
pub struct Parsed {
    /// Each way to take the whole sentence.
    pub terms: Vec<Term>,
    /// Empty unless `terms` is.
    pub mentions: Vec<Mention>,
}

/// What a part of a sentence says of the lock: "a 4-digit code".
#[derive(Clone)]
pub struct Mention {
    /// Holds the origins of its tokens.
    pub origins: Range<usize>,
    pub term: Term,
}

#[derive(PartialEq)]
struct Phrase {
    name: &'static str,
    end: usize,
    term: Term,
}

struct Chart<'c> {
    tokens: &'c [Token<'c>],
    /// By the token that they start at.
    phrases: Vec<Vec<Phrase>>,
    steps: Cell<usize>,
}

pub fn parse(tokens: &[Token<'_>]) -> Parsed {
    let phrases = (0..=tokens.len()).map(|_| Vec::new()).collect();
    let mut chart = Chart { tokens, phrases, steps: Cell::new(0) };
    for start in (0..tokens.len()).rev() {
        while chart.grows_at(start) {
            if chart.phrases[start].len() > MOST_PHRASES {
                return Parsed::default();
            }
        }
        if chart.steps.get() > MOST_STEPS {
            return Parsed::default();
        }
    }
    let all = (0..tokens.len()).flat_map(|at| chart.phrases[at].iter().map(move |it| (at, it)));
    let mut parsed = Parsed::default();
    for (start, Phrase { name, end, term }) in all {
        let is_whole = || tokens[..start].iter().chain(&tokens[*end..]).all(Token::is_passable);
        match *name {
            "sentence" if is_whole() && !term.only_asks() && !parsed.terms.contains(term) => {
                parsed.terms.push(term.clone())
            }
            "mention" => {
                let origins = tokens[start].origin..tokens[end - 1].origin + 1;
                parsed.mentions.push(Mention { origins, term: term.clone() });
            }
            _ => {}
        }
    }
    parsed.mentions.retain(|_| parsed.terms.is_empty());
    parsed
}

impl Chart<'_> {
    /// Tries every production once, and tells whether any gave a new phrase.
    fn grows_at(&mut self, start: usize) -> bool {
        let known = self.phrases[start].len();
        for row in &GRAMMAR.rows {
            let mut found = Vec::new();
            self.walk(row.slots(), start..start, &mut Vec::new(), &mut |end, captured| {
                if found.len() <= MOST_PHRASES {
                    let term = Term::filled(row.meaning, captured);
                    found.push(Phrase { name: row.name, end, term });
                }
            });
            let phrases = &mut self.phrases[start];
            for phrase in found {
                if phrases.len() <= MOST_PHRASES && !phrases.contains(&phrase) {
                    phrases.push(phrase);
                }
            }
        }
        self.phrases[start].len() > known
    }

    /// Calls `found` for each way in which `slots` go on from the tokens that are `taken`.
    fn walk(
        &self,
        slots: &[Slot],
        taken: Range<usize>,
        captured: &mut Vec<Term>,
        found: &mut dyn FnMut(usize, &[Term]),
    ) {
        self.steps.set(self.steps.get() + 1);
        if self.steps.get() > MOST_STEPS {
            return;
        }
        let Some((slot, rest)) = slots.split_first() else {
            if !taken.is_empty() {
                found(taken.end, captured);
            }
            return;
        };
        let sees_its_word = slot.looks.is_some() && slot.value(self.tokens, taken.end).is_some();
        if slot.is_optional || sees_its_word {
            self.walk(rest, taken.clone(), captured, found);
        }
        let next = if slot.repeats { slots } else { rest };
        for at in (taken.end..self.tokens.len()).filter(|_| slot.looks.is_none()) {
            let word = slot.value(self.tokens, at).map(|value| (at + 1, Term::Number(value)));
            let phrases = self.phrases[at].iter().filter(|it| slot.phrases.contains(&it.name));
            for (end, term) in word.into_iter().chain(phrases.map(|it| (it.end, it.term.clone()))) {
                let before = captured.len();
                captured.extend(slot.is_captured.then_some(term));
                self.walk(next, taken.start..end, captured, found);
                captured.truncate(before);
            }
            if taken.is_empty() || !self.tokens[at].is_passable() {
                break;
            }
        }
    }
}
