//! The envelope around ids, saves and all else that is sealed.
//!
//! ```text
//! base64url( version byte | postcard payload | CRC-16 )
//! ```
//!
//! The checksum also covers the format's tag, so one thing never opens as another. Postcard stores
//! fields and variants by position. Every later release must open what an earlier one wrote, so a
//! payload gains variants only at its end, and any change to a save is a new [`Version`].

use crate::common::message::{Message, ToMessage};
use base64ct::{Base64UrlUnpadded, Encoding};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const CRC: crc::Crc<u16, crc::NoTable> = crc::Crc::<u16, crc::NoTable>::new(&crc::CRC_16_IBM_SDLC);

/// One kind of sealed text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Format {
    pub tag: u8,
}

/// The payload of one version of a format. Declare it with [`versions`].
pub(crate) trait Version: DeserializeOwned {
    const NUMBER: u8;
    /// The version that this one followed. The first names itself.
    type Before: Version + Into<Self>;
}

/// Takes a format's payloads, oldest first. Each converts into the next, so any of them opens as
/// the last.
macro_rules! versions {
    ($first:ty $(=> $later:ty)*) => { versions!(@link 1, $first, $first $(, $later)*); };
    (@link $number:expr, $before:ty, $this:ty $(, $later:ty)*) => {
        impl $crate::common::envelope::Version for $this {
            const NUMBER: u8 = $number;
            type Before = $before;
        }
        versions!(@link $number + 1, $this $(, $later)*);
    };
    (@link $number:expr, $last:ty) => {};
}
pub(crate) use versions;

/// The version after `T`, where the only change is that its enums have more variants. An earlier
/// release then sees a newer save and leaves it alone, instead of setting it aside as damaged.
#[derive(Serialize, Deserialize)]
pub(crate) struct MoreVariants<T>(pub T);

impl<T> From<T> for MoreVariants<T> {
    fn from(payload: T) -> Self {
        Self(payload)
    }
}

/// Why a save does not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenError {
    /// It was cut off or altered.
    Damaged,
    /// A later release wrote it.
    Newer,
}

impl ToMessage for OpenError {
    fn message(&self) -> Message {
        match self {
            Self::Damaged => message!("save-is-damaged"),
            Self::Newer => message!("save-is-newer"),
        }
    }
}

impl Format {
    pub const LOCK_ID: Self = Self { tag: b'L' };
    pub const BOARD_ID: Self = Self { tag: b'B' };
    pub const LIVE_ID: Self = Self { tag: b'V' };
    pub const VAULT_ID: Self = Self { tag: b'K' };
    pub const CHAIN: Self = Self { tag: b'N' };
    pub const HEIST: Self = Self { tag: b'H' };
    pub const LOCK_GAME: Self = Self { tag: b'G' };
    pub const ARCADE: Self = Self { tag: b'A' };
    pub const PROGRESS: Self = Self { tag: b'P' };
    pub const RESULT: Self = Self { tag: b'F' };
    pub const CARD: Self = Self { tag: b'C' };
    pub const FRIENDS: Self = Self { tag: b'O' };
    pub const BACKUP: Self = Self { tag: b'X' };
    /// It never leaves the page.
    pub const HANDOVER: Self = Self { tag: b'T' };

    pub fn seal<V: Version + Serialize>(self, payload: &V) -> String {
        let mut bytes = postcard::to_extend(payload, vec![V::NUMBER]).expect("a vector grows");
        bytes.extend(self.checksum(&bytes));
        Base64UrlUnpadded::encode_string(&bytes)
    }

    /// Opens `V` or any version before it.
    pub fn open<V: Version>(self, text: &str) -> Result<V, OpenError> {
        let (version, payload) = self.unseal(text)?;
        if version > V::NUMBER { Err(OpenError::Newer) } else { migrated(version, &payload) }
    }

    /// The version and the payload.
    pub fn unseal(self, text: &str) -> Result<(u8, Vec<u8>), OpenError> {
        let bytes = Base64UrlUnpadded::decode_vec(text).map_err(|_| OpenError::Damaged)?;
        match bytes.split_last_chunk() {
            Some((sealed @ [version @ 1..=u8::MAX, payload @ ..], sum))
                if *sum == self.checksum(sealed) =>
            {
                Ok((*version, payload.to_vec()))
            }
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

fn migrated<V: Version>(version: u8, payload: &[u8]) -> Result<V, OpenError> {
    if version < V::NUMBER {
        return migrated::<V::Before>(version, payload).map(Into::into);
    }
    match postcard::take_from_bytes(payload) {
        Ok((value, [])) => Ok(value),
        _ => Err(OpenError::Damaged),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    versions!(u8 => u32 => u64);

    #[test]
    fn a_later_version_is_told_from_damage() {
        assert_eq!(Format::CARD.open::<u32>(&Format::CARD.seal(&7_u64)), Err(OpenError::Newer));
    }

    #[test]
    fn every_earlier_version_is_read_in_its_own_form() {
        let card = Format::CARD;
        let sealed = [card.seal(&200_u8), card.seal(&300_u32), card.seal(&(1_u64 << 40))];
        assert_eq!(sealed.map(|text| card.open::<u64>(&text)), [Ok(200), Ok(300), Ok(1 << 40)]);
    }

    #[test]
    fn one_thing_never_opens_as_another() {
        let sealed = Format::CARD.seal(&7_u8);
        assert_eq!(Format::CARD.open::<u8>(&sealed), Ok(7));
        assert_eq!(Format::BACKUP.open::<u8>(&sealed), Err(OpenError::Damaged));
    }
}
