//! The flags that describe a host's lock.

use std::path::PathBuf;

use anyhow::ensure;
use picklock::lock::internal::LockKind;
use picklock::plan::{Padlock, listed_words};
use picklock::support::{Language, printable};

use crate::input::Input;

#[derive(clap::Args)]
pub struct PadlockOptions {
    /// number, directional, colour or word; the code may then be "up up left" or "red red blue"
    #[arg(long, value_name = "KIND")]
    lock: Option<LockKind>,
    /// How many wheels, from 2 to 8 [default: 3, or the length of --code]
    #[arg(long)]
    wheels: Option<usize>,
    /// The symbols on each wheel, in order [default: 0123456789, or A to Z for a word]
    #[arg(long, allow_hyphen_values = true, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    alphabet: Option<String>,
    /// One wheel's own symbols, with _ for a blank; repeat it for each wheel of a word lock
    #[arg(long, value_name = "SYMBOLS", conflicts_with = "alphabet")]
    wheel: Vec<String>,
    /// The answer, for a padlock that is already set
    #[arg(long, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    code: Option<String>,
    /// A list of words to guess with, such as this week's spellings
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
}

impl PadlockOptions {
    pub fn typed(self, language: Language) -> anyhow::Result<Padlock> {
        let words = self.words.map(|file| read_words(file, language)).transpose()?;
        Ok(Padlock {
            kind: self.lock,
            code: self.code.unwrap_or_default(),
            wheels: self.wheels,
            alphabet: self.alphabet.unwrap_or_default(),
            wheel_symbols: self.wheel,
            words: words.unwrap_or_default(),
            without: Vec::new(),
        })
    }
}

fn read_words(file: PathBuf, language: Language) -> anyhow::Result<Vec<String>> {
    let name = printable(&file.to_string_lossy());
    let words = listed_words(&Input::of(file).whole_text(language)?);
    ensure!(!words.is_empty(), "{name} has no words: list them a word a line");
    Ok(words)
}
