//! The JSON of locks and their solutions.

mod solved;

use serde::Serialize;

pub use self::solved::{Findings, PassedOver, Solved};
use crate::common::edition::Origin;
use crate::common::language::Language;
use crate::lock::formats::clue::ClueJson;
use crate::lock::{Code, Grade, Puzzle};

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
    #[serde(skip_serializing_if = "Vec::is_empty")]
    wheel_symbols: Vec<String>,
    clues: Vec<WordedClue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    open: Option<usize>,
}

impl PuzzleOut {
    fn of(puzzle: &Puzzle, language: Language) -> Self {
        let lock = puzzle.lock();
        let worded = |clue| WordedClue {
            clue: ClueJson::of(lock, clue),
            text: language.sentence(lock, clue),
        };
        Self {
            id: puzzle.id(),
            wheels: lock.wheels(),
            alphabet: lock.alphabet().to_string(),
            wheel_symbols: lock.own_wheels(),
            clues: puzzle.clues().iter().map(worded).collect(),
            open: puzzle.face_up(),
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
    #[serde(flatten)]
    origin: Option<Origin>,
}

impl Shown {
    /// `answer` and `grade` are `None` for a puzzle without exactly one solution.
    pub fn new(
        puzzle: &Puzzle,
        language: Language,
        answer: Option<Code>,
        grade: Option<Grade>,
        origin: Option<Origin>,
    ) -> Self {
        Self {
            puzzle: PuzzleOut::of(puzzle, language),
            answer: answer.map(|code| puzzle.lock().spell(&code)),
            difficulty: grade.map(|grade| grade.difficulty().to_string()),
            rating: grade.map(Grade::rating),
            origin,
        }
    }
}
