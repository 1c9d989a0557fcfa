//! What a host can tell someone who is stuck: three hints that give ever more away, or every step.

use super::{BoardEntry, spell_run};
use crate::common::language::Language;
use crate::common::message::Message;
use crate::lock::model::symbol::Symbols;
use crate::lock::{Fact, Puzzle, Step};

/// The most symbols that a hint calls out, so that it keeps to one line.
const MOST_CALLED_OUT: usize = 4;

/// What a key tells of a lock. It can take seconds to work out. Its sentences are worded already.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Working {
    /// The question that leads to the first step.
    pub question: String,
    /// The first symbol that is found to be in the code, and those last ruled out before it.
    pub found: String,
    pub ruled_out: String,
    /// The half of the code that is found first, as in "7??4".
    pub pattern: String,
    pub steps: Vec<String>,
    /// How many of them it takes to find that symbol. Zero if they tell as much as the pattern.
    pub steps_to_find: usize,
    /// The lines of all the steps: one for each inference and each case.
    pub effort: usize,
}

impl Working {
    /// Empty for a lock that is too large to explain.
    pub fn of(puzzle: &Puzzle, language: Language) -> Self {
        let steps = puzzle.explain().unwrap_or_default();
        let name = |symbol| puzzle.lock().alphabet().char(symbol);
        let is_find = |fact: &Fact| matches!(fact, Fact::At(..) | Fact::Present(_));
        let facts = Vec::from_iter(steps.iter().flat_map(Step::facts).copied());
        let (before, rest) = facts.split_at(facts.iter().position(is_find).unwrap_or(facts.len()));
        let absent = before.iter().rev().filter(|fact| matches!(fact, Fact::Absent(_)));
        let out: Symbols = absent.take(MOST_CALLED_OUT).map(|fact| fact.symbol()).collect();
        let is_placing = |fact: &&Fact| matches!(fact, Fact::At(..));
        let placed = |step: usize| steps[step].facts().iter().filter(is_placing).count();
        let finding = steps.iter().position(|step| step.facts().iter().any(is_find));
        let finding = finding.filter(|&step| placed(step) < puzzle.lock().wheels().div_ceil(2));
        let question = steps.first().map(|step| language.say(&step.nudge.question()));
        Self {
            question: question.unwrap_or_default(),
            found: rest.iter().take(1).map(|fact| name(fact.symbol())).collect(),
            ruled_out: out.iter().map(name).collect(),
            pattern: half_the_code(puzzle, &facts),
            steps: steps.iter().map(|step| language.step(step)).collect(),
            steps_to_find: finding.map_or(0, |step| step + 1),
            effort: steps.iter().map(|step| step.lines().len()).sum(),
        }
    }

    /// A question, a first find, and half the code. None without a find.
    pub(super) fn hints(&self) -> Vec<Message> {
        if self.found.is_empty() {
            return Vec::new();
        }
        let mut find = vec![message!("stuck-found", symbol = &self.found)];
        if !self.ruled_out.is_empty() {
            find.push(message!("stuck-out", symbols = Message::and(self.ruled_out.chars())));
        }
        let spaced = Vec::from_iter(self.pattern.chars().map(String::from)).join(" ");
        let half = message!("stuck-half-the-code", pattern = spaced);
        vec![Message::verbatim(&self.question), Message::paragraph(find), half]
    }
}

fn half_the_code(puzzle: &Puzzle, facts: &[Fact]) -> String {
    let lock = puzzle.lock();
    let placed = facts.iter().filter_map(|fact| match *fact {
        Fact::At(wheel, symbol) => Some((wheel, lock.alphabet().char(symbol))),
        _ => None,
    });
    let mut shown = vec!['?'; lock.wheels()];
    for (wheel, symbol) in placed.take(lock.wheels().div_ceil(2)) {
        shown[wheel] = symbol;
    }
    String::from_iter(shown)
}

impl BoardEntry {
    /// The last gives the whole answer.
    pub(super) fn hints(&self) -> Vec<Message> {
        let (path, codes) = (self.best.path(), self.board.spell(self.best.path()));
        let Some(first) = path.first() else { return Vec::new() };
        vec![
            message!("stuck-first-pick", code = codes[0].as_str(), column = first.column() + 1),
            message!("stuck-half-the-buffer", codes = spell_run(&codes[..codes.len().div_ceil(2)])),
            message!("stuck-whole-buffer", codes = spell_run(&codes)),
        ]
    }
}
