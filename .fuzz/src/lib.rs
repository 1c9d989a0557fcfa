//! What the targets share.

use base64ct::{Base64UrlUnpadded, Encoding};

/// `body` with a true checksum, which the fuzzer would otherwise hardly ever get past.
pub fn sealed(content: u8, body: &[u8]) -> String {
    let sum = crc::Crc::<u16>::new(&crc::CRC_16_IBM_SDLC).checksum(&[&[content], body].concat());
    Base64UrlUnpadded::encode_string(&[body, &sum.to_le_bytes()].concat())
}
