//! The short code that names a tier's board by its seed.
//!
//! ```text
//! 3-4B2M-9QXA     the tier, then 40 bits in Crockford's base 32:
//!                 generator's edition (3) | seed (32) | CRC-5 of the rest and the tier
//! ```

use std::fmt::{self, Write as _};
use std::str::FromStr;

use crate::breach::{Board, Edition, Error, Generated, Recipe, Tier};

const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CRC: crc::Crc<u8, crc::NoTable> = crc::Crc::<u8, crc::NoTable>::new(&crc::CRC_5_EPC_C1G2);

/// A tier, a seed and an edition.
/// It prints as a deal code, and parses from one in any case and spacing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deal {
    tier: Tier,
    seed: u32,
    edition: Edition,
}

impl Deal {
    /// The board that [`Recipe::tier`] makes from `seed`.
    pub fn new(tier: Tier, seed: u32) -> Self {
        Self { tier, seed, edition: Edition::FIRST }
    }

    /// The same tier and seed in another edition of the generator.
    pub fn in_edition(self, edition: Edition) -> Self {
        Self { edition, ..self }
    }

    /// The tier of its board.
    pub fn tier(self) -> Tier {
        self.tier
    }

    /// Deals the board.
    pub fn generate(self) -> Result<Generated, Error> {
        Recipe::tier(self.tier).edition(self.edition).generate(self.seed)
    }

    pub(crate) fn board(self) -> Board {
        self.generate().expect("a tier's settings can always be met").board().clone()
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ShortCode { rank: self.tier.number(), seed: self.seed, edition: self.edition.number() }
            .fmt(f)
    }
}

impl FromStr for Deal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let ShortCode { rank, seed, edition } = text.parse()?;
        let tier = Tier::new(rank).map_err(|_| Error::DealCode)?;
        Ok(Self { tier, seed, edition: Edition::new(edition).map_err(|_| Error::DealVersion)? })
    }
}

/// The numbers in a code. Boards and heists write theirs alike, and each has editions of its own.
#[derive(Clone, Copy)]
pub(crate) struct ShortCode {
    /// A board's tier, or a heist's level.
    pub rank: u8,
    pub seed: u32,
    pub edition: u8,
}

impl ShortCode {
    fn bits(self) -> u64 {
        let content = u64::from(self.edition) << 32 | u64::from(self.seed);
        let check = CRC.checksum(&(u64::from(self.rank) << 35 | content).to_be_bytes());
        content << 5 | u64::from(check)
    }
}

impl fmt::Display for ShortCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.rank)?;
        let bits = self.bits();
        (0..8).rev().try_for_each(|place| {
            f.write_str(if place % 4 == 3 { "-" } else { "" })?;
            f.write_char(DIGITS[(bits >> (5 * place) & 31) as usize].into())
        })
    }
}

impl FromStr for ShortCode {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let value = |byte: u8| {
            let byte = match byte.to_ascii_uppercase() {
                b'O' => b'0',
                b'I' | b'L' => b'1',
                other => other,
            };
            DIGITS.iter().position(|&digit| digit == byte).map(|value| value as u8)
        };
        let typed = text.bytes().filter(|byte| *byte != b'-' && !byte.is_ascii_whitespace());
        let values: Vec<u8> = typed.map(value).collect::<Option<_>>().ok_or(Error::DealCode)?;
        let [rank, rest @ ..]: [u8; 9] = values.try_into().map_err(|_| Error::DealCode)?;
        let bits = rest.iter().fold(0, |bits, &value| bits << 5 | u64::from(value));
        let code = Self { rank, seed: (bits >> 5) as u32, edition: (bits >> 37) as u8 };
        if code.bits() == bits { Ok(code) } else { Err(Error::DealCode) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_from_a_later_edition_never_deals_a_board() {
        let code = ShortCode { rank: 1, seed: 7, edition: Edition::LATEST.number() + 1 };
        assert_eq!(code.to_string().parse::<Deal>(), Err(Error::DealVersion));
    }
}
