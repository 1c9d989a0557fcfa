//! The lines that we print ourselves, which must read back whatever the lock's symbols are.

use crate::common::text::labelled;
use crate::lock::model::kind::kinds_for;
use crate::lock::model::limits::{MAX_CLUES, SYMBOLS};
use crate::lock::{Clue, Direction, Error, Kind, Lock, Majority, Property};
use crate::words::formula::IN_SIGNS;
use crate::words::{BETWEEN_WHEELS, Language, lock_summary, sentence};

/// The lock in a line such as `Lock: 3 wheels of ABCDEF` or `3 letters, A–F, may repeat`.
pub fn lock(line: &str) -> Option<Result<Lock, Error>> {
    if let Some(lock) = summarised(line) {
        return Some(Ok(lock));
    }
    let (wheels, rest) = labelled(line, "Lock")?.split_once(' ')?;
    let alphabet = rest.strip_prefix("wheels of ")?;
    let alphabet = alphabet.strip_suffix(" (repeats allowed)").unwrap_or(alphabet);
    let wheels =
        wheels.parse().ok().filter(|_| !alphabet.replace(BETWEEN_WHEELS, "").contains(' '))?;
    // Nobody means three symbols by "1-6".
    if let [b'0'..=b'9', b'-', b'0'..=b'9'] | [b'A', b'-', b'B'..=b'Z'] = alphabet.as_bytes()
        && !rest.ends_with(')')
    {
        return None;
    }
    Some(lock_with(wheels, alphabet))
}

/// From the symbols of all its wheels, or of each in turn.
pub fn lock_with(wheels: usize, symbols: &str) -> Result<Lock, Error> {
    if !symbols.contains(BETWEEN_WHEELS) {
        return Lock::new(wheels, symbols.parse()?);
    }
    Lock::parse_wheels(wheels, symbols.split(BETWEEN_WHEELS))
}

/// The lock whose summary is just this line.
fn summarised(line: &str) -> Option<Lock> {
    let mut words = line.split(' ');
    let (wheels, symbols) = (words.next()?.parse().ok()?, words.nth(1)?.strip_suffix(',')?);
    let mut characters = symbols.chars();
    let run: String = match [(); 4].map(|()| characters.next()) {
        [Some(first), Some('–'), Some(last), None] => {
            (first..=last).take(*SYMBOLS.end()).collect()
        }
        _ => String::new(),
    };
    [run.as_str(), symbols].into_iter().find_map(|symbols| {
        Lock::new(wheels, symbols.parse().ok()?).ok().filter(|lock| lock_summary(lock) == line)
    })
}

/// Whether it is a line that a handout's text has above our heading, or below the clues.
pub fn is_of_handout(language: Language, line: &str, is_above: bool) -> bool {
    if is_above {
        return ["title", "story"].iter().any(|key| language.labelled(key, line).is_some());
    }
    let turns =
        language.labelled("add", line).and_then(|it| it.split_once(language.phrase("stop")));
    turns.is_some_and(|(turns, _)| turns.bytes().all(|byte| byte == b' ' || byte.is_ascii_digit()))
        || language.labelled("play", line).is_some_and(|link| link.starts_with("http"))
}

/// Whether it is a line that we print beside a puzzle, and that is no clue.
pub fn is_caption(line: &str) -> bool {
    let is_one_word = |label| labelled(line, label).is_some_and(|value| !value.contains(' '));
    is_one_word("Id")
        || is_one_word("Answer")
        || ["Difficulty", "Seed"].iter().any(|label| labelled(line, label).is_some())
}

/// `line` without a number such as "3." in front.
pub fn unnumbered(line: &str) -> &str {
    let is_label = |label: &str| {
        let number = label.strip_suffix('.').and_then(|number| number.parse().ok());
        !label.starts_with('0') && number.is_some_and(|number: usize| number <= MAX_CLUES)
    };
    line.split_once(' ').filter(|(label, _)| is_label(label)).map_or(line, |(_, rest)| rest)
}

/// The code of `lock` that a line starts with, and the rest of the line.
pub fn guess<'a>(lock: &Lock, line: &'a str) -> Option<(&'a str, &'a str)> {
    let (first, rest) = line.split_once(' ')?;
    let guess = first.strip_suffix(':').unwrap_or(first);
    let is_word = guess == first && guess.bytes().any(|byte| byte.is_ascii_lowercase());
    (!lock.alphabet().is_numeric() && !is_word && lock.code(guess).is_ok()).then_some((guess, rest))
}

/// Compares the line with the sentence of every clue that it could be, so the wording exists once.
/// Guesses and relations are left to the grammar.
pub fn clue(lock: &Lock, line: &str) -> Option<Result<Clue, Error>> {
    let line = unnumbered(line);
    if let Some(formula) = formula(line) {
        return Some(formula.parse().map(|formula| Clue::Formula { formula }));
    }
    let mut words = line.split(' ');
    let opens =
        matches!(words.next()?, "The" | "There" | "All" | "No" | "From" | "Every" | "Exactly");
    if !opens || line.len() < "The code contains no 0".len() {
        return None;
    }
    let counts = (0..=10).chain(words.find_map(|word| word.parse().ok()));
    let kinds = kinds_for(lock);
    let is_it = |sentence: String| sentence == line || sentence.strip_suffix('.') == Some(line);
    kinds
        .flat_map(|kind| candidates(lock, kind, counts.clone()))
        .find(|clue| is_it(sentence(lock, clue)))
        .map(Ok)
}

/// One in our own syntax, after the words that we print before it or "Formula:".
fn formula(line: &str) -> Option<&str> {
    let signs = line.get(1..)?.strip_prefix(&IN_SIGNS[1..]).and_then(|rest| rest.split_once(", "));
    Some(signs.map(|it| it.1).or(labelled(line, "Formula"))?.trim_end_matches('.'))
}

pub fn candidates(lock: &Lock, kind: Kind, counts: impl Iterator<Item = u8>) -> Vec<Clue> {
    fn either<T: Copy>(
        values: impl IntoIterator<Item = T>,
        clue: fn(T, bool) -> Clue,
    ) -> Vec<Clue> {
        values.into_iter().flat_map(|value| [clue(value, true), clue(value, false)]).collect()
    }
    match kind {
        Kind::Has => {
            either(lock.alphabet().all().iter(), |symbol, holds| Clue::Has { symbol, holds })
        }
        Kind::SumIs => either(Property::ALL, |property, holds| Clue::SumIs { property, holds }),
        Kind::Order => either([Direction::Ascending, Direction::Descending], |direction, holds| {
            Clue::Order { direction, holds }
        }),
        Kind::Parity => [Majority::Odd, Majority::Even, Majority::Neither]
            .map(|more| Clue::Parity { more })
            .into(),
        Kind::Distinct => counts.map(|count| Clue::Distinct { count }).collect(),
        Kind::Neighbours => counts.map(|count| Clue::Neighbours { count }).collect(),
        Kind::Guess | Kind::Sum | Kind::Linear | Kind::Formula => Vec::new(),
    }
}
