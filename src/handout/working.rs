//! What a host can tell someone who is stuck: three hints that give ever more away, or every step.

use super::{BoardEntry, spell_run};
use crate::common::message::Message;
use crate::lock::model::symbol::Symbols;
use crate::lock::{Fact, Puzzle, Step};
use crate::words::with_numbers;

/// The most symbols that a hint calls out, so that it keeps to one line.
const MOST_CALLED_OUT: usize = 4;

/// A lock's. It can take seconds to work out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Working {
    pub hints: Vec<String>,
    pub steps: Vec<String>,
}

impl Working {
    /// Empty for a lock that is too large to explain.
    pub fn of(puzzle: &Puzzle) -> Self {
        let steps = puzzle.explain().unwrap_or_default();
        let facts: Vec<_> = steps.iter().flat_map(Step::facts).copied().collect();
        let hints =
            [where_to_look(&steps), first_find(puzzle, &facts), half_the_code(puzzle, &facts)];
        Self {
            hints: hints.iter().flatten().map(Message::to_string).collect(),
            steps: steps.iter().map(|step| step.text().to_owned()).collect(),
        }
    }
}

fn where_to_look(steps: &[Step]) -> Option<Message> {
    let named = |clues: &[usize]| with_numbers(message!("stuck-clues"), clues);
    let mut cited = steps.iter().map(Step::clues).filter(|clues| !clues.is_empty());
    let first = cited.next()?;
    let unseen =
        |clues: &[usize]| Vec::from_iter(clues.iter().copied().filter(|it| !first.contains(it)));
    let then = cited.map(unseen).find(|clues| !clues.is_empty()).filter(|_| first.len() < 3);
    Some(match then {
        Some(then) => message!("stuck-start-then", first = named(first), then = named(&then)),
        None => message!("stuck-start", first = named(first)),
    })
}

/// The first symbol that is found to be in the code, and those that were last ruled out before it.
fn first_find(puzzle: &Puzzle, facts: &[Fact]) -> Option<Message> {
    let at = facts.iter().position(|fact| matches!(fact, Fact::At(..) | Fact::Present(_)))?;
    let name = |symbol| puzzle.lock().alphabet().char(symbol).to_string();
    let absent = facts[..at].iter().rev().filter(|fact| matches!(fact, Fact::Absent(_)));
    let out: Symbols = absent.take(MOST_CALLED_OUT).map(|fact| fact.symbol()).collect();
    let (found, others) = (name(facts[at].symbol()), Message::and(out.iter().map(name)));
    Some(message!("stuck-first-find", symbol = found, count = out.len(), others = others))
}

fn half_the_code(puzzle: &Puzzle, facts: &[Fact]) -> Option<Message> {
    let lock = puzzle.lock();
    let placed = facts.iter().filter_map(|fact| match *fact {
        Fact::At(wheel, symbol) => Some((wheel, lock.alphabet().char(symbol).to_string())),
        _ => None,
    });
    let mut shown = vec!["?".to_owned(); lock.wheels()];
    let half = placed.take(lock.wheels().div_ceil(2)).map(|(wheel, it)| shown[wheel] = it).count();
    (half > 0).then(|| message!("stuck-half-the-code", pattern = shown.join(" ")))
}

impl BoardEntry {
    pub(super) fn hints(&self) -> Vec<String> {
        let (path, codes) = (self.best.path(), self.board.spell(self.best.path()));
        let Some(first) = path.first() else { return Vec::new() };
        let hints = [
            message!("stuck-first-pick", code = codes[0].as_str(), column = first.column() + 1),
            message!("stuck-half-the-buffer", codes = spell_run(&codes[..codes.len().div_ceil(2)])),
            message!("stuck-whole-buffer", codes = spell_run(&codes)),
        ];
        hints.iter().map(Message::to_string).collect()
    }
}
