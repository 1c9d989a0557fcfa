//! Bytes as UTF-8.

use std::io::{self, BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Enough to hold any riddle whole, so that all of it has a say in the encoding.
const FIRST_LOOK: usize = 1 << 16;
/// A Western European domain, which tips a close call towards Windows-1252.
const REGION: &[u8] = b"de";

pub fn buffered(source: impl Read) -> impl BufRead {
    BufReader::with_capacity(FIRST_LOOK, source)
}

/// Decodes as a browser would a text file. Bytes that are not text are left for the caller to find.
pub fn text(mut source: impl BufRead) -> io::Result<impl Read> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(source.fill_buf()?, false);
    let legacy = Some(detector.guess(Some(REGION), Utf8Detection::Allow)).filter(|&it| it != UTF_8);
    let mut decoding = DecodeReaderBytesBuilder::new();
    Ok(decoding
        .encoding(legacy)
        .bom_override(true)
        .utf8_passthru(true)
        .strip_bom(true)
        .build(source))
}
