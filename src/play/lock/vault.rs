//! A vault: a live game that starts with some clues, and allows few tries.

use serde::{Deserialize, Serialize};

use super::{Game, Secret, Shape};
use crate::common::envelope::{Format, versions};
use crate::common::id::{self, IdError};
use crate::lock::{Code, Puzzle};

/// It is only ever kept on the device, so it does not hide the code.
#[derive(Serialize, Deserialize)]
struct Stored {
    owner: String,
    start: String,
    code: Vec<u8>,
}

versions!(Stored);

impl Secret {
    pub const VAULT_TRIES: usize = 3;

    /// `owner` is any name by which its maker will know it again.
    pub(crate) fn vault(start: Puzzle, code: Code, owner: String) -> Self {
        let alphabet = start.lock().alphabet().chars().iter().collect();
        let shape = Shape { wheels: code.len() as u8, alphabet, may_repeat: true };
        Self { shape, start, code, salt: 0, owner: Some(owner) }
    }

    pub(super) fn vault_id(&self, owner: &str) -> String {
        let stored =
            Stored { owner: owner.to_owned(), start: self.start.id(), code: self.code.indexes() };
        id::encode(Format::VAULT_ID, &stored)
    }

    /// `None` unless the id is meant as a vault's.
    pub(super) fn from_vault_id(id: &str) -> Option<Result<Self, IdError>> {
        let open = |sealed| {
            let Stored { owner, start, code } = Format::VAULT_ID.open(sealed)?;
            let start = Puzzle::from_id(&start)?;
            let code = start.lock().code_of(&code).map_err(|_| IdError::Damaged)?;
            Ok(Self::vault(start, code, owner))
        };
        id.strip_prefix(char::from(Format::VAULT_ID.tag)).map(open)
    }
}

impl Game {
    /// Whose vault it is, if it is one.
    pub fn owner(&self) -> Option<&str> {
        self.secret()?.owner.as_deref()
    }

    pub fn is_vault(&self) -> bool {
        self.owner().is_some()
    }

    /// Only a vault has a limit.
    pub fn tries_left(&self) -> Option<usize> {
        self.is_vault().then(|| Secret::VAULT_TRIES.saturating_sub(self.tries().len()))
    }
}
