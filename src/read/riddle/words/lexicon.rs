//! The tables of words, and finding a word in them.
//!
//! A line of a table is a meaning, then the words that have it. A meaning may have a shade, as in
//! `Digit.Singular`, or a value, as in `Half=3` and `Colour=R`. `_` joins a phrase, and `*` stands
//! for any of the table's `Endings`, or none. Numbers and positions without a value go in order
//! from 0, with `/` between the words for one of them and `-` for a gap.

use std::sync::LazyLock;

use super::spelling::atoms;
use super::word::{Shade, Word};

/// Each one's table. A language is known by its index.
pub const LANGUAGES: [&str; 16] = [
    include_str!("languages/english.txt"),
    include_str!("languages/spanish.txt"),
    include_str!("languages/portuguese.txt"),
    include_str!("languages/french.txt"),
    include_str!("languages/german.txt"),
    include_str!("languages/italian.txt"),
    include_str!("languages/dutch.txt"),
    include_str!("languages/russian.txt"),
    include_str!("languages/chinese.txt"),
    include_str!("languages/polish.txt"),
    include_str!("languages/turkish.txt"),
    include_str!("languages/indonesian.txt"),
    include_str!("languages/vietnamese.txt"),
    include_str!("languages/japanese.txt"),
    include_str!("languages/korean.txt"),
    include_str!("languages/swedish.txt"),
];
/// The index of the table of signs, which every language has.
const SIGNS: usize = LANGUAGES.len();
const SHELVES: usize = 256;

pub struct Entry {
    /// As [`atoms`] spells it.
    pub key: String,
    pub word: Word,
    pub shade: Shade,
    pub value: u32,
    /// Made from a stem and an ending, and so perhaps no real word.
    is_inflected: bool,
}

/// For each table, its entries shelved by their first character.
static LEXICON: LazyLock<Vec<Vec<Entry>>> = LazyLock::new(|| {
    let mut shelves: Vec<_> = (0..(SIGNS + 1) * SHELVES).map(|_| Vec::new()).collect();
    let tables = LANGUAGES.into_iter().chain([include_str!("languages/signs.txt")]);
    for (table, text) in tables.enumerate() {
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
        let (name, given) = name.split_once('=').unwrap_or((name, ""));
        let (name, shade) = name.split_once('.').unwrap_or((name, "Plain"));
        let given = given.parse().ok().or(given.chars().next().map(u32::from));
        let (Some(word), Some(shade)) = (Word::named(name), Shade::named(shade)) else {
            debug_assert_eq!(name, "Endings");
            endings = words;
            continue;
        };
        let is_ordered = given.is_none()
            && matches!(word, Word::Number | Word::Nth | Word::NthLast | Word::Stated);
        for (place, forms) in (0..).zip(words.split(' ')) {
            let value = if is_ordered { place } else { given.unwrap_or(0) };
            for form in forms.split(if is_ordered { '/' } else { ' ' }) {
                let stem = form.strip_suffix('*');
                let mut add = |text: &str, is_inflected| {
                    found(Entry { key: atoms(text).1, word, shade, value, is_inflected })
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
pub fn longest(language: usize, key: &str) -> Option<&'static Entry> {
    let rank = |entry: &Entry| (entry.key.len(), !entry.is_inflected, entry.shade != Shade::Plain);
    let mut best: Option<&Entry> = None;
    for table in [language, SIGNS] {
        for entry in &LEXICON[shelf(table, key)] {
            if key.starts_with(&entry.key) && best.is_none_or(|best| rank(entry) > rank(best)) {
                best = Some(entry);
            }
        }
    }
    best
}

/// What a mistyped word was meant to be, if all words one slip away with its first letter agree.
pub fn corrected(language: usize, key: &str) -> Option<&'static Entry> {
    let length = key.chars().count() - 1;
    let sum = |key: &str| key.bytes().map(usize::from).sum::<usize>();
    let mut near = LEXICON[shelf(language, key)].iter().filter(|entry| {
        // One slip turns a short word into too many others, unless it only swaps two letters.
        let is_plausible = match entry.word {
            Word::Edit | Word::Given => false,
            Word::Filler | Word::Aside | Word::Chat | Word::Hedge | Word::Formed => length > 5,
            Word::Colour | Word::Means => length > 5,
            Word::Bull | Word::Cow if entry.is_inflected && length > 5 => false,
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

/// The two words of a verdict that have run together in `key`, as in "inits".
pub fn parted(language: usize, key: &str) -> Option<[&'static Entry; 2]> {
    use Word::*;
    let whole = |part: &str| {
        let entry = longest(language, &format!("{} ", part.trim_end()))?;
        let is_common = [In, Is, And, But, Digit, Right, Wrong, Place].contains(&entry.word);
        (is_common || entry.shade == Shade::The && entry.key.len() > 2).then_some(entry)
    };
    let cuts = if (6..24).contains(&key.len()) { 2..key.len() - 2 } else { 0..0 };
    cuts.filter_map(|at| key.split_at_checked(at))
        .find_map(|(left, right)| Some([whole(left)?, whole(right)?]))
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
