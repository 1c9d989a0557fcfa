//! The question that leads a player to a step, and leaves the step to them.
//!
//! It points at one symbol, wheel or clue, says what to hold that against, and never concludes.

use super::phrases::counting;
use super::writer::Writer;
use crate::common::message::Message;
use crate::lock::deduce::{Case, Cited, Deduction, Inference, Question, Rule, Split};
use crate::lock::model::fact::Facts;
use crate::lock::model::symbol::Symbols;
use crate::lock::wording::ordinal;
use crate::lock::{Clue, Fact};

/// More clauses of notes than this are left to the grid, where they are lit.
const MAX_RECALLED: usize = 2;
/// Of a longer way through the clues, only the start and the end are named.
const MAX_ROUTE: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Nudge {
    sentences: Vec<Message>,
    /// The clues that it names.
    pub clues: Vec<usize>,
    /// The symbols of those clues that it asks about, each as a clue and a wheel.
    pub tiles: Vec<(usize, usize)>,
    /// The player's notes that it starts from.
    pub notes: Facts,
    /// What it suggests supposing, if anything.
    pub supposed: Facts,
}

impl Nudge {
    pub fn question(&self) -> Message {
        Message::paragraph(self.sentences.clone())
    }
}

impl Writer<'_> {
    /// For the step that begins with `deduction`.
    pub(super) fn nudge(&self, deduction: &Deduction) -> Nudge {
        let mut nudge = match deduction {
            Deduction::Inference(inference) => self.nudge_to_rule(inference),
            Deduction::Split(split) => self.nudge_to_cases(split),
        };
        for sentence in &mut nudge.sentences {
            *sentence = sentence.clone().with("noun", self.phrases.noun());
        }
        nudge
    }

    fn nudge_to_rule(&self, inference @ Inference { rule, given, found, .. }: &Inference) -> Nudge {
        let notes = *given - self.proof.crossings;
        let mut helpers: Vec<_> =
            given.list().into_iter().filter_map(|fact| self.crossed_by(fact)).collect();
        let subjects = rule.clues();
        helpers.retain(|clue| !subjects.contains(clue));
        helpers.sort_unstable();
        helpers.dedup();
        let clues = [&subjects[..], &helpers].concat();
        if let (Rule::Read(_), true, Some(symbol)) =
            (rule, notes.is_empty() && !helpers.is_empty(), found.absent.iter().next())
        {
            let asked = message!("nudge-torn", symbol = self.phrases.symbol(symbol));
            let sentences = vec![asked.with("clues", self.phrases.clues(&clues))];
            let tiles = self.tiles_with(Symbols::of(symbol), &clues);
            return Nudge { sentences, tiles, clues, ..Nudge::default() };
        }
        let recalled = self.phrases.facts(&notes);
        let is_recalled =
            !matches!(rule, Rule::OnlyPlace(_) | Rule::OnlySymbol(_) | Rule::Shortlist);
        let premise = match recalled.len() {
            _ if !is_recalled || notes.is_empty() => None,
            ..=MAX_RECALLED => Some(message!("nudge-known", known = recalled.message())),
            _ => Some(message!("nudge-from-notes")),
        };
        let help = (!helpers.is_empty()).then(|| {
            message!("nudge-crossed", count = helpers.len(), clues = self.phrases.0.cite(&helpers))
        });
        let sentences =
            premise.into_iter().chain([self.ask_about(inference)]).chain(help).collect();
        Nudge { sentences, clues, notes, ..Nudge::default() }
    }

    fn ask_about(&self, Inference { rule, given, found, .. }: &Inference) -> Message {
        let phrases = self.phrases;
        let quoting = |asked: Message, clue| asked.with("quote", phrases.quote(clue));
        let on_wheel = |asked: Message, clue| {
            let wheel = (0..phrases.lock().wheels())
                .find(|&wheel| !(found.at[wheel] | found.not_at[wheel]).is_empty());
            quoting(asked, clue).with("place", ordinal(wheel.unwrap_or_default()))
        };
        let cited = |clues: Cited| phrases.clues(&Vec::from_iter(clues.iter()));
        match *rule {
            Rule::Read(clue) if !given.is_empty() => self.ask_about_guess(clue, given, found),
            Rule::Read(clue) | Rule::Has(clue) => quoting(message!("nudge-outright"), clue),
            Rule::OnlyPlace(symbol) if found.absent.has(symbol) => {
                message!("nudge-any-place", symbol = phrases.symbol(symbol))
            }
            Rule::OnlyPlace(symbol) => message!("nudge-place", symbol = phrases.symbol(symbol)),
            Rule::OnlySymbol(wheel) => message!("nudge-wheel", place = ordinal(wheel)),
            Rule::Compare(one, other) => {
                message!("nudge-compare", clues = phrases.clues(&[one.min(other), one.max(other)]))
            }
            Rule::Add(clues, Some(limit)) => {
                quoting(message!("nudge-add-to-limit", clues = cited(clues)), limit)
            }
            Rule::Add(clues, None) => {
                message!("nudge-add", count = clues.iter().count(), clues = cited(clues))
            }
            Rule::CountPlaces(clues) => {
                let needed = clues.iter().map(|clue| self.rules.guess(clue).bulls).sum();
                counting(message!("nudge-count-places", clues = cited(clues)), needed)
            }
            Rule::Bounds { clue, wheel } => {
                quoting(message!("nudge-bounds", place = ordinal(wheel)), clue)
            }
            Rule::Rest(clue) => {
                let is_begun = !self.basis(given).known.present.is_empty();
                let asked = match self.rules.puzzle.clues()[clue] {
                    Clue::Parity { .. } => message!("nudge-parity"),
                    Clue::Distinct { .. } => message!("nudge-repeats"),
                    Clue::Ends { .. } => message!("nudge-ends"),
                    _ if is_begun => message!("nudge-rest"),
                    _ => message!("nudge-sets"),
                };
                quoting(asked, clue)
            }
            Rule::Order(clue) => on_wheel(message!("nudge-order"), clue),
            Rule::Neighbours(clue) if matches!(phrases.0.clues()[clue], Clue::Turns { .. }) => {
                on_wheel(message!("nudge-turns"), clue)
            }
            Rule::Neighbours(clue) => on_wheel(message!("nudge-neighbours"), clue),
            Rule::Try(clue) => {
                let open = self.rules.open_in(clue, &self.basis(given)).count();
                on_wheel(message!("nudge-ways", count = open), clue)
            }
            Rule::Check(listed, against) => {
                quoting(message!("nudge-check", other = phrases.quote(against)), listed)
            }
            Rule::Isolate(one, other) => {
                on_wheel(message!("nudge-isolate", other = phrases.quote(other)), one)
            }
            Rule::Shortlist => {
                let codes = self.rules.codes_left(&self.basis(given)).unwrap_or_default();
                counting(message!("nudge-shortlist"), codes.len())
            }
            Rule::Search => message!("nudge-search"),
        }
    }

    /// Asks after the most telling fact that the guess now shows.
    fn ask_about_guess(&self, clue: usize, given: &Facts, found: &Facts) -> Message {
        let guess = self.rules.guess(clue);
        let has_a_right_one = !(guess.symbols & self.basis(given).known.present).is_empty();
        let asked = match found.list().first() {
            Some(Fact::At(..)) => message!("nudge-a-placed-one", count = guess.bulls),
            Some(Fact::Present(_)) => {
                message!("nudge-a-right-one", count = guess.bulls + guess.cows.unwrap_or(0))
            }
            Some(&Fact::Absent(symbol)) if guess.cows == Some(0) && !has_a_right_one => {
                message!("nudge-nowhere", symbol = self.phrases.symbol(symbol))
            }
            Some(&Fact::NotAt(wheel, symbol)) => {
                message!("nudge-still-at", symbol = self.phrases.symbol(symbol))
                    .with("place", ordinal(wheel))
            }
            _ => message!("nudge-still-in", count = found.absent.len())
                .with("symbols", self.phrases.one_of(found.absent)),
        };
        asked.with("clue", self.phrases.clue(clue))
    }

    fn nudge_to_cases(&self, Split { question, given, cases, .. }: &Split) -> Nudge {
        let phrases = self.phrases;
        let Some(first) = cases.first() else { return Nudge::default() };
        let supposed = first.supposed - self.basis(given).known;
        let asked = match *question {
            Question::Whether(fact) => {
                let fact = supposed.list().first().copied().unwrap_or(fact);
                match fact {
                    Fact::Present(_) => message!("nudge-could-be-in"),
                    Fact::Absent(_) => message!("nudge-could-be-out"),
                    Fact::At(wheel, _) => message!("nudge-could-be-at", place = ordinal(wheel)),
                    Fact::NotAt(wheel, _) => message!("nudge-must-be-at", place = ordinal(wheel)),
                }
                .with("symbol", phrases.symbol(fact.symbol()))
            }
            Question::Right(clue) => {
                let right = self.rules.guess(clue).right().unwrap_or(1);
                counting(message!("nudge-which-right", clue = phrases.clue(clue)), right)
            }
            Question::Placed(clue) => {
                let bulls = self.rules.guess(clue).bulls;
                counting(message!("nudge-which-placed", clue = phrases.clue(clue)), bulls)
            }
            Question::Wheel(wheel) => {
                let symbols = phrases.one_of(self.basis(given).options(wheel));
                message!("nudge-which-symbol", place = ordinal(wheel), symbols = symbols)
            }
            Question::Place(symbol) => message!("nudge-where", symbol = phrases.symbol(symbol)),
        };
        let start = (!matches!(question, Question::Whether(_))).then(|| {
            let supposed = phrases.facts(&supposed).message();
            counting(message!("nudge-first-case", facts = supposed), cases.len() + 1)
        });
        let mut route = route(first);
        let compared = match first.deductions.first().and_then(Deduction::rule) {
            Some(Rule::Compare(one, other)) => Some([one.min(other), one.max(other)]),
            _ => None,
        };
        let test = match route[..] {
            [] => message!("nudge-follow"),
            [first, second, .., last] if route.len() > MAX_ROUTE => {
                let [first, second] = compared.unwrap_or([first, second]);
                route = vec![first, second, last];
                message!("nudge-long-route", clues = phrases.0.cite(&[first, second]))
                    .with("last", phrases.0.clue_number(last).unwrap_or(0))
                    .with("compares", compared.is_some())
            }
            _ => message!("nudge-route", count = route.len(), clues = phrases.0.cite(&route)),
        };
        let clues: Vec<_> = question.clue().into_iter().chain(route).collect();
        Nudge {
            sentences: [asked].into_iter().chain(start).chain([test]).collect(),
            tiles: self.tiles_with(supposed.list().into_iter().map(Fact::symbol).collect(), &clues),
            clues,
            notes: *given - self.proof.crossings,
            supposed,
        }
    }
}

/// The clues that a case is held against, in order, and each where it is last needed.
fn route(case: &Case) -> Vec<usize> {
    let mut route = Vec::new();
    for deduction in &case.deductions {
        let clues = match deduction {
            Deduction::Inference(inference) => inference.rule.clues(),
            Deduction::Split(split) => Vec::from_iter(split.question.clue()),
        };
        route.retain(|clue| !clues.contains(clue));
        route.extend(clues);
    }
    route
}
