//! The tables of words, and finding a word in them.
//!
//! A line of a table is a meaning, then the words that have it. `_` joins a phrase, and `*` stands
//! for any of the table's `Endings`, or none. Numbers and positions go in order from 0, with `/`
//! between the words for one of them and `-` for a gap.

use std::sync::LazyLock;

use super::spelling::atoms;
use super::word::Word;

const TABLES: [&str; 8] = [
    include_str!("languages/english.txt"),
    include_str!("languages/spanish.txt"),
    include_str!("languages/portuguese.txt"),
    include_str!("languages/french.txt"),
    include_str!("languages/german.txt"),
    include_str!("languages/russian.txt"),
    include_str!("languages/chinese.txt"),
    include_str!("languages/signs.txt"),
];

/// A language is its table's index. The last table, of signs, serves them all.
pub(super) const LANGUAGES: usize = TABLES.len() - 1;
const SHELVES: usize = 256;

pub(super) struct Entry {
    /// As [`atoms`] spells it.
    pub key: String,
    pub word: Word,
    pub value: u32,
    /// Made from a stem and an ending, and so perhaps no real word.
    is_inflected: bool,
}

/// For each table, its entries shelved by their first character.
static LEXICON: LazyLock<Vec<Vec<Entry>>> = LazyLock::new(|| {
    let mut shelves = Vec::new();
    shelves.resize_with(TABLES.len() * SHELVES, Vec::new);
    for (table, text) in TABLES.iter().enumerate() {
        each_entry(text, &mut |entry| shelves[shelf(table, &entry.key)].push(entry));
    }
    shelves
});

fn shelf(table: usize, key: &str) -> usize {
    table * SHELVES + key.chars().next().map_or(0, |first| first as usize % SHELVES)
}

fn each_entry(table: &str, found: &mut dyn FnMut(Entry)) {
    let mut endings = "";
    for (name, words) in table.split('\n').filter_map(|line| line.split_once(' ')) {
        let Some(word) = Word::named(name) else {
            debug_assert_eq!(name, "Endings");
            endings = words;
            continue;
        };
        let is_ordered = matches!(word, Word::Number | Word::Nth | Word::NthLast | Word::Stated);
        for (place, forms) in (0..).zip(words.split(' ')) {
            let value = if is_ordered { place } else { 0 };
            for form in forms.split(if is_ordered { '/' } else { ' ' }) {
                let stem = form.strip_suffix('*');
                let mut add = |text: &str, is_inflected| {
                    found(Entry { key: atoms(text).1, word, value, is_inflected })
                };
                if !(is_ordered && form == "-") {
                    add(stem.unwrap_or(form), false);
                }
                if let Some(stem) = stem {
                    endings.split(' ').for_each(|ending| add(&(stem.to_owned() + ending), true));
                }
            }
        }
    }
}

/// The longest word or phrase that `key` starts with.
pub(super) fn longest(language: usize, key: &str) -> Option<&'static Entry> {
    let rank = |entry: &Entry| 2 * entry.key.len() + usize::from(!entry.is_inflected);
    let mut best: Option<&Entry> = None;
    for table in [language, LANGUAGES] {
        for entry in &LEXICON[shelf(table, key)] {
            if key.starts_with(&entry.key) && best.is_none_or(|best| rank(entry) > rank(best)) {
                best = Some(entry);
            }
        }
    }
    best
}

/// What a mistyped word was meant to be: every word one slip away that starts alike must agree.
pub(super) fn corrected(language: usize, key: &str) -> Option<&'static Entry> {
    let length = key.chars().count() - 1;
    let sum = |key: &str| key.bytes().map(usize::from).sum::<usize>();
    let mut near = LEXICON[shelf(language, key)].iter().filter(|entry| {
        // One slip turns a short word into too many others, unless it only swaps two letters.
        let is_plausible = match entry.word {
            Word::Filler | Word::Chat => length > 5,
            Word::Digit | Word::Place | Word::Right | Word::Wrong if length == 4 => true,
            _ => length > 4 || length > 2 && sum(&entry.key) == sum(key),
        };
        is_plausible
            && entry.key.len().abs_diff(key.len()) <= 2
            && strsim::osa_distance(&entry.key, key) == 1
    });
    let first = near.next()?;
    near.all(|other| (other.word, other.value) == (first.word, first.value)).then_some(first)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_is_a_word_with_one_meaning() {
        for shelf in LEXICON.iter() {
            let listed: Vec<_> = shelf.iter().filter(|entry| !entry.is_inflected).collect();
            for (index, entry) in listed.iter().enumerate() {
                let clashes = |other: &&Entry| other.key == entry.key && other.word != entry.word;
                assert!(!entry.key.is_empty());
                assert!(!listed[..index].iter().any(clashes), "{}", entry.key);
            }
        }
    }
}
