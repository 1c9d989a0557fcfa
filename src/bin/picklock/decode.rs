//! Bytes as UTF-8.

use std::io::{self, BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;
use picklock::support::Language;

/// Enough to hold any riddle whole, so that all of it has a say in the encoding.
const FIRST_LOOK: usize = 1 << 16;

pub fn buffered(source: impl Read) -> impl BufRead {
    BufReader::with_capacity(FIRST_LOOK, source)
}

/// Decodes as a browser would a text file. Bytes that are not text are left for the caller to find.
pub fn text(mut source: impl BufRead, language: Language) -> io::Result<impl Read> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(source.fill_buf()?, false);
    let guess = detector.guess(Some(domain(language).as_bytes()), Utf8Detection::Allow);
    let legacy = Some(guess).filter(|&it| it != UTF_8);
    let mut decoding = DecodeReaderBytesBuilder::new();
    Ok(decoding
        .encoding(legacy)
        .bom_override(true)
        .utf8_passthru(true)
        .strip_bom(true)
        .build(source))
}

/// The detector takes its hint as the top-level domain of a country.
fn domain(language: Language) -> String {
    match language {
        Language::English => "uk".to_owned(),
        Language::Chinese => "cn".to_owned(),
        other => other.to_string(),
    }
}
