//! Working out the next hint from where the player's own notes stand, and saying it.

use super::Game;
use super::marks::Marks;
use super::moves::{Hint, Move, StoredFact};
use crate::lock::explain::Phrases;
use crate::lock::model::fact::Facts;
use crate::lock::{Code, Fact};
use crate::words::english::{ORDINALS, by_count};

/// Where to look, what follows, and why.
const STAGES: usize = 3;

/// A hint, and how much of it has been paid for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenHint {
    pub(super) hint: Hint,
    /// The notes that it starts from.
    pub(super) start: Marks,
    /// From 1 to 3.
    pub(super) stage: usize,
}

impl OpenHint {
    /// How many stages are shown.
    pub fn stage(&self) -> usize {
        self.stage
    }

    /// The clues to look at. Those against a wrong note come only with the reason.
    pub fn clues(&self) -> &[u8] {
        if self.hint.erases && !self.is_complete() { &[] } else { &self.hint.clues }
    }

    /// Whether all three stages are shown.
    pub fn is_complete(&self) -> bool {
        self.stage == STAGES
    }

    /// Whether "I knew that" is on offer. It writes the notes, so a wheel must be paid for first.
    pub fn can_skip(&self) -> bool {
        let hides_a_wheel = self.stage == 1 && self.hint.places_a_symbol();
        !self.is_complete() && !self.hint.erases && !self.hint.is_last && !hides_a_wheel
    }
}

impl Game {
    /// The move that takes the hint one stage on, or starts the next. `None` once the notes spell
    /// out the code. It can take a good part of a second.
    pub fn hint_move(&self) -> Option<Move> {
        match self.open_hint() {
            Some(open) if !open.is_complete() => Some(Move::ContinueHint),
            _ => self.hint_from(&self.marks).map(Move::StartHint),
        }
    }

    /// The move for "I knew that", if the open hint allows it.
    pub fn skip_move(&self) -> Option<Move> {
        let open = self.open_hint().filter(|open| open.can_skip())?;
        self.hint_from(&self.marks_after(&open.hint)?).map(Move::SkipTo)
    }

    /// The open hint's first two stages, as far as they are paid for.
    pub fn hint_texts(&self) -> Vec<String> {
        let Some(OpenHint { hint, stage, .. }) = self.open_hint() else { return Vec::new() };
        let (phrases, facts) = (Phrases(&self.puzzle), self.facts_of(&hint.facts));
        let symbol = phrases.symbol(facts[0].symbol());
        let look = match (&hint.cited()[..], facts[0]) {
            _ if hint.erases => format!("One of your notes about {symbol} is wrong."),
            ([], Fact::At(wheel, _)) => {
                format!("Look at your notes: what can go {}?", ORDINALS[wheel])
            }
            ([], _) => format!("Look at your notes: is there room for {symbol}?"),
            (&[clue], _) => format!("Look at {}.", phrases.clue(clue)),
            (clues, _) => format!("Look at {} together.", phrases.clues(clues)),
        };
        let facts = facts.into_iter().collect();
        let follows = match hint.erases {
            true => format!("You noted that {}. That is not so.", phrases.facts(&facts)),
            false => phrases.statement(&facts),
        };
        [look, follows].into_iter().take(*stage).collect()
    }

    /// Its third stage, if that is paid for. It reasons afresh, so it takes as long as the hint did.
    pub fn hint_reason(&self) -> Option<String> {
        let OpenHint { hint, start, .. } = self.open_hint().filter(|open| open.is_complete())?;
        let noted: Facts = self.facts_of(&hint.facts).into_iter().collect();
        let phrases = Phrases(&self.puzzle);
        let (facts, clues) = (phrases.facts(&noted), phrases.clues(&hint.cited()));
        if hint.erases {
            let together = by_count(hint.clues.len(), "", " at once");
            return Some(format!(
                "If {facts}, no code can fit {clues}{together}. The note is rubbed out."
            ));
        }
        let step = self.puzzle.steps_from(&start.notes(self.puzzle.lock())).into_iter().next();
        Some(match step.filter(|it| it.facts() == noted.list()) {
            Some(step) => step.text().to_owned(),
            // An earlier release gave this hint, and reasoned another way.
            None => format!("In every code that fits your notes and the clues, {facts}."),
        })
    }

    fn facts_of(&self, stored: &[StoredFact]) -> Vec<Fact> {
        stored.iter().filter_map(|fact| fact.fact(self.puzzle.lock())).collect()
    }

    fn hint_from(&self, marks: &Marks) -> Option<Hint> {
        let stored = |facts: &[Fact]| facts.iter().copied().map(StoredFact::of).collect();
        let cited = |clues: &[usize]| clues.iter().map(|&clue| clue as u8).collect();
        if let Some(wrong) =
            marks.written.list().into_iter().find(|&fact| !holds(fact, &self.answer))
        {
            let (clues, facts) = (cited(&self.objectors(wrong)), stored(&[wrong]));
            return Some(Hint {
                clues,
                facts,
                groundwork: Vec::new(),
                erases: true,
                is_last: false,
            });
        }
        let steps = self.puzzle.steps_from(&marks.notes(self.puzzle.lock()));
        let (clues, facts) = (cited(steps.first()?.clues()), stored(steps.first()?.facts()));
        Some(Hint {
            clues,
            facts,
            groundwork: Vec::new(),
            erases: false,
            is_last: steps.len() == 1,
        })
    }

    /// Clues that together leave no room for `wrong`, none of them spare.
    fn objectors(&self, wrong: Fact) -> Vec<usize> {
        let notes = Marks { written: wrong.into(), ticked: 0 }.notes(self.puzzle.lock());
        self.puzzle.conflict_within(&notes.outline())
    }
}

fn holds(fact: Fact, code: &Code) -> bool {
    match fact {
        Fact::At(wheel, symbol) => code[wheel] == symbol,
        Fact::Present(symbol) => code.contains(&symbol),
        Fact::NotAt(..) | Fact::Absent(_) => !holds(fact.opposite(), code),
    }
}
