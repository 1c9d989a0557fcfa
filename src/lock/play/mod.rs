//! A lock being played. A game is its puzzle plus its moves, and a save replays them.

mod hint;
mod marks;
mod moves;
mod playable;
mod points;

use serde::{Deserialize, Serialize};

pub use self::marks::Mark;
use self::marks::Marks;
pub use self::moves::Move;
use self::moves::{Hint, spot};
pub use self::playable::Unplayable;
pub use self::points::Points;
use super::{Code, Grade, Puzzle, Symbol};
use crate::envelope::{self, Content, OpenError};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The player found the code.
    Opened,
    /// The player asked for it.
    Shown,
}

/// A hint, and how much of it has been paid for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenHint {
    hint: Hint,
    /// From 1 to 3.
    stage: usize,
}

impl OpenHint {
    /// The texts of the stages so far.
    pub fn texts(&self) -> &[String] {
        &self.hint.stages[..self.stage]
    }

    /// The clues to look at. Those against a wrong note come only with the reason.
    pub fn clues(&self) -> &[u8] {
        if self.hint.erases && !self.is_complete() { &[] } else { &self.hint.clues }
    }

    /// Whether all three stages are shown.
    pub fn is_complete(&self) -> bool {
        self.stage == self.hint.stages.len()
    }

    /// Whether "I knew that" is on offer. It writes the notes, so a wheel must be paid for first.
    pub fn can_skip(&self) -> bool {
        let hides_a_wheel = self.stage == 1 && self.hint.places_a_symbol();
        !self.is_complete() && !self.hint.erases && !self.hint.is_last && !hides_a_wheel
    }
}

/// One lock with one solution, and all that a player has done to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    answer: Code,
    grade: Grade,
    saved: Saved,
    marks: Marks,
    earlier_marks: Vec<Marks>,
    wrong_codes: Vec<Code>,
    hint: Option<OpenHint>,
    points: Points,
    ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Saved {
    id: String,
    is_tutorial: bool,
    /// The symbols that the wheels show.
    dial: Vec<u8>,
    moves: Vec<Move>,
}

impl Game {
    /// Starts a puzzle, if it has exactly one solution. A tutorial has no penalties.
    pub fn new(puzzle: Puzzle, is_tutorial: bool) -> Result<Self, Unplayable> {
        puzzle.lock().check_small_enough_to_reason().map_err(Unplayable::TooLarge)?;
        let (answer, grade) = puzzle.playable(&puzzle.solve())?;
        Ok(Self {
            saved: Saved {
                id: puzzle.id(),
                is_tutorial,
                dial: vec![0; answer.len()],
                moves: Vec::new(),
            },
            puzzle,
            answer,
            grade,
            marks: Marks::default(),
            earlier_marks: Vec::new(),
            wrong_codes: Vec::new(),
            hint: None,
            points: Points::new(grade, is_tutorial),
            ending: None,
        })
    }

    /// The game as a text for [`load`](Self::load).
    pub fn save(&self) -> String {
        envelope::seal(Content::LockGame, &self.saved)
    }

    /// Replays a save. One move that does not apply makes it damaged.
    pub fn load(text: &str) -> Result<Self, OpenError> {
        let saved: Saved = envelope::open(Content::LockGame, text)?;
        let replay = || {
            let mut game = Self::new(Puzzle::from_id(&saved.id).ok()?, saved.is_tutorial).ok()?;
            saved.moves.into_iter().try_for_each(|played| game.play(played))?;
            game.turn_to(&saved.dial).map(|()| game)
        };
        replay().ok_or(OpenError::Damaged)
    }

    /// Remembers where the wheels stand. `None` if that is no code of this lock.
    pub fn turn_to(&mut self, dial: &[u8]) -> Option<()> {
        self.puzzle.lock().code_of(dial).ok()?;
        self.saved.dial = dial.to_vec();
        Some(())
    }

    /// Makes a move. `None`, with nothing changed, if it does not apply.
    pub fn play(&mut self, played: Move) -> Option<()> {
        let lock = self.puzzle.lock();
        let mut marks = self.marks;
        match &played {
            _ if self.ending.is_some() => return None,
            Move::Try(symbols) => self.try_code(lock.code_of(symbols).ok()?),
            &Move::Mark(wheel, symbol) => {
                let (wheel, symbol) = spot(lock, wheel, symbol)?;
                marks.cycle(lock, wheel, symbol);
                self.note(marks);
            }
            &Move::Tick(clue) => {
                self.puzzle.clues().get(usize::from(clue))?;
                marks.ticked ^= 1 << clue;
                self.note(marks);
            }
            Move::Undo => {
                self.marks = self.earlier_marks.pop()?;
                self.close_spent_hint();
            }
            Move::StartHint(hint) => {
                self.marks_after(hint)?;
                self.points = self.points.after_hint(0);
                self.hint = Some(OpenHint { hint: hint.clone(), stage: 1 });
            }
            Move::ContinueHint => {
                let mut open = self.hint.clone().filter(|open| !open.is_complete())?;
                self.points = self.points.after_hint(open.stage);
                open.stage += 1;
                if open.is_complete() {
                    self.note(self.marks_after(&open.hint)?);
                }
                self.hint = Some(open);
            }
            Move::SkipTo(next) => {
                let open = self.hint.clone().filter(OpenHint::can_skip)?;
                self.marks_after(next)?;
                self.note(self.marks_after(&open.hint)?);
                let stage = if next.places_a_symbol() { 1 } else { open.stage };
                self.hint = Some(OpenHint { hint: next.clone(), stage });
            }
            Move::Reveal => {
                self.points = self.points.after_reveal();
                self.ending = Some(Ending::Shown);
            }
        }
        self.saved.moves.push(played);
        Some(())
    }

    fn try_code(&mut self, code: Code) {
        if code == self.answer {
            self.ending = Some(Ending::Opened);
        } else if !self.wrong_codes.contains(&code) {
            self.wrong_codes.push(code);
            self.points = self.points.after_wrong_code();
        }
    }

    fn note(&mut self, marks: Marks) {
        self.earlier_marks.push(std::mem::replace(&mut self.marks, marks));
        self.close_spent_hint();
    }

    /// A hint stays open while the notes change, until it has nothing left to give.
    fn close_spent_hint(&mut self) {
        let lock = self.puzzle.lock();
        let is_spent = |open: &OpenHint| {
            let after = self.marks_after(&open.hint).map(|marks| marks.notes(lock));
            open.is_complete() || after == Some(self.marks.notes(lock))
        };
        if self.hint.as_ref().is_some_and(is_spent) {
            self.hint = None;
        }
    }

    /// The marks with `hint` acted on. `None` if it is not about this lock.
    fn marks_after(&self, hint: &Hint) -> Option<Marks> {
        let mut marks = self.marks;
        for stored in &hint.facts {
            let fact = stored.fact(self.puzzle.lock())?;
            if hint.erases { marks.erase(fact) } else { marks.write(fact) }
        }
        Some(marks)
    }

    /// The puzzle being played.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// How hard it is.
    pub fn grade(&self) -> Grade {
        self.grade
    }

    /// The symbols that the wheels show.
    pub fn dial(&self) -> &[u8] {
        &self.saved.dial
    }

    /// How the game ended, and the code, once it has.
    pub fn ending(&self) -> Option<(Ending, Code)> {
        self.ending.map(|ending| (ending, self.answer))
    }

    /// What opening the lock earns, or earned.
    pub fn points(&self) -> Points {
        self.points
    }

    /// How many different wrong codes were tried.
    pub fn wrong_code_count(&self) -> usize {
        self.wrong_codes.len()
    }

    /// How many hints were begun.
    pub fn hint_count(&self) -> usize {
        self.saved.moves.iter().filter(|played| matches!(played, Move::StartHint(_))).count()
    }

    /// What the notes say about a symbol: on one wheel, or overall.
    pub fn mark(&self, wheel: Option<usize>, symbol: Symbol) -> Mark {
        self.marks.shown(self.puzzle.lock(), wheel, symbol)
    }

    /// Whether a clue is ticked off.
    pub fn is_ticked(&self, clue: usize) -> bool {
        self.marks.ticked >> clue & 1 == 1
    }

    /// Whether there is a change to the notes to take back.
    pub fn can_undo(&self) -> bool {
        self.ending.is_none() && !self.earlier_marks.is_empty()
    }

    /// The hint on show.
    pub fn open_hint(&self) -> Option<&OpenHint> {
        self.hint.as_ref()
    }

    /// What the next stage of a hint costs. `None` once the notes give the code, and the hint is
    /// to enter it.
    pub fn hint_cost(&self) -> Option<u32> {
        let stage =
            self.open_hint().filter(|open| !open.is_complete()).map_or(0, |open| open.stage);
        let noted = |(wheel, &symbol)| self.mark(Some(wheel), symbol) == Mark::In;
        let is_spelled_out = self.answer.iter().enumerate().all(noted);
        (!is_spelled_out).then(|| self.points.left() - self.points.after_hint(stage).left())
    }
}
