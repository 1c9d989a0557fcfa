//! The JSON of puzzles and solutions. Fields are only ever added.

use serde::{Deserialize, Serialize};

use super::{
    Clue, Code, Comparison, Difficulty, Direction, Error, Fact, Grade, Lock, Majority, Property,
    Puzzle, Reading, Riddle, Solution, Step, Taken,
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
        direction: Direction,
        holds: bool,
    },
    Parity {
        more: Majority,
    },
    Sum {
        total: u16,
    },
    SumIs {
        property: Property,
        holds: bool,
    },
    Neighbours {
        count: u8,
    },
    Linear {
        weights: Vec<i32>,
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
    difficulty: Option<Difficulty>,
    rating: Option<u32>,
}

impl Shown {
    /// `answer` and `grade` are `None` for a puzzle without exactly one solution.
    pub fn new(puzzle: &Puzzle, answer: Option<Code>, grade: Option<Grade>) -> Self {
        Self {
            puzzle: PuzzleOut::of(puzzle),
            answer: answer.map(|code| puzzle.lock().spell(&code)),
            difficulty: grade.map(Grade::difficulty),
            rating: grade.map(Grade::rating),
        }
    }
}

/// What `lock solve` prints.
#[derive(Serialize)]
pub struct Solved {
    #[serde(flatten)]
    puzzle: PuzzleOut,
    count: u64,
    solutions: Vec<String>,
    remaining: Vec<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    redundant: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    conflict: Option<Vec<usize>>,
    ignored: Vec<IgnoredLine>,
    #[serde(skip_serializing_if = "Option::is_none")]
    readings: Option<Vec<OtherReading>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reading: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    broken: Option<Vec<usize>>,
}

/// All that `lock solve` has found out about one riddle.
pub struct Findings {
    pub riddle: Riddle,
    /// Where the riddle starts in its file.
    pub first_line: usize,
    pub taken: Taken,
    pub solution: Solution,
    pub readings: Vec<(Reading, Code)>,
    pub steps: Option<Vec<Step>>,
    /// A code to check, and each clue that it breaks with the reason.
    pub checked: Option<(String, Vec<(usize, String)>)>,
}

#[derive(Serialize)]
struct IgnoredLine {
    line: usize,
    text: String,
}

#[derive(Serialize)]
struct OtherReading {
    name: String,
    solutions: [String; 1],
}

#[derive(Serialize)]
struct StepJson {
    clues: Vec<usize>,
    facts: Vec<FactJson>,
    text: String,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum FactJson {
    At { wheel: usize, symbol: char },
    NotAt { wheel: usize, symbol: char },
    Present { symbol: char },
    Absent { symbol: char },
}

impl Solved {
    pub fn new(findings: &Findings) -> Self {
        let Findings { riddle, first_line, taken, solution, readings, steps, checked } = findings;
        let (lock, steps) = (riddle.puzzle().lock(), steps.as_ref());
        let ignored = |(line, text): &(usize, String)| IgnoredLine {
            line: line + first_line - 1,
            text: text.clone(),
        };
        let reading = |(name, code): &(Reading, Code)| OtherReading {
            name: name.to_string(),
            solutions: [lock.spell(code)],
        };
        let count = solution.count();
        Self {
            puzzle: PuzzleOut::of(taken.puzzle()),
            count,
            solutions: solution.codes().iter().map(|code| lock.spell(code)).collect(),
            remaining: solution.remaining().to_vec(),
            redundant: (count > 0).then(|| solution.redundant().to_vec()),
            conflict: (count == 0).then(|| solution.conflict().to_vec()),
            ignored: riddle.ignored().iter().map(ignored).collect(),
            readings: (count != 1).then(|| readings.iter().map(reading).collect()),
            steps: steps.map(|steps| steps.iter().map(|step| StepJson::of(lock, step)).collect()),
            reading: taken.reading().map(|reading| reading.to_string()),
            broken: checked
                .as_ref()
                .map(|(_, broken)| broken.iter().map(|&(clue, _)| clue).collect()),
        }
    }
}

impl StepJson {
    fn of(lock: &Lock, step: &Step) -> Self {
        let char = |symbol| lock.alphabet().char(symbol);
        let fact = |fact: &Fact| match *fact {
            Fact::At(wheel, symbol) => FactJson::At { wheel, symbol: char(symbol) },
            Fact::NotAt(wheel, symbol) => FactJson::NotAt { wheel, symbol: char(symbol) },
            Fact::Present(symbol) => FactJson::Present { symbol: char(symbol) },
            Fact::Absent(symbol) => FactJson::Absent { symbol: char(symbol) },
        };
        Self {
            clues: step.clues().to_vec(),
            facts: step.facts().iter().map(fact).collect(),
            text: step.text().to_owned(),
        }
    }
}
