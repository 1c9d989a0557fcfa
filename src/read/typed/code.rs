//! A code or an alphabet as someone types it into a field or after a flag.

use crate::lock::model::alphabet::{BLANK, LETTERS};
use crate::lock::{Alphabet, Code, Error, Lock};

/// Keyboards put one after an emoji, to ask for it in colour or as text.
const SELECTORS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];
/// What people put between the symbols of a code.
const SEPARATORS: [char; 6] = ['-', '–', ',', '.', '/', '·'];

fn is_filler(next: &char) -> bool {
    next.is_whitespace() || SELECTORS.contains(next) || SEPARATORS.contains(next)
}

pub(crate) fn without_fillers(text: &str) -> String {
    text.chars().filter(|next| !is_filler(next)).collect()
}

/// Reads an alphabet, passing over spaces.
pub fn typed_alphabet(text: &str) -> Result<Alphabet, Error> {
    let is_symbol = |next: &char| !next.is_whitespace() && !SELECTORS.contains(next);
    let symbols: String = text.chars().filter(is_symbol).collect();
    // A flag, or an emoji with a skin tone or a joiner, would fall apart on the wheel.
    let is_part = |next| matches!(next, '🇦'..='🇿' | '🏻'..='🏿' | '\u{200d}' | '\u{20e3}');
    if symbols.contains(is_part) { Err(Error::CompoundSymbol) } else { symbols.parse() }
}

/// The symbols of a typed code: without separators, and in the alphabet's own case.
pub fn typed_symbols(alphabet: &Alphabet, text: &str) -> String {
    let has = |symbol: &char| alphabet.symbol(*symbol).is_some();
    let own = |typed: char| {
        let mut spellings =
            [typed].into_iter().chain(typed.to_uppercase()).chain(typed.to_lowercase());
        spellings.find(has).unwrap_or(typed)
    };
    text.chars().filter(|next| has(next) || !is_filler(next)).map(own).collect()
}

/// Reads a code such as "0-4-2". A short word gets blanks, on the last wheels that have them.
pub fn typed_code(lock: &Lock, text: &str) -> Result<Code, Error> {
    let mut symbols = typed_symbols(lock.alphabet(), text);
    let unset = symbols.chars().count()..lock.wheels();
    if unset.clone().all(|wheel| lock.wheel(wheel).symbol(BLANK).is_some()) {
        symbols.extend(unset.map(|_| BLANK));
    }
    lock.code(&symbols)
}

/// The lock that one guess points to: of the `known` alphabet if that will do, else of digits or
/// of letters.
pub fn lock_for_guess(guess: &str, known: Option<&Alphabet>) -> Result<Lock, Error> {
    let letters = LETTERS.parse()?;
    let on = |alphabet: Alphabet| {
        let lock = Lock::new(typed_symbols(&alphabet, guess).chars().count(), alphabet)?;
        typed_code(&lock, guess).map(|_| lock)
    };
    let first = on(known.cloned().unwrap_or_else(Alphabet::digits));
    first.or_else(|error| on(Alphabet::digits()).or_else(|_| on(letters)).map_err(|_| error))
}
