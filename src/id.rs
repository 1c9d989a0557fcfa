//! The envelope of every id.
//!
//! ```text
//! one letter for the game | base64url( version byte | postcard payload | CRC-16 )
//! ```
//!
//! The checksum also covers the letter. An id opens the same puzzle in every later release: a new
//! payload layout takes a new version, and the old one keeps its decoder.

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Serialize;
use serde::de::DeserializeOwned;

const VERSION: u8 = 1;
const CRC: crc::Crc<u16, crc::NoTable> = crc::Crc::<u16, crc::NoTable>::new(&crc::CRC_16_IBM_SDLC);
/// Several times the id of the largest puzzle.
const MAX_LENGTH: usize = 10_000;

/// Why an id does not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IdError {
    /// It is cut off, mistyped or no id at all.
    #[error("this id is cut off or mistyped: copy it again, whole")]
    Damaged,
    /// It belongs to the other game.
    #[error("this id belongs to the other game: a lock's starts with L, a Breach board's with B")]
    OtherGame,
    /// A later release wrote it.
    #[error("this id comes from a newer Picklock: update to open it")]
    Newer,
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Tag {
    Lock = b'L',
    Breach = b'B',
}

pub(crate) fn encode(tag: Tag, payload: &impl Serialize) -> String {
    let mut bytes = postcard::to_extend(payload, vec![VERSION]).unwrap_or_default();
    bytes.extend(checksum(tag, &bytes));
    format!("{}{}", char::from(tag as u8), URL_SAFE_NO_PAD.encode(bytes))
}

pub(crate) fn decode<T: DeserializeOwned>(tag: Tag, id: &str) -> Result<T, IdError> {
    match postcard::take_from_bytes(&unwrap(tag, id.trim())?) {
        Ok((payload, [])) => Ok(payload),
        _ => Err(IdError::Damaged),
    }
}

fn unwrap(wanted: Tag, id: &str) -> Result<Vec<u8>, IdError> {
    let (tag, body) = match id.as_bytes() {
        _ if id.len() > MAX_LENGTH => return Err(IdError::Damaged),
        [b'L', body @ ..] => (Tag::Lock, body),
        [b'B', body @ ..] => (Tag::Breach, body),
        _ => return Err(IdError::Damaged),
    };
    let bytes = URL_SAFE_NO_PAD.decode(body).map_err(|_| IdError::Damaged)?;
    match bytes.split_last_chunk() {
        Some((content, sum)) if *sum == checksum(tag, content) => match content {
            _ if tag != wanted => Err(IdError::OtherGame),
            [VERSION, payload @ ..] => Ok(payload.to_vec()),
            [version, ..] if *version > VERSION => Err(IdError::Newer),
            _ => Err(IdError::Damaged),
        },
        _ => Err(IdError::Damaged),
    }
}

fn checksum(tag: Tag, content: &[u8]) -> [u8; 2] {
    let mut digest = CRC.digest();
    digest.update(&[tag as u8]);
    digest.update(content);
    digest.finalize().to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_of_a_later_version_says_so() {
        let mut bytes = vec![VERSION + 1, 7];
        bytes.extend(checksum(Tag::Lock, &bytes));
        let id = format!("L{}", URL_SAFE_NO_PAD.encode(bytes));
        assert_eq!(decode::<u8>(Tag::Lock, &id), Err(IdError::Newer));
    }

    #[test]
    fn an_id_opens_only_in_its_own_game() {
        let id = encode(Tag::Breach, &7_u8);
        assert_eq!(decode::<u8>(Tag::Breach, &id), Ok(7));
        assert_eq!(decode::<u8>(Tag::Lock, &id), Err(IdError::OtherGame));
        assert_eq!(decode::<u8>(Tag::Lock, &id.replacen('B', "L", 1)), Err(IdError::Damaged));
    }
}
