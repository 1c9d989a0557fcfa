use crate::common::message::Message;

/// A name or a line from a pack. It is translated only if it is, word for word, one of our own.
pub fn pack_phrase(text: &str) -> Message {
    let is_gap = |it: char| it == '’' || it.is_ascii() && !it.is_ascii_alphanumeric();
    let words = text.split(is_gap).filter(|word| !word.is_empty());
    let key = Vec::from_iter(words).join("-").to_ascii_lowercase();
    message!("pack-phrase", key = key, text = text)
}
