//! The envelope around ids and saves.
//!
//! ```text
//! base64url( version byte | postcard payload | CRC-16 )
//! ```
//!
//! The checksum also covers a byte that tells what is inside, so one thing never opens as another.
//! Postcard stores fields and variants by position. Every later release must open what an earlier
//! one wrote, so a payload gains variants only at its end, and any other change takes a new version.

use base64ct::{Base64UrlUnpadded, Encoding};
use serde::Serialize;
use serde::de::DeserializeOwned;

const VERSION: u8 = 1;
const CRC: crc::Crc<u16, crc::NoTable> = crc::Crc::<u16, crc::NoTable>::new(&crc::CRC_16_IBM_SDLC);

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Content {
    LockId = b'L',
    BoardId = b'B',
    LockGame = b'G',
    Arcade = b'A',
    Progress = b'P',
    Feat = b'F',
    Card = b'C',
    Circle = b'O',
    Backup = b'X',
}

/// Why a save does not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OpenError {
    /// It was cut off or altered.
    #[error("the save is damaged")]
    Damaged,
    /// A later release wrote it.
    #[error("the save comes from a newer Picklock")]
    Newer,
}

pub(crate) fn seal(content: Content, payload: &impl Serialize) -> String {
    let Ok(bytes) = postcard::to_extend(payload, vec![VERSION]) else {
        unreachable!("a vector has room for anything")
    };
    wrap(content, bytes)
}

pub(crate) fn open<T: DeserializeOwned>(content: Content, text: &str) -> Result<T, OpenError> {
    match postcard::take_from_bytes(&unwrap(content, text)?) {
        Ok((payload, [])) => Ok(payload),
        _ => Err(OpenError::Damaged),
    }
}

fn wrap(content: Content, mut bytes: Vec<u8>) -> String {
    bytes.extend(checksum(content, &bytes));
    Base64UrlUnpadded::encode_string(&bytes)
}

pub(crate) fn unwrap(content: Content, text: &str) -> Result<Vec<u8>, OpenError> {
    let bytes = Base64UrlUnpadded::decode_vec(text).map_err(|_| OpenError::Damaged)?;
    match bytes.split_last_chunk() {
        Some((sealed, sum)) if *sum == checksum(content, sealed) => match sealed {
            [VERSION, payload @ ..] => Ok(payload.to_vec()),
            [version, ..] if *version > VERSION => Err(OpenError::Newer),
            _ => Err(OpenError::Damaged),
        },
        _ => Err(OpenError::Damaged),
    }
}

fn checksum(content: Content, sealed: &[u8]) -> [u8; 2] {
    let mut digest = CRC.digest();
    digest.update(&[content as u8]);
    digest.update(sealed);
    digest.finalize().to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_version_is_told_from_damage() {
        let later = wrap(Content::Progress, vec![VERSION + 1, 7]);
        assert_eq!(open::<u8>(Content::Progress, &later), Err(OpenError::Newer));
    }

    #[test]
    fn one_thing_never_opens_as_another() {
        let sealed = seal(Content::Arcade, &7_u8);
        assert_eq!(open::<u8>(Content::Arcade, &sealed), Ok(7));
        assert_eq!(open::<u8>(Content::Progress, &sealed), Err(OpenError::Damaged));
    }
}
