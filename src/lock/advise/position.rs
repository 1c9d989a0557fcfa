//! A live game so far: the codes that fit, and the guesses to choose from.

use super::field::{Field, Probe};
use super::search::{Choice, Scope, Search, estimate};
use super::{Advice, book};
use crate::common::random::Random;
use crate::lock::model::clue::possible_verdicts;
use crate::lock::model::symbol::Symbols;
use crate::lock::solve::sieve::select_all;
use crate::lock::{Clue, Code, Puzzle};

/// Of more codes than this, a sample of about this many is weighed.
const MAX_CODES: u64 = 5_040;
/// On a lock with more codes than this, only this many guesses are weighed.
const MAX_GUESSES: usize = 10_000;
/// In blocks of codes scored: about 50 ms in a browser.
const WORK_LIMIT: u64 = 450_000;

pub(super) struct Position<'a> {
    pub puzzle: &'a Puzzle,
    pub count: u64,
    /// All that fit, or a sample.
    pub codes: Vec<Probe>,
}

impl Puzzle {
    pub(crate) fn forbids_repeats(&self) -> bool {
        self.clues().contains(&Clue::Distinct { count: self.lock().wheels() as u8 })
    }
}

impl<'a> Position<'a> {
    /// `None` if no code fits.
    pub fn of(puzzle: &'a Puzzle) -> Option<Self> {
        let (lock, (space, diagrams)) = (puzzle.lock(), puzzle.compiled());
        let clues = select_all(&diagrams);
        let count = Some(space.count(&clues, &space.everything())).filter(|&count| count > 0)?;
        // Gaps of one size could keep landing on the same symbols of the last wheels.
        let (every, mut random) = (count.div_ceil(MAX_CODES) as usize, Random::new(0));
        let codes = space.sample(&clues, || random.below(2 * every - 1));
        let codes = codes.into_iter().map(|code| Probe::new(lock, code)).collect();
        Some(Self { puzzle, count, codes })
    }

    pub fn advice(&self) -> Advice {
        let booked = book::look_up(self.puzzle).map(|guess| (guess, true));
        let (guess, is_proven) = booked.unwrap_or_else(|| self.search());
        Advice { count: self.count, guess, worst: self.worst_after(guess), is_proven }
    }

    /// The advice if its guess could be the code, and else the most promising code that fits.
    pub fn strict_advice(&self) -> Advice {
        let advice = self.advice();
        if self.could_be(&advice.guess) {
            return advice;
        }
        let field = Field::new(self.puzzle.lock(), &self.codes);
        let cost = |probe: &&Probe| field.split(probe).groups().map(estimate).sum::<u32>();
        let guess = self.codes.iter().min_by_key(cost).map_or(advice.guess, |probe| probe.code);
        Advice { guess, worst: self.worst_after(guess), is_proven: false, ..advice }
    }

    pub fn could_be(&self, code: &Code) -> bool {
        self.puzzle.clues().iter().all(|clue| clue.fits(self.puzzle.lock(), code))
    }

    /// Searches ever wider, until the work is spent or no guess is left out. Gives the best guess,
    /// and whether it is proven best.
    pub fn search(&self) -> (Code, bool) {
        let (lock, guesses) = (self.puzzle.lock(), self.guesses());
        let pool: Vec<_> = guesses.iter().collect();
        let (scope, mut search) =
            (self.scope(&pool), Search::new(lock, self.codes.len(), WORK_LIMIT));
        let (candidates, ..) = search.survey(&Field::new(lock, &self.codes), scope, usize::MAX);
        let mut best = Choice { guess: candidates[0].guess.code, total: usize::MAX };
        let mut width = 2;
        while self.is_whole() {
            search.widen(width);
            let better = search.best(&self.codes, scope, best.total);
            if search.work == 0 {
                break;
            }
            best = better.unwrap_or(best);
            if !search.is_narrowed {
                // A guess that was never weighed cannot win, so each code takes it two tries or more.
                return (best.guess, self.has_every_guess() || best.total <= 2 * self.codes.len());
            }
            width *= 3;
        }
        (best.guess, false)
    }

    pub fn scope<'p>(&self, pool: &'p [&'p Probe]) -> Scope<'p> {
        let lock = self.puzzle.lock();
        let is_symmetric = self.has_every_guess() && self.is_whole() && lock.is_plain();
        let alphabet = if is_symmetric { lock.alphabet().all() } else { Symbols::NONE };
        let unused = self.puzzle.clues().iter().fold(alphabet, |unused, clue| match clue {
            Clue::Guess { guess, .. } => unused - guess.used(),
            Clue::Distinct { .. } => unused,
            _ => Symbols::NONE,
        });
        Scope { pool, unused, branching: possible_verdicts(lock).len() }
    }

    /// Whether `codes` has all that fit, and not a sample.
    fn is_whole(&self) -> bool {
        self.count <= MAX_CODES
    }

    fn has_every_guess(&self) -> bool {
        self.puzzle.lock().code_count() <= MAX_GUESSES as u64
    }

    /// Every guess that is allowed. On a large lock: the codes that fit, and random mixtures of them.
    pub fn guesses(&self) -> Vec<Probe> {
        let (lock, mut random) = (self.puzzle.lock(), Random::new(0));
        let mut mixture = || {
            let mut code = Code::lowest(lock.wheels());
            let mut symbol = || random.pick(&self.codes).code[random.below(lock.wheels())];
            code.symbols_mut().fill_with(&mut symbol);
            code
        };
        let guesses: Vec<_> = match self.has_every_guess() {
            true => (0..lock.code_count() as u32).map(|rank| lock.nth_code(rank)).collect(),
            false => {
                let mixtures = (self.codes.len()..MAX_GUESSES).map(|_| mixture());
                self.codes.iter().map(|it| it.code).chain(mixtures).collect()
            }
        };
        let may_repeat = !self.puzzle.forbids_repeats();
        let allowed = guesses
            .into_iter()
            .filter(|guess| (may_repeat || !guess.has_repeats()) && lock.can_dial(guess));
        allowed.map(|guess| Probe::new(lock, guess)).collect()
    }

    /// The most codes that `guess` can leave, unless it wins.
    pub fn worst_after(&self, guess: Code) -> u64 {
        let lock = self.puzzle.lock();
        if self.is_whole() {
            let split = Field::new(lock, &self.codes).split(&Probe::new(lock, guess));
            return split.groups().max().unwrap_or(0) as u64;
        }
        let (space, diagrams) = self.puzzle.compiled();
        let left = |(bulls, cows)| {
            let answer = space.compile(lock, &Clue::Guess { guess, bulls, cows: Some(cows) }, None);
            let clues = [select_all(&diagrams), vec![&answer]].concat();
            space.count(&clues, &space.everything())
        };
        possible_verdicts(lock).into_iter().map(left).max().unwrap_or(0)
    }
}
