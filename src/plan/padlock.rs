//! A host's lock as it is typed, and the lock that this comes to.

use serde::{Deserialize, Serialize};

use super::is_default;
use super::kind::with_symbols;
use crate::common::language::Language;
use crate::common::message::Message;
use crate::common::text::excerpt;
use crate::handout::Hardness;
use crate::lock::internal::{
    LETTERS, LockKind, MAX_CODES_TO_REASON, MAX_WHEELS, SymbolKind, comes_naturally, kinds_for,
    letters_on_a_wheel, lock_for,
};
use crate::lock::wording::spell_wheels;
use crate::lock::{self, Alphabet, Code, Edition, Kind, Lock, Recipe};
use crate::read::typed::{typed_alphabet, typed_code, typed_symbols};

/// How many wheels of A to Z are within the limit on codes, and how many make a quick puzzle.
const POSSIBLE_WHEELS: usize = 5;
const PLEASANT_WHEELS: usize = 4;
const MAX_WORDS: usize = 500;
/// How many of the words that are left out get named.
const WORDS_NAMED: usize = 6;
const USED_WORDS_NAMED: usize = 20;

/// Anything may be left empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a lock, such as {\"code\": \"4071\"}")]
pub struct Padlock {
    /// It gives the lock its usual symbols, and says how to read "UUDLR" or "red red blue".
    #[serde(skip_serializing_if = "is_default")]
    pub kind: Option<LockKind>,
    #[serde(skip_serializing_if = "is_default")]
    pub code: String,
    #[serde(skip_serializing_if = "is_default")]
    pub wheels: Option<usize>,
    /// The symbols of every wheel.
    #[serde(skip_serializing_if = "is_default")]
    pub alphabet: String,
    /// Or those of each in turn.
    #[serde(skip_serializing_if = "is_default")]
    pub wheel_symbols: Vec<String>,
    /// To guess with, before everyday ones.
    #[serde(skip_serializing_if = "is_default")]
    pub words: Vec<String>,
    /// The names of the kinds of clue that are switched off.
    #[serde(skip_serializing_if = "is_default")]
    pub without: Vec<String>,
}

/// A [`Padlock`] that was found sound.
pub struct Prepared {
    pub lock: Lock,
    pub code: Option<Code>,
    pub words: Vec<Code>,
    pub kinds: Vec<Kind>,
    language: Language,
    /// Whole sentences, on what was chosen or left out.
    pub notes: Vec<Message>,
}

impl Padlock {
    /// A word lock gets its everyday words, and letters that suit them, from the `language`.
    pub fn prepare(&self, language: Language) -> Result<Prepared, Message> {
        self.prepare_for(Edition::LATEST.number(), language)
    }

    /// Before edition 3, everyday words are always English, and no letters are added to a word's own.
    pub fn prepare_for(&self, edition: u8, language: Language) -> Result<Prepared, Message> {
        let language = if edition >= 3 { language } else { Language::English };
        let typed = self.spelled_out()?;
        if self.words.len() > MAX_WORDS {
            return Err(message!("plan-many-words", most = MAX_WORDS, found = self.words.len()));
        }
        let mut notes = Vec::new();
        let lock = typed.lock(self.usual_wheels(), edition, language, &mut notes)?;
        let words = typed.words_on(&lock, &mut notes);
        let banned: Vec<Kind> =
            self.without.iter().map(|it| it.parse()).collect::<Result<_, _>>()?;
        let kinds = kinds_for(&lock).filter(|kind| !banned.contains(kind));
        let code = typed.code_on(&lock)?;
        Ok(Prepared { code, kinds: kinds.collect(), lock, words, language, notes })
    }

    /// The words that the lock spells. The notes say why the others are left out.
    fn words_on(&self, lock: &Lock, notes: &mut Vec<Message>) -> Vec<Code> {
        let (mut words, mut misfits, mut unspelled) = (Vec::new(), Vec::new(), Vec::new());
        let quoted = |word| message!("plan-quoted-word", word = excerpt(word));
        for word in &self.words {
            match typed_code(lock, word) {
                Ok(code) => words.extend((!words.contains(&code)).then_some(code)),
                Err(_) if word.chars().count() != lock.wheels() => misfits.push(quoted(word)),
                Err(_) => unspelled.push(quoted(word)),
            }
        }
        // It lets the host see a heading that was taken for a word, or a file in another encoding.
        let taken = words.iter().map(|word| Message::verbatim(lock.spell(word))).collect();
        notes.extend(naming(message!("plan-words-taken"), taken, USED_WORDS_NAMED));
        let misfit = message!("plan-words-misfit", wheels = lock.wheels());
        notes.extend(naming(misfit, misfits, WORDS_NAMED));
        notes.extend(naming(message!("plan-words-unspelled"), unspelled, WORDS_NAMED));
        words
    }

    /// A lock of the letters that are typed, if those go beyond A to Z and are few enough. A code
    /// within A to Z may be a real padlock's, so then the words have no say.
    fn with_foreign_letters(&self, wheels: usize, edition: u8) -> Option<Lock> {
        let capital = |letter: char| match Vec::from_iter(letter.to_uppercase())[..] {
            [capital] => capital,
            _ => letter,
        };
        let letters_of = |word: &str| -> Vec<_> {
            word.chars().filter(|it| it.is_alphabetic()).map(capital).collect()
        };
        let (code, words) =
            (letters_of(&self.code), self.words.iter().map(|word| letters_of(word)));
        let fitting = words.filter(|word| word.len() == wheels).flatten();
        let mut letters: Vec<_> = fitting.chain(code.clone()).collect();
        letters.sort_unstable();
        letters.dedup();
        let is_foreign = match self.code.trim() {
            "" => !letters.iter().all(char::is_ascii),
            _ => !code.iter().all(char::is_ascii),
        };
        (is_foreign && self.alphabet.is_empty()).then_some(())?;
        if edition >= 3 {
            fill_up(&mut letters, wheels);
        }
        let lock = Lock::new(wheels, String::from_iter(letters).parse().ok()?).ok()?;
        (lock.code_count() <= MAX_CODES_TO_REASON).then_some(lock)
    }

    /// The code, if one is typed.
    pub fn code_on(&self, lock: &Lock) -> Result<Option<Code>, Message> {
        let code = with_symbols(LockKind::of(lock.alphabet()), &self.code)?;
        let code = (!code.trim().is_empty()).then(|| typed_code(lock, &code));
        code.transpose().map_err(|cause| message!("plan-code-misfit", cause = Message::from(cause)))
    }

    fn lock(
        &self,
        usual_wheels: usize,
        edition: u8,
        language: Language,
        notes: &mut Vec<Message>,
    ) -> Result<Lock, Message> {
        if !self.wheel_symbols.is_empty() {
            return self.with_own_wheels();
        }
        let is_of_words = self.code.contains(char::is_alphabetic) || self.has_words();
        let alphabet = match self.alphabet.as_str() {
            "" if is_of_words => LETTERS.parse()?,
            "" => Alphabet::digits(),
            typed => typed_alphabet(typed)?,
        };
        let spelled = |text: &String| typed_symbols(&alphabet, text);
        let words: Vec<_> = [&self.code].into_iter().chain(&self.words).map(spelled).collect();
        let lengths: Vec<_> = words.iter().map(|word| word.chars().count()).collect();
        let uses = |length: &&usize| lengths[1..].iter().filter(|it| it == length).count();
        let wheels = match (self.wheels, lengths[0]) {
            (Some(wheels), _) => wheels,
            (None, 0) => lengths[1..].iter().max_by_key(uses).copied().unwrap_or(usual_wheels),
            (None, 1) => return Err(message!("plan-code-length", most = MAX_WHEELS)),
            (None, length) => length,
        };
        if let Some(lock) = self.with_foreign_letters(wheels, edition) {
            return Ok(lock);
        }
        let most = if self.alphabet.is_empty() { PLEASANT_WHEELS } else { POSSIBLE_WHEELS };
        if alphabet.to_string() != LETTERS || wheels <= most {
            return Ok(Lock::new(wheels, alphabet)?);
        }
        let lock = lock_for(wheels, &words, language)?;
        notes.push(message!("plan-fewer-letters", wheels = wheels, symbols = spell_wheels(&lock)));
        Ok(lock)
    }

    fn with_own_wheels(&self) -> Result<Lock, Message> {
        let wheel = |(number, typed): (usize, &String)| {
            // A lock's letters are capitals, however they are typed.
            let alphabet =
                typed_alphabet(&typed.replace(',', "")).and_then(|it| match SymbolKind::of(&it) {
                    SymbolKind::Letter => it.to_string().to_uppercase().parse(),
                    _ => Ok(it),
                });
            alphabet.map_err(|cause| {
                message!("plan-in-wheel", wheel = number, cause = Message::from(cause))
            })
        };
        let each: Vec<_> = (1..).zip(&self.wheel_symbols).map(wheel).collect::<Result<_, _>>()?;
        match self.wheels {
            _ if !self.alphabet.is_empty() => Err(message!("plan-alphabet-and-wheels")),
            Some(wheels) if wheels != each.len() => {
                Err(lock::Error::WheelsListed { listed: each.len(), wheels }.into())
            }
            _ => Ok(Lock::with_wheels(each)?),
        }
    }
}

/// Adds common letters of the same script, since a lock of only a word's own gives the word away.
fn fill_up(letters: &mut Vec<char>, wheels: usize) {
    let is_cyrillic = |letter: &char| ('Ѐ'..='ӿ').contains(letter);
    let common = if letters.iter().all(is_cyrillic) {
        "ОЕАИНТСРВЛ"
    } else if letters.iter().any(char::is_ascii) {
        "EARNITOSLU"
    } else {
        return;
    };
    let unused = Vec::from_iter(common.chars().filter(|letter| !letters.contains(letter)));
    let room = letters_on_a_wheel(wheels).saturating_sub(letters.len());
    letters.extend(unused.into_iter().take(room));
    letters.sort_unstable();
}

/// A `note` with the `most` words that it names. `None` of no words.
fn naming(note: Message, mut words: Vec<Message>, most: usize) -> Option<Message> {
    let count = words.len();
    if count > most {
        words.splice(most - 1.., [message!("plan-more-words")]);
    }
    (count > 0).then(|| note.with("count", count).with("words", Message::and(words)))
}

impl Prepared {
    /// With no wish but those of the padlock itself.
    pub fn recipe(&self) -> Recipe {
        let recipe = Recipe::new(self.lock.clone()).kinds(&self.kinds).words(&self.words);
        self.code.into_iter().fold(recipe.everyday_words_in(self.language), Recipe::code)
    }

    pub(super) fn recipe_at(&self, level: Hardness, edition: u8) -> Result<Recipe, Message> {
        let mut recipe = self.recipe().edition(Edition::new(edition)?);
        // From edition 3 on the clues suit the lock, also where they go pin by pin.
        if edition >= 3 {
            let natural = self.kinds.iter().copied().filter(|&it| comes_naturally(it, &self.lock));
            recipe = recipe.kinds(&Vec::from_iter(natural));
        }
        Ok(match level.difficulty() {
            Some(difficulty) => recipe.difficulty(difficulty),
            None => recipe.gentle(),
        })
    }
}
