//! A lock, and a game on it. Symbols are places in the alphabet.

use picklock::lock::play::{self, Game};
use picklock::lock::{Clue, Code, Lock, Puzzle, Symbol};

exported!(FirstLock, PlayView, WorkedSolution, WrongTry);

views! {
    pub struct LockView {
        id: String,
        wheels: usize,
        alphabet: Vec<char>,
        /// "digit", "letter" or "symbol".
        noun: &'static str,
        summary: String,
        difficulty: String,
        clues: Vec<ClueView>,
    }

    pub struct ClueView {
        /// Empty unless the clue is a guess.
        guess: Vec<usize>,
        bulls: u8,
        cows: u8,
        /// The sentence, without the guess's symbols.
        text: String,
        brief: String,
    }

    /// The lock that is built into the page, to be played before the engine arrives.
    pub struct FirstLock {
        pub name: String,
        pub lock: LockView,
        pub answer: Vec<usize>,
    }

    pub enum Mark { Blank, Out, In }

    pub struct PlayView {
        dial: Vec<u8>,
        /// For each symbol.
        marks: Vec<Mark>,
        /// For each wheel and symbol.
        wheel_marks: Vec<Vec<Mark>>,
        ticked: Vec<bool>,
        can_undo: bool,
        points: u32,
        hint: Option<HintView>,
        /// `null` once the notes spell out the code.
        hint_cost: Option<u32>,
        ending: Option<EndingView>,
    }

    pub struct HintView {
        /// One for each stage so far.
        texts: Vec<String>,
        clues: Vec<u8>,
        can_skip: bool,
    }

    pub struct EndingView {
        answer: Vec<usize>,
        stars: u8,
        was_shown: bool,
    }

    pub struct WrongTry {
        clue: usize,
        text: String,
    }

    pub struct WorkedSolution {
        /// All the codes, then those left after each clue.
        remaining: Vec<u32>,
        steps: Vec<String>,
    }
}

pub fn indexes(code: &Code) -> Vec<usize> {
    code.iter().map(|symbol| symbol.index()).collect()
}

impl LockView {
    pub fn of(game: &Game) -> Self {
        let (puzzle, lock) = (game.puzzle(), game.puzzle().lock());
        Self {
            id: puzzle.id(),
            wheels: lock.wheels(),
            alphabet: lock.alphabet().chars().to_vec(),
            noun: lock.alphabet().noun(),
            summary: lock.summary(),
            difficulty: game.grade().difficulty().to_string(),
            clues: puzzle.clues().iter().map(|clue| ClueView::of(lock, clue)).collect(),
        }
    }
}

impl ClueView {
    pub fn of(lock: &Lock, clue: &Clue) -> Self {
        let (guess, bulls, cows, text) = match clue {
            Clue::Guess { guess, bulls, cows } => {
                (indexes(guess), *bulls, cows.unwrap_or(0), clue.claim(lock))
            }
            _ => (Vec::new(), 0, 0, clue.sentence(lock)),
        };
        Self { guess, bulls, cows, text, brief: clue.brief(lock) }
    }
}

impl PlayView {
    pub fn of(game: &Game) -> Self {
        let lock = game.puzzle().lock();
        let marks = |wheel| {
            let mark = |symbol| match game.mark(wheel, Symbol::new(symbol)) {
                play::Mark::Blank => Mark::Blank,
                play::Mark::Out => Mark::Out,
                play::Mark::In => Mark::In,
            };
            (0..lock.alphabet().chars().len()).map(mark).collect()
        };
        Self {
            dial: game.dial().to_vec(),
            marks: marks(None),
            wheel_marks: (0..lock.wheels()).map(Some).map(marks).collect(),
            ticked: (0..game.puzzle().clues().len()).map(|clue| game.is_ticked(clue)).collect(),
            can_undo: game.can_undo(),
            points: game.points().left(),
            hint: game.open_hint().map(|open| HintView {
                texts: open.texts().to_vec(),
                clues: open.clues().to_vec(),
                can_skip: open.can_skip(),
            }),
            hint_cost: game.hint_cost(),
            ending: game.ending().map(|(ending, answer)| EndingView {
                answer: indexes(&answer),
                stars: game.points().stars(),
                was_shown: ending == play::Ending::Shown,
            }),
        }
    }
}

impl WrongTry {
    /// `None` for the answer.
    pub fn of(puzzle: &Puzzle, code: &Code) -> Option<Self> {
        puzzle.objection(code).map(|(clue, text)| Self { clue, text })
    }
}

impl WorkedSolution {
    pub fn of(puzzle: &Puzzle) -> Result<Self, picklock::lock::Error> {
        let solution = puzzle.solve();
        let counts =
            [puzzle.lock().code_count()].into_iter().chain(solution.remaining().iter().copied());
        Ok(Self {
            remaining: counts.map(|count| count as u32).collect(),
            steps: puzzle.explain()?.iter().map(|step| step.text().to_owned()).collect(),
        })
    }
}
