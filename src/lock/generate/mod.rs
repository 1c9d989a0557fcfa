//! Making fair puzzles.
//!
//! The answer is drawn first and kept while attempts fail. Narrowing down to whichever code is left
//! would favour the codes that are easy to single out; this way all are equally likely, and a
//! chosen code needs no second method.

pub(super) mod class_set;
mod draw;
mod fair;
mod gentle;
pub(super) mod suggest;

use self::draw::{Draw, any_code};
use super::sieve::Space;
use super::{Clue, Code, Difficulty, Error, Grade, Kind, Lock, Puzzle};
use crate::random::Random;

/// A few seconds of attempts, after which a request counts as one that cannot be met.
const WORK_LIMIT: u64 = 2_500_000_000;
/// What an attempt costs besides its sweeps, so that tiny locks reach the limit too.
const ATTEMPT_WORK: usize = 60_000;
/// Some codes have no puzzle of some kinds, so a random answer is replaced in the end.
const ATTEMPTS_PER_ANSWER: usize = 2_000;

/// What kind of puzzle to make.
#[derive(Clone, Debug)]
#[must_use]
pub struct Recipe {
    lock: Lock,
    difficulty: Option<Difficulty>,
    kinds: Vec<Kind>,
    code: Option<Code>,
    code_repeats: bool,
    guesses_repeat: bool,
    gentle: bool,
}

/// A puzzle with one solution, that solution, and its grade.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    puzzle: Puzzle,
    answer: Code,
    grade: Grade,
}

impl Generated {
    /// The lock and its clues.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The one code that fits.
    pub fn answer(&self) -> Code {
        self.answer
    }

    /// How hard it is.
    pub fn grade(&self) -> Grade {
        self.grade
    }
}

impl Recipe {
    /// Any difficulty and any code, with every kind of clue that suits the lock.
    pub fn new(lock: Lock) -> Self {
        let kinds = Kind::ALL.into_iter().filter(|kind| kind.suits(&lock)).collect();
        Self {
            lock,
            difficulty: None,
            kinds,
            code: None,
            code_repeats: true,
            guesses_repeat: false,
            gentle: false,
        }
    }

    /// Asks for exactly this difficulty.
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty: Some(difficulty), ..self }
    }

    /// Allows only these kinds of clue.
    pub fn kinds(self, kinds: &[Kind]) -> Self {
        Self { kinds: Kind::ALL.into_iter().filter(|kind| kinds.contains(kind)).collect(), ..self }
    }

    /// Makes this code the answer.
    pub fn code(self, code: Code) -> Self {
        Self { code: Some(code), ..self }
    }

    /// Keeps the answer from repeating a symbol. The clues single it out without that knowledge.
    pub fn no_repeats(self) -> Self {
        Self { code_repeats: false, ..self }
    }

    /// Lets a guess repeat a symbol even where the alphabet is long enough to avoid it.
    pub fn repeats_in_guesses(self) -> Self {
        Self { guesses_repeat: true, ..self }
    }

    /// For children and tutorials: easy, opening with a guess in which nothing is right, with the
    /// clues in solving order and spare ones allowed.
    pub fn gentle(self) -> Self {
        Self { gentle: true, ..self }
    }

    /// The puzzle for `seed`, the same on every platform. It has one solution, no clue that spells
    /// it, and unless it is gentle no clue to spare.
    pub fn generate(&self, seed: u32) -> Result<Generated, Error> {
        self.check()?;
        let space = Space::new(&self.lock);
        let mut random = Random::new(seed);
        // Beginners do not expect a repeat, so a gentle puzzle has none unless it needs one.
        let has_spare_symbols = self.lock.alphabet().len() > self.lock.wheels();
        let repeats = self.code_repeats && !(self.gentle && has_spare_symbols);
        while space.work() < WORK_LIMIT {
            let answer = self.code.unwrap_or_else(|| any_code(&self.lock, repeats, &mut random));
            let mut draw = Draw {
                lock: &self.lock,
                answer,
                guesses_repeat: self.guesses_repeat,
                aim: if self.gentle { Some(Difficulty::Easy) } else { self.difficulty },
                random: &mut random,
            };
            let mut attempts = (0..ATTEMPTS_PER_ANSWER).take_while(|_| space.work() < WORK_LIMIT);
            if let Some((clues, grade)) = attempts.find_map(|_| self.attempt(&space, &mut draw)) {
                let puzzle = Puzzle::new(self.lock.clone(), clues)?;
                return Ok(Generated { puzzle, answer, grade });
            }
        }
        Err(self.nothing_found())
    }

    fn attempt(&self, space: &Space, draw: &mut Draw<'_>) -> Option<(Vec<Clue>, Grade)> {
        space.spend(ATTEMPT_WORK);
        if self.gentle {
            gentle::attempt(self, space, draw)
        } else {
            fair::attempt(self, space, draw)
        }
    }

    fn check(&self) -> Result<(), Error> {
        self.lock.check_small_enough_to_reason()?;
        self.kinds.iter().try_for_each(|kind| kind.check(&self.lock))?;
        self.code.iter().try_for_each(|code| self.lock.check_code(code))?;
        let symbols = self.lock.alphabet().len();
        let wheels = self.lock.wheels();
        let fewest_used = match self.code {
            Some(code) => code.used().len(),
            None if self.code_repeats => 1,
            None => wheels,
        };
        let reason = if self.kinds.is_empty() {
            "no kind of clue is allowed"
        } else if !self.code_repeats && symbols < wheels {
            "a code without repeats needs at least as many symbols as wheels"
        } else if !self.code_repeats && fewest_used < wheels {
            "the code repeats a symbol, but repeats are forbidden"
        } else if self.gentle && self.difficulty.is_some_and(|asked| asked != Difficulty::Easy) {
            "a gentle puzzle is always easy"
        } else if self.gentle && !self.kinds.contains(&Kind::Guess) {
            "a gentle puzzle needs guess clues"
        } else if self.gentle && fewest_used == symbols {
            "a gentle puzzle opens with a guess in which nothing is right, \
             but the code uses every symbol"
        } else {
            return Ok(());
        };
        Err(Error::Unmeetable(reason.to_owned()))
    }

    fn nothing_found(&self) -> Error {
        let wanted = match self.difficulty {
            _ if self.gentle => "gentle".to_owned(),
            Some(difficulty) => format!("fair {difficulty}"),
            None => "fair".to_owned(),
        };
        let advice = match self.difficulty {
            _ if !self.kinds.contains(&Kind::Guess) => "allow more kinds of clue, such as guess",
            Some(Difficulty::Easy) => "ask for fewer wheels or a higher difficulty",
            Some(_) => "so few codes leave too little to reason about; add a wheel or ask for less",
            None => "try another number of wheels or symbols",
        };
        Error::Unmeetable(format!(
            "found no {wanted} puzzle on {} wheels of {}: {advice}",
            self.lock.wheels(),
            self.lock.alphabet()
        ))
    }

    /// How many clues a pleasant puzzle on this lock has.
    fn clue_range(&self) -> std::ops::RangeInclusive<usize> {
        let fewest = match (self.lock.wheels(), self.lock.code_count()) {
            (_, ..8) => 1,
            (2, _) | (_, ..27) => 2,
            _ => 3,
        };
        fewest..=8.max(2 * self.lock.wheels() - 2)
    }

    /// The kind of a seasoning clue. Those that are quickest to reason with come up most often.
    fn seasoning(&self, random: &mut Random) -> Option<Kind> {
        let weight = |kind| match kind {
            Kind::Guess => 0,
            Kind::Neighbours => 1,
            Kind::Has | Kind::Distinct | Kind::Parity | Kind::SumIs => 2,
            Kind::Order | Kind::Sum => 3,
            Kind::Linear => 5,
        };
        let mut urn = self.kinds.iter().flat_map(|&kind| std::iter::repeat_n(kind, weight(kind)));
        urn.nth(random.below(urn.clone().count()))
    }
}
