//! A chain as links first had it: with its text as it is, and a whole tag for each puzzle.

use chacha20poly1305::aead::Aead;
use serde::{Deserialize, Serialize};

use super::{Stage, cipher, full_nonce};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FirstChain {
    pub length: u8,
    first: Gate,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Gate {
    story: String,
    id: String,
    nonce: [u8; 4],
    behind: Vec<u8>,
}

#[derive(Deserialize)]
struct Behind {
    message: String,
    next: Option<Gate>,
}

impl FirstChain {
    pub(super) fn reached<'a>(&self, code_of: impl Fn(&str) -> Option<&'a str>) -> Vec<Stage> {
        let (mut stages, mut next) = (Vec::new(), Some(self.first.clone()));
        while let Some(Gate { story, id, nonce, behind }) = next.take() {
            let plain = code_of(&id)
                .and_then(|it| cipher(&id, it).decrypt(&full_nonce(nonce), &behind[..]).ok());
            let behind = plain.and_then(|plain| postcard::from_bytes::<Behind>(&plain).ok());
            let message = behind.map(|behind| {
                next = behind.next;
                behind.message
            });
            stages.push(Stage { story, id, message });
        }
        stages
    }
}
