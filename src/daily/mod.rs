//! Each day's lock: its number, its twist, and how it is made.

use std::ops::RangeInclusive;

use crate::common::day::Day;
use crate::common::message::Message;
use crate::common::random::nth_seed;
use crate::lock::Difficulty::{self, Easy, Hard, Medium};
use crate::lock::Kind::{
    self, Distinct, Formula, Guess, Has, Linear, Neighbours, Order, Parity, Sum,
};
use crate::lock::internal::{effort_in_edition_2, is_arithmetic};
use crate::lock::{Alphabet, Edition, Error, Lock, Puzzle, Recipe};
use crate::play::lock::{Secret, Shape, Unplayable};

/// 1 January 2027, the day of No. 1.
const FIRST_NUMBERED: Day = Day(20_819);
/// How many puzzles are looked through for one of the day's effort.
const TRIES: u32 = 50;

/// Wheels and difficulty from Monday, for the days that have no number.
const UNNUMBERED: [(usize, Difficulty); 7] =
    [(3, Easy), (4, Easy), (3, Medium), (4, Medium), (3, Hard), (4, Hard), (5, Easy)];

/// What there is to open on a day.
pub enum DailyLock {
    Fixed(Puzzle),
    Live(Secret),
}

impl DailyLock {
    pub fn id(&self) -> String {
        match self {
            Self::Fixed(puzzle) => puzzle.id(),
            Self::Live(secret) => secret.id(),
        }
    }
}

/// What sets a weekday's lock apart.
pub struct Twist {
    /// What the catalogues know it by.
    key: &'static str,
    /// That of a chapter of the campaign.
    pub look: &'static str,
    /// `None` for a live game.
    brief: Option<Brief>,
}

struct Brief {
    wheels: usize,
    alphabet: &'static str,
    kinds: &'static [Kind],
    others: usize,
    difficulty: Difficulty,
    effort: RangeInclusive<usize>,
}

const PLAIN: Brief = Brief {
    wheels: 3,
    alphabet: "0123456789",
    kinds: &[Guess],
    others: 0,
    difficulty: Easy,
    effort: 3..=5,
};

/// From Monday.
static TWISTS: [Twist; 7] = [
    Twist { key: "warm-up", look: "gate", brief: Some(PLAIN) },
    Twist {
        key: "letters",
        look: "diary",
        brief: Some(Brief { wheels: 4, alphabet: "ABCDEFGH", effort: 6..=7, ..PLAIN }),
    },
    Twist { key: "live", look: "booth", brief: None },
    Twist {
        key: "arithmetic",
        look: "clock",
        brief: Some(Brief {
            kinds: &[Guess, Formula],
            others: 2,
            difficulty: Medium,
            effort: 8..=10,
            ..PLAIN
        }),
    },
    Twist {
        key: "no-guesses",
        look: "tomb",
        brief: Some(Brief {
            wheels: 4,
            kinds: &[Sum, Linear, Parity, Distinct, Order, Has],
            difficulty: Medium,
            effort: 11..=13,
            ..PLAIN
        }),
    },
    Twist {
        key: "mixed-bag",
        look: "briefcase",
        brief: Some(Brief {
            wheels: 4,
            kinds: &[Guess, Sum, Linear, Parity, Distinct, Order, Neighbours],
            others: 2,
            difficulty: Hard,
            effort: 14..=17,
            ..PLAIN
        }),
    },
    Twist {
        key: "master-lock",
        look: "vault",
        brief: Some(Brief { wheels: 4, difficulty: Hard, effort: 18..=24, ..PLAIN }),
    },
];

impl Twist {
    pub fn name(&self) -> Message {
        message!("twist-name", twist = self.key)
    }

    pub fn about(&self) -> Message {
        message!("twist-about", twist = self.key)
    }
}

impl Day {
    /// That of its daily puzzles. The earliest days have none.
    pub fn number(self) -> Option<u16> {
        self.0.checked_sub(FIRST_NUMBERED.0 - 1).filter(|&number| number > 0)
    }

    /// Every day with a number has one.
    pub fn twist(self) -> Option<&'static Twist> {
        self.number().map(|_| &TWISTS[self.weekday()])
    }

    /// The day's lock, or its live game.
    pub fn lock(self) -> Result<DailyLock, Unplayable> {
        let puzzle = match self.twist().map(|twist| &twist.brief) {
            None => self.unnumbered_lock(),
            Some(Some(brief)) => brief.fill(self.seed()),
            Some(None) => {
                let shape = Shape { wheels: 4, alphabet: PLAIN.alphabet.into(), may_repeat: false };
                return Secret::draw(shape, self.seed()).map(DailyLock::Live);
            }
        };
        puzzle.map(DailyLock::Fixed).map_err(Unplayable::Lock)
    }

    fn unnumbered_lock(self) -> Result<Puzzle, Error> {
        let (wheels, difficulty) = UNNUMBERED[self.weekday()];
        let recipe = Recipe::new(Lock::new(wheels, Alphabet::digits())?).edition(Edition::FIRST);
        Ok(recipe.difficulty(difficulty).generate(self.seed())?.puzzle().clone())
    }
}

impl Brief {
    /// The first puzzle that has its twist and its effort, or failing that any.
    fn fill(&self, seed: u32) -> Result<Puzzle, Error> {
        let recipe = Recipe::new(Lock::new(self.wheels, self.alphabet.parse()?)?)
            .edition(Edition::new(2)?)
            .kinds(self.kinds)
            .others(self.others)
            .difficulty(self.difficulty);
        // The days' own seeds are a run of `nth_seed`, which this one must not fall in with.
        let nth =
            |index| Ok(recipe.generate(nth_seed(seed.reverse_bits(), index))?.puzzle().clone());
        let suits = |puzzle: &Puzzle| {
            (!self.kinds.contains(&Formula) || puzzle.clues().iter().any(is_arithmetic))
                && self.effort.contains(&effort_in_edition_2(puzzle))
        };
        (0..TRIES).filter_map(|index| nth(index).ok()).find(suits).map_or_else(|| nth(TRIES), Ok)
    }
}
