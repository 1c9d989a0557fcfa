//! The vault of a heist: a live game that starts with the clues that were won, and allows few tries.

use serde::{Deserialize, Serialize};

use super::{Game, Secret, Shape};
use crate::common::envelope::{Format, versions};
use crate::common::id::{self, IdError};
use crate::heist;
use crate::lock::{Code, Puzzle};

/// It is only ever kept on the device, so it does not hide the code.
#[derive(Serialize, Deserialize)]
struct Stored {
    heist: String,
    start: String,
    code: Vec<u8>,
}

versions!(Stored);

impl Secret {
    pub const VAULT_TRIES: usize = 3;

    pub(crate) fn vault(start: Puzzle, code: Code, heist: heist::Code) -> Self {
        let alphabet = start.lock().alphabet().chars().iter().collect();
        let shape = Shape { wheels: code.len() as u8, alphabet, may_repeat: true };
        Self { shape, start, code, salt: 0, heist: Some(heist) }
    }

    pub(super) fn vault_id(&self, heist: heist::Code) -> String {
        let stored =
            Stored { heist: heist.to_string(), start: self.start.id(), code: self.code.indexes() };
        id::encode(Format::VAULT_ID, &stored)
    }

    /// `None` unless the id is meant as a vault's.
    pub(super) fn from_vault_id(id: &str) -> Option<Result<Self, IdError>> {
        let open = |sealed| {
            let Stored { heist, start, code } = Format::VAULT_ID.open(sealed)?;
            let start = Puzzle::from_id(&start)?;
            let code = start.lock().code_of(&code).map_err(|_| IdError::Damaged)?;
            Ok(Self::vault(start, code, heist.parse().map_err(|_| IdError::Damaged)?))
        };
        id.strip_prefix(char::from(Format::VAULT_ID.tag)).map(open)
    }
}

impl Game {
    /// The heist whose vault it is.
    pub fn heist(&self) -> Option<heist::Code> {
        self.secret()?.heist
    }

    /// Only a vault has a limit.
    pub fn tries_left(&self) -> Option<usize> {
        self.heist().map(|_| Secret::VAULT_TRIES.saturating_sub(self.tries().len()))
    }
}
