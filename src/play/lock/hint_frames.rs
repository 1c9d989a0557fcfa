//! Saying and drawing a hint, as far as it is paid for.

use super::moves::Hint;
use super::walk::{Frame, Walker, cells_of};
use super::{Game, PaidHint};
use crate::common::message::Message;
use crate::lock::Fact;
use crate::lock::explain::Phrases;
use crate::lock::model::fact::Facts;
use crate::lock::wording::ordinal;

impl Game {
    /// A frame for each of the first two stages, and then those of the third. That one is reasoned
    /// afresh, so it takes as long as finding the hint did.
    pub fn hint_frames(&self, paid: &PaidHint) -> Vec<Frame> {
        let (hint, phrases) = (&paid.hint, Phrases(&self.puzzle));
        if let Some(guess) = hint.guess().and_then(|guess| self.puzzle.lock().code_of(guess).ok()) {
            let guess = self.puzzle.lock().spell(&guess);
            return vec![Frame::saying(message!("hint-try", guess = guess))];
        }
        let facts: Facts = hint.facts.iter().filter_map(|it| it.fact(self.puzzle.lock())).collect();
        let look = Frame {
            technique: hint.technique.as_ref().and_then(|name| name.parse().ok()),
            // Those against a wrong note come only with the reason.
            clues: if hint.erases() { Vec::new() } else { hint.cited() },
            ..Frame::saying(where_to_look(phrases, hint, facts.list()[0]))
        };
        let text = match hint.erases() {
            true => message!("hint-mistake", facts = phrases.facts(&facts).message()),
            false => phrases.facts(&facts).statement(),
        };
        let follows = Frame { text, found: cells_of(&facts), ..look.clone() };
        let why = if paid.is_complete() { self.why(paid, &facts, &follows) } else { Vec::new() };
        [look, follows].into_iter().take(paid.stage).chain(why).collect()
    }

    fn why(
        &self,
        PaidHint { hint, start, clue_count, .. }: &PaidHint,
        facts: &Facts,
        follows: &Frame,
    ) -> Vec<Frame> {
        let phrases = Phrases(&self.puzzle);
        let clause = phrases.facts(facts).message();
        if hint.erases() {
            let clues = hint.cited();
            let text = message!("hint-why-mistake", facts = clause, count = clues.len())
                .with("clues", phrases.clues(&clues));
            return vec![Frame { text, broken: clues.clone(), clues, ..follows.clone() }];
        }
        let (notes, steps) = self.steps_left(*clue_count, start);
        match steps.first().filter(|it| it.facts() == facts.list()) {
            Some(step) => Walker::new(&self.puzzle, notes).step(step),
            // An earlier release gave this hint, and reasoned another way.
            None => {
                let text = message!("hint-why", facts = clause);
                vec![Frame { text, ..follows.clone() }]
            }
        }
    }
}

fn where_to_look(phrases: Phrases<'_>, hint: &Hint, first: Fact) -> Message {
    let symbol = phrases.symbol(first.symbol());
    match (&hint.cited()[..], first) {
        _ if hint.erases() => message!("hint-look-for-mistake", symbol = symbol),
        ([], Fact::At(wheel, _)) => message!("hint-look-at-wheel", place = ordinal(wheel)),
        ([], _) => message!("hint-look-for-room", symbol = symbol),
        (clues, _) => message!("hint-look-at", clues = phrases.clues(clues), count = clues.len()),
    }
}
