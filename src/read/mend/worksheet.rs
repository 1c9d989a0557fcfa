//! A riddle in the order of its text: each piece, beside what was made of it. A piece that is
//! mended keeps its place.

use super::{Key, Statement};
use crate::common::message::Message;
use crate::common::sort::Arrange;
use crate::common::text::{cause_of, excerpt};
use crate::lock::{Clue, Error, Lock, Puzzle, Riddle};
use crate::read::riddle::{Draft, Made, Part, Unread, heading};
use crate::read::typed::code::{lock_for_guess, typed_code};

#[derive(Clone, Debug, Default)]
pub struct Worksheet {
    /// `None` until a first clue tells what the lock is.
    lock: Option<Lock>,
    rows: Vec<Row>,
}

#[derive(Clone, Debug)]
pub struct Row {
    /// The words that it comes from. Empty if there are none, or if the row above has them.
    pub quote: String,
    pub entry: Entry,
}

/// What was made of a piece.
#[derive(Clone, Debug)]
pub enum Entry {
    Clue(Clue, Origin),
    Unread(Unread),
    /// It tells of the lock, or of how the clues are written.
    Setting,
    /// It was taken for talk.
    Ignored,
    /// It could be a clue, but the answer did without it.
    Doubted,
    /// The player has left it out.
    LeftOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Read,
    /// By passing over unknown words, or choosing between two meanings.
    Assumed,
    Mended,
}

/// What the player makes of a row.
#[derive(Clone, Debug)]
pub enum Change {
    Guess {
        guess: String,
        bulls: u8,
        cows: u8,
    },
    /// A clue in the player's own words.
    Typed(String),
    Tapped(Vec<Key>),
    Remove,
}

impl Worksheet {
    /// With no text behind it.
    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        let row = |clue: &Clue| Row::bare(Entry::Clue(clue.clone(), Origin::Read));
        Self { lock: Some(puzzle.lock().clone()), rows: puzzle.clues().iter().map(row).collect() }
    }

    /// `puzzle` has the clues of the `draft` that was read from `text`, perhaps on a larger lock.
    pub fn of_draft(text: &str, draft: &Draft, puzzle: &Puzzle) -> Self {
        let parts = &draft.parts;
        let quote = |part: &Part| text[part.bytes.clone()].trim();
        // Each row, with the byte at which it is sorted into the text.
        let mut rows: Vec<(usize, Row)> = Vec::new();
        let (mut start, mut quoted) = (0, String::new());
        for (index, clue) in puzzle.clues().iter().enumerate() {
            let own: Vec<_> = parts.iter().filter(|part| gives(part, index)).collect();
            let is_assumed = own.iter().any(|part| matches!(part.made, Made::Assumed(_)));
            let origin = if is_assumed { Origin::Assumed } else { Origin::Read };
            let words = own.iter().copied().map(quote).collect::<Vec<_>>().join(" … ");
            // Words that serve many clues, such as one verdict for all, do not decide their order.
            start = start.max(own.first().map_or(0, |part| part.bytes.start));
            let is_repeated = std::mem::replace(&mut quoted, words.clone()) == words;
            let quote = if is_repeated { String::new() } else { words };
            rows.push((start, Row { quote, entry: Entry::Clue(clue.clone(), origin) }));
        }
        let starts: Vec<_> = rows.iter().map(|(start, _)| *start).collect();
        for part in parts.iter().filter(|part| !quote(part).is_empty()) {
            let entry = match &part.made {
                Made::Ignored => Entry::Ignored,
                Made::Doubted => Entry::Doubted,
                Made::Clues(clues) | Made::Assumed(clues) if !clues.is_empty() => continue,
                Made::Unread(_) => continue,
                _ => Entry::Setting,
            };
            rows.push((part.bytes.start, Row { quote: quote(part).to_owned(), entry }));
        }
        for (index, unread) in draft.unread.iter().enumerate() {
            let own = parts.iter().find(|part| part.made == Made::Unread(index));
            let after = unread.place.checked_sub(1).and_then(|clue| starts.get(clue));
            let start = own.map_or(0, |part| part.bytes.start).max(after.copied().unwrap_or(0));
            let entry = Entry::Unread(unread.clone());
            rows.push((start, Row { quote: unread.text.clone(), entry }));
        }
        rows.arrange_by_key(|(start, _)| *start);
        let rows = rows.into_iter().map(|(_, row)| row).collect();
        Self { lock: Some(puzzle.lock().clone()), rows }
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn unread_count(&self) -> usize {
        self.rows.iter().filter(|row| matches!(row.entry, Entry::Unread(_))).count()
    }

    /// The start of the first sentence that could be a clue, but that the answer did without.
    pub fn doubted(&self) -> Option<String> {
        let row = self.rows.iter().find(|row| matches!(row.entry, Entry::Doubted))?;
        let on_one_line = Vec::from_iter(row.quote.split_whitespace()).join(" ");
        Some(excerpt(&on_one_line))
    }

    /// The clues so far. `None` until there is a lock.
    pub fn puzzle(&self) -> Option<Result<Puzzle, Error>> {
        let clues = self.rows.iter().filter_map(|row| match &row.entry {
            Entry::Clue(clue, _) => Some(clue.clone()),
            _ => None,
        });
        Some(Puzzle::new(self.lock.clone()?, clues.collect()))
    }

    /// The lock that a guess in this row is for. While no other row settles that, the guess does.
    pub fn lock_for(&self, row: Option<usize>, guess: &str) -> Result<Lock, Error> {
        let settles = |(place, other): (usize, &Row)| match &other.entry {
            Entry::Clue(..) => Some(place) != row,
            Entry::Unread(unread) => unread.guess.is_some(),
            Entry::Setting => true,
            Entry::Ignored | Entry::Doubted | Entry::LeftOut => false,
        };
        match &self.lock {
            Some(lock) if self.rows.iter().enumerate().any(settles) => Ok(lock.clone()),
            lock => lock_for_guess(guess, lock.as_ref().map(Lock::alphabet)),
        }
    }

    /// Changes a row, or with `None` adds one at the end.
    pub fn change(&mut self, row: Option<usize>, change: Change) -> Result<(), Message> {
        let place = row.filter(|&row| row < self.rows.len());
        let (lock, clues) = self.clues_of(place, change)?;
        let mut rows: Vec<_> =
            clues.into_iter().map(|clue| Row::bare(Entry::Clue(clue, Origin::Mended))).collect();
        let quote = place.map_or(String::new(), |place| self.rows[place].quote.clone());
        match rows.first_mut() {
            Some(first) => first.quote = quote,
            None if quote.is_empty() => {}
            None => rows.push(Row { quote, entry: Entry::LeftOut }),
        }
        let end = self.rows.len();
        self.rows.splice(place.map_or(end..end, |place| place..place + 1), rows);
        self.lock = lock;
        Ok(())
    }

    fn clues_of(
        &self,
        row: Option<usize>,
        change: Change,
    ) -> Result<(Option<Lock>, Vec<Clue>), Message> {
        match change {
            Change::Guess { guess, bulls, cows } => {
                let lock = self.lock_for(row, &guess)?;
                let guess = typed_code(&lock, &guess)?;
                Ok((Some(lock), vec![Clue::Guess { guess, bulls, cows: Some(cows) }]))
            }
            Change::Typed(words) => {
                let heading = self.lock.as_ref().map(heading).unwrap_or_default();
                let read = Riddle::read(&(heading + &words)).map_err(|error| cause_of(&error))?;
                match read.puzzle().clues() {
                    [] => Err(message!("mend-no-clue")),
                    clues => Ok((Some(read.puzzle().lock().clone()), clues.to_vec())),
                }
            }
            Change::Tapped(keys) => match self.lock.as_ref().map(|it| Statement::of(it, &keys)) {
                Some(Statement::Whole(clues)) => Ok((self.lock.clone(), clues)),
                _ => Err(message!("mend-unfinished")),
            },
            Change::Remove => Ok((self.lock.clone(), Vec::new())),
        }
    }
}

impl Row {
    fn bare(entry: Entry) -> Self {
        Self { quote: String::new(), entry }
    }
}

fn gives(part: &Part, clue: usize) -> bool {
    matches!(&part.made, Made::Clues(clues) | Made::Assumed(clues) if clues.contains(&clue))
}
