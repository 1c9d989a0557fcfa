//! Real words, as the guesses and the answers of a lock of letters.

use std::str::SplitWhitespace;

use super::Recipe;
use crate::common::language::Language;
use crate::common::random::Random;
use crate::common::sort::Arrange;
use crate::lock::model::alphabet::{BLANK, SymbolKind};
use crate::lock::model::limits::{MAX_CODES_TO_REASON, WHEELS};
use crate::lock::{Alphabet, Clue, Code, Error, Lock};

/// Fewer words than this seldom tell one code from all the others.
const FEWEST_WORDS: usize = 30;
/// How many words are looked at for one that shares enough with the answer.
const LOOKED_AT: usize = 48;
/// As on most real word locks.
const LETTERS_ON_A_WHEEL: u64 = 10;

/// Editions rest on every word and its place, so a list never changes. Each has only words that
/// are spelled with A to Z, as a lock's wheels are. `LICENSE-WORDS` has their credits.
fn everyday_words(language: Language) -> SplitWhitespace<'static> {
    let list = match language {
        Language::English => include_str!("english.txt"),
        Language::Spanish => include_str!("spanish.txt"),
        Language::Portuguese => include_str!("portuguese.txt"),
        Language::French => include_str!("french.txt"),
        Language::German => include_str!("german.txt"),
        Language::Italian => include_str!("italian.txt"),
        Language::Dutch => include_str!("dutch.txt"),
        _ => "",
    };
    list.split_whitespace()
}

/// What guesses are drawn from.
#[derive(Clone, Default)]
pub(super) struct Vocabulary {
    /// The host's.
    own: Vec<Code>,
    everyday: Vec<Code>,
    /// How many guesses must be the host's.
    least_own: usize,
    /// Whether some guesses may be no words at all.
    is_lenient: bool,
}

impl Vocabulary {
    pub const NONE: Self =
        Self { own: Vec::new(), everyday: Vec::new(), least_own: 0, is_lenient: false };

    /// The everyday words that can be dialled, unless they are too few to be of use.
    pub fn everyday(lock: &Lock, language: Language, may_repeat: bool) -> Self {
        if SymbolKind::of(lock.alphabet()) != SymbolKind::Letter {
            return Self::NONE;
        }
        let words = everyday_words(language).filter_map(|word| dialled(lock, word));
        let everyday: Vec<_> = words.filter(|word| may_repeat || !word.has_repeats()).collect();
        if everyday.len() < FEWEST_WORDS { Self::NONE } else { Self { everyday, ..Self::NONE } }
    }

    /// Those to try in turn, from the nearest to what was asked for down to no words at all.
    pub fn choices(recipe: &Recipe) -> Vec<Self> {
        let own = Self { own: recipe.words.clone(), ..Self::NONE };
        let everyday =
            Self::everyday(&recipe.lock, recipe.language, recipe.guesses_repeat).everyday;
        let both = Self { everyday, ..own.clone() };
        let mut choices = Vec::new();
        choices.extend((own.own.len() > recipe.lock.wheels()).then_some(own));
        for least_own in (0..both.own.len().clamp(1, 4)).rev().filter(|_| !both.everyday.is_empty())
        {
            choices.push(Self { least_own, ..both.clone() });
        }
        choices.extend((!both.is_empty()).then_some(Self { is_lenient: true, ..both }));
        choices.push(Self::NONE);
        choices
    }

    pub fn is_empty(&self) -> bool {
        self.own.is_empty() && self.everyday.is_empty()
    }

    /// The work after which the next choice is tried. `None` for the last.
    pub fn patience(&self) -> Option<u64> {
        let is_demanding = self.least_own > 0 || self.everyday.is_empty() && !self.is_lenient;
        (!self.is_empty()).then_some(if is_demanding { 60_000_000 } else { 400_000_000 })
    }

    /// Whether these clues guess enough of the host's words.
    pub fn is_well_used(&self, clues: &[Clue]) -> bool {
        clues.iter().filter(|clue| self.is_own(clue)).count() >= self.least_own
    }

    pub fn is_own(&self, clue: &Clue) -> bool {
        matches!(clue, Clue::Guess { guess, .. } if self.own.contains(guess))
    }

    pub fn answer(&self, may_repeat: bool, random: &mut Random) -> Option<Code> {
        let words = [&self.own, &self.everyday].into_iter().find(|words| !words.is_empty())?;
        (0..LOOKED_AT).map(|_| random.pick(words)).find(|word| may_repeat || !word.has_repeats())
    }

    /// A word with about so many of the answer's symbols, and so many of them in place.
    pub fn sharing(
        &self,
        answer: &Code,
        (shared, in_place): (usize, usize),
        random: &mut Random,
    ) -> Option<Code> {
        if self.is_empty() || self.is_lenient && random.one_in(3) {
            return None;
        }
        if !self.own.is_empty() && (self.everyday.is_empty() || !random.one_in(3)) {
            return Some(random.pick(&self.own));
        }
        let distance = |word: &Code| {
            let (bulls, cows) = answer.score(word);
            shared.abs_diff((bulls + cows).into()) + in_place.abs_diff(bulls.into())
        };
        let words = (0..LOOKED_AT).map(|_| random.pick(&self.everyday));
        words.filter(|word| word != answer).min_by_key(distance)
    }
}

/// `word` in either case, with blanks after it if it is short.
fn dialled(lock: &Lock, word: &str) -> Option<Code> {
    let letters = word.chars().chain(std::iter::repeat(BLANK));
    let mut code = Some(Code::lowest(lock.wheels())).filter(|code| word.len() <= code.len())?;
    for (symbol, letter) in code.symbols_mut().iter_mut().zip(letters) {
        let alphabet = lock.alphabet();
        *symbol = alphabet.symbol(letter).or(alphabet.symbol(letter.to_ascii_lowercase()))?;
    }
    lock.can_dial(&code).then_some(code)
}

/// As many as a real lock has, or fewer where that would be too many codes to reason about.
pub(crate) fn letters_on_a_wheel(wheels: usize) -> usize {
    let is_small_enough = |size: &u64| size.saturating_pow(wheels as u32) <= MAX_CODES_TO_REASON;
    (2..=LETTERS_ON_A_WHEEL).rfind(is_small_enough).unwrap_or(2) as usize
}

/// A word lock for a host who has none. Its wheels spell as many of `words` as they can, from the
/// first, then some that say much about the first, and are filled up with the letters that the
/// language has most often in each place.
pub(crate) fn lock_for(wheels: usize, words: &[String], language: Language) -> Result<Lock, Error> {
    if !WHEELS.contains(&wheels) {
        return Err(Error::WheelCount(wheels));
    }
    let size = letters_on_a_wheel(wheels);
    let mut chosen = vec![Vec::new(); wheels];
    let is_plain = |word: &&String| word.bytes().all(|letter| letter.is_ascii_alphabetic());
    let words = words.iter().filter(is_plain).filter(|word| word.len() == wheels);
    let mut words: Vec<_> = words.map(|word| word.to_ascii_uppercase()).collect();
    words.extend(words.first().map(|first| telling_words(first, language)).unwrap_or_default());
    for word in words.into_iter().map(String::into_bytes) {
        if chosen.iter().zip(&word).all(|(own, letter)| own.len() < size || own.contains(letter)) {
            for (own, letter) in chosen.iter_mut().zip(word) {
                own.extend((!own.contains(&letter)).then_some(letter));
            }
        }
    }
    let filled = |(wheel, own): (usize, &Vec<u8>)| {
        let mut uses = [0; 26];
        for word in everyday_words(language).filter(|word| word.len() == wheels.clamp(3, 7)) {
            uses[usize::from(word.as_bytes()[wheel.min(word.len() - 1)] - b'A')] += 1;
        }
        let mut letters: Vec<_> = (b'A'..=b'Z').collect();
        letters.arrange_by_key(|letter| (!own.contains(letter), -uses[usize::from(letter - b'A')]));
        letters[..size].sort_unstable();
        letters[..size].iter().copied().map(char::from).collect::<String>().parse::<Alphabet>()
    };
    Lock::with_wheels(chosen.iter().enumerate().map(filled).collect::<Result<_, _>>()?)
}

/// Everyday words that make plain clues to `code`: two with nothing right, and for each wheel one
/// that has it in place with little misplaced.
fn telling_words(code: &str, language: Language) -> Vec<String> {
    let has_no_repeat = |word: &&str| word.char_indices().all(|(at, it)| !word[..at].contains(it));
    let words = everyday_words(language).filter(|word| word.len() == code.len());
    let words: Vec<_> = words.filter(has_no_repeat).collect();
    let worth = |word: &&&str| {
        let tiles = word.chars().zip(code.chars());
        tiles
            .map(|(own, right)| if own == right { 1 } else { -2 * i32::from(code.contains(own)) })
            .sum::<i32>()
    };
    let misses = words.iter().filter(|word| !word.contains(|it| code.contains(it))).take(2);
    let placing = |wheel| {
        words.iter().filter(|it| it[wheel..=wheel] == code[wheel..=wheel]).max_by_key(worth)
    };
    misses.chain((0..code.len()).filter_map(placing)).map(|&word| word.to_owned()).collect()
}

/// Whether the English list has this word, which is in capitals.
pub(crate) fn is_everyday(word: &str) -> bool {
    everyday_words(Language::English).any(|listed| listed == word)
}
