//! An explanation as frames: a sentence or two at a time, each with all that is drawn beside it.

use super::grid::{Grid, cell_of, grid};
use crate::common::message::Message;
use crate::lock::explain::{Passage, Phrases};
use crate::lock::model::fact::Facts;
use crate::lock::model::notes::Notes;
use crate::lock::{Clue, Error, Line, Puzzle, Role, Step, Technique};

/// One moment of an explanation. Cells are those of a [`Grid`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// The technique of its step. A hint about a wrong note has none.
    pub technique: Option<Technique>,
    /// What is said.
    pub text: Message,
    /// A sentence on what the cases that it lies in suppose.
    pub supposing: Option<Message>,
    /// The clues that it rests on.
    pub clues: Vec<usize>,
    /// Their symbols that it speaks of, each as a clue and a wheel.
    pub tiles: Vec<(usize, usize)>,
    /// Whether it ends a case, by showing that no code fits.
    pub is_clash: bool,
    /// The clues that the case breaks.
    pub broken: Vec<usize>,
    /// `None` leaves the player's own on show.
    pub notes: Option<Grid>,
    /// The cells that it rests on.
    pub used: Vec<[usize; 2]>,
    /// The cells that it settles.
    pub found: Vec<[usize; 2]>,
    /// The codes of a shortlist, and whether each is still standing.
    pub shortlist: Vec<(String, bool)>,
}

impl Frame {
    /// One with nothing drawn.
    pub(super) fn saying(text: Message) -> Self {
        Self {
            technique: None,
            text,
            supposing: None,
            clues: Vec::new(),
            tiles: Vec::new(),
            is_clash: false,
            broken: Vec::new(),
            notes: None,
            used: Vec::new(),
            found: Vec::new(),
            shortlist: Vec::new(),
        }
    }
}

/// The frames of each step of a puzzle's explanation, which fails as [`Puzzle::explain`] does.
pub fn walk(puzzle: &Puzzle) -> Result<Vec<Vec<Frame>>, Error> {
    let mut walker = Walker::new(puzzle, Notes::blank(puzzle.lock()));
    Ok(puzzle.explain()?.iter().map(|step| walker.step(step)).collect())
}

pub(super) fn cells_of(facts: &Facts) -> Vec<[usize; 2]> {
    facts.list().into_iter().map(cell_of).collect()
}

pub(super) struct Walker<'a> {
    puzzle: &'a Puzzle,
    firm: Notes,
    /// The open cases, from the outermost: what each supposes, and the notes within it.
    cases: Vec<(Facts, Notes)>,
}

impl<'a> Walker<'a> {
    pub fn new(puzzle: &'a Puzzle, firm: Notes) -> Self {
        Self { puzzle, firm, cases: Vec::new() }
    }

    pub fn step(&mut self, step: &Step) -> Vec<Frame> {
        let frames = step.lines().iter().flat_map(|line| self.line(line));
        frames.map(|frame| Frame { technique: Some(step.technique()), ..frame }).collect()
    }

    fn innermost(&mut self) -> &mut Notes {
        self.cases.last_mut().map_or(&mut self.firm, |(_, notes)| notes)
    }

    fn line(&mut self, line: &Line) -> Vec<Frame> {
        let (found, opens) =
            (line.facts().iter().copied().collect(), line.role() == Role::Supposes);
        self.cases.truncate(line.depth() - usize::from(opens));
        let before = *self.innermost();
        self.cases.extend(opens.then_some((found, before)));
        let grid_before = self.grid(line);
        *self.innermost() = before.with(&found);

        let is_clash = line.role() == Role::Breaks;
        let whole = Frame {
            supposing: self.supposing(is_clash),
            clues: line.clues().to_vec(),
            tiles: match (line.role(), &line.clues()[..line.subjects]) {
                (Role::Asks, &[clue]) => self.tiles_of(clue),
                _ => line.tiles().to_vec(),
            },
            is_clash,
            broken: if is_clash { line.clues()[..line.subjects].to_vec() } else { Vec::new() },
            notes: Some(self.grid(line)),
            used: cells_of(&line.given),
            found: cells_of(&found),
            ..Frame::saying(line.message())
        };
        if line.passages.len() < 2 { vec![whole] } else { self.sifted(line, &whole, &grid_before) }
    }

    fn supposing(&self, is_clash: bool) -> Option<Message> {
        let supposed = self.cases.iter().fold(Facts::none(), |all, (facts, _)| all | *facts);
        let says = if is_clash { message!("frame-dead-end") } else { message!("frame-supposing") };
        (!supposed.is_empty())
            .then(|| says.with("facts", Phrases(self.puzzle).facts(&supposed).message()))
    }

    fn tiles_of(&self, clue: usize) -> Vec<(usize, usize)> {
        let is_guess = matches!(self.puzzle.clues()[clue], Clue::Guess { .. });
        self.firm.wheels().filter(|_| is_guess).map(|wheel| (clue, wheel)).collect()
    }

    /// The notes beside a line. It may cite crossings that were never written down, and those show
    /// only in its own frame.
    fn grid(&mut self, line: &Line) -> Grid {
        let supposed = *self.innermost();
        let crossings = line.given - supposed.known;
        let pinned = self.firm.only(&Facts::none());
        grid(&pinned, &self.firm.with(&crossings), &supposed.with(&crossings))
    }

    /// A frame for each passage of a shortlist. Only the last has the line's outcome.
    fn sifted(&self, line: &Line, whole: &Frame, grid_before: &Grid) -> Vec<Frame> {
        let (lock, codes) = (self.puzzle.lock(), &line.passages[0].left);
        let frame = |(index, Passage { sentences, clue, left }): (usize, &Passage)| {
            let next = line.passages.get(index + 1);
            let clues = clue.map_or(line.clues()[line.subjects..].to_vec(), |clue| vec![clue]);
            let is_clash = whole.is_clash && next.is_none();
            Frame {
                text: Message::paragraph(sentences.clone()),
                supposing: self.supposing(is_clash),
                tiles: match *clue {
                    Some(clue) => self.tiles_of(clue),
                    None => {
                        whole.tiles.iter().copied().filter(|it| clues.contains(&it.0)).collect()
                    }
                },
                is_clash,
                broken: if is_clash { clues.clone() } else { Vec::new() },
                clues,
                notes: next.map_or(whole.notes.clone(), |_| Some(grid_before.clone())),
                used: if index == 0 { whole.used.clone() } else { Vec::new() },
                found: next.map_or(whole.found.clone(), |_| Vec::new()),
                shortlist: codes.iter().map(|it| (lock.spell(it), left.contains(it))).collect(),
                ..whole.clone()
            }
        };
        line.passages.iter().enumerate().map(frame).collect()
    }
}
