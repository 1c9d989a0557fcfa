//! A proof, before it is put into words, and what it costs to say.

use std::rc::Rc;

use super::{Question, Rule};
use crate::lock::model::fact::Facts;
use crate::lock::model::symbol::Symbols;

/// One use of a rule.
#[derive(Clone, Debug)]
pub(crate) struct Inference {
    pub rule: Rule,
    /// All the notes that it rests on, and none to spare.
    pub given: Facts,
    /// Empty if the notes break the rule.
    pub found: Facts,
    /// What the rule costs in the repertoire that the proof was found with.
    pub rule_cost: usize,
}

/// A question, and why all of its answers but one are wrong. Inside a case, all of them are.
#[derive(Clone, Debug)]
pub(crate) struct Split {
    pub question: Question,
    /// The notes that leave only these answers.
    pub given: Facts,
    pub cases: Vec<Case>,
    /// The answer that is left.
    pub found: Facts,
    /// `given`, and every other note from before the question that a case rests on.
    pub needs: Facts,
}

/// One wrong answer, and why it is wrong.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub supposed: Facts,
    /// The last one ends in a clash.
    pub deductions: Vec<Deduction>,
}

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "nearly every deduction is an inference")]
pub(crate) enum Deduction {
    Inference(Inference),
    Split(Rc<Split>),
}

/// The way from some notes to all that the clues settle.
#[derive(Default)]
pub(crate) struct Proof {
    /// A guess with nothing in place crosses each of its symbols off its wheel. These are the
    /// crossings that the notes lacked. They get no line: one that needs them cites their clue.
    pub crossings: Facts,
    pub deductions: Vec<Deduction>,
}

/// Roughly the characters that it takes to say. What seeds generate depends on these figures, so
/// they stay as they are when the wording changes.
pub(super) fn cost(deductions: &[Deduction]) -> usize {
    deductions.iter().map(Deduction::cost).sum()
}

fn cost_of_facts(facts: &Facts) -> usize {
    let count = |wheels: &[Symbols]| wheels.iter().map(|symbols| symbols.len()).sum();
    let (at, not_at): (usize, usize) = (count(&facts.at), count(&facts.not_at));
    13 * at + 16 * not_at.min(2) + 6 * not_at + 5 * (facts.present.len() + facts.absent.len())
}

impl Deduction {
    pub fn cost(&self) -> usize {
        match self {
            Self::Inference(Inference { rule_cost, given, found, .. }) => {
                rule_cost + cost_of_facts(given) + cost_of_facts(found)
            }
            Self::Split(split) => split.cost(),
        }
    }

    /// An inference is one line, and so is the heading of a case.
    pub fn lines(&self) -> usize {
        match self {
            Self::Inference(_) => 1,
            Self::Split(split) => split
                .cases
                .iter()
                .map(|it| 1 + it.deductions.iter().map(Self::lines).sum::<usize>())
                .sum(),
        }
    }

    pub fn found(&self) -> Facts {
        match self {
            Self::Inference(inference) => inference.found,
            Self::Split(split) => split.found,
        }
    }

    /// The earlier notes that it rests on.
    pub fn needs(&self) -> Facts {
        match self {
            Self::Inference(inference) => inference.given,
            Self::Split(split) => split.needs,
        }
    }

    /// `None` for a split.
    pub fn rule(&self) -> Option<Rule> {
        if let Self::Inference(inference) = self { Some(inference.rule) } else { None }
    }

    /// Whether it is a small consequence of the `step` so far, and so belongs to that step.
    fn follows_on(&self, step: &[Self]) -> bool {
        let Self::Inference(Inference { rule, given, .. }) = self else { return false };
        let found = step.iter().fold(Facts::none(), |all, it| all | it.found());
        let placed = found.at.iter().fold(Symbols::NONE, |all, &at| all | at);
        let uses = |facts: Facts| !(*given & facts).is_empty();
        let is_place =
            |it: &Self| matches!(it.rule(), Some(Rule::OnlyPlace(_) | Rule::OnlySymbol(_)));
        match (rule, step) {
            // Filling the last wheels one after another is one thought.
            (_, [.., last]) if is_place(self) && is_place(last) => uses(found),
            (_, [_] | [Self::Split(_), _]) if is_place(self) => uses(found),
            (Rule::Read(_), [Self::Split(_)] | [Self::Split(_), _]) => {
                uses(found | Facts::present(placed))
            }
            // A first line that rests on no notes only crosses off, and is a step by itself.
            (Rule::Read(_), [Self::Inference(first)]) if !first.given.is_empty() => {
                uses(found | Facts::present(placed) | first.given)
            }
            _ => false,
        }
    }
}

impl Split {
    pub fn cost(&self) -> usize {
        let heading = match self.question {
            Question::Whether(_) => 0,
            _ => 45 + cost_of_facts(&self.given),
        };
        let case = |case: &Case| 10 + cost_of_facts(&case.supposed) + cost(&case.deductions);
        heading + self.cases.iter().map(case).sum::<usize>() + cost_of_facts(&self.found)
    }
}

impl Proof {
    /// Its deductions, grouped into steps of one idea each.
    pub fn steps(&self) -> impl Iterator<Item = &[Deduction]> {
        let mut rest = &self.deductions[..];
        std::iter::from_fn(move || {
            let end = (1..rest.len()).find(|&at| !rest[at].follows_on(&rest[..at]));
            rest.split_off(..end.unwrap_or(rest.len())).filter(|step| !step.is_empty())
        })
    }

    pub fn found(&self) -> Facts {
        self.deductions.iter().fold(Facts::none(), |all, deduction| all | deduction.found())
    }

    pub fn effort(&self) -> usize {
        self.deductions.iter().map(Deduction::lines).sum()
    }

    pub fn cost(&self) -> usize {
        cost(&self.deductions)
    }
}
