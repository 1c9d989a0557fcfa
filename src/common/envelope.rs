//! The envelope around ids, saves and all else that is sealed.
//!
//! ```text
//! base64url( version byte | postcard payload | CRC-16 )
//! ```
//!
//! The checksum also covers the format's tag, so one thing never opens as another. Postcard stores
//! fields and variants by position. Every later release must open what an earlier one wrote, so a
//! payload gains variants only at its end, and any other change raises that format's own version.

use base64ct::{Base64UrlUnpadded, Encoding};
use serde::Serialize;
use serde::de::DeserializeOwned;

const CRC: crc::Crc<u16, crc::NoTable> = crc::Crc::<u16, crc::NoTable>::new(&crc::CRC_16_IBM_SDLC);

/// One kind of sealed text, and the version of it that this release writes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Format {
    pub tag: u8,
    version: u8,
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

impl Format {
    pub const LOCK_ID: Self = Self { tag: b'L', version: 1 };
    pub const BOARD_ID: Self = Self { tag: b'B', version: 1 };
    pub const LIVE_ID: Self = Self { tag: b'V', version: 1 };
    pub const VAULT_ID: Self = Self { tag: b'K', version: 1 };
    pub const CHAIN: Self = Self { tag: b'N', version: 1 };
    pub const HEIST: Self = Self { tag: b'H', version: 1 };
    pub const LOCK_GAME: Self = Self { tag: b'G', version: 2 };
    pub const ARCADE: Self = Self { tag: b'A', version: 2 };
    pub const PROGRESS: Self = Self { tag: b'P', version: 2 };
    pub const RESULT: Self = Self { tag: b'F', version: 2 };
    pub const CARD: Self = Self { tag: b'C', version: 1 };
    pub const FRIENDS: Self = Self { tag: b'O', version: 1 };
    pub const BACKUP: Self = Self { tag: b'X', version: 1 };

    pub fn seal(self, payload: &impl Serialize) -> String {
        let mut bytes = postcard::to_extend(payload, vec![self.version]).expect("a vector grows");
        bytes.extend(self.checksum(&bytes));
        Base64UrlUnpadded::encode_string(&bytes)
    }

    /// Opens a format that has had one version only.
    pub fn open<T: DeserializeOwned>(self, text: &str) -> Result<T, OpenError> {
        decode(&self.unseal(text)?.1)
    }

    /// Opens a format whose version 1 held an `Old`.
    pub fn open_or_migrate<T, Old>(self, text: &str) -> Result<T, OpenError>
    where
        T: DeserializeOwned,
        Old: DeserializeOwned + Into<T>,
    {
        match self.unseal(text)? {
            (1, payload) => decode(&payload).map(Old::into),
            (_, payload) => decode(&payload),
        }
    }

    /// The version and the payload.
    pub fn unseal(self, text: &str) -> Result<(u8, Vec<u8>), OpenError> {
        let bytes = Base64UrlUnpadded::decode_vec(text).map_err(|_| OpenError::Damaged)?;
        match bytes.split_last_chunk() {
            Some((sealed, sum)) if *sum == self.checksum(sealed) => match *sealed {
                [version, ..] if version > self.version => Err(OpenError::Newer),
                [version @ 1..=u8::MAX, ref payload @ ..] => Ok((version, payload.to_vec())),
                _ => Err(OpenError::Damaged),
            },
            _ => Err(OpenError::Damaged),
        }
    }

    fn checksum(self, sealed: &[u8]) -> [u8; 2] {
        let mut digest = CRC.digest();
        digest.update(&[self.tag]);
        digest.update(sealed);
        digest.finalize().to_le_bytes()
    }
}

fn decode<T: DeserializeOwned>(payload: &[u8]) -> Result<T, OpenError> {
    match postcard::take_from_bytes(payload) {
        Ok((value, [])) => Ok(value),
        _ => Err(OpenError::Damaged),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_version_is_told_from_damage() {
        let later = Format { version: 2, ..Format::CARD };
        assert_eq!(Format::CARD.open::<u8>(&later.seal(&7_u8)), Err(OpenError::Newer));
    }

    #[test]
    fn an_earlier_version_is_migrated() {
        let later = Format { version: 2, ..Format::CARD };
        let opened = [Format::CARD.seal(&200_u8), later.seal(&300_u32)]
            .map(|text| later.open_or_migrate::<u32, u8>(&text));
        assert_eq!(opened, [Ok(200), Ok(300)]);
    }

    #[test]
    fn one_thing_never_opens_as_another() {
        let sealed = Format::CARD.seal(&7_u8);
        assert_eq!(Format::CARD.open::<u8>(&sealed), Ok(7));
        assert_eq!(Format::BACKUP.open::<u8>(&sealed), Err(OpenError::Damaged));
    }
}
