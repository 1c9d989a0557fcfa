//! Working out the next hint from where the player's own notes stand.

use super::Game;
use super::marks::Marks;
use super::moves::{Hint, Move, StoredFact};
use crate::english::{ORDINALS, by_count};
use crate::lock::explain::{Lesson, Phrases};
use crate::lock::fact::Facts;
use crate::lock::{Code, Fact};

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

    fn hint_from(&self, marks: &Marks) -> Option<Hint> {
        if let Some(wrong) =
            marks.written.list().into_iter().find(|&fact| !holds(fact, &self.answer))
        {
            return Some(self.correction(wrong));
        }
        Some(self.lesson(self.puzzle.next_lesson(marks.notes(self.puzzle.lock()))?))
    }

    fn lesson(&self, Lesson { groundwork, step, is_last }: Lesson) -> Hint {
        let phrases = Phrases(&self.puzzle);
        let look = match (step.clues(), step.facts()[0]) {
            ([], Fact::At(wheel, _)) => {
                format!("Look at your notes: what can go {}?", ORDINALS[wheel])
            }
            ([], fact) => {
                format!("Look at your notes: is there room for {}?", phrases.symbol(fact.symbol()))
            }
            (&[clue], _) => format!("Look at {}.", phrases.clue(clue)),
            (clues, _) => format!("Look at {} together.", phrases.clues(clues)),
        };
        let facts: Facts = step.facts().iter().copied().collect();
        Hint {
            clues: step.clues().iter().map(|&clue| clue as u8).collect(),
            facts: step.facts().iter().chain(&groundwork).copied().map(StoredFact::of).collect(),
            erases: false,
            is_last,
            stages: [look, phrases.statement(&facts), step.text().to_owned()],
        }
    }

    fn correction(&self, wrong: Fact) -> Hint {
        let phrases = Phrases(&self.puzzle);
        let note = phrases.facts(&wrong.into());
        let objectors = self.objectors(wrong);
        let why = format!(
            "If {note}, no code can fit {}{}. The note is rubbed out.",
            phrases.clues(&objectors),
            by_count(objectors.len(), "", " at once"),
        );
        let look = format!("One of your notes about {} is wrong.", phrases.symbol(wrong.symbol()));
        Hint {
            clues: objectors.iter().map(|&clue| clue as u8).collect(),
            facts: vec![StoredFact::of(wrong)],
            erases: true,
            is_last: false,
            stages: [look, format!("You noted that {note}. That is not so."), why],
        }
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
