//! The JSON of puzzles and solutions. Fields are only ever added.

mod solved;

use serde::{Deserialize, Serialize};

pub use self::solved::{Findings, Solved};
use super::{
    Clue, Code, Comparison, Direction, Error, Grade, Lock, Majority, Property, Puzzle, stored,
};

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case", expecting = "a clue with a \"kind\"")]
enum ClueJson {
    Guess {
        guess: String,
        bulls: u8,
        // Named so that leaving it out is an error: that could mean 0 or `null`.
        #[serde(deserialize_with = "Option::deserialize")]
        cows: Option<u8>,
    },
    Has {
        symbol: char,
        holds: bool,
    },
    Distinct {
        count: u8,
    },
    Order {
        #[serde(with = "stored::Direction")]
        direction: Direction,
        holds: bool,
    },
    Parity {
        #[serde(with = "stored::Majority")]
        more: Majority,
    },
    Sum {
        total: u16,
    },
    SumIs {
        #[serde(with = "stored::Property")]
        property: Property,
        holds: bool,
    },
    Neighbours {
        count: u8,
    },
    Linear {
        weights: Vec<i32>,
        #[serde(with = "stored::Comparison")]
        op: Comparison,
        value: i32,
    },
}

impl ClueJson {
    fn of(lock: &Lock, clue: &Clue) -> Self {
        match *clue {
            Clue::Guess { ref guess, bulls, cows } => {
                Self::Guess { guess: lock.spell(guess), bulls, cows }
            }
            Clue::Has { symbol, holds } => {
                Self::Has { symbol: lock.alphabet().char(symbol), holds }
            }
            Clue::Distinct { count } => Self::Distinct { count },
            Clue::Order { direction, holds } => Self::Order { direction, holds },
            Clue::Parity { more } => Self::Parity { more },
            Clue::Sum { total } => Self::Sum { total },
            Clue::SumIs { property, holds } => Self::SumIs { property, holds },
            Clue::Neighbours { count } => Self::Neighbours { count },
            Clue::Linear { ref weights, op, value } => {
                Self::Linear { weights: weights.clone(), op, value }
            }
        }
    }

    fn check(self, lock: &Lock) -> Result<Clue, Error> {
        Ok(match self {
            Self::Guess { guess, bulls, cows } => {
                Clue::Guess { guess: lock.code(&guess)?, bulls, cows }
            }
            Self::Has { symbol, holds } => {
                Clue::Has { symbol: lock.alphabet().require(symbol)?, holds }
            }
            Self::Distinct { count } => Clue::Distinct { count },
            Self::Order { direction, holds } => Clue::Order { direction, holds },
            Self::Parity { more } => Clue::Parity { more },
            Self::Sum { total } => Clue::Sum { total },
            Self::SumIs { property, holds } => Clue::SumIs { property, holds },
            Self::Neighbours { count } => Clue::Neighbours { count },
            Self::Linear { weights, op, value } => Clue::Linear { weights, op, value },
        })
    }
}

#[derive(Deserialize)]
#[serde(expecting = "a puzzle with \"wheels\", \"alphabet\" and \"clues\"")]
pub(super) struct PuzzleIn {
    wheels: usize,
    alphabet: String,
    clues: Vec<ClueJson>,
}

impl PuzzleIn {
    pub(super) fn check(self) -> Result<Puzzle, Error> {
        let lock = Lock::new(self.wheels, self.alphabet.parse()?)?;
        let clues = self.clues.into_iter().enumerate().map(|(index, clue)| {
            clue.check(&lock).map_err(|cause| Error::InClue { index, cause: cause.into() })
        });
        let clues = clues.collect::<Result<_, _>>()?;
        Puzzle::new(lock, clues)
    }
}

#[derive(Serialize)]
struct WordedClue {
    #[serde(flatten)]
    clue: ClueJson,
    text: String,
}

#[derive(Serialize)]
struct PuzzleOut {
    id: String,
    wheels: usize,
    alphabet: String,
    clues: Vec<WordedClue>,
}

impl PuzzleOut {
    fn of(puzzle: &Puzzle) -> Self {
        let lock = puzzle.lock();
        let worded =
            |clue| WordedClue { clue: ClueJson::of(lock, clue), text: clue.sentence(lock) };
        Self {
            id: puzzle.id(),
            wheels: lock.wheels(),
            alphabet: lock.alphabet().to_string(),
            clues: puzzle.clues().iter().map(worded).collect(),
        }
    }
}

/// What `lock new` and `lock show` print.
#[derive(Serialize)]
pub struct Shown {
    #[serde(flatten)]
    puzzle: PuzzleOut,
    answer: Option<String>,
    difficulty: Option<String>,
    rating: Option<u32>,
}

impl Shown {
    /// `answer` and `grade` are `None` for a puzzle without exactly one solution.
    pub fn new(puzzle: &Puzzle, answer: Option<Code>, grade: Option<Grade>) -> Self {
        Self {
            puzzle: PuzzleOut::of(puzzle),
            answer: answer.map(|code| puzzle.lock().spell(&code)),
            difficulty: grade.map(|grade| grade.difficulty().to_string()),
            rating: grade.map(Grade::rating),
        }
    }
}
