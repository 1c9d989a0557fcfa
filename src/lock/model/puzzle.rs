//! A lock with its clues.

use super::limits::{MAX_ARITHMETIC, MAX_CLUES};
use crate::lock::pins::Pinning;
use crate::lock::{Clue, Code, Error, Lock};

/// A lock and clues that are well formed for it. They may fit one code, several or none.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    lock: Lock,
    clues: Vec<Clue>,
    pub(crate) pinning: Option<Pinning>,
    /// Whether the first clue is a live game's rule on repeats.
    pub(crate) has_rule: bool,
}

impl Puzzle {
    /// Checks up to 100 clues against their lock.
    pub fn new(lock: Lock, clues: Vec<Clue>) -> Result<Self, Error> {
        if clues.len() > MAX_CLUES {
            return Err(Error::TooManyClues(clues.len()));
        }
        for (index, clue) in clues.iter().enumerate() {
            clue.check(&lock).map_err(|cause| Error::InClue { index, cause: cause.into() })?;
        }
        let work = |clue: &Clue| match clue {
            Clue::Formula { formula } => formula.work(lock.alphabet().len()),
            _ => 0,
        };
        if clues.iter().map(work).sum::<u64>() >= MAX_ARITHMETIC {
            return Err(Error::TooMuchArithmetic);
        }
        Ok(Self { lock, clues, pinning: None, has_rule: false })
    }

    #[doc(hidden)]
    pub fn with_clue(&self, clue: Clue) -> Result<Self, Error> {
        let grown = Self::new(self.lock.clone(), [&self.clues[..], &[clue]].concat())?;
        Ok(Self { has_rule: self.has_rule, ..grown })
    }

    /// What a player knows the clue with this index by. A live game's rule has no number, so that
    /// its tries count from 1.
    #[doc(hidden)]
    pub fn clue_number(&self, index: usize) -> Option<usize> {
        Some(index + usize::from(!self.has_rule)).filter(|&number| number > 0)
    }

    pub(crate) fn first_clues(&self, count: usize) -> Self {
        Self { lock: self.lock.clone(), clues: self.clues[..count].to_vec(), ..*self }
    }

    /// The lock that the clues are about.
    pub fn lock(&self) -> &Lock {
        &self.lock
    }

    /// The clues, in the order given.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The indexes of the clues that `code` breaks: none if it is a solution.
    pub fn broken_by(&self, code: &Code) -> Result<Vec<usize>, Error> {
        self.lock.check_code(code)?;
        let broken = |&index: &usize| !self.clues[index].fits(&self.lock, code);
        Ok((0..self.clues.len()).filter(broken).collect())
    }
}
