//! Saying and drawing a hint, as far as it is paid for.

use super::moves::{Hint, StoredFact};
use super::walk::{Frame, Walker, cells_of};
use super::{Game, TakenHint};
use crate::common::message::Message;
use crate::lock::Clue;
use crate::lock::explain::Phrases;

/// A hint as it is shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ToldHint {
    /// Its question, and then its reasoning if that is paid for.
    pub frames: Vec<Frame>,
    /// What its question suggests for a What if, if anything.
    pub supposed: Vec<StoredFact>,
}

impl Game {
    /// It is reasoned afresh, so this takes as long as finding the hint did.
    pub fn tell_hint(&self, taken: &TakenHint) -> ToldHint {
        let mut told = match taken.hint.guess() {
            Some(guess) => self.tell_advice(guess, taken.clue_count),
            None if taken.hint.erases() => self.tell_mistake(&taken.hint),
            None => self.tell_step(taken),
        };
        if !taken.is_explained() {
            told.frames.truncate(1);
        }
        told
    }

    fn tell_step(&self, TakenHint { hint, start, clue_count, .. }: &TakenHint) -> ToldHint {
        let (notes, steps) = self.steps_left(*clue_count, start);
        let facts = hint.facts(self.puzzle.lock());
        let Some(step) = steps.first().filter(|it| it.facts() == facts.list()) else {
            return self.tell_without_reasons(hint);
        };
        let nudge = &step.nudge;
        let question = Frame {
            technique: Some(step.technique()),
            clues: nudge.clues.clone(),
            tiles: nudge.tiles.clone(),
            used: cells_of(&nudge.notes),
            ..Frame::saying(nudge.question())
        };
        ToldHint {
            frames: [vec![question], Walker::new(&self.puzzle, notes).step(step)].concat(),
            supposed: StoredFact::all_of(&nudge.supposed),
        }
    }

    /// For a hint from an earlier release, which reasoned another way.
    fn tell_without_reasons(&self, hint: &Hint) -> ToldHint {
        let (phrases, facts) = (Phrases(&self.puzzle), hint.facts(self.puzzle.lock()));
        let symbol = phrases.symbol(facts.list()[0].symbol());
        let question = Frame {
            technique: hint.technique.as_ref().and_then(|name| name.parse().ok()),
            clues: hint.cited(),
            ..Frame::saying(message!("hint-about", symbol = symbol))
        };
        let text = message!("hint-why", facts = phrases.facts(&facts).message());
        let answer = Frame { text, found: cells_of(&facts), ..question.clone() };
        ToldHint { frames: vec![question, answer], supposed: Vec::new() }
    }

    /// The question names only the symbol, or it would hand over the opposite note for nothing.
    fn tell_mistake(&self, hint: &Hint) -> ToldHint {
        let (phrases, facts) = (Phrases(&self.puzzle), hint.facts(self.puzzle.lock()));
        let (symbol, clues) = (phrases.symbol(facts.list()[0].symbol()), hint.cited());
        let citing = |message: Message| {
            message.with("count", clues.len()).with("clues", phrases.clues(&clues))
        };
        let question = citing(message!("hint-doubt", symbol = symbol));
        let question = Frame { clues: clues.clone(), ..Frame::saying(question) };
        let answer = Frame {
            text: citing(message!("hint-why-mistake", facts = phrases.facts(&facts).message())),
            broken: clues.clone(),
            found: cells_of(&facts),
            ..question.clone()
        };
        ToldHint { frames: vec![question, answer], supposed: Vec::new() }
    }

    fn tell_advice(&self, guess: &[u8], clue_count: usize) -> ToldHint {
        let (puzzle, lock) = (self.puzzle.first_clues(clue_count), self.puzzle.lock());
        let question = match puzzle.clues().iter().any(|it| matches!(it, Clue::Guess { .. })) {
            true => message!("hint-next-try", count = puzzle.count_fitting()),
            false => message!("hint-first-try", noun = Phrases(&puzzle).noun()),
        };
        let advice = lock.code_of(guess).map(|it| message!("hint-try", guess = lock.spell(&it)));
        let frames = [question].into_iter().chain(advice).map(Frame::saying).collect();
        ToldHint { frames, supposed: Vec::new() }
    }
}
