//! The words for each rule and each question.

use super::writer::{Said, Writer};
use crate::lock::deduce::{Cited, Inference, Question, Rule};
use crate::lock::model::fact::Facts;
use crate::lock::model::notes::Notes;
use crate::words::english::{ORDINALS, by_count, number};
use crate::words::grouped;

/// The parts that most lines are made of.
pub(super) struct Parts {
    pub notes: Notes,
    /// The notes that it rests on, as a clause. `None` if there are none.
    pub known: Option<String>,
    /// What follows, as a clause. `None` for a clash.
    pub found: Option<String>,
}

impl Writer<'_> {
    /// `given` as a clause, which cites the clues that cross any of it off.
    fn known(&self, given: &Facts) -> Option<String> {
        let blank = self.basis(&Facts::none());
        (!given.is_empty())
            .then(|| self.phrases.facts_beside(given, &blank, &|fact| self.to_cite(fact)))
    }

    pub(super) fn reason(&self, Inference { rule, given, found, .. }: &Inference) -> Said {
        let notes = self.basis(given);
        let follows =
            (!found.is_empty()).then(|| self.phrases.facts_beside(found, &notes, &|_| None));
        // What the line before has just said is not said again, unless the sentence needs it.
        let needs_saying = !self.was_just_said(given)
            || given.len() - given.absent.len() - given.present.len() > 1
            || match rule {
                Rule::OnlyPlace(_) | Rule::OnlySymbol(_) | Rule::Shortlist => true,
                Rule::Add(clues, _) => {
                    given.len() > given.absent.len() || clues.iter().next().is_none()
                }
                _ => found.is_empty(),
            };
        let parts =
            Parts { notes, known: self.known(given).filter(|_| needs_saying), found: follows };
        let said = |clues: &[usize], text| Said::about(clues.to_vec(), text);
        let every = |clues: Cited| clues.iter().collect::<Vec<_>>();
        match *rule {
            Rule::Read(clue) => said(&[clue], self.read(clue, found, parts)),
            Rule::OnlyPlace(_) | Rule::OnlySymbol(_) => said(&[], self.only(*rule, parts)),
            Rule::Compare(more, fewer) => said(&[more, fewer], self.compare(more, fewer, parts)),
            Rule::Add(clues, limit) => said(
                &[every(clues), Vec::from_iter(limit)].concat(),
                self.add_counts(clues, limit, parts),
            ),
            Rule::CountPlaces(clues) => said(&every(clues), self.count_places(clues, parts)),
            Rule::Bounds { clue, wheel } => {
                let bridge = self.others(clue, wheel, &notes);
                said(&[clue], self.by_clue(clue, bridge, parts))
            }
            Rule::Rest(clue) => said(&[clue], self.by_clue(clue, self.rest(clue, &notes), parts)),
            Rule::Try(clue) => said(&[clue], self.by_clue(clue, self.ways(clue, &notes), parts)),
            Rule::Has(clue) | Rule::Order(clue) | Rule::Neighbours(clue) => {
                said(&[clue], self.by_clue(clue, None, parts))
            }
            Rule::Check(listed, against) => {
                said(&[listed, against], self.check(listed, against, parts))
            }
            Rule::Isolate(first, second) => {
                said(&[first, second], self.isolate(first, second, parts))
            }
            Rule::Shortlist => self.shortlist(given, parts),
            Rule::Search => {
                let text = format!(
                    "No short argument was found here. Trying all {} codes against the clues shows that {}.",
                    grouped(self.phrases.lock().code_count()),
                    parts.found.unwrap_or_default()
                );
                Said::about((0..self.rules.puzzle.clues().len()).collect(), text)
            }
        }
    }

    pub(super) fn question(&self, question: Question, given: &Facts) -> String {
        let (phrases, known) = (self.phrases, self.known(given));
        let notes = self.basis(given);
        let of_guess = |clue, asked: &str| {
            let known = known.iter().map(|known| format!(", and {known}")).collect::<String>();
            format!(
                "{} {asked}",
                phrases.sentence(format!(
                    "{} {}{known}",
                    phrases.guess(clue),
                    phrases.verdict(clue)
                ))
            )
        };
        let since = |clause: String| {
            phrases.sentence(known.iter().fold(clause, |so, known| format!("{known}, so {so}")))
        };
        match question {
            Question::Right(clue) => {
                let right = self.rules.guess(clue).right().unwrap_or(1);
                of_guess(clue, &format!("Which {}?", number(right)))
            }
            Question::Placed(clue) => of_guess(
                clue,
                &format!("Which {} in place?", by_count(self.rules.guess(clue).bulls, "is", "are")),
            ),
            Question::Wheel(wheel) => {
                let options = format!(
                    "{} is {}",
                    phrases.wheel(wheel),
                    phrases.symbols(notes.options(wheel), "or")
                );
                let is_all_noted =
                    given.absent.is_empty() && (*given & self.plan.crossings).is_empty();
                if is_all_noted { phrases.sentence(options) } else { since(options) }
            }
            Question::Place(symbol) => {
                let places: Vec<_> = notes.places(symbol).collect();
                since(format!("{} is {}", phrases.symbol(symbol), phrases.places(&places, "or")))
            }
            Question::Whether(_) => String::new(),
        }
    }

    /// "{opening}, so {found}.", or with notes "{opening}. {Known}, so {found}."
    pub(super) fn so(&self, opening: String, known: Option<String>, found: &str) -> String {
        match known {
            Some(known) => format!(
                "{} {}",
                self.phrases.sentence(opening),
                self.phrases.sentence(format!("{known}, so {found}"))
            ),
            None => self.phrases.sentence(format!("{opening}, so {found}")),
        }
    }

    fn only(&self, rule: Rule, Parts { known, found, .. }: Parts) -> String {
        // The wheels alone may show it.
        let Some(known) = known else {
            return found.map_or("That leaves it no place.".to_owned(), |it| format!("So {it}."));
        };
        match (rule, found) {
            (_, Some(found)) => self.phrases.sentence(format!("{known}, so {found}")),
            (Rule::OnlySymbol(wheel), None) => {
                format!("But {known}, so nothing can be {}.", ORDINALS[wheel])
            }
            (_, None) => format!("But {known}: it has no place left."),
        }
    }
}
