//! A chain of puzzles in one link. Behind each is its message and all the rest of the chain,
//! enciphered with its code. That stops anyone who reads the link, but nobody who solves the puzzle
//! by machine. A board has no code, so only the locks before it hide what is behind it.

use chacha20poly1305::aead::{Aead, KeyInit};
use chacha20poly1305::{ChaCha20Poly1305, Nonce};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::common::envelope::{Format, OpenError, versions};

/// As it travels. Only the first puzzle is in the clear.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chain {
    length: u8,
    first: Gate,
}

versions!(Chain);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Gate {
    story: String,
    id: String,
    /// From what is behind, so that a reworded message is not enciphered with the same stream.
    nonce: [u8; 4],
    behind: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Behind {
    message: String,
    next: Option<Gate>,
}

/// One puzzle of a chain, and what is said around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub story: String,
    pub id: String,
    /// `None` until it is opened.
    pub message: Option<String>,
}

fn cipher(id: &str, code: &str) -> ChaCha20Poly1305 {
    ChaCha20Poly1305::new(&Sha256::new().chain_update(id).chain_update(code).finalize())
}

fn widened(nonce: [u8; 4]) -> Nonce {
    std::array::from_fn(|place| nonce[place % nonce.len()]).into()
}

impl Chain {
    /// From each stage with its code, which is empty for a board. `None` of no stages.
    pub fn new(stages: &[(Stage, String)]) -> Option<Self> {
        let mut next = None;
        for (Stage { story, id, message }, code) in stages.iter().rev().cloned() {
            let behind = Behind { message: message.unwrap_or_default(), next };
            let plain = postcard::to_allocvec(&behind).ok()?;
            let nonce =
                *Sha256::new().chain_update(&code).chain_update(&plain).finalize().first_chunk()?;
            let behind = cipher(&id, &code).encrypt(&widened(nonce), &plain[..]).ok()?;
            next = Some(Gate { story, id, nonce, behind });
        }
        Some(Self { length: stages.len().try_into().ok()?, first: next? })
    }

    /// How many puzzles it has.
    pub fn length(&self) -> usize {
        self.length.into()
    }

    /// The stages that these codes open, by their puzzles' ids, and then the one that comes next.
    pub fn reached<'a>(&self, code_of: impl Fn(&str) -> Option<&'a str>) -> Vec<Stage> {
        let (mut stages, mut next) = (Vec::new(), Some(self.first.clone()));
        while let Some(Gate { story, id, nonce, behind }) = next.take() {
            let plain = code_of(&id)
                .and_then(|it| cipher(&id, it).decrypt(&widened(nonce), &behind[..]).ok());
            let behind = plain.and_then(|plain| postcard::from_bytes::<Behind>(&plain).ok());
            let message = behind.map(|behind| {
                next = behind.next;
                behind.message
            });
            stages.push(Stage { story, id, message });
        }
        stages
    }

    pub(super) fn seal(&self) -> String {
        Format::CHAIN.seal(self)
    }

    pub(super) fn open(text: &str) -> Result<Self, OpenError> {
        Format::CHAIN.open(text)
    }
}
