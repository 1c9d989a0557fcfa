//! Looking back on a live game: how good each guess was, and how lucky.

use super::Advice;
use super::field::{Field, Probe};
use super::position::Position;
use super::search::estimate;
use crate::lock::{Clue, Code, Puzzle};

/// A whole game, beside what the advice would have done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// One for each guess.
    pub turns: Vec<Turn>,
    /// The guesses of the advice against the same secret. Their number is par.
    pub advised: Vec<Code>,
}

/// One guess of a [`Review`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// What was tried.
    pub guess: Code,
    /// The advice at that moment, with the codes that then fitted.
    pub advice: Advice,
    /// The codes that it left. A win leaves none.
    pub left: u64,
    /// The most that it might have left.
    pub worst: u64,
    /// Whether it could have been the code.
    pub could_win: bool,
    /// Whether the advised guess could.
    pub could_advice_win: bool,
    /// From 0 for a guess that can tell nothing, to 100 for one that promised as much as the advice.
    pub skill: u32,
    /// The percentage of secrets against which it would have left more codes. Ties count half.
    pub luck: u32,
}

impl Review {
    /// `start` is the game before any guess, and `secret` must fit it.
    pub(crate) fn of(start: &Puzzle, secret: Code, guesses: &[Code]) -> Self {
        let after = |game: &Puzzle, guess| game.with_clue(Clue::answering(guess, &secret)).ok();
        let (mut turns, mut game) = (Vec::new(), Some(start.clone()));
        for &guess in guesses {
            let Some(position) = game.as_ref().and_then(Position::of) else { break };
            let next = after(position.puzzle, guess).filter(|_| guess != secret);
            let left = next.as_ref().map_or(0, Puzzle::count_fitting);
            turns.push(Turn::of(&position, guess, secret, left));
            game = next;
        }
        let (mut advised, mut game) = (Vec::new(), Some(start.clone()));
        while let Some(guess) = game.as_ref().and_then(Puzzle::advise).map(|it| it.guess()) {
            advised.push(guess);
            game = game.filter(|_| guess != secret).and_then(|game| after(&game, guess));
        }
        Self { turns, advised }
    }

    /// After how many guesses only the secret fitted, if that came before it was tried.
    pub fn known_after(&self) -> Option<usize> {
        self.turns.iter().position(|turn| turn.left == 1).map(|turn| turn + 1)
    }
}

impl Turn {
    fn of(position: &Position<'_>, guess: Code, secret: Code, left: u64) -> Self {
        let (lock, codes, advice) = (position.puzzle.lock(), &position.codes, position.advice());
        let field = Field::new(lock, codes);
        let groups = |guess| field.split(&Probe::new(lock, guess)).groups().collect::<Vec<_>>();
        let gain = |guess| {
            estimate(codes.len()).saturating_sub(groups(guess).into_iter().map(estimate).sum())
        };

        let own = codes.iter().filter(|it| it.code.score(&guess) == secret.score(&guess)).count();
        let halves = |size: usize| size * (usize::from(size > own) + usize::from(size >= own));
        let unluckier = match guess == secret {
            true => 2 * codes.len() - 1,
            false => groups(guess).into_iter().map(halves).sum(),
        };
        Self {
            guess,
            advice,
            left,
            worst: position.worst_after(guess),
            could_advice_win: position.could_be(&advice.guess()),
            could_win: position.could_be(&guess),
            skill: (100 * gain(guess) / gain(advice.guess()).max(1)).min(100),
            luck: (50 * unluckier / codes.len()) as u32,
        }
    }
}
