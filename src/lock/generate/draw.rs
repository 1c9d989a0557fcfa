//! Random clues that are true of a chosen code, and that a person would say aloud. Every edition
//! draws from here, so what a recipe that works today gets must never change.

use super::arithmetic::formula;
use super::words::Vocabulary;
use crate::common::random::Random;
use crate::lock::model::alphabet::BLANK;
use crate::lock::model::clue::{digit_sum, digits, in_order, neighbour_count, odd_count};
use crate::lock::model::symbol::Symbols;
use crate::lock::model::walk;
use crate::lock::{
    Clue, Code, Comparison, Difficulty, Direction, Kind, Lock, Majority, Property, Symbol,
};

pub(crate) struct Draw<'a> {
    pub lock: &'a Lock,
    pub answer: Code,
    pub guesses_repeat: bool,
    pub aim: Option<Difficulty>,
    pub words: &'a Vocabulary,
    pub random: &'a mut Random,
}

impl Draw<'_> {
    /// `None` when this draw came to nothing worth saying.
    pub fn clue(&mut self, kind: Kind) -> Option<Clue> {
        let (lock, answer) = (self.lock, self.answer);
        match kind {
            Kind::Guess => self.guess(),
            Kind::Has => {
                let symbol = member(self.random, lock.alphabet().all())?;
                let is_blank = !lock.is_plain() && lock.alphabet().char(symbol) == BLANK;
                (!is_blank).then_some(Clue::Has { symbol, holds: answer.contains(&symbol) })
            }
            Kind::Distinct => Some(Clue::Distinct { count: answer.used().len() as u8 }),
            Kind::Order => {
                let direction = self.random.pick(&[Direction::Ascending, Direction::Descending]);
                in_order(&answer, direction).then_some(Clue::Order { direction, holds: true })
            }
            Kind::Parity => {
                Some(Clue::Parity { more: Majority::of(odd_count(lock, &answer), answer.len()) })
            }
            Kind::Sum => Some(Clue::Sum { total: digit_sum(lock, &answer) as u16 }),
            Kind::SumIs => {
                let property = self.random.pick(&Property::ALL);
                let holds = property.describes(digit_sum(lock, &answer));
                holds.then_some(Clue::SumIs { property, holds })
            }
            Kind::Neighbours => {
                Some(Clue::Neighbours { count: neighbour_count(lock, &answer) as u8 })
            }
            Kind::Linear => self.relation(),
            // Edition 1 never asks for it.
            Kind::Formula => formula(lock, answer, self.random),
            Kind::Turns => Some(Clue::Turns { count: walk::turns(&answer) }),
            Kind::Ends => {
                let (right, up) = walk::end(lock, &answer);
                Some(Clue::Ends { right, up })
            }
        }
    }

    /// A guess in which nothing is right.
    pub fn miss(&mut self) -> Option<Clue> {
        let guess = self.guess_sharing(0, 0);
        (self.answer.score(&guess) == (0, 0)).then_some(Clue::Guess {
            guess,
            bulls: 0,
            cows: Some(0),
        })
    }

    /// The same, and it may repeat a symbol.
    pub fn repeating_miss(&mut self) -> Option<Clue> {
        Draw { guesses_repeat: true, random: self.random, ..*self }.miss()
    }

    fn guess(&mut self) -> Option<Clue> {
        let wheels = self.answer.len();
        // Blind guesses at a long alphabet nearly all miss, so the overlap is chosen instead.
        let shared = (self.random.below(wheels + 1) + self.random.below(wheels + 1)) / 2;
        // Bulls alone or cows alone are easy to use by themselves; a mix rarely is.
        let in_place = match self.aim {
            Some(Difficulty::Easy) => shared * self.random.below(2),
            _ => (0..shared).filter(|_| self.random.one_in(3)).count(),
        };
        let guess = self.guess_sharing(shared, in_place);
        let (bulls, cows) = self.answer.score(&guess);
        (guess != self.answer).then_some(Clue::Guess { guess, bulls, cows: Some(cows) })
    }

    /// A guess with about `shared` of the answer's symbols, at least `in_place` of them unmoved.
    fn guess_sharing(&mut self, shared: usize, in_place: usize) -> Code {
        if let Some(word) = self.words.sharing(&self.answer, (shared, in_place), self.random) {
            return word;
        }
        let mut wheels = [0, 1, 2, 3, 4, 5, 6, 7];
        let wheels = &mut wheels[..self.answer.len()];
        self.random.shuffle(wheels);
        let alphabet = self.lock.alphabet().all();
        let right = self.answer.used();
        let mut guess = self.answer;
        let mut taken = Symbols::NONE;
        for (turn, &wheel) in wheels.iter().enumerate() {
            let own = Symbols::of(self.answer[wheel]);
            let wish = match turn {
                _ if turn < in_place => own,
                _ if turn < shared => right - own,
                _ => alphabet - right,
            };
            let choices =
                [wish - taken, alphabet - right - taken, alphabet - taken, wish, alphabet];
            let carried = self.lock.carried()[wheel];
            let chosen = choices.into_iter().find_map(|it| member(self.random, it & carried));
            guess.set(wheel, chosen.unwrap_or(Symbol::FIRST));
            if !self.guesses_repeat {
                taken.add(guess[wheel]);
            }
        }
        guess
    }

    /// The most striking thing that a few random wheels have to do with each other.
    fn relation(&mut self) -> Option<Clue> {
        let mut wheels: Vec<(usize, i32)> = digits(self.lock, &self.answer).enumerate().collect();
        self.random.shuffle(&mut wheels);
        let [(first, a), (second, b), ref rest @ ..] = wheels[..] else { return None };
        let mut weights = vec![0; wheels.len()];
        let (second_weight, op, value) = match (rest.first(), self.random.below(3)) {
            (Some(&(third, c)), _) if a + b == c => {
                weights[third] = -1;
                (1, Comparison::Equal, 0)
            }
            _ if b > 0 && (a == 2 * b || a == 3 * b) => (-a / b, Comparison::Equal, 0),
            _ if a == b => (-1, Comparison::Equal, 0),
            (_, 0) => (1, Comparison::Equal, a + b),
            _ if a < b => return None,
            (_, 1) => (-1, Comparison::Equal, a - b),
            _ => (-1, Comparison::Greater, 0),
        };
        (weights[first], weights[second]) = (1, second_weight);
        Some(Clue::Linear { weights, op, value })
    }
}

/// A code with every one equally likely. A word lock may leave a wheel no unused symbol, and then
/// there is a repeat all the same.
pub(crate) fn any_code(lock: &Lock, repeats: bool, random: &mut Random) -> Code {
    let mut code = Code::lowest(lock.wheels());
    let mut free = lock.alphabet().all();
    for (symbol, &carried) in code.symbols_mut().iter_mut().zip(lock.carried()) {
        *symbol = member(random, free & carried).unwrap_or(carried.nth(0));
        if !repeats {
            free = free - Symbols::of(*symbol);
        }
    }
    code
}

fn member(random: &mut Random, symbols: Symbols) -> Option<Symbol> {
    symbols.iter().nth(random.below(symbols.len()))
}
