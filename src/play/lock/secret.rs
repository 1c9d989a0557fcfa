//! The code of a live game, in which there are no clues but the player's own tries.

use serde::{Deserialize, Serialize};

use super::Unplayable;
use crate::common::envelope::{Format, versions};
use crate::common::id::{self, IdError};
use crate::common::random::Random;
use crate::lock::{Clue, Code, Error, Lock, Puzzle};

/// A kind of live game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shape {
    /// How many wheels the lock has.
    pub wheels: u8,
    /// The symbols on each.
    pub alphabet: String,
    /// Whether the code and the guesses may repeat a symbol.
    pub may_repeat: bool,
}

impl Shape {
    /// The game before its first try.
    pub fn start(&self) -> Result<Puzzle, Unplayable> {
        let start = || -> Result<_, Error> {
            let lock = Lock::new(self.wheels.into(), self.alphabet.parse()?)?;
            lock.check_small_enough_to_reason()?;
            let rule = (!self.may_repeat).then_some(Clue::Distinct { count: self.wheels });
            Puzzle::new(lock, rule.into_iter().collect())
        };
        let start = start().map_err(Unplayable::Lock)?;
        let has_enough = self.may_repeat || start.lock().alphabet().len() >= self.wheels.into();
        if has_enough { Ok(start) } else { Err(Unplayable::TooFewSymbols) }
    }
}

/// One live game's code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Secret {
    pub(super) shape: Shape,
    pub(super) start: Puzzle,
    pub(super) code: Code,
    /// It tells two games of one code apart, and hides the code in the id.
    pub(super) salt: u32,
    /// For a vault, the code of its heist.
    pub(super) owner: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    wheels: u8,
    alphabet: String,
    may_repeat: bool,
    salt: u32,
    masked: u32,
}

versions!(Stored);

/// Only against a casual eye: whoever has the id can work the code out.
fn mask(salt: u32) -> u32 {
    Random::new(salt).below(1 << 28) as u32
}

impl Secret {
    /// With the code whose symbols have these places in the alphabet.
    pub fn new(shape: Shape, symbols: &[u8], salt: u32) -> Result<Self, Unplayable> {
        let mut start = shape.start()?;
        start.has_rule = !shape.may_repeat;
        let code = start.lock().code_of(symbols).map_err(Unplayable::Lock)?;
        if code.has_repeats() && !shape.may_repeat {
            return Err(Unplayable::SecretRepeats);
        }
        Ok(Self { shape, start, code, salt, owner: None })
    }

    /// With any code that the shape allows, each as likely as another.
    pub fn draw(shape: Shape, seed: u32) -> Result<Self, Unplayable> {
        let mut random = Random::new(!seed);
        let mut left: Vec<_> = (0..shape.start()?.lock().alphabet().len() as u8).collect();
        let mut symbol = |_| {
            let place = random.below(left.len());
            if shape.may_repeat { left[place] } else { left.remove(place) }
        };
        let symbols: Vec<_> = (0..shape.wheels).map(&mut symbol).collect();
        Self::new(shape, &symbols, seed)
    }

    /// Its kind of game.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// What it says of a guess.
    pub fn answer(&self, guess: Code) -> Clue {
        Clue::answering(guess, &self.code)
    }

    /// Whether each of these tries fitted the answers to those before it.
    pub fn is_strict(&self, tries: &[Code]) -> bool {
        let fits = |at: usize| {
            tries[..at].iter().all(|earlier| tries[at].score(earlier) == self.code.score(earlier))
        };
        (0..tries.len()).all(fits)
    }

    /// The lock that it is a code of.
    pub fn lock(&self) -> &Lock {
        self.start.lock()
    }

    /// A URL-safe text that opens the same game in every later release.
    pub fn id(&self) -> String {
        if let Some(owner) = &self.owner {
            return self.vault_id(owner);
        }
        let masked = self.lock().rank(&self.code) ^ mask(self.salt);
        let Shape { wheels, alphabet, may_repeat } = self.shape.clone();
        let stored = Stored { wheels, alphabet, may_repeat, salt: self.salt, masked };
        id::encode(Format::LIVE_ID, &stored)
    }

    /// Whether an id is meant as one of these.
    pub fn is_id(id: &str) -> bool {
        matches!(id::split(id), Some((Format::LIVE_ID, _)))
    }

    /// The secret that [`id`](Self::id) wrote.
    pub fn from_id(id: &str) -> Result<Self, IdError> {
        let Stored { wheels, alphabet, may_repeat, salt, masked } =
            id::decode(Format::LIVE_ID, id)?;
        let shape = Shape { wheels, alphabet, may_repeat };
        let code =
            shape.start().map_err(|_| IdError::Damaged)?.lock().nth_code(masked ^ mask(salt));
        Self::new(shape, &code.indexes(), salt).map_err(|_| IdError::Damaged)
    }
}
