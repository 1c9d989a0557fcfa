//! A lock being played. A game is its puzzle plus its moves, and a save replays them.

mod hint;
mod marks;
mod moves;
mod playable;
mod points;
mod save;
mod visit;

pub use self::hint::OpenHint;
pub use self::marks::Mark;
use self::marks::Marks;
pub use self::moves::Move;
use self::moves::{Hint, spot};
pub use self::playable::Unplayable;
pub use self::points::Points;
use self::save::Saved;
pub use self::visit::{Source, Visit};
use super::{Code, Grade, Puzzle, Symbol};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The player found the code.
    Opened,
    /// The player asked for it.
    Shown,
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

impl Game {
    /// Starts a puzzle, if it has exactly one solution. A tutorial has no penalties.
    pub fn new(puzzle: Puzzle, is_tutorial: bool) -> Result<Self, Unplayable> {
        puzzle.lock().check_small_enough_to_reason().map_err(Unplayable::TooLarge)?;
        let (answer, grade) = puzzle.playable(&puzzle.solve())?;
        Ok(Self::start(puzzle, answer, grade, is_tutorial))
    }

    fn start(puzzle: Puzzle, answer: Code, grade: Grade, is_tutorial: bool) -> Self {
        Self {
            saved: Saved {
                id: puzzle.id(),
                is_tutorial,
                dial: vec![0; answer.len()],
                moves: Vec::new(),
                visit: Visit::default(),
                is_replay: false,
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
        }
    }

    /// The same lock from its start, for no points.
    pub fn again(&self) -> Self {
        let is_tutorial = self.saved.is_tutorial;
        let mut game = Self::start(self.puzzle.clone(), self.answer, self.grade, is_tutorial);
        (game.saved.visit, game.saved.is_replay) = (self.saved.visit.clone(), true);
        game
    }

    /// Comes to the game once more. It keeps its best source and its day, and takes the new terms.
    pub fn revisit(&mut self, Visit { source, day, terms }: Visit) {
        let own = &mut self.saved.visit;
        *own = Visit { source: source.min(own.source), day: day.or(own.day), terms };
    }

    /// Takes note that the lock was finished before. An untouched game then shows that ending, and
    /// one under way goes on for no points.
    pub fn recall(&mut self, ending: Ending) {
        if self.saved.moves.is_empty() && !self.saved.is_replay {
            self.ending = Some(ending);
        } else if self.ending.is_none() {
            self.saved.is_replay = true;
        }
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
            Move::StartHint(_) | Move::ContinueHint | Move::SkipTo(_) | Move::Reveal
                if self.visit().terms.no_hints =>
            {
                return None;
            }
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
                self.hint = Some(OpenHint { hint: hint.clone(), start: marks, stage: 1 });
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
                self.hint = Some(OpenHint { hint: next.clone(), start: self.marks, stage });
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
        let cites_ours = hint.cited().iter().all(|&clue| clue < self.puzzle.clues().len());
        let mut marks = (cites_ours && !hint.facts.is_empty()).then_some(self.marks)?;
        for stored in hint.facts.iter().chain(&hint.groundwork) {
            let fact = stored.fact(self.puzzle.lock())?;
            if hint.erases { marks.erase(fact) } else { marks.write(fact) }
        }
        Some(marks)
    }

    /// The puzzle being played.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// How the player came to it.
    pub fn visit(&self) -> &Visit {
        &self.saved.visit
    }

    /// Whether the lock had been finished before this game, so that its points do not count.
    pub fn is_replay(&self) -> bool {
        self.saved.is_replay
    }

    /// Whether it has no penalties.
    pub fn is_tutorial(&self) -> bool {
        self.saved.is_tutorial
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.saved.moves
    }

    /// How hard it is.
    pub fn grade(&self) -> Grade {
        self.grade
    }

    /// The symbols that the wheels show.
    pub fn dial(&self) -> &[u8] {
        &self.saved.dial
    }

    /// The same as a code.
    pub fn dialled(&self) -> Code {
        self.puzzle.lock().code_of(self.dial()).expect("the wheels only turn to codes")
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

    /// What the next stage of a hint costs. `None` with hints off, after the end, and once the
    /// notes give the code, when the hint is to enter it.
    pub fn hint_cost(&self) -> Option<u32> {
        let stage =
            self.open_hint().filter(|open| !open.is_complete()).map_or(0, |open| open.stage);
        let noted = |(wheel, &symbol)| self.mark(Some(wheel), symbol) == Mark::In;
        let is_spelled_out = self.answer.iter().enumerate().all(noted);
        (!is_spelled_out && !self.visit().terms.no_hints && self.ending().is_none())
            .then(|| self.points.left() - self.points.after_hint(stage).left())
    }
}
