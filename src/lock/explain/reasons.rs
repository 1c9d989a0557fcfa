//! The messages for each rule and each question.

use super::clauses::{Clauses, MANY};
use super::phrases::{counting, one_of_places};
use super::writer::{Said, Writer};
use crate::common::message::Message;
use crate::lock::deduce::{Inference, Question, Rule};
use crate::lock::model::fact::Facts;
use crate::lock::model::notes::Notes;
use crate::lock::wording::ordinal;

/// The parts that most lines are made of.
pub(super) struct Parts {
    pub notes: Notes,
    /// Those of the notes that need saying.
    pub known: Clauses,
    /// What follows. Nothing does from a clash.
    pub found: Clauses,
}

impl Parts {
    pub fn is_clash(&self) -> bool {
        self.found.is_empty()
    }

    /// `clash` if the line is one, and else `reason`, filled in with the notes and what follows.
    pub fn either(&self, reason: Message, clash: Message) -> Message {
        self.fill(if self.is_clash() { clash } else { reason })
    }

    pub fn fill(&self, line: Message) -> Message {
        self.fill_with(line, self.known.message())
    }

    /// For a line in which the notes open a sentence.
    pub fn fill_from_notes(&self, line: Message) -> Message {
        self.fill_with(line, self.known.opening())
    }

    fn fill_with(&self, line: Message, known: Message) -> Message {
        line.with("notes", self.known.len())
            .with("known", known)
            .with("found", self.found.message())
    }
}

impl Writer<'_> {
    /// `given` as clauses, which cite the clues that cross any of it off.
    fn known(&self, given: &Facts) -> Clauses {
        self.phrases.facts_beside(given, &self.basis(&Facts::none()), &|fact| self.to_cite(fact))
    }

    /// What the line before has just said is not said again, unless the sentence needs it.
    fn needs_its_notes(&self, Inference { rule, given, found, .. }: &Inference) -> bool {
        !self.was_just_said(given)
            || given.len() - given.absent.len() - given.present.len() > 1
            || match rule {
                Rule::OnlyPlace(_) => found.is_empty() || !self.has_just_put_in(given),
                Rule::OnlySymbol(_) | Rule::Shortlist => true,
                Rule::Add(clues, _) => {
                    given.len() > given.absent.len() || clues.iter().next().is_none()
                }
                _ => found.is_empty(),
            }
    }

    /// A clue about one wheel is followed by what it crosses off, since to sum that up ("the
    /// fourth is even") would only say the clue again.
    fn follows(&self, rule: Rule, found: &Facts, notes: &Notes) -> Clauses {
        if let Rule::Try(clue) | Rule::Bounds { clue, .. } = rule
            && let clue = &self.rules.puzzle.clues()[clue]
            && let [wheel] = Vec::from_iter(notes.wheels().filter(|&it| clue.weight(it) != 0))[..]
            && found.len() == found.not_at[wheel].len()
            && found.len() >= MANY
        {
            return self.phrases.crossed_off(found.not_at[wheel], wheel);
        }
        self.phrases.facts_beside(found, notes, &|_| None)
    }

    pub(super) fn reason(&self, inference: &Inference) -> Said {
        let Inference { rule, given, found, .. } = inference;
        let notes = self.basis(given);
        let known = if self.needs_its_notes(inference) { given } else { &Facts::none() };
        let parts =
            &Parts { notes, known: self.known(known), found: self.follows(*rule, found, &notes) };
        let by_clue = |clue, bridge| self.by_clue(clue, bridge, parts);
        let line = match *rule {
            Rule::Read(clue) => self.read(clue, found, parts),
            Rule::OnlySymbol(wheel) if parts.is_clash() => {
                parts.fill(message!("clash-no-symbol", place = ordinal(wheel)))
            }
            Rule::OnlyPlace(symbol) if parts.is_clash() => {
                parts.fill(message!("clash-no-place", symbol = self.phrases.symbol(symbol)))
            }
            Rule::OnlyPlace(_) | Rule::OnlySymbol(_) => {
                parts.fill_from_notes(message!("reason-only"))
            }
            Rule::Compare(more, fewer) => self.compare(more, fewer, parts),
            Rule::Add(clues, limit) => self.add_counts(clues, limit, given, parts),
            Rule::CountPlaces(clues) => self.count_places(clues, parts),
            Rule::Bounds { clue, wheel } => by_clue(clue, self.others(clue, wheel, &notes)),
            Rule::Rest(clue) => by_clue(clue, self.rest(clue, parts)),
            Rule::Try(clue) => by_clue(clue, self.ways(clue, &notes)),
            Rule::Has(clue) | Rule::Order(clue) | Rule::Neighbours(clue) => by_clue(clue, None),
            Rule::Check(one, other) => {
                self.check(one, other, parts).unwrap_or_else(|| by_clue(one, None))
            }
            Rule::Isolate(one, other) => {
                self.isolate(one, other, parts).unwrap_or_else(|| by_clue(one, None))
            }
            Rule::Shortlist => return self.shortlist(given, parts),
            Rule::Search => {
                let line = message!("reason-search", count = self.phrases.lock().code_count());
                return Said::about(
                    (0..self.rules.puzzle.clues().len()).collect(),
                    parts.fill(line),
                );
            }
        };
        Said::about(rule.clues(), line)
    }

    /// `None` if the cases need no question before them.
    pub(super) fn question(&self, question: Question, given: &Facts) -> Option<Message> {
        let (phrases, notes) = (self.phrases, self.basis(given));
        let mut parts = Parts { notes, known: self.known(given), found: Clauses::default() };
        Some(match question {
            Question::Right(clue) | Question::Placed(clue) => {
                let guess = self.rules.guess(clue);
                let right = guess.right().unwrap_or(1);
                let has_only_bulls = guess.right() == Some(guess.bulls);
                let asked = match question {
                    Question::Placed(_) if !has_only_bulls => {
                        message!("ask-placed", count = guess.bulls)
                    }
                    _ => counting(message!("ask-right"), right),
                };
                parts.fill(asked.with("quote", phrases.quote_as(clue, phrases.guess(clue))))
            }
            Question::Wheel(wheel) => {
                if given.absent.is_empty() && (*given & self.proof.crossings).is_empty() {
                    // To recite the notes would only repeat the wheel's options.
                    parts.known = Clauses::default();
                }
                let options = phrases.one_of(notes.options(wheel));
                let asked = message!("ask-wheel", place = ordinal(wheel), symbols = options);
                parts.fill_from_notes(asked.with("noun", phrases.noun()))
            }
            Question::Place(symbol) => {
                let places = one_of_places(notes.places(symbol));
                let asked = message!("ask-place", symbol = phrases.symbol(symbol), places = places);
                parts.fill_from_notes(asked)
            }
            Question::Whether(_) => return None,
        })
    }
}
