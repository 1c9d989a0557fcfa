//! Saying and drawing a hint, as far as it is paid for.

use super::hint::steps_left;
use super::moves::Hint;
use super::walk::{Frame, Walker, cells_of};
use super::{Game, PaidHint};
use crate::lock::Fact;
use crate::lock::explain::Phrases;
use crate::lock::model::fact::Facts;
use crate::words::english::{ORDINALS, by_count};
use crate::words::nothing_follows;

impl Game {
    /// A frame for each of the first two stages, and then those of the third. That one is reasoned
    /// afresh, so it takes as long as finding the hint did.
    pub fn hint_frames(&self, paid: &PaidHint) -> Vec<Frame> {
        let (hint, phrases) = (&paid.hint, Phrases(&self.puzzle));
        if let Some(guess) = hint.guess().and_then(|guess| self.puzzle.lock().code_of(guess).ok()) {
            let text = nothing_follows(self.puzzle.lock(), &guess);
            return vec![Frame { text, ..Frame::default() }];
        }
        let facts: Facts = hint.facts.iter().filter_map(|it| it.fact(self.puzzle.lock())).collect();
        let look = Frame {
            technique: hint.technique.as_ref().and_then(|name| name.parse().ok()),
            text: where_to_look(phrases, hint, facts.list()[0]),
            // Those against a wrong note come only with the reason.
            clues: if hint.erases() { Vec::new() } else { hint.cited() },
            ..Frame::default()
        };
        let text = match hint.erases() {
            true => format!("You noted that {}. That is not so.", phrases.facts(&facts)),
            false => phrases.statement(&facts),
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
        let clause = phrases.facts(facts);
        if hint.erases() {
            let (clues, together) = (hint.cited(), by_count(hint.clues.len(), "", " at once"));
            let text = format!(
                "If {clause}, no code can fit {}{together}. The note is rubbed out.",
                phrases.clues(&clues)
            );
            return vec![Frame { text, broken: clues.clone(), clues, ..follows.clone() }];
        }
        let (notes, steps) = steps_left(&self.puzzle.first_clues(*clue_count), start);
        match steps.first().filter(|it| it.facts() == facts.list()) {
            Some(step) => Walker::new(&self.puzzle, notes).step(step),
            // An earlier release gave this hint, and reasoned another way.
            None => {
                let text = format!("In every code that fits your notes and the clues, {clause}.");
                vec![Frame { text, ..follows.clone() }]
            }
        }
    }
}

fn where_to_look(phrases: Phrases<'_>, hint: &Hint, first: Fact) -> String {
    let symbol = phrases.symbol(first.symbol());
    match (&hint.cited()[..], first) {
        _ if hint.erases() => format!("One of your notes about {symbol} is wrong."),
        ([], Fact::At(wheel, _)) => format!("Look at your notes: what can go {}?", ORDINALS[wheel]),
        ([], _) => format!("Look at your notes: is there room for {symbol}?"),
        (&[clue], _) => format!("Look at {}.", phrases.clue(clue)),
        (clues, _) => format!("Look at {} together.", phrases.clues(clues)),
    }
}
