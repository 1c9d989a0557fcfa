//! Making fair puzzles.

mod arithmetic;
pub(super) mod class_set;
mod cleverest;
mod draw;
mod edition_1;
mod edition_2;
mod edition_3;
mod gentle;
mod hopeless;
mod pins;
mod rejected;
pub(super) mod review;
mod suggest;
pub(crate) mod words;

use std::ops::RangeInclusive;

pub use self::arithmetic::is_arithmetic;
pub(crate) use self::cleverest::cleverest;
pub use self::edition_2::{band, effort as effort_in_edition_2};
use self::gentle::Opening;
use self::hopeless::is_hopeless;
use self::words::Vocabulary;
use super::model::kind::{KINDS, kinds_for};
use super::{Clue, Code, Difficulty, Error, Grade, Kind, Lock, Puzzle, Technique};
use crate::common::language::Language;

crate::common::edition::editions!(Error, 3);

/// What kind of puzzle to make.
#[derive(Clone, Debug)]
#[must_use]
pub struct Recipe {
    edition: Edition,
    lock: Lock,
    difficulty: Option<Difficulty>,
    kinds: Vec<Kind>,
    code: Option<Code>,
    code_repeats: bool,
    guesses_repeat: bool,
    gentle: bool,
    pins: bool,
    opening: Opening,
    cut: Option<RangeInclusive<u8>>,
    others: usize,
    technique: Option<Technique>,
    words: Vec<Code>,
    /// Of the everyday words.
    language: Language,
}

/// A puzzle with one solution, that solution, and its grade.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    puzzle: Puzzle,
    answer: Code,
    grade: Grade,
    making: Vec<(Clue, u64)>,
}

/// Every clue as it was drawn, needless ones too, with the codes that it left. It is empty for a
/// puzzle that edition 1's method made.
pub fn making(made: &Generated) -> &[(Clue, u64)] {
    &made.making
}

impl Generated {
    /// The lock and its clues.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The one code that fits.
    pub fn answer(&self) -> Code {
        self.answer
    }

    /// How hard it is.
    pub fn grade(&self) -> Grade {
        self.grade
    }
}

impl Recipe {
    /// Any difficulty and any code, with every kind of clue that suits the lock, from edition 1.
    pub fn new(lock: Lock) -> Self {
        let kinds = kinds_for(&lock).collect();
        Self {
            edition: Edition::FIRST,
            lock,
            difficulty: None,
            kinds,
            code: None,
            code_repeats: true,
            guesses_repeat: false,
            gentle: false,
            pins: false,
            opening: Opening::Miss,
            cut: None,
            others: 0,
            technique: None,
            words: Vec::new(),
            language: Language::English,
        }
    }

    /// Uses this edition of the generator.
    pub fn edition(self, edition: Edition) -> Self {
        Self { edition, ..self }
    }

    /// Asks for exactly this difficulty.
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty: Some(difficulty), ..self }
    }

    /// Allows only these kinds of clue.
    pub fn kinds(self, kinds: &[Kind]) -> Self {
        Self { kinds: KINDS.iter().copied().filter(|kind| kinds.contains(kind)).collect(), ..self }
    }

    /// Makes this code the answer.
    pub fn code(self, code: Code) -> Self {
        Self { code: Some(code), ..self }
    }

    /// Keeps the answer from repeating a symbol. The clues single it out without that knowledge.
    pub fn no_repeats(self) -> Self {
        Self { code_repeats: false, ..self }
    }

    /// Lets a guess repeat a symbol even where the alphabet is long enough to avoid it.
    pub fn repeats_in_guesses(self) -> Self {
        Self { guesses_repeat: true, ..self }
    }

    /// For children and tutorials: easy, with the clues in solving order and spare ones allowed.
    /// It opens with a guess in which nothing is right, if the code leaves room for one.
    pub fn gentle(self) -> Self {
        Self { gentle: true, ..self }
    }

    /// Asks for a lock that is played pin by pin: its clues turn up in order, from
    /// [`Puzzle::face_up`] on, and each lets one more thing be proved. Such locks number their own
    /// editions: this takes their newest, unless [`edition`](Self::edition) comes after it.
    pub fn pins(self) -> Self {
        Self { pins: true, edition: Edition::FIRST, ..self }
    }

    /// The newest edition that makes this kind of puzzle.
    pub fn newest_edition(&self) -> Edition {
        if self.pins { Edition::FIRST } else { Edition::LATEST }
    }

    /// Has each clue strike out a share of the codes that are left when it is drawn, in percent.
    /// It needs edition 2 or later.
    pub fn cut(self, percent: RangeInclusive<u8>) -> Self {
        Self { cut: Some(percent), ..self }
    }

    /// Asks for at least this many clues that are no guesses. It needs edition 2 or later.
    pub fn others(self, count: usize) -> Self {
        Self { others: count, ..self }
    }

    /// Asks for a puzzle whose explanation has a step with this technique. It needs edition 2 or later.
    pub fn technique(self, technique: Technique) -> Self {
        Self { technique: Some(technique), ..self }
    }

    /// Draws guesses from these codes first, such as the words of a spelling list, and the answer
    /// too unless it is given. It needs edition 2 or later, which on a lock of letters otherwise
    /// draws everyday English words. No clue rests on the answer being a word.
    pub fn words(self, words: &[Code]) -> Self {
        Self { words: words.to_vec(), ..self }
    }

    pub(crate) fn everyday_words_in(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// The puzzle for `seed`, the same on every platform. It has one solution, no clue that spells
    /// it, and unless it is gentle or goes pin by pin, no clue to spare.
    pub fn generate(&self, seed: u32) -> Result<Generated, Error> {
        self.check()?;
        if (self.pins || self.edition < Edition(3)) && self.kinds.iter().any(|it| it.is_of_a_walk())
        {
            let older = Vec::from_iter(self.kinds.iter().copied().filter(|it| !it.is_of_a_walk()));
            if older.is_empty() {
                return Err(Error::unmeetable(message!("recipe-no-walks")));
            }
            return self.clone().kinds(&older).generate(seed);
        }
        let made = match self.edition {
            _ if is_hopeless(self) => None,
            _ if self.pins => pins::generate(self, seed),
            _ if self.gentle && gentle::is_crowded(self) => None,
            Edition::FIRST => edition_1::generate(self, &Vocabulary::NONE, seed),
            Edition(2) => edition_2::generate(self, seed),
            Edition(3) => edition_3::generate(self, seed),
            Edition(number) => return Err(Error::Edition(number)),
        };
        if self.pins {
            return made.ok_or_else(|| Error::unmeetable(message!("pins-none-found")));
        }
        let made = made.or_else(|| self.gentle.then(|| gentle::generate(self, seed))?);
        made.ok_or_else(|| self.nothing_found())
    }

    fn needs_edition_2(&self) -> bool {
        self.cut.is_some() || self.others > 0 || self.technique.is_some()
    }

    fn check(&self) -> Result<(), Error> {
        self.lock.check_small_enough_to_reason()?;
        self.kinds.iter().try_for_each(|kind| kind.check(&self.lock))?;
        self.code.iter().chain(&self.words).try_for_each(|code| self.lock.check_code(code))?;
        let symbols = self.lock.alphabet().len();
        let wheels = self.lock.wheels();
        let fewest_used = match self.code {
            Some(code) => code.used().len(),
            None if self.code_repeats => 1,
            None => wheels,
        };
        let is_first = self.edition == Edition::FIRST && !self.pins;
        let reason = if self.kinds.is_empty() {
            message!("recipe-no-kinds")
        } else if self.pins && self.edition != Edition::FIRST {
            message!("pins-no-edition", edition = self.edition.number())
        } else if self.pins && self.cut.is_some() {
            message!("pins-no-cut")
        } else if self.needs_edition_2() && is_first {
            message!("recipe-edition-1-mix")
        } else if !self.words.is_empty() && is_first {
            message!("recipe-edition-1-words")
        } else if self.kinds == [Kind::Formula] && is_first {
            message!("recipe-edition-1-formulas")
        } else if self.needs_edition_2() && self.gentle {
            message!("recipe-gentle-mix")
        } else if self
            .cut
            .as_ref()
            .is_some_and(|cut| cut.is_empty() || *cut.start() == 0 || *cut.end() > 99)
        {
            message!("recipe-bad-cut")
        } else if self.others > 0 && self.kinds == [Kind::Guess] {
            message!("recipe-only-guesses")
        } else if !self.code_repeats && symbols < wheels {
            message!("recipe-few-symbols")
        } else if !self.code_repeats && fewest_used < wheels {
            message!("recipe-code-repeats")
        } else if self.gentle && self.difficulty.is_some_and(|asked| asked != Difficulty::Easy) {
            message!("recipe-gentle-is-easy")
        } else if self.gentle && !self.kinds.contains(&Kind::Guess) {
            message!("recipe-gentle-needs-guesses")
        } else {
            return Ok(());
        };
        Err(Error::unmeetable(reason))
    }

    fn nothing_found(&self) -> Error {
        let wanted = match self.difficulty {
            _ if self.gentle => "gentle".to_owned(),
            Some(difficulty) => difficulty.to_string(),
            None => "any".to_owned(),
        };
        let advice = match self.difficulty {
            _ if self.needs_edition_2() => {
                message!("recipe-try-wider")
            }
            _ if !self.kinds.contains(&Kind::Guess) => message!("recipe-try-more-kinds"),
            Some(Difficulty::Easy) => message!("recipe-try-harder"),
            Some(_) => message!("recipe-try-easier"),
            None => message!("recipe-try-other-lock"),
        };
        let lock = &self.lock;
        let found_none = message!(
            "recipe-found-none",
            wanted = wanted,
            wheels = lock.wheels(),
            symbols = crate::lock::wording::spell_wheels(lock)
        );
        Error::unmeetable(found_none.with("advice", advice))
    }
}
