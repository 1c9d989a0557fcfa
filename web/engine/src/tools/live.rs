//! Advice for a live game that is played elsewhere, and the review of one that was played here.

use picklock::lock::internal::possible_verdicts;
use picklock::lock::{Clue, Puzzle};
use picklock::play::lock::Game;
use picklock::{message, words};

use crate::Text;
use crate::boundary::{Answer, Failure};
use crate::view::{ClueView, Shape};

crossing! { views:
    pub struct NextGuess {
        guess: String,
        text: Text,
        assurance: Text,
        /// Each answer that the guess can be given, and how many codes that would leave.
        verdicts: Vec<(ClueView, u32)>,
    }

    pub struct ReviewView {
        /// "Par 5: one under par".
        par: Text,
        /// What the advice would have guessed, and when the code could be known.
        notes: Vec<Text>,
        turns: Vec<TurnView>,
    }

    pub struct TurnView {
        clue: ClueView,
        /// The codes that fitted before it, and after.
        codes: [u32; 2],
        /// Out of 100.
        skill: u32,
        /// Out of 100. `null` where the code was known.
        luck: Option<u32>,
        remark: Text,
    }
}

/// The id of a game of this shape before its first guess.
pub fn start(shape: Shape) -> Answer<String> {
    Ok(picklock::play::lock::Shape::from(shape).start()?.id())
}

/// `None` if no code fits.
pub fn advise(id: String) -> Answer<Option<NextGuess>> {
    let puzzle = Puzzle::from_id(&id)?;
    let (lock, Some(advice)) = (puzzle.lock(), puzzle.advise()) else { return Ok(None) };
    let guess = advice.guess();
    let scores = possible_verdicts(lock).into_iter().chain([(lock.wheels() as u8, 0)]);
    let verdict = |(bulls, cows)| {
        let clue = Clue::Guess { guess, bulls, cows: Some(cows) };
        Ok((ClueView::of(lock, &clue), puzzle.with_clue(clue)?.count_fitting() as u32))
    };
    Ok(Some(NextGuess {
        guess: lock.spell(&guess),
        text: words::advice(lock, &advice).into(),
        assurance: words::assurance(&advice).into(),
        verdicts: scores.map(verdict).collect::<Answer<_>>()?,
    }))
}

pub fn review(save: String) -> Answer<ReviewView> {
    let game = Game::load(&save)?;
    let unfinished = || Failure::refused(message!("review-too-early"));
    let (secret, review) = game.secret().zip(game.review()).ok_or_else(unfinished)?;
    let turns = review.turns.iter().map(|turn| TurnView {
        clue: ClueView::of(secret.lock(), &secret.answer(turn.guess)),
        codes: [turn.advice.count() as u32, turn.left as u32],
        skill: turn.skill,
        luck: (turn.advice.count() > 1).then_some(turn.luck),
        remark: words::remark(secret.lock(), turn).into(),
    });
    Ok(ReviewView {
        par: words::par(&review).into(),
        notes: Text::all(words::hindsight(secret.lock(), &review)),
        turns: turns.collect(),
    })
}
