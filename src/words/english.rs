//! Small pieces of English that both games' messages are built from.

pub(crate) const NUMBERS: [&str; 11] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

pub(crate) const ORDINALS: [&str; 8] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

/// "three", or "14" past ten.
pub(crate) fn number(count: usize) -> String {
    NUMBERS.get(count).map_or_else(|| count.to_string(), |word| (*word).to_owned())
}

/// "one digit", "two digits".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", number(count), by_count(count, "", "s"))
}

pub(crate) fn by_count<'a>(count: usize, one: &'a str, several: &'a str) -> &'a str {
    if count == 1 { one } else { several }
}

/// "a", "a and b", "a, b and c".
pub fn list(items: &[String], conjunction: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [rest @ .., last] => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}

pub(crate) fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// "12,000,000".
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// "1 lock", "1,200 locks".
pub fn figure(count: u32, one: &str, several: &str) -> String {
    format!("{} {}", grouped(count.into()), by_count(count as usize, one, several))
}

/// "3" or "1, 2 and 4", from indexes.
pub fn numbers(indexes: &[usize]) -> String {
    list(&indexes.iter().map(|index| (index + 1).to_string()).collect::<Vec<_>>(), "and")
}

/// "clue 3" or "clues 1, 2 and 4", from indexes.
pub fn numbered(noun: &str, indexes: &[usize]) -> String {
    format!("{noun}{} {}", by_count(indexes.len(), "", "s"), numbers(indexes))
}

/// "first or third", from indexes.
pub(crate) fn ordinals(indexes: impl IntoIterator<Item = usize>, conjunction: &str) -> String {
    let each: Vec<_> = indexes.into_iter().map(|index| ORDINALS[index].to_owned()).collect();
    list(&each, conjunction)
}
