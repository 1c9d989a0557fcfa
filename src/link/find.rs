//! Finding a link in whatever was pasted.

use super::{Link, LinkError, LinkTarget, Page};
use crate::common::id;

/// What sentences and markup put around a link.
const WRAPPING: &[char] =
    &['<', '>', '(', ')', '[', ']', '"', '\'', '“', '”', '*', '`', '.', ',', ';', ':', '!', '?'];
/// Shorter than any id, and longer than most words.
const SHORTEST_ID: usize = 12;

impl Link {
    /// Reads an id, a deal code, an address, or a whole message with one of those in it.
    pub fn find(text: &str) -> Result<Self, LinkError> {
        // Mail programs wrap long ids, and people space out deal codes.
        let joined: String = text.split_whitespace().collect();
        let words = text.split_whitespace().rev().map(|word| word.trim_matches(WRAPPING));
        let mut errors = Vec::new();
        for candidate in words.filter(|word| stands_out(word)).chain([joined.as_str()]) {
            match Self::read(candidate) {
                Ok(link) => return Ok(link),
                Err(error) => errors.push(error),
            }
        }
        let is_one_thing = text.trim().lines().count() == 1;
        let telling = errors.len() - usize::from(!is_one_thing);
        Err(errors
            .drain(..telling)
            .find(|it| *it != LinkError::NoLink)
            .unwrap_or(LinkError::NoLink))
    }
}

impl<T: LinkTarget> Link<T> {
    /// Reads an address, or what follows its `#`.
    pub fn read(address: &str) -> Result<Self, LinkError> {
        let (path, fragment) = match address.split_once('#') {
            // A title may have a # of its own.
            Some((before, _)) if before.contains('&') && !before.contains('/') => ("", address),
            parts => parts.unwrap_or(("", address)),
        };
        let path = path
            .split('?')
            .next()
            .unwrap_or_default()
            .trim_end_matches("index.html")
            .trim_end_matches(Page::FRAMED);
        let folder = path.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
        let is_it = |page: &Page| page.folder().strip_suffix('/') == Some(folder);
        Self::parse([Page::Lock, Page::Breach].into_iter().find(is_it), fragment)
    }
}

/// Whether a word among others is meant as a link, and is no hashtag, number or plain word.
fn stands_out(word: &str) -> bool {
    let first = word.split('&').next().unwrap_or_default();
    // A small version byte is an `A` in base64.
    let is_id = first.len() >= SHORTEST_ID
        && id::split(first).is_some_and(|(_, rest)| rest.starts_with('A'));
    let is_deal = matches!(
        first.strip_prefix('H').unwrap_or(first).as_bytes(),
        [b'1'..=b'9', b'-', _, _, _, _, b'-', _, _, _, _]
    );
    is_id
        || is_deal
        || word.find('#').is_some_and(|at| at > 0)
        || ["card=", "chain="].iter().any(|key| word.starts_with(key))
}
