//! A lock being played. A game is its puzzle plus its moves, and a save replays them.

mod attempt;
mod crossing_off;
mod grid;
mod hint;
mod hint_frames;
mod history;
mod ladder;
mod live;
mod marks;
pub(crate) mod moves;
mod notepad;
mod pins;
mod points;
mod secret;
mod story;
mod vault;
mod visit;
mod walk;
mod what_if;

pub use self::attempt::Setback;
pub use self::grid::{Grid, Mark, Note};
pub use self::hint::TakenHint;
pub use self::hint_frames::ToldHint;
pub(crate) use self::history::History;
pub use self::live::Foul;
use self::marks::Marks;
pub use self::moves::{Move, StoredFact};
use self::pins::Picking;
pub use self::pins::{Pin, Rebuttal};
pub use self::points::Points;
pub use self::secret::{Secret, Shape};
pub use self::story::Beat;
pub use self::visit::{Source, Visit};
pub use self::walk::{Frame, walk};
pub use self::what_if::Standing;
pub use crate::lock::playable::Unplayable;
use crate::lock::{Code, Grade, Puzzle};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The player found the code.
    Opened,
    /// The player asked for it, or ran out of tries.
    Shown,
}

/// One lock with one solution, or a live game, and all that a player has done to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    answer: Code,
    /// A game has either a grade or a secret.
    grade: Option<Grade>,
    secret: Option<Secret>,
    picking: Option<Picking>,
    history: History,
    marks: Marks,
    earlier_marks: Vec<Marks>,
    undone_marks: Vec<Marks>,
    wrong_codes: Vec<Code>,
    hints: Vec<TakenHint>,
    points: Points,
    ending: Option<Ending>,
}

impl Game {
    /// Starts a puzzle, if it has exactly one solution. A tutorial has no penalties.
    pub fn new(puzzle: Puzzle, is_tutorial: bool) -> Result<Self, Unplayable> {
        let (answer, grade) = puzzle.answer_and_grade()?;
        Ok(Self::start(puzzle, answer, Some(grade), is_tutorial))
    }

    /// Starts a live game.
    pub fn live(secret: Secret) -> Self {
        let mut game = Self::start(secret.start.clone(), secret.code, None, false);
        (game.history.id, game.secret) = (secret.id(), Some(secret));
        game
    }

    /// Starts whichever kind of game an id holds.
    pub fn from_id(id: &str, is_tutorial: bool) -> Result<Self, Unplayable> {
        match Secret::from_vault_id(id).or(Secret::is_id(id).then(|| Secret::from_id(id))) {
            Some(secret) => Ok(Self::live(secret?)),
            None => Self::new(Puzzle::from_id(id)?, is_tutorial),
        }
    }

    fn start(puzzle: Puzzle, answer: Code, grade: Option<Grade>, is_tutorial: bool) -> Self {
        let points = grade.map_or(Points::live(puzzle.lock()), |it| Points::new(it, is_tutorial));
        let mut game = Self {
            picking: Picking::of(&puzzle),
            history: History {
                id: puzzle.id(),
                is_tutorial,
                dial: puzzle.lock().at_rest().indexes(),
                moves: Vec::new(),
                visit: Visit::default(),
                is_replay: false,
                seconds: 0,
            },
            puzzle,
            answer,
            grade,
            secret: None,
            marks: Marks::default(),
            earlier_marks: Vec::new(),
            undone_marks: Vec::new(),
            wrong_codes: Vec::new(),
            hints: Vec::new(),
            points,
            ending: None,
        };
        game.turn_up_clues();
        game
    }

    /// The same lock from its start, for no points.
    pub fn again(&self) -> Self {
        let fresh = || {
            Self::start(self.whole_puzzle().clone(), self.answer, self.grade, self.is_tutorial())
        };
        let mut game = self.secret.clone().map_or_else(fresh, Self::live);
        (game.history.visit, game.history.is_replay) = (self.history.visit.clone(), true);
        game
    }

    /// Comes to the game once more. It keeps its best source and its day, and takes the new terms.
    pub fn revisit(&mut self, Visit { source, day, terms }: Visit) {
        let own = &mut self.history.visit;
        *own = Visit { source: source.min(own.source), day: day.or(own.day), terms };
    }

    /// Takes its penalties away, unless it has begun.
    pub fn make_tutorial(&mut self) {
        if let Some(grade) = self.grade.filter(|_| self.history.moves.is_empty()) {
            (self.history.is_tutorial, self.points) = (true, Points::new(grade, true));
        }
    }

    /// Takes note that the lock was finished before. An untouched game then shows that ending, and
    /// one under way goes on for no points.
    pub fn recall(&mut self, ending: Ending) {
        if self.history.moves.is_empty() && !self.history.is_replay {
            self.ending = Some(ending);
            self.turn_up_clues();
        } else if self.ending.is_none() {
            self.history.is_replay = true;
        }
    }

    /// Remembers where the wheels stand. `None` if that is no code of this lock.
    pub fn turn_to(&mut self, dial: &[u8]) -> Option<()> {
        self.puzzle.lock().code_of(dial).ok()?;
        self.history.dial = dial.to_vec();
        Some(())
    }

    /// Adds to the time that it has taken, until it ends.
    pub fn spend(&mut self, seconds: u32) {
        if self.ending.is_none() {
            self.history.seconds = self.history.seconds.saturating_add(seconds);
        }
    }

    /// Makes a move. `None`, with nothing changed, if it does not apply.
    pub fn play(&mut self, played: Move) -> Option<()> {
        let lock = self.puzzle.lock();
        let marks = self.marks;
        match &played {
            _ if self.ending.is_some() => return None,
            _ if played.is_help() && !self.offers_hints() => return None,
            Move::WhatIf if self.is_supposing() => return None,
            Move::Try(_) if self.has_pins() => return None,
            &Move::Pin(claim) => self.set_pin(claim)?,
            Move::Try(symbols) => self.try_code(lock.code_of(symbols).ok()?)?,
            &Move::Mark(wheel, symbol) => self.cycle(wheel, symbol)?,
            &Move::Toggle(fact) => self.toggle(fact)?,
            Move::Write(facts) => self.write(facts)?,
            Move::Jot(text) => self.jot(text)?,
            &Move::Tick(clue) => {
                self.puzzle.clues().get(usize::from(clue))?;
                self.note(Marks { ticked: marks.ticked ^ 1 << clue, ..marks });
            }
            Move::Undo => self.undo()?,
            Move::Redo => self.redo()?,
            Move::WhatIf => self.note(Marks { what_if: Some(marks.firm), ..marks }),
            Move::Keep => self.note(Marks { firm: marks.what_if?, what_if: None, ..marks }),
            Move::Discard => self.note(marks.what_if.map(|_| Marks { what_if: None, ..marks })?),
            Move::Ask(hint) => self.ask(hint)?,
            &Move::Explain(index) => self.explain(index.into())?,
            &Move::Conclude(index) => self.conclude(index.into())?,
            Move::StartLadder(hint) => self.start_ladder(hint)?,
            Move::ClimbLadder => self.climb_ladder()?,
            Move::SkipTo(next) => self.skip_to(next)?,
            Move::Reveal => {
                self.points = self.points.after_reveal();
                self.ending = Some(Ending::Shown);
            }
        }
        self.turn_up_clues();
        self.history.moves.push(played);
        Some(())
    }

    fn try_code(&mut self, code: Code) -> Option<()> {
        if self.foul(&code).is_some() {
            return None;
        } else if code == self.answer {
            self.ending = Some(Ending::Opened);
        } else if !self.wrong_codes.contains(&code) {
            if let Some(secret) = &self.secret {
                self.puzzle = self.puzzle.with_clue(secret.answer(code)).ok()?;
            }
            self.wrong_codes.push(code);
            self.points = self.points.after_wrong_code();
            self.ending = (self.tries_left() == Some(0)).then_some(Ending::Shown);
        }
        Some(())
    }

    /// The id of its puzzle or its secret.
    pub fn id(&self) -> &str {
        &self.history.id
    }

    /// The puzzle being played. It grows with each try of a live game, and with each pin.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// How the player came to it.
    pub fn visit(&self) -> &Visit {
        &self.history.visit
    }

    /// Whether the lock had been finished before this game, so that its points do not count.
    pub fn is_replay(&self) -> bool {
        self.history.is_replay
    }

    /// Whether its points count for anything. A live game's do only as a daily or in a pack.
    pub fn is_scored(&self) -> bool {
        self.secret.is_none() || matches!(self.visit().source, Source::Pack | Source::Daily)
    }

    /// Whether it has moves, and has not ended.
    pub fn is_under_way(&self) -> bool {
        self.ending.is_none() && !self.moves().is_empty()
    }

    /// Whether hints and the solution can be asked for.
    pub fn offers_hints(&self) -> bool {
        !self.visit().terms.no_hints && !self.is_vault()
    }

    /// How long it has been played for.
    pub fn seconds(&self) -> u32 {
        self.history.seconds
    }

    /// Whether it has no penalties.
    pub fn is_tutorial(&self) -> bool {
        self.history.is_tutorial
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.history.moves
    }

    /// How hard it is. A live game has no grade.
    pub fn grade(&self) -> Option<Grade> {
        self.grade
    }

    /// The symbols that the wheels show.
    pub fn dial(&self) -> &[u8] {
        &self.history.dial
    }

    /// The code that the wheels show.
    pub fn dialled(&self) -> Code {
        // Not `expect`, which would add the error's debug text to what a link downloads.
        let code = self.puzzle.lock().code_of(self.dial());
        code.unwrap_or_else(|_| unreachable!("the wheels only turn to codes"))
    }

    /// How the game ended, and the code, once it has.
    pub fn ending(&self) -> Option<(Ending, Code)> {
        self.ending.map(|ending| (ending, self.answer))
    }

    /// What opening the lock earns, or earned.
    pub fn points(&self) -> Points {
        self.points
    }

    /// The different wrong codes that were tried, in order.
    pub fn wrong_codes(&self) -> &[Code] {
        &self.wrong_codes
    }
}
