//! Each day's lock: its number, its twist, and how it is made.

mod weeks;

use std::ops::RangeInclusive;

use self::weeks::{DIGITS, FIRST_WEEK, UNNUMBERED, WEEK, WORDS};
use crate::common::day::Day;
use crate::common::message::Message;
use crate::common::random::nth_seed;
use crate::lock::generate::cleverest;
use crate::lock::internal::{effort_in_edition_2, is_arithmetic};
use crate::lock::{Alphabet, Difficulty, Edition, Error, Kind, Lock, Puzzle, Recipe, Technique};
use crate::play::lock::{Game, Secret, Shape, Unplayable};

/// 1 January 2027, the day of No. 1.
const FIRST_NUMBERED: Day = Day(20_819);
/// 1 February 2027, from which most days go pin by pin.
const FIRST_PINNED: Day = Day(20_850);
/// How many puzzles are looked through for one of the day's effort.
const TRIES: u32 = 50;

/// What sets a weekday's lock apart.
pub struct Twist {
    /// Its key in the catalogues.
    key: &'static str,
    /// The scene that it is set in, which is one of the campaign's.
    pub look: &'static str,
    /// `None` for a live game.
    brief: Option<Brief>,
}

struct Brief {
    wheels: usize,
    /// They take turns, week by week.
    alphabets: &'static [&'static str],
    kinds: &'static [Kind],
    others: usize,
    difficulty: Difficulty,
    choice: Choice,
}

/// Which of many locks becomes the day's.
enum Choice {
    /// The first whose effort is in this range.
    Effort(RangeInclusive<usize>),
    /// The cleverest.
    Classic,
    /// The cleverest that goes pin by pin. These ideas take turns as its way in, week by week.
    Pins(&'static [Technique]),
    /// Like `Pins`, with the week's word as its code.
    Word(&'static [Technique]),
}

impl Twist {
    /// The twist of a daily's game. One that an older release dealt keeps the twist that it had
    /// there.
    pub fn of(game: &Game) -> Option<&'static Self> {
        let day = game.visit().day?;
        let twist = day.twist()?;
        Some(if twist.has_pins() == game.has_pins() { twist } else { &FIRST_WEEK[day.weekday()] })
    }

    pub fn name(&self) -> Message {
        message!("twist-name", twist = self.key)
    }

    pub fn about(&self) -> Message {
        match self.has_pins() {
            true => message!("twist-about-pins", twist = self.key),
            false => message!("twist-about", twist = self.key),
        }
    }

    fn has_pins(&self) -> bool {
        matches!(self.brief, Some(Brief { choice: Choice::Pins(_) | Choice::Word(_), .. }))
    }
}

impl Day {
    /// The number of its daily puzzles. Days before 2027 have none.
    pub fn number(self) -> Option<u16> {
        self.0.checked_sub(FIRST_NUMBERED.0 - 1).filter(|&number| number > 0)
    }

    /// Every day with a number has a twist.
    pub fn twist(self) -> Option<&'static Twist> {
        let week = if self < FIRST_PINNED { &FIRST_WEEK } else { &WEEK };
        self.number().map(|_| &week[self.weekday()])
    }

    /// Makes the day's lock or live game, and gives its id.
    pub fn lock_id(self) -> Result<String, Unplayable> {
        let puzzle = match self.twist().map(|twist| &twist.brief) {
            None => self.unnumbered_lock(),
            Some(Some(brief)) => brief.fill(self),
            Some(None) => {
                let shape = Shape { wheels: 4, alphabet: DIGITS.into(), may_repeat: false };
                return Secret::draw(shape, self.seed()).map(|secret| secret.id());
            }
        };
        puzzle.map(|puzzle| puzzle.id()).map_err(Unplayable::Lock)
    }

    fn unnumbered_lock(self) -> Result<Puzzle, Error> {
        let (wheels, difficulty) = UNNUMBERED[self.weekday()];
        let recipe = Recipe::new(Lock::new(wheels, Alphabet::digits())?).edition(Edition::FIRST);
        Ok(recipe.difficulty(difficulty).generate(self.seed())?.puzzle().clone())
    }

    /// The one whose turn it is in this day's week.
    fn turn<T: Copy>(self, choices: &[T]) -> T {
        choices[usize::from(self.0 / 7) % choices.len()]
    }
}

impl Brief {
    fn fill(&self, day: Day) -> Result<Puzzle, Error> {
        let lock = Lock::new(self.wheels, day.turn(self.alphabets).parse()?)?;
        let recipe = Recipe::new(lock.clone())
            .edition(Edition::new(2)?)
            .kinds(self.kinds)
            .others(self.others)
            .difficulty(self.difficulty);
        // The days' seeds come from `nth_seed`, as do the tries below. Reversing the bits keeps one
        // day's second try from being the next day's first.
        let seed = day.seed().reverse_bits();
        let has_twist = |puzzle: &Puzzle| {
            !self.kinds.contains(&Kind::Formula) || puzzle.clues().iter().any(is_arithmetic)
        };
        match &self.choice {
            Choice::Effort(effort) => first_that(&recipe, seed, |puzzle| {
                has_twist(puzzle) && effort.contains(&effort_in_edition_2(puzzle))
            }),
            Choice::Classic => cleverest(&recipe, seed, has_twist),
            Choice::Pins(ways_in) => {
                cleverest(&recipe.pins().technique(day.turn(ways_in)), seed, has_twist)
            }
            Choice::Word(ways_in) => {
                let word = lock.code(day.turn(&Vec::from_iter(WORDS.split_whitespace())))?;
                cleverest(&recipe.pins().technique(day.turn(ways_in)).code(word), seed, has_twist)
            }
        }
    }
}

/// The first puzzle that suits, or failing that any.
fn first_that(
    recipe: &Recipe,
    seed: u32,
    suits: impl Fn(&Puzzle) -> bool,
) -> Result<Puzzle, Error> {
    let nth = |index| Ok(recipe.generate(nth_seed(seed, index))?.puzzle().clone());
    (0..TRIES).filter_map(|index| nth(index).ok()).find(suits).map_or_else(|| nth(TRIES), Ok)
}
