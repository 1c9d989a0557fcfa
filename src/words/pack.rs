use crate::common::message::Message;

/// A name or a line from a pack. Those of our own packs are translated, by their first five words.
pub fn pack_phrase(text: &str) -> Message {
    let words = text.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    let key = Vec::from_iter(words.take(5)).join("-").to_ascii_lowercase();
    message!("pack-phrase", key = key, text = text)
}
