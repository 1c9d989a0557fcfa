//! A chain of puzzles in one link. Behind each is its message and all the rest of the chain,
//! enciphered with its code. That stops anyone who reads the link, but nobody who solves the puzzle
//! by machine. A board has no code, so only the locks before it hide what is behind it.
//!
//! To keep the link short, all of its text is one deflated stream, which is cut at each puzzle. So a
//! later story costs little where it has the words of an earlier one.

mod first;

use std::io::{Read, Write};

use base64ct::{Base64UrlUnpadded, Encoding};
use chacha20poly1305::aead::{Aead, KeyInit};
use chacha20poly1305::{ChaCha20Poly1305, Nonce};
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use self::first::FirstChain;
use crate::common::envelope::{Format, OpenError, versions};

/// Deflate ends every cut with these bytes, so they need not travel.
const END_OF_CUT: [u8; 4] = [0, 0, 0xff, 0xff];
/// More than ten of the largest puzzles with their stories.
const MAX_INFLATED: u64 = 4_000_000;

/// A chain as its link holds it. Only the first story and puzzle are not enciphered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chain(Form);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Form {
    First(FirstChain),
    Deflated { length: u8, start: Layer },
}

versions!(FirstChain => Chain);

impl From<FirstChain> for Chain {
    fn from(chain: FirstChain) -> Self {
        Self(Form::First(chain))
    }
}

/// What one code lays open.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Layer {
    /// The stream's next `Passage`.
    cut: Vec<u8>,
    /// A hash of the code and the next layer. It shows whether a code is the right one, and keeps a
    /// reworded message from being enciphered with the same keystream.
    nonce: [u8; 4],
    /// The next layer, enciphered.
    behind: Vec<u8>,
}

/// The message of the puzzle just opened, and the story and the id of the next, if there are such.
#[derive(Default, Serialize, Deserialize)]
struct Passage {
    message: String,
    story: String,
    /// Its letter, and then the bytes that the rest of it spells.
    id: Vec<u8>,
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

fn full_nonce(nonce: [u8; 4]) -> Nonce {
    std::array::from_fn(|place| nonce[place % nonce.len()]).into()
}

fn nonce_of(code: &str, plain: &[u8]) -> Option<[u8; 4]> {
    Sha256::new().chain_update(code).chain_update(plain).finalize().first_chunk().copied()
}

/// Enciphers or deciphers. The cipher's own tag would add 16 bytes for each puzzle.
fn with_keystream(id: &str, code: &str, nonce: [u8; 4], bytes: &[u8]) -> Option<Vec<u8>> {
    let mut result = cipher(id, code).encrypt(&full_nonce(nonce), bytes).ok()?;
    result.truncate(bytes.len());
    Some(result)
}

/// The stream, cut before the first stage and after each.
fn cuts(stages: &[(Stage, String)]) -> Option<Vec<Vec<u8>>> {
    let mut stream = DeflateEncoder::new(Vec::new(), Compression::best());
    let cut = |place: usize| {
        let mut passage = Passage::default();
        if let Some((opened, _)) = stages[..place].last() {
            passage.message = opened.message.clone().unwrap_or_default();
        }
        if let Some((Stage { story, id, .. }, _)) = stages.get(place) {
            let (letter, rest) = id.split_at_checked(1)?;
            passage.id = [letter.as_bytes(), &Base64UrlUnpadded::decode_vec(rest).ok()?].concat();
            passage.story = story.clone();
        }
        stream
            .write_all(&postcard::to_allocvec(&passage).ok()?)
            .and_then(|()| stream.flush())
            .ok()?;
        Some(std::mem::take(stream.get_mut()).strip_suffix(&END_OF_CUT)?.to_vec())
    };
    (0..=stages.len()).map(cut).collect()
}

/// The stream as far as it is open, and how much of its text has been read.
#[derive(Default)]
struct Opened {
    stream: Vec<u8>,
    read: usize,
}

impl Opened {
    fn add(&mut self, cut: &[u8]) -> Option<Passage> {
        const LAST_BLOCK: [u8; 2] = [3, 0];
        self.stream.extend(cut.iter().chain(&END_OF_CUT));
        let (whole, mut text) = ([&self.stream[..], &LAST_BLOCK].concat(), Vec::new());
        DeflateDecoder::new(&whole[..]).take(MAX_INFLATED).read_to_end(&mut text).ok()?;
        let start = std::mem::replace(&mut self.read, text.len());
        postcard::from_bytes(text.get(start..)?).ok()
    }
}

impl Layer {
    /// The layer behind it, if that is the code of its puzzle.
    fn open(&self, id: &str, code: &str) -> Option<Self> {
        let plain = with_keystream(id, code, self.nonce, &self.behind)?;
        (nonce_of(code, &plain)? == self.nonce).then(|| postcard::from_bytes(&plain).ok())?
    }
}

impl Chain {
    /// From each stage with its code, which is empty for a board. `None` of no stages.
    pub fn new(stages: &[(Stage, String)]) -> Option<Self> {
        let length = stages.len().try_into().ok().filter(|&length| length > 0)?;
        let mut cuts = cuts(stages)?;
        let mut layer = Layer { cut: cuts.pop()?, ..Layer::default() };
        for ((stage, code), cut) in stages.iter().zip(cuts).rev() {
            let plain = postcard::to_allocvec(&layer).ok()?;
            let nonce = nonce_of(code, &plain)?;
            layer = Layer { cut, nonce, behind: with_keystream(&stage.id, code, nonce, &plain)? };
        }
        Some(Self(Form::Deflated { length, start: layer }))
    }

    /// How many puzzles it has.
    pub fn length(&self) -> usize {
        let (Form::First(FirstChain { length, .. }) | Form::Deflated { length, .. }) = self.0;
        length.into()
    }

    /// The stages that these codes open, by their puzzles' ids, and then the one that comes next.
    pub fn reached<'a>(&self, code_of: impl Fn(&str) -> Option<&'a str>) -> Vec<Stage> {
        let mut next = match &self.0 {
            Form::First(chain) => return chain.reached(code_of),
            Form::Deflated { start, .. } => Some(start.clone()),
        };
        let (mut stages, mut opened) = (Vec::<Stage>::new(), Opened::default());
        while let Some(layer) = next.take().filter(|_| stages.len() <= self.length()) {
            let Some(Passage { message, story, id }) = opened.add(&layer.cut) else { break };
            if let Some(last) = stages.last_mut() {
                last.message = Some(message);
            }
            let Some((&letter, rest)) = id.split_first() else { break };
            let id = format!("{}{}", char::from(letter), Base64UrlUnpadded::encode_string(rest));
            next = code_of(&id).and_then(|code| layer.open(&id, code));
            stages.push(Stage { story, id, message: None });
        }
        stages
    }

    /// A hunt's progress is kept under the end of its link, so a link stays in the form that it has.
    pub(super) fn seal(&self) -> String {
        match &self.0 {
            Form::First(chain) => Format::CHAIN.seal(chain),
            Form::Deflated { .. } => Format::CHAIN.seal(self),
        }
    }

    pub(super) fn open(text: &str) -> Result<Self, OpenError> {
        Format::CHAIN.open(text)
    }
}
