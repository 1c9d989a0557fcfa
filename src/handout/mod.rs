//! Puzzles on their way to other people: as links, plain text, pictures and paper.
//!
//! Pictures and pages are SVG that is laid out here, not by a browser. So a preview, a PNG and a
//! print are the same drawing, and it is known beforehand what goes on which page.

mod board;
mod canvas;
mod cards;
mod details;
mod figure;
mod flow;
mod key;
mod lock;
mod padlock;
mod paper;
mod qr;
mod share;

pub use self::board::spell_run;
pub use self::details::{Details, Error};
pub use self::key::{Key, steps_of};
pub use self::paper::{Layout, Paper, Printout};
pub use self::share::Share;
use crate::breach::{self, Board, Goal};
use crate::link::Target;
use crate::lock::{Code, Puzzle};

/// As many as the answer table holds on its one page.
pub const MAX_PUZZLES: usize = 100;

/// One puzzle or a numbered set, with what is said around it.
pub struct Handout {
    entries: Vec<Entry>,
    details: Details,
    mark: String,
}

enum Entry {
    Lock(LockEntry),
    Board(BoardEntry),
}

struct LockEntry {
    puzzle: Puzzle,
    /// `None` while a draft has several solutions or none.
    answer: Option<Code>,
    /// How far each wheel turns from the answer to the padlock's code. Empty if they are one.
    turns: Vec<usize>,
    /// The texts of its steps, if they were worked out ahead.
    steps: Option<Vec<String>>,
}

struct BoardEntry {
    board: Board,
    best: breach::Solution,
}

impl Handout {
    /// Takes the ids of 1 to 100 locks or boards.
    pub fn new(ids: &[String], mut details: Details) -> Result<Self, Error> {
        check_count(ids.len())?;
        details.terms = details.terms.checked().map_err(Error::new)?;
        let mut entries = Vec::new();
        for id in ids {
            entries.push(match Target::from_id(id).map_err(Error::new)? {
                Target::Lock(puzzle) => {
                    Entry::Lock(LockEntry::new(puzzle, details.padlock.as_deref())?)
                }
                Target::Board(board) => {
                    details.check_names(&board)?;
                    Entry::Board(BoardEntry { best: board.solve(Goal::Most), board })
                }
                _ => return Err(Error::new("a handout is made from ids")),
            });
        }
        Ok(Self { entries, mark: mark_of(ids, details.padlock.as_deref()), details })
    }

    /// What is printed on every sheet and on the key, so that a key is never taken for another set's.
    pub fn mark(&self) -> &str {
        &self.mark
    }

    /// Whether it is of locks, whose worked key needs their steps.
    pub fn has_steps(&self) -> bool {
        self.entries.iter().all(|entry| matches!(entry, Entry::Lock(_)))
    }

    /// Takes each lock's steps in turn, to spare the key from working them out. That can take seconds,
    /// so a caller may spread it over cores or keep the results.
    pub fn with_steps(mut self, steps: Vec<Vec<String>>) -> Self {
        for (entry, steps) in self.entries.iter_mut().zip(steps) {
            if let Entry::Lock(lock) = entry {
                lock.steps = Some(steps);
            }
        }
        self
    }

    /// What tells a puzzle from the others of its set. Empty for one alone.
    fn number(&self, index: usize) -> String {
        if self.entries.len() > 1 { format!("No. {}", index + 1) } else { String::new() }
    }

    fn title(&self, index: usize) -> &str {
        match (self.details.terms.title.as_str(), &self.entries[index]) {
            ("", Entry::Lock(_)) => "Crack the code",
            ("", Entry::Board(_)) => "Breach the grid",
            (title, _) => title,
        }
    }
}

/// "Set K7-QM": 20 bits of a checksum, in characters that are not taken for one another.
fn mark_of(ids: &[String], padlock: Option<&str>) -> String {
    const CRC: crc::Crc<u32, crc::NoTable> = crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISCSI);
    const SIGNS: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
    let sum = CRC.checksum((ids.join(" ") + padlock.unwrap_or_default()).as_bytes());
    let sign = |place: u32| char::from(SIGNS[(sum >> (5 * place) & 31) as usize]);
    format!("Set {}{}-{}{}", sign(0), sign(1), sign(2), sign(3))
}

/// Refuses a set that is too large to hand out, before any work goes into it.
pub fn check_count(count: usize) -> Result<(), Error> {
    match count {
        1..=MAX_PUZZLES => Ok(()),
        _ => Err(Error(format!("a set has 1 to {MAX_PUZZLES} puzzles, not {count}"))),
    }
}

impl LockEntry {
    fn new(puzzle: Puzzle, padlock: Option<&str>) -> Result<Self, Error> {
        let (lock, answer) = (puzzle.lock(), puzzle.solve().answer());
        let mut turns = Vec::new();
        if let (Some(padlock), Some(answer)) = (padlock, answer) {
            let (padlock, symbols) =
                (lock.code(padlock).map_err(Error::new)?, lock.alphabet().len());
            for (from, to) in answer.iter().zip(padlock.iter()) {
                turns.push((symbols + to.index() - from.index()) % symbols);
            }
        }
        Ok(Self { puzzle, answer, turns, steps: None })
    }
}
