//! The clerical part of keeping notes: what one clue rules out at a glance.
//!
//! It never places a symbol, and never weighs one clue against another. That is the game.

use super::moves::StoredFact;
use super::{Game, Move};
use crate::lock::model::fact::Facts;
use crate::lock::model::notes::Notes;
use crate::lock::{Clue, Code, Fact, Lock};

impl Game {
    /// The move that crosses it all off in the notes on show. `None` if they have it all.
    pub fn crossing_off(&self) -> Option<Move> {
        let lock = self.puzzle.lock();
        let before = self.marks.top().notes(lock);
        let mut notes = before;
        // Twice, since a clue that puts a symbol in can complete the count of an earlier one.
        for clue in self.puzzle.clues().iter().chain(self.puzzle.clues()) {
            for fact in at_a_glance(lock, clue, &notes).list() {
                // The player's own marks stand, right or wrong.
                if !notes.denies(&fact.into()) {
                    notes = notes.with(&fact.into());
                }
            }
        }
        let news = StoredFact::all_of(&(notes.written() - before.known));
        (!news.is_empty()).then_some(Move::Write(news))
    }
}

fn at_a_glance(lock: &Lock, clue: &Clue, notes: &Notes) -> Facts {
    match *clue {
        Clue::Guess { guess, bulls, cows } => spent_pegs(&guess, bulls, cows, notes),
        Clue::Has { symbol, holds: true } => Fact::Present(symbol).into(),
        Clue::Has { symbol, holds: false } => Fact::Absent(symbol).into(),
        Clue::Distinct { count } if usize::from(count) == lock.wheels() => {
            let taken =
                |wheel| Facts::not_at(wheel, notes.placed_symbols() & lock.carried()[wheel]);
            notes.open_wheels().map(taken).fold(Facts::none(), |all, facts| all | facts)
        }
        _ => match Vec::from_iter(notes.wheels().filter(|&wheel| clue.weight(wheel) != 0))[..] {
            [wheel] => Facts::not_at(
                wheel,
                notes.options(wheel).keeping(|symbol| {
                    let mut code = Code::lowest(lock.wheels());
                    code.set(wheel, symbol);
                    !clue.fits(lock, &code)
                }),
            ),
            _ => Facts::none(),
        },
    }
}

/// Once the notes account for a guess's pegs, its other symbols have none.
fn spent_pegs(guess: &Code, bulls: u8, cows: Option<u8>, notes: &Notes) -> Facts {
    let mut facts = Facts::none();
    let ringed = guess.used() & notes.known.present;
    if cows.is_some_and(|cows| ringed.len() == usize::from(bulls + cows)) {
        facts.absent = guess.used() - ringed;
    }
    let is_placed = |&wheel: &usize| notes.placed(wheel) == Some(guess[wheel]);
    if notes.wheels().filter(is_placed).count() == usize::from(bulls) {
        for wheel in notes.open_wheels().filter(|&it| notes.options(it).has(guess[it])) {
            facts.add(Fact::NotAt(wheel, guess[wheel]));
        }
    }
    facts
}
