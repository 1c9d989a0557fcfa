//! Puzzles on their way to other people: as links, plain text, pictures and paper.
//!
//! Pictures and pages are SVG that is laid out here, not by a browser. So a preview, a PNG and a
//! print are the same drawing, and it is known beforehand what goes on which page.

mod answer;
mod board;
mod canvas;
mod cards;
mod details;
mod example;
mod figure;
mod flow;
mod font;
mod heading;
mod hint_cards;
mod key;
mod lock;
mod padlock;
mod paper;
mod part;
mod press;
mod qr;
mod scene;
mod setup;
mod share;
mod sign;
mod working;

pub use self::answer::Answer;
pub use self::board::spell_run;
pub use self::details::Details;
pub use self::key::Key;
pub use self::paper::{Layout, Paper, Printout};
pub use self::part::{Hardness, Part};
pub use self::scene::scene;
pub use self::share::Share;
pub use self::working::Working;
use crate::breach::{self, Board, Goal};
use crate::common::language::Language;
use crate::common::message::Message;
use crate::link::{BoardTarget, LockTarget, Target};
use crate::lock::{Code, Puzzle};

/// As many as the answer table holds on its one page.
const MAX_PUZZLES: usize = 100;
pub const MAX_CHAINED: usize = 10;

/// One puzzle or a numbered set, with what is said around it.
#[derive(Clone)]
pub struct Handout {
    entries: Vec<Entry>,
    details: Details,
    mark: String,
}

#[derive(Clone)]
enum Entry {
    Lock(LockEntry),
    Board(BoardEntry),
}

#[derive(Clone)]
struct LockEntry {
    puzzle: Puzzle,
    /// `None` while a draft has several solutions or none.
    answer: Option<Code>,
    /// How far each wheel turns from the answer to the padlock's code. Empty if they are one.
    turns: Vec<usize>,
    /// `None` until a key needs it.
    working: Option<Box<Working>>,
}

#[derive(Clone)]
struct BoardEntry {
    board: Board,
    best: breach::Solution,
}

impl Handout {
    /// Takes the ids of 1 to 100 locks or boards.
    pub fn new(ids: &[String], mut details: Details) -> Result<Self, Message> {
        check_count(ids.len())?;
        details.terms = details.terms.checked()?;
        details.parts.resize(ids.len(), Part::default());
        let checked = |(number, part): (usize, &Part)| {
            part.checked()
                .map_err(|cause| message!("handout-in-part", number = number, cause = cause))
        };
        details.parts = (1..).zip(&details.parts).map(checked).collect::<Result<_, _>>()?;
        if details.is_chain {
            (0..ids.len()).try_for_each(|index| check_chain(details.route(index).len()))?;
            // A hunt has its own countdown, so its boards have no clock unless the host sets one.
            details.terms.seconds = details.terms.seconds.or(Some(0));
        }
        let mut entries = Vec::new();
        for id in ids {
            entries.push(match Target::from_id(id)? {
                Target::Lock(LockTarget::Fixed(puzzle)) => {
                    Entry::Lock(LockEntry::new(puzzle, details.padlock.as_deref())?)
                }
                Target::Board(BoardTarget::Fixed(board)) => {
                    details.check_names(&board)?;
                    Entry::Board(BoardEntry { best: board.solve(Goal::Most), board })
                }
                _ => return Err(message!("handout-needs-ids")),
            });
        }
        Ok(Self { entries, mark: mark_of(ids, details.padlock.as_deref()), details })
    }

    /// What is printed on every sheet and on the key, so that a key is never taken for another set's.
    pub fn mark(&self) -> Message {
        message!("paper-set", mark = &self.mark)
    }

    fn language(&self) -> Language {
        self.details.terms.language
    }

    /// Whether this key has hints, steps or times, for which it needs each lock's [`Working`].
    pub fn needs_workings(&self, key: Key) -> bool {
        let has_times = key == Key::Answers && self.details.is_chain;
        self.has_locks() && (has_times || matches!(key, Key::Hints | Key::Worked))
    }

    fn has_locks(&self) -> bool {
        self.entries.iter().any(|entry| matches!(entry, Entry::Lock(_)))
    }

    /// Takes a working for each puzzle, which the key would otherwise work out itself. So a caller
    /// may spread that over cores, or keep the results.
    pub fn with_workings(mut self, workings: Vec<Working>) -> Self {
        for (entry, working) in self.entries.iter_mut().zip(workings) {
            if let Entry::Lock(lock) = entry {
                lock.working = Some(working.into());
            }
        }
        self
    }

    /// What tells a puzzle from the others of its set. Empty for one alone.
    fn number(&self, index: usize, language: Language) -> String {
        match self.entries.len() {
            1 => String::new(),
            _ if self.details.is_chain => {
                let route = self.details.route(index);
                let number = index - route.start + 1;
                language.say(&message!("paper-part", number = number, count = route.len()))
            }
            _ => language.say(&message!("paper-number", number = index + 1)),
        }
    }

    fn title(&self, index: usize) -> String {
        match (self.details.terms.title.as_str(), &self.entries[index]) {
            ("", Entry::Lock(_)) => self.details.say(message!("paper-lock-title")),
            ("", Entry::Board(_)) => self.details.say(message!("paper-board-title")),
            (title, _) => title.to_owned(),
        }
    }
}

/// "K7-QM": 20 bits of a checksum, in characters that are not taken for one another.
fn mark_of(ids: &[String], padlock: Option<&str>) -> String {
    const CRC: crc::Crc<u32, crc::NoTable> = crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISCSI);
    const SIGNS: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
    let sum = CRC.checksum((ids.join(" ") + padlock.unwrap_or_default()).as_bytes());
    let sign = |place: u32| char::from(SIGNS[(sum >> (5 * place) & 31) as usize]);
    format!("{}{}-{}{}", sign(0), sign(1), sign(2), sign(3))
}

/// Refuses a set that is too large to hand out, before any work goes into it.
pub fn check_count(count: usize) -> Result<(), Message> {
    match count {
        1..=MAX_PUZZLES => Ok(()),
        _ => Err(message!("handout-set-size", most = MAX_PUZZLES, found = count.to_string())),
    }
}

/// The same for a chain.
pub fn check_chain(length: usize) -> Result<(), Message> {
    match length {
        1..=MAX_CHAINED => Ok(()),
        _ => Err(message!("handout-chain-size", most = MAX_CHAINED, found = length)),
    }
}

impl LockEntry {
    fn new(puzzle: Puzzle, padlock: Option<&str>) -> Result<Self, Message> {
        let (lock, answer) = (puzzle.lock(), puzzle.solve().answer());
        let mut turns = Vec::new();
        if let (Some(padlock), Some(answer)) = (padlock, answer) {
            let padlock = lock.code(padlock)?;
            for (wheel, (from, to)) in answer.iter().zip(padlock.iter()).enumerate() {
                let twice_round = lock.symbols_on(wheel).chain(lock.symbols_on(wheel));
                turns.push(
                    twice_round.skip_while(|it| it != from).take_while(|it| it != to).count(),
                );
            }
        }
        Ok(Self { puzzle, answer, turns, working: None })
    }
}
